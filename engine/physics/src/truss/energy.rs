//! Keeps a violent substep from making energy. Newton's method may stop short, and BDF2 itself is
//! only guaranteed to lose energy on linear problems, so the balance is checked:
//!
//!   kinetic' + strain' ≤ kinetic + strain + work done by weight and loads
//!
//! An excess is taken from the velocities. If that is not enough, the move is halved until it is.

use super::{Loads, Truss};
use crate::lanes::{Pair, dot};
use crate::work::{Meter, OverLimit};

/// Ever shorter moves that are tried before the nodes are left where they were.
const MAX_BACKTRACKS: usize = 8;
/// The share of the energy that rounding may add.
const ROUNDING: f64 = 1e-12;

/// The terms of the balance for the whole of the move that was solved for, in joules.
struct EnergyBalance {
    total_before: f64,
    kinetic_after: f64,
    work: f64,
}

impl Truss {
    /// Ends the substep with as much of the move, and of its speed, as the balance allows.
    pub(super) fn accept_without_gaining_energy(
        &mut self,
        loads: &impl Loads,
        meter: &mut Meter,
    ) -> Result<(), OverLimit> {
        let pass_work = self.pass_work() + self.ground_contacts.pass_work();
        meter.spend(pass_work)?;
        let balance = self.energy_balance(loads);
        let mut move_scale = 1.0;
        for _ in 0..MAX_BACKTRACKS {
            meter.spend(pass_work)?;
            let max_kinetic = self.max_kinetic_energy(&balance, move_scale);
            // A NaN fails this, and so ends with the nodes held still.
            if max_kinetic >= 0.0 {
                let speed_scale = if balance.kinetic_after > max_kinetic {
                    (max_kinetic / balance.kinetic_after).sqrt()
                } else {
                    1.0
                };
                self.nodes.accept_scaled(move_scale, speed_scale);
                return Ok(());
            }
            move_scale /= 2.0;
        }
        self.nodes.stop();
        Ok(())
    }

    fn energy_balance(&self, loads: &impl Loads) -> EnergyBalance {
        let nodes = &self.nodes;
        let mut kinetic_before = 0.0;
        let mut kinetic_after = 0.0;
        let mut work = 0.0;
        for (slot, (motion, mass)) in nodes.motion.iter().zip(&nodes.mass).enumerate() {
            let displacement = nodes.displacement(slot);
            let velocity = motion.velocity_after(displacement);
            kinetic_before += mass * dot(motion.velocity, motion.velocity) / 2.0;
            kinetic_after += mass * dot(velocity, velocity) / 2.0;
            work += dot(motion.applied_force, displacement);
        }
        work += loads
            .forces()
            .map(|(slot, force)| dot(force.into(), nodes.displacement(slot as usize)))
            .sum::<f64>();
        let strain_before = self.strain_energy(|slot| nodes.position[slot]);
        let total_before = (kinetic_before + strain_before) * (1.0 + ROUNDING);
        EnergyBalance { total_before, kinetic_after, work }
    }

    /// The energy that is left for motion after a share of the move.
    fn max_kinetic_energy(&self, balance: &EnergyBalance, move_scale: f64) -> f64 {
        let position =
            |slot| self.nodes.position[slot] + self.nodes.displacement(slot) * move_scale;
        balance.total_before + balance.work * move_scale - self.strain_energy(position)
    }

    fn strain_energy(&self, position: impl Fn(usize) -> Pair + Copy) -> f64 {
        self.links.strain_energy(position)
            + self.ground_contacts.strain_energy(position)
            + self.beams.strain_energy(position)
            + self.rollers.strain_energy(position)
    }
}
