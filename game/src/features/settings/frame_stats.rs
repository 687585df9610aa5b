//! How long frames take, and whether the decoration has to go for them to keep up.

use std::collections::VecDeque;

const KEPT_FRAMES: usize = 120;
/// The game is behind once most of the last `JUDGED_FRAMES` took longer than this, physics aside.
const SLOW_MILLISECONDS: f32 = 19.0;
const JUDGED_FRAMES: usize = 24;
const REFRESH_MARGIN: f32 = 1.15;

/// What one frame cost.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FrameTime {
    /// Milliseconds from its start to that of the next.
    pub(crate) whole: f32,
    /// The part of that which was not drawing.
    pub(crate) simulating: f32,
    pub(crate) draw_calls: usize,
    /// Milliseconds between the display's refreshes, if known.
    pub(crate) refresh: Option<f32>,
}

impl FrameTime {
    /// Waiting for a slow display is no work.
    fn is_slow(&self) -> bool {
        let in_step = self.refresh.unwrap_or_default() * REFRESH_MARGIN;
        self.whole - self.simulating > SLOW_MILLISECONDS.max(in_step)
    }
}

#[derive(Default)]
pub(super) struct FrameStats {
    /// The latest last.
    frames: VecDeque<FrameTime>,
    is_behind: bool,
}

impl FrameStats {
    pub(super) fn record(&mut self, frame: FrameTime) {
        if self.frames.len() == KEPT_FRAMES {
            self.frames.pop_front();
        }
        self.frames.push_back(frame);
        let judged = self.frames.iter().rev().take(JUDGED_FRAMES);
        let slow = judged.filter(|frame| frame.is_slow());
        if slow.count() > JUDGED_FRAMES * 3 / 4 {
            self.is_behind = true;
        }
    }

    /// Once behind it stays so, or the decoration would come and go.
    pub(super) fn is_behind(&self) -> bool {
        self.is_behind
    }

    pub(super) fn times(&self) -> Vec<f32> {
        self.frames.iter().map(|frame| frame.whole).collect()
    }

    pub(super) fn median(&self) -> f32 {
        let mut times = self.times();
        times.sort_by(f32::total_cmp);
        times.get(times.len() / 2).copied().unwrap_or_default()
    }

    pub(super) fn draw_calls(&self) -> usize {
        self.frames.back().map_or(0, |frame| frame.draw_calls)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_behind_after(frames: usize, whole: f32, simulating: f32) -> bool {
        let mut stats = FrameStats::default();
        for _ in 0..frames {
            stats.record(FrameTime { whole, simulating, draw_calls: 1, refresh: None });
        }
        stats.is_behind()
    }

    #[test]
    fn keeping_up_with_a_slow_display_is_not_slow() {
        for (refresh, whole, is_slow) in
            [(20.0, 20.4, false), (33.3, 33.9, false), (33.3, 66.7, true), (6.9, 18.0, false)]
        {
            let frame = FrameTime { whole, simulating: 0.5, draw_calls: 1, refresh: Some(refresh) };
            assert_eq!(frame.is_slow(), is_slow, "{whole} of {refresh}");
        }
    }

    #[test]
    fn only_a_run_of_frames_that_are_slow_to_draw_counts_as_behind() {
        assert!(is_behind_after(19, 30.0, 1.0));
        assert!(!is_behind_after(18, 30.0, 1.0));
        assert!(!is_behind_after(200, 16.7, 1.0));
        assert!(!is_behind_after(200, 30.0, 12.0), "slow physics is not the scenery's fault");
    }
}
