//! Versioned files that survive a crash, damage, a newer game and a second copy of this one.

use crate::services::{Durability, Storage};
use serde::Serialize;
use serde::de::DeserializeOwned;
use skewback_files::{MOST_BYTES, Report};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const VERSION: i64 = 1;

/// Something about a save that the player must be told.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trouble {
    /// The text that says it.
    pub(crate) key: &'static str,
    pub(crate) file: PathBuf,
    pub(crate) cause: String,
}

/// The files of one data folder.
pub(super) struct Store {
    pub(super) folder: PathBuf,
    pub(super) troubles: Vec<Trouble>,
    storage: Arc<dyn Storage>,
}

enum ReadError {
    Newer,
    Unreadable(io::Error),
    Damaged(String),
}

impl From<toml::de::Error> for ReadError {
    fn from(error: toml::de::Error) -> Self {
        Self::Damaged(error.message().to_owned())
    }
}

/// Every file is written twice, so that damage to one copy loses nothing.
fn backup_of(path: &Path) -> PathBuf {
    path.with_extension("bak")
}

impl Store {
    pub(super) fn new(folder: &Path, storage: Arc<dyn Storage>) -> Self {
        Self { folder: folder.to_owned(), troubles: Vec::new(), storage }
    }

    /// Returns nothing where the file must be left as it is.
    pub(super) fn load<T: DeserializeOwned + Default>(&mut self, name: &str) -> Option<T> {
        let path = self.folder.join(name);
        if !self.storage.exists(&path) {
            return Some(T::default());
        }
        match self.read(&path) {
            Ok(stored) => return Some(stored),
            Err(ReadError::Damaged(cause)) => return self.recover(path, cause),
            Err(ReadError::Newer) => self.report("save-newer", path, String::new()),
            Err(ReadError::Unreadable(error)) => {
                self.report("save-failed", path, error.to_string())
            }
        }
        None
    }

    /// Makes a change to what is on the disk now, since another copy of the game may have saved.
    /// Returns the result, unless it could not be kept.
    pub(super) fn change<T: Serialize + DeserializeOwned + Default>(
        &mut self,
        name: &str,
        change: impl FnOnce(&mut T),
    ) -> Option<T> {
        // Without the lock there is a small risk to the other copy, but not saving is a sure loss.
        let _lock = self.storage.lock(&self.folder);
        let mut value = self.load(name)?;
        change(&mut value);
        let path = self.folder.join(name);
        if let Err(error) = self.write(&path, &value) {
            self.report("save-failed", path, error.to_string());
            return None;
        }
        Some(value)
    }

    fn read<T: DeserializeOwned>(&self, path: &Path) -> Result<T, ReadError> {
        let Some(source) = self.storage.read_source(path, 0, &mut Report::default()) else {
            self.storage.read(path).map_err(ReadError::Unreadable)?;
            return Err(ReadError::Damaged(String::new()));
        };
        let table: toml::Table = source.text.parse()?;
        match table.get("version").and_then(toml::Value::as_integer) {
            Some(VERSION) => Ok(table.try_into()?),
            Some(version) if version > VERSION => Err(ReadError::Newer),
            _ => Err(ReadError::Damaged(String::new())),
        }
    }

    fn write(&self, path: &Path, value: &impl Serialize) -> io::Result<()> {
        let body = toml::to_string(value).map_err(io::Error::other)?;
        let text = format!("version = {VERSION}\n{body}");
        // It would be taken for damaged when it was next read.
        if text.len() as u64 > MOST_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.storage.write(path, text.as_bytes(), Durability::Synced)?;
        self.storage.write(&backup_of(path), text.as_bytes(), Durability::Cached)
    }

    /// Sets a damaged file aside, and puts its backup in its place.
    fn recover<T: DeserializeOwned + Default>(
        &mut self,
        path: PathBuf,
        cause: String,
    ) -> Option<T> {
        let mut names = (1..).map(|count| path.with_extension(format!("damaged-{count}")));
        let aside = names.find(|name| !self.storage.exists(name))?;
        let backup = self.read(&backup_of(&path)).ok();
        if let Err(error) = self.storage.rename(&path, &aside) {
            self.report("save-failed", path, error.to_string());
            return backup;
        }
        if backup.is_none() {
            self.report("save-damaged", aside, cause);
            return Some(T::default());
        }
        if let Ok(bytes) = self.storage.read(&backup_of(&path)) {
            // If this fails, the next change writes the file anyway.
            self.storage.write(&path, &bytes, Durability::Synced).ok();
        }
        self.report("save-restored", aside, cause);
        backup
    }

    fn report(&mut self, key: &'static str, file: PathBuf, cause: String) {
        self.troubles.push(Trouble { key, file, cause });
    }
}
