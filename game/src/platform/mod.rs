//! The machine's side of the game: the window, the clock, the clipboard, threads and the disk.

pub(crate) mod association;
mod capture;
mod clipboard;
mod crash;
pub(crate) mod dialog;
mod disk;
mod event_loop;
mod events;
mod file_dialog;
mod film;
#[cfg(target_os = "macos")]
mod finder;
mod gamepads;
mod image;
mod key_names;
mod palette;
mod placement;
mod retry;
mod shader_trial;
#[cfg(unix)]
mod signals;
mod state_file;
mod system;
mod window;

use crate::services::{Jobs, Services};
use std::rc::Rc;
use std::sync::Arc;

pub(crate) use disk::Disk;
pub(crate) use event_loop::{Launch, play};
pub(crate) use film::Film;
pub(crate) use image::encode_png;
pub(crate) use placement::USUAL_SIZE;
pub(crate) use shader_trial::ShaderTrial;

/// The real disk, and real threads.
pub(crate) fn services() -> Services {
    Services { storage: Arc::new(Disk), jobs: Rc::new(Threads), unix_time: Rc::new(unix_time) }
}

pub(crate) fn unix_time() -> u64 {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

/// How many threads can run at once.
pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Gives each job a thread of its own.
struct Threads;

impl Jobs for Threads {
    fn spawn(&self, job: Box<dyn FnOnce() + Send>) -> std::io::Result<()> {
        std::thread::Builder::new().spawn(job)?;
        Ok(())
    }

    fn spare_threads(&self) -> usize {
        (cores() - 1).max(1)
    }
}
