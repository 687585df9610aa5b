//! The drawing board that a bridge is built on.

use super::Painter;
use skewback_paint::{Color, Pattern, Point, Shape, Tile};
use skewback_physics::Vec2;

/// Grid lines nearer together than this many pixels are left out.
const MIN_GRID_SPACING: f32 = 9.0;

impl Painter<'_> {
    /// Draws the paper and all that the level puts on it, and ends the backdrop.
    pub(super) fn draw_blueprint(&mut self) {
        self.list.tile(Tile::new(self.list.bounds(), self.theme.color("paper")));
        self.draw_grids();
        self.draw_water_level();
        self.draw_ground();
        self.draw_mirror_axis();
        self.draw_planned_boats();
        self.draw_planned_hazards();
        self.draw_planned_loads();
        self.draw_thrust_limits();
        self.draw_dimensions();
        self.draw_planned_traffic();
        self.list.end_backdrop();
    }

    /// Draws a thin, crisp, dashed line that is level or upright, in pixels.
    pub(super) fn draw_dashed_rule(&mut self, [from, to]: [Point; 2], token: &str, dash: f32) {
        let rule = self.list.rule(from, to, self.ink_width() / 2.0, Color::CLEAR);
        self.list.tile(rule.patterned(Pattern::Dashes, self.theme.color(token), dash));
    }

    /// The major grid falls on lines of the minor one, and on at most every second.
    fn draw_grids(&mut self) {
        let minor_step = self.view.level.grid as f32;
        let minors_to_major = (self.theme.number("grid-major-step") / minor_step).round().max(2.0);
        self.draw_grid(minor_step, self.theme.color("grid-minor"));
        self.draw_grid(minor_step * minors_to_major, self.theme.color("grid-major"));
    }

    /// `step` is in metres.
    fn draw_grid(&mut self, step: f32, color: Color) {
        let spacing = step * self.scale();
        if spacing < MIN_GRID_SPACING {
            return;
        }
        let origin = self.to_screen.origin;
        let size = self.list.bounds().max;
        for x in grid_lines(origin.x, spacing, size.x) {
            self.list.tile(self.list.rule(Point::new(x, 0.0), Point::new(x, size.y), 1.0, color));
        }
        for y in grid_lines(origin.y, spacing, size.y) {
            self.list.tile(self.list.rule(Point::new(0.0, y), Point::new(size.x, y), 1.0, color));
        }
    }

    fn draw_water_level(&mut self) {
        let Some(surface) = self.view.level.rules.climate.water else { return };
        let y = self.pixel(Vec2::new(0.0, surface)).y;
        let ends = [Point::new(0.0, y), Point::new(self.list.bounds().max.x, y)];
        self.draw_dashed_rule(ends, "ink-faint", self.dash_length());
    }

    /// The rocks go from last to first, and then the land in front of them.
    fn draw_ground(&mut self) {
        let level = self.view.level;
        let scenery = self.scenery;
        for (rock, terrain) in level.rocks.iter().zip(&scenery.rocks).rev() {
            self.draw_section(&terrain.shape, &rock.line, rock.solid);
        }
        self.draw_section(&scenery.land.shape, &level.rules.ground[0], true);
    }

    /// What is solid is hatched, as if cut through. What stands beside the road is only washed.
    fn draw_section(&mut self, shape: &Shape, outline: &[Vec2], is_solid: bool) {
        let theme = self.theme;
        let fill = theme.color(if is_solid { "paper-ground" } else { "ink-wash" });
        let hatch_color = theme.color("hatch").faded(if is_solid { 1.0 } else { 0.0 });
        let hatch = (hatch_color, theme.number("hatch-spacing"));
        self.list.hatched_shape(shape, self.to_screen, fill, hatch);

        let color = theme.color(if is_solid { "ink" } else { "ink-faint" });
        let ink = self.ink_width();
        for &[from, to] in outline.array_windows() {
            self.draw_line(self.pixel(from), self.pixel(to), ink, color);
        }
    }

    fn draw_mirror_axis(&mut self) {
        let Some(axis) = self.view.design.mirror() else { return };
        let x = self.to_screen.apply(Point::new(axis as f32, 0.0)).x;
        let ends = [Point::new(x, 0.0), Point::new(x, self.list.bounds().max.y)];
        self.draw_dashed(ends, self.ink_width(), "highlight");
    }
}

/// The pixels from 0 to about `length` that are a whole number of spacings from `origin`.
fn grid_lines(origin: f32, spacing: f32, length: f32) -> impl Iterator<Item = f32> {
    let first = origin.rem_euclid(spacing);
    let last_line = (length / spacing) as u32;
    (0..=last_line).map(move |line| first + line as f32 * spacing)
}
