//! The keys of the JSON that the game prints, of its state file, and of content files.
//!
//! A key is written as its path and then its type, like `.refused[].action string`. One that the
//! release left null has the type `any`.

use super::release::Release;
use crate::desktop::Desktop;
use crate::support::{TestDir, list};
use serde_json::Value;
use std::collections::BTreeSet;

/// A `$` line of a list, and the lines under it.
#[derive(Default)]
struct Call {
    arguments: String,
    /// The actions of the buttons to press, in a call that opens a window.
    presses: Vec<String>,
    keys: Vec<String>,
}

impl Call {
    fn all_in(release: &Release, file: &str) -> Vec<Self> {
        let mut calls = Vec::new();
        for line in release.lines(file) {
            if let Some(arguments) = line.strip_prefix("$ ") {
                calls.push(Self { arguments: arguments.to_owned(), ..Self::default() });
                continue;
            }
            let call = calls.last_mut().expect("a call comes first");
            match line.strip_prefix("press ") {
                Some(action) => call.presses.push(action.to_owned()),
                None => call.keys.push(line),
            }
        }
        calls
    }

    fn keys_missing_from(&self, output: &Value) -> Vec<String> {
        let mut found = BTreeSet::new();
        collect_json_keys(output, "", &mut found);
        let missing = self.keys.iter().filter(|key| !found.contains(*key));
        missing.map(|key| format!("{key}, from `{}`", self.arguments)).collect()
    }
}

fn collect_json_keys(value: &Value, path: &str, keys: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(items) => {
            for item in items {
                collect_json_keys(item, &format!("{path}[]"), keys);
            }
            "array"
        }
        Value::Object(fields) => {
            for (name, field) in fields {
                collect_json_keys(field, &format!("{path}.{name}"), keys);
            }
            "object"
        }
    };
    keys.insert(format!("{path} {kind}"));
    keys.insert(format!("{path} any"));
}

fn assert_commands_print_their_keys(file: &str) {
    for release in Release::all() {
        let dir = release.test_dir();
        let mut broken = Vec::new();
        for call in Call::all_in(&release, file) {
            let output = dir.json_of_any_status(&call.arguments);
            let missing = call.keys_missing_from(&output);
            if !missing.is_empty() && output["errors"].is_array() {
                eprintln!("`{}` printed these errors: {}", call.arguments, output["errors"]);
            }
            broken.extend(missing);
        }
        release.assert_kept(file, &broken);
    }
}

#[test]
fn commands_print_every_key() {
    assert_commands_print_their_keys("json-keys.txt");
}

#[test]
#[ignore = "needs a graphics adapter"]
fn commands_that_draw_print_every_key() {
    assert_commands_print_their_keys("json-keys-drawing.txt");
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics adapter"]
fn the_state_file_has_every_key() {
    for release in Release::all() {
        let desktop = Desktop::new();
        release.copy_into(&desktop.dir);
        for call in Call::all_in(&release, "state-keys.txt") {
            let _game = desktop.start(&call.arguments, Some("1"));
            for action in &call.presses {
                desktop.press(action);
            }
            if let Err(state) = desktop.poll(|state| call.keys_missing_from(state).is_empty()) {
                release.assert_kept("state-keys.txt", &call.keys_missing_from(&state));
            }
        }
    }
}

/// Lists every key that a JSON Schema allows, with each type or word that it may hold.
struct SchemaWalk<'a> {
    root: &'a Value,
    /// The definitions being walked, since a widget may hold widgets.
    open_references: Vec<&'a str>,
    keys: &'a mut BTreeSet<String>,
}

impl<'a> SchemaWalk<'a> {
    fn visit(&mut self, schema: &'a Value, path: &str) {
        if let Some(reference) = schema["$ref"].as_str() {
            self.visit_reference(reference, path);
        } else if schema["anyOf"].is_array() {
            for alternative in list(&schema["anyOf"]) {
                self.visit(alternative, path);
            }
        } else if schema["enum"].is_array() {
            for word in list(&schema["enum"]) {
                self.keys.insert(format!("{path} {word}"));
            }
        } else if let Some(kind) = schema["type"].as_str() {
            // A pattern admits a component's `{parameter}`, and not any string.
            if schema["pattern"].is_null() {
                self.keys.insert(format!("{path} {kind}"));
            }
            self.visit_children(schema, path);
        }
    }

    fn visit_reference(&mut self, reference: &'a str, path: &str) {
        if self.open_references.contains(&reference) {
            self.keys.insert(format!("{path} object"));
            return;
        }
        let definition = self.root.pointer(reference.trim_start_matches('#')).unwrap();
        self.open_references.push(reference);
        self.visit(definition, path);
        self.open_references.pop();
    }

    fn visit_children(&mut self, schema: &'a Value, path: &str) {
        self.visit(&schema["items"], &format!("{path}[]"));
        self.visit(&schema["additionalProperties"], &format!("{path}.*"));
        if let Some(properties) = schema["properties"].as_object() {
            for (name, property) in properties {
                self.visit(property, &format!("{path}.{name}"));
            }
        }
    }
}

/// A key may come to take more than it did: any number for an integer, or any string for a word.
fn is_allowed(key: &str, allowed: &BTreeSet<String>) -> bool {
    let (path, kind) = key.split_once(' ').expect("a path, and then a type");
    let wider_kind = match kind {
        "integer" => "number",
        word if word.starts_with('"') => "string",
        _ => kind,
    };
    allowed.contains(key) || allowed.contains(&format!("{path} {wider_kind}"))
}

#[test]
fn the_schemas_allow_every_content_key() {
    let schemas = TestDir::new().json("schema", 0);
    let mut allowed = BTreeSet::new();
    for (folder, root) in schemas.as_object().unwrap() {
        SchemaWalk { root, open_references: Vec::new(), keys: &mut allowed }.visit(root, folder);
    }
    for release in Release::all() {
        let mut missing = release.lines("content-keys.txt");
        missing.retain(|key| !is_allowed(key, &allowed));
        release.assert_kept("content-keys.txt", &missing);
    }
}
