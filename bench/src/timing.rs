//! Clocks and medians.

use crate::engines::Engine;
use crate::scenes::{GRAVITY, Scene};
use skewback_physics::STEP;
use std::time::Instant;

const MIN_BATCH_STEPS: u32 = 3;
const MIN_BATCH_SECONDS: f64 = 0.02;
/// Radians a second at which gravity swings while an engine is timed.
const SWING_RATE: f64 = 7.0;

/// An engine whose gravity swings by a third, so that nothing in it rests.
pub(crate) struct Swinging {
    engine: Box<dyn Engine>,
    links: usize,
    clock: f64,
}

impl Swinging {
    pub(crate) fn new(engine: impl Engine + 'static, scene: &Scene) -> Self {
        Self { engine: Box::new(engine), links: scene.links.len(), clock: 0.0 }
    }

    /// Nanoseconds for each link and step. One step before the batch fills the caches again.
    pub(crate) fn time_batch(&mut self) -> f64 {
        self.time_step();
        let mut spent = 0.0;
        let mut steps = 0;
        while steps < MIN_BATCH_STEPS || spent < MIN_BATCH_SECONDS {
            spent += self.time_step();
            steps += 1;
        }
        nanoseconds_per_link(spent, steps, self.links)
    }

    fn time_step(&mut self) -> f64 {
        self.clock += STEP;
        self.engine.set_gravity(GRAVITY * (1.0 + (SWING_RATE * self.clock).sin() / 3.0));
        seconds(|| self.engine.step())
    }
}

pub(crate) fn nanoseconds_per_link(seconds: f64, steps: u32, links: usize) -> f64 {
    seconds * 1e9 / f64::from(steps) / links as f64
}

/// The seconds that some work takes.
pub(crate) fn seconds(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64()
}

pub(crate) fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
