//! Nodes on the ground. Each that presses on it is a stiff spring on the matrix's diagonal, and so any number can.
//!
//! Along the ground it is tied to an anchor. Once that would pass friction the anchor follows it, and the spring
//! is softened to give just the force of friction over the last substep's slide.

use super::nodes::Nodes;
use crate::ground::{Edge, find_touches, is_buried};
use crate::lanes::{Block, Pair, dot};
use crate::sparse::Factor;
use crate::{STEP, SUBSTEP, Vec2};
use std::sync::Arc;

/// Over the node's inertia.
const STIFFNESS: f64 = 1e3;
const FRICTION: f64 = 0.6;
/// Metres that a node may gain on its own speed in a step.
const MARGIN: f64 = 0.1;

#[derive(Clone, Copy, Debug)]
struct Footing {
    /// The node's slot, and the edge.
    key: (usize, usize),
    normal: Vec2,
    anchor: Vec2,
    stiffness: f64,
    /// The stiffness along the ground, while it presses.
    grip: Option<f64>,
}

impl Footing {
    /// Out of the ground, and along it.
    fn offsets(&self, place: Pair) -> (f64, f64) {
        let offset = Vec2::from(place) - self.anchor;
        (offset.dot(self.normal), offset.dot(self.normal.perp()))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Footings {
    ground: Arc<[Edge]>,
    /// For each free node, a place and its distance from the ground.
    clearances: Vec<(Pair, f64)>,
    near: Vec<usize>,
    list: Vec<Footing>,
    earlier: Vec<Footing>,
}

impl Footings {
    pub(super) fn new(ground: Arc<[Edge]>, nodes: &Nodes) -> Self {
        let count = if ground.is_empty() { 0 } else { nodes.free() };
        let clearance = |&place: &Pair| {
            (place, if is_buried(&ground, place.into()) { f64::INFINITY } else { 0.0 })
        };
        let clearances = nodes.position[..count].iter().map(clearance).collect();
        Self {
            ground,
            clearances,
            near: Vec::with_capacity(count),
            list: Vec::with_capacity(count),
            earlier: Vec::with_capacity(count),
        }
    }

    pub(super) fn find_nearby(&mut self, nodes: &Nodes, forced: impl Iterator<Item = u32> + Clone) {
        self.near.clear();
        for (slot, (from, clearance)) in self.clearances.iter_mut().enumerate() {
            let (place, size) = (nodes.position[slot], |vector: Pair| dot(vector.abs(), Pair::ONE));
            let travel = 2.0 * STEP * size(nodes.motion[slot].velocity) + MARGIN;
            if size(place - *from) + travel > *clearance {
                let distances = self
                    .ground
                    .iter()
                    .map(|edge| Vec2::from(place).distance_to_segment(edge.ends[0], edge.ends[1]));
                (*from, *clearance) = (place, distances.fold(f64::INFINITY, f64::min));
                self.near.extend(
                    (travel > *clearance && forced.clone().all(|other| other as usize != slot))
                        .then_some(slot),
                );
            }
        }
    }

    /// Starts a substep. Returns whether the matrix has changed.
    pub(super) fn refresh(&mut self, nodes: &mut Nodes) -> bool {
        // BDF2's memory of a fall would otherwise throw the node back up.
        for (footing, _) in pressed(&self.list) {
            let (motion, normal) = (&mut nodes.motion[footing.key.0], Pair::from(footing.normal));
            for value in [&mut motion.velocity, &mut motion.carried_move, &mut motion.carried_kick]
            {
                *value -= normal * dot(*value, normal);
            }
        }
        std::mem::swap(&mut self.list, &mut self.earlier);
        self.list.clear();
        for &slot in &self.near {
            let (place, stiffness) = (nodes.position[slot], STIFFNESS * nodes.inertia[slot]);
            let reach = 2.0 * SUBSTEP * Vec2::from(nodes.motion[slot].velocity).length() + MARGIN;
            for touch in find_touches(self.ground.iter().copied().enumerate(), place.into(), reach)
                .into_iter()
                .flatten()
            {
                let key = (slot, touch.surface);
                let mut footing = Footing {
                    key,
                    normal: touch.normal,
                    anchor: touch.point,
                    stiffness,
                    grip: None,
                };
                if let Some(old) = self
                    .earlier
                    .binary_search_by_key(&key, |old| old.key)
                    .ok()
                    .map(|place| self.earlier[place])
                {
                    let (slide, most) =
                        (old.offsets(place).1.abs(), FRICTION * (-touch.gap).max(0.0));
                    footing.grip = old
                        .grip
                        .map(|_| if slide > most { stiffness * most / slide } else { stiffness });
                    footing.anchor = if old.grip == Some(stiffness) && slide <= most {
                        old.anchor
                    } else {
                        touch.point
                    };
                }
                self.list.push(footing);
            }
        }
        self.list.sort_unstable_by_key(|footing| footing.key);
        !pressed(&self.list)
            .map(|(footing, grip)| (footing.key, grip))
            .eq(pressed(&self.earlier).map(|(footing, grip)| (footing.key, grip)))
    }

    pub(super) fn add_forces(&self, nodes: &mut Nodes) {
        for (footing, grip) in pressed(&self.list) {
            let (gap, slide) = footing.offsets(nodes.trial[footing.key.0]);
            nodes.correction[footing.key.0] -= Pair::from(
                footing.normal * (footing.stiffness * gap) + footing.normal.perp() * (grip * slide),
            );
        }
    }

    pub(super) fn assemble(&self, factor: &mut Factor) {
        for (footing, grip) in pressed(&self.list) {
            for (way, stiffness) in
                [(footing.normal, footing.stiffness), (footing.normal.perp(), grip)]
            {
                factor.add_spring(
                    [footing.key.0 as u32, u32::MAX],
                    None,
                    Block::outer((way * stiffness).into(), way.into()),
                );
            }
        }
    }

    /// Presses those that the correction would sink, and frees those that it would lift. Returns whether any changed.
    pub(super) fn switch(&mut self, nodes: &Nodes) -> bool {
        let mut changed = false;
        for footing in &mut self.list {
            let slot = footing.key.0;
            let (gap, slide) = footing.offsets(nodes.trial[slot] + nodes.correction[slot]);
            if if footing.grip.is_some() { gap > 1e-12 } else { gap < -1e-12 } {
                let grip =
                    footing.stiffness.min(FRICTION * nodes.inertia[slot] * -gap / slide.abs());
                (footing.grip, changed) = (footing.grip.xor(Some(grip)), true);
            }
        }
        changed
    }

    pub(super) fn energy(&self, place: impl Fn(usize) -> Pair) -> f64 {
        let energies = self.list.iter().map(|footing| {
            let (gap, slide) = footing.offsets(place(footing.key.0));
            (footing.stiffness * gap * gap.min(0.0)
                + footing.grip.unwrap_or_default() * slide * slide)
                / 2.0
        });
        energies.sum()
    }
}

fn pressed(footings: &[Footing]) -> impl Iterator<Item = (&Footing, f64)> {
    footings.iter().filter_map(|footing| Some((footing, footing.grip?)))
}
