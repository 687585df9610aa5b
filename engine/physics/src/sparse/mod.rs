//! Sparse LDLᵀ over 2×2 blocks. The pattern is worked out once; only the numbers change afterwards.

mod factor;
mod ordering;
mod pattern;

pub(crate) use factor::Factor;
pub(crate) use pattern::Pattern;
