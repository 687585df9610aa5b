//! How a contact or a tie acts on what it joins: its Jacobian J, in the textbooks' terms.
//!
//! With arms r from the centres of bodies a and b, and a signed share s for each port:
//!
//!   relative velocity  v = (vₐ + ωₐ rₐ⊥) − (vᵦ + ωᵦ rᵦ⊥) + Σᵢ sᵢ vᵢ
//!   mobility           W = Σ h (I / m + r⊥ r⊥ᵀ / inertia) + Σᵢ Σⱼ sᵢ sⱼ Wᵢⱼ
//!
//! A force F on the first side, held over the substep, adds W F to v.

use super::deck::Deck;
use super::rigid::RigidBody;
use crate::lanes::Block;
use crate::{SUBSTEP, Vec2};

/// The sign of the force on each side.
pub(super) const SIDE_SIGNS: [f64; 2] = [1.0, -1.0];

/// The two things that a contact or a tie acts between. Its force is that on the first.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Coupling {
    pub(super) bodies: [Option<BodyAnchor>; 2],
    pub(super) ports: [Option<PortShare>; 2],
}

/// A point on a body.
#[derive(Clone, Copy, Debug)]
pub(super) struct BodyAnchor {
    pub(super) body: usize,
    /// From its centre of mass.
    pub(super) arm: Vec2,
}

/// A node of the deck, and the share of the force that it takes.
#[derive(Clone, Copy, Debug)]
pub(super) struct PortShare {
    pub(super) port: usize,
    pub(super) share: f64,
}

/// What a solve needs of a body. The default is that of a held body, which nothing moves.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SolverBody {
    pub(super) velocity: Vec2,
    pub(super) spin: f64,
    /// h / mass: the velocity that a newton adds.
    mobility: f64,
    /// h / inertia: the spin that a newton metre adds.
    spin_mobility: f64,
    /// The last sweep that need visit it.
    awake_until: usize,
}

impl SolverBody {
    /// A free body, before anything has touched it.
    pub(super) fn new(rigid: &RigidBody) -> Self {
        debug_assert!(!rigid.held);
        let (velocity, spin) = rigid.free_velocity();
        Self {
            velocity,
            spin,
            mobility: SUBSTEP / rigid.body.mass,
            spin_mobility: SUBSTEP / rigid.body.inertia,
            awake_until: 0,
        }
    }
}

/// Everything that moves in a solve.
#[derive(Clone, Debug)]
pub(super) struct SolverState {
    pub(super) bodies: Vec<SolverBody>,
    pub(super) deck: Deck,
}

impl SolverState {
    /// W
    pub(super) fn mobility(&self, coupling: &Coupling) -> Block {
        let mut mobility = Block::ZERO;
        for anchor in coupling.bodies.iter().flatten() {
            let body = &self.bodies[anchor.body];
            let lever = anchor.arm.perp();
            mobility += Block::diagonal(body.mobility);
            mobility += Block::outer((lever * body.spin_mobility).into(), lever.into());
        }
        for pressed in coupling.ports.iter().flatten() {
            for moved in coupling.ports.iter().flatten() {
                let shares = Block::diagonal(pressed.share * moved.share);
                mobility += self.deck.mobility(pressed.port, moved.port).product(shares);
            }
        }
        mobility
    }

    /// v
    #[inline(always)]
    pub(super) fn velocity(&self, coupling: &Coupling) -> Vec2 {
        let mut velocity = Vec2::ZERO;
        for (anchor, sign) in coupling.bodies.iter().zip(SIDE_SIGNS) {
            if let Some(anchor) = anchor {
                let body = &self.bodies[anchor.body];
                velocity += (body.velocity + anchor.arm.perp() * body.spin) * sign;
            }
        }
        for &PortShare { port, share } in coupling.ports.iter().flatten() {
            velocity += self.deck.velocity(port) * share;
        }
        velocity
    }

    /// Adds a force to the first side, and its reaction to the second.
    #[inline(always)]
    pub(super) fn apply(&mut self, coupling: &Coupling, force: Vec2) {
        for (anchor, sign) in coupling.bodies.iter().zip(SIDE_SIGNS) {
            if let Some(anchor) = anchor {
                let body = &mut self.bodies[anchor.body];
                body.velocity += force * (sign * body.mobility);
                body.spin += anchor.arm.cross(force) * (sign * body.spin_mobility);
            }
        }
        for &PortShare { port, share } in coupling.ports.iter().flatten() {
            self.deck.apply(port, force * share);
        }
    }

    /// Whether a sweep must visit a coupling. One between two nodes is always visited.
    #[inline(always)]
    pub(super) fn is_awake(&self, coupling: &Coupling, sweep: usize) -> bool {
        let is_awake = |anchor: &BodyAnchor| self.bodies[anchor.body].awake_until >= sweep;
        match &coupling.bodies {
            [Some(a), Some(b)] => is_awake(a) || is_awake(b),
            [Some(only), None] | [None, Some(only)] => is_awake(only),
            [None, None] => true,
        }
    }

    /// Has the next sweep visit everything that touches a coupling's free bodies.
    #[inline(always)]
    pub(super) fn wake(&mut self, coupling: &Coupling, sweep: usize) {
        for anchor in coupling.bodies.iter().flatten() {
            let body = &mut self.bodies[anchor.body];
            body.awake_until = if body.mobility > 0.0 { sweep + 1 } else { 0 };
        }
    }
}
