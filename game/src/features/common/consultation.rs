//! A long job of the Engineer's, with its progress.

use super::Context;
use crate::services::{Task, lock};
use skewback_engineer::{Brief, Progress, Watcher};
use skewback_rules::filled;
use std::sync::{Arc, Mutex, Weak};

/// Dropping it stops the job.
pub(crate) struct Consultation<T> {
    task: Option<Task<Option<T>>>,
    progress: Arc<Mutex<Progress>>,
    /// How many tries it is expected to take.
    tries: u64,
}

struct Client {
    progress: Weak<Mutex<Progress>>,
}

impl Watcher for Client {
    fn is_wanted(&self) -> bool {
        self.progress.strong_count() > 0
    }

    fn hear(&self, progress: Progress) {
        if let Some(shared) = self.progress.upgrade() {
            *lock(&shared) = progress;
        }
    }
}

impl<T: Send + 'static> Consultation<T> {
    /// `work` is given a brief for the level in play.
    pub(crate) fn start(
        tries: u64,
        cx: &Context,
        work: impl FnOnce(Brief, &dyn Watcher) -> Option<T> + Send + 'static,
    ) -> Self {
        let jobs = &*cx.services.jobs;
        let brief = filled!(Brief {
            tries: Some(tries),
            threads: jobs.spare_threads().max(1),
            ..Brief::new(cx.level.rules.clone(), cx.level.grid)
        });
        let progress = Arc::default();
        let client = Client { progress: Arc::downgrade(&progress) };
        Self { task: Some(Task::spawn(jobs, move || work(brief, &client))), progress, tries }
    }

    /// From 0 to 1.
    pub(crate) fn share_done(&self) -> f64 {
        (lock(&self.progress).tried as f64 / self.tries as f64).min(1.0)
    }

    /// Empties the place of one that has ended, and returns its answer, if it came to any.
    pub(crate) fn take_ending(place: &mut Option<Self>) -> Option<Option<T>> {
        let answer = Task::take_answer(&mut place.as_mut()?.task);
        place.take_if(|consultation| consultation.task.is_none()).map(|_| answer.flatten())
    }
}
