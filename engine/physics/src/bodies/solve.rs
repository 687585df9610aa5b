//! Solves contacts and ties by Gauss-Seidel, starting from the forces of the substep before.

use super::Bodies;
use super::deck::Deck;
use crate::lanes::Block;
use crate::truss::{Loads, Response};
use crate::{SUBSTEP, Vec2};

/// Contacts and ties visited in a substep, which sets how many sweeps they get within these bounds.
const VISITS: usize = 1500;
const LEAST_SWEEPS: usize = 6;
const MOST_SWEEPS: usize = 24;
/// Sweeps stop when none changes a speed by this much.
const SETTLED_SPEED: f64 = 1e-5;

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
            mobility += Block::outer((arm.perp() * self.motions[body].spin_give).into(), arm.perp().into());
        }
        for &(pressed, pressed_share) in coupling.ports.iter().flatten() {
            for &(moved, moved_share) in coupling.ports.iter().flatten() {
                mobility += self.deck.mobility(pressed, moved).product(Block::diagonal(pressed_share * moved_share));
            }
        }
        mobility
    }

    #[inline(always)]
    pub(super) fn velocity(&self, coupling: &Coupling) -> Vec2 {
        let mut velocity = Vec2::ZERO;
        for (side, sign) in coupling.bodies.iter().zip(SIGNS) {
            if let Some((body, arm)) = *side {
                velocity += (self.motions[body].velocity + arm.perp() * self.motions[body].spin) * sign;
            }
        }
        coupling.ports.iter().flatten().fold(velocity, |sum, &(port, share)| sum + self.deck.velocity(port) * share)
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
        coupling.ports.iter().flatten().for_each(|&(port, share)| self.deck.apply(port, force * share));
    }
}

impl Loads for Bodies {
    fn press(&mut self, response: Response) {
        let stage = &mut self.stage;
        for (motion, rigid) in stage.motions.iter_mut().zip(&self.rigids).filter(|(_, rigid)| !rigid.held) {
            let (velocity, spin) = rigid.coasting();
            *motion =
                Motion { velocity, spin, give: SUBSTEP / rigid.body.mass, spin_give: SUBSTEP / rigid.body.inertia };
        }
        stage.deck.measure(&response);
        self.ties.iter_mut().filter(|tie| tie.holds()).for_each(|tie| tie.prepare(stage));
        self.contacts.iter_mut().for_each(|contact| contact.prepare(stage));
        for _ in 0..(VISITS / (1 + self.contacts.len() + self.ties.len())).clamp(LEAST_SWEEPS, MOST_SWEEPS) {
            let change =
                self.ties.iter_mut().filter(|tie| tie.holds()).fold(0.0, |most, tie| tie.relax(stage).max(most));
            if self.contacts.iter_mut().fold(change, |most, contact| contact.relax(stage).max(most)) < SETTLED_SPEED {
                break;
            }
        }
        stage.deck.hand_over(response);
    }

    fn forces(&self) -> impl Iterator<Item = (u32, Vec2)> {
        self.stage.deck.forces()
    }
}
