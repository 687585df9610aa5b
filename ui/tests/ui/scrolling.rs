//! The wheel, the scrollbar, and long lists that build only the rows in sight.

use crate::harness::{Harness, rect};
use skewback_ui::Event;

/// A list 100 high, of rows 20 high.
pub(crate) const LIST: &str = r#"
    [panel.list]
    anchor = "top-left"
    width = 200
    height = 100
    each = "player.tracks"
    scroll = [{ id = "track", button = "$item.name", action = "pick:{item.id}" }]
"#;

pub(crate) fn list_of(track_count: usize) -> Harness {
    let mut app = Harness::new(LIST);
    app.change(|player| player.track_count = track_count);
    app.move_to(50.0, 50.0);
    app
}

#[test]
fn the_wheel_scrolls_as_far_as_the_ends() {
    let mut app = list_of(10);
    app.send(Event::Wheel(-30.0));
    assert!(app.taken);
    assert_eq!(app.rect("track[t2]").min.y, 10.0);
    assert_eq!(app.widget("track[t2]").clip, rect(0.0, 0.0, 200.0, 100.0));
    app.send(Event::Wheel(-1000.0));
    assert_eq!(app.rect("track[t9]").max.y, 100.0);
    app.send(Event::Wheel(1000.0));
    assert_eq!(app.rect("track[t0]").min.y, 0.0);
}

#[test]
fn the_wheel_is_left_to_the_scene_elsewhere() {
    let mut app = list_of(10);
    app.move_to(500.0, 500.0);
    app.send(Event::Wheel(-30.0));
    assert!(!app.taken);
    assert_eq!(app.rect("track[t0]").min.y, 0.0);
}

#[test]
fn a_row_that_is_out_of_sight_does_not_take_the_pointer() {
    let mut app = list_of(10);
    app.move_to(50.0, 150.0);
    assert!(!app.ui.has_pointer());
}

#[test]
fn a_list_that_fits_has_no_scrollbar() {
    assert_eq!(list_of(5).filled_with("#f00"), []);
}

#[test]
fn dragging_the_scrollbar_scrolls_in_proportion() {
    let mut app = list_of(10);
    assert_eq!(app.filled_with("#f00"), [rect(194.0, 0.0, 6.0, 50.0)]);
    app.move_to(197.0, 10.0);
    app.send(Event::PointerDown);
    app.move_to(197.0, 30.0);
    assert_eq!(app.rect("track[t2]").min.y, 0.0);
    assert_eq!(app.filled_with("#f00"), [rect(194.0, 20.0, 6.0, 50.0)]);
}

#[test]
fn a_list_that_shrinks_scrolls_back() {
    let mut app = list_of(10);
    app.send(Event::Wheel(-100.0));
    app.change(|player| player.track_count = 6);
    assert_eq!(app.rect("track[t5]").max.y, 100.0);
}

#[test]
fn a_long_list_builds_few_rows_and_puts_them_where_they_belong() {
    let mut app = list_of(1000);
    app.send(Event::Wheel(-500.0 * 20.0));
    assert_eq!(app.rect("track[t500]").min.y, 0.0);
    let built = app.ui.access_tree("", 1.0, &app.player).nodes.len();
    assert!(built < 50, "{built} widgets were built");
    app.send(Event::Wheel(-1e6));
    assert_eq!(app.rect("track[t999]").max.y, 100.0);
}

#[test]
fn the_focus_is_scrolled_into_sight() {
    let mut app = list_of(10);
    app.press("Tab");
    app.press("Shift+Tab");
    assert_eq!(app.focus().as_deref(), Some("track[t9]"));
    assert_eq!(app.rect("track[t9]").max.y, 100.0);
}

#[test]
fn a_list_with_no_controls_takes_the_focus_and_scrolls_by_arrows() {
    let mut app = Harness::new(
        r#"
        [panel.list]
        anchor = "top-left"
        height = 100
        each = "player.tracks"
        scroll = [{ id = "track", label = "$item.name" }]
        "#,
    );
    app.change(|player| player.track_count = 10);
    app.press("Tab");
    assert_eq!(app.focus().as_deref(), Some("list"));
    app.press("Down");
    assert_eq!(app.rect("track[t3]").min.y, 0.0);
}

#[test]
fn the_wheel_works_in_the_gaps_between_rows() {
    let mut app = Harness::new(
        r##"[panel.card]
        anchor = "top-left"
        fill = "#000"
        column = ["list"]
        [panel.list]
        width = 200
        height = 100
        gap = 20
        each = "player.tracks"
        scroll = [{ id = "track", button = "$item.name" }]"##,
    );
    app.change(|player| player.track_count = 10);
    app.move_to(50.0, 30.0);
    app.send(Event::Wheel(-40.0));
    assert_eq!(app.rect("track[t1]").min.y, 0.0);
}

#[test]
fn a_list_opens_at_its_selected_row_and_is_then_left_alone() {
    let list = LIST.replace("action =", "selected = \"item.id == 't8'\", action =");
    let mut app = Harness::new(list.leak());
    app.change(|player| player.track_count = 12);
    assert!((0.0..=80.0).contains(&app.rect("track[t8]").min.y));
    app.move_to(50.0, 50.0);
    app.send(Event::Wheel(1000.0));
    assert_eq!(app.rect("track[t0]").min.y, 0.0);
}
