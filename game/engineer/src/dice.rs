//! Chance that is the same on every machine and in every release.

/// SplitMix64. It is here, and not from a crate, since a daily level must never change.
#[derive(Clone, Debug)]
pub(crate) struct Dice {
    state: u64,
}

const GOLDEN_GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

/// Stirs a value into a hash.
pub(crate) fn stir(hash: u64, value: u64) -> u64 {
    let mut bits = (hash ^ value).wrapping_add(GOLDEN_GAMMA);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

impl Dice {
    /// One of a seed's unrelated streams.
    pub(crate) fn new(seed: u64, stream: u64) -> Self {
        Self { state: stir(stir(0, seed), stream) }
    }

    /// From 0 up to 1.
    pub(crate) fn share(&mut self) -> f64 {
        let bits = stir(self.state, 0);
        self.state = self.state.wrapping_add(GOLDEN_GAMMA);
        (bits >> 11) as f64 / (1u64 << 53) as f64
    }

    pub(crate) fn chance(&mut self, probability: f64) -> bool {
        self.share() < probability
    }

    pub(crate) fn between(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * self.share()
    }

    /// As likely to be in one octave as in another.
    pub(crate) fn scale(&mut self, least: f64, most: f64) -> f64 {
        libm::exp(self.between(libm::log(least), libm::log(most)))
    }

    pub(crate) fn below(&mut self, count: usize) -> usize {
        (self.share() * count as f64) as usize
    }

    /// The same, but the lower the likelier.
    pub(crate) fn early(&mut self, count: usize) -> usize {
        let share = self.share();
        (share * share * share * count as f64) as usize
    }

    pub(crate) fn sign(&mut self) -> f64 {
        if self.chance(0.5) { -1.0 } else { 1.0 }
    }

    pub(crate) fn one_of<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[self.below(N)]
    }

    pub(crate) fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let index = self.below(items.clone().count());
        items.nth(index)
    }

    /// Each choice is as likely as its weight.
    pub(crate) fn weighted<T: Copy>(&mut self, choices: &[(T, f64)]) -> Option<T> {
        let mut left = self.share() * choices.iter().map(|(_, weight)| weight).sum::<f64>();
        choices.iter().find_map(|&(choice, weight)| {
            left -= weight;
            (left < 0.0).then_some(choice)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_splitmix64() {
        // The reference generator's first two outputs from a state of 0.
        assert_eq!(stir(0, 0), 0xe220_a839_7b1d_cdaf);
        assert_eq!(stir(GOLDEN_GAMMA, 0), 0x6e78_9e6a_a1b9_65f4);
    }
}
