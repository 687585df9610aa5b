//! Anchors that take only so much thrust.

use super::Crossing;
use crate::structure::Support;
use skewback_physics::SMOOTHING;

impl Crossing {
    /// Filters the thrust on each anchor for one step, and lets one that is past its limit give way.
    pub(super) fn load_supports(&mut self) {
        for place in 0..self.thrusts.len() {
            let support = &self.structure.supports[place];
            let Some(before) = self.thrusts[place] else { continue };
            let thrust = before + (self.thrust_on(support).abs() - before) * SMOOTHING;
            let ratio = thrust / support.thrust_limit;
            self.thrusts[place] = Some(thrust);
            self.peak_ratio = self.peak_ratio.max(ratio);
            if ratio > 1.0 && self.outcome.steps > 0 {
                self.thrusts[place] = None;
                self.give_way(place, thrust);
            }
        }
    }

    /// The newtons with which all that bears on it pushes it to the right.
    fn thrust_on(&self, support: &Support) -> f64 {
        let abutments = support.abutments.iter();
        let mut thrust: f64 = abutments.map(|&body| self.world.force_on_body(body).x).sum();
        for &body in &support.stones {
            thrust -= self.world.ground_force_on_body(body).x;
        }
        for &(bar, end) in &support.bar_ends {
            let [a, b] = self.current_ends(bar);
            let along = (b - a).unit();
            let [at_a, at_b] = self.world.moments(bar);
            let shear = (at_a - at_b) / self.structure.bars[bar].length;
            let on_first_end = along * self.world.force(bar) + along.perp() * shear;
            thrust += if end == 0 { on_first_end.x } else { -on_first_end.x };
        }
        thrust
    }

    /// Each of the level's joints that takes only so much thrust, with its smoothed thrust over that
    /// limit. One that has given way is left out.
    pub fn support_ratios(&self) -> impl Iterator<Item = (usize, f64)> {
        let supports = self.structure.supports.iter().zip(&self.thrusts);
        supports
            .filter_map(|(support, &thrust)| Some((support.joint, thrust? / support.thrust_limit)))
    }
}
