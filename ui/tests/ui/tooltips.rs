//! When a tooltip shows, where, and what it says.

use crate::harness::{Harness, rect};

const BUTTON: &str =
    r#"panel.play = { anchor = "top", button = "Play", action = "play", tooltip = "Start" }"#;

#[test]
fn a_tooltip_shows_under_a_resting_pointer_until_a_click() {
    let mut app = Harness::new(BUTTON);
    app.point_at("play");
    app.wait(0.25);
    assert_eq!(app.texts(), ["Play"]);
    assert_eq!(app.ui.next_change(), Some(0.25));
    app.wait(0.25);
    assert_eq!(app.text_item("Start").rect, rect(375.0, 25.0, 50.0, 20.0));
    assert_eq!(app.ui.next_change(), None);
    app.click("play");
    app.wait(1.0);
    assert_eq!(app.texts(), ["Play"]);
}

#[test]
fn the_tooltip_of_the_focus_goes_by_itself() {
    let mut app = Harness::new(BUTTON);
    app.press("Tab");
    app.wait(1.0);
    assert_eq!(app.texts(), ["Play", "Start"]);
    assert_eq!(app.ui.next_change(), Some(3.0));
    app.wait(3.0);
    assert_eq!(app.texts(), ["Play"]);
}

#[test]
fn a_tooltip_names_the_key_that_does_the_same() {
    let mut app = Harness::with_keys(BUTTON, r#"key.play = { press = "Ctrl+P", action = "play" }"#);
    app.point_at("play");
    app.wait(1.0);
    assert_eq!(app.texts(), ["Play", "Start [Ctrl+P]"]);
}
