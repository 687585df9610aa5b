//! Editing a line of text that the game holds.

use crate::harness::{Harness, NOTHING, rect};
use skewback_ui::Event;

const FIELD: &str = r#"
    [panel.name]
    anchor = "top-left"
    width = 200
    input = "Untitled"
    value = "player.title"
    action = "rename:{value}"
    on-enter = "play"
"#;
const KEYS: &str = r#"key.stop = { press = "S", action = "stop" }"#;

/// The field has the focus, with its caret after `title`.
fn editing(title: &str) -> Harness {
    let mut app = Harness::with_keys(FIELD, KEYS);
    app.change(|player| player.title = title.to_owned());
    app.press("Tab");
    app
}

#[test]
fn typing_sends_the_whole_text_and_sets_off_no_shortcut() {
    let mut app = editing("");
    assert_eq!(app.ui.editing(), Some(rect(0.0, 0.0, 200.0, 20.0)));
    assert_eq!(app.type_text("As"), ["rename:A", "rename:As"]);
    assert_eq!(app.press("Enter"), ["play"]);
    app.press("Escape");
    assert_eq!(app.ui.editing(), None);
    assert_eq!(app.type_text("s"), ["stop"]);
}

#[test]
fn the_placeholder_shows_only_while_it_is_empty() {
    let mut app = editing("");
    assert_eq!(app.texts(), ["Untitled"]);
    app.type_text("A");
    assert_eq!(app.texts(), ["A"]);
}

#[test]
fn the_caret_moves_by_letter_by_word_and_to_the_ends() {
    let mut app = editing("one two");
    app.press("Ctrl+Left");
    app.type_text("1");
    app.press("Home");
    app.press("Right");
    app.type_text("2");
    app.press("End");
    app.type_text("3");
    assert_eq!(app.player.title, "o2ne 1two3");
}

#[test]
fn deleting_takes_a_whole_grapheme() {
    let mut app = editing("abe\u{301}");
    assert_eq!(app.press("Backspace"), ["rename:ab"]);
    app.press("Home");
    assert_eq!(app.press("Delete"), ["rename:b"]);
}

#[test]
fn typing_replaces_the_selection() {
    let mut app = editing("abcd");
    app.press("Shift+Left");
    app.press("Shift+Left");
    assert_eq!(app.type_text("x"), ["rename:abx"]);
}

#[test]
fn an_arrow_collapses_the_selection_to_its_end() {
    let mut app = editing("abcd");
    app.press("Ctrl+A");
    app.press("Left");
    assert_eq!(app.type_text("x"), ["rename:xabcd"]);
}

#[test]
fn text_is_copied_cut_and_pasted() {
    let mut app = editing("ab");
    app.press("Ctrl+A");
    assert_eq!(app.press("Ctrl+C"), NOTHING);
    assert_eq!(app.clipboard.text, "ab");
    assert_eq!(app.press("Ctrl+X"), ["rename:"]);
    app.press("Ctrl+V");
    assert_eq!(app.press("Ctrl+V"), ["rename:abab"]);
}

#[test]
fn a_paste_is_made_one_line_of_bounded_length() {
    let mut app = editing("");
    app.clipboard.text = "a\nb".to_owned();
    assert_eq!(app.press("Ctrl+V"), ["rename:a b"]);
    app.clipboard.text = "é".repeat(1000);
    app.press("Ctrl+V");
    assert_eq!(app.player.title.len(), 999);
}

#[test]
fn the_pointer_places_the_caret_and_drags_a_selection() {
    let mut app = editing("abcde");
    app.move_to(12.0, 10.0);
    app.send(Event::PointerDown);
    app.move_to(38.0, 10.0);
    assert_eq!(app.send(Event::PointerUp), NOTHING);
    assert_eq!(app.type_text("x"), ["rename:axe"]);
}

#[test]
fn composed_text_is_shown_at_once_and_sent_when_finished() {
    let mut app = editing("a");
    assert_eq!(app.send(Event::Composing("ni".to_owned())), NOTHING);
    assert_eq!(app.texts(), ["ani"]);
    assert_eq!(app.send(Event::Composed("你".to_owned())), ["rename:a你"]);
    assert_eq!(app.texts(), ["a你"]);
}

#[test]
fn the_text_may_shrink_under_the_caret() {
    let mut app = editing("abcdef");
    app.press("Left");
    app.change(|player| player.title = "é".to_owned());
    assert_eq!(app.type_text("x"), ["rename:éx"]);
}
