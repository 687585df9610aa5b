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
/// Straight pieces in each half of a cloud.
const BILLOW_PIECES: u8 = 50;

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

/// The outline over a row of domes, from −1 to 1 across.
fn billows(domes: &[Dome]) -> Shape {
    Shape::polygon((0..=2 * BILLOW_PIECES).map(|step| {
        let x = f32::from(step) / f32::from(BILLOW_PIECES) - 1.0;
        let y = domes.iter().map(|dome| dome.height_at(x)).fold(0.0, f32::max);
        Point::new(x, y)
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

/// The block under an anchor, which is a unit wide and hangs from the origin.
pub(super) fn abutment() -> Shape {
    Shape::polygon(
        [[-0.46, 0.0], [0.46, 0.0], [0.54, -0.85], [-0.54, -0.85]].map(|[x, y]| Point::new(x, y)),
    )
}

/// The light of a headlamp, which is a unit long.
pub(super) fn beam() -> Shape {
    Shape::polygon(
        [[0.0, 0.012], [1.0, 0.13], [1.0, -0.13], [0.5, -0.13], [0.0, -0.012]]
            .map(|[x, y]| Point::new(x, y)),
    )
}
