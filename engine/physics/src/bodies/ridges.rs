//! Solid links that land on the corners of the ground. Their nodes land on the rest of it.

use super::contact::{Bearing, Contact, ContactKey, Feature};
use super::coupling::Coupling;
use super::deck::Deck;
use crate::ground::Edge;
use crate::truss::{LinkSlots, Truss};
use crate::work::{Meter, OverLimit, cost};
use crate::{STEP, SUBSTEP, Vec2};
use std::sync::Arc;

/// A link looks this many metres around itself for ridges.
const LOOK: f64 = 1.0;
/// Metres that a link may gain on its own speed in a step, and in a substep.
const STEP_MARGIN: f64 = 0.1;
const SUBSTEP_MARGIN: f64 = 0.02;
/// A link that is more metres than this past a ridge has gone by.
const MAX_DEPTH: f64 = 0.03;
/// One that is built more metres than this past a ridge is built into it, and never meets it.
const MAX_BUILT_DEPTH: f64 = 0.002;
/// Nor does it meet a ridge that is built within this many metres of its end, or of a slope that
/// rises through it.
const MIN_BUILT_DISTANCE: f64 = 0.1;
/// A link rests on a ridge only if neither slope rises into it at a sine of more than this.
const MAX_RISE: f64 = 0.05;
/// The contact is as stiff as that of a body of this many kilograms, whatever the link's own.
const CONTACT_MASS: f64 = 1000.0;
const FRICTION: f64 = 0.6;
/// Stands for the body of a contact that has none.
const NO_BODY: usize = usize::MAX;

#[derive(Clone, Copy, Debug)]
struct Ridge {
    point: Vec2,
    /// The unit vectors down each side.
    slopes: [Vec2; 2],
}

impl Ridge {
    /// The unit vector across a line that points away from the ridge, if the line could lie on it.
    fn normal_to(&self, [start, end]: [Vec2; 2]) -> Option<Vec2> {
        let across = (end - start).unit().perp();
        let normal =
            if across.dot(self.slopes[0] + self.slopes[1]) > 0.0 { -across } else { across };
        self.slopes.iter().all(|slope| slope.dot(normal) < MAX_RISE).then_some(normal)
    }

    fn is_built_into(&self, line @ [start, end]: [Vec2; 2]) -> bool {
        if line.iter().any(|&end| (end - self.point).length() < MIN_BUILT_DISTANCE) {
            return true;
        }
        let is_over = (0.0..=1.0)
            .contains(&((self.point - start).dot(end - start) / (end - start).dot(end - start)));
        match self.normal_to(line) {
            Some(normal) => is_over && (start - self.point).dot(normal) < -MAX_BUILT_DEPTH,
            None => self.point.distance_to_segment(start, end) < MIN_BUILT_DISTANCE,
        }
    }
}

/// A link and a ridge, by its slot and its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Meeting {
    link: u32,
    ridge: usize,
}

/// A link need not look for ridges until the fastest node has gone as far as the nearest was.
#[derive(Clone, Copy, Debug)]
struct Lookout {
    link: u32,
    /// What the odometer will read then.
    due: f64,
}

/// The ridges of the ground, and the links that are near them.
#[derive(Clone, Debug, Default)]
pub(super) struct Ridges {
    /// From left to right.
    ridges: Arc<[Ridge]>,
    /// Sorted.
    exempt: Arc<[Meeting]>,
    lookouts: Vec<Lookout>,
    /// No node has gone further than this.
    odometer: f64,
    /// Those that may happen in this step.
    near: Vec<Meeting>,
}

impl Ridges {
    pub(super) fn new(
        ground: &[Edge],
        truss: &Truss,
        meter: &mut Meter,
    ) -> Result<Self, OverLimit> {
        let ridge =
            |edge: &Edge| Some(Ridge { point: edge.ends[0], slopes: [edge.ridge?, edge.along] });
        let mut sorted: Vec<Ridge> = ground.iter().filter_map(ridge).collect();
        sorted.sort_by(|a, b| a.point.x.total_cmp(&b.point.x));
        let mut ridges = Self { ridges: sorted.into(), ..Self::default() };
        if ridges.ridges.is_empty() {
            return Ok(ridges);
        }

        let mut exempt = Vec::new();
        for LinkSlots { link, ends } in truss.solid_links() {
            if !ends.iter().any(|&end| truss.is_free(end)) {
                continue;
            }
            let line = truss.segment(ends);
            for ridge in ridges.within(LOOK, line, meter)? {
                let is_near =
                    ridges.ridges[ridge].point.distance_to_segment(line[0], line[1]) < LOOK;
                if is_near && ridges.ridges[ridge].is_built_into(line) {
                    meter.spend(cost::CONTACT)?;
                    exempt.push(Meeting { link, ridge });
                }
            }
            ridges.lookouts.push(Lookout { link, due: 0.0 });
        }
        ridges.exempt = exempt.into();
        ridges.near.reserve(ridges.lookouts.len());
        Ok(ridges)
    }

    /// The places of the ridges that are no further than `reach` to either side of a line.
    fn within(
        &self,
        reach: f64,
        [a, b]: [Vec2; 2],
        meter: &mut Meter,
    ) -> Result<std::ops::Range<usize>, OverLimit> {
        let first = self.ridges.partition_point(|ridge| ridge.point.x < a.x.min(b.x) - reach);
        let end = self.ridges.partition_point(|ridge| ridge.point.x <= a.x.max(b.x) + reach);
        meter.spend(cost::PAIR + end.saturating_sub(first) * cost::PROBE)?;
        Ok(first..end)
    }

    /// The work of a step in which no link is near a ridge.
    pub(super) fn calm_step_work(&self) -> usize {
        self.lookouts.len() * cost::GLANCE
    }

    pub(super) fn snapshot_bytes(&self) -> usize {
        size_of_val(&*self.lookouts) + size_of_val(&*self.near)
    }

    /// Lists the links that may reach a ridge in the coming step.
    pub(super) fn begin_step(&mut self, truss: &Truss, meter: &mut Meter) -> Result<(), OverLimit> {
        if self.lookouts.is_empty() {
            return Ok(());
        }
        meter.spend(self.calm_step_work())?;
        let travel = 2.0 * STEP * truss.top_speed();
        let reach = travel + STEP_MARGIN;
        self.near.clear();
        for place in 0..self.lookouts.len() {
            let Lookout { link, due } = self.lookouts[place];
            if self.odometer + reach > due {
                self.lookouts[place].due = self.odometer + self.look(link, reach, truss, meter)?;
            }
        }
        self.odometer += travel;
        Ok(())
    }

    /// Lists the ridges within `reach` of a link, and returns the metres that are clear around it.
    fn look(
        &mut self,
        link: u32,
        reach: f64,
        truss: &Truss,
        meter: &mut Meter,
    ) -> Result<f64, OverLimit> {
        let Some(slots) = truss.whole_link(link) else { return Ok(f64::INFINITY) };
        let line = truss.segment(slots.ends);
        let mut clearance = LOOK + reach;
        for ridge in self.within(clearance, line, meter)? {
            let distance = self.ridges[ridge].point.distance_to_segment(line[0], line[1]);
            let meeting = Meeting { link, ridge };
            if distance < clearance.max(reach) && self.exempt.binary_search(&meeting).is_err() {
                clearance = clearance.min(distance);
                if distance < reach {
                    meter.spend(cost::CONTACT)?;
                    self.near.push(meeting);
                }
            }
        }
        Ok(clearance)
    }

    /// Adds the contacts of the coming substep. The ground is the first side of each.
    pub(super) fn collide(
        &self,
        truss: &Truss,
        deck: &mut Deck,
        contacts: &mut Vec<Contact>,
        meter: &mut Meter,
    ) -> Result<(), OverLimit> {
        for &Meeting { link, ridge } in &self.near {
            let Some(slots) = truss.whole_link(link) else { continue };
            let line @ [start, end] = truss.segment(slots.ends);
            let point = self.ridges[ridge].point;
            let Some(normal) = self.ridges[ridge].normal_to(line) else { continue };
            let share = point.nearest_share(start, end);
            let [first, second] = slots.ends.map(|end| truss.slot_velocity(end));
            let margin = 2.0 * SUBSTEP * first.lerp(second, share).length() + SUBSTEP_MARGIN;
            let gap = (start - point).dot(normal);
            if share == 0.0 || share == 1.0 || !(-MAX_DEPTH..margin).contains(&gap) {
                continue;
            }
            let ports = deck.ports_under(slots.ends, share, truss);
            let coupling = Coupling { bodies: [None; 2], ports };
            meter.spend(cost::CONTACT + deck.reach_work(&coupling))?;
            let key = ContactKey {
                body: NO_BODY,
                feature: Feature::OnRidge(ridge),
                index: link as usize,
            };
            let contact = Contact::new(key, coupling, -normal, gap, CONTACT_MASS, FRICTION);
            contacts.push(contact.on(Some(Bearing { link_slot: link, share })));
        }
        Ok(())
    }
}
