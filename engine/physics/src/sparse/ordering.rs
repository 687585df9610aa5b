//! Chooses the order in which nodes are eliminated, so that the factor stays sparse.

use crate::MAX_STEP_WORK;
use crate::work::{Meter, OverLimit, cost};
use std::collections::BTreeSet;

/// Block products in one factorisation, which may then take half of a step's work.
const MAX_PRODUCTS: usize = MAX_STEP_WORK as usize / 2 / cost::PRODUCT;
const UNRANKED: usize = usize::MAX;

/// A vertex that waits to be eliminated. The least goes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    degree: usize,
    /// When it last joined the queue.
    ticket: usize,
    vertex: u32,
}

/// Eliminates the vertex with the fewest neighbours, joins those to one another, and repeats.
/// Afterwards each vertex's list holds the neighbours that it had when it was eliminated.
///
/// Ties go to the vertex that has waited longest. So a truss is eaten from both ends by turns,
/// which gives the processor two independent chains of arithmetic to overlap.
pub(super) fn minimum_degree_order(
    neighbours: &mut [Vec<u32>],
    meter: &mut Meter,
) -> Result<Vec<u32>, OverLimit> {
    debug_assert!(neighbours.iter().all(|list| list.is_sorted()));
    let mut tickets = breadth_first_ranks(neighbours);
    let mut next_ticket = neighbours.len();
    let mut queue: BTreeSet<Candidate> = (0..neighbours.len())
        .map(|v| Candidate { degree: neighbours[v].len(), ticket: tickets[v], vertex: v as u32 })
        .collect();
    let mut order = Vec::new();
    let mut merged = Vec::new();
    let mut products = 0;
    while let Some(Candidate { degree, vertex, .. }) = queue.pop_first() {
        // Its neighbours are about to be joined to one another, and so will take at least this.
        if products + degree.saturating_pow(3) / 6 > MAX_PRODUCTS {
            return Err(OverLimit);
        }
        products += degree * degree / 2;
        let clique = std::mem::take(&mut neighbours[vertex as usize]);
        for &other in &clique {
            let list = &mut neighbours[other as usize];
            let ticket = &mut tickets[other as usize];
            queue.remove(&Candidate { degree: list.len(), ticket: *ticket, vertex: other });

            meter.spend((list.len() + clique.len()) * cost::MERGE + cost::REQUEUE)?;
            merged.clear();
            merged.extend(list.iter().chain(&clique).filter(|&&v| v != vertex && v != other));
            // Two sorted runs, which the stable sort merges in one pass.
            merged.sort();
            merged.dedup();
            std::mem::swap(list, &mut merged);

            *ticket = next_ticket;
            next_ticket += 1;
            queue.insert(Candidate { degree: list.len(), ticket: *ticket, vertex: other });
        }
        neighbours[vertex as usize] = clique;
        order.push(vertex);
    }
    debug_assert_eq!(order.len(), neighbours.len(), "each vertex is eliminated once");
    Ok(order)
}

/// Numbers neighbours close together, so that memory is walked in order however the nodes were
/// given.
fn breadth_first_ranks(neighbours: &[Vec<u32>]) -> Vec<usize> {
    let mut rank = vec![UNRANKED; neighbours.len()];
    let mut visited = Vec::with_capacity(neighbours.len());
    let mut roots: Vec<usize> = (0..neighbours.len()).collect();
    roots.sort_by_key(|&root| neighbours[root].len());
    for root in roots {
        if rank[root] != UNRANKED {
            continue;
        }
        let mut next = visited.len();
        rank[root] = next;
        visited.push(root);
        while let Some(&vertex) = visited.get(next) {
            for &other in &neighbours[vertex] {
                if rank[other as usize] == UNRANKED {
                    rank[other as usize] = visited.len();
                    visited.push(other as usize);
                }
            }
            next += 1;
        }
    }
    rank
}
