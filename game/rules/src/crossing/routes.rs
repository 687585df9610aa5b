//! Tracking each vehicle past its checkpoints to its flag.

use super::Crossing;
use super::jolts::Cargo;
use crate::{Checkpoint, Failure, Level, Structure, Traffic};
use skewback_physics::{STEP, STEPS_PER_SECOND, Vec2};
use std::ops::Range;

/// A vehicle that gets no nearer to where it is going for this long is stuck.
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
const FLAG_HEIGHTS: Range<f64> = -1.0..1.2;
/// A checkpoint is passed with the wheels within so many metres of its height, and no further than
/// the second beyond it.
const CHECKPOINT_HEIGHT: f64 = 0.75;
const CHECKPOINT_REACH: f64 = 2.0;
/// A vehicle is on its wheels while the cosine of its tilt is more than this.
const ARRIVAL_UPRIGHTNESS: f64 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Status {
    /// On its way, or waiting to set off.
    Travelling,
    /// At a checkpoint, until this second.
    Waiting(f64),
    Arrived,
    Fallen,
    /// It is optional, and has got stuck or gone astray.
    GaveUp,
}

/// How one vehicle is getting on.
#[derive(Clone, Debug)]
pub(super) struct VehicleProgress {
    pub(super) status: Status,
    /// How many of its checkpoints it has passed.
    pub(super) passed: usize,
    /// 1 while it goes to the right, and -1 to the left.
    pub(super) heading: f64,
    /// Metres that it had to go when it last made progress.
    best_distance: f64,
    pub(super) last_progress_step: u32,
    /// The lowest height of its route and the roadway.
    track_height: f64,
    /// For how many steps in a row a ridden vehicle has been crashed.
    crashed_steps: u32,
    flag_height: f64,
    /// It has been at or beyond its flag, at the flag's own height.
    has_reached_flag: bool,
    pub(super) cargo: Cargo,
}

impl VehicleProgress {
    pub(super) fn new(level: &Level, traffic: &Traffic, structure: &Structure) -> Self {
        let road = structure.road_nodes.iter().map(|&node| structure.nodes[node].y);
        let route = traffic.checkpoints.iter().map(|checkpoint| checkpoint.place.y);
        Self {
            status: Status::Travelling,
            passed: 0,
            heading: traffic.facing(),
            best_distance: f64::INFINITY,
            last_progress_step: 0,
            track_height: road
                .chain(route)
                .chain(traffic.goal_height)
                .fold(traffic.start.y, f64::min),
            crashed_steps: 0,
            flag_height: level.flag(traffic).y,
            has_reached_flag: false,
            cargo: Cargo::new(traffic),
        }
    }

    pub(super) fn is_travelling(&self) -> bool {
        self.status == Status::Travelling
    }

    pub(super) fn has_arrived(&self) -> bool {
        self.status == Status::Arrived
    }

    /// Whether it will go no further.
    pub(super) fn has_finished(&self) -> bool {
        !matches!(self.status, Status::Travelling | Status::Waiting(_))
    }
}

impl Crossing {
    /// How many of its checkpoints a vehicle has passed.
    pub fn checkpoints_passed(&self, vehicle: usize) -> usize {
        self.vehicles.get(vehicle).map_or(0, |progress| progress.passed)
    }

    pub(crate) fn has_arrived(&self, vehicle: usize) -> bool {
        self.vehicles[vehicle].has_arrived()
    }

    pub(crate) fn has_fallen(&self, vehicle: usize) -> bool {
        self.vehicles[vehicle].status == Status::Fallen
    }

    /// Updates every vehicle's progress, and returns the failure of the first that has one.
    pub(super) fn track_vehicles(&mut self) -> Option<Failure> {
        let mut first_failure = None;
        for vehicle in 0..self.vehicles.len() {
            if self.vehicles[vehicle].has_finished() {
                continue;
            }
            self.follow_route(vehicle);
            let mut failure = self.feel_jolts(vehicle);
            if self.level.traffic[vehicle].ride.is_some() {
                self.track_ridden(vehicle);
            } else {
                failure = self.track_driven(vehicle).or(failure);
            }

            let progress = &mut self.vehicles[vehicle];
            if !self.level.traffic[vehicle].is_optional {
                first_failure = first_failure.or(failure);
            } else if failure.is_some() && !progress.has_finished() {
                progress.status = Status::GaveUp;
            }
        }
        first_failure
    }

    pub(super) fn next_checkpoint(&self, vehicle: usize) -> Option<&Checkpoint> {
        self.level.traffic[vehicle].checkpoints.get(self.vehicles[vehicle].passed)
    }

    /// Passes a checkpoint, or leaves one whose wait is over.
    fn follow_route(&mut self, vehicle: usize) {
        if self.vehicles[vehicle].is_travelling()
            && let Some(checkpoint) = self.next_checkpoint(vehicle)
            && (-CHECKPOINT_REACH..=0.0).contains(&self.distance_to_go(vehicle))
            && (self.wheel_height(vehicle) - checkpoint.place.y).abs() <= CHECKPOINT_HEIGHT
            && self.is_upright(vehicle)
        {
            let phase = checkpoint.phase.and_then(|index| self.level.phases.get(index));
            let until =
                (self.seconds() + checkpoint.wait).max(phase.map_or(0.0, |phase| phase.end()));
            self.vehicles[vehicle].passed += 1;
            self.vehicles[vehicle].status = Status::Waiting(until);
        }
        if let Status::Waiting(until) = self.vehicles[vehicle].status
            && self.seconds() + STEP / 2.0 >= until
        {
            self.set_off(vehicle);
        }
    }

    /// Toward whatever is next, from where it now is: a deck may have carried it.
    fn set_off(&mut self, vehicle: usize) {
        let x = self.world.body(self.structure.vehicles[vehicle]).position.x;
        let progress = &mut self.vehicles[vehicle];
        let target = self.level.traffic[vehicle].target_x(progress.passed);
        progress.status = Status::Travelling;
        progress.heading = if target < x { -1.0 } else { 1.0 };
        progress.best_distance = f64::INFINITY;
    }

    /// A vehicle that drives itself fails by falling, by getting stuck, or by missing a place.
    fn track_driven(&mut self, vehicle: usize) -> Option<Failure> {
        let step = self.outcome.steps;
        // Going further than that place gets it no nearer.
        let distance = self.distance_to_go(vehicle).max(0.0);
        let is_at_flag = self.is_at_flag(vehicle);
        let has_checkpoint = self.next_checkpoint(vehicle).is_some();
        let is_early = self.seconds() <= self.level.traffic[vehicle].at;
        let fall_height = self.world.weather().water.unwrap_or(self.level.fall_height);
        let has_fallen = self.lowest_centre(vehicle) < fall_height;

        let progress = &mut self.vehicles[vehicle];
        if is_early || !progress.is_travelling() || distance < progress.best_distance - MIN_PROGRESS
        {
            progress.best_distance = distance;
            progress.last_progress_step = step;
        }
        if has_fallen {
            progress.status = Status::Fallen;
            progress.last_progress_step = step;
            self.last_mishap_step = step;
            Some(Failure::Fell { vehicle })
        } else if is_at_flag {
            progress.status = Status::Arrived;
            None
        } else if step - progress.last_progress_step < STUCK_STEPS {
            None
        } else if distance > 0.0 {
            Some(Failure::Stuck { vehicle })
        } else if has_checkpoint {
            Some(Failure::MissedCheckpoint { vehicle, checkpoint: progress.passed })
        } else {
            Some(Failure::Missed { vehicle })
        }
    }

    /// Whether a vehicle has done its route and got to its flag, and stands upright on its wheels.
    fn is_at_flag(&mut self, vehicle: usize) -> bool {
        if self.next_checkpoint(vehicle).is_some() || !self.vehicles[vehicle].is_travelling() {
            return false;
        }
        let is_past = self.distance_to_go(vehicle) <= 0.0;
        if !is_past || !self.level.edition.switches().judges_arrival {
            return is_past;
        }
        let wheel_height = self.wheel_height(vehicle);
        let progress = &mut self.vehicles[vehicle];
        progress.has_reached_flag |= FLAG_HEIGHTS.contains(&(wheel_height - progress.flag_height));
        progress.has_reached_flag
            && self.is_upright(vehicle)
            && self.world.wheels(self.structure.vehicles[vehicle]).any(|wheel| wheel.load > 0.0)
    }

    /// A ridden vehicle never falls or gets stuck: after a crash, it is put back to try again.
    fn track_ridden(&mut self, vehicle: usize) {
        let bodies = self.bodies_of(vehicle);
        let uprightness = Vec2::from_angle(self.world.body(bodies.start).angle).x;
        let height = self.lowest_centre(vehicle);
        let is_past = self.vehicles[vehicle].is_travelling() && self.distance_to_go(vehicle) <= 0.0;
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
            progress.status = Status::Travelling;
            progress.passed = 0;
            progress.heading = self.level.traffic[vehicle].facing();
            progress.has_reached_flag = false;
            for body in bodies {
                // It refuses only a body that does not exist.
                self.world.put_back(body).ok();
            }
        }
    }

    /// Metres to a vehicle's next checkpoint or its flag, which is negative once it is past that.
    pub(super) fn distance_to_go(&self, vehicle: usize) -> f64 {
        let progress = &self.vehicles[vehicle];
        let position = self.world.body(self.structure.vehicles[vehicle]).position;
        (self.level.traffic[vehicle].target_x(progress.passed) - position.x) * progress.heading
    }

    pub(super) fn wheel_height(&self, vehicle: usize) -> f64 {
        let pose = self.world.body(self.structure.vehicles[vehicle]);
        pose.position.y - self.level.traffic[vehicle].units[0].centre.y
    }

    fn is_upright(&self, vehicle: usize) -> bool {
        let angle = self.world.body(self.structure.vehicles[vehicle]).angle;
        Vec2::from_angle(angle).x > ARRIVAL_UPRIGHTNESS
    }

    /// The height of the lowest centre of mass among a vehicle's units.
    fn lowest_centre(&self, vehicle: usize) -> f64 {
        let heights = self.bodies_of(vehicle).map(|body| self.world.body(body).position.y);
        heights.fold(f64::INFINITY, f64::min)
    }
}
