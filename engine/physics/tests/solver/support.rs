//! Small parts and assertions that several tests use.

use fastrand::Rng;
use skewback_physics::{Node, Polygon, Vec2, WorldBuilder};

#[track_caller]
pub(crate) fn assert_near(got: f64, wanted: f64, tolerance: f64) {
    assert!((got - wanted).abs() < tolerance, "{got} is not within {tolerance} of {wanted}");
}

/// `tolerance` is a share of the value wanted.
#[track_caller]
pub(crate) fn assert_near_relative(got: f64, wanted: f64, tolerance: f64) {
    assert_near(got, wanted, tolerance * wanted.abs());
}

pub(crate) fn fixed_node(x: f64, y: f64) -> Node {
    Node::new(Vec2::new(x, y), 0.0).fixed(true)
}

/// A rectangle, with the middle of its base at `x` and `y`.
pub(crate) fn brick(x: f64, y: f64, width: f64, height: f64) -> Polygon {
    let corners = [[-0.5, 0.0], [0.5, 0.0], [0.5, 1.0], [-0.5, 1.0]];
    Polygon::around(corners.map(|[across, up]| Vec2::new(x + across * width, y + up * height)))
}

pub(crate) fn add_ground(builder: &mut WorldBuilder, points: &[[f64; 2]]) {
    let points: Vec<Vec2> = points.iter().copied().map(Vec2::from).collect();
    builder.add_ground(&points).unwrap();
}

/// A point in a square of this side about the origin.
pub(crate) fn random_vector(random: &mut Rng, side: f64) -> Vec2 {
    Vec2::new(random.f64() - 0.5, random.f64() - 0.5) * side
}
