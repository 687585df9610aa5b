//! Points, rectangles and transforms in the plane.

use std::ops::{Add, Mul, Sub};

/// In [`Point::next_toward`], how far ahead a point must be to count.
const MIN_DISTANCE_AHEAD: f32 = 0.5;
/// In [`Point::next_toward`], how much more distance to the side counts than distance ahead.
const SIDEWAYS_PENALTY: f32 = 2.5;

/// A point, a vector or a size.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// The distance to the right.
    pub x: f32,
    /// The distance down the screen.
    pub y: f32,
}

impl Point {
    /// The origin.
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// The point with these coordinates.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The point whose x and y are the same.
    pub const fn splat(both: f32) -> Self {
        Self::new(both, both)
    }

    /// The unit vector at `angle` radians from the x axis toward the y axis.
    pub fn from_angle(angle: f32) -> Self {
        Self::new(angle.cos(), angle.sin())
    }

    /// Its distance from the origin.
    #[inline]
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The dot product of two vectors.
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The vector turned a quarter turn, from the x axis toward the y axis.
    pub fn perp(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The vector scaled to a length of 1, or the x axis if it has no length.
    #[inline]
    pub fn unit(self) -> Self {
        let length = self.length();
        if length > 0.0 { self * (1.0 / length) } else { Self::new(1.0, 0.0) }
    }

    /// The point a `share` of the way to `other`.
    #[inline]
    pub fn lerp(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// Which of `others` is the natural next one along the unit vector `direction`: ahead, near,
    /// and little to the side.
    pub fn next_toward<T>(
        self,
        direction: Self,
        others: impl Iterator<Item = (T, Self)>,
    ) -> Option<T> {
        let ahead = |point: Self| (point - self).dot(direction);
        let aside = |point: Self| (point - self).dot(direction.perp()).abs();
        let cost = |point: Self| ahead(point) + SIDEWAYS_PENALTY * aside(point);
        others
            .filter(|&(_, point)| ahead(point) > MIN_DISTANCE_AHEAD)
            .min_by(|&(_, a), &(_, b)| cost(a).total_cmp(&cost(b)))
            .map(|(item, _)| item)
    }

    /// The lesser x with the lesser y.
    #[inline]
    fn min(self, other: Self) -> Self {
        Self::new(self.x.min(other.x), self.y.min(other.y))
    }

    /// The greater x with the greater y.
    #[inline]
    fn max(self, other: Self) -> Self {
        Self::new(self.x.max(other.x), self.y.max(other.y))
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A rectangle whose sides lie along the axes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The top left corner.
    pub min: Point,
    /// The bottom right corner.
    pub max: Point,
}

impl Rect {
    /// The rectangle of this size with its top left corner at `min`.
    pub fn new(min: Point, size: Point) -> Self {
        Self { min, max: min + size }
    }

    /// The rectangle of this size with its middle at `centre`.
    #[inline]
    pub fn around(centre: Point, size: Point) -> Self {
        Self::new(centre - size * 0.5, size)
    }

    /// The least rectangle that holds the points, or an empty one at the origin if there are none.
    pub fn holding(points: impl IntoIterator<Item = Point>) -> Self {
        let mut points = points.into_iter();
        let Some(first) = points.next() else { return Self::default() };
        let mut rect = Self { min: first, max: first };
        for point in points {
            rect.min = rect.min.min(point);
            rect.max = rect.max.max(point);
        }
        rect
    }

    /// Its width and height.
    #[inline]
    pub fn size(self) -> Point {
        self.max - self.min
    }

    /// The point in its middle.
    #[inline]
    pub fn centre(self) -> Point {
        self.min.lerp(self.max, 0.5)
    }

    /// The point at these shares of its width and height, from the top left.
    pub fn at(self, x: f32, y: f32) -> Point {
        let size = self.size();
        self.min + Point::new(size.x * x, size.y * y)
    }

    /// Whether a point is inside. The top and left edges are, and the bottom and right are not.
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        (self.min.x..self.max.x).contains(&point.x) && (self.min.y..self.max.y).contains(&point.y)
    }

    /// The rectangle with each edge moved out by `margin`, or in if that is negative.
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - Point::splat(margin), max: self.max + Point::splat(margin) }
    }

    /// The rectangle shifted by a vector.
    pub fn moved(self, by: Point) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// What lies in both rectangles. It has no area if nothing does.
    #[inline]
    pub fn clipped(self, other: Self) -> Self {
        let min = self.min.max(other.min);
        let max = self.max.min(other.max);
        Self { min, max: max.max(min) }
    }

    /// Whether two rectangles share any area, which ones that only touch do not.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        let size = self.clipped(other).size();
        size.x > 0.0 && size.y > 0.0
    }
}

/// Where the axes and the origin of a shape land. It may turn, mirror and stretch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    /// The vector that one unit along the shape's x axis becomes.
    pub x_axis: Point,
    /// The vector that one unit along the shape's y axis becomes.
    pub y_axis: Point,
    /// Where the shape's origin lands.
    pub origin: Point,
}

impl Transform {
    /// Scales a shape, and puts its origin at `origin`.
    pub fn new(origin: Point, scale: f32) -> Self {
        Self { x_axis: Point::new(scale, 0.0), y_axis: Point::new(0.0, scale), origin }
    }

    /// Turns a shape by `angle` radians from x toward y, and puts its origin at `origin`.
    pub fn turned(origin: Point, angle: f32) -> Self {
        let x_axis = Point::from_angle(angle);
        Self { x_axis, y_axis: x_axis.perp(), origin }
    }

    /// Scales each axis; a negative factor mirrors it.
    pub fn scaled(self, x: f32, y: f32) -> Self {
        Self { x_axis: self.x_axis * x, y_axis: self.y_axis * y, ..self }
    }

    /// The factor by which it lengthens things.
    pub fn scale(self) -> f32 {
        self.x_axis.length()
    }

    /// Where a point of the shape lands.
    #[inline]
    pub fn apply(self, point: Point) -> Point {
        self.origin + self.x_axis * point.x + self.y_axis * point.y
    }

    /// The point of the shape that lands here. It is not finite if the shape is squashed flat.
    pub fn unapply(self, point: Point) -> Point {
        let offset = point - self.origin;
        let area = self.x_axis.perp().dot(self.y_axis);
        Point::new(offset.perp().dot(self.y_axis), self.x_axis.perp().dot(offset)) * (1.0 / area)
    }

    /// The least rectangle that holds `rect` once it is transformed.
    pub fn bounds_of(self, rect: Rect) -> Rect {
        let corners = [rect.at(0.0, 0.0), rect.at(1.0, 0.0), rect.at(0.0, 1.0), rect.at(1.0, 1.0)];
        Rect::holding(corners.map(|corner| self.apply(corner)))
    }

    /// The transform that applies `inner` first, and then this.
    pub fn after(self, inner: Self) -> Self {
        let linear_part = Self { origin: Point::ZERO, ..self };
        Self {
            x_axis: linear_part.apply(inner.x_axis),
            y_axis: linear_part.apply(inner.y_axis),
            origin: self.apply(inner.origin),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, SQRT_2};

    fn square(x: f32, y: f32, side: f32) -> Rect {
        Rect::new(Point::new(x, y), Point::splat(side))
    }

    #[track_caller]
    fn assert_near(actual: Point, expected: Point) {
        assert!((actual - expected).length() < 1e-5, "{actual:?} is not {expected:?}");
    }

    #[test]
    fn the_next_point_is_ahead_and_in_line() {
        let points = [
            ("behind", Point::new(-1.0, 0.0)),
            ("aside", Point::new(2.0, 5.0)),
            ("in line", Point::new(10.0, 0.0)),
        ];
        let next = |x, y| Point::ZERO.next_toward(Point::new(x, y), points.into_iter());
        assert_eq!(next(1.0, 0.0), Some("in line"));
        assert_eq!(next(0.0, 1.0), Some("aside"));
        assert_eq!(next(0.0, -1.0), None);
    }

    #[test]
    fn rectangles_that_touch_share_no_area_and_no_point() {
        let left = square(0.0, 0.0, 4.0);
        let right = square(4.0, 0.0, 4.0);
        assert!(!left.overlaps(right));
        assert!(!left.contains(Point::new(4.0, 1.0)));
        assert!(right.contains(Point::new(4.0, 1.0)));
    }

    #[test]
    fn clipping_leaves_what_is_in_both() {
        let rect = square(0.0, 0.0, 4.0);
        assert_eq!(rect.clipped(square(3.0, 3.0, 4.0)), square(3.0, 3.0, 1.0));
        assert_eq!(rect.clipped(square(9.0, 9.0, 4.0)).size(), Point::ZERO);
    }

    #[test]
    fn the_inner_transform_is_applied_first() {
        let double_and_shift = Transform::new(Point::new(1.0, 0.0), 2.0);
        let quarter_turn = Transform::turned(Point::new(10.0, 0.0), FRAC_PI_2);
        // (1, 1) becomes (3, 2), is turned to (−2, 3), and is moved to (8, 3).
        let landed = quarter_turn.after(double_and_shift).apply(Point::splat(1.0));
        assert_near(landed, Point::new(8.0, 3.0));
    }

    #[test]
    fn a_square_on_its_corner_is_as_wide_as_its_diagonal() {
        let bounds = Transform::turned(Point::ZERO, FRAC_PI_4).bounds_of(square(-1.0, -1.0, 2.0));
        assert_near(bounds.min, Point::splat(-SQRT_2));
        assert_near(bounds.max, Point::splat(SQRT_2));
    }
}
