//! Shows one of the Engineer's bridges being built and crossed, as a replay.

use super::{
    Context, Outbox, ReplaySource, Request, ShownReplay, Trial, TrialResult, note_bridge_shown,
};
use skewback_rules::{Action, Level, RULES_VERSION, Replay};
use std::sync::Arc;

/// It is first tried out of sight, since a replay needs a result to be held against.
pub(crate) struct Demonstration {
    level: Arc<Level>,
    actions: Vec<Action>,
    trial: Trial,
}

impl Demonstration {
    pub(crate) fn start(actions: Vec<Action>, cx: &Context) -> Self {
        let level = cx.level.rules.clone();
        let trial = Trial::start(level.clone(), actions.clone(), &*cx.services.jobs);
        Self { level, actions, trial }
    }

    /// Returns whether it is done with.
    pub(crate) fn update(&mut self, cx: &Context, outbox: &mut Outbox) -> bool {
        if self.level != cx.level.rules {
            return true;
        }
        match self.trial.take_result() {
            None => return false,
            Some(TrialResult::Lost) => outbox.say("engineer-fails"),
            Some(TrialResult::Won(outcome)) => {
                let actions = [&self.actions[..], &[Action::Run]].concat();
                let replay = Replay::claimed(self.level.clone(), actions, outcome.claim());
                let mut built = replay.clone();
                built.skip_to_last_crossing();
                note_bridge_shown(&built.session().design().listed(), cx, outbox);
                let player = cx.catalog().say("engineer-name", &[]);
                let source = ReplaySource {
                    player,
                    rules: RULES_VERSION,
                    is_helped: true,
                    is_engineers: true,
                };
                let shown = ShownReplay::new(replay, Some(source), cx.services.jobs.clone());
                outbox.push(Request::ShowReplay(Box::new(shown)));
            }
        }
        true
    }
}
