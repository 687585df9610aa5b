use crate::{Color, Point, Rect, Shape, Text, Transform};
use std::sync::Arc;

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

    fn faded(self, opacity: f32) -> Self {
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
        let rect = Rect::around(from.lerp(to, 0.5), Point::new((to - from).length() + width, width));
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
        Rect::around(self.centre, Point::new(x * half.x + y * half.y, y * half.x + x * half.y) * 2.0).grown(self.blur)
    }
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Item {
    Tile(Tile),
    /// `hatch` is the colour and spacing of slanted lines over the fill.
    Shape {
        shape: Shape,
        transform: Transform,
        fill: Fill,
        hatch: (Color, f32),
    },
    Text(Text),
    /// Another list, stretched over `rect`.
    Picture {
        picture: Arc<DisplayList>,
        rect: Rect,
        opacity: f32,
    },
    /// Holds for what follows, until the next.
    Clip(Rect),
}

/// Things to draw, from back to front.
#[derive(Clone, Debug, PartialEq)]
pub struct DisplayList {
    items: Vec<Item>,
    backdrop: usize,
    bounds: Rect,
    scale: f32,
    clip: Rect,
    /// Multiplies the alpha of whatever is added.
    pub opacity: f32,
}

impl DisplayList {
    /// `scale` is device pixels to a logical pixel.
    pub fn new(size: Point, scale: f32) -> Self {
        let bounds = Rect::new(Point::ZERO, size);
        Self { items: Vec::new(), backdrop: 0, bounds, scale, clip: bounds, opacity: 1.0 }
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// Says that what has been added so far seldom changes, so that a renderer may keep the picture of it.
    pub fn end_backdrop(&mut self) {
        self.clip(self.bounds);
        self.backdrop = self.items.len();
    }

    /// The items of that backdrop, and then the rest.
    pub fn layers(&self) -> (&[Item], &[Item]) {
        self.items.split_at(self.backdrop)
    }

    /// An empty list in this one's memory.
    pub fn reused(mut self, size: Point, scale: f32) -> Self {
        self.items.clear();
        Self { items: self.items, ..Self::new(size, scale) }
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// Its width and height in device pixels, each at least 1.
    pub fn device_size(&self) -> [u32; 2] {
        [self.bounds.max.x, self.bounds.max.y].map(|side| ((side * self.scale).round() as u32).max(1))
    }

    /// With its edges on device pixels.
    pub fn snapped(&self, rect: Rect) -> Rect {
        let snap = |point: Point| {
            Point::new((point.x * self.scale).round(), (point.y * self.scale).round()) * (1.0 / self.scale)
        };
        Rect { min: snap(rect.min), max: snap(rect.max) }
    }

    /// A whole number of device pixels, and at least one unless `width` is zero.
    pub fn hairline(&self, width: f32) -> f32 {
        if width > 0.0 { (width * self.scale).round().max(1.0) / self.scale } else { 0.0 }
    }

    /// A crisp level or upright line.
    pub fn rule(&self, from: Point, to: Point, width: f32, color: Color) -> Tile {
        let rect = Rect::holding([from, to]).grown(self.hairline(width) / 2.0);
        Tile::new(rect.moved(self.snapped(rect).min - rect.min), color)
    }

    pub fn clip(&mut self, rect: Rect) {
        if rect != self.clip {
            self.clip = rect;
            self.items.push(Item::Clip(rect));
        }
    }

    #[inline]
    pub fn tile(&mut self, mut tile: Tile) {
        if self.opacity != 1.0 {
            (tile.fill, tile.border.0) = (tile.fill.faded(self.opacity), tile.border.0.faded(self.opacity));
            tile.pattern.1 = tile.pattern.1.faded(self.opacity);
        }
        tile.border.0 = if tile.border.1 > 0.0 { tile.border.0 } else { Color::CLEAR };
        let is_seen =
            tile.fill.colors[0].alpha() + tile.fill.colors[1].alpha() + tile.border.0.alpha() + tile.pattern.1.alpha()
                > 0.0;
        if is_seen && (self.clip.contains(tile.centre) || tile.bounds().overlaps(self.clip)) {
            self.items.push(Item::Tile(tile));
        }
    }

    pub fn shape(&mut self, shape: &Shape, transform: Transform, fill: impl Into<Fill>) {
        self.hatched_shape(shape, transform, fill, (Color::CLEAR, 0.0));
    }

    pub fn hatched_shape(&mut self, shape: &Shape, transform: Transform, fill: impl Into<Fill>, hatch: (Color, f32)) {
        let (fill, hatch) = (fill.into().faded(self.opacity), (hatch.0.faded(self.opacity), hatch.1));
        let seen = fill.colors.iter().chain([&hatch.0]).any(|color| color.alpha() > 0.0);
        if seen && transform.bounds_of(shape.bounds()).overlaps(self.clip) {
            self.items.push(Item::Shape { shape: shape.clone(), transform, fill, hatch });
        }
    }

    /// Keep the picture and draw it again: the renderer paints each one once, at its own scale.
    pub fn picture(&mut self, picture: &Arc<Self>, rect: Rect) {
        if rect.overlaps(self.clip) {
            self.items.push(Item::Picture {
                picture: picture.clone(),
                rect: self.snapped(rect),
                opacity: self.opacity,
            });
        }
    }

    pub fn text(&mut self, text: Text) {
        if !text.text.is_empty() && text.rect.overlaps(self.clip) {
            self.items.push(Item::Text(Text { color: text.color.faded(self.opacity), ..text }));
        }
    }
}
