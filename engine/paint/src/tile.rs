use crate::{Color, Point, Rect};

/// One colour, or a blend from one point to another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fill {
    pub colors: [Color; 2],
    /// In the coordinates of what is filled: a shape's own, or from a tile's centre.
    pub ends: [Point; 2],
}

impl Fill {
    pub fn vertical((top, from): (Color, f32), (bottom, to): (Color, f32)) -> Self {
        Self { colors: [top, bottom], ends: [Point::new(0.0, from), Point::new(0.0, to)] }
    }

    pub(crate) fn faded(self, opacity: f32) -> Self {
        Self { colors: self.colors.map(|color| color.faded(opacity)), ..self }
    }
}

impl From<Color> for Fill {
    fn from(color: Color) -> Self {
        Self { colors: [color; 2], ..Self::default() }
    }
}

/// Marks repeated across a tile or a shape. The numbers are those that the shaders test for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Pattern {
    #[default]
    None = 0,
    /// A row of dots along a tile.
    Dots = 1,
    /// Slanted lines, on a tile or a shape.
    Hatch = 2,
    /// Bands across a tile.
    Dashes = 3,
    /// A tile fades from its centre to its rim.
    Glow = 4,
}

/// A rounded rectangle at any angle, so also a line, a disc or a ring. The shader finds its edge.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tile {
    pub centre: Point,
    pub half_size: Point,
    /// The unit vector along its width.
    pub axis: Point,
    pub radius: f32,
    pub fill: Fill,
    /// Colour and width, inside the edge.
    pub border: (Color, f32),
    /// The distance over which its edge fades.
    pub blur: f32,
    /// With the colour and spacing of the marks.
    pub pattern: (Pattern, Color, f32),
}

impl Tile {
    pub fn new(rect: Rect, fill: impl Into<Fill>) -> Self {
        Self {
            centre: rect.centre(),
            half_size: rect.size() * 0.5,
            axis: Point::new(1.0, 0.0),
            fill: fill.into(),
            ..Self::default()
        }
    }

    pub fn disc(centre: Point, radius: f32, fill: impl Into<Fill>) -> Self {
        Self::new(Rect::around(centre, Point::splat(2.0 * radius)), fill).rounded(radius)
    }

    pub fn ring(centre: Point, radius: f32, color: Color, width: f32) -> Self {
        Self::disc(centre, radius, Color::CLEAR).bordered(color, width)
    }

    /// With round ends.
    #[inline]
    pub fn line(from: Point, to: Point, width: f32, fill: impl Into<Fill>) -> Self {
        let rect =
            Rect::around(from.lerp(to, 0.5), Point::new((to - from).length() + width, width));
        Self { axis: (to - from).unit(), ..Self::new(rect, fill).rounded(width / 2.0) }
    }

    pub fn rounded(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    pub fn bordered(self, color: Color, width: f32) -> Self {
        Self { border: (color, width), ..self }
    }

    pub fn blurred(self, blur: f32) -> Self {
        Self { blur, ..self }
    }

    pub fn patterned(self, pattern: Pattern, color: Color, spacing: f32) -> Self {
        Self { pattern: (pattern, color, spacing), ..self }
    }

    pub fn bounds(&self) -> Rect {
        let (x, y, half) = (self.axis.x.abs(), self.axis.y.abs(), self.half_size);
        Rect::around(
            self.centre,
            Point::new(x * half.x + y * half.y, y * half.x + x * half.y) * 2.0,
        )
        .grown(self.blur)
    }
}

/// A tile or a shape as the shaders' inputs 0 to 7, in device pixels. A list keeps its tiles this way, so that
/// thousands of them are written once and go to the adapter as they are.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Instance {
    pub numbers: [[f32; 4]; 4],
    pub colors: [[u8; 4]; 4],
}

impl Instance {
    #[inline]
    pub fn of(tile: &Tile, scale: f32) -> Self {
        let &Tile {
            centre,
            half_size,
            axis,
            radius,
            fill: Fill { colors, ends },
            border,
            blur,
            pattern,
        } = tile;
        Self {
            numbers: [
                [centre.x, centre.y, half_size.x, half_size.y].map(|length| length * scale),
                [axis.x, axis.y, radius * scale, border.1 * scale],
                [ends[0].x, ends[0].y, ends[1].x, ends[1].y].map(|length| length * scale),
                [blur * scale, f32::from(pattern.0 as u8), pattern.2 * scale, 0.0],
            ],
            colors: [colors[0].bytes(), colors[1].bytes(), border.0.bytes(), pattern.1.bytes()],
        }
    }

    /// Of a tile, in logical pixels.
    #[inline]
    pub fn bounds(&self, scale: f32) -> Rect {
        let [[x, y, half_x, half_y], [along, across, ..], _, [blur, ..]] = self.numbers;
        let [centre, half_size] =
            [Point::new(x, y), Point::new(half_x, half_y)].map(|point| point * (1.0 / scale));
        Tile {
            centre,
            half_size,
            axis: Point::new(along, across),
            blur: blur / scale,
            ..Tile::default()
        }
        .bounds()
    }
}
