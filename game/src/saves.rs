//! Best results and settings, each a versioned file in the data folder.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use skewback_files::{Report, read_source, write_atomically};
use skewback_rules::Score;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const VERSION: i64 = 1;
const PROGRESS: &str = "progress.toml";
const SETTINGS: &str = "settings.toml";

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Best {
    pub(crate) cost: u32,
    pub(crate) sag: f64,
    /// The most ever earned, which need not be by the cheapest crossing.
    #[serde(default)]
    pub(crate) stars: u8,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Progress {
    best: BTreeMap<String, Best>,
}

/// What the player has chosen. Whatever is not set follows the system.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Settings {
    pub(crate) theme: Option<String>,
    pub(crate) language: Option<String>,
    pub(crate) ui_scale: Option<u32>,
    pub(crate) reduced_motion: Option<bool>,
    pub(crate) safe_gauge: bool,
    /// Nothing until it has first been offered.
    pub(crate) forecast: Option<bool>,
    pub(crate) magnify: Option<u32>,
}

/// Something to tell the player: a text key, the file, and the cause.
pub(crate) type Trouble = (&'static str, PathBuf, String);

/// With no folder, it keeps everything in memory.
#[derive(Default)]
pub(crate) struct Saves {
    folder: Option<PathBuf>,
    progress: Progress,
    settings: Settings,
    pub(crate) troubles: Vec<Trouble>,
}

impl Saves {
    pub(crate) fn open(folder: &Path) -> Self {
        let mut saves = Self { folder: Some(folder.to_owned()), ..Self::default() };
        saves.progress = saves.load(PROGRESS).unwrap_or_default();
        saves.settings = saves.load(SETTINGS).unwrap_or_default();
        saves
    }

    pub(crate) fn best(&self, level: &str) -> Option<Best> {
        self.progress.best.get(level).copied()
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Returns whether it is the level's best result so far.
    pub(crate) fn record(&mut self, level: &str, score: Score, stars: u8) -> bool {
        // Another copy of the game may have saved since this one read the file.
        let stored = self.load::<Progress>(PROGRESS);
        for (level, best) in stored.iter().flat_map(|stored| &stored.best) {
            self.progress.improve(level, *best);
        }
        let is_best = self.progress.improve(level, Best { cost: score.cost, sag: score.sag, stars });
        if stored.is_some() {
            self.store(PROGRESS, &self.progress.clone());
        }
        is_best
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        if self.load::<Settings>(SETTINGS).is_some() {
            self.store(SETTINGS, &self.settings.clone());
        }
    }

    /// Returns nothing where the file must be left as it is.
    fn load<T: DeserializeOwned + Default>(&mut self, name: &str) -> Option<T> {
        let path = self.folder.as_ref()?.join(name);
        if !path.exists() {
            return Some(T::default());
        }
        let source = read_source(&path, 0, &mut Report::default());
        let table = source
            .ok_or(String::new())
            .and_then(|source| source.text.parse::<toml::Table>().map_err(|error| error.message().to_owned()));
        if table.as_ref().is_ok_and(|table| table.get("version").and_then(toml::Value::as_integer) > Some(VERSION)) {
            self.troubles.push(("save-newer", path, String::new()));
            return None;
        }
        let cause = match table
            .and_then(|table| table.try_into().map_err(|error: toml::de::Error| error.message().to_owned()))
        {
            Ok(stored) => return Some(stored),
            Err(cause) => cause,
        };
        let aside =
            (1..).map(|count| path.with_extension(format!("damaged-{count}.toml"))).find(|aside| !aside.exists())?;
        let moved = std::fs::rename(&path, &aside);
        self.troubles.push(
            moved
                .as_ref()
                .map_or_else(|error| ("save-failed", path, error.to_string()), |()| ("save-damaged", aside, cause)),
        );
        moved.ok().map(|()| T::default())
    }

    fn store(&mut self, name: &str, value: &impl Serialize) {
        let Some(path) = self.folder.as_ref().map(|folder| folder.join(name)) else { return };
        let text = toml::to_string(value).map_err(std::io::Error::other);
        if let Err(error) =
            text.and_then(|text| write_atomically(&path, format!("version = {VERSION}\n{text}").as_bytes(), true))
        {
            self.troubles.push(("save-failed", path, error.to_string()));
        }
    }
}

impl Progress {
    fn improve(&mut self, level: &str, new: Best) -> bool {
        let score = |best: Best| Score { cost: best.cost, sag: best.sag };
        let old = self.best.get(level).copied();
        let kept = old.filter(|&old| !score(new).beats(score(old)));
        self.best.insert(
            level.to_owned(),
            Best { stars: new.stars.max(old.map_or(0, |old| old.stars)), ..kept.unwrap_or(new) },
        );
        kept.is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cheapest_crossing_is_kept_and_a_tie_goes_to_less_sag() {
        let folder = tempfile::tempdir().unwrap();
        let results = [(900, 0.3), (950, 0.1), (900, 0.2), (900, 0.25)];
        let records = results.map(|(cost, sag)| Saves::open(folder.path()).record("a", Score { cost, sag }, 1));
        assert_eq!(records, [true, false, true, false]);
        assert_eq!(Saves::open(folder.path()).best("a").map(|best| (best.cost, best.sag)), Some((900, 0.2)));
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
        for (text, kept_as) in [("best = [", "progress.damaged-1.toml"), ("version = 2\nbest = 7", PROGRESS)] {
            let folder = tempfile::tempdir().unwrap();
            std::fs::write(folder.path().join(PROGRESS), text).unwrap();
            let mut saves = Saves::open(folder.path());
            saves.record("a", Score { cost: 1, sag: 0.1 }, 1);
            assert!(!saves.troubles.is_empty() && saves.best("a").is_some());
            assert_eq!(std::fs::read_to_string(folder.path().join(kept_as)).unwrap(), text);
        }
    }
}
