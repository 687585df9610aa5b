//! Bounds the searches that building a structure takes, which grow as the square of a heap.

use skewback_physics::Error;

/// In the solver's units, of about a nanosecond.
const MAX_SEARCH_WORK: usize = 400_000_000;

/// The work that is left for finding which parts meet.
pub(super) struct Allowance {
    left: usize,
}

impl Allowance {
    pub(super) fn new() -> Self {
        Self { left: MAX_SEARCH_WORK }
    }

    pub(super) fn spent(&self) -> u64 {
        (MAX_SEARCH_WORK - self.left) as u64
    }

    pub(super) fn spend(&mut self, work: usize) -> Result<(), Error> {
        self.left = self.left.checked_sub(work).ok_or(Error::TooCrowded)?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_searches_may_take_their_limit_and_no_more() {
        let mut allowance = Allowance::new();
        assert_eq!(allowance.spend(400_000_000), Ok(()));
        assert_eq!(allowance.spend(1), Err(Error::TooCrowded));
    }
}
