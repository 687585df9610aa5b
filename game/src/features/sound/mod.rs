//! Which of the content's sounds to play, and how.

#[cfg(test)]
mod tests;

use super::common::ModeName;
use crate::content::{Content, Level};
use crate::saves::Volumes;
use crate::view::GameEvent;
use skewback_files::At;
use skewback_rules::Crossing;
use skewback_sound::Cue;

/// The load from which the bridge creaks.
const CREAKING_LOAD: f64 = 0.7;
/// Between these loads the music loses its tune. That never quite stops, or it would lose its place.
const FULL_MUSIC_LOAD: f64 = 0.45;
const THIN_LOAD: f64 = 0.85;
const MIN_TUNE_VOLUME: f64 = 0.001;
/// The length of member, and the speeds of a vehicle and of wind, at which a sound is as written.
const USUAL_LENGTH: f64 = 2.5;
const USUAL_SPEED: f64 = 4.0;
const FULL_GALE: f64 = 40.0;
/// How much slower or faster than written a sound may play.
const MIN_RATE: f64 = 0.4;
const MAX_RATE: f64 = 2.5;

/// The sounds of one level.
pub(crate) struct Sounds<'a> {
    pub(crate) content: &'a Content,
    pub(crate) level: &'a Level,
    pub(crate) volumes: Volumes,
}

impl Sounds<'_> {
    /// What to play once.
    pub(crate) fn of_event(&self, event: &GameEvent) -> Option<Cue> {
        let as_written = |name| self.cue(name, 1.0, 1.0);
        let of_size = |name, size: f32| self.cue(name, size.into(), 1.5 - 0.5 * f64::from(size));
        match *event {
            GameEvent::Pressed => as_written("press"),
            GameEvent::Played(ref id) => as_written(id),
            GameEvent::Placed { length, .. } => {
                self.cue("place", 1.0, (USUAL_LENGTH / length).sqrt())
            }
            GameEvent::Erased => as_written("erase"),
            GameEvent::Refused => as_written("refuse"),
            GameEvent::Started => as_written("test"),
            GameEvent::Broke { material: Some(ref id), place } => {
                // The pitch goes by the place, so that a run of breaks does not sound like one.
                let rate = 1.0 + 0.12 * (7.0 * place.x).sin();
                self.cue(named(&self.level.materials.get(id)?.sound)?, 1.0, rate)
            }
            GameEvent::Broke { material: None, .. } => as_written("crumble"),
            GameEvent::Splashed { size, .. } => of_size("splash", size),
            GameEvent::Landed { size, .. } => of_size("thud", size),
            GameEvent::Hailed { boat } => {
                let (vessel, _) = self.level.boats.get(boat)?;
                as_written(named(&vessel.spec.sound)?)
            }
            GameEvent::Cued { event } => as_written(named(&self.level.events.get(event)?.sound)?),
            GameEvent::Won => as_written("won"),
            GameEvent::Lost => as_written("lost"),
        }
    }

    /// What repeats while the landscape is on show. Only its ambience does unless it `is_moving`.
    pub(crate) fn held(&self, crossing: &Crossing, is_moving: bool) -> Vec<Cue> {
        let mut cues = Vec::new();
        let of_biome = self.cue(&format!("ambience-{}", self.level.biome), 1.0, 1.0);
        cues.extend(of_biome.or(self.cue("ambience", 1.0, 1.0)));
        if is_moving && !crossing.is_finished() {
            self.add_strain_and_weather(crossing, &mut cues);
            self.add_engines(crossing, &mut cues);
        }
        cues
    }

    /// That for the screen on show, or else for the biome, or else for everywhere. Its tune, if it has
    /// one, falls silent as the `load` rises.
    pub(crate) fn music(&self, mode: ModeName, load: f64) -> Vec<Cue> {
        let screen = match mode {
            ModeName::Title => "title",
            ModeName::Build | ModeName::LevelEditor => "build",
            _ => "test",
        };
        let ids =
            [format!("music-{screen}"), format!("music-{}", self.level.biome), "music".to_owned()];
        let Some(id) = ids.iter().find(|id| self.content.sounds.contains_key(*id)) else {
            return Vec::new();
        };
        let calm = ((THIN_LOAD - load) / (THIN_LOAD - FULL_MUSIC_LOAD)).clamp(MIN_TUNE_VOLUME, 1.0);
        [self.cue(id, 1.0, 1.0), self.cue(&format!("{id}-tune"), calm, 1.0)]
            .into_iter()
            .flatten()
            .collect()
    }

    fn add_strain_and_weather(&self, crossing: &Crossing, cues: &mut Vec<Cue>) {
        let world = crossing.world();
        let rules = crossing.level();
        let is_under_way =
            |start: f64, length: f64| (start..start + length).contains(&crossing.seconds());

        let strain = ((world.peak_ratio() - CREAKING_LOAD) / (1.0 - CREAKING_LOAD)).min(1.0);
        cues.extend(self.cue("creak", strain, 0.85 + 0.45 * strain));
        if rules.phases.iter().any(|phase| is_under_way(phase.at, phase.seconds)) {
            cues.extend(self.cue("ratchet", 1.0, 1.0));
        }
        let wind = world.weather().wind.length() / FULL_GALE;
        cues.extend(self.cue("gale", wind, 0.7 + 0.5 * wind));
        if rules.climate.quake.is_some_and(|quake| is_under_way(quake.at, quake.seconds)) {
            cues.extend(self.cue("rumble", 1.0, 1.0));
        }
    }

    /// Of several vehicles with one sound, only the first is heard.
    fn add_engines(&self, crossing: &Crossing, cues: &mut Vec<Cue>) {
        let world = crossing.world();
        let water = world.weather().water.unwrap_or(self.level.rules.fall_height);
        for (train, &index) in self.level.vehicles.iter().zip(&crossing.structure().vehicles) {
            let body = world.body(index);
            let effort = body.velocity.length() / USUAL_SPEED;
            if effort > 0.05
                && body.position.y > water
                && let Some(name) = named(&train[0].spec.sound)
                && let Some(engine) = self.cue(name, 0.3 + effort, 0.6 + 0.4 * effort)
                && cues.iter().all(|cue| cue.patch != engine.patch)
            {
                cues.push(engine);
            }
        }
    }

    /// Nothing if there is no such sound, or it would be silent.
    fn cue(&self, name: &str, volume: f64, rate: f64) -> Option<Cue> {
        let Volumes { all, effects, ambience, music } = self.volumes;
        let own = match name.split('-').next() {
            Some("music") => music,
            _ if name.starts_with("ambience") => ambience,
            _ => effects,
        };
        // Squared, a slider is heard to move evenly.
        let volume = volume.min(1.0) * (f64::from(all.min(100) * own.min(100)) / 1e4).powi(2);
        if volume <= 0.0 {
            return None;
        }
        let patch = self.content.sounds.get(&name.trim().to_lowercase())?;
        Some(Cue::new(patch.clone(), volume as f32, rate.clamp(MIN_RATE, MAX_RATE) as f32))
    }
}

fn named(sound: &Option<At<String>>) -> Option<&str> {
    sound.as_ref().map(|name| name.value.as_str())
}
