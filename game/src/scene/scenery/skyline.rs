//! Curves that run from one horizon to the other: the ridges and the waves.

use super::FAR;
use crate::scene::noise::{noise, random_between};
use fastrand::Rng;
use skewback_paint::{Point, Rect, Shape};
use std::f32::consts::TAU;

/// How many ridges stand one behind another.
pub(in crate::scene) const RIDGES: usize = 4;
/// The waves repeat over this many metres, so that they can drift for ever.
pub(in crate::scene) const WAVE_PERIOD: f32 = 12.0;

/// Metres between the points of a curve near the middle of the level.
const SAMPLE_SPACING: f32 = 0.3;
/// Further out, points lie apart by their distance from the middle over this.
const DISTANCE_TO_SPACING: f32 = 50.0;
/// Octaves of noise in a ridge.
const OCTAVES: u8 = 4;
/// How many times finer each octave is than the one before.
const LACUNARITY: f32 = 2.2;
/// How many times as high each octave is as the one before.
const PERSISTENCE: f32 = 0.42;

/// A shape that is solid below a curve.
pub(in crate::scene) struct Skyline {
    /// It reaches far down and out.
    pub(in crate::scene) shape: Shape,
    /// The bounds of the curve alone.
    pub(in crate::scene) bounds: Rect,
}

impl Skyline {
    fn new(middle: f32, min_spacing: f32, height_at: impl Fn(f32) -> f32) -> Self {
        let xs = sample_positions(middle, min_spacing, FAR);
        let mut outline: Vec<Point> = xs.into_iter().map(|x| Point::new(x, height_at(x))).collect();
        let bounds = Rect::holding(outline.iter().copied());
        outline.push(Point::new(middle + FAR, -FAR));
        outline.push(Point::new(middle - FAR, -FAR));
        Self { shape: Shape::polygon(outline), bounds }
    }
}

/// The measures of one ridge, in metres.
struct RidgeProfile {
    /// Its mean height above the road.
    rise: f32,
    /// The height of its hills, behind a route of the usual length.
    amplitude: f32,
    /// The distance between its hills, behind a route of the usual length.
    wavelength: f32,
}

/// The ridges, from the farthest to the nearest. The nearer two are seen down in the gorge.
///
/// Each is fractal noise, summed over its octaves k:
///
///   y(x) = rise + amplitude Σ persistenceᵏ noise(lacunarityᵏ x / wavelength)
pub(super) fn ridges(
    middle: Point,
    floor: f32,
    size_factor: f32,
    random: &mut Rng,
) -> [Skyline; RIDGES] {
    let gorge_depth = (middle.y - floor).clamp(3.0, 12.0);
    let profiles = [
        RidgeProfile { rise: 3.0 * size_factor, amplitude: 1.7, wavelength: 9.0 },
        RidgeProfile { rise: size_factor, amplitude: 1.2, wavelength: 6.5 },
        RidgeProfile { rise: -0.36 * gorge_depth, amplitude: 0.8, wavelength: 4.6 },
        RidgeProfile { rise: -0.8 * gorge_depth, amplitude: 0.55, wavelength: 3.2 },
    ];
    profiles.map(|profile| {
        let seed = random.u64(..);
        let wavelength = profile.wavelength * size_factor * random_between(random, 0.85, 1.15);
        let amplitude = profile.amplitude * size_factor;
        Skyline::new(middle.x, SAMPLE_SPACING * size_factor, |x| {
            middle.y + profile.rise + amplitude * fractal_noise(seed, x / wavelength)
        })
    })
}

fn fractal_noise(seed: u64, x: f32) -> f32 {
    let octaves = (0..OCTAVES).map(|octave| {
        let frequency = LACUNARITY.powi(octave.into());
        let amplitude = PERSISTENCE.powi(octave.into());
        noise(u64::from(octave) ^ seed, x * frequency) * amplitude
    });
    octaves.sum()
}

/// The water, with its surface at height 0: two sines, each a whole number of times in a period.
pub(super) fn waves(middle: f32) -> Shape {
    let wavenumber = TAU / WAVE_PERIOD;
    let height_at =
        |x: f32| 0.045 * (4.0 * wavenumber * x).sin() + 0.025 * (7.0 * wavenumber * x + 1.0).sin();
    Skyline::new(middle, SAMPLE_SPACING, height_at).shape
}

/// Values of x from left to right, `min_spacing` apart near `middle` and ever further apart out
/// to `reach` on each side.
pub(super) fn sample_positions(middle: f32, min_spacing: f32, reach: f32) -> Vec<f32> {
    let mut offsets = Vec::new();
    let mut offset = min_spacing / 2.0;
    while offset < reach {
        offsets.push(offset);
        offset += (offset / DISTANCE_TO_SPACING).max(min_spacing);
    }
    let left = offsets.iter().rev().map(|offset| middle - offset);
    let right = offsets.iter().map(|offset| middle + offset);
    left.chain(right).collect()
}
