//! The world that a test runs in, from the sky forward.

mod backdrops;
mod land;
mod plants;
mod reflections;
mod sky;
mod water;
mod weather;

use super::Painter;
use skewback_paint::{Point, Rect, Transform};

/// About how many metres water, rock and ridges take to shade to their deep colours.
const SHADING_DEPTH: f32 = 5.0;
/// Pixels by which a layer is drawn on behind the one that hides it, so that no seam shows.
const CLIP_OVERLAP: f32 = 2.0;

impl Painter<'_> {
    /// Draws all that lies behind the bridge, and ends the backdrop.
    pub(super) fn draw_landscape(&mut self) {
        self.draw_sky();
        self.draw_ridges();
        self.clip_below(self.hidden_by_water());
        self.draw_plants();
        self.draw_land();
        self.clip_below(None);
        self.draw_flags();
        // Water that rises would spoil the kept picture of the backdrop in every frame.
        if self.view.level.rules.climate.flood.is_some() {
            self.list.end_backdrop();
            self.draw_water(1.0);
        } else {
            self.draw_water(1.0);
            self.list.end_backdrop();
        }
    }

    /// From metres to pixels for something far away, which follows only `nearness` of any panning.
    fn parallax(&self, nearness: f32) -> Transform {
        let camera = self.view.camera;
        camera.transform().after(Transform::new(camera.shift() * (1.0 - nearness), 1.0))
    }

    /// Leaves undrawn what a nearer layer will hide, since a software adapter pays for every pixel.
    fn clip_below(&mut self, hidden_from: Option<f32>) {
        let screen = self.list.bounds();
        let bottom = match hidden_from {
            Some(y) => (y + CLIP_OVERLAP).clamp(0.0, screen.max.y),
            None => screen.max.y,
        };
        self.list.clip(Rect { min: screen.min, max: Point::new(screen.max.x, bottom) });
    }

    fn is_opaque(&self, token: &str) -> bool {
        self.theme.color(token).alpha() == 1.0
    }
}
