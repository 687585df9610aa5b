//! The nodes and links, solved together.
//!
//! Inside, nodes are numbered in elimination order with the fixed ones last, and links are sorted
//! by their nodes. Those numbers are called slots; the caller's own are called indices.

mod beams;
mod energy;
mod fluids;
mod ground_contacts;
mod links;
mod nodes;
mod restless;
mod rollers;
mod springs;
mod substep;
mod winches;

use crate::ground::Edge;
use crate::sparse::{Factor, Pattern};
use crate::work::{Meter, OverLimit, cost};
use crate::{Break, Error, Link, Method, Node, Part, SUBSTEPS, Vec2, Weather};
use beams::{Beams, Rotations, Slots};
use ground_contacts::GroundContacts;
use links::Links;
use nodes::Nodes;
use restless::Restless;
use rollers::Rollers;
use springs::Springs;
use std::sync::Arc;
use winches::Winches;

pub use beams::{Bend, STATIONS};
pub(crate) use substep::{Loads, Response};

/// What a node, with its contacts with the ground, and a link add to a snapshot.
const NODE_BYTES: usize = 320;
const LINK_BYTES: usize = 200;

/// The slot of a link, and those of its nodes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LinkSlots {
    pub(crate) link: u32,
    pub(crate) ends: [u32; 2],
}

/// Every node and link, with the factor of their matrix.
#[derive(Clone, Debug)]
pub(crate) struct Truss {
    nodes: Nodes,
    links: Links,
    beams: Beams,
    rollers: Rollers,
    ground_contacts: GroundContacts,
    winches: Winches,
    springs: Springs,
    factor: Factor,
    /// The acceleration that the nodes were last given, if nothing has changed their loads since.
    applied_acceleration: Option<Vec2>,
    /// The matrix no longer matches the links, whatever their motion says.
    factor_is_stale: bool,
    /// The last solve itself took some link too far from the matrix.
    has_outrun_factor: bool,
    restless: Restless,
    may_patch_factor: bool,
    /// Counts changes to the factor, so that what was derived from it can be kept until the next.
    factor_version: u64,
    /// Substeps since the matrix was last factored.
    factor_age: u32,
    /// Substeps for which energy is still checked, however calm they look.
    energy_checks_left: u32,

    /// The number of true nodes. The angles of welded joints are numbered on from there.
    node_count: usize,
    /// The slot of each node's index.
    node_slots: Arc<[u32]>,
    /// The slot of each link's index.
    link_slots: Arc<[u32]>,
    /// The slots of the links that are roadway.
    roadway: Arc<[u32]>,
    /// The slots of the links that are solid, in rising order.
    solid: Arc<[u32]>,
}

impl Truss {
    pub(crate) fn new(
        nodes: &[Node],
        links: &[Link],
        ground: &Arc<[Edge]>,
        method: Method,
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        let node_count = nodes.len();
        let rotations = Rotations::plan(nodes, links);
        let given_nodes = [nodes, &rotations.nodes].concat();
        let couplings = links.iter().map(|link| link.ends).chain(rotations.couplings(links));
        let (pattern, node_order) =
            order_nodes(&given_nodes, couplings, meter).map_err(|OverLimit| Error::TooDense)?;
        // Each node is tested for being buried.
        meter
            .spend(nodes.len() * ground.len() * cost::PROBE)
            .map_err(|OverLimit| Error::TooCrowded)?;
        let node_slots = invert_permutation(&node_order);
        let link_order = order_links(links, &node_slots);
        let link_slots = invert_permutation(&link_order);
        let roadway = (0..links.len())
            .filter(|&link| links[link].roadway)
            .map(|link| link_slots[link])
            .collect();
        let solid = (0..).zip(&link_order).filter(|&(_, &link)| links[link].solid);
        let solid = solid.map(|(slot, _)| slot).collect();

        let mut nodes = Nodes::new(&given_nodes, &node_order, node_count);
        let slots = Slots { nodes: &node_slots, links: &link_slots };
        let beams = Beams::new(links, &rotations, slots, &nodes);
        let links = Links::new(links, &link_order, &node_slots, &mut nodes, &pattern);
        let is_off_the_ground =
            |slot: usize| nodes.is_angle[slot] || given_nodes[node_order[slot]].roller;
        Ok(Self {
            beams,
            rollers: Rollers::new(&given_nodes, &node_slots, &nodes, &links),
            ground_contacts: GroundContacts::new(ground.clone(), &nodes, is_off_the_ground),
            winches: Winches::new(&links),
            springs: Springs::new(&links),
            nodes,
            links,
            factor: Factor::new(pattern),
            applied_acceleration: None,
            factor_is_stale: true,
            has_outrun_factor: false,
            restless: Restless::default(),
            may_patch_factor: method.patches_factor,
            factor_version: 0,
            factor_age: 0,
            energy_checks_left: substep::ENERGY_CHECKS_AFTER_JOLT,
            node_count,
            node_slots,
            link_slots,
            roadway,
            solid,
        })
    }

    pub(crate) fn node_count(&self) -> usize {
        self.node_count
    }

    pub(crate) fn link_count(&self) -> usize {
        self.link_slots.len()
    }

    /// The work of one pass over every node and link.
    fn pass_work(&self) -> usize {
        (self.node_slots.len() + self.link_count() + self.rollers.count()) * cost::PASS
            + self.beams.pass_work()
    }

    /// The work of a step with one solve in each substep, and no new factor.
    pub(crate) fn calm_step_work(&self) -> usize {
        self.pass_work()
            + self.beams.step_work()
            + SUBSTEPS * (self.substep_work() + self.iteration_work())
    }

    pub(crate) fn snapshot_bytes(&self) -> usize {
        self.node_slots.len() * NODE_BYTES
            + self.beams.snapshot_bytes()
            + self.link_count() * LINK_BYTES
            + self.factor.snapshot_bytes()
    }

    pub(crate) fn winch_count(&self) -> usize {
        self.winches.count()
    }

    /// The number of links that are roadway, whole and broken.
    pub(crate) fn roadway_count(&self) -> usize {
        self.roadway.len()
    }

    /// Works out the forces that hold for the whole step, and which nodes may reach the ground.
    pub(crate) fn begin_step(
        &mut self,
        gravity: f64,
        weather: &Weather,
        meter: &mut Meter,
    ) -> Result<(), OverLimit> {
        meter.spend(self.pass_work() + self.beams.step_work())?;
        let acceleration = Vec2::new(0.0, -gravity) - weather.shaking;
        if self.applied_acceleration != Some(acceleration) {
            self.nodes.apply_weight_and_loads(acceleration);
            self.applied_acceleration = Some(acceleration);
        }
        if self.is_in_fluid(weather) {
            meter.spend(self.link_count() * cost::FLUID)?;
            self.add_fluid_forces(gravity, weather);
            self.applied_acceleration = None;
        }
        let forced = self.winches.forced_slots(&self.links);
        self.ground_contacts.find_nearby(&self.nodes, forced, self.winches.count(), meter)
    }

    /// A load on a fixed node does nothing.
    pub(crate) fn set_load(&mut self, node: usize, load: Vec2) {
        let slot = self.slot(node);
        if self.is_free(slot) {
            self.nodes.load[slot as usize] = load;
            self.applied_acceleration = None;
        }
    }

    pub(crate) fn set_preloading(&mut self, share: f64) {
        self.springs.preloading = share;
    }

    pub(crate) fn order_length(
        &mut self,
        link: usize,
        length: f64,
        rate: f64,
    ) -> Result<(), Error> {
        let slot = self.link_slots.get(link).ok_or(Error::NoSuchWinch(link))?;
        let winch = self.winches.get_mut(*slot as usize).ok_or(Error::NoSuchWinch(link))?;
        winch.order_length(length, rate);
        Ok(())
    }

    /// The slots of the nodes that winches are dragging through whatever is in their way.
    pub(crate) fn forced_slots(&self) -> impl Iterator<Item = u32> {
        self.winches.forced_slots(&self.links)
    }

    /// The slot of a node.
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

    /// Where the nodes in two slots are.
    #[inline]
    pub(crate) fn segment(&self, [a, b]: [u32; 2]) -> [Vec2; 2] {
        [self.slot_position(a), self.slot_position(b)]
    }

    pub(crate) fn is_free(&self, slot: u32) -> bool {
        (slot as usize) < self.nodes.free_count()
    }

    #[inline]
    pub(crate) fn velocity(&self, node: usize) -> Vec2 {
        self.slot_velocity(self.node_slots[node])
    }

    #[inline]
    pub(crate) fn slot_velocity(&self, slot: u32) -> Vec2 {
        match self.nodes.motion.get(slot as usize) {
            Some(motion) => motion.velocity.into(),
            None => Vec2::ZERO,
        }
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

    /// Each unbroken link that is roadway.
    pub(crate) fn roadway(&self) -> impl Iterator<Item = LinkSlots> {
        self.roadway.iter().filter_map(|&slot| self.whole_link(slot))
    }

    /// Each unbroken link that is solid.
    pub(crate) fn solid_links(&self) -> impl Iterator<Item = LinkSlots> {
        self.solid.iter().filter_map(|&slot| self.whole_link(slot))
    }

    pub(crate) fn solid_count(&self) -> usize {
        self.solid.len()
    }

    pub(crate) fn is_roadway(&self, slot: u32) -> bool {
        self.links.link(slot as usize).roadway
    }

    /// No point of any link moves faster than this.
    pub(crate) fn top_speed(&self) -> f64 {
        self.nodes.top_speed()
    }

    pub(crate) fn whole_link(&self, slot: u32) -> Option<LinkSlots> {
        let is_whole = !self.links.is_broken(slot as usize);
        is_whole.then(|| LinkSlots { link: slot, ends: self.links.ends(slot as usize) })
    }

    /// How a link is bent, if it is whole and anything bends it.
    pub(crate) fn bend(&self, link: usize) -> Option<Bend> {
        if self.is_broken(link) { None } else { self.beams.bend(self.link_slots[link] as usize) }
    }

    pub(crate) fn bent_links(&self) -> impl Iterator<Item = usize> {
        let whole = self.beams.bent_slots().filter(|&slot| !self.links.is_broken(slot));
        whole.map(|slot| self.links.index(slot))
    }

    pub(crate) fn end_moments(&self, link: usize) -> [f64; 2] {
        if self.is_broken(link) {
            return [0.0; 2];
        }
        // Adding zero turns -0 into +0.
        self.beams.end_moments(self.link_slots[link] as usize).map(|moment| moment + 0.0)
    }

    /// Notes a force that has acted for a substep at a share of the link in a slot.
    pub(crate) fn press(&mut self, slot: u32, share: f64, force: Vec2) {
        self.beams.press(slot as usize, share, force, &self.links, &self.nodes);
    }

    /// Keeps a solid link from rebounding off something hard. BDF2's memory of its fall would throw
    /// it back as fast as it came.
    pub(crate) fn land(&mut self, slot: u32) {
        if !self.links.link(slot as usize).solid {
            return;
        }
        for end in self.links.ends(slot as usize) {
            if let Some(motion) = self.nodes.motion.get_mut(end as usize) {
                motion.forget_past();
            }
        }
    }

    /// Lets the links that are bent past their strength yield, after a substep.
    pub(crate) fn flow(&mut self) {
        self.beams.flow(&self.nodes);
    }

    /// Returns the greatest size of any ratio.
    pub(crate) fn smooth_ratios(&mut self, gravity: f64, weather: &Weather) -> f64 {
        let axial_peak = self.links.smooth_ratios();
        let acceleration = Vec2::new(0.0, -gravity) - weather.shaking;
        axial_peak.max(self.beams.measure(acceleration, &mut self.links, &self.nodes))
    }

    pub(crate) fn break_overloaded(
        &mut self,
        breaks: &mut Vec<Break>,
        meter: &mut Meter,
    ) -> Result<(), OverLimit> {
        meter.spend(self.iteration_work() + self.beams.step_work())?;
        let is_fresh = self.links.break_overloaded(&self.nodes.position, &mut self.factor, breaks);
        self.factor_is_stale |= !is_fresh;
        self.factor_version += 1;

        let axial_breaks = breaks.len();
        self.beams.find_breaks(&self.links, &self.nodes, breaks);
        for (order, event) in breaks.iter().enumerate() {
            let Part::Link(link) = event.part else { continue };
            if order < axial_breaks {
                self.factor_is_stale |= self.beams.cut(self.link_slots[link] as usize);
            } else {
                self.cut(link);
            }
        }
        Ok(())
    }

    pub(crate) fn cut(&mut self, link: usize) {
        let slot = self.link_slots[link] as usize;
        self.links.cut(slot);
        self.beams.cut(slot);
        self.factor_is_stale = true;
    }
}

/// The pattern of the matrix, which holds the free nodes, and the index of the node in each slot.
fn order_nodes(
    nodes: &[Node],
    couplings: impl Iterator<Item = [usize; 2]>,
    meter: &mut Meter,
) -> Result<(Pattern, Vec<usize>), OverLimit> {
    let (free, fixed): (Vec<usize>, Vec<usize>) =
        (0..nodes.len()).partition(|&node| !nodes[node].fixed);
    let edges = couplings.filter_map(|[a, b]| {
        let a = free.binary_search(&a).ok()?;
        let b = free.binary_search(&b).ok()?;
        Some([a as u32, b as u32])
    });
    let (pattern, order) = Pattern::analyse(free.len(), edges, meter)?;
    let node_order = order.iter().map(|&vertex| free[vertex as usize]).chain(fixed).collect();
    Ok((pattern, node_order))
}

/// The index of the link in each slot. Walking the links then walks the nodes in order too.
fn order_links(links: &[Link], node_slots: &[u32]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..links.len()).collect();
    order.sort_by_key(|&link| {
        let [a, b] = links[link].ends.map(|end| node_slots[end]);
        (a.min(b), a.max(b))
    });
    order
}

/// Turns the index in each slot into the slot of each index.
fn invert_permutation(order: &[usize]) -> Arc<[u32]> {
    let mut slots = vec![0; order.len()];
    for (slot, &index) in order.iter().enumerate() {
        slots[index] = slot as u32;
    }
    slots.into()
}
