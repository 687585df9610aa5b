//! Finding what is near the pointer.

use super::{Context, Device};
use skewback_physics::Vec2;

/// By how much a finger or a stick is less exact than a mouse.
const COARSE_REACH: f32 = 1.5;

impl Context<'_> {
    /// Where the keyboard's cursor or else the pointer is, in metres, before any snapping.
    pub(crate) fn raw_aim(&self) -> Option<Vec2> {
        self.pointer.cursor.or(self.pointer.position.map(|pixel| self.camera.to_world(pixel)))
    }

    /// The theme's `pick-radius` for the device in use, in metres.
    pub(crate) fn pick_radius(&self) -> f64 {
        let reach = if self.pointer.device == Device::Mouse { 1.0 } else { COARSE_REACH };
        f64::from(self.theme().number("pick-radius") * reach / self.camera.scale())
    }

    /// Metres within which a joint takes the aim.
    pub(crate) fn joint_reach(&self) -> f64 {
        let radius = self.pick_radius();
        if !self.level.rules.free {
            radius
        } else if self.pointer.cursor.is_some() {
            0.6 * self.level.grid
        } else {
            // The grid points beside a joint must stay within reach too.
            radius.min(0.7 * self.level.grid).max(radius / 2.5)
        }
    }

    /// The same for a member, which gives way to its own joints.
    pub(crate) fn member_reach(&self) -> f64 {
        0.8 * self.joint_reach()
    }

    /// The nearest point of the level's grid.
    pub(crate) fn on_grid(&self, at: Vec2) -> Vec2 {
        let grid = self.level.grid;
        Vec2::new((at.x / grid).round() * grid, (at.y / grid).round() * grid)
    }
}

/// Whether a line's bounding box comes within `reach` of a place: a quick test that most fail.
pub(crate) fn may_reach([a, b]: [Vec2; 2], at: Vec2, reach: f64) -> bool {
    let spans = |a: f64, b: f64, at: f64| {
        (a - at < reach || b - at < reach) && (at - a < reach || at - b < reach)
    };
    spans(a.x, b.x, at.x) && spans(a.y, b.y, at.y)
}

/// Of things with their distances, the nearest that is within `reach`.
pub(crate) fn nearest<T>(found: impl Iterator<Item = (T, f64)>, reach: f64) -> Option<T> {
    let within_reach = found.filter(|&(_, distance)| distance <= reach);
    within_reach.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(item, _)| item)
}
