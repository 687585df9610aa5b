//! `skewback check`: reports every fault in a content folder or file.

use super::arguments::Common;
use super::output::{report_json, report_text};
use super::{CommandResult, Failure, Output};
use crate::content::{Content, KINDS, Library, file_shapes};
use skewback_files::{Layer, Report, Shape, Source, Value, did_you_mean, parse, read_source};
use std::path::{Path, PathBuf};

/// The rank of the first layer over the built-in content.
const MOD_RANK: usize = 1;

/// Checks a path laid over the built-in content and each `--content`. With no path it checks what
/// the game would load, which includes the player's own folder.
pub(super) fn check(common: &Common, path: Option<&Path>) -> CommandResult {
    let mut report = Report::default();
    // This comes first either way, since it refuses a `--content` that is not a folder.
    let mut library = common.library()?;
    if let Some(path) = path {
        library = Library::built_in();
        for folder in &common.content {
            library.add(Layer::Folder(folder.clone()));
        }
        if let Some(layer) = layer_for(path, &mut report) {
            library.add(layer);
        }
    }
    for folder in library.mod_folders() {
        warn_of_unread_files(folder, &mut report);
    }
    if let Some(content) = Content::read(&library, crate::app::manifest, &mut report) {
        content.interface.check_contrast(&mut report);
    }
    if report.has_errors() {
        return Err(Failure::Report(report));
    }
    Ok(Output { json: report_json(&report), text: report_text(&report) })
}

/// The layer that reads a path, be it one file, the folder of one kind, or a whole content folder.
fn layer_for(path: &Path, report: &mut Report) -> Option<Layer> {
    if !path.is_dir() {
        let kind = kind_of_parent(path).or_else(|| guess_kind(path, report))?;
        return Some(Layer::File(kind, path.to_owned()));
    }
    let is_folder_of_one_kind =
        kind_named(path).is_some() && entries(path).iter().all(|entry| kind_named(entry).is_none());
    if is_folder_of_one_kind {
        Some(Layer::Folder(path.join("..")))
    } else {
        Some(Layer::Folder(path.to_owned()))
    }
}

/// The kind of content, such as `levels`, that a path is named after.
fn kind_named(path: &Path) -> Option<&'static str> {
    let real_path = path.canonicalize().ok()?;
    let name = real_path.file_name()?;
    KINDS.iter().map(|&(kind, _)| kind).find(|kind| name.eq_ignore_ascii_case(kind))
}

fn kind_of_parent(file: &Path) -> Option<&'static str> {
    // The parent of a bare file name is empty, and stands for the current folder.
    kind_named(&Path::new(".").join(file.parent()?))
}

fn extension_of_kind(kind: &str) -> &'static str {
    KINDS.iter().find(|(known, _)| *known == kind).map_or("", |(_, extension)| extension)
}

/// The kind of a file outside any content folder: by its extension, or else by its keys.
fn guess_kind(path: &Path, report: &mut Report) -> Option<&'static str> {
    let own_extension = path.extension().unwrap_or_default();
    for (kind, extension) in KINDS {
        if extension != "toml" && own_extension.eq_ignore_ascii_case(extension) {
            return Some(kind);
        }
    }
    let source = read_source(path, MOD_RANK, report)?;
    let file = parse(&source, report)?;
    // Reversed, since `max_by_key` takes the last of equals, and a tie goes to the first kind.
    let shapes = file_shapes().into_iter().rev();
    let (kind, _) = shapes.max_by_key(|(_, shape)| count_known_keys(&file, shape))?;
    Some(kind)
}

/// How many of a record's keys a value has. A table of named records is judged by its first.
fn count_known_keys(value: &Value, shape: &Shape) -> usize {
    match shape {
        Shape::Record(_, fields) => {
            fields().iter().filter(|field| value.get(&field.key).is_some()).count()
        }
        Shape::Map(entry_shape) if matches!(**entry_shape, Shape::Record(..)) => {
            match value.as_table().and_then(|table| table.iter().next()) {
                Some((_, first_entry)) => count_known_keys(first_entry, entry_shape),
                None => 0,
            }
        }
        _ => 0,
    }
}

/// The game passes these over in silence, which is the last thing that their author wants.
fn warn_of_unread_files(mod_folder: &Path, report: &mut Report) {
    // A kind's own folder was asked for, and what lies beside it is no mod.
    if mod_folder.ends_with("..") {
        return;
    }
    let paths = entries(mod_folder);
    for path in &paths {
        if kind_named(path).is_none() {
            warn_if_misplaced(path, report);
        }
    }
    for path in &paths {
        if let Some(kind) = kind_named(path) {
            warn_of_unread_in_kind(path, kind, report);
        }
    }
}

/// Warns of something in a mod's folder that looks like content, but is not a kind's folder.
fn warn_if_misplaced(path: &Path, report: &mut Report) {
    let name = lowercase_name(path);
    let looks_like_content = if path.is_dir() {
        name != "schemas"
    } else {
        KINDS.iter().any(|(_, extension)| name.ends_with(extension))
    };
    if looks_like_content && !name.starts_with('.') {
        let hint = did_you_mean(&name, KINDS.map(|(kind, _)| kind));
        warn_of_path(path, &format!("this is not in a folder that the game reads{hint}"), report);
    }
}

/// Warns of the subfolders of a kind's folder, and of files to which an editor has added `.txt`.
fn warn_of_unread_in_kind(folder: &Path, kind: &str, report: &mut Report) {
    let extension = extension_of_kind(kind);
    for path in entries(folder) {
        let name = lowercase_name(&path);
        let is_unread = path.is_dir() || name.ends_with(&format!(".{extension}.txt"));
        if is_unread && !name.starts_with('.') {
            let message = format!(
                "the game reads only the files that end in .{extension} and lie directly in \
                 `{kind}`"
            );
            warn_of_path(&path, &message, report);
        }
    }
}

fn warn_of_path(path: &Path, message: &str, report: &mut Report) {
    report.warning(&Source::new(path.display().to_string(), "", 0).start(), message);
}

fn lowercase_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The paths in a folder, as far as it can be read.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = std::fs::read_dir(folder) else { return Vec::new() };
    entries.filter_map(Result::ok).map(|entry| entry.path()).collect()
}
