//! One implicit substep for all links at once, by Newton's method:
//!
//!   (inertia + K) δ = inertia · (x̂ − x) + f(x)        x ← x + δ
//!
//! A standing bridge needs one pass, with a factor kept from long ago. A falling one refactors and iterates.

use super::Truss;
use super::links::MOST_DRIFT;
use super::nodes::Nodes;
use crate::lanes::Pair;
use crate::sparse::Factor;
use crate::{SUBSTEP, Vec2};

/// A matrix that lags behind a turning link drags on it. So the allowance for drift is earned over this many
/// substeps, and whatever turns faster than that gets a fresh matrix every time.
const CALM_SUBSTEPS: u32 = 60;
/// BDF2 remembers two substeps, and hands back energy for a few more after the start or a jolt.
pub(super) const WATCHED_SUBSTEPS: u32 = 12;
const MOST_ITERATIONS: usize = 12;
/// Radians by which one iteration may turn a link before its linear model means nothing.
const MOST_TURN: f64 = 0.5;

/// Whatever presses on nodes with forces that depend on how they give way.
pub(crate) trait Loads {
    /// Works out the forces, and adds the motion that they cause to the response.
    fn press(&mut self, response: Response);
    /// The forces last worked out, by node slot.
    fn forces(&self) -> impl Iterator<Item = (u32, Vec2)>;
}

/// The truss in the middle of a solve, as its loads see it.
pub(crate) struct Response<'a> {
    nodes: &'a mut Nodes,
    factor: &'a Factor,
    /// Stays the same while [`Self::solve`] gives the same answers.
    pub(crate) version: u64,
}

impl Response<'_> {
    /// The mean velocity of a free node over the substep, if nothing more presses on it.
    pub(crate) fn velocity(&self, slot: u32) -> Pair {
        let (nodes, slot) = (&self.nodes, slot as usize);
        (nodes.trial[slot] + nodes.correction[slot] - nodes.position[slot]) * (1.0 / SUBSTEP)
    }

    /// Fills `moves` with how far each free node gives way in N cases. Each force comes with its slot and case.
    pub(crate) fn solve<const N: usize>(
        &self,
        forces: impl Iterator<Item = (u32, usize, Vec2)>,
        moves: &mut Vec<[Pair; N]>,
    ) {
        moves.clear();
        moves.resize(self.nodes.free(), [Pair::ZERO; N]);
        for (slot, case, force) in forces {
            moves[slot as usize][case] += Pair::from(force);
        }
        self.factor.solve(moves);
    }

    pub(crate) fn add_moves(self, moves: &[[Pair; 1]]) {
        for (correction, &[moved]) in self.nodes.correction.iter_mut().zip(moves) {
            *correction += moved;
        }
    }
}

impl Truss {
    /// Forces are read back only where `read_forces` asks, or where the solve needs them.
    pub(crate) fn substep(&mut self, loads: &mut impl Loads, read_forces: bool) {
        self.turn_winches();
        self.stale |= self.footings.refresh(&mut self.nodes);
        self.nodes.predict();
        self.factor_age = self.factor_age.saturating_add(1);
        let (mut iteration, mut is_calm) = (1, true);
        loop {
            let drift = self.links.add_forces(&self.nodes.trial, &mut self.nodes.correction);
            self.footings.add_forces(&mut self.nodes);
            let trust = f64::from(self.factor_age.min(CALM_SUBSTEPS)) / f64::from(CALM_SUBSTEPS);
            let is_moving = drift > MOST_DRIFT * trust * trust;
            let refactor = self.stale || is_moving;

            if refactor {
                self.refactor();
            }
            self.nodes.hold_fixed();
            self.factor.solve::<1>(self.nodes.correction.as_chunks_mut().0);
            loads.press(Response {
                nodes: &mut self.nodes,
                factor: &self.factor,
                version: self.version,
            });

            let mut turn = 0.0;
            is_calm &= !is_moving && self.nodes.correction_is_within_reach();
            if refactor || read_forces || !is_calm {
                let review = self.links.review(&self.nodes.correction);
                (self.stale, turn) = (review.drift > MOST_DRIFT, review.turn);
            }
            self.stale |= self.links.switch_cables(&self.nodes.correction)
                | self.footings.switch(&self.nodes);
            if !self.stale || iteration == MOST_ITERATIONS {
                break;
            }
            self.nodes.improve(if turn > MOST_TURN { MOST_TURN / turn } else { 1.0 });
            iteration += 1;
        }
        self.watched =
            if iteration > 1 { WATCHED_SUBSTEPS } else { self.watched.saturating_sub(1) };
        if is_calm && self.watched == 0 {
            self.nodes.accept()
        } else {
            self.accept_without_gaining_energy(loads)
        }
    }

    fn refactor(&mut self) {
        self.factor.reset(&self.nodes.inertia);
        self.links.assemble(&mut self.factor);
        self.footings.assemble(&mut self.factor);
        self.factor.factorise(&self.nodes.inertia);
        self.stale = false;
        self.version += 1;
        self.factor_age = 0;
    }
}
