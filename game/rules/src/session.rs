use crate::{Action, Crossing, Design, Level, Outcome, Recording, Refusal};
use std::sync::Arc;

/// One level being played: the design, the crossing on show, and the record of both.
#[derive(Clone, Debug)]
pub struct Session {
    level: Arc<Level>,
    design: Design,
    crossing: Option<Crossing>,
    recording: Recording,
    /// Building actions since the last finished crossing.
    unrecorded: Vec<Action>,
}

impl Session {
    pub fn new(level: Arc<Level>) -> Self {
        Self::starting_from(level, Design::default())
    }

    pub(crate) fn starting_from(level: Arc<Level>, design: Design) -> Self {
        let recording = Recording::new(level.clone(), design.clone());
        Self { level, design, crossing: None, recording, unrecorded: Vec::new() }
    }

    /// The one way to change a design or a run.
    pub fn act(&mut self, action: &Action) -> Result<(), Refusal> {
        match action {
            Action::Stop => {
                self.crossing = None;
                return Ok(());
            }
            Action::Ride { .. } => return Err(Refusal::NothingToRide),
            _ if self.is_running() => return Err(Refusal::Running),
            Action::Run => {
                self.crossing = Some(Crossing::new(self.level.clone(), &self.design)?);
                return Ok(());
            }
            Action::Add { material, ends } => self.design.add(&self.level, material, *ends)?,
            Action::Erase(ends) => self.design.erase(&self.level, *ends)?,
            Action::Clear => self.design.clear(&self.level),
            Action::Undo => self.design.undo(&self.level)?,
            Action::Redo => self.design.redo(&self.level)?,
        }
        self.crossing = None;
        self.unrecorded.push(action.clone());
        Ok(())
    }

    /// Advances a crossing under way by one step, and returns its outcome if that finished it.
    pub fn step(&mut self) -> Option<&Outcome> {
        let crossing = self.crossing.as_mut().filter(|crossing| !crossing.is_finished())?;
        crossing.step();
        if !crossing.is_finished() {
            return None;
        }
        self.recording.add(self.unrecorded.drain(..), crossing.outcome());
        self.last_outcome()
    }

    /// Keeps the bridge under changed rules. A crossing under way starts again; older results are dropped.
    pub fn change_level(&mut self, level: Arc<Level>) {
        if level == self.level {
            return;
        }
        let was_running = self.is_running();
        let mut design = std::mem::take(&mut self.design);
        design.refit(&level);
        *self = Self::starting_from(level, design);
        if was_running {
            self.act(&Action::Run).ok();
        }
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub fn design(&self) -> &Design {
        &self.design
    }

    /// The crossing under way, or the finished one until building goes on.
    pub fn crossing(&self) -> Option<&Crossing> {
        self.crossing.as_ref()
    }

    pub fn is_running(&self) -> bool {
        self.crossing.as_ref().is_some_and(|crossing| !crossing.is_finished())
    }

    pub fn last_outcome(&self) -> Option<&Outcome> {
        self.recording.outcomes.last()
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }
}
