//! The orders in which a board can list its crossings.

use super::Entry;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Ranking {
    #[default]
    Cost,
    /// By cost, of those in which nothing broke.
    Unbroken,
    Load,
}

impl Ranking {
    pub(crate) const ALL: [Self; 3] = [Self::Cost, Self::Unbroken, Self::Load];
    /// In the order of the variants.
    pub(crate) const NAMES: [&str; 3] = ["cost", "unbroken", "load"];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|ranking| ranking.name() == name)
    }

    /// The entries that count on a level, the best first.
    pub(crate) fn of<'a>(self, entries: &'a [Entry], level: &str) -> Vec<&'a Entry> {
        let mut ranked: Vec<&Entry> =
            entries.iter().filter(|entry| entry.fault.is_none() && entry.level == level).collect();
        if self == Self::Unbroken {
            ranked.retain(|entry| entry.broken == 0);
        }
        ranked.sort_by(|a, b| {
            let by_cost = a.cost.cmp(&b.cost);
            let by_load = a.load.total_cmp(&b.load);
            if self == Self::Load { by_load.then(by_cost) } else { by_cost.then(by_load) }
        });
        ranked
    }
}
