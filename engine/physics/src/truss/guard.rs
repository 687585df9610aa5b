//! Keeps a violent substep from making energy. Newton's method may stop short, and BDF2 itself is only
//! guaranteed to lose energy on linear problems, so the books are checked:
//!
//!   kinetic' + strain' ≤ kinetic + strain + work done by weight and loads

use super::{Loads, Truss};
use crate::lanes::{Pair, dot};

/// Halvings of the move before the nodes are left where they were.
const MOST_RETREATS: usize = 8;
/// The share of the energy that rounding may add.
const ROUNDING: f64 = 1e-12;

impl Truss {
    fn stored_energy(&self, place: impl Fn(usize) -> Pair + Copy) -> f64 {
        self.links.strain_energy(place) + self.footings.energy(place)
    }

    pub(super) fn accept_without_gaining_energy(&mut self, loads: &impl Loads) {
        let nodes = &self.nodes;
        let moved = |slot: usize| nodes.trial[slot] + nodes.correction[slot] - nodes.position[slot];
        let (mut kinetic_before, mut kinetic_after, mut work) = (0.0, 0.0, 0.0);
        for (slot, (motion, mass)) in nodes.motion.iter().zip(&nodes.mass).enumerate() {
            let velocity = motion.velocity_after(moved(slot));
            kinetic_before += mass * dot(motion.velocity, motion.velocity) / 2.0;
            kinetic_after += mass * dot(velocity, velocity) / 2.0;
            work += dot(motion.applied, moved(slot));
        }
        work += loads
            .forces()
            .map(|(slot, force)| dot(force.into(), moved(slot as usize)))
            .sum::<f64>();
        let before =
            (kinetic_before + self.stored_energy(|slot| nodes.position[slot])) * (1.0 + ROUNDING);
        let kinetic_allowed = |share: f64| {
            before + work * share
                - self.stored_energy(|slot| nodes.position[slot] + moved(slot) * share)
        };

        // A NaN fails every comparison, and so ends with the nodes held still.
        let shares =
            std::iter::successors(Some(1.0), |share| Some(share / 2.0)).take(MOST_RETREATS);
        let Some((share, allowed)) =
            shares.map(|share| (share, kinetic_allowed(share))).find(|&(_, left)| left >= 0.0)
        else {
            for motion in &mut self.nodes.motion {
                (motion.velocity, motion.carried_move, motion.carried_kick) =
                    (Pair::ZERO, Pair::ZERO, Pair::ZERO);
            }
            return;
        };
        let slowing = if kinetic_after > allowed { (allowed / kinetic_after).sqrt() } else { 1.0 };
        if share == 1.0 && slowing == 1.0 {
            return self.nodes.accept();
        }

        // `trial` is spent once the nodes have moved, so it can remember where they were.
        let nodes = &mut self.nodes;
        for slot in 0..nodes.free() {
            let arrived = nodes.trial[slot] + nodes.correction[slot];
            (nodes.trial[slot], nodes.correction[slot]) =
                (nodes.position[slot], arrived - nodes.position[slot]);
        }
        nodes.accept();
        for (slot, motion) in nodes.motion.iter_mut().enumerate() {
            nodes.position[slot] = nodes.trial[slot] + nodes.correction[slot] * share;
            for value in [&mut motion.velocity, &mut motion.carried_move, &mut motion.carried_kick]
            {
                *value *= Pair::splat(slowing);
            }
        }
    }
}
