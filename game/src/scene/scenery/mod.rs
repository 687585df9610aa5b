//! The shapes of a level's surroundings, made once from its ground and its id. All in metres with y up.

mod plants;
mod rock;

use super::noise::{noise, random_between};
use super::point;
use crate::content::{Level, RockLook};
use fastrand::Rng;
use plants::Plants;
use skewback_paint::{Point, Rect, Shape};
use std::f32::consts::TAU;

pub(super) use rock::Solid;

/// Far enough down and out that no view reaches an edge.
const FAR: f32 = 1500.0;
/// The waves repeat over this distance, so that they can drift for ever.
pub(super) const WAVE_PERIOD: f32 = 12.0;
/// Behind a longer or shorter route than this, what is far away is scaled to match.
const USUAL_ROUTE: f32 = 26.0;
const FLAG_FRAMES: u8 = 24;

pub(super) struct Scenery {
    /// The land, and then each rock.
    pub(super) solids: Vec<Solid>,
    /// The stretches of land that carry the road.
    pub(super) banks: Vec<[Point; 2]>,
    /// From the farthest to the nearest.
    pub(super) ridges: [Skyline; 4],
    /// With its surface at height 0.
    pub(super) waves: Shape,
    pub(super) clouds: [Shape; 2],
    pub(super) plants: Plants,
    /// One wave of a flag, from the top of its pole.
    pub(super) pennants: Vec<Shape>,
    pub(super) anchor: Shape,
    /// The road at the middle of the site.
    pub(super) middle: Point,
    /// How many times larger than usual the ridges and the sun are.
    pub(super) size_factor: f32,
    pub(super) seed: u64,
}

/// Solid below a curve.
pub(super) struct Skyline {
    pub(super) shape: Shape,
    /// Of the curve.
    pub(super) bounds: Rect,
}

/// Places that lie `finest` apart near `middle`, and ever further apart out to `reach`.
fn samples(middle: f32, finest: f32, reach: f32) -> Vec<f32> {
    let offsets = std::iter::successors(Some(finest / 2.0), |x| Some(x + (x / 50.0).max(finest)));
    let offsets = Vec::from_iter(offsets.take_while(|&x| x < reach));
    offsets.iter().rev().map(|x| middle - x).chain(offsets.iter().map(|x| middle + x)).collect()
}

impl Skyline {
    fn new(middle: f32, finest: f32, height: impl Fn(f32) -> f32) -> Self {
        let curve = Vec::from_iter(
            samples(middle, finest, FAR).into_iter().map(|x| Point::new(x, height(x))),
        );
        let bounds = Rect::holding(curve.iter().copied());
        Self {
            shape: Shape::polygon(
                curve.into_iter().chain([FAR, -FAR].map(|x| Point::new(middle + x, -FAR))),
            ),
            bounds,
        }
    }
}

/// The tops of discs on a flat foot, from −1 to 1 across. Each is its x and its radius.
fn billows(discs: &[(f32, f32)]) -> Shape {
    let height = |x: f32| {
        discs
            .iter()
            .map(|(centre, radius)| (radius * radius - (x - centre).powi(2)).max(0.0).sqrt())
            .fold(0.0, f32::max)
    };
    Shape::polygon(
        (0..=100_u8).map(|step| f32::from(step) / 50.0 - 1.0).map(|x| Point::new(x, height(x))),
    )
}

fn pennant(frame: u8) -> Shape {
    let edge = |side: f32| {
        (0..=10_u8).map(|step| f32::from(step) / 10.0).map(move |along| {
            let wave = 0.11
                * along
                * (TAU * (1.1 * along - f32::from(frame) / f32::from(FLAG_FRAMES))).sin();
            Point::new(0.95 * along, -0.3 + side * 0.3 * (1.0 - along) + wave)
        })
    };
    Shape::polygon(edge(1.0).chain(edge(-1.0).rev()))
}

impl Scenery {
    pub(super) fn new(level: &Level) -> Self {
        let rules = &level.rules;
        let seed = level
            .id
            .trim_start_matches('~')
            .bytes()
            .fold(7_u32, |seed, byte| seed.wrapping_mul(31).wrapping_add(byte.into()))
            .into();
        let mut random = Rng::with_seed(seed);
        let land = Vec::from_iter(rules.ground[0].iter().map(|&corner| point(corner)));
        let errands = rules.traffic.iter().flat_map(|traffic| {
            [point(traffic.start), Point::new(traffic.goal as f32, traffic.start.y as f32)]
        });
        let route = Rect::holding(errands.chain(
            [land[1], land[land.len() - 2]].into_iter().filter(|_| rules.traffic.is_empty()),
        ));
        let (middle, floor) = (route.at(0.5, 0.0), rules.fall_height as f32);
        let size_factor = (route.size().x / USUAL_ROUTE).clamp(0.6, 3.5);

        let base = [land[land.len() - 1], land[0]].map(|end| Point::new(end.x, floor - FAR));
        let whole_land =
            (land.iter().copied().chain(base).chain([land[0]]).collect(), RockLook::Rock);
        let rocks = level
            .rocks
            .iter()
            .map(|rock| (rock.line.iter().map(|&corner| point(corner)).collect(), rock.look));
        let solids = [whole_land]
            .into_iter()
            .chain(rocks)
            .map(|(outline, look)| Solid::new(outline, look, middle, &mut random))
            .collect();

        let is_bank = |edge: &&[Point]| {
            edge[1].x - edge[0].x > 2.0 * (edge[1].y - edge[0].y).abs()
                && edge[0].y.min(edge[1].y) > middle.y - ((middle.y - floor) / 2.0).min(1.2)
        };
        let banks = Vec::from_iter(land.windows(2).filter(is_bank).map(|edge| [edge[0], edge[1]]));

        let depth = (middle.y - floor).clamp(3.0, 12.0);
        let ridges = [
            (3.0 * size_factor, 1.7, 9.0),
            (size_factor, 1.2, 6.5),
            (-0.36 * depth, 0.8, 4.6),
            (-0.8 * depth, 0.55, 3.2),
        ];
        let ridges = ridges.map(|(rise, swing, width)| {
            let (seed, width) =
                (random.u64(..), width * size_factor * random_between(&mut random, 0.85, 1.15));
            let octave = move |x: f32, octave: u8| {
                noise(u64::from(octave) ^ seed, x / width * 2.2_f32.powi(octave.into()))
                    * 0.42_f32.powi(octave.into())
            };
            Skyline::new(middle.x, 0.3 * size_factor, |x| {
                middle.y
                    + rise
                    + swing * size_factor * (0..4).map(|finer| octave(x, finer)).sum::<f32>()
            })
        });
        let turn = TAU / WAVE_PERIOD;
        Self {
            waves: Skyline::new(middle.x, 0.3, |x| {
                0.045 * (4.0 * turn * x).sin() + 0.025 * (7.0 * turn * x + 1.0).sin()
            })
            .shape,
            clouds: [
                billows(&[
                    (-0.84, 0.16),
                    (-0.55, 0.28),
                    (-0.12, 0.42),
                    (0.34, 0.3),
                    (0.66, 0.19),
                    (0.89, 0.11),
                ]),
                billows(&[
                    (-0.88, 0.12),
                    (-0.62, 0.2),
                    (-0.28, 0.26),
                    (0.08, 0.22),
                    (0.45, 0.33),
                    (0.83, 0.17),
                ]),
            ],
            plants: Plants::new(&banks, route, &mut random),
            pennants: (0..FLAG_FRAMES).map(pennant).collect(),
            anchor: Shape::polygon([Point::ZERO, Point::new(1.9, -2.7), Point::new(-1.9, -2.7)]),
            ridges,
            solids,
            banks,
            middle,
            size_factor,
            seed,
        }
    }
}
