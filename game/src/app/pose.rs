//! Where everything that moves is drawn. None of this reaches the simulation.

use skewback_physics::Vec2;
use skewback_rules::{Crossing, Level, Structure};

/// Magnifying adds at most this many metres, so that what really falls is drawn where it is.
const MOST_MAGNIFIED: f64 = 1.2;

#[derive(Clone, Debug, Default)]
pub(crate) struct Pose {
    pub(crate) nodes: Vec<Vec2>,
    /// The structure's solids, and then the vehicles' units.
    pub(crate) bodies: Vec<BodyPose>,
    /// Since settling ended.
    pub(crate) seconds: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct BodyPose {
    pub(crate) centre: Vec2,
    pub(crate) angle: f64,
    /// Each wheel's lift as x, and its angle as y.
    pub(crate) wheels: Vec<Vec2>,
}

impl Pose {
    pub(super) fn of(level: &Level, crossing: &Crossing) -> Self {
        let (world, units) = (
            crossing.world(),
            level.traffic.iter().map(|traffic| traffic.units.len()).sum::<usize>(),
        );
        let bodies = (0..crossing.structure().solids.len() + units).map(|index| BodyPose {
            centre: world.body(index).position,
            angle: world.body(index).angle,
            wheels: world.wheels(index).map(|wheel| Vec2::new(wheel.lift, wheel.angle)).collect(),
        });
        Self {
            nodes: (0..world.node_count()).map(|node| world.position(node)).collect(),
            bodies: bodies.collect(),
            seconds: crossing.seconds(),
        }
    }

    pub(super) fn drawn_back_toward(&mut self, earlier: &Self, share: f64) {
        self.nodes
            .iter_mut()
            .zip(&earlier.nodes)
            .for_each(|(now, before)| *now = now.lerp(*before, share));
        // A vehicle that the watchdog has put back is not seen on its way.
        for (now, before) in self
            .bodies
            .iter_mut()
            .zip(&earlier.bodies)
            .filter(|(now, before)| (now.centre - before.centre).length() < 2.0)
        {
            (now.centre, now.angle) = (
                now.centre.lerp(before.centre, share),
                now.angle + (before.angle - now.angle) * share,
            );
            now.wheels
                .iter_mut()
                .zip(&before.wheels)
                .for_each(|(now, before)| *now = now.lerp(*before, share));
        }
        self.seconds += (earlier.seconds - self.seconds) * share;
    }

    /// Draws the joints further from where they were built, with the vehicles still on the road.
    pub(super) fn magnify(&mut self, level: &Level, structure: &Structure, factor: f64) {
        let extras =
            Vec::from_iter(self.nodes.iter().zip(&structure.nodes).map(|(&now, &built)| {
                let extra = (now - built) * (factor - 1.0);
                extra * (1.0 / (1.0 + extra.length() / MOST_MAGNIFIED))
            }));
        let road = Vec::from_iter(
            structure.bars.iter().filter(|bar| bar.link.roadway).map(|bar| bar.link.ends),
        );
        let lift = |foot: Vec2| {
            let under = road.iter().find_map(|&[a, b]| {
                let share = (foot.x - self.nodes[a].x) / (self.nodes[b].x - self.nodes[a].x);
                let is_under = (0.0..=1.0).contains(&share)
                    && (self.nodes[a].lerp(self.nodes[b], share).y - foot.y).abs() < 1.0;
                is_under.then(|| extras[a].lerp(extras[b], share).y)
            });
            under.unwrap_or_default()
        };
        let units = level.traffic.iter().flat_map(|traffic| &traffic.units);
        for (body, unit) in self.bodies[structure.solids.len()..].iter_mut().zip(units) {
            let half = unit.axles.iter().map(|axle| axle.x.abs()).fold(0.1, f64::max);
            let [left, right] =
                [-half, half].map(|x| lift(body.centre + Vec2::new(x, -unit.centre.y)));
            (body.centre.y, body.angle) = (
                body.centre.y + (left + right) / 2.0,
                body.angle + (right - left).atan2(2.0 * half),
            );
        }
        self.nodes.iter_mut().zip(extras).for_each(|(node, extra)| *node += extra);
    }
}
