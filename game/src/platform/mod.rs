//! The machine's side of the game: the window, the clock, the clipboard, threads and the disk.

mod capture;
mod crash;
mod disk;
mod event_loop;
mod events;
mod film;
mod image;
mod palette;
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
pub(crate) use shader_trial::ShaderTrial;

/// The real disk, and real threads.
pub(crate) fn services() -> Services {
    Services { storage: Arc::new(Disk), jobs: Rc::new(Threads) }
}

/// Gives each job a thread of its own.
struct Threads;

impl Jobs for Threads {
    fn spawn(&self, job: Box<dyn FnOnce() + Send>) -> std::io::Result<()> {
        std::thread::Builder::new().spawn(job)?;
        Ok(())
    }
}
