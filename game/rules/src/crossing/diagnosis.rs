//! Why a bridge failed with nothing broken, or what had gone wrong before anything broke.

use super::Crossing;
use super::routes::VehicleProgress;
use crate::{Bar, Cause, Failure, FirstBreak, Flaw, Structure};
use skewback_physics::Vec2;
use std::collections::BTreeSet;

/// A wheel drops into a hole wider than this many metres.
const MAX_HOLE_WIDTH: f64 = 0.3;
/// Ground more than this many metres below the road is the gorge.
const MAX_DIP_DEPTH: f64 = 1.0;
/// The rise over run past which a road is steep.
const MAX_SLOPE: f64 = 0.3;
/// The share by which a cable's ends come together before it is plainly slack.
const MIN_SLACK: f64 = 0.02;
/// Radians by which a corner must open or close to be a hinge.
const MIN_HINGE_ANGLE: f64 = 0.04;
/// The same in a bridge with cables, which kinks a little by design.
const MIN_HUNG_HINGE_ANGLE: f64 = 0.3;
/// Stretching alone opens the corners of a triangle by up to this many times the strain.
const ANGLE_PER_STRAIN: f64 = 4.0;
/// How many times as far as any other joint an anchor must turn to be blamed.
const ANCHOR_ANGLE_FACTOR: f64 = 3.0;
/// A bar swings freely if it has turned by this many radians, and this many times any strain.
const MIN_SWING: f64 = 0.02;
const SWING_PER_STRAIN: f64 = 60.0;
/// The search for a gap is given up after looking at this many surfaces.
const MAX_GAP_SEARCH: usize = 10_000_000;

/// A place that may be to blame.
struct Suspect {
    /// How bad it is, in whatever its flaw is measured by.
    severity: f64,
    /// Where it was built.
    place: Vec2,
}

/// The place of the worst suspect, if that is worse than `threshold`.
fn worst_place(suspects: impl IntoIterator<Item = Suspect>, threshold: f64) -> Option<Vec2> {
    suspects
        .into_iter()
        .filter(|suspect| suspect.severity > threshold)
        .max_by(|a, b| a.severity.total_cmp(&b.severity))
        .map(|suspect| suspect.place)
}

fn is_girder(bar: &Bar) -> bool {
    bar.link.bending.is_some_and(|bending| bending.ductility > 0.0)
}

/// The least and the greatest angle by which the bars at a node have turned, in radians.
#[derive(Clone, Copy)]
struct TurnRange {
    min: f64,
    max: f64,
}

impl TurnRange {
    const EMPTY: Self = Self { min: f64::INFINITY, max: f64::NEG_INFINITY };

    fn include(&mut self, angle: f64) {
        self.min = self.min.min(angle);
        self.max = self.max.max(angle);
    }
}

/// Something to drive on, with x measured in the direction of travel.
struct Surface {
    near: Vec2,
    far: Vec2,
}

impl Surface {
    /// Whether a wheel that has got as far as `reached` can roll on along it.
    fn leads_on_from(&self, reached: Vec2) -> bool {
        self.near.x <= reached.x + MAX_HOLE_WIDTH
            && self.far.x > reached.x
            && reached.distance_to_segment(self.near, self.far) < MAX_DIP_DEPTH
    }
}

impl Crossing {
    /// The likeliest flaw behind a failure, and where it was built. Plainer flaws are tried first.
    pub(super) fn diagnose(&self, failure: Failure) -> Option<(Flaw, Vec2)> {
        let vehicle = match failure {
            Failure::Fell { vehicle }
            | Failure::Stuck { vehicle }
            | Failure::Missed { vehicle }
            | Failure::MissedCheckpoint { vehicle, .. } => Some(vehicle),
            Failure::Jolted { vehicle, .. } => {
                let x = self.world.body(self.structure.vehicles[vehicle]).position.x;
                let bump = (Flaw::Bumpy, Vec2::new(x, self.wheel_height(vehicle)));
                if !self.may_need_gaps()
                    && !self.is_meant_to_be_jumped()
                    && let Some(place) = self.find_gap(vehicle)
                {
                    return Some((Flaw::Gap, place));
                }
                return Some(bump);
            }
            Failure::OutOfTime { .. } => {
                self.vehicles.iter().position(|vehicle| !vehicle.has_arrived())
            }
            Failure::Sagged { .. } | Failure::Collapsed | Failure::CameDown => None,
            Failure::Rammed
            | Failure::Unmet
            | Failure::Clipped
            | Failure::AnchorLost
            | Failure::TooBusy
            | Failure::TooLong => {
                return None;
            }
        };

        if !self.may_need_gaps()
            && let Some(place) = self.find_gap(vehicle.unwrap_or(0))
        {
            if !self.is_meant_to_be_jumped() {
                return Some((Flaw::Gap, place));
            }
            if vehicle.is_some() {
                return Some((Flaw::ShortJump, place));
            }
        }
        if let Some(vehicle) = vehicle
            && let Some(place) = self.find_steep_road(vehicle)
        {
            return Some((Flaw::Steep, place));
        }
        if let Some(place) = self.find_hinge() {
            return Some((Flaw::Hinged, place));
        }
        if let Some(place) = self.find_yielded_girder() {
            return Some((Flaw::Yielded, place));
        }
        // A deck that is ridden is meant to swing and to tip.
        if vehicle.is_some() && !self.level.phases.is_empty() && self.may_need_gaps() {
            return None;
        }
        if let Some(place) = self.find_slack_cable() {
            return Some((Flaw::SlackCable, place));
        }
        if let Some(place) =
            self.find_fold(MIN_HINGE_ANGLE, |_| false).or_else(|| self.find_swing())
        {
            return Some((Flaw::Folded, place));
        }
        if vehicle.is_none()
            && let Some(place) = self.find_deepest_sag()
        {
            return Some((Flaw::Soft, place));
        }
        None
    }

    /// The mechanism that a first break was only the end of, if there was one.
    pub(super) fn flaw_behind(&self, first: &FirstBreak) -> Option<(Flaw, Vec2)> {
        let mut bars = self.structure.bars.iter();
        let bar = bars.find(|bar| bar.origin == first.origin && !first.material.is_empty())?;
        // Cables and machines are meant to change the shape of what they hold.
        let has_moved = self.level.phases.first().is_some_and(|phase| phase.at <= self.seconds());
        if bar.link.cable || has_moved || first.cause == Cause::Struck {
            return None;
        }
        let is_hung = self.structure.bars.iter().any(|bar| bar.link.cable);
        let min_angle = if is_hung { MIN_HUNG_HINGE_ANGLE } else { MIN_HINGE_ANGLE };
        if let Some(place) = self.find_fold(min_angle, |bar| bar.link.cable || is_girder(bar)) {
            return Some((Flaw::Folded, place));
        }
        // A girder that has given way hangs like a chain, and is then pulled apart.
        let is_chain = self.outcome.has_yielded && is_girder(bar) && first.cause == Cause::Pulled;
        is_chain.then(|| (Flaw::Yielded, self.find_yielded_girder().unwrap_or(first.place)))
    }

    /// Whether there is a road, on a level whose routes ride a deck or part between two heights. As
    /// built, it then need not reach across.
    fn may_need_gaps(&self) -> bool {
        let traffic = &self.level.traffic;
        let rides =
            traffic.iter().flat_map(|each| &each.checkpoints).any(|stop| stop.phase.is_some());
        let changes_floor = traffic
            .iter()
            .any(|each| each.goal_height.is_some_and(|height| height != each.start.y));
        (rides || changes_floor) && self.built_road().next().is_some()
    }

    /// Whether the level itself keeps the first vehicle's way clear, over the gorge.
    fn is_meant_to_be_jumped(&self) -> bool {
        let Some(traffic) = self.level.traffic.first() else { return false };
        self.level.zones.iter().any(|zone| {
            let on_the_way = Vec2::new(zone.centroid().x, traffic.start.y);
            let beneath = on_the_way - Vec2::new(0.0, MAX_DIP_DEPTH);
            zone.meets([on_the_way; 2], 0.0) && !self.level.is_underground(beneath, 0.0)
        })
    }

    /// The ends of each bar of roadway, as built.
    fn built_road(&self) -> impl Iterator<Item = [Vec2; 2]> {
        let roadway = self.structure.bars.iter().filter(|bar| bar.link.roadway);
        roadway.map(|bar| self.structure.built_ends(bar))
    }

    /// The roadway, the ground that slopes by less than 45°, and the faces of solids, as built.
    fn drivable_edges(&self) -> Vec<[Vec2; 2]> {
        let mut edges: Vec<[Vec2; 2]> = self.built_road().collect();
        for line in &self.level.ground {
            let ground = line.windows(2).map(|edge| [edge[0], edge[1]]);
            edges.extend(ground.filter(|[a, b]| b.x - a.x > (b.y - a.y).abs()));
        }
        for solid in &self.structure.solids {
            edges.extend(solid.block.outline.edges());
        }
        edges
    }

    /// Follows the present leg of a vehicle's route, as built, to where there is nothing to drive on.
    fn find_gap(&self, vehicle: usize) -> Option<Vec2> {
        let traffic = self.level.traffic.get(vehicle)?;
        let VehicleProgress { passed, heading, .. } = self.vehicles[vehicle];
        let last_checkpoint = traffic.checkpoints[..passed].last();
        // After waiting for a phase, the road is not where it was built.
        if last_checkpoint.is_some_and(|checkpoint| checkpoint.phase.is_some()) {
            return None;
        }
        // Mirrors the level for a vehicle that drives to the left. It is its own inverse.
        let flip = |point: Vec2| Vec2::new(point.x * heading, point.y);
        let surface = |edge: [Vec2; 2]| {
            let [a, b] = edge.map(flip);
            if a.x < b.x { Surface { near: a, far: b } } else { Surface { near: b, far: a } }
        };
        let surfaces: Vec<Surface> = self.drivable_edges().into_iter().map(surface).collect();

        let mut reached =
            flip(last_checkpoint.map_or(traffic.start, |checkpoint| checkpoint.place));
        for _ in 0..MAX_GAP_SEARCH / surfaces.len().max(1) {
            if reached.x >= traffic.target_x(passed) * heading {
                break;
            }
            let furthest = surfaces
                .iter()
                .filter(|surface| surface.leads_on_from(reached))
                .max_by(|a, b| a.far.x.total_cmp(&b.far.x));
            match furthest {
                Some(surface) => reached = surface.far,
                None => return Some(flip(reached)),
            }
        }
        None
    }

    /// The steepest climb within a vehicle's own length of it.
    fn find_steep_road(&self, vehicle: usize) -> Option<Vec2> {
        let traffic = &self.level.traffic[vehicle];
        let position = self.world.body(self.structure.vehicles[vehicle]).position;
        let hull = &traffic.units[0].hull;
        let half_length = hull.iter().map(|corner| corner.x.abs()).fold(1.0, f64::max);

        let suspects = self
            .built_road()
            .filter(|&[a, b]| position.distance_to_segment(a, b) < 2.0 * half_length)
            .map(|[a, b]| Suspect {
                severity: (b.y - a.y) / (b.x - a.x) * self.vehicles[vehicle].heading,
                place: a.lerp(b, 0.5),
            });
        worst_place(suspects, MAX_SLOPE)
    }

    /// The bed whose stones have turned most against one another.
    fn find_hinge(&self) -> Option<Vec2> {
        let suspects = self.structure.beds.iter().map(|bed| {
            let [first, second] = bed.solids.map(|body| self.world.body(body).angle);
            let [a, b] = bed.ends;
            Suspect { severity: (first - second).abs(), place: a.lerp(b, 0.5) }
        });
        worst_place(suspects, MIN_HINGE_ANGLE)
    }

    /// The girder that has been bent furthest for good.
    pub(super) fn find_yielded_girder(&self) -> Option<Vec2> {
        let suspects = self.world.bent_links().filter_map(|bar| {
            let [a, b] = self.structure.built_ends(&self.structure.bars[bar]);
            Some(Suspect { severity: self.world.bend(bar)?.yielded, place: a.lerp(b, 0.5) })
        });
        worst_place(suspects, 0.0)
    }

    /// The cable whose ends have come together most.
    fn find_slack_cable(&self) -> Option<Vec2> {
        let mut suspects = Vec::new();
        for (index, bar) in self.structure.bars.iter().enumerate() {
            if bar.link.cable && !bar.is_winched() {
                let [a, b] = self.structure.built_ends(bar);
                suspects.push(Suspect { severity: -self.strain(index), place: a.lerp(b, 0.5) });
            }
        }
        worst_place(suspects, MIN_SLACK)
    }

    /// The joint at which bars have turned most against one another, of those that have no bar
    /// which `excuses` them.
    fn find_fold(&self, min_angle: f64, excuses: fn(&Bar) -> bool) -> Option<Vec2> {
        let mut is_excused = vec![false; self.structure.nodes.len()];
        let mut turns = vec![TurnRange::EMPTY; self.structure.nodes.len()];
        let mut max_strain: f64 = 0.0;
        // Girders that are welded at a node turn as one there, however they bend.
        let mut has_girder = vec![false; turns.len()];
        for (index, bar) in self.structure.bars.iter().enumerate() {
            if bar.link.ends.iter().any(|&node| self.is_loose_end(node)) {
                continue;
            }
            let angle = self.angle_turned(index);
            let hinges = bar.link.bending.map_or([true; 2], |bending| bending.hinges);
            for (node, is_hinge) in bar.link.ends.into_iter().zip(hinges) {
                is_excused[node] |= excuses(bar);
                if is_hinge || !std::mem::replace(&mut has_girder[node], true) {
                    turns[node].include(angle);
                }
            }
            if !bar.is_winched() {
                max_strain = max_strain.max(self.strain(index).abs());
            }
        }

        // Adding zero makes one place of 0 and -0.
        let key = |place: Vec2| [place.x, place.y].map(|metres| (metres + 0.0).to_bits());
        let fixed_joints = self.level.joints.iter().filter(|joint| joint.fixed);
        let anchor_places: BTreeSet<_> = fixed_joints.map(|joint| key(joint.at)).collect();

        let mut joints = Vec::new();
        let mut anchors = Vec::new();
        for (node, mut turn) in turns.into_iter().enumerate().filter(|&(node, _)| !is_excused[node])
        {
            let place = self.structure.nodes[node];
            if anchor_places.contains(&key(place)) {
                // At an anchor, bars also turn against the ground.
                turn.include(0.0);
                anchors.push(Suspect { severity: turn.max - turn.min, place });
            } else {
                joints.push(Suspect { severity: turn.max - turn.min, place });
            }
        }
        let threshold = min_angle + ANGLE_PER_STRAIN * max_strain;
        worst_place(joints, threshold)
            .or_else(|| worst_place(anchors, ANCHOR_ANGLE_FACTOR * threshold))
    }

    /// The free end of a long part that has begun to turn whole, by more than stretching explains.
    fn find_swing(&self) -> Option<Vec2> {
        let bars = &self.structure.bars;
        // Girders and stones move far with little strain, and by design.
        if bars.iter().any(is_girder) || !self.structure.solids.is_empty() {
            return None;
        }
        let passive = (0..bars.len()).filter(|&bar| !bars[bar].is_winched());
        let strain = passive.map(|bar| self.strain(bar).abs()).fold(0.0, f64::max);
        let road = (0..bars.len()).filter(|&bar| bars[bar].link.roadway);
        let turn = road.map(|bar| self.angle_turned(bar).abs()).fold(0.0, f64::max);
        if turn > MIN_SWING.max(SWING_PER_STRAIN * strain) { self.find_deepest_sag() } else { None }
    }

    /// The part that is driven on and has dropped furthest.
    fn find_deepest_sag(&self) -> Option<Vec2> {
        let Structure { nodes, bars, solids, road_nodes, .. } = &*self.structure;
        let mut suspects = Vec::new();
        for bar in self.world.bent_links().filter(|&bar| bars[bar].link.roadway) {
            let [a, b] = self.structure.built_ends(&bars[bar]);
            suspects.push(Suspect { severity: self.sag_along(bar), place: a.lerp(b, 0.5) });
        }
        for &body in &self.driven_stones {
            suspects.push(Suspect { severity: self.drop_of(body), place: solids[body].centre });
        }
        // The last of equals is taken, and a joint is the plainer place.
        for &node in road_nodes {
            suspects.push(Suspect { severity: self.sag_at(node), place: nodes[node] });
        }
        worst_place(suspects, 0.0)
    }

    /// The share by which a bar's ends are further apart than they were built.
    fn strain(&self, bar: usize) -> f64 {
        let [a, b] = self.current_ends(bar);
        (b - a).length() / self.structure.bars[bar].length - 1.0
    }

    /// Radians by which a bar has turned anticlockwise since it was built.
    fn angle_turned(&self, bar: usize) -> f64 {
        let [built_a, built_b] = self.structure.built_ends(&self.structure.bars[bar]);
        let [a, b] = self.current_ends(bar);
        let built = built_b - built_a;
        libm::atan2(built.cross(b - a), built.dot(b - a))
    }
}
