//! Solves contacts and ties by Gauss-Seidel, starting from the forces of the substep before.

use super::Bodies;
use super::deck::Deck;
use crate::lanes::Block;
use crate::truss::{Loads, Response};
use crate::{SUBSTEP, Vec2};

/// Starting from old forces makes a long chain of blocks shudder, unless the sweeps outnumber a contact's stiffness
/// over its block's inertia. So there may be this many, but each visits only what the one before it stirred.
const MOST_SWEEPS: usize = 40;
/// The change of speed that stirs a body.
const STIRRING_SPEED: f64 = 2e-4;

/// The two things that a contact or a tie acts between. Its force is that on the first.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Coupling {
    /// Each with the arm from its centre of mass.
    pub(super) bodies: [Option<(usize, Vec2)>; 2],
    /// Each with the share of the force that it takes.
    pub(super) ports: [Option<(usize, f64)>; 2],
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Motion {
    pub(super) velocity: Vec2,
    pub(super) spin: f64,
    /// What a newton, and a newton metre, add to those.
    give: f64,
    spin_give: f64,
    /// The last sweep that need visit it.
    stirred_until: usize,
}

/// Everything that moves in a solve.
#[derive(Clone, Debug)]
pub(super) struct Stage {
    pub(super) motions: Vec<Motion>,
    pub(super) deck: Deck,
}

const SIGNS: [f64; 2] = [1.0, -1.0];

impl Stage {
    /// The velocity that a newton adds.
    pub(super) fn mobility(&self, coupling: &Coupling) -> Block {
        let mut mobility = Block::ZERO;
        for &(body, arm) in coupling.bodies.iter().flatten() {
            mobility += Block::diagonal(self.motions[body].give);
            mobility +=
                Block::outer((arm.perp() * self.motions[body].spin_give).into(), arm.perp().into());
        }
        for &(pressed, pressed_share) in coupling.ports.iter().flatten() {
            for &(moved, moved_share) in coupling.ports.iter().flatten() {
                mobility += self
                    .deck
                    .mobility(pressed, moved)
                    .product(Block::diagonal(pressed_share * moved_share));
            }
        }
        mobility
    }

    /// Relaxes a coupling if it needs it, and returns whether that stirred anything.
    #[inline(always)]
    fn visit(
        &mut self,
        bodies: [Option<(usize, Vec2)>; 2],
        sweep: usize,
        relax: impl FnOnce(&mut Self) -> f64,
    ) -> bool {
        let bodies = || bodies.iter().flatten().map(|&(body, _)| body);
        let is_due = bodies().next().is_none()
            || bodies().any(|body| self.motions[body].stirred_until >= sweep);
        let stirs = is_due && relax(self) > STIRRING_SPEED;
        for body in bodies().filter(|_| stirs) {
            let motion = &mut self.motions[body];
            motion.stirred_until = if motion.give > 0.0 { sweep + 1 } else { 0 };
        }
        stirs
    }

    #[inline(always)]
    pub(super) fn velocity(&self, coupling: &Coupling) -> Vec2 {
        let mut velocity = Vec2::ZERO;
        for (side, sign) in coupling.bodies.iter().zip(SIGNS) {
            if let Some((body, arm)) = *side {
                velocity +=
                    (self.motions[body].velocity + arm.perp() * self.motions[body].spin) * sign;
            }
        }
        coupling
            .ports
            .iter()
            .flatten()
            .fold(velocity, |sum, &(port, share)| sum + self.deck.velocity(port) * share)
    }

    #[inline(always)]
    pub(super) fn apply(&mut self, coupling: &Coupling, force: Vec2) {
        for (side, sign) in coupling.bodies.iter().zip(SIGNS) {
            if let Some((body, arm)) = *side {
                let motion = &mut self.motions[body];
                motion.velocity += force * (sign * motion.give);
                motion.spin += arm.cross(force) * (sign * motion.spin_give);
            }
        }
        coupling
            .ports
            .iter()
            .flatten()
            .for_each(|&(port, share)| self.deck.apply(port, force * share));
    }
}

impl Loads for Bodies {
    fn press(&mut self, response: Response) {
        let stage = &mut self.stage;
        for (motion, rigid) in
            stage.motions.iter_mut().zip(&self.rigids).filter(|(_, rigid)| !rigid.held)
        {
            let (velocity, spin) = rigid.coasting();
            *motion = Motion {
                velocity,
                spin,
                give: SUBSTEP / rigid.body.mass,
                spin_give: SUBSTEP / rigid.body.inertia,
                stirred_until: 0,
            };
        }
        stage.deck.measure(&response);
        self.ties.iter_mut().filter(|tie| tie.holds()).for_each(|tie| tie.prepare(stage));
        self.contacts.iter_mut().for_each(|contact| contact.prepare(stage));
        for sweep in 0..MOST_SWEEPS {
            let mut stirred = false;
            for tie in self.ties.iter_mut().filter(|tie| tie.holds()) {
                stirred |= stage.visit(tie.coupling.bodies, sweep, |stage| tie.relax(stage));
            }
            for contact in &mut self.contacts {
                stirred |=
                    stage.visit(contact.coupling.bodies, sweep, |stage| contact.relax(stage));
            }
            if !stirred {
                break;
            }
        }
        stage.deck.hand_over(response);
    }

    fn forces(&self) -> impl Iterator<Item = (u32, Vec2)> {
        self.stage.deck.forces()
    }
}
