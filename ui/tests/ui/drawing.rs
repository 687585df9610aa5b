//! What bars, sliders, switches, graphs, slots and panels put in the display list.

use crate::harness::{FixedWidth, Harness, rect};
use skewback_paint::DisplayList;

const GAUGES: &str = r##"
    style.gauge = { width = 200, height = 30, icon-size = 30, track = "#111", accent = "#222" }

    [panel.all]
    anchor = "top-left"
    column = [
        { id = "bar", bar = "player.volume", max = 100, style = "gauge" },
        { id = "slider", slider = "player.volume", max = 100, style = "gauge", accent = "#333" },
    ]
"##;

#[test]
fn a_bar_is_filled_to_its_share_and_no_further() {
    let mut app = Harness::new(GAUGES);
    assert_eq!(app.filled_with("#222"), []);
    app.change(|player| player.volume = 25.0);
    assert_eq!(app.filled_with("#222"), [rect(0.0, 0.0, 50.0, 30.0)]);
    app.change(|player| player.volume = 500.0);
    assert_eq!(app.filled_with("#222"), [rect(0.0, 0.0, 200.0, 30.0)]);
}

#[test]
fn a_slider_is_filled_as_far_as_its_knob() {
    let mut app = Harness::new(GAUGES);
    app.change(|player| player.volume = 50.0);
    let filling = rect(15.0, 40.0, 85.0, 10.0);
    let knob = rect(85.0, 30.0, 30.0, 30.0);
    assert_eq!(app.filled_with("#333"), [filling, knob]);
}

#[test]
fn a_switch_takes_the_accent_while_it_is_on() {
    let mut app = Harness::new(
        r#"
        [panel.repeat]
        anchor = "top-left"
        toggle = "Ab"
        selected = "player.playing"
        icon-size = 20
        accent = "accent"
        "#,
    );
    assert_eq!(app.filled_with("#f00"), []);
    app.change(|player| player.playing = true);
    assert_eq!(app.filled_with("#f00"), [rect(20.0, 0.0, 35.0, 20.0)]);
}

#[test]
fn a_graph_draws_no_more_than_a_point_for_three_pixels() {
    let mut app = Harness::new(
        r#"
        [panel.levels]
        anchor = "top-left"
        graph = "player.levels"
        width = 30
        height = 30
        accent = "accent"
        "#,
    );
    app.change(|player| player.levels = vec![0.0, 1.0, 0.5]);
    assert_eq!(app.filled_with("#f00").len(), 2);
    app.change(|player| player.levels = vec![0.5; 999]);
    assert_eq!(app.filled_with("#f00").len(), 9);
}

#[test]
fn the_game_draws_a_slot_inside_its_padding() {
    let mut app = Harness::new(
        r#"
        [panel.art]
        anchor = "top-left"
        slot = "cover"
        value = "player.title"
        width = 50
        height = 40
        padding = 5
        "#,
    );
    app.change(|player| player.title = "Blue".to_owned());
    let mut slots = Vec::new();
    let mut list = DisplayList::new(app.size, 1.0);
    app.ui.draw(&mut list, &mut FixedWidth, &mut |_, _, name, value, rect| {
        slots.push((format!("{name} of {value}"), rect));
    });
    assert_eq!(slots, [("cover of Blue".to_owned(), rect(5.0, 5.0, 40.0, 30.0))]);
}

#[test]
fn a_plain_view_leaves_out_shadows() {
    let mut app = Harness::new(
        r#"panel.card = { anchor = "center", label = "A", shadow = "accent", shadow-size = 6 }"#,
    );
    assert_eq!(app.filled_with("#f00").len(), 1);
    app.plain = true;
    app.update();
    assert_eq!(app.filled_with("#f00"), []);
}

#[test]
fn the_focus_has_a_ring_around_it() {
    let mut app = Harness::new(r#"panel.play = { anchor = "center", button = "Play" }"#);
    assert_eq!(app.draw().tiles(), []);
    app.press("Tab");
    assert_eq!(app.filled_with("#0000"), [app.rect("play").grown(3.0)]);
}
