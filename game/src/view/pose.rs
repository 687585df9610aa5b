//! Where everything that moves is drawn. None of this reaches the simulation.

use skewback_physics::{Bend, STATIONS, Vec2};
use skewback_rules::{Crossing, Level, Structure};

/// Magnifying adds at most this many metres, so that what really falls is drawn where it is.
const MAX_MAGNIFIED: f64 = 1.2;
/// A body that has moved this many metres in a step was put back, and is not drawn on its way.
const TELEPORT_DISTANCE: f64 = 2.0;
/// Metres between a wheel and a road within which the one is taken to stand on the other.
const ROAD_REACH: f64 = 1.0;

/// One moment of a crossing, as it is drawn.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pose {
    pub(crate) nodes: Vec<Vec2>,
    /// The structure's solids, and then the vehicles' units.
    pub(crate) bodies: Vec<BodyPose>,
    /// Each bar that is bent, in rising order.
    pub(crate) bends: Vec<(usize, Bend)>,
    /// Since settling ended.
    pub(crate) seconds: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct BodyPose {
    pub(crate) centre: Vec2,
    pub(crate) angle: f64,
    pub(crate) wheels: Vec<WheelPose>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct WheelPose {
    /// Metres by which its spring is pressed in.
    pub(crate) lift: f64,
    pub(crate) angle: f64,
}

impl Pose {
    pub(crate) fn of(level: &Level, crossing: &Crossing) -> Self {
        let world = crossing.world();
        let units: usize = level.traffic.iter().map(|traffic| traffic.units.len()).sum();
        let bodies = (0..crossing.structure().solids.len() + units).map(|index| BodyPose {
            centre: world.body(index).position,
            angle: world.body(index).angle,
            wheels: world
                .wheels(index)
                .map(|wheel| WheelPose { lift: wheel.lift, angle: wheel.angle })
                .collect(),
        });
        let mut bends: Vec<_> =
            world.bent_links().filter_map(|bar| Some((bar, world.bend(bar)?))).collect();
        bends.sort_unstable_by_key(|&(bar, _)| bar);
        Self {
            bends,
            nodes: (0..world.node_count()).map(|node| world.position(node)).collect(),
            bodies: bodies.collect(),
            seconds: crossing.seconds(),
        }
    }

    /// Goes a `share` of the way back to an earlier pose.
    pub(crate) fn interpolate_toward(&mut self, earlier: &Self, share: f64) {
        let blend = |now: f64, before: f64| now + (before - now) * share;
        for (now, before) in self.nodes.iter_mut().zip(&earlier.nodes) {
            *now = now.lerp(*before, share);
        }
        for (now, before) in self.bodies.iter_mut().zip(&earlier.bodies) {
            if (now.centre - before.centre).length() >= TELEPORT_DISTANCE {
                continue;
            }
            now.centre = now.centre.lerp(before.centre, share);
            now.angle = blend(now.angle, before.angle);
            for (now, before) in now.wheels.iter_mut().zip(&before.wheels) {
                now.lift = blend(now.lift, before.lift);
                now.angle = blend(now.angle, before.angle);
            }
        }
        self.seconds = blend(self.seconds, earlier.seconds);
    }

    pub(crate) fn bend(&self, bar: usize) -> Option<&Bend> {
        let place = self.bends.binary_search_by_key(&bar, |&(bar, _)| bar).ok()?;
        Some(&self.bends[place].1)
    }

    /// Draws the joints further from where they were built, and the members more bent. The vehicles
    /// are set on the road as it is drawn, since their wheels roll on straight lines between joints.
    ///
    /// A deflection d gains e / (1 + |e| / MAX_MAGNIFIED), where e = (factor − 1) d. That is e
    /// while e is small, and never longer than MAX_MAGNIFIED.
    pub(crate) fn magnify(&mut self, level: &Level, structure: &Structure, factor: f64) {
        if factor == 1.0 && self.bends.is_empty() {
            return;
        }
        let gain = |size: f64| (factor - 1.0) / (1.0 + (factor - 1.0) * size / MAX_MAGNIFIED);
        let mut gains = Vec::with_capacity(self.nodes.len());
        for (&now, &built) in self.nodes.iter().zip(&structure.nodes) {
            gains.push((now - built) * gain((now - built).length()));
        }
        for (_, bend) in &mut self.bends {
            let size = bend.deflections.iter().fold(0.0, |size, metres| metres.abs().max(size));
            bend.deflections = bend.deflections.map(|metres| metres * (1.0 + gain(size)));
        }
        let mut road = Vec::new();
        for (index, bar) in structure.bars.iter().enumerate().filter(|(_, bar)| bar.link.roadway) {
            let deflections = self.bend(index).map_or([0.0; STATIONS], |bend| bend.deflections);
            road.push(RoadBar { ends: bar.link.ends, deflections });
        }
        let units = level.traffic.iter().flat_map(|traffic| &traffic.units);
        for (body, unit) in self.bodies[structure.solids.len()..].iter_mut().zip(units) {
            let half_base = unit.axles.iter().map(|axle| axle.x.abs()).fold(0.1, f64::max);
            let [left, right] = [-half_base, half_base].map(|x| {
                let foot = body.centre + Vec2::new(x, -unit.centre.y);
                rise_of_road(foot, &road, &self.nodes, &gains)
            });
            body.centre.y += (left + right) / 2.0;
            body.angle += (right - left).atan2(2.0 * half_base);
        }
        for (node, gain) in self.nodes.iter_mut().zip(gains) {
            *node += gain;
        }
    }
}

struct RoadBar {
    ends: [usize; 2],
    deflections: [f64; STATIONS],
}

/// How far its bending, and the `gains` of the nodes, raise the road under a wheel.
fn rise_of_road(foot: Vec2, road: &[RoadBar], nodes: &[Vec2], gains: &[Vec2]) -> f64 {
    for &RoadBar { ends: [a, b], deflections } in road {
        let share = (foot.x - nodes[a].x) / (nodes[b].x - nodes[a].x);
        let gap = (nodes[a].lerp(nodes[b], share).y - foot.y).abs();
        if (0.0..=1.0).contains(&share) && gap < ROAD_REACH {
            let stations = share * (STATIONS - 1) as f64;
            let before = (stations as usize).min(STATIONS - 2);
            let [from, to] = [deflections[before], deflections[before + 1]];
            let deflection = from + (to - from) * (stations - before as f64);
            return gains[a].lerp(gains[b], share).y - deflection * (nodes[b] - nodes[a]).unit().x;
        }
    }
    0.0
}
