//! A uniform grid of members, so that a gesture of thousands of edits stays quick.

use super::fitting::MERGE_DISTANCE;
use skewback_physics::Vec2;
use std::collections::BTreeMap;
use std::ops::Range;

/// The side of a cell, in metres.
const CELL_SIZE: f64 = 0.7;
/// A member is listed in the cells within this many metres of it.
const MARGIN: f64 = 0.06;
/// A line whose bounding box covers more cells than this does without the grid.
const MAX_CELLS: i64 = 400;

// A search from a point must find every member with a joint that the point would merge into.
const _: () = assert!(MARGIN > MERGE_DISTANCE);

/// The indices of members, by the cells that their bounding boxes reach.
#[derive(Default)]
pub(super) struct Grid {
    cells: BTreeMap<Cell, Vec<usize>>,
    /// Members that are too long for cells, or have no place.
    everywhere: Vec<usize>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Cell {
    column: i32,
    row: i32,
}

impl Grid {
    /// Lists a member, which has no `line` if the level lacks one of its joints.
    pub(super) fn add(&mut self, member: usize, line: Option<[Vec2; 2]>) {
        let Some(cells) = line.and_then(|line| cells_around(line, MARGIN)) else {
            self.everywhere.push(member);
            return;
        };
        for cell in cells {
            self.cells.entry(cell).or_default().push(member);
        }
    }

    /// In rising order, every member that comes near a line, and some others. Nothing if the line
    /// is too long to say.
    pub(super) fn near(&self, line: [Vec2; 2]) -> Option<Vec<usize>> {
        let cells = cells_around(line, 0.0)?;
        let mut members = self.everywhere.clone();
        for cell in cells {
            if let Some(listed) = self.cells.get(&cell) {
                members.extend(listed);
            }
        }
        members.sort_unstable();
        members.dedup();
        Some(members)
    }
}

/// The cells under a line's bounding box, grown by `margin`. Nothing if there are too many.
fn cells_around([a, b]: [Vec2; 2], margin: f64) -> Option<impl Iterator<Item = Cell>> {
    let columns = cell_range(a.x, b.x, margin);
    let rows = cell_range(a.y, b.y, margin);
    if columns.len() as i64 * rows.len() as i64 > MAX_CELLS {
        return None;
    }
    Some(columns.flat_map(move |column| rows.clone().map(move |row| Cell { column, row })))
}

/// The cells along one axis that lie between two coordinates, or within `margin` of them.
fn cell_range(a: f64, b: f64, margin: f64) -> Range<i32> {
    let first = ((a.min(b) - margin) / CELL_SIZE).floor() as i32;
    let last = ((a.max(b) + margin) / CELL_SIZE).floor() as i32;
    first..last + 1
}
