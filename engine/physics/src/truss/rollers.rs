//! Nodes that are held in y alone. Each is a spring on the matrix's diagonal, so much stiffer than
//! all else at its node that it gives by under a millionth of what they do.

use super::links::Links;
use super::nodes::Nodes;
use crate::lanes::{Block, Pair, get_lane};
use crate::sparse::Factor;
use crate::{Node, Vec2};
use std::sync::Arc;

const STIFFNESS_RATIO: f64 = 1e6;

#[derive(Debug)]
struct Roller {
    slot: usize,
    height: f64,
    stiffness: f64,
}

impl Roller {
    fn lift(&self, position: Pair) -> f64 {
        get_lane(&position, 1) - self.height
    }
}

/// Every roller of a truss.
#[derive(Clone, Debug)]
pub(super) struct Rollers(Arc<[Roller]>);

impl Rollers {
    pub(super) fn new(given: &[Node], slots: &[u32], nodes: &Nodes, links: &Links) -> Self {
        let mut stiffness_at = nodes.inertia.clone();
        for slot in 0..links.count() {
            let link = links.link(slot);
            let length = links.rest_length(slot);
            for end in links.ends(slot) {
                if let Some(stiffness) = stiffness_at.get_mut(end as usize) {
                    *stiffness += link.stiffness(length) + link.sway_stiffness(length);
                }
            }
        }
        let rollers = given.iter().zip(slots).filter(|(node, _)| node.roller);
        let roller = |(node, &slot): (&Node, &u32)| Roller {
            slot: slot as usize,
            height: node.position.y,
            stiffness: STIFFNESS_RATIO * stiffness_at[slot as usize],
        };
        Self(rollers.map(roller).collect())
    }

    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    pub(super) fn add_forces(&self, nodes: &mut Nodes) {
        for roller in &*self.0 {
            let pull = roller.stiffness * roller.lift(nodes.trial[roller.slot]);
            nodes.correction[roller.slot] -= Pair::from(Vec2::new(0.0, pull));
        }
    }

    pub(super) fn assemble(&self, factor: &mut Factor) {
        for roller in &*self.0 {
            factor.add_grounded_spring(roller.slot, Block::symmetric(0.0, 0.0, roller.stiffness));
        }
    }

    pub(super) fn strain_energy(&self, position: impl Fn(usize) -> Pair) -> f64 {
        let energy = |roller: &Roller| {
            let lift = roller.lift(position(roller.slot));
            roller.stiffness * lift * lift / 2.0
        };
        self.0.iter().map(energy).sum()
    }
}
