//! Lists, once a step, what each body could reach in it.

use super::manifold::{max_separation, outline_work};
use super::rigid::{MAX_BUILT_OVERLAP, RigidBody};
use super::tie::TieConstraint;
use crate::ground::Edge;
use crate::truss::{LinkSlots, Truss};
use crate::work::{Meter, OverLimit, cost};
use crate::{MAX_STEP_WORK, STEP, Vec2};
use std::sync::Arc;

/// Metres a second allowed for something coming to meet a body.
pub(super) const APPROACH_SPEED: f64 = 5.0;
/// The most work that finding the pairs may take as built. A step does that, and more besides.
const MAX_SWEEP_WORK: u64 = MAX_STEP_WORK / 2;

/// A link that is built within this many metres of a body is built into it.
const MIN_BUILT_GAP: f64 = 0.02;

/// Something that a body can touch. Only wheels feel the last two.
#[derive(Clone, Copy, Debug)]
pub(super) enum Surface {
    /// An edge of the ground, by its index.
    Ground(usize),
    Link(LinkSlots),
    /// A face of another body.
    Face {
        body: usize,
        face: usize,
    },
    /// A wheel of another body.
    Tyre {
        body: usize,
        wheel: usize,
    },
}

/// A surface that a body could reach in this step.
#[derive(Clone, Copy, Debug)]
pub(super) struct Nearby {
    pub(super) body: usize,
    pub(super) surface: Surface,
    /// If not, only its wheels can reach it.
    pub(super) reaches_outline: bool,
}

/// A reason for two bodies not to collide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Exemption {
    /// The lower first.
    pair: [usize; 2],
    /// With none, it lasts for ever. Otherwise it lasts while this tie of mortar holds, and all the
    /// others between the pair.
    bond: Option<usize>,
}

/// The axis-aligned box that holds a body throughout a step.
#[derive(Clone, Copy, Debug)]
struct BoundingBox {
    body: usize,
    min: Vec2,
    max: Vec2,
}

#[derive(Clone, Copy, Debug)]
struct Segment {
    slots: LinkSlots,
    ends: [Vec2; 2],
}

/// What is near what.
#[derive(Clone, Debug)]
pub(super) struct BroadPhase {
    /// Sorted, so that a pair's lie together with any lasting one first.
    exemptions: Arc<[Exemption]>,
    /// Sorted by their left sides.
    boxes: Vec<BoundingBox>,
    road: Vec<Segment>,
    /// The solid links that are not roadway, if any body bears them.
    bars: Vec<Segment>,
    bears_links: bool,
    /// The speed of the fastest link, if any body bears them.
    link_speed: f64,
    /// Each body that bears links, with the slot of each that was built into it. It is sorted.
    embedded: Arc<[(usize, u32)]>,
    /// Bodies that may collide, the lower first.
    pub(super) pairs: Vec<[usize; 2]>,
    /// Grouped by body.
    pub(super) nearby: Vec<Nearby>,
    /// The work of finding the pairs, with every body where it was built.
    pub(super) work_as_built: usize,
}

impl BroadPhase {
    /// Exempts the bodies that are tied together, and those that were built into one another.
    pub(super) fn new(
        rigids: &[RigidBody],
        ties: &[TieConstraint],
        truss: &Truss,
        meter: &mut Meter,
    ) -> Result<Self, OverLimit> {
        let wheels: usize = rigids.iter().map(|rigid| rigid.wheels.len()).sum();
        let mut broad_phase = Self {
            exemptions: Arc::default(),
            boxes: Vec::with_capacity(rigids.len()),
            road: Vec::with_capacity(truss.roadway().count()),
            bars: Vec::new(),
            link_speed: 0.0,
            bears_links: rigids.iter().any(|rigid| rigid.body.bears_links),
            embedded: find_embedded_links(rigids, truss, meter)?.into(),
            pairs: Vec::with_capacity(4 * rigids.len()),
            nearby: Vec::with_capacity(16 * wheels + 4 * rigids.len()),
            work_as_built: 0,
        };
        broad_phase.find_pairs(rigids, ties, &mut Meter::new(MAX_SWEEP_WORK))?;

        let mut exemptions = Vec::new();
        for &[a, b] in &broad_phase.pairs {
            meter.spend(outline_work(&rigids[a], &rigids[b]))?;
            if is_built_into(&rigids[a], &rigids[b]) && is_built_into(&rigids[b], &rigids[a]) {
                exemptions.push(Exemption { pair: [a, b], bond: None });
            }
        }
        for (index, tie) in ties.iter().enumerate() {
            if let Some(pair) = tie.bodies() {
                let bond = if tie.is_mortar() { Some(index) } else { None };
                exemptions.push(Exemption { pair, bond });
            }
        }
        exemptions.sort_unstable();
        broad_phase.exemptions = exemptions.into();

        let mut step_meter = Meter::new(MAX_SWEEP_WORK);
        broad_phase.find_pairs(rigids, ties, &mut step_meter)?;
        broad_phase.work_as_built = step_meter.spent() as usize;
        Ok(broad_phase)
    }

    pub(super) fn snapshot_bytes(&self) -> usize {
        size_of_val(&*self.boxes)
            + size_of_val(&*self.road)
            + size_of_val(&*self.bars)
            + size_of_val(&*self.pairs)
            + size_of_val(&*self.nearby)
    }

    /// Lists the pairs, and the surfaces near each body, for the coming step.
    pub(super) fn update(
        &mut self,
        rigids: &[RigidBody],
        ties: &[TieConstraint],
        ground: &[Edge],
        truss: &Truss,
        meter: &mut Meter,
    ) -> Result<(), OverLimit> {
        if rigids.is_empty() {
            return Ok(());
        }
        self.find_pairs(rigids, ties, meter)?;
        meter.spend(truss.roadway_count() * cost::PROBE)?;
        let segment = |slots: LinkSlots| Segment { slots, ends: truss.segment(slots.ends) };
        self.road.clear();
        self.road.extend(truss.roadway().map(segment));
        if self.bears_links {
            meter.spend(truss.solid_count() * cost::PROBE)?;
            self.link_speed = truss.top_speed();
            self.bars.clear();
            let bars = truss.solid_links().filter(|slots| !truss.is_roadway(slots.link));
            self.bars.extend(bars.map(segment));
        }

        let forcing_work = truss.winch_count() + truss.forced_slots().count() * ties.len();
        let search_work =
            (forcing_work + ground.len() + self.road.len() + self.bars.len()) * cost::GLANCE;
        self.nearby.clear();
        for index in 0..self.boxes.len() {
            let bounds = self.boxes[index];
            let rigid = &rigids[bounds.body];
            if rigid.held {
                continue;
            }
            meter.spend(search_work)?;
            if is_forced(bounds.body, ties, truss) {
                continue;
            }
            let listed = self.nearby.len();
            self.list_ground_and_links(rigid, bounds, ground);
            if rigid.is_vehicle() {
                meter.spend(self.pairs.len() * cost::GLANCE)?;
                self.list_other_bodies(bounds.body, rigids);
            }
            meter.spend((self.nearby.len() - listed) * (rigid.corners.len() + 2) * cost::PROBE)?;
        }
        Ok(())
    }

    /// How fast a link may fall on a body, besides the usual allowance.
    pub(super) fn link_speed_for(&self, rigid: &RigidBody) -> f64 {
        if rigid.body.bears_links { self.link_speed } else { 0.0 }
    }

    /// The indices of the ties of mortar between two bodies, whole or broken.
    pub(super) fn bonds(&self, pair: [usize; 2]) -> impl Iterator<Item = usize> {
        self.exemptions_of(pair).filter_map(|exemption| exemption.bond)
    }

    fn exemptions_of(&self, pair: [usize; 2]) -> impl Iterator<Item = &Exemption> {
        debug_assert!(pair[0] <= pair[1]);
        let start = self.exemptions.partition_point(|exemption| exemption.pair < pair);
        self.exemptions[start..].iter().take_while(move |exemption| exemption.pair == pair)
    }

    fn is_exempt(&self, pair: [usize; 2], ties: &[TieConstraint]) -> bool {
        let mut is_mortared = false;
        for exemption in self.exemptions_of(pair) {
            let Some(bond) = exemption.bond else { return true };
            if !ties[bond].holds() {
                return false;
            }
            is_mortared = true;
        }
        is_mortared
    }

    /// Sweeps the bodies' boxes from left to right.
    fn find_pairs(
        &mut self,
        rigids: &[RigidBody],
        ties: &[TieConstraint],
        meter: &mut Meter,
    ) -> Result<(), OverLimit> {
        meter.spend(rigids.len() * 2 * cost::BODY)?;
        self.boxes.clear();
        self.boxes
            .extend(rigids.iter().enumerate().map(|(body, rigid)| BoundingBox::new(body, rigid)));
        self.boxes.sort_unstable_by(|a, b| a.min.x.total_cmp(&b.min.x).then(a.body.cmp(&b.body)));
        self.pairs.clear();
        let halvings = (self.exemptions.len() + 1).ilog2() as usize;
        let pair_work = cost::PAIR + halvings * cost::HALVING;
        for (index, a) in self.boxes.iter().enumerate() {
            for b in self.boxes[index + 1..].iter().take_while(|b| b.min.x <= a.max.x) {
                let overlaps = b.min.y <= a.max.y && b.max.y >= a.min.y;
                meter.spend(if overlaps { pair_work } else { cost::GLANCE })?;
                let pair = [a.body.min(b.body), a.body.max(b.body)];
                if overlaps
                    && may_collide(&rigids[a.body], &rigids[b.body])
                    && !self.is_exempt(pair, ties)
                {
                    self.pairs.push(pair);
                }
            }
        }
        Ok(())
    }

    fn list_ground_and_links(&mut self, rigid: &RigidBody, bounds: BoundingBox, ground: &[Edge]) {
        let link_speed = self.link_speed_for(rigid);
        let margin = (rigid.top_speed() + APPROACH_SPEED + link_speed) * STEP;
        let bounds = bounds.grown(link_speed * STEP);
        let nearby = |surface, ends| Nearby {
            body: bounds.body,
            surface,
            reaches_outline: rigid.meets(ends, margin),
        };
        for (index, edge) in ground.iter().enumerate() {
            if bounds.overlaps_box_of(edge.ends) {
                self.nearby.push(nearby(Surface::Ground(index), edge.ends));
            }
        }
        if rigid.body.bears_links {
            for segment in &self.bars {
                if bounds.overlaps_box_of(segment.ends)
                    && self.embedded.binary_search(&(bounds.body, segment.slots.link)).is_err()
                {
                    self.nearby.push(nearby(Surface::Link(segment.slots), segment.ends));
                }
            }
        }
        if rigid.is_paved {
            return;
        }
        for segment in &self.road {
            if bounds.overlaps_box_of(segment.ends) {
                self.nearby.push(nearby(Surface::Link(segment.slots), segment.ends));
            }
        }
    }

    /// Lists the faces and tyres that a vehicle's wheels may run into.
    fn list_other_bodies(&mut self, body: usize, rigids: &[RigidBody]) {
        let nearby = |surface| Nearby { body, surface, reaches_outline: false };
        for &[a, b] in self.pairs.iter().filter(|pair| pair.contains(&body)) {
            let other = if a == body { b } else { a };
            for face in 0..rigids[other].corners.len() {
                self.nearby.push(nearby(Surface::Face { body: other, face }));
            }
            for wheel in 0..rigids[other].wheels.len() {
                self.nearby.push(nearby(Surface::Tyre { body: other, wheel }));
            }
        }
    }
}

impl BoundingBox {
    fn new(body: usize, rigid: &RigidBody) -> Self {
        let mut bounds = Self { body, min: rigid.pose.position, max: rigid.pose.position };
        for &corner in &rigid.corners {
            bounds.include(corner, 0.0);
        }
        for (index, wheel) in rigid.body.wheels.iter().enumerate() {
            bounds.include(rigid.hub(index), wheel.radius);
        }
        // Each of two boxes allows for half of their approach.
        bounds.grown((rigid.top_speed() + APPROACH_SPEED / 2.0) * STEP)
    }

    fn grown(self, margin: f64) -> Self {
        let margin = Vec2::new(margin, margin);
        Self { body: self.body, min: self.min - margin, max: self.max + margin }
    }

    fn include(&mut self, Vec2 { x, y }: Vec2, radius: f64) {
        self.min = Vec2::new(self.min.x.min(x - radius), self.min.y.min(y - radius));
        self.max = Vec2::new(self.max.x.max(x + radius), self.max.y.max(y + radius));
    }

    fn overlaps_box_of(&self, [start, end]: [Vec2; 2]) -> bool {
        start.x.min(end.x) <= self.max.x
            && start.x.max(end.x) >= self.min.x
            && start.y.min(end.y) <= self.max.y
            && start.y.max(end.y) >= self.min.y
    }
}

fn find_embedded_links(
    rigids: &[RigidBody],
    truss: &Truss,
    meter: &mut Meter,
) -> Result<Vec<(usize, u32)>, OverLimit> {
    let mut embedded = Vec::new();
    for (body, rigid) in rigids.iter().enumerate().filter(|(_, rigid)| rigid.body.bears_links) {
        meter.spend(truss.solid_count() * cost::PROBE)?;
        for slots in truss.solid_links() {
            if rigid.meets(truss.segment(slots.ends), MIN_BUILT_GAP) {
                meter.spend(cost::PAIR)?;
                embedded.push((body, slots.link));
            }
        }
    }
    Ok(embedded)
}

/// Whether no face of the first body keeps the second out.
fn is_built_into(first: &RigidBody, second: &RigidBody) -> bool {
    max_separation(first, &second.corners).gap < -MAX_BUILT_OVERLAP
}

fn may_collide(a: &RigidBody, b: &RigidBody) -> bool {
    if (a.held && b.held) || a.is_crushed || b.is_crushed {
        return false;
    }
    if (a.is_paved && b.is_vehicle()) || (b.is_paved && a.is_vehicle()) {
        return false;
    }
    match (a.body.lane, b.body.lane) {
        (Some(lane_a), Some(lane_b)) => lane_a == lane_b,
        _ => true,
    }
}

/// Whether a winch is dragging a body through whatever is in its way.
fn is_forced(body: usize, ties: &[TieConstraint], truss: &Truss) -> bool {
    truss.forced_slots().any(|slot| ties.iter().any(|tie| tie.pins(body, slot)))
}
