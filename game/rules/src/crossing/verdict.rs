//! Deciding, after each step, whether a crossing has failed, succeeded or finished.

use super::Crossing;
use super::descent::Standing;
use crate::Failure;

/// The steps that are shown after a failure, and after each break or fall that follows it.
const MIN_COLLAPSE_STEPS: u32 = 90;
/// The steps after a failure at which a crossing ends, however much is still breaking.
const MAX_COLLAPSE_STEPS: u32 = 360;
/// Metres that a stone of the level's own may drop.
const MAX_STONE_DROP: f64 = 0.5;

impl Crossing {
    pub(super) fn judge(&mut self) {
        // Boats and vehicles carry on after a failure, since the collapse is shown.
        let is_rammed = self.collide_with_boats();
        if self.world.overrun().is_some() {
            // The step, or the search for what a boat met, may have been left part done.
            return;
        }
        let vehicle_failure = self.track_vehicles();
        if self.outcome.failure.is_none()
            && let Some(failure) = self.find_failure(is_rammed, vehicle_failure)
        {
            self.fail(failure);
        }

        if self.outcome.failure.is_some() {
            self.finished = self.is_collapse_over();
        } else if self.have_all_arrived() && self.seconds() >= self.level.duration {
            match self.standing() {
                Standing::Stands => {
                    self.outcome.crossed = true;
                    self.finished = true;
                }
                Standing::ComingDown => self.fail(Failure::CameDown),
                Standing::TooSoonToSay => {}
            }
        }
    }

    /// What has gone wrong in this step. Of several things, the earliest in this list is told.
    fn find_failure(&self, is_rammed: bool, vehicle_failure: Option<Failure>) -> Option<Failure> {
        if is_rammed {
            return Some(Failure::Rammed);
        }
        if self.has_level_masonry_fallen() {
            return Some(Failure::Collapsed);
        }
        if self.thrusts.contains(&None) {
            return Some(Failure::AnchorLost);
        }
        if let Some(limit) = self.level.sag_limit
            && self.outcome.sag > limit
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
        self.outcome.failed_at = self.outcome.steps;
        self.last_mishap_step = self.outcome.steps;
        if self.outcome.first_break.is_none() {
            self.outcome.flaw = self.diagnose(failure);
        }
    }

    fn have_all_arrived(&self) -> bool {
        self.vehicles.iter().all(|vehicle| vehicle.has_arrived())
    }

    fn has_level_masonry_fallen(&self) -> bool {
        let level_solids = &self.structure.solids[..self.level.blocks.len()];
        level_solids.iter().enumerate().any(|(body, solid)| {
            let is_down = self.drop_of(body) > MAX_STONE_DROP || self.world.is_crushed(body);
            solid.block.mortar.is_some() && is_down
        })
    }

    fn is_collapse_over(&self) -> bool {
        let step = self.outcome.steps;
        step - self.last_mishap_step >= MIN_COLLAPSE_STEPS
            || step - self.outcome.failed_at >= MAX_COLLAPSE_STEPS
    }
}
