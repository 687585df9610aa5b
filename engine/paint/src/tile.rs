//! Tiles, the rounded rectangles that most things are drawn with, and their form for the shaders.

use crate::{Color, Point, Rect};

/// One colour, or a gradient from one point to another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fill {
    /// The colour at each of the ends.
    pub colors: [Color; 2],
    /// Where the gradient starts and finishes, in a shape's own coordinates, or from a tile's
    /// centre.
    pub ends: [Point; 2],
}

impl Fill {
    /// A gradient along y between two colours, each given with its y.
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
    /// No marks.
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
///
/// Lengths are in logical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tile {
    /// The point in its middle.
    pub centre: Point,
    /// Half of its width and half of its height, before it is turned.
    pub half_size: Point,
    /// The unit vector along its width.
    pub axis: Point,
    /// The radius of its corners.
    pub radius: f32,
    /// What it is filled with.
    pub fill: Fill,
    /// The colour and width of a border inside its edge.
    pub border: (Color, f32),
    /// The distance over which its edge fades.
    pub blur: f32,
    /// The marks across it, with their colour and spacing.
    pub pattern: (Pattern, Color, f32),
}

impl Tile {
    /// An upright rectangle with square corners.
    pub fn new(rect: Rect, fill: impl Into<Fill>) -> Self {
        Self {
            centre: rect.centre(),
            half_size: rect.size() * 0.5,
            axis: Point::new(1.0, 0.0),
            fill: fill.into(),
            ..Self::default()
        }
    }

    /// A filled circle.
    pub fn disc(centre: Point, radius: f32, fill: impl Into<Fill>) -> Self {
        Self::new(Rect::around(centre, Point::splat(2.0 * radius)), fill).rounded(radius)
    }

    /// An empty circle, drawn `width` thick inside its `radius`.
    pub fn ring(centre: Point, radius: f32, color: Color, width: f32) -> Self {
        Self::disc(centre, radius, Color::CLEAR).bordered(color, width)
    }

    /// A straight line with round ends, which are centred on `from` and `to`.
    #[inline]
    pub fn line(from: Point, to: Point, width: f32, fill: impl Into<Fill>) -> Self {
        let size = Point::new((to - from).length() + width, width);
        let level = Self::new(Rect::around(from.lerp(to, 0.5), size), fill).rounded(width / 2.0);
        Self { axis: (to - from).unit(), ..level }
    }

    /// The same tile with corners of this radius.
    pub fn rounded(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    /// The same tile with a border inside its edge.
    pub fn bordered(self, color: Color, width: f32) -> Self {
        Self { border: (color, width), ..self }
    }

    /// The same tile with an edge that fades over this distance.
    pub fn blurred(self, blur: f32) -> Self {
        Self { blur, ..self }
    }

    /// The same tile with marks across it, `spacing` apart.
    pub fn patterned(self, pattern: Pattern, color: Color, spacing: f32) -> Self {
        Self { pattern: (pattern, color, spacing), ..self }
    }

    /// An upright rectangle that holds it, blur included.
    pub fn bounds(&self) -> Rect {
        let cos = self.axis.x.abs();
        let sin = self.axis.y.abs();
        let half = self.half_size;
        let reach = Point::new(cos * half.x + sin * half.y, sin * half.x + cos * half.y);
        Rect::around(self.centre, reach * 2.0).grown(self.blur)
    }

    /// Multiplies the alpha of each of its colours.
    #[inline]
    pub(crate) fn fade(&mut self, opacity: f32) {
        let (border_color, _) = &mut self.border;
        let (_, pattern_color, _) = &mut self.pattern;
        self.fill = self.fill.faded(opacity);
        *border_color = border_color.faded(opacity);
        *pattern_color = pattern_color.faded(opacity);
    }

    /// Makes a border with no width clear, so that it cannot tint the edge.
    #[inline]
    pub(crate) fn hide_empty_border(&mut self) {
        let (color, width) = self.border;
        let shown_color = if width > 0.0 { color } else { Color::CLEAR };
        self.border = (shown_color, width);
    }

    #[inline]
    pub(crate) fn has_visible_color(&self) -> bool {
        let [start, end, border, pattern] = self.colors();
        start.alpha() + end.alpha() + border.alpha() + pattern.alpha() > 0.0
    }

    /// The fill's two colours, the border's and the pattern's.
    #[inline]
    fn colors(&self) -> [Color; 4] {
        let [start, end] = self.fill.colors;
        let (border, _) = self.border;
        let (_, pattern, _) = self.pattern;
        [start, end, border, pattern]
    }
}

/// A tile or a shape as the shaders' inputs 0 to 7, in device pixels.
///
/// A list keeps its tiles this way, so that thousands of them are written once and go to the
/// adapter as they are.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Instance {
    /// Inputs 0 to 3. For a tile they are its centre and half size; its axis, radius and border
    /// width; the ends of its gradient; and its blur, pattern and the pattern's spacing.
    pub numbers: [[f32; 4]; 4],
    /// Inputs 4 to 7. For a tile they are its fill's two colours, its border's and its pattern's.
    pub colors: [[u8; 4]; 4],
}

impl Instance {
    /// Packs a tile, at `scale` device pixels to a logical pixel.
    #[inline]
    pub fn of(tile: &Tile, scale: f32) -> Self {
        let centre = tile.centre * scale;
        let half_size = tile.half_size * scale;
        let gradient_start = tile.fill.ends[0] * scale;
        let gradient_end = tile.fill.ends[1] * scale;
        let (_, border_width) = tile.border;
        let (pattern, _, spacing) = tile.pattern;
        let [start_color, end_color, border_color, pattern_color] = tile.colors();
        Self {
            numbers: [
                [centre.x, centre.y, half_size.x, half_size.y],
                [tile.axis.x, tile.axis.y, tile.radius * scale, border_width * scale],
                [gradient_start.x, gradient_start.y, gradient_end.x, gradient_end.y],
                [tile.blur * scale, f32::from(pattern as u8), spacing * scale, 0.0],
            ],
            colors: [
                start_color.bytes(),
                end_color.bytes(),
                border_color.bytes(),
                pattern_color.bytes(),
            ],
        }
    }

    /// The bounds in logical pixels of the tile that was packed at this `scale`.
    #[inline]
    pub fn bounds(&self, scale: f32) -> Rect {
        let [[x, y, half_width, half_height], [axis_x, axis_y, ..], _, [blur, ..]] = self.numbers;
        let tile = Tile {
            centre: Point::new(x, y) * (1.0 / scale),
            half_size: Point::new(half_width, half_height) * (1.0 / scale),
            axis: Point::new(axis_x, axis_y),
            blur: blur / scale,
            ..Tile::default()
        };
        tile.bounds()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RED: Color = Color([1.0, 0.0, 0.0, 1.0]);
    const GREEN: Color = Color([0.0, 1.0, 0.0, 1.0]);
    const BLUE: Color = Color([0.0, 0.0, 1.0, 1.0]);

    fn upright_line() -> Tile {
        Tile::line(Point::new(10.0, 20.0), Point::new(10.0, 28.0), 2.0, RED)
    }

    #[test]
    fn a_line_reaches_half_its_width_past_each_end() {
        let expected = Rect { min: Point::new(9.0, 19.0), max: Point::new(11.0, 29.0) };
        assert_eq!(upright_line().bounds(), expected);
        assert_eq!(Instance::of(&upright_line(), 2.0).bounds(2.0), expected);
    }

    #[test]
    fn an_instance_is_laid_out_as_the_shader_reads_it() {
        let fill = Fill::vertical((RED, -3.0), (GREEN, 4.0));
        let tile = Tile { fill, ..upright_line() }.bordered(BLUE, 0.5).blurred(6.0).patterned(
            Pattern::Dashes,
            Color([1.0; 4]),
            7.0,
        );
        let instance = Instance::of(&tile, 2.0);
        assert_eq!(instance.numbers[0], [20.0, 48.0, 10.0, 2.0]);
        assert_eq!(instance.numbers[1], [0.0, 1.0, 2.0, 1.0]);
        assert_eq!(instance.numbers[2], [0.0, -6.0, 0.0, 8.0]);
        assert_eq!(instance.numbers[3], [12.0, 3.0, 14.0, 0.0]);
        assert_eq!(
            instance.colors,
            [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [255; 4]]
        );
    }
}
