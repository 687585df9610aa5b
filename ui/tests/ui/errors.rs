//! Faults in content, each reported at the place to edit.

use crate::harness::{File, try_load};
use skewback_files::{Report, Severity};

/// Each diagnostic as `severity file:line:column: message`.
fn faults(built_in: &[File], modded: &[File]) -> Vec<String> {
    let mut report = Report::default();
    let interface = try_load(built_in, modded, &mut report);
    if !report.has_errors() {
        interface.check_contrast(&mut report);
    }
    let mut lines = Vec::new();
    for fault in report.of(Severity::Error).chain(report.of(Severity::Warning)) {
        let place = format!("{}:{}:{}", fault.file, fault.line, fault.column);
        lines.push(format!("{:?} {place}: {}", fault.severity, fault.message));
    }
    lines
}

/// Checks the error for one more line, the fourth, of a sound widget.
#[track_caller]
fn assert_widget_error(line: &str, column: usize, message: &str) {
    let text = format!("[panel.note]\nanchor = 'top'\nlabel = 'Note'\n{line}").leak();
    let expected = format!("Error ui/mod.toml:4:{column}: {message}");
    assert_eq!(faults(&[], &[("ui/mod.toml", text)]), [expected]);
}

/// Checks the one fault of a theme, of which `expected` gives the rest after the file's name.
#[track_caller]
fn assert_theme_error(text: &'static str, expected: &str) {
    let expected = format!("Error themes/mod.toml:{expected}");
    assert_eq!(faults(&[], &[("themes/mod.toml", text)]), [expected]);
}

#[test]
fn a_misspelt_name_is_located_and_corrected() {
    assert_widget_error("widht = 1", 1, "unknown key `widht`; did you mean `width`?");
    assert_widget_error("action = 'plai'", 10, "unknown action `plai`; did you mean `play`?");
    assert_widget_error("gap = 'smal'", 7, "unknown space token `smal`; did you mean `small`?");
    assert_widget_error("font = 'bodi'", 8, "unknown font token `bodi`; did you mean `body`?");
    assert_widget_error("fill = 'txt'", 8, "unknown colour token `txt`; did you mean `text`?");
    assert_widget_error(
        "radius = 'rond'",
        10,
        "unknown radius token `rond`; did you mean `round`?",
    );
    assert_widget_error(
        "visible = 'player.playin'",
        11,
        "unknown binding `player.playin`; did you mean `player.playing`?",
    );
}

#[test]
fn a_value_of_the_wrong_form_is_located() {
    assert_widget_error("gap = '50%'", 7, "this must be pixels or a `space` token");
    assert_widget_error("fill = '#12'", 8, "`#12` is not a colour; write it like \"#ffd166\"");
    assert_widget_error(
        "padding = [1, 2, 3]",
        11,
        "give one length, [vertical, horizontal], or [top, right, bottom, left]",
    );
    assert_widget_error(
        "visible = 'player.volume'",
        11,
        "`player.volume` is a number, but true or false is needed here",
    );
}

#[test]
fn faults_in_tokens_are_located() {
    assert_theme_error("color.own = 'own'", "1:13: these tokens name one another in a cycle");
    assert_theme_error("space.own = -1", "1:13: a size must be from 0 to 10000");
    assert_theme_error(
        "color.own = 3",
        "1:13: expected a colour like \"#ffd166\", but found a number",
    );
    assert_theme_error(
        "color.own = 'txt'",
        "1:13: `txt` is neither a colour like \"#ffd166\" nor a token; did you mean `text`?",
    );
    assert_theme_error(
        "scene.ski = '#123'",
        "1:7: unknown scene token `ski` (your own go under [color]); did you mean `sky`?",
    );
}

#[test]
fn faults_in_inheritance_are_located() {
    assert_theme_error(
        "inherits = 'mod'",
        "1:12: these themes inherit from one another in a cycle",
    );
    assert_theme_error(
        "inherits = 'defalt'",
        "1:12: unknown theme `defalt`; did you mean `default`?",
    );
}

#[test]
fn a_scene_token_among_the_colours_is_a_warning() {
    assert_eq!(
        faults(&[], &[("themes/mod.toml", "color.sky = '#123'")]),
        ["Warning themes/mod.toml:1:7: `sky` is a scene token, so it belongs under [scene]"]
    );
}

#[test]
fn a_binding_that_takes_a_key_from_another_is_a_warning() {
    let built_in = [("keys/test.toml", "key.play = { press = 'P', action = 'play' }")];
    let modded = [("keys/mod.toml", "key.stop = { press = 'P', action = 'stop' }")];
    let expected = "Warning keys/mod.toml:1:22: this takes P from `play`; give `play.press` \
                    another key, or []";
    assert_eq!(faults(&built_in, &modded), [expected]);
}

#[test]
fn poor_contrast_is_an_error_when_built_in_and_a_warning_in_a_mod() {
    let text = "[panel.play]\nanchor = 'top'\nbutton = 'Play'\nhover.fill = '#fff'";
    let files = [("ui/test.toml", text)];
    let fault = "ui/test.toml:4:14: the text of `play` has a contrast of 1.0 to 1 in its `hover` \
                 state in theme `default`, against '#fff'; it needs 4.5 to 1";
    assert_eq!(faults(&files, &[]), [format!("Error {fault}")]);
    assert_eq!(faults(&[], &files), [format!("Warning {fault}")]);
}

#[test]
fn text_with_no_fill_is_judged_against_the_scene() {
    let text = "[panel.note]\nanchor = 'top'\nlabel = 'Note'\ncolor = 'sky'";
    let expected = "Warning ui/mod.toml:4:9: the text of `note` has a contrast of 1.0 to 1 in \
                    theme `default`; it needs 4.5 to 1";
    assert_eq!(faults(&[], &[("ui/mod.toml", text)]), [expected]);
}
