//! A level's vehicles, and the sprung bodies that they become.

use skewback_physics::{Body, Polygon, Vec2, Wheel};
use std::f64::consts::TAU;

/// Metres a second squared. Springs and motors are sized for this, whatever the level's gravity.
pub(crate) const EARTH_GRAVITY: f64 = 9.81;
const SPRING_DAMPING_RATIO: f64 = 0.6;
const TYRE_FRICTION: f64 = 1.0;
/// A flooded vehicle's kilograms to each cubic metre that it displaces, so that it sinks, but not
/// like a stone.
const FLOODED_DENSITY: f64 = 1600.0;
/// The least moment of inertia for each kilogram, in square metres.
const MIN_INERTIA_PER_KILOGRAM: f64 = 0.1;
/// Vehicles that drive opposite ways pass one another.
const RIGHTWARD_LANE: u32 = 0;
const LEFTWARD_LANE: u32 = 1;

/// One vehicle and the journey that it must make.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Traffic {
    /// The point of the road beneath its middle at the start, in metres.
    pub start: Vec2,
    /// The x of its [flag](crate::Level::flag), which its centre of mass must pass, in metres.
    pub goal: f64,
    /// The second at which it sets off.
    pub at: f64,
    /// The speed that it keeps unless it is ridden, in metres a second.
    pub speed: f64,
    /// How it handles, if the player rides it.
    pub ride: Option<Ride>,
    /// The vehicle itself, and then whatever it tows.
    pub units: Vec<Unit>,
    /// The places that it must pass on the way, in order.
    pub checkpoints: Vec<Checkpoint>,
    /// The height of its flag, in metres. With none, that is as near as can be to its start's.
    pub goal_height: Option<f64>,
    /// Vehicles in different lanes pass one another. With none, it is 0 for one that sets off to
    /// the right, and otherwise 1.
    pub lane: Option<u32>,
    /// The [jolt](crate::Outcome::jolt) at which its cargo breaks, if that is fragile.
    pub max_jolt: Option<f64>,
    /// Whether the test can succeed without its arriving.
    pub is_optional: bool,
}

/// A place on a vehicle's way. The vehicle backs up to one that lies behind it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Checkpoint {
    /// The point of the road that its middle must pass over, in metres.
    pub place: Vec2,
    /// Seconds for which it stops there, at least.
    pub wait: f64,
    /// The index of a phase, if it stops there until that has ended.
    pub phase: Option<usize>,
}

impl Checkpoint {
    /// Whether the vehicle stops there.
    pub fn is_stop(&self) -> bool {
        self.wait > 0.0 || self.phase.is_some()
    }
}

/// What the vehicle of this index among a level's traffic goes by: A to Z, then AA, and so on.
pub fn vehicle_letter(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    if index < 26 { last.into() } else { format!("{}{last}", vehicle_letter(index / 26 - 1)) }
}

/// How a ridden vehicle handles. Force and damping act at the centre of mass.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Ride {
    /// Newtons with which it is pedalled.
    pub force: f64,
    /// How quickly it loses speed, per second.
    pub damping: f64,
    /// How quickly it loses speed while braking, per second.
    pub braking: f64,
}

/// One rigid part of a vehicle. Its shape is in metres from the road beneath its middle, facing
/// right.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Unit {
    /// Metres from the middle of the first unit back to the middle of this one.
    pub behind: f64,
    /// Where it is hitched to the unit before.
    pub hitch: Vec2,
    /// Its mass, in kilograms.
    pub mass: f64,
    /// Its centre of mass.
    pub centre: Vec2,
    /// The corners of the convex outline with which it strikes things.
    pub hull: Vec<Vec2>,
    /// Its wheels, which share its weight equally.
    pub axles: Vec<Axle>,
    /// Hertz at which the body bounces on its springs.
    pub bounce: f64,
    /// The most that it can pull or brake, as a share of its weight.
    pub pull: f64,
}

/// One wheel of a unit, as seen from the side.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Axle {
    /// Metres ahead of the unit's middle.
    pub x: f64,
    /// The wheel's radius, in metres.
    pub radius: f64,
}

impl Unit {
    /// Metres that the springs give under its own weight on Earth: g / ω².
    pub fn spring_sag(&self) -> f64 {
        EARTH_GRAVITY / (TAU * TAU * self.bounce * self.bounce)
    }
}

impl Traffic {
    /// The sign of its direction: 1 when it sets off to the right, and -1 to the left.
    pub fn facing(&self) -> f64 {
        if self.target_x(0) < self.start.x { -1.0 } else { 1.0 }
    }

    /// The x that it makes for once it has passed so many checkpoints.
    pub(crate) fn target_x(&self, passed: usize) -> f64 {
        self.checkpoints.get(passed).map_or(self.goal, |checkpoint| checkpoint.place.x)
    }

    /// Where a point of a unit's shape is in the level at the start.
    pub fn placed(&self, unit: &Unit, point: Vec2) -> Vec2 {
        self.start + Vec2::new((point.x - unit.behind) * self.facing(), point.y)
    }

    /// A body that stands as drawn once its springs have taken its weight.
    pub(crate) fn body(&self, unit: &Unit) -> Body {
        let centre = self.placed(unit, unit.centre);
        let corners = unit.hull.iter().map(|&corner| self.placed(unit, corner) - centre);
        let outline = Polygon::around(corners);
        let inertia = unit.mass * outline.spread().max(MIN_INERTIA_PER_KILOGRAM);

        let mut body = Body::new(centre, unit.mass, inertia).shaped(outline);
        body.volume = unit.mass / FLOODED_DENSITY;
        let usual_lane = if self.facing() < 0.0 { LEFTWARD_LANE } else { RIGHTWARD_LANE };
        body.lane = Some(self.lane.unwrap_or(usual_lane));
        body.wheels = unit.axles.iter().map(|axle| self.wheel(unit, axle, centre)).collect();
        body
    }

    /// A wheel, measured from the body's `centre`. For the mass m that it carries to bounce at
    /// ω with the damping ratio ζ, its spring is k = m ω² and its damper is c = 2 ζ m ω.
    fn wheel(&self, unit: &Unit, axle: &Axle, centre: Vec2) -> Wheel {
        let carried_mass = unit.mass / unit.axles.len() as f64;
        let angular_frequency = TAU * unit.bounce;
        let spring = carried_mass * angular_frequency * angular_frequency;
        let damper = 2.0 * SPRING_DAMPING_RATIO * carried_mass * angular_frequency;
        let travel = axle.radius / 2.0;

        // A ridden vehicle is pushed at its centre of mass, and its wheels roll freely.
        let pull = if self.ride.is_some() { 0.0 } else { unit.pull * carried_mass * EARTH_GRAVITY };
        let unloaded_hub = Vec2::new(axle.x, axle.radius - unit.spring_sag());
        Wheel::new(self.placed(unit, unloaded_hub) - centre, axle.radius)
            .sprung(travel, spring, damper)
            .driven(pull, TYRE_FRICTION)
    }
}
