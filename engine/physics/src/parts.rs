//! What a world is made of, as it is given to the builder.

use crate::Vec2;

/// A pin joint with a point mass.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Node {
    pub position: Vec2,
    pub velocity: Vec2,
    pub mass: f64,
    pub fixed: bool,
    /// Velocity damping, per second.
    pub damping: f64,
}

impl Node {
    pub fn new(position: Vec2, mass: f64) -> Self {
        Self { position, velocity: Vec2::ZERO, mass, fixed: false, damping: 0.0 }
    }

    pub fn fixed(self, fixed: bool) -> Self {
        Self { fixed, ..self }
    }

    pub fn damped(self, damping: f64) -> Self {
        Self { damping, ..self }
    }

    pub fn moving(self, velocity: Vec2) -> Self {
        Self { velocity, ..self }
    }
}

/// An axial member, at rest where it is built: force = `ea` × stretch / rest length.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Link {
    pub ends: [usize; 2],
    pub ea: f64,
    /// Shared by its two nodes.
    pub mass: f64,
    /// A cable goes slack, and never pushes.
    pub cable: bool,
    /// Wheels roll on roadway.
    pub roadway: bool,
    pub tension_strength: f64,
    pub compression_strength: f64,
}

impl Link {
    /// A weightless bar that never breaks.
    pub fn new(a: usize, b: usize, ea: f64) -> Self {
        let (tension_strength, compression_strength) = (f64::INFINITY, f64::INFINITY);
        Self { ends: [a, b], ea, mass: 0.0, cable: false, roadway: false, tension_strength, compression_strength }
    }

    pub fn cable(self, cable: bool) -> Self {
        Self { cable, ..self }
    }

    pub fn roadway(self, roadway: bool) -> Self {
        Self { roadway, ..self }
    }

    pub fn weighing(self, mass: f64) -> Self {
        Self { mass, ..self }
    }

    pub fn strength(self, tension_strength: f64, compression_strength: f64) -> Self {
        Self { tension_strength, compression_strength, ..self }
    }
}

/// A rigid body, placed level with its centre of mass at `position`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Body {
    pub position: Vec2,
    pub mass: f64,
    pub inertia: f64,
    pub wheels: Vec<Wheel>,
    /// Corners of the bodywork, from the centre of mass. They meet the ground, but not roadway.
    pub hull: Vec<Vec2>,
}

impl Body {
    pub fn new(position: Vec2, mass: f64, inertia: f64) -> Self {
        Self { position, mass, inertia, wheels: Vec::new(), hull: Vec::new() }
    }
}

/// A massless wheel on a spring and damper, with a hard stop at the end of its travel.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Wheel {
    /// The hub of the unloaded wheel, from the body's centre of mass.
    pub hub: Vec2,
    pub radius: f64,
    pub travel: f64,
    /// Newtons per metre.
    pub spring: f64,
    /// Newtons per metre per second.
    pub damper: f64,
    pub friction: f64,
    /// The most force with which it drives or brakes.
    pub pull: f64,
}

impl Wheel {
    /// A free-rolling wheel with no suspension.
    pub fn new(hub: Vec2, radius: f64) -> Self {
        Self { hub, radius, travel: 0.0, spring: 0.0, damper: 0.0, friction: 1.0, pull: 0.0 }
    }

    pub fn sprung(self, travel: f64, spring: f64, damper: f64) -> Self {
        Self { travel, spring, damper, ..self }
    }

    pub fn driven(self, pull: f64, friction: f64) -> Self {
        Self { pull, friction, ..self }
    }
}
