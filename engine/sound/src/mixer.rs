use crate::{Patch, SAMPLE_RATE};
use kira::backend::Backend;
use kira::effect::Effect;
use kira::info::Info;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels, Frame, Tween};
use std::sync::Arc;
use std::time::Duration;

/// Past this many at once, new sounds are dropped.
const MOST_VOICES: usize = 32;
const MOST_KEPT: usize = 128;
const CEILING: f32 = 0.9;
/// Seconds in which the limiter lets go.
const RECOVERY: f32 = 0.3;
const GLIDE: Duration = Duration::from_millis(90);

/// A sound, and how to play it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cue {
    pub patch: Arc<Patch>,
    /// From 0 to 1.
    pub volume: f32,
    /// Twice as fast is an octave higher.
    pub rate: f32,
}

impl Cue {
    pub fn new(patch: Arc<Patch>, volume: f32, rate: f32) -> Self {
        Self { patch, volume, rate }
    }

    fn decibels(&self) -> Decibels {
        Decibels(20.0 * self.volume.max(1e-4).log10())
    }
}

/// Turns the whole mix down at once rather than let it clip. It holds its present gain.
struct Limiter(f32);

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], seconds: f64, _: &Info) {
        for frame in frames {
            let allowed = CEILING / frame.left.abs().max(frame.right.abs()).max(CEILING);
            self.0 = (self.0 + seconds as f32 / RECOVERY).min(allowed);
            *frame *= self.0;
        }
    }
}

pub(crate) struct Mixer<B: Backend> {
    manager: AudioManager<B>,
    /// By patch, and whether it loops.
    rendered: Vec<(Arc<Patch>, bool, StaticSoundData)>,
    held: Vec<(Arc<Patch>, StaticSoundHandle)>,
}

impl<B: Backend<Settings: Default>> Mixer<B> {
    pub(crate) fn new() -> Option<Self> {
        let main_track_builder = MainTrackBuilder::new()
            .sound_capacity(MOST_VOICES)
            .with_built_effect(Box::new(Limiter(1.0)));
        let manager =
            AudioManager::new(AudioManagerSettings { main_track_builder, ..Default::default() })
                .ok()?;
        Some(Self { manager, rendered: Vec::new(), held: Vec::new() })
    }

    fn sound(&mut self, cue: &Cue, looped: bool) -> StaticSoundData {
        let known = self
            .rendered
            .iter()
            .position(|(patch, loops, _)| (patch, *loops) == (&cue.patch, looped));
        let index = known.unwrap_or_else(|| {
            self.rendered.drain(..self.rendered.len().saturating_sub(MOST_KEPT));
            let frames = cue.patch.render(looped).into_iter().map(Frame::from_mono).collect();
            let sound = StaticSoundData {
                sample_rate: SAMPLE_RATE,
                frames,
                settings: Default::default(),
                slice: None,
            };
            self.rendered.push((cue.patch.clone(), looped, sound));
            self.rendered.len() - 1
        });
        self.rendered[index].2.volume(cue.decibels()).playback_rate(f64::from(cue.rate))
    }

    pub(crate) fn play(&mut self, cue: &Cue) {
        let sound = self.sound(cue, false);
        self.manager.play(sound).ok();
    }

    /// Loops just these, and lets the rest fade.
    pub(crate) fn hold(&mut self, cues: &[Cue]) {
        let glide = Tween { duration: GLIDE, ..Tween::default() };
        self.held
            .extract_if(.., |(patch, _)| cues.iter().all(|cue| cue.patch != *patch))
            .for_each(|(_, mut voice)| voice.stop(glide));
        for cue in cues {
            if let Some((_, voice)) = self.held.iter_mut().find(|(patch, _)| *patch == cue.patch) {
                voice.set_volume(cue.decibels(), glide);
                voice.set_playback_rate(f64::from(cue.rate), glide);
            } else {
                let sound = self.sound(cue, true).loop_region(..).fade_in_tween(glide);
                self.held
                    .extend(self.manager.play(sound).ok().map(|voice| (cue.patch.clone(), voice)));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Layer;
    use kira::backend::Renderer;

    struct Tape(Option<Renderer>);

    impl Backend for Tape {
        type Settings = ();
        type Error = ();

        fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
            Ok((Self(None), SAMPLE_RATE))
        }

        fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
            self.0 = Some(renderer);
            Ok(())
        }
    }

    /// Of the next half second.
    fn peak(mixer: &mut Mixer<Tape>) -> f32 {
        let (renderer, mut samples) =
            (mixer.manager.backend_mut().0.as_mut().unwrap(), vec![0.0; SAMPLE_RATE as usize]);
        renderer.on_start_processing();
        renderer.process(&mut samples, 2);
        samples.into_iter().fold(0.0, f32::max)
    }

    #[test]
    fn a_hundred_sounds_at_once_do_not_clip_and_a_loop_lasts_until_it_is_let_go() {
        let patch = Arc::new(Patch::new(
            0.2,
            0.8,
            vec![Layer { pitch: [200.0; 2], volume: 1.0, ..Layer::default() }],
        ));
        let (mut mixer, cue) = (Mixer::<Tape>::new().unwrap(), Cue::new(patch, 0.5, 1.0));
        (0..100).for_each(|_| mixer.play(&cue));
        assert!((peak(&mut mixer) - CEILING).abs() < 1e-3 && peak(&mut mixer) == 0.0);
        mixer.hold(&[cue]);
        assert!((0..3).all(|_| (peak(&mut mixer) - 0.4).abs() < 0.01));
        mixer.hold(&[]);
        assert!(peak(&mut mixer) > 0.0 && peak(&mut mixer) == 0.0);
    }
}
