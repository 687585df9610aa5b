//! Link state, two links to a SIMD pair. The link in a slot is lane `slot % 2` of pair `slot / 2`.
//! After an odd number of links, the last lane has no stiffness and so does nothing.

mod breaking;
mod forces;
mod patching;

use super::nodes::Nodes;
use crate::Link;
use crate::lanes::{Pair, WideVec2, get_lane, set_lane};
use crate::sparse::Pattern;
use std::sync::Arc;

/// The share by which the matrix may be wrong. It alters apparent inertia, never a force at rest.
const MATRIX_TOLERANCE: f64 = 0.1;
/// Drift, which [`forces`] defines, is the square of such a share.
pub(super) const MAX_DRIFT: f64 = MATRIX_TOLERANCE * MATRIX_TOLERANCE;
/// Both ends of a link may move, each by its trust radius in x and in y: 2√2 radii, rounded up.
const RADII_PER_LINK: f64 = 3.0;
/// Stands for the mass, and the inertia, of a node that is fixed.
const IMMOVABLE: f64 = 1e30;
/// A cable's deadband is the stretch that would give its lighter node this acceleration.
const DEADBAND_ACCELERATION: f64 = 1e-3;
const MIN_DEADBAND: f64 = 1e-12;
const MAX_DEADBAND: f64 = 1e-6;

/// What every substep reads and writes, for two links.
#[derive(Clone, Copy, Debug, Default)]
struct SpringPair {
    /// The node slots of each lane.
    ends: [[u32; 2]; 2],
    rest_length: Pair,
    /// k, or zero while slack or broken.
    stiffness: Pair,
    /// Direction and stretch at the trial positions.
    direction: WideVec2,
    stretch: Pair,
    /// Direction and tension when the matrix was made.
    factored_direction: WideVec2,
    factored_tension: Pair,
    /// κ, or zero once broken.
    turn_weight: Pair,
    /// 1 / (sway force + factored tension)
    tension_weight: Pair,
}

/// What a calm truss needs only once a step, for two links.
#[derive(Clone, Copy, Debug, Default)]
struct GaugePair {
    /// The tension last solved for.
    force: Pair,
    ratio: Pair,
    /// Of the length as built.
    inverse_length: Pair,
    inverse_tension_strength: Pair,
    inverse_compression_strength: Pair,
    /// Length times the inertia of the lighter node: the tension that resists sway as much as that
    /// inertia does.
    sway_force: Pair,
    /// Both are zero once broken, and the second always is for a cable.
    pull_stiffness: Pair,
    push_stiffness: Pair,
}

/// What never changes about a link.
#[derive(Debug)]
struct Description {
    index: usize,
    link: Link,
    /// The block of the matrix that couples its nodes, if both are free.
    entry: Option<u32>,
    /// It ends at a free node that has at most one other link.
    is_loose: bool,
}

#[derive(Clone, Copy, Debug)]
struct Cable {
    slot: usize,
    taut_stiffness: f64,
    /// Stretch too small to matter, so that an unloaded cable does not flicker from slack to taut.
    deadband: f64,
}

/// Every link, by slot.
#[derive(Clone, Debug)]
pub(super) struct Links {
    springs: Vec<SpringPair>,
    gauges: Vec<GaugePair>,
    /// Sorted by slot.
    cables: Vec<Cable>,
    broken: Vec<bool>,
    /// How much of each link's section bending and axial force use together.
    section_ratios: Vec<f64>,
    descriptions: Arc<[Description]>,
}

impl Links {
    /// `order` holds the index of the link in each slot. This also sets the nodes' trust radii.
    pub(super) fn new(
        links: &[Link],
        order: &[usize],
        node_slots: &[u32],
        nodes: &mut Nodes,
        pattern: &Pattern,
    ) -> Self {
        debug_assert_eq!(order.len(), links.len());
        let ends = |index: usize| links[index].ends.map(|end| node_slots[end]);
        let mut degrees = vec![0; node_slots.len()];
        for end in (0..links.len()).flat_map(ends) {
            degrees[end as usize] += 1;
        }
        let is_loose = |end: usize| end < nodes.free_count() && degrees[end] <= 2;
        let describe = |&index: &usize| Description {
            index,
            link: links[index],
            entry: pattern.entry(ends(index)),
            is_loose: ends(index).iter().any(|&end| is_loose(end as usize)),
        };
        let pairs = links.len().div_ceil(2);
        let mut all = Self {
            springs: vec![SpringPair::default(); pairs],
            // A spare lane must not divide by zero.
            gauges: vec![GaugePair { sway_force: Pair::ONE, ..GaugePair::default() }; pairs],
            cables: Vec::new(),
            broken: vec![false; links.len()],
            section_ratios: vec![0.0; links.len()],
            descriptions: order.iter().map(describe).collect(),
        };
        for (slot, &index) in order.iter().enumerate() {
            all.fill_slot(slot, &links[index], ends(index), nodes);
        }
        all
    }

    fn fill_slot(&mut self, slot: usize, link: &Link, ends: [u32; 2], nodes: &mut Nodes) {
        let length = nodes.distance(ends);
        debug_assert!(length > 0.0);
        let stiffness = link.stiffness(length);
        let inertia = min_over_free_ends(&nodes.inertia, ends);
        let kappa = 1.0 + stiffness.max(link.sway_stiffness(length)) / inertia;

        let lane = slot % 2;
        let spring = &mut self.springs[slot / 2];
        spring.ends[lane] = ends;
        set_lane(&mut spring.rest_length, lane, length);
        set_lane(&mut spring.stiffness, lane, stiffness);
        set_lane(&mut spring.turn_weight, lane, kappa);

        let gauge = &mut self.gauges[slot / 2];
        set_lane(&mut gauge.inverse_length, lane, 1.0 / length);
        set_lane(&mut gauge.sway_force, lane, length * inertia);
        set_lane(&mut gauge.pull_stiffness, lane, stiffness);
        set_lane(&mut gauge.inverse_tension_strength, lane, 1.0 / link.tension_strength);
        if link.cable {
            let mass = min_over_free_ends(&nodes.mass, ends);
            let deadband =
                (DEADBAND_ACCELERATION * mass / stiffness).clamp(MIN_DEADBAND, MAX_DEADBAND);
            self.cables.push(Cable { slot, taut_stiffness: stiffness, deadband });
        } else {
            set_lane(&mut gauge.push_stiffness, lane, stiffness);
            set_lane(
                &mut gauge.inverse_compression_strength,
                lane,
                1.0 / link.compression_strength,
            );
        }

        // A move of d turns the link by up to d / L, which changes the matrix by √κ times that.
        let inverse_radius = RADII_PER_LINK * kappa.sqrt() / (MATRIX_TOLERANCE * length);
        for end in ends {
            if let Some(motion) = nodes.motion.get_mut(end as usize) {
                motion.inverse_trust_radius = motion.inverse_trust_radius.max(inverse_radius);
            }
        }
    }

    pub(super) fn count(&self) -> usize {
        self.descriptions.len()
    }

    pub(super) fn cable_count(&self) -> usize {
        self.cables.len()
    }

    /// The link as it was given.
    pub(super) fn link(&self, slot: usize) -> &Link {
        &self.descriptions[slot].link
    }

    /// The caller's number for it.
    pub(super) fn index(&self, slot: usize) -> usize {
        self.descriptions[slot].index
    }

    /// The directions and the lengths of a pair of links, at the trial positions.
    #[inline(always)]
    pub(super) fn trial_chords(&self, pair: usize) -> (WideVec2, Pair) {
        let spring = &self.springs[pair];
        (spring.direction, spring.rest_length + spring.stretch)
    }

    /// The slots of its nodes.
    pub(super) fn ends(&self, slot: usize) -> [u32; 2] {
        self.springs[slot / 2].ends[slot % 2]
    }

    pub(super) fn rest_length(&self, slot: usize) -> f64 {
        get_lane(&self.springs[slot / 2].rest_length, slot % 2)
    }

    pub(super) fn set_rest_length(&mut self, slot: usize, length: f64) {
        set_lane(&mut self.springs[slot / 2].rest_length, slot % 2, length);
    }

    pub(super) fn force(&self, slot: usize) -> f64 {
        let force = get_lane(&self.gauges[slot / 2].force, slot % 2);
        if force < 0.0 && self.link(slot).cable {
            return 0.0;
        }
        // Adding zero turns the -0 of a slack or broken link into +0.
        force + 0.0
    }

    /// The greater of its two ratios, with the sign of its force.
    #[inline]
    pub(super) fn ratio(&self, slot: usize) -> f64 {
        let axial = self.axial_ratio(slot);
        let section = self.section_ratios[slot];
        if section > axial.abs() { section.copysign(axial) } else { axial }
    }

    #[inline]
    fn axial_ratio(&self, slot: usize) -> f64 {
        get_lane(&self.gauges[slot / 2].ratio, slot % 2)
    }

    /// The force that its ratio stands for. It is zero in a link that has no limit.
    #[inline]
    pub(super) fn smoothed_force(&self, slot: usize) -> f64 {
        let gauge = &self.gauges[slot / 2];
        let ratio = self.axial_ratio(slot);
        let inverse_strength = if ratio > 0.0 {
            &gauge.inverse_tension_strength
        } else {
            &gauge.inverse_compression_strength
        };
        let inverse_strength = get_lane(inverse_strength, slot % 2);
        if inverse_strength > 0.0 { ratio / inverse_strength } else { 0.0 }
    }

    pub(super) fn set_section_ratio(&mut self, slot: usize, ratio: f64) {
        self.section_ratios[slot] = ratio;
    }

    #[inline]
    pub(super) fn is_broken(&self, slot: usize) -> bool {
        self.broken[slot]
    }
}

/// The lesser of a link's two values of something that only free nodes have.
fn min_over_free_ends(values: &[f64], ends: [u32; 2]) -> f64 {
    ends.iter().filter_map(|&end| values.get(end as usize)).copied().fold(IMMOVABLE, f64::min)
}
