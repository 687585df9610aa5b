//! A bridge taken through its phases with nothing on it or under it, to show where it will stand.

use super::Crossing;
use crate::{Design, Level, Phase};
use skewback_physics::{STEP, Vec2};
use std::sync::Arc;

/// The steps between the moments that are kept, unless that would keep too much.
const MIN_STRIDE: usize = 3;
const MAX_KEPT_PLACES: usize = 2_000_000;
/// Seconds for which it goes on after the last phase or boat.
const AFTERMATH: f64 = 1.0;

/// Where the bars of a bridge are, from the end of settling until all has moved and passed.
#[derive(Clone, Debug)]
pub struct Rehearsal {
    /// The nodes of each bar, and the first moment at which it is broken.
    bars: Vec<([usize; 2], usize)>,
    /// The place of each node at each moment.
    moments: Vec<Vec<Vec2>>,
    stride: usize,
}

impl Rehearsal {
    /// It gives nothing if the design cannot be simulated, or as soon as `is_wanted`, which is
    /// asked before each step, says no.
    pub fn new(level: &Arc<Level>, design: &Design, is_wanted: impl Fn() -> bool) -> Option<Self> {
        let level = emptied(&level.as_tested(design));
        let steps = (level.duration / STEP) as usize;
        let mut crossing = Crossing::new(Arc::new(level), design).ok()?;
        let node_count = crossing.world.node_count();
        let mut rehearsal = Self {
            bars: crossing.structure.bars.iter().map(|bar| (bar.link.ends, usize::MAX)).collect(),
            moments: Vec::new(),
            stride: (steps * node_count).div_ceil(MAX_KEPT_PLACES).max(MIN_STRIDE),
        };
        while !crossing.is_finished() && crossing.steps() as usize <= steps {
            if !is_wanted() {
                return None;
            }
            crossing.step();
            if !crossing.is_settling()
                && (crossing.steps() as usize).is_multiple_of(rehearsal.stride)
            {
                rehearsal.keep(&crossing);
            }
        }
        Some(rehearsal)
    }

    fn keep(&mut self, crossing: &Crossing) {
        let world = &crossing.world;
        for (bar, (_, broken_from)) in self.bars.iter_mut().enumerate() {
            if world.is_broken(bar) {
                *broken_from = self.moments.len().min(*broken_from);
            }
        }
        self.moments.push((0..world.node_count()).map(|node| world.position(node)).collect());
    }

    /// The ends of each bar that is whole at this second, or at the last that was reached.
    pub fn lines_at(&self, seconds: f64) -> Vec<[Vec2; 2]> {
        let wanted = (seconds / STEP / self.stride as f64).round() as usize;
        let moment = wanted.min(self.moments.len().saturating_sub(1));
        let Some(places) = self.moments.get(moment) else { return Vec::new() };
        let whole = self.bars.iter().filter(|&&(_, broken_from)| moment < broken_from);
        whole.map(|(ends, _)| ends.map(|node| places[node])).collect()
    }
}

/// The level without what would cross the bridge, strike it, or end its test early.
fn emptied(level: &Level) -> Level {
    let boats = level.boats.iter().map(|boat| boat.at + boat.seconds);
    let last = level.phases.iter().map(Phase::end).chain(boats).fold(0.0, f64::max);
    Level {
        traffic: Vec::new(),
        boats: Vec::new(),
        events: Vec::new(),
        sag_limit: None,
        duration: last + AFTERMATH,
        ..level.clone()
    }
}
