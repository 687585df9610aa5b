//! Looks for leaks: the memory in use after a few rounds of a task, and after many.

use super::{Failure, Figure, Harness, load, run_to_end};
use crate::app::App;
use crate::content::Library;

const ROUNDS: usize = 1000;
/// The rounds after which memory is measured.
const MEASURED_ROUNDS: [usize; 2] = [ROUNDS / 10, ROUNDS];

impl Harness {
    /// Reloads the content over and over, and then retries a level over and over.
    pub(super) fn measure_memory(&mut self) -> Result<(), Failure> {
        let mut app = self.solved_app("the-pier");
        for round in 1..=ROUNDS {
            app.replace_content(load(&Library::embedded())?);
            self.end_round(&mut app, round, "reloads")?;
        }
        for round in 1..=ROUNDS {
            app.act("stop");
            run_to_end(&mut app);
            self.end_round(&mut app, round, "retries")?;
        }
        Ok(())
    }

    /// Draws a frame, so that the renderer's memory counts too.
    fn end_round(&mut self, app: &mut App, round: usize, task: &str) -> Result<(), Failure> {
        self.offscreen.submit(&app.draw(), &mut app.fonts)?;
        self.offscreen.wait()?;
        if MEASURED_ROUNDS.contains(&round)
            && let Some(value) = resident_megabytes()
        {
            let name = format!("memory after {round} {task}");
            self.figures.push(Figure { name, value, unit: "MB" });
        }
        Ok(())
    }
}

/// Only Linux says.
fn resident_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let (_, after_label) = status.split_once("VmRSS:")?;
    let kilobytes: f64 = after_label.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes / 1024.0)
}
