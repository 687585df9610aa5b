//! The reflections in the water of the land, the bridge and whatever is on it.

use super::water::WAVE_TROUGH;
use crate::scene::Painter;
use crate::view::{Pose, point};
use skewback_paint::{Color, Point, Tile};
use skewback_rules::Crossing;

/// The height of a reflection, as a share of the height of what it reflects.
const FORESHORTENING: f32 = 0.4;
/// The land's reflection is made of this many rows, each fainter than the last.
const ROWS: u8 = 14;
/// In metres.
const ROW_HEIGHT: f32 = 0.13;
/// Pixels beyond the screen at which a row is cut off.
const ROW_OVERHANG: f32 = 20.0;
/// No more bars than this are reflected, and no more bodies.
const MAX_REFLECTED: usize = 500;

impl Painter<'_> {
    /// Draws the reflections, if there is water and the scenery is not plain.
    pub(in crate::scene) fn draw_reflections(&mut self, crossing: &Crossing, pose: &Pose) {
        let Some(surface) = self.weather.water else { return };
        let color = self.theme.color("reflection");
        if color.alpha() <= 0.0 || self.view.appearance.is_plain {
            return;
        }
        let surface = surface as f32;
        self.reflect_terrain(surface, color);
        self.reflect_bars(crossing, pose, surface, color.faded(0.7));
        self.reflect_bodies(pose, surface, color.faded(0.6));
    }

    /// The pixel at which a place is seen in the water. The deeper it is, the more it wavers.
    fn reflected(&self, place: Point, surface: f32) -> Point {
        let depth = (place.y - surface).max(0.0) * FORESHORTENING + WAVE_TROUGH;
        let waver = 0.16 * depth.min(1.0) * (11.0 * depth - 1.9 * self.time).sin();
        self.to_screen.apply(Point::new(place.x + waver, surface - depth))
    }

    fn reflect_terrain(&mut self, surface: f32, color: Color) {
        let limits = self.list.bounds().grown(ROW_OVERHANG);
        let width = ROW_HEIGHT * self.scale();
        for row in 0..ROWS {
            let y = surface + (f32::from(row) + 0.3) * ROW_HEIGHT / FORESHORTENING;
            let color = color.faded(1.0 - f32::from(row) / f32::from(ROWS));
            for span in self.scenery.terrain().flat_map(|terrain| terrain.spans(y)) {
                let [left, right] = span.map(|x| {
                    let end = self.reflected(Point::new(x, y), surface);
                    Point::new(end.x.clamp(limits.min.x, limits.max.x), end.y)
                });
                self.draw_line(left, right, width, color);
            }
        }
    }

    fn reflect_bars(&mut self, crossing: &Crossing, pose: &Pose, surface: f32, color: Color) {
        let scale = self.scale();
        let bars = &crossing.structure().bars;
        let unbroken = (0..bars.len()).filter(|&index| !crossing.world().is_broken(index));
        for index in unbroken.take(MAX_REFLECTED) {
            let link = &bars[index].link;
            let [from, to] = link.ends.map(|node| self.reflected(point(pose.nodes[node]), surface));
            let metres_wide = if link.roadway { 0.12 } else { 0.07 };
            self.draw_line(from, to, scale * metres_wide, color);
        }
    }

    /// A vehicle or a stone is reflected as no more than a smudge.
    fn reflect_bodies(&mut self, pose: &Pose, surface: f32, color: Color) {
        let scale = self.scale();
        for body in pose.bodies.iter().take(MAX_REFLECTED) {
            let centre = point(body.centre);
            if centre.y > surface {
                let left = self.reflected(centre + Point::new(-0.35, 0.0), surface);
                let right = self.reflected(centre + Point::new(0.35, 0.0), surface);
                self.list.tile(Tile::line(left, right, 0.3 * scale, color).blurred(0.06 * scale));
            }
        }
    }
}
