//! The links' part in Newton's method: their forces, their stiffness and their energy.
//!
//! A link along the unit vector n, of stiffness k = EA / L and tension T, adds to the matrix
//!
//!   k n nᵀ + max(T, 0) / L · (I − n nᵀ)
//!
//! With κ = 1 + k / inertia of its lighter node, turning it by θ changes that matrix by a share of
//! about θ √κ. Its *drift* is the square of that share, plus the same for a change of tension:
//!
//!   drift = θ² κ + (ΔT / (L · inertia + T))²

use super::{Links, SpringPair};
use crate::Vec2;
use crate::lanes::{Block, Pair, WideVec2, dot, get_lane, max_lane, set_lane, transpose};
use crate::sparse::Factor;

/// Keeps a link whose ends coincide from dividing by zero.
const MIN_SQUARED_LENGTH: f64 = 1e-200;

/// How far a solve was from exact, in the link where it was furthest.
pub(in crate::truss) struct LinearisationError {
    pub(in crate::truss) drift: f64,
    /// Radians by which the correction turns it.
    pub(in crate::truss) turn: f64,
}

impl SpringPair {
    /// For each link, the value at its second node less the value at its first.
    #[inline(always)]
    fn difference(&self, at_slot: impl Fn(usize) -> Pair) -> WideVec2 {
        WideVec2::pack(self.ends.map(|[a, b]| at_slot(b as usize) - at_slot(a as usize)))
    }

    #[inline(always)]
    pub(super) fn drift(&self, turn: Pair, force: Pair) -> Pair {
        let change = (force.fast_max(Pair::ZERO) - self.factored_tension) * self.tension_weight;
        turn * turn * self.turn_weight + change * change
    }
}

impl Links {
    /// Adds each link's pull at `trial` to `forces`, and returns the greatest drift.
    ///
    ///   T = k (|xᵦ − xₐ| − L)        fₐ += T n        fᵦ −= T n
    // Inlined into the step, this loop compiles to more instructions.
    #[inline(never)]
    pub(in crate::truss) fn add_forces(&mut self, trial: &[Pair], forces: &mut [Pair]) -> f64 {
        // Equal lengths let one bounds check serve for both.
        let forces = &mut forces[..trial.len()];
        let mut drift = Pair::ZERO;
        for spring in &mut self.springs {
            let span = spring.difference(|slot| trial[slot]);
            let length = (span.dot(span) + MIN_SQUARED_LENGTH).sqrt();
            let direction = span * (Pair::ONE / length);
            let stretch = length - spring.rest_length;
            let force = spring.stiffness * stretch;
            for ([a, b], pull) in spring.ends.into_iter().zip((direction * force).unpack()) {
                forces[a as usize] += pull;
                forces[b as usize] -= pull;
            }
            spring.direction = direction;
            spring.stretch = stretch;
            let turn = direction.cross(spring.factored_direction);
            drift = drift.fast_max(spring.drift(turn, force));
        }
        max_lane(drift)
    }

    /// Adds every link to the matrix, as it lies at the trial positions. With g = max(T, 0) / L:
    ///
    ///   K = (k − g) n nᵀ + g I
    ///
    /// The tension used is the last one solved for. The trial's own is far too high in a stiff link
    /// that is turning, since its nodes coast along tangents.
    pub(in crate::truss) fn assemble(&mut self, factor: &mut Factor) {
        debug_assert_eq!(self.springs.len(), self.descriptions.len().div_ceil(2));
        let pairs = self.springs.iter_mut().zip(&self.gauges);
        for ((spring, gauge), descriptions) in pairs.zip(self.descriptions.chunks(2)) {
            let tension = gauge.force.fast_max(Pair::ZERO);
            spring.factored_direction = spring.direction;
            spring.factored_tension = tension;
            spring.tension_weight = Pair::ONE / (gauge.sway_force + tension);

            let WideVec2 { x, y } = spring.direction;
            let geometric = tension * gauge.inverse_length;
            let axial = spring.stiffness - geometric;
            let xx = axial * x * x + geometric;
            let xy = axial * x * y;
            let yy = axial * y * y + geometric;
            let x_columns = transpose(xx, xy);
            let y_columns = transpose(xy, yy);
            for (lane, description) in descriptions.iter().enumerate() {
                let block = Block::from_columns(x_columns[lane], y_columns[lane]);
                factor.add_spring(spring.ends[lane], description.entry, block);
            }
        }
    }

    /// Reads back each link's force after `correction`, and measures what linearising left out.
    ///
    ///   T = k (stretch + (δᵦ − δₐ)·n)        θ = n × (δᵦ − δₐ) / L
    pub(in crate::truss) fn update_forces(&mut self, correction: &[Pair]) -> LinearisationError {
        let mut max_drift = Pair::ZERO;
        let mut max_turn = Pair::ZERO;
        for (spring, gauge) in self.springs.iter().zip(&mut self.gauges) {
            let moved = spring.difference(|slot| correction[slot]);
            gauge.force = spring.stiffness * (spring.stretch + moved.dot(spring.direction));
            let turn = spring.direction.cross(moved) * gauge.inverse_length;
            max_drift = max_drift.fast_max(spring.drift(turn, gauge.force));
            // κ is at least 1 in a whole link, so this is 1 there and 0 in a broken one.
            let whole = spring.turn_weight.fast_min(Pair::ONE);
            max_turn = max_turn.fast_max(turn.abs() * whole);
        }
        LinearisationError { drift: max_lane(max_drift), turn: max_lane(max_turn) }
    }

    /// Slackens the cables that `correction` would compress, and tightens those that it would
    /// stretch. Returns whether any changed.
    pub(in crate::truss) fn switch_cables(&mut self, correction: &[Pair]) -> bool {
        let mut changed = false;
        for cable in &self.cables {
            let spring = &mut self.springs[cable.slot / 2];
            let lane = cable.slot % 2;
            let [a, b] = spring.ends[lane];
            let moved = Vec2::from(correction[b as usize] - correction[a as usize]);
            let stretch = get_lane(&spring.stretch, lane) + moved.dot(spring.direction.lane(lane));
            let is_taut = get_lane(&spring.stiffness, lane) > 0.0;
            if is_taut && stretch < -cable.deadband {
                set_lane(&mut spring.stiffness, lane, 0.0);
                changed = true;
            } else if !is_taut && stretch > cable.deadband {
                set_lane(&mut spring.stiffness, lane, cable.taut_stiffness);
                changed = true;
            }
        }
        changed
    }

    /// Σ ½ k stretch², when each node is at `position(slot)`.
    pub(in crate::truss) fn strain_energy(&self, position: impl Fn(usize) -> Pair + Copy) -> f64 {
        let mut twice_energy = Pair::ZERO;
        for (spring, gauge) in self.springs.iter().zip(&self.gauges) {
            let span = spring.difference(position);
            let stretch = span.dot(span).sqrt() - spring.rest_length;
            let pulled = stretch.fast_max(Pair::ZERO);
            let pushed = stretch.fast_min(Pair::ZERO);
            twice_energy +=
                gauge.pull_stiffness * pulled * pulled + gauge.push_stiffness * pushed * pushed;
        }
        dot(twice_energy, Pair::HALF)
    }
}
