//! A disk that fails when it is told to, and jobs that run at once.

use crate::platform::Disk;
use crate::saves::Saves;
use crate::services::{Durability, Jobs, Services, Storage};
use skewback_files::{Report, Source};
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A disk that works, and jobs that are done before `spawn` returns.
pub(crate) fn services() -> Services {
    Services { storage: Arc::new(FlakyDisk::default()), jobs: Rc::new(AtOnce) }
}

/// What is saved in a data folder, on a disk that works.
pub(crate) fn open_saves(folder: &Path) -> Saves {
    Saves::open(folder, services().storage)
}

struct AtOnce;

impl Jobs for AtOnce {
    fn spawn(&self, job: Box<dyn FnOnce() + Send>) -> io::Result<()> {
        job();
        Ok(())
    }
}

/// The real disk, which can be made full.
#[derive(Default)]
pub(crate) struct FlakyDisk {
    is_full: AtomicBool,
}

impl FlakyDisk {
    /// While it is full, every write fails.
    pub(crate) fn set_full(&self, is_full: bool) {
        self.is_full.store(is_full, Ordering::Relaxed);
    }
}

impl Storage for FlakyDisk {
    fn exists(&self, path: &Path) -> bool {
        Disk.exists(path)
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        Disk.read(path)
    }

    fn read_source(&self, path: &Path, layer: usize, report: &mut Report) -> Option<Arc<Source>> {
        Disk.read_source(path, layer, report)
    }

    fn files_in(&self, folder: &Path) -> io::Result<Box<dyn Iterator<Item = PathBuf>>> {
        Disk.files_in(folder)
    }

    /// No test cuts the power, so none need wait for the disk.
    fn write(&self, path: &Path, bytes: &[u8], _: Durability) -> io::Result<()> {
        if self.is_full.load(Ordering::Relaxed) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        Disk.write(path, bytes, Durability::Cached)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        Disk.rename(from, to)
    }

    fn lock(&self, folder: &Path) -> io::Result<Box<dyn Send>> {
        Disk.lock(folder)
    }
}
