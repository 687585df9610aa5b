//! A crossing's own share of the counted work, and the end of one that has too much.

use super::{Crossing, SETTLING_STEPS};
use crate::{Boat, Failure, Level};
use skewback_physics::{Error, STEP};

/// Measuring a bar or a solid after a step, for the outcome, the timeline or the forecast.
const PART_WORK: usize = 8;
/// Finding the lowest point of a bar that is bent.
const BEND_WORK: usize = 50;
/// Driving and tracking a vehicle, or keeping the time of a phase or a boat.
const EVENT_WORK: usize = 100;
/// Asking whether an event's condition holds.
const CONDITION_WORK: usize = 1000;
/// Holding one load against another, to see whether they share a joint.
const LOAD_PAIR_WORK: usize = 10;
/// Holding a segment against one edge of a boat.
const BOAT_EDGE_WORK: usize = 8;
/// Giving a bar its order at the start of a phase.
const ORDER_WORK: usize = 50;

/// The steps, settling included, before which no crossing of a level can succeed.
pub(super) fn least_ticks(level: &Level) -> u64 {
    let departures = level.traffic.iter().map(|traffic| traffic.at.min(level.time_limit));
    let seconds = departures.fold(level.duration, f64::max);
    u64::from(SETTLING_STEPS).saturating_add((seconds / STEP) as u64)
}

impl Crossing {
    /// Steps the world, and counts with it what the rules do at every step.
    pub(super) fn step_world(&mut self) {
        let Self { level, structure, .. } = self;
        let parts = structure.bars.len()
            + structure.solids.len()
            + structure.beds.len()
            + structure.supports.iter().map(|support| 1 + support.stones.len()).sum::<usize>();
        let events = level.traffic.len() + level.phases.len() + level.boats.len();
        let load_pairs = structure.load_targets.len() * structure.load_targets.len();
        // The other events are no part of a level's fingerprint, and so must decide nothing.
        let conditions = level.events.iter().filter(|event| event.is_physical()).count();
        let bent = self.world.bent_links().count();
        let work = bent * BEND_WORK
            + parts * PART_WORK
            + events * EVENT_WORK
            + conditions * CONDITION_WORK
            + load_pairs * LOAD_PAIR_WORK;
        self.world.add_work(work as u64);
        self.world.step();
    }

    /// The work of finding what is in a boat's way.
    pub(super) fn boat_work(&self, boat: &Boat) -> u64 {
        let solids = self.structure.solids.iter();
        let faces: usize = solids.map(|solid| solid.block.outline.corners().len()).sum();
        let segments = self.structure.bars.len() + faces;
        (segments * boat.outline.corners().len() * BOAT_EDGE_WORK) as u64
    }

    /// The work of starting the winches.
    pub(super) fn phase_work(&self) -> u64 {
        (self.structure.bars.len() * ORDER_WORK) as u64
    }

    /// Ends a crossing whose world has stopped. A verdict that it already had stands.
    pub(super) fn stop_if_overrun(&mut self) {
        let failure = match self.world.overrun() {
            None => return,
            Some(Error::TooLong) => Failure::TooLong,
            Some(_) => Failure::TooBusy,
        };
        if self.outcome.failure.is_none() {
            self.fail(failure);
        }
        self.finished = true;
    }
}
