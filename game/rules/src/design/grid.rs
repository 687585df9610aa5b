//! Members by the squares of the site that they reach, so that a gesture of thousands of edits stays quick.

use skewback_physics::Vec2;
use std::collections::BTreeMap;

/// Metres: the side of a square, and how far around a line is counted as near it.
const SIDE: f64 = 0.7;
const MARGIN: f64 = 0.06;
const MOST_SQUARES: i64 = 400;

#[derive(Default)]
pub(super) struct Grid {
    squares: BTreeMap<[i32; 2], Vec<usize>>,
    /// Those too long for squares, or with no place.
    everywhere: Vec<usize>,
}

fn squares([a, b]: [Vec2; 2], margin: f64) -> Option<impl Iterator<Item = [i32; 2]>> {
    let span = |a: f64, b: f64| {
        ((a.min(b) - margin) / SIDE).floor() as i32..((a.max(b) + margin) / SIDE).floor() as i32 + 1
    };
    let (xs, ys) = (span(a.x, b.x), span(a.y, b.y));
    (xs.len() as i64 * ys.len() as i64 <= MOST_SQUARES)
        .then(|| xs.flat_map(move |x| ys.clone().map(move |y| [x, y])))
}

impl Grid {
    pub(super) fn add(&mut self, member: usize, line: Option<[Vec2; 2]>) {
        match line.and_then(|line| squares(line, MARGIN)) {
            Some(squares) => {
                squares.for_each(|square| self.squares.entry(square).or_default().push(member))
            }
            None => self.everywhere.push(member),
        }
    }

    /// In order, every member that comes near a line, and some others. Nothing if the line is too long to say.
    pub(super) fn near(&self, line: [Vec2; 2]) -> Option<Vec<usize>> {
        let listed = squares(line, 0.0)?
            .filter_map(|square| self.squares.get(&square))
            .chain([&self.everywhere]);
        let mut members = Vec::from_iter(listed.flatten().copied());
        members.sort_unstable();
        members.dedup();
        Some(members)
    }
}
