//! The flags that the vehicles make for.

use super::Painter;
use crate::view::point;
use skewback_paint::{Point, Transform};
use skewback_rules::Traffic;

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
        for traffic in &self.view.level.rules.traffic {
            if !self.has_flag(traffic) {
                continue;
            }
            let [foot, top] = self.flagpole(traffic);
            let transform = self.to_screen.after(Transform::new(top, 1.0));
            self.list.shape(pennant, transform, self.theme.color("flag"));
            let [foot, top] = [foot, top].map(|end| self.to_screen.apply(end));
            self.draw_line(foot, top, POLE_WIDTH * self.scale(), self.theme.color("flagpole"));
        }
    }

    /// Draws a vehicle's flag, if it has one, in outline on the blueprint.
    pub(super) fn draw_planned_flag(&mut self, traffic: &Traffic) {
        if !self.has_flag(traffic) {
            return;
        }
        let [foot, top] = self.flagpole(traffic);
        let pennant = self.scenery.pennant_frames[0].bounds();
        let tip = top + pennant.at(1.0, 0.5);
        let pixels = [foot, top, tip, top + pennant.min].map(|place| self.to_screen.apply(place));
        for &[from, to] in pixels.array_windows() {
            self.draw_line(from, to, self.ink_width(), self.theme.color("ink"));
        }
    }

    /// Only the nearest goal on each bank has one, since those beyond it are just places to park.
    fn has_flag(&self, traffic: &Traffic) -> bool {
        let facing = traffic.facing();
        let is_nearer = |other: &Traffic| {
            other.facing() == facing && (traffic.goal - other.goal) * facing > 0.0
        };
        self.view.shows_every_flag || !self.view.level.rules.traffic.iter().any(is_nearer)
    }

    /// The foot and the top of a vehicle's flagpole, in metres.
    fn flagpole(&self, traffic: &Traffic) -> [Point; 2] {
        let foot = point(self.view.level.rules.flag(traffic));
        [foot, foot + Point::new(0.0, POLE_HEIGHT)]
    }
}
