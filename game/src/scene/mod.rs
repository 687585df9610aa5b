//! Paints the level: a blueprint while building, and the landscape while testing. Colours and sizes are the
//! theme's `[scene]` tokens. Nothing here touches the simulation.

mod blueprint;
mod bridge;
mod camera;
mod landscape;
mod scenery;
mod traffic;

use crate::app::Game;
use crate::content::Level;
use scenery::Scenery;
use skewback_paint::{DisplayList, MeasureText, Point, Rect, Text, TextAlign, Tile, Transform};
use skewback_physics::Vec2;
use skewback_ui::{Argument, Theme};
use std::rc::Rc;

pub(crate) use bridge::{draw_slot, gauge};
pub(crate) use camera::Camera;

pub(crate) const SLOTS: [&str; 1] = ["material"];
pub(crate) const BACKDROPS: [&str; 6] = ["paper", "sky-top", "sky-horizon", "sun", "water-top", "rock-deep"];

#[derive(Default)]
pub(crate) struct Scene {
    scenery: Option<(Rc<Level>, Scenery)>,
    /// 0 on the blueprint, and 1 in the landscape.
    presence: f32,
    /// Seconds of decorative motion.
    time: f32,
}

/// What every part of the scene paints with.
struct Painter<'a> {
    game: &'a Game,
    theme: &'a Theme,
    scenery: &'a Scenery,
    list: &'a mut DisplayList,
    fonts: &'a mut dyn MeasureText,
    /// From metres to pixels.
    view: Transform,
    time: f32,
}

fn point(place: Vec2) -> Point {
    Point::new(place.x as f32, place.y as f32)
}

impl Scene {
    fn wanted_presence(game: &Game) -> f32 {
        f32::from(game.shown().crossing().is_some())
    }

    pub(crate) fn advance(&mut self, game: &Game, seconds: f32) {
        let wanted = Self::wanted_presence(game);
        let fade = game.theme().number("fade-seconds");
        if game.reduced_motion() || fade <= 0.0 {
            self.presence = wanted;
        } else if self.presence != wanted {
            self.presence += (wanted - self.presence).clamp(-seconds / fade, seconds / fade);
        }
        if !game.reduced_motion() {
            self.time = (self.time + seconds * self.presence) % 3600.0;
        }
    }

    pub(crate) fn is_moving(&self, game: &Game) -> bool {
        self.presence != Self::wanted_presence(game) || (self.presence > 0.0 && !game.reduced_motion())
    }

    pub(crate) fn draw(&mut self, game: &Game, list: &mut DisplayList, fonts: &mut dyn MeasureText) {
        self.scenery.take_if(|(level, _)| !Rc::ptr_eq(level, &game.level));
        let (_, scenery) = self.scenery.get_or_insert_with(|| (game.level.clone(), Scenery::new(&game.level)));
        let mut painter =
            Painter { game, theme: game.theme(), scenery, list, fonts, view: game.camera.transform(), time: self.time };
        let pose = game.playback.pose(game.shown());
        if self.presence > 0.0 {
            painter.landscape();
        }
        if self.presence < 1.0 {
            painter.list.opacity = 1.0 - self.presence * self.presence * (3.0 - 2.0 * self.presence);
            painter.blueprint();
            painter.list.opacity = 1.0;
        }
        match pose {
            Some(pose) => {
                painter.traffic(&pose);
                painter.standing_bridge(&pose);
                painter.submerge(&pose);
                painter.break_marks();
            }
            None => painter.planned_bridge(),
        }
    }
}

impl Painter<'_> {
    fn at(&self, place: Vec2) -> Point {
        self.view.apply(point(place))
    }

    /// A scene token that is in metres, as pixels.
    fn metres(&self, token: &str) -> f32 {
        self.theme.number(token) * self.view.scale()
    }

    /// A figure on a patch of paper, centred on a point.
    fn caption(&mut self, key: &str, value: f64, centre: Point) {
        let Some(font) = self.theme.font("scene") else { return };
        let text = self.game.catalog().say(key, &[("value", Argument::Number(value))]).into();
        let rect = Rect::around(centre, self.fonts.measure(&text, font, None) + Point::new(font.size, font.size / 4.0));
        self.list.tile(Tile::new(rect, self.theme.color("paper")).rounded(font.size));
        self.list.text(Text { text, font, color: self.theme.color("ink"), rect, align: TextAlign::Centre });
    }
}
