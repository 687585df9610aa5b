//! Piles: members that are sunk to the ground. They are all sunk from one height, so that their
//! length, and so their price, is the depth of the ground where they stand.

use super::fitting::MERGE_DISTANCE;
use crate::{End, Level, Member};
use skewback_physics::Vec2;

/// In metres. A shorter pile would be an anchor for next to nothing.
const MIN_DEPTH: f64 = 1.0;

impl Level {
    /// The foot and the head of a pile at this x, if the ground is deep enough there.
    pub fn pile_at(&self, x: f64) -> Option<[Vec2; 2]> {
        let head = Vec2::new(x, self.pile_head);
        let edges = self.ground.iter().flat_map(|line| line.array_windows());
        let tops = edges.filter(|[a, b]| a.x < b.x && (a.x..=b.x).contains(&x));
        let heights = tops.map(|&[a, b]| a.lerp(b, (x - a.x) / (b.x - a.x)).y);
        let foot = heights.filter(|&y| y <= head.y).reduce(f64::max)?;
        let is_sound = head.y - foot >= MIN_DEPTH && !self.is_underground(head, 0.0);
        is_sound.then_some([Vec2::new(x, foot), head])
    }

    /// The lower end of a member, if it is a pile.
    pub fn foot_of(&self, member: &Member) -> Option<End> {
        if !self.material(&member.material)?.is_pile {
            return None;
        }
        let [a, b] = self.places(member.ends)?;
        Some(member.ends[usize::from(b.y < a.y)])
    }
}

/// Whether a line is a pile's, but for its ends having merged with joints.
pub(super) fn is_sunk(level: &Level, [a, b]: [Vec2; 2]) -> bool {
    let ends = if a.y < b.y { [a, b] } else { [b, a] };
    let is_pile_at = |end: Vec2| {
        level.pile_at(end.x).is_some_and(|pile| {
            pile.iter()
                .zip(ends)
                .all(|(&place, end)| (place - end).length() <= 2.0 * MERGE_DISTANCE)
        })
    };
    ends.into_iter().any(is_pile_at)
}
