//! Driving each vehicle, and tracking its progress toward its goal.

use super::Crossing;
use crate::{Failure, Level, Ride, Structure, Traffic};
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
/// The heights over the foot of its flag at which a vehicle's wheels may pass it, in metres.
const FLAG_HEIGHTS: Range<f64> = -1.0..2.0;
/// A vehicle is on its wheels while the cosine of its tilt is more than this.
const ARRIVAL_UPRIGHTNESS: f64 = 0.6;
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
    flag_height: f64,
    /// It has been at or beyond its flag, at the flag's own height.
    has_reached_flag: bool,
}

impl VehicleProgress {
    pub(super) fn new(level: &Level, traffic: &Traffic, structure: &Structure) -> Self {
        let road_heights = structure.road_nodes.iter().map(|&node| structure.nodes[node].y);
        Self {
            status: Status::Travelling,
            best_distance: f64::INFINITY,
            last_progress_step: 0,
            track_height: road_heights.fold(traffic.start.y, f64::min),
            crashed_steps: 0,
            flag_height: level.flag(traffic).y,
            has_reached_flag: false,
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

    /// A vehicle that drives itself fails by falling, by getting stuck, or by missing its flag.
    fn track_driven(&mut self, vehicle: usize) -> Option<Failure> {
        let step = self.outcome.steps;
        // Going further than its flag gets it no nearer.
        let distance = self.distance_to_goal(vehicle).max(0.0);
        let is_at_flag = self.is_at_flag(vehicle);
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
        } else if is_at_flag {
            progress.status = Status::Arrived;
            None
        } else if step - progress.last_progress_step < STUCK_STEPS {
            None
        } else if distance > 0.0 {
            Some(Failure::Stuck { vehicle })
        } else {
            Some(Failure::Missed { vehicle })
        }
    }

    /// Whether a vehicle has got to its flag, and stands upright on its wheels.
    fn is_at_flag(&mut self, vehicle: usize) -> bool {
        let is_past = self.distance_to_goal(vehicle) <= 0.0;
        if !is_past || !self.level.edition.switches().judges_arrival {
            return is_past;
        }
        let body = self.structure.vehicles[vehicle];
        let pose = self.world.body(body);
        let wheel_height = pose.position.y - self.level.traffic[vehicle].units[0].centre.y;
        let progress = &mut self.vehicles[vehicle];
        progress.has_reached_flag |= FLAG_HEIGHTS.contains(&(wheel_height - progress.flag_height));
        progress.has_reached_flag
            && Vec2::from_angle(pose.angle).x > ARRIVAL_UPRIGHTNESS
            && self.world.wheels(body).any(|wheel| wheel.load > 0.0)
    }

    /// A ridden vehicle never falls or gets stuck: after a crash, it is put back to try again.
    fn track_ridden(&mut self, vehicle: usize) {
        let bodies = self.bodies_of(vehicle);
        let uprightness = Vec2::from_angle(self.world.body(bodies.start).angle).x;
        let height = self.lowest_centre(vehicle);
        let is_past = self.distance_to_goal(vehicle) <= 0.0;
        let is_at_flag = self.is_at_flag(vehicle);

        let progress = &mut self.vehicles[vehicle];
        let has_missed = is_past && !is_at_flag && !progress.has_reached_flag;
        let is_off_track = height < progress.track_height - MAX_DEPTH_UNDER_TRACK;
        if uprightness < MIN_UPRIGHTNESS || is_off_track || has_missed {
            progress.crashed_steps += 1;
        } else {
            progress.crashed_steps = 0;
            if is_at_flag {
                progress.status = Status::Arrived;
            }
        }
        if progress.crashed_steps >= RESPAWN_STEPS {
            progress.has_reached_flag = false;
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
