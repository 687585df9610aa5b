//! Tests a design out of sight, in a job.

use crate::services::{Jobs, Task};
use skewback_rules::{Action, Level, Outcome, Session};
use std::sync::Arc;

/// A test under way in the background. Dropping it stops the job.
pub(crate) struct Trial {
    task: Option<Task<Option<Outcome>>>,
    _is_wanted: Arc<()>,
}

impl Trial {
    /// What the level refuses of the actions is left out, as `skewback run` would.
    pub(crate) fn start(level: Arc<Level>, actions: Vec<Action>, jobs: &dyn Jobs) -> Self {
        let is_wanted = Arc::new(());
        let wanted = Arc::downgrade(&is_wanted);
        let task = Task::spawn(jobs, move || {
            let mut session = Session::bounded(level);
            let building = actions.iter().filter(|action| **action != Action::Run);
            for action in building.chain([&Action::Run]) {
                session.act(action).ok();
            }
            while session.is_running() && wanted.strong_count() > 0 {
                session.step();
            }
            session.last_outcome().filter(|outcome| outcome.is_win()).cloned()
        });
        Self { task: Some(task), _is_wanted: is_wanted }
    }

    /// How it went, which is given once, when it has ended.
    pub(crate) fn take_result(&mut self) -> Option<TrialResult> {
        self.task.as_ref()?;
        match Task::take_answer(&mut self.task) {
            Some(Some(outcome)) => Some(TrialResult::Won(Box::new(outcome))),
            _ if self.task.is_none() => Some(TrialResult::Lost),
            _ => None,
        }
    }
}

pub(crate) enum TrialResult {
    Won(Box<Outcome>),
    /// Also if it could not be simulated.
    Lost,
}
