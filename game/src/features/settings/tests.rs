//! What the system asks for, and what the player's choices change.

use super::Preferences;
use crate::features::common::Request;
use crate::testing::Player;
use crate::view::GameEvent;

#[test]
fn the_system_is_followed_until_the_player_chooses() {
    let mut player = Player::new();
    player.set_system(Preferences {
        high_contrast: true,
        reduced_motion: true,
        language: "fr-CA".into(),
    });
    player.act("beam:0:1");
    assert!(player.widget("contrast").selected);
    assert!(player.widget("reduced-motion").selected);
    assert_eq!(player.text("cost"), "40 / 1\u{a0}200");
    assert_eq!(player.text("level-name"), "Petite portée");

    player.act("contrast:off reduced-motion:off language:en");
    assert!(!player.widget("contrast").selected);
    assert!(!player.widget("reduced-motion").selected);
    assert_eq!(player.text("cost"), "40 / 1,200");
}

#[test]
fn reduced_motion_and_high_contrast_leave_the_effects_out() {
    for (setting, is_shown) in
        [("contrast:off", true), ("reduced-motion:on", false), ("contrast:on", false)]
    {
        let mut player = Player::new();
        player.act(&format!("{setting} run pause:on"));
        player.advance(0.0);
        let tiles_before = player.draw().tiles().len();

        player.request(Request::Emit(GameEvent::Won));
        player.request(Request::Emit(GameEvent::Splashed { place: [6.0, -4.2].into(), size: 1.0 }));
        player.advance(0.0);
        assert_eq!(player.draw().tiles().len() > tiles_before, is_shown, "{setting}");
    }
}
