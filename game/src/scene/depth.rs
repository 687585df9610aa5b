//! The breadth of the bridge: its far side, and the surface of its deck, with the traffic between.

use super::Painter;
use super::members::MemberPen;
use super::painter::butt_line;
use crate::view::Pose;
use skewback_paint::{Color, Pattern, Point, Tile};
use skewback_rules::Crossing;

/// A bridge of more bars has no far side, nor has one that is seen at fewer pixels to a metre.
const MAX_BARS: usize = 1500;
const MIN_SCALE: f32 = 14.0;
/// Metres from one dash in the road to the next.
const DASH_SPACING: f32 = 1.4;

impl Painter<'_> {
    /// Pixels from a place on the near side of the road to the same on the far side.
    pub(super) fn breadth(&self) -> Point {
        Point::new(self.scaled_token("depth-across"), -self.scaled_token("depth-up"))
    }

    /// Whether things are drawn in the round, and not as a diagram.
    pub(super) fn has_depth(&self) -> bool {
        self.is_testing && self.theme.number("depth-up") > 0.0
    }

    /// Draws all of the bridge that is behind the traffic.
    pub(super) fn draw_far_side(&mut self, crossing: &Crossing, pose: &Pose) {
        if !self.has_depth() || self.bars.len() > MAX_BARS {
            return;
        }
        let pen = MemberPen::new(self.view);
        let breadth = self.breadth();
        let unbroken = || self.bars.iter().filter(|bar| !crossing.world().is_broken(bar.index));
        let mut line = Vec::new();
        if self.scale() >= MIN_SCALE {
            self.draw_far_masonry(crossing, pose);
            for bar in unbroken().filter(|bar| !bar.is_roadway) {
                self.trace_bar(bar, pose, &mut line);
                for point in &mut line {
                    *point = *point + breadth;
                }
                pen.draw_far(self.list, &pen.looks[bar.look], &line, self.to_screen.scale());
            }
            self.draw_cross_ties(pose);
        }
        for bar in unbroken().filter(|bar| bar.is_roadway) {
            self.trace_bar(bar, pose, &mut line);
            for &piece in line.array_windows() {
                self.draw_road_surface(piece);
            }
        }
    }

    /// Each joint is tied to its twin.
    fn draw_cross_ties(&mut self, pose: &Pose) {
        let (radius, breadth) = (self.joint_radius(), self.breadth());
        let color = self.theme.color("far-side").over(self.theme.color("plate"));
        for &node in &pose.nodes {
            let near = self.pixel(node);
            self.draw_line(near, near + breadth, 0.6 * radius, color);
            self.list.tile(Tile::disc(near + breadth, 0.9 * radius, color));
        }
    }

    /// The top of a piece of road whose centre line is given in pixels.
    pub(super) fn draw_road_surface(&mut self, ends: [Point; 2]) {
        let lift = Point::new(0.0, -self.scaled_token("road-width") / 2.0);
        let breadth = self.breadth();
        let [from, to] = ends.map(|end| end + lift + Point::new(0.0, breadth.y / 2.0));
        // It is widened by a pixel, so that no seam shows between it and the face under it.
        let width = (to - from).unit().x.abs() * breadth.y.abs() + 1.0;
        let overlap = (to - from).unit() * (0.05 * width);
        self.list.tile(butt_line(
            from - overlap,
            to + overlap,
            width,
            self.theme.color("road-top"),
        ));
        let dashes = butt_line(from, to, width / 9.0, Color::CLEAR);
        self.list.tile(dashes.patterned(
            Pattern::Dashes,
            self.theme.color("road-line"),
            DASH_SPACING * self.scale(),
        ));
    }
}
