//! The files in a mod that the game passes over in silence, which is the last thing that their author
//! wants.

use crate::content::{KINDS, kind_names};
use skewback_files::{Layer, MANIFEST, Package, Report, Source, did_you_mean};
use std::path::Path;

const KNOWN_AT_TOP: [&str; 4] = [MANIFEST, "mod.png", "mod.svg", "schemas"];
/// Files for people, which may lie anywhere.
const NOTE_ENDINGS: [&str; 3] = ["txt", "md", ""];

pub(super) fn warn_of_unread_files(layer: &Layer, report: &mut Report) {
    let package = match layer {
        // A kind's own folder was asked for, and what lies beside it is no mod.
        Layer::Folder(path) if !path.ends_with("..") => Some(Package::folder(path)),
        Layer::Mod(path) => Package::open(path, &KINDS, report),
        _ => None,
    };
    let Some(package) = package else { return };
    for path in package.entries(Path::new(""), report) {
        let name = lowercase_name(&path);
        match kind_names().find(|kind| *kind == name) {
            Some(kind) => warn_of_unread_in_kind(&package, &path, kind, report),
            None => warn_if_misplaced(&package, &path, report),
        }
    }
}

/// Warns of something at the top that looks like content, but is not a kind's folder.
fn warn_if_misplaced(package: &Package, path: &Path, report: &mut Report) {
    let name = lowercase_name(path);
    let looks_like_content =
        package.is_folder(path) || has_ending_of(|_| true, name.trim_end_matches(".txt"));
    if looks_like_content && !KNOWN_AT_TOP.contains(&name.as_str()) {
        let hint = did_you_mean(&name, kind_names().chain([MANIFEST]));
        warn(package, path, &format!("this is not in a folder that the game reads{hint}"), report);
    }
}

/// Warns of a kind's subfolders and files of other types, such as those to which an editor has added
/// `.txt`.
fn warn_of_unread_in_kind(package: &Package, folder: &Path, kind: &str, report: &mut Report) {
    for path in package.entries(folder, report) {
        let name = lowercase_name(&path);
        let ending = Path::new(&name).extension().unwrap_or_default();
        let is_note = NOTE_ENDINGS.iter().any(|note| ending == *note)
            && !has_ending_of(|known| known == kind, name.trim_end_matches(".txt"));
        if package.is_folder(&path)
            || !(is_note || name.ends_with('~') || has_ending_of(|known| known == kind, &name))
        {
            let endings =
                KINDS.iter().filter(|(known, _)| *known == kind).map(|(_, ending)| *ending);
            let message = format!(
                "the game reads only the files that end in .{} and lie directly in `{kind}`",
                endings.collect::<Vec<_>>().join(" or .")
            );
            warn(package, &path, &message, report);
        }
    }
}

fn has_ending_of(is_kind: impl Fn(&str) -> bool, name: &str) -> bool {
    KINDS.iter().any(|(kind, ending)| is_kind(kind) && name.ends_with(&format!(".{ending}")))
}

fn warn(package: &Package, path: &Path, message: &str, report: &mut Report) {
    report
        .warning(&Source::new(package.path_of(path).display().to_string(), "", 0).start(), message);
}

fn lowercase_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}
