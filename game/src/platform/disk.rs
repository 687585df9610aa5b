//! Storage in the file system.

use crate::services::{Durability, Storage};
use skewback_files::{Report, Source, read_source, write_atomically};
use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

/// The wait between tries at a lock that another copy of the game holds.
const LOCK_INTERVAL: Duration = Duration::from_millis(10);
/// Far more than any file of the game's.
const MAX_READ_BYTES: u64 = 64 << 20;
const MAX_LOCK_TRIES: u32 = 200;

/// The real file system.
pub(crate) struct Disk;

impl Storage for Disk {
    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        // Opening a pipe would wait for ever, and a huge file would fill the memory. Of a folder,
        // the system's own complaint is the clearest.
        let metadata = path.metadata()?;
        if !metadata.is_file() && !metadata.is_dir() {
            return Err(io::ErrorKind::InvalidInput.into());
        }
        if metadata.len() > MAX_READ_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        std::fs::read(path)
    }

    fn read_source(&self, path: &Path, layer: usize, report: &mut Report) -> Option<Arc<Source>> {
        // Opening a pipe would wait for ever.
        if path.exists() && !path.is_file() {
            let source = Source::new(path.display().to_string(), "", 0);
            return report.fail(&source.start(), "this is not an ordinary file");
        }
        read_source(path, layer, report)
    }

    fn files_in(&self, folder: &Path) -> io::Result<Box<dyn Iterator<Item = PathBuf>>> {
        let paths = std::fs::read_dir(folder)?.flatten().map(|entry| entry.path());
        Ok(Box::new(paths.filter(|path| path.is_file())))
    }

    fn write(&self, path: &Path, bytes: &[u8], durability: Durability) -> io::Result<()> {
        write_atomically(path, bytes, durability == Durability::Synced)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        std::fs::remove_file(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        std::fs::create_dir_all(to.parent().unwrap_or(to))?;
        std::fs::rename(from, to)
    }

    fn lock(&self, folder: &Path) -> io::Result<Box<dyn Send>> {
        std::fs::create_dir_all(folder)?;
        let file = File::create(folder.join(".lock"))?;
        for _ in 0..MAX_LOCK_TRIES {
            match file.try_lock() {
                Ok(()) => return Ok(Box::new(file)),
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_INTERVAL),
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
        Err(io::ErrorKind::WouldBlock.into())
    }
}
