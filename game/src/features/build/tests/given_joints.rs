//! Building on a level that gives every joint.

use crate::testing::{Button, Input, Player, assert_starts_with};

#[test]
fn the_ghost_gives_the_cost_or_the_reason() {
    let mut player = Player::new();
    player.hold(player.joint(0), player.joint(7));
    assert_eq!(player.text("ghost-cost"), "2.6 m   67°   +52");

    player.point_at(player.joint(3));
    assert_starts_with(&player.text("ghost-refusal"), "Too long");

    player.let_go();
    assert!(player.members().is_empty());
    assert_starts_with(&player.text("notice"), "Too long");
}

#[test]
fn members_are_placed_by_drag_click_or_key_and_erased_by_pointing() {
    let mut player = Player::new();
    player.drag(player.joint(0), player.joint(1));
    for joint in [1, 2, 8, 8] {
        player.drag(player.joint(joint), player.joint(joint));
    }
    player.keys("Right Enter Up Enter Right Enter Escape");
    assert_eq!(player.members(), [[0, 1], [1, 2], [2, 8], [0, 7], [7, 8]]);

    player.point_at(player.joint(1).lerp(player.joint(2), 0.5));
    player.input(Input::Down(Button::Right));
    assert_eq!(player.members(), [[0, 1], [2, 8], [0, 7], [7, 8]]);

    player.click("clear");
    player.keys("Ctrl+Z Ctrl+Z");
    assert_eq!(player.members().len(), 5);
}
