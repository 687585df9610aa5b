//! Small pictures of a level with a bridge on it: the player's best on the map, and those in slots.

use super::showcase::{Ingredients, Showcase};
use crate::content::Level;
use crate::features::common::Context;
use crate::saves::StoredDesign;
use crate::view::Framing;
use skewback_paint::{DisplayList, MeasureText, Point, Rect};
use skewback_rules::Action;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

/// A picture is laid out this wide and then scaled, so that its joints and edges shrink with it.
const LAYOUT_WIDTH: f32 = 720.0;
const MAX_KEPT: usize = 25;

#[derive(Default)]
pub(crate) struct Previews {
    /// The oldest first.
    kept: VecDeque<Preview>,
    ingredients: Ingredients,
}

struct Preview {
    level: String,
    subject: Subject,
    /// In device pixels.
    size: Point,
    picture: Arc<DisplayList>,
}

/// The bridge in a picture.
#[derive(PartialEq)]
enum Subject {
    Bare,
    Design(StoredDesign),
    Solution,
}

impl Subject {
    fn of(design: Option<&StoredDesign>) -> Self {
        design.cloned().map_or(Self::Bare, Self::Design)
    }
}

impl Previews {
    /// Drops the pictures that no longer look as they should.
    pub(crate) fn update(&mut self, cx: &Context) {
        if self.ingredients.have_changed(cx) {
            self.kept.clear();
        }
    }

    /// With its best bridge, in the landscape.
    pub(crate) fn draw_level(
        &mut self,
        id: &str,
        rect: Rect,
        list: &mut DisplayList,
        fonts: &mut dyn MeasureText,
        cx: &Context,
    ) {
        if let Some(level) = cx.content.level(id) {
            let best = cx.saves.best(level).or(cx.saves.any_best(id));
            self.draw(level, Subject::of(best.map(|best| &best.design)), rect, list, fonts, cx);
        }
    }

    /// A chapter's cover: the solution that it shows behind the title, or else its first level, bare.
    pub(crate) fn draw_cover(
        &mut self,
        id: &str,
        rect: Rect,
        list: &mut DisplayList,
        fonts: &mut dyn MeasureText,
        cx: &Context,
    ) {
        let Some(chapter) = cx.content.chapters.iter().find(|chapter| chapter.id == id) else {
            return;
        };
        let levels = &cx.content.levels[chapter.levels.clone()];
        match levels.iter().find(|level| level.on_title) {
            Some(level) => self.draw(level, Subject::Solution, rect, list, fonts, cx),
            None => self.draw(&levels[0], Subject::Bare, rect, list, fonts, cx),
        }
    }

    /// A slot of the level in play.
    pub(crate) fn draw_slot(
        &mut self,
        name: &str,
        rect: Rect,
        list: &mut DisplayList,
        fonts: &mut dyn MeasureText,
        cx: &Context,
    ) {
        let design = cx.saves.designs(&cx.level.id).and_then(|designs| designs.slots.get(name));
        self.draw(cx.level, Subject::of(design), rect, list, fonts, cx);
    }

    fn draw(
        &mut self,
        level: &Rc<Level>,
        subject: Subject,
        rect: Rect,
        list: &mut DisplayList,
        fonts: &mut dyn MeasureText,
        cx: &Context,
    ) {
        if !rect.overlaps(list.bounds()) || rect.size().x.min(rect.size().y) < 1.0 {
            return;
        }
        let id = level.id.as_str();
        let size = rect.size() * list.scale();
        let is_it = |kept: &&Preview| {
            kept.level == id && kept.subject == subject && (kept.size - size).length() < 0.5
        };
        if let Some(kept) = self.kept.iter().find(is_it) {
            list.picture(&kept.picture, rect);
            return;
        }

        let picture = Arc::new(paint(level, &subject, size, fonts, cx));
        list.picture(&picture, rect);
        if self.kept.len() == MAX_KEPT {
            self.kept.pop_front();
        }
        self.kept.push_back(Preview { level: id.to_owned(), subject, size, picture });
    }
}

fn paint(
    level: &Rc<Level>,
    subject: &Subject,
    pixels: Point,
    fonts: &mut dyn MeasureText,
    cx: &Context,
) -> DisplayList {
    let size = pixels * (LAYOUT_WIDTH / pixels.x);
    let actions = match subject {
        Subject::Bare => Vec::new(),
        Subject::Design(design) => {
            vec![Action::Overspend(true), Action::Load(design.members_on(&level.rules))]
        }
        Subject::Solution => cx.content.solutions.get(&level.id).cloned().unwrap_or_default(),
    };
    let mut showcase = Showcase::new(level, &actions, cx);
    // It is painted only once, so it can have all the decoration.
    showcase.model.appearance.is_plain = false;
    showcase.model.overlays.loads = false;
    showcase.start_in_landscape();
    showcase.fit(Framing { size, ..Framing::default() });
    let mut picture = DisplayList::new(size, pixels.x / LAYOUT_WIDTH);
    showcase.draw(&mut picture, fonts);
    picture
}
