//! Commands, flags, actions, bindings and ids: each is used as a script or a mod would use it.

use super::release::Release;
use crate::support::{TestDir, list, text};
use serde_json::json;

/// `--help` stops a call once the rest has been accepted, so none needs a display, or any time.
#[test]
fn every_command_and_flag_is_accepted() {
    for release in Release::all() {
        let dir = release.test_dir();
        let mut broken = Vec::new();
        for call in release.lines("commands.txt") {
            let output = dir.output(&format!("{call} --help"));
            if !output.status.success() {
                let complaint = String::from_utf8_lossy(&output.stderr);
                broken.push(format!("{call}: {}", complaint.lines().next().unwrap_or_default()));
            }
        }
        release.assert_kept("commands.txt", &broken);
    }
}

/// Makes a mod with one line of UI for each entry of a list, and has `skewback check` accept it.
/// `to_toml` is given an id that is free for a new widget, and the entry.
fn assert_a_mod_can_use(file: &str, to_toml: impl Fn(&str, &str) -> String) {
    for release in Release::all() {
        let entries = release.lines(file);
        let mut lines = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            lines.push(to_toml(&format!("promise-{index}"), entry));
        }
        let dir = TestDir::new();
        dir.write("mod/ui/promises.toml", lines.join("\n"));

        let report = dir.json_of_any_status("check mod");
        let mut broken = Vec::new();
        for error in list(&report["errors"]) {
            let is_in_mod = error["file"] == "mod/ui/promises.toml";
            match error["line"].as_u64() {
                Some(line) if is_in_mod => {
                    let entry = &entries[line as usize - 1];
                    broken.push(format!("{entry}: {}", text(&error["message"])));
                }
                _ => broken.push(error.to_string()),
            }
        }
        release.assert_kept(file, &broken);
    }
}

/// A widget is checked only if it is on the screen, and the anchor puts it there.
fn panel(id: &str, keys: &str) -> String {
    format!("panel.{id} = {{ anchor = 'top', {keys} }}")
}

fn button(id: &str, action: &str) -> String {
    panel(id, &format!("button = 'Go', action = {}", json!(action)))
}

#[test]
fn a_button_can_send_every_action() {
    assert_a_mod_can_use("actions.txt", button);
}

#[test]
fn a_button_can_go_to_every_level() {
    assert_a_mod_can_use("levels.txt", |id, level| button(id, &format!("level:{level}")));
}

#[test]
fn every_widget_can_be_restyled() {
    assert_a_mod_can_use("widgets.txt", |_, widget| format!("widget.'{widget}'.radius = 3"));
}

/// The keys of a widget that loads only if `name` is of this type.
fn keys_that_bind(name: &str, kind: &str) -> String {
    match kind {
        "bool" => format!("label = 'A', visible = '{name}'"),
        "number" => format!("bar = '{name}'"),
        "text" => format!("input = 'A', value = '{name}'"),
        "color" => format!("label = 'A', fill = '${name}'"),
        "point" => format!("label = 'A', follow = '{name}'"),
        "series" => format!("graph = '{name}'"),
        "list" => format!("bar = 'count({name})'"),
        word if word.starts_with('\'') => format!("label = 'A', visible = \"{name} == {word}\""),
        _ => panic!("`{name}` has the unknown type `{kind}`"),
    }
}

#[test]
fn every_value_can_be_bound_with_its_type() {
    assert_a_mod_can_use("bindings.txt", |id, entry| {
        let (name, kind) = entry.split_once(' ').expect("a name, and then a type");
        let Some((rows, field)) = name.split_once("[].") else {
            return panel(id, &keys_that_bind(name, kind));
        };
        let cell = keys_that_bind(&format!("item.{field}"), kind);
        panel(id, &format!("each = '{rows}', row = [{{ id = '{id}-cell', {cell} }}]"))
    });
}

#[test]
fn a_script_can_use_every_form_of_action() {
    for release in Release::all() {
        let result = release.test_dir().json_of_any_status(
            "run inputs/yard.toml --actions script.actions --content content --steps 1",
        );
        let mut broken = Vec::new();
        for key in ["errors", "refused"] {
            if let Some(faults) = result[key].as_array() {
                broken.extend(faults.iter().map(|fault| fault.to_string()));
            }
        }
        release.assert_kept("script.actions", &broken);
    }
}
