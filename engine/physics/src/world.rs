use crate::bodies::Bodies;
use crate::error::{COORDINATE, FORCE, GRAVITY, SPEED, both_within, within};
use crate::hash::StateHash;
use crate::truss::Truss;
use crate::{BodyPose, Error, SUBSTEPS, Vec2, Weather, WheelPose};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Part {
    Link(usize),
    Tie(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    Pulled,
    Pushed,
    Sheared,
}

/// A link or a bond of mortar that broke.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Break {
    pub part: Part,
    pub cause: Cause,
    /// Its middle as it broke.
    pub place: Vec2,
    /// The size of the smoothed force that broke it.
    pub force: f64,
    /// The strength that the force passed.
    pub limit: f64,
}

/// The simulation. Methods that read a part by its index panic if the builder never returned that index.
#[derive(Clone, Debug)]
pub struct World {
    truss: Truss,
    bodies: Bodies,
    gravity: f64,
    weather: Weather,
    peak_ratio: f64,
    breaking: bool,
    breaks: Vec<Break>,
    steps: u64,
}

impl World {
    pub(crate) fn new(truss: Truss, bodies: Bodies) -> Self {
        let breaks = Vec::with_capacity(truss.link_count() + bodies.tie_count());
        Self {
            truss,
            bodies,
            gravity: 0.0,
            weather: Weather::default(),
            peak_ratio: 0.0,
            breaking: false,
            breaks,
            steps: 0,
        }
    }

    /// Advances by [`crate::STEP`].
    pub fn step(&mut self) {
        self.truss.begin_step(self.gravity, &self.weather);
        self.bodies.begin_step(&self.truss, self.gravity, &self.weather);
        for substep in 1..=SUBSTEPS {
            self.bodies.begin_substep(&self.truss);
            self.truss.substep(&mut self.bodies, substep == SUBSTEPS);
            self.bodies.end_substep();
        }
        self.breaks.clear();
        let peaks = [self.truss.smooth_ratios(), self.bodies.smooth_ratios()];
        self.peak_ratio = peaks[0].max(peaks[1]);
        if self.peak_ratio > 1.0 && self.breaking {
            if peaks[0] > 1.0 {
                self.truss.break_overloaded(&mut self.breaks);
            }
            self.bodies.break_overloaded(&mut self.breaks);
            self.breaks.sort_unstable_by(|a, b| {
                (b.force / b.limit).total_cmp(&(a.force / a.limit)).then(a.part.cmp(&b.part))
            });
        }
        self.steps += 1;
    }

    /// Sets the downward acceleration.
    pub fn set_gravity(&mut self, gravity: f64) -> Result<(), Error> {
        within("gravity", gravity, GRAVITY)?;
        self.gravity = gravity;
        Ok(())
    }

    pub fn set_weather(&mut self, weather: Weather) -> Result<(), Error> {
        within("the water's height", weather.water.unwrap_or_default(), COORDINATE)?;
        within("the current", weather.current, SPEED)?;
        both_within("the wind", weather.wind, SPEED)?;
        both_within("shaking", weather.shaking, GRAVITY)?;
        self.weather = weather;
        Ok(())
    }

    pub fn weather(&self) -> Weather {
        self.weather
    }

    /// Sets a force that acts on a node until it is set again.
    pub fn set_load(&mut self, node: usize, load: Vec2) -> Result<(), Error> {
        both_within("a load", load, FORCE)?;
        if node >= self.node_count() {
            return Err(Error::NoSuchNode(node));
        }
        self.truss.set_load(node, load);
        Ok(())
    }

    /// Sets the speed that a body's driven wheels try to keep, rightward positive. Zero brakes.
    pub fn set_drive(&mut self, body: usize, speed: f64) -> Result<(), Error> {
        within("speed", speed, SPEED)?;
        self.bodies.rigid(body)?.drive = speed;
        Ok(())
    }

    /// Sets a force at a body's centre of mass, and its damping.
    pub fn set_body_load(&mut self, body: usize, load: Vec2, damping: f64) -> Result<(), Error> {
        both_within("a load", load, FORCE)?;
        within("damping", damping, 0.0..=1e3)?;
        let rigid = self.bodies.rigid(body)?;
        (rigid.load, rigid.damping) = (load, damping);
        Ok(())
    }

    pub fn let_go(&mut self, body: usize) -> Result<(), Error> {
        self.bodies.rigid(body)?.held = false;
        Ok(())
    }

    /// Returns a body to where it was built, at rest.
    pub fn put_back(&mut self, body: usize) -> Result<(), Error> {
        self.bodies.rigid(body)?.put_back();
        Ok(())
    }

    /// Sends a winch toward a rest length, at up to `rate` metres a second.
    pub fn order_length(&mut self, link: usize, length: f64, rate: f64) -> Result<(), Error> {
        within("length", length, 1e-3..=1e5)?;
        within("rate", rate, 1e-6..=1e3)?;
        self.truss.order_length(link, length, rate)
    }

    /// Parts a tie, or has it catch again once its ends come close.
    pub fn set_latched(&mut self, tie: usize, latched: bool) -> Result<(), Error> {
        self.bodies.set_latched(tie, latched)
    }

    /// Breaks a link whatever its load, with no event.
    pub fn cut(&mut self, link: usize) {
        self.truss.cut(link);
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

    #[inline]
    pub fn position(&self, node: usize) -> Vec2 {
        self.truss.position(node)
    }

    #[inline]
    pub fn velocity(&self, node: usize) -> Vec2 {
        self.truss.velocity(node)
    }

    /// Newtons in a link, tension positive.
    pub fn force(&self, link: usize) -> f64 {
        self.truss.force(link)
    }

    /// A link's smoothed force over its strength, tension positive. It breaks beyond ±1.
    #[inline]
    pub fn ratio(&self, link: usize) -> f64 {
        self.truss.ratio(link)
    }

    /// The greatest size that any ratio had in the last step, before anything broke.
    pub fn peak_ratio(&self) -> f64 {
        self.peak_ratio
    }

    #[inline]
    pub fn is_broken(&self, link: usize) -> bool {
        self.truss.is_broken(link)
    }

    /// What broke in the last step, the most overloaded first.
    pub fn breaks(&self) -> &[Break] {
        &self.breaks
    }

    pub fn body(&self, body: usize) -> BodyPose {
        self.bodies.pose(body)
    }

    pub fn wheels(&self, body: usize) -> impl Iterator<Item = WheelPose> {
        self.bodies.wheel_poses(body)
    }

    /// Where a tie is, and its ratio unless it is broken or parted.
    pub fn tie(&self, tie: usize) -> (Vec2, Option<f64>) {
        self.bodies.tie(tie)
    }

    /// Where the resultant of the push between two bodies acts, and its newtons, if they press on one another.
    pub fn thrust(&self, bodies: [usize; 2]) -> Option<(Vec2, f64)> {
        self.bodies.thrust(bodies)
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
