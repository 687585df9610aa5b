//! The colour and the letter that a vehicle shares with its checkpoints and its flag.

use super::Painter;
use crate::view::{Pose, point};
use skewback_paint::{Color, Point, Rect, Text, TextAlign, Tile};
use skewback_physics::Vec2;
use skewback_rules::{Crossing, Traffic, vehicle_letter};
use skewback_ui::Theme;
use std::sync::Arc;

const COLOR_TOKENS: [&str; 6] = ["route-1", "route-2", "route-3", "route-4", "route-5", "route-6"];
/// The height of a checkpoint's sign over its place, in metres.
const SIGN_HEIGHT: f64 = 2.4;
const PASSED_OPACITY: f32 = 0.35;

pub(super) fn route_color(theme: &Theme, vehicle: usize) -> Color {
    theme.color(COLOR_TOKENS[vehicle % COLOR_TOKENS.len()])
}

impl Painter<'_> {
    /// Draws each checkpoint as a sign on a post. Those that have been passed are faint.
    pub(super) fn draw_checkpoints(&mut self, crossing: Option<&Crossing>) {
        let opacity = self.list.opacity;
        for (vehicle, traffic) in self.view.level.rules.traffic.iter().enumerate() {
            let passed = crossing.map_or(0, |crossing| crossing.checkpoints_passed(vehicle));
            let color = route_color(self.theme, vehicle);
            for (index, checkpoint) in traffic.checkpoints.iter().enumerate() {
                self.list.opacity = if index < passed { opacity * PASSED_OPACITY } else { opacity };
                let [foot, top] =
                    self.pixels([checkpoint.place, checkpoint.place + Vec2::new(0.0, SIGN_HEIGHT)]);
                let ink = self.ink_width();
                self.draw_line(foot, top, ink / 1.5, color);
                self.list.tile(Tile::ring(foot, 4.0 * ink, color, ink));
                let label = format!("{}{}", vehicle_letter(vehicle), index + 1);
                let sign = self.draw_route_badge(vehicle, label, top);
                let above = sign.at(0.5, 0.0) - Point::new(0.0, 0.7 * self.dash_length());
                match checkpoint.phase {
                    _ if self.is_testing => {}
                    Some(phase) => self.draw_caption("scene-wait-phase", phase as f64 + 1.0, above),
                    None if checkpoint.is_stop() => {
                        self.draw_caption("scene-wait", checkpoint.wait, above)
                    }
                    None => {}
                }
            }
        }
        self.list.opacity = opacity;
    }

    /// Draws each vehicle's letter on its side.
    pub(super) fn draw_vehicle_letters(&mut self, crossing: &Crossing, pose: &Pose) {
        let traffic = self.view.level.rules.traffic.iter().zip(&crossing.structure().vehicles);
        for (vehicle, (traffic, &body)) in traffic.enumerate() {
            self.draw_vehicle_letter(vehicle, traffic, pose.bodies[body].centre);
        }
    }

    /// `centre` is where its first unit's centre of mass is.
    pub(super) fn draw_vehicle_letter(&mut self, vehicle: usize, traffic: &Traffic, centre: Vec2) {
        if self.view.level.has_letters() {
            let unit = &traffic.units[0];
            let roof = unit.hull.iter().map(|corner| corner.y).fold(0.0, f64::max);
            let place = centre + Vec2::new(0.0, (roof - unit.centre.y) / 2.0);
            self.draw_route_badge(
                vehicle,
                vehicle_letter(vehicle),
                self.to_screen.apply(point(place)),
            );
        }
    }

    /// Returns the room that it takes.
    pub(super) fn draw_route_badge(
        &mut self,
        vehicle: usize,
        label: String,
        centre: Point,
    ) -> Rect {
        let Some(font) = self.theme.text_style("scene") else {
            return Rect::around(centre, Point::ZERO);
        };
        let text: Arc<str> = label.into();
        let size = self.fonts.measure_styled(&text, &font, None) + Point::new(0.7 * font.size, 0.0);
        let rect = Rect::around(centre, size);
        let color = self.theme.color("route-ink");
        self.list.tile(
            Tile::new(rect, route_color(self.theme, vehicle))
                .rounded(font.size)
                .bordered(color, 1.0),
        );
        self.list
            .styled_text(Text { text, font: *font, color, rect, align: TextAlign::Centre }, &font);
        rect
    }
}
