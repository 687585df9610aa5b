//! The same scene in each engine: point masses with no colliders, and springs of stiffness
//! EA / length.

use crate::scenes::{GRAVITY, Scene};
use rapier2d::prelude as rapier;
use skewback_physics::{Link, STEP, Vec2, World};

/// Something that can be timed.
pub(crate) trait Engine {
    fn set_gravity(&mut self, gravity: f64);
    fn step(&mut self);
}

/// Another project's engine, whose settings are searched for its best result.
pub(crate) trait Rival: Engine + 'static {
    const NAME: &str;
    /// A setting besides the count of substeps.
    type Variant: Copy + 'static;
    /// Those to try at each count.
    const VARIANTS: &[Self::Variant];

    fn new(scene: &Scene, count: usize, variant: Self::Variant) -> Self;
    /// The setting, as the table shows it.
    fn describe(count: usize, variant: Self::Variant) -> String;
    /// Where each node of the scene is.
    fn positions(&mut self) -> Vec<Vec2>;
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
    const NAME: &str = "Box2D";
    /// The damping ratio of its springs.
    type Variant = f32;
    const VARIANTS: &[f32] = &[0.0, 0.3, 1.0];

    fn new(scene: &Scene, count: usize, damping_ratio: f32) -> Self {
        let foundation = boxdd::Foundation::initialize_default().unwrap();
        let settings = boxdd::WorldBuilder::from(foundation.world_def())
            .gravity([0.0, -GRAVITY as f32])
            .enable_sleep(false)
            .enable_continuous(false);
        let mut world = foundation.create_world(settings.build().unwrap()).unwrap();

        let mut bodies = Vec::new();
        for node in &scene.nodes {
            let kind = if node.fixed { boxdd::BodyType::Static } else { boxdd::BodyType::Dynamic };
            let body = boxdd::BodyBuilder::from(foundation.body_def())
                .body_type(kind)
                .position(boxdd::Position::new(node.position.x as f32, node.position.y as f32))
                .linear_damping(node.damping as f32);
            let id = world.create_body(body.build().unwrap()).unwrap();
            if !node.fixed {
                let centre = boxdd::Vec2::new(0.0, 0.0);
                let mass = boxdd::MassData::new(node.mass as f32, centre, 0.0).unwrap();
                world.body(id).unwrap().set_mass_data(mass).unwrap();
            }
            bodies.push(id);
        }
        for link in &scene.links {
            let [a, b] = link.ends;
            let base = world.joint_base(bodies[a], bodies[b]).unwrap();
            let joint = boxdd::DistanceJointDef::new(base)
                .length(scene.rest_length(link) as f32)
                .enable_spring(true)
                .hertz(natural_frequency(scene, link) as f32)
                .damping_ratio(damping_ratio);
            world.create_distance_joint(&joint).unwrap();
        }
        Self { world, bodies, substeps: count as i32 }
    }

    fn describe(count: usize, damping_ratio: f32) -> String {
        format!("{count} substeps, damping {damping_ratio}")
    }

    fn positions(&mut self) -> Vec<Vec2> {
        let mut positions = Vec::new();
        for &id in &self.bodies {
            positions.push(match self.world.body(id).and_then(|body| body.position()) {
                Ok(at) => Vec2::new(at.x.into(), at.y.into()),
                // A body that has blown up has no position.
                Err(_) => Vec2::new(f64::NAN, f64::NAN),
            });
        }
        positions
    }
}

/// Box2D gives a spring as the hertz at which its two masses would swing on it:
///
///   f = √(k (1/mₐ + 1/mᵦ)) / 2π
fn natural_frequency(scene: &Scene, link: &Link) -> f64 {
    let nodes = link.ends.iter().map(|&end| scene.nodes[end]);
    let inverse_mass: f64 = nodes.filter(|node| !node.fixed).map(|node| 1.0 / node.mass).sum();
    (link.ea / scene.rest_length(link) * inverse_mass).sqrt() / std::f64::consts::TAU
}

impl Engine for Box2d {
    fn set_gravity(&mut self, gravity: f64) {
        self.world.set_gravity([0.0, -gravity as f32]).unwrap();
    }

    fn step(&mut self) {
        // A setting that blows up is found by its error.
        self.world.step(STEP as f32, self.substeps).ok();
    }
}

pub(crate) struct Rapier {
    world: rapier::PhysicsWorld,
    bodies: Vec<rapier::RigidBodyHandle>,
}

impl Rival for Rapier {
    const NAME: &str = "Rapier";
    /// Whether its joints are warm-started.
    type Variant = bool;
    const VARIANTS: &[bool] = &[false, true];

    fn new(scene: &Scene, count: usize, warm_start: bool) -> Self {
        let mut world = rapier::PhysicsWorld::new();
        world.gravity = rapier::Vector::new(0.0, -GRAVITY as f32);
        world.integration_parameters.num_solver_iterations = count;
        world.integration_parameters.warmstart_joints = warm_start;

        let mut bodies = Vec::new();
        for node in &scene.nodes {
            let kind = if node.fixed {
                rapier::RigidBodyBuilder::fixed()
            } else {
                rapier::RigidBodyBuilder::dynamic()
            };
            let body = kind
                .translation(rapier::Vector::new(node.position.x as f32, node.position.y as f32))
                .additional_mass(node.mass as f32)
                .linear_damping(node.damping as f32)
                .lock_rotations()
                .can_sleep(false);
            bodies.push(world.insert_body(body));
        }
        for link in &scene.links {
            let [a, b] = link.ends;
            let length = scene.rest_length(link);
            let stiffness = link.ea / length;
            let spring = rapier::SpringJointBuilder::new(length as f32, stiffness as f32, 0.0)
                .spring_model(rapier::MotorModel::ForceBased);
            world.insert_impulse_joint(bodies[a], bodies[b], spring);
        }
        Self { world, bodies }
    }

    fn describe(count: usize, warm_start: bool) -> String {
        if warm_start {
            format!("{count} iterations, warm-started")
        } else {
            format!("{count} iterations")
        }
    }

    fn positions(&mut self) -> Vec<Vec2> {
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
