//! Actions: every change to a design or a run, as data.

mod display;
mod parse;
mod settings;
mod split;

use skewback_physics::Vec2;

pub use parse::BadAction;
pub use settings::{Dial, Settings};
pub use split::{Half, Phases, Split};

/// The scale of [`End::Point`].
pub(crate) const MILLIMETRES_PER_METRE: f64 = 1e3;

/// A change to a design or a run. It reads from, and prints as, an action string.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Action {
    /// Builds a straight member. Where joints are free, a long one becomes several equal members,
    /// and an end on a member splits it.
    Add {
        /// The id of the material to build with, and any [`Settings`] after it.
        material: String,
        /// Where the member starts and finishes.
        ends: [End; 2],
    },
    /// Builds a curve of members.
    Arc {
        /// The id of the material to build with, and any [`Settings`] after it.
        material: String,
        /// The ends of the curve's chord.
        ends: [End; 2],
        /// Metres that the curve stands above the middle of its chord. It hangs if negative.
        rise: f64,
        /// The number of members. With none, a number is chosen that suits the material.
        pieces: Option<u32>,
    },
    /// Rebuilds a member in another material.
    Change {
        /// The id of the new material.
        material: String,
        /// The joints that the member joins.
        ends: [End; 2],
    },
    /// Removes the member between two joints.
    Erase([End; 2]),
    /// Removes every member that ends at a joint.
    EraseJoint(End),
    /// Moves one of the player's joints, with its members, from the first place to the second.
    Move([End; 2]),
    /// Makes later edits on both sides of this x, in metres. With none, mirroring stops.
    Mirror(Option<f64>),
    /// Replaces the whole design with these members, by material and ends, just as they are given.
    Load(Vec<(String, [End; 2])>),
    /// Makes edits that are one gesture, and so are undone together.
    Several(Vec<Action>),
    /// Removes every member.
    Clear,
    /// Takes back the last edit.
    Undo,
    /// Makes again the last edit that was taken back.
    Redo,
    /// Starts a crossing.
    Run,
    /// Abandons the crossing and returns to building.
    Stop,
    /// Presses or releases a control of a ridden vehicle.
    Ride {
        /// When it happens, in steps from the end of settling.
        step: u32,
        /// The control that changes.
        control: Control,
        /// Whether the control goes down, rather than up.
        pressed: bool,
    },
    /// Makes a joint of girders a hinge, or welds it again.
    Hinge {
        /// The joint.
        joint: End,
        /// Whether its girders are to turn freely.
        is_hinge: bool,
    },
    /// Sets a number on a member.
    Set {
        /// What is set.
        dial: Dial,
        /// The joints that the member joins.
        ends: [End; 2],
        /// The share of the most that its material allows, or for a stroke, of its length.
        share: f64,
    },
    /// Lets later edits pass the budget, or stops them from it.
    Overspend(bool),
    /// Switches a ram or a winch on or off for one phase.
    Machine {
        /// The joints that it joins.
        ends: [End; 2],
        /// The index of the phase.
        phase: usize,
        /// Whether it moves then.
        is_on: bool,
    },
    /// Makes a joint a split joint, or a plain one again.
    Split {
        /// The joint.
        joint: End,
        /// Whether it is to part.
        is_split: bool,
    },
    /// Puts a member with one half of a split joint.
    Half {
        /// The split joint, and then the member's other end.
        ends: [End; 2],
        /// The half.
        half: Half,
    },
    /// Has a split joint part in one phase, or stay shut.
    Parts {
        /// The joint.
        joint: End,
        /// The index of the phase.
        phase: usize,
        /// Whether it parts then.
        parts: bool,
    },
    /// Moves several of the player's joints at once, each from its first place to its second.
    MoveAll(Vec<[End; 2]>),
}

/// Where a member ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum End {
    /// One of the level's own joints, by its index.
    Joint(usize),
    /// A joint of the player's, as x and y in whole millimetres, so that a design is the same
    /// however it is written down.
    Point([i32; 2]),
}

impl End {
    /// The point nearest to a place that is given in metres.
    pub fn at(place: Vec2) -> Self {
        let millimetres = |metres: f64| (metres * MILLIMETRES_PER_METRE).round() as i32;
        Self::Point([millimetres(place.x), millimetres(place.y)])
    }
}

/// What the rider of a vehicle can hold down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Control {
    /// Pushes the vehicle forward.
    Pedal,
    /// Slows the vehicle.
    Brake,
    /// Doubles the pedal's force.
    Boost,
}

impl Control {
    const ALL: [Self; 3] = [Self::Pedal, Self::Brake, Self::Boost];

    /// The word for it in an action string.
    fn name(self) -> &'static str {
        match self {
            Self::Pedal => "pedal",
            Self::Brake => "brake",
            Self::Boost => "boost",
        }
    }
}
