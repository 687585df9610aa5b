//! Random numbers for decoration, the same from one frame to the next.

use fastrand::Rng;

/// 2⁶⁴ over the golden ratio, which spreads neighbouring indices far apart.
const GOLDEN_GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

/// A number from 0 to 1 that depends on the seed and the index alone.
pub(super) fn hashed_random(seed: u64, index: u64) -> f32 {
    Rng::with_seed(seed ^ index.wrapping_mul(GOLDEN_GAMMA)).f32()
}

/// Value noise: smooth, from −1 to 1, with features about 1 apart.
pub(super) fn noise(seed: u64, x: f32) -> f32 {
    let value_at = |whole: f32| hashed_random(seed, whole as i64 as u64) * 2.0 - 1.0;
    let before = value_at(x.floor());
    let after = value_at(x.floor() + 1.0);
    let share = x - x.floor();
    before + (after - before) * share * share * (3.0 - 2.0 * share)
}

/// The generator's next number, from `min` to `max`.
pub(super) fn random_between(random: &mut Rng, min: f32, max: f32) -> f32 {
    min + (max - min) * random.f32()
}
