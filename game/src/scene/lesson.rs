//! Acts out the stroke that a prompt asks for.

use super::Painter;
use skewback_paint::Tile;

/// Seconds for one leg of the stroke, and for the rest at each end.
const LEG: f32 = 0.9;
const REST: f32 = 0.5;
/// After this many showings the blueprint is left still.
const SHOWINGS: f32 = 4.0;

/// For how long a stroke through so many points is acted out.
pub(super) fn seconds(points: usize) -> f32 {
    if points < 2 { 0.0 } else { SHOWINGS * ((points - 1) as f32 * LEG + 2.0 * REST) }
}

impl Painter<'_> {
    /// `age` is the seconds since the prompt came.
    pub(super) fn lesson(&mut self, age: f32) {
        let Some((_, prompt)) = self.game.prompt() else { return };
        let (points, ink) =
            (Vec::from_iter(prompt.drag.iter().map(|&place| self.at(place.into()))), self.theme.number("ink-width"));
        let color = self.theme.color("highlight");
        points.windows(2).for_each(|leg| self.dashed([leg[0], leg[1]], 1.5 * ink, "highlight"));
        for &end in points.first().into_iter().chain(points.last()) {
            self.list.tile(Tile::ring(end, self.joint_radius() + 5.0 * ink, color, ink));
        }
        if age < seconds(points.len()) && !self.game.reduced_motion() && self.game.editor.origin().is_none() {
            let legs =
                (((age % (seconds(points.len()) / SHOWINGS)) - REST) / LEG).clamp(0.0, points.len() as f32 - 1.001);
            let share = legs.fract() * legs.fract() * (3.0 - 2.0 * legs.fract());
            let (from, hand) = (points[legs as usize], points[legs as usize].lerp(points[legs as usize + 1], share));
            self.list.tile(Tile::line(from, hand, 4.0 * ink, self.theme.color("ghost")));
            self.list.tile(Tile::disc(hand, 8.0 * ink, color.faded(0.45)).bordered(color, ink));
        }
    }
}
