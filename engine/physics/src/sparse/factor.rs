use super::Pattern;
use crate::lanes::{Block, Pair};
use std::sync::Arc;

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

    /// Replaces b by A⁻¹ b. Values past the size of the matrix are left alone.
    pub(crate) fn solve(&self, values: &mut [Pair]) {
        let pattern = &*self.pattern;
        let values = &mut values[..pattern.size()];
        for j in 0..values.len() {
            let (known, entries) = (values[j], pattern.column(j));
            for (l_ij, &i) in self.lower[entries.clone()].iter().zip(&pattern.rows[entries]) {
                values[i as usize] -= l_ij.times(known);
            }
        }
        for j in (0..values.len()).rev() {
            let (mut value, entries) = (self.inverse_pivots[j].times(values[j]), pattern.column(j));
            for (l_ij, &i) in self.lower[entries.clone()].iter().zip(&pattern.rows[entries]).rev() {
                value -= l_ij.transposed().times(values[i as usize]);
            }
            values[j] = value;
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
        let lift = least + (((xx - yy) * (xx - yy) + 4.0 * xy * xy).sqrt() - xx - yy).max(0.0) / 2.0;
        (xx, yy) = (xx + lift, yy + lift);
        determinant = (xx * yy - xy * xy).max(0.25 * least * (xx + yy));
    }
    let scale = 1.0 / determinant;
    let symmetric = Block(Pair::from_array([xx, xy]), Pair::from_array([xy, yy]));
    (symmetric, Block(Pair::from_array([yy, -xy]) * scale, Pair::from_array([-xy, xx]) * scale))
}
