//! Keeps a few swinging links from costing a large, still structure a new factor in every substep.
//!
//! Once a few have been the only reason for many factors in a row, they alone are brought up
//! to date, by rank-one updates. That rounds differently, so it is done only where it matters.

use super::Truss;
use crate::work::{Meter, OverLimit};

/// Structures with fewer links than this are always factored afresh.
const MIN_LINKS: usize = 4000;
/// So are those whose factor costs fewer solves than this.
const MIN_SOLVES_IN_A_FACTOR: usize = 10;
const MAX_RESTLESS: usize = 8;
/// Radians through which a loose link among the few must swing, with a new factor at least every
/// [`MAX_HASTY_AGE`] substeps on the way. So a structure that is braced all over is never patched.
const MIN_SWING: f64 = 0.02;
const MAX_HASTY_AGE: u32 = 8;
/// Substeps after which the matrix is made afresh anyway, so that rounding cannot pile up.
const MAX_PATCHED_AGE: u32 = 1200;

/// The links that are kept up to date by themselves.
#[derive(Clone, Debug, Default)]
pub(super) struct Restless {
    slots: [usize; MAX_RESTLESS],
    count: usize,
    /// Radians toward [`MIN_SWING`]. Once it is there, it stays.
    swing: f64,
}

impl Restless {
    /// Whether the factor has been patched since it was made. A matrix that lagged would drag on
    /// those links, so it then is in every iteration.
    pub(super) fn any(&self) -> bool {
        self.count > 0
    }

    fn slots(&self) -> &[usize] {
        &self.slots[..self.count]
    }

    pub(super) fn forget(&mut self) {
        self.count = 0;
    }

    /// Returns false if there would be too many, or there are none.
    fn include(&mut self, slots: impl Iterator<Item = usize>) -> bool {
        for slot in slots {
            if self.slots().contains(&slot) {
                continue;
            }
            if self.count == MAX_RESTLESS {
                return false;
            }
            self.slots[self.count] = slot;
            self.count += 1;
        }
        self.any()
    }
}

impl Truss {
    /// Patches the factor for the links that have drifted. Returns false if it must be made afresh.
    pub(super) fn patch_factor(
        &mut self,
        has_drifted: bool,
        meter: &mut Meter,
    ) -> Result<bool, OverLimit> {
        let is_large = self.link_count() >= MIN_LINKS
            && self.factor.factor_work() >= MIN_SOLVES_IN_A_FACTOR * self.factor.solve_work();
        if !self.may_patch_factor || !is_large || self.factor_age > MAX_PATCHED_AGE {
            return Ok(false);
        }
        if has_drifted || self.has_outrun_factor {
            meter.spend(self.pass_work())?;
            let are_few = self.restless.include(self.links.drifted(self.allowed_drift()));
            if self.restless.swing < MIN_SWING {
                let is_hasty = self.factor_age <= MAX_HASTY_AGE;
                let loose = self.restless.slots().iter().filter(|&&slot| self.links.is_loose(slot));
                let turns = loose.map(|&slot| self.links.turn(slot));
                let swing = self.restless.swing + turns.fold(0.0, f64::max);
                self.restless.swing = if are_few && is_hasty { swing } else { 0.0 };
            }
            if !are_few || self.restless.swing < MIN_SWING {
                return Ok(false);
            }
        }

        self.factor_version += 1;
        for &slot in self.restless.slots() {
            meter.spend(2 * self.factor.update_work(self.links.ends(slot)))?;
            // A patch does not turn a link's stiffness in bending.
            if self.links.link(slot).is_weldable() || !self.links.patch(slot, &mut self.factor) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
