//! Building past the budget in the window.

use crate::testing::Player;

/// Its solution wins, and then a mast on the bank takes it past the budget.
fn with_a_dear_bridge() -> Player {
    let mut player = Player::on("first-timber");
    player.build_solution();
    let mut x = -8;
    while player.number("design.cost") <= player.number("level.budget") {
        player.act(&format!("wood:{x},0:{},0", x - 4));
        x -= 5;
    }
    player
}

#[test]
fn a_dear_bridge_can_be_tested_but_wins_nothing() {
    let mut player = with_a_dear_bridge();
    assert!(player.sees("over-budget"));
    player.act("run");
    player.play_out(0.2);
    player.settle();
    assert!(player.flag("result.crossed"));
    assert!(player.sees("result-dear"));
    assert!(!player.sees("result-next"));
    assert!(!player.flag("best.exists"));
    assert_eq!(player.number("map.stars"), 0.0);
}

#[test]
fn its_replay_is_true_but_does_not_rank() {
    let mut player = with_a_dear_bridge();
    player.act("run");
    player.play_out(0.2);
    player.act("save-replay board:refresh");
    assert_eq!(player.value("board.rows").to_string(), "[0]");
    player.act("open:board");
    let widgets = player.widgets();
    assert!(widgets.iter().any(|widget| widget.text.contains("over the budget")));
}

#[test]
fn it_is_whole_after_a_restart_and_through_a_code() {
    let mut player = with_a_dear_bridge();
    let cost = player.number("design.cost");
    player.act("copy-code clear paste-code");
    assert_eq!(player.number("design.cost"), cost);
    player.advance(1.0);
    let mut player = player.restart();
    player.act("level:first-timber");
    assert_eq!(player.number("design.cost"), cost);
}
