//! Driving each vehicle, and tracking its progress toward its goal.

use super::Crossing;
use crate::{Failure, Ride, Structure, Traffic};
use skewback_physics::{Error, STEPS_PER_SECOND, Vec2};
use std::ops::Range;

/// A vehicle that gets no nearer to its goal for this long is stuck.
const STUCK_STEPS: u32 = 3 * STEPS_PER_SECOND;
/// Metres that count as getting nearer, so that creeping is being stuck.
const MIN_PROGRESS: f64 = 0.02;
/// A ridden vehicle has crashed while the cosine of its tilt is less than this.
const MIN_UPRIGHTNESS: f64 = 0.3;
/// It has also crashed while it is more than this many metres under its track.
const MAX_DEPTH_UNDER_TRACK: f64 = 2.0;
/// A ridden vehicle that stays crashed for this long is put back at its start.
const RESPAWN_STEPS: u32 = STEPS_PER_SECOND;
/// What boosting multiplies the pedal's force by.
const BOOST_FACTOR: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Status {
    /// On its way, or waiting to set off.
    Travelling,
    Arrived,
    Fallen,
}

/// How one vehicle is getting on.
#[derive(Clone, Copy, Debug)]
pub(super) struct VehicleProgress {
    status: Status,
    /// Metres from its goal when it last made progress.
    best_distance: f64,
    last_progress_step: u32,
    /// The lowest height of its start and the roadway.
    track_height: f64,
    /// For how many steps in a row a ridden vehicle has been crashed.
    crashed_steps: u32,
}

impl VehicleProgress {
    pub(super) fn new(traffic: &Traffic, structure: &Structure) -> Self {
        let road_heights = structure.road_nodes.iter().map(|&node| structure.nodes[node].y);
        Self {
            status: Status::Travelling,
            best_distance: f64::INFINITY,
            last_progress_step: 0,
            track_height: road_heights.fold(traffic.start.y, f64::min),
            crashed_steps: 0,
        }
    }

    pub(super) fn has_arrived(&self) -> bool {
        self.status == Status::Arrived
    }
}

impl Crossing {
    /// Sets each vehicle's motor, or its rider's push, for the coming step.
    pub(super) fn drive_vehicles(&mut self) -> Result<(), Error> {
        for vehicle in 0..self.vehicles.len() {
            let traffic = &self.level.traffic[vehicle];
            let is_going =
                self.seconds() >= traffic.at && self.vehicles[vehicle].status == Status::Travelling;
            match traffic.ride {
                Some(ride) => self.push_ridden(vehicle, ride, is_going)?,
                None => {
                    let speed = if is_going { traffic.speed * traffic.facing() } else { 0.0 };
                    for body in self.bodies_of(vehicle) {
                        self.world.set_drive(body, speed)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// The pedal pushes the first unit the way that it points. The brake acts on every unit.
    fn push_ridden(&mut self, vehicle: usize, ride: Ride, is_going: bool) -> Result<(), Error> {
        let facing = self.level.traffic[vehicle].facing();
        let damping = if is_going && !self.pressed.brake { ride.damping } else { ride.braking };
        let is_pedalling = is_going && self.pressed.pedal;
        let pedal_factor = if self.pressed.boost { BOOST_FACTOR } else { 1.0 };

        for (unit, body) in self.bodies_of(vehicle).enumerate() {
            let throttle = if is_pedalling && unit == 0 { pedal_factor } else { 0.0 };
            let heading = Vec2::from_angle(self.world.body(body).angle);
            self.world.set_body_load(body, heading * (ride.force * throttle * facing), damping)?;
        }
        Ok(())
    }

    /// Updates every vehicle's progress, and returns the failure of the first that has one.
    pub(super) fn track_vehicles(&mut self) -> Option<Failure> {
        let mut first_failure = None;
        for vehicle in 0..self.vehicles.len() {
            if self.vehicles[vehicle].status != Status::Travelling {
                continue;
            }
            if self.level.traffic[vehicle].ride.is_some() {
                self.track_ridden(vehicle);
            } else {
                let failure = self.track_driven(vehicle);
                first_failure = first_failure.or(failure);
            }
        }
        first_failure
    }

    /// A vehicle that drives itself fails by falling or by getting stuck.
    fn track_driven(&mut self, vehicle: usize) -> Option<Failure> {
        let step = self.outcome.steps;
        let distance = self.distance_to_goal(vehicle);
        let is_waiting = self.seconds() <= self.level.traffic[vehicle].at;
        let fall_height = self.world.weather().water.unwrap_or(self.level.fall_height);
        let has_fallen = self.lowest_centre(vehicle) < fall_height;

        let progress = &mut self.vehicles[vehicle];
        if is_waiting || distance < progress.best_distance - MIN_PROGRESS {
            progress.best_distance = distance;
            progress.last_progress_step = step;
        }
        if has_fallen {
            progress.status = Status::Fallen;
            self.last_mishap_step = step;
            Some(Failure::Fell { vehicle })
        } else if distance <= 0.0 {
            progress.status = Status::Arrived;
            None
        } else if step - progress.last_progress_step >= STUCK_STEPS {
            Some(Failure::Stuck { vehicle })
        } else {
            None
        }
    }

    /// A ridden vehicle never falls or gets stuck: after a crash, it is put back to try again.
    fn track_ridden(&mut self, vehicle: usize) {
        let bodies = self.bodies_of(vehicle);
        let uprightness = Vec2::from_angle(self.world.body(bodies.start).angle).x;
        let height = self.lowest_centre(vehicle);
        let distance = self.distance_to_goal(vehicle);

        let progress = &mut self.vehicles[vehicle];
        if uprightness < MIN_UPRIGHTNESS || height < progress.track_height - MAX_DEPTH_UNDER_TRACK {
            progress.crashed_steps += 1;
        } else {
            progress.crashed_steps = 0;
            if distance <= 0.0 {
                progress.status = Status::Arrived;
            }
        }
        if progress.crashed_steps >= RESPAWN_STEPS {
            for body in bodies {
                // It refuses only a body that does not exist.
                self.world.put_back(body).ok();
            }
        }
    }

    /// The bodies of a vehicle's units, from front to back.
    fn bodies_of(&self, vehicle: usize) -> Range<usize> {
        let first = self.structure.vehicles[vehicle];
        first..first + self.level.traffic[vehicle].units.len()
    }

    /// Metres that a vehicle has still to go, which is negative once it is past its goal.
    fn distance_to_goal(&self, vehicle: usize) -> f64 {
        let traffic = &self.level.traffic[vehicle];
        let position = self.world.body(self.structure.vehicles[vehicle]).position;
        (traffic.goal - position.x) * traffic.facing()
    }

    /// The height of the lowest centre of mass among a vehicle's units.
    fn lowest_centre(&self, vehicle: usize) -> f64 {
        let heights = self.bodies_of(vehicle).map(|body| self.world.body(body).position.y);
        heights.fold(f64::INFINITY, f64::min)
    }
}
