//! Rigid bodies: blocks and vehicles, their contacts, and the ties between them and the truss.

mod contact;
mod deck;
mod detect;
mod manifold;
mod nearby;
mod rigid;
mod solve;
mod tie;

use crate::ground::Edge;
use crate::hash::StateHash;
use crate::truss::Truss;
use crate::{Body, Break, Error, Hold, SUBSTEP, Tie, Vec2, Weather};
use contact::{Contact, Feature};
use deck::Deck;
use nearby::{Nearby, Surface};
use rigid::Rigid;
use solve::{Motion, Stage};
use std::sync::Arc;
use tie::{LiveTie, State};

pub use rigid::{BodyPose, WheelPose};

#[derive(Clone, Debug)]
pub(crate) struct Bodies {
    rigids: Vec<Rigid>,
    ties: Vec<LiveTie>,
    ground: Arc<[Edge]>,
    /// Sorted pairs that do not collide: ever, or while this bond and the others between them hold.
    exempt: Arc<[([usize; 2], Option<usize>)]>,
    /// Each body with the low and high corners of the box that holds it for this step.
    boxes: Vec<(usize, Vec2, Vec2)>,
    road: Vec<(Surface, [Vec2; 2])>,
    pairs: Vec<[usize; 2]>,
    nearby: Vec<Nearby>,
    contacts: Vec<Contact>,
    /// Those of the substep before, and the place of each key among them.
    earlier: Vec<Contact>,
    order: Vec<((usize, Feature, usize), usize)>,
    stage: Stage,
}

impl Bodies {
    pub(crate) fn new(bodies: &[Body], ties: &[Tie], ground: Arc<[Edge]>, truss: &Truss) -> Self {
        let rigids = Vec::from_iter(bodies.iter().map(Rigid::new));
        let wheels: usize = bodies.iter().map(|body| body.wheels.len()).sum();
        let pins =
            ties.iter().flat_map(|tie| tie.ends).filter(|end| matches!(end, Hold::Node(_))).count();
        let contacts = 2 * wheels + 6 * bodies.len();
        let mut all = Self {
            ties: ties.iter().map(|tie| LiveTie::new(tie, &rigids, truss)).collect(),
            rigids,
            ground,
            exempt: Arc::default(),
            boxes: Vec::with_capacity(bodies.len()),
            road: Vec::with_capacity(truss.roadway().count()),
            pairs: Vec::with_capacity(4 * bodies.len()),
            nearby: Vec::with_capacity(16 * wheels + 4 * bodies.len()),
            contacts: Vec::with_capacity(contacts),
            earlier: Vec::with_capacity(contacts),
            order: Vec::with_capacity(contacts),
            stage: Stage {
                motions: vec![Motion::default(); bodies.len()],
                deck: Deck::with_room((4 * wheels + pins).min(256), truss.node_count()),
            },
        };
        all.note_overlaps_as_built(truss);
        all
    }

    pub(crate) fn rigid_mut(&mut self, body: usize) -> Result<&mut Rigid, Error> {
        self.rigids.get_mut(body).ok_or(Error::NoSuchBody(body))
    }

    pub(crate) fn set_latched(&mut self, tie: usize, latched: bool) -> Result<(), Error> {
        let state = &mut self.ties.get_mut(tie).ok_or(Error::NoSuchTie(tie))?.state;
        *state = match (*state, latched) {
            (State::Parted, true) => State::Catching,
            (State::Holding | State::Catching, false) => State::Parted,
            (unchanged, _) => unchanged,
        };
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
        (tie.place, tie.holds().then(|| tie.ratio()))
    }

    pub(crate) fn thrust(&self, [a, b]: [usize; 2]) -> Option<(Vec2, f64)> {
        let (first, second) = (a.min(b), a.max(b));
        let contacts = self
            .contacts
            .iter()
            .filter(|contact| (contact.key.0, contact.key.1) == (first, Feature::OnBody(second)));
        let pressed = contacts.filter_map(|contact| {
            Some((self.rigids[first].pose.position + contact.coupling.bodies[0]?.1, contact.push))
        });
        let bonds = self.exemptions([first, second]).flatten().map(|bond| &self.ties[bond]);
        let pushes = pressed.chain(bonds.map(|bond| (bond.place, bond.force.dot(bond.normal))));
        let (moment, total) = pushes.fold((Vec2::ZERO, 0.0), |(moment, total), (place, push)| {
            (moment + place * push, total + push)
        });
        (total > 1.0).then(|| (moment * (1.0 / total), total))
    }

    pub(crate) fn begin_step(&mut self, truss: &Truss, gravity: f64, weather: &Weather) {
        self.rigids
            .iter_mut()
            .filter(|rigid| !rigid.held)
            .for_each(|rigid| rigid.feel(gravity, weather));
        self.find_nearby(truss);
    }

    pub(crate) fn begin_substep(&mut self, truss: &Truss) {
        self.stage.deck.begin_substep();
        self.ties
            .iter_mut()
            .for_each(|tie| tie.begin_substep(&self.rigids, truss, &mut self.stage));
        self.find_contacts(truss);
    }

    pub(crate) fn end_substep(&mut self) {
        for (rigid, motion) in
            self.rigids.iter_mut().zip(&self.stage.motions).filter(|(rigid, _)| !rigid.held)
        {
            let pose = &mut rigid.pose;
            (pose.velocity, pose.spin) = (motion.velocity, motion.spin);
            (pose.position, pose.angle) =
                (pose.position + pose.velocity * SUBSTEP, pose.angle + pose.spin * SUBSTEP);
            rigid.follow_pose();
            for wheel in &mut rigid.wheels {
                // A wheel in the air drops back smoothly, for the picture's sake.
                (wheel.lift, wheel.load) = ((wheel.lift - 2.0 * SUBSTEP).max(0.0), 0.0);
                wheel.angle += wheel.spin * SUBSTEP;
            }
        }
        for contact in &mut self.contacts {
            let speed = contact.finish(&self.stage);
            if let ((body, Feature::Wheel(index), _), true) = (contact.key, contact.push > 0.0) {
                let rigid = &mut self.rigids[body];
                let (wheel, shape) = (&mut rigid.wheels[index], &rigid.body.wheels[index]);
                wheel.lift = wheel.lift.max((-contact.gap).min(shape.travel));
                (wheel.load, wheel.spin) = (wheel.load + contact.push, -speed / shape.radius);
            }
        }
    }

    /// Returns the greatest.
    pub(crate) fn smooth_ratios(&mut self) -> f64 {
        self.ties.iter_mut().map(LiveTie::smooth_ratio).fold(0.0, f64::max)
    }

    pub(crate) fn break_overloaded(&mut self, breaks: &mut Vec<Break>) {
        breaks.extend(
            self.ties
                .iter_mut()
                .enumerate()
                .filter_map(|(index, tie)| tie.break_if_overloaded(index)),
        );
    }

    pub(crate) fn hash(&self, hash: &mut StateHash) {
        for Rigid { pose, .. } in &self.rigids {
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
