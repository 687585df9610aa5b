//! Levels handed to friends. A level's code is the replay of a win, which proves that it can be won.
//! The receiver simulates that, keeps the level, and forgets the bridge.

use super::ReplayFile;
use super::code::{self, LEVEL_PREFIX};
use super::replay_file::{Author, compose};
use crate::content::Level;
use crate::features::common::{Context, GUEST_MARK, Outbox, Request, Trial, TrialResult};
use skewback_files::{Report, Severity, Source};
use skewback_rules::{Action, Edition};
use std::rc::Rc;

/// A level whose code waits for a proof.
pub(super) struct Outgoing {
    level: Rc<Level>,
    /// The bridges that may win it. The last is on trial.
    candidates: Vec<Vec<Action>>,
    trial: Option<Trial>,
}

/// A level whose proof is being simulated.
pub(super) struct Incoming {
    level: Rc<Level>,
    trial: Trial,
}

pub(super) enum Proof {
    Waiting,
    Missing,
    Code(String),
}

impl Outgoing {
    /// For the level in play. Its last test is tried first, then its solution, then the best.
    pub(super) fn start(cx: &Context) -> Self {
        let best = cx.saves.any_best(&cx.level.id);
        let candidates = [
            best.map(|best| vec![Action::Load(best.design.members_on(&cx.level.rules))]),
            cx.content.solutions.get(&cx.level.id).cloned(),
            cx.session.recording().last_crossing().map(|(actions, _)| actions),
        ];
        let candidates = candidates.into_iter().flatten().collect();
        Self { level: cx.level.clone(), candidates, trial: None }
    }

    pub(super) fn update(&mut self, cx: &Context) -> Proof {
        while let Some(actions) = self.candidates.last_mut() {
            let trial = self.trial.get_or_insert_with(|| {
                Trial::start(self.level.rules.clone(), actions.clone(), &*cx.services.jobs)
            });
            match trial.take_result() {
                None => return Proof::Waiting,
                Some(TrialResult::Won(outcome)) => {
                    actions.retain(|action| *action != Action::Run);
                    actions.push(Action::Run);
                    let replay = compose(
                        &self.level,
                        Edition::default(),
                        actions,
                        outcome.claim(),
                        Author::default(),
                    );
                    let code = code::pack(LEVEL_PREFIX, &replay);
                    // A solution may be longer than a replay is allowed to be.
                    if read(&code, &mut Report::default()).is_some() {
                        return Proof::Code(code);
                    }
                }
                Some(TrialResult::Lost) => {}
            }
            self.candidates.pop();
            self.trial = None;
        }
        Proof::Missing
    }

    /// To write the code as a file that can be dropped on a window.
    pub(super) fn export(&self, code: &str, cx: &Context) -> Option<Request> {
        let id = self.level.id.trim_start_matches(GUEST_MARK);
        let name = id.replace(|letter: char| !letter.is_alphanumeric(), "-");
        let path = cx.saves.path(&format!("shared/{name}.skl"))?;
        Some(Request::export_saying("level-shared", path, format!("{code}\n").into()))
    }
}

impl Incoming {
    /// Begins to check the level in a text, or says why there is none.
    pub(super) fn start(text: &str, cx: &Context, outbox: &mut Outbox) -> Option<Self> {
        let mut report = Report::default();
        let Some((level, actions)) = read(text, &mut report) else {
            match report.of(Severity::Error).next() {
                Some(fault) => outbox.say_why("level-unreadable", fault.message.clone()),
                None => outbox.say("level-code-cut"),
            }
            return None;
        };
        outbox.say("level-checking");
        let trial = Trial::start(level.rules.clone(), actions, &*cx.services.jobs);
        Some(Self { level: Rc::new(level), trial })
    }

    /// Returns whether it is done with.
    pub(super) fn update(&mut self, outbox: &mut Outbox) -> bool {
        match self.trial.take_result() {
            None => return false,
            Some(TrialResult::Won(_)) => outbox.push(Request::InstallLevel(self.level.clone())),
            Some(TrialResult::Lost) => outbox.say("level-unproved"),
        }
        true
    }
}

pub(super) fn holds_level(text: &str) -> bool {
    text.contains(LEVEL_PREFIX)
}

/// The level in a code, and the actions that are said to win it.
fn read(text: &str, report: &mut Report) -> Option<(Level, Vec<Action>)> {
    let replay = code::unpack(LEVEL_PREFIX, text)?;
    let file = ReplayFile::read(&Source::new("", &replay, 1), report)?;
    Some((file.level(report)?, file.actions))
}
