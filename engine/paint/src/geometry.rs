use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const ZERO: Self = Self::new(0.0, 0.0);

    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub const fn splat(both: f32) -> Self {
        Self::new(both, both)
    }

    pub fn from_angle(angle: f32) -> Self {
        Self::new(angle.cos(), angle.sin())
    }

    #[inline]
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn perp(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// Of length 1; along x if it had no length.
    #[inline]
    pub fn unit(self) -> Self {
        if self.length() > 0.0 { self * (1.0 / self.length()) } else { Self::new(1.0, 0.0) }
    }

    #[inline]
    pub fn lerp(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// Which of `others` is the natural next one in `direction`: ahead, near, and little to the side.
    pub fn next_toward<T>(
        self,
        direction: Self,
        others: impl Iterator<Item = (T, Self)>,
    ) -> Option<T> {
        let scored = others.filter_map(|(item, point)| {
            let (ahead, aside) =
                ((point - self).dot(direction), (point - self).dot(direction.perp()).abs());
            (ahead > 0.5).then_some((item, ahead + 2.5 * aside))
        });
        scored.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(item, _)| item)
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

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    pub fn new(min: Point, size: Point) -> Self {
        Self { min, max: min + size }
    }

    #[inline]
    pub fn around(centre: Point, size: Point) -> Self {
        Self::new(centre - size * 0.5, size)
    }

    /// The least rectangle that holds the points.
    pub fn holding(points: impl IntoIterator<Item = Point>) -> Self {
        let grow = |all: Self, one: Self| Self {
            min: Point::new(all.min.x.min(one.min.x), all.min.y.min(one.min.y)),
            max: Point::new(all.max.x.max(one.max.x), all.max.y.max(one.max.y)),
        };
        points
            .into_iter()
            .map(|point| Self { min: point, max: point })
            .reduce(grow)
            .unwrap_or_default()
    }

    #[inline]
    pub fn size(self) -> Point {
        self.max - self.min
    }

    #[inline]
    pub fn centre(self) -> Point {
        self.min.lerp(self.max, 0.5)
    }

    /// The point at shares of its width and height.
    pub fn at(self, x: f32, y: f32) -> Point {
        self.min + Point::new(self.size().x * x, self.size().y * y)
    }

    #[inline]
    pub fn contains(self, point: Point) -> bool {
        (self.min.x..self.max.x).contains(&point.x) && (self.min.y..self.max.y).contains(&point.y)
    }

    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - Point::splat(margin), max: self.max + Point::splat(margin) }
    }

    pub fn moved(self, by: Point) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// What lies in both; it has no area if nothing does.
    #[inline]
    pub fn clipped(self, other: Self) -> Self {
        let min = Point::new(self.min.x.max(other.min.x), self.min.y.max(other.min.y));
        Self {
            min,
            max: Point::new(
                self.max.x.min(other.max.x).max(min.x),
                self.max.y.min(other.max.y).max(min.y),
            ),
        }
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        let size = self.clipped(other).size();
        size.x > 0.0 && size.y > 0.0
    }
}

/// Where the axes and the origin of a shape land. It may turn, mirror and scale, but evenly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    pub x_axis: Point,
    pub y_axis: Point,
    pub origin: Point,
}

impl Transform {
    pub fn new(origin: Point, scale: f32) -> Self {
        Self { x_axis: Point::new(scale, 0.0), y_axis: Point::new(0.0, scale), origin }
    }

    pub fn turned(origin: Point, angle: f32) -> Self {
        Self { x_axis: Point::from_angle(angle), y_axis: Point::from_angle(angle).perp(), origin }
    }

    /// Scales each axis; a negative factor mirrors it.
    pub fn scaled(self, x: f32, y: f32) -> Self {
        Self { x_axis: self.x_axis * x, y_axis: self.y_axis * y, ..self }
    }

    pub fn scale(self) -> f32 {
        self.x_axis.length()
    }

    #[inline]
    pub fn apply(self, point: Point) -> Point {
        self.origin + self.x_axis * point.x + self.y_axis * point.y
    }

    pub fn bounds_of(self, rect: Rect) -> Rect {
        Rect::holding(
            [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)]
                .map(|(x, y)| self.apply(rect.at(x, y))),
        )
    }

    /// `inner` first, and then this.
    pub fn after(self, inner: Self) -> Self {
        let turn = Self { origin: Point::ZERO, ..self };
        Self {
            x_axis: turn.apply(inner.x_axis),
            y_axis: turn.apply(inner.y_axis),
            origin: self.apply(inner.origin),
        }
    }
}
