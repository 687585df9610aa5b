//! Finds what each wheel and outline touches, or may touch within the substep.

use super::Bodies;
use super::contact::{Contact, Feature};
use super::deck::Deck;
use super::manifold::{manifold, separation};
use super::nearby::{MEETING_SPEED, Nearby, Surface};
use super::rigid::Rigid;
use super::solve::Coupling;
use crate::ground::{Edge, Touch, find_touches};
use crate::truss::Truss;
use crate::{SUBSTEP, Vec2};

/// A wheel feels a second surface only where it meets the first at more than about 25°, as in a corner.
const CORNER_COSINE: f64 = 0.9;
/// Roadway has no inside, so what is further past it than this, besides a substep's travel, has gone by.
const THIN: f64 = 0.05;

/// What is needed to make one body's contacts.
struct Detector<'a> {
    body: usize,
    rigids: &'a [Rigid],
    nearby: &'a [Nearby],
    ground: &'a [Edge],
    truss: &'a Truss,
    deck: &'a mut Deck,
    contacts: &'a mut Vec<Contact>,
    margin: f64,
}

impl Bodies {
    pub(super) fn find_contacts(&mut self, truss: &Truss) {
        std::mem::swap(&mut self.contacts, &mut self.earlier);
        self.contacts.clear();
        let (rigids, ground) = (&self.rigids, &self.ground);
        for nearby in self.nearby.chunk_by(|a, b| a.body == b.body) {
            let (body, deck, contacts) = (nearby[0].body, &mut self.stage.deck, &mut self.contacts);
            let margin = (rigids[body].top_speed() + MEETING_SPEED) * SUBSTEP;
            let mut detector =
                Detector { body, rigids, nearby, ground, truss, deck, contacts, margin };
            (0..rigids[body].wheels.len()).for_each(|wheel| detector.wheel(wheel));
            if nearby.iter().any(|near| near.reaches_outline) {
                detector.corners();
                detector.faces();
            }
        }
        for &pair in &self.pairs {
            let [a, b] = pair.map(|body| &rigids[body]);
            let margin = (a.top_speed() + b.top_speed() + MEETING_SPEED) * SUBSTEP;
            let Some((normal, points)) = (!a.corners.is_empty() && !b.corners.is_empty())
                .then(|| manifold(a, b, margin))
                .flatten()
            else {
                continue;
            };
            let mass = [a, b]
                .iter()
                .filter(|rigid| !rigid.held)
                .map(|rigid| rigid.body.mass)
                .fold(f64::INFINITY, f64::min);
            for (which, (point, gap)) in
                points.into_iter().enumerate().filter(|&(_, (_, gap))| gap < margin)
            {
                let coupling = Coupling {
                    bodies: pair.map(|body| Some((body, point - rigids[body].pose.position))),
                    ports: [None; 2],
                };
                let key = (pair[0], Feature::OnBody(pair[1]), which);
                self.contacts.push(Contact::solid(
                    key,
                    coupling,
                    normal,
                    gap,
                    mass,
                    a.body.friction.min(b.body.friction),
                ));
            }
        }
        self.order.sort_unstable();
        for contact in &mut self.contacts {
            if let Ok(place) = self.order.binary_search_by_key(&contact.key, |&(key, _)| key) {
                contact.carry_on_from(&self.earlier[self.order[place].1]);
            }
        }
        self.order.clear();
        self.order
            .extend(self.contacts.iter().enumerate().map(|(index, contact)| (contact.key, index)));
    }
}

impl Detector<'_> {
    /// Its ends, and its thickness on each side.
    fn shape(&self, surface: Surface) -> ([Vec2; 2], f64) {
        match surface {
            Surface::Ground(edge) => (self.ground[edge].ends, 0.0),
            Surface::Roadway(slots) => (slots.map(|slot| self.truss.slot_position(slot)), 0.0),
            Surface::Face(body, face) => (self.rigids[body].face(face), 0.0),
            Surface::Tyre(body, wheel) => {
                ([self.rigids[body].hub(wheel); 2], self.rigids[body].body.wheels[wheel].radius)
            }
        }
    }

    fn contact(&mut self, feature: Feature, which: usize, touch: Touch<Surface>) -> Contact {
        let side = |body: usize| Some((body, touch.point - self.rigids[body].pose.position));
        let mut coupling = Coupling { bodies: [side(self.body), None], ports: [None; 2] };
        match touch.surface {
            Surface::Ground(_) => {}
            Surface::Face(other, _) | Surface::Tyre(other, _) => coupling.bodies[1] = side(other),
            Surface::Roadway(slots) => {
                for (end, share) in [1.0 - touch.share, touch.share].into_iter().enumerate() {
                    coupling.ports[end] = self
                        .truss
                        .is_free(slots[end])
                        .then(|| (self.deck.port(slots[end]), -share));
                }
            }
        }
        let body = &self.rigids[self.body].body;
        Contact::solid(
            (self.body, feature, which),
            coupling,
            touch.normal,
            touch.gap,
            body.mass,
            body.friction,
        )
    }

    /// A wheel takes its nearest surface alone, so that a seam between two members is not felt twice.
    fn wheel(&mut self, index: usize) {
        let rigid = &self.rigids[self.body];
        let (wheel, hub) = (&rigid.body.wheels[index], rigid.hub(index));
        let nearest = |accept: &dyn Fn(&Touch<Surface>) -> bool| {
            let touches = self.nearby.iter().filter_map(|near| {
                let ([start, end], thickness) = self.shape(near.surface);
                let reach = wheel.radius + thickness + self.margin;
                if start.x.min(end.x) > hub.x + reach || start.x.max(end.x) < hub.x - reach {
                    return None;
                }
                let share = hub.nearest_share(start, end);
                let (point, distance) =
                    (start.lerp(end, share), (hub - start.lerp(end, share)).length());
                let (normal, gap) =
                    ((hub - point) * (1.0 / distance), distance - wheel.radius - thickness);
                (distance > 1e-9 && distance < reach).then(|| Touch {
                    surface: near.surface,
                    share,
                    point: point + normal * thickness,
                    normal,
                    gap,
                })
            });
            touches.filter(accept).min_by(|a, b| a.gap.total_cmp(&b.gap))
        };
        let Some(first) = nearest(&|_| true) else { return };
        let second = nearest(&|other| {
            (other.point - first.point).dot(first.normal) > 0.01
                && other.normal.dot(first.normal) < CORNER_COSINE
        });
        for (which, touch) in [Some(first), second].into_iter().flatten().enumerate() {
            let contact = self.contact(Feature::Wheel(index), which, touch).rolling(rigid, wheel);
            self.contacts.push(contact);
        }
    }

    fn corners(&mut self) {
        let (rigid, ground, truss) = (&self.rigids[self.body], self.ground, self.truss);
        let edges = self.nearby.iter().filter(|near| near.reaches_outline).filter_map(|near| {
            let faces_us = |edge: &Edge| edge.along.cross(rigid.pose.position - edge.ends[0]) > 0.0;
            match near.surface {
                Surface::Ground(edge) => Some((near.surface, ground[edge])),
                Surface::Roadway([a, b]) => [[a, b], [b, a]]
                    .into_iter()
                    .map(|slots| {
                        (
                            Surface::Roadway(slots),
                            Edge::new(slots.map(|slot| truss.slot_position(slot))),
                        )
                    })
                    .find(|(_, edge)| faces_us(edge)),
                _ => None,
            }
        });
        for (index, &corner) in
            rigid.corners.iter().enumerate().filter(|(index, _)| rigid.buried >> index & 1 == 0)
        {
            for (which, touch) in
                find_touches(edges.clone(), corner, self.margin).into_iter().flatten().enumerate()
            {
                if matches!(touch.surface, Surface::Ground(_)) || touch.gap > -THIN - self.margin {
                    let contact = self.contact(Feature::Corner(index), which, touch);
                    self.contacts.push(contact);
                }
            }
        }
    }

    /// Ridges of the ground, and joints of the roadway, against the outline's faces.
    fn faces(&mut self) {
        let rigid = &self.rigids[self.body];
        for near in self.nearby.iter().filter(|near| near.reaches_outline) {
            let ends = self.shape(near.surface).0;
            for (end, point) in ends.into_iter().enumerate() {
                let (face, gap) = separation(rigid, &[point]);
                let (outward, [start, finish]) = (rigid.normals[face], rigid.face(face));
                // A face may not catch on a seam that it would slide over.
                let (feature, which) = match near.surface {
                    Surface::Ground(index) if end == 0 && rigid.buried == 0 => {
                        let edge = &self.ground[index];
                        if edge.ridge.is_none_or(|back| {
                            back.dot(outward).min(edge.along.dot(outward)) < -0.05
                        }) {
                            continue;
                        }
                        (Feature::OnRidge(index), 0)
                    }
                    Surface::Roadway(slots)
                        if (ends[1] - ends[0]).unit().dot(outward).abs() < 0.7 =>
                    {
                        (Feature::OnNode(slots[end]), end)
                    }
                    _ => continue,
                };
                let is_over = (point - start).dot(finish - start) > 0.0
                    && (point - finish).dot(start - finish) > 0.0;
                if is_over && (-THIN - self.margin..self.margin).contains(&gap) {
                    let contact = self.contact(
                        feature,
                        which,
                        Touch {
                            surface: near.surface,
                            share: end as f64,
                            point,
                            normal: -outward,
                            gap,
                        },
                    );
                    self.contacts.push(contact);
                }
            }
        }
    }
}
