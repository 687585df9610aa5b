//! Runs the real crossing on another thread after each edit.

use crate::services::Jobs;
use skewback_rules::{Forecast, Session};
use std::sync::{Arc, OnceLock};

/// The thread holds its answer's place only weakly, and gives up once nothing else does.
#[derive(Default)]
pub(crate) struct Forecaster(Option<Arc<OnceLock<Option<Forecast>>>>);

impl Forecaster {
    pub(super) fn forget(&mut self) {
        self.0 = None;
    }

    /// Unless it has already.
    pub(super) fn start(&mut self, session: &Session, jobs: &dyn Jobs) {
        self.0.get_or_insert_with(|| {
            let answer = Arc::new(OnceLock::new());
            let (place, level, design) =
                (Arc::downgrade(&answer), session.level().clone(), session.design().bare());
            let work = move || {
                let forecast = Forecast::new(level, &design, || place.strong_count() > 0);
                place.upgrade().and_then(|answer| answer.set(forecast).ok());
            };
            if jobs.spawn(Box::new(work)).is_err() {
                answer.set(None).ok();
            }
            answer
        });
    }

    pub(crate) fn is_working(&self) -> bool {
        self.0.as_ref().is_some_and(|answer| answer.get().is_none())
    }

    pub(crate) fn answer(&self) -> Option<&Forecast> {
        self.0.as_ref()?.get()?.as_ref()
    }
}
