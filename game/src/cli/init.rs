//! `skewback init`: writes content into a folder for editing.

use super::{CommandResult, Failure, Output, schema};
use crate::content::EMBEDDED;
use serde_json::json;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

/// A small commented mod: each file's path and its text.
const STARTER: [(&str, &str); 4] = [
    ("ui/my-hud.toml", include_str!("../../starter/ui/my-hud.toml")),
    ("themes/default.toml", include_str!("../../starter/themes/default.toml")),
    ("text/en.ftl", include_str!("../../starter/text/en.ftl")),
    ("levels/my-level.toml", include_str!("../../starter/levels/my-level.toml")),
];

/// Writes the built-in content or the starter mod, and the schemas. Nothing is overwritten.
pub(super) fn init(folder: &Path, starter: bool) -> CommandResult {
    let content = if starter { &STARTER } else { EMBEDDED };
    let mut files = Vec::new();
    for &(name, text) in content {
        files.push((name.to_owned(), with_schema_line(name, text)));
    }
    for file in schema::files() {
        files.push((format!("schemas/{}", file.name), file.text));
    }

    let mut written = Vec::new();
    let mut kept = Vec::new();
    for (name, text) in files {
        let path = folder.join(&name);
        match write_new(&path, &text) {
            Ok(()) => written.push(name),
            Err(error) if error.kind() == ErrorKind::AlreadyExists && path.is_file() => {
                kept.push(name);
            }
            Err(error) => {
                let message = format!("{} cannot be written: {error}", path.display());
                return Err(Failure::Message(message));
            }
        }
    }
    let text = format!(
        "Wrote {} files, and kept {} that were there already. Play with them:\n  \
         skewback --content {folder:?}\n\
         They lie over the built-in ones, so what you delete still comes from those. \
         `remove = true` takes a widget away.",
        written.len(),
        kept.len()
    );
    Ok(Output { json: json!({"written": written, "kept": kept}), text })
}

/// Heads a TOML file with the line by which Taplo, and the editors built on it, find its schema.
fn with_schema_line(name: &str, text: &str) -> String {
    if !name.ends_with(".toml") {
        return text.to_owned();
    }
    let kind = name.split('/').next().unwrap_or_default();
    format!("#:schema ../schemas/{kind}.json\n{text}")
}

/// Writes a file and any folders above it, but fails if the file is there already.
fn write_new(path: &Path, text: &str) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    std::fs::File::create_new(path)?.write_all(text.as_bytes())
}
