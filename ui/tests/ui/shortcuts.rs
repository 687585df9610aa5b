//! Reading keys, and the bindings that turn them into actions.

use crate::harness::{Harness, NOTHING};
use skewback_ui::{Event, Key};

const WINDOW: &str = r#"window.ask = { title = "Ask", modal = true }"#;
const KEYS: &str = r#"
    [key]
    play = { press = ["P", "F5"], action = "play", about = "Play or stop" }
    stop = { press = "P", action = "stop", when = "player.playing", about = "Play or stop" }
    first = { press = "Ctrl+Shift+Home", action = "pick:first", about = "First track" }
    louder = { press = "+", action = "volume:{player.volume + 1}", repeat = true }
    listen = { press = "Shift", action = "repeat:on", release = "repeat:off" }
    mute = { press = "M", action = "volume:0", always = true }
"#;

#[test]
fn keys_are_read_in_any_case_and_written_in_one() {
    let written = |text| Key::parse(text).unwrap().to_string();
    assert_eq!(written("shift + CTRL + z"), "Ctrl+Shift+Z");
    assert_eq!(written("Alt+esc"), "Alt+Escape");
    assert_eq!(written("ctrl++"), "Ctrl++");
    assert_eq!(written("f24"), "F24");
}

#[test]
fn a_misspelt_key_gets_a_hint() {
    let fault = |text| Key::parse(text).unwrap_err();
    assert_eq!(fault("Ctlr+Z"), "unknown modifier `ctlr`; did you mean `ctrl`?");
    assert_eq!(fault("Entre"), "unknown key `entre`; did you mean `enter`?");
    assert!(Key::parse("F25").is_err());
}

#[test]
fn the_last_binding_whose_condition_holds_wins() {
    let mut app = Harness::with_keys(WINDOW, KEYS);
    assert_eq!(app.press("P"), ["play"]);
    app.change(|player| player.playing = true);
    assert_eq!(app.press("P"), ["stop"]);
    assert_eq!(app.press("F5"), ["play"]);
}

#[test]
fn modifiers_must_match_but_for_shift_on_a_symbol() {
    let mut app = Harness::with_keys(WINDOW, KEYS);
    assert_eq!(app.press("Ctrl+Shift+Home"), ["pick:first"]);
    assert_eq!(app.press("Ctrl+Home"), NOTHING);
    assert_eq!(app.press("Shift+P"), NOTHING);
    assert_eq!(app.press("Shift++"), ["volume:1"]);
}

#[test]
fn only_a_binding_that_asks_for_it_repeats() {
    let mut app = Harness::with_keys(WINDOW, KEYS);
    assert_eq!(app.key_repeat("P"), NOTHING);
    assert_eq!(app.key_repeat("+"), ["volume:1"]);
}

#[test]
fn a_held_key_is_released_when_it_comes_up_or_the_window_loses_focus() {
    let mut app = Harness::with_keys(WINDOW, KEYS);
    assert_eq!(app.press("Shift"), ["repeat:on", "repeat:off"]);
    app.key_down("Shift");
    assert_eq!(app.send(Event::FocusLost), ["repeat:off"]);
    assert_eq!(app.key_up("Shift"), NOTHING);
}

#[test]
fn a_modal_window_stops_all_but_the_bindings_marked_always() {
    let mut app = Harness::with_keys(WINDOW, KEYS);
    app.act("open:ask");
    assert_eq!(app.press("P"), NOTHING);
    assert_eq!(app.press("M"), ["volume:0"]);
}

#[test]
fn a_mod_moves_a_binding_to_another_key() {
    let modded = [("keys/mod.toml", r#"key.play.press = "G""#)];
    let app = Harness::with_files(&[("keys/test.toml", KEYS)], &modded);
    assert!(app.interface.binds(&Key::parse("G").unwrap(), "play"));
    assert!(!app.interface.binds(&Key::parse("F5").unwrap(), "play"));
}

#[test]
fn the_page_of_keys_joins_bindings_with_one_description() {
    let app = Harness::with_keys(WINDOW, KEYS);
    let (_, catalog) = app.interface.catalog("en");
    let lines = app.interface.controls(catalog);
    let lines: Vec<String> =
        lines.iter().map(|(about, keys)| format!("{about}: {}", keys.join(", "))).collect();
    assert_eq!(lines, ["Play or stop: P, P", "First track: Ctrl+Shift+Home"]);
}
