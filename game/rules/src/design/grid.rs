//! Finds lines by place, in a time that depends on what is near and not on how many there are.
//!
//! There are grids of many scales, each with cells twice the size of the last. A line is listed
//! once: in the finest grid whose cells could hold it, under the cell of its lower left corner.

use super::fitting::MERGE_DISTANCE;
use super::work::{LOOKUP, SIDE_TEST, Work};
use skewback_physics::Vec2;
use std::collections::BTreeMap;

/// The side of the finest cell, in metres. Members of 1, 2 and 4 m then nearly fill theirs.
const FINEST_CELL: f64 = 0.3;
/// The coarsest cell is wider than any two points are apart.
const SCALES: u32 = 26;
/// Metres within which a search finds members: enough for the joint that a point merges into, and
/// for any member that passes through that joint.
const JOINT_REACH: f64 = 1.25 * MERGE_DISTANCE;

/// All that is within `reach` metres of a line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stripe {
    pub(super) line: [Vec2; 2],
    pub(super) reach: f64,
}

impl Stripe {
    pub(super) fn bare(line: [Vec2; 2]) -> Self {
        Self { line, reach: 0.0 }
    }

    /// Wide enough to hold every point that would merge with the line or its ends.
    pub(super) fn around_joints(line: [Vec2; 2]) -> Self {
        Self { line, reach: JOINT_REACH }
    }

    /// The lower left and upper right corners of the box around it.
    fn bounds(&self) -> [Vec2; 2] {
        let [a, b] = self.line;
        [
            Vec2::new(a.x.min(b.x) - self.reach, a.y.min(b.y) - self.reach),
            Vec2::new(a.x.max(b.x) + self.reach, a.y.max(b.y) + self.reach),
        ]
    }

    /// Whether the other lies wholly to one side of this, however far this were drawn out.
    fn passes_by(&self, other: &Self) -> bool {
        let along = self.line[1] - self.line[0];
        let first = along.cross(other.line[0] - self.line[0]);
        let second = along.cross(other.line[1] - self.line[0]);
        let reach = self.reach + other.reach;
        first * second > 0.0
            && (first * first).min(second * second) > reach * reach * along.dot(along)
    }
}

/// Numbered stripes, by place.
#[derive(Clone, Debug, Default)]
pub(super) struct Grid {
    entries: BTreeMap<Key, Stripe>,
    /// A bit for each scale that has been used.
    scales: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    scale: u32,
    column: i32,
    row: i32,
    number: usize,
}

impl Key {
    fn of(number: usize, stripe: Stripe) -> Self {
        let [low, high] = stripe.bounds();
        let extent = (high.x - low.x).max(high.y - low.y);
        let scale = (0..SCALES).find(|&scale| extent <= cell_size(scale)).unwrap_or(SCALES);
        Self { number, ..Self::first_at(scale, low) }
    }

    /// The lowest key in the cell that holds a place.
    fn first_at(scale: u32, place: Vec2) -> Self {
        let cell = |metres: f64| (metres / cell_size(scale)).floor() as i32;
        Self { scale, column: cell(place.x), row: cell(place.y), number: 0 }
    }
}

fn cell_size(scale: u32) -> f64 {
    FINEST_CELL * f64::from(1_u32 << scale)
}

impl Grid {
    pub(super) fn add(&mut self, number: usize, stripe: Stripe) {
        let key = Key::of(number, stripe);
        self.scales |= 1 << key.scale;
        self.entries.insert(key, stripe);
    }

    /// Takes out what was added with the same number and stripe.
    pub(super) fn remove(&mut self, number: usize, stripe: Stripe) {
        self.entries.remove(&Key::of(number, stripe));
    }

    /// In rising order, the number of every stripe that meets this one, and of a few others.
    pub(super) fn near(&self, stripe: Stripe, work: &Work) -> Vec<usize> {
        let mut found = Vec::new();
        let mut scales = self.scales;
        while scales != 0 {
            self.search_scale(scales.trailing_zeros(), stripe, &mut found, work);
            scales &= scales - 1;
        }
        work.add_each(found.len(), LOOKUP);
        found.sort_unstable();
        found
    }

    fn search_scale(&self, scale: u32, stripe: Stripe, found: &mut Vec<usize>, work: &Work) {
        let [low, high] = stripe.bounds();
        let meets = |other: &Stripe| {
            let [other_low, other_high] = other.bounds();
            let is_beside = other_low.x > high.x || low.x > other_high.x;
            if is_beside || other_low.y > high.y || low.y > other_high.y {
                return false;
            }
            work.add(SIDE_TEST);
            !stripe.passes_by(other) && !other.passes_by(&stripe)
        };
        // A stripe may reach one cell up and to the right of where it is listed.
        let first = Key::first_at(scale, low - Vec2::new(1.0, 1.0) * cell_size(scale));
        let last = Key::first_at(scale, high);

        let mut next_column = Some(first.column);
        while let Some(column) = next_column.take()
            && column <= last.column
        {
            work.add(LOOKUP);
            for (key, other) in self.entries.range(Key { column, ..first }..) {
                if key.scale != scale {
                    return;
                }
                if key.column != column || key.row > last.row {
                    // Empty columns are skipped.
                    next_column = column.checked_add(1).map(|next| next.max(key.column));
                    break;
                }
                work.add(1);
                if meets(other) {
                    found.push(key.number);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fastrand::Rng;

    fn random_stripe(random: &mut Rng) -> Stripe {
        let size = [0.0, 0.2, 1.0, 5.0, 300.0][random.usize(..5)];
        let mut offset = |size: f64| Vec2::new(random.f64() - 0.5, random.f64() - 0.5) * size;
        let start = offset(12.0);
        Stripe { line: [start, start + offset(size)], reach: random.f64() * 0.3 }
    }

    #[test]
    fn a_search_finds_all_that_going_through_them_would() {
        let mut random = Rng::with_seed(1);
        let stripes: Vec<Stripe> = (0..400).map(|_| random_stripe(&mut random)).collect();
        let mut grid = Grid::default();
        for (number, &stripe) in stripes.iter().enumerate() {
            grid.add(number, stripe);
        }
        grid.remove(0, stripes[0]);
        for stripe in &stripes {
            let found = grid.near(*stripe, &Work::default());
            assert!(!found.contains(&0));
            for (number, other) in stripes.iter().enumerate().skip(1) {
                let touches = (0..=10).any(|tenth| {
                    let point = stripe.line[0].lerp(stripe.line[1], f64::from(tenth) / 10.0);
                    point.distance_to_segment(other.line[0], other.line[1])
                        < stripe.reach + other.reach
                });
                assert!(!touches || found.contains(&number), "{stripe:?} and {other:?}");
            }
        }
    }
}
