//! The context of one frame, and the small strokes that every part of the scene draws with.

use super::bridge::DrawnBar;
use super::masonry::OutlineCache;
use super::scenery::Scenery;
use crate::view::{SceneView, point};
use skewback_paint::{Color, DisplayList, MeasureText, Pattern, Point, Rect, Tile, Transform};
use skewback_physics::{Vec2, Weather};
use skewback_ui::Theme;

/// The least length of an arrow's head, in pixels.
const MIN_ARROWHEAD: f32 = 7.0;
/// How far each barb stands out from an arrow, as a share of the head's length.
const BARB_SPREAD: f32 = 0.7;

/// Paints one frame. Each module of the scene adds the methods that draw its own part.
pub(super) struct Painter<'a> {
    /// What is to be painted.
    pub(super) view: &'a SceneView<'a>,
    /// The view's theme.
    pub(super) theme: &'a Theme,
    /// The shapes of the level's surroundings.
    pub(super) scenery: &'a Scenery,
    /// The bars under test, in the order of drawing.
    pub(super) bars: &'a [DrawnBar],
    /// The shapes of blocks and zones.
    pub(super) outlines: &'a mut OutlineCache,
    /// The weather at the moment on show.
    pub(super) weather: Weather,
    /// The bridge is under test, rather than on the blueprint.
    pub(super) is_testing: bool,
    /// From metres with y up to pixels with y down, shaken by any earthquake.
    pub(super) to_screen: Transform,
    /// Seconds of decorative motion.
    pub(super) time: f32,
    /// Where captions have been drawn so far, in pixels.
    pub(super) captions: Vec<Rect>,
    /// The list that is drawn into.
    pub(super) list: &'a mut DisplayList,
    /// Measures the captions.
    pub(super) fonts: &'a mut dyn MeasureText,
}

impl Painter<'_> {
    /// Where a place in the level is on the screen.
    pub(super) fn pixel(&self, place: Vec2) -> Point {
        self.to_screen.apply(point(place))
    }

    /// Where the ends of a line in the level are on the screen.
    pub(super) fn pixels(&self, [from, to]: [Vec2; 2]) -> [Point; 2] {
        [self.pixel(from), self.pixel(to)]
    }

    /// Pixels to a metre.
    pub(super) fn scale(&self) -> f32 {
        self.to_screen.scale()
    }

    /// A scene token that is in metres, as pixels.
    pub(super) fn scaled_token(&self, token: &str) -> f32 {
        self.theme.number(token) * self.scale()
    }

    /// The width of a line on the blueprint, in pixels. Marks there are sized in multiples of it.
    pub(super) fn ink_width(&self) -> f32 {
        self.theme.number("ink-width")
    }

    /// The spacing of dashes, in pixels. Gaps on the blueprint are sized in multiples of it.
    pub(super) fn dash_length(&self) -> f32 {
        self.theme.number("dash")
    }

    /// Whether whole layers of scenery are left out. Plain scenery is fast because its picture is
    /// kept, which it cannot be while the view follows a vehicle.
    pub(super) fn is_sparse(&self) -> bool {
        let level = self.view.level;
        self.view.appearance.is_plain && (level.follow.is_some() || level.rules.is_ridden())
    }

    /// Draws a line with round ends, in pixels.
    pub(super) fn draw_line(&mut self, from: Point, to: Point, width: f32, color: Color) {
        self.list.tile(Tile::line(from, to, width, color));
    }

    /// Draws a dashed line, in pixels, in the colour of a token.
    pub(super) fn draw_dashed(&mut self, [from, to]: [Point; 2], width: f32, token: &str) {
        let color = self.theme.color(token);
        let line = Tile::line(from, to, width, Color::CLEAR);
        self.list.tile(line.patterned(Pattern::Dashes, color, self.dash_length()));
    }

    /// Draws an arrow, in pixels.
    pub(super) fn draw_arrow(&mut self, tail: Point, tip: Point, width: f32, color: Color) {
        let back = (tail - tip).unit() * (3.0 * width).max(MIN_ARROWHEAD);
        let aside = back.perp() * BARB_SPREAD;
        self.draw_line(tail, tip, width, color);
        self.draw_line(tip + back + aside, tip, width, color);
        self.draw_line(tip + back - aside, tip, width, color);
    }
}

/// A line that stops at its two points, where [`Tile::line`] runs on by half its width.
pub(super) fn butt_line(from: Point, to: Point, width: f32, color: Color) -> Tile {
    let line = Tile::line(from, to, width, color);
    Tile { half_size: line.half_size - Point::new(width / 2.0, 0.0), radius: 0.0, ..line }
}
