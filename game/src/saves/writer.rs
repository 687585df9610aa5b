//! The one writer. The game queues what has changed, and a job writes it. What fails stays queued.

use crate::services::{Durability, Storage, lock};
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

/// The folders, within the data folder, where a killed game can leave a half-written file.
const WRITTEN_FOLDERS: [&str; 6] =
    ["", "designs", "replays", "pictures", "content/levels", "content/solutions"];
/// The endings of the files that the game writes there.
const WRITTEN_ENDINGS: [&str; 8] =
    ["toml", "bak", "json", "actions", "png", "gif", "skreplay", "skl"];

/// Something about a file that the player must be told.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Message {
    /// The text that says it.
    pub(crate) key: &'static str,
    pub(crate) file: PathBuf,
    /// In the system's own words.
    pub(crate) cause: String,
}

impl Message {
    pub(super) fn about(key: &'static str, file: &Path) -> Self {
        Self { key, file: file.to_owned(), cause: String::new() }
    }

    pub(super) fn failure(file: &Path, error: &io::Error) -> Self {
        Self { cause: error.to_string(), ..Self::about("save-failed", file) }
    }
}

/// Why a file must be tried again.
pub(super) enum Failure {
    Unsaved(Message),
    /// The work is safe, but its second copy is not written yet.
    Incomplete,
}

/// A file that has changes to be written. Writing it twice does no harm.
pub(super) trait Pending: Send + Sync {
    fn write(&self, path: &Path, writer: &Writer) -> Result<(), Failure>;
}

pub(crate) struct Writer {
    pub(super) folder: PathBuf,
    pub(super) storage: Arc<dyn Storage>,
    /// It is never locked while the disk is waited for.
    state: Mutex<State>,
    /// Held for the whole of a pass, so that there is only ever one.
    turn: Mutex<()>,
}

#[derive(Default)]
struct State {
    queue: BTreeMap<PathBuf, Arc<dyn Pending>>,
    messages: Vec<Message>,
    /// Why the last pass left work unsaved.
    unsaved: Option<Message>,
    has_failed: bool,
}

impl Writer {
    pub(super) fn new(folder: &Path, storage: Arc<dyn Storage>) -> Self {
        Self { folder: folder.to_owned(), storage, state: Mutex::default(), turn: Mutex::default() }
    }

    /// Writes all that is queued, after any pass under way. Returns why something is still unsaved.
    pub(crate) fn flush(&self) -> Option<Message> {
        let _turn = lock(&self.turn);
        let queue = std::mem::take(&mut lock(&self.state).queue);
        if queue.is_empty() {
            return None;
        }
        // Without the lock there is a small risk to another copy's work. Not saving is a sure loss.
        let _other_copies = self.storage.lock(&self.folder);
        let mut unsaved = None;
        let mut has_failed = false;
        for (path, pending) in queue {
            let Err(failure) = pending.write(&path, self) else { continue };
            if let Failure::Unsaved(message) = failure {
                unsaved.get_or_insert(message);
            }
            has_failed = true;
            lock(&self.state).queue.entry(path).or_insert(pending);
        }
        let mut state = lock(&self.state);

        state.unsaved.clone_from(&unsaved);
        state.has_failed = has_failed;
        unsaved
    }

    /// Removes the temporary files that a killed game has left.
    pub(super) fn sweep(&self) {
        let _turn = lock(&self.turn);
        let folders = WRITTEN_FOLDERS.map(|name| self.storage.files_in(&self.folder.join(name)));
        let leftovers: Vec<PathBuf> =
            folders.into_iter().flatten().flatten().filter(|path| is_temporary(path)).collect();
        // Another copy's are in use for as long as it holds the lock.
        if !leftovers.is_empty()
            && let Ok(_other_copies) = self.storage.lock(&self.folder)
        {
            for path in leftovers {
                // One that stays does no harm.
                self.storage.remove(&path).ok();
            }
        }
    }

    pub(super) fn enqueue(&self, path: &Path, pending: Arc<dyn Pending>) {
        lock(&self.state).queue.insert(path.to_owned(), pending);
    }

    pub(super) fn tell(&self, message: Message) {
        let mut state = lock(&self.state);
        if !state.messages.contains(&message) {
            state.messages.push(message);
        }
    }

    pub(super) fn take_messages(&self) -> Vec<Message> {
        std::mem::take(&mut lock(&self.state).messages)
    }

    pub(super) fn has_messages(&self) -> bool {
        !lock(&self.state).messages.is_empty()
    }

    pub(super) fn has_work(&self) -> bool {
        !lock(&self.state).queue.is_empty()
    }

    pub(super) fn has_failed(&self) -> bool {
        lock(&self.state).has_failed
    }

    pub(super) fn unsaved(&self) -> Option<Message> {
        lock(&self.state).unsaved.clone()
    }
}

/// Copies a file to the first free name such as `NAME.damaged-1`, unless one holds it already.
pub(super) fn set_aside(path: &Path, label: &str, storage: &dyn Storage) -> io::Result<PathBuf> {
    let bytes = storage.read(path)?;
    let mut count = 1;
    loop {
        let aside = path.with_extension(format!("{label}-{count}"));
        if !storage.exists(&aside) {
            storage.write(&aside, &bytes, Durability::Synced)?;
            return Ok(aside);
        }
        if storage.read(&aside).is_ok_and(|kept| kept == bytes) {
            return Ok(aside);
        }
        count += 1;
    }
}

/// Named as `.NAME.ENDING.RANDOM.tmp`.
fn is_temporary(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let parts: Vec<&str> = name.split('.').collect();
    match parts[..] {
        ["", _, .., ending, _, "tmp"] => {
            WRITTEN_ENDINGS.contains(&ending)
                || ending.starts_with("damaged-")
                || ending.starts_with("replaced-")
        }
        _ => false,
    }
}
