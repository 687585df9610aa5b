//! The best design so far of each kind. Keeping several stops one early winner from crowding out a
//! form that needs longer to come good.

use crate::Form;
use crate::dice::Dice;
use crate::sketch::Sketch;
use crate::statics::Check;
use crate::trial::Trial;
use std::cmp::Ordering;
use std::collections::BTreeSet;

/// A lopsided design counts as this many times dearer.
const LOPSIDEDNESS: f64 = 1.5;

/// Designs compete only with those of their own niche.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Niche {
    pub(crate) form: Form,
    pub(crate) bays: usize,
    /// It is not symmetric, though the level is.
    pub(crate) is_lopsided: bool,
}

/// A design that has been simulated.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) niche: Niche,
    pub(crate) sketch: Sketch,
    pub(crate) cost: f64,
    pub(crate) check: Check,
    pub(crate) trial: Trial,
}

#[derive(Default)]
pub(crate) struct Pool {
    /// The best first.
    entries: Vec<Entry>,
    /// The best that has crossed under the target ratio.
    sound: Option<Entry>,
    /// The fingerprint of all that has been simulated.
    seen: BTreeSet<u64>,
}

impl Entry {
    /// Those that cross come first, by cost, and then the others by how far they got.
    fn rank(&self, other: &Self) -> Ordering {
        let cost =
            |entry: &Self| entry.cost * if entry.niche.is_lopsided { LOPSIDEDNESS } else { 1.0 };
        let by_cost = cost(self).total_cmp(&cost(other));
        match [self, other].map(|entry| entry.trial.crossed) {
            [true, true] => by_cost,
            [true, false] => Ordering::Less,
            [false, true] => Ordering::Greater,
            [false, false] => other.trial.progress.total_cmp(&self.trial.progress).then(by_cost),
        }
    }
}

impl Pool {
    pub(crate) fn sound(&self) -> Option<&Entry> {
        self.sound.as_ref()
    }

    pub(crate) fn add(&mut self, entry: Entry, target_ratio: f64) {
        let is_sound = entry.trial.crossed && entry.trial.ratio < target_ratio;
        if is_sound && self.sound.as_ref().is_none_or(|best| entry.rank(best).is_lt()) {
            self.sound = Some(entry.clone());
        }
        self.seen.insert(entry.sketch.fingerprint());
        if let Some(rival) = self.entries.iter().position(|other| other.niche == entry.niche) {
            if entry.rank(&self.entries[rival]).is_ge() {
                return;
            }
            self.entries.remove(rival);
        }
        let place = self.entries.partition_point(|other| other.rank(&entry).is_le());
        self.entries.insert(place, entry);
    }

    /// The best first.
    pub(crate) fn winners(&self) -> &[Entry] {
        &self.entries[..self.entries.partition_point(|entry| entry.trial.crossed)]
    }

    pub(crate) fn has_seen(&self, sketch: &Sketch) -> bool {
        self.seen.contains(&sketch.fingerprint())
    }

    /// What a design must cost less than, to be of any use.
    pub(crate) fn cost_to_beat(&self, niche: Niche) -> f64 {
        let rival = self.winners().iter().find(|entry| entry.niche == niche);
        rival.map_or(f64::INFINITY, |entry| entry.cost)
    }

    /// Most likely one of the best, but sometimes a loser that would be cheap if it could be mended.
    pub(crate) fn parent(&self, dice: &mut Dice) -> Option<&Entry> {
        let (winners, losers) = self.entries.split_at(self.winners().len());
        let Some(best) = winners.first() else { return losers.get(dice.early(losers.len())) };
        let hopeful = losers.iter().filter(|loser| loser.cost < best.cost);
        let loser = dice.chance(0.12).then(|| dice.pick(hopeful)).flatten();
        loser.or_else(|| winners.get(dice.early(winners.len())))
    }
}
