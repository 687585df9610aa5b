//! Finds a level's own joints by place.

use super::fitting::MERGE_DISTANCE;
use super::grid::{Grid, Stripe};
use super::work::Work;
use crate::action::MILLIMETRES_PER_METRE;
use crate::{End, Level};
use skewback_physics::Vec2;

/// The places of a level's joints.
#[derive(Clone, Debug, Default)]
pub(super) struct LevelJoints {
    places: Vec<Vec2>,
    grid: Grid,
}

impl LevelJoints {
    pub(super) fn of(level: &Level) -> Self {
        let places: Vec<Vec2> = level.joints.iter().map(|joint| joint.at).collect();
        let mut grid = Grid::default();
        for (joint, &place) in places.iter().enumerate() {
            grid.add(joint, Stripe::around_joints([place; 2]));
        }
        Self { places, grid }
    }

    /// In rising order, the joints that a line may merge with.
    pub(super) fn near(&self, line: [Vec2; 2], work: &Work) -> Vec<usize> {
        self.grid.near(Stripe::bare(line), work)
    }

    /// The first of the joints that a point merges into, or else the end as it is given.
    pub(super) fn snap(&self, end: End, work: &Work) -> End {
        let End::Point(point) = end else { return end };
        let place = Vec2::from(point.map(|length| f64::from(length) / MILLIMETRES_PER_METRE));
        let merges = |&joint: &usize| (self.places[joint] - place).length() < MERGE_DISTANCE;
        self.near([place; 2], work).into_iter().find(merges).map_or(end, End::Joint)
    }
}
