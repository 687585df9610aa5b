//! A level's water, wind and shaking at each moment. All chance comes from its seed.

use skewback_physics::{Vec2, Weather};
use std::f64::consts::TAU;

/// Seconds in which wind and shaking come and go.
const ONSET: f64 = 1.5;
/// The hertz and the share of each wave of an earthquake.
const TREMORS: [(f64, f64); 4] = [(0.9, 0.3), (1.7, 0.35), (2.9, 0.2), (4.3, 0.15)];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Climate {
    pub seed: u32,
    pub water: Option<f64>,
    pub flood: Option<Flood>,
    pub wind: Option<Wind>,
    pub quake: Option<Quake>,
}

/// From `at` for `seconds` the river rises, and gathers its current.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Flood {
    pub at: f64,
    pub seconds: f64,
    pub rise: f64,
    pub current: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Wind {
    pub at: f64,
    pub speed: f64,
    /// As a share of the speed. Gusts also blow up and down.
    pub gusts: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Quake {
    pub at: f64,
    pub seconds: f64,
    /// The greatest acceleration.
    pub strength: f64,
}

/// From 0 to 1, level at both ends.
pub(crate) fn eased(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

impl Climate {
    /// From −1 to 1. Its own few lines, because stored results must outlive any library's generator.
    fn chance(&self, stream: u64, index: u64) -> f64 {
        let mut bits = (u64::from(self.seed) << 32 | stream << 24) ^ index;
        for _ in 0..3 {
            bits = (bits ^ bits >> 31).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
        (bits >> 11) as f64 / (1_u64 << 52) as f64 - 1.0
    }

    fn noise(&self, stream: u64, place: f64) -> f64 {
        let [before, after] = [0, 1].map(|next| self.chance(stream, place as u64 + next));
        before + (after - before) * eased(place.fract())
    }

    /// The ground's acceleration, and how far that has moved it.
    pub fn shaking(&self, time: f64) -> [Vec2; 2] {
        let Some(quake) = self.quake else { return [Vec2::ZERO; 2] };
        let strength =
            quake.strength * eased((time - quake.at).min(quake.at + quake.seconds - time) / ONSET);
        TREMORS.into_iter().zip(0..).fold(
            [Vec2::ZERO; 2],
            |[acceleration, moved], ((hertz, share), index)| {
                let wave = |stream| {
                    strength * share * libm::sin(TAU * (hertz * time + self.chance(stream, index)))
                };
                let tremor = Vec2::new(wave(2), wave(3) / 2.0);
                [acceleration + tremor, moved - tremor * (1.0 / (TAU * TAU * hertz * hertz))]
            },
        )
    }

    /// `time` is seconds since settling ended.
    pub fn weather(&self, time: f64) -> Weather {
        let mut weather = Weather::default();
        (weather.water, weather.shaking) = (self.water, self.shaking(time)[0]);
        if let Some(flood) = self.flood {
            let share = eased((time - flood.at) / flood.seconds);
            (weather.water, weather.current) =
                (self.water.map(|water| water + flood.rise * share), flood.current * share);
        }
        if let Some(wind) = self.wind {
            let gust =
                Vec2::new(self.noise(0, time / 1.3), self.noise(1, time / 0.8) / 2.0) * wind.gusts;
            weather.wind =
                (Vec2::new(1.0, 0.0) + gust) * (wind.speed * eased((time - wind.at) / ONSET));
        }
        weather
    }
}
