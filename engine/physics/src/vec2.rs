//! Vectors in the plane.

use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

/// A point or a vector in the plane.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec2 {
    /// The rightward component.
    pub x: f64,
    /// The upward component.
    pub y: f64,
}

impl Vec2 {
    /// The origin.
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// The vector with these components.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The unit vector at `angle` radians, anticlockwise from the x axis.
    pub fn from_angle(angle: f64) -> Self {
        let (y, x) = libm::sincos(angle);
        Self { x, y }
    }

    /// The dot product.
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The z of the cross product: positive if `other` lies anticlockwise of this vector.
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    /// The Euclidean length.
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// This vector scaled to length 1, or the x axis if it has no length.
    pub fn unit(self) -> Self {
        let length = self.length();
        if length > 0.0 { self * (1.0 / length) } else { Self::new(1.0, 0.0) }
    }

    /// This vector turned a quarter turn anticlockwise.
    pub fn perp(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// This vector turned by the angle of the unit vector `turn`.
    pub fn rotated(self, turn: Self) -> Self {
        turn * self.x + turn.perp() * self.y
    }

    /// The point that lies `share` of the way from here to `other`.
    pub fn lerp(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    /// How far along the segment from `start` to `end` the nearest point lies, from 0 to 1.
    pub fn nearest_share(self, start: Self, end: Self) -> f64 {
        let along = end - start;
        let squared = along.dot(along);
        if squared > 0.0 { ((self - start).dot(along) / squared).clamp(0.0, 1.0) } else { 0.0 }
    }

    /// The distance to the nearest point of the segment from `start` to `end`.
    pub fn distance_to_segment(self, start: Self, end: Self) -> f64 {
        (self - start.lerp(end, self.nearest_share(start, end))).length()
    }
}

impl From<[f64; 2]> for Vec2 {
    fn from([x, y]: [f64; 2]) -> Self {
        Self { x, y }
    }
}

impl Add for Vec2 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Vec2 {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Neg for Vec2 {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl AddAssign for Vec2 {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vec2 {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
