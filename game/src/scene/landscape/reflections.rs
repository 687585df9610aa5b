//! The reflections in the water of the land, the bridge and whatever is on it.

use super::water::WAVE_TROUGH;
use crate::scene::Painter;
use crate::scene::members::MemberPen;
use crate::view::{Pose, point};
use skewback_paint::{Fill, Point, Rect, Tile, Transform};
use skewback_rules::Crossing;

/// The height of a reflection, as a share of the height of what it reflects.
const FORESHORTENING: f32 = 0.45;
/// Metres above the water at which the land's reflection has faded away.
const REFLECTED_HEIGHT: f32 = 6.0;
/// No more bars than this are reflected, and no more bodies.
const MAX_REFLECTED: usize = 500;

impl Painter<'_> {
    /// Draws the reflections, if there is water and the scenery is not plain.
    pub(in crate::scene) fn draw_reflections(&mut self, crossing: &Crossing, pose: &Pose) {
        let Some(surface) = self.weather.water.map(|surface| surface as f32) else { return };
        let color = self.theme.color("reflection");
        if color.alpha() <= 0.0 || self.view.appearance.is_plain {
            return;
        }
        let sway = 0.06 * (1.3 * self.time).sin();
        let mirror = self.to_screen.after(Transform {
            x_axis: Point::new(1.0, 0.0),
            y_axis: Point::new(sway, -FORESHORTENING),
            origin: Point::new(-sway * surface, surface * (1.0 + FORESHORTENING)),
        });
        let screen = self.list.bounds();
        let [top, bottom] = [WAVE_TROUGH / 2.0, REFLECTED_HEIGHT]
            .map(|height| mirror.apply(Point::new(0.0, surface + height)).y);
        if top >= screen.max.y || bottom <= 0.0 {
            return;
        }
        self.list.clip(
            Rect { min: Point::new(0.0, top), max: Point::new(screen.max.x, bottom) }
                .clipped(screen),
        );
        let land = color.over(self.theme.color("rock-deep").faded(color.alpha()));
        let fill = Fill::vertical((land, surface), (land.faded(0.0), surface + REFLECTED_HEIGHT));
        for terrain in self.scenery.terrain() {
            self.list.shape(&terrain.shape, mirror, fill);
        }
        self.list.clip(Rect { min: Point::new(0.0, top), ..screen }.clipped(screen));
        self.reflect_bridge(crossing, pose, mirror);
        self.list.clip(screen);
    }

    /// Each member is in its own colour, and a vehicle or a stone is no more than a smudge.
    fn reflect_bridge(&mut self, crossing: &Crossing, pose: &Pose, mirror: Transform) {
        let (scale, color) = (self.scale(), self.theme.color("reflection"));
        let pen = MemberPen::new(self.view);
        let unbroken = self.bars.iter().filter(|bar| !crossing.world().is_broken(bar.index));
        for bar in unbroken.take(MAX_REFLECTED) {
            let look = &pen.looks[bar.look];
            let [from, to] = bar.nodes.map(|node| mirror.apply(point(pose.nodes[node])));
            let color = color.over(look.color).faded(color.alpha());
            self.list.tile(
                Tile::line(from, to, 0.7 * look.material.width * scale, color)
                    .blurred(0.03 * scale),
            );
        }
        for body in pose.bodies.iter().take(MAX_REFLECTED) {
            let [left, right] =
                [-0.35, 0.35].map(|x| mirror.apply(point(body.centre) + Point::new(x, 0.0)));
            self.list
                .tile(Tile::line(left, right, 0.3 * scale, color.faded(0.6)).blurred(0.1 * scale));
        }
    }
}
