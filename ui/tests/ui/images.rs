//! Images as widgets, icons, backgrounds and cursors.

use crate::harness::{File, Harness, color, rect, try_load};
use skewback_files::{Report, Severity};
use skewback_paint::{Color, Item, Rect};

/// Twice as wide as it is high. Its left half takes the text's colour, and its right a token's.
const CREST: File = (
    "images/Crest.svg",
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 40 20'>
     <rect width='20' height='20' fill='currentColor'/>
     <rect x='20' width='20' height='20' fill='var(--brass, #f00)'/></svg>",
);

fn showing(ui: &'static str, theme: &'static str) -> Harness {
    Harness::with_files(&[], &[CREST, ("ui/a.toml", ui), ("themes/default.toml", theme)])
}

fn shapes(app: &Harness) -> Vec<(Rect, Color)> {
    let list = app.draw();
    let shapes = list.items().iter().filter_map(|item| match item {
        Item::Shape { shape, transform, fill, .. } => {
            Some((transform.bounds_of(shape.bounds()), fill.colors[0]))
        }
        _ => None,
    });
    shapes.collect()
}

#[test]
fn an_image_keeps_its_proportions_and_takes_the_themes_colours() {
    let ui = "[panel]\na = { anchor = 'top-left', image = 'crest', height = 50, color = '#00f' }";
    let app = showing(ui, "color.brass = '#fb0'");
    let halves = [rect(0.0, 0.0, 50.0, 50.0), rect(50.0, 0.0, 50.0, 50.0)];
    assert_eq!(shapes(&app), [(halves[0], color("#00f")), (halves[1], color("#fb0"))]);
    assert_eq!(shapes(&showing(ui, ""))[1].1, color("#f00"));

    let natural = showing("[panel]\na = { anchor = 'top-left', image = 'crest' }", "");
    assert_eq!(natural.rect("a"), rect(0.0, 0.0, 40.0, 20.0));
}

#[test]
fn an_image_stands_in_for_an_icon() {
    for ui in [
        "panel.a = { anchor = 'top-left', icon = 'crest', icon-size = 20 }",
        "panel.a = { anchor = 'top-left', icon = 'x', icon-size = 20 }
         icon.x = { path = 'M0 0H9V9', image = 'crest' }",
    ] {
        let drawn: Vec<Rect> = shapes(&showing(ui, "")).into_iter().map(|(rect, _)| rect).collect();
        assert_eq!(drawn, [rect(0.0, 5.0, 10.0, 10.0), rect(10.0, 5.0, 10.0, 10.0)]);
    }
}

#[test]
fn a_background_takes_the_place_of_the_fill_unless_the_theme_has_no_decoration() {
    let ui = "panel.a = { anchor = 'top-left', label = '', width = 200, height = 100, \
              fill = '#123', background = 'crest', slice = 5 }";
    let app = showing(ui, "");
    assert_eq!(app.filled_with("#123"), []);
    assert_eq!(shapes(&app)[0], (rect(0.0, 0.0, 20.0, 20.0), color("#123")));
    let plain = showing(ui, "decoration = false");
    assert_eq!(plain.filled_with("#123"), [rect(0.0, 0.0, 200.0, 100.0)]);
    assert_eq!(shapes(&plain), []);
}

#[test]
fn a_cursor_is_drawn_with_its_hotspot_on_the_pointer() {
    let mut app =
        showing("", "cursor.default = { image = 'crest', size = 20, hotspot = [0.5, 1] }");
    assert!(!app.ui.draws_cursor());
    app.move_to(100.0, 100.0);
    assert!(app.ui.draws_cursor());
    assert_eq!(shapes(&app)[0].0, rect(90.0, 90.0, 10.0, 10.0));
}

#[test]
fn a_misspelt_image_is_reported_wherever_it_is_named() {
    for file in [
        ("ui/a.toml", "panel.a = { anchor = 'top', image = 'crost' }"),
        ("ui/a.toml", "style.x.hover.background = 'crost'"),
        ("ui/a.toml", "icon.x.image = 'crost'"),
        ("biomes/a.toml", "prop.x.image = 'crost'"),
        ("themes/a.toml", "backdrop.x.image = 'crost'"),
        ("themes/a.toml", "cursor.control.image = 'crost'"),
    ] {
        let mut report = Report::default();
        try_load(&[], &[CREST, file], &mut report);
        let error = report.of(Severity::Error).next().expect(file.1);
        assert_eq!(error.message, "unknown image `crost`; did you mean `crest`?");
    }
}
