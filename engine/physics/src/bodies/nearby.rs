//! Lists, once a step, what each body could reach in it.

use super::Bodies;
use super::manifold::separation;
use super::rigid::Rigid;
use super::tie::End;
use crate::ground::is_buried;
use crate::truss::Truss;
use crate::{STEP, Vec2};

/// The speed allowed for something coming to meet a body.
pub(super) const MEETING_SPEED: f64 = 5.0;
/// Things built further into one another than this never collide.
const BUILT_OVERLAP: f64 = 0.01;

#[derive(Clone, Copy, Debug)]
pub(super) enum Surface {
    Ground(usize),
    /// By the slots of its nodes.
    Roadway([u32; 2]),
    /// Of another body. Only wheels feel these two.
    Face(usize, usize),
    Tyre(usize, usize),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Nearby {
    pub(super) body: usize,
    pub(super) surface: Surface,
    pub(super) reaches_outline: bool,
}

impl Bodies {
    pub(super) fn note_overlaps_as_built(&mut self, truss: &Truss) {
        for rigid in &mut self.rigids {
            let buried = rigid
                .corners
                .iter()
                .enumerate()
                .filter(|&(_, &corner)| is_buried(&self.ground, corner));
            rigid.buried = buried.map(|(corner, _)| 1 << corner).sum();
            let mut road = truss.roadway().map(|slots| slots.map(|slot| truss.slot_position(slot)));
            rigid.is_paved =
                rigid.wheels.is_empty() && road.any(|ends| rigid.meets(ends, -BUILT_OVERLAP));
        }
        self.find_pairs();
        let overlaps = |&[a, b]: &[usize; 2]| {
            [[a, b], [b, a]].iter().all(|&[a, b]| {
                separation(&self.rigids[a], &self.rigids[b].corners).1 < -BUILT_OVERLAP
            })
        };
        let joined = self
            .ties
            .iter()
            .enumerate()
            .filter_map(|(index, tie)| Some((tie.bodies()?, tie.mortar.map(|_| index))));
        let mut exempt = Vec::from_iter(
            self.pairs.iter().copied().filter(overlaps).map(|pair| (pair, None)).chain(joined),
        );
        exempt.sort_unstable();
        self.exempt = exempt.into();
    }

    pub(super) fn exemptions(
        &self,
        pair: [usize; 2],
    ) -> impl Iterator<Item = Option<usize>> + Clone {
        let from = self.exempt.partition_point(|(other, _)| *other < pair);
        self.exempt[from..]
            .iter()
            .take_while(move |(other, _)| *other == pair)
            .map(|&(_, bond)| bond)
    }

    fn may_collide(&self, pair: [usize; 2]) -> bool {
        let ([a, b], mut exemptions) =
            (pair.map(|body| &self.rigids[body]), self.exemptions(pair).peekable());
        let is_spared = |a: &Rigid, b: &Rigid| a.is_paved && !b.wheels.is_empty();
        // While all its mortar holds, a joint needs no contact.
        let is_exempt = exemptions.peek().is_some_and(Option::is_none)
            || (exemptions.peek().is_some()
                && exemptions.flatten().all(|bond| self.ties[bond].holds()));
        let in_other_lanes = a.body.lane.zip(b.body.lane).is_some_and(|(a, b)| a != b);
        !((a.held && b.held) || is_exempt || in_other_lanes || is_spared(a, b) || is_spared(b, a))
    }

    /// Sweeps the bodies' boxes from left to right.
    fn find_pairs(&mut self) {
        self.boxes.clear();
        self.boxes.extend(self.rigids.iter().enumerate().map(|(body, rigid)| {
            let (mut low, mut high) = (rigid.pose.position, rigid.pose.position);
            let wheels = rigid
                .body
                .wheels
                .iter()
                .enumerate()
                .map(|(index, wheel)| (rigid.hub(index), wheel.radius));
            for (Vec2 { x, y }, radius) in
                rigid.corners.iter().map(|&corner| (corner, 0.0)).chain(wheels)
            {
                low = Vec2::new(low.x.min(x - radius), low.y.min(y - radius));
                high = Vec2::new(high.x.max(x + radius), high.y.max(y + radius));
            }
            let margin = Vec2::new(1.0, 1.0) * ((rigid.top_speed() + MEETING_SPEED / 2.0) * STEP);
            (body, low - margin, high + margin)
        }));
        self.boxes.sort_unstable_by(|a, b| a.1.x.total_cmp(&b.1.x).then(a.0.cmp(&b.0)));
        self.pairs.clear();
        for (place, &(a, low, high)) in self.boxes.iter().enumerate() {
            for &(b, other_low, other_high) in
                self.boxes[place + 1..].iter().take_while(|other| other.1.x <= high.x)
            {
                if other_low.y <= high.y
                    && other_high.y >= low.y
                    && self.may_collide([a.min(b), a.max(b)])
                {
                    self.pairs.push([a.min(b), a.max(b)]);
                }
            }
        }
    }

    pub(super) fn find_nearby(&mut self, truss: &Truss) {
        self.find_pairs();
        self.nearby.clear();
        self.road.clear();
        if !self.rigids.is_empty() {
            self.road.extend(truss.roadway().map(|slots| {
                (Surface::Roadway(slots), slots.map(|slot| truss.slot_position(slot)))
            }));
        }
        let forced = |body: usize| {
            truss.forced_slots().any(|slot| {
            self.ties.iter().any(|tie| matches!(tie.ends, [End::Node(a), End::Body(b, _)] | [End::Body(b, _), End::Node(a)] if (a, b) == (slot, body)))
        })
        };
        for &(body, low, high) in
            self.boxes.iter().filter(|&&(body, ..)| !self.rigids[body].held && !forced(body))
        {
            let rigid = &self.rigids[body];
            let margin = (rigid.top_speed() + MEETING_SPEED) * STEP;
            let mut consider = |surface: Surface, [start, end]: [Vec2; 2]| {
                let is_beside = start.x.min(end.x) <= high.x && start.x.max(end.x) >= low.x;
                if is_beside && start.y.min(end.y) <= high.y && start.y.max(end.y) >= low.y {
                    self.nearby.push(Nearby {
                        body,
                        surface,
                        reaches_outline: rigid.meets([start, end], margin),
                    });
                }
            };
            self.ground
                .iter()
                .enumerate()
                .for_each(|(index, edge)| consider(Surface::Ground(index), edge.ends));
            if !rigid.is_paved {
                self.road.iter().for_each(|&(surface, ends)| consider(surface, ends));
            }
            for pair in if rigid.wheels.is_empty() { &[][..] } else { &self.pairs }
                .iter()
                .filter(|pair| pair.contains(&body))
            {
                let other = pair[0] + pair[1] - body;
                let faces =
                    (0..self.rigids[other].corners.len()).map(|face| Surface::Face(other, face));
                let tyres =
                    (0..self.rigids[other].wheels.len()).map(|wheel| Surface::Tyre(other, wheel));
                self.nearby.extend(faces.chain(tyres).map(|surface| Nearby {
                    body,
                    surface,
                    reaches_outline: false,
                }));
            }
        }
    }
}
