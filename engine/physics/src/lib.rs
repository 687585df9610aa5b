//! A deterministic world of nodes, compliant links and wheeled bodies, in SI units with y up.
//!
//! Describe it with a [`WorldBuilder`], then call [`World::step`] for each 1/60 s. The same inputs give the same
//! bits on every machine, and a clone of a [`World`] is an exact snapshot. `docs/physics.md` has the method.

mod bodies;
mod builder;
mod error;
mod hash;
mod lanes;
mod parts;
mod sparse;
mod truss;
mod vec2;
mod world;

pub use bodies::{BodyPose, WheelPose};
pub use builder::WorldBuilder;
pub use error::Error;
pub use parts::{Body, Link, Node, Wheel};
pub use vec2::Vec2;
pub use world::{Break, World};

/// Steps in a second of simulated time.
pub const STEPS_PER_SECOND: u32 = 60;
/// Seconds in a step.
pub const STEP: f64 = 1.0 / STEPS_PER_SECOND as f64;

const SUBSTEPS: usize = 4;
const SUBSTEP: f64 = STEP / SUBSTEPS as f64;
/// The share of a substep over which BDF2 applies the force at its end.
const TAU: f64 = SUBSTEP * 2.0 / 3.0;
