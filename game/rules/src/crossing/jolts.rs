//! What a vehicle's cargo feels through the floor. Pulling and braking are no fault of the bridge,
//! and are left out.

use super::Crossing;
use crate::traffic::EARTH_GRAVITY;
use crate::{Failure, Traffic};
use skewback_physics::{SMOOTHING, STEP, Vec2};

#[derive(Clone, Debug)]
pub(super) struct Cargo {
    floors: Vec<Floor>,
    /// The greatest so far, in g.
    pub(super) jolt: f64,
}

/// That of one unit.
#[derive(Clone, Copy, Debug, Default)]
struct Floor {
    last_velocity: Option<Vec2>,
    /// Smoothed, in g.
    acceleration: f64,
}

impl Cargo {
    pub(super) fn new(traffic: &Traffic) -> Self {
        Self { floors: vec![Floor::default(); traffic.units.len()], jolt: 0.0 }
    }
}

impl Crossing {
    /// The greatest [jolt](crate::Outcome::jolt) that one vehicle has felt so far.
    pub(crate) fn jolt(&self, vehicle: usize) -> f64 {
        self.vehicles[vehicle].cargo.jolt
    }

    /// Takes in the last step, and returns the failure of cargo that is fragile.
    pub(super) fn feel_jolts(&mut self, vehicle: usize) -> Option<Failure> {
        let bodies = self.bodies_of(vehicle);
        let cargo = &mut self.vehicles[vehicle].cargo;
        for (floor, body) in cargo.floors.iter_mut().zip(bodies) {
            let pose = self.world.body(body);
            let change = pose.velocity - floor.last_velocity.unwrap_or(pose.velocity);
            let upward = change.dot(Vec2::from_angle(pose.angle).perp()) / (STEP * EARTH_GRAVITY);
            floor.acceleration += (upward - floor.acceleration) * SMOOTHING;
            floor.last_velocity = Some(pose.velocity);
            cargo.jolt = cargo.jolt.max(floor.acceleration.abs());
        }
        self.outcome.jolt = self.outcome.jolt.max(cargo.jolt);
        let limit = self.level.traffic[vehicle].max_jolt?;
        (cargo.jolt > limit).then_some(Failure::Jolted { vehicle, limit })
    }
}
