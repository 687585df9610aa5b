//! The range of each quantity that the solver accepts, in SI units.

use crate::{Error, Vec2};
use std::ops::RangeInclusive;

type Range = RangeInclusive<f64>;

pub(crate) const COORDINATE: Range = -1e5..=1e5;
pub(crate) const SPEED: Range = -1e3..=1e3;
pub(crate) const ACCELERATION: Range = -1e3..=1e3;
pub(crate) const FORCE: Range = -1e12..=1e12;
pub(crate) const DAMPING: Range = 0.0..=1e3;
pub(crate) const FRICTION: Range = 0.0..=10.0;
pub(crate) const VOLUME: Range = 0.0..=1e9;
/// For whatever moves by itself.
pub(crate) const MASS: Range = 1e-3..=1e9;
/// For links and fixed nodes.
pub(crate) const MASS_OR_ZERO: Range = 0.0..=*MASS.end();

pub(crate) const LENGTH: Range = 1e-3..=1e5;
pub(crate) const EA: Range = 1e-3..=1e14;
pub(crate) const EI: Range = 1e-3..=1e15;
pub(crate) const DUCTILITY: Range = 0.0..=3.0;
pub(crate) const LINK_STRENGTH: Range = 1e-3..=f64::INFINITY;
pub(crate) const DAMPER: Range = 0.0..=1e12;
/// Past 1, a link would pull with no length left.
pub(crate) const MAX_PRELOAD_STRAIN: f64 = 0.9;
pub(crate) const DRAG_AREA: Range = 0.0..=1e9;
pub(crate) const WINCH_TOLERANCE: Range = 1e-4..=1e3;
pub(crate) const WINCH_RATE: Range = 1e-6..=1e3;
/// A link's stiffness over its node's inertia, past which f64 keeps under four digits of the mass.
pub(crate) const MAX_STIFFNESS_RATIO: f64 = 1e12;

/// A body's moment of inertia over its mass.
pub(crate) const SQUARED_GYRATION_RADIUS: Range = 1e-6..=1e6;
/// A body keeps one bit of a `u64` for each corner.
pub(crate) const CORNER_COUNT: Range = 0.0..=64.0;
pub(crate) const CORNER_OFFSET: Range = -1e3..=1e3;
pub(crate) const HUB_OFFSET: Range = -1e2..=1e2;
pub(crate) const WHEEL_RADIUS: Range = 0.01..=10.0;
/// A wheel's travel over its radius. The hub must stay above the road.
pub(crate) const MAX_TRAVEL_RATIO: f64 = 0.9;
/// For a wheel's spring, damper and pull.
pub(crate) const WHEEL_RATING: Range = 0.0..=1e14;

pub(crate) const UNIT_LENGTH: Range = 0.999..=1.001;
pub(crate) const MORTAR_STRENGTH: Range = 1e-3..=1e14;

/// Refuses a value outside its range. NaN lies in no range, so it is refused too.
pub(crate) fn check(quantity: &'static str, value: f64, range: Range) -> Result<(), Error> {
    if range.contains(&value) {
        Ok(())
    } else {
        Err(Error::OutOfRange { quantity, value, least: *range.start(), most: *range.end() })
    }
}

/// Refuses a vector with either component outside the range.
pub(crate) fn check_vector(quantity: &'static str, value: Vec2, range: Range) -> Result<(), Error> {
    check(quantity, value.x, range.clone())?;
    check(quantity, value.y, range)
}
