//! Rigid bodies on sprung wheels, and their contacts with the ground and the roadway.

mod contact;
mod detect;
mod solve;

use crate::hash::StateHash;
use crate::truss::Truss;
use crate::{Body, Error, SUBSTEP, Vec2, Wheel};
use contact::Contact;
use detect::Surface;
use solve::Deck;
use std::sync::Arc;

/// The bodywork meets the ground as a small skid at each corner.
const SKID_RADIUS: f64 = 0.08;
const SKID_FRICTION: f64 = 0.6;
/// Seconds in which a driven wheel would bring its body up to speed, given the force.
const DRIVE_TIME: f64 = 0.05;

/// Where a body is, and how it moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct BodyPose {
    /// Of the centre of mass.
    pub position: Vec2,
    /// Radians, anticlockwise.
    pub angle: f64,
    pub velocity: Vec2,
    pub spin: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct WheelPose {
    /// How far the spring is compressed.
    pub lift: f64,
    /// Radians turned, anticlockwise.
    pub angle: f64,
    /// Newtons pressing it on whatever it stands on.
    pub load: f64,
}

/// A circle with which a body feels its surroundings: a wheel or a skid.
#[derive(Clone, Debug)]
struct Feeler {
    shape: Wheel,
    rolls: bool,
    pose: WheelPose,
    spin: f64,
}

#[derive(Clone, Debug)]
struct Rigid {
    pose: BodyPose,
    /// Velocity and spin at the end of the substep if nothing touches it.
    untouched: (Vec2, f64),
    inverse_mass: f64,
    inverse_inertia: f64,
    drive: f64,
    /// The radius that holds all its feelers.
    extent: f64,
    feelers: Vec<Feeler>,
    nearby: Vec<Surface>,
}

#[derive(Clone, Debug)]
pub(crate) struct Bodies {
    rigids: Vec<Rigid>,
    ground: Arc<[[Vec2; 2]]>,
    contacts: Vec<Contact>,
    deck: Deck,
}

impl Bodies {
    pub(crate) fn new(bodies: &[Body], ground: &[[Vec2; 2]], nodes: usize) -> Self {
        let rigids: Vec<Rigid> = bodies.iter().map(Rigid::new).collect();
        let feelers: usize = rigids.iter().map(|rigid| rigid.feelers.len()).sum();
        let deck = Deck::with_room(2 * bodies.iter().map(|body| body.wheels.len()).sum::<usize>(), nodes);
        Self { rigids, ground: ground.into(), contacts: Vec::with_capacity(2 * feelers), deck }
    }

    pub(crate) fn set_drive(&mut self, body: usize, speed: f64) -> Result<(), Error> {
        self.rigids.get_mut(body).ok_or(Error::NoSuchBody(body))?.drive = speed;
        Ok(())
    }

    pub(crate) fn pose(&self, body: usize) -> BodyPose {
        self.rigids[body].pose
    }

    pub(crate) fn wheel_poses(&self, body: usize) -> impl Iterator<Item = WheelPose> {
        self.rigids[body].feelers.iter().filter(|feeler| feeler.rolls).map(|feeler| feeler.pose)
    }

    pub(crate) fn begin_substep(&mut self, truss: &Truss, gravity: Vec2) {
        for rigid in &mut self.rigids {
            rigid.untouched = (rigid.pose.velocity + gravity * SUBSTEP, rigid.pose.spin);
        }
        self.find_contacts(truss);
    }

    pub(crate) fn end_substep(&mut self) {
        for feeler in self.rigids.iter_mut().flat_map(|rigid| &mut rigid.feelers) {
            // A wheel in the air drops back smoothly, for the picture's sake.
            (feeler.pose.lift, feeler.pose.load) = ((feeler.pose.lift - 2.0 * SUBSTEP).max(0.0), 0.0);
        }
        for contact in self.contacts.iter().filter(|contact| contact.push > 0.0) {
            let feeler = &mut self.rigids[contact.body].feelers[contact.feeler];
            feeler.pose.lift = feeler.pose.lift.max((-contact.gap).min(feeler.shape.travel));
            feeler.pose.load += contact.push;
            feeler.spin = -contact.rolling_speed / feeler.shape.radius;
        }
        for Rigid { pose, feelers, .. } in &mut self.rigids {
            pose.position += pose.velocity * SUBSTEP;
            pose.angle += pose.spin * SUBSTEP;
            for feeler in feelers {
                feeler.pose.angle += feeler.spin * SUBSTEP;
            }
        }
    }

    pub(crate) fn hash(&self, hash: &mut StateHash) {
        for Rigid { pose, .. } in &self.rigids {
            hash.vector(pose.position);
            hash.vector(pose.velocity);
            hash.number(pose.angle);
            hash.number(pose.spin);
        }
    }
}

impl Rigid {
    fn new(body: &Body) -> Self {
        let feeler = |shape, rolls| Feeler { shape, rolls, pose: WheelPose::default(), spin: 0.0 };
        let skid = |&corner| feeler(Wheel::new(corner, SKID_RADIUS).driven(f64::INFINITY, SKID_FRICTION), false);
        let feelers: Vec<Feeler> =
            body.wheels.iter().map(|&wheel| feeler(wheel, true)).chain(body.hull.iter().map(skid)).collect();
        Self {
            pose: BodyPose { position: body.position, ..BodyPose::default() },
            untouched: (Vec2::ZERO, 0.0),
            inverse_mass: 1.0 / body.mass,
            inverse_inertia: 1.0 / body.inertia,
            drive: 0.0,
            extent: feelers.iter().map(|feeler| feeler.shape.hub.length() + feeler.shape.radius).fold(0.0, f64::max),
            feelers,
            nearby: Vec::with_capacity(32),
        }
    }

    /// The fastest that any point of it moves.
    fn top_speed(&self) -> f64 {
        self.pose.velocity.length() + self.pose.spin.abs() * self.extent
    }
}
