use crate::{Level, Origin};
use skewback_physics::Vec2;

/// How a crossing went, or has gone so far.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    pub crossed: bool,
    pub failure: Option<Failure>,
    pub cost: u32,
    pub members: usize,
    /// The greatest drop of a roadway joint, settling included.
    pub sag: f64,
    pub peak_ratio: f64,
    pub broken: usize,
    pub first_break: Option<FirstBreak>,
    /// Why it failed, if nothing had broken by then, and where that was built.
    pub flaw: Option<(Flaw, Vec2)>,
    /// The step of the failure.
    pub failed_at: u32,
    /// Counted from the end of settling.
    pub steps: u32,
    /// Of the final state.
    pub hash: u64,
}

/// The first thing that went wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Failure {
    Fell {
        vehicle: usize,
    },
    Stuck {
        vehicle: usize,
    },
    Sagged {
        limit: f64,
    },
    OutOfTime {
        limit: f64,
    },
    /// A boat met the bridge.
    Rammed,
    /// The level's own masonry came down.
    Collapsed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    Pulled,
    Crushed,
    Buckled,
    /// Mortar, pulled open or sheared.
    Cracked,
    Sheared,
    /// A blocked winch that is made to.
    Snapped,
    /// By a boat.
    Struck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    Gap,
    ShortJump,
    Steep,
    SlackCable,
    /// A part with no triangle.
    Folded,
    /// Stonework that the line of thrust has left.
    Hinged,
    /// It kept its shape, but stretched.
    Soft,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FirstBreak {
    pub origin: Origin,
    /// Empty for mortar.
    pub material: String,
    pub length: f64,
    pub cause: Cause,
    /// Where it was built.
    pub place: Vec2,
    pub step: u32,
    /// Both in newtons, and positive.
    pub force: f64,
    pub limit: f64,
}

/// What a replay says happened. Simulating it again must give just this.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Claim {
    pub crossed: bool,
    pub cost: u32,
    pub sag: f64,
    pub peak_ratio: f64,
    pub broken: u32,
    pub steps: u32,
    pub hash: u64,
}

/// What successful crossings are ranked by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub cost: u32,
    pub sag: f64,
}

impl Outcome {
    pub fn claim(&self) -> Claim {
        let &Self { crossed, cost, sag, peak_ratio, broken, steps, hash, .. } = self;
        Claim { crossed, cost, sag, peak_ratio, broken: broken as u32, steps, hash }
    }

    /// One for crossing, one for meeting par, and one for doing that unbroken and under the target ratio.
    pub fn stars(&self, level: &Level) -> u8 {
        let met = [
            self.crossed,
            self.cost <= level.par,
            self.broken == 0 && self.peak_ratio < level.target_ratio,
        ];
        met.into_iter().take_while(|&met| met).count() as u8
    }
}

impl Score {
    /// Cheaper is better; on a tie, less sag.
    pub fn beats(self, other: Self) -> bool {
        (self.cost, self.sag) < (other.cost, other.sag)
    }
}
