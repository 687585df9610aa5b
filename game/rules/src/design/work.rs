//! Counts the work that building takes, the same on every machine, so that it can be bounded.
//!
//! One unit is a glance at an entry of a grid, or some ten nanoseconds.

use crate::{Level, Refusal};
use std::cell::Cell;

/// The most that one gesture may take. Pasting 20,000 members takes a tenth of it.
pub(super) const MAX_GESTURE: u64 = 100_000_000;
/// Telling whether one line passes by another.
pub(super) const SIDE_TEST: u64 = 3;
/// Finding one thing in a sorted collection.
pub(super) const LOOKUP: u64 = 10;
/// Adding a member to a design, or taking one away.
pub(super) const CHANGE: u64 = 100;
/// Finding how many pieces an arc needs.
pub(super) const ARC: u64 = 10_000;

/// A running count, which searches add to without changing what they search.
#[derive(Debug, Default)]
pub(super) struct Work(Cell<u64>);

impl Work {
    pub(super) fn add(&self, units: u64) {
        self.0.set(self.0.get() + units);
    }

    pub(super) fn add_each(&self, count: usize, units: u64) {
        self.add(count as u64 * units);
    }

    /// Adds what it takes to check one member against the parts of a level.
    pub(super) fn add_check(&self, level: &Level) {
        let ground: usize = level.ground.iter().map(Vec::len).sum();
        let zones: usize = level.zones.iter().map(|zone| zone.corners().len()).sum();
        self.add_each(2 * ground + zones + 2 * level.materials.len() + level.fixtures.len() / 2, 1);
    }

    pub(super) fn done(&self) -> u64 {
        self.0.get()
    }

    /// Refuses a gesture that has passed its limit.
    pub(super) fn check(&self) -> Result<(), Refusal> {
        if self.done() > MAX_GESTURE { Err(Refusal::TooMuchWork) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gesture_may_take_its_limit_and_no_more() {
        let work = Work::default();
        work.add(MAX_GESTURE);
        assert_eq!(work.check(), Ok(()));
        work.add(1);
        assert_eq!(work.check(), Err(Refusal::TooMuchWork));
    }
}
