//! Images: a bitmap, or shapes whose colours may come from a theme.

use crate::{Color, DisplayList, Fill, Point, Rect, Shape, Transform};
use std::sync::Arc;

/// Pixels to draw. Keep it and draw it again: the renderer uploads each bitmap once.
#[derive(Debug)]
pub struct Bitmap {
    size: [u32; 2],
    pixels: Vec<[u8; 4]>,
}

impl PartialEq for Bitmap {
    /// A bitmap is equal only to itself.
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Bitmap {
    /// From rows of sRGB pixels with straight alpha, from the top. Nothing if they do not fill it.
    pub fn new(size: [u32; 2], mut pixels: Vec<[u8; 4]>) -> Option<Self> {
        if pixels.is_empty() || pixels.len() as u64 != u64::from(size[0]) * u64::from(size[1]) {
            return None;
        }
        for [channels @ .., alpha] in &mut pixels {
            *channels = channels.map(|c| ((u16::from(c) * u16::from(*alpha) + 127) / 255) as u8);
        }
        Some(Self { size, pixels })
    }

    /// Its width and height.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// Its rows from the top, with each colour multiplied by its alpha.
    pub fn pixels(&self) -> &[[u8; 4]] {
        &self.pixels
    }

    /// The next level of its mipmap. One pixel has none.
    pub fn halved(&self) -> Option<Self> {
        let [width, height] = self.size.map(|side| side as usize);
        if width * height == 1 {
            return None;
        }
        let size = self.size.map(|side| (side / 2).max(1));
        let mut pixels = Vec::with_capacity(self.pixels.len() / 4 + 1);
        for y in 0..size[1] as usize {
            let rows = [2 * y, 2 * y + 1].map(|row| &self.pixels[row.min(height - 1) * width..]);
            for x in 0..size[0] as usize {
                let [left, right] = [2 * x, (2 * x + 1).min(width - 1)];
                let four = [rows[0][left], rows[0][right], rows[1][left], rows[1][right]];
                let sum = |channel: usize| four.iter().map(|p| u16::from(p[channel])).sum::<u16>();
                pixels.push([0, 1, 2, 3].map(|channel| ((sum(channel) + 2) / 4) as u8));
            }
        }
        Some(Self { size, pixels })
    }
}

/// Where a colour in an image comes from.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Ink {
    /// The image itself.
    Fixed(Color),
    /// Whatever draws the image, as text does.
    Current,
    /// A theme's token, or else the colour beside it.
    Token(String, Color),
}

/// One filled shape of an image.
#[derive(Clone, Debug)]
pub struct ImagePart {
    /// In the image's own units.
    pub shape: Shape,
    /// The colour at each end of its gradient, with an opacity.
    pub inks: [(Ink, f32); 2],
    /// Where the gradient starts and finishes.
    pub ends: [Point; 2],
}

/// What an image's inks stand for where it is drawn.
#[derive(Clone, Copy)]
pub struct Palette<'a> {
    /// For [`Ink::Current`].
    pub current: Color,
    /// Looks up an [`Ink::Token`].
    pub tokens: &'a dyn Fn(&str) -> Option<Color>,
}

/// A picture, whose own units run right and down from its top left corner.
#[derive(Clone, Debug)]
pub struct Image {
    size: Point,
    parts: Vec<ImagePart>,
    bitmap: Option<Arc<Bitmap>>,
}

impl Image {
    /// Of shapes, from back to front.
    pub fn of_parts(size: Point, parts: Vec<ImagePart>) -> Self {
        Self { size, parts, bitmap: None }
    }

    /// Whose units are the bitmap's pixels.
    pub fn of_bitmap(bitmap: Bitmap) -> Self {
        let size = Point::new(bitmap.size[0] as f32, bitmap.size[1] as f32);
        Self { size, parts: Vec::new(), bitmap: Some(Arc::new(bitmap)) }
    }

    /// Its width and height.
    pub fn size(&self) -> Point {
        self.size
    }

    /// Its shapes, of which a bitmap has none.
    pub fn parts(&self) -> &[ImagePart] {
        &self.parts
    }

    /// Its pixels, if it is not made of shapes.
    pub fn bitmap(&self) -> Option<&Bitmap> {
        self.bitmap.as_deref()
    }

    /// What stretches it over a rectangle.
    pub fn stretched(&self, rect: Rect) -> Transform {
        let size = rect.size();
        Transform::new(rect.min, 1.0).scaled(size.x / self.size.x, size.y / self.size.y)
    }

    /// What makes it as large as fits in the middle of a rectangle.
    pub fn fitted(&self, rect: Rect) -> Transform {
        let scale = (rect.size().x / self.size.x).min(rect.size().y / self.size.y).max(0.0);
        self.stretched(Rect::around(rect.centre(), self.size * scale))
    }

    /// Adds it to a list once for each transform. Copies that are given together share draw calls,
    /// and where they overlap their parts are mingled.
    pub fn draw(&self, list: &mut DisplayList, copies: &[Transform], palette: Palette) {
        if let Some(bitmap) = &self.bitmap {
            for &transform in copies {
                list.bitmap(bitmap, transform);
            }
        }
        for part in &self.parts {
            let colors =
                part.inks.each_ref().map(|(ink, opacity)| palette.color(ink).faded(*opacity));
            for &transform in copies {
                list.shape(&part.shape, transform, Fill { colors, ends: part.ends });
            }
        }
    }

    /// Covers a rectangle with it in nine slices. Its corners, `inset` of its own units square, keep
    /// their shape and are drawn `border` pixels square. The rest is stretched.
    pub fn draw_sliced(
        &self,
        list: &mut DisplayList,
        rect: Rect,
        [inset, border]: [f32; 2],
        palette: Palette,
    ) {
        let inset = inset.min(0.49 * self.size.x.min(self.size.y));
        let border =
            if inset > 0.0 { border.min(rect.size().x.min(rect.size().y) / 2.0) } else { 0.0 };
        let whole = Rect::new(Point::ZERO, self.size);
        let sources = nine_slices(whole, whole.grown(-inset));
        let targets = nine_slices(list.snapped(rect), list.snapped(rect.grown(-border)));
        let clip = list.present_clip();
        for (source, target) in sources.into_iter().zip(targets) {
            if target.size().x.min(target.size().y) <= 0.0 {
                continue;
            }
            let stretch = Transform::new(Point::ZERO, 1.0)
                .scaled(target.size().x / source.size().x, target.size().y / source.size().y);
            list.clip(target.clipped(clip));
            let origin = target.min - stretch.apply(source.min);
            self.draw(list, &[Transform { origin, ..stretch }], palette);
        }
        list.clip(clip);
    }
}

impl Palette<'_> {
    fn color(&self, ink: &Ink) -> Color {
        match ink {
            Ink::Fixed(color) => *color,
            Ink::Current => self.current,
            Ink::Token(name, otherwise) => (self.tokens)(name).unwrap_or(*otherwise),
        }
    }
}

/// Row by row, the parts into which the edges of `inner` cut `outer`.
fn nine_slices(outer: Rect, inner: Rect) -> [Rect; 9] {
    let cuts = [outer.min, inner.min, inner.max, outer.max];
    std::array::from_fn(|index| {
        let [column, row] = [index % 3, index / 3];
        Rect {
            min: Point::new(cuts[column].x, cuts[row].y),
            max: Point::new(cuts[column + 1].x, cuts[row + 1].y),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Item;

    #[test]
    fn a_clear_pixel_lends_no_colour_to_the_next_level() {
        let bitmap = Bitmap::new([2, 1], vec![[255, 0, 0, 255], [0, 255, 0, 0]]).unwrap();
        let half = bitmap.halved().unwrap();
        assert_eq!(half.pixels(), [[128, 0, 0, 128]]);
        assert!(half.halved().is_none());
    }

    #[test]
    fn slicing_keeps_the_corners_square_and_stretches_the_middle() {
        let image = Image::of_bitmap(Bitmap::new([30, 30], vec![[255; 4]; 900]).unwrap());
        let mut list = DisplayList::new(Point::splat(500.0), 1.0);
        let palette = Palette { current: Color::CLEAR, tokens: &|_| None };
        image.draw_sliced(
            &mut list,
            Rect::new(Point::ZERO, Point::new(210.0, 60.0)),
            [10.0, 5.0],
            palette,
        );
        let mut transforms = list.items().iter().filter_map(|item| match item {
            Item::Bitmap { transform, .. } => Some(*transform),
            _ => None,
        });
        let middle = transforms.nth(4).unwrap();
        assert_eq!(middle.apply(Point::splat(10.0)), Point::splat(5.0));
        assert_eq!(middle.apply(Point::splat(20.0)), Point::new(205.0, 55.0));
        let last = transforms.next_back().unwrap();
        assert_eq!(last, Transform::new(Point::new(195.0, 45.0), 0.5));
    }
}
