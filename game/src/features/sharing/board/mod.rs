//! A leaderboard of the replay files in a folder. No claim is trusted: each is simulated against
//! the real level.

mod cache;
mod ranking;
mod rows;
mod scan;
#[cfg(test)]
mod tests;

use crate::content::Content;
use crate::features::common::plain_name;
use crate::services::{Storage, lock};
use rows::{ApartRows, RankedRows};
use scan::Scan;
use serde::{Deserialize, Serialize};
use skewback_ui::{Argument, Catalog};
use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

pub(crate) use ranking::Ranking;
pub(super) use rows::{APART_FIELDS, RANKED_FIELDS};

const MAX_FILES: usize = 10_000;

/// It is filled by a job, which stops once the board is dropped.
#[derive(Default)]
pub(crate) struct Board {
    findings: Option<Arc<Mutex<Findings>>>,
    ranked: RefCell<Option<RankedRows>>,
    apart: RefCell<Option<ApartRows>>,
}

/// What a scan has found so far.
#[derive(Clone, Default)]
pub(crate) struct Findings {
    /// In the order of their files, so that ties fall alike however the scan went.
    pub(crate) entries: Vec<Entry>,
    /// How many there are to check in all.
    pub(crate) files: usize,
    /// How many had no verdict in the cache.
    pub(crate) examined: usize,
    is_complete: bool,
    trouble: Option<FolderTrouble>,
}

/// Why a folder cannot be read in full.
#[derive(Clone)]
enum FolderTrouble {
    /// In the system's own words.
    Unreadable(String),
    TooManyFiles,
}

/// The verdict on one file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    #[serde(skip)]
    pub(crate) file: PathBuf,
    /// Empty if the file does not say.
    pub(crate) level: String,
    pub(crate) player: String,
    #[serde(default)]
    pub(crate) is_helped: bool,
    pub(crate) cost: u32,
    pub(crate) load: f64,
    pub(crate) broken: u32,
    pub(crate) fault: Option<Fault>,
    /// Of the real level that it was held against.
    fingerprint: Option<String>,
}

/// Why a file is listed apart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Fault {
    Unreadable(String),
    OtherRules,
    UnknownLevel,
    OtherLevel,
    Differs,
    Failed,
    OverBudget,
    /// It won under earlier rules, but its bridge does not under the present ones.
    FailsToday,
    /// Checking it ended in a panic. That is never cached, since a later Skewback may do better.
    Crashed,
}

impl Board {
    /// An empty board, and the job that fills it. Verdicts are kept in the file `cache`, so that
    /// nothing is simulated twice.
    pub(crate) fn scan(
        folder: PathBuf,
        cache: Option<PathBuf>,
        content: &Content,
        storage: Arc<dyn Storage>,
    ) -> (Self, impl FnOnce() + Send + use<>) {
        let findings = Arc::new(Mutex::default());
        let scan = Scan::new(folder, cache, content, storage, Arc::downgrade(&findings));
        (Self { findings: Some(findings), ..Self::default() }, move || scan.run())
    }

    /// Before any scan there is nothing to read, and the answer is the default.
    pub(crate) fn read<T: Default>(&self, read: impl FnOnce(&Findings) -> T) -> T {
        let Some(findings) = &self.findings else { return T::default() };
        read(&lock(findings))
    }

    pub(super) fn is_working(&self) -> bool {
        self.read(|findings| !findings.is_complete)
    }
}

impl Findings {
    fn add(&mut self, entry: Entry) {
        let place = self.entries.partition_point(|earlier| earlier.file < entry.file);
        self.entries.insert(place, entry);
    }

    pub(crate) fn trouble_in_words(&self, catalog: &Catalog) -> Option<String> {
        match self.trouble.as_ref()? {
            FolderTrouble::Unreadable(cause) => Some(cause.clone()),
            FolderTrouble::TooManyFiles => {
                Some(catalog.say("board-too-many", &[("most", Argument::Number(MAX_FILES as f64))]))
            }
        }
    }
}

impl Entry {
    pub(crate) fn file_name(&self) -> String {
        plain_name(&self.file.file_name().unwrap_or_default().to_string_lossy())
    }
}

impl Fault {
    pub(crate) fn in_words(&self, catalog: &Catalog) -> String {
        let key = match self {
            Self::Unreadable(reason) => {
                return catalog
                    .say("apart-unreadable", &[("reason", Argument::Text(reason.clone()))]);
            }
            Self::OtherRules => "apart-other-rules",
            Self::UnknownLevel => "apart-unknown-level",
            Self::OtherLevel => "apart-other-level",
            Self::Differs => "apart-differs",
            Self::Failed => "apart-failed",
            Self::OverBudget => "apart-over-budget",
            Self::FailsToday => "apart-fails-today",
            Self::Crashed => "apart-crashed",
        };
        catalog.say(key, &[])
    }
}
