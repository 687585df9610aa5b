//! The moments of a test at which a design is checked by statics.

use crate::ways::{self, Way};
use skewback_physics::Vec2;
use skewback_rules::{Level, Traffic, Unit};

/// Metres that the traffic moves from one case to the next, unless that would make too many.
const STRIDE: f64 = 0.5;
const MAX_CASES: usize = 120;
const MAX_MOMENTS: usize = 4000;
const MAX_VEHICLES: usize = 32;
/// A dropped block is first taken to strike with this many times its weight.
const IMPACT: f64 = 3.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct PointLoad {
    pub(crate) place: Vec2,
    /// In newtons.
    pub(crate) force: Vec2,
    /// It bears on whatever deck is there, and not on a joint.
    pub(crate) is_on_deck: bool,
}

fn wheel_load(level: &Level, unit: &Unit) -> f64 {
    unit.mass * level.gravity / unit.axles.len().max(1) as f64
}

pub(crate) fn heaviest_wheel(level: &Level) -> f64 {
    let needed = level.traffic.iter().filter(|traffic| !traffic.is_optional);
    needed
        .flat_map(|traffic| &traffic.units)
        .map(|unit| wheel_load(level, unit))
        .fold(0.0, f64::max)
}

/// There is always at least one.
pub(crate) fn cases(level: &Level, ways: &[Way]) -> Vec<Vec<PointLoad>> {
    let mut cases = traffic_cases(level, ways);
    let dropped = level.blocks.iter().filter(|block| block.drop.is_some());
    for block in dropped.take(MAX_VEHICLES) {
        let weight = block.outline.area() * block.density * level.gravity;
        let force = Vec2::new(0.0, -IMPACT * weight);
        cases.push(vec![PointLoad { place: block.outline.centroid(), force, is_on_deck: true }]);
    }
    if cases.is_empty() {
        cases.push(Vec::new());
    }
    for case in &mut cases {
        let standing = level.all_loads().take(MAX_VEHICLES);
        case.extend(standing.map(|load| PointLoad {
            place: load.place,
            force: load.force,
            is_on_deck: false,
        }));
    }
    cases
}

/// Every vehicle keeps its speed, so that those which are on the bridge together are here too.
fn traffic_cases(level: &Level, ways: &[Way]) -> Vec<Vec<PointLoad>> {
    let needed = level.traffic.iter().filter(|traffic| !traffic.is_optional).take(MAX_VEHICLES);
    let journeys: Vec<_> = needed.map(|traffic| (traffic, ways::route(level, traffic))).collect();
    let fastest = journeys.iter().map(|(traffic, _)| speed(traffic)).fold(1.0, f64::max);
    let is_over_a_way = |load: &PointLoad| {
        ways.iter().map(Way::ends).any(|[a, b]| (load.place.x - a.x) * (load.place.x - b.x) < 0.0)
    };
    let mut cases = Vec::new();
    for moment in 0..MAX_MOMENTS {
        let time = moment as f64 * STRIDE / fastest;
        let mut case = Vec::new();
        for (traffic, route) in &journeys {
            let Some(middle) = along(route, (time - traffic.at).max(0.0) * speed(traffic)) else {
                continue;
            };
            for unit in &traffic.units {
                case.extend(unit.axles.iter().map(|axle| PointLoad {
                    place: middle + Vec2::new((axle.x - unit.behind) * traffic.facing(), 0.0),
                    force: Vec2::new(0.0, -wheel_load(level, unit)),
                    is_on_deck: true,
                }));
            }
        }
        case.retain(is_over_a_way);
        if !case.is_empty() {
            cases.push(case);
        }
    }
    let every = cases.len().div_ceil(MAX_CASES).max(1);
    cases.into_iter().step_by(every).collect()
}

fn speed(traffic: &Traffic) -> f64 {
    traffic.speed.abs().max(1.0)
}

/// The place that is so many metres along a route, unless that is past its end.
fn along(route: &[Vec2], mut distance: f64) -> Option<Vec2> {
    for &[a, b] in route.array_windows() {
        let length = (b.x - a.x).abs();
        if distance < length {
            return Some(a.lerp(b, distance / length));
        }
        distance -= length;
    }
    None
}
