use super::{Outcome, Output, schema};
use crate::content::EMBEDDED;
use std::io::{ErrorKind, Write};
use std::path::Path;

const STARTER: [(&str, &str); 4] = [
    ("ui/my-hud.toml", include_str!("../../starter/ui/my-hud.toml")),
    ("themes/default.toml", include_str!("../../starter/themes/default.toml")),
    ("text/en.ftl", include_str!("../../starter/text/en.ftl")),
    ("levels/my-level.toml", include_str!("../../starter/levels/my-level.toml")),
];

pub(super) fn init(folder: &Path, starter: bool) -> Outcome {
    let content = (if starter { &STARTER } else { EMBEDDED }).iter().map(|&(path, text)| {
        // Taplo, and the editors built on it, read this line.
        let kind = path.split('/').next().unwrap_or_default();
        let schema = if path.ends_with(".toml") {
            format!("#:schema ../schemas/{kind}.json\n")
        } else {
            String::new()
        };
        (path.to_owned(), schema + text)
    });
    let schemas = schema::files().into_iter().map(|(name, text)| (format!("schemas/{name}"), text));

    let (mut written, mut kept) = (Vec::new(), Vec::new());
    for (name, text) in content.chain(schemas) {
        let path = folder.join(&name);
        let made_folder = std::fs::create_dir_all(path.parent().unwrap_or(folder));
        match made_folder
            .and_then(|()| std::fs::File::create_new(&path)?.write_all(text.as_bytes()))
        {
            Ok(()) => written.push(name),
            Err(error) if error.kind() == ErrorKind::AlreadyExists && path.is_file() => {
                kept.push(name)
            }
            Err(error) => {
                return Err(format!("{} cannot be written: {error}", path.display()).into());
            }
        }
    }
    let text = format!(
        "Wrote {} files, and kept {} that were there already. Play with them:\n  skewback --content {folder:?}\nThey lie over the built-in ones, so what you delete still comes from those. `remove = true` takes a widget away.",
        written.len(),
        kept.len()
    );
    Ok(Output { json: serde_json::json!({"written": written, "kept": kept}), text })
}
