//! A level's order of events: its movements, what passes, and when its traffic sets off.

use skewback_rules::Level;

/// Seconds that it runs on after its last entry.
const TAIL_SECONDS: f64 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) kind: EntryKind,
    pub(crate) from: f64,
    pub(crate) to: f64,
}

/// Each has its index among the level's own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum EntryKind {
    Phase(usize),
    Boat(usize),
    Aircraft(usize),
    Departure(usize),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Schedule {
    pub(crate) entries: Vec<Entry>,
    pub(crate) seconds: f64,
}

impl Schedule {
    /// It is empty for a level in which nothing happens but traffic.
    pub(crate) fn of(level: &Level) -> Self {
        let mut entries = Vec::new();
        for (index, phase) in level.phases.iter().enumerate() {
            entries.push(Entry { kind: EntryKind::Phase(index), from: phase.at, to: phase.end() });
        }
        for (index, boat) in level.boats.iter().enumerate() {
            let kind = if boat.altitude.is_some() {
                EntryKind::Aircraft(index)
            } else {
                EntryKind::Boat(index)
            };
            entries.push(Entry { kind, from: boat.at, to: boat.at + boat.seconds });
        }
        if entries.is_empty() {
            return Self::default();
        }
        for (index, traffic) in level.traffic.iter().enumerate() {
            entries.push(Entry {
                kind: EntryKind::Departure(index),
                from: traffic.at,
                to: traffic.at,
            });
        }
        let last = entries.iter().map(|entry| entry.to).fold(0.0, f64::max);
        Self { entries, seconds: last + TAIL_SECONDS }
    }

    /// The seconds worth a look, in order: the end of each movement, and the middle of all else.
    pub(crate) fn moments(&self) -> Vec<f64> {
        let moment = |entry: &Entry| match entry.kind {
            EntryKind::Phase(_) => entry.to,
            _ => (entry.from + entry.to) / 2.0,
        };
        let mut moments: Vec<f64> = self.entries.iter().map(moment).collect();
        moments.sort_by(f64::total_cmp);
        moments
    }

    /// What is going on at a second. Something that passes is told before a movement.
    pub(crate) fn at(&self, seconds: f64) -> Option<EntryKind> {
        let mut entries = self.entries.iter();
        entries.rfind(|entry| (entry.from..=entry.to).contains(&seconds)).map(|entry| entry.kind)
    }
}
