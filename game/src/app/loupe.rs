//! The loupe, which shows what a finger hides.

use super::App;
use crate::features::common::Device;
use skewback_paint::{DisplayList, Point, Rect};
use std::sync::Arc;

/// A mod may ask for a loupe of any size, and each frame paints it afresh.
const MAX_SIDE: f32 = 400.0;

impl App {
    /// Where a finger is, while it is building or moving something.
    pub(super) fn hidden_point(&self) -> Option<Point> {
        let pointer = self.game.stage.pointer;
        let is_at_work =
            pointer.device == Device::Touch && self.is_dragging() && !pointer.is_panning;
        if is_at_work { pointer.position } else { None }
    }

    /// The scene around that point, enlarged to fill a box of the theme's `loupe-size`.
    pub(super) fn loupe_picture(&mut self) -> Option<Arc<DisplayList>> {
        let point = self.hidden_point()?;
        let theme = self.game.context().theme();
        let zoom = theme.number("loupe-zoom").clamp(1.0, 4.0);
        let side = theme.number("loupe-size").clamp(1.0, MAX_SIDE);
        let mut list = DisplayList::new(self.display.logical_size(), self.display.scale * zoom);
        let game = &self.game;
        self.scene.draw(&game.scene_view(), &game.bridge_view(), &mut list, &mut self.fonts);
        Some(Arc::new(list.cropped(Rect::around(point, Point::splat(side / zoom)))))
    }
}
