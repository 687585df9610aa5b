//! Where trees and bushes grow.

use super::{Bank, shapes};
use crate::scene::noise::random_between;
use fastrand::Rng;
use skewback_paint::{Point, Rect, Shape};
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

/// The plants of a level, and the shapes that they are drawn with.
pub(in crate::scene) struct Plants {
    /// The trees, the smallest first. Their kinds are left to the theme.
    pub(in crate::scene) trees: Vec<Plant>,
    /// The bushes, from left to right.
    pub(in crate::scene) bushes: Vec<Plant>,
    /// The crown of a conifer.
    pub(in crate::scene) conifer: Crown,
    /// The crown of a broadleaf.
    pub(in crate::scene) broadleaf: Crown,
    /// The shape of a bush.
    pub(in crate::scene) bush: Shape,
}

/// One tree or bush.
pub(in crate::scene) struct Plant {
    /// Where it stands.
    pub(in crate::scene) foot: Point,
    /// How high it is, in metres.
    pub(in crate::scene) height: f32,
}

/// The leaves of a tree that is one metre high.
pub(in crate::scene) struct Crown {
    /// All of them.
    pub(in crate::scene) whole: Shape,
    /// Those that the light catches.
    pub(in crate::scene) lit: Shape,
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
        let clearing = route.min.x - LEFT_CLEARING..=route.max.x + RIGHT_CLEARING;
        trees.retain(|tree| !clearing.contains(&tree.foot.x));
        trees.sort_by(|a, b| a.height.total_cmp(&b.height));
        Self {
            trees,
            bushes,
            conifer: Crown { whole: shapes::conifer(), lit: shapes::half_conifer() },
            broadleaf: Crown {
                whole: shapes::foliage(Point::new(0.0, 0.6), 0.33, 7.0),
                lit: shapes::foliage(Point::new(0.06, 0.67), 0.19, 5.0),
            },
            bush: shapes::bush(),
        }
    }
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
