//! The smaller commands, and the exit status and messages of them all.

use crate::support::{TestDir, assert_contains, assert_near, list, number, text};
use serde_json::{Value, json};

#[test]
fn levels_are_listed_in_order() {
    let level = |id, name, budget| json!({"id": id, "name": name, "chapter": 1, "budget": budget});
    let expected = [
        level("short-span", "Short span", 1200),
        level("wide-gorge", "Wide gorge", 1600),
        level("the-pier", "The pier", 1850),
    ];
    assert_eq!(list(&TestDir::new().json("levels", 0))[3..6], expected);
}

#[test]
fn a_trace_has_an_entry_for_each_step_after_settling() {
    let result = TestDir::new().json("run short-span --solution --steps 60 --trace", 0);
    assert_eq!(result["steps"], 60);
    assert_eq!(result["crossed"], false);
    let trace = list(&result["trace"]);
    assert_eq!(trace.len(), 61);

    let first = &trace[0]["vehicles"][0];
    assert_near(number(&first["speed"]), 0.0, 0.01);
    assert_near(number(&first["x"]), -2.6, 0.01);
    let last = &trace[60]["vehicles"][0];
    assert_near(number(&last["speed"]), 2.2, 0.1);
}

#[test]
fn bad_input_exits_with_1() {
    let dir = TestDir::new();
    let misspelt = dir.json("run short-spam", 1);
    assert_contains(&misspelt["errors"][0]["message"], "did you mean `short-span`");

    let missing = dir.json("run short-span --actions none.txt", 1);
    assert_contains(&missing["errors"][0]["file"], "none.txt");

    dir.write("bad.actions", "# fine\nbeam:0:1\n\nbeam 1 2\nbeam:x:2\n");
    let faulty = dir.json("run short-span --actions bad.actions", 1);
    let lines: Vec<&Value> = list(&faulty["errors"]).iter().map(|error| &error["line"]).collect();
    assert_eq!(lines, [4, 5]);
}

#[test]
fn a_wrong_call_exits_with_2() {
    let dir = TestDir::new();
    for call in [
        "run",
        "shot short-span --out a.png --size 0x5",
        "run short-span --solution --actions a",
        "frobnicate",
    ] {
        assert_eq!(list(&dir.json(call, 2)["errors"]).len(), 1, "{call}");
    }
}

#[test]
fn init_writes_content_that_checks_and_overwrites_nothing() {
    for call in ["init mod", "init mod --starter"] {
        let dir = TestDir::new();
        dir.write("mod/themes/default.toml", "# mine");
        assert_eq!(dir.json(call, 0)["kept"], json!(["themes/default.toml"]));
        assert_eq!(dir.read("mod/themes/default.toml"), "# mine");
        assert_eq!(dir.json("check mod", 0), json!({"errors": [], "warnings": []}));
        assert_eq!(dir.json(call, 0)["written"], json!([]));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_missing_display_or_adapter_says_what_to_install() {
    let dir = TestDir::new();
    let without_display = dir.output("--level short-span");
    let without_adapter =
        dir.command("shot short-span --out a.png").env("WGPU_BACKEND", "noop").output().unwrap();
    for (output, package) in [(without_display, "xvfb"), (without_adapter, "mesa-vulkan-drivers")] {
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "{stderr}");
        assert!(stderr.contains(package), "{stderr}");
        assert!(!stderr.contains("panicked"), "{stderr}");
    }
}

/// What an editor does with a schema, for the keywords that ours use.
fn conforms(value: &Value, schema: &Value, root: &Value) -> bool {
    if let Some(reference) = schema["$ref"].as_str() {
        let definition = root.pointer(reference.trim_start_matches('#')).unwrap();
        return conforms(value, definition, root);
    }
    if let Some(alternatives) = schema["anyOf"].as_array() {
        return alternatives.iter().any(|alternative| conforms(value, alternative, root));
    }
    if let Some(words) = schema["enum"].as_array() {
        return words.contains(value);
    }
    match (value, schema["type"].as_str()) {
        (Value::Object(fields), Some("object")) => fields.iter().all(|(key, field)| {
            let property = schema["properties"].get(key);
            conforms(field, property.unwrap_or(&schema["additionalProperties"]), root)
        }),
        (Value::Array(items), Some("array")) => {
            items.iter().all(|item| conforms(item, &schema["items"], root))
        }
        (Value::Bool(_), Some("boolean")) => true,
        (Value::String(_), Some("string")) => true,
        (Value::Number(_), Some("number")) => true,
        (Value::Number(number), Some("integer")) => number.is_u64(),
        _ => false,
    }
}

#[test]
fn each_file_that_init_writes_fits_the_schema_that_it_names() {
    let dir = TestDir::new();
    let output = dir.json("init mod", 0);
    for name in list(&output["written"]).iter().map(text).filter(|name| name.ends_with(".toml")) {
        let path = dir.path("mod").join(name);
        let file = std::fs::read_to_string(&path).unwrap();
        let schema_name = file.lines().next().unwrap().strip_prefix("#:schema ").unwrap();
        let schema_file = std::fs::read(path.with_file_name(schema_name)).unwrap();
        let schema = serde_json::from_slice(&schema_file).unwrap();

        let mut value: Value = toml::from_str(&file).unwrap();
        assert!(conforms(&value, &schema, &schema), "{name}");
        value["misspelt"] = true.into();
        assert!(!conforms(&value, &schema, &schema), "{name}");
    }
}

#[test]
fn completions_are_printed_for_each_shell() {
    let dir = TestDir::new();
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let output = dir.json(&format!("completions {shell}"), 0);
        assert!(text(&output["script"]).contains("state-file"), "{shell}");
    }
}

#[test]
fn a_desktop_entry_and_its_icon_are_written() {
    let dir = TestDir::new();
    dir.json("desktop share", 0);
    let entry = dir.read("share/applications/skewback.desktop");
    let program = format!("skewback{}\" --dialogs %f", std::env::consts::EXE_SUFFIX);
    assert!(entry.contains(&program), "{entry}");
    assert!(dir.path("share/icons/hicolor/scalable/apps/skewback.svg").is_file());
}
