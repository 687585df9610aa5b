//! One implicit substep for all links at once, by Newton's method:
//!
//!   (inertia + K) δ = inertia · (x̂ − x) + f(x)        x ← x + δ
//!
//! A standing bridge needs one pass, with a factor kept from long ago. A falling one refactors and
//! iterates.

use super::Truss;
use super::links::MAX_DRIFT;
use super::nodes::Nodes;
use crate::lanes::Pair;
use crate::sparse::Factor;
use crate::work::{Meter, OverLimit, cost};
use crate::{SUBSTEP, Vec2};

/// A matrix that lags behind a turning link drags on it. So the allowance for drift is earned over
/// this many substeps, and whatever turns faster than that gets a fresh matrix every time.
const CALM_SUBSTEPS: u32 = 60;
/// BDF2 remembers two substeps, and hands back energy for a few more after the start or a jolt.
pub(super) const ENERGY_CHECKS_AFTER_JOLT: u32 = 12;
const MAX_ITERATIONS: usize = 12;
/// Radians by which one iteration may turn a link before its linear model means nothing.
const MAX_TURN: f64 = 0.5;

/// Whatever presses on nodes with forces that depend on how they give way.
pub(crate) trait Loads {
    /// Works out the forces, and adds the motion that they cause to the response.
    fn press(&mut self, response: Response, meter: &mut Meter) -> Result<(), OverLimit>;
    /// The forces last worked out, by node slot.
    fn forces(&self) -> impl Iterator<Item = (u32, Vec2)>;
}

/// The truss in the middle of a solve, as its loads see it.
pub(crate) struct Response<'a> {
    nodes: &'a mut Nodes,
    factor: &'a Factor,
    /// Stays the same while [`Self::solve`] gives the same answers. It is never zero.
    pub(crate) version: u64,
}

impl Response<'_> {
    /// The mean velocity of a free node over the substep, if nothing more presses on it.
    pub(crate) fn velocity(&self, slot: u32) -> Pair {
        self.nodes.displacement(slot as usize) * (1.0 / SUBSTEP)
    }

    /// The work of solving for one load case.
    pub(crate) fn solve_work(&self) -> usize {
        self.factor.solve_work() + self.nodes.free_count() * cost::GLANCE
    }

    /// Empties `forces`, and gives it a zero for each free node in each of N load cases.
    pub(crate) fn clear_forces<const N: usize>(&self, forces: &mut Vec<[Pair; N]>) {
        forces.clear();
        forces.resize(self.nodes.free_count(), [Pair::ZERO; N]);
    }

    /// Replaces the forces on the free nodes, in N load cases, by how far each node gives way.
    pub(crate) fn solve<const N: usize>(&self, forces: &mut [[Pair; N]]) {
        debug_assert_eq!(forces.len(), self.nodes.free_count());
        self.factor.solve(forces);
    }

    /// Moves the free nodes by the result of a solve.
    pub(crate) fn add_displacements(self, displacements: &[[Pair; 1]]) {
        debug_assert_eq!(displacements.len(), self.nodes.free_count());
        for (correction, &[displacement]) in self.nodes.correction.iter_mut().zip(displacements) {
            *correction += displacement;
        }
    }
}

/// What one Newton iteration found.
struct Iteration {
    /// The links have kept to the matrix, and the correction is small.
    is_calm: bool,
    /// The share of the correction by which to move the guess, if there is another iteration.
    step_length: f64,
}

impl Truss {
    /// Forces are read back only where `read_forces` asks, or where the solve needs them.
    pub(crate) fn substep(
        &mut self,
        loads: &mut impl Loads,
        read_forces: bool,
        meter: &mut Meter,
    ) -> Result<(), OverLimit> {
        meter.spend(self.substep_work() + self.ground_contacts.search_work())?;
        self.winches.advance(&mut self.links, &self.nodes);
        self.springs.advance(&mut self.links, &self.nodes);
        self.factor_is_stale |= self.ground_contacts.begin_substep(&mut self.nodes);
        self.nodes.predict();
        self.factor_age = self.factor_age.saturating_add(1);
        self.energy_checks_left = self.energy_checks_left.saturating_sub(1);

        let mut is_calm = true;
        for count in 1..=MAX_ITERATIONS {
            let iteration = self.iterate(loads, read_forces, meter)?;
            is_calm &= iteration.is_calm;
            if !self.is_factor_outdated() || count == MAX_ITERATIONS {
                break;
            }
            self.nodes.advance_trial(iteration.step_length);
            self.energy_checks_left = ENERGY_CHECKS_AFTER_JOLT;
        }

        if is_calm && self.energy_checks_left == 0 {
            self.nodes.accept();
            Ok(())
        } else {
            self.accept_without_gaining_energy(loads, meter)
        }
    }

    /// The work of a substep, besides its iterations and the ground.
    pub(super) fn substep_work(&self) -> usize {
        self.node_slots.len() * cost::PASS
            + (self.winches.count() + self.springs.count()) * cost::WINCH
    }

    /// The work of an iteration, besides a new factor, the ground and the loads.
    pub(super) fn iteration_work(&self) -> usize {
        self.pass_work() + self.links.cable_count() * cost::PASS + self.factor.solve_work()
    }

    /// Solves for the correction to the guess. It leaves the factor outdated if that correction is
    /// not the last.
    fn iterate(
        &mut self,
        loads: &mut impl Loads,
        read_forces: bool,
        meter: &mut Meter,
    ) -> Result<Iteration, OverLimit> {
        meter.spend(self.iteration_work() + 3 * self.ground_contacts.pass_work())?;
        let drift = self.links.add_forces(&self.nodes.trial, &mut self.nodes.correction);
        self.beams.add_forces(&self.links, &self.nodes.trial, &mut self.nodes.correction);
        self.rollers.add_forces(&mut self.nodes);
        self.ground_contacts.add_forces(&mut self.nodes);
        let has_drifted = drift > self.allowed_drift();
        let needs_factor = self.is_factor_outdated() || has_drifted || self.restless.any();
        if needs_factor && (self.factor_is_stale || !self.patch_factor(has_drifted, meter)?) {
            meter.spend(
                2 * self.pass_work() + self.beams.assembly_work() + self.factor.factor_work(),
            )?;
            self.refactor();
        }
        self.solve_correction(loads, meter)?;

        let is_calm = !has_drifted && self.nodes.correction_is_within_trust_radius();
        let mut step_length = 1.0;
        if needs_factor || read_forces || !is_calm {
            meter.spend(self.pass_work())?;
            let error = self.links.update_forces(&self.nodes.correction);
            self.has_outrun_factor = error.drift > MAX_DRIFT;
            if error.turn > MAX_TURN {
                step_length = MAX_TURN / error.turn;
            }
        }
        self.factor_is_stale |= self.links.switch_cables(&self.nodes.correction);
        self.factor_is_stale |= self.ground_contacts.switch(&self.nodes);
        Ok(Iteration { is_calm, step_length })
    }

    fn is_factor_outdated(&self) -> bool {
        self.factor_is_stale || self.has_outrun_factor
    }

    pub(super) fn allowed_drift(&self) -> f64 {
        let earned = f64::from(self.factor_age.min(CALM_SUBSTEPS)) / f64::from(CALM_SUBSTEPS);
        MAX_DRIFT * earned * earned
    }

    fn refactor(&mut self) {
        self.factor.reset(&self.nodes.inertia);
        self.links.assemble(&mut self.factor);
        self.beams.assemble(&self.links, &mut self.factor);
        self.rollers.assemble(&mut self.factor);
        self.ground_contacts.assemble(&mut self.factor);
        self.factor.factorise(&self.nodes.inertia);
        self.factor_is_stale = false;
        self.factor_version += 1;
        self.factor_age = 0;
        self.restless.forget();
    }

    /// Turns the residual into δ, and lets the loads add to it.
    fn solve_correction(
        &mut self,
        loads: &mut impl Loads,
        meter: &mut Meter,
    ) -> Result<(), OverLimit> {
        debug_assert!(!self.factor_is_stale);
        self.nodes.hold_fixed();
        let (residual, _) = self.nodes.correction.as_chunks_mut::<1>();
        self.factor.solve(residual);
        let version = self.factor_version;
        loads.press(Response { nodes: &mut self.nodes, factor: &self.factor, version }, meter)
    }
}
