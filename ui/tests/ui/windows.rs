//! Opening, closing and dragging windows, and what modal ones shut out.

use crate::harness::{Harness, NOTHING, rect};
use skewback_paint::Point;
use skewback_ui::Event;

const WINDOWS: &str = r#"
    panel.menu = { anchor = "top-left", button = "Ask", action = "open:ask" }

    [window.notes]
    title = "Notes"
    closable = true
    draggable = true
    on-close = "stop"

    [message.ask]
    text = "Sure?"
    row = [
        { id = "no", button = "No" },
        { id = "yes", button = "Yes", action = "play", autofocus = true },
    ]

    [window.splash]
    title = "Splash"
    covers = true

    [window.status]
    title = "Status"
    visible = "player.playing"
    modal = true
"#;

#[test]
fn a_window_opens_in_the_middle_and_toggles_shut() {
    let mut app = Harness::new(WINDOWS);
    assert!(!app.shows("notes"));
    app.act("toggle:notes");
    assert_eq!(app.rect("notes"), rect(365.0, 290.0, 70.0, 20.0));
    assert_eq!(app.act("toggle:notes"), ["stop"]);
    assert!(!app.shows("notes"));
    assert_eq!(app.act("close:notes"), NOTHING);
}

#[test]
fn a_closable_window_closes_by_its_button_or_by_escape() {
    let mut app = Harness::new(WINDOWS);
    app.act("open:notes");
    assert_eq!(app.click("notes.close"), ["stop"]);
    app.act("open:notes");
    assert_eq!(app.press("Escape"), ["stop"]);
    assert!(!app.shows("notes"));
}

#[test]
fn a_window_is_dragged_but_not_off_the_screen() {
    let mut app = Harness::new(WINDOWS);
    app.act("open:notes");
    app.move_to(370.0, 300.0);
    app.send(Event::PointerDown);
    app.move_to(400.0, 250.0);
    assert_eq!(app.rect("notes").min, Point::new(395.0, 240.0));
    app.move_to(2000.0, 250.0);
    assert_eq!(app.rect("notes").max.x, 800.0);
}

#[test]
fn a_modal_window_dims_and_shuts_out_what_is_behind_it() {
    let mut app = Harness::new(WINDOWS);
    app.change(|player| player.playing = true);
    assert!(app.ui.has_modal_window());
    assert_eq!(app.filled_with("#000040"), [rect(0.0, 0.0, 800.0, 600.0)]);
    app.click("menu");
    assert!(app.taken);
    assert!(!app.shows("ask"));
}

#[test]
fn every_button_of_a_message_box_closes_it() {
    let mut app = Harness::new(WINDOWS);
    app.click("menu");
    assert_eq!(app.click("no"), NOTHING);
    assert!(!app.shows("ask"));
    app.click("menu");
    assert_eq!(app.click("yes"), ["play"]);
    assert!(!app.shows("ask"));
}

#[test]
fn a_modal_window_borrows_the_focus_and_gives_it_back() {
    let mut app = Harness::new(WINDOWS);
    app.press("Tab");
    app.press("Enter");
    assert_eq!(app.focus().as_deref(), Some("yes"));
    app.press("Tab");
    assert_eq!(app.focus().as_deref(), Some("no"));
    app.press("Enter");
    assert_eq!(app.focus().as_deref(), Some("menu"));
}

#[test]
fn enter_answers_a_message_box_that_the_pointer_opened() {
    let mut app = Harness::new(WINDOWS);
    app.click("menu");
    assert_eq!(app.focus(), None);
    assert_eq!(app.press("Enter"), ["play"]);
}

#[test]
fn a_covering_window_hides_the_rest_and_dims_nothing() {
    let mut app = Harness::new(WINDOWS);
    app.act("open:splash");
    assert_eq!(app.texts(), ["Splash"]);
    assert_eq!(app.filled_with("#000040"), []);
}

#[test]
fn a_dismissed_window_returns_when_its_binding_next_turns_true() {
    let mut app = Harness::new(WINDOWS);
    app.change(|player| player.playing = true);
    app.act("close:status");
    assert!(!app.shows("status"));
    app.change(|player| player.playing = false);
    app.change(|player| player.playing = true);
    assert!(app.shows("status"));
}

#[test]
fn closing_modal_windows_spares_the_plain_and_the_bound() {
    let mut app = Harness::new(WINDOWS);
    app.act("open:notes");
    app.act("open:ask");
    app.ui.close_modal_windows();
    app.change(|player| player.playing = true);
    assert!(!app.shows("ask"));
    assert!(app.shows("notes"));
    assert!(app.shows("status"));
}
