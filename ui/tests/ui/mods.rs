//! What a mod may not do, what it is warned of, and the room that its panels take.

use crate::harness::{File, Harness, rect, try_load};
use skewback_files::{Report, Severity};
use std::rc::Rc;

const BANNER: File = (
    "ui/banner.toml",
    "style.alarm = { fill = '#f00', padding = 5 }
     [window.banner]
     locked = true
     anchor = 'top'
     visible = true
     style = 'alarm'
     column = [{ id = 'reason', label = 'It is broken' }]",
);

fn first_warning(built_in: &[File], text: &'static str) -> String {
    let mut report = Report::default();
    try_load(built_in, &[("ui/mod.toml", text)], &mut report);
    assert!(!report.has_errors(), "{report:?}");
    report.of(Severity::Warning).next().map(|warning| warning.message.clone()).unwrap_or_default()
}

#[test]
fn no_mod_can_take_away_a_locked_window() {
    let unmodded = Harness::with_files(&[BANNER], &[]);
    for file in [
        ("ui/a.toml", "widget.banner.remove = true"),
        ("ui/a.toml", "widget.banner.locked = false\nwidget.reason.visible = false"),
        ("ui/a.toml", "widget.'banner.body'.opacity = 0"),
        ("ui/a.toml", "panel.a = { anchor = 'top', visible = false, row = ['banner', 'reason'] }"),
        ("ui/a.toml", "widget.a = { before = 'reason', label = 'A', height = 9000 }"),
        ("ui/a.toml", "style.alarm.fill = '#0000'\nstyle.label.hidden = true"),
        ("ui/a.toml", "window.a = { covers = true, open = true, layer = 1e9, column = [] }"),
        ("themes/default.toml", "widget.banner.offset-y = -900\nstyle.alarm.scale = 0"),
    ] {
        let mut app = Harness::with_files(&[BANNER], &[]);
        app.interface = Rc::new(try_load(&[BANNER], &[file], &mut Report::default()));
        app.ui.reload(app.interface.clone());
        app.act("close:banner");
        app.update();
        assert_eq!(app.visible().last().unwrap().id.as_ref(), "reason", "{file:?}");
        assert_eq!(app.rect("reason"), unmodded.rect("reason"), "{file:?}");
        assert_eq!(app.filled_with("#f00"), unmodded.filled_with("#f00"), "{file:?}");
    }
    let warning = first_warning(&[BANNER], "widget.banner.remove = true");
    assert_eq!(warning, "this has no effect, since no mod can change `banner`");
}

#[test]
fn a_misspelt_style_and_an_icon_of_another_size_are_warned_of() {
    assert_eq!(
        first_warning(&[], "style.buton.radius = 0"),
        "nothing uses `buton`; did you mean `button`?"
    );
    assert!(first_warning(&[], "icon.big.path = 'M256 32L480 480H32Z'").contains("square of 24"));
    assert_eq!(first_warning(&[], "style.mine.radius = 0\nicon.a.path = 'M0 0H24V24'"), "");
}

#[test]
fn a_window_goes_under_a_modal_one_that_opens_later_and_over_one_that_was_open() {
    let mut app = Harness::with_files(
        &[("ui/a.toml", "window.map = { modal = true, closable = true, column = [] }")],
        &[("ui/b.toml", "window.spending = { closable = true, column = [] }")],
    );
    for (first, second) in [("open:spending", "open:map"), ("open:map", "open:spending")] {
        for action in ["close:map", "close:spending", first, second] {
            app.act(action);
            app.update();
        }
        app.press("Escape");
        assert!(app.shows(&first["open:".len()..]));
        assert!(!app.shows(&second["open:".len()..]));
    }
}

#[test]
fn a_panel_that_a_mod_puts_at_an_edge_is_docked() {
    let app = Harness::with_files(
        &[(
            "ui/a.toml",
            "panel.own = { anchor = 'top', label = 'A' }\npanel.moved = { anchor = 'top', label = 'B' }",
        )],
        &[(
            "ui/b.toml",
            "widget.moved = { anchor = 'top-left', width = 50, height = 40 }
             panel.side = { anchor = 'right', label = 'C', width = 200, height = '100%' }
             panel.shy = { anchor = 'left', label = 'D', dock = false }
             panel.middle = { anchor = 'center', label = 'E' }
             window.loose = { anchor = 'left', draggable = true, open = true, column = [] }",
        )],
    );
    let docked: Vec<_> = app.ui.docked().collect();
    assert_eq!(docked, [rect(0.0, 0.0, 50.0, 40.0), rect(600.0, 0.0, 200.0, 600.0)]);
}
