//! One rigid body: where it lies, the forces on it from outside, and how it moves.
//!
//! Time is semi-implicit Euler. With damping c, and contact forces F:
//!
//!   v' = v / (1 + c h) + h a + h F / m        x' = x + h v'

use super::contact::Contact;
use super::crushing::Burden;
use crate::ground::{Edge, is_buried};
use crate::polygon::{outward_normal, region_below, segment_meets_faces};
use crate::truss::Truss;
use crate::{Body, STEP, SUBSTEP, Vec2, Weather};
use std::sync::Arc;

/// Things built more metres than this into one another never collide.
pub(super) const MAX_BUILT_OVERLAP: f64 = 0.01;
/// Drag is explicit, so each fluid may take only this share of a body's speed in a step.
const MAX_SLOWING: f64 = 0.5;
/// Metres a second at which a wheel in the air drops back, for the picture's sake.
const WHEEL_DROP_SPEED: f64 = 2.0;

/// Where a body is, and how it moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct BodyPose {
    /// Where its centre of mass is, in metres.
    pub position: Vec2,
    /// Radians that it has turned since it was built, anticlockwise.
    pub angle: f64,
    /// The velocity of its centre of mass, in metres a second.
    pub velocity: Vec2,
    /// Its angular velocity in radians a second, anticlockwise.
    pub spin: f64,
}

/// How a wheel sits on its spring, and how far it has rolled.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct WheelPose {
    /// Metres by which the spring is compressed.
    pub lift: f64,
    /// Radians turned, anticlockwise.
    pub angle: f64,
    /// Newtons pressing it on whatever it stands on.
    pub load: f64,
    /// The body that it stands on, if it stands on one.
    pub on_body: Option<usize>,
    spin: f64,
}

/// A [`Body`] in motion.
#[derive(Clone, Debug)]
pub(crate) struct RigidBody {
    /// As it was given.
    pub(super) body: Arc<Body>,
    pub(super) pose: BodyPose,
    /// The cosine and sine of its angle.
    pub(super) rotation: Vec2,
    /// In world space: each corner, and the outward normal of the face that follows it.
    pub(super) corners: Vec<Vec2>,
    pub(super) normals: Vec<Vec2>,
    local_normals: Arc<[Vec2]>,
    pub(super) wheels: Vec<WheelPose>,
    /// About its centre of mass.
    bounding_radius: f64,
    /// One bit for each corner that starts under the ground.
    buried_corners: u64,
    /// A road was built through it, and carries the traffic instead.
    pub(super) is_paved: bool,
    /// From weight, load and weather, for this step.
    acceleration: Vec2,
    angular_acceleration: f64,
    pub(crate) load: Vec2,
    pub(crate) damping: f64,
    /// The speed that its driven wheels try to keep. At zero they brake.
    pub(crate) drive_speed: f64,
    pub(crate) held: bool,
    pub(super) burden: Burden,
    pub(super) is_crushed: bool,
}

impl RigidBody {
    pub(super) fn new(body: &Body, ground: &[Edge], truss: &Truss) -> Self {
        let corners = body.outline.corners();
        let normals: Vec<Vec2> = body.outline.edges().map(outward_normal).collect();
        let corner_radii = corners.iter().map(|corner| corner.length());
        let wheel_radii = body.wheels.iter().map(|wheel| wheel.hub.length() + wheel.radius);
        let mut rigid = Self {
            body: Arc::new(body.clone()),
            pose: BodyPose::default(),
            rotation: Vec2::ZERO,
            corners: corners.into(),
            local_normals: normals.as_slice().into(),
            normals,
            wheels: vec![WheelPose::default(); body.wheels.len()],
            bounding_radius: corner_radii.chain(wheel_radii).fold(0.0, f64::max),
            buried_corners: 0,
            is_paved: false,
            acceleration: Vec2::ZERO,
            angular_acceleration: 0.0,
            load: Vec2::ZERO,
            damping: body.damping,
            drive_speed: 0.0,
            held: body.held,
            burden: Burden::default(),
            is_crushed: false,
        };
        rigid.put_back();
        rigid.note_overlaps_as_built(ground, truss);
        rigid
    }

    fn note_overlaps_as_built(&mut self, ground: &[Edge], truss: &Truss) {
        debug_assert!(self.corners.len() <= u64::BITS as usize);
        for (index, &corner) in self.corners.iter().enumerate() {
            if is_buried(ground, corner) {
                self.buried_corners |= 1 << index;
            }
        }
        self.is_paved = !self.is_vehicle()
            && truss
                .roadway()
                .any(|slots| self.meets(truss.segment(slots.ends), -MAX_BUILT_OVERLAP));
    }

    pub(crate) fn let_go(&mut self) {
        self.held = self.is_crushed;
    }

    pub(crate) fn put_back(&mut self) {
        self.pose = BodyPose { position: self.body.position, ..BodyPose::default() };
        self.update_transform();
    }

    fn update_transform(&mut self) {
        self.rotation = Vec2::from_angle(self.pose.angle);
        for (index, &corner) in self.body.outline.corners().iter().enumerate() {
            self.corners[index] = self.pose.position + corner.rotated(self.rotation);
            self.normals[index] = self.local_normals[index].rotated(self.rotation);
        }
    }

    pub(super) fn is_vehicle(&self) -> bool {
        !self.wheels.is_empty()
    }

    pub(super) fn has_outline(&self) -> bool {
        !self.corners.is_empty()
    }

    pub(super) fn is_corner_buried(&self, corner: usize) -> bool {
        self.buried_corners & (1 << corner) != 0
    }

    pub(super) fn has_buried_corner(&self) -> bool {
        self.buried_corners != 0
    }

    /// The fastest that any point of it moves.
    pub(super) fn top_speed(&self) -> f64 {
        self.pose.velocity.length() + self.pose.spin.abs() * self.bounding_radius
    }

    /// Where a wheel's hub would be with no load on it.
    pub(super) fn hub(&self, wheel: usize) -> Vec2 {
        self.pose.position + self.body.wheels[wheel].hub.rotated(self.rotation)
    }

    /// The start and end of a face.
    pub(super) fn face(&self, face: usize) -> [Vec2; 2] {
        let next = if face + 1 < self.corners.len() { face + 1 } else { 0 };
        [self.corners[face], self.corners[next]]
    }

    /// Whether any of a segment lies within `margin` of the inside of its outline.
    pub(super) fn meets(&self, segment: [Vec2; 2], margin: f64) -> bool {
        let faces = self.corners.iter().copied().zip(self.normals.iter().copied());
        segment_meets_faces(faces, segment, margin)
    }

    /// Works out the acceleration from weight, load and weather, which holds for the whole step.
    pub(super) fn update_acceleration(&mut self, gravity: f64, weather: &Weather) {
        let body = &self.body;
        let pose = self.pose;
        let mut force = self.load;
        let mut angular_acceleration = 0.0;
        let waterline = self.waterline(weather);
        if self.has_outline() && (waterline.is_some() || weather.wind != Vec2::ZERO) {
            let area = body.outline.area();
            let sunk = region_below(&self.corners, waterline.unwrap_or(f64::MIN));
            let load = weather.fluid_load(sunk.area / area, pose.velocity);
            let buoyancy = Vec2::new(0.0, load.displaced_density * gravity * body.volume);
            force += buoyancy;
            if sunk.area > 0.0 {
                let torque = (sunk.centroid - pose.position).cross(buoyancy);
                angular_acceleration += torque / body.inertia;
            }
            // It meets each fluid as a square of the same area would, one metre deep.
            for flow in load.flows {
                let rate = (flow.drag * area.sqrt() / body.mass).min(MAX_SLOWING / STEP);
                force += flow.velocity * (rate * body.mass);
                angular_acceleration -= rate * pose.spin;
            }
        }
        self.acceleration = force * (1.0 / body.mass) + Vec2::new(0.0, -gravity) - weather.shaking;
        self.angular_acceleration = angular_acceleration;
    }

    /// The height of the water against it, if the water is near enough to matter. Buoyancy is
    /// explicit, so this allows for where the body is going, or bobbing would grow.
    fn waterline(&self, weather: &Weather) -> Option<f64> {
        let height = weather.water? - self.pose.velocity.y * STEP;
        if self.pose.position.y - self.bounding_radius < height { Some(height) } else { None }
    }

    /// Its velocity and spin at the end of the substep if nothing touches it.
    pub(super) fn free_velocity(&self) -> (Vec2, f64) {
        let kept = 1.0 / (1.0 + self.damping * SUBSTEP);
        let velocity = self.pose.velocity * kept + self.acceleration * SUBSTEP;
        let spin = self.pose.spin * kept + self.angular_acceleration * SUBSTEP;
        (velocity, spin)
    }

    /// Moves on by a substep, with its wheels unloaded until [`Self::press_wheel`] says otherwise.
    pub(super) fn advance(&mut self, velocity: Vec2, spin: f64) {
        debug_assert!(!self.held);
        self.pose.velocity = velocity;
        self.pose.spin = spin;
        self.pose.position += velocity * SUBSTEP;
        self.pose.angle += spin * SUBSTEP;
        self.update_transform();
        for wheel in &mut self.wheels {
            wheel.lift = (wheel.lift - WHEEL_DROP_SPEED * SUBSTEP).max(0.0);
            wheel.load = 0.0;
            wheel.on_body = None;
            wheel.angle += wheel.spin * SUBSTEP;
        }
    }

    /// Shows one of a wheel's contacts in its pose. `speed` is that along the surface.
    pub(super) fn press_wheel(&mut self, index: usize, contact: &Contact, speed: f64) {
        let wheel = &self.body.wheels[index];
        let pose = &mut self.wheels[index];
        pose.lift = pose.lift.max((-contact.gap).min(wheel.travel));
        pose.load += contact.normal_force;
        pose.on_body = pose.on_body.or(contact.coupling.bodies[1].map(|anchor| anchor.body));
        pose.spin = -speed / wheel.radius;
    }
}
