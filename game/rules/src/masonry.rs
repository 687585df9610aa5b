//! The outlines of stonework: a level's arches, the player's voussoirs, and the beds where blocks meet.

use crate::{Block, Design, End, Level};
use skewback_physics::{Polygon, Vec2};
use std::collections::BTreeMap;

/// An abutment's depth, and how far it stands out on each side of its stone, in thicknesses.
const FOOT_DEPTH: f64 = 0.7;
const FOOT_LEDGE: f64 = 0.25;
/// Where stones meet at a sharp angle, their mitre is cut off at this many thicknesses.
const LONGEST_MITRE: f64 = 1.0;
const TOUCHING: f64 = 1e-4;

/// Measured along the middle of its ring.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Arch {
    pub left: Vec2,
    pub span: f64,
    pub rise: f64,
    pub thickness: f64,
    pub blocks: usize,
}

/// The point a share of the way along a circular arc, which stands `rise` to the left of its chord.
pub(crate) fn on_circle([from, to]: [Vec2; 2], rise: f64, share: f64) -> (Vec2, Vec2) {
    let (half, up) = ((to - from).length() / 2.0, (to - from).unit().perp());
    let radius = (half * half + rise * rise) / (2.0 * rise);
    let outward = up.rotated(Vec2::from_angle(2.0 * libm::atan(rise / half) * (1.0 - 2.0 * share)));
    (from.lerp(to, 0.5) + up * (rise - radius) + outward * radius, outward)
}

/// The abutment behind the end of a stone that leaves `place` along `way`.
fn foot(place: Vec2, way: Vec2, thickness: f64) -> Polygon {
    let side = way.perp() * (thickness * (0.5 + FOOT_LEDGE));
    Polygon::around(
        [place, place - way * (FOOT_DEPTH * thickness)]
            .into_iter()
            .flat_map(|at| [at + side, at - side]),
    )
}

impl Arch {
    /// From left to right, with an abutment first and last.
    pub fn outlines(&self) -> Vec<Polygon> {
        let chord = [self.left, self.left + Vec2::new(self.span, 0.0)];
        let joints = Vec::from_iter(
            (0..=self.blocks)
                .map(|joint| on_circle(chord, self.rise, joint as f64 / self.blocks as f64)),
        );
        let faces = |&(middle, outward): &(Vec2, Vec2)| {
            [-0.5, 0.5].map(|side| middle + outward * (side * self.thickness))
        };
        let ring = joints.windows(2).map(|pair| Polygon::around(pair.iter().flat_map(faces)));
        let [first, last] = [(joints[0], -1.0), (joints[self.blocks], 1.0)]
            .map(|((place, outward), sign)| foot(place, outward.perp() * sign, self.thickness));
        [first].into_iter().chain(ring).chain([last]).collect()
    }
}

/// One of the player's stones, or the abutment that it is given at an anchor.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Voussoir {
    pub member: usize,
    pub block: Block,
}

/// Stones that share a joint are mitred there. They come sorted by their ends, whatever order they were built in.
pub fn voussoirs(level: &Level, design: &Design) -> Vec<Voussoir> {
    let mut stones = Vec::from_iter(design.members().enumerate().filter_map(|(index, member)| {
        let material = level.material(&member.material)?;
        Some((member.ends, index, material.stone?, material.weight, level.places(member.ends)?))
    }));
    stones.sort_by_key(|&(ends, ..)| ends);
    let mut ways: BTreeMap<End, Vec<Vec2>> = BTreeMap::new();
    for &(ends, .., [a, b]) in &stones {
        ways.entry(ends[0]).or_default().push((b - a).unit());
        ways.entry(ends[1]).or_default().push((a - b).unit());
    }
    let mut all = Vec::new();
    for (ends, member, stone, weight, [a, b]) in stones {
        let (density, mut corners) = (weight / stone.thickness, Vec::new());
        let mut add = |outline, fixed| {
            let block = Block {
                outline,
                density,
                friction: stone.friction,
                mortar: Some(stone.mortar),
                fixed,
                drop: None,
            };
            all.push(Voussoir { member, block });
        };
        for (end, place, way) in [(ends[0], a, (b - a).unit()), (ends[1], b, (a - b).unit())] {
            if level.is_anchor(end) {
                add(foot(place, way, stone.thickness), true);
            }
            corners.push(place);
            for sign in [1.0, -1.0] {
                let others =
                    ways[&end].iter().filter(|&&other| other != way && !level.is_anchor(end));
                let angles = others.map(|&other| {
                    libm::atan2(sign * way.cross(other), way.dot(other))
                        .rem_euclid(std::f64::consts::TAU)
                });
                let bisector = Vec2::from_angle(
                    sign * angles.reduce(f64::min).unwrap_or(std::f64::consts::PI) / 2.0,
                );
                corners.push(
                    place
                        + way.rotated(bisector)
                            * (stone.thickness * (0.5 / bisector.y.abs()).min(LONGEST_MITRE)),
                );
            }
        }
        add(Polygon::around(corners), false);
    }
    all
}

/// The stretch along which two outlines lie face to face, running with the second on its left.
pub(crate) fn shared_face(first: &Polygon, second: &Polygon) -> Option<[Vec2; 2]> {
    let pairs = first.edges().flat_map(|ours| second.edges().map(move |theirs| (ours, theirs)));
    let mut overlaps = pairs.filter_map(|([start, end], theirs)| {
        let along = (end - start).unit();
        let [high, low] = theirs.map(|point| (point - start).dot(along));
        let (from, to) = (low.max(0.0), high.min((end - start).length()));
        let is_flush = theirs.iter().all(|&point| along.cross(point - start).abs() < TOUCHING);
        (is_flush && to - from > 100.0 * TOUCHING)
            .then(|| [start + along * to, start + along * from])
    });
    overlaps.next()
}
