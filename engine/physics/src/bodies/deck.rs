//! How the truss gives way where bodies press on it: its matrix A, condensed to those nodes.
//!
//! They are called ports. Two solves with the truss's factor tell how every port moves when one is
//! pressed, and contacts then need only that small matrix:
//!
//!   Wᵢⱼ = (A⁻¹)ᵢⱼ / h        vᵢ = uᵢ + Σⱼ Wᵢⱼ Fⱼ
//!
//! where u is a port's velocity with no body on the deck. So a heavy lorry on a light deck is as
//! steady as on rock, and its weight reaches the supports within the same substep.

use super::coupling::{Coupling, PortShare};
use crate::lanes::{Block, Pair};
use crate::truss::{Response, Truss};
use crate::work::{Meter, OverLimit, cost};
use crate::{SUBSTEP, Vec2};

/// Ports measured in one solve. Each takes two load cases, in x and in y.
const BATCH: usize = 3;
/// A version that no factor has.
const UNMEASURED: u64 = 0;

#[derive(Clone, Copy, Debug)]
struct Port {
    slot: u32,
    /// The substep in which it was last wanted.
    last_used: u64,
    /// The version of the factor that its mobility was measured with.
    version: u64,
    force: Vec2,
}

/// The free nodes that bodies and ties act on.
#[derive(Clone, Debug)]
pub(super) struct Deck {
    ports: Vec<Port>,
    velocities: Vec<Pair>,
    /// W, at `pressed * capacity + moved`: the velocity of one port for each newton on another.
    mobility: Vec<Block>,
    capacity: usize,
    /// Counts substeps.
    substep: u64,
    /// Scratch space, kept so that a step allocates nothing.
    unmeasured: Vec<usize>,
    unit_responses: Vec<[Pair; 2 * BATCH]>,
    displacements: Vec<[Pair; 1]>,
}

impl Deck {
    /// With its memory taken now, so that driving onto the bridge takes none.
    pub(super) fn with_capacity(capacity: usize, nodes: usize) -> Self {
        let nodes = if capacity > 0 { nodes } else { 0 };
        Self {
            ports: Vec::with_capacity(capacity),
            velocities: Vec::with_capacity(capacity),
            mobility: vec![Block::ZERO; capacity * capacity],
            capacity,
            substep: 1,
            unmeasured: Vec::with_capacity(capacity),
            unit_responses: Vec::with_capacity(nodes),
            displacements: Vec::with_capacity(nodes),
        }
    }

    pub(super) fn snapshot_bytes(&self) -> usize {
        size_of_val(&*self.mobility)
            + size_of_val(&*self.unit_responses)
            + size_of_val(&*self.displacements)
    }

    /// The work of finding one port, or of applying a force to it.
    #[inline(always)]
    pub(super) fn port_work(&self) -> usize {
        self.ports.len()
    }

    /// The same for all of a coupling's ports.
    #[inline(always)]
    pub(super) fn reach_work(&self, coupling: &Coupling) -> usize {
        coupling.ports.iter().flatten().count() * self.port_work()
    }

    /// Drops idle ports from the end of the list, where that renumbers no other.
    pub(super) fn begin_substep(&mut self) {
        while self.ports.last().is_some_and(|port| port.last_used < self.substep) {
            self.ports.pop();
        }
        self.substep += 1;
    }

    /// The port of a free node. It keeps its number, and so its measurements, for as long as it is
    /// wanted.
    pub(super) fn port(&mut self, slot: u32) -> usize {
        if let Some(known) = self.ports.iter().position(|port| port.slot == slot) {
            self.ports[known].last_used = self.substep;
            return known;
        }
        let new = Port { slot, last_used: self.substep, version: UNMEASURED, force: Vec2::ZERO };
        if let Some(idle) = self.ports.iter().position(|port| port.last_used + 1 < self.substep) {
            self.ports[idle] = new;
            return idle;
        }
        self.ports.push(new);
        self.ports.len() - 1
    }

    /// The ports of a link that is the second side of a contact, by the lever rule.
    pub(super) fn ports_under(
        &mut self,
        ends: [u32; 2],
        share: f64,
        truss: &Truss,
    ) -> [Option<PortShare>; 2] {
        let mut ports = [None; 2];
        for (end, share) in [1.0 - share, share].into_iter().enumerate() {
            if truss.is_free(ends[end]) {
                ports[end] = Some(PortShare { port: self.port(ends[end]), share: -share });
            }
        }
        ports
    }

    /// Starts a solve: takes the force off every port, and brings W up to date.
    pub(super) fn prepare(
        &mut self,
        response: &Response,
        meter: &mut Meter,
    ) -> Result<(), OverLimit> {
        debug_assert_ne!(response.version, UNMEASURED);
        if self.ports.len() > self.capacity {
            self.grow(meter)?;
        }
        self.velocities.clear();
        self.velocities.extend(self.ports.iter().map(|port| response.velocity(port.slot)));
        self.unmeasured.clear();
        for (index, port) in self.ports.iter_mut().enumerate() {
            port.force = Vec2::ZERO;
            if port.last_used == self.substep && port.version != response.version {
                port.version = response.version;
                self.unmeasured.push(index);
            }
        }
        let batch_work =
            cost::SOLVES_IN_A_BATCH * response.solve_work() + 2 * BATCH * self.port_work();
        meter.spend(self.unmeasured.len().div_ceil(BATCH) * batch_work)?;
        self.measure(response);
        Ok(())
    }

    fn grow(&mut self, meter: &mut Meter) -> Result<(), OverLimit> {
        let capacity = 2 * self.ports.len();
        meter.spend(capacity * capacity * cost::DECK_BLOCK)?;
        self.capacity = capacity;
        self.mobility = vec![Block::ZERO; self.capacity * self.capacity];
        for port in &mut self.ports {
            port.version = UNMEASURED;
        }
        Ok(())
    }

    /// Fills the row and the column of W for each unmeasured port. A is symmetric, so Wⱼᵢ = Wᵢⱼᵀ.
    fn measure(&mut self, response: &Response) {
        debug_assert!(self.ports.len() <= self.capacity);
        for batch in self.unmeasured.chunks(BATCH) {
            // The displacement under 1/h newtons is the velocity under one.
            response.clear_forces(&mut self.unit_responses);
            for (index, &pressed) in batch.iter().enumerate() {
                let cases = &mut self.unit_responses[self.ports[pressed].slot as usize];
                cases[2 * index] = Vec2::new(1.0 / SUBSTEP, 0.0).into();
                cases[2 * index + 1] = Vec2::new(0.0, 1.0 / SUBSTEP).into();
            }
            response.solve(&mut self.unit_responses);

            for (moved, port) in self.ports.iter().enumerate() {
                let (cases, _) = self.unit_responses[port.slot as usize].as_chunks();
                for (&pressed, &[by_x, by_y]) in batch.iter().zip(cases) {
                    let block = Block::from_columns(by_x, by_y);
                    self.mobility[moved * self.capacity + pressed] = block.transposed();
                    self.mobility[pressed * self.capacity + moved] = block;
                }
            }
        }
    }

    pub(super) fn mobility(&self, pressed: usize, moved: usize) -> Block {
        self.mobility[pressed * self.capacity + moved]
    }

    pub(super) fn velocity(&self, port: usize) -> Vec2 {
        self.velocities[port].into()
    }

    /// Adds a force to one port, and its effect to the velocity of every port.
    pub(super) fn apply(&mut self, port: usize, force: Vec2) {
        self.ports[port].force += force;
        let column = &self.mobility[port * self.capacity..];
        for (velocity, block) in self.velocities.iter_mut().zip(column) {
            *velocity += block.times(force.into());
        }
    }

    /// The force on each port, by node slot.
    pub(super) fn forces(&self) -> impl Iterator<Item = (u32, Vec2)> {
        self.ports.iter().map(|port| (port.slot, port.force))
    }

    /// Ends a solve: moves the whole truss by the forces found.
    pub(super) fn move_truss(
        &mut self,
        response: Response,
        meter: &mut Meter,
    ) -> Result<(), OverLimit> {
        if self.ports.is_empty() {
            return Ok(());
        }
        meter.spend(response.solve_work())?;
        response.clear_forces(&mut self.displacements);
        for port in &self.ports {
            let [force] = &mut self.displacements[port.slot as usize];
            *force += Pair::from(port.force);
        }
        response.solve(&mut self.displacements);
        response.add_displacements(&self.displacements);
        Ok(())
    }
}
