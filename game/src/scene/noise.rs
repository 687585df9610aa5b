//! Chance for decoration, the same from one frame to the next.

use fastrand::Rng;

/// From 0 to 1.
pub(super) fn chance(seed: u64, index: u64) -> f32 {
    Rng::with_seed(seed ^ index.wrapping_mul(0x9e37_79b9_7f4a_7c15)).f32()
}

/// Smooth, from −1 to 1, with features about 1 apart.
pub(super) fn noise(seed: u64, x: f32) -> f32 {
    let [before, after] =
        [0.0, 1.0].map(|next| chance(seed, (x.floor() + next) as i64 as u64) * 2.0 - 1.0);
    let share = x - x.floor();
    before + (after - before) * share * share * (3.0 - 2.0 * share)
}

pub(super) fn between(random: &mut Rng, least: f32, most: f32) -> f32 {
    least + (most - least) * random.f32()
}
