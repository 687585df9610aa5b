//! How long to wait after a frame that was not shown, and when to give up.

use std::time::Duration;

const FIRST_WAIT: Duration = Duration::from_millis(50);
const LONGEST_WAIT: Duration = Duration::from_secs(1);
/// Each is on a new device. They take about 8 s, in which a driver can restart.
const MAX_FAILURES: u32 = 12;

#[derive(Default)]
pub(super) struct Retry {
    /// Frames in a row that were not shown, and how many of those failed.
    missed: u32,
    failures: u32,
}

impl Retry {
    /// For a window that is hidden, which may stay so for any time.
    pub(super) fn after_skip(&mut self) -> Duration {
        let wait = FIRST_WAIT.saturating_mul(2_u32.saturating_pow(self.missed));
        self.missed = self.missed.saturating_add(1);
        wait.min(LONGEST_WAIT)
    }

    /// With `None` it is time to give up.
    pub(super) fn after_failure(&mut self) -> Option<Duration> {
        self.failures += 1;
        (self.failures < MAX_FAILURES).then(|| self.after_skip())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn failures_back_off_and_end_but_a_hidden_window_may_wait_for_ever() {
        let mut retry = Retry::default();
        let waits: Vec<u128> =
            std::iter::from_fn(|| retry.after_failure()).map(|wait| wait.as_millis()).collect();
        assert_eq!(waits[..7], [50, 100, 200, 400, 800, 1000, 1000]);
        assert_eq!(waits.len(), 11);

        let mut retry = Retry::default();
        assert_eq!((0..1000).map(|_| retry.after_skip()).last(), Some(LONGEST_WAIT));
        assert!(retry.after_failure().is_some());
    }
}
