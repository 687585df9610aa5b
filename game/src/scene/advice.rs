//! What the Engineer shows on the blueprint: members to add, and members to trim.

use super::Painter;
use crate::view::{CutMark, DesignGeometry};
use skewback_paint::Tile;

const SUGGESTION_OPACITY: f32 = 0.55;

impl Painter<'_> {
    /// Each is faint, in its own material, and dashed so that it is not taken for a real one.
    pub(super) fn draw_suggestions(&mut self, ghosts: &DesignGeometry) {
        self.list.opacity = SUGGESTION_OPACITY;
        self.draw_planned_masonry(&ghosts.stones, &[]);
        self.draw_planned_members(ghosts, &[]);
        self.list.opacity = 1.0;
        let (ink, color) = (self.ink_width(), self.theme.color("highlight"));
        for line in &ghosts.lines {
            let ends = self.pixels(line.places);
            self.draw_dashed(ends, ink, "highlight");
            for end in ends {
                self.list.tile(Tile::ring(end, self.joint_radius(), color, ink));
            }
        }
    }

    pub(super) fn draw_cut_highlights(&mut self, cuts: &[CutMark]) {
        for (can_go, token) in [(true, "refused"), (false, "highlight")] {
            let alike = cuts.iter().filter(|cut| cut.can_go == can_go);
            self.draw_highlights(alike.map(|cut| cut.line), token);
        }
    }

    pub(super) fn draw_cut_numbers(&mut self, cuts: &[CutMark]) {
        for (cut, number) in cuts.iter().zip(1_u32..) {
            let [from, to] = self.pixels(cut.line);
            self.draw_badge("number", number.into(), from.lerp(to, 0.5), cut.can_go);
        }
    }
}
