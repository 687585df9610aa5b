//! The flags that the vehicles make for.

use super::Painter;
use super::routes::route_color;
use crate::view::point;
use skewback_paint::{Point, Rect, Transform};
use skewback_rules::{Traffic, vehicle_letter};

/// In metres.
const POLE_HEIGHT: f32 = 1.9;
/// In metres.
const POLE_WIDTH: f32 = 0.06;
/// Frames of a pennant's wave in a second.
const PENNANT_FRAME_RATE: f32 = 30.0;

impl Painter<'_> {
    /// Draws the flags as they fly in the landscape.
    pub(super) fn draw_flags(&mut self) {
        let frames = &self.scenery.pennant_frames;
        let pennant = &frames[(self.time * PENNANT_FRAME_RATE) as usize % frames.len()];
        let level = self.view.level;
        for (vehicle, traffic) in level.rules.traffic.iter().enumerate() {
            let [foot, top] = self.flagpole(traffic);
            let transform = self.to_screen.after(Transform::new(top, 1.0));
            let color = if level.has_letters() {
                route_color(self.theme, vehicle)
            } else {
                self.theme.color("flag")
            };
            self.list.shape(pennant, transform, color);
            let [foot, top] = [foot, top].map(|end| self.to_screen.apply(end));
            self.draw_line(foot, top, POLE_WIDTH * self.scale(), self.theme.color("flagpole"));
        }
    }

    /// Draws a vehicle's flag in outline on the blueprint.
    pub(super) fn draw_planned_flag(&mut self, traffic: &Traffic) {
        let [foot, top] = self.flagpole(traffic);
        let pennant = self.scenery.pennant_frames[0].bounds();
        let tip = top + pennant.at(1.0, 0.5);
        let pixels = [foot, top, tip, top + pennant.min].map(|place| self.to_screen.apply(place));
        for &[from, to] in pixels.array_windows() {
            self.draw_line(from, to, self.ink_width(), self.theme.color("ink"));
        }
    }

    /// Draws the letters over the flags. Those of flags that stand together go one above another.
    pub(super) fn draw_flag_letters(&mut self) {
        let level = self.view.level;
        if !level.has_letters() {
            return;
        }
        let mut taken: Vec<Rect> = Vec::new();
        for (vehicle, traffic) in level.rules.traffic.iter().enumerate() {
            let [_, top] = self.flagpole(traffic);
            let mut centre = self.to_screen.apply(top) - Point::new(0.0, 0.7 * self.dash_length());
            for earlier in &taken {
                if Rect::around(centre, earlier.size()).overlaps(*earlier) {
                    centre.y = earlier.centre().y - earlier.size().y - 1.0;
                }
            }
            taken.push(self.draw_route_badge(vehicle, vehicle_letter(vehicle), centre));
        }
    }

    /// The foot and the top of a vehicle's flagpole, in metres.
    fn flagpole(&self, traffic: &Traffic) -> [Point; 2] {
        let foot = point(self.view.level.rules.flag(traffic));
        [foot, foot + Point::new(0.0, POLE_HEIGHT)]
    }
}
