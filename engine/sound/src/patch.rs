//! The synthesiser: layers of oscillators and filtered noise, each under an envelope.

use crate::recording::Recording;
use fastrand::Rng;
use std::f32::consts::{PI, TAU};
use std::sync::Arc;

/// Samples in a second of sound.
pub const SAMPLE_RATE: u32 = 44_100;
const SAMPLES_PER_SECOND: f32 = SAMPLE_RATE as f32;
/// Seconds over which a loop's end is blended into its start.
const CROSSFADE_SECONDS: f32 = 0.25;
/// Seconds over which any other sound dies away.
const FADE_OUT_SECONDS: f32 = 0.02;
/// Pitch and loudness change slowly, so they are worked out once for this many samples.
const BLOCK_SAMPLES: usize = 16;
/// These two keep silence, and an attack of no time, from dividing by zero.
const MIN_PEAK: f32 = 1e-6;
const MIN_ATTACK_SECONDS: f32 = 1e-4;
/// Seconds in which a note of a tune is damped before the next.
const DAMPING_SECONDS: f32 = 0.03;
/// In hertz. The filter is unstable past half the sample rate.
const MAX_PITCH: f32 = 20_000.0;
/// A held note glides for this many time constants in the length of the sound.
const HELD_GLIDE_TIME_CONSTANTS: f32 = 3.0;
/// A swelling layer's volume swings this far to each side of this mean.
const SWELL_DEPTH: f32 = 0.4;
const SWELL_MEAN: f32 = 0.6;
/// The shares of a saw's cycle in which it rises and falls. A short slope in place of the jump
/// keeps high notes from aliasing.
const SAW_RISE: f32 = 0.94;
const SAW_FALL: f32 = 0.06;

/// The waveform of a layer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Wave {
    /// A pure tone.
    #[default]
    Sine,
    /// A soft tone, with weak odd harmonics.
    Triangle,
    /// A harsh tone, rich in harmonics.
    Saw,
    /// A band of noise about the pitch.
    Noise,
}

/// One voice of a patch: a note that may be struck again and again.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Layer {
    /// The waveform of each note.
    pub wave: Wave,
    /// Hertz at the start of each note, and the hertz that it glides to.
    pub pitch: [f32; 2],
    /// A noise's pitch over the width of its band, which is its filter's Q.
    pub sharpness: f32,
    /// How loud it is against the other layers.
    pub volume: f32,
    /// The second at which the first note is struck.
    pub at: f32,
    /// Seconds in which each note grows to its full volume.
    pub attack: f32,
    /// Seconds in which each note falls to 37%. With none, it is held.
    pub decay: Option<f32>,
    /// Times a second that the note is struck. With none, it is struck once.
    pub pulse: Option<f32>,
    /// The greatest share by which a gap between notes is longer or shorter than the mean.
    pub jitter: f32,
    /// Times a second that it grows and fades.
    pub swell: f32,
    /// Semitones over its pitch for each pulse in turn, round and round. At a gap the last note rings on.
    pub notes: Vec<Option<f32>>,
}

/// The recipe for one sound, or a recording of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Patch {
    seconds: f32,
    peak: f32,
    layers: Vec<Layer>,
    pub(crate) recording: Option<Recording>,
}

impl Patch {
    /// A sound that lasts `seconds`. However loud its layers are together, its greatest sample is
    /// `peak`.
    pub fn new(seconds: f32, peak: f32, layers: Vec<Layer>) -> Self {
        Self { seconds, peak, layers, recording: None }
    }

    /// The sound in a WAV or an Ogg Vorbis file. An error is a message for the user.
    pub fn recorded(bytes: Arc<[u8]>) -> Result<Self, String> {
        Ok(Self { recording: Some(Recording::new(bytes)?), ..Self::new(0.0, 0.0, Vec::new()) })
    }

    /// Synthesises one channel at [`SAMPLE_RATE`]. With `looped`, its end runs into its start
    /// without a click. A recording is not synthesised, and gives nothing.
    pub fn render(&self, looped: bool) -> Vec<f32> {
        let length = sample_count(self.seconds);
        let mut samples;
        if looped {
            let overlap = sample_count(CROSSFADE_SECONDS).min(length / 2);
            samples = self.mix_layers(length + overlap);
            crossfade_into_start(&mut samples, overlap);
        } else {
            samples = self.mix_layers(length);
            fade_out(&mut samples, sample_count(FADE_OUT_SECONDS).min(length / 2));
        }
        normalise(&mut samples, self.peak);
        samples
    }

    fn mix_layers(&self, length: usize) -> Vec<f32> {
        let mut samples = vec![0.0; length];
        for (index, layer) in self.layers.iter().enumerate() {
            layer.add_to(&mut samples, Rng::with_seed(index as u64));
        }
        samples
    }
}

fn sample_count(seconds: f32) -> usize {
    (seconds * SAMPLES_PER_SECOND) as usize
}

/// Cuts off the last `overlap` samples and blends them into the first, at equal power.
fn crossfade_into_start(samples: &mut Vec<f32>, overlap: usize) {
    debug_assert!(2 * overlap <= samples.len());
    let length = samples.len() - overlap;
    for index in 0..overlap {
        let share = index as f32 / overlap as f32;
        samples[index] =
            samples[index] * share.sqrt() + samples[length + index] * (1.0 - share).sqrt();
    }
    samples.truncate(length);
}

/// Takes the last `count` samples evenly down to nothing.
fn fade_out(samples: &mut [f32], count: usize) {
    for (from_end, sample) in samples.iter_mut().rev().take(count).enumerate() {
        *sample *= from_end as f32 / count as f32;
    }
}

/// Scales the samples so that the greatest is of size `peak`.
fn normalise(samples: &mut [f32], peak: f32) {
    let greatest = samples.iter().map(|sample| sample.abs()).fold(MIN_PEAK, f32::max);
    let gain = peak / greatest;
    for sample in samples {
        *sample *= gain;
    }
}

/// Evenly spread from −1 to 1.
fn random_signed(random: &mut Rng) -> f32 {
    2.0 * random.f32() - 1.0
}

impl Layer {
    fn add_to(&self, samples: &mut [f32], mut random: Rng) {
        let seconds = samples.len() as f32 / SAMPLES_PER_SECOND;
        let glide_seconds = self.decay.unwrap_or(seconds / HELD_GLIDE_TIME_CONSTANTS);
        // Until the first note is struck, its age is 0 and so it is silent.
        let mut last_strike = f32::INFINITY;
        let mut next_strike = self.at;
        let mut pulses = 0;
        let mut interval = 1.0;
        let mut phase = 0.0;
        let mut level = 0.0;
        let mut filter = BandPass::default();

        for (index, block) in samples.chunks_mut(BLOCK_SAMPLES).enumerate() {
            let time = (index * BLOCK_SAMPLES) as f32 / SAMPLES_PER_SECOND;
            if time >= next_strike {
                if let Some(semitones) = self.note(pulses) {
                    last_strike = time;
                    interval = (semitones / 12.0).exp2();
                }
                pulses += 1;
                next_strike += self.gap_to_next_note(&mut random);
            }
            let age = (time - last_strike).max(0.0);
            let pitch = (interval * self.pitch_at(age, glide_seconds)).min(MAX_PITCH);
            let is_damped = !self.notes.is_empty() && self.note(pulses).is_some();
            let damping =
                if is_damped { ((next_strike - time) / DAMPING_SECONDS).min(1.0) } else { 1.0 };
            let level_step = (damping * self.level_at(time, age) - level) / BLOCK_SAMPLES as f32;
            let tuning = BandPass::tuning(pitch);

            for sample in block {
                phase = (phase + pitch / SAMPLES_PER_SECOND).fract();
                level += level_step;
                let wave = match self.wave {
                    Wave::Sine => (TAU * phase).sin(),
                    Wave::Triangle => 4.0 * (phase - 0.5).abs() - 1.0,
                    Wave::Saw => 2.0 * (phase / SAW_RISE).min((1.0 - phase) / SAW_FALL) - 1.0,
                    Wave::Noise => {
                        filter.process(random_signed(&mut random), tuning, self.sharpness)
                    }
                };
                *sample += level * wave;
            }
        }
    }

    /// The semitones of the note that is struck on a pulse, if any is.
    fn note(&self, pulse: usize) -> Option<f32> {
        if self.notes.is_empty() { Some(0.0) } else { self.notes[pulse % self.notes.len()] }
    }

    /// In seconds, and infinite if there is only one note.
    fn gap_to_next_note(&self, random: &mut Rng) -> f32 {
        let unevenness = 1.0 + self.jitter * random_signed(random);
        self.pulse.map_or(f32::INFINITY, |pulse| unevenness / pulse)
    }

    /// The hertz of a note that is `age` seconds old.
    fn pitch_at(&self, age: f32, glide_seconds: f32) -> f32 {
        let [start, end] = self.pitch;
        end + (start - end) * (-age / glide_seconds).exp()
    }

    /// The amplitude, `time` seconds into the sound, of a note that is `age` seconds old.
    fn level_at(&self, time: f32, age: f32) -> f32 {
        let attack = (age / self.attack.max(MIN_ATTACK_SECONDS)).min(1.0);
        let decay = self.decay.map_or(1.0, |seconds| (-age / seconds).exp());
        let envelope = attack * decay;
        let swell = SWELL_MEAN + SWELL_DEPTH * (TAU * self.swell * time).cos();
        self.volume * envelope * swell
    }
}

/// A state-variable filter with trapezoidal integrators, which stays stable as its pitch glides.
#[derive(Default)]
struct BandPass {
    band_state: f32,
    low_state: f32,
}

impl BandPass {
    /// The integrators' gain g = tan(π f / rate), which centres the band on the pitch f.
    fn tuning(pitch: f32) -> f32 {
        (PI * pitch / SAMPLES_PER_SECOND).tan()
    }

    /// Filters one sample x. With the states s₁ and s₂, and the sharpness Q:
    ///
    /// ```text
    /// y = (s₁ + g (x − s₂)) / (1 + g (g + 1/Q)),   s₁ ← 2y − s₁,   s₂ ← s₂ + 2 g y
    /// ```
    ///
    /// The power of the noise that it passes grows as g Q, so y / √(g Q) is about as loud as the
    /// other waves whatever its band.
    fn process(&mut self, input: f32, tuning: f32, sharpness: f32) -> f32 {
        let output = (self.band_state + tuning * (input - self.low_state))
            / (1.0 + tuning * (tuning + 1.0 / sharpness));
        self.band_state = 2.0 * output - self.band_state;
        self.low_state += 2.0 * tuning * output;
        output / (tuning * sharpness).sqrt()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tone(wave: Wave) -> Layer {
        Layer { wave, pitch: [440.0; 2], sharpness: 30.0, volume: 1.0, ..Layer::default() }
    }

    /// One second of one layer, with a peak of 1.
    fn one_second(layer: Layer) -> Vec<f32> {
        Patch::new(1.0, 1.0, vec![layer]).render(false)
    }

    fn cycles(samples: &[f32]) -> usize {
        samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
    }

    /// The greatest sample in a cycle and a half of 440 Hz, from the second `time`.
    fn amplitude_at(samples: &[f32], time: f32) -> f32 {
        samples[sample_count(time)..][..150].iter().copied().fold(0.0, f32::max)
    }

    #[test]
    fn every_wave_has_its_pitch_and_its_peak() {
        for wave in [Wave::Sine, Wave::Triangle, Wave::Saw, Wave::Noise] {
            let samples = Patch::new(1.0, 0.5, vec![tone(wave)]).render(false);
            let cycles = cycles(&samples);
            let tolerance = if wave == Wave::Noise { 130 } else { 1 };
            assert!(cycles.abs_diff(440) <= tolerance, "{wave:?}: {cycles}");
            let peak = samples.iter().map(|sample| sample.abs()).fold(0.0, f32::max);
            assert!((peak - 0.5).abs() < 1e-6, "{wave:?}: {peak}");
        }
    }

    #[test]
    fn a_note_waits_and_decays() {
        let samples = one_second(Layer { at: 0.2, decay: Some(0.3), ..tone(Wave::Sine) });
        assert_eq!(amplitude_at(&samples, 0.1), 0.0);
        assert!((amplitude_at(&samples, 0.5) - 0.368).abs() < 0.01);
    }

    #[test]
    fn a_pulse_strikes_the_note_again() {
        let samples = one_second(Layer { pulse: Some(4.0), decay: Some(0.03), ..tone(Wave::Sine) });
        for strike in [0.0, 0.25, 0.5, 0.75] {
            assert!(amplitude_at(&samples, strike) > 0.9, "at {strike} s");
            assert!(amplitude_at(&samples, strike + 0.2) < 0.01, "after {strike} s");
        }
    }

    #[test]
    fn a_tune_steps_by_semitones_rings_through_a_gap_and_repeats() {
        let notes = vec![Some(0.0), Some(12.0), None];
        let samples = one_second(Layer { pulse: Some(4.0), notes, ..tone(Wave::Sine) });
        for (beat, expected) in samples.chunks(sample_count(0.25)).zip([110, 220, 220, 110]) {
            assert!(cycles(beat).abs_diff(expected) <= 1, "{} is not {expected}", cycles(beat));
        }
    }

    #[test]
    fn a_glide_makes_as_many_cycles_as_the_integral_of_its_pitch() {
        let samples = one_second(Layer { pitch: [800.0, 200.0], ..tone(Wave::Sine) });
        // Over a second, ∫ 200 + 600 exp(−3t) dt = 200 + 200 (1 − exp(−3)) = 390.04.
        assert!(cycles(&samples).abs_diff(390) <= 1, "{}", cycles(&samples));
    }

    #[test]
    fn a_loop_has_no_seam() {
        let samples = Patch::new(0.7771, 1.0, vec![tone(Wave::Sine)]).render(true);
        let steepest_step = TAU * 440.0 / SAMPLES_PER_SECOND;
        assert!((samples[0] - samples[samples.len() - 1]).abs() < steepest_step);
    }
}
