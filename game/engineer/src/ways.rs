//! Where a deck is needed: the gaps in each vehicle's route, and under whatever is dropped.

use skewback_physics::Vec2;
use skewback_rules::{Level, Traffic};

/// Metres between the places at which the ground is felt for, unless a leg is very long.
const STRIDE: f64 = 0.05;
const MAX_STRIDES: f64 = 4000.0;
/// A wheel takes a step of this many metres, and a slope of this much.
const MAX_STEP: f64 = 0.3;
const MAX_SLOPE: f64 = 0.6;
/// A deck ends at an anchor that is within this many metres of the edge.
const ANCHOR_REACH: f64 = 0.7;
/// A gap of fewer metres is driven over.
const MIN_GAP: f64 = 0.5;
/// Metres of deck beyond a checkpoint at which a vehicle turns back.
const OVERRUN: f64 = 3.0;
/// A level that needs more is beyond the Engineer.
const MAX_WAYS: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Way {
    /// In the order that they are driven. A shield has only the foot of what it is to stop.
    pub(crate) corners: Vec<Vec2>,
    pub(crate) is_shield: bool,
}

impl Way {
    pub(crate) fn ends(&self) -> [Vec2; 2] {
        [self.corners[0], self.corners[self.corners.len() - 1]]
    }

    pub(crate) fn span(&self) -> f64 {
        let [from, to] = self.ends();
        (to.x - from.x).abs()
    }

    /// Whether it lies along another.
    fn is_served_by(&self, other: &Self) -> bool {
        self.corners.iter().all(|corner| {
            other.corners.array_windows().any(|&[a, b]| corner.distance_to_segment(a, b) < MIN_GAP)
        })
    }
}

pub(crate) fn trace(level: &Level) -> Vec<Way> {
    let needed = level.traffic.iter().filter(|traffic| !traffic.is_optional).take(4 * MAX_WAYS);
    let mut found: Vec<Way> = needed.flat_map(|traffic| ways_of(level, traffic)).collect();
    // One that passes checkpoints serves those that pass none.
    found.sort_by(|a, b| b.corners.len().cmp(&a.corners.len()).then(b.span().total_cmp(&a.span())));
    let mut ways: Vec<Way> = Vec::new();
    for way in found {
        let has_same_ends = |other: &Way| {
            let [a, b] = way.ends();
            way.corners.len() == 2 && (other.ends() == [a, b] || other.ends() == [b, a])
        };
        if !ways.iter().any(|other| way.is_served_by(other) || has_same_ends(other)) {
            ways.push(way);
        }
    }
    if level.traffic.is_empty() {
        for block in level.blocks.iter().filter(|block| block.drop.is_some()) {
            let lowest =
                block.outline.corners().iter().map(|corner| corner.y).fold(f64::MAX, f64::min);
            let foot = Vec2::new(block.outline.centroid().x, lowest);
            ways.push(Way { corners: vec![foot], is_shield: true });
        }
    }
    ways.truncate(MAX_WAYS);
    ways
}

/// A vehicle's start, its checkpoints and its flag.
pub(crate) fn route(level: &Level, traffic: &Traffic) -> Vec<Vec2> {
    let checkpoints = traffic.checkpoints.iter().map(|checkpoint| checkpoint.place);
    [traffic.start].into_iter().chain(checkpoints).chain([level.flag(traffic)]).collect()
}

fn ways_of(level: &Level, traffic: &Traffic) -> Vec<Way> {
    let mut ways: Vec<Way> = Vec::new();
    for &leg in route(level, traffic).array_windows() {
        for [from, to] in gaps(level, leg) {
            let mut gap = Way { corners: vec![from, to], is_shield: false };
            if let Some(last) = ways.last_mut().filter(|last| last.ends()[1] == from) {
                let before = last.corners[last.corners.len() - 2];
                if (from.x - before.x) * (to.x - from.x) > 0.0 {
                    if from.distance_to_segment(before, to) < MAX_STEP {
                        last.corners.pop();
                    }
                    last.corners.push(to);
                    continue;
                }
                last.corners.push(from + Vec2::new(OVERRUN.copysign(from.x - before.x), 0.0));
                gap.corners[0] = from;
            }
            ways.push(gap);
        }
    }
    ways
}

/// The stretches of a leg that have no ground under them.
fn gaps(level: &Level, [from, to]: [Vec2; 2]) -> Vec<[Vec2; 2]> {
    let stride = STRIDE.max((to.x - from.x).abs() / MAX_STRIDES).copysign(to.x - from.x);
    let far_bank = walk(level, to, from.x, -stride);
    let mut edge = walk(level, from, to.x, stride);
    let mut gaps = Vec::new();
    while (far_bank.x - edge.x) * stride.signum() > MIN_GAP {
        let strides = ((far_bank.x - edge.x) / stride) as usize;
        let island = (4..strides)
            .find_map(|count| footing(level, edge.lerp(far_bank, count as f64 / strides as f64)));
        let landing = island.unwrap_or(far_bank);
        if (landing.x - edge.x).abs() > MIN_GAP {
            gaps.push([edge, landing].map(|end| abutment(level, end)));
        }
        edge = walk(level, landing, far_bank.x, stride);
    }
    gaps
}

/// How far the ground leads from a place toward an x.
fn walk(level: &Level, mut place: Vec2, limit: f64, stride: f64) -> Vec2 {
    while (limit - place.x) / stride >= 1.0
        && let Some(next) = footing(level, place + Vec2::new(stride, 0.0))
    {
        place = next;
    }
    place
}

/// The ground that a wheel at this place would roll on.
pub(crate) fn footing(level: &Level, place: Vec2) -> Option<Vec2> {
    let edges = level.ground.iter().flat_map(|line| line.array_windows());
    let gentle = edges.filter(|[a, b]| {
        (a.x..=b.x).contains(&place.x) && (b.y - a.y).abs() < MAX_SLOPE * (b.x - a.x)
    });
    gentle
        .map(|&[a, b]| a.lerp(b, (place.x - a.x) / (b.x - a.x)))
        .filter(|surface| (surface.y - place.y).abs() < MAX_STEP)
        .max_by(|a, b| a.y.total_cmp(&b.y))
}

/// The anchor at an edge, or else the very corner of the ground there.
fn abutment(level: &Level, edge: Vec2) -> Vec2 {
    let distance = |place: &Vec2| (*place - edge).length();
    let anchors = level.joints.iter().filter(|joint| joint.fixed).map(|joint| joint.at);
    let anchors =
        anchors.filter(|at| distance(at) < ANCHOR_REACH && (at.y - edge.y).abs() < MAX_STEP);
    let corners = level.ground.iter().flatten().copied().filter(|at| distance(at) < 3.0 * STRIDE);
    let by_distance = |a: &Vec2, b: &Vec2| distance(a).total_cmp(&distance(b));
    anchors.min_by(by_distance).or(corners.min_by(by_distance)).unwrap_or(edge)
}
