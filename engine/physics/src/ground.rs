//! The terrain, and what a point touches among one-sided edges.

use crate::Vec2;

/// A point further behind an edge than this has gone through it.
pub(crate) const DEEPEST: f64 = 0.25;
/// Edges run on this far past a hollow corner, so that nothing squeezes out between two of them.
const OVERLAP: f64 = 0.02;
/// The sine of the least bend that makes a ridge.
const LEAST_BEND: f64 = 0.03;

/// Solid on its right.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    pub(crate) ends: [Vec2; 2],
    pub(crate) along: Vec2,
    length: f64,
    overhangs: [f64; 2],
    /// Where its start is a ridge: the way back along the edge before.
    pub(crate) ridge: Option<Vec2>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Touch<T> {
    pub(crate) what: T,
    /// How far along the edge, from 0 to 1.
    pub(crate) share: f64,
    pub(crate) point: Vec2,
    pub(crate) normal: Vec2,
    pub(crate) gap: f64,
}

impl Edge {
    pub(crate) fn new(ends: [Vec2; 2]) -> Self {
        let across = ends[1] - ends[0];
        Self {
            ends,
            along: across.unit(),
            length: across.length(),
            overhangs: [OVERLAP; 2],
            ridge: None,
        }
    }

    /// The edges of a line, which is closed if it ends where it began.
    pub(crate) fn polyline(points: &[Vec2]) -> Vec<Self> {
        let mut edges = Vec::from_iter(
            points
                .windows(2)
                .filter(|pair| pair[0] != pair[1])
                .map(|pair| Self::new([pair[0], pair[1]])),
        );
        for index in 0..edges.len() {
            let before = (index + edges.len() - 1) % edges.len();
            if edges[before].ends[1] == edges[index].ends[0]
                && edges[before].along.cross(edges[index].along) < -LEAST_BEND
            {
                edges[index].ridge = Some(-edges[before].along);
                (edges[before].overhangs[1], edges[index].overhangs[0]) = (1e-6, 1e-6);
            }
        }
        edges
    }

    /// The distance to a point, and the touch if that lies over the edge.
    fn probe<T>(&self, what: T, point: Vec2) -> (f64, Option<Touch<T>>) {
        let (ahead, gap) =
            ((point - self.ends[0]).dot(self.along), self.along.cross(point - self.ends[0]));
        let within = ahead.clamp(0.0, self.length);
        if ahead < -self.overhangs[0] || ahead > self.length + self.overhangs[1] {
            return (Vec2::new(ahead - within, gap).length(), None);
        }
        let normal = self.along.perp();
        (
            gap.abs(),
            Some(Touch {
                what,
                share: within / self.length.max(1e-9),
                point: point - normal * gap,
                normal,
                gap,
            }),
        )
    }
}

/// The nearest edge within `reach` of a point, and in a hollow the one that faces it too.
pub(crate) fn touches<T: Copy>(
    edges: impl Iterator<Item = (T, Edge)> + Clone,
    point: Vec2,
    reach: f64,
) -> [Option<Touch<T>>; 2] {
    let nearest = |edges: &mut dyn Iterator<Item = (T, Edge)>| {
        edges.map(|(what, edge)| edge.probe(what, point)).min_by(|a, b| a.0.total_cmp(&b.0))?.1
    };
    let Some(first) =
        nearest(&mut edges.clone()).filter(|touch| (-DEEPEST..reach).contains(&touch.gap))
    else {
        return [None; 2];
    };
    let mut facing = edges.filter(|(_, edge)| {
        edge.along.perp().dot(first.normal) < 0.999
            && edge.ends.iter().any(|&end| (end - first.point).dot(first.normal) > 0.01)
    });
    [Some(first), nearest(&mut facing).filter(|touch| (-OVERLAP..reach).contains(&touch.gap))]
}

/// Whether a point starts under the ground. Such a point never meets it.
pub(crate) fn is_buried(ground: &[Edge], point: Vec2) -> bool {
    let nearest =
        ground.iter().map(|edge| edge.probe((), point)).min_by(|a, b| a.0.total_cmp(&b.0));
    nearest.and_then(|(_, touch)| touch).is_some_and(|touch| touch.gap < -1e-3)
}
