//! When the writer runs: at once for a first change, and then at intervals that gather the rest.

use super::Writer;
use crate::services::Jobs;
use std::rc::Rc;
use std::sync::{Arc, Weak};

/// Seconds from the start of one pass to the next, and to the next after one that failed.
const GATHER_SECONDS: f32 = 0.5;
const RETRY_SECONDS: f32 = 2.0;
/// Seconds between looks at a pass that is under way.
const POLL_SECONDS: f32 = 0.02;

pub(super) struct Schedule {
    writer: Arc<Writer>,
    jobs: Rc<dyn Jobs>,
    /// The job holds this for as long as it runs.
    job: Weak<()>,
    /// A job has been started, and its end has not yet been seen.
    is_awaited: bool,
    seconds_since_pass: f32,
}

impl Schedule {
    /// Begins by clearing up after a game that was killed.
    pub(super) fn start(writer: Arc<Writer>, jobs: Rc<dyn Jobs>) -> Self {
        let mut schedule = Self {
            writer,
            jobs,
            job: Weak::new(),
            is_awaited: false,
            seconds_since_pass: f32::INFINITY,
        };
        schedule.spawn(Writer::sweep);
        schedule
    }

    pub(super) fn writer(&self) -> &Arc<Writer> {
        &self.writer
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        self.seconds_since_pass += seconds;
        if !self.is_running() && self.writer.has_work() && self.seconds_left() <= 0.0 {
            self.seconds_since_pass = 0.0;
            self.spawn(|writer| {
                writer.flush();
            });
        }
        self.is_awaited = self.is_running();
    }

    pub(super) fn hurry(&mut self) {
        self.seconds_since_pass = f32::INFINITY;
        self.advance(0.0);
    }

    pub(super) fn next_change(&self) -> Option<f32> {
        if self.is_awaited || self.writer.has_messages() {
            Some(POLL_SECONDS)
        } else if self.writer.has_work() {
            Some(self.seconds_left().max(POLL_SECONDS))
        } else {
            None
        }
    }

    fn is_running(&self) -> bool {
        self.job.strong_count() > 0
    }

    fn seconds_left(&self) -> f32 {
        let interval = if self.writer.has_failed() { RETRY_SECONDS } else { GATHER_SECONDS };
        interval - self.seconds_since_pass
    }

    fn spawn(&mut self, work: fn(&Writer)) {
        let running = Arc::new(());
        self.job = Arc::downgrade(&running);
        let writer = self.writer.clone();
        // If no job can be had, the work stays queued for the next try.
        self.jobs
            .spawn(Box::new(move || {
                work(&writer);
                drop(running);
            }))
            .ok();
        self.is_awaited = self.is_running();
    }
}
