//! What shows of bending: a member's curve, its plastic hinges, and the moment diagram.

use super::Painter;
use crate::view::Pose;
use skewback_paint::{Point, Tile};
use skewback_physics::{Bend, STATIONS};
use skewback_rules::Crossing;
use std::array::from_fn;

/// A member that is bent by fewer pixels than this is drawn straight.
const MIN_VISIBLE_BEND: f32 = 0.5;
/// Radians from which a plastic hinge is marked.
const MIN_MARKED_HINGE: f64 = 1e-3;
/// A member whose moments are all under this share of its strength has no diagram.
const MIN_DRAWN_RATIO: f64 = 0.005;
/// A diagram reaches out no further than it would at this share.
const MAX_DRAWN_RATIO: f64 = 1.5;

pub(super) fn is_visibly_bent(bend: &Bend, scale: f32) -> bool {
    bend.deflections.iter().any(|&metres| (metres as f32 * scale).abs() > MIN_VISIBLE_BEND)
}

/// The pixel of each station of a member.
pub(super) fn curve(ends: [Point; 2], bend: &Bend, scale: f32) -> [Point; STATIONS] {
    let [from, to] = ends;
    from_fn(|station| {
        let on_chord = from.lerp(to, station as f32 / (STATIONS - 1) as f32);
        on_chord + sagging_side(ends) * (bend.deflections[station] as f32 * scale)
    })
}

/// The unit vector on the screen toward which a member sags.
fn sagging_side([from, to]: [Point; 2]) -> Point {
    let along = (to - from).unit();
    Point::new(-along.y, along.x)
}

impl Painter<'_> {
    fn bar_pixels(&self, crossing: &Crossing, pose: &Pose, bar: usize) -> [Point; 2] {
        self.pixels(crossing.structure().bars[bar].link.ends.map(|node| pose.nodes[node]))
    }

    /// Rings each place at which a girder has been bent for good.
    pub(super) fn draw_plastic_hinges(&mut self, crossing: &Crossing, pose: &Pose) {
        let radius = 1.7 * self.joint_radius();
        let width = self.theme.number("break-width") / 1.5;
        let edge = self.theme.color("member-outline");
        let color = self.theme.color("yielded");
        for (bar, bend) in pose.bends.iter().filter(|(_, bend)| bend.yielded > 0.0) {
            let points = curve(self.bar_pixels(crossing, pose, *bar), bend, self.scale());
            let hinges = points.into_iter().zip(bend.hinges.map(f64::abs));
            if let Some((centre, angle)) = hinges.max_by(|(_, a), (_, b)| a.total_cmp(b))
                && angle > MIN_MARKED_HINGE
            {
                self.list.tile(Tile::ring(centre, radius + width / 2.0, edge, 2.0 * width));
                self.list.tile(Tile::ring(centre, radius, color, width));
            }
        }
    }

    /// Draws each member's moments on the side that is stretched, as shares of its strength, and
    /// writes the greatest.
    pub(super) fn draw_moments(&mut self, crossing: &Crossing, pose: &Pose) {
        if !self.view.overlays.moments {
            return;
        }
        let reach = self.scaled_token("moment-reach");
        let width = self.theme.number("break-width") / 1.5;
        let color = self.theme.color("moment");
        let mut greatest = None;
        for (bar, bend) in pose.bends.iter().filter(|(_, bend)| bend.ratio > MIN_DRAWN_RATIO) {
            let Some(bending) = crossing.structure().bars[*bar].link.bending else { continue };
            let ends = self.bar_pixels(crossing, pose, *bar);
            let feet = curve(ends, bend, self.scale());
            let tips: [Point; STATIONS] = from_fn(|station| {
                let ratio = bend.moments[station] / bending.strength;
                let ratio = ratio.clamp(-MAX_DRAWN_RATIO, MAX_DRAWN_RATIO);
                feet[station] + sagging_side(ends) * (reach * ratio as f32)
            });
            for station in 0..STATIONS {
                self.draw_line(feet[station], tips[station], width / 2.0, color.faded(0.7));
                let size = bend.moments[station].abs();
                if greatest.is_none_or(|(most, _)| size > most) {
                    let outward = (tips[station] - feet[station]).unit();
                    greatest = Some((size, tips[station] + outward * (2.0 * self.dash_length())));
                }
            }
            for (width, color) in [(1.8 * width, self.theme.color("break-edge")), (width, color)] {
                for &[from, to] in tips.array_windows() {
                    self.draw_line(from, to, width, color);
                }
            }
        }
        if let Some((moment, place)) = greatest {
            self.draw_badge("scene-moment", (moment / 1e3).round(), place, false);
        }
    }
}
