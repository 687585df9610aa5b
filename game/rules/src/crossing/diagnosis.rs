//! Why a bridge failed with nothing broken.

use super::Crossing;
use crate::{Failure, Flaw, Traffic};
use skewback_physics::Vec2;

/// A wheel drops into a hole wider than this.
const WIDEST_HOLE: f64 = 0.3;
/// Ground further below the road than this is the gorge.
const DEEPEST_DIP: f64 = 1.0;
/// Rise over run.
const STEEP: f64 = 0.3;
/// The share by which a cable's ends come together before it is plainly slack.
const SLACK: f64 = 0.02;
/// Radians by which a corner must open or close to be a hinge.
const HINGE: f64 = 0.04;

fn greatest(found: impl Iterator<Item = (f64, Vec2)>, least: f64) -> Option<Vec2> {
    found
        .filter(|&(size, _)| size > least)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, place)| place)
}

impl Crossing {
    pub(super) fn diagnose(&self, failure: Failure) -> Option<(Flaw, Vec2)> {
        let vehicle = match failure {
            Failure::Fell { vehicle } | Failure::Stuck { vehicle } => Some(vehicle),
            Failure::OutOfTime { .. } => self.errands.iter().position(|errand| !errand.arrived),
            Failure::Sagged { .. } | Failure::Collapsed => None,
            Failure::Rammed => return None,
        };
        let found = |flaw, place: Option<Vec2>| place.map(|place| (flaw, place));
        // Where the level itself keeps the way clear, the gap is meant to be jumped.
        let gap =
            self.level.traffic.get(vehicle.unwrap_or(0)).and_then(|traffic| self.gap(traffic));
        let is_jump = self.level.traffic.first().is_some_and(|traffic| {
            let over_gorge = |middle: Vec2| {
                !self.level.is_underground(middle - Vec2::new(0.0, DEEPEST_DIP), 0.0)
            };
            let mut middles = self
                .level
                .zones
                .iter()
                .map(|zone| (zone, Vec2::new(zone.centroid().x, traffic.start.y)));
            middles.any(|(zone, middle)| zone.meets([middle; 2], 0.0) && over_gorge(middle))
        });
        found(
            if is_jump { Flaw::ShortJump } else { Flaw::Gap },
            gap.filter(|_| vehicle.is_some() || !is_jump),
        )
        .or_else(|| found(Flaw::Steep, vehicle.and_then(|vehicle| self.climb(vehicle))))
        .or_else(|| found(Flaw::Hinged, self.hinge()))
        .or_else(|| found(Flaw::SlackCable, self.slack_cable()))
        .or_else(|| found(Flaw::Folded, self.fold()))
        .or_else(|| found(Flaw::Soft, self.lowest_road().filter(|_| vehicle.is_none())))
    }

    fn built_road(&self) -> impl Iterator<Item = [Vec2; 2]> {
        self.structure
            .bars
            .iter()
            .filter(|bar| bar.link.roadway)
            .map(|bar| bar.link.ends.map(|node| self.structure.nodes[node]))
    }

    /// Follows the way from its start, as built, to where there is nothing to drive on.
    fn gap(&self, traffic: &Traffic) -> Option<Vec2> {
        let ground = self
            .level
            .ground
            .iter()
            .flat_map(|line| line.windows(2))
            .map(|edge| [edge[0], edge[1]]);
        let level_ground = ground.filter(|[a, b]| b.x - a.x > (b.y - a.y).abs());
        let stone = self.structure.solids.iter().flat_map(|solid| solid.block.outline.edges());
        let ahead = |point: Vec2| Vec2::new(point.x * traffic.facing(), point.y);
        let surfaces =
            Vec::from_iter(self.built_road().chain(level_ground).chain(stone).map(|ends| {
                let [a, b] = ends.map(ahead);
                if a.x < b.x { [a, b] } else { [b, a] }
            }));
        let mut reached = ahead(traffic.start);
        while reached.x < traffic.goal * traffic.facing() {
            let leads_on = |&&[from, to]: &&[Vec2; 2]| {
                from.x <= reached.x + WIDEST_HOLE
                    && to.x > reached.x
                    && reached.distance_to_segment(from, to) < DEEPEST_DIP
            };
            match surfaces.iter().filter(leads_on).max_by(|a, b| a[1].x.total_cmp(&b[1].x)) {
                Some(&[_, to]) => reached = to,
                None => return Some(ahead(reached)),
            }
        }
        None
    }

    fn climb(&self, vehicle: usize) -> Option<Vec2> {
        let (traffic, pose) =
            (&self.level.traffic[vehicle], self.world.body(self.structure.vehicles[vehicle]));
        let length = traffic.units[0].hull.iter().map(|corner| corner.x.abs()).fold(1.0, f64::max);
        let near = self
            .built_road()
            .filter(|&[a, b]| pose.position.distance_to_segment(a, b) < 2.0 * length);
        greatest(
            near.map(|[a, b]| ((b.y - a.y) / (b.x - a.x) * traffic.facing(), a.lerp(b, 0.5))),
            STEEP,
        )
    }

    fn hinge(&self) -> Option<Vec2> {
        let openings = self.structure.beds.iter().map(|bed| {
            (
                (self.world.body(bed.solids[0]).angle - self.world.body(bed.solids[1]).angle).abs(),
                bed.ends[0].lerp(bed.ends[1], 0.5),
            )
        });
        greatest(openings, HINGE)
    }

    fn slack_cable(&self) -> Option<Vec2> {
        let cables = self
            .structure
            .bars
            .iter()
            .enumerate()
            .filter(|(_, bar)| bar.link.cable && bar.stroke == 0.0);
        let slacks = cables.map(|(index, bar)| {
            let ([a, b], built) =
                (self.ends(index), bar.link.ends.map(|node| self.structure.nodes[node]));
            (1.0 - (b - a).length() / bar.length, built[0].lerp(built[1], 0.5))
        });
        greatest(slacks, SLACK)
    }

    /// The joint at which members have turned most against one another.
    fn fold(&self) -> Option<Vec2> {
        // At an anchor, they turn against the ground.
        let is_anchor =
            |place: &Vec2| self.level.joints.iter().any(|joint| joint.fixed && joint.at == *place);
        let mut turns = Vec::from_iter(self.structure.nodes.iter().map(|place| {
            if is_anchor(place) { (0.0, 0.0) } else { (f64::INFINITY, f64::NEG_INFINITY) }
        }));
        let mut strain: f64 = 0.0;
        for (index, bar) in self.structure.bars.iter().enumerate() {
            let ([a, b], built) =
                (self.ends(index), bar.link.ends.map(|node| self.structure.nodes[node]));
            let turn =
                libm::atan2((built[1] - built[0]).cross(b - a), (built[1] - built[0]).dot(b - a));
            strain = strain
                .max(((b - a).length() / bar.length - 1.0).abs() * f64::from(bar.stroke == 0.0));
            for node in bar.link.ends {
                turns[node] = (turns[node].0.min(turn), turns[node].1.max(turn));
            }
        }
        let corners = turns
            .into_iter()
            .zip(&self.structure.nodes)
            .map(|((least, most), &place)| (most - least, place));
        // Stretching alone opens the corners of a triangle by a few times the strain.
        let least = HINGE + 4.0 * strain;
        greatest(corners.clone().filter(|(_, place)| !is_anchor(place)), least)
            .or_else(|| greatest(corners, 3.0 * least))
    }

    fn lowest_road(&self) -> Option<Vec2> {
        let built = &self.structure.nodes;
        greatest(
            self.structure
                .road_nodes
                .iter()
                .map(|&node| (built[node].y - self.world.position(node).y, built[node])),
            0.0,
        )
    }
}
