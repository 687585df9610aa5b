//! Finds what each wheel and outline touches, or may touch within the substep.

use super::Bodies;
use super::broad_phase::{APPROACH_SPEED, Nearby, Surface};
use super::contact::{Bearing, Contact, ContactKey, Feature};
use super::coupling::{BodyAnchor, Coupling};
use super::deck::Deck;
use super::manifold::{ManifoldPoint, Separation, collide, max_separation, outline_work};
use super::rigid::RigidBody;
use crate::ground::{Edge, MIN_HOLLOW_RISE, Touch, find_touches};
use crate::truss::{LinkSlots, Truss};
use crate::work::{Meter, OverLimit, cost};
use crate::{SUBSTEP, Vec2};

/// A wheel feels a second surface only where it meets the first at over about 25°, as in a corner.
const CORNER_COSINE: f64 = 0.9;
/// Roadway has no inside, so what is more metres than this past it, besides a substep's travel, has
/// gone by. The same goes for a point that is past a face.
const MAX_THIN_DEPTH: f64 = 0.05;
/// A hub that is this many metres from a surface, or fewer, gives it no normal.
const MIN_HUB_DISTANCE: f64 = 1e-9;
/// A face rests on a ridge only if neither slope rises into it at a sine of more than this.
const MAX_RIDGE_RISE: f64 = 0.05;
/// A face rests on a joint only if the roadway meets it at a sine under this, or about 45°.
const MAX_JOINT_SLANT: f64 = 0.7;
/// This many contacts fit in a processor's cache.
const CACHED_CONTACTS: usize = 12_000;

impl Bodies {
    /// Replaces the contacts by those of the coming substep.
    pub(super) fn find_contacts(
        &mut self,
        truss: &Truss,
        meter: &mut Meter,
    ) -> Result<(), OverLimit> {
        std::mem::swap(&mut self.contacts, &mut self.previous_contacts);
        self.contacts.clear();
        for nearby in self.broad_phase.nearby.chunk_by(|a, b| a.body == b.body) {
            let body = nearby[0].body;
            let rigid = &self.rigids[body];
            let link_speed = self.broad_phase.link_speed_for(rigid);
            let mut collider = SurfaceCollider {
                body,
                rigid,
                nearby,
                margin: (rigid.top_speed() + APPROACH_SPEED + link_speed) * SUBSTEP,
                rigids: &self.rigids,
                ground: &self.ground,
                truss,
                deck: &mut self.solver.deck,
                contacts: &mut self.contacts,
            };
            collider.collide(meter)?;
        }
        for &pair in &self.broad_phase.pairs {
            let made = self.contacts.len();
            collide_outlines(pair, &self.rigids, &mut self.contacts);
            let work = outline_work(&self.rigids[pair[0]], &self.rigids[pair[1]]);
            meter.spend(work + (self.contacts.len() - made) * cost::CONTACT)?;
        }
        self.ridges.collide(truss, &mut self.solver.deck, &mut self.contacts, meter)?;
        let uncached = self.contacts.len().saturating_sub(CACHED_CONTACTS);
        meter.spend(uncached * cost::UNCACHED_CONTACT)?;
        self.warm_start_contacts();
        Ok(())
    }

    /// Gives each contact the forces that it had in the substep before.
    fn warm_start_contacts(&mut self) {
        debug_assert_eq!(self.previous_keys.len(), self.previous_contacts.len());
        self.previous_keys.sort_unstable();
        for contact in &mut self.contacts {
            if let Ok(found) =
                self.previous_keys.binary_search_by_key(&contact.key, |&(key, _)| key)
            {
                let (_, index) = self.previous_keys[found];
                contact.warm_start(&self.previous_contacts[index]);
            }
        }
        self.previous_keys.clear();
        let keys = self.contacts.iter().enumerate().map(|(index, contact)| (contact.key, index));
        self.previous_keys.extend(keys);
    }
}

/// Adds the contacts between the outlines of two bodies.
fn collide_outlines(
    [first, second]: [usize; 2],
    rigids: &[RigidBody],
    contacts: &mut Vec<Contact>,
) {
    let a = &rigids[first];
    let b = &rigids[second];
    debug_assert!(!(a.held && b.held), "the broad phase leaves such pairs out");
    if !a.has_outline() || !b.has_outline() {
        return;
    }
    let margin = (a.top_speed() + b.top_speed() + APPROACH_SPEED) * SUBSTEP;
    let Some(manifold) = collide(a, b, margin) else { return };

    let moving_mass = |rigid: &RigidBody| if rigid.held { f64::INFINITY } else { rigid.body.mass };
    let mass = moving_mass(a).min(moving_mass(b));
    let friction = a.body.friction.min(b.body.friction);
    for (index, ManifoldPoint { point, gap }) in manifold.points.into_iter().enumerate() {
        if gap < margin {
            let key = ContactKey { body: first, feature: Feature::OnBody(second), index };
            let bodies = [Some(anchor(first, a, point)), Some(anchor(second, b, point))];
            let coupling = Coupling { bodies, ports: [None, None] };
            contacts.push(Contact::new(key, coupling, manifold.normal, gap, mass, friction));
        }
    }
}

fn anchor(body: usize, rigid: &RigidBody, point: Vec2) -> BodyAnchor {
    BodyAnchor { body, arm: point - rigid.pose.position }
}

/// Makes the contacts between one body and the surfaces near it.
struct SurfaceCollider<'a> {
    body: usize,
    rigid: &'a RigidBody,
    nearby: &'a [Nearby],
    /// Metres that may close within the substep.
    margin: f64,
    rigids: &'a [RigidBody],
    ground: &'a [Edge],
    truss: &'a Truss,
    deck: &'a mut Deck,
    contacts: &'a mut Vec<Contact>,
}

impl SurfaceCollider<'_> {
    fn collide(&mut self, meter: &mut Meter) -> Result<(), OverLimit> {
        let made = self.contacts.len();
        meter.spend(self.nearby.len() * self.rigid.wheels.len() * 2 * cost::PROBE)?;
        for wheel in 0..self.rigid.wheels.len() {
            self.collide_wheel(wheel);
        }
        let in_reach = self.nearby.iter().filter(|near| near.reaches_outline).count();
        if in_reach > 0 {
            let corner_work = self.nearby.len() * cost::GLANCE + in_reach * 6 * cost::PROBE;
            meter.spend(self.rigid.corners.len() * corner_work)?;
            self.collide_corners();
            self.collide_faces(meter)?;
        }
        for contact in &self.contacts[made..] {
            meter.spend(cost::CONTACT + self.deck.reach_work(&contact.coupling))?;
        }
        Ok(())
    }

    /// A wheel takes its nearest surface alone, so that a seam between members is not felt twice.
    fn collide_wheel(&mut self, index: usize) {
        let wheel = &self.rigid.body.wheels[index];
        let hub = self.rigid.hub(index);
        let Some(first) = self.nearest_to_wheel(hub, wheel.radius, |_| true) else { return };
        let second = self.nearest_to_wheel(hub, wheel.radius, |other| {
            (other.point - first.point).dot(first.normal) > MIN_HOLLOW_RISE
                && other.normal.dot(first.normal) < CORNER_COSINE
        });
        for (which, touch) in [Some(first), second].iter().flatten().enumerate() {
            let contact = self.make_contact(Feature::Wheel(index), which, touch);
            self.contacts.push(contact.with_wheel(self.rigid, wheel));
        }
    }

    fn nearest_to_wheel(
        &self,
        hub: Vec2,
        radius: f64,
        accept: impl Fn(&Touch<Surface>) -> bool,
    ) -> Option<Touch<Surface>> {
        let touches =
            self.nearby.iter().filter_map(|near| self.wheel_touch(hub, radius, near.surface));
        touches.filter(accept).min_by(|a, b| a.gap.total_cmp(&b.gap))
    }

    /// A circle against a capsule.
    #[inline(always)]
    fn wheel_touch(&self, hub: Vec2, radius: f64, surface: Surface) -> Option<Touch<Surface>> {
        let ([start, end], thickness) = self.capsule(surface);
        let reach = radius + thickness + self.margin;
        if start.x.min(end.x) > hub.x + reach || start.x.max(end.x) < hub.x - reach {
            return None;
        }
        let share = hub.nearest_share(start, end);
        let nearest = start.lerp(end, share);
        let distance = (hub - nearest).length();
        let is_in_reach = distance > MIN_HUB_DISTANCE && distance < reach;
        if !is_in_reach {
            return None;
        }
        let normal = (hub - nearest) * (1.0 / distance);
        let point = nearest + normal * thickness;
        Some(Touch { surface, share, point, normal, gap: distance - radius - thickness })
    }

    /// A surface's ends, and its thickness on each side.
    #[inline(always)]
    fn capsule(&self, surface: Surface) -> ([Vec2; 2], f64) {
        match surface {
            Surface::Ground(edge) => (self.ground[edge].ends, 0.0),
            Surface::Link(slots) => (self.truss.segment(slots.ends), 0.0),
            Surface::Face { body, face } => (self.rigids[body].face(face), 0.0),
            Surface::Tyre { body, wheel } => {
                let other = &self.rigids[body];
                ([other.hub(wheel); 2], other.body.wheels[wheel].radius)
            }
        }
    }

    /// The outline's corners, against the ground and the roadway.
    fn collide_corners(&mut self) {
        for (index, &corner) in self.rigid.corners.iter().enumerate() {
            if self.rigid.is_corner_buried(index) {
                continue;
            }
            let near_outline = self.nearby.iter().filter(|near| near.reaches_outline);
            let edges = near_outline.filter_map(|near| self.solid_edge(near.surface));
            let touches = find_touches(edges, corner, self.margin);
            for (which, touch) in touches.iter().flatten().enumerate() {
                let is_ground = matches!(touch.surface, Surface::Ground(_));
                if is_ground || touch.gap > -MAX_THIN_DEPTH - self.margin {
                    let contact = self.make_contact(Feature::Corner(index), which, touch);
                    self.contacts.push(contact);
                }
            }
        }
    }

    /// A surface as a one-sided edge. Roadway is turned to face the body's centre.
    fn solid_edge(&self, surface: Surface) -> Option<(Surface, Edge)> {
        match surface {
            Surface::Ground(edge) => Some((surface, self.ground[edge])),
            Surface::Link(LinkSlots { link, ends: [a, b] }) => {
                for ends in [[a, b], [b, a]] {
                    let edge = Edge::new(self.truss.segment(ends));
                    if edge.signed_distance(self.rigid.pose.position) > 0.0 {
                        return Some((Surface::Link(LinkSlots { link, ends }), edge));
                    }
                }
                None
            }
            Surface::Face { .. } | Surface::Tyre { .. } => None,
        }
    }

    /// The outline's faces, against ridges of the ground and joints of the roadway. A face may not
    /// catch on a seam that it would slide over.
    fn collide_faces(&mut self, meter: &Meter) -> Result<(), OverLimit> {
        let made = self.contacts.len();
        for near in self.nearby.iter().filter(|near| near.reaches_outline) {
            // One face can rest on any number of joints, and each is looked for among the ports.
            meter.check((self.contacts.len() - made) * self.deck.port_work())?;
            match near.surface {
                Surface::Ground(edge) => self.collide_ridge(edge),
                Surface::Link(slots) => self.collide_joints(slots),
                Surface::Face { .. } | Surface::Tyre { .. } => {}
            }
        }
        Ok(())
    }

    fn collide_ridge(&mut self, index: usize) {
        let edge = &self.ground[index];
        let Some(back) = edge.ridge else { return };
        if self.rigid.has_buried_corner() {
            return;
        }
        let Some(touch) = self.face_touch(Surface::Ground(index), edge.ends, 0) else { return };
        let outward = -touch.normal;
        if back.dot(outward).min(edge.along.dot(outward)) < -MAX_RIDGE_RISE {
            return;
        }
        let contact = self.make_contact(Feature::OnRidge(index), 0, &touch);
        self.contacts.push(contact);
    }

    fn collide_joints(&mut self, slots: LinkSlots) {
        let ends = self.truss.segment(slots.ends);
        for (end, slot) in slots.ends.into_iter().enumerate() {
            let Some(touch) = self.face_touch(Surface::Link(slots), ends, end) else { continue };
            if (ends[1] - ends[0]).unit().dot(touch.normal).abs() < MAX_JOINT_SLANT {
                let contact = self.make_contact(Feature::OnNode(slot), end, &touch);
                self.contacts.push(contact);
            }
        }
    }

    /// One end of a surface against the nearest face, if it lies over that face and within reach.
    fn face_touch(&self, surface: Surface, ends: [Vec2; 2], end: usize) -> Option<Touch<Surface>> {
        let point = ends[end];
        let Separation { face, gap } = max_separation(self.rigid, &[point]);
        let [a, b] = self.rigid.face(face);
        let is_over = (point - a).dot(b - a) > 0.0 && (point - b).dot(a - b) > 0.0;
        if !is_over || !(-MAX_THIN_DEPTH - self.margin..self.margin).contains(&gap) {
            return None;
        }
        Some(Touch { surface, share: end as f64, point, normal: -self.rigid.normals[face], gap })
    }

    fn make_contact(&mut self, feature: Feature, index: usize, touch: &Touch<Surface>) -> Contact {
        let mut coupling = Coupling::default();
        let mut bearing = None;
        coupling.bodies[0] = Some(anchor(self.body, self.rigid, touch.point));
        match touch.surface {
            Surface::Ground(_) => {}
            Surface::Face { body, .. } | Surface::Tyre { body, .. } => {
                coupling.bodies[1] = Some(anchor(body, &self.rigids[body], touch.point));
            }
            Surface::Link(slots) => {
                coupling.ports = self.deck.ports_under(slots.ends, touch.share, self.truss);
                bearing = Some(Bearing::new(slots, touch.share, self.truss));
            }
        }
        let key = ContactKey { body: self.body, feature, index };
        let body = &self.rigid.body;
        Contact::new(key, coupling, touch.normal, touch.gap, body.mass, body.friction).on(bearing)
    }
}
