//! What follows the language, besides its words.

use crate::harness::{Harness, load, rect, try_load};
use skewback_files::{Report, Severity};
use skewback_ui::Argument;

#[test]
fn layout_is_mirrored_for_a_language_that_runs_from_right_to_left() {
    let ui = "[panel.a]
        anchor = 'top-left'
        margin = [0, 0, 0, 10]
        padding = [0, 0, 0, 5]
        row = [{ id = 'b', label = 'B', width = 30, height = 20 }, { id = 'c', label = 'C', width = 50, height = 20 }]
        [panel.d]
        anchor = 'right'
        follow = 'player.cursor'
        label = 'D'";
    let mut app =
        Harness::with_files(&[("ui/a.toml", ui)], &[("text/he.ftl", ""), ("text/de.ftl", "")]);
    let following = app.rect("d");
    for (language, b, c) in [("he", 755.0, 705.0), ("de", 15.0, 45.0)] {
        app.language = language;
        app.update();
        assert_eq!(app.rect("b"), rect(b, 0.0, 30.0, 20.0));
        assert_eq!(app.rect("c"), rect(c, 0.0, 50.0, 20.0));
        assert_eq!(app.rect("d"), following);
    }
}

#[test]
fn numbers_follow_the_language_unless_its_file_says_otherwise() {
    let interface = load(
        &[],
        &[
            ("text/en.ftl", "amount = { $n }"),
            ("text/de.ftl", "amount = { $n }"),
            ("text/de-CH.ftl", "amount = { $n }\nnumber-group = ’\nnumber-decimal = ."),
            ("text/nl.ftl", "number-group = .\nnumber-decimal = ,"),
            ("text/ru.ftl", ""),
        ],
    );
    for (language, written) in [
        ("en", "1,200.5"),
        ("de", "1.200,5"),
        ("de-CH", "1’200.5"),
        ("nl", "1.200,5"),
        ("ru", "1\u{a0}200,5"),
    ] {
        let (_, catalog) = interface.catalog(language);
        assert_eq!(catalog.say("amount", &[("n", Argument::Number(1200.5))]), written);
    }
}

#[test]
fn the_first_of_several_languages_that_there_is_is_chosen() {
    let interface = load(&[], &[("text/fr.ftl", ""), ("text/pt_BR.ftl", "")]);
    for (wanted, id) in [("br:fr", "fr"), ("br:en-GB:fr", "en"), ("pt-BR", "pt_br"), ("br", "en")] {
        assert_eq!(interface.catalog(wanted).0, id);
    }
}

#[test]
fn a_line_with_no_equals_sign_is_told_what_to_type() {
    let mut report = Report::default();
    try_load(&[], &[("text/de.ftl", "\ntest Testen")], &mut report);
    let error = report.of(Severity::Error).next().unwrap();
    assert!(error.message.contains("like `test = Testen`"), "{error}");
    assert_eq!(error.line, 2);
}
