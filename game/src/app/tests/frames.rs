//! What moves as frames pass, and what waits.

use crate::app::mode::Mode;
use crate::testing::Player;

fn demo_seconds(player: &Player) -> f64 {
    let Mode::Title(demo) = &player.app.game.mode else { panic!("the title is not up") };
    demo.crossing().unwrap().seconds()
}

#[test]
fn the_title_has_a_live_bridge() {
    let mut player = Player::new();
    player.act("beam:0:1 title:on");
    let before = demo_seconds(&player);
    player.advance_frames(20, 0.05);
    assert!(demo_seconds(&player) > before + 0.9);
}

#[test]
fn the_pause_menu_holds_a_test_still_and_lists_the_keys_that_content_binds() {
    let mut player = Player::new();
    player.save(
        "keys/a.toml",
        "key.mine = { press = 'Ctrl+B', action = 'clear', about = 'Bulldoze' }",
    );
    player.keys("Space Escape");
    player.advance_frames(9, 0.1);
    assert_eq!(player.context().crossing().unwrap().ticks(), 0);

    player.click("pause-controls");
    assert_eq!(player.text("control-keys[Bulldoze]"), "Ctrl+B");
    player.keys("Escape Escape");
    player.play_out(0.2);
    assert!(player.flag("result.exists"));
}
