//! How long frames take, and whether the decoration has to go for them to keep up.

use std::collections::VecDeque;

const KEPT: usize = 120;
/// Milliseconds. Most of this many frames in a row being slower than this, physics aside, is not keeping up.
const SLOW: f32 = 19.0;
const JUDGED: usize = 24;

#[derive(Default)]
pub(crate) struct Pace {
    /// In milliseconds, the latest last: each frame's whole time, and the part of it that was not drawing.
    frames: VecDeque<[f32; 2]>,
    pub(super) draw_calls: usize,
    pub(super) is_behind: bool,
}

impl Pace {
    /// For a frame that followed straight on another.
    pub(crate) fn note(&mut self, whole: f32, simulating: f32, draw_calls: usize) {
        self.frames.push_back([whole, simulating]);
        self.frames.drain(..self.frames.len().saturating_sub(KEPT));
        self.draw_calls = draw_calls;
        let slow = self
            .frames
            .iter()
            .rev()
            .take(JUDGED)
            .filter(|[whole, simulating]| whole - simulating > SLOW);
        self.is_behind |= slow.count() > JUDGED * 3 / 4;
    }

    pub(super) fn times(&self) -> Vec<f32> {
        self.frames.iter().map(|[whole, _]| *whole).collect()
    }

    pub(super) fn median(&self) -> f32 {
        let mut times = self.times();
        times.sort_by(f32::total_cmp);
        times.get(times.len() / 2).copied().unwrap_or_default()
    }
}
