//! Sizes and positions, each worked out by hand: a letter is 10 wide and a line 20 high.

use crate::harness::{Harness, rect};
use skewback_paint::Point;

#[test]
fn a_row_sets_children_side_by_side_and_centres_them() {
    let app = Harness::new(
        r#"
        [panel.bar]
        anchor = "top-left"
        margin = 10
        padding = [5, 8]
        gap = "small"
        row = [{ id = "short", label = "Ab" }, { id = "tall", label = "Abc", height = 40 }]
        "#,
    );
    assert_eq!(app.rect("bar"), rect(10.0, 10.0, 8.0 + 20.0 + 4.0 + 30.0 + 8.0, 50.0));
    assert_eq!(app.rect("short"), rect(18.0, 25.0, 20.0, 20.0));
    assert_eq!(app.rect("tall"), rect(42.0, 15.0, 30.0, 40.0));
}

#[test]
fn a_column_stretches_children_to_the_widest() {
    let app = Harness::new(
        r#"
        [panel.list]
        anchor = "top-left"
        padding = [1, 2, 3, 4]
        column = [{ id = "short", label = "Ab" }, { id = "long", label = "Abcde" }]
        "#,
    );
    assert_eq!(app.rect("list"), rect(0.0, 0.0, 56.0, 44.0));
    assert_eq!(app.rect("short"), rect(4.0, 1.0, 50.0, 20.0));
    assert_eq!(app.rect("long"), rect(4.0, 21.0, 50.0, 20.0));
}

#[test]
fn anchors_place_panels_inside_their_margins() {
    let app = Harness::new(
        r#"
        [panel]
        top = { label = "Abcd", anchor = "top", margin = 10 }
        left = { label = "Abcd", anchor = "left", margin = 10 }
        middle = { label = "Abcd", anchor = "center" }
        corner = { label = "Abcd", anchor = "bottom-right", margin = [0, 30, 5, 0] }
        "#,
    );
    assert_eq!(app.rect("top"), rect(380.0, 10.0, 40.0, 20.0));
    assert_eq!(app.rect("left"), rect(10.0, 290.0, 40.0, 20.0));
    assert_eq!(app.rect("middle"), rect(380.0, 290.0, 40.0, 20.0));
    assert_eq!(app.rect("corner"), rect(730.0, 575.0, 40.0, 20.0));
}

#[test]
fn shares_and_growth_divide_the_parent() {
    let app = Harness::new(
        r#"
        [panel.bar]
        anchor = "top-left"
        width = "50%"
        row = [
            { id = "quarter", label = "A", width = "25%" },
            { id = "rest", label = "B", grow = 1 },
            { id = "least", label = "C", min-width = 60 },
        ]
        "#,
    );
    assert_eq!(app.rect("quarter"), rect(0.0, 0.0, 100.0, 20.0));
    assert_eq!(app.rect("rest"), rect(100.0, 0.0, 240.0, 20.0));
    assert_eq!(app.rect("least"), rect(340.0, 0.0, 60.0, 20.0));
}

#[test]
fn align_and_justify_move_children_across_and_along() {
    let app = Harness::new(
        r#"
        [panel.bar]
        anchor = "top-left"
        width = 100
        height = 50
        align = "end"
        justify = "spread"
        row = [{ id = "first", label = "A" }, { id = "last", label = "B" }]
        "#,
    );
    assert_eq!(app.rect("first"), rect(0.0, 30.0, 10.0, 20.0));
    assert_eq!(app.rect("last"), rect(90.0, 30.0, 10.0, 20.0));
}

#[test]
fn a_grid_has_equal_columns() {
    let app = Harness::new(
        r#"
        [panel.table]
        anchor = "top-left"
        width = 210
        gap = 10
        columns = 2
        grid = [{ id = "a", label = "A" }, { id = "b", label = "Bbb" }, { id = "c", label = "C" }]
        "#,
    );
    assert_eq!(app.rect("a"), rect(0.0, 0.0, 100.0, 20.0));
    assert_eq!(app.rect("b"), rect(110.0, 0.0, 100.0, 20.0));
    assert_eq!(app.rect("c"), rect(0.0, 30.0, 100.0, 20.0));
}

#[test]
fn a_stack_lays_children_over_one_another_at_their_anchors() {
    let app = Harness::new(
        r#"
        [panel.pile]
        anchor = "top-left"
        width = 100
        height = 80
        stack = [{ id = "back", label = "A" }, { id = "badge", label = "B", anchor = "right" }]
        "#,
    );
    assert_eq!(app.rect("back"), rect(0.0, 0.0, 100.0, 80.0));
    assert_eq!(app.rect("badge"), rect(90.0, 30.0, 10.0, 20.0));
    assert!(app.widget("badge").loosely_held);
}

#[test]
fn text_wraps_at_its_greatest_width() {
    let app = Harness::new(
        r#"panel.note = { anchor = "top-left", label = "Aaaa bbbb cccc", max-width = 50 }"#,
    );
    assert_eq!(app.rect("note"), rect(0.0, 0.0, 50.0, 60.0));
    assert_eq!(app.widget("note").overflow, 0.0);
}

#[test]
fn text_that_does_not_fit_says_by_how_much() {
    let app = Harness::new(
        r#"panel.note = { anchor = "top-left", label = "Aaaa bbbb", width = 50, height = 25 }"#,
    );
    assert_eq!(app.widget("note").overflow, 15.0);
}

#[test]
fn an_icon_and_a_switch_take_room_beside_the_text() {
    let app = Harness::new(
        r#"
        [panel]
        pictured = { anchor = "top-left", label = "Ab", icon = "close", icon-size = 24, gap = 6 }
        switch = { anchor = "left", toggle = "Ab", icon-size = 20, gap = 5 }
        "#,
    );
    assert_eq!(app.rect("pictured").size(), Point::new(24.0 + 6.0 + 20.0, 24.0));
    assert_eq!(app.rect("switch").size(), Point::new(20.0 + 5.0 + 35.0, 20.0));
}

#[test]
fn a_panel_is_never_larger_than_the_screen() {
    let app = Harness::new(
        r#"panel.huge = { anchor = "top-left", label = "A", width = 5000, margin = 10 }"#,
    );
    assert_eq!(app.rect("huge"), rect(10.0, 10.0, 780.0, 20.0));
}

#[test]
fn a_panel_follows_a_point_but_stays_on_the_screen() {
    let mut app = Harness::new(
        r#"panel.tag = { anchor = "top", label = "Abcd", follow = "player.cursor", margin = 5 }"#,
    );
    app.change(|player| player.cursor = Point::new(100.0, 200.0));
    assert_eq!(app.rect("tag"), rect(80.0, 175.0, 40.0, 20.0));
    app.change(|player| player.cursor = Point::new(799.0, 0.0));
    assert_eq!(app.rect("tag"), rect(760.0, 0.0, 40.0, 20.0));
}

#[test]
fn a_box_grows_with_its_number() {
    let mut app = Harness::new(r#"panel.level = { anchor = "top", label = "{player.volume}" }"#);
    assert_eq!(app.rect("level").size().x, 10.0);
    app.change(|player| player.volume = 250.0);
    assert_eq!(app.rect("level").size().x, 30.0);
}
