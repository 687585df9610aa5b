//! Node state, and BDF2 in time. With τ = 2h/3, and Δ for the change over the last substep:
//!
//!   x' = x + Δx/3 + τ v'        v' = v + Δv/3 + τ (f(x')/m − c v')
//!
//! A node under no force would coast to x̂ = x + Δx/3 + τ (v + Δv/3) / (1 + τc), which leaves
//!
//!   inertia · (x' − x̂) = f(x')        inertia = m (1 + τc) / τ²

use crate::lanes::{Pair, max_lane};
use crate::{Node, SUBSTEP, TAU, Vec2};

const THIRD: f64 = 1.0 / 3.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Motion {
    pub(super) velocity: Pair,
    /// Δx / 3
    pub(super) carried_move: Pair,
    /// Δv / 3
    pub(super) carried_kick: Pair,
    /// Weight and load.
    pub(super) applied: Pair,
    /// τ / (1 + τc)
    coast_time: f64,
    /// One over the size of correction that one linear solve can be trusted with.
    pub(super) inverse_reach: f64,
}

impl Motion {
    #[inline(always)]
    fn coast(&self, position: Pair) -> Pair {
        position + (self.carried_move + (self.velocity + self.carried_kick) * self.coast_time)
    }

    #[inline(always)]
    pub(super) fn velocity_after(&self, moved: Pair) -> Pair {
        (moved - self.carried_move) * (1.0 / TAU)
    }

    #[inline(always)]
    fn advance(&mut self, moved: Pair) {
        let velocity = self.velocity_after(moved);
        self.carried_kick = (velocity - self.velocity) * THIRD;
        self.carried_move = moved * THIRD;
        self.velocity = velocity;
    }
}

/// `position`, `trial` and `correction` cover every node; the rest cover the free ones, which come first.
#[derive(Clone, Debug, Default)]
pub(super) struct Nodes {
    pub(super) position: Vec<Pair>,
    /// The guess at the end of the substep.
    pub(super) trial: Vec<Pair>,
    /// The unbalanced force at `trial`, which the solve turns into the move that balances it.
    pub(super) correction: Vec<Pair>,
    pub(super) motion: Vec<Motion>,
    pub(super) inertia: Vec<f64>,
    pub(super) mass: Vec<f64>,
    pub(super) load: Vec<Vec2>,
}

impl Nodes {
    pub(super) fn new<'a>(sorted: impl Iterator<Item = &'a Node>) -> Self {
        let mut nodes = Self::default();
        for node in sorted {
            nodes.position.push(node.position.into());
            if node.fixed {
                continue;
            }
            let drag = 1.0 + TAU * node.damping;
            nodes.motion.push(Motion {
                velocity: node.velocity.into(),
                carried_move: (node.velocity * (SUBSTEP * THIRD)).into(),
                carried_kick: Pair::ZERO,
                applied: Pair::ZERO,
                coast_time: TAU / drag,
                inverse_reach: 0.0,
            });
            nodes.inertia.push(node.mass * drag / (TAU * TAU));
            nodes.mass.push(node.mass);
            nodes.load.push(Vec2::ZERO);
        }
        nodes.trial = nodes.position.clone();
        nodes.correction = vec![Pair::ZERO; nodes.position.len()];
        nodes
    }

    pub(super) fn free(&self) -> usize {
        self.motion.len()
    }

    pub(super) fn length(&self, [a, b]: [u32; 2]) -> f64 {
        Vec2::from(self.position[b as usize] - self.position[a as usize]).length()
    }

    pub(super) fn apply_weight_and_loads(&mut self, acceleration: Vec2) {
        for ((motion, &mass), &load) in self.motion.iter_mut().zip(&self.mass).zip(&self.load) {
            motion.applied = (acceleration * mass + load).into();
        }
    }

    /// Guesses that every node coasts.
    pub(super) fn predict(&mut self) {
        let guesses = self.trial.iter_mut().zip(&mut self.correction);
        for ((motion, &position), (trial, force)) in
            self.motion.iter().zip(&self.position).zip(guesses)
        {
            *trial = motion.coast(position);
            *force = motion.applied;
        }
    }

    /// Moves the guess by a share of its correction, and starts the force afresh there.
    pub(super) fn improve(&mut self, share: f64) {
        for (slot, motion) in self.motion.iter().enumerate() {
            self.trial[slot] += self.correction[slot] * share;
            let behind = motion.coast(self.position[slot]) - self.trial[slot];
            self.correction[slot] = motion.applied + behind * self.inertia[slot];
        }
    }

    /// Links push on fixed nodes too, but those never move.
    pub(super) fn hold_fixed(&mut self) {
        let free = self.free();
        self.correction[free..].fill(Pair::ZERO);
    }

    pub(super) fn correction_is_within_reach(&self) -> bool {
        let mut most = Pair::ZERO;
        for (motion, correction) in self.motion.iter().zip(&self.correction) {
            most = most.fast_max(correction.abs() * motion.inverse_reach);
        }
        max_lane(most) <= 1.0
    }

    /// Ends the substep at the corrected guess.
    pub(super) fn accept(&mut self) {
        let guesses = self.trial.iter().zip(&self.correction);
        for ((motion, position), (&trial, &correction)) in
            self.motion.iter_mut().zip(&mut self.position).zip(guesses)
        {
            let arrived = trial + correction;
            motion.advance(arrived - *position);
            *position = arrived;
        }
    }
}
