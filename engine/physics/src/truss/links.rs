//! Link state, two links to a SIMD pair.
//!
//! A link along the unit vector n, of stiffness k = EA / L and tension T, adds to the matrix
//!
//!   k n nᵀ + max(T, 0) / L · (I − n nᵀ)
//!
//! With κ = 1 + k / inertia of its lighter node, turning it by θ changes that matrix by a share of about θ √κ.
//! The square of that share, plus the same for a change of tension, is what this file calls drift.

use super::nodes::Nodes;
use crate::lanes::{Block, Pair, dot, max_lane, set_lane, transpose};
use crate::sparse::{Factor, Pattern};
use crate::{Break, Cause, Link, Part, SMOOTHING, Vec2};
use std::sync::Arc;

/// The share by which the matrix may be wrong. It alters apparent inertia, never a force at rest.
const MATRIX_TOLERANCE: f64 = 0.1;
pub(super) const MOST_DRIFT: f64 = MATRIX_TOLERANCE * MATRIX_TOLERANCE;
/// Breaks in one step past which factoring afresh is quicker than taking each out.
const MOST_REMOVALS: usize = 2;
/// Keeps a link whose ends coincide from dividing by zero.
const LEAST_SQUARED_LENGTH: f64 = 1e-200;

/// What every substep reads and writes.
#[derive(Clone, Copy, Debug, Default)]
struct Springs {
    ends: [[u32; 2]; 2],
    rest: Pair,
    /// Zero while slack or broken.
    stiffness: Pair,
    /// Direction and stretch at the trial positions.
    along: [Pair; 2],
    stretch: Pair,
    /// Direction and tension when the matrix was made.
    factored_along: [Pair; 2],
    factored_tension: Pair,
    /// κ
    turn_weight: Pair,
    tension_weight: Pair,
}

impl Springs {
    /// The vector from each link's first node to its second, as xs and ys.
    #[inline(always)]
    fn across(&self, nodes: &[Pair]) -> [Pair; 2] {
        let [first, second] = self.ends.map(|[a, b]| nodes[b as usize] - nodes[a as usize]);
        transpose(first, second)
    }

    #[inline(always)]
    fn drift(&self, turn: Pair, force: Pair) -> Pair {
        let change = (force.fast_max(Pair::ZERO) - self.factored_tension) * self.tension_weight;
        turn * turn * self.turn_weight + change * change
    }
}

/// What is needed once a step.
#[derive(Clone, Copy, Debug, Default)]
struct Gauges {
    force: Pair,
    ratio: Pair,
    inverse_rest: Pair,
    inverse_tension_strength: Pair,
    inverse_compression_strength: Pair,
    /// Rest length times the inertia of the lighter node.
    sway_force: Pair,
    /// Both are zero once broken, and the second always is for a cable.
    pull_stiffness: Pair,
    push_stiffness: Pair,
}

#[derive(Debug)]
struct Description {
    index: usize,
    link: Link,
    entry: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Cable {
    slot: usize,
    stiffness: f64,
    /// Stretch too small to matter, so that an unloaded cable does not flicker between slack and taut.
    deadband: f64,
}

/// How far a solve was from exact.
pub(super) struct Review {
    pub(super) drift: f64,
    /// The most that the correction turns any link, in radians.
    pub(super) turn: f64,
}

#[derive(Clone, Debug)]
pub(super) struct Links {
    springs: Vec<Springs>,
    gauges: Vec<Gauges>,
    /// The unbroken ones.
    cables: Vec<Cable>,
    broken: Vec<bool>,
    descriptions: Arc<[Description]>,
}

impl Links {
    /// Takes (index, link, node slots) in slot order, and sets the reach of their nodes.
    pub(super) fn new<'a>(
        sorted: impl ExactSizeIterator<Item = (usize, &'a Link, [u32; 2])>,
        nodes: &mut Nodes,
        pattern: &Pattern,
    ) -> Self {
        let count = sorted.len();
        let mut springs = vec![Springs::default(); count.div_ceil(2)];
        let mut gauges =
            vec![Gauges { sway_force: Pair::ONE, ..Gauges::default() }; count.div_ceil(2)];
        let (mut cables, mut descriptions) = (Vec::new(), Vec::new());
        for (slot, (index, link, ends)) in sorted.enumerate() {
            let (spring, gauge, lane) = (&mut springs[slot / 2], &mut gauges[slot / 2], slot % 2);
            let rest = nodes.length(ends);
            let stiffness = link.ea / rest;
            let lighter = |of: &[f64]| {
                ends.iter().filter_map(|&end| of.get(end as usize)).fold(1e30, |a, &b| b.min(a))
            };
            let kappa = 1.0 + stiffness / lighter(&nodes.inertia);
            spring.ends[lane] = ends;
            set_lane(&mut spring.rest, lane, rest);
            set_lane(&mut spring.stiffness, lane, stiffness);
            set_lane(&mut spring.turn_weight, lane, kappa);
            set_lane(&mut gauge.pull_stiffness, lane, stiffness);
            set_lane(&mut gauge.push_stiffness, lane, if link.cable { 0.0 } else { stiffness });
            set_lane(&mut gauge.inverse_rest, lane, 1.0 / rest);
            set_lane(&mut gauge.inverse_tension_strength, lane, 1.0 / link.tension_strength);
            let compression_strength =
                if link.cable { f64::INFINITY } else { link.compression_strength };
            set_lane(&mut gauge.inverse_compression_strength, lane, 1.0 / compression_strength);
            set_lane(&mut gauge.sway_force, lane, rest * lighter(&nodes.inertia));
            for end in ends {
                if let Some(motion) = nodes.motion.get_mut(end as usize) {
                    // Both ends may move, each by its reach in x and in y.
                    motion.inverse_reach =
                        motion.inverse_reach.max(3.0 * kappa.sqrt() / (MATRIX_TOLERANCE * rest));
                }
            }
            if link.cable {
                let deadband = (1e-3 * lighter(&nodes.mass) / stiffness).clamp(1e-12, 1e-6);
                cables.push(Cable { slot, stiffness, deadband });
            }
            descriptions.push(Description { index, link: *link, entry: pattern.entry(ends) });
        }

        Self {
            springs,
            gauges,
            cables,
            broken: vec![false; count],
            descriptions: descriptions.into(),
        }
    }

    pub(super) fn ends(&self, slot: usize) -> [u32; 2] {
        self.springs[slot / 2].ends[slot % 2]
    }

    pub(super) fn all(&self) -> impl Iterator<Item = (&Link, [u32; 2])> {
        self.descriptions
            .iter()
            .enumerate()
            .map(|(slot, description)| (&description.link, self.ends(slot)))
    }

    pub(super) fn rest(&self, slot: usize) -> f64 {
        self.springs[slot / 2].rest.as_array()[slot % 2]
    }

    pub(super) fn set_rest(&mut self, slot: usize, rest: f64) {
        set_lane(&mut self.springs[slot / 2].rest, slot % 2, rest);
    }

    pub(super) fn force(&self, slot: usize) -> f64 {
        let force = self.gauges[slot / 2].force.as_array()[slot % 2];
        if force < 0.0 && self.descriptions[slot].link.cable { 0.0 } else { force + 0.0 }
    }

    #[inline]
    pub(super) fn ratio(&self, slot: usize) -> f64 {
        self.gauges[slot / 2].ratio.as_array()[slot % 2]
    }

    #[inline]
    pub(super) fn is_broken(&self, slot: usize) -> bool {
        self.broken[slot]
    }

    /// Adds each link's pull at `trial` to `forces`, and returns the greatest drift from the matrix.
    pub(super) fn add_forces(&mut self, trial: &[Pair], forces: &mut [Pair]) -> f64 {
        let forces = &mut forces[..trial.len()];
        let mut drift = Pair::ZERO;
        for spring in &mut self.springs {
            let [x, y] = spring.across(trial);
            let length = (x * x + y * y + LEAST_SQUARED_LENGTH).sqrt();
            let inverse = Pair::ONE / length;
            let (x, y, stretch) = (x * inverse, y * inverse, length - spring.rest);
            let force = spring.stiffness * stretch;
            let [first, second] = transpose(x * force, y * force);
            for ([a, b], pull) in spring.ends.into_iter().zip([first, second]) {
                forces[a as usize] += pull;
                forces[b as usize] -= pull;
            }
            (spring.along, spring.stretch) = ([x, y], stretch);
            let turn = x * spring.factored_along[1] - y * spring.factored_along[0];
            drift = drift.fast_max(spring.drift(turn, force));
        }
        max_lane(drift)
    }

    /// Adds every link to the matrix, as it lies at the trial positions.
    ///
    /// The tension used is the last one solved for. The trial's own is far too high in a stiff link that is
    /// turning, since its nodes coast along tangents.
    pub(super) fn assemble(&mut self, factor: &mut Factor) {
        for ((spring, gauge), pair) in
            self.springs.iter_mut().zip(&self.gauges).zip(self.descriptions.chunks(2))
        {
            let ([x, y], tension) = (spring.along, gauge.force.fast_max(Pair::ZERO));
            (spring.factored_along, spring.factored_tension) = (spring.along, tension);
            spring.tension_weight = Pair::ONE / (gauge.sway_force + tension);
            let across = tension * gauge.inverse_rest;
            let along = spring.stiffness - across;
            let (xx, xy, yy) = (along * x * x + across, along * x * y, along * y * y + across);
            let (left, right) = (transpose(xx, xy), transpose(xy, yy));
            let blocks =
                [Block::from_columns(left[0], right[0]), Block::from_columns(left[1], right[1])];
            for ((description, ends), block) in pair.iter().zip(spring.ends).zip(blocks) {
                factor.add_spring(ends, description.entry, block);
            }
        }
    }

    /// Reads back each link's force after `correction`, and measures what linearising left out.
    pub(super) fn review(&mut self, correction: &[Pair]) -> Review {
        let (mut drift, mut most_turn) = (Pair::ZERO, Pair::ZERO);
        for (spring, gauge) in self.springs.iter().zip(&mut self.gauges) {
            let ([x, y], [along_x, along_y]) = (spring.across(correction), spring.along);
            gauge.force = spring.stiffness * (spring.stretch + (x * along_x + y * along_y));
            let turn = (y * along_x - x * along_y) * gauge.inverse_rest;
            drift = drift.fast_max(spring.drift(turn, gauge.force));
            most_turn = most_turn.fast_max(turn.abs() * spring.turn_weight.fast_min(Pair::ONE));
        }
        Review { drift: max_lane(drift), turn: max_lane(most_turn) }
    }

    /// Slackens the cables that `correction` would compress, and tightens those that it would stretch.
    /// Returns whether any changed.
    pub(super) fn switch_cables(&mut self, correction: &[Pair]) -> bool {
        let mut changed = false;
        for cable in &self.cables {
            let (spring, lane) = (&mut self.springs[cable.slot / 2], cable.slot % 2);
            let [a, b] = spring.ends[lane];
            let moved = Vec2::from(correction[b as usize] - correction[a as usize]);
            let along = Vec2::from(spring.along.map(|pair| pair.as_array()[lane]));
            let stretch = spring.stretch.as_array()[lane] + moved.dot(along);
            let taut = spring.stiffness.as_array()[lane] > 0.0;
            if (if taut { -stretch } else { stretch }) > cable.deadband {
                set_lane(&mut spring.stiffness, lane, if taut { 0.0 } else { cable.stiffness });
                changed = true;
            }
        }
        changed
    }

    /// The energy stored in the links when each node slot is at `place(slot)`.
    pub(super) fn strain_energy(&self, place: impl Fn(usize) -> Pair) -> f64 {
        let mut doubled = Pair::ZERO;
        for (spring, gauge) in self.springs.iter().zip(&self.gauges) {
            let [first, second] = spring.ends.map(|[a, b]| place(b as usize) - place(a as usize));
            let [x, y] = transpose(first, second);
            let stretch = (x * x + y * y).sqrt() - spring.rest;
            let (pulled, pushed) = (stretch.fast_max(Pair::ZERO), stretch.fast_min(Pair::ZERO));
            doubled +=
                gauge.pull_stiffness * pulled * pulled + gauge.push_stiffness * pushed * pushed;
        }
        dot(doubled, Pair::HALF)
    }

    /// Returns the greatest size of any ratio.
    pub(super) fn smooth_ratios(&mut self) -> f64 {
        let mut peak = Pair::ZERO;
        for gauge in &mut self.gauges {
            let pulled = gauge.force.fast_max(Pair::ZERO) * gauge.inverse_tension_strength;
            let pushed = gauge.force.fast_min(Pair::ZERO) * gauge.inverse_compression_strength;
            // The offset rounds a dying ratio to zero before it reaches the slow subnormal numbers.
            gauge.ratio = gauge.ratio + (pulled + pushed - gauge.ratio) * SMOOTHING + 1e-30 - 1e-30;
            peak = peak.fast_max(gauge.ratio.abs());
        }
        max_lane(peak)
    }

    /// The first few are also taken out of `factor`. Returns whether that left it up to date.
    pub(super) fn break_overloaded(
        &mut self,
        positions: &[Pair],
        factor: &mut Factor,
        breaks: &mut Vec<Break>,
    ) -> bool {
        let mut is_fresh = true;
        for slot in 0..self.descriptions.len() {
            let (spring, gauge, lane) = (&self.springs[slot / 2], &self.gauges[slot / 2], slot % 2);
            let Description { index, link, .. } = &self.descriptions[slot];
            let ratio = gauge.ratio.as_array()[lane];
            if ratio.abs() <= 1.0 {
                continue;
            }
            let (cause, limit) = if ratio > 0.0 {
                (Cause::Pulled, link.tension_strength)
            } else {
                (Cause::Pushed, link.compression_strength)
            };
            let [a, b] = spring.ends[lane].map(|end| Vec2::from(positions[end as usize]));
            breaks.push(Break {
                part: Part::Link(*index),
                cause,
                place: a.lerp(b, 0.5),
                force: ratio.abs() * limit,
                limit,
            });
            let along = Vec2::from(spring.factored_along.map(|pair| pair.as_array()[lane]));
            let stiffnesses = [spring.stiffness, spring.factored_tension * gauge.inverse_rest]
                .map(|pair| pair.as_array()[lane]);
            is_fresh &= breaks.len() <= MOST_REMOVALS;
            for (along, stiffness) in [along, along.perp()]
                .into_iter()
                .zip(stiffnesses)
                .filter(|&(_, stiffness)| stiffness > 0.0)
            {
                is_fresh =
                    is_fresh && factor.remove_spring(spring.ends[lane], along.into(), stiffness);
            }
            self.cut(slot);
        }
        is_fresh
    }

    pub(super) fn cut(&mut self, slot: usize) {
        let (spring, gauge) = (&mut self.springs[slot / 2], &mut self.gauges[slot / 2]);
        let gone = [&mut spring.stiffness, &mut spring.turn_weight, &mut spring.factored_tension];
        for value in gone.into_iter().chain([
            &mut gauge.force,
            &mut gauge.ratio,
            &mut gauge.pull_stiffness,
            &mut gauge.push_stiffness,
        ]) {
            set_lane(value, slot % 2, 0.0);
        }
        self.broken[slot] = true;
        if let Ok(place) = self.cables.binary_search_by_key(&slot, |cable| cable.slot) {
            self.cables.remove(place);
        }
    }
}
