//! A level's requirements, challenges and events: how they are written, and their conditions.

use super::file::{LevelFile, Load};
use crate::content::names::normalize;
use skewback_files::{At, Report, did_you_mean, record};
use skewback_rules::{self as rules, Condition, filled};
use std::collections::BTreeSet;

record! {
    /// Something without which a test fails.
    pub(crate) struct Requirement as "Requirement" {
        /// A condition, such as `used.steel.count <= 3`.
        when: At<String>,
        /// What the player is told. It is translated as `content-require-ID-N`, counting from 1.
        text: String,
    }
}

record! {
    /// Something that a win may also do.
    pub(crate) struct Challenge as "Challenge" {
        /// Its name in results and saves.
        id: At<String>,
        /// A condition, such as `result.sag < 0.02`.
        when: At<String>,
        /// What the player is told. It is translated as `content-challenge-LEVEL-ID`.
        text: String,
    }
}

record! {
    /// Something that happens once in a test.
    pub(crate) struct Event as "Event" {
        /// The second before which it does not happen.
        at: f64 [0, 3600] = 0.0,
        /// A condition that it waits for, such as `vehicle.a.x > 6`.
        when: Option<At<String>>,
        /// A line that is shown for a while. It is translated as `content-event-ID-N`.
        prompt: Option<String>,
        /// An id from `sounds/`.
        sound: Option<At<String>>,
        /// A force that grows and stays. Its own `at` is counted from the event.
        load: Option<Load>,
        /// A blast that is added to the wind.
        gust: Option<Gust>,
    }
}

record! {
    /// A blast of wind.
    pub(crate) struct Gust as "Gust" {
        /// Metres a second at its height, rightward positive.
        speed: f64 [-100, 100],
        /// From its start to its end.
        seconds: f64 [0.1, 3600] = 2.0,
    }
}

impl Challenge {
    /// Names it in the saves. A challenge whose condition has changed must be met again.
    pub(crate) fn key(&self) -> String {
        let condition = normalize(&skewback_binding::normalize(&self.when));
        format!("{}:{:08x}", self.id.value, crc32fast::hash(condition.as_bytes()))
    }
}

impl LevelFile {
    /// Gives the goals to rules that have all else. Nothing, if any is at fault.
    pub(super) fn add_goals(
        &self,
        mut level: rules::Level,
        report: &mut Report,
    ) -> Option<rules::Level> {
        let mut is_sound = true;
        let mut parse = |text: &At<String>| {
            let parsed = Condition::parse(text, &level, &|name, known| did_you_mean(name, known));
            is_sound &= parsed.is_ok();
            parsed.map_err(|message| report.error(&text.span, message)).ok()
        };
        let requirements = self.require.iter().filter_map(|goal| parse(&goal.when)).collect();
        let challenges = self.challenges.iter().filter_map(|goal| parse(&goal.when)).collect();
        let mut events = Vec::new();
        for event in &self.events {
            events.push(filled!(rules::Event {
                at: event.at,
                when: event.when.as_ref().and_then(&mut parse),
                load: event.load.as_ref().map(Load::to_rules),
                gust: event.gust.as_ref().map(Gust::to_rules),
            }));
        }
        level.requirements = requirements;
        level.challenges = challenges;
        level.events = events;
        is_sound.then_some(level)
    }

    pub(super) fn check_goals(&self, report: &mut Report) {
        let mut ids = BTreeSet::new();
        for Challenge { id, .. } in &self.challenges {
            if id.trim().is_empty() || !ids.insert(normalize(id)) {
                report.error(&id.span, "each challenge needs an `id` of its own");
            }
        }
        for event in &self.events {
            let Event { prompt, sound, load, gust, .. } = &event.value;
            if prompt.is_none() && sound.is_none() && load.is_none() && gust.is_none() {
                report
                    .warning(&event.span, "this event has no `prompt`, `sound`, `load` or `gust`");
            }
        }
    }
}

impl Gust {
    fn to_rules(&self) -> rules::Gust {
        filled!(rules::Gust { speed: self.speed, seconds: self.seconds })
    }
}
