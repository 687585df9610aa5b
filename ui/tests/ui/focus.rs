//! Moving the keyboard focus, and working controls with it.

use crate::harness::{Harness, NOTHING};

const PAD: &str = r#"
    [panel.pad]
    anchor = "top-left"
    columns = 2
    grid = [
        { id = "a", button = "A", action = "pick:a" },
        { id = "b", hold = "B", action = "play", release = "stop" },
        { id = "c", button = "C", action = "pick:c" },
        { id = "d", button = "D", action = "pick:d", enabled = "player.playing" },
    ]
"#;

#[track_caller]
fn assert_moves(app: &mut Harness, key: &str, to: &str) {
    app.press(key);
    assert_eq!(app.focus().as_deref(), Some(to), "after {key}");
}

#[test]
fn tab_goes_round_the_enabled_controls() {
    let mut app = Harness::new(PAD);
    assert_eq!(app.focus(), None);
    for id in ["a", "b", "c", "a"] {
        assert_moves(&mut app, "Tab", id);
    }
    assert_moves(&mut app, "Shift+Tab", "c");
    assert_moves(&mut app, "Shift+Tab", "b");
}

#[test]
fn arrows_go_to_the_neighbour_and_stop_at_the_edge() {
    let mut app = Harness::new(PAD);
    app.change(|player| player.playing = true);
    app.press("Tab");
    assert_moves(&mut app, "Right", "b");
    assert_moves(&mut app, "Right", "b");
    assert_moves(&mut app, "Down", "d");
    assert_moves(&mut app, "Left", "c");
    assert_moves(&mut app, "Up", "a");
}

#[test]
fn keys_belong_to_the_game_until_tab_and_after_escape() {
    let mut app = Harness::new(PAD);
    app.key_down("Right");
    assert!(!app.taken);
    app.press("Tab");
    app.key_down("Escape");
    assert!(app.taken);
    assert_eq!(app.focus(), None);
    app.key_down("Enter");
    assert!(!app.taken);
}

#[test]
fn enter_and_space_press_the_focus_but_do_not_repeat() {
    let mut app = Harness::new(PAD);
    app.press("Tab");
    assert_eq!(app.press("Enter"), ["pick:a"]);
    assert_eq!(app.key_down("Space"), ["pick:a"]);
    assert_eq!(app.key_repeat("Space"), NOTHING);
}

#[test]
fn a_hold_button_is_held_for_as_long_as_the_key() {
    let mut app = Harness::new(PAD);
    app.press("Tab");
    app.press("Tab");
    assert_eq!(app.key_down("Space"), ["play"]);
    assert_eq!(app.key_up("Space"), ["stop"]);
}

#[test]
fn a_click_takes_the_focus_away() {
    let mut app = Harness::new(PAD);
    app.press("Tab");
    app.click("c");
    assert_eq!(app.focus(), None);
}

#[test]
fn arrows_move_a_slider_by_a_fiftieth_or_with_shift_by_one_step() {
    let mut app = Harness::new(
        r#"
        [panel.volume]
        anchor = "top"
        slider = "player.volume"
        max = 100
        step = 1
        action = "volume:{value}"
        "#,
    );
    app.press("Tab");
    assert_eq!(app.press("Left"), NOTHING);
    assert_eq!(app.press("Right"), ["volume:2"]);
    assert_eq!(app.press("Shift+Left"), ["volume:1"]);
    assert_eq!(app.press("Enter"), NOTHING);
}
