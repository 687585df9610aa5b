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
const DASH_SPACING: f32 = 2.0;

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
            self.draw_road_surface(&line);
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

    /// The top of a length of road, whose centre line is given in pixels.
    pub(super) fn draw_road_surface(&mut self, line: &[Point]) {
        let breadth = self.breadth().y.abs();
        let lift = Point::new(0.0, -(self.scaled_token("road-width") + breadth) / 2.0);
        for &[from, to] in line.array_windows() {
            // It is a pixel wider and longer, so that no seam shows.
            let along = (to - from).unit();
            let width = along.x.abs() * breadth + 1.0;
            self.list.tile(butt_line(
                from + lift - along,
                to + lift + along,
                width,
                self.theme.color("road-top"),
            ));
        }
        let dashes =
            butt_line(line[0] + lift, line[line.len() - 1] + lift, breadth / 9.0, Color::CLEAR);
        self.list.tile(dashes.patterned(
            Pattern::Dashes,
            self.theme.color("road-line"),
            DASH_SPACING * self.scale(),
        ));
    }
}
