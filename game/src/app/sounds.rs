//! Which of the content's sounds to play, and how.

use super::Game;
use crate::view::GameEvent;
use skewback_files::At;
use skewback_sound::Cue;

/// The load from which the bridge creaks.
const CREAKING: f64 = 0.7;
/// The length of member, and the speeds of a vehicle and of wind, at which a sound plays as it is written.
const USUAL_LENGTH: f64 = 2.5;
const USUAL_SPEED: f64 = 4.0;
const FULL_GALE: f64 = 40.0;

fn named(sound: &Option<At<String>>) -> Option<&str> {
    sound.as_ref().map(|name| name.value.as_str())
}

impl Game {
    fn cue(&self, name: &str, volume: f64, rate: f64) -> Option<Cue> {
        let volumes = self.stage.saves.settings().volume;
        let own = if name.starts_with("ambience") { volumes.ambience } else { volumes.effects };
        // Squared, a slider is heard to move evenly.
        let volume =
            volume.min(1.0) * (f64::from(volumes.all.min(100) * own.min(100)) / 1e4).powi(2);
        let patch =
            self.stage.content.sounds.get(&name.trim().to_lowercase()).filter(|_| volume > 0.0)?;
        Some(Cue::new(patch.clone(), volume as f32, rate.clamp(0.4, 2.5) as f32))
    }

    pub(super) fn sound_of(&self, event: &GameEvent) -> Option<Cue> {
        let plain = |name| self.cue(name, 1.0, 1.0);
        match *event {
            GameEvent::Pressed => plain("press"),
            GameEvent::Placed { length, .. } => {
                self.cue("place", 1.0, (USUAL_LENGTH / length).sqrt())
            }
            GameEvent::Erased => plain("erase"),
            GameEvent::Refused => plain("refuse"),
            GameEvent::Started => plain("test"),
            GameEvent::Broke { material: Some(ref id), place } => self.cue(
                named(&self.stage.level.materials.get(id)?.sound)?,
                1.0,
                1.0 + 0.12 * (7.0 * place.x).sin(),
            ),
            GameEvent::Broke { .. } => plain("crumble"),
            GameEvent::Splashed { size, .. } => {
                self.cue("splash", size.into(), 1.5 - 0.5 * f64::from(size))
            }
            GameEvent::Landed { size, .. } => {
                self.cue("thud", size.into(), 1.5 - 0.5 * f64::from(size))
            }
            GameEvent::Hailed { boat } => {
                plain(named(&self.stage.level.boats.get(boat)?.0.spec.sound)?)
            }
            GameEvent::Won => plain("won"),
            GameEvent::Lost => plain("lost"),
        }
    }

    /// What repeats while the landscape is on show. Only its ambience does while nothing `is_moving`.
    pub(super) fn held_sounds(&self, is_moving: bool) -> Vec<Cue> {
        let Some(crossing) = self.shown().crossing() else { return Vec::new() };
        let ambience = self
            .cue(&format!("ambience-{}", self.stage.level.biome), 1.0, 1.0)
            .or(self.cue("ambience", 1.0, 1.0));
        let mut cues = Vec::from_iter(ambience);
        if !is_moving || crossing.is_finished() {
            return cues;
        }
        let (world, rules, seconds) =
            (crossing.world(), &self.stage.level.rules, crossing.seconds());
        let strain = ((world.peak_ratio() - CREAKING) / (1.0 - CREAKING)).min(1.0);
        let is_winding = rules
            .phases
            .iter()
            .any(|phase| (phase.at..phase.at + phase.seconds).contains(&seconds));
        let wind = world.weather().wind.length() / FULL_GALE;
        let is_shaking = rules
            .climate
            .quake
            .is_some_and(|quake| (quake.at..quake.at + quake.seconds).contains(&seconds));
        let events = [
            ("creak", strain, 0.85 + 0.45 * strain),
            ("ratchet", is_winding.into(), 1.0),
            ("gale", wind, 0.7 + 0.5 * wind),
            ("rumble", is_shaking.into(), 1.0),
        ];
        cues.extend(
            events.into_iter().filter_map(|(name, volume, rate)| self.cue(name, volume, rate)),
        );
        for (train, &body) in self.stage.level.vehicles.iter().zip(&crossing.structure().vehicles) {
            let (body, water) =
                (world.body(body), world.weather().water.unwrap_or(rules.fall_height));
            let effort = body.velocity.length() / USUAL_SPEED;
            let is_heard = effort > 0.05 && body.position.y > water;
            let engine = named(&train[0].spec.sound)
                .filter(|_| is_heard)
                .and_then(|name| self.cue(name, 0.3 + effort, 0.6 + 0.4 * effort));
            cues.extend(engine.filter(|engine| cues.iter().all(|cue| cue.patch != engine.patch)));
        }
        cues
    }
}
