//! The mods in the data folder: what each says of itself, and the order in which they load.

use super::KINDS;
use super::names::normalize;
use serde::{Deserialize, Serialize};
use skewback_files::{
    Asset, At, MANIFEST, MAX_ASSET_BYTES, MAX_BYTES, Package, Read, Report, Source, parse, record,
};
use skewback_paint::Image;
use std::path::{Path, PathBuf};

/// The files beside the manifest that may hold a mod's picture.
pub(super) const PICTURES: [&str; 2] = ["mod.png", "mod.svg"];
const MAX_MODS: usize = 200;
const MAX_ID_BYTES: usize = 64;

record! {
    /// `mod.toml`
    pub(crate) struct ModFile as "Mod" {
        /// Letters, digits and hyphens. A mod replaces one with the same id when it is installed. It
        /// is the name of the folder or the zip if not given.
        id: Option<At<String>>,
        /// Shown on the Mods screen.
        name: Option<String>,
        /// Its own version, such as `"1.2"`.
        release: String = String::new(),
        /// Who made it.
        author: String = String::new(),
        /// What it does.
        about: String = String::new(),
        /// The ids of mods that it loads after, and means to override.
        after: Vec<String> = Vec::new(),
    }
}

/// What the player has chosen, by the mods' ids. A mod that is named in neither is on, and last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ModChoices {
    pub(crate) order: Vec<String>,
    pub(crate) off: Vec<String>,
}

/// A folder or a zip of content.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Mod {
    pub(crate) path: PathBuf,
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) release: String,
    pub(crate) author: String,
    pub(crate) about: String,
    pub(crate) after: Vec<String>,
    /// It changes when its picture does, if it has one.
    pub(crate) picture_stamp: Option<u128>,
    pub(crate) is_enabled: bool,
    /// Those of its zip and its manifest.
    pub(crate) faults: Report,
}

impl ModChoices {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn switch(&mut self, id: &str, is_on: bool) {
        self.off.retain(|known| known != id);
        if !is_on {
            self.off.push(id.to_owned());
        }
    }

    /// Turns on a mod that has just been installed. A new one goes over the `others`.
    pub(crate) fn welcome(&mut self, id: &str, others: &[Mod]) {
        self.switch(id, true);
        if others.iter().all(|other| other.id != id) {
            self.order =
                others.iter().map(|other| other.id.clone()).chain([id.to_owned()]).collect();
        }
    }
}

impl Mod {
    /// Whatever is at fault, it has an id, by which it can be switched off or removed.
    pub(crate) fn read(path: &Path) -> Self {
        let whole = std::path::absolute(path).unwrap_or_default();
        let whole = if whole.file_name().is_some() {
            whole
        } else {
            whole.canonicalize().unwrap_or_default()
        };
        let name = if path.is_file() { whole.file_stem() } else { whole.file_name() };
        let name = name.unwrap_or_default().to_string_lossy().into_owned();
        let mut read = Self {
            path: path.to_owned(),
            id: normalize(&name),
            name,
            is_enabled: true,
            ..Self::default()
        };
        let Some(mut package) = Package::open(path, &KINDS, &mut read.faults) else { return read };
        let picture = PICTURES.iter().find_map(|name| package.find(name));
        read.picture_stamp = picture.map(|picture| package.stamp(&picture));
        if let Some(file) = read_manifest(&mut package, &mut read.faults) {
            read.take_manifest(file);
        }
        read
    }

    fn take_manifest(&mut self, file: ModFile) {
        if let Some(id) = file.id {
            let is_allowed = |letter: char| letter.is_alphanumeric() || "-_".contains(letter);
            if (1..=MAX_ID_BYTES).contains(&id.trim().len()) && id.trim().chars().all(is_allowed) {
                self.id = normalize(&id);
                self.name.clone_from(&self.id);
            } else {
                let message = format!("an id is up to {MAX_ID_BYTES} letters, digits and hyphens");
                self.faults.error(&id.span, message);
            }
        }
        if let Some(name) = file.name.filter(|name| !name.trim().is_empty()) {
            self.name = name;
        }
        self.release = file.release;
        self.author = file.author;
        self.about = file.about;
        self.after = file.after.iter().map(|id| normalize(id)).collect();
    }

    pub(crate) fn read_picture(&self, report: &mut Report) -> Option<Image> {
        let mut package = Package::open(&self.path, &KINDS, report)?;
        let file = PICTURES.iter().find_map(|name| package.find(name))?;
        let bytes = package.read(&file, MAX_ASSET_BYTES, report)?;
        let name = package.path_of(&file).display().to_string();
        skewback_images::read(&Asset::new(name, bytes, 1), report)
    }

    /// Whether a file, by the name that reports give it, is one of its own.
    pub(crate) fn holds(&self, file: &str) -> bool {
        Path::new(file).starts_with(&self.path)
    }
}

fn read_manifest(package: &mut Package, report: &mut Report) -> Option<ModFile> {
    let file = package.find(MANIFEST)?;
    let bytes = package.read(&file, MAX_BYTES, report)?;
    let source = Source::decode(package.path_of(&file).display().to_string(), &bytes, 1, report)?;
    ModFile::read(&parse(&source, report)?, report)
}

/// The mods in a folder, on or off, in the order in which they load.
pub(crate) fn installed(folder: &Path, choices: &ModChoices, report: &mut Report) -> Vec<Mod> {
    let listing = Package::folder(folder).entries(Path::new(""), report);
    let mut mods: Vec<Mod> = Vec::new();
    for path in listing.iter().map(|name| folder.join(name)) {
        let start = Source::new(path.display().to_string(), "", 0).start();
        if !looks_like_mod(&path) {
            if path.extension().is_some_and(|ending| ending == "rar" || ending == "7z") {
                report.warning(&start, "a mod is a folder or a zip; unpack this one");
            }
        } else if mods.len() == MAX_MODS {
            report.warning(&start, format!("this is not read, since {MAX_MODS} mods are the most"));
        } else {
            let mut found = Mod::read(&path);
            found.is_enabled = !choices.off.contains(&found.id);
            match mods.iter().find(|known| known.id == found.id) {
                Some(known) => {
                    let message =
                        format!("this is not read, since {} has its id", known.path.display());
                    report.warning(&start, message);
                }
                None => mods.push(found),
            }
        }
    }
    let place =
        |id: &String| choices.order.iter().position(|known| known == id).unwrap_or(usize::MAX);
    mods.sort_by_key(|found| (place(&found.id), found.id.clone()));
    heed_after(mods)
}

pub(crate) fn looks_like_mod(path: &Path) -> bool {
    path.is_dir() || path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

/// Each mod waits for those that it names. Of mods that wait for one another, the first goes first.
fn heed_after(mut waiting: Vec<Mod>) -> Vec<Mod> {
    let mut ordered = Vec::new();
    while !waiting.is_empty() {
        let is_ready = |next: &Mod| {
            waiting.iter().all(|other| other.id == next.id || !next.after.contains(&other.id))
        };
        ordered.push(waiting.remove(waiting.iter().position(is_ready).unwrap_or(0)));
    }
    ordered
}
