//! A crossing with its past, which can be gone back into. It is snapshots plus steps.

use crate::Crossing;

/// When either record is full, every second entry is dropped and the stride doubles.
const MOST_SNAPSHOTS: usize = 48;
const MOST_SAMPLES: usize = 256;
const FIRST_SNAPSHOT_STRIDE: u32 = 16;

#[derive(Clone, Debug)]
pub struct Timeline {
    /// The furthest that it has got.
    pub(crate) head: Crossing,
    /// The earlier moment on show.
    rewound: Option<Crossing>,
    snapshots: Vec<Crossing>,
    snapshot_stride: u32,
    /// For each stride of steps, the greatest ratio of all, and then each bar's of greatest size.
    samples: Vec<Vec<f32>>,
    sample_stride: u32,
}

fn larger(a: f32, b: f32) -> f32 {
    if b.abs() > a.abs() { b } else { a }
}

impl Timeline {
    pub(crate) fn new(head: Crossing) -> Self {
        Self {
            snapshots: vec![head.clone()],
            head,
            rewound: None,
            snapshot_stride: FIRST_SNAPSHOT_STRIDE,
            samples: Vec::new(),
            sample_stride: 1,
        }
    }

    pub fn shown(&self) -> &Crossing {
        self.rewound.as_ref().unwrap_or(&self.head)
    }

    pub fn head(&self) -> &Crossing {
        &self.head
    }

    /// Returns whether that finished it for the first time.
    pub(crate) fn step(&mut self) -> bool {
        if let Some(rewound) = &mut self.rewound {
            rewound.step();
            self.rewound.take_if(|rewound| rewound.ticks() == self.head.ticks());
            return false;
        }
        if self.head.is_finished() {
            return false;
        }
        self.head.step();
        self.sample();
        if self.head.ticks().is_multiple_of(self.snapshot_stride) {
            self.snapshots.push(self.head.clone());
        }
        if self.snapshots.len() > MOST_SNAPSHOTS {
            self.snapshot_stride *= 2;
            self.snapshots.retain(|snapshot| snapshot.ticks().is_multiple_of(self.snapshot_stride));
        }
        self.head.is_finished()
    }

    fn sample(&mut self) {
        let (world, tick) = (self.head.world(), self.head.ticks() - 1);
        if tick / self.sample_stride == MOST_SAMPLES as u32 {
            let merged = self
                .samples
                .chunks(2)
                .map(|pair| pair[0].iter().zip(&pair[1]).map(|(&a, &b)| larger(a, b)).collect());
            (self.samples, self.sample_stride) = (merged.collect(), 2 * self.sample_stride);
        }
        let place = (tick / self.sample_stride) as usize;
        self.samples.resize_with(place + 1, || vec![0.0; 1 + world.link_count()]);
        let ratios = [world.peak_ratio()]
            .into_iter()
            .chain((0..world.link_count()).map(|link| world.ratio(link)));
        self.samples[place]
            .iter_mut()
            .zip(ratios)
            .for_each(|(kept, ratio)| *kept = larger(*kept, ratio as f32));
    }

    /// Shows the moment this many steps from the start of settling, or the latest if that has not come yet.
    pub(crate) fn seek(&mut self, tick: u32) {
        if tick >= self.head.ticks() {
            self.rewound = None;
            return;
        }
        let snapshot = &self.snapshots[(tick / self.snapshot_stride) as usize];
        let nearer = self
            .rewound
            .take()
            .filter(|rewound| (snapshot.ticks()..=tick).contains(&rewound.ticks()));
        let rewound = self.rewound.insert(nearer.unwrap_or_else(|| snapshot.clone()));
        rewound.inputs = self.head.inputs.clone();
        (rewound.ticks()..tick).for_each(|_| rewound.step());
    }

    /// A bar's ratio over the whole run so far, tension positive, or with none the greatest of any.
    pub fn history(&self, bar: Option<usize>) -> Vec<f32> {
        self.samples.iter().map(|sample| sample[bar.map_or(0, |bar| bar + 1)]).collect()
    }
}
