//! The display list itself, which drops what cannot be seen and batches tiles into runs.

use crate::{Bitmap, Color, Fill, Instance, Point, Rect, Shape, Text, TextStyle, Tile, Transform};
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
    /// Pixels, smoothly scaled.
    Bitmap {
        /// The pixels.
        bitmap: Arc<Bitmap>,
        /// From its pixels to the list.
        transform: Transform,
        /// What its alpha is multiplied by.
        opacity: f32,
    },
    /// Another list, drawn on nothing and then laid over this one. So even text can be turned.
    Overlay {
        /// The list to draw.
        picture: Arc<DisplayList>,
        /// From that list to this.
        transform: Transform,
        /// What its alpha is multiplied by.
        opacity: f32,
    },
    /// The family of all text, until the next. See [`TextStyle::family`].
    Family(Option<Arc<str>>),
}

/// Things to draw, from back to front.
#[derive(Clone, Debug, PartialEq)]
pub struct DisplayList {
    items: Vec<Item>,
    tiles: Vec<Instance>,
    backdrop_item_count: usize,
    backdrop_tile_count: usize,
    scene_item_count: usize,
    family: Option<Arc<str>>,
    /// The seconds that shaders are told have passed.
    pub time: f32,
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
            scene_item_count: 0,
            family: None,
            time: 0.0,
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

    /// The part of it within a rectangle, as a list of that size. It has no backdrop and no scene.
    pub fn cropped(mut self, rect: Rect) -> Self {
        let shift = rect.min * -1.0;
        for tile in &mut self.tiles {
            tile.numbers[0][0] += shift.x * self.scale;
            tile.numbers[0][1] += shift.y * self.scale;
        }
        for item in &mut self.items {
            match item {
                Item::Shape { transform, .. }
                | Item::Bitmap { transform, .. }
                | Item::Overlay { transform, .. } => transform.origin = transform.origin + shift,
                Item::Text(Text { rect, .. }) | Item::Picture { rect, .. } | Item::Clip(rect) => {
                    *rect = rect.moved(shift);
                }
                Item::Tiles(_) | Item::Family(_) => {}
            }
        }
        Self { items: self.items, tiles: self.tiles, ..Self::new(rect.size(), self.scale) }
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
        self.end_scene();
        self.backdrop_item_count = self.items.len();
        self.backdrop_tile_count = self.tiles.len();
    }

    /// Says that a post-process pass is to work on what has been added so far, and on nothing that
    /// follows. It also ends any clip.
    pub fn end_scene(&mut self) {
        self.clip(self.bounds);
        self.set_family(&None);
        self.scene_item_count = self.items.len();
    }

    /// The items between the end of the backdrop and the end of the scene, and then the rest.
    pub fn foreground(&self) -> (&[Item], &[Item]) {
        self.items[self.backdrop_item_count..]
            .split_at(self.scene_item_count - self.backdrop_item_count)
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

    /// What is added now is clipped to this.
    pub fn present_clip(&self) -> Rect {
        self.clip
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

    /// Lengthens the last run of tiles, or starts one. No run crosses the end of the scene.
    #[inline]
    fn push_instance(&mut self, instance: Instance) {
        let index = self.tiles.len() as u32;
        self.tiles.push(instance);
        match self.items[self.scene_item_count..].last_mut() {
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

    /// Adds a bitmap, unless it cannot be seen.
    pub fn bitmap(&mut self, bitmap: &Arc<Bitmap>, transform: Transform) {
        let [width, height] = bitmap.size().map(|side| side as f32);
        if transform
            .bounds_of(Rect::new(Point::ZERO, Point::new(width, height)))
            .overlaps(self.clip)
        {
            self.items.push(Item::Bitmap {
                bitmap: bitmap.clone(),
                transform,
                opacity: self.opacity,
            });
        }
    }

    /// Adds another list with nothing behind it. As with a picture, keep it and draw it again.
    pub fn overlay(&mut self, picture: &Arc<Self>, transform: Transform) {
        if transform.bounds_of(picture.bounds).overlaps(self.clip) {
            let picture = picture.clone();
            self.items.push(Item::Overlay { picture, transform, opacity: self.opacity });
        }
    }

    /// Adds text in the built-in family, unless it is empty or outside the clip.
    pub fn text(&mut self, text: Text) {
        let style = TextStyle::new(text.font, None);
        self.styled_text(text, &style);
    }

    /// The same in a style's family.
    pub fn styled_text(&mut self, text: Text, style: &TextStyle) {
        if !text.text.is_empty() && text.rect.overlaps(self.clip) {
            self.set_family(&style.family);
            self.items.push(Item::Text(Text { color: text.color.faded(self.opacity), ..text }));
        }
    }

    fn set_family(&mut self, family: &Option<Arc<str>>) {
        if self.family != *family {
            self.family.clone_from(family);
            self.items.push(Item::Family(family.clone()));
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
