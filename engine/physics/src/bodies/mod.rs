//! Rigid bodies: blocks and vehicles, their contacts, and the ties between them and the truss.
//!
//! Once a step, the broad phase lists what is near each body. Each substep, the narrow phase makes
//! contacts of that, the solver finds their forces within the truss's own solve, and bodies move.

mod broad_phase;
mod contact;
mod coupling;
mod crushing;
mod deck;
mod manifold;
mod narrow_phase;
mod ridges;
mod rigid;
mod solve;
mod tie;

use crate::ground::Edge;
use crate::hash::StateHash;
use crate::truss::Truss;
use crate::work::{Meter, OverLimit, cost};
use crate::{Body, Break, Error, Hold, Method, SUBSTEPS, Tie, Vec2, Weather};
use broad_phase::BroadPhase;
use contact::{Bearing, Contact, ContactKey, Feature};
use coupling::{SolverBody, SolverState};
use deck::Deck;
use ridges::Ridges;
use rigid::RigidBody;
use std::sync::Arc;
use tie::TieConstraint;

pub use rigid::{BodyPose, WheelPose};

/// Newtons at or under which two bodies do not count as pressing on one another.
const MIN_THRUST: f64 = 1.0;
/// The deck's memory grows as the square of its ports, so no more than this are reserved.
const MAX_RESERVED_PORTS: usize = 256;

/// Every body and tie, and what they touch.
#[derive(Clone, Debug)]
pub(crate) struct Bodies {
    rigids: Vec<RigidBody>,
    ties: Vec<TieConstraint>,
    ground: Arc<[Edge]>,
    broad_phase: BroadPhase,
    ridges: Ridges,
    contacts: Vec<Contact>,
    /// The contacts of the substep before, and the place of each key among them.
    previous_contacts: Vec<Contact>,
    previous_keys: Vec<(ContactKey, usize)>,
    solver: SolverState,
    /// The corners and the wheels of every body.
    feature_count: usize,
    stills_blocks: bool,
}

impl Bodies {
    /// Reserves the memory that an ordinary run needs, so that its steps allocate nothing.
    pub(crate) fn new(
        bodies: &[Body],
        ties: &[Tie],
        ground: Arc<[Edge]>,
        truss: &Truss,
        method: Method,
        meter: &mut Meter,
    ) -> Result<Self, OverLimit> {
        let corners: usize = bodies.iter().map(|body| body.outline.corners().len()).sum();
        // Each corner is tested for being buried, and each face for having a road through it.
        meter
            .spend(corners * (ground.len() * cost::PROBE + truss.roadway_count() * cost::GLANCE))?;
        let wheels: usize = bodies.iter().map(|body| body.wheels.len()).sum();
        let tie_ends = ties.iter().flat_map(|tie| tie.ends);
        let pins = tie_ends.filter(|end| matches!(end, Hold::Node(_))).count();
        let expected_contacts = 2 * wheels + 6 * bodies.len();
        let expected_ports = (4 * wheels + pins).min(MAX_RESERVED_PORTS);

        let rigids: Vec<_> =
            bodies.iter().map(|body| RigidBody::new(body, &ground, truss)).collect();
        let ties: Vec<_> = ties.iter().map(|tie| TieConstraint::new(tie, &rigids, truss)).collect();
        Ok(Self {
            broad_phase: BroadPhase::new(&rigids, &ties, truss, meter)?,
            ridges: Ridges::new(&ground, truss, meter)?,
            rigids,
            ties,
            ground,
            contacts: Vec::with_capacity(expected_contacts),
            previous_contacts: Vec::with_capacity(expected_contacts),
            previous_keys: Vec::with_capacity(expected_contacts),
            solver: SolverState {
                bodies: vec![SolverBody::default(); bodies.len()],
                deck: Deck::with_capacity(expected_ports, truss.node_count()),
            },
            feature_count: corners + wheels,
            stills_blocks: method.stills_blocks,
        })
    }

    /// The work of moving every body and tie on by a substep.
    fn motion_work(&self) -> usize {
        self.rigids.len() * cost::BODY
            + self.feature_count * cost::PASS
            + self.ties.len() * cost::RELAX
    }

    /// The work of a step in which the bodies lie as they were built, and nothing touches.
    pub(crate) fn calm_step_work(&self) -> usize {
        self.broad_phase.work_as_built
            + self.ridges.calm_step_work()
            + SUBSTEPS * self.motion_work()
    }

    pub(crate) fn snapshot_bytes(&self) -> usize {
        size_of_val(&*self.rigids)
            + self.feature_count * size_of::<WheelPose>()
            + size_of_val(&*self.ties)
            + size_of_val(&*self.contacts)
            + size_of_val(&*self.previous_contacts)
            + size_of_val(&*self.previous_keys)
            + size_of_val(&*self.solver.bodies)
            + self.broad_phase.snapshot_bytes()
            + self.ridges.snapshot_bytes()
            + self.solver.deck.snapshot_bytes()
    }

    pub(crate) fn rigid_mut(&mut self, body: usize) -> Result<&mut RigidBody, Error> {
        self.rigids.get_mut(body).ok_or(Error::NoSuchBody(body))
    }

    pub(crate) fn set_latched(&mut self, tie: usize, latched: bool) -> Result<(), Error> {
        self.ties.get_mut(tie).ok_or(Error::NoSuchTie(tie))?.set_latched(latched);
        Ok(())
    }

    pub(crate) fn tie_count(&self) -> usize {
        self.ties.len()
    }

    pub(crate) fn pose(&self, body: usize) -> BodyPose {
        self.rigids[body].pose
    }

    pub(crate) fn wheel_poses(&self, body: usize) -> impl Iterator<Item = WheelPose> {
        self.rigids[body].wheels.iter().copied()
    }

    pub(crate) fn tie(&self, tie: usize) -> (Vec2, Option<f64>) {
        let tie = &self.ties[tie];
        let ratio = if tie.holds() { Some(tie.ratio()) } else { None };
        (tie.place, ratio)
    }

    /// The centre of pressure, Σ F x / Σ F, over the contacts and the mortar between two bodies.
    pub(crate) fn thrust(&self, [a, b]: [usize; 2]) -> Option<(Vec2, f64)> {
        let first = a.min(b);
        let second = a.max(b);
        let mut moment = Vec2::ZERO;
        let mut total = 0.0;
        for contact in &self.contacts {
            if contact.key.body == first
                && contact.key.feature == Feature::OnBody(second)
                && let Some(anchor) = contact.coupling.bodies[0]
            {
                moment += (self.rigids[first].pose.position + anchor.arm) * contact.normal_force;
                total += contact.normal_force;
            }
        }
        for bond in self.broad_phase.bonds([first, second]) {
            let tie = &self.ties[bond];
            moment += tie.place * tie.compression();
            total += tie.compression();
        }
        if total > MIN_THRUST { Some((moment * (1.0 / total), total)) } else { None }
    }

    pub(crate) fn begin_step(
        &mut self,
        truss: &Truss,
        gravity: f64,
        weather: &Weather,
        meter: &mut Meter,
    ) -> Result<(), OverLimit> {
        meter.spend(self.feature_count * cost::FLUID)?;
        for rigid in &mut self.rigids {
            if !rigid.held {
                rigid.update_acceleration(gravity, weather);
            }
        }
        self.ridges.begin_step(truss, meter)?;
        self.broad_phase.update(&self.rigids, &self.ties, &self.ground, truss, meter)
    }

    pub(crate) fn begin_substep(
        &mut self,
        truss: &Truss,
        meter: &mut Meter,
    ) -> Result<(), OverLimit> {
        meter.spend(self.motion_work())?;
        self.solver.deck.begin_substep();
        for tie in &mut self.ties {
            tie.begin_substep(&self.rigids, truss, &mut self.solver.deck);
            meter.spend(self.solver.deck.reach_work(&tie.coupling))?;
        }
        self.find_contacts(truss, meter)
    }

    pub(crate) fn end_substep(&mut self, truss: &mut Truss) {
        for (rigid, solved) in self.rigids.iter_mut().zip(&self.solver.bodies) {
            if !rigid.held {
                rigid.advance(solved.velocity, solved.spin);
            }
        }
        for contact in &mut self.contacts {
            let speed = contact.end_substep(&self.solver);
            if let Some(Bearing { link_slot, share }) = contact.bearing
                && contact.normal_force > 0.0
            {
                truss.press(link_slot, share, -contact.force());
                if !matches!(contact.key.feature, Feature::Wheel(_)) {
                    truss.land(link_slot);
                }
            }
            if let Feature::Wheel(wheel) = contact.key.feature
                && contact.normal_force > 0.0
            {
                let rigid = &mut self.rigids[contact.key.body];
                rigid.press_wheel(wheel, contact, speed);
            }
        }
    }

    /// Filters the ratio of each body and tie for one step, and returns the greatest.
    pub(crate) fn smooth_ratios(&mut self) -> f64 {
        let mut peak = self.weigh_burdens();
        for tie in &mut self.ties {
            tie.smooth_ratios();
            peak = peak.max(tie.ratio());
        }
        peak
    }

    pub(crate) fn break_overloaded(&mut self, breaks: &mut Vec<Break>) {
        for (index, tie) in self.ties.iter_mut().enumerate() {
            if let Some(event) = tie.break_if_overloaded(index) {
                breaks.push(event);
            }
        }
        self.crush_most_overloaded(breaks);
    }

    pub(crate) fn hash(&self, hash: &mut StateHash) {
        for RigidBody { pose, .. } in &self.rigids {
            hash.vector(pose.position);
            hash.vector(pose.velocity);
            hash.number(pose.angle);
            hash.number(pose.spin);
        }
        for tie in &self.ties {
            hash.vector(tie.force);
            hash.word(tie.state as u64);
        }
    }
}
