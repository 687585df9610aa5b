//! Two-lane SIMD. Each lane does the IEEE operation that scalar code would, so the bits are the
//! same everywhere.

use crate::Vec2;
use std::ops::{AddAssign, Mul, SubAssign};

/// The x and y of one vector, or one quantity of two links.
pub(crate) type Pair = wide::f64x2;

impl From<Vec2> for Pair {
    #[inline(always)]
    fn from(vector: Vec2) -> Self {
        Self::from_array([vector.x, vector.y])
    }
}

impl From<Pair> for Vec2 {
    #[inline(always)]
    fn from(pair: Pair) -> Self {
        pair.to_array().into()
    }
}

#[inline(always)]
pub(crate) fn get_lane(pair: &Pair, lane: usize) -> f64 {
    pair.as_array()[lane]
}

#[inline(always)]
pub(crate) fn set_lane(pair: &mut Pair, lane: usize, value: f64) {
    pair.as_mut_array()[lane] = value;
}

#[inline(always)]
pub(crate) fn max_lane(pair: Pair) -> f64 {
    let [first, second] = pair.to_array();
    first.max(second)
}

#[inline(always)]
pub(crate) fn dot(first: Pair, second: Pair) -> f64 {
    let [x, y] = (first * second).to_array();
    x + y
}

/// Turns two vectors into their xs and their ys, or back.
#[inline(always)]
pub(crate) fn transpose(first: Pair, second: Pair) -> [Pair; 2] {
    let [a, b] = first.to_array();
    let [c, d] = second.to_array();
    [Pair::from_array([a, c]), Pair::from_array([b, d])]
}

/// Two vectors side by side, one in each lane.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct WideVec2 {
    pub(crate) x: Pair,
    pub(crate) y: Pair,
}

impl WideVec2 {
    #[inline(always)]
    pub(crate) fn pack([first, second]: [Pair; 2]) -> Self {
        let [x, y] = transpose(first, second);
        Self { x, y }
    }

    #[inline(always)]
    pub(crate) fn unpack(self) -> [Pair; 2] {
        transpose(self.x, self.y)
    }

    #[inline(always)]
    pub(crate) fn lane(&self, lane: usize) -> Vec2 {
        Vec2::new(get_lane(&self.x, lane), get_lane(&self.y, lane))
    }

    #[inline(always)]
    pub(crate) fn set_lane(&mut self, lane: usize, vector: Vec2) {
        set_lane(&mut self.x, lane, vector.x);
        set_lane(&mut self.y, lane, vector.y);
    }

    #[inline(always)]
    pub(crate) fn dot(self, other: Self) -> Pair {
        self.x * other.x + self.y * other.y
    }

    #[inline(always)]
    pub(crate) fn cross(self, other: Self) -> Pair {
        self.x * other.y - self.y * other.x
    }
}

impl Mul<Pair> for WideVec2 {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factors: Pair) -> Self {
        Self { x: self.x * factors, y: self.y * factors }
    }
}

/// A 2×2 matrix, as its columns.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Block {
    pub(crate) x: Pair,
    pub(crate) y: Pair,
}

impl Block {
    pub(crate) const ZERO: Self = Self::from_columns(Pair::ZERO, Pair::ZERO);

    #[inline(always)]
    pub(crate) const fn from_columns(x: Pair, y: Pair) -> Self {
        Self { x, y }
    }

    #[inline(always)]
    pub(crate) fn symmetric(xx: f64, xy: f64, yy: f64) -> Self {
        Self::from_columns(Pair::from_array([xx, xy]), Pair::from_array([xy, yy]))
    }

    /// The inverse of [`Self::symmetric`]: its adjugate over its determinant. The caller gives the
    /// determinant, so that it can keep rounding from taking that to zero.
    #[inline(always)]
    pub(crate) fn symmetric_inverse(xx: f64, xy: f64, yy: f64, determinant: f64) -> Self {
        let adjugate = Self::symmetric(yy, -xy, xx);
        let scale = 1.0 / determinant;
        Self::from_columns(adjugate.x * scale, adjugate.y * scale)
    }

    pub(crate) fn diagonal(value: f64) -> Self {
        Self::symmetric(value, 0.0, value)
    }

    /// left · rightᵀ
    #[inline(always)]
    pub(crate) fn outer(left: Pair, right: Pair) -> Self {
        let [x, y] = right.to_array();
        Self::from_columns(left * x, left * y)
    }

    /// The entries xx, xy and yy, which are all that a symmetric matrix has.
    #[inline(always)]
    pub(crate) fn lower_triangle(self) -> [f64; 3] {
        let [xx, xy] = self.x.to_array();
        [xx, xy, get_lane(&self.y, 1)]
    }

    /// This matrix times a vector.
    #[inline(always)]
    pub(crate) fn times(self, vector: Pair) -> Pair {
        let [x, y] = vector.to_array();
        self.x * x + self.y * y
    }

    /// The same bits as `transposed().times(vector)`, in fewer instructions.
    #[inline(always)]
    pub(crate) fn transposed_times(self, vector: Pair) -> Pair {
        let [firsts, seconds] = transpose(self.x * vector, self.y * vector);
        firsts + seconds
    }

    /// This matrix times another.
    #[inline(always)]
    pub(crate) fn product(self, right: Self) -> Self {
        Self::from_columns(self.times(right.x), self.times(right.y))
    }

    #[inline(always)]
    pub(crate) fn transposed(self) -> Self {
        let [x, y] = transpose(self.x, self.y);
        Self { x, y }
    }
}

impl AddAssign for Block {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = Self::from_columns(self.x + other.x, self.y + other.y);
    }
}

impl SubAssign for Block {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = Self::from_columns(self.x - other.x, self.y - other.y);
    }
}
