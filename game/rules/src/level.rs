//! The parts of a level that decide results. Its name and looks are the game's business.

use skewback_physics::Vec2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Level {
    pub budget: u32,
    /// The cost that earns the second star.
    pub par: u32,
    /// The peak ratio to stay under for the third.
    pub target_ratio: f64,
    pub joints: Vec<Joint>,
    /// Runs of joints. A member between neighbours in a run is roadway.
    pub roads: Vec<Vec<usize>>,
    pub materials: Vec<Material>,
    /// Surfaces that vehicles stand on, each a line through its points.
    pub ground: Vec<Vec<Vec2>>,
    pub traffic: Vec<Traffic>,
    pub gravity: f64,
    /// Whether gravity grows during settling, so that a bounce decides nothing.
    pub ease_gravity: bool,
    pub joint_mass: f64,
    pub joint_damping: f64,
    pub sag_limit: Option<f64>,
    pub time_limit: f64,
    /// A vehicle whose centre drops below this height has fallen.
    pub fall_height: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Joint {
    pub at: Vec2,
    pub fixed: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Material {
    pub id: String,
    /// Per metre.
    pub price: f64,
    pub longest: f64,
    pub ea: f64,
    /// Kilograms per metre.
    pub weight: f64,
    pub tension_strength: f64,
    pub compression_strength: f64,
    pub cable: bool,
}

/// One vehicle and its errand. Its shape is measured from the road beneath its middle, facing right.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Traffic {
    pub start: Vec2,
    /// The x that its centre of mass must pass.
    pub goal: f64,
    pub mass: f64,
    pub speed: f64,
    pub centre: Vec2,
    pub hull: Vec<Vec2>,
    pub axles: Vec<Axle>,
    /// Hertz at which the body bounces on its springs.
    pub bounce: f64,
    /// The most that it can pull or brake, as a share of its weight.
    pub pull: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axle {
    pub x: f64,
    pub radius: f64,
}

impl Level {
    pub fn material(&self, id: &str) -> Option<&Material> {
        self.materials.iter().find(|material| material.id == id)
    }

    pub fn is_roadway(&self, [a, b]: [usize; 2]) -> bool {
        self.roads.iter().flat_map(|road| road.windows(2)).any(|pair| pair == [a, b] || pair == [b, a])
    }

    pub fn length(&self, [a, b]: [usize; 2]) -> f64 {
        (self.joints[a].at - self.joints[b].at).length()
    }
}

impl Material {
    /// Rounded member by member.
    pub fn cost(&self, length: f64) -> u32 {
        (self.price * length).round() as u32
    }
}

impl Traffic {
    /// 1 when it drives to the right, and -1 to the left.
    pub fn facing(&self) -> f64 {
        if self.goal < self.start.x { -1.0 } else { 1.0 }
    }

    /// A point of its shape, measured from its centre of mass as it faces.
    pub fn from_centre(&self, point: Vec2) -> Vec2 {
        Vec2::new((point.x - self.centre.x) * self.facing(), point.y - self.centre.y)
    }

    /// How far the springs give under its own weight on Earth.
    pub fn spring_sag(&self) -> f64 {
        let pulsation = std::f64::consts::TAU * self.bounce;
        crate::crossing::EARTH_GRAVITY / (pulsation * pulsation)
    }
}
