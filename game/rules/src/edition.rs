//! The versions of the rules, and all that differs between them.

use skewback_physics::Method;

/// The version of the rules, which goes up whenever the same level and actions would give other
/// bits.
pub const RULES_VERSION: u32 = 2;

/// The rules as they were at one version. By default it is the present one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edition {
    version: u32,
}

/// What the rules have not always done. There is one code path, which asks here.
pub(crate) struct Switches {
    /// Otherwise each member's cost is rounded by itself.
    pub(crate) rounds_cost_once: bool,
    /// Otherwise seven points of a member are tried for tunnelling, and members may overlap.
    pub(crate) places_exactly: bool,
    /// Otherwise only a member between neighbours in a run of road joints is roadway.
    pub(crate) finds_road_by_place: bool,
    /// Members bend under what bears on them, and land along their length. Stone crushes, and
    /// counts for sag.
    pub(crate) bears_between_joints: bool,
    /// Otherwise a vehicle need only pass its flag's x, and the test ends as the last one does.
    pub(crate) judges_arrival: bool,
    /// Otherwise winches move only in a level's own phases.
    pub(crate) tries_machines: bool,
    /// Otherwise a latch is open from a phase with any stroke until the end of one with none.
    pub(crate) parts_by_phase: bool,
    pub(crate) method: Method,
}

impl Edition {
    /// Nothing, for a version that this release does not know.
    pub fn of(version: u32) -> Option<Self> {
        (1..=RULES_VERSION).contains(&version).then_some(Self { version })
    }

    /// Its number, as a replay gives it.
    pub fn version(self) -> u32 {
        self.version
    }

    pub(crate) fn switches(self) -> Switches {
        let since_second = self.version >= 2;
        Switches {
            rounds_cost_once: since_second,
            places_exactly: since_second,
            finds_road_by_place: since_second,
            bears_between_joints: since_second,
            judges_arrival: since_second,
            tries_machines: since_second,
            parts_by_phase: since_second,
            method: if since_second { Method::LATEST } else { Method::FIRST },
        }
    }
}

impl Default for Edition {
    fn default() -> Self {
        Self { version: RULES_VERSION }
    }
}
