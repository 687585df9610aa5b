//! The best result on each level.

use super::StoredDesign;
use super::document::Document;
use crate::content::{DailyLevel, Level};
use serde::{Deserialize, Serialize};
use skewback_rules::{Outcome, RULES_VERSION, Score};
use std::collections::{BTreeMap, BTreeSet};

/// The bests of only so many daily bridges are kept, or in time they would fill the file.
const DAILY_BESTS: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Best {
    pub(crate) cost: u32,
    pub(crate) sag: f64,
    /// The most ever earned, which need not be by the cheapest crossing.
    pub(crate) stars: u8,
    /// The key of each challenge that has ever been met, likewise.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) challenges: BTreeSet<String>,
    /// Whether the Engineer helped with the cheapest crossing.
    #[serde(default, skip_serializing_if = "is_false")]
    pub(crate) helped: bool,
    /// Whether any crossing has beaten the Engineer's mark without its help.
    #[serde(default, skip_serializing_if = "is_false")]
    pub(crate) medal: bool,
    pub(crate) design: StoredDesign,
    /// The rules or its level have changed, and it has been simulated again for this key.
    #[serde(default, rename = "tried-on", skip_serializing_if = "Option::is_none")]
    pub(crate) tried_on: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Progress {
    /// By level, and then by [`key_of`] the level as it was.
    pub(super) best: BTreeMap<String, BTreeMap<String, Best>>,
    /// The date of each daily bridge that has been won.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) days: BTreeSet<String>,
    #[serde(flatten)]
    unknown: toml::Table,
}

/// A level's fingerprint, and the version of the rules. The first rules had the fingerprint alone.
pub(super) fn key_of(fingerprint: &str) -> String {
    format!("{fingerprint}-{RULES_VERSION}")
}

fn is_false(flag: &bool) -> bool {
    !flag
}

pub(super) fn is_from_earlier_rules(key: &str) -> bool {
    let version = key.split_once('-').and_then(|(_, version)| version.parse().ok());
    version.unwrap_or(1) < RULES_VERSION
}

impl Best {
    pub(crate) fn of(outcome: &Outcome, level: &Level, design: StoredDesign) -> Self {
        Self {
            cost: outcome.cost,
            sag: outcome.sag,
            stars: outcome.stars(&level.rules),
            challenges: level.challenges_of(outcome).map(|challenge| challenge.key()).collect(),
            helped: false,
            medal: false,
            design,
            tried_on: None,
        }
    }

    fn score(&self) -> Score {
        Score { cost: self.cost, sag: self.sag }
    }
}

impl Progress {
    /// A level's results under all the rules and fingerprints that it has had, with their keys.
    pub(super) fn all(&self, level: &str) -> impl Iterator<Item = (&String, &Best)> + use<'_> {
        self.best.get(level).into_iter().flatten()
    }

    /// Whether a result would be the best on its level.
    pub(super) fn is_beaten_by(&self, level: &str, key: &str, new: &Best) -> bool {
        let old = self.best.get(level).and_then(|results| results.get(key));
        old.is_none_or(|old| new.score().beats(old.score()))
    }

    /// Keeps the better of two results, or on a tie the newer, with the stars, challenges and medal of both.
    pub(super) fn improve(&mut self, level: &str, key: &str, new: &Best) {
        let results = self.best.entry(level.to_owned()).or_default();
        let kept = results.entry(key.to_owned()).or_insert_with(|| new.clone());
        let stars = new.stars.max(kept.stars);
        let challenges = &new.challenges | &kept.challenges;
        let medal = new.medal || kept.medal;
        if new.score() == kept.score() {
            let tried_on = new.tried_on.clone().or(kept.tried_on.take());
            *kept = Best { tried_on, helped: new.helped && kept.helped, ..new.clone() };
        } else if new.score().beats(kept.score()) {
            kept.clone_from(new);
        }
        kept.stars = stars;
        kept.challenges = challenges;
        kept.medal = medal;
    }

    pub(super) fn add_days(&mut self, days: impl IntoIterator<Item = String>) {
        self.days.extend(days);
        for date in self.days.iter().rev().skip(DAILY_BESTS).filter_map(|date| date.parse().ok()) {
            self.best.remove(&DailyLevel::id_on(date));
        }
    }
}

impl Document for Progress {
    const VERSION: i64 = 2;
    const HAS_CHECKSUM: bool = true;

    fn take_unread(&mut self) -> Option<String> {
        let results = self.best.values_mut().flat_map(BTreeMap::values_mut);
        let mut unread: Vec<String> =
            results.filter_map(|best| best.design.take_unread()).collect();
        unread.extend(std::mem::take(&mut self.unknown).into_iter().map(|(key, _)| key));
        unread.into_iter().next()
    }

    /// Results are only ever added to, so it does not matter which are new.
    fn merge_changes(&mut self, _: &Self, mine: &Self) {
        for (level, results) in &mine.best {
            for (key, best) in results {
                self.improve(level, key, best);
            }
        }
        self.add_days(mine.days.iter().cloned());
    }

    fn seen_by(self, _: &Self) -> Self {
        self
    }
}
