//! Mixing cues with kira, through a limiter, from a cache of rendered patches.

use crate::{Patch, SAMPLE_RATE};
use kira::backend::Backend;
use kira::effect::Effect;
use kira::info::Info;
use kira::sound::Region;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::sound::streaming::{StreamingSoundData, StreamingSoundHandle};
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels, Frame, Tween};
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

/// Past this many at once, new sounds are dropped.
const MAX_VOICES: usize = 32;
/// How many rendered sounds are kept besides the newest.
const MAX_CACHED_SOUNDS: usize = 128;
/// −80 dB, which stands for silence.
const MIN_VOLUME: f32 = 1e-4;
/// The greatest sample that the limiter lets through.
const LIMITER_CEILING: f32 = 0.9;
/// Seconds in which the limiter's gain would climb from nothing back to 1.
const LIMITER_RELEASE_SECONDS: f32 = 0.3;
/// The time in which a loop fades in or out, or changes its volume or rate.
const LOOP_FADE: Duration = Duration::from_millis(90);

/// A sound, and how to play it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cue {
    /// The sound to play.
    pub patch: Arc<Patch>,
    /// What its samples are multiplied by, from 0 to 1.
    pub volume: f32,
    /// The speed to play it at, where 1 is as written and 2 is an octave higher.
    pub rate: f32,
}

impl Cue {
    /// A cue to play `patch` at this volume and rate.
    pub fn new(patch: Arc<Patch>, volume: f32, rate: f32) -> Self {
        Self { patch, volume, rate }
    }

    fn decibels(&self) -> Decibels {
        Decibels(20.0 * self.volume.max(MIN_VOLUME).log10())
    }
}

/// Turns the whole mix down at once rather than let it clip, and back up slowly.
struct Limiter {
    gain: f32,
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], seconds_per_frame: f64, _: &Info) {
        let release = seconds_per_frame as f32 / LIMITER_RELEASE_SECONDS;
        for frame in frames {
            let peak = frame.left.abs().max(frame.right.abs());
            let max_gain = LIMITER_CEILING / peak.max(LIMITER_CEILING);
            self.gain = (self.gain + release).min(max_gain);
            *frame *= self.gain;
        }
    }
}

struct CachedSound {
    patch: Arc<Patch>,
    looped: bool,
    data: StaticSoundData,
}

struct PlayingLoop {
    patch: Arc<Patch>,
    voice: Voice,
}

enum Voice {
    Synthesised(StaticSoundHandle),
    Recorded(StreamingSoundHandle<Infallible>),
}

impl Voice {
    fn stop(&mut self, fade: Tween) {
        match self {
            Self::Synthesised(voice) => voice.stop(fade),
            Self::Recorded(voice) => voice.stop(fade),
        }
    }

    fn follow(&mut self, cue: &Cue, fade: Tween) {
        match self {
            Self::Synthesised(voice) => {
                voice.set_volume(cue.decibels(), fade);
                voice.set_playback_rate(f64::from(cue.rate), fade);
            }
            Self::Recorded(voice) => {
                voice.set_volume(cue.decibels(), fade);
                voice.set_playback_rate(f64::from(cue.rate), fade);
            }
        }
    }
}

pub(crate) struct Mixer<B: Backend> {
    manager: AudioManager<B>,
    /// The oldest first.
    cache: Vec<CachedSound>,
    loops: Vec<PlayingLoop>,
}

impl<B: Backend<Settings: Default>> Mixer<B> {
    /// Opens the backend's device.
    pub(crate) fn new() -> Result<Self, B::Error> {
        let main_track_builder = MainTrackBuilder::new()
            .sound_capacity(MAX_VOICES)
            .with_built_effect(Box::new(Limiter { gain: 1.0 }));
        let settings = AudioManagerSettings { main_track_builder, ..Default::default() };
        Ok(Self { manager: AudioManager::new(settings)?, cache: Vec::new(), loops: Vec::new() })
    }

    #[cfg(target_os = "linux")]
    pub(crate) fn backend(&mut self) -> &mut B {
        self.manager.backend_mut()
    }

    /// Plays a cue once, if there is a voice to spare.
    pub(crate) fn play(&mut self, cue: &Cue) {
        self.start(cue, None);
    }

    /// Loops just these, and lets the rest fade.
    pub(crate) fn set_loops(&mut self, cues: &[Cue]) {
        let fade = Tween { duration: LOOP_FADE, ..Tween::default() };
        let is_unwanted =
            |playing: &mut PlayingLoop| cues.iter().all(|cue| cue.patch != playing.patch);
        for mut playing in self.loops.extract_if(.., is_unwanted) {
            playing.voice.stop(fade);
        }

        for cue in cues {
            match self.loops.iter_mut().find(|playing| playing.patch == cue.patch) {
                Some(playing) => playing.voice.follow(cue, fade),
                None => {
                    if let Some(voice) = self.start(cue, Some(fade)) {
                        self.loops.push(PlayingLoop { patch: cue.patch.clone(), voice });
                    }
                }
            }
        }
    }

    /// A cue that fades in is looped.
    fn start(&mut self, cue: &Cue, fade_in: Option<Tween>) -> Option<Voice> {
        // A recording's thread would be started for a sound that is then refused, and never end.
        if self.manager.main_track().num_sounds() >= MAX_VOICES {
            return None;
        }
        let region = fade_in.map(|_| Region::from(..));
        let rate = f64::from(cue.rate);
        let Some(recording) = &cue.patch.recording else {
            let sound = self.rendered(&cue.patch, fade_in.is_some()).loop_region(region);
            let sound = sound.volume(cue.decibels()).playback_rate(rate).fade_in_tween(fade_in);
            return self.manager.play(sound).ok().map(Voice::Synthesised);
        };
        let sound = StreamingSoundData::from_decoder(recording.decoder()?).loop_region(region);
        let sound = sound.volume(cue.decibels()).playback_rate(rate).fade_in_tween(fade_in);
        self.manager.play(sound).ok().map(Voice::Recorded)
    }

    /// A patch's samples, from the cache if they are there. Clones share the samples.
    fn rendered(&mut self, patch: &Arc<Patch>, looped: bool) -> StaticSoundData {
        let is_match = |cached: &&CachedSound| cached.patch == *patch && cached.looped == looped;
        if let Some(cached) = self.cache.iter().find(is_match) {
            return cached.data.clone();
        }
        let data = StaticSoundData {
            sample_rate: SAMPLE_RATE,
            frames: patch.render(looped).into_iter().map(Frame::from_mono).collect(),
            settings: Default::default(),
            slice: None,
        };
        let excess = self.cache.len().saturating_sub(MAX_CACHED_SOUNDS);
        self.cache.drain(..excess);
        self.cache.push(CachedSound { patch: patch.clone(), looped, data: data.clone() });
        data
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Layer;
    use kira::backend::Renderer;

    /// A backend that plays nothing, and lets a test pull samples from it.
    struct Offline {
        renderer: Option<Renderer>,
    }

    impl Backend for Offline {
        type Settings = ();
        type Error = ();

        fn setup(_settings: (), _buffer_size: usize) -> Result<(Self, u32), ()> {
            Ok((Self { renderer: None }, SAMPLE_RATE))
        }

        fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
            self.renderer = Some(renderer);
            Ok(())
        }
    }

    /// 0.2 s at 200 Hz, whose peak of 0.8 is played at half volume.
    fn tone() -> Cue {
        let layer = Layer { pitch: [200.0; 2], volume: 1.0, ..Layer::default() };
        Cue::new(Arc::new(Patch::new(0.2, 0.8, vec![layer])), 0.5, 1.0)
    }

    /// The left channel of the next half second.
    fn listen(mixer: &mut Mixer<Offline>) -> Vec<f32> {
        let renderer = mixer.manager.backend_mut().renderer.as_mut().unwrap();
        let mut samples = vec![0.0; SAMPLE_RATE as usize];
        renderer.on_start_processing();
        renderer.process(&mut samples, 2);
        samples.into_iter().step_by(2).collect()
    }

    /// The greatest sample of the next half second.
    fn peak(mixer: &mut Mixer<Offline>) -> f32 {
        listen(mixer).into_iter().fold(0.0, f32::max)
    }

    #[test]
    fn a_recording_is_heard_at_its_volume_and_repeats_until_it_is_let_go() {
        let tenth_of_a_second = crate::recording::tests::wav(&[[16_384; 2]; 800]);
        let cue = Cue::new(Arc::new(Patch::recorded(tenth_of_a_second.into()).unwrap()), 0.5, 1.0);
        let mut mixer = Mixer::new().unwrap();
        mixer.set_loops(&[cue]);
        // It is decoded on a thread of its own, and is silent while that is behind.
        let mut heard = 0;
        for _ in 0..10_000 {
            heard +=
                listen(&mut mixer).iter().filter(|sample| (*sample - 0.25).abs() < 0.01).count();
            if heard > SAMPLE_RATE as usize {
                break;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        assert!(heard > SAMPLE_RATE as usize, "{heard}");
        mixer.set_loops(&[]);
        listen(&mut mixer);
        assert_eq!(peak(&mut mixer), 0.0);
    }

    #[test]
    fn a_hundred_sounds_at_once_do_not_clip() {
        let mut mixer = Mixer::new().unwrap();
        for _ in 0..100 {
            mixer.play(&tone());
        }
        assert!((peak(&mut mixer) - LIMITER_CEILING).abs() < 1e-3);
        assert_eq!(peak(&mut mixer), 0.0);

        mixer.play(&tone());
        assert!((peak(&mut mixer) - 0.4).abs() < 0.01, "the limiter should have let go");
    }

    #[test]
    fn a_loop_lasts_until_it_is_let_go() {
        let mut mixer = Mixer::new().unwrap();
        mixer.set_loops(&[tone()]);
        for _ in 0..3 {
            assert!((peak(&mut mixer) - 0.4).abs() < 0.01);
        }
        mixer.set_loops(&[]);
        assert!(peak(&mut mixer) > 0.0, "it should fade out");
        assert_eq!(peak(&mut mixer), 0.0);
    }

    #[test]
    fn a_loop_at_twice_the_rate_goes_up_an_octave() {
        let mut mixer = Mixer::new().unwrap();
        for (rate, cycles_in_half_a_second) in [(1.0, 100), (2.0, 200)] {
            mixer.set_loops(&[Cue { rate, ..tone() }]);
            // The first half second holds the glide.
            listen(&mut mixer);
            let samples = listen(&mut mixer);
            let cycles = samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
            assert!(cycles.abs_diff(cycles_in_half_a_second) <= 1, "{rate}: {cycles}");
        }
    }
}
