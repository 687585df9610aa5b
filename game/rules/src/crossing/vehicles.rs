//! Driving each vehicle: its motor, or its rider's push.

use super::Crossing;
use crate::Ride;
use skewback_physics::{Error, Vec2};
use std::ops::Range;

/// What boosting multiplies the pedal's force by.
const BOOST_FACTOR: f64 = 2.0;
/// A vehicle slows for a stop by this many metres a second squared, down to the speed after it.
const STOPPING_DECELERATION: f64 = 1.5;
const MIN_APPROACH_SPEED: f64 = 0.5;

impl Crossing {
    /// Sets each vehicle's motor, or its rider's push, for the coming step.
    pub(super) fn drive_vehicles(&mut self) -> Result<(), Error> {
        for vehicle in 0..self.vehicles.len() {
            let traffic = &self.level.traffic[vehicle];
            let is_going = self.seconds() >= traffic.at && self.vehicles[vehicle].is_travelling();
            match traffic.ride {
                Some(ride) => self.push_ridden(vehicle, ride, is_going)?,
                None => {
                    let speed = if is_going { self.wanted_speed(vehicle) } else { 0.0 };
                    for body in self.bodies_of(vehicle) {
                        self.world.set_drive(body, speed)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Rightward positive. To stop after d metres, it may go at √(2 a d).
    fn wanted_speed(&self, vehicle: usize) -> f64 {
        let mut speed = self.level.traffic[vehicle].speed;
        if self.next_checkpoint(vehicle).is_some_and(|checkpoint| checkpoint.is_stop()) {
            let stoppable =
                (2.0 * STOPPING_DECELERATION * self.distance_to_go(vehicle).max(0.0)).sqrt();
            speed = speed.min(stoppable.max(MIN_APPROACH_SPEED));
        }
        speed * self.vehicles[vehicle].heading
    }

    /// The pedal pushes the first unit along its length. The brake acts on every unit.
    fn push_ridden(&mut self, vehicle: usize, ride: Ride, is_going: bool) -> Result<(), Error> {
        let heading = self.vehicles[vehicle].heading;
        let damping = if is_going && !self.pressed.brake { ride.damping } else { ride.braking };
        let is_pedalling = is_going && self.pressed.pedal;
        let pedal_factor = if self.pressed.boost { BOOST_FACTOR } else { 1.0 };

        for (unit, body) in self.bodies_of(vehicle).enumerate() {
            let throttle = if is_pedalling && unit == 0 { pedal_factor } else { 0.0 };
            let along = Vec2::from_angle(self.world.body(body).angle);
            self.world.set_body_load(body, along * (ride.force * throttle * heading), damping)?;
        }
        Ok(())
    }

    /// The bodies of a vehicle's units, from front to back.
    pub(super) fn bodies_of(&self, vehicle: usize) -> Range<usize> {
        let first = self.structure.vehicles[vehicle];
        first..first + self.level.traffic[vehicle].units.len()
    }
}
