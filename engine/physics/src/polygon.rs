//! Convex polygons: hulls, mass properties and clipping.

use crate::Vec2;

/// The cross product of two edges, in square metres, at or under which they are one straight line.
const COLLINEAR_TOLERANCE: f64 = 1e-9;

/// A convex outline, anticlockwise.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Polygon(Vec<Vec2>);

impl Polygon {
    /// The convex hull of the points, in whatever order they are given. It is empty if they enclose
    /// no area.
    pub fn around(points: impl IntoIterator<Item = Vec2>) -> Self {
        // Andrew's monotone chain: the lower half from left to right, then the upper half back.
        let mut sorted: Vec<Vec2> = points.into_iter().collect();
        sorted.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
        let mut corners = Vec::new();
        add_half_hull(&mut corners, &sorted);
        sorted.reverse();
        add_half_hull(&mut corners, &sorted);
        if corners.len() < 3 {
            return Self::default();
        }
        Self(corners)
    }

    /// Its corners, anticlockwise.
    pub fn corners(&self) -> &[Vec2] {
        &self.0
    }

    /// The start and end of each edge, anticlockwise.
    pub fn edges(&self) -> impl Iterator<Item = [Vec2; 2]> + Clone {
        edges(self.corners())
    }

    /// A copy of it, translated.
    pub fn moved(&self, by: Vec2) -> Self {
        Self(self.corners().iter().map(|&corner| corner + by).collect())
    }

    /// Its area, in square metres.
    pub fn area(&self) -> f64 {
        region_below(self.corners(), f64::INFINITY).area
    }

    /// The centre of its area.
    pub fn centroid(&self) -> Vec2 {
        region_below(self.corners(), f64::INFINITY).centroid
    }

    /// The moment of inertia of one kilogram of it, about the origin.
    pub fn spread(&self) -> f64 {
        // Over the edges from a to b:  I / m = Σ (a × b) (a·a + a·b + b·b) / 12A
        let terms = self.edges().map(|[a, b]| a.cross(b) * (a.dot(a) + a.dot(b) + b.dot(b)));
        terms.sum::<f64>() / (12.0 * self.area())
    }

    /// Whether any of a segment, or a point given twice, lies within `margin` of the inside.
    pub fn meets(&self, segment: [Vec2; 2], margin: f64) -> bool {
        let faces = self.edges().map(|[start, end]| (start, outward_normal([start, end])));
        segment_meets_faces(faces, segment, margin)
    }
}

/// Adds the chain through `sorted` that only turns left. Its last point starts the other half, and
/// so is left off.
fn add_half_hull(corners: &mut Vec<Vec2>, sorted: &[Vec2]) {
    let start = corners.len();
    for &point in sorted {
        while let [.., a, b] = corners[start..]
            && (b - a).cross(point - b) <= COLLINEAR_TOLERANCE
        {
            corners.pop();
        }
        corners.push(point);
    }
    corners.pop();
}

fn edges(corners: &[Vec2]) -> impl Iterator<Item = [Vec2; 2]> + Clone {
    let following = corners.iter().cycle().skip(1);
    corners.iter().zip(following).map(|(&start, &end)| [start, end])
}

/// The unit normal of an edge of an anticlockwise outline.
pub(crate) fn outward_normal([start, end]: [Vec2; 2]) -> Vec2 {
    (start - end).perp().unit()
}

/// As [`Polygon::meets`], for faces given by a corner and an outward normal.
///
/// Cyrus-Beck clipping: each face trims the range of the segment, from 0 to 1, that may be inside.
pub(crate) fn segment_meets_faces(
    faces: impl Iterator<Item = (Vec2, Vec2)>,
    segment: [Vec2; 2],
    margin: f64,
) -> bool {
    let mut enters: f64 = 0.0;
    let mut leaves: f64 = 1.0;
    let mut has_faces = false;
    for (corner, normal) in faces {
        let [start_gap, end_gap] = segment.map(|point| (point - corner).dot(normal) - margin);
        if start_gap > 0.0 && end_gap > 0.0 {
            return false;
        }
        if start_gap > 0.0 {
            enters = enters.max(start_gap / (start_gap - end_gap));
        } else if end_gap > 0.0 {
            leaves = leaves.min(start_gap / (start_gap - end_gap));
        }
        has_faces = true;
    }
    has_faces && enters <= leaves
}

/// A part of a polygon.
pub(crate) struct Region {
    pub(crate) area: f64,
    pub(crate) centroid: Vec2,
}

/// What lies under a height, by the shoelace formula over the clipped edges from a to b:
///
///   2A = Σ a × b        centroid = Σ (a + b) (a × b) / 6A
pub(crate) fn region_below(corners: &[Vec2], height: f64) -> Region {
    let Some(&first) = corners.first() else {
        return Region { area: 0.0, centroid: Vec2::ZERO };
    };
    // The cut passes through this origin, and so adds nothing to the sums.
    let is_whole = corners.iter().all(|corner| corner.y <= height);
    let origin = if is_whole { first } else { Vec2::new(first.x, height) };

    let mut twice_area = 0.0;
    let mut moment = Vec2::ZERO;
    for [start, end] in edges(corners) {
        if start.y.min(end.y) < height {
            let crossing = || start.lerp(end, (height - start.y) / (end.y - start.y));
            let a = if start.y > height { crossing() } else { start } - origin;
            let b = if end.y > height { crossing() } else { end } - origin;
            twice_area += a.cross(b);
            moment += (a + b) * a.cross(b);
        }
    }
    let centroid =
        if twice_area > 0.0 { origin + moment * (1.0 / (3.0 * twice_area)) } else { origin };
    Region { area: twice_area / 2.0, centroid }
}
