//! Solves contacts against the true give of the whole truss.
//!
//! The nodes under wheels are called ports. A few solves with the truss's factor tell how each port moves when
//! another is pressed; Gauss-Seidel then needs only that small matrix. So a heavy lorry on a light deck is as
//! steady as on rock, and its weight reaches the supports within the same substep.

use super::contact::Contact;
use super::{Bodies, Rigid};
use crate::lanes::{Block, Pair, dot};
use crate::truss::{Loads, Response};
use crate::{SUBSTEP, TAU, Vec2};

const MOST_SWEEPS: usize = 24;
/// Sweeps stop when none changes a contact's speed by this much.
const SETTLED_SPEED: f64 = 1e-6;

#[derive(Clone, Debug)]
pub(super) struct Deck {
    /// The node slot of each port.
    ports: Vec<u32>,
    velocities: Vec<Pair>,
    forces: Vec<Vec2>,
    /// At `pressed * ports + moved`: the velocity that one port gains for each newton on another.
    mobility: Vec<Block>,
    /// The ports and factor that `mobility` belongs to.
    measured: (Vec<u32>, u64),
    moves: Vec<Pair>,
}

impl Deck {
    /// With its memory taken now, so that driving onto the bridge takes none.
    pub(super) fn with_room(ports: usize, nodes: usize) -> Self {
        Self {
            ports: Vec::with_capacity(ports),
            velocities: Vec::with_capacity(ports),
            forces: Vec::with_capacity(ports),
            mobility: Vec::with_capacity((ports * ports).min(4096)),
            measured: (Vec::with_capacity(ports), 0),
            moves: Vec::with_capacity(if ports > 0 { nodes } else { 0 }),
        }
    }

    pub(super) fn forget_nodes(&mut self) {
        self.ports.clear();
    }

    pub(super) fn port(&mut self, slot: u32) -> usize {
        self.ports.iter().position(|&port| port == slot).unwrap_or_else(|| {
            self.ports.push(slot);
            self.ports.len() - 1
        })
    }

    fn measure(&mut self, response: &Response) {
        self.velocities.clear();
        self.velocities.extend(self.ports.iter().map(|&slot| response.velocity(slot)));
        self.forces.clear();
        self.forces.resize(self.ports.len(), Vec2::ZERO);
        if self.measured.0 == self.ports && self.measured.1 == response.version {
            return;
        }
        self.mobility.clear();
        for &pressed in &self.ports {
            let start = self.mobility.len();
            response.solve([(pressed, Vec2::new(1.0 / TAU, 0.0))].into_iter(), &mut self.moves);
            self.mobility.extend(self.ports.iter().map(|&moved| Block(self.moves[moved as usize], Pair::ZERO)));
            response.solve([(pressed, Vec2::new(0.0, 1.0 / TAU))].into_iter(), &mut self.moves);
            for (block, &moved) in self.mobility[start..].iter_mut().zip(&self.ports) {
                block.1 = self.moves[moved as usize];
            }
        }
        self.measured.0.clone_from(&self.ports);
        self.measured.1 = response.version;
    }

    /// The speed that one newton along `direction` adds to a contact.
    fn give(&self, rigid: &Rigid, contact: &Contact, direction: Vec2) -> f64 {
        let lever = contact.arm.cross(direction);
        let mut give = SUBSTEP * (rigid.inverse_mass + lever * lever * rigid.inverse_inertia);
        for &(pressed, pressed_share) in contact.supports.iter().flatten() {
            for &(moved, moved_share) in contact.supports.iter().flatten() {
                let velocity = self.mobility[pressed * self.ports.len() + moved].times(direction.into());
                give += pressed_share * moved_share * dot(velocity, direction.into());
            }
        }
        give
    }

    fn relative_velocity(&self, rigid: &Rigid, contact: &Contact) -> Vec2 {
        let mut velocity = rigid.pose.velocity + contact.arm.perp() * rigid.pose.spin;
        for &(port, share) in contact.supports.iter().flatten() {
            velocity -= Vec2::from(self.velocities[port]) * share;
        }
        velocity
    }

    fn apply(&mut self, rigid: &mut Rigid, contact: &Contact, force: Vec2) {
        rigid.pose.velocity += force * (SUBSTEP * rigid.inverse_mass);
        rigid.pose.spin += contact.arm.cross(force) * SUBSTEP * rigid.inverse_inertia;
        for &(port, share) in contact.supports.iter().flatten() {
            let reaction = force * -share;
            self.forces[port] += reaction;
            for (velocity, block) in self.velocities.iter_mut().zip(&self.mobility[port * self.ports.len()..]) {
                *velocity += block.times(reaction.into());
            }
        }
    }
}

impl Loads for Bodies {
    fn press(&mut self, response: Response) {
        for rigid in &mut self.rigids {
            (rigid.pose.velocity, rigid.pose.spin) = rigid.untouched;
        }
        if self.contacts.is_empty() {
            return;
        }
        let deck = &mut self.deck;
        deck.measure(&response);
        for contact in &mut self.contacts {
            let rigid = &self.rigids[contact.body];
            contact.give = [contact.normal, contact.tangent()].map(|direction| deck.give(rigid, contact, direction));
            (contact.push, contact.traction) = (0.0, 0.0);
        }
        for _ in 0..MOST_SWEEPS {
            let mut change: f64 = 0.0;
            for contact in &mut self.contacts {
                change = change.max(relax(deck, &mut self.rigids[contact.body], contact));
            }
            if change < SETTLED_SPEED {
                break;
            }
        }
        if !deck.ports.is_empty() {
            response.solve(deck.ports.iter().copied().zip(deck.forces.iter().copied()), &mut deck.moves);
            response.add_moves(&deck.moves);
        }
    }

    fn forces(&self) -> impl Iterator<Item = (u32, Vec2)> {
        self.deck.ports.iter().copied().zip(self.deck.forces.iter().copied())
    }
}

/// Sets one contact's forces as if the others were right, and returns how much its speed changed.
fn relax(deck: &mut Deck, rigid: &mut Rigid, contact: &mut Contact) -> f64 {
    let [normal_give, tangent_give] = contact.give;
    let speed = deck.relative_velocity(rigid, contact).dot(contact.normal);
    let more_push = contact.push_for(&rigid.feelers[contact.feeler], speed - normal_give * contact.push) - contact.push;
    contact.push += more_push;
    deck.apply(rigid, contact, contact.normal * more_push);

    contact.rolling_speed = deck.relative_velocity(rigid, contact).dot(contact.tangent());
    let unforced = contact.rolling_speed - tangent_give * contact.traction;
    let more_traction = contact.traction_for(rigid, &rigid.feelers[contact.feeler], unforced) - contact.traction;
    contact.traction += more_traction;
    deck.apply(rigid, contact, contact.tangent() * more_traction);
    (more_push * normal_give).abs().max((more_traction * tangent_give).abs())
}
