//! Where trees, bushes and props stand.

use super::{Bank, Scenery, seed_of};
use crate::scene::noise::random_between;
use fastrand::Rng;
use skewback_paint::{Point, Rect};
use skewback_ui::Prop;
use std::ops::Range;

/// Metres from the route within which anything grows.
const MAX_DISTANCE: f32 = 90.0;
/// Metres left bare at each end of a bank.
const BANK_MARGIN: f32 = 1.0;
/// Metres kept free of trees to the left of the route.
const LEFT_CLEARING: f32 = 1.2;
/// Metres kept free of trees to its right.
const RIGHT_CLEARING: f32 = 1.8;
const TREES: Planting = Planting { spacing: 0.7..1.9, height: 1.9..4.0 };
const BUSHES: Planting = Planting { spacing: 0.8..3.4, height: 0.5..0.95 };

/// The plants of a level.
pub(in crate::scene) struct Plants {
    /// The trees, the smallest first. Their kinds are left to the theme.
    pub(in crate::scene) trees: Vec<Plant>,
    /// The bushes, from left to right.
    pub(in crate::scene) bushes: Vec<Plant>,
}

/// One tree, bush or prop.
pub(in crate::scene) struct Plant {
    /// Where it stands.
    pub(in crate::scene) foot: Point,
    /// How high it is, in metres.
    pub(in crate::scene) height: f32,
}

/// How far apart and how high one sort of plant grows, in metres.
struct Planting {
    spacing: Range<f32>,
    height: Range<f32>,
}

impl Plants {
    /// Plants the banks. Trees leave the traffic's route in plain view.
    pub(super) fn new(banks: &[Bank], route: Rect, random: &mut Rng) -> Self {
        let mut trees = scatter(TREES, banks, route, random);
        let bushes = scatter(BUSHES, banks, route, random);
        clear_route(&mut trees, route);
        trees.sort_by(|a, b| a.height.total_cmp(&b.height));
        Self { trees, bushes }
    }
}

impl Scenery {
    /// Where the theme's prop of this name stands.
    pub(in crate::scene) fn plant(&self, name: &str, prop: &Prop) -> Vec<Plant> {
        if let Some([x, y]) = prop.place {
            return vec![Plant { foot: Point::new(x, y), height: prop.height[1] }];
        }
        let range = |[min, max]: [f32; 2]| min..max;
        let planting = Planting { spacing: range(prop.spacing), height: range(prop.height) };
        let mut random = Rng::with_seed(self.seed << 32 | seed_of(name));
        let mut plants = scatter(planting, &self.banks, self.route, &mut random);
        if !prop.by_road {
            clear_route(&mut plants, self.route);
        }
        plants
    }
}

fn clear_route(plants: &mut Vec<Plant>, route: Rect) {
    let clearing = route.min.x - LEFT_CLEARING..=route.max.x + RIGHT_CLEARING;
    plants.retain(|plant| !clearing.contains(&plant.foot.x));
}

fn scatter(planting: Planting, banks: &[Bank], route: Rect, random: &mut Rng) -> Vec<Plant> {
    let Planting { spacing, height } = planting;
    let mut plants = Vec::new();
    for bank in banks {
        let end = bank.right.x.min(route.max.x + MAX_DISTANCE) - BANK_MARGIN;
        let mut x = bank.left.x.max(route.min.x - MAX_DISTANCE) + BANK_MARGIN;
        while x < end {
            let height = random_between(random, height.start, height.end);
            plants.push(Plant { foot: bank.at(x), height });
            x += random_between(random, spacing.start, spacing.end);
        }
    }
    plants
}
