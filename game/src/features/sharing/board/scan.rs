//! The job that reads a board's folder and gives each file its verdict.

use super::{Entry, Fault, Findings, FolderTrouble, MAX_FILES};
use crate::content::Content;
use crate::features::sharing::ReplayFile;
use crate::services::{Durability, Storage};
use serde::{Deserialize, Serialize};
use skewback_files::{Report, Severity, Source};
use skewback_rules::{Level, RULES_VERSION};
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, Weak};

const CACHE_VERSION: u32 = 1;
/// A cache that has grown to this many verdicts is begun afresh.
const MAX_CACHED: usize = 50_000;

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

#[derive(Serialize, Deserialize)]
struct Cache {
    version: u32,
    /// By a digest of the file's text and the rules' version.
    entries: BTreeMap<u64, Entry>,
    #[serde(skip)]
    additions: usize,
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
        let mut cache = self.load_cache().unwrap_or(Cache {
            version: CACHE_VERSION,
            entries: BTreeMap::new(),
            additions: 0,
        });
        for file in files {
            let Some(entry) = self.verdict_on(&file, &mut cache) else { break };
            self.publish(|findings| {
                findings.examined = cache.additions;
                findings.entries.push(Entry { file, ..entry });
            });
        }
        self.save_cache(&cache);
        self.publish(|findings| findings.is_complete = true);
    }

    fn is_wanted(&self) -> bool {
        self.findings.strong_count() > 0
    }

    fn publish(&self, change: impl FnOnce(&mut Findings)) {
        if let Some(findings) = self.findings.upgrade() {
            change(&mut findings.lock().unwrap_or_else(PoisonError::into_inner));
        }
    }

    fn list_files(&self) -> (Vec<PathBuf>, Option<FolderTrouble>) {
        let listing = match self.storage.files_in(&self.folder) {
            Ok(listing) => listing,
            // It is made when the first replay is saved.
            Err(error) if error.kind() == ErrorKind::NotFound => return (Vec::new(), None),
            Err(error) => return (Vec::new(), Some(FolderTrouble::Unreadable(error.to_string()))),
        };
        let is_toml = |path: &PathBuf| {
            path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
        };
        let mut files: Vec<PathBuf> = listing.filter(is_toml).take(MAX_FILES + 1).collect();
        files.sort();
        let trouble = (files.len() > MAX_FILES).then_some(FolderTrouble::TooManyFiles);
        files.truncate(MAX_FILES);
        (files, trouble)
    }

    fn load_cache(&self) -> Option<Cache> {
        let bytes = self.storage.read(self.cache_path.as_ref()?).ok()?;
        let cache: Cache = serde_json::from_slice(&bytes).ok()?;
        (cache.version == CACHE_VERSION && cache.entries.len() < MAX_CACHED).then_some(cache)
    }

    fn save_cache(&self, cache: &Cache) {
        if cache.additions > 0
            && let Some(path) = &self.cache_path
            && let Ok(bytes) = serde_json::to_vec(cache)
        {
            // Without it, the next scan only takes longer.
            self.storage.write(path, &bytes, Durability::Cached).ok();
        }
    }

    /// Nothing once the board is no longer wanted.
    fn verdict_on(&self, path: &Path, cache: &mut Cache) -> Option<Entry> {
        if !self.is_wanted() {
            return None;
        }
        let mut report = Report::default();
        let Some(source) = self.storage.read_source(path, 1, &mut report) else {
            return Some(Entry { fault: first_error(&report), ..Entry::default() });
        };
        let mut hasher = DefaultHasher::new();
        (&source.text, RULES_VERSION).hash(&mut hasher);
        let digest = hasher.finish();
        if let Some(known) = cache.entries.get(&digest)
            && known.fingerprint == self.fingerprint_of(&known.level)
        {
            return Some(known.clone());
        }
        let entry = self.examine(&source)?;
        cache.entries.insert(digest, entry.clone());
        cache.additions += 1;
        Some(entry)
    }

    fn examine(&self, source: &Arc<Source>) -> Option<Entry> {
        let mut report = Report::default();
        let Some(file) = ReplayFile::read(source, &mut report) else {
            return Some(Entry { fault: first_error(&report), ..Entry::default() });
        };
        let fault = match self.levels.get(&file.level_id) {
            _ if file.rules != RULES_VERSION => Some(Fault::OtherRules),
            None => Some(Fault::UnknownLevel),
            Some(level) if level.fingerprint != file.definition.fingerprint() => {
                Some(Fault::OtherLevel)
            }
            Some(level) => {
                match file.simulate(level.rules.clone(), || self.is_wanted(), &mut report) {
                    Some(outcome) if outcome.claim() != file.claim => Some(Fault::Differs),
                    Some(outcome) if !outcome.crossed => Some(Fault::Failed),
                    Some(_) => None,
                    // With no error, it was given up as no longer wanted.
                    None => Some(first_error(&report)?),
                }
            }
        };
        Some(Entry {
            file: PathBuf::new(),
            fingerprint: self.fingerprint_of(&file.level_id),
            level: file.level_id,
            player: file.player,
            cost: file.claim.cost,
            load: file.claim.peak_ratio,
            broken: file.claim.broken,
            fault,
        })
    }

    fn fingerprint_of(&self, level: &str) -> Option<String> {
        self.levels.get(level).map(|level| level.fingerprint.clone())
    }
}

fn first_error(report: &Report) -> Option<Fault> {
    let error = report.of(Severity::Error).next()?;
    let message = error.message.replace(char::is_control, " ");
    Some(Fault::Unreadable(format!("{}: {message}", error.line)))
}
