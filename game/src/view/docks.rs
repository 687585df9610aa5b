//! The room that docked panels take from the view.

use super::{Camera, Margins};
use skewback_paint::{Point, Rect};

/// Pixels left between a panel and the level.
const GAP: f32 = 12.0;
/// Pixels a second at which the view makes room.
const SPEED: f32 = 2400.0;

#[derive(Default)]
pub(crate) struct Docks {
    /// The pixels at the top, right, bottom and left, now and once the view has come to rest.
    present: [f32; 4],
    wanted: [f32; 4],
    largest: Option<Rect>,
}

impl Docks {
    /// Gives each panel to the edge that then leaves the level largest, besides the HUD's `usual`.
    pub(crate) fn aim(
        &mut self,
        panels: impl Iterator<Item = Rect>,
        size: Point,
        usual: Margins,
        camera: &Camera,
    ) {
        self.wanted = [0.0; 4];
        self.largest = None;
        let area = |rect: Rect| rect.size().x * rect.size().y;
        let subject = camera.subject_size();
        let worth = |sides: &[f32; 4]| {
            let [top, right, bottom, left] = *sides;
            let width = size.x - left.max(usual.left) - right.max(usual.right);
            let height = size.y - top.max(usual.top) - bottom.max(usual.bottom);
            // Of two that show it at one size, the one with more room around it.
            (width / subject.x).min(height / subject.y) + 1e-9 * width * height
        };
        for panel in panels {
            self.largest = self.largest.filter(|&other| area(other) > area(panel)).or(Some(panel));
            let depths = [panel.max.y, size.x - panel.min.x, size.y - panel.min.y, panel.max.x];
            let choices = (0..4).map(|side| {
                let mut sides = self.wanted;
                sides[side] = sides[side].max(depths[side] + GAP);
                sides
            });
            self.wanted = choices.max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or_default();
        }
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        let step = SPEED * seconds;
        for (present, wanted) in self.present.iter_mut().zip(self.wanted) {
            *present = wanted.max(*present - step).min(*present + step);
        }
    }

    /// In pixels.
    pub(crate) fn largest_panel(&self) -> Option<Rect> {
        self.largest
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.present != self.wanted
    }

    pub(crate) fn margins(&self) -> Margins {
        let [top, right, bottom, left] = self.present;
        Margins { top, right, bottom, left }
    }
}
