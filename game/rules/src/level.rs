//! The parts of a level that decide results. Its name and looks are the game's business.

use crate::{Climate, End, Traffic};
use skewback_physics::{Polygon, Vec2, Winch};

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Level {
    pub budget: u32,
    /// The cost that earns the second star.
    pub par: u32,
    /// The peak ratio to stay under for the third.
    pub target_ratio: f64,
    pub joints: Vec<Joint>,
    /// Whether the player may add joints.
    pub free: bool,
    /// Where nothing may be built.
    pub zones: Vec<Polygon>,
    /// Runs of joints. A member between neighbours in a run is roadway.
    pub roads: Vec<Vec<usize>>,
    pub materials: Vec<Material>,
    pub fixtures: Vec<Fixture>,
    /// The land from left to right, and then each rock, closed and clockwise.
    pub ground: Vec<Vec<Vec2>>,
    pub blocks: Vec<Block>,
    pub loads: Vec<Load>,
    pub traffic: Vec<Traffic>,
    pub boats: Vec<Boat>,
    pub phases: Vec<Phase>,
    pub climate: Climate,
    pub gravity: f64,
    /// Whether gravity grows during settling, so that a bounce decides nothing.
    pub ease_gravity: bool,
    pub joint_mass: f64,
    pub joint_damping: f64,
    pub sag_limit: Option<f64>,
    /// Seconds for which the bridge must stand.
    pub duration: f64,
    pub time_limit: f64,
    /// Where there is no water, a vehicle whose centre drops below this height has fallen.
    pub fall_height: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Joint {
    pub at: Vec2,
    pub fixed: bool,
    /// It parts while the winches are away from where they were built.
    pub latch: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Material {
    pub id: String,
    /// Per metre.
    pub price: f64,
    pub longest: f64,
    /// The metres on offer, if they are limited.
    pub stock: Option<f64>,
    pub ea: f64,
    /// Its stiffness in bending. With none, it never buckles.
    pub ei: Option<f64>,
    /// Kilograms, cubic metres and square metres of drag, each per metre.
    pub weight: f64,
    pub volume: f64,
    pub drag: f64,
    pub tension_strength: f64,
    pub compression_strength: f64,
    pub cable: bool,
    pub road: bool,
    /// With the share by which it lengthens at full stroke.
    pub winch: Option<(Winch, f64)>,
    /// Its members are blocks, and not links.
    pub stone: Option<Stone>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Stone {
    pub thickness: f64,
    pub friction: f64,
    /// The limits of one bond in pull and in shear, which are zero if it is dry.
    pub mortar: [f64; 2],
}

/// A member that the level builds itself.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Fixture {
    pub material: Material,
    pub ends: [usize; 2],
}

/// A joint that lies in a block is pinned to it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Block {
    pub outline: Polygon,
    pub density: f64,
    pub friction: f64,
    /// As in [`Stone`], for a block that is masonry. The test fails if one of the level's own falls.
    pub mortar: Option<[f64; 2]>,
    pub fixed: bool,
    /// It hangs in place until this second.
    pub drop: Option<f64>,
}

/// A force on the joint or block at a place, which grows from `at` for `seconds`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Load {
    pub place: Vec2,
    pub force: Vec2,
    pub at: f64,
    pub seconds: f64,
}

/// From `at` for `seconds`, every winch moves to this share of its stroke.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Phase {
    pub at: f64,
    pub seconds: f64,
    pub stroke: f64,
}

/// It sails through the plane of the bridge, filling its outline from `at` for `seconds`.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Boat {
    /// With heights measured from the water.
    pub outline: Polygon,
    pub at: f64,
    pub seconds: f64,
}

impl Load {
    pub fn share(&self, time: f64) -> f64 {
        ((time - self.at) / self.seconds).clamp(0.0, 1.0)
    }
}

impl Level {
    pub fn material(&self, id: &str) -> Option<&Material> {
        self.materials.iter().find(|material| material.id == id)
    }

    pub fn is_roadway(&self, material: &Material, ends: [End; 2]) -> bool {
        let runs = |a, b| {
            self.roads
                .iter()
                .flat_map(|road| road.windows(2))
                .any(|pair| pair == [a, b] || pair == [b, a])
        };
        material.road || matches!(ends, [End::Joint(a), End::Joint(b)] if runs(a, b))
    }

    /// Nothing, for a joint that the level lacks.
    pub fn place(&self, end: End) -> Option<Vec2> {
        match end {
            End::Joint(joint) => self.joints.get(joint).map(|joint| joint.at),
            End::Point(millimetres) => {
                Some(millimetres.map(|length| f64::from(length) / 1e3).into())
            }
        }
    }

    pub fn places(&self, [a, b]: [End; 2]) -> Option<[Vec2; 2]> {
        Some([self.place(a)?, self.place(b)?])
    }

    pub fn is_anchor(&self, end: End) -> bool {
        matches!(end, End::Joint(joint) if self.joints.get(joint).is_some_and(|joint| joint.fixed))
    }

    pub fn is_ridden(&self) -> bool {
        self.traffic.iter().any(|traffic| traffic.ride.is_some())
    }

    /// Whether a point is more than `depth` inside the land or a rock.
    pub fn is_underground(&self, point: Vec2, depth: f64) -> bool {
        self.ground.iter().any(|line| {
            let spans = |edge: &&[Vec2]| (edge[0].x > point.x) != (edge[1].x > point.x);
            let is_over = |edge: &&[Vec2]| {
                edge[0].lerp(edge[1], (point.x - edge[0].x) / (edge[1].x - edge[0].x)).y > point.y
            };
            line.windows(2).filter(spans).filter(is_over).count() % 2 == 1
                && line.windows(2).all(|edge| point.distance_to_segment(edge[0], edge[1]) > depth)
        })
    }
}

impl Material {
    /// Rounded member by member.
    pub fn cost(&self, length: f64) -> u32 {
        (self.price * length).round() as u32
    }

    /// The push that crushes it, or if that is less, Euler's π² EI / L².
    pub(crate) fn push_limit(&self, length: f64) -> f64 {
        let euler =
            self.ei.map(|ei| std::f64::consts::PI * std::f64::consts::PI * ei / (length * length));
        euler.unwrap_or(f64::INFINITY).min(self.compression_strength)
    }
}
