//! The verdict on a crossing, with its reasons and its score.

use crate::{Level, Origin};
use skewback_physics::Vec2;

/// How a crossing went, or has gone so far.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// Whether every vehicle arrived and the bridge stood for long enough, with no failure.
    pub crossed: bool,
    /// The first thing that went wrong, if anything has.
    pub failure: Option<Failure>,
    /// What the design cost.
    pub cost: u32,
    /// The number of members in the design.
    pub members: usize,
    /// Whether its cost is past the budget.
    pub over_budget: bool,
    /// The greatest drop of whatever is driven on, in metres, settling included.
    pub sag: f64,
    /// The greatest ratio of force to strength that any part has had, settling included.
    pub peak_ratio: f64,
    /// The number of bars, stones, anchors and bonds of mortar that have broken.
    pub broken: usize,
    /// Whether any girder has been bent for good.
    pub has_yielded: bool,
    /// The greatest smoothed acceleration that any vehicle has felt through its floor before it
    /// arrived, in g. It is 0 at rest, and 1 in a free fall.
    pub jolt: f64,
    /// The indices of the level's requirements that were not met when it failed.
    pub unmet: Vec<usize>,
    /// The indices of the level's challenges that it met, if it [is a win](Self::is_win).
    pub challenges: Vec<usize>,
    /// The peak ratio and the breaks by the time that only optional traffic was left, if that came.
    pub(crate) before_optional: Option<(f64, usize)>,
    /// The part that broke first, if any has. A crack in masonry that went on standing gives way to
    /// a crushed stone or a failed anchor.
    pub first_break: Option<FirstBreak>,
    /// Why it failed, if that began before anything broke, and where the part at fault was built.
    pub flaw: Option<(Flaw, Vec2)>,
    /// The step of the failure, or 0 if there is none.
    pub failed_at: u32,
    /// The steps taken since settling ended.
    pub steps: u32,
    /// A hash of the exact state of the world after the last step.
    pub hash: u64,
}

/// The first thing that went wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Failure {
    /// A vehicle dropped into the water or the gorge.
    Fell {
        /// Its index in the level's traffic.
        vehicle: usize,
    },
    /// A vehicle stopped getting nearer to its goal.
    Stuck {
        /// Its index in the level's traffic.
        vehicle: usize,
    },
    /// The roadway dropped further than the level allows.
    Sagged {
        /// The drop that is allowed, in metres.
        limit: f64,
    },
    /// A vehicle had not arrived when time ran out.
    OutOfTime {
        /// The time that is allowed, in seconds.
        limit: f64,
    },
    /// A boat met the bridge.
    Rammed,
    /// The level's own masonry came down.
    Collapsed,
    /// A vehicle went over or under its flag, or did not come down on its wheels there.
    Missed {
        /// Its index in the level's traffic.
        vehicle: usize,
    },
    /// All else was done, but the bridge had come down or was on its way.
    CameDown,
    /// One of the level's anchors gave way.
    AnchorLost,
    /// So much moved or touched at once that one step passed its limit on work.
    TooBusy,
    /// The crossing as a whole passed its limit on work.
    TooLong,
    /// A vehicle went over or under one of its checkpoints.
    MissedCheckpoint {
        /// Its index in the level's traffic.
        vehicle: usize,
        /// The index of the checkpoint.
        checkpoint: usize,
    },
    /// A vehicle's cargo was jolted harder than it can bear.
    Jolted {
        /// Its index in the level's traffic.
        vehicle: usize,
        /// The jolt that it can bear, in g.
        limit: f64,
    },
    /// An aircraft met the bridge.
    Clipped,
    /// All else was done, but a requirement was [not met](Outcome::unmet).
    Unmet,
}

/// How a part broke.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// A bar was pulled past its strength.
    Pulled,
    /// A bar was pushed past its strength.
    Crushed,
    /// A slender bar was pushed past its buckling load.
    Buckled,
    /// Mortar was pulled open.
    Cracked,
    /// Mortar was sheared.
    Sheared,
    /// A winch that is made to snap was blocked.
    Snapped,
    /// A boat struck a bar.
    Struck,
    /// A member was bent past its strength, and snapped.
    Bent,
    /// A girder bent for good, and then tore.
    Torn,
    /// A stone was pressed past its strength.
    Crumbled,
    /// An anchor took more thrust than it can.
    GaveWay,
}

/// Why a bridge failed with nothing broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// The road has a hole in it.
    Gap,
    /// A vehicle did not clear a gap that is meant to be jumped.
    ShortJump,
    /// The road is too steep to climb.
    Steep,
    /// A cable went slack where something had to push.
    SlackCable,
    /// A part with no triangle folded up.
    Folded,
    /// The line of thrust left the stonework, which opened like a hinge.
    Hinged,
    /// The bridge kept its shape, but stretched.
    Soft,
    /// A girder was bent past its strength, and stayed bent.
    Yielded,
    /// Fragile cargo met a bump or a bounce.
    Bumpy,
}

/// The part that broke first, and why.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FirstBreak {
    /// The member, fixture or block that it belongs to.
    pub origin: Origin,
    /// The id of its material, which is empty for mortar, stone and an anchor.
    pub material: String,
    /// The length of the bar or the bed as built, in metres.
    pub length: f64,
    /// How it broke.
    pub cause: Cause,
    /// Where its middle was built.
    pub place: Vec2,
    /// When it broke, in steps from the end of settling.
    pub step: u32,
    /// The size of the force that broke it, in newtons, or 0 if a boat did. Where it was
    /// bent, this and the limit are moments, in newton metres.
    pub force: f64,
    /// The strength that the force passed, in newtons, or 0 if a boat broke it.
    pub limit: f64,
}

/// What a replay says happened. Simulating it again must give just this.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Claim {
    /// Whether the crossing succeeded.
    pub crossed: bool,
    /// What the design cost.
    pub cost: u32,
    /// The greatest drop of whatever is driven on, in metres.
    pub sag: f64,
    /// The greatest ratio of force to strength that any part had.
    pub peak_ratio: f64,
    /// The number of bars, stones, anchors and bonds of mortar that broke.
    pub broken: u32,
    /// The steps taken after settling.
    pub steps: u32,
    /// A hash of the exact state of the world after the last step.
    pub hash: u64,
}

/// What successful crossings are ranked by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    /// What the design cost.
    pub cost: u32,
    /// The greatest drop of whatever is driven on, in metres.
    pub sag: f64,
}

impl Outcome {
    /// The part of the outcome that a replay stores, to be checked against.
    pub fn claim(&self) -> Claim {
        let &Self { crossed, cost, sag, peak_ratio, broken, steps, hash, .. } = self;
        Claim { crossed, cost, sag, peak_ratio, broken: broken as u32, steps, hash }
    }

    /// Whether it crossed within the budget, and so earns stars and may be ranked.
    pub fn is_win(&self) -> bool {
        self.crossed && !self.over_budget
    }

    /// Whether it crossed, and optional traffic then broke some of the bridge.
    pub fn broke_afterwards(&self) -> bool {
        self.crossed && self.before_optional.is_some_and(|(_, broken)| self.broken > broken)
    }

    /// The stars earned: one for crossing, a second for also meeting par, and a third for doing
    /// that unbroken and under the target ratio. What optional traffic does at the end is left out.
    pub fn stars(&self, level: &Level) -> u8 {
        let (peak_ratio, broken) = self.before_optional.unwrap_or((self.peak_ratio, self.broken));
        if !self.is_win() {
            0
        } else if self.cost > level.par {
            1
        } else if broken == 0 && peak_ratio < level.target_ratio {
            3
        } else {
            2
        }
    }
}

impl Score {
    /// Whether this ranks above `other`. Cheaper is better; on a tie, less sag.
    pub fn beats(self, other: Self) -> bool {
        if self.cost == other.cost { self.sag < other.sag } else { self.cost < other.cost }
    }
}
