//! Whether two of the player's stones lie inside one another.
//!
//! A stone's outline depends on its neighbours, so the rule is about its core, which does not.
//! It then holds for each pair alone, in whatever order stones are laid or taken away.

use super::grid::Stripe;
use crate::{End, Level, Member};
use skewback_physics::Vec2;

/// The share of a stone's thickness that is its core.
const CORE_THICKNESS: f64 = 0.8;
/// The share of its length that is left off each end for the mitre, up to half its thickness.
const MITRE_SHARE: f64 = 0.2;
/// Stones that share a joint are mitred to fit, unless they part by less than 30°: its cosine.
const SHARPEST_MITRE: f64 = 0.866_1;

/// The middle of a stone, which no other may enter.
#[derive(Clone, Debug)]
pub(super) struct Core {
    ends: [End; 2],
    line: [Vec2; 2],
    /// The unit vector from the first end to the second.
    along: Vec2,
    half_length: f64,
    half_thickness: f64,
}

impl Core {
    /// Nothing unless the member is a stone that is part of the bridge.
    pub(super) fn of(level: &Level, member: &Member) -> Option<Self> {
        if !member.is_placed() {
            return None;
        }
        let thickness = level.material(&member.material)?.stone?.thickness;
        let [a, b] = level.places(member.ends)?;
        let length = (b - a).length();
        Some(Self {
            ends: member.ends,
            line: [a, b],
            along: (b - a).unit(),
            half_length: length / 2.0 - (MITRE_SHARE * length).min(thickness / 2.0),
            half_thickness: CORE_THICKNESS * thickness / 2.0,
        })
    }

    /// A stripe that holds it, and the joints at its ends.
    pub(super) fn stripe(&self) -> Stripe {
        Stripe { line: self.line, reach: self.half_thickness }
    }

    pub(super) fn overlaps(&self, other: &Self) -> bool {
        if let Some(&joint) = self.ends.iter().find(|end| other.ends.contains(end)) {
            return self.direction_from(joint).dot(other.direction_from(joint)) > SHARPEST_MITRE;
        }
        // Two rectangles are apart if there is a gap along a side of either.
        let offset = self.centre() - other.centre();
        [self.along, self.along.perp(), other.along, other.along.perp()]
            .into_iter()
            .all(|axis| offset.dot(axis).abs() < self.extent(axis) + other.extent(axis))
    }

    fn centre(&self) -> Vec2 {
        (self.line[0] + self.line[1]) * 0.5
    }

    fn direction_from(&self, joint: End) -> Vec2 {
        if joint == self.ends[0] { self.along } else { -self.along }
    }

    /// Metres that it reaches from its centre along a unit vector.
    fn extent(&self, axis: Vec2) -> f64 {
        self.half_length * self.along.dot(axis).abs()
            + self.half_thickness * self.along.cross(axis).abs()
    }
}
