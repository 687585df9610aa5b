//! Node state, and BDF2 in time. With τ = 2h/3, and Δ for the change over the last substep:
//!
//!   x' = x + Δx/3 + τ v'        v' = v + Δv/3 + τ (f(x')/m − c v')
//!
//! A node under no force would coast to x̂ = x + Δx/3 + τ (v + Δv/3) / (1 + τc), which leaves
//!
//!   inertia · (x' − x̂) = f(x')        inertia = m (1 + τc) / τ²

use crate::lanes::{Pair, dot, max_lane};
use crate::{Node, SUBSTEP, TAU, Vec2};

const THIRD: f64 = 1.0 / 3.0;

/// How a free node moves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Motion {
    pub(super) velocity: Pair,
    /// Δx / 3
    position_history: Pair,
    /// Δv / 3
    velocity_history: Pair,
    /// Weight, load and weather.
    pub(super) applied_force: Pair,
    /// τ / (1 + τc)
    coast_time: f64,
    /// One over the size of correction that one linear solve can be trusted with.
    pub(super) inverse_trust_radius: f64,
}

impl Motion {
    /// x̂
    #[inline(always)]
    fn coast(&self, position: Pair) -> Pair {
        let velocity = self.velocity + self.velocity_history;
        position + (self.position_history + velocity * self.coast_time)
    }

    /// v' = (x' − x − Δx/3) / τ
    #[inline(always)]
    pub(super) fn velocity_after(&self, displacement: Pair) -> Pair {
        (displacement - self.position_history) * (1.0 / TAU)
    }

    #[inline(always)]
    fn advance(&mut self, displacement: Pair) {
        let velocity = self.velocity_after(displacement);
        self.velocity_history = (velocity - self.velocity) * THIRD;
        self.position_history = displacement * THIRD;
        self.velocity = velocity;
    }

    /// Goes on at the mean velocity of the last substep, as if it had always had it.
    pub(super) fn forget_past(&mut self) {
        self.velocity = self.position_history * (3.0 / SUBSTEP);
        self.velocity_history = Pair::ZERO;
    }

    /// Takes away all motion along a unit vector, past as well as present.
    pub(super) fn stop_along(&mut self, direction: Pair) {
        self.velocity -= direction * dot(self.velocity, direction);
        self.position_history -= direction * dot(self.position_history, direction);
        self.velocity_history -= direction * dot(self.velocity_history, direction);
    }
}

/// Every node, by slot. `position`, `trial` and `correction` cover them all; the rest cover the
/// free ones, which come first.
#[derive(Clone, Debug, Default)]
pub(super) struct Nodes {
    pub(super) position: Vec<Pair>,
    /// Newton's guess at the position at the end of the substep.
    pub(super) trial: Vec<Pair>,
    /// The residual force at `trial`, which the solve turns into the move that balances it.
    pub(super) correction: Vec<Pair>,
    pub(super) motion: Vec<Motion>,
    /// m (1 + τc) / τ², in newtons per metre.
    pub(super) inertia: Vec<f64>,
    pub(super) mass: Vec<f64>,
    pub(super) load: Vec<Vec2>,
    /// Whether each node, fixed ones too, is really the angle of a welded joint.
    pub(super) is_angle: Vec<bool>,
}

impl Nodes {
    /// `order` holds the index of the node in each slot. Those from `first_angle` on are angles.
    pub(super) fn new(given: &[Node], order: &[usize], first_angle: usize) -> Self {
        let mut nodes = Self::default();
        for &index in order {
            let node = &given[index];
            nodes.is_angle.push(index >= first_angle);
            nodes.position.push(node.position.into());
            if node.fixed {
                continue;
            }
            debug_assert!(node.mass > 0.0, "mass keeps the matrix positive definite");
            let drag = 1.0 + TAU * node.damping;
            nodes.motion.push(Motion {
                velocity: node.velocity.into(),
                position_history: (node.velocity * (SUBSTEP * THIRD)).into(),
                velocity_history: Pair::ZERO,
                applied_force: Pair::ZERO,
                coast_time: TAU / drag,
                inverse_trust_radius: 0.0,
            });
            nodes.inertia.push(node.mass * drag / (TAU * TAU));
            nodes.mass.push(node.mass);
            nodes.load.push(Vec2::ZERO);
            debug_assert_eq!(nodes.motion.len(), nodes.position.len(), "free nodes come first");
        }
        nodes.trial = nodes.position.clone();
        nodes.correction = vec![Pair::ZERO; nodes.position.len()];
        nodes
    }

    pub(super) fn free_count(&self) -> usize {
        self.motion.len()
    }

    /// From the node in one slot to the node in another.
    #[inline(always)]
    pub(super) fn span(&self, [a, b]: [u32; 2]) -> Vec2 {
        (self.position[b as usize] - self.position[a as usize]).into()
    }

    /// Metres between the nodes in two slots.
    pub(super) fn distance(&self, ends: [u32; 2]) -> f64 {
        self.span(ends).length()
    }

    pub(super) fn top_speed(&self) -> f64 {
        let mut fastest = Pair::ZERO;
        for (motion, &is_angle) in self.motion.iter().zip(&self.is_angle) {
            if !is_angle {
                fastest = fastest.fast_max(motion.velocity.abs());
            }
        }
        Vec2::from(fastest).length()
    }

    /// x' − x, if the substep ended at the corrected guess.
    #[inline(always)]
    pub(super) fn displacement(&self, slot: usize) -> Pair {
        self.trial[slot] + self.correction[slot] - self.position[slot]
    }

    pub(super) fn apply_weight_and_loads(&mut self, acceleration: Vec2) {
        let loads = self.mass.iter().zip(&self.load).zip(&self.is_angle);
        for (motion, ((&mass, &load), &is_angle)) in self.motion.iter_mut().zip(loads) {
            if !is_angle {
                motion.applied_force = (acceleration * mass + load).into();
            }
        }
    }

    /// Guesses that every node coasts, and starts the residual there.
    pub(super) fn predict(&mut self) {
        let states = self.motion.iter().zip(&self.position);
        let guesses = self.trial.iter_mut().zip(&mut self.correction);
        for ((motion, &position), (trial, residual)) in states.zip(guesses) {
            *trial = motion.coast(position);
            *residual = motion.applied_force;
        }
    }

    /// Moves the guess by a share of its correction, and starts the residual afresh there:
    ///
    ///   x ← x + share · δ        residual = applied force + inertia · (x̂ − x)
    pub(super) fn advance_trial(&mut self, share: f64) {
        for (slot, motion) in self.motion.iter().enumerate() {
            self.trial[slot] += self.correction[slot] * share;
            let behind = motion.coast(self.position[slot]) - self.trial[slot];
            self.correction[slot] = motion.applied_force + behind * self.inertia[slot];
        }
    }

    /// Links push on fixed nodes too, but those never move.
    pub(super) fn hold_fixed(&mut self) {
        let free_count = self.free_count();
        self.correction[free_count..].fill(Pair::ZERO);
    }

    pub(super) fn correction_is_within_trust_radius(&self) -> bool {
        let mut max_share = Pair::ZERO;
        for (motion, correction) in self.motion.iter().zip(&self.correction) {
            max_share = max_share.fast_max(correction.abs() * motion.inverse_trust_radius);
        }
        max_lane(max_share) <= 1.0
    }

    /// Ends the substep at the corrected guess.
    pub(super) fn accept(&mut self) {
        let states = self.motion.iter_mut().zip(&mut self.position);
        let guesses = self.trial.iter().zip(&self.correction);
        for ((motion, position), (&trial, &correction)) in states.zip(guesses) {
            let arrived = trial + correction;
            motion.advance(arrived - *position);
            *position = arrived;
        }
    }

    /// Ends the substep with only a share of the move, and a share of the whole move's speed.
    pub(super) fn accept_scaled(&mut self, move_scale: f64, speed_scale: f64) {
        debug_assert!((0.0..=1.0).contains(&move_scale));
        if move_scale == 1.0 && speed_scale == 1.0 {
            self.accept();
            return;
        }
        let speed_scale = Pair::splat(speed_scale);
        for slot in 0..self.free_count() {
            let start = self.position[slot];
            let displacement = self.displacement(slot);
            self.position[slot] = start + displacement * move_scale;

            let motion = &mut self.motion[slot];
            // The velocity comes from a move between two rounded positions, as it does in `accept`.
            let arrived = start + displacement;
            motion.advance(arrived - start);
            motion.velocity *= speed_scale;
            motion.position_history *= speed_scale;
            motion.velocity_history *= speed_scale;
        }
    }

    /// Ends the substep with every node at rest where it began.
    pub(super) fn stop(&mut self) {
        for motion in &mut self.motion {
            motion.velocity = Pair::ZERO;
            motion.position_history = Pair::ZERO;
            motion.velocity_history = Pair::ZERO;
        }
    }
}
