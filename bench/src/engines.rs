//! The same scene in each engine: point masses with no colliders, and springs of stiffness EA / length.

use crate::scenes::{GRAVITY, Scene};
use rapier2d::prelude as rapier;
use skewback_physics::{STEP, Vec2, World};

pub(crate) trait Engine {
    fn set_gravity(&mut self, gravity: f64);
    fn step(&mut self);
}

pub(crate) trait Rival: Engine + Sized {
    /// Other settings to try at each count of substeps.
    const VARIANTS: usize;
    /// Also describes the setting.
    fn new(scene: &Scene, count: usize, variant: usize) -> (Self, String);
    fn places(&mut self) -> Vec<Vec2>;
}

impl Engine for World {
    fn set_gravity(&mut self, gravity: f64) {
        World::set_gravity(self, gravity).unwrap();
    }

    fn step(&mut self) {
        World::step(self);
    }
}

pub(crate) struct Box2d {
    world: boxdd::World,
    bodies: Vec<boxdd::BodyId>,
    substeps: i32,
}

impl Rival for Box2d {
    const VARIANTS: usize = 3;

    fn new(scene: &Scene, count: usize, variant: usize) -> (Self, String) {
        let damping_ratio = [0.0, 0.3, 1.0][variant];
        let foundation = boxdd::Foundation::initialize_default().unwrap();
        let settings = boxdd::WorldBuilder::from(foundation.world_def())
            .gravity([0.0, -GRAVITY as f32])
            .enable_sleep(false)
            .enable_continuous(false);
        let mut world = foundation.create_world(settings.build().unwrap()).unwrap();
        let bodies = Vec::from_iter(scene.nodes.iter().map(|node| {
            let body = boxdd::BodyBuilder::from(foundation.body_def())
                .body_type(if node.fixed {
                    boxdd::BodyType::Static
                } else {
                    boxdd::BodyType::Dynamic
                })
                .position(boxdd::Position::new(node.position.x as f32, node.position.y as f32))
                .linear_damping(node.damping as f32);
            let id = world.create_body(body.build().unwrap()).unwrap();
            if !node.fixed {
                let mass = boxdd::MassData::new(node.mass as f32, boxdd::Vec2::new(0.0, 0.0), 0.0)
                    .unwrap();
                world.body(id).unwrap().set_mass_data(mass).unwrap();
            }
            id
        }));
        for link in &scene.links {
            // Box2D gives a spring as the frequency at which its two masses would swing on it.
            let inverse_mass: f64 = link
                .ends
                .iter()
                .map(|&end| scene.nodes[end])
                .filter(|node| !node.fixed)
                .map(|node| 1.0 / node.mass)
                .sum();
            let hertz =
                (link.ea / scene.rest_length(link) * inverse_mass).sqrt() / std::f64::consts::TAU;
            let joint = boxdd::DistanceJointDef::new(
                world.joint_base(bodies[link.ends[0]], bodies[link.ends[1]]).unwrap(),
            )
            .length(scene.rest_length(link) as f32)
            .enable_spring(true)
            .hertz(hertz as f32)
            .damping_ratio(damping_ratio);
            world.create_distance_joint(&joint).unwrap();
        }
        (
            Self { world, bodies, substeps: count as i32 },
            format!("{count} substeps, damping {damping_ratio}"),
        )
    }

    /// A body that has blown up has no position.
    fn places(&mut self) -> Vec<Vec2> {
        let positions =
            self.bodies.iter().map(|&id| self.world.body(id).and_then(|body| body.position()));
        positions
            .map(|at| {
                at.map_or(Vec2::new(f64::NAN, f64::NAN), |at| Vec2::new(at.x.into(), at.y.into()))
            })
            .collect()
    }
}

impl Engine for Box2d {
    fn set_gravity(&mut self, gravity: f64) {
        self.world.set_gravity([0.0, -gravity as f32]).unwrap();
    }

    fn step(&mut self) {
        self.world.step(STEP as f32, self.substeps).ok();
    }
}

pub(crate) struct Rapier {
    world: rapier::PhysicsWorld,
    bodies: Vec<rapier::RigidBodyHandle>,
}

impl Rival for Rapier {
    const VARIANTS: usize = 2;

    fn new(scene: &Scene, count: usize, variant: usize) -> (Self, String) {
        let mut world = rapier::PhysicsWorld::new();
        world.gravity = rapier::Vector::new(0.0, -GRAVITY as f32);
        world.integration_parameters.num_solver_iterations = count;
        world.integration_parameters.warmstart_joints = variant == 1;
        let bodies = Vec::from_iter(scene.nodes.iter().map(|node| {
            let body = if node.fixed {
                rapier::RigidBodyBuilder::fixed()
            } else {
                rapier::RigidBodyBuilder::dynamic()
            };
            let place = rapier::Vector::new(node.position.x as f32, node.position.y as f32);
            world.insert_body(
                body.translation(place)
                    .additional_mass(node.mass as f32)
                    .linear_damping(node.damping as f32)
                    .lock_rotations()
                    .can_sleep(false),
            )
        }));
        for link in &scene.links {
            let length = scene.rest_length(link);
            let spring =
                rapier::SpringJointBuilder::new(length as f32, (link.ea / length) as f32, 0.0)
                    .spring_model(rapier::MotorModel::ForceBased);
            world.insert_impulse_joint(bodies[link.ends[0]], bodies[link.ends[1]], spring);
        }
        (Self { world, bodies }, format!("{count} iterations{}", ["", ", warm-started"][variant]))
    }

    fn places(&mut self) -> Vec<Vec2> {
        self.bodies
            .iter()
            .map(|&handle| self.world.bodies[handle].translation())
            .map(|at| Vec2::new(at.x.into(), at.y.into()))
            .collect()
    }
}

impl Engine for Rapier {
    fn set_gravity(&mut self, gravity: f64) {
        self.world.gravity.y = -gravity as f32;
    }

    fn step(&mut self) {
        self.world.step();
    }
}
