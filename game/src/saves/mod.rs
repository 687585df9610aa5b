//! Best results, settings and designs. What cannot be written is still kept while the game runs.

mod progress;
mod settings;
mod store;
#[cfg(test)]
mod tests;

use crate::content::Level;
use crate::services::Storage;
use progress::Progress;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use store::Store;

pub(crate) use progress::Best;
pub(crate) use settings::{Settings, Volumes};
pub(crate) use store::Trouble;

const PROGRESS: &str = "progress.toml";
const SETTINGS: &str = "settings.toml";

/// One level's bridges, each as its `load` action.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Designs {
    pub(crate) current: String,
    pub(crate) slots: BTreeMap<String, String>,
}

/// All that is kept between one start and the next. By default it has no folder, and keeps nothing.
#[derive(Default)]
pub(crate) struct Saves {
    store: Option<Store>,
    progress: Progress,
    settings: Settings,
    /// Those of the levels visited.
    designs: BTreeMap<String, Designs>,
}

fn designs_file(level: &str) -> String {
    format!("designs/{level}.toml")
}

impl Saves {
    pub(crate) fn open(folder: &Path, storage: Arc<dyn Storage>) -> Self {
        let mut store = Store::new(folder, storage);
        Self {
            progress: store.load(PROGRESS).unwrap_or_default(),
            settings: store.load(SETTINGS).unwrap_or_default(),
            store: Some(store),
            designs: BTreeMap::new(),
        }
    }

    /// A place in the data folder.
    pub(crate) fn path(&self, name: &str) -> Option<PathBuf> {
        self.store.as_ref().map(|store| store.folder.join(name))
    }

    pub(crate) fn take_troubles(&mut self) -> Vec<Trouble> {
        self.store.as_mut().map(|store| std::mem::take(&mut store.troubles)).unwrap_or_default()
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
        let merge = |stored: &mut Progress| stored.merge(&self.progress);
        if let Some(store) = &mut self.store
            && let Some(merged) = store.change(PROGRESS, merge)
        {
            self.progress = merged;
        }
        is_best
    }

    pub(crate) fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        if let Some(store) = &mut self.store {
            store.change(SETTINGS, change);
        }
    }

    /// Reads a level's designs when it is first visited.
    pub(crate) fn visit(&mut self, level: &str) -> &mut Designs {
        let load = || {
            self.store
                .as_mut()
                .and_then(|store| store.load(&designs_file(level)))
                .unwrap_or_default()
        };
        self.designs.entry(level.to_owned()).or_insert_with(load)
    }

    /// The names and designs kept for a level that has been visited.
    pub(crate) fn slots(&self, level: &str) -> impl Iterator<Item = (&String, &String)> {
        self.designs.get(level).into_iter().flat_map(|designs| &designs.slots)
    }

    /// With no design, the slot is emptied.
    pub(crate) fn set_slot(&mut self, level: &str, name: &str, design: Option<&str>) {
        let set = |designs: &mut Designs| {
            match design {
                Some(design) => designs.slots.insert(name.to_owned(), design.to_owned()),
                None => designs.slots.remove(name),
            };
        };
        set(self.visit(level));
        if let Some(stored) = self.change_designs(level, set) {
            self.visit(level).slots = stored.slots;
        }
    }

    /// A design that another copy of the game has saved meanwhile goes to the slot `displaced`.
    pub(crate) fn set_current(&mut self, level: &str, design: String, displaced: &str) {
        let known = self.visit(level).current.clone();
        if known == design {
            return;
        }
        let set = |stored: &mut Designs| {
            let theirs = std::mem::replace(&mut stored.current, design.clone());
            if theirs != known && theirs != design && !theirs.is_empty() {
                stored.slots.insert(displaced.to_owned(), theirs);
            }
        };
        if let Some(stored) = self.change_designs(level, set) {
            *self.visit(level) = stored;
        }
    }

    fn change_designs(
        &mut self,
        level: &str,
        change: impl FnOnce(&mut Designs),
    ) -> Option<Designs> {
        self.store.as_mut()?.change(&designs_file(level), change)
    }
}
