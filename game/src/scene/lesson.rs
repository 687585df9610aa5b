//! Acts out the stroke that a prompt asks for.

use super::Painter;
use crate::content::Prompt;
use crate::view::ShownPrompt;
use skewback_paint::Tile;

/// Seconds for one leg of the stroke, and for the rest at each end.
const LEG: f32 = 0.9;
const REST: f32 = 0.5;
/// After this many showings the blueprint is left still.
const SHOWINGS: f32 = 4.0;
const ARC_PIECES: u8 = 10;

/// The points that the hand goes through.
pub(super) fn stroke(prompt: &Prompt) -> &[[f64; 2]] {
    if prompt.drag.is_empty() { &prompt.arc } else { &prompt.drag }
}

/// For how long a stroke through so many points is acted out.
pub(super) fn seconds(points: usize) -> f32 {
    if points < 2 { 0.0 } else { SHOWINGS * ((points - 1) as f32 * LEG + 2.0 * REST) }
}

impl Painter<'_> {
    /// `age` is the seconds since the prompt came.
    pub(super) fn draw_lesson(&mut self, age: f32, is_drawing: bool) {
        let Some(ShownPrompt { prompt, .. }) = self.view.prompt else { return };
        let (points, ink) = (
            Vec::from_iter(stroke(prompt).iter().map(|&place| self.pixel(place.into()))),
            self.theme.number("ink-width"),
        );
        let (color, is_arc) = (self.theme.color("highlight"), prompt.drag.is_empty());
        let guide = match points[..] {
            [from, to, crown] if is_arc => Vec::from_iter((0..=ARC_PIECES).map(|piece| {
                let share = f32::from(piece) / f32::from(ARC_PIECES);
                from.lerp(to, share) + (crown - from.lerp(to, 0.5)) * (4.0 * share * (1.0 - share))
            })),
            _ => points.clone(),
        };
        guide.windows(2).for_each(|leg| self.draw_dashed([leg[0], leg[1]], 1.5 * ink, "highlight"));
        for &end in points.iter().take(if is_arc { 2 } else { 1 }).chain(points.last()) {
            self.list.tile(Tile::ring(end, self.joint_radius() + 5.0 * ink, color, ink));
        }
        if age < seconds(points.len()) && !self.view.appearance.reduced_motion && !is_drawing {
            let legs = (((age % (seconds(points.len()) / SHOWINGS)) - REST) / LEG)
                .clamp(0.0, points.len() as f32 - 1.001);
            let share = super::smoothstep(legs.fract());
            let (from, hand) = (
                points[legs as usize],
                points[legs as usize].lerp(points[legs as usize + 1], share),
            );
            self.list.tile(Tile::line(
                from,
                hand,
                4.0 * ink,
                self.theme.color("ghost").faded(f32::from(!is_arc)),
            ));
            self.list.tile(Tile::disc(hand, 8.0 * ink, color.faded(0.45)).bordered(color, ink));
        }
    }
}
