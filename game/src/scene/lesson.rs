//! Acts out the stroke that a prompt asks for.

use super::{Painter, smoothstep};
use crate::content::Prompt;
use crate::view::ShownPrompt;
use skewback_paint::{Point, Tile};

/// Seconds that the hand takes from one point of the stroke to the next.
const LEG_SECONDS: f32 = 0.9;
/// Seconds for which it rests at each end.
const REST_SECONDS: f32 = 0.5;
/// After this many showings the blueprint is left still.
const SHOWINGS: f32 = 4.0;
/// How many straight pieces an arc's guide is made of.
const ARC_PIECES: u8 = 10;

/// Seconds for which a prompt's stroke is acted out, over all its showings.
pub(super) fn duration(prompt: &Prompt) -> f32 {
    let points = stroke_points(prompt).len();
    if points < 2 {
        return 0.0;
    }
    SHOWINGS * ((points - 1) as f32 * LEG_SECONDS + 2.0 * REST_SECONDS)
}

fn is_arc(prompt: &Prompt) -> bool {
    prompt.drag.is_empty()
}

/// The places that the hand goes through. An arc's are its two ends, and then its crown.
fn stroke_points(prompt: &Prompt) -> &[[f64; 2]] {
    if is_arc(prompt) { &prompt.arc } else { &prompt.drag }
}

impl Painter<'_> {
    /// Draws the stroke of the prompt on show, which came `age` seconds ago. The hand keeps out of
    /// the way while the player `is_drawing`.
    pub(super) fn draw_lesson(&mut self, age: f32, is_drawing: bool) {
        let Some(ShownPrompt { prompt, .. }) = self.view.prompt else { return };
        let points: Vec<Point> =
            stroke_points(prompt).iter().map(|&place| self.pixel(place.into())).collect();
        self.draw_stroke_guide(prompt, &points);
        if age < duration(prompt) && !self.view.appearance.reduced_motion && !is_drawing {
            self.draw_hand(prompt, &points, age);
        }
    }

    /// A dashed line, with a ring where the player is to press and where to let go.
    fn draw_stroke_guide(&mut self, prompt: &Prompt, points: &[Point]) {
        let ink = self.ink_width();
        let guide = match *points {
            [from, to, crown] if is_arc(prompt) => parabola(from, to, crown),
            _ => points.to_vec(),
        };
        for &leg in guide.array_windows() {
            self.draw_dashed(leg, 1.5 * ink, "highlight");
        }
        let color = self.theme.color("highlight");
        let radius = self.joint_radius() + 5.0 * ink;
        let leading_rings = if is_arc(prompt) { 2 } else { 1 };
        for &centre in points.iter().take(leading_rings).chain(points.last()) {
            self.list.tile(Tile::ring(centre, radius, color, ink));
        }
    }

    fn draw_hand(&mut self, prompt: &Prompt, points: &[Point], age: f32) {
        let seconds = age % (duration(prompt) / SHOWINGS);
        // The hand stops just short of the last point, so that it is always on some leg.
        let max_legs = points.len() as f32 - 1.001;
        let legs_done = ((seconds - REST_SECONDS) / LEG_SECONDS).clamp(0.0, max_legs);
        let leg = legs_done as usize;
        let hand = points[leg].lerp(points[leg + 1], smoothstep(legs_done.fract()));

        let ink = self.ink_width();
        if !is_arc(prompt) {
            self.draw_line(points[leg], hand, 4.0 * ink, self.theme.color("ghost"));
        }
        let color = self.theme.color("highlight");
        self.list.tile(Tile::disc(hand, 8.0 * ink, color.faded(0.45)).bordered(color, ink));
    }
}

/// Points along p(t) = lerp(from, to, t) + 4t (1 − t) × rise, which meets `crown` at t = ½.
fn parabola(from: Point, to: Point, crown: Point) -> Vec<Point> {
    let rise = crown - from.lerp(to, 0.5);
    (0..=ARC_PIECES)
        .map(|piece| f32::from(piece) / f32::from(ARC_PIECES))
        .map(|share| from.lerp(to, share) + rise * (4.0 * share * (1.0 - share)))
        .collect()
}
