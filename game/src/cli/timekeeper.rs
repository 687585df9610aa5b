//! Watches a search from the command line: shows its progress, and ends it on time or at Ctrl+C.

use super::Failure;
use super::arguments::Search;
use crate::content::Level;
use crate::services::lock;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;
use skewback_engineer::{Brief, Progress, Watcher};
use skewback_rules::filled;
use std::io::{IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// Between lines of progress: on a terminal, where each replaces the last, and in a log.
const TERMINAL_INTERVAL: Duration = Duration::from_millis(100);
const LOG_INTERVAL: Duration = Duration::from_secs(2);
/// What a shell gives for a program that Ctrl+C has ended.
const INTERRUPTED_STATUS: i32 = 130;

pub(super) struct Timekeeper {
    start: Instant,
    limit: Option<Duration>,
    is_interrupted: Arc<AtomicBool>,
    /// When the next line of progress is due. With none, it is silent.
    next_line: Option<Mutex<Duration>>,
}

impl Search {
    pub(super) fn brief(&self, level: &Level) -> Brief {
        filled!(Brief {
            seed: self.seed,
            tries: self.tries,
            threads: self.threads.map_or_else(crate::platform::cores, usize::from),
            ..Brief::new(level.rules.clone(), level.grid)
        })
    }
}

impl Timekeeper {
    pub(super) fn start(search: &Search, is_silent: bool) -> Result<Self, Failure> {
        let is_interrupted = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            // A second one ends the program at once.
            flag::register_conditional_shutdown(
                signal,
                INTERRUPTED_STATUS,
                is_interrupted.clone(),
            )?;
            flag::register(signal, is_interrupted.clone())?;
        }
        Ok(Self {
            start: Instant::now(),
            limit: search.tries.is_none().then(|| Duration::from_secs_f64(search.seconds)),
            is_interrupted,
            next_line: (!is_silent).then(Mutex::default),
        })
    }
}

impl Watcher for Timekeeper {
    fn is_wanted(&self) -> bool {
        !self.is_interrupted.load(Ordering::Relaxed)
            && self.limit.is_none_or(|limit| self.start.elapsed() < limit)
    }

    fn hear(&self, Progress { tried, cost, .. }: Progress) {
        let elapsed = self.start.elapsed();
        let Some(mut next_line) = self.next_line.as_ref().map(lock).filter(|due| elapsed >= **due)
        else {
            return;
        };
        let best = cost
            .map_or("nothing crosses yet".to_owned(), |cost| format!("the cheapest costs {cost}"));
        let line = format!("{:.0} s, {tried} tries: {best}", elapsed.as_secs_f64());
        let mut stderr = std::io::stderr();
        if stderr.is_terminal() {
            write!(stderr, "\r{line:60}").ok();
            *next_line = elapsed + TERMINAL_INTERVAL;
        } else {
            writeln!(stderr, "{line}").ok();
            *next_line = elapsed + LOG_INTERVAL;
        }
    }
}

impl Drop for Timekeeper {
    fn drop(&mut self) {
        if self.next_line.is_some() && std::io::stderr().is_terminal() {
            write!(std::io::stderr(), "\r{:62}\r", "").ok();
        }
    }
}
