//! A disk that fails when it is told to, and jobs that run when they are told to.

use crate::platform::Disk;
use crate::saves::Saves;
use crate::services::{Durability, Jobs, Services, Storage};
use skewback_files::{Report, Source};
use std::cell::RefCell;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::{Arc, Mutex};

/// On 2027-01-01.
pub(crate) const NOON: u64 = 1_798_804_800;

/// A disk that works, and jobs that are done before `spawn` returns.
pub(crate) fn services() -> Services {
    Services {
        storage: Arc::new(FlakyDisk::default()),
        jobs: Rc::new(AtOnce),
        unix_time: Rc::new(|| NOON),
    }
}

/// What is saved in a data folder, on a disk that works.
pub(crate) fn open_saves(folder: &Path) -> Saves {
    Saves::open(folder, &services())
}

struct AtOnce;

impl Jobs for AtOnce {
    fn spawn(&self, job: Box<dyn FnOnce() + Send>) -> io::Result<()> {
        job();
        Ok(())
    }
}

/// Jobs that wait, as behind a slow disk.
#[derive(Default)]
pub(crate) struct HeldJobs {
    waiting: RefCell<Vec<Box<dyn FnOnce() + Send>>>,
}

impl HeldJobs {
    pub(crate) fn run_all(&self) {
        for job in self.waiting.take() {
            job();
        }
    }
}

impl Jobs for HeldJobs {
    fn spawn(&self, job: Box<dyn FnOnce() + Send>) -> io::Result<()> {
        self.waiting.borrow_mut().push(job);
        Ok(())
    }
}

/// The real disk, on which some writes fail.
#[derive(Default)]
pub(crate) struct FlakyDisk {
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// How many have been tried.
    writes: usize,
    /// By their numbers, from 0.
    failing: Range<usize>,
    /// The first failure is the game being killed, which leaves half a temporary file.
    is_fatal: bool,
    is_unreadable: bool,
}

impl FlakyDisk {
    /// One on which these writes fail, counted from 0.
    pub(crate) fn failing(writes: Range<usize>) -> Self {
        Self { state: Mutex::new(State { failing: writes, ..State::default() }) }
    }

    /// One that takes nothing more from a game that is killed in the middle of this write.
    pub(crate) fn killed_at(write: usize) -> Self {
        let state = State { failing: write..usize::MAX, is_fatal: true, ..State::default() };
        Self { state: Mutex::new(state) }
    }

    /// While it is full, every write fails.
    pub(crate) fn set_full(&self, is_full: bool) {
        self.state.lock().unwrap().failing = if is_full { 0..usize::MAX } else { 0..0 };
    }

    /// Makes every read of a file that is there fail.
    pub(crate) fn set_unreadable(&self, is_unreadable: bool) {
        self.state.lock().unwrap().is_unreadable = is_unreadable;
    }

    /// How many have been tried.
    pub(crate) fn writes(&self) -> usize {
        self.state.lock().unwrap().writes
    }

    fn refuses_to_read(&self, path: &Path) -> bool {
        self.state.lock().unwrap().is_unreadable && path.exists()
    }
}

impl Storage for FlakyDisk {
    fn exists(&self, path: &Path) -> bool {
        Disk.exists(path)
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        if self.refuses_to_read(path) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        Disk.read(path)
    }

    fn read_source(&self, path: &Path, layer: usize, report: &mut Report) -> Option<Arc<Source>> {
        if self.refuses_to_read(path) { None } else { Disk.read_source(path, layer, report) }
    }

    fn files_in(&self, folder: &Path) -> io::Result<Box<dyn Iterator<Item = PathBuf>>> {
        Disk.files_in(folder)
    }

    /// No test cuts the power, so none need wait for the disk.
    fn write(&self, path: &Path, bytes: &[u8], _: Durability) -> io::Result<()> {
        let mut state = self.state.lock().unwrap();
        let number = state.writes;
        state.writes += 1;
        if !state.failing.contains(&number) {
            return Disk.write(path, bytes, Durability::Cached);
        }
        if state.is_fatal && number == state.failing.start {
            let name = format!(".{}.killed.tmp", path.file_name().unwrap().display());
            Disk.write(&path.with_file_name(name), &bytes[..bytes.len() / 2], Durability::Cached)?;
        }
        Err(io::ErrorKind::StorageFull.into())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        Disk.remove(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        Disk.rename(from, to)
    }

    fn lock(&self, folder: &Path) -> io::Result<Box<dyn Send>> {
        Disk.lock(folder)
    }
}
