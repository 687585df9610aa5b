//! The shapes of a level's surroundings, made once from its ground and its id. All in metres with y up.

use super::point;
use crate::content::{Level, RockLook};
use fastrand::Rng;
use skewback_paint::{Point, Rect, Shape};

/// Far enough down and out that no view reaches an edge.
const FAR: f32 = 1500.0;
/// The waves repeat over this distance, so that they can drift for ever.
pub(super) const WAVE_PERIOD: f32 = 12.0;

pub(super) struct Scenery {
    /// The land, and then each rock, with how it is drawn and its extent.
    pub(super) solids: Vec<(Shape, RockLook)>,
    /// Lit and shaded faces of the cliffs, and the courses of masonry.
    pub(super) lit: Vec<Shape>,
    pub(super) shaded: Vec<Shape>,
    /// The stretches of land that carry the road.
    pub(super) banks: Vec<[Point; 2]>,
    /// From the farthest to the nearest, each with the height of its crest.
    pub(super) ridges: Vec<(Shape, f32)>,
    /// With its surface at height 0.
    pub(super) waves: Shape,
    /// Each one's foot and height, the smallest first.
    pub(super) trees: Vec<(Point, f32)>,
    /// One metre high.
    pub(super) tree: [Shape; 2],
    pub(super) pennant: Shape,
    pub(super) anchor: Shape,
    /// The road at the middle of the site.
    pub(super) middle: Point,
    pub(super) seed: u64,
}

fn between(random: &mut Rng, least: f32, most: f32) -> f32 {
    least + (most - least) * random.f32()
}

/// Smooth noise from −1 to 1, with features about 1 apart.
pub(super) fn noise(seed: u64, x: f32) -> f32 {
    let at =
        |cell: f32| Rng::with_seed(seed ^ (cell as i64 as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)).f32() * 2.0 - 1.0;
    let share = x - x.floor();
    at(x.floor()) + (at(x.floor() + 1.0) - at(x.floor())) * share * share * (3.0 - 2.0 * share)
}

/// Solid below a curve, which is sampled finely near `middle` and ever more coarsely beyond.
fn skyline(middle: f32, height: impl Fn(f32) -> f32) -> Shape {
    let offsets = Vec::from_iter(
        std::iter::successors(Some(0.15_f32), |x| Some(x + (x / 150.0).max(0.3))).take_while(|&x| x < FAR),
    );
    let xs = offsets.iter().rev().map(|x| middle - x).chain(offsets.iter().map(|x| middle + x));
    Shape::polygon(
        xs.map(|x| Point::new(x, height(x))).chain([Point::new(middle + FAR, -FAR), Point::new(middle - FAR, -FAR)]),
    )
}

fn polygon<const N: usize>(corners: [(f32, f32); N]) -> Shape {
    Shape::polygon(corners.map(|(x, y)| Point::new(x, y)))
}

impl Scenery {
    pub(super) fn new(level: &Level) -> Self {
        let rules = &level.rules;
        let seed = level.id.bytes().fold(7_u64, |seed, byte| seed.wrapping_mul(31).wrapping_add(byte.into()));
        let mut random = Rng::with_seed(seed);
        let lines = Vec::from_iter(
            [&rules.ground[0]]
                .into_iter()
                .chain(level.rocks.iter().map(|rock| &rock.line))
                .map(|line| Vec::from_iter(line.iter().map(|&corner| point(corner)))),
        );
        let land = &lines[0];
        let errands = rules
            .traffic
            .iter()
            .flat_map(|traffic| [point(traffic.start), Point::new(traffic.goal as f32, traffic.start.y as f32)]);
        let route = Rect::holding(
            errands.chain([land[1], land[land.len() - 2]].into_iter().filter(|_| rules.traffic.is_empty())),
        );
        let (middle, floor) = (route.at(0.5, 0.0), rules.fall_height as f32);

        let base = [land[land.len() - 1], land[0]].map(|end| Point::new(end.x, floor - FAR));
        let mut solids = vec![(Shape::polygon(land.iter().copied().chain(base)), RockLook::Rock)];
        solids.extend(
            lines[1..].iter().zip(&level.rocks).map(|(line, rock)| (Shape::polygon(line.iter().copied()), rock.look)),
        );
        let is_bank = |edge: &&[Point]| {
            edge[1].x - edge[0].x > 2.0 * (edge[1].y - edge[0].y).abs()
                && edge[0].y.min(edge[1].y) > (middle.y + floor) / 2.0
        };
        let banks = Vec::from_iter(land.windows(2).filter(is_bank).map(|edge| [edge[0], edge[1]]));

        let (mut lit, mut shaded) = (Vec::new(), Vec::new());
        for edge in land.windows(2).filter(|edge| (edge[1].y - edge[0].y).abs() > (edge[1].x - edge[0].x).abs() / 2.0) {
            // The rock lies to the right of the line's direction, so a falling edge has it on the left of the screen.
            let (inward, top) = ((edge[1].y - edge[0].y).signum(), edge[0].y.max(edge[1].y));
            let tip = |random: &mut Rng, from: Point, least, most| {
                from + Point::new(inward * between(random, least, most), -between(random, 0.0, 0.4))
            };
            let middle = edge[0].lerp(edge[1], between(&mut random, 0.35, 0.65));
            let (upper, lower) = if edge[0].y == top { (edge[0], edge[1]) } else { (edge[1], edge[0]) };
            lit.push(Shape::polygon([upper, middle, tip(&mut random, middle, 0.7, 2.0)]));
            shaded.push(Shape::polygon([middle, lower, tip(&mut random, lower, 1.5, 4.0)]));
            for _ in 0..2 {
                let start = tip(&mut random, lower, 3.0, 14.0);
                let (end, thickness) = (tip(&mut random, start, 2.0, 6.0), between(&mut random, 0.08, 0.28));
                let seam = Shape::polygon([
                    start,
                    start.lerp(end, 0.4) + Point::new(0.0, thickness),
                    end,
                    start.lerp(end, 0.6) - Point::new(0.0, thickness / 2.0),
                ]);
                if random.bool() { lit.push(seam) } else { shaded.push(seam) }
            }
        }

        let depth = (middle.y - floor).clamp(3.0, 12.0);
        let ridges = [(3.0, 1.7, 9.0), (1.0, 1.2, 6.5), (-0.36 * depth, 0.8, 4.6), (-0.8 * depth, 0.55, 3.2)].map(
            |(rise, swing, width)| {
                let seed = random.u64(..);
                let octaves = move |x: f32| {
                    (0..4)
                        .map(|octave| {
                            noise(seed + octave, x / width * 2.2_f32.powi(octave as i32)) * 0.42_f32.powi(octave as i32)
                        })
                        .sum::<f32>()
                };
                (skyline(middle.x, |x| middle.y + rise + swing * octaves(x)), middle.y + rise + swing)
            },
        );

        let mut trees = Vec::new();
        for &[left, right] in &banks {
            let mut x = left.x.max(middle.x - 120.0);
            while x < right.x.min(middle.x + 120.0) {
                if x < route.min.x - 1.2 || x > route.max.x + 1.5 {
                    trees.push((left.lerp(right, (x - left.x) / (right.x - left.x)), between(&mut random, 1.9, 4.0)));
                }
                x += between(&mut random, 0.7, 1.9);
            }
        }
        trees.sort_by(|a, b| a.1.total_cmp(&b.1));

        let half = [(0.0, 1.0), (0.13, 0.7), (0.07, 0.71), (0.2, 0.42), (0.11, 0.44), (0.26, 0.14), (0.0, 0.14)];
        let side = |sign: f32| half.into_iter().map(move |(x, y)| Point::new(sign * x, y));
        let turn = std::f32::consts::TAU / WAVE_PERIOD;
        Self {
            waves: skyline(middle.x, |x| 0.045 * (4.0 * turn * x).sin() + 0.025 * (7.0 * turn * x + 1.0).sin()),
            tree: [Shape::polygon(side(1.0).chain(side(-1.0).rev())), Shape::polygon(side(1.0))],
            pennant: polygon([(0.0, 0.0), (0.95, -0.3), (0.0, -0.6)]),
            anchor: polygon([(0.0, 0.0), (1.9, -2.7), (-1.9, -2.7)]),
            ridges: ridges.into(),
            solids,
            lit,
            shaded,
            banks,
            trees,
            middle,
            seed,
        }
    }
}
