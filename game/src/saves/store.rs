//! Versioned files that survive a crash, damage, a newer game and a second copy of this one.

use serde::Serialize;
use serde::de::DeserializeOwned;
use skewback_files::{MOST_BYTES, Report, read_source, write_atomically};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;

const VERSION: i64 = 1;
/// Times that another copy's lock is waited for, 10 ms each.
const LOCK_TRIES: u32 = 200;

/// Something to tell the player: a text key, the file, and the cause.
pub(crate) type Trouble = (&'static str, PathBuf, String);

/// With no folder, it reads and writes nothing.
#[derive(Default)]
pub(super) struct Store {
    pub(super) folder: Option<PathBuf>,
    pub(super) troubles: Vec<Trouble>,
}

enum Unusable {
    Newer,
    Unreadable(String),
    Damaged(String),
}

fn spare(path: &Path) -> PathBuf {
    path.with_extension("bak")
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<T, Unusable> {
    File::open(path).map_err(|error| Unusable::Unreadable(error.to_string()))?;
    let source =
        read_source(path, 0, &mut Report::default()).ok_or(Unusable::Damaged(String::new()))?;
    let damaged = |error: toml::de::Error| Unusable::Damaged(error.message().to_owned());
    let table: toml::Table = source.text.parse().map_err(damaged)?;
    match table.get("version").and_then(toml::Value::as_integer) {
        Some(VERSION) => table.try_into().map_err(damaged),
        Some(version) if version > VERSION => Err(Unusable::Newer),
        _ => Err(Unusable::Damaged(String::new())),
    }
}

impl Store {
    /// Returns nothing where the file must be left as it is.
    pub(super) fn load<T: DeserializeOwned + Default>(&mut self, name: &str) -> Option<T> {
        let path = self.folder.as_ref()?.join(name);
        if !path.exists() {
            return Some(T::default());
        }
        let (trouble, found) = match read(&path) {
            Ok(stored) => return Some(stored),
            Err(Unusable::Newer) => (("save-newer", path, String::new()), None),
            Err(Unusable::Unreadable(cause)) => (("save-failed", path, cause), None),
            Err(Unusable::Damaged(cause)) => {
                let aside = (1..)
                    .map(|count| path.with_extension(format!("damaged-{count}")))
                    .find(|aside| !aside.exists())?;
                match (std::fs::rename(&path, &aside), read(&spare(&path))) {
                    (Err(error), good) => return self.leave(path, &error, good.ok()),
                    (Ok(()), Err(_)) => (("save-damaged", aside, cause), Some(T::default())),
                    (Ok(()), Ok(good)) => {
                        std::fs::read(spare(&path))
                            .and_then(|bytes| write_atomically(&path, &bytes, true))
                            .ok();
                        (("save-restored", aside, cause), Some(good))
                    }
                }
            }
        };
        self.troubles.push(trouble);
        found
    }

    fn leave<T>(&mut self, path: PathBuf, error: &std::io::Error, good: Option<T>) -> Option<T> {
        self.troubles.push(("save-failed", path, error.to_string()));
        good
    }

    /// Makes a change to what is on the disk now, since another copy of the game may have saved. Returns the result,
    /// unless it could not be kept.
    pub(super) fn change<T: Serialize + DeserializeOwned + Default>(
        &mut self,
        name: &str,
        change: impl FnOnce(&mut T),
    ) -> Option<T> {
        let (folder, path) = self.folder.as_ref().map(|folder| (folder, folder.join(name)))?;
        let lock =
            std::fs::create_dir_all(folder).and_then(|()| File::create(folder.join(".lock")));
        for _ in 0..LOCK_TRIES {
            if !lock
                .as_ref()
                .is_ok_and(|lock| matches!(lock.try_lock(), Err(std::fs::TryLockError::WouldBlock)))
            {
                break;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        let mut value = self.load(name)?;
        change(&mut value);
        let text = toml::to_string(&value)
            .map(|text| format!("version = {VERSION}\n{text}"))
            .map_err(std::io::Error::other);
        match text.and_then(|text| {
            // It would be taken for damaged when it was next read.
            if text.len() as u64 > MOST_BYTES {
                return Err(std::io::ErrorKind::FileTooLarge.into());
            }
            write_atomically(&path, text.as_bytes(), true)
                .and_then(|()| write_atomically(&spare(&path), text.as_bytes(), false))
        }) {
            Ok(()) => Some(value),
            Err(error) => self.leave(path, &error, None),
        }
    }
}
