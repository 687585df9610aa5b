//! The best result on each level.

use serde::{Deserialize, Serialize};
use skewback_rules::Score;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Best {
    pub(crate) cost: u32,
    pub(crate) sag: f64,
    /// The most ever earned, which need not be by the cheapest crossing.
    pub(crate) stars: u8,
    /// A design is kept as its `load` action.
    pub(crate) design: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Progress {
    /// By level, and then by the fingerprint of its rules.
    pub(super) best: BTreeMap<String, BTreeMap<String, Best>>,
}

impl Best {
    fn score(&self) -> Score {
        Score { cost: self.cost, sag: self.sag }
    }
}

impl Progress {
    /// Keeps the better of two results, with the most stars of either. Returns whether that is `new`.
    pub(super) fn improve(&mut self, level: &str, fingerprint: &str, new: Best) -> bool {
        let results = self.best.entry(level.to_owned()).or_default();
        let Some(old) = results.get_mut(fingerprint) else {
            results.insert(fingerprint.to_owned(), new);
            return true;
        };
        let stars = new.stars.max(old.stars);
        let is_better = new.score().beats(old.score());
        if is_better {
            *old = new;
        }
        old.stars = stars;
        is_better
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (level, results) in &other.best {
            for (fingerprint, best) in results {
                self.improve(level, fingerprint, best.clone());
            }
        }
    }
}
