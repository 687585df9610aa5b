//! The world that a test runs in, from the sky forward.

mod land;
mod plants;
mod sky;
mod water;

use super::Painter;
use skewback_paint::{Point, Rect, Transform};

/// Metres below the surface at which water and rock reach their deep colours.
const SHADING_DEPTH: f32 = 5.0;

impl Painter<'_> {
    pub(super) fn draw_landscape(&mut self) {
        self.draw_sky();
        self.draw_ridges();
        self.clip_below(self.hidden_by_water());
        self.draw_plants();
        self.draw_land();
        self.clip_below(None);
        self.draw_flags();
        if self.view.level.rules.climate.flood.is_some() {
            self.list.end_backdrop();
            self.draw_water(1.0);
        } else {
            self.draw_water(1.0);
            self.list.end_backdrop();
        }
    }

    /// The view of something far away, which follows only `nearness` of the player's panning.
    fn parallax(&self, nearness: f32) -> Transform {
        self.view
            .camera
            .transform()
            .after(Transform::new(self.view.camera.shift() * (1.0 - nearness), 1.0))
    }

    /// Leaves undrawn what a nearer layer will hide, since a software adapter pays for every pixel.
    fn clip_below(&mut self, hidden_from: Option<f32>) {
        let screen = self.list.bounds();
        let bottom = hidden_from.map_or(screen.max.y, |y| (y + 2.0).clamp(0.0, screen.max.y));
        self.list.clip(Rect { max: Point::new(screen.max.x, bottom), ..screen });
    }

    fn is_opaque(&self, tokens: [&str; 2]) -> bool {
        tokens.iter().all(|token| self.theme.color(token).alpha() == 1.0)
    }
}
