use crate::Vec2;

/// Folds the bits of a state into 64. Its own few lines, because stored hashes must outlive any library's.
pub(crate) struct StateHash(u64);

impl StateHash {
    pub(crate) fn new() -> Self {
        Self(0x736b_6577_6261_636b)
    }

    pub(crate) fn word(&mut self, word: u64) {
        let mixed = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0 = mixed ^ (mixed >> 29);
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
        self.0
    }
}
