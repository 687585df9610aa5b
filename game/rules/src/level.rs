//! The parts of a level that decide results. Its name and looks are the game's business.

use crate::action::MILLIMETRES_PER_METRE;
use crate::structure::PIN_REACH;
use crate::{Climate, Condition, Edition, End, Event, Material, Traffic};
use skewback_physics::{Polygon, Vec2};

/// A member within this many metres of a run of road joints lies along it.
const ROAD_TOLERANCE: f64 = 0.02;

/// A flag cannot stand on a surface that is this many metres inside another rock.
const BURIED_FLAG_DEPTH: f64 = 0.05;
/// So many of the surfaces at its goal are tried.
const MAX_FLAG_PLACES: usize = 8;
/// A flag whose height is given stands on ground that is within this many metres of that.
const FLAG_HEIGHT_TOLERANCE: f64 = 1.0;

/// A site, what may be built on it, and what the bridge must bear.
///
/// Places are in metres with y up, and times are seconds from the end of settling.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Level {
    /// The most that a design may cost.
    pub budget: u32,
    /// Whether edits are held to the budget even for a player who asks to overspend.
    pub forbids_overspending: bool,
    /// The cost that earns the second star.
    pub par: u32,
    /// The peak ratio of force to strength to stay under for the third star.
    pub target_ratio: f64,
    /// The joints that the level gives, which [`End::Joint`] counts through.
    pub joints: Vec<Joint>,
    /// Whether the player may add joints.
    pub free: bool,
    /// The height from which piles are sunk, in metres.
    pub pile_head: f64,
    /// The areas in which nothing may be built.
    pub zones: Vec<Polygon>,
    /// Runs of joints. A member that lies along a run is roadway.
    pub roads: Vec<Vec<usize>>,
    /// What the player may build with.
    pub materials: Vec<Material>,
    /// The members that the level builds itself.
    pub fixtures: Vec<Fixture>,
    /// The land from left to right, and then each rock, closed and clockwise.
    pub ground: Vec<Vec<Vec2>>,
    /// The level's own rigid blocks, its masonry included.
    pub blocks: Vec<Block>,
    /// The forces that are put on joints and blocks.
    pub loads: Vec<Load>,
    /// The vehicles that must cross.
    pub traffic: Vec<Traffic>,
    /// The boats that must be let through.
    pub boats: Vec<Boat>,
    /// The movements of the winches, in order of time.
    pub phases: Vec<Phase>,
    /// What must be so at the end of a test, for it to succeed.
    pub requirements: Vec<Condition>,
    /// What a win is noted for, if it is so at the end.
    pub challenges: Vec<Condition>,
    /// What happens at a time, or on a condition.
    pub events: Vec<Event>,
    /// Whether, if it has no phases, the winches of a design are worked once before the traffic.
    pub tries_machines: bool,
    /// The water, wind and earthquake.
    pub climate: Climate,
    /// The downward acceleration, in metres a second squared.
    pub gravity: f64,
    /// Whether gravity grows during settling, so that a bounce decides nothing.
    pub ease_gravity: bool,
    /// Kilograms at each joint, besides its share of its members.
    pub joint_mass: f64,
    /// How quickly joints lose speed, per second.
    pub joint_damping: f64,
    /// Metres that whatever is driven on may drop before the test fails, if that is limited.
    pub sag_limit: Option<f64>,
    /// Seconds for which the bridge must stand.
    pub duration: f64,
    /// Seconds in which every vehicle must arrive.
    pub time_limit: f64,
    /// Where there is no water, a vehicle whose centre drops below this height has fallen.
    pub fall_height: f64,
    /// The rules that it is played by.
    pub edition: Edition,
}

/// A joint that the level gives.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Joint {
    /// Where the joint is, in metres.
    pub at: Vec2,
    /// Whether it is an anchor, which never moves.
    pub fixed: bool,
    /// Whether it is a split joint, which parts in each phase unless the player says otherwise.
    pub latch: bool,
    /// Whether girders cannot turn on it, if it is an anchor.
    pub clamped: bool,
    /// Whether it is free to roll sideways, if it is an anchor.
    pub roller: bool,
    /// The sideways push or pull at which it gives way, in newtons, if it is an anchor.
    pub thrust_limit: Option<f64>,
}

/// A member that the level builds itself.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Fixture {
    /// What it is made of, which need not be on offer to the player.
    pub material: Material,
    /// The indices of the level's joints that it joins.
    pub ends: [usize; 2],
}

/// A rigid body, one metre deep. A joint that lies in a block is pinned to it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Block {
    /// Its shape, where it is built.
    pub outline: Polygon,
    /// Kilograms in a cubic metre.
    pub density: f64,
    /// The coefficient of friction of its faces.
    pub friction: f64,
    /// The strength of its bonds as in [`Stone::mortar`], if it is masonry. The test fails if any
    /// of the level's own masonry falls.
    pub mortar: Option<[f64; 2]>,
    /// The push at one point that crushes it, in newtons. With none, nothing does.
    pub crushing_force: Option<f64>,
    /// Whether it is held where it is built.
    pub fixed: bool,
    /// The second until which it hangs in place, if it is dropped.
    pub drop: Option<f64>,
}

/// A force that grows on a joint or a block, and then stays.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Load {
    /// Where the joint or block is built, in metres.
    pub place: Vec2,
    /// The whole force, in newtons.
    pub force: Vec2,
    /// The second at which it starts to grow.
    pub at: f64,
    /// Seconds that it takes to become whole.
    pub seconds: f64,
}

/// One movement of every winch that is switched on for it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Phase {
    /// The second at which the winches start.
    pub at: f64,
    /// Seconds for which they move.
    pub seconds: f64,
    /// The share of its full stroke that each winch moves to, where 0 is as built.
    pub stroke: f64,
}

/// A boat or an aircraft that goes through the plane of the bridge.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Boat {
    /// The space that it fills while it passes, with heights measured from the water.
    pub outline: Polygon,
    /// The second at which it reaches the bridge.
    pub at: f64,
    /// Seconds that it takes to pass.
    pub seconds: f64,
    /// The height that its outline is measured from instead, if it flies.
    pub altitude: Option<f64>,
}

impl Level {
    /// The same level under other rules.
    pub fn under(&self, edition: Edition) -> Self {
        Self { edition, ..self.clone() }
    }

    /// The material of this id, if it is on offer.
    pub fn material(&self, id: &str) -> Option<&Material> {
        self.materials.iter().find(|material| material.id == id)
    }

    /// Whether vehicles would drive on a member of this material between these ends.
    pub fn is_roadway(&self, material: &Material, ends: [End; 2]) -> bool {
        if material.road {
            return true;
        }
        if self.edition.switches().finds_road_by_place {
            let Some(line) = self.places(ends) else { return false };
            return self.roads.iter().any(|road| self.lies_along(road, line));
        }
        let [End::Joint(a), End::Joint(b)] = ends else { return false };
        let mut neighbours = self.roads.iter().flat_map(|road| road.windows(2));
        neighbours.any(|pair| pair == [a, b] || pair == [b, a])
    }

    /// Whether the bays of a run cover the whole of a line.
    fn lies_along(&self, road: &[usize], [start, end]: [Vec2; 2]) -> bool {
        let along = (end - start).unit();
        let length = (end - start).length();
        let mut covered = 0.0;
        for &[a, b] in road.array_windows() {
            let Some([a, b]) = self.places([a, b].map(End::Joint)) else { continue };
            let [from, to] = [a, b].map(|joint| (joint - start).dot(along).clamp(0.0, length));
            let is_on_bay =
                |distance| (start + along * distance).distance_to_segment(a, b) < ROAD_TOLERANCE;
            if from != to && is_on_bay(from) && is_on_bay(to) {
                covered += (to - from).abs();
            }
        }
        covered > length - ROAD_TOLERANCE
    }

    /// Where an end is, in metres, or nothing for a joint that the level lacks.
    pub fn place(&self, end: End) -> Option<Vec2> {
        match end {
            End::Joint(joint) => self.joints.get(joint).map(|joint| joint.at),
            End::Point(point) => {
                Some(point.map(|length| f64::from(length) / MILLIMETRES_PER_METRE).into())
            }
        }
    }

    /// Where both ends are, in metres, or nothing if the level lacks either.
    pub fn places(&self, [a, b]: [End; 2]) -> Option<[Vec2; 2]> {
        Some([self.place(a)?, self.place(b)?])
    }

    /// Whether an end is one of the level's fixed joints.
    pub fn is_anchor(&self, end: End) -> bool {
        let End::Joint(joint) = end else { return false };
        self.joints.get(joint).is_some_and(|joint| joint.fixed)
    }

    /// Whether an end is one of the level's own split joints.
    pub fn is_latch(&self, end: End) -> bool {
        let End::Joint(joint) = end else { return false };
        self.joints.get(joint).is_some_and(|joint| joint.latch)
    }

    /// Its loads, and then those of its events.
    pub fn all_loads(&self) -> impl Iterator<Item = &Load> {
        self.loads.iter().chain(self.events.iter().filter_map(|event| event.load.as_ref()))
    }

    pub(crate) fn has_load_at(&self, place: Vec2) -> bool {
        self.all_loads().any(|load| (load.place - place).length() < PIN_REACH)
    }

    /// Whether the player rides any of its vehicles.
    pub fn is_ridden(&self) -> bool {
        self.traffic.iter().any(|traffic| traffic.ride.is_some())
    }

    /// The foot of a vehicle's flag: on the gentle, dry ground at its goal that is nearest to the
    /// height of its goal or else its start, or at that height if there is none.
    pub fn flag(&self, traffic: &Traffic) -> Vec2 {
        let x = traffic.goal;
        let height = traffic.goal_height.unwrap_or(traffic.start.y);
        let edges = self.ground.iter().flat_map(|line| line.array_windows());
        let gentle =
            edges.filter(|[a, b]| (a.x..=b.x).contains(&x) && b.x - a.x > (b.y - a.y).abs());
        let mut feet: Vec<Vec2> =
            gentle.map(|&[a, b]| a.lerp(b, (x - a.x) / (b.x - a.x))).collect();
        let distance = |foot: &Vec2| (foot.y - height).abs();
        feet.retain(|foot| {
            traffic.goal_height.is_none() || distance(foot) <= FLAG_HEIGHT_TOLERANCE
        });
        feet.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        let is_open = |&foot: &Vec2| {
            foot.y > self.fall_height && !self.is_underground(foot, BURIED_FLAG_DEPTH)
        };
        feet.into_iter().take(MAX_FLAG_PLACES).find(is_open).unwrap_or(Vec2::new(x, height))
    }

    /// Whether a point is more than `depth` metres inside the land or a rock.
    pub fn is_underground(&self, point: Vec2, depth: f64) -> bool {
        self.ground.iter().any(|line| {
            is_inside(line, point)
                && line.windows(2).all(|edge| point.distance_to_segment(edge[0], edge[1]) > depth)
        })
    }
}

/// The even-odd rule: a ray straight up from a point inside crosses an odd number of edges.
pub(crate) fn is_inside(line: &[Vec2], point: Vec2) -> bool {
    let passes_above = |a: Vec2, b: Vec2| {
        let spans_point = (a.x > point.x) != (b.x > point.x);
        spans_point && a.lerp(b, (point.x - a.x) / (b.x - a.x)).y > point.y
    };
    let crossings = line.windows(2).filter(|edge| passes_above(edge[0], edge[1])).count();
    crossings % 2 == 1
}

impl Phase {
    /// The second at which it is over.
    pub fn end(&self) -> f64 {
        self.at + self.seconds
    }
}

impl Boat {
    /// Whether it is in the plane of the bridge at this second.
    pub fn is_passing(&self, time: f64) -> bool {
        (self.at..self.at + self.seconds).contains(&time)
    }

    /// What its outline is measured from, when the water is at this height.
    pub fn origin(&self, water: Option<f64>) -> Vec2 {
        Vec2::new(0.0, self.altitude.or(water).unwrap_or_default())
    }
}

impl Load {
    /// How much of the force acts at `time` seconds, from 0 to 1.
    pub fn share(&self, time: f64) -> f64 {
        ((time - self.at) / self.seconds).clamp(0.0, 1.0)
    }
}
