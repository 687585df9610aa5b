//! The shapes of a level's surroundings, made once from its ground and its id. All are in metres
//! with y up.

mod plants;
mod shapes;
mod skyline;
mod terrain;

use crate::content::{Level, RockLook};
use crate::view::point;
use fastrand::Rng;
use plants::Plants;
use skewback_paint::{Point, Rect, Shape};
use skewback_physics::Vec2;

pub(super) use plants::Plant;
pub(super) use skyline::{RIDGES, Skyline, WAVE_PERIOD};
use terrain::Faceting;
pub(super) use terrain::{FACET_DEPTH, TONES, Terrain};

/// So many metres down and out that no view reaches an edge.
const FAR: f32 = 1500.0;
/// Behind a route of more or fewer metres than this, what is far away is scaled to match.
const USUAL_ROUTE_LENGTH: f32 = 26.0;
const MIN_SIZE_FACTOR: f32 = 0.6;
const MAX_SIZE_FACTOR: f32 = 3.5;
/// Land that lies further below the road than this many metres is not a bank.
const MAX_BANK_DROP: f32 = 1.2;
const MAX_ABUTMENTS: usize = 64;

/// All that is drawn around a level's bridge.
pub(super) struct Scenery {
    /// The ground, from one far end to the other.
    pub(super) land: Terrain,
    /// The level's rocks, in order.
    pub(super) rocks: Vec<Terrain>,
    /// The stretches of land that carry the road, from left to right.
    pub(super) banks: Vec<Bank>,
    /// The hills, from the farthest to the nearest.
    pub(super) ridges: [Skyline; RIDGES],
    /// The water, with its surface at height 0.
    pub(super) waves: Shape,
    /// The kinds of cloud, each from −1 to 1 across.
    pub(super) clouds: [Shape; 2],
    /// What grows on the banks.
    pub(super) plants: Plants,
    /// One wave of a flag, from the top of its pole.
    pub(super) pennant_frames: Vec<Shape>,
    /// The triangle under a fixed joint, in radii of the joint.
    pub(super) anchor: Shape,
    /// The block under one that is on the ground, and the middle of the top of each such block.
    pub(super) abutment: Shape,
    pub(super) abutments: Vec<Point>,
    /// The light of a headlamp.
    pub(super) beam: Shape,
    /// The road at the middle of the route.
    pub(super) middle: Point,
    /// What holds every start and flag.
    route: Rect,
    /// How many times larger than usual the ridges and the sun are.
    pub(super) size_factor: f32,
    /// Makes this level's decoration differ from another's.
    pub(super) seed: u64,
}

/// A straight stretch of land that is high and flat enough to carry the road.
#[derive(Clone, Copy)]
pub(super) struct Bank {
    /// Its left end.
    pub(super) left: Point,
    /// Its right end.
    pub(super) right: Point,
}

impl Bank {
    /// The point of it at `x`.
    pub(super) fn at(self, x: f32) -> Point {
        self.left.lerp(self.right, (x - self.left.x) / (self.right.x - self.left.x))
    }
}

impl Scenery {
    /// The same level always gets the same scenery.
    pub(super) fn new(level: &Level) -> Self {
        let ground: Vec<Point> = level.rules.ground[0].iter().copied().map(point).collect();
        let route = route_bounds(level, &ground);
        let middle = route.at(0.5, 0.0);
        let floor = level.rules.fall_height as f32;
        let size_factor = (scene_width(level, route) / USUAL_ROUTE_LENGTH)
            .clamp(MIN_SIZE_FACTOR, MAX_SIZE_FACTOR);
        let banks = find_banks(&ground, middle.y, floor);

        // These share one generator, so changing their order would change every level's looks.
        let seed = seed_of(&level.id);
        let mut random = Rng::with_seed(seed);
        let land = Terrain::new(land_outline(&ground, floor), RockLook::Rock);
        let mut rocks = Vec::new();
        for rock in &level.rocks {
            let outline = rock.line.iter().copied().map(point).collect();
            rocks.push(Terrain::new(outline, rock.look));
        }
        let ridges = skyline::ridges(middle, floor, size_factor, &mut random);
        let plants = Plants::new(&banks, route, &mut random);

        Self {
            land,
            rocks,
            banks,
            ridges,
            waves: skyline::waves(middle.x),
            clouds: shapes::clouds(),
            plants,
            pennant_frames: shapes::pennant_frames(),
            anchor: shapes::anchor(),
            abutment: shapes::abutment(),
            abutments: find_abutments(level),
            beam: shapes::beam(),
            middle,
            route,
            size_factor,
            seed,
        }
    }

    pub(super) fn faceting(&self) -> Faceting {
        Faceting { middle: self.middle, size_factor: self.size_factor, seed: self.seed }
    }

    /// The land, and then each rock.
    pub(super) fn terrain(&self) -> impl DoubleEndedIterator<Item = &Terrain> {
        std::iter::once(&self.land).chain(&self.rocks)
    }
}

/// A hash of a level's id, but for any `~` before it.
fn seed_of(id: &str) -> u64 {
    let mut hash: u32 = 7;
    for byte in id.trim_start_matches('~').bytes() {
        hash = hash.wrapping_mul(31).wrapping_add(byte.into());
    }
    hash.into()
}

/// The box that holds every start and goal, or with no traffic the ground short of its far ends.
fn route_bounds(level: &Level, ground: &[Point]) -> Rect {
    if level.rules.traffic.is_empty() {
        return Rect::holding([ground[1], ground[ground.len() - 2]]);
    }
    Rect::holding(level.rules.traffic.iter().flat_map(|traffic| {
        let start = point(traffic.start);
        [start, Point::new(traffic.goal as f32, start.y)]
    }))
}

/// That of the route, but a queue of traffic does not make the mountains grow.
fn scene_width(level: &Level, route: Rect) -> f32 {
    let joints = Rect::holding(level.rules.joints.iter().map(|joint| point(joint.at)));
    if level.rules.joints.len() < 2 {
        route.size().x
    } else {
        route.size().x.min(joints.size().x + 10.0)
    }
}

/// Each is set back into the ground from its anchor. One that hangs from a roof or a tower has none.
fn find_abutments(level: &Level) -> Vec<Point> {
    let mut tops = Vec::new();
    for joint in level.rules.joints.iter().filter(|joint| joint.fixed).take(MAX_ABUTMENTS) {
        let is_ground = |x| level.rules.is_underground(joint.at + Vec2::new(x, -0.5), 0.0);
        let setback = match [-0.6, 0.6].map(is_ground) {
            [true, true] => 0.0,
            [true, false] => -0.2,
            [false, true] => 0.2,
            [false, false] if is_ground(0.0) => 0.0,
            [false, false] => continue,
        };
        tops.push(point(joint.at) + Point::new(setback, -0.19));
    }
    tops
}

/// The line of the ground, closed far below the floor of the gorge.
fn land_outline(ground: &[Point], floor: f32) -> Vec<Point> {
    let first = ground[0];
    let last = ground[ground.len() - 1];
    let mut outline = ground.to_vec();
    outline.extend([Point::new(last.x, floor - FAR), Point::new(first.x, floor - FAR), first]);
    outline
}

/// The edges of the ground that slope by less than one in two, and are near the road's height.
fn find_banks(ground: &[Point], road_height: f32, floor: f32) -> Vec<Bank> {
    let min_height = road_height - ((road_height - floor) / 2.0).min(MAX_BANK_DROP);
    let mut banks = Vec::new();
    for &[left, right] in ground.array_windows() {
        let is_gentle = right.x - left.x > 2.0 * (right.y - left.y).abs();
        if is_gentle && left.y.min(right.y) > min_height {
            banks.push(Bank { left, right });
        }
    }
    banks
}
