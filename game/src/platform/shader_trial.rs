//! Keeps a mod's shader from killing the game at every start.
//!
//! The checks cannot foresee all that a driver may do. So a file names the mods with shaders of
//! their own until the first frames have been shown. A start that finds that file leaves those mods
//! out.

use crate::content::{Library, embedded_text, path_of};
use serde::{Deserialize, Serialize};
use skewback_files::{Files, Layer, Report, write_atomically};
use std::fs::File;
use std::path::{Path, PathBuf};

const ON_TRIAL: &str = "crashes/shaders-on-trial.toml";
const LEFT_OUT: &str = "crashes/shaders-left-out.toml";

#[derive(Default, Serialize, Deserialize)]
struct List {
    version: u32,
    mods: Vec<Suspect>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Suspect {
    folder: String,
    /// Of its shaders. Once they have been changed, they get another trial.
    checksum: u32,
}

/// The start of one game.
pub(crate) struct ShaderTrial {
    /// The mods that an earlier start died in.
    pub(super) left_out: Vec<PathBuf>,
    /// The file that says so.
    pub(super) record: PathBuf,
    marker: Option<Marker>,
}

struct Marker {
    path: PathBuf,
    /// Held, so that a second copy of the game can tell this start from one that died.
    lock: File,
}

impl ShaderTrial {
    /// Takes the mods that are to be left out from a library, and puts the others on trial.
    pub(crate) fn begin(library: &mut Library, data_folder: &Path) -> Self {
        let marker = data_folder.join(ON_TRIAL);
        let mut trial =
            Self { left_out: Vec::new(), record: data_folder.join(LEFT_OUT), marker: None };
        let mut blamed = read(&trial.record);
        let is_in_use = File::open(&marker).is_ok_and(|file| file.try_lock().is_err());
        if marker.exists() && !is_in_use {
            blamed.extend(read(&marker));
            if write(&trial.record, blamed.clone()).is_ok() {
                std::fs::remove_file(&marker).ok();
            }
        }

        let mut on_trial = Vec::new();
        for (_, layer) in library.mods() {
            match suspect(&layer) {
                Some(suspect) if blamed.contains(&suspect) => {
                    trial.left_out.extend(path_of(&layer).map(Path::to_owned));
                }
                Some(suspect) => on_trial.push(suspect),
                None => {}
            }
        }
        for folder in &mut trial.left_out {
            // The player's own folder also holds the levels that they have made, which must not
            // vanish.
            if *folder == data_folder.join("content") {
                library.without_shaders = Some(folder.clone());
                folder.push("shaders");
            } else {
                library.left_out.push(folder.clone());
            }
        }
        if !on_trial.is_empty() && !is_in_use {
            // With nowhere to write, the game starts all the same.
            trial.marker = mark(marker, on_trial).ok();
        }
        trial
    }

    /// The shaders have been drawn with, or the game is ending for some other reason.
    pub(super) fn pass(&mut self) {
        if let Some(Marker { path, lock }) = self.marker.take() {
            drop(lock);
            std::fs::remove_file(path).ok();
        }
    }

    /// Leaves the file for the next start to find.
    pub(super) fn fail(&mut self) {
        self.marker = None;
    }
}

/// An error that is reported in the ordinary way, such as a missing display, is no shader's fault.
impl Drop for ShaderTrial {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.pass();
        }
    }
}

/// Nothing if the mod has no shaders, or only copies of the built-in ones.
fn suspect(layer: &Layer) -> Option<Suspect> {
    let files = Files::read(&[(1, layer.clone())], &[("shaders", "wgsl")], &mut Report::default());
    let mut own = String::new();
    for (name, source) in files.topmost("shaders") {
        if embedded_text(&format!("shaders/{name}.wgsl")) != Some(source.text.as_str()) {
            own += &source.text;
        }
    }
    if own.is_empty() {
        return None;
    }
    let folder = std::path::absolute(path_of(layer)?).ok()?.display().to_string();
    Some(Suspect { folder, checksum: crc32fast::hash(own.as_bytes()) })
}

fn mark(path: PathBuf, mods: Vec<Suspect>) -> std::io::Result<Marker> {
    write(&path, mods)?;
    let lock = File::open(&path)?;
    lock.try_lock()?;
    Ok(Marker { path, lock })
}

fn read(path: &Path) -> Vec<Suspect> {
    let text = std::fs::read_to_string(path).unwrap_or_default();
    toml::from_str::<List>(&text).unwrap_or_default().mods
}

/// It is synced, since a driver can take the whole machine down.
fn write(path: &Path, mods: Vec<Suspect>) -> std::io::Result<()> {
    let text = toml::to_string(&List { version: 1, mods }).map_err(std::io::Error::other)?;
    write_atomically(path, text.as_bytes(), true)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Content;
    use crate::testing::{library_with, manifest};

    /// Returns how many mods are in use, too.
    fn start(folder: &Path) -> (ShaderTrial, usize) {
        let mut library = library_with(&folder.join("mod"));
        let trial = ShaderTrial::begin(&mut library, folder);
        (trial, library.mods().count())
    }

    fn save_shader(folder: &Path, comment: &str) {
        let text = format!("{}{comment}", embedded_text("shaders/tile.wgsl").unwrap());
        write_atomically(&folder.join("mod/shaders/tile.wgsl"), text.as_bytes(), false).unwrap();
    }

    #[test]
    fn a_mod_that_a_start_died_in_stays_out_until_its_shader_changes() {
        let folder = tempfile::tempdir().unwrap();
        save_shader(folder.path(), "// one");
        start(folder.path()).0.fail();
        for _ in 0..2 {
            let (trial, mods) = start(folder.path());
            assert_eq!(mods, 0);
            assert_eq!(trial.left_out, [folder.path().join("mod")]);
        }
        save_shader(folder.path(), "// two");
        assert_eq!(start(folder.path()).1, 1);
    }

    #[test]
    fn no_mod_is_blamed_for_a_start_that_went_well_or_is_still_going() {
        let folder = tempfile::tempdir().unwrap();
        save_shader(folder.path(), "// one");
        let (mut first, _) = start(folder.path());
        assert_eq!(start(folder.path()).1, 1);
        first.pass();
        assert_eq!(start(folder.path()).1, 1);
    }

    #[test]
    fn of_the_players_own_folder_only_the_shaders_are_left_out() {
        let folder = tempfile::tempdir().unwrap();
        let own = folder.path().join("content");
        let level = embedded_text("levels/first-step.toml").unwrap();
        write_atomically(&own.join("levels/mine.toml"), level.as_bytes(), false).unwrap();
        write_atomically(&own.join("shaders/tile.wgsl"), b"not a shader", false).unwrap();
        ShaderTrial::begin(&mut library_with(&own), folder.path()).fail();

        let mut library = library_with(&own);
        let trial = ShaderTrial::begin(&mut library, folder.path());
        assert_eq!(trial.left_out, [own.join("shaders")]);
        let mut report = Report::default();
        let content = Content::read(&library, manifest, &mut report);
        assert_eq!(report, Report::default());
        assert!(content.unwrap().level("mine").is_some());
    }

    #[test]
    fn a_copy_of_the_built_in_shader_is_never_blamed() {
        let folder = tempfile::tempdir().unwrap();
        save_shader(folder.path(), "");
        start(folder.path()).0.fail();
        assert_eq!(start(folder.path()).1, 1);
    }
}
