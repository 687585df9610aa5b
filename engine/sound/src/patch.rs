//! The synthesiser.

use fastrand::Rng;
use std::f32::consts::{PI, TAU};

pub const SAMPLE_RATE: u32 = 44_100;
const RATE: f32 = SAMPLE_RATE as f32;
/// Seconds over which a loop's end is blended into its start, and over which any other sound dies away.
const SEAM: f32 = 0.25;
const TAIL: f32 = 0.02;
/// Pitch and loudness change slowly, so they are worked out once for this many samples.
const BLOCK: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Wave {
    #[default]
    Sine,
    Triangle,
    Saw,
    /// A band of it about the pitch.
    Noise,
}

/// Times are seconds, and rates hertz.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Layer {
    pub wave: Wave,
    /// At the start of each note, and what it glides to.
    pub pitch: [f32; 2],
    /// A noise's pitch over the width of its band.
    pub sharpness: f32,
    pub volume: f32,
    pub at: f32,
    pub attack: f32,
    /// In which a note falls to 37%. With none, it is held.
    pub decay: Option<f32>,
    /// The note is struck again at this rate, with each gap uneven by up to `jitter` of itself.
    pub pulse: Option<f32>,
    pub jitter: f32,
    /// It grows and fades at this rate.
    pub swell: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Patch {
    seconds: f32,
    peak: f32,
    layers: Vec<Layer>,
}

impl Patch {
    /// However loud its layers are together, the sound's greatest sample is `peak`.
    pub fn new(seconds: f32, peak: f32, layers: Vec<Layer>) -> Self {
        Self { seconds, peak, layers }
    }

    /// One channel at [`SAMPLE_RATE`]. With `looped`, its end runs into its start without a click.
    pub fn render(&self, looped: bool) -> Vec<f32> {
        let length = (self.seconds * RATE) as usize;
        let fade = ((if looped { SEAM } else { TAIL } * RATE) as usize).min(length / 2);
        let mut samples = vec![0.0; length + if looped { fade } else { 0 }];
        self.layers
            .iter()
            .zip(0..)
            .for_each(|(layer, seed)| layer.add_to(&mut samples, Rng::with_seed(seed)));
        for index in 0..fade {
            let share = index as f32 / fade as f32;
            if looped {
                samples[index] =
                    samples[index] * share.sqrt() + samples[length + index] * (1.0 - share).sqrt();
            } else {
                samples[length - 1 - index] *= share;
            }
        }
        samples.truncate(length);
        let greatest =
            samples.iter().fold(1e-6, |greatest: f32, sample| greatest.max(sample.abs()));
        samples.iter_mut().for_each(|sample| *sample *= self.peak / greatest);
        samples
    }
}

impl Layer {
    fn add_to(&self, samples: &mut [f32], mut random: Rng) {
        let glide = self.decay.unwrap_or(samples.len() as f32 / RATE / 3.0);
        let (mut struck, mut next) = (f32::INFINITY, self.at);
        let (mut phase, mut level, mut band) = (0.0, 0.0, [0.0; 2]);
        for (index, block) in samples.chunks_mut(BLOCK).enumerate() {
            let time = (index * BLOCK) as f32 / RATE;
            if time >= next {
                let unevenness = 1.0 + self.jitter * (2.0 * random.f32() - 1.0);
                (struck, next) =
                    (time, self.pulse.map_or(f32::INFINITY, |pulse| next + unevenness / pulse));
            }
            let age = (time - struck).max(0.0);
            let pitch = self.pitch[1] + (self.pitch[0] - self.pitch[1]) * (-age / glide).exp();
            let envelope = (age / self.attack.max(1e-4)).min(1.0)
                * self.decay.map_or(1.0, |decay| (-age / decay).exp());
            let wanted = self.volume * envelope * (0.6 + 0.4 * (TAU * self.swell * time).cos());
            let (ramp, tuning) = ((wanted - level) / BLOCK as f32, (PI * pitch / RATE).tan());
            for sample in block {
                (phase, level) = ((phase + pitch / RATE).fract(), level + ramp);
                let wave = match self.wave {
                    Wave::Sine => (TAU * phase).sin(),
                    Wave::Triangle => 4.0 * (phase - 0.5).abs() - 1.0,
                    // A short slope in place of the jump keeps high notes from aliasing.
                    Wave::Saw => 2.0 * (phase / 0.94).min((1.0 - phase) / 0.06) - 1.0,
                    Wave::Noise => {
                        band_pass(2.0 * random.f32() - 1.0, tuning, self.sharpness, &mut band)
                    }
                };
                *sample += level * wave;
            }
        }
    }
}

/// A state-variable filter, made about as loud as the other waves whatever its band.
fn band_pass(input: f32, tuning: f32, sharpness: f32, [band, low]: &mut [f32; 2]) -> f32 {
    let passed = (*band + tuning * (input - *low)) / (1.0 + tuning * (tuning + 1.0 / sharpness));
    (*band, *low) = (2.0 * passed - *band, *low + 2.0 * tuning * passed);
    passed / (tuning * sharpness).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tone(wave: Wave) -> Layer {
        Layer { wave, pitch: [440.0; 2], sharpness: 30.0, volume: 1.0, ..Layer::default() }
    }

    #[test]
    fn every_wave_has_its_pitch_and_its_peak() {
        for wave in [Wave::Sine, Wave::Triangle, Wave::Saw, Wave::Noise] {
            let samples = Patch::new(1.0, 0.5, vec![tone(wave)]).render(false);
            let cycles = samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
            let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!(
                cycles.abs_diff(440) <= if wave == Wave::Noise { 130 } else { 1 },
                "{wave:?}: {cycles}"
            );
            assert!((peak - 0.5).abs() < 1e-6);
        }
    }

    #[test]
    fn a_note_waits_and_decays_and_a_loop_has_no_seam() {
        let samples =
            Patch::new(1.0, 1.0, vec![Layer { at: 0.2, decay: Some(0.3), ..tone(Wave::Sine) }])
                .render(false);
        let near = |time: f32| {
            samples[(time * RATE) as usize..][..150].iter().copied().fold(0.0, f32::max)
        };
        assert!(near(0.1) == 0.0 && (near(0.5) - 0.368).abs() < 0.01);
        let looped = Patch::new(0.7771, 1.0, vec![tone(Wave::Sine)]).render(true);
        assert!((looped[0] - looped[looped.len() - 1]).abs() < TAU * 440.0 / RATE);
    }
}
