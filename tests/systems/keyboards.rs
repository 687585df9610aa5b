//! Bindings on keyboards that are not American. xdotool presses a place when it is given a number.

use crate::desktop::Desktop;
use crate::play::widget;
use crate::support::{number, text};
use serde_json::Value;
use std::process::Command;

/// The keys that a player presses for each, as X11 numbers them. 50 is Shift, and 108 is AltGr.
struct Layout {
    name: &'static str,
    second_material: &'static str,
    sixth_material: &'static str,
    zoom_out: &'static str,
    zoom_in: &'static str,
    /// Where Z is.
    undo: &'static str,
    slower: &'static str,
    faster: &'static str,
    step_on: &'static str,
    step_back: &'static str,
}

const LAYOUTS: [Layout; 3] = [
    Layout {
        name: "fr",
        second_material: "11",
        sixth_material: "50+15",
        zoom_out: "15",
        zoom_in: "21",
        undo: "37+25",
        slower: "108+14",
        faster: "108+20",
        step_on: "50+59",
        step_back: "58",
    },
    Layout {
        name: "de",
        second_material: "11",
        sixth_material: "15",
        zoom_out: "61",
        zoom_in: "35",
        undo: "37+29",
        slower: "108+17",
        faster: "108+18",
        step_on: "60",
        step_back: "59",
    },
    Layout {
        name: "ru",
        second_material: "11",
        sixth_material: "15",
        zoom_out: "20",
        zoom_in: "21",
        undo: "37+52",
        slower: "34",
        faster: "35",
        step_on: "60",
        step_back: "59",
    },
];

fn span(state: &Value) -> f64 {
    number(&state["joints"][1][0]) - number(&state["joints"][0][0])
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn digits_signs_and_shortcuts_work_in_french_german_and_russian() {
    for layout in LAYOUTS {
        let desktop = Desktop::new();
        let press = |keys: &str| desktop.xdotool(&format!("key {keys}"));
        let wait_for = |what: &str, holds: &dyn Fn(&Value) -> bool| {
            desktop.wait_for(&format!("{what} in {}", layout.name), holds)
        };
        // The first key makes X11 take the test keyboard's own layout, so that comes before.
        press("50");
        let set =
            Command::new("setxkbmap").args([layout.name, "-display", &desktop.display]).status();
        assert!(set.unwrap().success());
        let _game = desktop.start("--level sandbox", Some("1"));

        press(layout.sixth_material);
        wait_for("the sixth material", &|state| {
            widget(state, "material[steel-cable]")["selected"] == true
        });
        press(layout.second_material);
        let before = wait_for("the second", &|state| {
            widget(state, "material[heavy-road]")["selected"] == true
        });
        press(layout.zoom_out);
        let far = wait_for("zooming out", &|state| span(state) < span(&before));
        press(layout.zoom_in);
        let state = wait_for("zooming in", &|state| span(state) > span(&far));

        desktop.drag(&state, [0, 1]);
        wait_for("a road", &|state| state["members"] != 0);
        press(layout.undo);
        wait_for("undoing", &|state| state["members"] == 0);

        press("65");
        wait_for("a test", &|state| state["step"].as_u64() > Some(2));
        press("33");
        let speed = |state: &Value| text(&widget(state, "speed")["text"]).to_owned();
        press(layout.faster);
        let paused = wait_for("more speed", &|state| speed(state).starts_with('2'));
        press(layout.slower);
        wait_for("less speed", &|state| speed(state).starts_with('1'));
        press(layout.step_back);
        wait_for("a step back", &|state| number(&state["step"]) < number(&paused["step"]));
        press(layout.step_on);
        wait_for("a step on", &|state| state["step"] == paused["step"]);
    }
}
