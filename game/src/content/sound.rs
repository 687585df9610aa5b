use skewback_files::{At, Files, Map, Read, Report, record, words};
use skewback_sound::{Layer, Patch, Wave};
use std::sync::Arc;

const MOST_LAYERS: usize = 16;

words!(
    pub(crate) enum WaveWord {
        Sine = "sine",
        Triangle = "triangle",
        Saw = "saw",
        Noise = "noise",
    }
);

record! {
    pub(crate) struct SoundSpec as "Sound" {
        /// How long it lasts, or how long it is before it repeats.
        seconds: f32 [0.01, 20],
        /// Its greatest sample, where 1 is the most there can be.
        volume: f32 [0, 1] = 0.5,
        /// Up to 16, played together.
        layers: At<Vec<LayerSpec>>,
    }
}

record! {
    pub(crate) struct LayerSpec as "Sound layer" {
        /// A noise is a band about its pitch.
        wave: WaveWord = WaveWord::Sine,
        /// In hertz.
        pitch: f32 [10, 16_000],
        /// The pitch that each note glides to.
        to: Option<f32> [10, 16_000],
        /// A noise's pitch over the width of its band.
        sharpness: f32 [0.2, 100] = 1.0,
        /// Against the other layers.
        volume: f32 [0, 10] = 1.0,
        /// The second at which it begins.
        at: f32 [0, 20] = 0.0,
        /// Seconds in which each note grows.
        attack: f32 [0, 20] = 0.002,
        /// Seconds in which each note falls to 37%. It is held if not given.
        decay: Option<f32> [0.001, 20],
        /// Times a second that the note is struck again.
        pulse: Option<f32> [0.01, 500],
        /// The share by which the gaps between notes are uneven.
        jitter: f32 [0, 1] = 0.0,
        /// Times a second that it grows and fades.
        swell: f32 [0, 100] = 0.0,
    }
}

pub(super) fn load(files: &Files, report: &mut Report) -> Map<Arc<Patch>> {
    let specs = Files::merge(&files.in_order("sounds"), report)
        .and_then(|written| Map::<SoundSpec>::read(&written, report));
    let specs = specs.unwrap_or_default();
    let ids = || specs.0.iter().map(|(id, _)| id);
    let built_in = Vec::from_iter(ids().filter(|id| id.span.layer() == 0).map(|id| id.as_str()));
    // A biome finds its ambience by name.
    files.warn_of_slips(ids().filter(|id| !id.starts_with("ambience-")), &built_in, report);
    let patches = specs.0.into_iter().map(|(id, spec)| {
        if spec.layers.len() > MOST_LAYERS {
            report.error(&spec.layers.span, format!("a sound has at most {MOST_LAYERS} layers"));
        }
        (
            id,
            Arc::new(Patch::new(
                spec.seconds,
                spec.volume,
                spec.layers.iter().map(LayerSpec::layer).collect(),
            )),
        )
    });
    Map(patches.collect())
}

impl LayerSpec {
    fn layer(&self) -> Layer {
        let &Self { wave, pitch, to, sharpness, volume, at, attack, decay, pulse, jitter, swell } =
            self;
        let (wave, pitch) = (
            [Wave::Sine, Wave::Triangle, Wave::Saw, Wave::Noise][wave as usize],
            [pitch, to.unwrap_or(pitch)],
        );
        skewback_rules::filled!(Layer {
            wave,
            pitch,
            sharpness,
            volume,
            at,
            attack,
            decay,
            pulse,
            jitter,
            swell
        })
    }
}
