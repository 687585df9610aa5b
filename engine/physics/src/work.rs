//! Counts work, so that it can be bounded alike on every machine.
//!
//! A unit is about a nanosecond on the machine in `docs/performance.md`. Each loop is paid for
//! before it runs, by its true length. Counting changes no result until a limit is reached.

use crate::Error;

/// The most work that a run may take, once [`crate::World::limit_work`] has been called.
pub const MAX_WORK: u64 = 40_000_000_000;
/// The most work that one step of such a run may take.
pub const MAX_STEP_WORK: u64 = 64_000_000;
/// The most work that building a world may take.
pub(crate) const MAX_BUILD_WORK: u64 = 600_000_000;

/// What each thing costs, every time that it is done.
pub(crate) mod cost {
    /// A step, besides its parts.
    pub(crate) const STEP: usize = 500;
    /// Passing over something that turns out to need nothing.
    pub(crate) const GLANCE: usize = 2;
    /// A node or a link, in one pass over them all.
    pub(crate) const PASS: usize = 4;
    /// Water and wind on a link, or on a corner of a body.
    pub(crate) const FLUID: usize = 30;
    /// A pair of links that are welded, in one pass over them all.
    pub(crate) const WELDED: usize = 12;
    /// Adding one such link to the matrix.
    pub(crate) const WELDED_BLOCKS: usize = 150;
    /// The moments along a link.
    pub(crate) const SPAN: usize = 40;
    /// A winch or a spring, for a substep.
    pub(crate) const WINCH: usize = 20;
    /// Recording a break, and sorting it among the others.
    pub(crate) const BREAK: usize = 200;

    /// A neighbour, in merging two lists of them while the nodes are ordered.
    pub(crate) const MERGE: usize = 4;
    /// Moving a node in the queue of those that wait to be ordered.
    pub(crate) const REQUEUE: usize = 150;
    /// A product of two blocks, in factoring.
    pub(crate) const PRODUCT: usize = 2;
    /// A block of the factor, in a solve or a rank-one update.
    pub(crate) const ENTRY: usize = 3;
    /// A solve for a batch of ports, as a number of plain solves.
    pub(crate) const SOLVES_IN_A_BATCH: usize = 3;

    /// A point against an edge.
    pub(crate) const PROBE: usize = 6;
    /// Moving a body, or sorting its box.
    pub(crate) const BODY: usize = 60;
    /// Two bodies whose boxes overlap.
    pub(crate) const PAIR: usize = 50;
    /// One halving, in the search for a pair among those that do not collide.
    pub(crate) const HALVING: usize = 15;
    /// Making a contact, and finding what it was in the substep before.
    pub(crate) const CONTACT: usize = 250;
    /// What a contact adds to a substep once there are too many for the processor's cache.
    pub(crate) const UNCACHED_CONTACT: usize = 1000;
    /// Preparing or relaxing a contact or a tie.
    pub(crate) const RELAX: usize = 30;
    /// A block of the deck's matrix, when it is made. This also keeps the matrix under 64 MB.
    pub(crate) const DECK_BLOCK: usize = 40;
}

/// The work that was asked for would pass the limit, and was not done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct OverLimit;

/// The work done so far on one job: a step, or the building of a world.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Meter {
    spent: u64,
    limit: u64,
}

impl Meter {
    pub(crate) fn new(limit: u64) -> Self {
        Self { spent: 0, limit }
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent
    }

    /// Fails if there is no room for this much more, and counts nothing.
    #[inline]
    pub(crate) fn check(&self, work: usize) -> Result<(), OverLimit> {
        if work as u64 <= self.limit - self.spent { Ok(()) } else { Err(OverLimit) }
    }

    /// Counts work, unless there is no room for it.
    #[inline]
    pub(crate) fn spend(&mut self, work: usize) -> Result<(), OverLimit> {
        self.check(work)?;
        self.spent += work as u64;
        Ok(())
    }
}

/// The work of a world's whole run.
#[derive(Clone, Debug, Default)]
pub(crate) struct Account {
    pub(crate) is_limited: bool,
    pub(crate) total: u64,
    /// The caller's own work, which counts as part of the coming step.
    pub(crate) added: u64,
    /// Why the world has stopped, if it has.
    pub(crate) overrun: Option<Error>,
}

impl Account {
    /// A meter for the coming step.
    pub(crate) fn begin_step(&self) -> Meter {
        let limit = if self.is_limited { MAX_STEP_WORK } else { u64::MAX };
        Meter::new(limit.saturating_sub(self.added))
    }

    /// Counts the caller's own work.
    pub(crate) fn add(&mut self, work: u64) {
        self.added = self.added.saturating_add(work);
        if self.is_limited && self.added > MAX_STEP_WORK {
            self.overrun.get_or_insert(Error::TooBusy);
        }
    }

    pub(crate) fn end_step(&mut self, meter: Meter, result: Result<(), OverLimit>) {
        let added = std::mem::take(&mut self.added);
        self.total = self.total.saturating_add(added).saturating_add(meter.spent());
        if result.is_err() {
            self.overrun = Some(Error::TooBusy);
        } else if self.is_limited && self.total > MAX_WORK {
            self.overrun = Some(Error::TooLong);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn take_step(account: &mut Account, work: u64) {
        let mut meter = account.begin_step();
        let result = meter.spend(work as usize);
        account.end_step(meter, result);
    }

    #[test]
    fn building_may_take_its_limit_and_no_more() {
        let mut meter = Meter::new(MAX_BUILD_WORK);
        assert_eq!(meter.spend(600_000_000), Ok(()));
        assert_eq!(meter.spend(1), Err(OverLimit));
    }

    #[test]
    fn a_step_may_take_its_limit_and_no_more() {
        let mut account = Account { is_limited: true, ..Account::default() };
        account.add(10);
        take_step(&mut account, MAX_STEP_WORK - 10);
        assert_eq!(account.overrun, None);
        account.add(11);
        take_step(&mut account, MAX_STEP_WORK - 10);
        assert_eq!(account.overrun, Some(Error::TooBusy));
    }

    #[test]
    fn a_run_may_take_its_limit_and_no_more() {
        let mut account = Account { is_limited: true, ..Account::default() };
        for _ in 0..MAX_WORK / MAX_STEP_WORK {
            take_step(&mut account, MAX_STEP_WORK);
        }
        assert_eq!((account.total, &account.overrun), (MAX_WORK, &None));
        take_step(&mut account, 1);
        assert_eq!(account.overrun, Some(Error::TooLong));
    }
}
