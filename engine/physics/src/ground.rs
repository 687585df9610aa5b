//! The terrain, and what a point touches among one-sided edges.

use crate::Vec2;

/// A point more metres than this behind an edge has gone through it.
const MAX_DEPTH: f64 = 0.25;
/// A point that starts more metres than this behind an edge is buried.
const BURIED_DEPTH: f64 = 1e-3;
/// Metres that edges run on past a hollow corner, so that nothing squeezes out between two of them.
const HOLLOW_OVERHANG: f64 = 0.02;
/// Metres that they run on past a ridge: only enough to cover rounding.
const RIDGE_OVERHANG: f64 = 1e-6;
/// The sine of the least bend that makes a ridge.
const MIN_RIDGE_BEND: f64 = 0.03;
/// Two edges whose normals have this cosine or more are one flat surface.
const FLAT_COSINE: f64 = 0.999;
/// Metres that a second surface must rise above the first to make a hollow with it.
pub(crate) const MIN_HOLLOW_RISE: f64 = 0.01;
/// Keeps an edge whose ends coincide from dividing by zero.
const MIN_LENGTH: f64 = 1e-9;

/// A segment that is solid on its right.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    pub(crate) ends: [Vec2; 2],
    /// The unit vector from its start to its end.
    pub(crate) along: Vec2,
    length: f64,
    start_overhang: f64,
    end_overhang: f64,
    /// Where its start is a ridge: the way back along the edge before.
    pub(crate) ridge: Option<Vec2>,
}

/// Where something touches a surface, or nearly does.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Touch<T> {
    pub(crate) surface: T,
    /// How far along the surface, from 0 to 1.
    pub(crate) share: f64,
    pub(crate) point: Vec2,
    /// Out of the surface.
    pub(crate) normal: Vec2,
    /// Metres apart, negative in overlap.
    pub(crate) gap: f64,
}

/// How a point lies to one edge.
struct Probe<T> {
    distance: f64,
    /// None if the point lies beyond an end of the edge.
    touch: Option<Touch<T>>,
}

impl Edge {
    pub(crate) fn new(ends: [Vec2; 2]) -> Self {
        let span = ends[1] - ends[0];
        Self {
            ends,
            along: span.unit(),
            length: span.length(),
            start_overhang: HOLLOW_OVERHANG,
            end_overhang: HOLLOW_OVERHANG,
            ridge: None,
        }
    }

    /// The edges of a line, which is closed if it ends where it began.
    pub(crate) fn polyline(points: &[Vec2]) -> Vec<Self> {
        let mut edges: Vec<Self> = points
            .windows(2)
            .filter(|pair| pair[0] != pair[1])
            .map(|pair| Self::new([pair[0], pair[1]]))
            .collect();
        for index in 0..edges.len() {
            let before = (index + edges.len() - 1) % edges.len();
            let is_joined = edges[before].ends[1] == edges[index].ends[0];
            let bend = edges[before].along.cross(edges[index].along);
            if is_joined && bend < -MIN_RIDGE_BEND {
                edges[index].ridge = Some(-edges[before].along);
                edges[index].start_overhang = RIDGE_OVERHANG;
                edges[before].end_overhang = RIDGE_OVERHANG;
            }
        }
        edges
    }

    /// Metres from its line to a point, negative on the solid side.
    pub(crate) fn signed_distance(&self, point: Vec2) -> f64 {
        self.along.cross(point - self.ends[0])
    }

    fn probe<T>(&self, surface: T, point: Vec2) -> Probe<T> {
        let ahead = (point - self.ends[0]).dot(self.along);
        let gap = self.signed_distance(point);
        let clamped = ahead.clamp(0.0, self.length);
        if ahead < -self.start_overhang || ahead > self.length + self.end_overhang {
            return Probe { distance: Vec2::new(ahead - clamped, gap).length(), touch: None };
        }
        let normal = self.along.perp();
        let share = clamped / self.length.max(MIN_LENGTH);
        let touch = Touch { surface, share, point: point - normal * gap, normal, gap };
        Probe { distance: gap.abs(), touch: Some(touch) }
    }

    /// Whether it rises from the surface that is touched, so that the two make a hollow.
    fn makes_hollow_with<T>(&self, touch: &Touch<T>) -> bool {
        let rises = |&end: &Vec2| (end - touch.point).dot(touch.normal) > MIN_HOLLOW_RISE;
        self.along.perp().dot(touch.normal) < FLAT_COSINE && self.ends.iter().any(rises)
    }
}

/// The nearest edge within `reach` of a point, and in a hollow the one that faces it too. Each edge
/// comes with the name by which the caller knows it.
pub(crate) fn find_touches<T: Copy>(
    edges: impl Iterator<Item = (T, Edge)> + Clone,
    point: Vec2,
    reach: f64,
) -> [Option<Touch<T>>; 2] {
    let Some(first) = nearest_touch(edges.clone(), point) else {
        return [None, None];
    };
    if !(-MAX_DEPTH..reach).contains(&first.gap) {
        return [None, None];
    }
    let facing = edges.filter(|(_, edge)| edge.makes_hollow_with(&first));
    let second = nearest_touch(facing, point);
    [Some(first), second.filter(|touch| (-HOLLOW_OVERHANG..reach).contains(&touch.gap))]
}

/// Whether a point starts under the ground. Such a point never meets it.
pub(crate) fn is_buried(ground: &[Edge], point: Vec2) -> bool {
    let edges = ground.iter().copied().enumerate();
    nearest_touch(edges, point).is_some_and(|touch| touch.gap < -BURIED_DEPTH)
}

/// The touch on the nearest edge, if the point lies over that edge.
fn nearest_touch<T>(edges: impl Iterator<Item = (T, Edge)>, point: Vec2) -> Option<Touch<T>> {
    let probes = edges.map(|(surface, edge)| edge.probe(surface, point));
    probes.min_by(|a, b| a.distance.total_cmp(&b.distance))?.touch
}
