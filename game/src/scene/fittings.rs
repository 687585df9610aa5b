//! What holds the members in a test: plates and pins at the joints, and abutments at the anchors.

use super::Painter;
use skewback_paint::{Color, Fill, Pattern, Point, Rect, Tile, Transform};
use skewback_physics::Vec2;
use std::f32::consts::FRAC_PI_3;

/// A plate of fewer pixels across the radius is a plain disc, as is each of more than so many.
const MIN_PLATE_RADIUS: f32 = 6.0;
const MAX_PLATES: usize = 400;
/// In metres.
const ABUTMENT_SIZE: f32 = 0.95;
const CAP_HEIGHT: f32 = 0.13;

impl Painter<'_> {
    /// Draws a bolted hexagon with a pin through it at each place.
    pub(super) fn draw_plates(&mut self, places: &[Vec2]) {
        let radius = self.joint_radius() * self.theme.number("member-bulk");
        let [plate, pin, outline] =
            ["plate", "joint", "member-outline"].map(|token| self.theme.color(token));
        if radius < MIN_PLATE_RADIUS || places.len() > MAX_PLATES {
            let disc = Tile::disc(Point::ZERO, 0.8 * radius, plate).patterned(
                Pattern::Dots,
                pin,
                4.0 * radius,
            );
            for &place in places {
                self.list.tile(Tile { centre: self.pixel(place), ..disc });
            }
            return;
        }
        // Three rectangles, each a third of a turn from the last, make a hexagon.
        let third = |radius: f32, color| {
            Tile::new(Rect::around(Point::ZERO, Point::new(1.0, 3f32.sqrt()) * radius), color)
        };
        let bolts =
            Tile::new(Rect::around(Point::ZERO, Point::new(1.7, 0.8) * radius), Color::CLEAR);
        let layers = [
            third(radius + self.theme.number("member-edge"), outline),
            third(radius, plate),
            bolts.patterned(Pattern::Dots, pin.faded(0.85), 0.66 * radius),
        ];
        let axes = [0.0, 1.0, 2.0].map(|turn| Point::from_angle(turn * FRAC_PI_3));
        for &place in places {
            let centre = self.pixel(place);
            for layer in layers {
                for axis in axes {
                    self.list.tile(Tile { centre, axis, ..layer });
                }
            }
            self.list.tile(Tile::disc(centre, 0.38 * radius, pin).bordered(outline, radius / 12.0));
        }
    }

    /// Draws a block of concrete under each anchor that is on the ground.
    pub(super) fn draw_abutments(&mut self) {
        let [concrete, lit, shaded] =
            ["concrete", "member-light", "member-shade"].map(|token| self.theme.color(token));
        let side = super::sun_side(self.theme);
        let fill = Fill {
            colors: [lit.over(concrete), shaded.over(concrete)],
            ends: [Point::new(0.7 * side, 0.3), Point::new(-0.5 * side, -1.0)],
        };
        for &top in &self.scenery.abutments {
            let placed = self.to_screen.after(Transform::new(top, ABUTMENT_SIZE));
            self.list.shape(&self.scenery.abutment, placed, fill);
        }
        let size = Point::new(1.1 * ABUTMENT_SIZE, CAP_HEIGHT) * self.scale();
        for &top in &self.scenery.abutments {
            let cap = Rect::around(self.to_screen.apply(top), size);
            self.list.tile(Tile::new(cap, lit.over(concrete)).bordered(shaded.over(concrete), 1.0));
        }
    }
}
