//! An answer that a job works out, and that may stop being wanted first.

use crate::services::Jobs;
use std::sync::{Arc, OnceLock};

pub(super) struct Background<T> {
    /// It is filled when the job ends. The job holds it only weakly, and gives up once it has been
    /// dropped here.
    answer: Option<Arc<OnceLock<Option<T>>>>,
}

impl<T> Default for Background<T> {
    fn default() -> Self {
        Self { answer: None }
    }
}

impl<T: Send + Sync + 'static> Background<T> {
    pub(super) fn forget(&mut self) {
        self.answer = None;
    }

    pub(super) fn has_started(&self) -> bool {
        self.answer.is_some()
    }

    /// `work` is given a way to ask whether it is still wanted.
    pub(super) fn start(
        &mut self,
        jobs: &dyn Jobs,
        work: impl FnOnce(&dyn Fn() -> bool) -> Option<T> + Send + 'static,
    ) {
        let answer = Arc::new(OnceLock::new());
        let wanted = Arc::downgrade(&answer);
        let job = move || {
            let result = work(&|| wanted.strong_count() > 0);
            if let Some(answer) = wanted.upgrade() {
                answer.get_or_init(|| result);
            }
        };
        if jobs.spawn(Box::new(job)).is_err() {
            answer.get_or_init(|| None);
        }
        self.answer = Some(answer);
    }

    pub(super) fn is_working(&self) -> bool {
        self.answer.as_ref().is_some_and(|answer| answer.get().is_none())
    }

    pub(super) fn answer(&self) -> Option<&T> {
        self.answer.as_ref()?.get()?.as_ref()
    }
}
