//! What bears on each body, and the crushing of those that it is too much for.
//!
//! A flat joint bears at its two edges. With its thrust N at e from the middle of a bed t wide, the
//! harder pressed takes N (1 + 2e / t) / 2. So a joint that hinges bears half of what a square one
//! does.

use super::Bodies;
use super::contact::Contact;
use super::coupling::{Coupling, SIDE_SIGNS};
use super::rigid::RigidBody;
use crate::{Break, Cause, Part, SMOOTHING, SUBNORMAL_GUARD, Vec2};

/// Forces within this many metres of one another act at one edge.
const EDGE_WIDTH: f64 = 0.1;

/// The forces on one body, from its contacts and its ties.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Burden {
    /// Their sum in the last substep.
    total: Vec2,
    /// The part of that which is from the ground.
    from_ground: Vec2,
    /// The hardest push at any point, in the last substep and smoothed.
    hardest: f64,
    smoothed: f64,
}

impl RigidBody {
    /// Its smoothed load over its strength.
    pub(super) fn ratio(&self) -> f64 {
        if self.held { 0.0 } else { self.burden.smoothed / self.body.crushing_force }
    }
}

impl Bodies {
    /// Filters each body's ratio for one step, and returns the greatest.
    pub(super) fn weigh_burdens(&mut self) -> f64 {
        for rigid in &mut self.rigids {
            rigid.burden = Burden { smoothed: rigid.burden.smoothed, ..Burden::default() };
        }
        for contact in &self.contacts {
            let push = contact.normal_force + self.push_of_bonds_beside(contact);
            add_force(&mut self.rigids, &contact.coupling, contact.force(), push);
            if let [Some(anchor), None] = contact.coupling.bodies
                && contact.bearing.is_none()
            {
                self.rigids[anchor.body].burden.from_ground += contact.force();
            }
        }
        for tie in self.ties.iter().filter(|tie| tie.holds()) {
            add_force(&mut self.rigids, &tie.coupling, tie.force, tie.compression());
        }
        let mut peak: f64 = 0.0;
        for rigid in &mut self.rigids {
            let Burden { hardest, smoothed, .. } = rigid.burden;
            let smoothed = smoothed + (hardest - smoothed) * SMOOTHING;
            rigid.burden.smoothed = smoothed + SUBNORMAL_GUARD - SUBNORMAL_GUARD;
            peak = peak.max(rigid.ratio());
        }
        peak
    }

    /// A joint that has cracked at one edge bears at the other by both its bond and a contact.
    fn push_of_bonds_beside(&self, contact: &Contact) -> f64 {
        let [Some(first), Some(second)] = contact.coupling.bodies else { return 0.0 };
        let place = self.rigids[first.body].pose.position + first.arm;
        let pair = [first.body.min(second.body), first.body.max(second.body)];
        let bonds = self.broad_phase.bonds(pair).map(|bond| &self.ties[bond]);
        let beside = bonds.filter(|bond| (bond.place - place).length() < EDGE_WIDTH);
        beside.map(|bond| bond.compression()).sum()
    }

    /// Crushes the body that is furthest past its strength. Both sides of a joint bear alike, and
    /// once one has gone the other is relieved.
    pub(super) fn crush_most_overloaded(&mut self, breaks: &mut Vec<Break>) {
        let overloaded = self.rigids.iter().enumerate().filter(|(_, rigid)| rigid.ratio() > 1.0);
        let worst = overloaded.max_by(|(_, a), (_, b)| a.ratio().total_cmp(&b.ratio()));
        let Some((body, rigid)) = worst else { return };
        breaks.push(Break {
            part: Part::Body(body),
            cause: Cause::Pushed,
            place: rigid.pose.position,
            force: rigid.burden.smoothed,
            limit: rigid.body.crushing_force,
        });
        self.crush(body);
    }

    /// Leaves a body where it is, holding nothing and touching nothing.
    pub(crate) fn crush(&mut self, body: usize) {
        let rigid = &mut self.rigids[body];
        rigid.is_crushed = true;
        rigid.held = true;
        rigid.pose.velocity = Vec2::ZERO;
        rigid.pose.spin = 0.0;
        for tie in &mut self.ties {
            tie.release(body);
        }
    }

    pub(crate) fn is_crushed(&self, body: usize) -> bool {
        self.rigids[body].is_crushed
    }

    pub(crate) fn ratio(&self, body: usize) -> f64 {
        self.rigids[body].ratio()
    }

    pub(crate) fn ground_force_on(&self, body: usize) -> Vec2 {
        self.rigids[body].burden.from_ground
    }

    pub(crate) fn force_on(&self, body: usize) -> Vec2 {
        self.rigids[body].burden.total
    }
}

fn add_force(rigids: &mut [RigidBody], coupling: &Coupling, force: Vec2, push: f64) {
    for (anchor, sign) in coupling.bodies.iter().zip(SIDE_SIGNS) {
        if let Some(anchor) = anchor {
            let burden = &mut rigids[anchor.body].burden;
            burden.total += force * sign;
            burden.hardest = burden.hardest.max(push);
        }
    }
}
