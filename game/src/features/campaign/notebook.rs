//! The live picture on the notebook's open page: a level's solution, crossed over and over.

use super::showcase::{Ingredients, Showcase};
use crate::features::common::Context;
use crate::view::Framing;
use skewback_paint::{DisplayList, MeasureText, Rect};
use std::sync::Arc;

/// It is laid out this wide and then scaled, like the map's pictures.
const LAYOUT_WIDTH: f32 = 860.0;
const RESULT_SECONDS: f32 = 1.5;

#[derive(Default)]
pub(crate) struct LivePicture {
    showcase: Option<Showcase>,
    ingredients: Ingredients,
    seconds_at_rest: f32,
    /// Whether it was drawn in the last frame.
    is_on_show: bool,
}

impl LivePicture {
    /// For the start of a frame's drawing.
    pub(crate) fn hide(&mut self) {
        self.is_on_show = false;
    }

    pub(crate) fn is_moving(&self, cx: &Context) -> bool {
        self.is_on_show && !cx.appearance.reduced_motion
    }

    pub(crate) fn advance(&mut self, seconds: f32, cx: &Context) {
        if self.ingredients.have_changed(cx) || !self.is_on_show {
            self.showcase = None;
        }
        let Some(showcase) = self.showcase.as_mut().filter(|_| !cx.appearance.reduced_motion)
        else {
            return;
        };
        showcase.advance(seconds);
        if !showcase.model.session.is_running() {
            self.seconds_at_rest += seconds;
        }
        if self.seconds_at_rest > RESULT_SECONDS {
            self.showcase = None;
        }
    }

    /// A solution is not shown until its level has been won.
    pub(crate) fn draw(
        &mut self,
        id: &str,
        rect: Rect,
        list: &mut DisplayList,
        fonts: &mut dyn MeasureText,
        cx: &Context,
    ) {
        let Some(level) = cx.content.level(id).filter(|level| cx.saves.stars(level) > 0) else {
            return;
        };
        if self.is_on_show || rect.size().x.min(rect.size().y) < 1.0 {
            return;
        }
        self.is_on_show = true;
        self.showcase.take_if(|showcase| showcase.model.level.id != id);
        let showcase = self.showcase.get_or_insert_with(|| {
            self.seconds_at_rest = 0.0;
            let solution = cx.content.solutions.get(id).map_or(&[][..], Vec::as_slice);
            let mut showcase = Showcase::new(level, solution, cx);
            showcase.start_under_way();
            showcase
        });
        let size = rect.size() * (LAYOUT_WIDTH / rect.size().x);
        showcase.fit(Framing { size, ..Framing::default() });
        let mut picture = DisplayList::new(size, rect.size().x * list.scale() / LAYOUT_WIDTH);
        showcase.draw(&mut picture, fonts);
        list.picture(&Arc::new(picture), rect);
    }
}
