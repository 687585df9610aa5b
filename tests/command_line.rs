use crate::support::{Site, list, number, text};
use serde_json::{Value, json};

#[test]
fn levels_are_listed_in_order() {
    let level = |id, name, budget| json!({"id": id, "name": name, "chapter": 1, "budget": budget});
    let expected = [
        level("short-span", "Short span", 1200),
        level("wide-gorge", "Wide gorge", 1600),
        level("the-pier", "The pier", 1850),
    ];
    assert_eq!(list(&Site::new().json("levels", 0))[3..6], expected);
}

#[test]
fn a_trace_has_an_entry_for_each_step_after_settling() {
    let result = Site::new().json("run short-span --solution --steps 60 --trace", 0);
    let trace = list(&result["trace"]);
    assert_eq!(
        (trace.len(), &result["steps"], &result["crossed"]),
        (61, &json!(60), &json!(false))
    );
    let [first, last] = [0, 60].map(|step| &trace[step]["vehicles"][0]);
    assert!(number(&first["speed"]) < 0.01 && (number(&first["x"]) + 2.6).abs() < 0.01, "{first}");
    assert!((number(&last["speed"]) - 2.2).abs() < 0.1, "{last}");
}

#[test]
fn bad_input_exits_with_1_and_a_wrong_call_with_2() {
    let site = Site::new();
    assert!(
        text(&site.json("run short-spam", 1)["errors"][0]["message"])
            .contains("did you mean `short-span`")
    );
    assert!(
        text(&site.json("run short-span --actions none.txt", 1)["errors"][0]["file"])
            .contains("none.txt")
    );
    site.write("bad.actions", "# fine\nbeam:0:1\n\nbeam 1 2\nbeam:x:2\n");
    let errors = site.json("run short-span --actions bad.actions", 1);
    assert_eq!(Vec::from_iter(list(&errors["errors"]).iter().map(|error| &error["line"])), [4, 5]);
    for call in [
        "run",
        "shot short-span --out a.png --size 0x5",
        "run short-span --solution --actions a",
        "frobnicate",
    ] {
        assert_eq!(list(&site.json(call, 2)["errors"]).len(), 1);
    }
}

#[test]
fn init_writes_content_that_checks_and_overwrites_nothing() {
    for call in ["init mod", "init mod --starter"] {
        let site = Site::new();
        site.write("mod/themes/default.toml", "# mine");
        assert_eq!(site.json(call, 0)["kept"], json!(["themes/default.toml"]));
        assert_eq!(
            std::fs::read_to_string(site.path("mod/themes/default.toml")).unwrap(),
            "# mine"
        );
        assert_eq!(site.json("check mod", 0), json!({"errors": [], "warnings": []}));
        assert_eq!(site.json(call, 0)["written"], json!([]));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_missing_display_or_adapter_says_what_to_install() {
    let site = Site::new();
    let without_display = site.output("--level short-span");
    let without_adapter =
        site.command("shot short-span --out a.png").env("WGPU_BACKEND", "noop").output().unwrap();
    for (output, package) in [(without_display, "xvfb"), (without_adapter, "mesa-vulkan-drivers")] {
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1) && said.contains(package) && !said.contains("panicked"),
            "{output:?}"
        );
    }
}

/// What an editor does with a schema, for the keywords that ours use.
fn conforms(value: &Value, schema: &Value, root: &Value) -> bool {
    if let Some(pointer) = schema["$ref"].as_str() {
        return conforms(value, root.pointer(&pointer[1..]).unwrap(), root);
    }
    match (value, schema["type"].as_str()) {
        _ if schema["anyOf"].is_array() => {
            list(&schema["anyOf"]).iter().any(|one| conforms(value, one, root))
        }
        _ if schema["enum"].is_array() => list(&schema["enum"]).contains(value),
        (Value::Object(keys), Some("object")) => keys.iter().all(|(key, value)| {
            conforms(
                value,
                schema["properties"].get(key).unwrap_or(&schema["additionalProperties"]),
                root,
            )
        }),
        (Value::Array(items), Some("array")) => {
            items.iter().all(|item| conforms(item, &schema["items"], root))
        }
        (Value::Bool(_), Some("boolean")) | (Value::String(_), Some("string")) => true,
        (Value::Number(number), Some(kind)) => {
            kind == "number" || (kind == "integer" && number.is_u64())
        }
        _ => false,
    }
}

#[test]
fn each_file_that_init_writes_fits_the_schema_that_it_names() {
    let site = Site::new();
    let written = site.json("init mod", 0)["written"].clone();
    for name in list(&written).iter().map(text).filter(|name| name.ends_with(".toml")) {
        let path = site.path("mod").join(name);
        let file = std::fs::read_to_string(&path).unwrap();
        let named = file.lines().next().unwrap().strip_prefix("#:schema ").unwrap();
        let schema =
            serde_json::from_slice(&std::fs::read(path.with_file_name(named)).unwrap()).unwrap();
        let mut value: Value = toml::from_str(&file).unwrap();
        assert!(conforms(&value, &schema, &schema), "{name}");
        value["misspelt"] = true.into();
        assert!(!conforms(&value, &schema, &schema), "{name}");
    }
}

#[test]
fn completions_and_a_desktop_entry_are_written() {
    let site = Site::new();
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(
            text(&site.json(&format!("completions {shell}"), 0)["script"]).contains("state-file"),
            "{shell}"
        );
    }
    site.json("desktop share", 0);
    let entry = std::fs::read_to_string(site.path("share/applications/skewback.desktop")).unwrap();
    let program = format!("skewback{}\" %f", std::env::consts::EXE_SUFFIX);
    assert!(
        entry.contains(&program)
            && site.path("share/icons/hicolor/scalable/apps/skewback.svg").is_file(),
        "{entry}"
    );
}
