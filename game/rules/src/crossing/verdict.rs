//! Deciding, after each step, whether a crossing has failed, succeeded or finished.

use super::Crossing;
use super::descent::Standing;
use crate::{Condition, Failure, Outcome};

/// The steps that are shown after a failure, and after each break or fall that follows it.
const MIN_COLLAPSE_STEPS: u32 = 90;
/// The steps after a failure at which a crossing ends, however much is still breaking.
const MAX_COLLAPSE_STEPS: u32 = 360;
/// Metres that a stone of the level's own may drop.
const MAX_STONE_DROP: f64 = 0.5;
/// For how long a bridge must bear the load of an event.
const LOAD_SECONDS: f64 = 2.0;

impl Crossing {
    pub(super) fn judge(&mut self) {
        // Boats and vehicles carry on after a failure, since the collapse is shown.
        let collision = self.collide_with_boats();
        if self.world.overrun().is_some() {
            // The step, or the search for what a boat met, may have been left part done.
            return;
        }
        let vehicle_failure = self.track_vehicles();
        if self.outcome.failure.is_none()
            && let Some(failure) = self.find_failure(collision, vehicle_failure)
        {
            self.fail(failure);
        }

        if self.outcome.failure.is_some() {
            self.finished = self.is_collapse_over(self.outcome.failed_at);
        } else if self.have_all_arrived() {
            self.judge_ending();
        }
    }

    /// From when all that must arrive have.
    fn judge_ending(&mut self) {
        let has_optional_traffic = self.vehicles.iter().any(|vehicle| !vehicle.has_finished());
        if has_optional_traffic && self.seconds() < self.level.time_limit {
            let Outcome { peak_ratio, broken, .. } = self.outcome;
            self.outcome.before_optional.get_or_insert((peak_ratio, broken));
            return;
        }
        if self.seconds() < self.earliest_end() {
            return;
        }
        // A bridge may come down with a vehicle that need not arrive.
        let lost = self.vehicles.iter().filter(|vehicle| !vehicle.has_arrived());
        let standing = match lost.map(|vehicle| vehicle.last_progress_step).max() {
            Some(since) if has_optional_traffic || self.is_collapse_over(since) => Standing::Stands,
            Some(_) => Standing::TooSoonToSay,
            None => self.standing(),
        };
        match standing {
            Standing::Stands => self.conclude(),
            Standing::ComingDown => self.fail(Failure::CameDown),
            Standing::TooSoonToSay => {}
        }
    }

    /// The bridge must stand until all that is due to try it has done so, however quick the traffic.
    fn earliest_end(&self) -> f64 {
        if !self.level.edition.switches().judges_arrival {
            return self.level.duration;
        }
        let boats = self.level.boats.iter().map(|boat| boat.at + boat.seconds);
        let trials = self.level.events.iter().filter(|event| event.when.is_none());
        let events = trials.filter_map(|event| match (&event.gust, &event.load) {
            (Some(gust), _) => Some(event.at + gust.seconds),
            (None, Some(_)) => Some(event.at + LOAD_SECONDS),
            (None, None) => None,
        });
        boats.chain(events).fold(self.level.duration, f64::max)
    }

    fn conclude(&mut self) {
        self.finished = true;
        if !self.indices_where(&self.level.requirements, false).is_empty() {
            self.fail(Failure::Unmet);
            return;
        }
        self.outcome.crossed = true;
        self.outcome.flaw = None;
        if self.outcome.is_win() {
            self.outcome.challenges = self.indices_where(&self.level.challenges, true);
        }
    }

    fn indices_where(&self, conditions: &[Condition], holds: bool) -> Vec<usize> {
        (0..conditions.len()).filter(|&index| conditions[index].holds_in(self) == holds).collect()
    }

    /// What has gone wrong in this step. Of several things, the earliest in this list is told.
    fn find_failure(
        &self,
        collision: Option<Failure>,
        vehicle_failure: Option<Failure>,
    ) -> Option<Failure> {
        if collision.is_some() {
            return collision;
        }
        if self.has_level_masonry_fallen() {
            return Some(Failure::Collapsed);
        }
        if self.thrusts.contains(&None) {
            return Some(Failure::AnchorLost);
        }
        if let Some(limit) = self.level.sag_limit
            && self.outcome.sag > limit
            && self.outcome.before_optional.is_none()
        {
            return Some(Failure::Sagged { limit });
        }
        if vehicle_failure.is_some() {
            return vehicle_failure;
        }
        if !self.have_all_arrived() && self.seconds() >= self.level.time_limit {
            return Some(Failure::OutOfTime { limit: self.level.time_limit });
        }
        None
    }

    pub(super) fn fail(&mut self, failure: Failure) {
        self.outcome.failure = Some(failure);
        self.outcome.unmet = self.indices_where(&self.level.requirements, false);
        self.outcome.failed_at = self.outcome.steps;
        self.last_mishap_step = self.outcome.steps;
        if self.outcome.first_break.is_none() {
            self.outcome.flaw = self.diagnose(failure);
        }
    }

    /// But for those that need not.
    fn have_all_arrived(&self) -> bool {
        let mut vehicles = self.vehicles.iter().zip(&self.level.traffic);
        vehicles.all(|(vehicle, traffic)| vehicle.has_arrived() || traffic.is_optional)
    }

    fn has_level_masonry_fallen(&self) -> bool {
        let level_solids = &self.structure.solids[..self.level.blocks.len()];
        level_solids.iter().enumerate().any(|(body, solid)| {
            let is_down = self.drop_of(body) > MAX_STONE_DROP || self.world.is_crushed(body);
            solid.block.mortar.is_some() && is_down
        })
    }

    fn is_collapse_over(&self, first_step: u32) -> bool {
        let step = self.outcome.steps;
        step - self.last_mishap_step >= MIN_COLLAPSE_STEPS
            || step - first_step >= MAX_COLLAPSE_STEPS
    }
}
