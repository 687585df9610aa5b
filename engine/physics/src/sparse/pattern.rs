//! Symbolic factorisation: finds where the factor will have entries.

use super::ordering::minimum_degree_order;
use crate::work::{Meter, OverLimit, cost};
use std::ops::Range;

/// Where L has blocks below its diagonal, in compressed sparse column form, with an index by row.
/// Rows and columns are numbered in elimination order.
#[derive(Debug)]
pub(crate) struct Pattern {
    /// The first entry of each column, and the end of the last.
    pub(super) column_start: Vec<u32>,
    /// The row of each entry, rising within a column.
    pub(super) rows: Vec<u32>,
    /// Where each row starts in `by_row`, and where the last ends.
    pub(super) row_start: Vec<u32>,
    /// The entries of each row in turn, from left to right.
    pub(super) by_row: Vec<RowEntry>,
    /// Block products in one factorisation.
    products: usize,
}

/// One entry of L, as its row knows it.
#[derive(Clone, Copy, Debug)]
pub(super) struct RowEntry {
    pub(super) column: u32,
    /// Its place in column order.
    pub(super) entry: u32,
}

impl Pattern {
    /// Returns the pattern, and the vertices of the graph in elimination order.
    pub(crate) fn analyse(
        vertices: usize,
        edges: impl Iterator<Item = [u32; 2]>,
        meter: &mut Meter,
    ) -> Result<(Self, Vec<u32>), OverLimit> {
        let mut neighbours = adjacency_lists(vertices, edges);
        let order = minimum_degree_order(&mut neighbours, meter)?;
        Ok((Self::from_elimination(&order, &neighbours), order))
    }

    /// A vertex's column has a row for each neighbour that it had when it was eliminated.
    fn from_elimination(order: &[u32], neighbours: &[Vec<u32>]) -> Self {
        debug_assert_eq!(order.len(), neighbours.len());
        let mut rank = vec![0; order.len()];
        for (place, &vertex) in order.iter().enumerate() {
            rank[vertex as usize] = place as u32;
        }

        let mut column_start = vec![0];
        let mut rows = Vec::new();
        let mut by_row = vec![Vec::new(); order.len()];
        for (column, &vertex) in (0..).zip(order) {
            let start = rows.len();
            rows.extend(neighbours[vertex as usize].iter().map(|&other| rank[other as usize]));
            rows[start..].sort_unstable();
            debug_assert!(rows.get(start).is_none_or(|&row| row > column), "L is strictly lower");
            for entry in start..rows.len() {
                by_row[rows[entry] as usize].push(RowEntry { column, entry: entry as u32 });
            }
            column_start.push(rows.len() as u32);
        }

        let mut row_start = vec![0];
        let mut total = 0;
        for row in &by_row {
            total += row.len() as u32;
            row_start.push(total);
        }
        let products = neighbours.iter().map(|list| list.len() * list.len() / 2).sum();
        Self { column_start, rows, row_start, by_row: by_row.concat(), products }
    }

    /// The work of one solve.
    pub(super) fn solve_work(&self) -> usize {
        (self.rows.len() + 2 * self.size()) * cost::ENTRY
    }

    /// The work of one factorisation.
    pub(super) fn factor_work(&self) -> usize {
        self.products * cost::PRODUCT + 4 * self.solve_work()
    }

    /// The number of block rows, and of block columns.
    pub(super) fn size(&self) -> usize {
        self.column_start.len() - 1
    }

    /// The entries of a column.
    #[inline(always)]
    pub(super) fn column(&self, column: usize) -> Range<usize> {
        self.column_start[column] as usize..self.column_start[column + 1] as usize
    }

    /// The entry that couples two nodes, if both are in the matrix.
    pub(crate) fn entry(&self, [a, b]: [u32; 2]) -> Option<u32> {
        let column = a.min(b) as usize;
        let row = a.max(b);
        if column >= self.size() {
            return None;
        }
        let entries = self.column(column);
        let offset = self.rows[entries.clone()].binary_search(&row).ok()?;
        Some((entries.start + offset) as u32)
    }
}

/// Each vertex's neighbours, sorted and without repeats.
fn adjacency_lists(vertices: usize, edges: impl Iterator<Item = [u32; 2]>) -> Vec<Vec<u32>> {
    let mut neighbours = vec![Vec::new(); vertices];
    for [a, b] in edges {
        debug_assert_ne!(a, b, "the builder refuses a link from a node to itself");
        neighbours[a as usize].push(b);
        neighbours[b as usize].push(a);
    }
    for list in &mut neighbours {
        list.sort_unstable();
        list.dedup();
    }
    neighbours
}
