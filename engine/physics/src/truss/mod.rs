//! The nodes and links, solved together.
//!
//! Inside, nodes are numbered in elimination order with the fixed ones last, and links are sorted by their nodes.
//! Those numbers are called slots; the caller's own are called indices.

mod exposure;
mod footings;
mod guard;
mod links;
mod nodes;
mod substep;
mod winches;

use crate::ground::Edge;
use crate::sparse::{Factor, Pattern};
use crate::{Break, Error, Link, Node, Vec2, Weather};
use footings::Footings;
use links::Links;
use nodes::Nodes;
use std::sync::Arc;

pub(crate) use substep::{Loads, Response};

#[derive(Clone, Debug)]
pub(crate) struct Truss {
    nodes: Nodes,
    links: Links,
    footings: Footings,
    drives: Vec<winches::Drive>,
    factor: Factor,
    /// The acceleration that the nodes were last given, if nothing else has changed their loads since.
    applied: Option<Vec2>,
    /// The matrix no longer matches the links, whatever their motion says.
    stale: bool,
    /// Counts changes to the factor, so that what was derived from it can be kept until the next.
    version: u64,
    /// In substeps.
    factor_age: u32,
    /// Substeps for which energy is still checked, however calm they look.
    watched: u32,

    node_slots: Arc<[u32]>,
    link_slots: Arc<[u32]>,
    roadway: Arc<[u32]>,
}

impl Truss {
    pub(crate) fn new(nodes: &[Node], links: &[Link], ground: &Arc<[Edge]>) -> Result<Self, Error> {
        let (free, fixed): (Vec<usize>, Vec<usize>) =
            (0..nodes.len()).partition(|&node| !nodes[node].fixed);
        let edges = links.iter().filter_map(|link| {
            let [a, b] = link.ends.map(|end| free.binary_search(&end).ok());
            Some([a? as u32, b? as u32])
        });
        let (pattern, order) = Pattern::analyse(free.len(), edges)?;
        let node_order: Vec<usize> =
            order.iter().map(|&vertex| free[vertex as usize]).chain(fixed).collect();
        let node_slots = inverse(&node_order);

        let ends = |link: usize| links[link].ends.map(|end| node_slots[end]);
        let mut link_order: Vec<usize> = (0..links.len()).collect();
        link_order.sort_by_key(|&link| {
            (ends(link)[0].min(ends(link)[1]), ends(link)[0].max(ends(link)[1]))
        });
        let link_slots = inverse(&link_order);

        let mut nodes = Nodes::new(node_order.iter().map(|&node| &nodes[node]));
        let sorted = link_order.iter().map(|&link| (link, &links[link], ends(link)));
        Ok(Self {
            roadway: (0..links.len())
                .filter(|&link| links[link].roadway)
                .map(|link| link_slots[link])
                .collect(),
            drives: sorted
                .clone()
                .enumerate()
                .filter_map(|(slot, (_, link, ends))| {
                    winches::Drive::new(slot, link, nodes.length(ends))
                })
                .collect(),
            links: Links::new(sorted, &mut nodes, &pattern),
            footings: Footings::new(ground.clone(), &nodes),
            nodes,
            factor: Factor::new(pattern),
            stale: true,
            version: 0,
            factor_age: 0,
            watched: substep::WATCHED_SUBSTEPS,
            applied: None,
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

    pub(crate) fn begin_step(&mut self, gravity: f64, weather: &Weather) {
        let acceleration = Vec2::new(0.0, -gravity) - weather.shaking;
        if self.applied.replace(acceleration) != Some(acceleration) {
            self.nodes.apply_weight_and_loads(acceleration);
        }
        if self.is_exposed(weather) {
            self.expose(gravity, weather);
            self.applied = None;
        }
        self.footings.find_nearby(&self.nodes, winches::forced(&self.drives, &self.links));
    }

    pub(crate) fn set_load(&mut self, node: usize, load: Vec2) {
        if let Some(old) = self.nodes.load.get_mut(self.node_slots[node] as usize) {
            (*old, self.applied) = (load, None);
        }
    }

    pub(crate) fn slot(&self, node: usize) -> u32 {
        self.node_slots[node]
    }

    #[inline]
    pub(crate) fn position(&self, node: usize) -> Vec2 {
        self.slot_position(self.node_slots[node])
    }

    #[inline]
    pub(crate) fn slot_position(&self, slot: u32) -> Vec2 {
        self.nodes.position[slot as usize].into()
    }

    pub(crate) fn is_free(&self, slot: u32) -> bool {
        (slot as usize) < self.nodes.free()
    }

    #[inline]
    pub(crate) fn velocity(&self, node: usize) -> Vec2 {
        self.nodes
            .motion
            .get(self.node_slots[node] as usize)
            .map_or(Vec2::ZERO, |motion| motion.velocity.into())
    }

    pub(crate) fn force(&self, link: usize) -> f64 {
        self.links.force(self.link_slots[link] as usize)
    }

    #[inline]
    pub(crate) fn ratio(&self, link: usize) -> f64 {
        self.links.ratio(self.link_slots[link] as usize)
    }

    #[inline]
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
        self.links.smooth_ratios()
    }

    pub(crate) fn break_overloaded(&mut self, breaks: &mut Vec<Break>) {
        self.stale |= !self.links.break_overloaded(&self.nodes.position, &mut self.factor, breaks);
        self.version += 1;
    }

    pub(crate) fn cut(&mut self, link: usize) {
        self.links.cut(self.link_slots[link] as usize);
        self.stale = true;
    }
}

fn inverse(order: &[usize]) -> Arc<[u32]> {
    let mut slots = vec![0; order.len()];
    for (slot, &index) in order.iter().enumerate() {
        slots[index] = slot as u32;
    }
    slots.into()
}
