//! Finds misspelt and misplaced tokens in a theme or a biome, by holding it against the built-in
//! base theme.

use skewback_files::{At, Files, Report, Value, did_you_mean};

/// The tables to which a theme may add tokens of its own.
const OPEN_TABLES: [&str; 4] = ["color", "font", "space", "radius"];

/// The game reads only the scene tokens that the built-in theme has, so any other is an error.
pub(super) fn check_scene_keys(theme: &Value, built_in: &Value, report: &mut Report) {
    let Some(scene) = theme.get("scene").and_then(Value::as_table) else { return };
    let Some(known) = built_in.get("scene").and_then(Value::as_table) else { return };
    for (key, value) in scene.iter() {
        let Some(usual) = known.get(key) else {
            let name = &key.value;
            let hint = did_you_mean(name, known.iter().map(|(key, _)| key.as_str()));
            let message = format!("unknown scene token `{name}` (your own go under [color]){hint}");
            report.error(&key.span, message);
            continue;
        };
        let is_color = usual.as_text().is_some();
        if value.as_text().is_some() != is_color {
            value.expected::<()>(if is_color { "a colour" } else { "a number" }, report);
        }
    }
}

/// Warns of new tokens that are nearly built-in ones, and of scene tokens under `[color]`.
pub(super) fn check_token_names(
    theme: &Value,
    built_in: &Value,
    files: &Files,
    report: &mut Report,
) {
    let scene_tokens = names(built_in, "scene");
    let color_tokens = names(built_in, "color");
    let belongs_in_scene =
        |name: &str| scene_tokens.contains(&name) && !color_tokens.contains(&name);
    for table in OPEN_TABLES {
        let written = keys(theme, table).into_iter().filter(|key| !belongs_in_scene(key));
        files.warn_of_slips(written, &names(built_in, table), report);
    }
    for key in keys(theme, "color") {
        if belongs_in_scene(key) {
            let message = format!("`{}` is a scene token, so it belongs under [scene]", key.value);
            report.warning(&key.span, message);
        }
    }
}

fn keys<'a>(theme: &'a Value, table: &str) -> Vec<&'a At<String>> {
    match theme.get(table).and_then(Value::as_table) {
        Some(table) => table.iter().map(|(key, _)| key).collect(),
        None => Vec::new(),
    }
}

fn names<'a>(theme: &'a Value, table: &str) -> Vec<&'a str> {
    keys(theme, table).into_iter().map(|key| key.as_str()).collect()
}
