use super::samples;
use crate::content::RockLook;
use crate::scene::noise::{noise, random_between};
use fastrand::Rng;
use skewback_paint::{Point, Rect, Shape};

/// Metres to each side of the middle, and above and below it, within which rock shows its layers.
const LAYERED: Point = Point::new(150.0, 14.0);

/// The land or one rock.
pub(in crate::scene) struct Solid {
    pub(in crate::scene) shape: Shape,
    pub(in crate::scene) look: RockLook,
    /// Its light strata, its dark ones, and its lit and shaded faces.
    pub(in crate::scene) layers: Vec<Shape>,
    /// Closed and clockwise.
    outline: Vec<Point>,
}

impl Solid {
    pub(super) fn new(
        outline: Vec<Point>,
        look: RockLook,
        middle: Point,
        random: &mut Rng,
    ) -> Self {
        let mut solid = Self {
            shape: Shape::polygon(outline.iter().copied()),
            look,
            layers: Vec::new(),
            outline,
        };
        if look == RockLook::Rock {
            let layers = solid.strata(middle, random).into_iter().chain(solid.faces(random));
            solid.layers = layers.map(Shape::polygons).collect();
        }
        solid
    }

    fn crossings(&self, y: f32) -> impl Iterator<Item = f32> {
        let edges = self.outline.windows(2).filter(move |edge| (edge[0].y > y) != (edge[1].y > y));
        edges.map(move |edge| edge[0].lerp(edge[1], (y - edge[0].y) / (edge[1].y - edge[0].y)).x)
    }

    /// The stretches of a level line that lie inside it.
    pub(in crate::scene) fn spans(&self, y: f32) -> Vec<[f32; 2]> {
        let mut xs = Vec::from_iter(self.crossings(y));
        xs.sort_by(f32::total_cmp);
        xs.as_chunks().0.to_vec()
    }

    fn holds(&self, point: Point) -> bool {
        self.crossings(point.y).filter(|&x| x > point.x).count() % 2 == 1
    }

    /// The last point inside it on the way from one that is to another.
    fn furthest(&self, mut inside: Point, mut toward: Point) -> Point {
        for _ in 0..7 {
            let half = inside.lerp(toward, 0.5);
            *if self.holds(half) { &mut inside } else { &mut toward } = half;
        }
        inside
    }

    /// Bands that wander and thin out, by turns light and dark, each cut where the rock ends.
    fn strata(&self, middle: Point, random: &mut Rng) -> [Vec<Vec<Point>>; 2] {
        let bounds = self.shape.bounds().clipped(Rect::around(middle, LAYERED * 2.0));
        let (mut xs, mut bands, mut y) =
            (samples(middle.x, 0.7, LAYERED.x), [Vec::new(), Vec::new()], bounds.max.y - 0.75);
        xs.retain(|x| (bounds.min.x - 2.0..bounds.max.x + 2.0).contains(x));
        for band in 0.. {
            let (seed, thickness) = (random.u64(..), random_between(random, 0.2, 0.6));
            let edges = Vec::from_iter(xs.iter().map(|&x| {
                let top = y + 0.3 * noise(1, x / 7.0) + 0.1 * noise(seed, x / 2.0);
                [top, top - thickness * (0.6 + 0.5 * noise(!seed, x / 3.5))]
                    .map(|y| Point::new(x, y))
            }));
            let mut start = 0;
            for (is_inside, count) in
                runs(edges.iter().map(|pair| pair.iter().all(|&point| self.holds(point))))
            {
                let (run, beside) = (
                    &edges[start..start + count],
                    [start.saturating_sub(1), (start + count).min(edges.len() - 1)],
                );
                let edge = |side: usize| {
                    let [first, last] = [(0, 0), (count - 1, 1)]
                        .map(|(own, end)| self.furthest(run[own][side], edges[beside[end]][side]));
                    [first].into_iter().chain(run.iter().map(move |pair| pair[side])).chain([last])
                };
                bands[band % 2].extend(is_inside.then(|| edge(0).chain(edge(1).rev()).collect()));
                start += count;
            }
            y -= thickness + random_between(random, 0.25, 0.8);
            if y < bounds.min.y {
                break;
            }
        }
        bands
    }

    /// Facets behind its steep edges.
    fn faces(&self, random: &mut Rng) -> [Vec<Vec<Point>>; 2] {
        let mut faces = [Vec::new(), Vec::new()];
        for edge in self.outline.windows(2) {
            let along = edge[1] - edge[0];
            if along.y.abs() > along.x.abs() / 2.0 && along.length() < 8.0 {
                let (foot, inward) = (
                    edge[0].lerp(edge[1], random_between(random, 0.3, 0.7)),
                    Point::new(along.y.signum(), -0.2),
                );
                let tip = self.furthest(
                    foot + inward * 0.05,
                    foot + inward * random_between(random, 0.4, 1.1),
                );
                faces[usize::from(along.x <= 0.12 * along.length())]
                    .push(vec![edge[0], edge[1], tip]);
            }
        }
        faces
    }
}

/// Each stretch of equal flags, with its length.
fn runs(flags: impl Iterator<Item = bool>) -> Vec<(bool, usize)> {
    Vec::from_iter(flags).chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect()
}
