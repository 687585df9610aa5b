//! How many candidates the Engineer gets through, on one core and on two.

use super::{Failure, Figure, Harness};
use crate::cli::loading::find_level;
use skewback_engineer::{Brief, solve};
use skewback_rules::filled;
use std::time::Instant;

/// Its bridges have about 30 members, and the player places their joints.
const LEVEL: &str = "underbelly";
const TRIES: u64 = 1500;

impl Harness {
    pub(super) fn time_engineer(&mut self) -> Result<(), Failure> {
        let level = find_level(&self.content, LEVEL)?;
        for threads in [1, 2] {
            let brief = filled!(Brief {
                tries: Some(TRIES),
                threads,
                ..Brief::new(level.rules.clone(), level.grid)
            });
            let start = Instant::now();
            let study = solve(&brief, &|| true);
            let seconds = start.elapsed().as_secs_f64();
            let members = study.designs.first().map_or(0, |best| best.members.len());
            for (what, count) in [("screened", study.screened), ("simulated", study.simulated)] {
                let name = format!("candidates {what}, {members} members, threads: {threads}");
                self.figures.push(Figure { name, value: count as f64 / seconds, unit: "a second" });
            }
        }
        Ok(())
    }
}
