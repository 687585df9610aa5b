//! Asking why a widget is the way it is.

use crate::harness::Harness;

const NOTE: &str = "\
style.label.gap = 1
[panel.note]
anchor = 'top'
label = 'Volume {player.volume}'
gap = 2
hover.color = 'accent'";

#[test]
fn the_inspector_lists_bindings_and_style_keys_with_their_places() {
    let mut app = Harness::new(NOTE);
    app.point_at("note");
    let inspection = app.ui.inspect("", &app.player).unwrap();
    assert_eq!(inspection.id, "note");
    assert_eq!(inspection.kind, "label");
    assert_eq!(inspection.place, "ui/test.toml:2");
    let mut rows = Vec::new();
    for (key, value, place, is_overridden) in &inspection.rows {
        let remark = if *is_overridden { ", overridden" } else { "" };
        rows.push(format!("{key} = {value} at {place}{remark}"));
    }
    let expected = [
        "text = 'Volume {player.volume}' → Volume 0 at ui/test.toml:4",
        "gap = 1 at ui/test.toml:1, overridden",
        "anchor = 'top' at ui/test.toml:3",
        "gap = 2 at ui/test.toml:5",
        "hover.color = 'accent' → #ff0000 themes/default.toml:9 at ui/test.toml:6",
    ];
    assert_eq!(rows, expected);
}

#[test]
fn the_inspector_passes_over_its_own_panel() {
    let mut app = Harness::new(NOTE);
    app.point_at("note");
    assert_eq!(app.ui.inspect("note", &app.player), None);
}
