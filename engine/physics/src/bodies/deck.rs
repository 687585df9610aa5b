//! How the truss gives way where bodies press on it.
//!
//! Those nodes are called ports. Two solves with the truss's factor tell how every port moves when one is pressed,
//! and contacts then need only that small matrix. So a heavy lorry on a light deck is as steady as on rock, and its
//! weight reaches the supports within the same substep.

use crate::lanes::{Block, Pair};
use crate::truss::Response;
use crate::{SUBSTEP, Vec2};

/// Ports measured in one solve.
const BATCH: usize = 3;

#[derive(Clone, Copy, Debug)]
struct Port {
    slot: u32,
    /// The substep in which it was last wanted, and the factor that its mobility was measured with.
    used: u64,
    measured: u64,
    force: Vec2,
}

#[derive(Clone, Debug)]
pub(super) struct Deck {
    ports: Vec<Port>,
    velocities: Vec<Pair>,
    /// At `pressed * room + moved`: the velocity that one port gains for each newton on another.
    mobility: Vec<Block>,
    room: usize,
    substep: u64,
    unmeasured: Vec<usize>,
    responses: Vec<[Pair; 2 * BATCH]>,
    moves: Vec<[Pair; 1]>,
}

impl Deck {
    /// With its memory taken now, so that driving onto the bridge takes none.
    pub(super) fn with_room(room: usize, nodes: usize) -> Self {
        let nodes = if room > 0 { nodes } else { 0 };
        Self {
            ports: Vec::with_capacity(room),
            velocities: Vec::with_capacity(room),
            mobility: vec![Block::ZERO; room * room],
            room,
            substep: 1,
            unmeasured: Vec::with_capacity(room),
            responses: Vec::with_capacity(nodes),
            moves: Vec::with_capacity(nodes),
        }
    }

    pub(super) fn begin_substep(&mut self) {
        while self.ports.pop_if(|port| port.used < self.substep).is_some() {}
        self.substep += 1;
    }

    /// A port keeps its number, and so its measurements, for as long as it is wanted.
    pub(super) fn port(&mut self, slot: u32) -> usize {
        let new = Port { slot, used: self.substep, measured: 0, force: Vec2::ZERO };
        if let Some(known) = self.ports.iter().position(|port| port.slot == slot) {
            self.ports[known].used = self.substep;
            return known;
        }
        if let Some(spare) = self.ports.iter().position(|port| port.used + 1 < self.substep) {
            self.ports[spare] = new;
            return spare;
        }
        self.ports.push(new);
        self.ports.len() - 1
    }

    pub(super) fn measure(&mut self, response: &Response) {
        if self.ports.len() > self.room {
            self.room = 2 * self.ports.len();
            self.mobility = vec![Block::ZERO; self.room * self.room];
            self.ports.iter_mut().for_each(|port| port.measured = 0);
        }
        self.velocities.clear();
        self.velocities.extend(self.ports.iter().map(|port| response.velocity(port.slot)));
        self.unmeasured.clear();
        for (index, port) in self.ports.iter_mut().enumerate() {
            port.force = Vec2::ZERO;
            if port.used == self.substep
                && std::mem::replace(&mut port.measured, response.version) != response.version
            {
                self.unmeasured.push(index);
            }
        }
        for batch in self.unmeasured.chunks(BATCH) {
            let newtons = [Vec2::new(1.0 / SUBSTEP, 0.0), Vec2::new(0.0, 1.0 / SUBSTEP)];
            response.clear_forces(&mut self.responses);
            for case in 0..2 * batch.len() {
                self.responses[self.ports[batch[case / 2]].slot as usize][case] =
                    newtons[case % 2].into();
            }
            response.solve(&mut self.responses);
            for (moved, other) in self.ports.iter().enumerate() {
                for (&pressed, &[by_x, by_y]) in
                    batch.iter().zip(self.responses[other.slot as usize].as_chunks().0)
                {
                    self.mobility[moved * self.room + pressed] =
                        Block::from_columns(by_x, by_y).transposed();
                    self.mobility[pressed * self.room + moved] = Block::from_columns(by_x, by_y);
                }
            }
        }
    }

    pub(super) fn mobility(&self, pressed: usize, moved: usize) -> Block {
        self.mobility[pressed * self.room + moved]
    }

    pub(super) fn velocity(&self, port: usize) -> Vec2 {
        self.velocities[port].into()
    }

    pub(super) fn apply(&mut self, port: usize, force: Vec2) {
        self.ports[port].force += force;
        for (velocity, block) in self.velocities.iter_mut().zip(&self.mobility[port * self.room..])
        {
            *velocity += block.times(force.into());
        }
    }

    pub(super) fn forces(&self) -> impl Iterator<Item = (u32, Vec2)> {
        self.ports.iter().map(|port| (port.slot, port.force))
    }

    /// Moves the whole truss by the forces found.
    pub(super) fn hand_over(&mut self, response: Response) {
        if !self.ports.is_empty() {
            response.clear_forces(&mut self.moves);
            for port in &self.ports {
                self.moves[port.slot as usize][0] += Pair::from(port.force);
            }
            response.solve(&mut self.moves);
            response.add_displacements(&self.moves);
        }
    }
}
