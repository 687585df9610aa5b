//! Gives the graph of a number the series of what that has been.

use super::Ui;
use crate::Datum;
use crate::document::WidgetKind;
use std::collections::{HashMap, VecDeque};

/// In the width of a graph.
const SAMPLES: usize = 120;

pub(super) struct History {
    /// The oldest first. The last is the present value.
    samples: VecDeque<f32>,
    /// Seconds between samples, and since the last was taken.
    interval: f32,
    age: f32,
}

impl History {
    /// The value before held for all the time that has passed.
    fn advance(&mut self, seconds: f32, value: f32) {
        self.age += seconds;
        let steps = ((self.age / self.interval) as usize).min(SAMPLES);
        self.age %= self.interval;
        let held = self.samples[SAMPLES - 1];
        self.samples.drain(..steps);
        self.samples.resize(SAMPLES, held);
        self.samples[SAMPLES - 1] = value;
    }
}

impl Ui {
    /// A history begins when its graph appears.
    pub(super) fn update_histories(&mut self, elapsed: f32) {
        let mut histories = HashMap::new();
        for widget in &mut self.widgets {
            let node = &self.interface.document.nodes[widget.node];
            let (WidgetKind::Graph, &Datum::Number(value)) = (node.kind, &widget.value) else {
                continue;
            };
            let value = value as f32;
            let flat = || History { samples: [value; SAMPLES].into(), interval: 0.0, age: 0.0 };
            let mut history = self.histories.remove(&widget.id).unwrap_or_else(flat);
            history.interval = node.seconds / SAMPLES as f32;
            history.advance(elapsed, value);
            if !widget.range.has_max {
                let peak = history.samples.iter().copied().fold(f32::MIN, f32::max);
                let peak = widget.mark.unwrap_or(f64::MIN).max(peak.into());
                if peak > widget.range.min {
                    widget.range.max = peak;
                }
            }
            widget.value = Datum::Series(history.samples.iter().copied().collect());
            histories.insert(widget.id.clone(), history);
        }
        self.histories = histories;
    }

    /// Seconds until a graph that is not flat next moves on.
    pub(super) fn next_history_change(&self) -> Option<f32> {
        let is_moving =
            |history: &&History| history.samples.iter().any(|&value| value != history.samples[0]);
        self.histories
            .values()
            .filter(is_moving)
            .map(|history| history.interval - history.age)
            .reduce(f32::min)
    }
}
