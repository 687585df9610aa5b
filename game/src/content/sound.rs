//! Sounds, which files give as layers of notes to be synthesised, or as recordings.

use super::assets::{self, AssetMemos};
use super::library::BUILT_IN_RANK;
use skewback_files::{At, Files, Map, Memo, Read, Report, Source, record, words};
use skewback_rules::filled;
use skewback_sound::{Layer, Patch, Wave};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

const MAX_LAYERS: usize = 16;
const MAX_SEMITONES: f32 = 48.0;

words!(
    /// The waveform of a layer, as it is written.
    pub(crate) enum WaveWord {
        Sine = "sine",
        Triangle = "triangle",
        Saw = "saw",
        Noise = "noise",
    }
);

record! {
    /// One entry of a file under `sounds/`.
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
    /// One voice of a sound.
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
        /// A tune: semitones over `pitch` for each `pulse` in turn, such as `"0 4 7 . -5"`. At a dot the
        /// last note rings on.
        notes: Option<At<String>>,
    }
}

/// Sounds by id.
pub(crate) type Sounds = BTreeMap<String, Arc<Patch>>;

#[derive(Clone, Default)]
pub(super) struct SoundMemos {
    synthesised: Memo<Vec<Arc<Source>>, Map<Arc<Patch>>>,
    recorded: AssetMemos<Arc<Patch>>,
}

/// Reads and checks the folder `sounds`. Within one layer, a recording wins.
pub(super) fn load(files: &Files, memos: &mut SoundMemos, report: &mut Report) -> Sounds {
    let record = |bytes| Patch::recorded(bytes).map(Arc::new);
    let mut sounds = assets::load(files, "sounds", record, &mut memos.recorded, report);
    let memo = memos.synthesised.if_faultless();
    for (id, patch) in
        memo.get(files.in_order("sounds"), report, |_, report| synthesise(files, report)).0
    {
        if sounds.get(&id.value).is_none_or(|(layer, _)| *layer < id.span.layer()) {
            sounds.insert(id.value, (id.span.layer(), patch));
        }
    }
    // A mod's one piece for everywhere is meant to be heard, though the game has one for each place.
    for general in ["music", "ambience"] {
        if sounds.get(general).is_some_and(|(layer, _)| *layer > BUILT_IN_RANK) {
            let special = format!("{general}-");
            sounds.retain(|id, (layer, _)| *layer > BUILT_IN_RANK || !id.starts_with(&special));
        }
    }
    // Nor does the game's tune suit another's music.
    let own: Vec<String> = sounds
        .iter()
        .filter(|(_, (layer, _))| *layer > BUILT_IN_RANK)
        .map(|(id, _)| format!("{id}-tune"))
        .collect();
    sounds.retain(|id, (layer, _)| *layer > BUILT_IN_RANK || !own.contains(id));
    sounds.into_iter().map(|(id, (_, patch))| (id, patch)).collect()
}

/// The id of every sound, whether or not it can be read.
pub(crate) fn sound_ids(files: &Files) -> Vec<String> {
    let mut ids: BTreeSet<String> = files.assets("sounds").map(|(id, _)| id).collect();
    if let Some(merged) = Files::merge(&files.in_order("sounds"), &mut Report::default())
        && let Some(table) = merged.as_table()
    {
        ids.extend(table.iter().map(|(id, _)| id.value.clone()));
    }
    ids.into_iter().collect()
}

fn synthesise(files: &Files, report: &mut Report) -> Map<Arc<Patch>> {
    let Some(written) = Files::merge(&files.in_order("sounds"), report) else {
        return Map::default();
    };
    let specs = Map::<SoundSpec>::read(&written, report).unwrap_or_default();
    warn_of_misspelled_ids(files, &specs, report);

    let mut patches = Vec::new();
    for (id, spec) in specs.0 {
        if spec.layers.len() > MAX_LAYERS {
            report.error(&spec.layers.span, format!("a sound has at most {MAX_LAYERS} layers"));
        }
        let layers = spec.layers.iter().map(|layer| layer.to_layer(report)).collect();
        // A sound belongs to whoever wrote its layers, and not to whoever first named it.
        let id = At { span: spec.layers.span.clone(), ..id };
        patches.push((id, Arc::new(Patch::new(spec.seconds, spec.volume, layers))));
    }
    Map(patches)
}

/// Warns of a mod's sound that nothing names, and whose id is nearly a built-in one.
fn warn_of_misspelled_ids(files: &Files, specs: &Map<SoundSpec>, report: &mut Report) {
    let mut built_in = Vec::new();
    let mut to_check = Vec::new();
    for (id, _) in &specs.0 {
        if id.span.layer() == BUILT_IN_RANK {
            built_in.push(id.as_str());
        }
        // Ambience and music are found by their names, so no file need mention them.
        if !id.starts_with("ambience-") && !id.starts_with("music") {
            to_check.push(id);
        }
    }
    files.warn_of_slips(to_check, &built_in, report);
}

fn read_notes(written: &At<String>, report: &mut Report) -> Vec<Option<f32>> {
    let mut notes = Vec::new();
    for word in written.split_whitespace() {
        let semitones =
            word.parse().ok().filter(|semitones: &f32| semitones.abs() <= MAX_SEMITONES);
        if semitones.is_none() && word != "." {
            let message = format!(
                "`{word}` is neither a dot nor a number of semitones from -{MAX_SEMITONES} to {MAX_SEMITONES}"
            );
            report.error(&written.span, message);
            break;
        }
        notes.push(semitones);
    }
    notes
}

impl LayerSpec {
    fn to_layer(&self, report: &mut Report) -> Layer {
        let wave = match self.wave {
            WaveWord::Sine => Wave::Sine,
            WaveWord::Triangle => Wave::Triangle,
            WaveWord::Saw => Wave::Saw,
            WaveWord::Noise => Wave::Noise,
        };
        filled!(Layer {
            wave,
            pitch: [self.pitch, self.to.unwrap_or(self.pitch)],
            sharpness: self.sharpness,
            volume: self.volume,
            at: self.at,
            attack: self.attack,
            decay: self.decay,
            pulse: self.pulse,
            jitter: self.jitter,
            swell: self.swell,
            notes: self.notes.as_ref().map(|notes| read_notes(notes, report)).unwrap_or_default(),
        })
    }
}
