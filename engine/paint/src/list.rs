//! The display list itself, which drops what cannot be seen and batches tiles into runs.

use crate::{Color, Fill, Instance, Point, Rect, Shape, Text, Tile, Transform};
use std::ops::Range;
use std::sync::Arc;

/// One entry of a display list.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Item {
    /// A run of the list's [`DisplayList::tiles`].
    Tiles(Range<u32>),
    /// A filled outline.
    Shape {
        /// The outline, in its own coordinates.
        shape: Shape,
        /// Where it lands in the list.
        transform: Transform,
        /// What it is filled with.
        fill: Fill,
        /// The colour and spacing of slanted lines over the fill.
        hatch: (Color, f32),
    },
    /// A block of text.
    Text(Text),
    /// Another list, drawn as an image.
    Picture {
        /// The list to draw.
        picture: Arc<DisplayList>,
        /// The rectangle that it is stretched over.
        rect: Rect,
        /// What its alpha is multiplied by.
        opacity: f32,
    },
    /// The rectangle that everything is clipped to, until the next clip.
    Clip(Rect),
}

/// Things to draw, from back to front.
#[derive(Clone, Debug, PartialEq)]
pub struct DisplayList {
    items: Vec<Item>,
    tiles: Vec<Instance>,
    backdrop_item_count: usize,
    backdrop_tile_count: usize,
    bounds: Rect,
    scale: f32,
    clip: Rect,
    /// Multiplies the alpha of whatever is added.
    pub opacity: f32,
}

impl DisplayList {
    /// An empty list of `size` logical pixels, with `scale` device pixels to each.
    pub fn new(size: Point, scale: f32) -> Self {
        let bounds = Rect::new(Point::ZERO, size);
        Self {
            items: Vec::new(),
            tiles: Vec::new(),
            backdrop_item_count: 0,
            backdrop_tile_count: 0,
            bounds,
            scale,
            clip: bounds,
            opacity: 1.0,
        }
    }

    /// An empty list in this one's memory.
    pub fn reused(mut self, size: Point, scale: f32) -> Self {
        self.items.clear();
        self.tiles.clear();
        Self { items: self.items, tiles: self.tiles, ..Self::new(size, scale) }
    }

    /// Everything to draw, from back to front.
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// The tiles that each [`Item::Tiles`] is a run of.
    pub fn tiles(&self) -> &[Instance] {
        &self.tiles
    }

    /// Says that what has been added so far seldom changes, so that a renderer may keep the
    /// picture of it. It also ends any clip.
    pub fn end_backdrop(&mut self) {
        self.clip(self.bounds);
        self.backdrop_item_count = self.items.len();
        self.backdrop_tile_count = self.tiles.len();
    }

    /// The items of the backdrop, and then the rest.
    pub fn layers(&self) -> (&[Item], &[Item]) {
        self.items.split_at(self.backdrop_item_count)
    }

    /// The tiles of the backdrop.
    pub fn backdrop_tiles(&self) -> &[Instance] {
        &self.tiles[..self.backdrop_tile_count]
    }

    /// The whole area to draw on, in logical pixels from the origin.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Device pixels to a logical pixel.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// Its width and height in device pixels, each at least 1.
    pub fn device_size(&self) -> [u32; 2] {
        let to_device = |side: f32| ((side * self.scale).round() as u32).max(1);
        [to_device(self.bounds.max.x), to_device(self.bounds.max.y)]
    }

    /// The rectangle with its edges moved to the nearest edges of device pixels.
    pub fn snapped(&self, rect: Rect) -> Rect {
        let snap = |point: Point| {
            let device = point * self.scale;
            Point::new(device.x.round(), device.y.round()) * (1.0 / self.scale)
        };
        Rect { min: snap(rect.min), max: snap(rect.max) }
    }

    /// The width rounded to a whole number of device pixels, and to at least one unless it is zero.
    pub fn hairline(&self, width: f32) -> f32 {
        if width > 0.0 { (width * self.scale).round().max(1.0) / self.scale } else { 0.0 }
    }

    /// The tile for a crisp level or upright line. It is not added to the list.
    pub fn rule(&self, from: Point, to: Point, width: f32, color: Color) -> Tile {
        let rect = Rect::holding([from, to]).grown(self.hairline(width) / 2.0);
        let shift = self.snapped(rect).min - rect.min;
        Tile::new(rect.moved(shift), color)
    }

    /// Clips what is added from here on to `rect`, in place of any clip before.
    pub fn clip(&mut self, rect: Rect) {
        if rect != self.clip {
            self.clip = rect;
            self.items.push(Item::Clip(rect));
        }
    }

    /// Adds a tile, unless it cannot be seen.
    #[inline]
    pub fn tile(&mut self, mut tile: Tile) {
        if self.opacity != 1.0 {
            tile.fade(self.opacity);
        }
        tile.hide_empty_border();
        // Most tiles have their centre inside the clip, which saves working out their bounds.
        if tile.has_visible_color()
            && (self.clip.contains(tile.centre) || tile.bounds().overlaps(self.clip))
        {
            self.push_instance(Instance::of(&tile, self.scale));
        }
    }

    /// Lengthens the last run of tiles, or starts one. No run crosses the end of the backdrop.
    #[inline]
    fn push_instance(&mut self, instance: Instance) {
        let index = self.tiles.len() as u32;
        self.tiles.push(instance);
        match self.items[self.backdrop_item_count..].last_mut() {
            Some(Item::Tiles(run)) => run.end += 1,
            _ => self.items.push(Item::Tiles(index..index + 1)),
        }
    }

    /// Adds a filled shape, unless it cannot be seen.
    pub fn shape(&mut self, shape: &Shape, transform: Transform, fill: impl Into<Fill>) {
        self.hatched_shape(shape, transform, fill, (Color::CLEAR, 0.0));
    }

    /// Adds a filled shape under slanted lines, whose colour and spacing are `hatch`.
    pub fn hatched_shape(
        &mut self,
        shape: &Shape,
        transform: Transform,
        fill: impl Into<Fill>,
        hatch: (Color, f32),
    ) {
        let fill = fill.into().faded(self.opacity);
        let (hatch_color, spacing) = hatch;
        let hatch_color = hatch_color.faded(self.opacity);
        let has_visible_color =
            fill.colors.iter().any(|color| color.alpha() > 0.0) || hatch_color.alpha() > 0.0;
        if has_visible_color && transform.bounds_of(shape.bounds()).overlaps(self.clip) {
            let hatch = (hatch_color, spacing);
            self.items.push(Item::Shape { shape: shape.clone(), transform, fill, hatch });
        }
    }

    /// Adds another list, stretched over `rect`.
    ///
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

    /// Adds text, unless it is empty or outside the clip.
    pub fn text(&mut self, text: Text) {
        if !text.text.is_empty() && text.rect.overlaps(self.clip) {
            self.items.push(Item::Text(Text { color: text.color.faded(self.opacity), ..text }));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WHITE: Color = Color([1.0; 4]);

    /// 100 logical pixels square, at two device pixels to each.
    fn list() -> DisplayList {
        DisplayList::new(Point::splat(100.0), 2.0)
    }

    fn disc_at(x: f32) -> Tile {
        Tile::disc(Point::new(x, 50.0), 5.0, WHITE)
    }

    #[test]
    fn tiles_form_one_run_until_the_backdrop_ends() {
        let mut list = list();
        list.tile(disc_at(10.0));
        list.tile(disc_at(20.0));
        list.end_backdrop();
        list.tile(disc_at(30.0));
        let (backdrop, rest) = list.layers();
        assert_eq!(backdrop, [Item::Tiles(0..2)]);
        assert_eq!(rest, [Item::Tiles(2..3)]);
        assert_eq!(list.backdrop_tiles().len(), 2);
    }

    #[test]
    fn only_tiles_that_can_be_seen_are_kept() {
        let is_kept = |tile| {
            let mut list = list();
            list.tile(tile);
            !list.tiles().is_empty()
        };
        assert!(is_kept(disc_at(104.0)));
        assert!(!is_kept(disc_at(106.0)));
        assert!(is_kept(disc_at(106.0).blurred(2.0)));
        assert!(is_kept(Tile::ring(Point::splat(50.0), 5.0, WHITE, 1.0)));
        assert!(!is_kept(Tile::ring(Point::splat(50.0), 5.0, WHITE, 0.0)));
    }

    #[test]
    fn opacity_fades_every_colour_of_a_tile() {
        let mut list = list();
        list.opacity = 0.2;
        list.tile(disc_at(10.0).bordered(WHITE, 1.0).patterned(crate::Pattern::Dots, WHITE, 4.0));
        assert_eq!(list.tiles()[0].colors, [[255, 255, 255, 51]; 4]);
    }

    #[test]
    fn edges_and_widths_fall_on_device_pixels() {
        let list = list();
        let rect = Rect { min: Point::new(0.2, 0.3), max: Point::new(9.7, 9.8) };
        let snapped = Rect { min: Point::new(0.0, 0.5), max: Point::new(9.5, 10.0) };
        assert_eq!(list.snapped(rect), snapped);
        assert_eq!([0.0, 0.1, 1.3].map(|width| list.hairline(width)), [0.0, 0.5, 1.5]);
        assert_eq!(list.device_size(), [200, 200]);
    }
}
