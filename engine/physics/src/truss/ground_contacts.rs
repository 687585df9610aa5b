//! Nodes on the ground. Each that presses on it is a stiff spring on the matrix's diagonal, and so
//! any number can. With the ground's normal n and tangent t, and an anchor a on its surface:
//!
//!   gap = (x − a)·n        slip = (x − a)·t        F = −k gap n − kₜ slip t
//!
//! While it sticks, kₜ = k. Once that would pass friction the anchor follows the node, and kₜ is
//! softened to give just the force of friction over the last substep's slip:
//!
//!   kₜ = k μ |gap| / |slip|

use super::nodes::Nodes;
use crate::ground::{Edge, Touch, find_touches, is_buried};
use crate::lanes::{Block, Pair, dot};
use crate::sparse::Factor;
use crate::work::{Meter, OverLimit, cost};
use crate::{STEP, SUBSTEP, Vec2};
use std::sync::Arc;

/// k over the node's inertia.
const STIFFNESS_RATIO: f64 = 1e3;
/// μ
const FRICTION: f64 = 0.6;
/// Metres that a node may gain on its own speed in a step.
const MARGIN: f64 = 0.1;
/// A gap too small to matter, so that a contact does not flicker between pressed and free.
const DEADBAND: f64 = 1e-12;

/// Names a contact from one substep to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    slot: usize,
    edge: usize,
}

/// A node that is on an edge of the ground, or may reach it within the substep.
#[derive(Clone, Copy, Debug)]
struct GroundContact {
    key: Key,
    normal: Vec2,
    anchor: Vec2,
    /// k
    stiffness: f64,
    /// kₜ, while it presses.
    slip_stiffness: Option<f64>,
}

impl GroundContact {
    fn gap(&self, position: Pair) -> f64 {
        (Vec2::from(position) - self.anchor).dot(self.normal)
    }

    fn slip(&self, position: Pair) -> f64 {
        (Vec2::from(position) - self.anchor).dot(self.normal.perp())
    }

    /// Goes on sticking or sliding as the same contact did in the substep before.
    fn continue_from(&mut self, previous: &Self, position: Pair, gap: f64) {
        debug_assert_eq!(self.key, previous.key);
        let Some(previous_stiffness) = previous.slip_stiffness else { return };
        let slip = previous.slip(position).abs();
        let max_slip = FRICTION * (-gap).max(0.0);
        self.slip_stiffness =
            Some(if slip > max_slip { self.stiffness * max_slip / slip } else { self.stiffness });
        let was_stuck = previous_stiffness == self.stiffness;
        if was_stuck && slip <= max_slip {
            self.anchor = previous.anchor;
        }
    }
}

/// A circle with no ground in it. A node need not look for the ground until it may leave its own.
#[derive(Clone, Copy, Debug)]
struct Clearance {
    centre: Pair,
    radius: f64,
}

/// Every contact between a node and the ground.
#[derive(Clone, Debug)]
pub(super) struct GroundContacts {
    ground: Arc<[Edge]>,
    /// One for each free node, unless there is no ground.
    clearances: Vec<Clearance>,
    /// The slots of the nodes that may reach the ground in this step.
    nearby: Vec<usize>,
    /// Those of this substep and of the one before, each sorted by key.
    contacts: Vec<GroundContact>,
    previous: Vec<GroundContact>,
}

impl GroundContacts {
    /// A node never meets the ground if it starts under it, or if its slot `is_exempt`.
    pub(super) fn new(
        ground: Arc<[Edge]>,
        nodes: &Nodes,
        is_exempt: impl Fn(usize) -> bool,
    ) -> Self {
        let count = if ground.is_empty() { 0 } else { nodes.free_count() };
        let clearance = |slot: usize| {
            let centre = nodes.position[slot];
            let is_clear = is_exempt(slot) || is_buried(&ground, centre.into());
            Clearance { centre, radius: if is_clear { f64::INFINITY } else { 0.0 } }
        };
        Self {
            clearances: (0..count).map(clearance).collect(),
            ground,
            nearby: Vec::with_capacity(count),
            contacts: Vec::with_capacity(count),
            previous: Vec::with_capacity(count),
        }
    }

    /// Lists the nodes that may reach the ground in this step. Those in `forced` pass through it.
    /// Going through them means going through all of the `winches`.
    pub(super) fn find_nearby(
        &mut self,
        nodes: &Nodes,
        forced: impl Iterator<Item = u32> + Clone,
        winches: usize,
        meter: &mut Meter,
    ) -> Result<(), OverLimit> {
        self.nearby.clear();
        for (slot, clearance) in self.clearances.iter_mut().enumerate() {
            let position = nodes.position[slot];
            let travel = 2.0 * STEP * manhattan_length(nodes.motion[slot].velocity) + MARGIN;
            if manhattan_length(position - clearance.centre) + travel > clearance.radius {
                meter.spend(self.ground.len() * cost::PROBE + winches * cost::GLANCE)?;
                clearance.centre = position;
                clearance.radius = distance_to_ground(&self.ground, position.into());
                if travel > clearance.radius && forced.clone().all(|other| other as usize != slot) {
                    self.nearby.push(slot);
                }
            }
        }
        Ok(())
    }

    /// The work of [`Self::begin_substep`].
    pub(super) fn search_work(&self) -> usize {
        self.nearby.len() * (2 * self.ground.len() * cost::PROBE + cost::CONTACT)
    }

    /// The work of one pass over the contacts.
    pub(super) fn pass_work(&self) -> usize {
        self.contacts.len() * cost::PASS
    }

    /// Finds the contacts of this substep. Returns whether they change the matrix.
    pub(super) fn begin_substep(&mut self, nodes: &mut Nodes) -> bool {
        // BDF2's memory of a fall would otherwise throw the node back up.
        for (contact, _) in pressed(&self.contacts) {
            nodes.motion[contact.key.slot].stop_along(contact.normal.into());
        }

        std::mem::swap(&mut self.contacts, &mut self.previous);
        debug_assert!(self.previous.is_sorted_by_key(|contact| contact.key));
        self.contacts.clear();
        for &slot in &self.nearby {
            let speed = Vec2::from(nodes.motion[slot].velocity).length();
            let reach = 2.0 * SUBSTEP * speed + MARGIN;
            let edges = self.ground.iter().copied().enumerate();
            let touches = find_touches(edges, nodes.position[slot].into(), reach);
            for touch in touches.iter().flatten() {
                let contact = self.make_contact(nodes, slot, touch);
                self.contacts.push(contact);
            }
        }
        self.contacts.sort_unstable_by_key(|contact| contact.key);

        let spring =
            |(contact, slip_stiffness): (&GroundContact, f64)| (contact.key, slip_stiffness);
        pressed(&self.contacts).map(spring).ne(pressed(&self.previous).map(spring))
    }

    fn make_contact(&self, nodes: &Nodes, slot: usize, touch: &Touch<usize>) -> GroundContact {
        let key = Key { slot, edge: touch.surface };
        let mut contact = GroundContact {
            key,
            normal: touch.normal,
            anchor: touch.point,
            stiffness: STIFFNESS_RATIO * nodes.inertia[slot],
            slip_stiffness: None,
        };
        if let Ok(index) = self.previous.binary_search_by_key(&key, |previous| previous.key) {
            contact.continue_from(&self.previous[index], nodes.position[slot], touch.gap);
        }
        contact
    }

    /// Adds the ground's force at the trial positions to the residual.
    pub(super) fn add_forces(&self, nodes: &mut Nodes) {
        for (contact, slip_stiffness) in pressed(&self.contacts) {
            let slot = contact.key.slot;
            let trial = nodes.trial[slot];
            let across = contact.normal * (contact.stiffness * contact.gap(trial));
            let along = contact.normal.perp() * (slip_stiffness * contact.slip(trial));
            nodes.correction[slot] -= Pair::from(across + along);
        }
    }

    /// Adds k n nᵀ + kₜ t tᵀ to the matrix for each node that presses.
    pub(super) fn assemble(&self, factor: &mut Factor) {
        let spring = |axis: Vec2, stiffness| Block::outer((axis * stiffness).into(), axis.into());
        for (contact, slip_stiffness) in pressed(&self.contacts) {
            let slot = contact.key.slot;
            factor.add_grounded_spring(slot, spring(contact.normal, contact.stiffness));
            factor.add_grounded_spring(slot, spring(contact.normal.perp(), slip_stiffness));
        }
    }

    /// Presses those that the correction would sink, and frees those that it would lift. Returns
    /// whether any changed.
    pub(super) fn switch(&mut self, nodes: &Nodes) -> bool {
        let mut changed = false;
        for contact in &mut self.contacts {
            let slot = contact.key.slot;
            let position = nodes.trial[slot] + nodes.correction[slot];
            let gap = contact.gap(position);
            let is_pressed = contact.slip_stiffness.is_some();
            if is_pressed && gap > DEADBAND {
                contact.slip_stiffness = None;
                changed = true;
            } else if !is_pressed && gap < -DEADBAND {
                // The push that stops the node is about its inertia times the depth it would reach.
                let friction = FRICTION * nodes.inertia[slot] * -gap;
                let sliding_stiffness = friction / contact.slip(position).abs();
                contact.slip_stiffness = Some(contact.stiffness.min(sliding_stiffness));
                changed = true;
            }
        }
        changed
    }

    /// The energy in the springs when each node is at `position(slot)`.
    pub(super) fn strain_energy(&self, position: impl Fn(usize) -> Pair) -> f64 {
        let energies = self.contacts.iter().map(|contact| {
            let position = position(contact.key.slot);
            let gap = contact.gap(position);
            let slip = contact.slip(position);
            let slip_stiffness = contact.slip_stiffness.unwrap_or(0.0);
            (contact.stiffness * gap * gap.min(0.0) + slip_stiffness * slip * slip) / 2.0
        });
        energies.sum()
    }
}

/// The contacts that press on the ground, each with its stiffness along it.
fn pressed(contacts: &[GroundContact]) -> impl Iterator<Item = (&GroundContact, f64)> {
    contacts.iter().filter_map(|contact| Some((contact, contact.slip_stiffness?)))
}

/// |x| + |y|, which is never under the true length and needs no square root.
fn manhattan_length(vector: Pair) -> f64 {
    dot(vector.abs(), Pair::ONE)
}

fn distance_to_ground(ground: &[Edge], point: Vec2) -> f64 {
    let distances = ground.iter().map(|edge| point.distance_to_segment(edge.ends[0], edge.ends[1]));
    distances.fold(f64::INFINITY, f64::min)
}
