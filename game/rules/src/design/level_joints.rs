//! Finds a level's own joints by place.

use super::fitting::MERGE_DISTANCE;
use crate::action::MILLIMETRES_PER_METRE;
use crate::{End, Level};
use skewback_physics::Vec2;

/// The number and place of each of a level's joints, from left to right.
#[derive(Clone, Debug)]
pub(super) struct LevelJoints(Vec<(usize, Vec2)>);

impl LevelJoints {
    pub(super) fn of(level: &Level) -> Self {
        let mut joints: Vec<_> = level.joints.iter().map(|joint| joint.at).enumerate().collect();
        joints.sort_by(|(_, a), (_, b)| a.x.total_cmp(&b.x));
        Self(joints)
    }

    /// The first of the joints that a point merges into, or else the end as it is given.
    pub(super) fn snap(&self, end: End) -> End {
        let End::Point(point) = end else { return end };
        let place = Vec2::from(point.map(|length| f64::from(length) / MILLIMETRES_PER_METRE));
        let first = self.0.partition_point(|(_, at)| at.x - place.x < -MERGE_DISTANCE);
        self.0[first..]
            .iter()
            .take_while(|(_, at)| at.x - place.x <= MERGE_DISTANCE)
            .filter(|(_, at)| (*at - place).length() < MERGE_DISTANCE)
            .map(|&(joint, _)| End::Joint(joint))
            .min()
            .unwrap_or(end)
    }
}
