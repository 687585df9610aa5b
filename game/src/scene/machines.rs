//! Split joints on the blueprint, and the ghost of the bridge at a moment of its phases.

use super::Painter;
use crate::view::{DesignGeometry, PreviewView};
use skewback_paint::Tile;
use skewback_physics::Vec2;
use skewback_rules::Half;

/// How far along a member its mark stands, in joints' radii, and at most as a share of its length.
const MARK_DISTANCE: f32 = 3.4;
const MAX_MARK_SHARE: f32 = 0.4;
const MARK_SIZE: f32 = 0.7;

impl Painter<'_> {
    /// Draws a diamond behind each split joint. The members of its left half, or of an anchor's free
    /// one, have a solid dot beside it, and the others a hollow square.
    pub(super) fn draw_split_joints(&mut self, geometry: &DesignGeometry, in_hand: Option<Vec2>) {
        let radius = self.joint_radius();
        let ink = self.ink_width();
        let color = self.theme.color("latch");
        for end in &geometry.split_ends {
            let [joint, far] = self.pixels(end.places);
            let distance = (MARK_DISTANCE * radius).min(MAX_MARK_SHARE * (far - joint).length());
            let mark =
                Tile::disc(joint + (far - joint).unit() * distance, MARK_SIZE * radius, color);
            self.list.tile(if end.half == Half::Left {
                mark.bordered(self.theme.color("member-outline"), ink / 1.5)
            } else {
                Tile::disc(mark.centre, MARK_SIZE * radius, self.theme.color("paper"))
                    .rounded(1.0)
                    .bordered(color, ink)
            });
        }
        for place in geometry.splits.joints().filter_map(|joint| self.view.level.rules.place(joint))
        {
            self.draw_latch(place);
        }
        if let Some(place) = in_hand {
            let ring_radius = (MARK_DISTANCE + 2.0 * MARK_SIZE) * radius;
            self.list.tile(Tile::ring(
                self.pixel(place),
                ring_radius,
                self.theme.color("highlight"),
                ink,
            ));
        }
    }

    pub(super) fn draw_preview(&mut self, preview: &PreviewView) {
        let ink = self.ink_width();
        let passing = if preview.struck.is_empty() { "highlight" } else { "refused" };
        for (lines, width, token) in [
            (&preview.outlines, 1.5 * ink, passing),
            (&preview.clear, 2.2 * ink, "ghost"),
            (&preview.struck, 3.5 * ink, "refused"),
        ] {
            let color = self.theme.color(token);
            for &line in lines {
                let [from, to] = self.pixels(line);
                self.draw_line(from, to, width, color);
            }
        }
    }
}
