//! The nodes and links, solved together.
//!
//! Inside, nodes are numbered in elimination order with the fixed ones last, and links are sorted by their nodes.
//! Those numbers are called slots; the caller's own are called indices.

mod guard;
mod links;
mod nodes;
mod substep;

use crate::sparse::{Factor, Pattern};
use crate::{Break, Error, Link, Node, Vec2};
use links::Links;
use nodes::Nodes;
use std::sync::Arc;

pub(crate) use substep::{Loads, Response};

#[derive(Clone, Debug)]
pub(crate) struct Truss {
    nodes: Nodes,
    links: Links,
    factor: Factor,
    /// The matrix no longer matches the links, whatever their motion says.
    stale: bool,
    /// Counts changes to the factor, so that what was derived from it can be kept until the next.
    version: u64,
    /// In substeps.
    factor_age: u32,
    /// Substeps for which energy is still checked, however calm they look.
    watched: u32,
    peak_ratio: f64,
    node_slots: Arc<[u32]>,
    link_slots: Arc<[u32]>,
    roadway: Arc<[u32]>,
}

impl Truss {
    pub(crate) fn new(nodes: &[Node], links: &[Link]) -> Result<Self, Error> {
        let (free, fixed): (Vec<usize>, Vec<usize>) = (0..nodes.len()).partition(|&node| !nodes[node].fixed);
        let edges = links.iter().filter_map(|link| {
            let [a, b] = link.ends.map(|end| free.binary_search(&end).ok());
            Some([a? as u32, b? as u32])
        });
        let (pattern, order) = Pattern::analyse(free.len(), edges)?;
        let node_order: Vec<usize> = order.iter().map(|&vertex| free[vertex as usize]).chain(fixed).collect();
        let node_slots = inverse(&node_order);

        let ends = |link: usize| links[link].ends.map(|end| node_slots[end]);
        let mut link_order: Vec<usize> = (0..links.len()).collect();
        link_order.sort_by_key(|&link| (ends(link)[0].min(ends(link)[1]), ends(link)[0].max(ends(link)[1])));
        let link_slots = inverse(&link_order);

        let mut nodes = Nodes::new(node_order.iter().map(|&node| &nodes[node]));
        let sorted = link_order.iter().map(|&link| (link, &links[link], ends(link)));
        Ok(Self {
            roadway: (0..links.len()).filter(|&link| links[link].roadway).map(|link| link_slots[link]).collect(),
            links: Links::new(sorted, &mut nodes, &pattern),
            nodes,
            factor: Factor::new(pattern),
            stale: true,
            version: 0,
            factor_age: 0,
            watched: substep::WATCHED_SUBSTEPS,
            peak_ratio: 0.0,
            node_slots,
            link_slots,
        })
    }

    pub(crate) fn node_count(&self) -> usize {
        self.node_slots.len()
    }

    pub(crate) fn link_count(&self) -> usize {
        self.link_slots.len()
    }

    pub(crate) fn set_gravity(&mut self, gravity: Vec2) {
        for slot in 0..self.nodes.free() {
            self.nodes.set_load(slot, self.nodes.load(slot), gravity);
        }
    }

    pub(crate) fn set_load(&mut self, node: usize, load: Vec2, gravity: Vec2) {
        let slot = self.node_slots[node];
        if self.is_free(slot) {
            self.nodes.set_load(slot as usize, load, gravity);
        }
    }

    pub(crate) fn position(&self, node: usize) -> Vec2 {
        self.slot_position(self.node_slots[node])
    }

    pub(crate) fn slot_position(&self, slot: u32) -> Vec2 {
        self.nodes.position[slot as usize].into()
    }

    pub(crate) fn is_free(&self, slot: u32) -> bool {
        (slot as usize) < self.nodes.free()
    }

    pub(crate) fn velocity(&self, node: usize) -> Vec2 {
        self.nodes.motion.get(self.node_slots[node] as usize).map_or(Vec2::ZERO, |motion| motion.velocity.into())
    }

    pub(crate) fn force(&self, link: usize) -> f64 {
        self.links.force(self.link_slots[link] as usize)
    }

    pub(crate) fn ratio(&self, link: usize) -> f64 {
        self.links.ratio(self.link_slots[link] as usize)
    }

    pub(crate) fn peak_ratio(&self) -> f64 {
        self.peak_ratio
    }

    pub(crate) fn is_broken(&self, link: usize) -> bool {
        self.links.is_broken(self.link_slots[link] as usize)
    }

    /// The node slots at the ends of each unbroken roadway link.
    pub(crate) fn roadway(&self) -> impl Iterator<Item = [u32; 2]> {
        let slots = self.roadway.iter().map(|&slot| slot as usize);
        slots.filter(|&slot| !self.links.is_broken(slot)).map(|slot| self.links.ends(slot))
    }

    /// Returns the greatest size of any ratio.
    pub(crate) fn smooth_ratios(&mut self) -> f64 {
        self.peak_ratio = self.links.smooth_ratios();
        self.peak_ratio
    }

    pub(crate) fn break_overloaded(&mut self, breaks: &mut Vec<Break>) {
        self.stale |= !self.links.break_overloaded(&self.nodes.position, &mut self.factor, breaks);
        self.version += 1;
        breaks.sort_unstable_by(|a, b| {
            (b.force.abs() / b.limit).total_cmp(&(a.force.abs() / a.limit)).then(a.link.cmp(&b.link))
        });
    }
}

fn inverse(order: &[usize]) -> Arc<[u32]> {
    let mut slots = vec![0; order.len()];
    for (slot, &index) in order.iter().enumerate() {
        slots[index] = slot as u32;
    }
    slots.into()
}
