//! Measures each link's force against its strength, and breaks those that are overloaded.

use super::Links;
use crate::lanes::{Pair, get_lane, max_lane, set_lane};
use crate::sparse::Factor;
use crate::{Break, Cause, Part, SMOOTHING, SUBNORMAL_GUARD, Vec2};

/// Breaks in one step past which factoring afresh is quicker than taking each out.
const MAX_DOWNDATES: usize = 2;

impl Links {
    /// Filters each ratio for one step, and returns the greatest size of any.
    ///
    ///   ratio += (force / strength − ratio) × SMOOTHING
    pub(in crate::truss) fn smooth_ratios(&mut self) -> f64 {
        let mut peak = Pair::ZERO;
        for gauge in &mut self.gauges {
            let pulled = gauge.force.fast_max(Pair::ZERO) * gauge.inverse_tension_strength;
            let pushed = gauge.force.fast_min(Pair::ZERO) * gauge.inverse_compression_strength;
            let ratio = gauge.ratio + (pulled + pushed - gauge.ratio) * SMOOTHING;
            gauge.ratio = ratio + SUBNORMAL_GUARD - SUBNORMAL_GUARD;
            peak = peak.fast_max(gauge.ratio.abs());
        }
        max_lane(peak)
    }

    /// Breaks every link whose ratio is past ±1. The first few are also taken out of `factor`.
    /// Returns whether that left it up to date.
    pub(in crate::truss) fn break_overloaded(
        &mut self,
        positions: &[Pair],
        factor: &mut Factor,
        breaks: &mut Vec<Break>,
    ) -> bool {
        debug_assert!(breaks.is_empty(), "its length counts the links broken in this step");
        let mut is_fresh = true;
        for slot in 0..self.count() {
            if self.axial_ratio(slot).abs() <= 1.0 {
                continue;
            }
            breaks.push(self.describe_break(slot, positions));
            if is_fresh {
                is_fresh = breaks.len() <= MAX_DOWNDATES && self.remove_from_factor(slot, factor);
            }
            self.cut(slot);
        }
        is_fresh
    }

    fn describe_break(&self, slot: usize, positions: &[Pair]) -> Break {
        let link = self.link(slot);
        let ratio = self.axial_ratio(slot);
        let is_pulled = ratio > 0.0;
        let limit = if is_pulled { link.tension_strength } else { link.compression_strength };
        let [a, b] = self.ends(slot).map(|end| Vec2::from(positions[end as usize]));
        Break {
            part: Part::Link(self.index(slot)),
            cause: if is_pulled { Cause::Pulled } else { Cause::Pushed },
            place: a.lerp(b, 0.5),
            force: ratio.abs() * limit,
            limit,
        }
    }

    /// A link is two springs in the matrix: k along it, and T / L across it. Returns whether both
    /// came out accurately.
    fn remove_from_factor(&self, slot: usize, factor: &mut Factor) -> bool {
        let spring = &self.springs[slot / 2];
        let gauge = &self.gauges[slot / 2];
        let lane = slot % 2;
        let along = spring.factored_direction.lane(lane);
        let axial = get_lane(&spring.stiffness, lane);
        let geometric = get_lane(&(spring.factored_tension * gauge.inverse_length), lane);
        for (axis, stiffness) in [(along, axial), (along.perp(), geometric)] {
            if stiffness > 0.0 && !factor.change_spring(spring.ends[lane], axis.into(), -stiffness)
            {
                return false;
            }
        }
        true
    }

    /// Leaves a link in its slot, with no stiffness and no force. The factor is not told.
    pub(in crate::truss) fn cut(&mut self, slot: usize) {
        let lane = slot % 2;
        let spring = &mut self.springs[slot / 2];
        set_lane(&mut spring.stiffness, lane, 0.0);
        set_lane(&mut spring.turn_weight, lane, 0.0);
        set_lane(&mut spring.factored_tension, lane, 0.0);
        let gauge = &mut self.gauges[slot / 2];
        set_lane(&mut gauge.force, lane, 0.0);
        set_lane(&mut gauge.ratio, lane, 0.0);
        set_lane(&mut gauge.pull_stiffness, lane, 0.0);
        set_lane(&mut gauge.push_stiffness, lane, 0.0);
        self.broken[slot] = true;
        self.section_ratios[slot] = 0.0;
        if let Ok(place) = self.cables.binary_search_by_key(&slot, |cable| cable.slot) {
            // It can never go taut again. Taking it out would move all the cables after it.
            self.cables[place].deadband = f64::INFINITY;
        }
    }
}
