//! The reasons for which an action is refused, or a member set aside.

use crate::End;

/// Why a well-formed action was not carried out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Refusal {
    /// Both ends of the member are at one joint.
    SameJoint,
    /// The level has no such joint.
    NoSuchJoint(End),
    /// The level allows members only between its own joints.
    NoFreeJoints,
    /// One of the level's own joints cannot be moved.
    GivenJoint,
    /// The level offers no material of this id.
    NoSuchMaterial(String),
    /// A member or a fixture already joins those joints, or lies along the same line.
    AlreadyThere,
    /// The member is longer than its material allows.
    TooLong {
        /// Its length, in metres.
        length: f64,
        /// The material's limit, in metres.
        longest: f64,
    },
    /// The design would cost more than the budget.
    OverBudget {
        /// What would be added to its cost.
        cost: u32,
        /// What is left of the budget.
        left: u32,
    },
    /// The design would use more of a material than is on offer.
    OutOfStock {
        /// The metres on offer in all.
        stock: f64,
    },
    /// The member would end in the ground or far off the site, or would tunnel through the ground.
    Underground,
    /// The member would enter an area that must be kept clear.
    InZone,
    /// The stroke or the design would have too many members.
    TooMany {
        /// The limit that it would pass.
        most: usize,
    },
    /// There is no member there to erase, change or move.
    NoSuchMember,
    /// There is no edit to take back.
    NothingToUndo,
    /// No edit has been taken back.
    NothingToRedo,
    /// The level has no vehicle that the player rides.
    NothingToRide,
    /// A crossing is under way, and must finish or be stopped first.
    Running,
    /// The solver will not take the structure, for this reason.
    CannotSimulate(skewback_physics::Error),
    /// The stone would lie inside another.
    InsideStone,
    /// The gesture, or all the building in a file, would take too long to work out.
    TooMuchWork,
    /// The crossings of a file have taken so long that no more may start.
    TooManyCrossings,
    /// No girder ends at that joint.
    NoGirder,
    /// That member is no spring.
    NoSpring,
    /// The level holds every edit to its budget.
    NoOverspending,
    /// That member is no ram or winch.
    NoMachine,
    /// The stroke is more than its material can make.
    StrokeTooLong {
        /// The greatest share of its length by which it can move, out or in.
        most: f64,
    },
    /// The level has no phase of this index.
    NoSuchPhase(usize),
    /// That joint is not split.
    NotSplit,
    /// That joint bears one of the level's loads, or is the foot of a pile.
    CannotSplit,
    /// A pile must go straight down from the height that the level gives, to ground well below it.
    NoFooting,
}
