//! The hash by which two runs are known to have the same bits.

use crate::Vec2;

/// "skewback" in ASCII.
const SEED: u64 = 0x736b_6577_6261_636b;
/// 2⁶⁴ over the golden ratio, as in Fibonacci hashing.
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/// Folds the bits of a state into 64. No library does it, because stored hashes must never change.
pub(crate) struct StateHash {
    state: u64,
}

impl StateHash {
    pub(crate) fn new() -> Self {
        Self { state: SEED }
    }

    pub(crate) fn word(&mut self, word: u64) {
        let mixed = (self.state ^ word).wrapping_mul(MULTIPLIER);
        self.state = mixed ^ (mixed >> 29);
    }

    pub(crate) fn number(&mut self, number: f64) {
        // Adding zero turns -0 into +0: processors disagree on the sign of max(-0, +0).
        self.word((number + 0.0).to_bits());
    }

    pub(crate) fn vector(&mut self, vector: Vec2) {
        self.number(vector.x);
        self.number(vector.y);
    }

    pub(crate) fn finish(self) -> u64 {
        self.state
    }
}
