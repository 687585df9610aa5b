//! Whether a member would run through the ground.

use crate::Level;
use crate::level::is_inside;
use skewback_physics::Vec2;
use std::ops::Range;

/// Metres by which a member may graze the ground, as it must to reach an anchor in a rough cliff.
const MAX_GRAZING_DEPTH: f64 = 0.4;
/// A member that goes in at one face and out at another has gone through, however thin the rock, if
/// the cosine between the two faces is under this.
const OPPOSITE_COSINE: f64 = -0.7;
/// A face that it crosses within this many metres of its end is only where it begins.
const END_TOLERANCE: f64 = 0.01;
/// The first rules tried only the points that cut a member into this many parts.
const SAMPLED_PARTS: u32 = 8;

/// A member's line, with distances measured along it from its first end.
struct Ray {
    start: Vec2,
    along: Vec2,
    length: f64,
}

/// Where a member crosses an edge of the ground.
struct Crossing {
    distance: f64,
    /// The unit vector along that edge, which is solid on its right.
    face: Vec2,
}

pub(super) fn tunnels(level: &Level, start: Vec2, end: Vec2) -> bool {
    if !level.edition.switches().places_exactly {
        let point = |part| start.lerp(end, f64::from(part) / f64::from(SAMPLED_PARTS));
        return (1..SAMPLED_PARTS).any(|part| level.is_underground(point(part), MAX_GRAZING_DEPTH));
    }
    let ray = Ray { start, along: (end - start).unit(), length: (end - start).length() };
    level.ground.iter().any(|line| {
        let crossings = ray.crossings(line);
        ray.passes_through(&crossings) || ray.goes_deep(line, &crossings)
    })
}

impl Ray {
    /// In order of distance.
    fn crossings(&self, line: &[Vec2]) -> Vec<Crossing> {
        let mut crossings = Vec::new();
        for &[a, b] in line.array_windows() {
            let [side_a, side_b] = [a, b].map(|point| self.along.cross(point - self.start));
            if (side_a > 0.0) == (side_b > 0.0) {
                continue;
            }
            let distance = (a.lerp(b, side_a / (side_a - side_b)) - self.start).dot(self.along);
            if (-END_TOLERANCE..self.length + END_TOLERANCE).contains(&distance) {
                crossings.push(Crossing { distance, face: (b - a).unit() });
            }
        }
        crossings.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        crossings
    }

    fn passes_through(&self, crossings: &[Crossing]) -> bool {
        crossings.array_windows().any(|[entry, exit]| {
            let enters = entry.face.cross(self.along) < 0.0;
            let is_real = exit.distance - entry.distance > END_TOLERANCE;
            enters && is_real && entry.face.dot(exit.face) < OPPOSITE_COSINE
        })
    }

    /// Whether any stretch of it is both inside and further than grazing from every edge.
    fn goes_deep(&self, line: &[Vec2], crossings: &[Crossing]) -> bool {
        let mut grazing: Vec<Range<f64>> =
            line.array_windows().filter_map(|&edge| self.stretch_near(edge)).collect();
        grazing.sort_by(|a, b| a.start.total_cmp(&b.start));
        grazing.push(self.length..self.length);

        let mut covered = 0.0;
        // The first clear point that was tried, all of which lie outside.
        let mut outside = None;
        for stretch in grazing {
            if stretch.start > covered {
                let middle = (covered + stretch.start) / 2.0;
                let crossed = crossings.partition_point(|crossing| crossing.distance < middle);
                let is_deep = match outside {
                    None => is_inside(line, self.start + self.along * middle),
                    Some(crossed_before) => (crossed - crossed_before) % 2 == 1,
                };
                if is_deep {
                    return true;
                }
                outside = Some(crossed);
            }
            covered = stretch.end.max(covered);
        }
        false
    }

    /// The stretch of it that is within grazing of an edge. That is a capsule, and so convex: the
    /// two discs at the edge's ends, and the band between them.
    fn stretch_near(&self, [a, b]: [Vec2; 2]) -> Option<Range<f64>> {
        let [side_a, side_b] = [a, b].map(|point| self.along.cross(point - self.start));
        if side_a.min(side_b) > MAX_GRAZING_DEPTH || side_a.max(side_b) < -MAX_GRAZING_DEPTH {
            return None;
        }
        let disc = |centre: Vec2, side: f64| {
            let squared = MAX_GRAZING_DEPTH * MAX_GRAZING_DEPTH - side * side;
            let middle = (centre - self.start).dot(self.along);
            (squared >= 0.0).then(|| middle - squared.sqrt()..middle + squared.sqrt())
        };
        let axis = (b - a).unit();
        let lengthwise = self.stretch_within(a, axis, 0.0..(b - a).length());
        let crosswise = self.stretch_within(a, axis.perp(), -MAX_GRAZING_DEPTH..MAX_GRAZING_DEPTH);
        let band = lengthwise.start.max(crosswise.start)..lengthwise.end.min(crosswise.end);

        let parts = [disc(a, side_a), disc(b, side_b), (!band.is_empty()).then_some(band)];
        let whole =
            parts.into_iter().flatten().reduce(|x, y| x.start.min(y.start)..x.end.max(y.end))?;
        (whole.end > 0.0 && whole.start < self.length).then_some(whole)
    }

    /// The stretch of its line whose distance from `origin` along `axis` lies in a range.
    fn stretch_within(&self, origin: Vec2, axis: Vec2, range: Range<f64>) -> Range<f64> {
        let offset = (self.start - origin).dot(axis);
        let rate = self.along.dot(axis);
        if rate == 0.0 {
            return if range.contains(&offset) { f64::MIN..f64::MAX } else { f64::MAX..f64::MIN };
        }
        let [from, to] = [range.start, range.end].map(|bound| (bound - offset) / rate);
        from.min(to)..from.max(to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The answer comes from trying a thousand points, and cases too near to call are left out.
    #[test]
    fn it_goes_deep_just_when_some_point_of_it_does() {
        let land = [
            [-50.0, 0.0],
            [0.0, 0.0],
            [0.3, -1.0],
            [-0.5, -2.0],
            [2.0, -4.0],
            [3.0, -1.0],
            [5.0, -4.0],
            [7.0, 0.0],
            [50.0, 0.0],
        ];
        let level = Level { ground: vec![land.map(Vec2::from).into()], ..Level::default() };
        let mut random = fastrand::Rng::with_seed(1);
        let mut counts = [0; 2];
        for _ in 0..1000 {
            let mut point =
                || Vec2::new(f64::from(random.i32(-4..18)), f64::from(random.i32(-9..3))) * 0.5;
            let [start, end] = [point(), point()];
            let is_under = |depth| {
                (0..=1000)
                    .any(|step| level.is_underground(start.lerp(end, f64::from(step) / 1e3), depth))
            };
            let expected = is_under(0.41);
            if start != end && expected == is_under(0.39) {
                let ray =
                    Ray { start, along: (end - start).unit(), length: (end - start).length() };
                let line = &level.ground[0];
                assert_eq!(
                    ray.goes_deep(line, &ray.crossings(line)),
                    expected,
                    "{start:?} {end:?}"
                );
                counts[usize::from(expected)] += 1;
            }
        }
        assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
    }
}
