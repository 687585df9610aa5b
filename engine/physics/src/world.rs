use crate::bodies::Bodies;
use crate::error::{FORCE, GRAVITY, SPEED, both_within, within};
use crate::hash::StateHash;
use crate::truss::Truss;
use crate::{BodyPose, Error, SUBSTEPS, Vec2, WheelPose};

/// A link that broke.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Break {
    pub link: usize,
    /// The middle of the link as it broke.
    pub place: Vec2,
    /// The smoothed force that broke it, tension positive.
    pub force: f64,
    /// The strength that the force passed.
    pub limit: f64,
}

/// The simulation. Methods that read a part by its index panic if the builder never returned that index.
#[derive(Clone, Debug)]
pub struct World {
    truss: Truss,
    bodies: Bodies,
    gravity: Vec2,
    breaking: bool,
    breaks: Vec<Break>,
    steps: u64,
}

impl World {
    pub(crate) fn new(truss: Truss, bodies: Bodies) -> Self {
        let breaks = Vec::with_capacity(truss.link_count());
        Self { truss, bodies, gravity: Vec2::ZERO, breaking: false, breaks, steps: 0 }
    }

    /// Advances by [`crate::STEP`].
    pub fn step(&mut self) {
        self.bodies.find_nearby(&self.truss);
        for substep in 1..=SUBSTEPS {
            self.bodies.begin_substep(&self.truss, self.gravity);
            self.truss.substep(&mut self.bodies, substep == SUBSTEPS);
            self.bodies.end_substep();
        }
        self.breaks.clear();
        if self.truss.smooth_ratios() > 1.0 && self.breaking {
            self.truss.break_overloaded(&mut self.breaks);
        }
        self.steps += 1;
    }

    /// Sets the downward acceleration.
    pub fn set_gravity(&mut self, gravity: f64) -> Result<(), Error> {
        within("gravity", gravity, GRAVITY)?;
        self.gravity = Vec2::new(0.0, -gravity);
        self.truss.set_gravity(self.gravity);
        Ok(())
    }

    /// Sets a force that acts on a node until it is set again.
    pub fn set_load(&mut self, node: usize, load: Vec2) -> Result<(), Error> {
        both_within("a load", load, FORCE)?;
        if node >= self.node_count() {
            return Err(Error::NoSuchNode(node));
        }
        self.truss.set_load(node, load, self.gravity);
        Ok(())
    }

    /// Sets the speed that a body's driven wheels try to keep, rightward positive. Zero brakes.
    pub fn set_drive(&mut self, body: usize, speed: f64) -> Result<(), Error> {
        within("speed", speed, SPEED)?;
        self.bodies.set_drive(body, speed)
    }

    pub fn set_breaking(&mut self, breaking: bool) {
        self.breaking = breaking;
    }

    pub fn node_count(&self) -> usize {
        self.truss.node_count()
    }

    pub fn link_count(&self) -> usize {
        self.truss.link_count()
    }

    pub fn position(&self, node: usize) -> Vec2 {
        self.truss.position(node)
    }

    pub fn velocity(&self, node: usize) -> Vec2 {
        self.truss.velocity(node)
    }

    /// Newtons in a link, tension positive.
    pub fn force(&self, link: usize) -> f64 {
        self.truss.force(link)
    }

    /// A link's smoothed force over its strength, tension positive. It breaks beyond ±1.
    pub fn ratio(&self, link: usize) -> f64 {
        self.truss.ratio(link)
    }

    /// The greatest size that any link's ratio had in the last step, before anything broke.
    pub fn peak_ratio(&self) -> f64 {
        self.truss.peak_ratio()
    }

    pub fn is_broken(&self, link: usize) -> bool {
        self.truss.is_broken(link)
    }

    /// The links that broke in the last step, the most overloaded first.
    pub fn breaks(&self) -> &[Break] {
        &self.breaks
    }

    pub fn body(&self, body: usize) -> BodyPose {
        self.bodies.pose(body)
    }

    pub fn wheels(&self, body: usize) -> impl Iterator<Item = WheelPose> {
        self.bodies.wheel_poses(body)
    }

    /// Covers the exact bits of every position, velocity, force and ratio.
    pub fn hash(&self) -> u64 {
        let mut hash = StateHash::new();
        hash.word(self.steps);
        for node in 0..self.node_count() {
            hash.vector(self.position(node));
            hash.vector(self.velocity(node));
        }
        for link in 0..self.link_count() {
            hash.number(self.force(link));
            hash.number(self.ratio(link));
            hash.word(self.is_broken(link).into());
        }
        self.bodies.hash(&mut hash);
        hash.finish()
    }
}
