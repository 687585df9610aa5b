//! Finds what two mods both set, so that the one which has no effect is told of the other.

use super::library::BUILT_IN_RANK;
use skewback_files::{Files, Report, Source, Span, Value, parse};
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

/// The kinds of which every file merges with every other, and those where only namesakes do.
const MERGED: [&str; 7] = ["ui", "keys", "pointer", "materials", "vehicles", "paints", "sounds"];
const MERGED_BY_NAME: [&str; 2] = ["themes", "biomes"];
/// All of these name widgets.
const WIDGET_SECTIONS: [&str; 4] = ["panel", "window", "message", "widget"];

/// `is_meant` says whether one layer means to override another, given the lower and the higher.
pub(super) fn warn_of_conflicts(
    files: &Files,
    is_meant: impl Fn(usize, usize) -> bool,
    report: &mut Report,
) {
    let layers = files.mod_layers();
    if !layers.iter().any(|&low| layers.iter().any(|&high| low < high && !is_meant(low, high))) {
        return;
    }
    let mut set: BTreeMap<String, Span> = BTreeMap::new();
    for (kind, source) in files.all().filter(|(_, source)| source.layer > BUILT_IN_RANK) {
        for (path, span) in settings(kind, source) {
            if let Some(lower) = set.insert(path, span.clone())
                && lower.layer() != span.layer()
                && (span.range.is_empty() || lower.text() != span.text())
                && !is_meant(lower.layer(), span.layer())
            {
                let winner = format!("{}:{}", span.source.name, span.line());
                report.warning(&lower, format!("this has no effect, since {winner} sets it too"));
            }
        }
    }
}

/// What a file sets, each by a path that is the same in every mod.
fn settings(kind: &str, source: &Arc<Source>) -> Vec<(String, Span)> {
    let file = Path::new(&source.name);
    let name = file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut found = Vec::new();
    if kind == "text" {
        for line in source.lines().filter(|line| line.text().starts_with(char::is_alphabetic)) {
            let key = line.text().split('=').next().unwrap_or_default().trim();
            // Each mod names its own chapters.
            if !key.starts_with("content-chapter-") {
                found.push((format!("text/{name}/{key}"), line.clone()));
            }
        }
    } else if source.text.is_empty() || !(MERGED.contains(&kind) || MERGED_BY_NAME.contains(&kind))
    {
        found.push((format!("{kind}/{name}"), source.start()));
    } else if let Some(file) = parse(source, &mut Report::default()) {
        let root = if MERGED.contains(&kind) { kind.to_owned() } else { format!("{kind}/{name}") };
        add_leaves(&file, root, &mut found);
    }
    found
}

fn add_leaves(value: &Value, path: String, found: &mut Vec<(String, Span)>) {
    let Some(table) = value.as_table() else {
        found.push((path, value.span.clone()));
        return;
    };
    for (key, inner) in table.iter() {
        let is_widgets = path == "ui" && WIDGET_SECTIONS.contains(&key.as_str());
        add_leaves(inner, format!("{path}/{}", if is_widgets { "widget" } else { key }), found);
    }
}
