//! Where a joint is.

use skewback_physics::Vec2;

/// A place in whole millimetres, as the rules keep them. Spots sort from left to right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

/// It rounds twice, so that a half falls the same way however it was reached.
pub(crate) fn millimetres(metres: f64) -> i32 {
    ((metres * 1e7).round() / 1e4).round() as i32
}

impl Spot {
    pub(crate) fn at(place: Vec2) -> Self {
        Self { x: millimetres(place.x), y: millimetres(place.y) }
    }

    /// In metres.
    pub(crate) fn place(self) -> Vec2 {
        Vec2::new(f64::from(self.x), f64::from(self.y)) * 1e-3
    }

    pub(crate) fn distance(self, other: Self) -> f64 {
        (self.place() - other.place()).length()
    }
}
