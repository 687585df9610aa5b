//! The blueprint's warnings: zones to keep clear of, and the flood, wind and earthquake to come.

use super::Painter;
use skewback_paint::{Point, Rect};
use skewback_physics::{Polygon, Vec2};
use skewback_rules::{Flood, Wind};

/// In m/s², to give an earthquake's strength in g.
const GRAVITY: f64 = 9.81;
/// Metres above the road at which a level of the usual size has its warnings of the weather.
const WARNING_HEIGHT: f32 = 5.0;

impl Painter<'_> {
    /// Draws whichever of the warnings the level calls for.
    pub(super) fn draw_planned_hazards(&mut self) {
        let rules = &self.view.level.rules;
        for zone in &rules.zones {
            self.draw_zone(zone);
        }
        let joints = Rect::holding(rules.joints.iter().map(|joint| self.pixel(joint.at)));
        if let Some(flood) = rules.climate.flood {
            self.draw_flood_warning(flood, joints.at(0.25, 0.0).x);
        }
        let y = self.warning_y();
        if let Some(wind) = rules.climate.wind {
            self.draw_wind_warning(wind, Point::new(joints.min.x, y));
        }
        if let Some(quake) = rules.climate.quake {
            self.draw_caption("scene-quake", quake.strength / GRAVITY, Point::new(joints.max.x, y));
        }
    }

    fn draw_zone(&mut self, zone: &Polygon) {
        let color = self.theme.color("zone");
        let hatch = (color, 1.5 * self.theme.number("hatch-spacing"));
        let shape = self.outlines.shape(zone);
        self.list.hatched_shape(&shape, self.to_screen, color.faded(0.25), hatch);
        for edge in zone.edges() {
            self.draw_dashed(self.pixels(edge), self.ink_width(), "limit");
        }
        self.draw_caption("scene-zone", 0.0, self.pixel(zone.centroid()));
    }

    /// A line across the screen at the height that the water will reach.
    fn draw_flood_warning(&mut self, flood: Flood, caption_x: f32) {
        let surface = self.view.level.rules.climate.water.unwrap_or_default();
        let y = self.pixel(Vec2::new(0.0, surface + flood.rise)).y;
        let ends = [Point::new(0.0, y), Point::new(self.list.bounds().max.x, y)];
        self.draw_dashed(ends, self.ink_width(), "ink-faint");
        self.draw_caption("scene-flood", flood.current.abs(), Point::new(caption_x, y));
    }

    /// The wind's speed, between two arrows.
    fn draw_wind_warning(&mut self, wind: Wind, centre: Point) {
        let dash = self.dash_length();
        let downwind = Point::new(3.0 * dash * wind.speed.signum() as f32, 0.0);
        for offset in [Point::new(0.0, -dash), Point::new(0.0, dash)] {
            let tail = centre - downwind + offset;
            let tip = centre + downwind + offset;
            self.draw_arrow(tail, tip, self.ink_width(), self.theme.color("ink"));
        }
        self.draw_caption("scene-wind", wind.speed.abs(), centre);
    }

    /// Where on the screen the warnings of the weather go: above the bridge, but below the HUD.
    fn warning_y(&self) -> f32 {
        let height = WARNING_HEIGHT * self.scenery.size_factor.max(1.0);
        let above_bridge = self.to_screen.apply(self.scenery.middle + Point::new(0.0, height)).y;
        let below_hud = self.theme.number("margin-top") + 2.0 * self.dash_length();
        above_bridge.max(below_hud)
    }
}
