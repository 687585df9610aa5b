//! The best result on each level.

use super::StoredDesign;
use super::document::Document;
use serde::{Deserialize, Serialize};
use skewback_rules::Score;
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Best {
    pub(crate) cost: u32,
    pub(crate) sag: f64,
    /// The most ever earned, which need not be by the cheapest crossing.
    pub(crate) stars: u8,
    pub(crate) design: StoredDesign,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Progress {
    /// By level, and then by the fingerprint of its rules.
    pub(super) best: BTreeMap<String, BTreeMap<String, Best>>,
    #[serde(flatten)]
    unknown: toml::Table,
}

impl Best {
    fn score(&self) -> Score {
        Score { cost: self.cost, sag: self.sag }
    }
}

impl Progress {
    /// Whether a result would be the best on its level.
    pub(super) fn is_beaten_by(&self, level: &str, fingerprint: &str, new: &Best) -> bool {
        let old = self.best.get(level).and_then(|results| results.get(fingerprint));
        old.is_none_or(|old| new.score().beats(old.score()))
    }

    /// Keeps the better of two results, or on a tie the newer, with the most stars of either.
    pub(super) fn improve(&mut self, level: &str, fingerprint: &str, new: &Best) {
        let results = self.best.entry(level.to_owned()).or_default();
        let kept = results.entry(fingerprint.to_owned()).or_insert_with(|| new.clone());
        let stars = new.stars.max(kept.stars);
        if !kept.score().beats(new.score()) {
            kept.clone_from(new);
        }
        kept.stars = stars;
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
            for (fingerprint, best) in results {
                self.improve(level, fingerprint, best);
            }
        }
    }

    fn seen_by(self, _: &Self) -> Self {
        self
    }
}
