//! The land and the rocks, and the facets that the sun lights on them.

use super::skyline::sample_positions;
use crate::content::RockLook;
use crate::scene::noise::hashed_random;
use skewback_paint::{Point, Rect, Shape};
use std::cell::OnceCell;

/// Facets are sorted into so many tones, from facing left to facing right.
pub(in crate::scene) const TONES: usize = 7;
/// Metres under the road at which rock has its deep colour, and its facets have faded into that.
pub(in crate::scene) const FACET_DEPTH: f32 = 9.0;
/// Metres to each side of the middle, and above and below it, within which rock has facets.
const FACET_REACH: Point = Point::new(90.0, FACET_DEPTH + 1.0);
/// The width and the height of a facet near the middle of a level of the usual size, in metres.
const FACET_SIZE: Point = Point::new(1.5, 1.05);
/// How far a facet's corner strays from the grid, as a share of a cell.
const JITTER: f32 = 0.5;
/// Metres by which a facet reaches under its neighbours, so that no seam shows.
const OVERLAP: f32 = 0.03;
/// Corners that are fewer metres apart are one.
const MIN_EDGE: f32 = 0.02;
/// The most facets times corners of the outline that one piece of terrain may take to cut.
const MAX_CUTTING: usize = 2_000_000;

/// The land, or one rock.
pub(in crate::scene) struct Terrain {
    /// The shape that fills it.
    pub(in crate::scene) shape: Shape,
    /// Whether it is natural or built.
    pub(in crate::scene) look: RockLook,
    /// They are cut when they are first seen, which on the blueprint they are not.
    facets: OnceCell<[Shape; TONES]>,
    /// Closed and clockwise.
    outline: Vec<Point>,
}

/// Where a level's facets lie.
#[derive(Clone, Copy)]
pub(in crate::scene) struct Faceting {
    pub(super) middle: Point,
    pub(super) size_factor: f32,
    pub(super) seed: u64,
}

impl Terrain {
    /// `outline` is closed and clockwise.
    pub(super) fn new(outline: Vec<Point>, look: RockLook) -> Self {
        Self {
            shape: Shape::polygon(outline.iter().copied()),
            look,
            facets: OnceCell::new(),
            outline,
        }
    }

    /// The left and right ends of each stretch of a level line that lies inside it.
    pub(in crate::scene) fn spans(&self, y: f32) -> Vec<[f32; 2]> {
        let edges = self.outline.array_windows().filter(|[from, to]| (from.y > y) != (to.y > y));
        let mut xs: Vec<f32> =
            edges.map(|&[from, to]| from.lerp(to, (y - from.y) / (to.y - from.y)).x).collect();
        xs.sort_by(f32::total_cmp);
        let (pairs, _unpaired) = xs.as_chunks();
        pairs.to_vec()
    }

    /// All those of each tone, as one shape.
    pub(in crate::scene) fn facets(&self, faceting: Faceting) -> &[Shape; TONES] {
        self.facets.get_or_init(|| self.cut_facets(faceting))
    }

    /// A jittered grid of triangles, each cut to the outline. They tend to face the gap.
    fn cut_facets(&self, Faceting { middle, size_factor, seed }: Faceting) -> [Shape; TONES] {
        let size = FACET_SIZE * size_factor.max(0.8);
        let bounds = self
            .shape
            .bounds()
            .grown(2.0 * size.x)
            .clipped(Rect::around(middle, FACET_REACH * 2.0));
        let mut xs = sample_positions(middle.x, size.x, FACET_REACH.x);
        xs.retain(|x| (bounds.min.x..=bounds.max.x).contains(x));
        let rows = (bounds.size().y / size.y).max(0.0) as usize + 1;
        let random = |salt: u64, column: usize, row: usize| {
            hashed_random(seed + salt, (column << 16 | row) as u64) - 0.5
        };
        let corner = |column: usize, row: usize| {
            let stray =
                Point::new(size.x * random(1, column, row), size.y * random(2, column, row))
                    * JITTER;
            Point::new(xs[column], bounds.max.y - row as f32 * size.y) + stray
        };

        let mut tones: [Vec<Vec<Point>>; TONES] = Default::default();
        let cells = (0..rows).flat_map(|row| (1..xs.len()).map(move |column| (column, row)));
        for (column, row) in cells.take(MAX_CUTTING / 2 / self.outline.len().max(1)) {
            let [a, b] = [corner(column - 1, row), corner(column, row)];
            let [c, d] = [corner(column, row + 1), corner(column - 1, row + 1)];
            let halves = if random(3, column, row) > 0.0 {
                [[a, b, c], [a, c, d]]
            } else {
                [[a, b, d], [b, c, d]]
            };
            for (triangle, salt) in halves.into_iter().zip(4..) {
                let facing = 0.17 * (middle.x - a.x).signum() + 0.66 * random(salt, column, row);
                let tone = ((facing + 0.5) * TONES as f32) as usize;
                let centre = (triangle[0] + triangle[1] + triangle[2]) * (1.0 / 3.0);
                let facet = cut(
                    &self.outline,
                    triangle.map(|corner| corner + (corner - centre).unit() * OVERLAP),
                );
                if facet.len() > 2 {
                    tones[tone.min(TONES - 1)].push(facet);
                }
            }
        }
        tones.map(Shape::polygons)
    }
}

/// The part of an outline that is inside a clockwise triangle, by Sutherland and Hodgman's method.
fn cut(outline: &[Point], [a, b, c]: [Point; 3]) -> Vec<Point> {
    let mut kept = outline.to_vec();
    for [from, to] in [[a, b], [b, c], [c, a]] {
        let depth = |point: Point| (from - point).dot((to - from).perp());
        let corners = std::mem::take(&mut kept);
        for (&corner, &next) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let (here, there) = (depth(corner), depth(next));
            if here >= 0.0 {
                kept.push(corner);
            }
            if (here >= 0.0) != (there >= 0.0) {
                kept.push(corner.lerp(next, here / (here - there)));
            }
        }
    }
    // Cutting a hollow outline can leave spurs with no area, which would be drawn as hairs.
    kept.dedup_by(|a, b| (*a - *b).length() < MIN_EDGE);
    while let Some(index) = (0..kept.len()).find(|&index| is_flat(&kept, index)) {
        kept.remove(index);
    }
    kept
}

/// Whether a corner makes next to no turn, or turns straight back.
fn is_flat(corners: &[Point], index: usize) -> bool {
    let [before, after] =
        [corners.len() - 1, 1].map(|step| corners[(index + step) % corners.len()] - corners[index]);
    before.perp().dot(after).abs() <= MIN_EDGE * before.length().max(after.length())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_facet_is_cut_to_the_rock() {
        let square =
            [[0.0, 0.0], [0.0, 2.0], [2.0, 2.0], [2.0, 0.0]].map(|[x, y]| Point::new(x, y));
        let triangle = |x: f32| [Point::new(x, 1.0), Point::new(x, 5.0), Point::new(x + 4.0, 1.0)];
        assert_eq!(
            Rect::holding(cut(&square, triangle(1.0))),
            Rect { min: Point::splat(1.0), max: Point::splat(2.0) }
        );
        assert_eq!(cut(&square, triangle(3.0)), []);
    }
}
