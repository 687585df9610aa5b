//! A leaderboard of the replay files in a folder. No claim is trusted: each is simulated against the real level.

use super::{ReplayFile, plain_name};
use crate::content::Content;
use serde::{Deserialize, Serialize};
use skewback_files::{Report, Severity, read_source, write_atomically};
use skewback_rules::{Level, RULES_VERSION};
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, Weak};

const MOST_FILES: usize = 10_000;
const MOST_REMEMBERED: usize = 50_000;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Ranking {
    #[default]
    Cost,
    Unbroken,
    Load,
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
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    #[serde(skip)]
    pub(crate) file: PathBuf,
    /// Empty if the file does not say.
    pub(crate) level: String,
    pub(crate) player: String,
    pub(crate) cost: u32,
    pub(crate) load: f64,
    pub(crate) broken: u32,
    pub(crate) fault: Option<Fault>,
    /// Of the real level that it was held against.
    fingerprint: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
struct Memory {
    version: u32,
    /// By a digest of the file's text and the rules' version.
    entries: BTreeMap<u64, Entry>,
}

#[derive(Clone, Default)]
pub(crate) struct Findings {
    pub(crate) entries: Vec<Entry>,
    pub(crate) files: usize,
    /// Those that were not remembered.
    pub(crate) examined: usize,
    pub(crate) is_whole: bool,
    pub(crate) trouble: Option<String>,
}

/// It fills on a thread of its own, which stops once the board is dropped.
#[derive(Default)]
pub(crate) struct Board(Option<Arc<Mutex<Findings>>>);

struct Survey {
    folder: PathBuf,
    memory: Option<PathBuf>,
    levels: BTreeMap<String, (String, Arc<Level>)>,
    findings: Weak<Mutex<Findings>>,
}

impl Ranking {
    pub(crate) const ALL: [(Self, &str); 3] =
        [(Self::Cost, "cost"), (Self::Unbroken, "unbroken"), (Self::Load, "load")];

    pub(crate) fn of<'a>(self, entries: &'a [Entry], level: &str) -> Vec<&'a Entry> {
        let counts = |entry: &&Entry| {
            entry.fault.is_none()
                && entry.level == level
                && (self != Self::Unbroken || entry.broken == 0)
        };
        let key = |entry: &Entry| {
            if self == Self::Load {
                (entry.load, entry.cost.into())
            } else {
                (entry.cost.into(), entry.load)
            }
        };
        let mut ranked = Vec::from_iter(entries.iter().filter(counts));
        ranked.sort_by(|a, b| key(a).0.total_cmp(&key(b).0).then(key(a).1.total_cmp(&key(b).1)));
        ranked
    }
}

impl Entry {
    pub(crate) fn file_name(&self) -> String {
        plain_name(&self.file.file_name().unwrap_or_default().to_string_lossy())
    }
}

impl Board {
    /// `memory` is a file in which verdicts are kept, so that nothing is simulated twice.
    pub(crate) fn survey(
        folder: &Path,
        memory: Option<PathBuf>,
        content: &Content,
    ) -> (Self, impl FnOnce() + Send + use<>) {
        let findings = Arc::new(Mutex::default());
        let levels = content
            .levels
            .iter()
            .map(|level| (level.id.clone(), (level.fingerprint().to_owned(), level.rules.clone())));
        let survey = Survey {
            folder: folder.to_owned(),
            memory,
            levels: levels.collect(),
            findings: Arc::downgrade(&findings),
        };
        (Self(Some(findings)), move || survey.run())
    }

    pub(crate) fn read<T: Default>(&self, read: impl FnOnce(&Findings) -> T) -> T {
        self.0
            .as_ref()
            .map(|findings| read(&findings.lock().unwrap_or_else(PoisonError::into_inner)))
            .unwrap_or_default()
    }

    pub(crate) fn is_working(&self) -> bool {
        self.read(|findings| !findings.is_whole)
    }
}

impl Survey {
    fn tell(&self, change: impl FnOnce(&mut Findings)) -> Option<()> {
        self.findings
            .upgrade()
            .map(|findings| change(&mut findings.lock().unwrap_or_else(PoisonError::into_inner)))
    }

    fn run(self) {
        let listing = std::fs::read_dir(&self.folder);
        let trouble = listing
            .as_ref()
            .err()
            .filter(|error| error.kind() != std::io::ErrorKind::NotFound)
            .map(ToString::to_string);
        let is_replay = |path: &PathBuf| {
            path.is_file()
                && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
        };
        let mut paths = Vec::from_iter(
            listing
                .into_iter()
                .flatten()
                .flatten()
                .map(|entry| entry.path())
                .filter(is_replay)
                .take(MOST_FILES + 1),
        );
        paths.sort();
        let trouble = trouble
            .or(paths.get(MOST_FILES).map(|_| format!("only {MOST_FILES} of its files are read")));
        paths.truncate(MOST_FILES);
        self.tell(|findings| (findings.files, findings.trouble) = (paths.len(), trouble));

        let stored = self
            .memory
            .as_ref()
            .and_then(|path| serde_json::from_slice::<Memory>(&std::fs::read(path).ok()?).ok());
        let mut memory = stored
            .filter(|memory| memory.version == 1 && memory.entries.len() < MOST_REMEMBERED)
            .unwrap_or(Memory { version: 1, ..Memory::default() });
        let mut is_changed = false;
        paths.into_iter().try_for_each(|file| {
            let (entry, is_new) = self.examine(&file, &mut memory)?;
            is_changed |= is_new;
            self.tell(|findings| {
                findings.examined += usize::from(is_new);
                findings.entries.push(Entry { file, ..entry });
            })
        });
        if let Some((path, text)) =
            self.memory.as_ref().filter(|_| is_changed).zip(serde_json::to_vec(&memory).ok())
        {
            write_atomically(path, &text, false).ok();
        }
        self.tell(|findings| findings.is_whole = true);
    }

    /// Also says whether it was new. Returns nothing once the board is no longer wanted.
    fn examine(&self, path: &Path, memory: &mut Memory) -> Option<(Entry, bool)> {
        let mut report = Report::default();
        let unreadable = |report: &Report| {
            report.of(Severity::Error).next().map(|fault| {
                Fault::Unreadable(format!(
                    "{}: {}",
                    fault.line,
                    fault.message.replace(char::is_control, " ")
                ))
            })
        };
        let Some(source) = read_source(path, 1, &mut report) else {
            return Some((Entry { fault: unreadable(&report), ..Entry::default() }, false));
        };
        let mut digest = DefaultHasher::new();
        (&source.text, RULES_VERSION).hash(&mut digest);
        let real = |level: &str| self.levels.get(level).map(|(fingerprint, _)| fingerprint.clone());
        if let Some(known) = memory
            .entries
            .get(&digest.finish())
            .filter(|known| known.fingerprint == real(&known.level))
        {
            return Some((known.clone(), false));
        }
        let mut entry = Entry::default();
        if let Some(file) = ReplayFile::read(&source, &mut report) {
            let fault = match self.levels.get(&file.level_id) {
                _ if file.rules != RULES_VERSION => Some(Fault::OtherRules),
                None => Some(Fault::UnknownLevel),
                Some((fingerprint, _)) if *fingerprint != file.definition.fingerprint() => {
                    Some(Fault::OtherLevel)
                }
                Some((_, level)) => {
                    match file.simulate(
                        level.clone(),
                        || self.findings.strong_count() > 0,
                        &mut report,
                    ) {
                        Some(outcome) if outcome.claim() != file.claim => Some(Fault::Differs),
                        Some(outcome) => (!outcome.crossed).then_some(Fault::Failed),
                        None => Some(unreadable(&report)?),
                    }
                }
            };
            let (cost, load, broken) = (file.claim.cost, file.claim.peak_ratio, file.claim.broken);
            entry = Entry {
                fingerprint: real(&file.level_id),
                level: file.level_id,
                player: file.player,
                cost,
                load,
                broken,
                fault,
                file: PathBuf::new(),
            };
        }
        entry.fault = entry.fault.or(unreadable(&report));
        memory.entries.insert(digest.finish(), entry.clone());
        Some((entry, true))
    }
}
