//! The live bridges behind the title, each drawn and then crossed in turn.

use super::showcase::{Ingredients, Showcase};
use crate::content::Level;
use crate::features::common::Context;
use crate::view::{Framing, Margins};
use skewback_paint::{DisplayList, MeasureText, Point};
use skewback_rules::Crossing;

/// Seconds for which a crossing stays once it has ended, and for which the next is a blueprint.
const RESULT_SECONDS: f32 = 2.5;
const BLUEPRINT_SECONDS: f32 = 1.5;

#[derive(Default)]
pub(crate) struct TitleDemo {
    /// How many have been played to their end.
    played: usize,
    /// With no level marked for the title, there is none.
    showcase: Option<Showcase>,
    ingredients: Ingredients,
    seconds_at_rest: f32,
}

impl TitleDemo {
    /// Goes on from where earlier ones stopped.
    pub(crate) fn after(played: usize) -> Self {
        Self { played, ..Self::default() }
    }

    pub(crate) fn played(&self) -> usize {
        self.played
    }

    /// `size` is the window's, in logical pixels.
    pub(crate) fn advance(&mut self, seconds: f32, size: Point, cx: &Context) {
        if self.ingredients.have_changed(cx) {
            self.begin(cx);
        } else if !cx.appearance.reduced_motion {
            self.play(seconds, cx);
        }
        if let Some(showcase) = &mut self.showcase {
            let mut margins = Margins::default();
            let side = if cx.catalog().is_right_to_left() {
                &mut margins.right
            } else {
                &mut margins.left
            };
            *side = cx.theme().number("title-margin");
            showcase.fit(Framing { size, margins, ..Framing::default() });
        }
    }

    /// With none, the player's own level shows behind the title.
    pub(crate) fn level(&self) -> Option<&Level> {
        self.showcase.as_ref().map(|showcase| &*showcase.model.level)
    }

    pub(crate) fn crossing(&self) -> Option<&Crossing> {
        self.showcase.as_ref()?.model.session.crossing()
    }

    pub(crate) fn draw(&mut self, list: &mut DisplayList, fonts: &mut dyn MeasureText) {
        if let Some(showcase) = &mut self.showcase {
            showcase.draw(list, fonts);
        }
    }

    /// The first is already under way, so that the title never opens on a blueprint.
    fn begin(&mut self, cx: &Context) {
        self.take_turn(cx);
        if let Some(showcase) = &mut self.showcase {
            showcase.start_under_way();
        }
    }

    fn play(&mut self, seconds: f32, cx: &Context) {
        let Some(showcase) = &mut self.showcase else { return };
        showcase.advance(seconds);
        let session = &showcase.model.session;
        if session.is_running() {
            self.seconds_at_rest = 0.0;
            return;
        }
        self.seconds_at_rest += seconds;
        if session.crossing().is_none() && self.seconds_at_rest > BLUEPRINT_SECONDS {
            showcase.start();
        } else if self.seconds_at_rest > RESULT_SECONDS {
            self.played += 1;
            self.take_turn(cx);
        }
    }

    fn take_turn(&mut self, cx: &Context) {
        let levels = cx.content.levels.iter().filter(|level| level.on_title);
        self.showcase = levels.cycle().nth(self.played).map(|level| {
            let solution = cx.content.solutions.get(&level.id).map_or(&[][..], Vec::as_slice);
            Showcase::new(level, solution, cx)
        });
        self.seconds_at_rest = 0.0;
    }
}
