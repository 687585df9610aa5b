//! A level's water, wind and shaking at each moment. All randomness comes from its seed.

use skewback_physics::{Vec2, Weather};
use std::f64::consts::TAU;

/// Seconds in which wind and shaking come and go.
const RAMP_SECONDS: f64 = 1.5;

/// Seconds between the random values that gusts blend through.
const GUST_X_SECONDS: f64 = 1.3;
const GUST_Y_SECONDS: f64 = 0.8;

/// Each use of randomness draws from a stream of its own.
const GUST_X_STREAM: u64 = 0;
const GUST_Y_STREAM: u64 = 1;
const TREMOR_X_STREAM: u64 = 2;
const TREMOR_Y_STREAM: u64 = 3;

/// 2⁶⁴ over the golden ratio: an odd multiplier that mixes bits well.
const HASH_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
const HASH_ROUNDS: usize = 3;

/// One of the sine waves that add up to an earthquake.
struct Tremor {
    hertz: f64,
    /// Its share of the earthquake's strength.
    share: f64,
}

const TREMORS: [Tremor; 4] = [
    Tremor { hertz: 0.9, share: 0.3 },
    Tremor { hertz: 1.7, share: 0.35 },
    Tremor { hertz: 2.9, share: 0.2 },
    Tremor { hertz: 4.3, share: 0.15 },
];

/// The weather that a level has in store. Times are seconds from the end of settling.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Climate {
    /// The seed that decides the gusts and the tremors.
    pub seed: u32,
    /// The height of the water's surface before any flood, in metres, if there is water.
    pub water: Option<f64>,
    /// The flood, if the river rises.
    pub flood: Option<Flood>,
    /// The wind, if any blows.
    pub wind: Option<Wind>,
    /// The earthquake, if the ground shakes.
    pub quake: Option<Quake>,
}

/// A river that rises and gathers its current.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Flood {
    /// The second at which the river starts to rise.
    pub at: f64,
    /// Seconds that it takes to reach its full height and speed.
    pub seconds: f64,
    /// Metres by which the water rises.
    pub rise: f64,
    /// The speed that the water reaches, in metres a second, rightward positive.
    pub current: f64,
}

/// A wind that gets up and then keeps blowing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Wind {
    /// The second at which it starts to blow.
    pub at: f64,
    /// Its mean speed, in metres a second, rightward positive.
    pub speed: f64,
    /// The size of gusts, as a share of the speed. They also blow up and down, half as hard.
    pub gusts: f64,
}

/// An earthquake, which shakes the ground to and fro, and half as much up and down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Quake {
    /// The second at which the shaking starts.
    pub at: f64,
    /// Seconds for which the shaking lasts.
    pub seconds: f64,
    /// The ground's greatest acceleration, in metres a second squared.
    pub strength: f64,
}

/// 3t² − 2t³: rises from 0 to 1 as `share` does, and is level at both ends.
pub(crate) fn smoothstep(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

impl Climate {
    /// What acts on the world at `time` seconds from the end of settling.
    pub fn weather(&self, time: f64) -> Weather {
        let [acceleration, _] = self.shaking(time);
        let mut weather = Weather::default();
        weather.water = self.water;
        weather.shaking = acceleration;
        if let Some(flood) = self.flood {
            let share = smoothstep((time - flood.at) / flood.seconds);
            weather.water = self.water.map(|water| water + flood.rise * share);
            weather.current = flood.current * share;
        }
        if let Some(wind) = self.wind {
            let gust_x = self.value_noise(GUST_X_STREAM, time / GUST_X_SECONDS);
            let gust_y = self.value_noise(GUST_Y_STREAM, time / GUST_Y_SECONDS) / 2.0;
            let gust = Vec2::new(gust_x, gust_y) * wind.gusts;
            let speed = wind.speed * smoothstep((time - wind.at) / RAMP_SECONDS);
            weather.wind = (Vec2::new(1.0, 0.0) + gust) * speed;
        }
        weather
    }

    /// The ground's acceleration at `time`, in metres a second squared, and then its displacement
    /// in metres.
    pub fn shaking(&self, time: f64) -> [Vec2; 2] {
        let Some(quake) = self.quake else { return [Vec2::ZERO; 2] };
        let seconds_inside = (time - quake.at).min(quake.at + quake.seconds - time);
        let strength = quake.strength * smoothstep(seconds_inside / RAMP_SECONDS);

        // Each tremor is a = A sin(2π (f t + phase)). Integrated twice, that is x = −a / (2π f)².
        let mut acceleration = Vec2::ZERO;
        let mut displacement = Vec2::ZERO;
        for (index, Tremor { hertz, share }) in TREMORS.into_iter().enumerate() {
            let wave = |stream| {
                let phase = self.random(stream, index as u64);
                strength * share * libm::sin(TAU * (hertz * time + phase))
            };
            let tremor = Vec2::new(wave(TREMOR_X_STREAM), wave(TREMOR_Y_STREAM) / 2.0);
            acceleration += tremor;
            displacement -= tremor * (1.0 / (TAU * TAU * hertz * hertz));
        }
        [acceleration, displacement]
    }

    /// A smooth curve through a random value at each whole `position`.
    fn value_noise(&self, stream: u64, position: f64) -> f64 {
        let before = self.random(stream, position as u64);
        let after = self.random(stream, position as u64 + 1);
        before + (after - before) * smoothstep(position.fract())
    }

    /// A number from −1 to 1, hashed from the seed. It is written out here because stored results
    /// must outlive any library's generator.
    fn random(&self, stream: u64, index: u64) -> f64 {
        let mut bits = ((u64::from(self.seed) << 32) | (stream << 24)) ^ index;
        for _ in 0..HASH_ROUNDS {
            bits = (bits ^ (bits >> 31)).wrapping_add(1).wrapping_mul(HASH_MULTIPLIER);
        }
        // The top 53 bits fit an f64 exactly, and over 2⁵² they run from 0 to 2.
        (bits >> 11) as f64 / (1_u64 << 52) as f64 - 1.0
    }
}
