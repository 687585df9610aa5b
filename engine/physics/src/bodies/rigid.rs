use crate::polygon::{Region, region_below, segment_meets_faces};
use crate::weather::{Flow, FluidLoad};
use crate::{Body, STEP, SUBSTEP, Vec2, Weather};
use std::sync::Arc;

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
    pub(super) spin: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct Rigid {
    pub(super) body: Arc<Body>,
    pub(super) pose: BodyPose,
    pub(super) turn: Vec2,
    /// As it now lies: each corner, and the outward normal of the face that follows it.
    pub(super) corners: Vec<Vec2>,
    pub(super) normals: Vec<Vec2>,
    built_normals: Arc<[Vec2]>,
    pub(super) wheels: Vec<WheelPose>,
    /// The radius that holds it all.
    pub(super) extent: f64,
    /// One bit for each corner that starts under the ground.
    pub(super) buried: u64,
    /// A road was built through it, and carries the traffic instead.
    pub(super) is_paved: bool,
    /// Linear and angular, for this step.
    acceleration: (Vec2, f64),
    pub(crate) load: Vec2,
    pub(crate) damping: f64,
    pub(crate) drive_speed: f64,
    pub(crate) held: bool,
}

impl Rigid {
    pub(super) fn new(body: &Body) -> Self {
        let (corners, normals) = (
            body.outline.corners(),
            Vec::from_iter(body.outline.edges().map(|[a, b]| (a - b).perp().unit())),
        );
        let reaches = corners
            .iter()
            .map(|corner| corner.length())
            .chain(body.wheels.iter().map(|wheel| wheel.hub.length() + wheel.radius));
        let mut rigid = Self {
            body: Arc::new(body.clone()),
            pose: BodyPose::default(),
            turn: Vec2::ZERO,
            corners: corners.into(),
            built_normals: normals.as_slice().into(),
            normals,
            wheels: vec![WheelPose::default(); body.wheels.len()],
            extent: reaches.fold(0.0, f64::max),
            buried: 0,
            is_paved: false,
            acceleration: (Vec2::ZERO, 0.0),
            load: Vec2::ZERO,
            damping: body.damping,
            drive_speed: 0.0,
            held: body.held,
        };
        rigid.put_back();
        rigid
    }

    pub(crate) fn put_back(&mut self) {
        self.pose = BodyPose { position: self.body.position, ..BodyPose::default() };
        self.follow_pose();
    }

    pub(super) fn follow_pose(&mut self) {
        self.turn = Vec2::from_angle(self.pose.angle);
        for (index, &corner) in self.body.outline.corners().iter().enumerate() {
            self.corners[index] = self.pose.position + corner.rotated(self.turn);
            self.normals[index] = self.built_normals[index].rotated(self.turn);
        }
    }

    /// The fastest that any point of it moves.
    pub(super) fn top_speed(&self) -> f64 {
        self.pose.velocity.length() + self.pose.spin.abs() * self.extent
    }

    pub(super) fn hub(&self, wheel: usize) -> Vec2 {
        self.pose.position + self.body.wheels[wheel].hub.rotated(self.turn)
    }

    pub(super) fn face(&self, face: usize) -> [Vec2; 2] {
        [self.corners[face], *self.corners.get(face + 1).unwrap_or(&self.corners[0])]
    }

    pub(super) fn meets(&self, segment: [Vec2; 2], margin: f64) -> bool {
        segment_meets_faces(
            self.corners.iter().copied().zip(self.normals.iter().copied()),
            segment,
            margin,
        )
    }

    pub(super) fn feel(&mut self, gravity: f64, weather: &Weather) {
        let (body, pose) = (&self.body, self.pose);
        let (mut force, mut spin) = (self.load, 0.0);
        // Buoyancy is explicit, so it is taken where the body is going, or bobbing would grow.
        let surface = weather
            .water
            .map(|surface| surface - pose.velocity.y * STEP)
            .filter(|&surface| pose.position.y - self.extent < surface);
        if (surface.is_some() || weather.wind != Vec2::ZERO) && !self.corners.is_empty() {
            let (area, Region { area: sunk, centroid: centre }) =
                (body.outline.area(), region_below(&self.corners, surface.unwrap_or(f64::MIN)));
            let FluidLoad { displaced_density: lift, flows } =
                weather.fluid_load(sunk / area, pose.velocity);
            let buoyancy = Vec2::new(0.0, lift * gravity * body.volume);
            force += buoyancy;
            spin += if sunk > 0.0 {
                (centre - pose.position).cross(buoyancy) / body.inertia
            } else {
                0.0
            };
            for Flow { velocity: flow, drag } in flows {
                // Drag is explicit, so it may take only half of the speed in a step.
                let rate = (drag * area.sqrt() / body.mass).min(0.5 / STEP);
                (force, spin) = (force + flow * (rate * body.mass), spin - rate * pose.spin);
            }
        }
        self.acceleration =
            (force * (1.0 / body.mass) + Vec2::new(0.0, -gravity) - weather.shaking, spin);
    }

    /// Its velocity and spin at the end of the substep if nothing touches it.
    pub(super) fn coasting(&self) -> (Vec2, f64) {
        let (kept, (linear, angular)) = (1.0 / (1.0 + self.damping * SUBSTEP), self.acceleration);
        (self.pose.velocity * kept + linear * SUBSTEP, self.pose.spin * kept + angular * SUBSTEP)
    }
}
