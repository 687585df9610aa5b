use crate::Vec2;

/// A convex outline, anticlockwise.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Polygon(Vec<Vec2>);

impl Polygon {
    /// The least that holds the points, in whatever order they are given.
    pub fn around(points: impl IntoIterator<Item = Vec2>) -> Self {
        let mut sorted = Vec::from_iter(points);
        sorted.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
        let mut corners: Vec<Vec2> = Vec::new();
        for _ in 0..2 {
            let start = corners.len();
            for &point in &sorted {
                while matches!(corners[start..], [.., a, b] if (b - a).cross(point - b) <= 1e-9) {
                    corners.pop();
                }
                corners.push(point);
            }
            corners.pop();
            sorted.reverse();
        }
        Self(if corners.len() < 3 { Vec::new() } else { corners })
    }

    pub fn corners(&self) -> &[Vec2] {
        &self.0
    }

    pub fn edges(&self) -> impl Iterator<Item = [Vec2; 2]> + Clone {
        self.0.iter().zip(self.0.iter().cycle().skip(1)).map(|(&start, &end)| [start, end])
    }

    pub fn moved(&self, by: Vec2) -> Self {
        Self(self.0.iter().map(|&corner| corner + by).collect())
    }

    pub fn area(&self) -> f64 {
        part_below(&self.0, f64::INFINITY).0
    }

    pub fn centroid(&self) -> Vec2 {
        part_below(&self.0, f64::INFINITY).1
    }

    /// The moment of inertia of one kilogram of it, about the origin.
    pub fn spread(&self) -> f64 {
        self.edges().map(|[a, b]| a.cross(b) * (a.dot(a) + a.dot(b) + b.dot(b))).sum::<f64>()
            / (12.0 * self.area())
    }

    /// Whether any of a segment, or a point given twice, lies within `margin` of the inside.
    pub fn meets(&self, segment: [Vec2; 2], margin: f64) -> bool {
        meets(
            self.edges().map(|[start, end]| (start, (start - end).perp().unit())),
            segment,
            margin,
        )
    }
}

/// As [`Polygon::meets`], for faces given by a corner and an outward normal.
pub(crate) fn meets(
    faces: impl Iterator<Item = (Vec2, Vec2)>,
    segment: [Vec2; 2],
    margin: f64,
) -> bool {
    let (mut enters, mut leaves, mut any): (f64, f64, bool) = (0.0, 1.0, false);
    for (corner, normal) in faces {
        let [start, end] = segment.map(|point| (point - corner).dot(normal) - margin);
        match (start > 0.0, end > 0.0) {
            (true, true) => return false,
            (true, false) => enters = enters.max(start / (start - end)),
            (false, true) => leaves = leaves.min(start / (start - end)),
            (false, false) => {}
        }
        any = true;
    }
    any && enters <= leaves
}

/// The area and centroid of what lies under a height.
pub(crate) fn part_below(corners: &[Vec2], height: f64) -> (f64, Vec2) {
    let Some(first) = corners.first() else { return (0.0, Vec2::ZERO) };
    // The cut passes through this origin, and so adds nothing to the sums.
    let origin = if corners.iter().all(|corner| corner.y <= height) {
        *first
    } else {
        Vec2::new(first.x, height)
    };
    let (mut doubled, mut moment) = (0.0, Vec2::ZERO);
    for (&start, &end) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        if start.y.min(end.y) < height {
            let cut = |point: Vec2| {
                if point.y > height {
                    start.lerp(end, (height - start.y) / (end.y - start.y))
                } else {
                    point
                }
            };
            let (a, b) = (cut(start) - origin, cut(end) - origin);
            (doubled, moment) = (doubled + a.cross(b), moment + (a + b) * a.cross(b));
        }
    }
    (doubled / 2.0, if doubled > 0.0 { origin + moment * (1.0 / (3.0 * doubled)) } else { origin })
}
