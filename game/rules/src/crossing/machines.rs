//! The phases, in which winches and rams move and split joints part.

use super::Crossing;
use crate::{Bar, Design, Level, Material, Phase};
use skewback_physics::{Error, STEP};
use std::sync::Arc;

/// Seconds that a winch loses in speeding up and slowing down, and makes up in between.
const WINCH_RAMP_SECONDS: f64 = 0.5;
/// The speeds that the solver accepts for a winch, in metres a second.
const MIN_WINCH_SPEED: f64 = 1e-6;
const MAX_WINCH_SPEED: f64 = 1e3;

/// What a level that only tries machines does with them, and the seconds for which its traffic waits.
const TRIAL_PHASES: [Phase; 2] =
    [Phase { at: 0.5, seconds: 2.5, stroke: 1.0 }, Phase { at: 3.5, seconds: 2.5, stroke: 0.0 }];
const TRIAL_SECONDS: f64 = 6.0;

impl Level {
    /// How many phases a design with machines has on it.
    pub fn phase_count(&self) -> usize {
        if self.has_trial() { TRIAL_PHASES.len() } else { self.phases.len() }
    }

    fn has_trial(&self) -> bool {
        self.tries_machines && self.edition.switches().tries_machines && self.phases.is_empty()
    }

    /// The level as a design is tested on it, which is with the trial phases if that needs them.
    pub fn as_tested(self: &Arc<Self>, design: &Design) -> Arc<Self> {
        if !self.has_trial() || !self.has_moving_parts(design) {
            return self.clone();
        }
        let mut level = Self::clone(self);
        level.phases = TRIAL_PHASES.into();
        level.duration = level.duration.max(TRIAL_SECONDS);
        level.time_limit += TRIAL_SECONDS;
        for traffic in &mut level.traffic {
            traffic.at += TRIAL_SECONDS;
        }
        Arc::new(level)
    }

    fn has_moving_parts(&self, design: &Design) -> bool {
        let is_machine = |material: &Material| material.winch.is_some();
        self.fixtures.iter().any(|fixture| is_machine(&fixture.material))
            || design.members().any(|member| {
                member.has_splits() || self.material(&member.material).is_some_and(is_machine)
            })
    }
}

impl Crossing {
    /// Works the split joints and the winches.
    pub(super) fn run_phases(&mut self) -> Result<(), Error> {
        for index in 0..self.level.phases.len() {
            self.work_latches(index)?;
            if self.is_due(self.level.phases[index].at) {
                self.world.add_work(self.phase_work());
                if self.world.overrun().is_some() {
                    break;
                }
                self.start_winches(index)?;
            }
        }
        Ok(())
    }

    /// A joint lets go as its phase begins. It may catch only from the end, since it would
    /// otherwise fight the winches.
    fn work_latches(&mut self, index: usize) -> Result<(), Error> {
        let phase = self.level.phases[index];
        let mut lets_go = self.is_due(phase.at);
        let mut catches = self.is_due(phase.end());
        if !self.level.edition.switches().parts_by_phase {
            lets_go &= phase.stroke != 0.0;
            catches &= phase.stroke == 0.0;
        }
        if lets_go || catches {
            for (&latch, shut) in self.structure.latches.iter().zip(&self.structure.shut_phases) {
                if !shut.contains(index) {
                    self.world.set_latched(latch, catches)?;
                }
            }
        }
        Ok(())
    }

    /// Sends each winch that is switched on to its length for a phase.
    fn start_winches(&mut self, index: usize) -> Result<(), Error> {
        let phase = self.level.phases[index];
        let seconds = (phase.seconds - WINCH_RAMP_SECONDS).max(STEP);
        for (link, bar) in self.structure.bars.iter().enumerate() {
            if !bar.is_winched() || bar.idle_phases.contains(index) {
                continue;
            }
            let travel = (phase.stroke - stroke_after(bar, &self.level.phases[..index])).abs();
            if travel > 0.0 {
                let length = bar.length * (1.0 + bar.stroke * phase.stroke);
                let metres = (bar.length * bar.stroke * travel).abs();
                let speed = (metres / seconds).clamp(MIN_WINCH_SPEED, MAX_WINCH_SPEED);
                self.world.order_length(link, length, speed)?;
            }
        }
        Ok(())
    }
}

/// The share of its stroke that a winch was last sent to.
fn stroke_after(bar: &Bar, phases: &[Phase]) -> f64 {
    let last = (0..phases.len()).rfind(|&index| !bar.idle_phases.contains(index));
    last.map_or(0.0, |index| phases[index].stroke)
}
