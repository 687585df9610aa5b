//! The water, the ripples on it, and the cover that it lays over what has sunk.

use super::SHADING_DEPTH;
use crate::scene::Painter;
use crate::scene::noise::noise;
use crate::scene::scenery::WAVE_PERIOD;
use crate::view::Pose;
use skewback_paint::{Fill, Point, Rect, Transform};
use skewback_physics::Vec2;
use skewback_rules::{Crossing, Structure};

/// Metres below its level that the surface ever dips.
pub(super) const WAVE_TROUGH: f32 = 0.1;
/// In m/s.
const WAVE_SPEED: f32 = 0.35;
const RIPPLES: u64 = 90;
/// One ripple in this many is a glint under the sun.
const RIPPLES_TO_GLINT: u64 = 3;
/// Metres from its centre within which a body is taken to lie.
const BODY_REACH: f64 = 4.0;

impl Painter<'_> {
    /// The y on the screen below which the water hides all that is behind it, throughout a test.
    pub(super) fn hidden_by_water(&self) -> Option<f32> {
        let climate = &self.view.level.rules.climate;
        let surface = climate.water?;
        if !self.is_opaque("water-top") || !self.is_opaque("water-deep") {
            return None;
        }
        let lowest = surface + climate.flood.map_or(0.0, |flood| flood.rise.min(0.0));
        Some(self.to_screen.apply(Point::new(0.0, lowest as f32 - WAVE_TROUGH)).y)
    }

    /// Draws the body of the water, if the level has any.
    pub(super) fn draw_water(&mut self, opacity: f32) {
        let Some(surface) = self.weather.water else { return };
        let top = self.theme.color("water-top").faded(opacity);
        let deep = self.theme.color("water-deep").faded(opacity);
        let fill = Fill::vertical((top, 0.0), (deep, -0.8 * SHADING_DEPTH));
        let shift = (self.time * WAVE_SPEED + self.current_drift()) % WAVE_PERIOD;
        let to_level = Transform::new(Point::new(shift, surface as f32), 1.0);
        self.list.shape(&self.scenery.waves, self.to_screen.after(to_level), fill);
    }

    /// Draws ripples all over the water, and glints gathered under the sun.
    pub(in crate::scene) fn draw_ripples(&mut self) {
        let Some(surface) = self.weather.water else { return };
        let surface_y = self.pixel(Vec2::new(0.0, surface)).y;
        for ripple in 0..RIPPLES {
            self.draw_ripple(ripple, surface_y);
        }
    }

    /// Draws the water again, half clear, over whatever may have sunk.
    pub(in crate::scene) fn cover_sunken(&mut self, crossing: &Crossing, pose: &Pose) {
        let Some(surface) = self.weather.water else { return };
        let sunken = self.sunken_bounds(crossing.structure(), pose, surface);
        let screen = self.list.bounds();
        if sunken.overlaps(screen) {
            self.list.clip(sunken.clipped(screen));
            self.draw_water(self.theme.number("water-cover"));
            self.list.clip(screen);
        }
    }

    fn draw_ripple(&mut self, ripple: u64, surface_y: f32) {
        let random = |salt: u64| noise(self.scenery.seed + salt, ripple as f32);
        let scale = self.scale();
        let screen = self.list.bounds();
        let is_glint = ripple.is_multiple_of(RIPPLES_TO_GLINT);
        let nearness = random(11).abs();
        let x = if is_glint {
            self.sun_centre().x + random(12) * scale * (1.0 + 2.5 * nearness)
        } else {
            let start = screen.at(0.5 + random(12) / 2.0, 0.0).x;
            (start + self.current_drift() * scale).rem_euclid(screen.max.x)
        };
        let depth_range = if is_glint { 2.0 } else { 5.0 };
        let y = surface_y + scale * (0.25 + nearness * depth_range);

        // Each one sways from side to side, and brightens and dims.
        let phase = self.time * (0.8 + random(13) * 0.4) + random(14) * 9.0;
        let centre = Point::new(x + 0.2 * scale * phase.cos(), y);
        let half = Point::new(scale * (0.35 + 0.25 * random(15)), 0.0);
        let token = if is_glint { "water-glint" } else { "water-ripple" };
        let color = self.theme.color(token).faded(0.6 + 0.4 * phase.sin());
        self.draw_line(centre - half, centre + half, (0.035 * scale).max(1.0), color);
    }

    /// Roughly how many metres the current has carried the river.
    ///
    /// The current is taken to grow evenly over the T seconds of a flood's rise. If it is v at
    /// t seconds after the rise began, the water has gone v (t − min(t, T) / 2).
    fn current_drift(&self) -> f32 {
        let Some(flood) = self.view.level.rules.climate.flood else { return 0.0 };
        if self.view.appearance.reduced_motion {
            return 0.0;
        }
        let elapsed = self.view.crossing.map_or(0.0, Crossing::seconds) - flood.at;
        (self.weather.current * (elapsed - elapsed.min(flood.seconds) / 2.0)) as f32
    }

    /// The box on the screen that holds every bar and body that may reach below the surface.
    fn sunken_bounds(&self, structure: &Structure, pose: &Pose, surface: f64) -> Rect {
        let mut corners = Vec::new();
        let mut include = |centre: Vec2, reach: f64| {
            corners.push(self.pixel(centre - Vec2::new(reach, reach)));
            corners.push(self.pixel(centre + Vec2::new(reach, reach)));
        };
        if pose.nodes.iter().any(|node| node.y < surface + BODY_REACH) {
            for bar in &structure.bars {
                let [from, to] = bar.link.ends.map(|node| pose.nodes[node]);
                // If it is broken, a half of it dangles from each end.
                let reach = bar.length / 2.0;
                if from.y.min(to.y) - reach < surface {
                    include(from, reach);
                    include(to, reach);
                }
            }
        }
        for body in &pose.bodies {
            if body.centre.y - BODY_REACH < surface {
                include(body.centre, BODY_REACH);
            }
        }
        Rect::holding(corners)
    }
}
