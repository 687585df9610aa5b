//! The job that reads a board's folder and gives each file its verdict.

use super::cache::Cache;
use super::{Entry, Fault, Findings, FolderTrouble, MAX_FILES};
use crate::content::Content;
use crate::features::sharing::FileKind;
use crate::features::sharing::replay_file::{Limits, Played, ReplayFile, Simulated};
use crate::services::{Storage, lock};
use skewback_files::{Report, Severity, Source};
use skewback_rules::{Edition, Level, Outcome};
use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};

/// The work that a file may take in each round. No file has more until every other has had as
/// much, so that slow ones hold up only each other. A unit is about a nanosecond.
pub(super) const ALLOWANCES: [u64; 3] = [500_000_000, 5_000_000_000, u64::MAX];
/// An error may quote its file at any length.
const MAX_REASON_LETTERS: usize = 300;

pub(super) struct Scan {
    folder: PathBuf,
    cache_path: Option<PathBuf>,
    /// By id.
    levels: BTreeMap<String, InstalledLevel>,
    storage: Arc<dyn Storage>,
    findings: Weak<Mutex<Findings>>,
}

struct InstalledLevel {
    fingerprint: String,
    rules: Arc<Level>,
}

/// Why a file does not rank.
enum Unproven {
    Fault(Fault),
    /// It needs a larger allowance, or is no longer wanted.
    Unfinished,
}

impl From<Fault> for Unproven {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl Scan {
    pub(super) fn new(
        folder: PathBuf,
        cache_path: Option<PathBuf>,
        content: &Content,
        storage: Arc<dyn Storage>,
        findings: Weak<Mutex<Findings>>,
    ) -> Self {
        let mut levels = BTreeMap::new();
        for level in &content.levels {
            let fingerprint = level.fingerprint().to_owned();
            levels.insert(
                level.id.clone(),
                InstalledLevel { fingerprint, rules: level.rules.clone() },
            );
        }
        Self { folder, cache_path, levels, storage, findings }
    }

    pub(super) fn run(self) {
        let (files, trouble) = self.list_files();
        self.publish(|findings| {
            findings.files = files.len();
            findings.trouble = trouble;
        });
        let mut cache = Cache::load(self.cache_path.as_deref(), &*self.storage);
        let mut waiting = files;
        for allowance in ALLOWANCES {
            waiting = self.run_round(waiting, |file| self.verdict_on(file, allowance, &mut cache));
            cache.save(self.cache_path.as_deref(), &*self.storage);
        }
        self.publish(|findings| findings.is_complete = true);
    }

    /// Publishes each verdict that `judge` reaches, and returns the files that have none yet.
    pub(super) fn run_round(
        &self,
        files: Vec<PathBuf>,
        mut judge: impl FnMut(&Path) -> Option<Entry>,
    ) -> Vec<PathBuf> {
        let mut waiting = Vec::new();
        for file in files {
            if !self.is_wanted() {
                break;
            }
            let verdict = catch_unwind(AssertUnwindSafe(|| judge(&file))).unwrap_or_else(|_| {
                Some(Entry { fault: Some(Fault::Crashed), ..Entry::default() })
            });
            match verdict {
                Some(entry) => self.publish(|findings| findings.add(Entry { file, ..entry })),
                None => waiting.push(file),
            }
        }
        waiting
    }

    fn is_wanted(&self) -> bool {
        self.findings.strong_count() > 0
    }

    fn publish(&self, change: impl FnOnce(&mut Findings)) {
        if let Some(findings) = self.findings.upgrade() {
            change(&mut lock(&findings));
        }
    }

    fn list_files(&self) -> (Vec<PathBuf>, Option<FolderTrouble>) {
        let listing = match self.storage.files_in(&self.folder) {
            Ok(listing) => listing,
            // It is made when the first replay is saved.
            Err(error) if error.kind() == ErrorKind::NotFound => return (Vec::new(), None),
            Err(error) => return (Vec::new(), Some(FolderTrouble::Unreadable(error.to_string()))),
        };
        let mut files: Vec<PathBuf> =
            listing.filter(|path| may_be_replay(path)).take(MAX_FILES + 1).collect();
        files.sort();
        let trouble = (files.len() > MAX_FILES).then_some(FolderTrouble::TooManyFiles);
        files.truncate(MAX_FILES);
        (files, trouble)
    }

    /// Nothing if it needs more than the allowance, or the board is no longer wanted.
    pub(super) fn verdict_on(
        &self,
        path: &Path,
        allowance: u64,
        cache: &mut Cache,
    ) -> Option<Entry> {
        let mut report = Report::default();
        let Some(source) = self.storage.read_source(path, 1, &mut report) else {
            return Some(Entry { fault: first_error(&report), ..Entry::default() });
        };
        if let Some(known) = cache.get(&source.text)
            && known.fingerprint == self.fingerprint_of(&known.level)
        {
            return Some(known.clone());
        }
        let entry = self.examine(&source, allowance)?;
        cache.insert(&source.text, entry.clone());
        self.publish(|findings| findings.examined += 1);
        Some(entry)
    }

    fn examine(&self, source: &Arc<Source>, allowance: u64) -> Option<Entry> {
        let mut report = Report::default();
        let Some(file) = ReplayFile::read(source, &mut report) else {
            return Some(Entry { fault: first_error(&report), ..Entry::default() });
        };
        let mut entry = Entry {
            fingerprint: self.fingerprint_of(&file.level_id),
            level: file.level_id.clone(),
            player: file.player.clone(),
            is_helped: file.is_helped,
            ..Entry::default()
        };
        let limits = Limits { allowance, is_wanted: &|| self.is_wanted() };
        match self.prove(&file, limits, &mut report) {
            Ok(outcome) => {
                entry.cost = outcome.cost;
                entry.load = outcome.peak_ratio;
                entry.broken = outcome.broken as u32;
            }
            Err(Unproven::Fault(fault)) => entry.fault = Some(fault),
            Err(Unproven::Unfinished) => return None,
        }
        Some(entry)
    }

    /// The result that a file ranks by, which is always a win on the real level under the present
    /// rules. One from earlier rules must first be true to those, on the level as it then was.
    fn prove(
        &self,
        file: &ReplayFile,
        limits: Limits,
        report: &mut Report,
    ) -> Result<Outcome, Unproven> {
        let edition = Edition::of(file.rules).ok_or(Fault::OtherRules)?;
        let real = self.levels.get(&file.level_id).ok_or(Fault::UnknownLevel)?;
        let is_earlier = edition != Edition::default();
        let played_on = if real.fingerprint == file.definition.fingerprint() {
            real.rules.clone()
        } else if is_earlier && let Some(carried) = file.level(report) {
            carried.rules
        } else {
            return Err(Fault::OtherLevel.into());
        };

        let played = finished(file.simulate(&played_on, limits, report), report)?;
        if played.outcome.claim() != file.claim {
            return Err(Fault::Differs.into());
        }
        if !played.outcome.crossed {
            return Err(Fault::Failed.into());
        }
        if played.outcome.over_budget {
            return Err(Fault::OverBudget.into());
        }
        if !is_earlier {
            return Ok(played.outcome);
        }
        let limits = Limits { allowance: limits.allowance.saturating_sub(played.work), ..limits };
        let today = finished(file.simulate_today(&played, &real.rules, limits, report), report)?;
        if today.outcome.is_win() { Ok(today.outcome) } else { Err(Fault::FailsToday.into()) }
    }

    fn fingerprint_of(&self, level: &str) -> Option<String> {
        self.levels.get(level).map(|level| level.fingerprint.clone())
    }
}

fn finished(simulated: Simulated, report: &Report) -> Result<Played, Unproven> {
    match simulated {
        Simulated::Done(played) => Ok(*played),
        Simulated::Refused => Err(first_error(report).unwrap_or(Fault::Differs).into()),
        Simulated::NeedsMore | Simulated::Unwanted => Err(Unproven::Unfinished),
    }
}

/// Hidden files are what systems, editors and tools that share folders leave beside real ones.
fn may_be_replay(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let ending = path.extension().unwrap_or_default();
    !is_hidden && FileKind::Replay.endings().iter().any(|known| ending.eq_ignore_ascii_case(known))
}

fn first_error(report: &Report) -> Option<Fault> {
    let error = report.of(Severity::Error).next()?;
    let message: String = error.message.chars().take(MAX_REASON_LETTERS).collect();
    let message = message.replace(char::is_control, " ");
    Some(Fault::Unreadable(format!("{}: {message}", error.line)))
}
