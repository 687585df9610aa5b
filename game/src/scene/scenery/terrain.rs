//! The land and the rocks, with the strata and facets that give them texture.

use super::skyline::sample_positions;
use crate::content::RockLook;
use crate::scene::noise::{noise, random_between};
use fastrand::Rng;
use skewback_paint::{Point, Rect, Shape};
use std::ops::Range;

/// Metres to each side of the middle, and above and below it, within which rock has strata.
const STRATA_REACH: Point = Point::new(150.0, 14.0);
/// Metres from the top of the rock down to its first stratum.
const TOPSOIL_DEPTH: f32 = 0.75;
/// Metres between the points of a stratum near the middle of the level.
const STRATUM_SPACING: f32 = 0.7;
/// Metres beyond the rock's ends to which a stratum is laid out, before it is cut to fit.
const STRATUM_OVERHANG: f32 = 2.0;
/// An edge of this many metres or more has no facet.
const MAX_FACET_LENGTH: f32 = 8.0;
/// A facet is lit if its edge goes right by more than this share of its length.
const MIN_LIT_SLOPE: f32 = 0.12;
/// How often an interval is halved to find the rock's edge in it.
const BISECTIONS: u8 = 7;

/// The land, or one rock.
pub(in crate::scene) struct Terrain {
    /// The shape that fills it.
    pub(in crate::scene) shape: Shape,
    /// Whether it is natural or built.
    pub(in crate::scene) look: RockLook,
    /// The bands across natural rock, by turns light and dark.
    pub(in crate::scene) strata: Option<Shading>,
    /// The triangles behind the steep edges of natural rock.
    pub(in crate::scene) facets: Option<Shading>,
    /// Closed and clockwise.
    outline: Vec<Point>,
}

/// Patches that are laid over rock.
pub(in crate::scene) struct Shading {
    /// Those that lighten it.
    pub(in crate::scene) light: Shape,
    /// Those that darken it.
    pub(in crate::scene) dark: Shape,
}

/// A stratum's top and bottom at one x.
struct Slice {
    top: Point,
    bottom: Point,
}

impl Terrain {
    /// `outline` is closed and clockwise, and `middle` is the middle of the level.
    pub(super) fn new(
        outline: Vec<Point>,
        look: RockLook,
        middle: Point,
        random: &mut Rng,
    ) -> Self {
        let shape = Shape::polygon(outline.iter().copied());
        let mut terrain = Self { shape, look, strata: None, facets: None, outline };
        if look == RockLook::Rock {
            terrain.strata = Some(terrain.make_strata(middle, random));
            terrain.facets = Some(terrain.make_facets(random));
        }
        terrain
    }

    /// The left and right ends of each stretch of a level line that lies inside it.
    pub(in crate::scene) fn spans(&self, y: f32) -> Vec<[f32; 2]> {
        let mut xs: Vec<f32> = self.crossings(y).collect();
        xs.sort_by(f32::total_cmp);
        let (pairs, _unpaired) = xs.as_chunks();
        pairs.to_vec()
    }

    /// The x of each place where a level line crosses the outline.
    fn crossings(&self, y: f32) -> impl Iterator<Item = f32> {
        self.outline
            .array_windows()
            .filter(move |[from, to]| (from.y > y) != (to.y > y))
            .map(move |&[from, to]| from.lerp(to, (y - from.y) / (to.y - from.y)).x)
    }

    /// By the even-odd rule.
    fn contains(&self, point: Point) -> bool {
        self.crossings(point.y).filter(|&x| x > point.x).count() % 2 == 1
    }

    /// The last point inside it on the way from one that is to another, found by bisection.
    fn last_inside(&self, mut inside: Point, mut toward: Point) -> Point {
        for _ in 0..BISECTIONS {
            let halfway = inside.lerp(toward, 0.5);
            if self.contains(halfway) {
                inside = halfway;
            } else {
                toward = halfway;
            }
        }
        inside
    }

    fn make_strata(&self, middle: Point, random: &mut Rng) -> Shading {
        let bounds = self.shape.bounds().clipped(Rect::around(middle, STRATA_REACH * 2.0));
        let mut xs = sample_positions(middle.x, STRATUM_SPACING, STRATA_REACH.x);
        let across = bounds.min.x - STRATUM_OVERHANG..bounds.max.x + STRATUM_OVERHANG;
        xs.retain(|x| across.contains(x));

        let mut light = Vec::new();
        let mut dark = Vec::new();
        let mut is_light = true;
        let mut y = bounds.max.y - TOPSOIL_DEPTH;
        loop {
            let seed = random.u64(..);
            let thickness = random_between(random, 0.2, 0.6);
            let slices: Vec<Slice> = xs.iter().map(|&x| slice(seed, x, y, thickness)).collect();
            let patches = if is_light { &mut light } else { &mut dark };
            for run in self.runs_inside(&slices) {
                patches.push(self.cut_stratum(&slices, run));
            }
            is_light = !is_light;
            y -= thickness + random_between(random, 0.25, 0.8);
            if y < bounds.min.y {
                return Shading { light: Shape::polygons(light), dark: Shape::polygons(dark) };
            }
        }
    }

    /// The indices of each unbroken run of slices that lie wholly inside it.
    fn runs_inside(&self, slices: &[Slice]) -> Vec<Range<usize>> {
        let mut runs: Vec<Range<usize>> = Vec::new();
        for (index, slice) in slices.iter().enumerate() {
            if !self.contains(slice.top) || !self.contains(slice.bottom) {
                continue;
            }
            match runs.last_mut() {
                Some(run) if run.end == index => run.end += 1,
                _ => runs.push(index..index + 1),
            }
        }
        runs
    }

    /// The outline of a run of slices, drawn out at both ends to where the rock stops.
    fn cut_stratum(&self, slices: &[Slice], run: Range<usize>) -> Vec<Point> {
        debug_assert!(!run.is_empty());
        let before = &slices[run.start.saturating_sub(1)];
        let first = &slices[run.start];
        let last = &slices[run.end - 1];
        let after = &slices[run.end.min(slices.len() - 1)];
        let inside = &slices[run];

        let mut outline = vec![self.last_inside(first.top, before.top)];
        outline.extend(inside.iter().map(|slice| slice.top));
        outline.push(self.last_inside(last.top, after.top));
        outline.push(self.last_inside(last.bottom, after.bottom));
        outline.extend(inside.iter().rev().map(|slice| slice.bottom));
        outline.push(self.last_inside(first.bottom, before.bottom));
        outline
    }

    fn make_facets(&self, random: &mut Rng) -> Shading {
        let mut light = Vec::new();
        let mut dark = Vec::new();
        for &[from, to] in self.outline.array_windows() {
            let along = to - from;
            let is_steep = along.y.abs() > along.x.abs() / 2.0;
            if !is_steep || along.length() >= MAX_FACET_LENGTH {
                continue;
            }
            let foot = from.lerp(to, random_between(random, 0.3, 0.7));
            let depth = random_between(random, 0.4, 1.1);
            // The outline is clockwise, so the rock lies to the right of an edge that climbs.
            let inward = Point::new(along.y.signum(), -0.2);
            let tip = self.last_inside(foot + inward * 0.05, foot + inward * depth);
            if along.x > MIN_LIT_SLOPE * along.length() {
                light.push([from, to, tip]);
            } else {
                dark.push([from, to, tip]);
            }
        }
        Shading { light: Shape::polygons(light), dark: Shape::polygons(dark) }
    }
}

/// A slice of a stratum that lies at about `y`. It follows a fold that all strata share, and also
/// wanders and thins out by its own `seed`.
fn slice(seed: u64, x: f32, y: f32, thickness: f32) -> Slice {
    let fold = 0.3 * noise(1, x / 7.0);
    let wander = 0.1 * noise(seed, x / 2.0);
    let top = y + fold + wander;
    let bottom = top - thickness * (0.6 + 0.5 * noise(!seed, x / 3.5));
    Slice { top: Point::new(x, top), bottom: Point::new(x, bottom) }
}
