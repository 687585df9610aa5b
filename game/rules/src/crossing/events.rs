//! What a level does by the clock: weather, loads, dropped blocks, winches and boats.

use super::Crossing;
use crate::{Boat, Level, Phase, Structure};
use skewback_physics::{Error, Hold, STEP, Vec2};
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

/// The level as a structure is tested on it, which is with the trial phases if it needs them.
pub(super) fn as_tested(level: Arc<Level>, structure: &Structure) -> Arc<Level> {
    let has_trial = level.tries_machines && level.edition.switches().tries_machines;
    if !has_trial || !level.phases.is_empty() || !structure.bars.iter().any(|bar| bar.is_winched())
    {
        return level;
    }
    let mut level = Arc::unwrap_or_clone(level);
    level.phases = TRIAL_PHASES.into();
    level.duration = level.duration.max(TRIAL_SECONDS);
    level.time_limit += TRIAL_SECONDS;
    for traffic in &mut level.traffic {
        traffic.at += TRIAL_SECONDS;
    }
    Arc::new(level)
}

impl Crossing {
    /// Gives the world whatever the level has in store for the coming step.
    pub(super) fn apply_events(&mut self) -> Result<(), Error> {
        self.world.set_weather(self.level.climate.weather(self.seconds()))?;
        self.apply_loads()?;
        self.drop_blocks()?;
        self.run_phases()
    }

    /// Whether the coming step is the nearest to the second `at`.
    fn is_due(&self, at: f64) -> bool {
        (at / STEP).round() as u32 == self.outcome.steps
    }

    fn apply_loads(&mut self) -> Result<(), Error> {
        for &target in self.structure.load_targets.iter().flatten() {
            let force = self.total_load_on(target);
            match target {
                Hold::Node(node) => self.world.set_load(node, force)?,
                Hold::Body(body) => self.world.set_body_load(body, force, 0.0)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// The world keeps one force for each node or body, so loads that share one are summed.
    fn total_load_on(&self, target: Hold) -> Vec2 {
        let mut total = Vec2::ZERO;
        for (load, &load_target) in self.level.loads.iter().zip(&self.structure.load_targets) {
            if load_target == Some(target) {
                total += load.force * load.share(self.seconds());
            }
        }
        total
    }

    fn drop_blocks(&mut self) -> Result<(), Error> {
        for (body, block) in self.level.blocks.iter().enumerate() {
            if block.drop.is_some_and(|at| self.is_due(at)) {
                self.world.let_go(body)?;
            }
        }
        Ok(())
    }

    /// Works the latches and the winches.
    fn run_phases(&mut self) -> Result<(), Error> {
        let mut previous_stroke = 0.0;
        for index in 0..self.level.phases.len() {
            let phase = self.level.phases[index];
            // A latch that caught while the winches were still moving would fight them.
            let is_closing = phase.stroke == 0.0;
            let latch_time = if is_closing { phase.at + phase.seconds } else { phase.at };
            if self.is_due(latch_time) {
                for &latch in &self.structure.latches {
                    self.world.set_latched(latch, is_closing)?;
                }
            }

            let travel = (phase.stroke - previous_stroke).abs();
            if self.is_due(phase.at) && travel > 0.0 {
                self.world.add_work(self.phase_work());
                if self.world.overrun().is_some() {
                    break;
                }
                self.start_winches(phase, travel)?;
            }
            previous_stroke = phase.stroke;
        }
        Ok(())
    }

    /// Sends every winch to its length for a phase, which is `travel` of its full stroke away.
    fn start_winches(&mut self, phase: Phase, travel: f64) -> Result<(), Error> {
        let seconds = (phase.seconds - WINCH_RAMP_SECONDS).max(STEP);
        for (link, bar) in self.structure.bars.iter().enumerate() {
            if bar.is_winched() {
                let length = bar.length * (1.0 + bar.stroke * phase.stroke);
                let metres = (bar.length * bar.stroke * travel).abs();
                let speed = (metres / seconds).clamp(MIN_WINCH_SPEED, MAX_WINCH_SPEED);
                self.world.order_length(link, length, speed)?;
            }
        }
        Ok(())
    }

    /// Breaks each bar that is in a boat's way, and returns whether any bar or solid was.
    pub(super) fn collide_with_boats(&mut self) -> bool {
        let time = self.seconds();
        let level = Arc::clone(&self.level);
        // A boat's outline is measured from here.
        let waterline = Vec2::new(0.0, self.world.weather().water.unwrap_or_default());

        let mut has_collided = false;
        for boat in &level.boats {
            let is_passing = (boat.at..boat.at + boat.seconds).contains(&time);
            if !is_passing {
                continue;
            }
            self.world.add_work(self.boat_work(boat));
            if self.world.overrun().is_some() {
                break;
            }
            for bar in 0..self.structure.bars.len() {
                let ends = self.current_ends(bar).map(|end| end - waterline);
                if !self.world.is_broken(bar) && boat.outline.meets(ends, 0.0) {
                    self.strike_bar(bar);
                    has_collided = true;
                }
            }
            has_collided |= self.boat_meets_a_solid(boat, waterline);
        }
        has_collided
    }

    fn boat_meets_a_solid(&self, boat: &Boat, waterline: Vec2) -> bool {
        self.structure.solids.iter().enumerate().any(|(body, solid)| {
            let pose = self.world.body(body);
            let rotation = Vec2::from_angle(pose.angle);
            let seen_from_boat = |corner: Vec2| {
                pose.position + (corner - solid.centre).rotated(rotation) - waterline
            };
            let mut edges = solid.block.outline.edges();
            edges.any(|edge| boat.outline.meets(edge.map(seen_from_boat), 0.0))
        })
    }
}
