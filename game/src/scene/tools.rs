//! What the tools show on the blueprint: the selection, the gesture, the handles and the cursor.

use super::Painter;
use super::painter::butt_line;
use crate::view::{DesignGeometry, GestureMarks, GhostView, HandlesView, Reach, ToolView};
use skewback_paint::{Point, Rect, Tile};
use skewback_physics::Vec2;
use skewback_rules::Member;

/// The size of a joint that has yet to be added, as a share of a real one's.
const GHOST_JOINT_SIZE: f32 = 0.55;

/// A member that has yet to be added, in pixels.
struct GhostLine {
    ends: [Point; 2],
    width: f32,
}

impl Painter<'_> {
    /// Draws the disc within which the member being drawn must end.
    pub(super) fn draw_reach(&mut self, reach: Reach) {
        let radius = reach.radius as f32 * self.scale();
        let disc = Tile::disc(self.pixel(reach.centre), radius, self.theme.color("reach"));
        self.list.tile(disc.bordered(self.theme.color("ink-faint"), self.ink_width() / 2.0));
    }

    /// Highlights the members that are selected, and the one pointed at.
    pub(super) fn draw_selection(&mut self, tool: &ToolView, geometry: &DesignGeometry) {
        let token = if tool.is_destructive { "refused" } else { "highlight" };
        if let Some(selection) = tool.selection {
            let selected = geometry.lines.iter().filter(|line| selection.contains(&line.ends));
            self.draw_highlights(selected.map(|line| line.places), token);
        }
        if let Some(ends) = tool.pointed
            && let Some(line) = self.view.level.rules.places(ends)
        {
            self.draw_highlights([line], token);
        }
    }

    /// Draws a member that cannot be where it is.
    pub(super) fn draw_refused_line(&mut self, line: [Vec2; 2]) {
        self.draw_dashed(self.pixels(line), 2.0 * self.ink_width(), "refused");
    }

    /// Draws what finishing the gesture would do.
    pub(super) fn draw_ghost(&mut self, ghost: &GhostView) {
        match ghost {
            GhostView::Members(members) => self.draw_ghost_members(members),
            GhostView::Stroke { line, material, is_refused } => {
                let ghost = self.ghost_line(*line, material);
                if *is_refused {
                    let width = ghost.width.min(5.0 * self.ink_width());
                    self.draw_dashed(ghost.ends, width, "refused");
                } else {
                    self.draw_ghost_lines(&[ghost]);
                }
            }
            GhostView::Outline { lines, is_refused } => self.draw_outline(lines, *is_refused),
        }
    }

    fn draw_outline(&mut self, lines: &[[Vec2; 2]], is_refused: bool) {
        let width = 2.0 * self.ink_width();
        let color = self.theme.color("ghost");
        for &line in lines {
            if is_refused {
                self.draw_refused_line(line);
            } else {
                self.draw_line(self.pixel(line[0]), self.pixel(line[1]), width, color);
            }
        }
    }

    fn draw_ghost_members(&mut self, members: &[Member]) {
        let mut lines = Vec::new();
        for member in members {
            if let Some(places) = self.view.level.rules.places(member.ends) {
                lines.push(self.ghost_line(places, &member.material));
            }
        }
        self.draw_ghost_lines(&lines);
    }

    fn ghost_line(&self, places: [Vec2; 2], material: &str) -> GhostLine {
        let metres = self.view.level.materials.get(material).map_or(0.0, |material| material.width);
        let width = (metres * self.scale()).max(2.0 * self.ink_width());
        GhostLine { ends: self.pixels(places), width }
    }

    fn draw_ghost_lines(&mut self, lines: &[GhostLine]) {
        let color = self.theme.color("ghost");
        let outline = self.theme.color("member-outline");
        let ink = self.ink_width();
        for line in lines {
            let [from, to] = line.ends;
            let bar = butt_line(from, to, line.width, color);
            self.list.tile(bar.rounded(ink).bordered(outline, ink / 2.0));
        }
        let radius = GHOST_JOINT_SIZE * self.joint_radius();
        for end in lines.iter().flat_map(|line| line.ends) {
            self.list.tile(Tile::disc(end, radius, color).bordered(outline, ink / 2.0));
        }
    }

    /// Draws the things that the level editor can take hold of.
    pub(super) fn draw_handles(&mut self, handles: &HandlesView) {
        let ink = self.ink_width();
        let paper = self.theme.color("paper");
        let highlight = self.theme.color("highlight");
        let square_size = Point::splat(1.6 * self.joint_radius());
        for &place in &handles.squares {
            let square = Tile::new(Rect::around(self.pixel(place), square_size), paper);
            self.list.tile(square.rounded(ink).bordered(highlight, ink));
        }
        if let Some(drag) = handles.drag {
            self.draw_dashed(self.pixels(drag), ink, "highlight");
        }
        let ring_radius = self.joint_radius() + 4.0 * ink;
        for &place in &handles.rings {
            self.list.tile(Tile::ring(self.pixel(place), ring_radius, highlight, 1.3 * ink));
        }
    }

    /// Marks where the gesture began, and where it is.
    pub(super) fn draw_gesture(&mut self, marks: GestureMarks) {
        match marks {
            GestureMarks::None => {}
            GestureMarks::Marquee { from, to } => {
                let rect = Rect::holding([self.view.camera.to_screen(from), self.pixel(to)]);
                let color = self.theme.color("highlight");
                self.list.tile(Tile::new(rect, color.faded(0.1)).bordered(color, self.ink_width()));
            }
            GestureMarks::Rings { origin, aim, is_refused } => {
                if let Some(origin) = origin {
                    self.draw_gesture_ring(origin, "highlight");
                }
                if let Some(aim) = aim {
                    self.draw_gesture_ring(aim, if is_refused { "refused" } else { "highlight" });
                }
            }
        }
    }

    fn draw_gesture_ring(&mut self, place: Vec2, token: &str) {
        let ink = self.ink_width();
        let centre = self.view.camera.to_screen(place);
        let radius = self.joint_radius() + 3.0 * ink;
        self.list.tile(Tile::ring(centre, radius, self.theme.color(token), 1.3 * ink));
    }

    /// Draws the keyboard's cursor: four corners, like nothing else on the blueprint, and outlined
    /// so that they show on anything.
    pub(super) fn draw_cursor(&mut self, place: Vec2) {
        let ink = self.ink_width();
        self.draw_cursor_corners(place, 3.2 * ink, "member-outline");
        self.draw_cursor_corners(place, 1.5 * ink, "cursor");
    }

    fn draw_cursor_corners(&mut self, place: Vec2, width: f32, token: &str) {
        let centre = self.pixel(place);
        let color = self.theme.color(token);
        let reach = self.joint_radius() + 6.0 * self.ink_width();
        for x in [-reach, reach] {
            for y in [-reach, reach] {
                let corner = centre + Point::new(x, y);
                self.draw_line(corner, centre + Point::new(x / 2.0, y), width, color);
                self.draw_line(corner, centre + Point::new(x, y / 2.0), width, color);
            }
        }
    }
}
