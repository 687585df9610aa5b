//! Runs the real crossing in the background after each edit.

use crate::features::common::Context;
use crate::services::Jobs;
use skewback_rules::{Forecast, Session};
use std::sync::{Arc, OnceLock};

/// Filled when the job ends, with nothing if the bridge could not be simulated.
type Answer = OnceLock<Option<Forecast>>;

pub(super) fn is_wanted(cx: &Context) -> bool {
    cx.settings().forecast == Some(true)
}

#[derive(Default)]
pub(super) struct Forecaster {
    /// The job holds this only weakly, and gives up once it has been dropped here.
    answer: Option<Arc<Answer>>,
}

impl Forecaster {
    pub(super) fn forget(&mut self) {
        self.answer = None;
    }

    /// Unless it has already.
    pub(super) fn start(&mut self, session: &Session, jobs: &dyn Jobs) {
        if self.answer.is_some() {
            return;
        }
        let answer = Arc::new(Answer::new());
        let wanted = Arc::downgrade(&answer);
        let level = session.level().clone();
        let design = session.design().bare();
        let job = move || {
            let forecast = Forecast::new(level, &design, || wanted.strong_count() > 0);
            if let Some(answer) = wanted.upgrade() {
                answer.get_or_init(|| forecast);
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

    pub(super) fn answer(&self) -> Option<&Forecast> {
        self.answer.as_ref()?.get()?.as_ref()
    }
}
