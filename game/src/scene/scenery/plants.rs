use super::billows;
use crate::scene::noise::random_between;
use fastrand::Rng;
use skewback_paint::{Point, Rect, Shape};
use std::f32::consts::TAU;

/// Metres from the route within which anything grows.
const REACH: f32 = 90.0;

pub(in crate::scene) struct Plants {
    /// Each one's foot and height, the smallest first.
    pub(in crate::scene) trees: Vec<(Point, f32)>,
    pub(in crate::scene) bushes: Vec<(Point, f32)>,
    /// A conifer's and a broadleaf's, one metre high, each with the part of it that the light catches.
    pub(in crate::scene) crowns: [[Shape; 2]; 2],
    pub(in crate::scene) bush: Shape,
}

fn foliage(centre: Point, radius: f32, lobes: f32) -> Shape {
    let angles = (0..70_u8).map(|step| f32::from(step) * TAU / 70.0);
    Shape::polygon(angles.map(|angle| {
        centre
            + Point::from_angle(angle)
                * (radius * (0.86 + 0.14 * (lobes / 2.0 * angle).sin().abs()))
    }))
}

impl Plants {
    /// Trees leave the traffic's route in plain view.
    pub(super) fn new(banks: &[[Point; 2]], route: Rect, random: &mut Rng) -> Self {
        let mut scatter = |[near, far]: [f32; 2], [low, high]: [f32; 2]| {
            let mut plants = Vec::new();
            for &[left, right] in banks {
                let mut x = left.x.max(route.min.x - REACH) + 1.0;
                while x < right.x.min(route.max.x + REACH) - 1.0 {
                    plants.push((
                        left.lerp(right, (x - left.x) / (right.x - left.x)),
                        random_between(random, low, high),
                    ));
                    x += random_between(random, near, far);
                }
            }
            plants
        };
        let (mut trees, bushes) =
            (scatter([0.7, 1.9], [1.9, 4.0]), scatter([0.8, 3.4], [0.5, 0.95]));
        trees.retain(|(foot, _)| foot.x < route.min.x - 1.2 || foot.x > route.max.x + 1.8);
        trees.sort_by(|a, b| a.1.total_cmp(&b.1));
        let half = [
            (0.0, 1.0),
            (0.13, 0.7),
            (0.07, 0.71),
            (0.2, 0.42),
            (0.11, 0.44),
            (0.26, 0.14),
            (0.0, 0.14),
        ];
        let side = |sign: f32| half.into_iter().map(move |(x, y)| Point::new(sign * x, y));
        let conifer =
            [Shape::polygon(side(1.0).chain(side(-1.0).rev())), Shape::polygon(side(1.0))];
        let broadleaf =
            [foliage(Point::new(0.0, 0.6), 0.33, 7.0), foliage(Point::new(0.06, 0.67), 0.19, 5.0)];
        Self {
            trees,
            bushes,
            crowns: [conifer, broadleaf],
            bush: billows(&[(-0.6, 0.4), (-0.08, 0.64), (0.52, 0.48)]),
        }
    }
}
