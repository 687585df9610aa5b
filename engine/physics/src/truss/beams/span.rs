//! What goes on between the ends of a link that bends, at evenly spaced stations.
//!
//! The moment at the share s of the way is that of its ends, plus the *free* moment that the loads
//! between them would cause on two pins:
//!
//!   M(s) = (1 − s) Mₐ + s Mᵦ + m(s)        ratio = max |M| / strength + |T| / squash load
//!
//! Past its strength, a ductile link forms a plastic hinge at the station. The hinge hardens as it
//! turns, and the link tears once its hinges have turned by its ductility in all.

use crate::lanes::{Block, Pair, dot, max_lane};
use crate::{Bending, SMOOTHING, SUBNORMAL_GUARD};
use std::array::from_fn;

/// The number of points along a link at which its bending is known, its two ends included.
pub const STATIONS: usize = 9;
const INTERVALS: f64 = (STATIONS - 1) as f64;
/// The share by which a hinge has grown stronger when it tears.
const HARDENING: f64 = 0.25;
/// Newton metres of free moment under which a load has gone.
const MIN_FREE_MOMENT: f64 = 1e-3;

type Stations = [f64; STATIONS];

/// How a link is bent, at even stations from its first end to its second. Sagging is positive, for
/// a link that runs from left to right.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Bend {
    /// In newton metres.
    pub moments: [f64; STATIONS],
    /// Metres from the straight line between its ends.
    pub deflections: [f64; STATIONS],
    /// Its greatest smoothed moment over its strength.
    pub ratio: f64,
    /// Radians by which it has been bent for good at each.
    pub hinges: [f64; STATIONS],
    /// The sum of their sizes.
    pub yielded: f64,
}

/// The state of one link that bends.
#[derive(Clone, Debug)]
pub(super) struct Span {
    pub(super) link_slot: usize,
    /// The place of its pair among the flexures, if it is welded.
    pub(super) flexure: Option<usize>,
    bending: Bending,
    length: f64,
    /// The kilograms that bend it. A pinned bar's own are left out.
    mass: f64,
    /// So that measuring it takes no division: L / 3 EI, and one over each strength.
    end_flexibility: f64,
    inverse_strength: f64,
    inverse_squash_load: f64,
    end_moments: Pair,
    /// The free moment of its weight, at its middle.
    weight_moment: f64,
    /// The greatest size of any moment, smoothed.
    pub(super) peak_moment: f64,
    /// The share of its section that its axial force takes.
    axial_share: f64,
    /// Whether `pressing` or `pressed` hold anything.
    is_pressed: bool,
    /// The free moments of what presses on it: in this step so far, and smoothed.
    pressing: Stations,
    pressed: Stations,
    /// The radians of the plastic hinge at each station, and the sum of their sizes.
    hinges: Stations,
    yielded: f64,
    /// The parts of β₀ that are due to those two.
    pressed_bend: Pair,
    yielded_bend: Pair,
}

#[inline(always)]
fn share_at(station: usize) -> f64 {
    station as f64 / INTERVALS
}

/// How much of each end's moment is felt at a station, and how much of a kink there each end feels.
#[inline(always)]
fn end_shares(station: usize) -> Pair {
    Pair::from_array([1.0 - share_at(station), share_at(station)])
}

/// On two pins a metre apart, the moment at one place under a newton at another. It is also the
/// deflection there from a kink of one radian.
#[inline(always)]
fn influence(first: f64, second: f64) -> f64 {
    first.min(second) * (1.0 - first.max(second))
}

impl Span {
    pub(super) fn new(link_slot: usize, bending: Bending, length: f64, mass: f64) -> Self {
        Self {
            link_slot,
            flexure: None,
            bending,
            length,
            mass,
            end_flexibility: length / (3.0 * bending.ei),
            inverse_strength: 1.0 / bending.strength,
            inverse_squash_load: 1.0 / bending.squash_load,
            end_moments: Pair::ZERO,
            weight_moment: 0.0,
            peak_moment: 0.0,
            axial_share: 0.0,
            is_pressed: false,
            pressing: [0.0; STATIONS],
            pressed: [0.0; STATIONS],
            hinges: [0.0; STATIONS],
            yielded: 0.0,
            pressed_bend: Pair::ZERO,
            yielded_bend: Pair::ZERO,
        }
    }

    pub(super) fn lane(&self) -> usize {
        self.link_slot % 2
    }

    /// Whether nothing bends it, or has lately.
    pub(super) fn is_idle(&self) -> bool {
        !self.is_pressed && self.mass == 0.0 && self.flexure.is_none() && self.yielded == 0.0
    }

    /// Adds a force across it, at a share of its length, to those of this step.
    pub(super) fn press(&mut self, share: f64, force: f64) {
        self.is_pressed = true;
        for (station, moment) in self.pressing.iter_mut().enumerate() {
            *moment += force * self.length * influence(share_at(station), share);
        }
    }

    /// Takes in the loads of a step. `acceleration` is that of gravity across it.
    #[inline(always)]
    pub(super) fn load(&mut self, acceleration: f64) {
        self.weight_moment = self.mass * acceleration * self.length / 8.0;
        if self.is_pressed {
            self.smooth_pressing();
        }
    }

    fn smooth_pressing(&mut self) {
        let mut integral = Pair::ZERO;
        for (station, moment) in self.pressed.iter_mut().enumerate() {
            *moment += (std::mem::take(&mut self.pressing[station]) - *moment) * SMOOTHING;
            integral += end_shares(station) * *moment;
        }
        self.pressed_bend = integral * (self.length / (INTERVALS * self.bending.ei));
        if self.pressed.iter().all(|moment| moment.abs() < MIN_FREE_MOMENT) {
            self.is_pressed = false;
            self.pressed = [0.0; STATIONS];
            self.pressed_bend = Pair::ZERO;
        }
    }

    /// β₀ = L / EI ∫ (1 − s, s) m ds, and the same for the hinges.
    pub(super) fn rest_bend(&self) -> Pair {
        let by_weight = self.weight_moment * self.end_flexibility;
        self.pressed_bend + self.yielded_bend + by_weight
    }

    #[inline(always)]
    fn moment_at(&self, station: usize) -> f64 {
        let share = share_at(station);
        let [at_a, at_b] = self.end_moments.to_array();
        let free = self.weight_moment * (4.0 * share * (1.0 - share)) + self.pressed[station];
        at_a * (1.0 - share) + at_b * share + free
    }

    /// The greatest size of the moment at any station. Each station is taken together with its
    /// mirror image, one in each lane.
    #[inline(always)]
    fn greatest_moment(&self) -> f64 {
        let [at_a, at_b] = self.end_moments.to_array();
        let swapped = Pair::from_array([at_b, at_a]);
        let mut greatest = Pair::ZERO;
        for station in 0..=STATIONS / 2 {
            let share = share_at(station);
            let mut free = Pair::splat(self.weight_moment) * (4.0 * share * (1.0 - share));
            if self.is_pressed {
                free +=
                    Pair::from_array([station, STATIONS - 1 - station].map(|at| self.pressed[at]));
            }
            let moments = self.end_moments * (1.0 - share) + swapped * share + free;
            greatest = greatest.fast_max(moments.abs());
        }
        max_lane(greatest)
    }

    /// Filters its moment for one step. `axial_force` has been filtered already.
    pub(super) fn measure(&mut self, end_moments: Pair, axial_force: f64) {
        self.end_moments = end_moments;
        self.axial_share = axial_force.abs() * self.inverse_squash_load;
        let peak = self.greatest_moment();
        // What presses on it is smooth already, and is all that bends a pinned link.
        let share = if self.flexure.is_some() { SMOOTHING } else { 1.0 };
        self.peak_moment += (peak - self.peak_moment) * share;
        self.peak_moment = self.peak_moment + SUBNORMAL_GUARD - SUBNORMAL_GUARD;
    }

    /// How much of its section's strength is in use.
    pub(super) fn ratio(&self) -> f64 {
        self.peak_moment * self.inverse_strength + self.axial_share
    }

    /// The moment that its section has left, beside its axial force.
    pub(super) fn capacity(&self) -> f64 {
        self.bending.strength * (1.0 - self.axial_share).max(0.0)
    }

    pub(super) fn is_ductile(&self) -> bool {
        self.bending.ductility > 0.0
    }

    pub(super) fn has_yielded(&self) -> bool {
        self.yielded > 0.0
    }

    pub(super) fn must_break(&self) -> bool {
        if self.is_ductile() { self.yielded > self.bending.ductility } else { self.ratio() > 1.0 }
    }

    /// Turns a hinge at each station that is past its strength, by just enough to bring it back if
    /// the link's ends were held. They never are held harder, so this only takes energy away.
    ///
    ///   Δp = (|M − H p| − capacity) / (H + wᵀ K w)        w = (1 − s, s)
    pub(super) fn yield_to(&mut self, end_moments: Pair, stiffness: Block) {
        self.end_moments = end_moments;
        let hardening = HARDENING * self.bending.strength / self.bending.ductility;
        for station in 0..STATIONS {
            let moment = self.moment_at(station) - hardening * self.hinges[station];
            let excess = moment.abs() - self.capacity();
            if excess <= 0.0 {
                continue;
            }
            let shares = end_shares(station);
            let relief = stiffness.times(shares);
            let turn = (excess / (hardening + dot(shares, relief))).min(self.bending.ductility);
            let turn = turn.copysign(moment);
            self.hinges[station] += turn;
            self.yielded_bend += shares * turn;
            self.end_moments -= relief * turn;
        }
        self.yielded = self.hinges.iter().map(|turn| turn.abs()).sum();
    }

    /// The share of its length at which it is bent hardest.
    pub(super) fn worst_share(&self) -> f64 {
        let size = |station: &usize| self.moment_at(*station).abs();
        (0..STATIONS).max_by(|a, b| size(a).total_cmp(&size(b))).map_or(0.5, share_at)
    }

    pub(super) fn end_moments(&self) -> [f64; 2] {
        self.end_moments.to_array()
    }

    /// Between stations the curvature is taken to be straight, and so comes to a kink at each.
    pub(super) fn bend(&self) -> Bend {
        let moments: Stations = from_fn(|station| self.moment_at(station));
        let interval = self.length / INTERVALS;
        let mut deflections = [0.0; STATIONS];
        let mut slope = 0.0;
        for (before, [left, middle, right]) in moments.array_windows().enumerate() {
            let curvature = (left + 4.0 * middle + right) / (6.0 * self.bending.ei);
            slope -= curvature * interval + self.hinges[before + 1];
            deflections[before + 2] = deflections[before + 1] + slope * interval;
        }
        let far_end = deflections[STATIONS - 1];
        for (station, deflection) in deflections.iter_mut().enumerate() {
            *deflection -= far_end * share_at(station);
        }
        let ratio = self.peak_moment / self.bending.strength;
        Bend { moments, deflections, ratio, hinges: self.hinges, yielded: self.yielded }
    }
}
