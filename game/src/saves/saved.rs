//! One save as the game holds it, and how the writer brings its file up to date.

use super::document::{self, Damage, Document, Found, Untouchable, twin_of};
use super::writer::{Failure, Message, Pending, Writer, set_aside};
use crate::services::{Durability, Storage, lock};
use skewback_files::MAX_BYTES;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

/// The game's copy of a save. Reading and changing it never wait for the disk.
#[derive(Default)]
pub(super) struct Saved<T> {
    value: T,
    /// With none, it is kept only in memory.
    link: Option<Link<T>>,
}

struct Link<T> {
    path: PathBuf,
    writer: Arc<Writer>,
    shared: Arc<Mutex<Shared<T>>>,
}

/// What the game and the writer both see. It is never locked while the disk is waited for.
struct Shared<T> {
    /// As last read or written.
    base: T,
    /// As it is to be.
    mine: T,
    /// `mine` has taken in what another copy of the game has saved.
    has_news: bool,
}

impl<T: Document> Saved<T> {
    /// Reads a file of the data folder. What is wrong with it is left for the writer to deal with.
    pub(super) fn open(name: &str, writer: Option<&Arc<Writer>>) -> Self {
        let Some(writer) = writer else { return Self { value: T::default(), link: None } };
        let path = writer.folder.join(name);
        let found = document::find::<T>(&path, &*writer.storage);
        let is_damaged = found.as_ref().is_ok_and(|found| found.damage.is_some());
        let value = match found {
            Ok(found) => found.value,
            Err(why) => {
                writer.tell(message_of(why, &path));
                T::default()
            }
        };
        let shared = Shared { base: value.clone(), mine: value.clone(), has_news: false };
        let link = Link { path, writer: writer.clone(), shared: Arc::new(Mutex::new(shared)) };
        if is_damaged {
            writer.enqueue(&link.path, link.shared.clone());
        }
        Self { value, link: Some(link) }
    }

    pub(super) fn get(&self) -> &T {
        &self.value
    }

    /// Has it saved soon, if that changes anything.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut T)) {
        let Some(link) = &self.link else { return change(&mut self.value) };
        let mut shared = lock(&link.shared);
        self.value.clone_from(&shared.mine);
        change(&mut self.value);
        if self.value != shared.mine {
            shared.mine.clone_from(&self.value);
            link.writer.enqueue(&link.path, link.shared.clone());
        }
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.link.as_ref().is_some_and(|link| lock(&link.shared).base != self.value)
    }

    /// Changes what is no part of the file.
    pub(super) fn annotate(&mut self, change: impl Fn(&mut T)) {
        change(&mut self.value);
        if let Some(link) = &self.link {
            let mut shared = lock(&link.shared);
            change(&mut shared.base);
            change(&mut shared.mine);
        }
    }

    /// Takes in what the writer has found of another copy's work.
    pub(super) fn refresh(&mut self) {
        let Some(link) = &self.link else { return };
        let mut shared = lock(&link.shared);
        if std::mem::take(&mut shared.has_news) {
            self.value.clone_from(&shared.mine);
        }
    }
}

impl<T: Document> Pending for Mutex<Shared<T>> {
    fn write(&self, path: &Path, writer: &Writer) -> Result<(), Failure> {
        let storage = &*writer.storage;
        let failed = |error: io::Error| Failure::Unsaved(Message::failure(path, &error));
        let (base, mine) = {
            let shared = lock(self);
            (shared.base.clone(), shared.mine.clone())
        };
        let Found { value: mut merged, damage } = document::find::<T>(path, storage)
            .map_err(|why| Failure::Unsaved(message_of(why, path)))?;
        // A file that has gone or been damaged since it was read holds less than this copy knows.
        if !storage.exists(path) || damage.as_ref().is_some_and(|damage| !damage.is_restored) {
            merged.merge_changes(&T::default(), &base);
        }
        merged.merge_changes(&base, &mine);
        let text = document::to_text(&merged).map_err(failed)?;
        // It would be taken for damaged when it was next read.
        if text.len() as u64 > MAX_BYTES {
            return Err(failed(io::ErrorKind::FileTooLarge.into()));
        }
        if let Some(damage) = damage {
            writer.tell(keep_damaged(path, &damage, storage).map_err(failed)?);
        }
        storage.write(path, text.as_bytes(), Durability::Synced).map_err(failed)?;

        let saved = merged.seen_by(&mine);
        let mut shared = lock(self);
        if saved != mine {
            let mut latest = saved.clone();
            latest.merge_changes(&mine, &shared.mine);
            shared.mine = latest;
            shared.has_news = true;
        }
        shared.base = saved;
        drop(shared);
        storage
            .write(&twin_of(path), text.as_bytes(), Durability::Cached)
            .map_err(|_| Failure::Incomplete)
    }
}

/// Copies what is about to be written over, and returns what to tell the player.
fn keep_damaged(path: &Path, damage: &Damage, storage: &dyn Storage) -> io::Result<Message> {
    let file = set_aside(path, "damaged", storage)?;
    if damage.twin_is_damaged {
        set_aside(&twin_of(path), "damaged", storage)?;
    }
    let key = if damage.is_restored { "save-restored" } else { "save-damaged" };
    Ok(Message::about(key, &file))
}

fn message_of(why: Untouchable, path: &Path) -> Message {
    match why {
        Untouchable::Newer => Message::about("save-newer", path),
        Untouchable::Unreadable(error) => Message::failure(path, &error),
    }
}
