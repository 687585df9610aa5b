//! One test of a design: settling, traffic, the verdict, and the collapse after a failure.

use crate::{Design, Failure, FirstBreak, Level, Outcome, Refusal, Traffic};
use skewback_physics::{Body, Error, Link, Node, STEP, STEPS_PER_SECOND, Vec2, Wheel, World, WorldBuilder};
use std::sync::Arc;

pub(crate) const EARTH_GRAVITY: f64 = 9.81;
const SETTLING_STEPS: u32 = 60;
/// Eased gravity is whole by this step, leaving the rest of settling to come to rest in.
const EASING_STEPS: u32 = 45;
/// The least that is shown after a failure, and after each break or fall that follows it.
const COLLAPSE_STEPS: u32 = 90;
const MOST_COLLAPSE_STEPS: u32 = 360;
const STUCK_STEPS: u32 = 3 * STEPS_PER_SECOND;
/// Metres that count as getting nearer, so that creeping is being stuck.
const PROGRESS: f64 = 0.02;
const SPRING_DAMPING_RATIO: f64 = 0.6;
const TYRE_FRICTION: f64 = 1.0;

/// Where and when a member broke.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mark {
    pub place: Vec2,
    pub step: u32,
}

#[derive(Clone, Copy, Debug)]
struct Errand {
    least_distance: f64,
    last_progress: u32,
    arrived: bool,
    fallen: bool,
}

#[derive(Clone, Debug)]
pub struct Crossing {
    level: Arc<Level>,
    world: World,
    /// The node of each level joint that takes part.
    nodes: Vec<Option<usize>>,
    /// The link of each member.
    links: Vec<usize>,
    road_joints: Vec<usize>,
    errands: Vec<Errand>,
    marks: Vec<Mark>,
    settled: u32,
    /// The steps of the failure, and of the last break or fall.
    failed_at: u32,
    last_event: u32,
    finished: bool,
    outcome: Outcome,
}

impl Crossing {
    pub fn new(level: Arc<Level>, design: &Design) -> Result<Self, Refusal> {
        Self::build(level, design).map_err(Refusal::CannotSimulate)
    }

    /// Parts go in by joint number, so that the order of building changes no bit of the result.
    fn build(level: Arc<Level>, design: &Design) -> Result<Self, Error> {
        let mut members: Vec<_> = design.members().enumerate().collect();
        members.sort_by_key(|(_, member)| member.ends);
        let mut used = vec![false; level.joints.len()];
        members.iter().flat_map(|(_, member)| member.ends).for_each(|joint| used[joint] = true);

        let mut builder = WorldBuilder::new();
        let mut nodes = Vec::new();
        for (joint, used) in level.joints.iter().zip(used) {
            let node = Node::new(joint.at, level.joint_mass).fixed(joint.fixed).damped(level.joint_damping);
            nodes.push(if used { Some(builder.add_node(node)?) } else { None });
        }
        let (mut links, mut road_joints) = (vec![0; members.len()], Vec::new());
        for &(index, member) in &members {
            let [a, b] = member.ends.map(|joint| nodes[joint]);
            let (Some(material), Some(a), Some(b)) = (level.material(&member.material), a, b) else { continue };
            let link = Link::new(a, b, material.ea)
                .cable(material.cable)
                .roadway(level.is_roadway(member.ends))
                .weighing(material.weight * level.length(member.ends))
                .strength(material.tension_strength, material.compression_strength);
            links[index] = builder.add_link(link)?;
            road_joints.extend(member.ends.into_iter().filter(|_| link.roadway));
        }
        road_joints.dedup();
        level.ground.iter().try_for_each(|line| builder.add_ground(line))?;
        level.traffic.iter().try_for_each(|traffic| builder.add_body(body(traffic)).map(drop))?;

        // Whatever `step` will set is tried here, where it can still be refused.
        let mut world = builder.build()?;
        world.set_gravity(level.gravity)?;
        for (index, traffic) in level.traffic.iter().enumerate() {
            world.set_drive(index, traffic.speed).and_then(|()| world.set_drive(index, 0.0))?;
        }
        let errand = Errand { least_distance: f64::INFINITY, last_progress: 0, arrived: false, fallen: false };
        Ok(Self {
            errands: vec![errand; level.traffic.len()],
            outcome: Outcome { cost: design.cost(), members: members.len(), ..Outcome::default() },
            level,
            world,
            nodes,
            links,
            road_joints,
            marks: Vec::new(),
            settled: 0,
            failed_at: 0,
            last_event: 0,
            finished: false,
        })
    }

    /// Advances by 1/60 s, unless it has finished.
    pub fn step(&mut self) {
        if self.finished {
            return;
        }
        if self.is_settling() {
            self.settled += 1;
            if self.level.ease_gravity {
                let share = (f64::from(self.settled) / f64::from(EASING_STEPS)).min(1.0);
                self.world.set_gravity(self.level.gravity * share * share * (3.0 - 2.0 * share)).ok();
            }
            self.world.step();
            return self.measure();
        }
        self.world.set_breaking(true);
        for (index, (traffic, errand)) in self.level.traffic.iter().zip(&self.errands).enumerate() {
            let speed = if errand.arrived || errand.fallen { 0.0 } else { traffic.speed * traffic.facing() };
            self.world.set_drive(index, speed).ok();
        }
        self.world.step();
        self.outcome.steps += 1;
        self.measure();
        self.judge();
    }

    fn measure(&mut self) {
        for &joint in &self.road_joints {
            let built = self.level.joints[joint].at.y;
            self.outcome.sag = self.outcome.sag.max(self.joint(joint).map_or(0.0, |now| built - now.y));
        }
        self.outcome.peak_ratio = self.outcome.peak_ratio.max(self.world.peak_ratio());
        let step = self.outcome.steps;
        for broke in self.world.breaks() {
            self.outcome.first_break.get_or_insert_with(|| {
                let member = self.links.iter().position(|&link| link == broke.link).unwrap_or_default();
                FirstBreak { member, step, force: broke.force, limit: broke.limit }
            });
            self.outcome.broken += 1;
            self.marks.push(Mark { place: broke.place, step });
            self.last_event = step;
        }
    }

    fn judge(&mut self) {
        let (step, level) = (self.outcome.steps, &self.level);
        let mut failure =
            level.sag_limit.filter(|&limit| self.outcome.sag > limit).map(|limit| Failure::Sagged { limit });
        for (vehicle, (traffic, errand)) in level.traffic.iter().zip(&mut self.errands).enumerate() {
            if errand.arrived || errand.fallen {
                continue;
            }
            let centre = self.world.body(vehicle).position;
            let distance = (traffic.goal - centre.x) * traffic.facing();
            if distance < errand.least_distance - PROGRESS {
                (errand.least_distance, errand.last_progress) = (distance, step);
            }
            if centre.y < level.fall_height {
                (errand.fallen, self.last_event) = (true, step);
                failure = failure.or(Some(Failure::Fell { vehicle }));
            } else if distance <= 0.0 {
                errand.arrived = true;
            } else if step - errand.last_progress >= STUCK_STEPS {
                failure = failure.or(Some(Failure::Stuck { vehicle }));
            }
        }
        let all_arrived = self.errands.iter().all(|errand| errand.arrived);
        if !all_arrived && f64::from(step) * STEP >= level.time_limit {
            failure = failure.or(Some(Failure::OutOfTime { limit: level.time_limit }));
        }
        if self.outcome.failure.is_none() && failure.is_some() {
            (self.outcome.failure, self.failed_at, self.last_event) = (failure, step, step);
        }
        self.outcome.crossed = all_arrived && self.outcome.failure.is_none();
        let collapse_seen = step - self.last_event >= COLLAPSE_STEPS || step - self.failed_at >= MOST_COLLAPSE_STEPS;
        self.finished = self.outcome.crossed || (self.outcome.failure.is_some() && collapse_seen);
    }

    pub fn is_settling(&self) -> bool {
        self.settled < SETTLING_STEPS
    }

    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// Steps since settling ended.
    pub fn steps(&self) -> u32 {
        self.outcome.steps
    }

    pub fn outcome(&self) -> Outcome {
        Outcome { hash: self.world.hash(), ..self.outcome.clone() }
    }

    /// Vehicles are its bodies, in the level's order.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Where a level's joint is now, if any member uses it.
    pub fn joint(&self, joint: usize) -> Option<Vec2> {
        self.nodes[joint].map(|node| self.world.position(node))
    }

    /// A member's ratio, tension positive, unless it has broken.
    pub fn ratio(&self, member: usize) -> Option<f64> {
        let link = self.links[member];
        (!self.world.is_broken(link)).then(|| self.world.ratio(link))
    }

    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }
}

/// A body that stands as drawn once its springs have taken its weight.
fn body(traffic: &Traffic) -> Body {
    let hull: Vec<Vec2> = traffic.hull.iter().map(|&corner| traffic.from_centre(corner)).collect();
    // A uniform box has a third of the squared distance to its corners.
    let spread = hull.iter().map(|corner| corner.dot(*corner)).sum::<f64>() / (3 * hull.len().max(1)) as f64;
    let centre = traffic.start - traffic.from_centre(Vec2::ZERO);
    let mut body = Body::new(centre, traffic.mass, traffic.mass * spread.max(0.1));
    let (carried, pulsation) = (traffic.mass / traffic.axles.len() as f64, std::f64::consts::TAU * traffic.bounce);
    body.hull = hull;
    body.wheels.extend(traffic.axles.iter().map(|axle| {
        Wheel::new(traffic.from_centre(Vec2::new(axle.x, axle.radius - traffic.spring_sag())), axle.radius)
            .sprung(
                axle.radius / 2.0,
                carried * pulsation * pulsation,
                2.0 * SPRING_DAMPING_RATIO * carried * pulsation,
            )
            .driven(traffic.pull * carried * EARTH_GRAVITY, TYRE_FRICTION)
    }));
    body
}
