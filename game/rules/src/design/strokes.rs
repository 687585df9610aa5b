//! The geometry of the building tools: where the joints of a straight stroke or an arc go.

use super::fitting::{LENGTH_TOLERANCE, MERGE_DISTANCE};
use crate::masonry::point_on_arc;
use crate::{Material, Refusal};
use skewback_physics::Vec2;

/// The limit on the members that one stroke or arc becomes.
const MAX_PIECES: usize = 500;
/// A joint within this many metres of a member is on it.
pub(super) const ON_MEMBER_DISTANCE: f64 = 0.01;
/// An arc whose pieces are not counted out has at least this many.
const MIN_ARC_PIECES: usize = 4;
/// It also has about one for this many metres of its chord, or more.
const CHORD_PER_ARC_PIECE: f64 = 2.0;

/// Whether a place is on a line, and clear of both of its ends.
pub(super) fn lies_between(place: Vec2, [a, b]: [Vec2; 2]) -> bool {
    place.distance_to_segment(a, b) < ON_MEMBER_DISTANCE
        && (place - a).length().min((place - b).length()) >= MERGE_DISTANCE
}

/// The joints between the ends of a straight stroke, in order: the `stops` that it passes over,
/// and as many more as cut each stretch into equal pieces of at most `longest` metres.
pub(super) fn joints_along_line(
    [start, end]: [Vec2; 2],
    mut stops: Vec<Vec2>,
    longest: f64,
) -> Result<Vec<Vec2>, Refusal> {
    stops.sort_by(|a, b| (*a - start).length().total_cmp(&(*b - start).length()));
    stops.dedup();
    stops.push(end);

    let mut joints = Vec::new();
    let mut from = start;
    for to in stops {
        let length = (to - from).length();
        let pieces = if length <= longest + LENGTH_TOLERANCE {
            1
        } else {
            // Most of the tolerance is left for rounding the new joints to millimetres.
            ((length - LENGTH_TOLERANCE / 4.0) / longest).ceil() as usize
        };
        if pieces > MAX_PIECES - joints.len() {
            return Err(Refusal::TooMany { most: MAX_PIECES });
        }
        for piece in 1..=pieces {
            joints.push(from.lerp(to, piece as f64 / pieces as f64));
        }
        from = to;
    }
    // The last is the stroke's own end.
    joints.pop();
    Ok(joints)
}

/// The curve that the arc tool lays a material along.
pub(super) struct Curve<'a> {
    pub(super) material: &'a Material,
    pub(super) chord: [Vec2; 2],
    /// Metres above the middle of the chord.
    pub(super) rise: f64,
}

impl Curve<'_> {
    /// The joints between its ends, in order. With no number of `pieces`, it has the fewest that
    /// look round and that the material allows.
    pub(super) fn inner_joints(&self, pieces: Option<u32>) -> Result<Vec<Vec2>, Refusal> {
        let count = match pieces {
            Some(pieces) => Some(pieces.max(1) as usize),
            None => self.fewest_pieces(),
        };
        match count {
            Some(count) if count <= MAX_PIECES => {
                Ok((1..count).map(|index| self.joint(index, count)).collect())
            }
            _ => Err(Refusal::TooMany { most: MAX_PIECES }),
        }
    }

    fn fewest_pieces(&self) -> Option<usize> {
        let [a, b] = self.chord;
        let by_length = ((b - a).length() / CHORD_PER_ARC_PIECE).round() as usize;
        (by_length.clamp(MIN_ARC_PIECES, MAX_PIECES)..=MAX_PIECES)
            .find(|&count| self.pieces_fit(count))
    }

    /// Whether, cut into `count` pieces, none is too long for the material.
    fn pieces_fit(&self, count: usize) -> bool {
        // The longest is at one end, so most counts fail at once.
        [count - 1].into_iter().chain(0..count).all(|index| {
            let piece = self.joint(index + 1, count) - self.joint(index, count);
            piece.length() <= self.material.longest
        })
    }

    /// Where joint `index` is, from 0 at one end to `count` at the other.
    ///
    /// Stone follows a circle. Anything else follows the parabola that carries an even load
    /// without bending, which at the share s of the way is 4 × rise × s (1 − s) above the chord.
    fn joint(&self, index: usize, count: usize) -> Vec2 {
        debug_assert!(count > 0);
        let [a, b] = self.chord;
        let share = index as f64 / count as f64;
        if self.material.stone.is_some() {
            let rise_to_the_left = if a.x <= b.x { self.rise } else { -self.rise };
            point_on_arc(self.chord, rise_to_the_left, share).place
        } else {
            a.lerp(b, share) + Vec2::new(0.0, 4.0 * self.rise * share * (1.0 - share))
        }
    }
}
