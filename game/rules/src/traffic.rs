use skewback_physics::{Body, Polygon, Vec2, Wheel};
use std::f64::consts::TAU;

const EARTH_GRAVITY: f64 = 9.81;
const SPRING_DAMPING_RATIO: f64 = 0.6;
const TYRE_FRICTION: f64 = 1.0;
/// Kilograms to a cubic metre of what a flooded vehicle displaces, so that it sinks, but not like a stone.
const DENSITY: f64 = 1600.0;

/// One vehicle and its errand.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Traffic {
    pub start: Vec2,
    /// The x that its centre of mass must pass.
    pub goal: f64,
    /// The second at which it sets off.
    pub at: f64,
    pub speed: f64,
    /// If the player rides it.
    pub ride: Option<Ride>,
    /// Itself, and then whatever it tows.
    pub units: Vec<Unit>,
}

/// Force and damping act at the centre of mass.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Ride {
    pub force: f64,
    pub damping: f64,
    pub braking: f64,
}

/// One rigid part. Its shape is measured from the road beneath its middle, facing right.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Unit {
    /// From the middle of the first unit.
    pub behind: f64,
    /// Where it is hitched to the unit before.
    pub hitch: Vec2,
    pub mass: f64,
    pub centre: Vec2,
    pub hull: Vec<Vec2>,
    pub axles: Vec<Axle>,
    /// Hertz at which the body bounces on its springs.
    pub bounce: f64,
    /// The most that it can pull or brake, as a share of its weight.
    pub pull: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Axle {
    pub x: f64,
    pub radius: f64,
}

impl Unit {
    /// How far the springs give under its own weight on Earth.
    pub fn spring_sag(&self) -> f64 {
        EARTH_GRAVITY / (TAU * TAU * self.bounce * self.bounce)
    }
}

impl Traffic {
    /// 1 when it drives to the right, and -1 to the left.
    pub fn facing(&self) -> f64 {
        if self.goal < self.start.x { -1.0 } else { 1.0 }
    }

    /// Where a point of a unit's shape is at the start.
    pub fn placed(&self, unit: &Unit, point: Vec2) -> Vec2 {
        self.start + Vec2::new((point.x - unit.behind) * self.facing(), point.y)
    }

    /// A body that stands as drawn once its springs have taken its weight.
    pub(crate) fn body(&self, unit: &Unit) -> Body {
        let centre = self.placed(unit, unit.centre);
        let outline =
            Polygon::around(unit.hull.iter().map(|&corner| self.placed(unit, corner) - centre));
        let mut body =
            Body::new(centre, unit.mass, unit.mass * outline.spread().max(0.1)).shaped(outline);
        (body.volume, body.lane) = (unit.mass / DENSITY, Some(u32::from(self.facing() < 0.0)));
        let (carried, pulsation) = (unit.mass / unit.axles.len() as f64, TAU * unit.bounce);
        let pull = if self.ride.is_some() { 0.0 } else { unit.pull * carried * EARTH_GRAVITY };
        body.wheels.extend(unit.axles.iter().map(|axle| {
            Wheel::new(
                self.placed(unit, Vec2::new(axle.x, axle.radius - unit.spring_sag())) - centre,
                axle.radius,
            )
            .sprung(
                axle.radius / 2.0,
                carried * pulsation * pulsation,
                2.0 * SPRING_DAMPING_RATIO * carried * pulsation,
            )
            .driven(pull, TYRE_FRICTION)
        }));
        body
    }
}
