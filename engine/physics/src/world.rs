//! The running simulation: its step, the orders that it takes, and what can be read from it.

use crate::bodies::Bodies;
use crate::hash::StateHash;
use crate::limits::{self, check, check_vector};
use crate::truss::Truss;
use crate::work::{Account, MAX_STEP_WORK, MAX_WORK, Meter, OverLimit, cost};
use crate::{Bend, BodyPose, Error, SUBSTEPS, Vec2, Weather, WheelPose};
use std::cmp::Ordering;

/// Something that can break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Part {
    /// The link with this index.
    Link(usize),
    /// The tie with this index.
    Tie(usize),
    /// The body with this index.
    Body(usize),
}

/// The kind of force that broke a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// Tension.
    Pulled,
    /// Compression.
    Pushed,
    /// Force along a joint of mortar.
    Sheared,
    /// Bending, in a link that snaps at its strength.
    Bent,
    /// Bending, in a link that yielded first.
    Torn,
}

/// A link, a bond of mortar or a body that broke.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Break {
    /// What broke.
    pub part: Part,
    /// The kind of force that broke it.
    pub cause: Cause,
    /// Its middle as it broke, or where it was bent hardest.
    pub place: Vec2,
    /// The size of the smoothed force that broke it, in newtons, or of the moment.
    pub force: f64,
    /// The strength that it passed, in the same unit.
    pub limit: f64,
}

/// The simulation. Methods that read a part by its index panic if the builder never returned that
/// index.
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
    account: Account,
    building_work: u64,
}

impl World {
    pub(crate) fn new(truss: Truss, bodies: Bodies, building_work: u64) -> Self {
        let breaks = Vec::with_capacity(truss.link_count() + bodies.tie_count() + 1);
        Self {
            truss,
            bodies,
            gravity: 0.0,
            weather: Weather::default(),
            peak_ratio: 0.0,
            breaking: false,
            breaks,
            steps: 0,
            account: Account::default(),
            building_work,
        }
    }

    /// Advances by [`crate::STEP`], unless it has [overrun](Self::overrun).
    pub fn step(&mut self) {
        self.breaks.clear();
        if self.account.overrun.is_some() {
            return;
        }
        let mut meter = self.account.begin_step();
        let result = self.try_step(&mut meter);
        self.account.end_step(meter, result);
    }

    /// A step that fails is left part done. The world can then be read, but not stepped.
    fn try_step(&mut self, meter: &mut Meter) -> Result<(), OverLimit> {
        meter.spend(cost::STEP)?;
        self.truss.begin_step(self.gravity, &self.weather, meter)?;
        self.bodies.begin_step(&self.truss, self.gravity, &self.weather, meter)?;
        for substep in 1..=SUBSTEPS {
            self.bodies.begin_substep(&self.truss, meter)?;
            self.truss.substep(&mut self.bodies, substep == SUBSTEPS, meter)?;
            self.bodies.end_substep(&mut self.truss);
            if self.breaking {
                self.truss.flow();
            }
        }
        let link_peak = self.truss.smooth_ratios(self.gravity, &self.weather);
        let tie_peak = self.bodies.smooth_ratios();
        self.peak_ratio = link_peak.max(tie_peak);
        if self.breaking && self.peak_ratio > 1.0 {
            if link_peak > 1.0 {
                self.truss.break_overloaded(&mut self.breaks, meter)?;
            }
            self.bodies.break_overloaded(&mut self.breaks);
            self.breaks.sort_unstable_by(most_overloaded_first);
        }
        self.steps += 1;
        meter.spend(self.breaks.len() * cost::BREAK)
    }

    /// Holds each step to [`MAX_STEP_WORK`] and the whole run to [`MAX_WORK`]. It refuses at once
    /// if `steps` steps would pass either, however calm they were.
    pub fn limit_work(&mut self, steps: u64) -> Result<(), Error> {
        self.account.is_limited = true;
        if self.calm_step_work() > MAX_STEP_WORK {
            return Err(Error::TooBusy);
        }
        if self.calm_step_work().saturating_mul(steps) > MAX_WORK {
            return Err(Error::TooLong);
        }
        Ok(())
    }

    /// The work of a step in which everything lies as it was built, and nothing touches.
    pub fn calm_step_work(&self) -> u64 {
        (cost::STEP + self.truss.calm_step_work() + self.bodies.calm_step_work()) as u64
    }

    /// The work of every step so far. It is counted, and so is the same on every machine. A unit
    /// takes about a nanosecond.
    pub fn work(&self) -> u64 {
        self.account.total
    }

    /// The work that building it took, which is no part of [`Self::work`].
    pub fn building_work(&self) -> u64 {
        self.building_work
    }

    /// Counts work of the caller's own as part of the coming step. If that leaves the world
    /// [overrun](Self::overrun), the work should not be done.
    pub fn add_work(&mut self, work: u64) {
        self.account.add(work);
    }

    /// The limit on work at which the world has stopped for good, if it has.
    pub fn overrun(&self) -> Option<&Error> {
        self.account.overrun.as_ref()
    }

    /// Roughly the memory that a clone of it takes, in bytes.
    pub fn snapshot_bytes(&self) -> usize {
        self.truss.snapshot_bytes() + self.bodies.snapshot_bytes() + size_of_val(&*self.breaks)
    }

    /// Sets the downward acceleration, in metres a second squared.
    pub fn set_gravity(&mut self, gravity: f64) -> Result<(), Error> {
        check("gravity", gravity, limits::ACCELERATION)?;
        self.gravity = gravity;
        Ok(())
    }

    /// Sets the share of every link's preload that acts, so that it can be brought in gently.
    pub fn set_preloading(&mut self, share: f64) -> Result<(), Error> {
        check("the share of preload", share, 0.0..=1.0)?;
        self.truss.set_preloading(share);
        Ok(())
    }

    /// Sets the water, wind and shaking, which act until they are set again.
    pub fn set_weather(&mut self, weather: Weather) -> Result<(), Error> {
        check("the water's height", weather.water.unwrap_or_default(), limits::COORDINATE)?;
        check("the current", weather.current, limits::SPEED)?;
        check_vector("the wind", weather.wind, limits::SPEED)?;
        check_vector("shaking", weather.shaking, limits::ACCELERATION)?;
        self.weather = weather;
        Ok(())
    }

    /// The weather as it was last set.
    pub fn weather(&self) -> Weather {
        self.weather
    }

    /// Sets a force that acts on a node until it is set again.
    pub fn set_load(&mut self, node: usize, load: Vec2) -> Result<(), Error> {
        check_vector("a load", load, limits::FORCE)?;
        if node >= self.node_count() {
            return Err(Error::NoSuchNode(node));
        }
        self.truss.set_load(node, load);
        Ok(())
    }

    /// Sets the speed that a body's driven wheels try to keep, rightward positive. Zero brakes.
    pub fn set_drive(&mut self, body: usize, speed: f64) -> Result<(), Error> {
        check("speed", speed, limits::SPEED)?;
        self.bodies.rigid_mut(body)?.drive_speed = speed;
        Ok(())
    }

    /// Sets a force at a body's centre of mass, and its damping.
    pub fn set_body_load(&mut self, body: usize, load: Vec2, damping: f64) -> Result<(), Error> {
        check_vector("a load", load, limits::FORCE)?;
        check("damping", damping, limits::DAMPING)?;
        let rigid = self.bodies.rigid_mut(body)?;
        rigid.load = load;
        rigid.damping = damping;
        Ok(())
    }

    /// Frees a body that was built [held](crate::Body::held).
    pub fn let_go(&mut self, body: usize) -> Result<(), Error> {
        self.bodies.rigid_mut(body)?.let_go();
        Ok(())
    }

    /// Returns a body to where it was built, at rest.
    pub fn put_back(&mut self, body: usize) -> Result<(), Error> {
        self.bodies.rigid_mut(body)?.put_back();
        Ok(())
    }

    /// Sends a winch toward a rest length, at up to `rate` metres a second.
    pub fn order_length(&mut self, link: usize, length: f64, rate: f64) -> Result<(), Error> {
        check("length", length, limits::LENGTH)?;
        check("rate", rate, limits::WINCH_RATE)?;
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

    /// Crushes a body whatever its load, with no event. It then holds and touches nothing.
    pub fn crush(&mut self, body: usize) {
        self.bodies.crush(body);
    }

    /// Sets whether overloaded parts break and yield. Their ratios are measured either way.
    pub fn set_breaking(&mut self, breaking: bool) {
        self.breaking = breaking;
    }

    /// The number of nodes, free and fixed.
    pub fn node_count(&self) -> usize {
        self.truss.node_count()
    }

    /// The number of links, whole and broken.
    pub fn link_count(&self) -> usize {
        self.truss.link_count()
    }

    /// Where a node is, in metres.
    #[inline]
    pub fn position(&self, node: usize) -> Vec2 {
        self.truss.position(node)
    }

    /// A node's velocity, in metres a second.
    #[inline]
    pub fn velocity(&self, node: usize) -> Vec2 {
        self.truss.velocity(node)
    }

    /// Newtons in a link, tension positive.
    pub fn force(&self, link: usize) -> f64 {
        self.truss.force(link)
    }

    /// The newton metres at a link's two ends. Sagging is positive, if it runs from left to right.
    pub fn moments(&self, link: usize) -> [f64; 2] {
        self.truss.end_moments(link)
    }

    /// How a link is bent along its length, if it is among the [`Self::bent_links`].
    pub fn bend(&self, link: usize) -> Option<Bend> {
        self.truss.bend(link)
    }

    /// The whole links that are welded or ductile, or that something presses on between their ends.
    pub fn bent_links(&self) -> impl Iterator<Item = usize> {
        self.truss.bent_links()
    }

    /// A link's smoothed load over its strength, bending included, and positive in tension. Beyond
    /// ±1 it breaks, or yields.
    #[inline]
    pub fn ratio(&self, link: usize) -> f64 {
        self.truss.ratio(link)
    }

    /// The greatest size that any ratio had in the last step, before anything broke.
    pub fn peak_ratio(&self) -> f64 {
        self.peak_ratio
    }

    /// Whether a link has broken or been cut.
    #[inline]
    pub fn is_broken(&self, link: usize) -> bool {
        self.truss.is_broken(link)
    }

    /// What broke in the last step, the most overloaded first.
    pub fn breaks(&self) -> &[Break] {
        &self.breaks
    }

    /// Where a body is, and how it moves.
    pub fn body(&self, body: usize) -> BodyPose {
        self.bodies.pose(body)
    }

    /// The smoothed push on a body over its [strength](crate::Body::crushing_force).
    pub fn body_ratio(&self, body: usize) -> f64 {
        self.bodies.ratio(body)
    }

    /// Whether a body has been crushed.
    pub fn is_crushed(&self, body: usize) -> bool {
        self.bodies.is_crushed(body)
    }

    /// The sum of the forces of all that touches a body or is tied to it, in newtons.
    pub fn force_on_body(&self, body: usize) -> Vec2 {
        self.bodies.force_on(body)
    }

    /// The part of that which is the ground's.
    pub fn ground_force_on_body(&self, body: usize) -> Vec2 {
        self.bodies.ground_force_on(body)
    }

    /// The state of each of a body's wheels, in the order in which they were given.
    pub fn wheels(&self, body: usize) -> impl Iterator<Item = WheelPose> {
        self.bodies.wheel_poses(body)
    }

    /// Where a tie is, and its ratio unless it is broken or parted.
    pub fn tie(&self, tie: usize) -> (Vec2, Option<f64>) {
        self.bodies.tie(tie)
    }

    /// Where the resultant of the push between two bodies acts, and its newtons, if they press on
    /// one another.
    pub fn thrust(&self, bodies: [usize; 2]) -> Option<(Vec2, f64)> {
        self.bodies.thrust(bodies)
    }

    /// A hash of the exact bits of every position, velocity, force and ratio.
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

fn most_overloaded_first(a: &Break, b: &Break) -> Ordering {
    let overload = |event: &Break| event.force / event.limit;
    overload(b).total_cmp(&overload(a)).then(a.part.cmp(&b.part))
}
