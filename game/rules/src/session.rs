use crate::crossing::Input;
use crate::{Action, Crossing, Design, Level, Outcome, Recording, Refusal, Timeline};
use std::sync::Arc;

/// One level being played: the design, the crossing on show, and the record of both.
#[derive(Clone, Debug)]
pub struct Session {
    level: Arc<Level>,
    design: Design,
    timeline: Option<Timeline>,
    recording: Recording,
    /// Building actions since the last finished crossing.
    unrecorded: Vec<Action>,
    /// Given ahead of the next crossing.
    inputs: Vec<Input>,
}

impl Session {
    pub fn new(level: Arc<Level>) -> Self {
        Self::starting_from(level, Design::default())
    }

    pub fn starting_from(level: Arc<Level>, design: Design) -> Self {
        let recording = Recording::new(level.clone(), design.clone());
        Self {
            level,
            design,
            timeline: None,
            recording,
            unrecorded: Vec::new(),
            inputs: Vec::new(),
        }
    }

    /// The one way to change a design or a run.
    pub fn act(&mut self, action: &Action) -> Result<(), Refusal> {
        match *action {
            Action::Stop => self.timeline = None,
            Action::Ride { .. } if !self.level.is_ridden() => return Err(Refusal::NothingToRide),
            Action::Ride { step, control, pressed } => {
                match self.timeline.as_mut().filter(|timeline| !timeline.head.is_finished()) {
                    Some(timeline) => timeline.head.add_input((step, control, pressed)),
                    None => self.inputs.push((step, control, pressed)),
                }
            }
            _ if self.is_running() => return Err(Refusal::Running),
            Action::Run => {
                let mut crossing = Crossing::new(self.level.clone(), &self.design)?;
                self.inputs.drain(..).for_each(|input| crossing.add_input(input));
                self.timeline = Some(Timeline::new(crossing));
            }
            _ => {
                self.design.act(&self.level, action)?;
                self.timeline = None;
                self.unrecorded.push(action.clone());
            }
        }
        Ok(())
    }

    /// Advances the crossing on show by one step, and returns its outcome if that finished it for the first time.
    pub fn step(&mut self) -> Option<&Outcome> {
        let timeline = self.timeline.as_mut()?;
        if !timeline.step() {
            return None;
        }
        let inputs = timeline.head.input_actions();
        self.recording.add(
            self.unrecorded.drain(..),
            inputs.collect(),
            &self.design,
            timeline.head.outcome(),
        );
        self.last_outcome()
    }

    /// Shows an earlier moment, in steps from the start of settling. It changes no result.
    pub fn seek(&mut self, tick: u32) {
        self.timeline.iter_mut().for_each(|timeline| timeline.seek(tick));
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

    /// The moment on show of the crossing under way, or of the finished one until building goes on.
    pub fn crossing(&self) -> Option<&Crossing> {
        self.timeline.as_ref().map(Timeline::shown)
    }

    pub fn timeline(&self) -> Option<&Timeline> {
        self.timeline.as_ref()
    }

    pub fn is_running(&self) -> bool {
        self.timeline.as_ref().is_some_and(|timeline| !timeline.head.is_finished())
    }

    pub fn last_outcome(&self) -> Option<&Outcome> {
        self.recording.outcomes.last()
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }
}
