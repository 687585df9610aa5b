//! Packs a mod, puts it among the installed ones, and takes it away. Nothing is ever deleted.

use super::mods::{Mod, PICTURES};
use super::{KINDS, kind_names};
use crate::services::{Durability, Storage};
use skewback_files::{Files, Layer, MANIFEST, Package, Report, Source};
use std::path::{Path, PathBuf};

/// Beside the folder of mods.
const REMOVED_FOLDER: &str = "removed-mods";
/// Files for people go along too, since a font's licence must.
const NOTE_ENDINGS: [&str; 2] = [".txt", ".md"];
const NOTE_BEGINNINGS: [&str; 4] = ["license", "licence", "copying", "readme"];

/// A mod's content, manifest, picture and notes as a zip, with nothing else that lies among them.
pub(crate) fn pack(path: &Path, report: &mut Report) -> Option<Vec<u8>> {
    let mut package = Package::open(path, &KINDS, report)?;
    if !package.is_mod(&KINDS) {
        let message = format!(
            "this is not one mod: it needs a `{MANIFEST}`, or files in folders such as `levels`"
        );
        return report.fail(&start_of(path), message);
    }
    let mut files: Vec<PathBuf> =
        package.content(&KINDS, report).into_iter().map(|(_, file)| file).collect();
    let mut others = package.entries(Path::new(""), report);
    for folder in kind_names().filter_map(|kind| package.find(kind)) {
        others.extend(package.entries(&folder, report));
    }
    others.retain(|file| is_note(file) && !package.is_folder(file) && !files.contains(file));
    files.extend(others);
    files.extend([MANIFEST].iter().chain(&PICTURES).filter_map(|name| package.find(name)));
    package.pack(&files, report)
}

fn is_note(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    NOTE_ENDINGS.iter().any(|ending| name.ends_with(ending))
        || NOTE_BEGINNINGS.iter().any(|beginning| name.starts_with(beginning))
}

/// Copies a mod into the folder as a zip, in place of any of those `installed` that has its id.
pub(crate) fn add(
    source: &Path,
    folder: &Path,
    installed: &[Mod],
    storage: &dyn Storage,
    report: &mut Report,
) -> Option<Mod> {
    if !source.exists() {
        return report.fail(&start_of(source), "there is no such folder or file");
    }
    let new = Mod::read(source);
    let old = installed.iter().find(|old| old.id == new.id);
    if old.is_some_and(|old| old.path.canonicalize().ok() == source.canonicalize().ok()) {
        return Some(new);
    }
    // A fault in what a file says is the Mods screen's to show, but every file must be readable.
    report.extend(&new.faults);
    Files::read(&[(1, Layer::Mod(source.to_owned()))], &KINDS, report);
    let zip = pack(source, report).filter(|_| !report.has_errors())?;

    // It is written beside its place first, so that a full disk leaves the old one installed.
    let arriving = folder.join(format!(".{}.zip", new.id));
    // With no manifest, the file's name is also the mod's, in its own letter case.
    let stem = if new.name.to_lowercase() == new.id { &new.name } else { &new.id };
    let path = folder.join(format!("{}.zip", stem.trim_start_matches(['.', '#', '~'])));
    let placed = storage.write(&arriving, &zip, Durability::Synced).and_then(|()| {
        if let Some(old) = old {
            remove(&old.path, storage)?;
        }
        storage.rename(&arriving, &free_path(&path))
    });
    match placed {
        Ok(()) => Some(new),
        Err(error) => report.fail(&start_of(&path), format!("cannot be written: {error}")),
    }
}

/// Moves an installed mod out of the folder, and returns where it now is.
pub(crate) fn remove(path: &Path, storage: &dyn Storage) -> std::io::Result<PathBuf> {
    let removed = path.parent().unwrap_or(path).with_file_name(REMOVED_FOLDER);
    let place = free_path(&removed.join(path.file_name().unwrap_or_default()));
    storage.rename(path, &place)?;
    Ok(place)
}

/// The path, or else the first like it with a number in front of its name.
fn free_path(wanted: &Path) -> PathBuf {
    let name = wanted.file_name().unwrap_or_default().to_string_lossy();
    let numbered = (2..).map(|count| wanted.with_file_name(format!("{count}-{name}")));
    let mut paths = std::iter::once(wanted.to_owned()).chain(numbered);
    paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

fn start_of(path: &Path) -> skewback_files::Span {
    Source::new(path.display().to_string(), "", 0).start()
}
