//! Bindings on keyboards that are not American. xdotool presses a place when it is given a number.

use crate::desktop::{Desktop, widget};
use crate::support::{number, source, text};
use serde_json::Value;
use std::collections::{BTreeSet, HashMap};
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

fn set_layout(desktop: &Desktop, name: &str) {
    // The first key makes X11 take the test keyboard's own layout, so that comes before.
    desktop.xdotool("key 50");
    let set = Command::new("setxkbmap").args([name, "-display", &desktop.display]).status();
    assert!(set.unwrap().success());
}

/// How to type each symbol of the present layout, by X11's own table.
fn ways_to_type(desktop: &Desktop) -> HashMap<String, String> {
    let table = Command::new("xmodmap").args(["-pke", "-display", &desktop.display]).output();
    let table = String::from_utf8(table.unwrap().stdout).unwrap();
    let mut ways = HashMap::new();
    // The columns for a plain key, for Shift and for AltGr.
    for (column, modifier) in [(0, ""), (1, "50+"), (4, "108+")] {
        for line in table.lines() {
            if let ["keycode", code, "=", symbols @ ..] =
                &line.split_whitespace().collect::<Vec<_>>()[..]
                && let Some(&symbol) = symbols.get(column)
            {
                ways.entry(symbol.to_owned()).or_insert(format!("{modifier}{code:0>2}"));
            }
        }
    }
    ways
}

/// X11's name for what a binding calls a key.
fn symbol(name: &str) -> String {
    let symbol = match name {
        "Ctrl" => "Control_L",
        "Shift" => "Shift_L",
        "Alt" => "Alt_L",
        "Enter" => "Return",
        "Backspace" => "BackSpace",
        "Space" => "space",
        "," => "comma",
        "." => "period",
        "[" => "bracketleft",
        "]" => "bracketright",
        "+" => "plus",
        "=" => "equal",
        "-" => "minus",
        _ if name.len() == 1 => return name.to_lowercase(),
        _ => name,
    };
    symbol.to_owned()
}

/// Every key of the default bindings but Tab and F10, which are not content's to give, and a mod in
/// which each says its own name.
fn keys_and_their_mod() -> (BTreeSet<String>, String) {
    let defaults: Value = toml::from_str(&source("content/keys/default.toml")).unwrap();
    let mut keys = BTreeSet::new();
    let mut file = "[key]\n".to_owned();
    for (name, binding) in defaults["key"].as_object().unwrap() {
        if binding["fixed"] != true {
            let press = &binding["press"];
            let presses = press.as_array().map_or(std::slice::from_ref(press), Vec::as_slice);
            keys.extend(presses.iter().map(|press| text(press).to_owned()));
            file += &format!("{name}.press = []\n");
        }
    }
    for (index, key) in keys.iter().enumerate() {
        file += &format!("probe-{index} = {{ press = '{key}', action = 'set:said:{key}' }}\n");
    }
    (keys, file)
}

/// A label names a character, so the key that types that must work. Where none does, as for Latin
/// letters in Russian, the key that is also marked with it must.
#[test]
#[ignore = "needs Xvfb, xdotool, xmodmap and setxkbmap"]
fn every_default_binding_answers_to_the_key_that_its_label_names() {
    let (keys, file) = keys_and_their_mod();
    assert!(keys.len() > 70, "{keys:?}");
    for layout in LAYOUTS {
        let desktop = Desktop::new();
        set_layout(&desktop, "us");
        let mut ways = ways_to_type(&desktop);
        set_layout(&desktop, layout.name);
        ways.extend(ways_to_type(&desktop));
        desktop.dir.write("data/content/keys/probes.toml", &file);
        desktop.dir.write(
            "data/content/ui/probes.toml",
            "state.said = ''\npanel.said = { anchor = 'center', style = 'card', label = '$state.said' }",
        );
        let _game = desktop.start("--level first-step", Some("1"));
        for key in &keys {
            let parts: Vec<&str> = if key == "+" { vec![key] } else { key.split('+').collect() };
            let places: Vec<&str> = parts.iter().map(|part| ways[&symbol(part)].as_str()).collect();
            desktop.xdotool(&format!("key {}", places.join("+")));
            let what = format!("{key} as {places:?} in {}", layout.name);
            desktop.wait_for(&what, |state| widget(state, "said")["text"] == **key);
        }
    }
}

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
        set_layout(&desktop, layout.name);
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
