//! A deterministic world of nodes, compliant links and rigid bodies, in SI units with y up.
//!
//! Describe it with a [`WorldBuilder`], then call [`World::step`] for each 1/60 s. The same
//! inputs give the same bits on every machine, and a clone of a [`World`] is an exact snapshot.
//! `docs/physics.md` has the method.

#![warn(missing_docs)]

mod bodies;
mod builder;
mod error;
mod ground;
mod hash;
mod lanes;
mod limits;
mod method;
mod parts;
mod polygon;
mod sparse;
mod truss;
mod vec2;
mod weather;
mod work;
mod world;

pub use bodies::{BodyPose, WheelPose};
pub use builder::WorldBuilder;
pub use error::Error;
pub use method::Method;
pub use parts::{Bending, Blocked, Body, Hold, Link, Mortar, Node, Tie, Wheel, Winch};
pub use polygon::Polygon;
pub use truss::{Bend, STATIONS};
pub use vec2::Vec2;
pub use weather::Weather;
pub use work::{MAX_STEP_WORK, MAX_WORK};
pub use world::{Break, Cause, Part, World};

/// Steps in a second of simulated time.
pub const STEPS_PER_SECOND: u32 = 60;
/// Seconds in a step.
pub const STEP: f64 = 1.0 / STEPS_PER_SECOND as f64;

const SUBSTEPS: usize = 4;
/// h, in seconds.
const SUBSTEP: f64 = STEP / SUBSTEPS as f64;
/// τ = 2h/3: the seconds over which BDF2 applies the force at the end of a substep.
const TAU: f64 = SUBSTEP * 2.0 / 3.0;
/// The share of the way to its force that a ratio goes in a step: 1 − exp(−STEP / 0.06 s).
pub const SMOOTHING: f64 = 0.242_534_871_603_033_56;
/// Added to a ratio and taken away again, which rounds a dying one to zero before it reaches the
/// slow subnormal numbers.
const SUBNORMAL_GUARD: f64 = 1e-30;
