//! Simulates each best result again after a change to the rules or to one of the game's levels, so
//! that one that still wins goes on counting. They are tried one at a time, in the background.

use crate::content::Level;
use crate::features::common::{Context, Outbox, Request, Trial, TrialResult};
use crate::saves::{Best, StoredDesign};
use skewback_rules::{Action, Control};
use std::rc::Rc;

#[derive(Default)]
pub(crate) struct CarryOver {
    under_way: Option<Attempt>,
    /// No level of the content has a result left to try.
    is_done: bool,
}

struct Attempt {
    level: Rc<Level>,
    key: String,
    design: StoredDesign,
    was_helped: bool,
    trial: Trial,
}

impl CarryOver {
    /// For new content, which may have brought a level back.
    pub(super) fn look_again(&mut self) {
        self.is_done = false;
    }

    pub(crate) fn is_waiting(&self) -> bool {
        !self.is_done
    }

    pub(crate) fn update(&mut self, cx: &Context, outbox: &mut Outbox) {
        if self.is_done {
            return;
        }
        if self.under_way.is_none() {
            let mut levels = [cx.level].into_iter().chain(&cx.content.levels);
            self.under_way = levels.find_map(|level| Attempt::start(level, cx));
        }
        let Some(attempt) = &mut self.under_way else {
            self.is_done = true;
            return;
        };
        let result = match attempt.trial.take_result() {
            None => return,
            Some(TrialResult::Lost) => None,
            Some(TrialResult::Won(outcome)) => {
                let best = Best::of(&outcome, &attempt.level, attempt.design.clone());
                Some(Best { helped: attempt.was_helped, ..best })
            }
        };
        if let Some(Attempt { level, key, .. }) = self.under_way.take() {
            outbox.push(Request::CarryOver { level, key, result });
        }
    }
}

impl Attempt {
    /// A best does not keep its ride, so the pedal is held down.
    fn start(level: &Rc<Level>, cx: &Context) -> Option<Self> {
        let (key, best) = cx.saves.untried_best(level, cx.content.is_games_own(&level.id))?;
        let actions = vec![
            Action::Load(best.design.members_on(&level.rules)),
            Action::Ride { step: 0, control: Control::Pedal, pressed: true },
        ];
        Some(Self {
            level: level.clone(),
            key: key.clone(),
            design: best.design.clone(),
            was_helped: best.helped,
            trial: Trial::start(level.rules.clone(), actions, &*cx.services.jobs),
        })
    }
}
