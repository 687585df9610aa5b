//! What the game asks of the machine. `platform` provides the real things, and tests provide a disk
//! that fails and jobs that run at once.

use skewback_files::{Report, Source};
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Whether a write must outlast a power cut, which makes it much slower.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Durability {
    Synced,
    Cached,
}

/// The player's files.
pub(crate) trait Storage: Send + Sync {
    fn exists(&self, path: &Path) -> bool;

    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// Reads a text file of a content `layer`, or else reports why not.
    fn read_source(&self, path: &Path, layer: usize, report: &mut Report) -> Option<Arc<Source>>;

    /// The ordinary files that lie directly in a folder, in no order.
    fn files_in(&self, folder: &Path) -> io::Result<Box<dyn Iterator<Item = PathBuf>>>;

    /// Replaces a file whole or not at all, and makes its folder if need be.
    fn write(&self, path: &Path, bytes: &[u8], durability: Durability) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Moves a file or a folder, and makes the folder that it goes into if need be.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Keeps other copies of the game out of a folder until the guard is dropped. It gives up after
    /// a short wait.
    fn lock(&self, folder: &Path) -> io::Result<Box<dyn Send>>;
}

/// Work that must not hold up a frame.
pub(crate) trait Jobs {
    fn spawn(&self, job: Box<dyn FnOnce() + Send>) -> io::Result<()>;

    /// How many threads a long job may keep busy beside the window's. With none, no such job is
    /// begun unless the player asks.
    fn spare_threads(&self) -> usize {
        0
    }
}

/// The answer of a job, while it is on its way.
pub(crate) struct Task<T> {
    answer: Receiver<T>,
}

impl<T: Send + 'static> Task<T> {
    pub(crate) fn spawn(jobs: &dyn Jobs, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, answer) = channel();
        // A job that cannot start drops the sender, and the task then ends with no answer.
        jobs.spawn(Box::new(move || drop(sender.send(work())))).ok();
        Self { answer }
    }

    /// Empties the place of a task that has ended, and returns its answer.
    pub(crate) fn take_answer(place: &mut Option<Self>) -> Option<T> {
        match place.as_ref()?.answer.try_recv() {
            Err(TryRecvError::Empty) => None,
            ended => {
                *place = None;
                ended.ok()
            }
        }
    }
}

#[derive(Clone)]
pub(crate) struct Services {
    pub(crate) storage: Arc<dyn Storage>,
    pub(crate) jobs: Rc<dyn Jobs>,
    /// The seconds since the start of 1970, in UTC.
    pub(crate) unix_time: Rc<dyn Fn() -> u64>,
}

/// Locks what the game shares with a job. A panic in the job must not stop the game from saving or
/// showing what it can.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
