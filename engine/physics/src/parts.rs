//! What a world is made of, as it is given to the builder.

use crate::{Polygon, Vec2};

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
    /// The water that it displaces, in cubic metres.
    pub volume: f64,
    /// Its area broadside on, times its drag coefficient.
    pub drag_area: f64,
    pub winch: Option<Winch>,
}

/// What a winch does when its load meets something solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blocked {
    /// The load is dragged through the ground.
    Force,
    Snap,
    /// The ordered length waits for the true one.
    Stall,
}

/// Lets a link's rest length be changed. Its stiffness stays as built.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Winch {
    pub blocked: Blocked,
    /// It is blocked once its true length is this far from the ordered one.
    pub tolerance: f64,
}

impl Link {
    /// A weightless bar that never breaks.
    pub fn new(a: usize, b: usize, ea: f64) -> Self {
        let (tension_strength, compression_strength) = (f64::INFINITY, f64::INFINITY);
        Self {
            ends: [a, b],
            ea,
            mass: 0.0,
            cable: false,
            roadway: false,
            tension_strength,
            compression_strength,
            volume: 0.0,
            drag_area: 0.0,
            winch: None,
        }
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

    pub fn bulky(self, volume: f64, drag_area: f64) -> Self {
        Self { volume, drag_area, ..self }
    }

    pub fn winched(self, winch: Option<Winch>) -> Self {
        Self { winch, ..self }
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
    /// Measured from the centre of mass.
    pub outline: Polygon,
    pub friction: f64,
    /// Of its velocity and spin, per second.
    pub damping: f64,
    /// The water that it displaces, in cubic metres.
    pub volume: f64,
    /// It stays where it is until it is let go.
    pub held: bool,
    /// Bodies in different lanes pass one another. One in no lane meets them all.
    pub lane: Option<u32>,
}

impl Body {
    pub fn new(position: Vec2, mass: f64, inertia: f64) -> Self {
        let (wheels, outline) = (Vec::new(), Polygon::default());
        Self {
            position,
            mass,
            inertia,
            wheels,
            outline,
            friction: 0.6,
            damping: 0.0,
            volume: 0.0,
            held: false,
            lane: None,
        }
    }

    /// A solid block, one metre deep.
    pub fn block(outline: &Polygon, density: f64, friction: f64) -> Self {
        let (centre, volume) = (outline.centroid(), outline.area());
        let outline = outline.moved(-centre);
        Self {
            friction,
            volume,
            ..Self::new(centre, density * volume, density * volume * outline.spread())
        }
        .shaped(outline)
    }

    pub fn shaped(self, outline: Polygon) -> Self {
        Self { outline, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hold {
    Node(usize),
    Body(usize),
}

/// Holds two things together at one place: a pin, a hitch, a latch or a bond of mortar.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tie {
    pub ends: [Hold; 2],
    /// Where it takes hold of a body. A node is held where it is.
    pub place: Vec2,
    /// With none, it never breaks.
    pub mortar: Option<Mortar>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mortar {
    /// Across the joint, from the second end toward the first.
    pub normal: Vec2,
    /// Newtons. Friction adds to the limit in shear while the joint is pressed.
    pub pull: f64,
    pub shear: f64,
}

impl Tie {
    pub fn new(first: Hold, second: Hold, place: Vec2) -> Self {
        Self { ends: [first, second], place, mortar: None }
    }

    pub fn of(self, mortar: Mortar) -> Self {
        Self { mortar: Some(mortar), ..self }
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
