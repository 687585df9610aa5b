//! Driving each vehicle, and watching how it gets on.

use super::Crossing;
use crate::{Control, Failure, Structure, Traffic};
use skewback_physics::{Error, STEPS_PER_SECOND, Vec2};

const STUCK_STEPS: u32 = 3 * STEPS_PER_SECOND;
/// Metres that count as getting nearer, so that creeping is being stuck.
const PROGRESS: f64 = 0.02;
/// The watchdog counts while a ridden vehicle is less upright than this, or this far under its track.
const LEAST_UPRIGHT: f64 = 0.3;
const UNDER_TRACK: f64 = 2.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Errand {
    least_distance: f64,
    last_progress: u32,
    /// The lowest height of its start and the roadway.
    track: f64,
    upset_steps: u32,
    pub(super) arrived: bool,
    fallen: bool,
}

impl Errand {
    pub(super) fn new(traffic: &Traffic, structure: &Structure) -> Self {
        let track = structure
            .road_nodes
            .iter()
            .map(|&node| structure.nodes[node].y)
            .fold(traffic.start.y, f64::min);
        Self {
            least_distance: f64::INFINITY,
            last_progress: 0,
            track,
            upset_steps: 0,
            arrived: false,
            fallen: false,
        }
    }
}

impl Crossing {
    pub fn is_pressed(&self, control: Control) -> bool {
        self.pressed[control as usize]
    }

    pub(super) fn drive(&mut self) -> Result<(), Error> {
        let due = &self.inputs[self.inputs.partition_point(|input| input.0 < self.outcome.steps)..];
        for &(_, control, pressed) in due.iter().take_while(|input| input.0 == self.outcome.steps) {
            self.pressed[control as usize] = pressed;
        }
        let time = self.seconds();
        for ((traffic, errand), &first) in
            self.level.traffic.iter().zip(&self.errands).zip(&self.structure.vehicles)
        {
            let is_going = time >= traffic.at && !errand.arrived && !errand.fallen;
            for body in first..first + traffic.units.len() {
                let Some(ride) = traffic.ride else {
                    self.world.set_drive(
                        body,
                        if is_going { traffic.speed * traffic.facing() } else { 0.0 },
                    )?;
                    continue;
                };
                let pedals = is_going && body == first && self.is_pressed(Control::Pedal);
                let force = ride.force
                    * f64::from(u8::from(pedals) << u8::from(self.is_pressed(Control::Boost)));
                let damping = if is_going && !self.is_pressed(Control::Brake) {
                    ride.damping
                } else {
                    ride.braking
                };
                self.world.set_body_load(
                    body,
                    Vec2::from_angle(self.world.body(body).angle) * (force * traffic.facing()),
                    damping,
                )?;
            }
        }
        Ok(())
    }

    pub(super) fn follow_errands(&mut self) -> Option<Failure> {
        let (step, time, mut failure) = (self.outcome.steps, self.seconds(), None);
        let floor = self.world.weather().water.unwrap_or(self.level.fall_height);
        for (vehicle, (traffic, errand)) in
            self.level.traffic.iter().zip(&mut self.errands).enumerate()
        {
            if errand.arrived || errand.fallen {
                continue;
            }
            let bodies = self.structure.vehicles[vehicle]
                ..self.structure.vehicles[vehicle] + traffic.units.len();
            let (pose, lowest) = (
                self.world.body(bodies.start),
                bodies
                    .clone()
                    .map(|body| self.world.body(body).position.y)
                    .fold(f64::INFINITY, f64::min),
            );
            let distance = (traffic.goal - pose.position.x) * traffic.facing();
            if distance < errand.least_distance - PROGRESS || time <= traffic.at {
                (errand.least_distance, errand.last_progress) = (distance, step);
            }
            if traffic.ride.is_some() {
                let is_upset = Vec2::from_angle(pose.angle).x < LEAST_UPRIGHT
                    || lowest < errand.track - UNDER_TRACK;
                errand.upset_steps = if is_upset { errand.upset_steps + 1 } else { 0 };
                errand.arrived = distance <= 0.0 && !is_upset;
                if errand.upset_steps >= STEPS_PER_SECOND {
                    bodies.into_iter().try_for_each(|body| self.world.put_back(body)).ok();
                }
            } else if lowest < floor {
                (errand.fallen, self.last_event) = (true, step);
                failure = failure.or(Some(Failure::Fell { vehicle }));
            } else if distance <= 0.0 {
                errand.arrived = true;
            } else if step - errand.last_progress >= STUCK_STEPS {
                failure = failure.or(Some(Failure::Stuck { vehicle }));
            }
        }
        failure
    }
}
