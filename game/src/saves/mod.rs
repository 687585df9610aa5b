//! Best results, settings and designs. What cannot be written is still kept while the game runs.

mod store;
#[cfg(test)]
mod tests;

use crate::content::Level;
use serde::{Deserialize, Serialize};
use skewback_rules::Score;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use store::{Store, Trouble};

const PROGRESS: &str = "progress.toml";
const SETTINGS: &str = "settings.toml";
/// The slot that takes a design which another copy of the game was working on.
const OTHER_WINDOW: &str = "other window";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Best {
    pub(crate) cost: u32,
    pub(crate) sag: f64,
    /// The most ever earned, which need not be by the cheapest crossing.
    pub(crate) stars: u8,
    /// A design is kept as its `load` action.
    pub(crate) design: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Progress {
    /// By level, and then by the fingerprint of its rules.
    best: BTreeMap<String, BTreeMap<String, Best>>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Designs {
    pub(crate) current: String,
    pub(crate) slots: BTreeMap<String, String>,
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
    /// Nothing until the player has tried it.
    pub(crate) forecast: Option<bool>,
    pub(crate) magnify: Option<u32>,
    pub(crate) player: String,
    pub(crate) board_folder: String,
    pub(crate) fullscreen: bool,
    /// Leaves the costly decoration out, or keeps it however slow the frames are.
    pub(crate) plain: Option<bool>,
    pub(crate) no_prompts: bool,
    /// The last one built on.
    pub(crate) level: String,
    pub(crate) volume: Volumes,
}

/// In percent.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Volumes {
    pub(crate) all: u32,
    pub(crate) effects: u32,
    pub(crate) ambience: u32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { all: 80, effects: 100, ambience: 100 }
    }
}

/// With no folder, it keeps everything in memory.
#[derive(Default)]
pub(crate) struct Saves {
    store: Store,
    progress: Progress,
    settings: Settings,
    /// Those of the levels visited.
    designs: BTreeMap<String, Designs>,
}

fn designs_file(level: &str) -> String {
    format!("designs/{level}.toml")
}

impl Saves {
    pub(crate) fn open(folder: &Path) -> Self {
        let mut store = Store { folder: Some(folder.to_owned()), troubles: Vec::new() };
        Self {
            progress: store.load(PROGRESS).unwrap_or_default(),
            settings: store.load(SETTINGS).unwrap_or_default(),
            store,
            designs: BTreeMap::new(),
        }
    }

    /// A place in the data folder.
    pub(crate) fn path(&self, name: &str) -> Option<PathBuf> {
        self.store.folder.as_ref().map(|folder| folder.join(name))
    }

    pub(crate) fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.store.troubles)
    }

    /// Under the level's rules as they now are.
    pub(crate) fn best(&self, level: &Level) -> Option<&Best> {
        self.progress.best.get(&level.id)?.get(level.fingerprint())
    }

    /// The cheapest under any rules that it has had.
    pub(crate) fn any_best(&self, level: &str) -> Option<&Best> {
        self.progress.best.get(level)?.values().min_by_key(|best| best.cost)
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Returns whether it is the best result so far.
    pub(crate) fn record(&mut self, level: &str, fingerprint: &str, result: Best) -> bool {
        let is_best = self.progress.improve(level, fingerprint, result);
        let merge = |stored: &mut Progress| {
            for (level, results) in &self.progress.best {
                results.iter().for_each(|(fingerprint, best)| {
                    _ = stored.improve(level, fingerprint, best.clone())
                });
            }
        };
        if let Some(merged) = self.store.change(PROGRESS, merge) {
            self.progress = merged;
        }
        is_best
    }

    pub(crate) fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        self.store.change(SETTINGS, change);
    }

    /// Reads a level's designs when it is first visited.
    pub(crate) fn visit(&mut self, level: &str) -> &mut Designs {
        self.designs
            .entry(level.to_owned())
            .or_insert_with(|| self.store.load(&designs_file(level)).unwrap_or_default())
    }

    pub(crate) fn slots(&self, level: &str) -> impl Iterator<Item = (&String, &String)> {
        self.designs.get(level).into_iter().flat_map(|designs| &designs.slots)
    }

    /// With no design, the slot is emptied.
    pub(crate) fn set_slot(&mut self, level: &str, name: &str, design: Option<&str>) {
        let set = |designs: &mut Designs| {
            drop(match design {
                Some(design) => designs.slots.insert(name.to_owned(), design.to_owned()),
                None => designs.slots.remove(name),
            })
        };
        set(self.visit(level));
        if let Some(stored) = self.store.change(&designs_file(level), set) {
            self.visit(level).slots = stored.slots;
        }
    }

    pub(crate) fn set_current(&mut self, level: &str, design: String) {
        let known = self.visit(level).current.clone();
        let stored = (known != design).then(|| {
            self.store.change(&designs_file(level), |stored: &mut Designs| {
                let theirs = std::mem::replace(&mut stored.current, design.clone());
                if theirs != known && theirs != design && !theirs.is_empty() {
                    stored.slots.insert(OTHER_WINDOW.to_owned(), theirs);
                }
            })
        });
        if let Some(stored) = stored.flatten() {
            *self.visit(level) = stored;
        }
    }
}

impl Progress {
    fn improve(&mut self, level: &str, fingerprint: &str, new: Best) -> bool {
        let (results, score) = (self.best.entry(level.to_owned()).or_default(), |best: &Best| {
            Score { cost: best.cost, sag: best.sag }
        });
        let old = results.remove(fingerprint);
        let (stars, kept) = (
            new.stars.max(old.as_ref().map_or(0, |old| old.stars)),
            old.filter(|old| !score(&new).beats(score(old))),
        );
        let is_best = kept.is_none();
        results.insert(fingerprint.to_owned(), Best { stars, ..kept.unwrap_or(new) });
        is_best
    }
}
