use super::Pattern;
use crate::lanes::{Block, Pair, dot};
use std::sync::Arc;

/// Taking a spring out may shrink a pivot by this factor before too few of its digits are left.
const MOST_SHRINKAGE: f64 = 1e-6;

/// A symmetric positive definite matrix A, and once factored, its L and D in A = L D Lᵀ.
#[derive(Clone, Debug)]
pub(crate) struct Factor {
    pattern: Arc<Pattern>,
    lower: Vec<Block>,
    pivots: Vec<Block>,
    inverse_pivots: Vec<Block>,
    /// One dense column, all zero between uses.
    column: Vec<Block>,
}

impl Factor {
    pub(crate) fn new(pattern: Pattern) -> Self {
        let per_node = vec![Block::ZERO; pattern.size()];
        Self {
            lower: vec![Block::ZERO; pattern.rows.len()],
            pivots: per_node.clone(),
            inverse_pivots: per_node.clone(),
            column: per_node,
            pattern: Arc::new(pattern),
        }
    }

    /// Starts a new matrix from its diagonal.
    pub(crate) fn reset(&mut self, diagonal: &[f64]) {
        self.lower.fill(Block::ZERO);
        for (pivot, &value) in self.pivots.iter_mut().zip(diagonal) {
            *pivot = Block::diagonal(value);
        }
    }

    /// Adds a spring between two nodes. An end outside the matrix is fixed.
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

    /// Left-looking, a column at a time:
    ///
    ///   Dⱼ = Aⱼⱼ − Σₖ Lⱼₖ Dₖ Lⱼₖᵀ        Lᵢⱼ = (Aᵢⱼ − Σₖ Lᵢₖ Dₖ Lⱼₖᵀ) Dⱼ⁻¹
    ///
    /// `diagonal` is the one given to [`Self::reset`]. No true pivot is smaller.
    pub(crate) fn factorise(&mut self, diagonal: &[f64]) {
        let pattern = &*self.pattern;
        for (j, row) in pattern.row_start.windows(2).enumerate() {
            let mut pivot = self.pivots[j];
            for &(k, entry) in &pattern.by_row[row[0] as usize..row[1] as usize] {
                let below = entry as usize + 1..pattern.column_start[k as usize + 1] as usize;
                let l_jk = self.lower[entry as usize];
                let scaled = self.pivots[k as usize].product(l_jk.transposed());
                pivot -= l_jk.product(scaled);
                for (l_ik, &i) in self.lower[below.clone()].iter().zip(&pattern.rows[below]) {
                    self.column[i as usize] += l_ik.product(scaled);
                }
            }
            let (pivot, inverse) = invert(pivot, diagonal[j]);
            (self.pivots[j], self.inverse_pivots[j]) = (pivot, inverse);
            let entries = pattern.column(j);
            for (l_ij, &i) in self.lower[entries.clone()].iter_mut().zip(&pattern.rows[entries]) {
                *l_ij -= std::mem::take(&mut self.column[i as usize]);
                *l_ij = l_ij.product(inverse);
            }
        }
    }

    /// Takes a spring along the unit vector `along` out of the factored matrix, as A + σ w wᵀ with σ = −stiffness.
    /// Only the columns from its ends up to the root of the elimination tree change. For each, with p = wⱼ:
    ///
    ///   q = Dⱼ⁻¹ p     γ = 1 + σ pᵀq     Dⱼ += σ p pᵀ     σ ← σ / γ     wᵢ −= Lᵢⱼ p     Lᵢⱼ += σ wᵢ qᵀ
    ///
    /// Returns false if that was too inexact, and the matrix must be made again.
    pub(crate) fn remove_spring(&mut self, ends: [u32; 2], along: Pair, stiffness: f64) -> bool {
        let pattern = &*self.pattern;
        for (end, w) in ends.into_iter().zip([along, -along]) {
            self.column.get_mut(end as usize).into_iter().for_each(|entry| entry.0 = w);
        }
        let (mut sigma, mut next) =
            (-stiffness, Some(ends[0].min(ends[1]) as usize).filter(|&j| j < pattern.size()));
        while let Some(j) = next {
            let p = std::mem::take(&mut self.column[j].0);
            let q = self.inverse_pivots[j].times(p);
            let gamma = 1.0 + sigma * dot(p, q);
            if gamma < MOST_SHRINKAGE {
                self.column.fill(Block::ZERO);
                return false;
            }
            self.pivots[j] += Block::outer(p * sigma, p);
            sigma /= gamma;
            self.inverse_pivots[j] -= Block::outer(q * sigma, q);
            let entries = pattern.column(j);
            next = pattern.rows[entries.clone()].first().map(|&parent| parent as usize);
            for (l_ij, &i) in self.lower[entries.clone()].iter_mut().zip(&pattern.rows[entries]) {
                let w = &mut self.column[i as usize].0;
                *w -= l_ij.times(p);
                *l_ij += Block::outer(*w, q * sigma);
            }
        }
        true
    }

    /// Replaces each of N vectors b by A⁻¹ b. Several at once are much quicker than one after another, since a
    /// solve mostly waits on its own last result. Values past the size of the matrix are left alone.
    pub(crate) fn solve<const N: usize>(&self, values: &mut [[Pair; N]]) {
        let pattern = &*self.pattern;
        let values = &mut values[..pattern.size()];
        for j in 0..values.len() {
            let (known, entries) = (values[j], pattern.column(j));
            if N > 1 && known == [Pair::ZERO; N] {
                continue;
            }
            for (l_ij, &i) in self.lower[entries.clone()].iter().zip(&pattern.rows[entries]) {
                values[i as usize]
                    .iter_mut()
                    .zip(known)
                    .for_each(|(value, known)| *value -= l_ij.times(known));
            }
        }
        for j in (0..values.len()).rev() {
            let (mut found, entries) =
                (values[j].map(|value| self.inverse_pivots[j].times(value)), pattern.column(j));
            for (l_ij, &i) in self.lower[entries.clone()].iter().zip(&pattern.rows[entries]).rev() {
                found
                    .iter_mut()
                    .zip(&values[i as usize])
                    .for_each(|(value, &later)| *value -= l_ij.transposed().times(later));
            }
            values[j] = found;
        }
    }
}

/// The pivot made exactly symmetric, and its inverse. Rounding may not take it below `least`.
#[inline(always)]
fn invert(pivot: Block, least: f64) -> (Block, Block) {
    let ([xx, xy], [_, yy]) = (pivot.0.to_array(), pivot.1.to_array());
    let (mut xx, mut yy) = (xx, yy);
    let mut determinant = xx * yy - xy * xy;
    if determinant < 0.25 * least * (xx + yy) || xx + yy < least {
        let lift =
            least + (((xx - yy) * (xx - yy) + 4.0 * xy * xy).sqrt() - xx - yy).max(0.0) / 2.0;
        (xx, yy) = (xx + lift, yy + lift);
        determinant = (xx * yy - xy * xy).max(0.25 * least * (xx + yy));
    }
    let scale = 1.0 / determinant;
    let symmetric = Block(Pair::from_array([xx, xy]), Pair::from_array([xy, yy]));
    (symmetric, Block(Pair::from_array([yy, -xy]) * scale, Pair::from_array([-xy, xx]) * scale))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Vec2;

    #[test]
    fn taking_a_spring_out_is_the_same_as_never_adding_it() {
        let mut random = fastrand::Rng::with_seed(4);
        // Node 9 lies outside the matrix, and so is fixed.
        let edges = Vec::from_iter(
            (0..30).map(|_| [random.u32(..9), random.u32(..10)]).filter(|[a, b]| a != b),
        );
        let direction = |spring: usize| Pair::from(Vec2::from_angle(spring as f64));
        let factored = |left_out: Option<usize>| {
            let (pattern, order) =
                Pattern::analyse(9, edges.iter().copied().filter(|edge| edge[1] < 9)).unwrap();
            let slot = |end| order.iter().position(|&vertex| vertex == end).unwrap_or(9) as u32;
            let springs = Vec::from_iter(
                edges.iter().map(|edge| (edge.map(slot), pattern.entry(edge.map(slot)))),
            );
            let mut factor = Factor::new(pattern);
            factor.reset(&[1.0; 9]);
            for (spring, &(ends, entry)) in
                springs.iter().enumerate().filter(|&(spring, _)| Some(spring) != left_out)
            {
                factor.add_spring(
                    ends,
                    entry,
                    Block::outer(direction(spring) * 500.0, direction(spring)),
                );
            }
            factor.factorise(&[1.0; 9]);
            (factor, springs)
        };
        for spring in 0..edges.len() {
            let (mut updated, springs) = factored(None);
            assert!(updated.remove_spring(springs[spring].0, direction(spring), 500.0));
            let [got, wanted] = [updated, factored(Some(spring)).0].map(|factor| {
                let mut values = Vec::from_iter((0..9).map(direction));
                factor.solve::<1>(values.as_chunks_mut().0);
                values
            });
            assert!(
                got.into_iter()
                    .zip(wanted)
                    .all(|(got, wanted)| Vec2::from(got - wanted).length() < 1e-9)
            );
        }
    }
}
