//! The theme's images behind the level.

use crate::scene::{Painter, art};
use skewback_paint::{Point, Rect, Tile, Transform};
use skewback_ui::Backdrop;
use std::ops::Range;

/// One that would repeat more often than this across the window is cut short.
const MAX_COPIES: i32 = 100;
/// Device pixels by which each copy reaches into the next, so that no seam shows.
const OVERLAP: f32 = 1.0;

impl Painter<'_> {
    /// Draws those whose nearness is in a range, the farthest first.
    pub(super) fn draw_backdrops(&mut self, nearness: Range<f32>) {
        let mut backdrops: Vec<&Backdrop> = self.theme.backdrops().collect();
        backdrops.retain(|backdrop| nearness.contains(&backdrop.nearness));
        backdrops.sort_by(|a, b| a.nearness.total_cmp(&b.nearness));
        for backdrop in backdrops {
            self.draw_backdrop(backdrop);
        }
    }

    fn draw_backdrop(&mut self, backdrop: &Backdrop) {
        let Some(image) = art::find(self.view.appearance, &backdrop.image) else { return };
        let [x, y] = backdrop.place;
        let drift = if backdrop.repeat { backdrop.drift * self.time } else { 0.0 };
        let size = if backdrop.fits { self.scenery.size_factor } else { 1.0 };
        let foot = self.scenery.middle + Point::new(x + drift, y) * size;
        let placed =
            self.parallax(backdrop.nearness).after(Transform::new(foot, size * backdrop.height));
        let first =
            placed.after(art::standing(image)).bounds_of(Rect::new(Point::ZERO, image.size()));

        let screen = self.list.bounds();
        let width = first.size().x;
        let overlap = OVERLAP / self.list.scale();
        let mut copies = vec![image.stretched(first)];
        if backdrop.repeat {
            let start = (-first.min.x / width).floor();
            let count = ((screen.max.x / width) as i32).min(MAX_COPIES) + 2;
            let rects =
                (0..count).map(|copy| first.moved(Point::new((start + copy as f32) * width, 0.0)));
            let widened =
                rects.map(|rect| Rect { max: rect.max + Point::new(overlap, 0.0), ..rect });
            copies = widened.map(|rect| image.stretched(rect)).collect();
        }
        if let Some(below) = &backdrop.below {
            let top = Point::new(0.0, (first.max.y - overlap).clamp(0.0, screen.max.y));
            self.list.tile(Tile::new(
                Rect { min: top, ..screen },
                self.theme.color(&below.to_lowercase()),
            ));
        }
        let color = self.theme.color(&backdrop.color.to_lowercase());
        art::draw(self.list, self.view.appearance, image, &copies, color);
    }
}
