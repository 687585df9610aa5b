//! A crossing with its past, which can be gone back into by restoring a snapshot and stepping on.

use crate::Crossing;

/// When there are more snapshots than this, every second one is dropped and the stride doubles.
const MAX_SNAPSHOTS: usize = 48;
/// The same happens when they take more memory than this.
const MAX_SNAPSHOT_BYTES: usize = 256 << 20;
const FIRST_SNAPSHOT_STRIDE: u32 = 16;
/// When there would be more samples than this, they are merged in pairs and the stride doubles.
const MAX_SAMPLES: u32 = 256;

/// A crossing that can be rewound, with a history of its loads.
#[derive(Clone, Debug)]
pub struct Timeline {
    /// The furthest that it has got.
    pub(crate) head: Crossing,
    /// The earlier moment on show, if there is one.
    rewound: Option<Crossing>,
    /// The crossing at tick 0, and after each stride of ticks.
    snapshots: Vec<Crossing>,
    snapshot_stride: u32,
    max_snapshot_bytes: usize,
    /// One for each stride of ticks.
    samples: Vec<Sample>,
    sample_stride: u32,
}

/// The ratios of force to strength that were of greatest size during a stride of ticks.
#[derive(Clone, Debug)]
struct Sample {
    /// Of any part.
    peak: f32,
    /// Of each bar, tension positive.
    bars: Vec<f32>,
}

impl Sample {
    fn merged(&self, later: &Self) -> Self {
        let bars = self.bars.iter().zip(&later.bars).map(|(&a, &b)| max_by_size(a, b)).collect();
        Self { peak: max_by_size(self.peak, later.peak), bars }
    }
}

/// Whichever is further from zero, or the first on a tie.
fn max_by_size(a: f32, b: f32) -> f32 {
    if b.abs() > a.abs() { b } else { a }
}

fn snapshot_bytes(crossing: &Crossing) -> usize {
    crossing.world().snapshot_bytes() + size_of_val(crossing.marks())
}

impl Timeline {
    pub(crate) fn new(head: Crossing) -> Self {
        debug_assert_eq!(head.ticks(), 0);
        Self {
            snapshots: vec![head.clone()],
            head,
            rewound: None,
            snapshot_stride: FIRST_SNAPSHOT_STRIDE,
            max_snapshot_bytes: MAX_SNAPSHOT_BYTES,
            samples: Vec::new(),
            sample_stride: 1,
        }
    }

    /// The crossing at the moment on show, which is the head unless it has been rewound.
    pub fn shown(&self) -> &Crossing {
        self.rewound.as_ref().unwrap_or(&self.head)
    }

    /// The crossing at the furthest that it has got.
    pub fn head(&self) -> &Crossing {
        &self.head
    }

    /// A bar's ratio of force to strength over the whole run so far, tension positive, in at most
    /// 256 even samples. With no bar, the greatest ratio of any part.
    pub fn history(&self, bar: Option<usize>) -> Vec<f32> {
        match bar {
            Some(bar) => self.samples.iter().map(|sample| sample.bars[bar]).collect(),
            None => self.samples.iter().map(|sample| sample.peak).collect(),
        }
    }

    /// The moment from which a seek to `tick` would step on. Seeking there takes no steps, so a
    /// caller that must not wait can go there, and then on a step at a time.
    pub fn nearest_kept_tick(&self, tick: u32) -> u32 {
        if tick >= self.head.ticks() {
            return self.head.ticks();
        }
        let snapshot = tick - tick % self.snapshot_stride;
        let shown = self.shown().ticks();
        if (snapshot..=tick).contains(&shown) { shown } else { snapshot }
    }

    /// Advances the moment on show, and returns whether that finished the crossing for the first
    /// time.
    pub(crate) fn step(&mut self) -> bool {
        if let Some(rewound) = &mut self.rewound {
            rewound.step();
            if rewound.ticks() == self.head.ticks() {
                self.rewound = None;
            }
            return false;
        }
        if self.head.is_finished() {
            return false;
        }
        self.head.step();
        self.record_sample();
        self.record_snapshot();
        self.head.is_finished()
    }

    /// Shows the moment this many steps from the start of settling, or the latest if that has not
    /// come yet.
    pub(crate) fn seek(&mut self, tick: u32) {
        if tick >= self.head.ticks() {
            self.rewound = None;
            return;
        }
        let snapshot = &self.snapshots[(tick / self.snapshot_stride) as usize];
        debug_assert!(snapshot.ticks() <= tick);
        let mut crossing = match self.rewound.take() {
            Some(shown) if (snapshot.ticks()..=tick).contains(&shown.ticks()) => shown,
            _ => snapshot.clone(),
        };
        // A snapshot lacks the input that was given after it was taken.
        crossing.inputs = self.head.inputs.clone();
        for _ in crossing.ticks()..tick {
            crossing.step();
        }
        self.rewound = Some(crossing);
    }

    /// Whether an earlier moment is on show.
    pub fn is_rewound(&self) -> bool {
        self.rewound.is_some()
    }

    /// Forgets all that came after the moment on show, so that the crossing goes on from there.
    pub(crate) fn drop_future(&mut self) {
        let Some(mut shown) = self.rewound.take() else { return };
        shown.drop_future_inputs();
        self.snapshots.retain(|snapshot| snapshot.ticks() <= shown.ticks());
        self.samples.truncate(shown.ticks().div_ceil(self.sample_stride) as usize);
        self.head = shown;
    }

    fn record_snapshot(&mut self) {
        if !self.head.ticks().is_multiple_of(self.snapshot_stride) {
            return;
        }
        self.snapshots.push(self.head.clone());
        while self.has_too_many_snapshots() {
            self.snapshot_stride *= 2;
            self.snapshots.retain(|snapshot| snapshot.ticks().is_multiple_of(self.snapshot_stride));
        }
    }

    /// The first is kept whatever its size.
    fn has_too_many_snapshots(&self) -> bool {
        let bytes: usize = self.snapshots[1..].iter().map(snapshot_bytes).sum();
        self.snapshots.len() > MAX_SNAPSHOTS || bytes > self.max_snapshot_bytes
    }

    /// Takes the ratios of the step just made into the last sample.
    fn record_sample(&mut self) {
        let tick = self.head.ticks() - 1;
        if tick / self.sample_stride == MAX_SAMPLES {
            self.samples = self.samples.chunks(2).map(|pair| pair[0].merged(&pair[1])).collect();
            self.sample_stride *= 2;
        }

        let world = self.head.world();
        let index = (tick / self.sample_stride) as usize;
        if index == self.samples.len() {
            self.samples.push(Sample { peak: 0.0, bars: vec![0.0; world.link_count()] });
        }
        let sample = &mut self.samples[index];
        sample.peak = max_by_size(sample.peak, self.head.peak_ratio() as f32);
        for (link, ratio) in sample.bars.iter_mut().enumerate() {
            *ratio = max_by_size(*ratio, world.ratio(link) as f32);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Block, Design, Level};
    use skewback_physics::{Polygon, Vec2};
    use std::sync::Arc;

    /// Of one block at rest, so that every snapshot is the same size.
    fn timeline() -> Timeline {
        let outline = Polygon::around([[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]].map(Vec2::from));
        let blocks = vec![Block { outline, density: 1000.0, ..Block::default() }];
        let level = Level { blocks, duration: 60.0, ..Level::default() };
        Timeline::new(Crossing::new(Arc::new(level), &Design::default()).unwrap())
    }

    fn snapshots_after(strides: u32, mut timeline: Timeline) -> usize {
        for _ in 0..strides * FIRST_SNAPSHOT_STRIDE {
            timeline.step();
        }
        timeline.snapshots.len()
    }

    #[test]
    fn snapshots_are_thinned_only_past_their_limits() {
        assert_eq!(snapshots_after(47, timeline()), 48);
        assert_eq!(snapshots_after(48, timeline()), 25);

        let bytes = 4 * snapshot_bytes(&timeline().head);
        assert_eq!(snapshots_after(4, Timeline { max_snapshot_bytes: bytes, ..timeline() }), 5);
        assert_eq!(snapshots_after(4, Timeline { max_snapshot_bytes: bytes - 1, ..timeline() }), 3);
    }
}
