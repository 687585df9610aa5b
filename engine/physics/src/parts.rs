//! What a world is made of, as it is given to the builder.

use crate::{Polygon, TAU, Vec2};

/// A joint with a point mass.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Node {
    /// Where it starts, in metres.
    pub position: Vec2,
    /// Its starting velocity, in metres a second.
    pub velocity: Vec2,
    /// Its own kilograms. The builder adds half the mass of each of its links.
    pub mass: f64,
    /// A fixed node never moves.
    pub fixed: bool,
    /// Velocity damping, per second.
    pub damping: f64,
    /// It is fixed, and the links that are welded to it cannot turn there.
    pub clamped: bool,
    /// It is held in y alone, unless it is fixed.
    pub roller: bool,
}

impl Node {
    /// A free, undamped node at rest.
    pub fn new(position: Vec2, mass: f64) -> Self {
        Self {
            position,
            velocity: Vec2::ZERO,
            mass,
            fixed: false,
            damping: 0.0,
            clamped: false,
            roller: false,
        }
    }

    /// Sets whether it is anchored in place.
    pub fn fixed(self, fixed: bool) -> Self {
        Self { fixed, ..self }
    }

    /// Sets whether it is held both in place and from turning.
    pub fn clamped(self, clamped: bool) -> Self {
        Self { clamped, ..self }
    }

    /// Sets whether it is held in y alone.
    pub fn roller(self, roller: bool) -> Self {
        Self { roller, ..self }
    }

    /// Sets its velocity damping, per second.
    pub fn damped(self, damping: f64) -> Self {
        Self { damping, ..self }
    }

    /// Sets its starting velocity.
    pub fn moving(self, velocity: Vec2) -> Self {
        Self { velocity, ..self }
    }
}

/// A straight member: force = `ea` × stretch / length as built.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Link {
    /// The indices of the two nodes that it joins.
    pub ends: [usize; 2],
    /// Axial rigidity in newtons: Young's modulus times the area of its section.
    pub ea: f64,
    /// Its kilograms, which its two nodes share equally.
    pub mass: f64,
    /// A cable goes slack, and never pushes.
    pub cable: bool,
    /// Wheels roll on roadway.
    pub roadway: bool,
    /// It lands along its length on the corners of the ground, and on the bodies that
    /// [bear links](Body::bears_links), but for those that it is built into.
    pub solid: bool,
    /// The pull that breaks it, in newtons.
    pub tension_strength: f64,
    /// The push that breaks it, in newtons.
    pub compression_strength: f64,
    /// The water that it displaces, in cubic metres.
    pub volume: f64,
    /// Its area broadside on, in square metres, times its drag coefficient.
    pub drag_area: f64,
    /// With a winch, [`crate::World::order_length`] can change its rest length.
    pub winch: Option<Winch>,
    /// How it bends. With none, it is pinned, and bears any load between its ends.
    pub bending: Option<Bending>,
    /// Newtons with which it resists each metre a second of stretching.
    pub damper: f64,
    /// The newtons of tension that it has where it is built, or of compression if negative.
    pub preload: f64,
}

/// How a link bends. It is welded to the other links that bend at each end that is no hinge.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bending {
    /// Flexural rigidity in newton square metres: Young's modulus times the second moment of area.
    pub ei: f64,
    /// Whether each end is free to turn.
    pub hinges: [bool; 2],
    /// The moment that its section bears with no axial force, in newton metres.
    pub strength: f64,
    /// The axial force that leaves its section no strength in bending, in newtons.
    pub squash_load: f64,
    /// Radians by which it bends for good before it tears. With none, it snaps at its strength.
    pub ductility: f64,
}

impl Bending {
    /// Welded at both ends, and unbreakable.
    pub fn new(ei: f64) -> Self {
        let strength = f64::INFINITY;
        Self { ei, hinges: [false; 2], strength, squash_load: strength, ductility: 0.0 }
    }

    /// Sets which ends are free to turn.
    pub fn hinged(self, hinges: [bool; 2]) -> Self {
        Self { hinges, ..self }
    }

    /// Sets the moment and the axial force that each use up its section alone.
    pub fn strength(self, strength: f64, squash_load: f64) -> Self {
        Self { strength, squash_load, ..self }
    }

    /// Sets the radians by which it bends for good before it tears.
    pub fn ductile(self, ductility: f64) -> Self {
        Self { ductility, ..self }
    }
}

/// What a winch does when its load meets something solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blocked {
    /// The load is dragged through the ground.
    Force,
    /// The link breaks.
    Snap,
    /// The ordered length waits for the true one.
    Stall,
}

/// Lets a link's rest length be changed. Its stiffness stays as built.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Winch {
    /// What it does once it is blocked.
    pub blocked: Blocked,
    /// It is blocked once its true length is this many metres from the ordered one.
    pub tolerance: f64,
}

impl Link {
    /// A weightless bar that never breaks.
    pub fn new(a: usize, b: usize, ea: f64) -> Self {
        Self {
            ends: [a, b],
            ea,
            mass: 0.0,
            cable: false,
            roadway: false,
            solid: false,
            tension_strength: f64::INFINITY,
            compression_strength: f64::INFINITY,
            volume: 0.0,
            drag_area: 0.0,
            winch: None,
            bending: None,
            damper: 0.0,
            preload: 0.0,
        }
    }

    /// Sets whether it goes slack instead of pushing.
    pub fn cable(self, cable: bool) -> Self {
        Self { cable, ..self }
    }

    /// Sets whether bodies collide with it.
    pub fn roadway(self, roadway: bool) -> Self {
        Self { roadway, ..self }
    }

    /// Sets whether it lands on things along its length.
    pub fn solid(self, solid: bool) -> Self {
        Self { solid, ..self }
    }

    /// Sets its mass, in kilograms.
    pub fn weighing(self, mass: f64) -> Self {
        Self { mass, ..self }
    }

    /// Sets the volume that water lifts, and the area that water and wind drag on.
    pub fn bulky(self, volume: f64, drag_area: f64) -> Self {
        Self { volume, drag_area, ..self }
    }

    /// Sets the winch that drives its rest length, if any.
    pub fn winched(self, winch: Option<Winch>) -> Self {
        Self { winch, ..self }
    }

    /// Sets its damper and its preload. A link with either can have no winch.
    pub fn sprung(self, damper: f64, preload: f64) -> Self {
        Self { damper, preload, ..self }
    }

    /// Sets how it bends, if it does.
    pub fn bending(self, bending: Option<Bending>) -> Self {
        Self { bending, ..self }
    }

    /// Sets the pull and the push that break it, in newtons.
    pub fn strength(self, tension_strength: f64, compression_strength: f64) -> Self {
        Self { tension_strength, compression_strength, ..self }
    }

    pub(crate) fn is_sprung(&self) -> bool {
        self.damper != 0.0 || self.preload != 0.0
    }

    /// Newtons for each metre that it stretches within a substep. Its damper acts as a spring then.
    pub(crate) fn stiffness(&self, length: f64) -> f64 {
        self.ea / length + self.damper / TAU
    }

    /// Whether each end would be welded to another link that is.
    pub(crate) fn weldable_ends(&self) -> [bool; 2] {
        self.bending.map_or([false; 2], |bending| bending.hinges.map(|is_hinge| !is_hinge))
    }

    pub(crate) fn is_weldable(&self) -> bool {
        self.weldable_ends() != [false; 2]
    }

    /// The most newtons that it can take to move one end a metre sideways: 12 EI / L³.
    pub(crate) fn sway_stiffness(&self, length: f64) -> f64 {
        match self.bending {
            Some(bending) if self.is_weldable() => 12.0 * bending.ei / (length * length * length),
            _ => 0.0,
        }
    }
}

/// A rigid body, placed level with its centre of mass at `position`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Body {
    /// Where its centre of mass starts, in metres.
    pub position: Vec2,
    /// Its mass, in kilograms.
    pub mass: f64,
    /// Its moment of inertia about its centre of mass, in kg m².
    pub inertia: f64,
    /// The wheels that make it a vehicle.
    pub wheels: Vec<Wheel>,
    /// The shape that collides, measured from the centre of mass. It may be empty.
    pub outline: Polygon,
    /// The coefficient of friction of its outline.
    pub friction: f64,
    /// Damping of its velocity and spin, per second.
    pub damping: f64,
    /// The water that it displaces, in cubic metres.
    pub volume: f64,
    /// It stays where it is until it is let go.
    pub held: bool,
    /// Bodies in different lanes pass one another. One in no lane meets them all.
    pub lane: Option<u32>,
    /// The push at any one point that crushes it, in newtons. A flat joint bears at its two edges.
    pub crushing_force: f64,
    /// Every [solid](Link::solid) link collides with it, and not only roadway.
    pub bears_links: bool,
}

impl Body {
    /// A free body with no outline and no wheels.
    pub fn new(position: Vec2, mass: f64, inertia: f64) -> Self {
        Self {
            position,
            mass,
            inertia,
            wheels: Vec::new(),
            outline: Polygon::default(),
            friction: 0.6,
            damping: 0.0,
            volume: 0.0,
            held: false,
            lane: None,
            crushing_force: f64::INFINITY,
            bears_links: false,
        }
    }

    /// A solid block, one metre deep.
    pub fn block(outline: &Polygon, density: f64, friction: f64) -> Self {
        let centre = outline.centroid();
        let volume = outline.area();
        let outline = outline.moved(-centre);
        let mass = density * volume;
        let inertia = mass * outline.spread();
        Self { outline, friction, volume, ..Self::new(centre, mass, inertia) }
    }

    /// Sets its outline, measured from its centre of mass.
    pub fn shaped(self, outline: Polygon) -> Self {
        Self { outline, ..self }
    }
}

/// What one end of a [`Tie`] takes hold of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hold {
    /// The node with this index.
    Node(usize),
    /// The body with this index.
    Body(usize),
}

/// Holds two things together at one place: a pin, a hitch, a latch or a bond of mortar.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tie {
    /// The two things that it joins.
    pub ends: [Hold; 2],
    /// Where it takes hold of a body. A node is held where it is.
    pub place: Vec2,
    /// What makes it breakable. With none, it never breaks.
    pub mortar: Option<Mortar>,
}

/// The strength of a breakable [`Tie`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mortar {
    /// The unit vector across the joint, from the second end toward the first.
    pub normal: Vec2,
    /// The pull across the joint that breaks it, in newtons.
    pub pull: f64,
    /// The force along the joint that breaks it, in newtons. Friction adds to this while the joint
    /// is pressed.
    pub shear: f64,
}

impl Tie {
    /// A tie that never breaks.
    pub fn new(first: Hold, second: Hold, place: Vec2) -> Self {
        Self { ends: [first, second], place, mortar: None }
    }

    /// Makes it a bond of mortar, which can break.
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
    /// Its radius, in metres.
    pub radius: f64,
    /// The metres by which the spring can be compressed before the hard stop.
    pub travel: f64,
    /// The spring's stiffness, in newtons per metre.
    pub spring: f64,
    /// The damper's rate, in newtons per metre per second.
    pub damper: f64,
    /// The coefficient of friction of its tyre.
    pub friction: f64,
    /// The most force with which it drives or brakes, in newtons.
    pub pull: f64,
}

impl Wheel {
    /// A free-rolling wheel with no suspension.
    pub fn new(hub: Vec2, radius: f64) -> Self {
        Self { hub, radius, travel: 0.0, spring: 0.0, damper: 0.0, friction: 1.0, pull: 0.0 }
    }

    /// Sets its suspension.
    pub fn sprung(self, travel: f64, spring: f64, damper: f64) -> Self {
        Self { travel, spring, damper, ..self }
    }

    /// Sets the force of its motor and brake, and the friction of its tyre.
    pub fn driven(self, pull: f64, friction: f64) -> Self {
        Self { pull, friction, ..self }
    }
}
