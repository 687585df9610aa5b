//! The links that bend. Those that are welded take part in the solve. The rest only have their
//! moments measured, from when something first presses on them.

mod flexure;
mod rotations;
mod span;

use super::links::Links;
use super::nodes::Nodes;
use crate::lanes::{Block, Pair};
use crate::sparse::Factor;
use crate::work::cost;
use crate::{Break, Cause, Link, Part, SUBSTEPS, Vec2};
use flexure::{FlexurePair, Weld};
use span::Span;

pub(super) use rotations::Rotations;
pub use span::{Bend, STATIONS};

/// Stands for a link that has no span.
const NO_SPAN: u32 = u32::MAX;
/// Room is kept for this many pinned links to be pressed, so that a step need not allocate.
const SPARE_SPANS: usize = 64;

/// Every link that bends.
#[derive(Clone, Debug, Default)]
pub(super) struct Beams {
    flexures: Vec<FlexurePair>,
    spans: Vec<Span>,
    /// The place among the spans of each link's slot. It is empty if no link can bend.
    span_places: Vec<u32>,
    /// The places of the spans that are past their strength, and may yield in this step.
    yielding: Vec<usize>,
}

/// Where the caller's nodes and links have gone.
pub(super) struct Slots<'a> {
    pub(super) nodes: &'a [u32],
    pub(super) links: &'a [u32],
}

impl Beams {
    pub(super) fn new(given: &[Link], rotations: &Rotations, slots: Slots, nodes: &Nodes) -> Self {
        let mut beams = Self::default();
        if given.iter().all(|link| link.bending.is_none()) {
            return beams;
        }
        beams.span_places = vec![NO_SPAN; given.len()];
        let mut welded_links = rotations.welded_links.iter().peekable();
        let mut planned = Vec::new();
        for (index, link) in given.iter().enumerate() {
            let Some(bending) = link.bending else { continue };
            let welded = welded_links.next_if(|welded| welded.link == index);
            if welded.is_none() && bending.ductility == 0.0 {
                continue;
            }
            let slot = slots.links[index];
            let ends = link.ends.map(|node| slots.nodes[node]);
            let span = Span::new(slot as usize, bending, nodes.distance(ends), link.mass);
            let weld = welded.map(|welded| Weld {
                ends,
                angles: welded.angles.map(|node| slots.nodes[node]),
                span: nodes.span(ends),
                ei: bending.ei,
                is_welded: welded.is_welded,
            });
            planned.push((span, weld));
        }
        // So that the passes walk memory in order.
        planned.sort_by_key(|(span, _)| span.link_slot);
        for (span, weld) in planned {
            beams.add_span(span, weld);
        }
        beams.spans.reserve(SPARE_SPANS);
        beams.yielding.reserve(beams.spans.len());
        beams
    }

    /// They must come in order of slot.
    fn add_span(&mut self, mut span: Span, weld: Option<Weld>) {
        if let Some(weld) = weld {
            let link_pair = span.link_slot / 2;
            if self.flexures.last().is_none_or(|last| last.link_pair != link_pair) {
                self.flexures.push(FlexurePair::new(link_pair, &weld));
            }
            let place = self.flexures.len() - 1;
            self.flexures[place].fill_lane(span.lane(), &weld);
            span.flexure = Some(place);
        }
        self.span_places[span.link_slot] = self.spans.len() as u32;
        self.spans.push(span);
    }

    /// The work of one pass over the welded links.
    pub(super) fn pass_work(&self) -> usize {
        self.flexures.len() * cost::WELDED
    }

    pub(super) fn assembly_work(&self) -> usize {
        2 * self.flexures.len() * cost::WELDED_BLOCKS
    }

    /// The work of measuring the spans, and of letting them yield in each substep.
    pub(super) fn step_work(&self) -> usize {
        (self.spans.len() + SUBSTEPS * self.yielding.len()) * cost::SPAN
    }

    pub(super) fn snapshot_bytes(&self) -> usize {
        size_of_val(&*self.flexures) + size_of_val(&*self.spans) + size_of_val(&*self.span_places)
    }

    /// Adds their forces at the trial positions, which `links` has just been given.
    pub(super) fn add_forces(&self, links: &Links, trial: &[Pair], forces: &mut [Pair]) {
        let forces = &mut forces[..trial.len()];
        for flexure in &self.flexures {
            let (direction, length) = links.trial_chords(flexure.link_pair);
            flexure.add_forces(direction, length, trial, forces);
        }
    }

    pub(super) fn assemble(&self, links: &Links, factor: &mut Factor) {
        for flexure in &self.flexures {
            let (direction, length) = links.trial_chords(flexure.link_pair);
            flexure.assemble(direction, length, factor);
        }
    }

    pub(super) fn strain_energy(&self, position: impl Fn(usize) -> Pair + Copy) -> f64 {
        self.flexures.iter().map(|flexure| flexure.strain_energy(position)).sum()
    }

    /// Notes a force that has acted for a substep at a share of a link's length.
    pub(super) fn press(
        &mut self,
        slot: usize,
        share: f64,
        force: Vec2,
        links: &Links,
        nodes: &Nodes,
    ) {
        let Some(bending) = links.link(slot).bending else { return };
        if self.span_places[slot] == NO_SPAN {
            self.span_places[slot] = self.spans.len() as u32;
            self.spans.push(Span::new(slot, bending, links.rest_length(slot), 0.0));
        }
        let across = force.cross(nodes.span(links.ends(slot)).unit());
        self.spans[self.span_places[slot] as usize].press(share, across / SUBSTEPS as f64);
    }

    /// Lets the links that are past their strength yield, after a substep.
    pub(super) fn flow(&mut self, nodes: &Nodes) {
        for &place in &self.yielding {
            let span = &mut self.spans[place];
            let Some(flexure) = span.flexure.map(|place| &mut self.flexures[place]) else {
                span.yield_to(Pair::ZERO, Block::ZERO);
                continue;
            };
            let lane = span.lane();
            flexure.measure(&nodes.position);
            span.yield_to(flexure.measured_moments(lane), flexure.stiffness(lane));
            flexure.set_rest_bend(lane, span.rest_bend());
        }
    }

    /// Measures every span after a step, and returns the greatest ratio of any. `acceleration` is
    /// that of gravity and the ground.
    pub(super) fn measure(&mut self, acceleration: Vec2, links: &mut Links, nodes: &Nodes) -> f64 {
        let mut peak: f64 = 0.0;
        self.yielding.clear();
        for flexure in &mut self.flexures {
            flexure.measure(&nodes.position);
        }
        for (place, span) in self.spans.iter_mut().enumerate() {
            let slot = span.link_slot;
            if span.is_idle() || links.is_broken(slot) {
                continue;
            }
            let mut end_moments = Pair::ZERO;
            if let Some(flexure) = span.flexure.map(|place| &mut self.flexures[place]) {
                span.load(acceleration.cross(flexure.measured_direction(span.lane())));
                end_moments = flexure.measured_moments(span.lane());
                flexure.set_rest_bend(span.lane(), span.rest_bend());
            } else {
                span.load(acceleration.cross(nodes.span(links.ends(slot)).unit()));
            }
            span.measure(end_moments, links.smoothed_force(slot));
            let ratio = if span.is_idle() { 0.0 } else { span.ratio() };
            links.set_section_ratio(slot, ratio);
            peak = peak.max(ratio);
            if ratio > 1.0 && span.is_ductile() {
                self.yielding.push(place);
            }
        }
        peak
    }

    /// Adds a break for each link that has snapped or torn. The caller cuts them.
    pub(super) fn find_breaks(&self, links: &Links, nodes: &Nodes, breaks: &mut Vec<Break>) {
        for span in &self.spans {
            let slot = span.link_slot;
            if span.is_idle() || links.is_broken(slot) || !span.must_break() {
                continue;
            }
            let [a, b] = links.ends(slot).map(|end| Vec2::from(nodes.position[end as usize]));
            breaks.push(Break {
                part: Part::Link(links.index(slot)),
                cause: if span.has_yielded() { Cause::Torn } else { Cause::Bent },
                place: a.lerp(b, span.worst_share()),
                force: span.peak_moment,
                limit: span.capacity(),
            });
        }
    }

    /// Returns whether that has changed the matrix.
    pub(super) fn cut(&mut self, slot: usize) -> bool {
        let place = self.span_places.get(slot).map(|&place| place as usize);
        self.yielding.retain(|&yielding| Some(yielding) != place);
        let Some(flexure) = self.span(slot).and_then(|span| span.flexure) else { return false };
        self.flexures[flexure].cut(slot % 2);
        true
    }

    fn span(&self, slot: usize) -> Option<&Span> {
        self.spans.get(*self.span_places.get(slot)? as usize)
    }

    /// The slots of the links that are bent, broken ones included.
    pub(super) fn bent_slots(&self) -> impl Iterator<Item = usize> {
        self.spans.iter().filter(|span| !span.is_idle()).map(|span| span.link_slot)
    }

    pub(super) fn bend(&self, slot: usize) -> Option<Bend> {
        self.span(slot).filter(|span| !span.is_idle()).map(Span::bend)
    }

    pub(super) fn end_moments(&self, slot: usize) -> [f64; 2] {
        self.span(slot).map_or([0.0; 2], Span::end_moments)
    }
}
