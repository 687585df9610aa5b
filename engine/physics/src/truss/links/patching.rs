//! Brings a few links up to date in a factor, and leaves the rest as they were factored.

use super::Links;
use crate::Vec2;
use crate::lanes::{Pair, WideVec2, get_lane, set_lane};
use crate::sparse::Factor;

impl Links {
    /// The slots of the links whose drift is over `allowed`, by the force at the trial positions or
    /// by the one last solved for.
    pub(in crate::truss) fn drifted(&self, allowed: f64) -> impl Iterator<Item = usize> {
        let pairs = self.springs.iter().zip(&self.gauges).enumerate();
        pairs.flat_map(move |(pair, (spring, gauge))| {
            let turn = spring.direction.cross(spring.factored_direction);
            let at_trial = spring.drift(turn, spring.stiffness * spring.stretch);
            let drift = at_trial.fast_max(spring.drift(turn, gauge.force));
            (2 * pair..2 * pair + 2).filter(move |slot| get_lane(&drift, slot % 2) > allowed)
        })
    }

    pub(in crate::truss) fn is_loose(&self, slot: usize) -> bool {
        self.descriptions[slot].is_loose
    }

    /// The sine of the angle by which a link has turned, either way, since it was factored.
    pub(in crate::truss) fn turn(&self, slot: usize) -> f64 {
        let spring = &self.springs[slot / 2];
        get_lane(&spring.direction.cross(spring.factored_direction), slot % 2).abs()
    }

    /// Gives a link in `factor` the stiffness that `assemble` would now give it. Returns false if
    /// that was too inexact, and the matrix must be made again.
    pub(in crate::truss) fn patch(&mut self, slot: usize, factor: &mut Factor) -> bool {
        let lane = slot % 2;
        let before = self.factored_stiffness(slot);
        let spring = &mut self.springs[slot / 2];
        let gauge = &self.gauges[slot / 2];
        let tension = get_lane(&gauge.force, lane).max(0.0);
        let direction = spring.direction.lane(lane);
        let WideVec2 { x, y } = &mut spring.factored_direction;
        set_lane(x, lane, direction.x);
        set_lane(y, lane, direction.y);
        set_lane(&mut spring.factored_tension, lane, tension);
        let tension_weight = 1.0 / (get_lane(&gauge.sway_force, lane) + tension);
        set_lane(&mut spring.tension_weight, lane, tension_weight);

        let after = self.factored_stiffness(slot);
        let change = [0, 1, 2].map(|term| after[term] - before[term]);
        principal_springs(change).into_iter().all(|(along, stiffness)| {
            stiffness == 0.0 || factor.change_spring(self.ends(slot), along, stiffness)
        })
    }

    /// The terms xx, xy and yy of the link's K, as it is in the factor.
    fn factored_stiffness(&self, slot: usize) -> [f64; 3] {
        let spring = &self.springs[slot / 2];
        let lane = slot % 2;
        let Vec2 { x, y } = spring.factored_direction.lane(lane);
        let geometric = spring.factored_tension * self.gauges[slot / 2].inverse_length;
        let geometric = get_lane(&geometric, lane);
        let axial = get_lane(&spring.stiffness, lane) - geometric;
        [axial * x * x + geometric, axial * x * y, axial * y * y + geometric]
    }
}

/// A symmetric matrix as two springs at right angles: its eigenvectors and eigenvalues. The stiffer
/// comes first, so that a factor stays positive definite between the two.
fn principal_springs([xx, xy, yy]: [f64; 3]) -> [(Pair, f64); 2] {
    let mean = (xx + yy) / 2.0;
    let skew = (xx - yy) / 2.0;
    let radius = Vec2::new(skew, xy).length();
    // Of the two forms of the eigenvector, this takes the one in which nothing cancels.
    let along =
        if skew >= 0.0 { Vec2::new(skew + radius, xy) } else { Vec2::new(xy, radius - skew) };
    let along = if radius > 0.0 { along * (1.0 / along.length()) } else { Vec2::new(1.0, 0.0) };
    [(along.into(), mean + radius), (along.perp().into(), mean - radius)]
}
