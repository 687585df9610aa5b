//! The mode as content reads it, and how long a notice stays.

use crate::testing::{Player, assert_starts_with};

/// The member is longer than a beam may be.
const REFUSED_ACTION: &str = "beam:0:3";

/// A player just told a text of this length, whose theme shows a usual notice for two seconds.
fn player_told(letters: usize) -> Player {
    let text = "x".repeat(letters);
    let mut player = Player::new();
    player.save("themes/default.toml", "scene.notice-seconds = 2");
    player.save("text/en.ftl", &format!("code-copied = {text}"));
    player.act("copy-code");
    assert_eq!(player.notice(), text, "{:?}", player.report());
    player
}

#[test]
fn content_reads_the_mode_as_a_word() {
    let mode = |player: &Player| player.value("mode").to_string();
    let mut player = Player::new();
    assert_eq!(mode(&player), "build");
    player.act("run");
    assert_eq!(mode(&player), "run");
    player.play_out(1.0);
    assert_eq!(mode(&player), "result");
    player.act("replay");
    assert_eq!(mode(&player), "replay");
    player.act("stop title:on");
    assert_eq!(mode(&player), "title");
    player.act("title:off site:edit");
    assert_eq!(mode(&player), "site");
}

#[test]
fn a_notice_stays_as_long_as_the_theme_says_and_longer_if_it_is_long() {
    for (letters, seconds) in [(10, 2.0), (50, 2.0), (150, 6.0)] {
        let mut player = player_told(letters);
        player.advance(seconds - 0.1);
        assert_ne!(player.notice(), "", "{letters} letters");
        player.advance(0.2);
        assert_eq!(player.notice(), "", "{letters} letters");
    }
}

#[test]
fn an_idle_game_wakes_when_the_notice_is_to_go() {
    let mut player = player_told(10);
    player.act("reduced-motion:on");
    player.advance(0.5);
    assert_eq!(player.next_change(), Some(1.5));
}

#[test]
fn an_accepted_edit_or_another_level_takes_a_notice_away() {
    let mut player = Player::new();
    for action in ["beam:0:1", "next-level"] {
        player.act(REFUSED_ACTION);
        assert_starts_with(&player.notice(), "Too long");
        player.act(action);
        assert_eq!(player.notice(), "", "{action}");
    }
}

#[test]
fn keys_take_the_place_of_the_pointer_until_it_moves() {
    let mut player = Player::new();
    assert!(!player.flag("keyboard"));
    player.keys("Right");
    assert!(player.flag("keyboard"));
    player.point_at(player.joint(3));
    assert!(!player.flag("keyboard"));
}
