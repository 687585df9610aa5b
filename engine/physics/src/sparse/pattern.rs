//! Chooses the order in which nodes are eliminated, and finds where the factor will have entries.

use crate::Error;
use std::collections::BTreeSet;
use std::ops::Range;

/// Block products in one factorisation, past which a step would take about a second.
const MOST_WORK: usize = 200_000_000;

/// Where L has blocks below its diagonal. Rows and columns are numbered in elimination order.
#[derive(Debug)]
pub(crate) struct Pattern {
    /// The first entry of each column, and the end of the last.
    pub(super) column_start: Vec<u32>,
    /// The row of each entry, rising within a column.
    pub(super) rows: Vec<u32>,
    pub(super) row_start: Vec<u32>,
    /// For each row in turn, its entries as (column, entry).
    pub(super) by_row: Vec<(u32, u32)>,
}

impl Pattern {
    /// Returns the pattern, and the vertices of the graph in elimination order.
    pub(crate) fn analyse(
        vertices: usize,
        edges: impl Iterator<Item = [u32; 2]>,
    ) -> Result<(Self, Vec<u32>), Error> {
        let mut neighbours = vec![Vec::new(); vertices];
        for [a, b] in edges {
            neighbours[a as usize].push(b);
            neighbours[b as usize].push(a);
        }
        for list in &mut neighbours {
            list.sort_unstable();
            list.dedup();
        }
        let order = eliminate_by_least_degree(&mut neighbours)?;
        let mut rank = vec![0; vertices];
        for (place, &vertex) in order.iter().enumerate() {
            rank[vertex as usize] = place as u32;
        }

        let (mut column_start, mut rows, mut by_row) =
            (vec![0], Vec::new(), vec![Vec::new(); vertices]);
        for (column, &vertex) in order.iter().enumerate() {
            let start = rows.len();
            rows.extend(neighbours[vertex as usize].iter().map(|&other| rank[other as usize]));
            rows[start..].sort_unstable();
            for entry in start..rows.len() {
                by_row[rows[entry] as usize].push((column as u32, entry as u32));
            }
            column_start.push(rows.len() as u32);
        }
        let mut row_start = vec![0];
        for row in &by_row {
            row_start.push(row_start[row_start.len() - 1] + row.len() as u32);
        }
        Ok((Self { column_start, rows, row_start, by_row: by_row.concat() }, order))
    }

    pub(super) fn size(&self) -> usize {
        self.column_start.len() - 1
    }

    #[inline(always)]
    pub(super) fn column(&self, column: usize) -> Range<usize> {
        self.column_start[column] as usize..self.column_start[column + 1] as usize
    }

    /// The entry that couples two nodes, if both are in the matrix.
    pub(crate) fn entry(&self, [a, b]: [u32; 2]) -> Option<u32> {
        let (column, row) = (a.min(b) as usize, a.max(b));
        let entries = (column < self.size()).then(|| self.column(column))?;
        self.rows[entries.clone()]
            .binary_search(&row)
            .ok()
            .map(|offset| (entries.start + offset) as u32)
    }
}

/// Minimum degree. Afterwards each vertex's list holds the neighbours that it had when it was eliminated.
///
/// Ties go to the vertex that has waited longest. So a truss is eaten from both ends by turns, which gives the
/// processor two independent chains of arithmetic to overlap.
fn eliminate_by_least_degree(neighbours: &mut [Vec<u32>]) -> Result<Vec<u32>, Error> {
    let mut ticket = breadth_first_ranks(neighbours);
    let mut next_ticket = neighbours.len();
    let mut queue: BTreeSet<_> =
        (0..neighbours.len()).map(|v| (neighbours[v].len(), ticket[v], v as u32)).collect();
    let (mut order, mut merged, mut work) = (Vec::new(), Vec::new(), 0);
    while let Some((degree, _, vertex)) = queue.pop_first() {
        work += degree * degree / 2;
        if work > MOST_WORK {
            return Err(Error::TooDense);
        }
        let clique = std::mem::take(&mut neighbours[vertex as usize]);
        for &other in &clique {
            let list = &mut neighbours[other as usize];
            queue.remove(&(list.len(), ticket[other as usize], other));
            merged.clear();
            merged.extend(list.iter().chain(&clique).filter(|&&v| v != vertex && v != other));
            // Two sorted runs, which the stable sort merges in one pass.
            merged.sort();
            merged.dedup();
            std::mem::swap(list, &mut merged);
            ticket[other as usize] = next_ticket;
            queue.insert((list.len(), next_ticket, other));
            next_ticket += 1;
        }
        neighbours[vertex as usize] = clique;
        order.push(vertex);
    }
    Ok(order)
}

/// Numbers neighbours close together, so that memory is walked in order however the nodes were given.
fn breadth_first_ranks(neighbours: &[Vec<u32>]) -> Vec<usize> {
    let mut rank = vec![usize::MAX; neighbours.len()];
    let mut visited = Vec::with_capacity(neighbours.len());
    let mut roots: Vec<usize> = (0..neighbours.len()).collect();
    roots.sort_by_key(|&root| neighbours[root].len());
    for root in roots {
        if rank[root] != usize::MAX {
            continue;
        }
        let mut next = visited.len();
        rank[root] = next;
        visited.push(root);
        while let Some(&vertex) = visited.get(next) {
            for &other in &neighbours[vertex] {
                if rank[other as usize] == usize::MAX {
                    rank[other as usize] = visited.len();
                    visited.push(other as usize);
                }
            }
            next += 1;
        }
    }
    rank
}
