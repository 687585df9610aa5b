//! The anchors that take only so much thrust, and what bears on each.

use super::{Allowance, FACE_WORK, Origin, Structure};
use crate::{End, Level};
use skewback_physics::Error;

/// The ground is as weak as an anchor for this many metres around it.
const WEAK_GROUND_REACH: f64 = 1.5;

#[derive(Clone, Debug, Default)]
pub(crate) struct Support {
    pub(crate) joint: usize,
    /// In newtons.
    pub(crate) thrust_limit: f64,
    /// Each bar that ends at it, and which of its ends does.
    pub(crate) bar_ends: Vec<(usize, usize)>,
    pub(crate) abutments: Vec<usize>,
    /// The player's stones that may be wedged against the ground around it.
    pub(crate) stones: Vec<usize>,
}

impl Support {
    /// In the order of their joints, with nothing on them yet.
    pub(super) fn all_of(level: &Level) -> Vec<Self> {
        let mut supports = Vec::new();
        for (joint, given) in level.joints.iter().enumerate().filter(|(_, joint)| joint.fixed) {
            if let Some(thrust_limit) = given.thrust_limit {
                supports.push(Self { joint, thrust_limit, ..Self::default() });
            }
        }
        supports
    }
}

impl Structure {
    /// The place of a joint among the supports, if it is one.
    pub(super) fn support_place(&self, joint: End) -> Option<usize> {
        self.supports.binary_search_by_key(&joint, |support| End::Joint(support.joint)).ok()
    }

    pub(super) fn find_stones_at_supports(
        &mut self,
        level: &Level,
        allowance: &mut Allowance,
    ) -> Result<(), Error> {
        allowance.spend(self.supports.len() * self.solids.len() * FACE_WORK)?;
        for support in &mut self.supports {
            let place = level.joints[support.joint].at;
            for (body, solid) in self.solids.iter().enumerate() {
                let is_players = matches!(solid.origin, Origin::Member(_));
                if is_players && (solid.centre - place).length() < WEAK_GROUND_REACH {
                    support.stones.push(body);
                }
            }
        }
        Ok(())
    }
}
