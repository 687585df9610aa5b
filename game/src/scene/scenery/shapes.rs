//! The shapes that are the same in every level.

use skewback_paint::{Point, Shape};
use std::f32::consts::TAU;

/// Frames in one wave of a pennant.
const PENNANT_FRAMES: u8 = 24;
/// In metres.
const PENNANT_LENGTH: f32 = 0.95;
/// Half of a pennant's height at the pole, in metres.
const PENNANT_HALF_HEIGHT: f32 = 0.3;
/// Straight pieces in each edge of a pennant.
const PENNANT_PIECES: u8 = 10;
/// Straight pieces in the outline of foliage.
const FOLIAGE_PIECES: u8 = 70;
/// Straight pieces in each half of a cloud or a bush.
const BILLOW_PIECES: u8 = 50;

/// The right half of a conifer that is one metre high, from its top down.
const CONIFER_SIDE: [Point; 7] = [
    Point::new(0.0, 1.0),
    Point::new(0.13, 0.7),
    Point::new(0.07, 0.71),
    Point::new(0.2, 0.42),
    Point::new(0.11, 0.44),
    Point::new(0.26, 0.14),
    Point::new(0.0, 0.14),
];

/// The upper half of a disc that is centred on the x axis.
struct Dome {
    x: f32,
    radius: f32,
}

impl Dome {
    fn height_at(&self, x: f32) -> f32 {
        (self.radius * self.radius - (x - self.x).powi(2)).max(0.0).sqrt()
    }
}

/// Two kinds of cloud, each on a flat foot from −1 to 1.
pub(super) fn clouds() -> [Shape; 2] {
    let tall = [
        Dome { x: -0.84, radius: 0.16 },
        Dome { x: -0.55, radius: 0.28 },
        Dome { x: -0.12, radius: 0.42 },
        Dome { x: 0.34, radius: 0.3 },
        Dome { x: 0.66, radius: 0.19 },
        Dome { x: 0.89, radius: 0.11 },
    ];
    let flat = [
        Dome { x: -0.88, radius: 0.12 },
        Dome { x: -0.62, radius: 0.2 },
        Dome { x: -0.28, radius: 0.26 },
        Dome { x: 0.08, radius: 0.22 },
        Dome { x: 0.45, radius: 0.33 },
        Dome { x: 0.83, radius: 0.17 },
    ];
    [billows(&tall), billows(&flat)]
}

/// A bush, on a flat foot from −1 to 1.
pub(super) fn bush() -> Shape {
    billows(&[
        Dome { x: -0.6, radius: 0.4 },
        Dome { x: -0.08, radius: 0.64 },
        Dome { x: 0.52, radius: 0.48 },
    ])
}

/// The outline over a row of domes, from −1 to 1 across.
fn billows(domes: &[Dome]) -> Shape {
    Shape::polygon((0..=2 * BILLOW_PIECES).map(|step| {
        let x = f32::from(step) / f32::from(BILLOW_PIECES) - 1.0;
        let y = domes.iter().map(|dome| dome.height_at(x)).fold(0.0, f32::max);
        Point::new(x, y)
    }))
}

/// The crown of a conifer that is one metre high.
pub(super) fn conifer() -> Shape {
    let left_side = CONIFER_SIDE.iter().rev().map(|corner| Point::new(-corner.x, corner.y));
    Shape::polygon(CONIFER_SIDE.into_iter().chain(left_side))
}

/// The right half of that crown.
pub(super) fn half_conifer() -> Shape {
    Shape::polygon(CONIFER_SIDE)
}

/// A disc with so many lobes round its edge.
pub(super) fn foliage(centre: Point, radius: f32, lobes: f32) -> Shape {
    Shape::polygon((0..FOLIAGE_PIECES).map(|step| {
        let angle = f32::from(step) * TAU / f32::from(FOLIAGE_PIECES);
        let bulge = (lobes / 2.0 * angle).sin().abs();
        centre + Point::from_angle(angle) * (radius * (0.86 + 0.14 * bulge))
    }))
}

/// One wave of a pennant, frame by frame. Each hangs from the top of its pole.
pub(super) fn pennant_frames() -> Vec<Shape> {
    (0..PENNANT_FRAMES).map(|frame| pennant(f32::from(frame) / f32::from(PENNANT_FRAMES))).collect()
}

/// A triangle along which a wave travels, growing toward the tip. `phase` is in turns.
fn pennant(phase: f32) -> Shape {
    let mut upper_edge = Vec::new();
    let mut lower_edge = Vec::new();
    for step in 0..=PENNANT_PIECES {
        let along = f32::from(step) / f32::from(PENNANT_PIECES);
        let x = PENNANT_LENGTH * along;
        let half_height = PENNANT_HALF_HEIGHT * (1.0 - along);
        let wave = 0.11 * along * (TAU * (1.1 * along - phase)).sin();
        upper_edge.push(Point::new(x, -PENNANT_HALF_HEIGHT + half_height + wave));
        lower_edge.push(Point::new(x, -PENNANT_HALF_HEIGHT - half_height + wave));
    }
    Shape::polygon(upper_edge.into_iter().chain(lower_edge.into_iter().rev()))
}

/// The triangle under a fixed joint, in radii of the joint.
pub(super) fn anchor() -> Shape {
    Shape::polygon([Point::ZERO, Point::new(1.9, -2.7), Point::new(-1.9, -2.7)])
}
