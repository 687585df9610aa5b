//! Clicks, holds and sliders, and whether the pointer is the UI's or the scene's.

use crate::harness::{Harness, NOTHING};
use skewback_paint::Point;
use skewback_ui::Event;

/// The slider's knob is 20 wide, so it runs from x = 10 to x = 110, at y = 10.
const CONTROLS: &str = r#"
    [panel.controls]
    anchor = "top-left"
    gap = 20
    column = [
        "volume",
        { id = "play", button = "Play", action = ["pick:first", "play"] },
        { id = "listen", hold = "Listen", action = "play", release = "stop" },
        { id = "loop", toggle = "Loop", selected = "player.playing", action = "repeat:{value}" },
        { id = "card", action = "stop", row = [{ id = "caption", label = "Card" }] },
    ]

    [widget.volume]
    slider = "player.volume"
    max = 100
    step = 10
    action = "volume:{value}"
    width = 120
    height = 20
    icon-size = 20
"#;

#[test]
fn a_button_sends_its_actions_when_it_is_let_go() {
    let mut app = Harness::new(CONTROLS);
    app.point_at("play");
    assert!(app.ui.is_over_control());
    assert_eq!(app.send(Event::PointerDown), NOTHING);
    assert!(app.taken);
    assert_eq!(app.send(Event::PointerUp), ["pick:first", "play"]);
}

#[test]
fn leaving_a_button_cancels_the_click() {
    let mut app = Harness::new(CONTROLS);
    app.point_at("play");
    app.send(Event::PointerDown);
    app.point_at("card");
    assert_eq!(app.send(Event::PointerUp), NOTHING);
    assert!(app.taken);
}

#[test]
fn a_container_with_an_action_is_a_button() {
    let mut app = Harness::new(CONTROLS);
    assert_eq!(&*app.widget("card").text, "Card");
    assert_eq!(app.click("caption"), ["stop"]);
}

#[test]
fn a_switch_sends_the_state_that_it_is_not_in() {
    let mut app = Harness::new(CONTROLS);
    assert_eq!(app.click("loop"), ["repeat:on"]);
    app.change(|player| player.playing = true);
    assert_eq!(app.click("loop"), ["repeat:off"]);
}

#[test]
fn a_hold_button_is_released_once_however_the_hold_ends() {
    let away = Event::PointerMoved(Point::new(700.0, 500.0));
    for ending in [Event::PointerUp, Event::PointerGone, Event::FocusLost, away] {
        let mut app = Harness::new(CONTROLS);
        app.point_at("listen");
        assert_eq!(app.send(Event::PointerDown), ["play"]);
        assert_eq!(app.send(ending.clone()), ["stop"], "{ending:?}");
        assert_eq!(app.send(Event::PointerUp), NOTHING, "{ending:?}");
    }
}

#[test]
fn a_hold_button_that_vanishes_is_still_released() {
    let mut app = Harness::new(
        r#"
        [panel.listen]
        anchor = "top"
        hold = "Listen"
        action = "play"
        release = "stop"
        visible = "not player.playing"
        "#,
    );
    app.point_at("listen");
    app.send(Event::PointerDown);
    app.change(|player| player.playing = true);
    assert_eq!(app.send(Event::PointerUp), ["stop"]);
}

#[test]
fn a_slider_follows_the_pointer_by_steps_and_stops_at_its_ends() {
    let mut app = Harness::new(CONTROLS);
    app.move_to(43.0, 10.0);
    assert_eq!(app.send(Event::PointerDown), ["volume:30"]);
    assert_eq!(app.move_to(44.0, 10.0), NOTHING);
    assert_eq!(app.move_to(46.0, 10.0), ["volume:40"]);
    assert_eq!(app.move_to(700.0, 500.0), ["volume:100"]);
    assert_eq!(app.move_to(0.0, 500.0), ["volume:0"]);
    assert_eq!(app.send(Event::PointerUp), NOTHING);
    assert_eq!(app.move_to(60.0, 10.0), NOTHING);
}

#[test]
fn the_gaps_of_a_bare_container_belong_to_the_scene() {
    let mut app = Harness::new(CONTROLS);
    app.move_to(50.0, 30.0);
    assert!(!app.ui.has_pointer());
    app.send(Event::PointerDown);
    assert!(!app.taken);
}

#[test]
fn a_filled_panel_takes_the_pointer_unless_it_is_click_through() {
    let mut app = Harness::new(
        r#"
        panel.solid = { anchor = "top", fill = "panel", padding = 10, row = [] }

        [panel.ghost]
        anchor = "bottom"
        fill = "panel"
        click-through = true
        row = [{ id = "hint", label = "Hint" }, { id = "play", button = "Play", action = "play" }]
        "#,
    );
    app.point_at("solid");
    assert!(app.ui.has_pointer());
    app.point_at("hint");
    assert!(!app.ui.has_pointer());
    assert_eq!(app.click("play"), ["play"]);
}

#[test]
fn the_higher_layer_takes_the_click() {
    let mut app = Harness::new(
        r#"
        [panel]
        front = { anchor = "top", button = "Play", action = "play", layer = 1 }
        back = { anchor = "top", button = "Stop", action = "stop" }
        "#,
    );
    assert_eq!(app.click("back"), ["play"]);
}
