//! Numeric factorisation, rank-one updates and triangular solves.

use super::pattern::{Pattern, RowEntry};
use crate::lanes::{Block, Pair, dot};
use crate::work::cost;
use std::sync::Arc;

/// Taking a spring out may shrink a pivot to this share of itself before too few digits are left.
const MIN_PIVOT_RATIO: f64 = 1e-6;

/// A symmetric positive definite matrix A, and once factored, its L and D in A = L D Lᵀ.
#[derive(Clone, Debug)]
pub(crate) struct Factor {
    pattern: Arc<Pattern>,
    /// The blocks below the diagonal: of A, and then of L.
    lower: Vec<Block>,
    /// The blocks on the diagonal: of A, and then of D.
    pivots: Vec<Block>,
    inverse_pivots: Vec<Block>,
    /// One dense column, all zero between uses.
    scratch: Vec<Block>,
}

impl Factor {
    pub(crate) fn new(pattern: Pattern) -> Self {
        Self {
            lower: vec![Block::ZERO; pattern.rows.len()],
            pivots: vec![Block::ZERO; pattern.size()],
            inverse_pivots: vec![Block::ZERO; pattern.size()],
            scratch: vec![Block::ZERO; pattern.size()],
            pattern: Arc::new(pattern),
        }
    }

    /// The work of one solve.
    pub(crate) fn solve_work(&self) -> usize {
        self.pattern.solve_work()
    }

    /// The work of [`Self::change_spring`] between these nodes.
    pub(crate) fn update_work(&self, ends: [u32; 2]) -> usize {
        let pattern = &*self.pattern;
        let mut blocks = 0;
        let mut j = ends[0].min(ends[1]) as usize;
        while j < pattern.size() {
            let rows = &pattern.rows[pattern.column(j)];
            blocks += rows.len() + 2;
            j = rows.first().map_or(pattern.size(), |&parent| parent as usize);
        }
        blocks * cost::ENTRY
    }

    /// The work of [`Self::factorise`].
    pub(crate) fn factor_work(&self) -> usize {
        self.pattern.factor_work()
    }

    pub(crate) fn snapshot_bytes(&self) -> usize {
        size_of_val(&*self.lower) + 3 * size_of_val(&*self.pivots)
    }

    /// Starts a new matrix from its diagonal.
    pub(crate) fn reset(&mut self, diagonal: &[f64]) {
        debug_assert_eq!(diagonal.len(), self.pattern.size());
        self.lower.fill(Block::ZERO);
        for (pivot, &value) in self.pivots.iter_mut().zip(diagonal) {
            *pivot = Block::diagonal(value);
        }
    }

    /// Adds a spring between two nodes, which [`Pattern::entry`] couples. An end outside the matrix
    /// is fixed.
    ///
    ///   Aₐₐ += K        Aᵦᵦ += K        Aₐᵦ −= K
    #[inline(always)]
    pub(crate) fn add_spring(&mut self, ends: [u32; 2], entry: Option<u32>, stiffness: Block) {
        for end in ends {
            if let Some(pivot) = self.pivots.get_mut(end as usize) {
                *pivot += stiffness;
            }
        }
        if let Some(entry) = entry {
            self.lower[entry as usize] -= stiffness;
        }
    }

    /// Adds a spring between a node and something fixed.
    pub(crate) fn add_grounded_spring(&mut self, node: usize, stiffness: Block) {
        self.pivots[node] += stiffness;
    }

    /// Adds a block at a row and a column, and its transpose at the column and the row. One that
    /// lies outside the matrix belongs to something fixed.
    pub(crate) fn add_block(&mut self, row: u32, column: u32, block: Block) {
        if row == column {
            if let Some(pivot) = self.pivots.get_mut(row as usize) {
                *pivot += block;
            }
        } else if let Some(entry) = self.pattern.entry([row, column]) {
            self.lower[entry as usize] += if row > column { block } else { block.transposed() };
        }
    }

    /// Left-looking, a column at a time:
    ///
    ///   Dⱼ = Aⱼⱼ − Σₖ Lⱼₖ Dₖ Lⱼₖᵀ        Lᵢⱼ = (Aᵢⱼ − Σₖ Lᵢₖ Dₖ Lⱼₖᵀ) Dⱼ⁻¹
    ///
    /// `diagonal` is the one given to [`Self::reset`]. No true pivot is smaller.
    pub(crate) fn factorise(&mut self, diagonal: &[f64]) {
        let pattern = &*self.pattern;
        debug_assert_eq!(diagonal.len(), pattern.size());
        for (j, bounds) in pattern.row_start.windows(2).enumerate() {
            let row = &pattern.by_row[bounds[0] as usize..bounds[1] as usize];
            let mut pivot = self.pivots[j];
            for &RowEntry { column: k, entry } in row {
                let below = entry as usize + 1..pattern.column_start[k as usize + 1] as usize;
                let l_jk = self.lower[entry as usize];
                let scaled = self.pivots[k as usize].product(l_jk.transposed());
                pivot -= l_jk.product(scaled);
                for (l_ik, &i) in self.lower[below.clone()].iter().zip(&pattern.rows[below]) {
                    self.scratch[i as usize] += l_ik.product(scaled);
                }
            }

            let (pivot, inverse) = regularise_and_invert(pivot, diagonal[j]);
            self.pivots[j] = pivot;
            self.inverse_pivots[j] = inverse;
            let entries = pattern.column(j);
            for (l_ij, &i) in self.lower[entries.clone()].iter_mut().zip(&pattern.rows[entries]) {
                *l_ij -= std::mem::take(&mut self.scratch[i as usize]);
                *l_ij = l_ij.product(inverse);
            }
        }
    }

    /// Adds a spring along the unit vector `along` to the factored matrix, or takes one out if σ is
    /// negative, by the rank-one update A + σ w wᵀ. Only the columns from its ends up to the root
    /// of the elimination tree change. For each, with p = wⱼ:
    ///
    ///   q = Dⱼ⁻¹ p        γ = 1 + σ pᵀq        Dⱼ += σ p pᵀ
    ///   σ ← σ / γ         wᵢ −= Lᵢⱼ p          Lᵢⱼ += σ wᵢ qᵀ
    ///
    /// Returns false if that was too inexact, and the matrix must be made again.
    pub(crate) fn change_spring(&mut self, ends: [u32; 2], along: Pair, mut sigma: f64) -> bool {
        let pattern = &*self.pattern;
        // w lives in the first column of the scratch blocks.
        for (end, w) in ends.into_iter().zip([along, -along]) {
            if let Some(block) = self.scratch.get_mut(end as usize) {
                block.x = w;
            }
        }
        let mut j = ends[0].min(ends[1]) as usize;
        while j < pattern.size() {
            let p = std::mem::take(&mut self.scratch[j].x);
            let q = self.inverse_pivots[j].times(p);
            let gamma = 1.0 + sigma * dot(p, q);
            if gamma < MIN_PIVOT_RATIO {
                self.scratch.fill(Block::ZERO);
                return false;
            }
            self.pivots[j] += Block::outer(p * sigma, p);
            sigma /= gamma;
            // Sherman-Morrison.
            self.inverse_pivots[j] -= Block::outer(q * sigma, q);

            let entries = pattern.column(j);
            let rows = &pattern.rows[entries.clone()];
            for (l_ij, &i) in self.lower[entries].iter_mut().zip(rows) {
                let w = &mut self.scratch[i as usize].x;
                *w -= l_ij.times(p);
                *l_ij += Block::outer(*w, q * sigma);
            }
            let Some(&parent) = rows.first() else { break };
            j = parent as usize;
        }
        debug_assert!(self.scratch.iter().all(|block| block.x == Pair::ZERO), "w is used up");
        true
    }

    /// Replaces each of N vectors b by A⁻¹ b. Several at once are much quicker than one after
    /// another, since a solve mostly waits on its own last result. Values past the size of the
    /// matrix are left alone.
    pub(crate) fn solve<const N: usize>(&self, values: &mut [[Pair; N]]) {
        let values = &mut values[..self.pattern.size()];
        self.substitute_forward(values);
        self.substitute_backward(values);
    }

    /// L y = b, a column at a time:  bᵢ −= Lᵢⱼ yⱼ
    #[inline(always)]
    fn substitute_forward<const N: usize>(&self, values: &mut [[Pair; N]]) {
        let pattern = &*self.pattern;
        // Equal lengths let one bounds check serve for both.
        let rows = &pattern.rows[..self.lower.len()];
        let mut start = 0;
        for (j, &end) in (0..values.len()).zip(&pattern.column_start[1..]) {
            let y_j = values[j];
            let entries = std::mem::replace(&mut start, end as usize)..end as usize;
            // Batches hold forces on single nodes, which reach few of the columns.
            if N > 1 && y_j == [Pair::ZERO; N] {
                continue;
            }
            for (l_ij, &i) in self.lower[entries.clone()].iter().zip(&rows[entries]) {
                for (b, &y) in values[i as usize].iter_mut().zip(&y_j) {
                    *b -= l_ij.times(y);
                }
            }
        }
    }

    /// D Lᵀ x = y, from the last row up:  xⱼ = Dⱼ⁻¹ yⱼ − Σᵢ Lᵢⱼᵀ xᵢ
    #[inline(always)]
    fn substitute_backward<const N: usize>(&self, values: &mut [[Pair; N]]) {
        let pattern = &*self.pattern;
        let rows = &pattern.rows[..self.lower.len()];
        let starts = &pattern.column_start[..values.len()];
        let inverse_pivots = &self.inverse_pivots[..values.len()];
        let mut end = rows.len();
        for j in (0..values.len()).rev() {
            let mut x_j = values[j].map(|y| inverse_pivots[j].times(y));
            let entries = starts[j] as usize..std::mem::replace(&mut end, starts[j] as usize);
            for (l_ij, &i) in self.lower[entries.clone()].iter().zip(&rows[entries]).rev() {
                for (x, &x_i) in x_j.iter_mut().zip(&values[i as usize]) {
                    *x -= l_ij.transposed_times(x_i);
                }
            }
            values[j] = x_j;
        }
    }
}

/// The pivot made exactly symmetric, and its inverse.
///
/// Neither true eigenvalue is under `floor`. The lesser is between det / trace and twice that, so
/// det < ¼ floor × trace shows that rounding has spoilt it. The diagonal is then shifted up:
///
///   λ = (trace − √((xx − yy)² + 4 xy²)) / 2        shift = floor + max(−λ, 0)
#[inline(always)]
fn regularise_and_invert(pivot: Block, floor: f64) -> (Block, Block) {
    let [mut xx, xy, mut yy] = pivot.lower_triangle();
    let mut determinant = xx * yy - xy * xy;
    if determinant < 0.25 * floor * (xx + yy) || xx + yy < floor {
        let eigenvalue_gap = ((xx - yy) * (xx - yy) + 4.0 * xy * xy).sqrt();
        let shift = floor + (eigenvalue_gap - xx - yy).max(0.0) / 2.0;
        xx += shift;
        yy += shift;
        determinant = (xx * yy - xy * xy).max(0.25 * floor * (xx + yy));
    }
    (Block::symmetric(xx, xy, yy), Block::symmetric_inverse(xx, xy, yy, determinant))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Vec2;
    use crate::work::Meter;

    /// The node with this number lies outside the matrix, and so is fixed.
    const SIZE: u32 = 9;
    const STIFFNESS: f64 = 500.0;

    fn direction(seed: usize) -> Pair {
        Vec2::from_angle(seed as f64).into()
    }

    /// The factor of unit masses joined by springs, and the ends of each spring in its numbering.
    fn factorised(edges: &[[u32; 2]], left_out: Option<usize>) -> (Factor, Vec<[u32; 2]>) {
        let inner_edges = edges.iter().copied().filter(|edge| !edge.contains(&SIZE));
        let (pattern, order) =
            Pattern::analyse(SIZE as usize, inner_edges, &mut Meter::new(u64::MAX)).unwrap();
        let slot = |end| order.iter().position(|&v| v == end).map_or(SIZE, |slot| slot as u32);
        let springs: Vec<[u32; 2]> = edges.iter().map(|edge| edge.map(slot)).collect();

        let diagonal = [1.0; SIZE as usize];
        let mut factor = Factor::new(pattern);
        factor.reset(&diagonal);
        for (spring, &ends) in springs.iter().enumerate() {
            if Some(spring) != left_out {
                let block = Block::outer(direction(spring) * STIFFNESS, direction(spring));
                factor.add_spring(ends, factor.pattern.entry(ends), block);
            }
        }
        factor.factorise(&diagonal);
        (factor, springs)
    }

    fn solution(factor: &Factor) -> Vec<[Pair; 1]> {
        let mut values: Vec<_> = (0..SIZE as usize).map(|node| [direction(node)]).collect();
        factor.solve(&mut values);
        values
    }

    #[test]
    fn taking_a_spring_out_is_the_same_as_never_adding_it() {
        let mut random = fastrand::Rng::with_seed(4);
        let edges: Vec<[u32; 2]> = (0..30)
            .map(|_| [random.u32(..SIZE), random.u32(..SIZE + 1)])
            .filter(|[a, b]| a != b)
            .collect();
        for spring in 0..edges.len() {
            let (mut updated, springs) = factorised(&edges, None);
            assert!(updated.change_spring(springs[spring], direction(spring), -STIFFNESS));
            let (fresh, _) = factorised(&edges, Some(spring));
            for ([got], [wanted]) in solution(&updated).into_iter().zip(solution(&fresh)) {
                assert!(Vec2::from(got - wanted).length() < 1e-9, "spring {spring}");
            }
        }
    }
}
