//! Two-lane SIMD. Each lane does the IEEE operation that scalar code would, so the bits are the same everywhere.

use crate::Vec2;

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

/// Turns two vectors into their xs and their ys, or back.
#[inline(always)]
pub(crate) fn transpose(first: Pair, second: Pair) -> (Pair, Pair) {
    let ([a, b], [c, d]) = (first.to_array(), second.to_array());
    (Pair::from_array([a, c]), Pair::from_array([b, d]))
}

#[inline(always)]
pub(crate) fn greatest(pair: Pair) -> f64 {
    let [first, second] = pair.to_array();
    first.max(second)
}

#[inline(always)]
pub(crate) fn dot(first: Pair, second: Pair) -> f64 {
    let [x, y] = (first * second).to_array();
    x + y
}

#[inline(always)]
pub(crate) fn set_lane(pair: &mut Pair, lane: usize, value: f64) {
    pair.as_mut_array()[lane] = value;
}

/// A 2×2 matrix, as its columns.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Block(pub(crate) Pair, pub(crate) Pair);

impl Block {
    pub(crate) const ZERO: Self = Self(Pair::ZERO, Pair::ZERO);

    pub(crate) fn diagonal(value: f64) -> Self {
        Self(Pair::from_array([value, 0.0]), Pair::from_array([0.0, value]))
    }

    /// left · rightᵀ
    #[inline(always)]
    pub(crate) fn outer(left: Pair, right: Pair) -> Self {
        let [x, y] = right.to_array();
        Self(left * x, left * y)
    }

    #[inline(always)]
    pub(crate) fn times(self, vector: Pair) -> Pair {
        let [x, y] = vector.to_array();
        self.0 * x + self.1 * y
    }

    #[inline(always)]
    pub(crate) fn transposed(self) -> Self {
        let (first, second) = transpose(self.0, self.1);
        Self(first, second)
    }

    #[inline(always)]
    pub(crate) fn product(self, right: Self) -> Self {
        Self(self.times(right.0), self.times(right.1))
    }
}

impl std::ops::AddAssign for Block {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = Self(self.0 + other.0, self.1 + other.1);
    }
}

impl std::ops::SubAssign for Block {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = Self(self.0 - other.0, self.1 - other.1);
    }
}
