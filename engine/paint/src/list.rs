use crate::{Color, Fill, Instance, Point, Rect, Shape, Text, Tile, Transform};
use std::ops::Range;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Item {
    /// A run of the list's [`DisplayList::tiles`].
    Tiles(Range<u32>),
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
    tiles: Vec<Instance>,
    /// How many of the items, and of the tiles.
    backdrop: [usize; 2],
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
        Self {
            items: Vec::new(),
            tiles: Vec::new(),
            backdrop: [0; 2],
            bounds,
            scale,
            clip: bounds,
            opacity: 1.0,
        }
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn tiles(&self) -> &[Instance] {
        &self.tiles
    }

    /// Says that what has been added so far seldom changes, so that a renderer may keep the picture of it.
    pub fn end_backdrop(&mut self) {
        self.clip(self.bounds);
        self.backdrop = [self.items.len(), self.tiles.len()];
    }

    /// The items of that backdrop, and then the rest.
    pub fn layers(&self) -> (&[Item], &[Item]) {
        self.items.split_at(self.backdrop[0])
    }

    pub fn backdrop_tiles(&self) -> &[Instance] {
        &self.tiles[..self.backdrop[1]]
    }

    /// An empty list in this one's memory.
    pub fn reused(mut self, size: Point, scale: f32) -> Self {
        self.items.clear();
        self.tiles.clear();
        Self { items: self.items, tiles: self.tiles, ..Self::new(size, scale) }
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// Its width and height in device pixels, each at least 1.
    pub fn device_size(&self) -> [u32; 2] {
        [self.bounds.max.x, self.bounds.max.y]
            .map(|side| ((side * self.scale).round() as u32).max(1))
    }

    /// With its edges on device pixels.
    pub fn snapped(&self, rect: Rect) -> Rect {
        let snap = |point: Point| {
            Point::new((point.x * self.scale).round(), (point.y * self.scale).round())
                * (1.0 / self.scale)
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
            (tile.fill, tile.border.0) =
                (tile.fill.faded(self.opacity), tile.border.0.faded(self.opacity));
            tile.pattern.1 = tile.pattern.1.faded(self.opacity);
        }
        tile.border.0 = if tile.border.1 > 0.0 { tile.border.0 } else { Color::CLEAR };
        let is_seen = tile.fill.colors[0].alpha()
            + tile.fill.colors[1].alpha()
            + tile.border.0.alpha()
            + tile.pattern.1.alpha()
            > 0.0;
        if is_seen && (self.clip.contains(tile.centre) || tile.bounds().overlaps(self.clip)) {
            let next = self.tiles.len() as u32;
            self.tiles.push(Instance::of(&tile, self.scale));
            match self.items[self.backdrop[0]..].last_mut() {
                Some(Item::Tiles(run)) => run.end += 1,
                _ => self.items.push(Item::Tiles(next..next + 1)),
            }
        }
    }

    pub fn shape(&mut self, shape: &Shape, transform: Transform, fill: impl Into<Fill>) {
        self.hatched_shape(shape, transform, fill, (Color::CLEAR, 0.0));
    }

    pub fn hatched_shape(
        &mut self,
        shape: &Shape,
        transform: Transform,
        fill: impl Into<Fill>,
        hatch: (Color, f32),
    ) {
        let (fill, hatch) =
            (fill.into().faded(self.opacity), (hatch.0.faded(self.opacity), hatch.1));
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
