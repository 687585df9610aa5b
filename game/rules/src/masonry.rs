//! The outlines of stonework: a level's arches, the player's voussoirs, and the beds where blocks
//! meet.

use crate::{Block, Design, End, Level, Stone};
use skewback_physics::{Polygon, Vec2};
use std::collections::BTreeMap;
use std::f64::consts::{PI, TAU};

/// An abutment's depth, in thicknesses of its stone.
const ABUTMENT_DEPTH: f64 = 0.7;
/// How far an abutment stands out on each side of its stone, in thicknesses.
const ABUTMENT_LEDGE: f64 = 0.25;
/// Where stones meet at a sharp angle, their mitre is cut off at this many thicknesses.
const MAX_MITRE: f64 = 1.0;
/// Faces within this many metres of one line are flush.
const FLUSH_TOLERANCE: f64 = 1e-4;
/// Metres by which flush faces must overlap to make a bed.
const MIN_BED_LENGTH: f64 = 100.0 * FLUSH_TOLERANCE;

/// A circular ring of blocks, measured along the middle of the ring.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Arch {
    /// Where the ring springs from on the left, in metres.
    pub left: Vec2,
    /// Metres from there to where it springs from on the right.
    pub span: f64,
    /// Metres that the crown stands above both.
    pub rise: f64,
    /// The thickness of the ring, in metres.
    pub thickness: f64,
    /// The number of blocks in the ring, not counting abutments.
    pub blocks: usize,
}

impl Arch {
    /// The outline of each block from left to right, with an abutment first and last.
    pub fn outlines(&self) -> Vec<Polygon> {
        let chord = [self.left, self.left + Vec2::new(self.span, 0.0)];
        let joints: Vec<ArcPoint> = (0..=self.blocks)
            .map(|joint| point_on_arc(chord, self.rise, joint as f64 / self.blocks as f64))
            .collect();
        let bed_corners = |joint: &ArcPoint| {
            [-0.5, 0.5].map(|side| joint.place + joint.normal * (side * self.thickness))
        };

        let first = joints[0];
        let last = joints[self.blocks];
        let mut outlines = vec![abutment(first.place, -first.normal.perp(), self.thickness)];
        for pair in joints.windows(2) {
            outlines.push(Polygon::around(pair.iter().flat_map(bed_corners)));
        }
        outlines.push(abutment(last.place, last.normal.perp(), self.thickness));
        outlines
    }
}

/// A point on a circular arc.
#[derive(Clone, Copy)]
pub(crate) struct ArcPoint {
    pub(crate) place: Vec2,
    /// The unit vector across the arc, toward its left.
    normal: Vec2,
}

/// The point a share of the way along a circular arc that stands `rise` to the left of its chord.
///
/// With half the chord c and the rise h, the radius is r = (c² + h²) / 2h, and the centre is h − r
/// to the left of the chord's middle. The normal turns from +θ to −θ, where θ = 2 atan(h / c).
pub(crate) fn point_on_arc([from, to]: [Vec2; 2], rise: f64, share: f64) -> ArcPoint {
    let half_chord = (to - from).length() / 2.0;
    let left = (to - from).unit().perp();
    let radius = (half_chord * half_chord + rise * rise) / (2.0 * rise);
    let centre = from.lerp(to, 0.5) + left * (rise - radius);
    let half_angle = 2.0 * libm::atan(rise / half_chord);
    let normal = left.rotated(Vec2::from_angle(half_angle * (1.0 - 2.0 * share)));
    ArcPoint { place: centre + normal * radius, normal }
}

/// The abutment behind the end of a stone that leaves `place` along `direction`.
fn abutment(place: Vec2, direction: Vec2, thickness: f64) -> Polygon {
    let side = direction.perp() * (thickness * (0.5 + ABUTMENT_LEDGE));
    let back = place - direction * (ABUTMENT_DEPTH * thickness);
    Polygon::around([place + side, place - side, back + side, back - side])
}

/// One of the player's stones, or the abutment that it is given at an anchor.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Voussoir {
    /// The index among [`Design::members`] of the member that it is made from.
    pub member: usize,
    /// The block, which is fixed if it is an abutment.
    pub block: Block,
    /// The anchor that it stands at, if it is an abutment.
    pub(crate) anchor: Option<End>,
}

/// A member of a design whose material is stone.
struct StoneMember {
    /// Its index among the design's members.
    index: usize,
    ends: [StoneEnd; 2],
    stone: Stone,
    /// Kilograms in a cubic metre.
    density: f64,
}

#[derive(Clone, Copy)]
struct StoneEnd {
    joint: End,
    place: Vec2,
    /// The unit vector toward the stone's other end.
    direction: Vec2,
}

/// The blocks that a design's stone members make, mitred where they share a joint.
///
/// They come sorted by their ends, whatever order they were built in.
pub fn voussoirs(level: &Level, design: &Design) -> Vec<Voussoir> {
    let members = stone_members(level, design);
    let mut directions_at: BTreeMap<End, Vec<Vec2>> = BTreeMap::new();
    for end in members.iter().flat_map(|member| member.ends) {
        directions_at.entry(end.joint).or_default().push(end.direction);
    }

    let mut voussoirs = Vec::new();
    for member in &members {
        let thickness = member.stone.thickness;
        let mut corners = Vec::new();
        for end in member.ends {
            let neighbours: &[Vec2] = if level.is_anchor(end.joint) {
                let outline = abutment(end.place, end.direction, thickness);
                voussoirs.push(member.voussoir(outline, Some(end.joint)));
                // The stone is cut square to sit on its abutment.
                &[]
            } else {
                &directions_at[&end.joint]
            };
            corners.push(end.place);
            for side in [1.0, -1.0] {
                corners.push(end.mitre_corner(side, neighbours, thickness));
            }
        }
        voussoirs.push(member.voussoir(Polygon::around(corners), None));
    }
    voussoirs
}

/// The design's stone members, sorted by their ends.
fn stone_members(level: &Level, design: &Design) -> Vec<StoneMember> {
    let mut members = Vec::new();
    for (index, member) in design.members().enumerate() {
        if let Some(material) = level.material(&member.material)
            && let Some(stone) = material.stone
            && let Some([a, b]) = level.places(member.ends)
        {
            let ends = [
                StoneEnd { joint: member.ends[0], place: a, direction: (b - a).unit() },
                StoneEnd { joint: member.ends[1], place: b, direction: (a - b).unit() },
            ];
            let density = material.weight / stone.thickness;
            members.push(StoneMember { index, ends, stone, density });
        }
    }
    members.sort_by_key(|member| member.ends.map(|end| end.joint));
    members
}

impl StoneMember {
    fn voussoir(&self, outline: Polygon, anchor: Option<End>) -> Voussoir {
        let block = Block {
            outline,
            density: self.density,
            friction: self.stone.friction,
            mortar: Some(self.stone.mortar),
            crushing_force: self.stone.crushing_force(),
            fixed: anchor.is_some(),
            drop: None,
        };
        Voussoir { member: self.index, block, anchor }
    }
}

impl StoneEnd {
    /// The stone's corner on its left if `side` is 1, or on its right if it is −1. `neighbours`
    /// are the directions in which stones leave the joint, and may include this one's.
    ///
    /// If the next stone round that side lies at the angle α, the corner is on the bisector,
    /// (thickness / 2) / sin(α / 2) from the joint. With no such stone α is π: a square end.
    fn mitre_corner(self, side: f64, neighbours: &[Vec2], thickness: f64) -> Vec2 {
        debug_assert_eq!(side.abs(), 1.0);
        let Self { place, direction, .. } = self;
        let angle_to = |other: &Vec2| {
            libm::atan2(side * direction.cross(*other), direction.dot(*other)).rem_euclid(TAU)
        };
        let others = neighbours.iter().filter(|&&other| other != direction);
        let angle = others.map(angle_to).reduce(f64::min).unwrap_or(PI);
        let bisector = Vec2::from_angle(side * angle / 2.0);
        let distance = thickness * (0.5 / bisector.y.abs()).min(MAX_MITRE);
        place + direction.rotated(bisector) * distance
    }
}

/// The stretch along which two outlines lie face to face, running with the second on its left.
pub(crate) fn shared_face(first: &Polygon, second: &Polygon) -> Option<[Vec2; 2]> {
    first.edges().find_map(|edge| second.edges().find_map(|other| flush_overlap(edge, other)))
}

/// The part of an edge that another edge lies back along, running the way that the other does.
fn flush_overlap([start, end]: [Vec2; 2], other: [Vec2; 2]) -> Option<[Vec2; 2]> {
    let along = (end - start).unit();
    let is_flush = other.iter().all(|&point| along.cross(point - start).abs() < FLUSH_TOLERANCE);

    // Both outlines wind anticlockwise, so edges that face one another run opposite ways.
    let [far, near] = other.map(|point| (point - start).dot(along));
    let from = near.max(0.0);
    let to = far.min((end - start).length());
    if is_flush && to - from > MIN_BED_LENGTH {
        Some([start + along * to, start + along * from])
    } else {
        None
    }
}
