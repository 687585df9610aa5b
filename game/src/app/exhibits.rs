//! Other levels on show without being played: the live bridge behind the title, and the pictures on the map.

use super::{Game, Setup};
use crate::content::{Content, Level};
use crate::features::common::ModeName;

use crate::scene::Scene;
use crate::view::{Framing, Margins};
use skewback_paint::{DisplayList, MeasureText, Point, Rect};
use skewback_rules::{Action, SETTLING_STEPS};
use std::rc::Rc;
use std::sync::Arc;

/// A picture is laid out this wide, and then scaled, so that its joints and edges shrink with it.
const PICTURE_WIDTH: f32 = 720.0;
const MOST_PICTURES: usize = 24;
/// Seconds for which a crossing stays once it has ended, and for which the next is a blueprint.
const APPLAUSE: f32 = 2.5;
const DRAWING: f32 = 1.5;
/// The step at which a bridge is shown where nothing may move.
const STILL_STEP: u32 = 150;

/// A game of its own, which looks like the player's and saves nothing.
struct Exhibit {
    game: Game,
    scene: Scene,
    shows_loads: bool,
}

impl Exhibit {
    fn new(host: &Game, level: &Level, design: &[Action]) -> Self {
        let setup = Setup::new(host.stage.content.clone(), host.stage.services.clone());
        let looks = &host.stage.appearance;
        let mut game = Game::new(Setup {
            level: Some(level.id.clone()),
            theme: Some(looks.theme_id.clone()),
            ..setup
        });
        game.stage.saves.change_settings(|settings| {
            *settings = host.stage.saves.settings().clone();
            settings.reduced_motion = Some(looks.reduced_motion);
            settings.plain = Some(looks.is_plain);
        });
        game.update_appearance();
        design
            .iter()
            .filter(|action| **action != Action::Run)
            .for_each(|action| game.apply(action));
        (game.rest.taught, game.events) = (usize::MAX, Vec::new());
        Self { game, scene: Scene::default(), shows_loads: true }
    }

    fn draw(&mut self, list: &mut DisplayList, fonts: &mut dyn MeasureText) {
        let mut view = self.game.scene_view();
        view.overlays.loads = self.shows_loads;
        self.scene.draw(&view, &self.game.bridge_view(), list, fonts);
    }

    fn start(&mut self) {
        self.game.apply(&Action::Run);
        self.scene.advance(&self.game.scene_view(), f32::from(u8::MAX));
    }
}

/// What the exhibits were made from: the content, the theme, the language, and whether it is still or plain.
type Looks = (Rc<Content>, (String, String, [bool; 2]));

#[derive(Default)]
pub(super) struct Exhibits {
    looks: Option<Looks>,
    showpiece: Option<Exhibit>,
    turn: usize,
    /// Seconds for which the showpiece has been at rest.
    rested: f32,
    /// By level, design and size in device pixels, the oldest first.
    pictures: Vec<((String, String, Point), Arc<DisplayList>)>,
}

impl Exhibits {
    fn showpiece_for(&self, host: &Game) -> Option<Exhibit> {
        let content = &host.stage.content;
        let shown = Vec::from_iter(content.levels.iter().filter(|level| level.on_title));
        let level = shown.get(self.turn.checked_rem(shown.len())?)?;
        Some(Exhibit::new(host, level, content.solutions.get(&level.id).map_or(&[], Vec::as_slice)))
    }

    pub(super) fn advance(&mut self, host: &Game, size: Point, seconds: f32) {
        let looks = host.stage.appearance.clone();
        let chosen = (looks.theme_id, looks.language_id, [looks.reduced_motion, looks.is_plain]);
        if self.looks.as_ref().is_none_or(|(content, known)| {
            !Rc::ptr_eq(content, &host.stage.content) || *known != chosen
        }) {
            *self = Self {
                looks: Some((host.stage.content.clone(), chosen)),
                turn: self.turn,
                ..Self::default()
            };
        }
        if host.mode() != ModeName::Title {
            self.showpiece = None;
        } else if self.showpiece.is_none() {
            self.showpiece = self.showpiece_for(host).map(|mut exhibit| {
                exhibit.start();
                let steps = SETTLING_STEPS
                    + if host.stage.appearance.reduced_motion { STILL_STEP } else { 0 };
                (0..steps).for_each(|_| _ = exhibit.game.stage.session.step());
                exhibit
            });
        } else if !host.stage.appearance.reduced_motion {
            self.perform(host, seconds);
        }
        if let Some(Exhibit { game, .. }) = &mut self.showpiece {
            let margins =
                Margins { left: host.theme().number("title-margin"), ..Margins::default() };
            game.stage
                .camera
                .fit(&game.stage.level, Framing { size, margins, ..Framing::default() });
        }
    }

    fn perform(&mut self, host: &Game, seconds: f32) {
        let Some(Exhibit { game, scene, .. }) = &mut self.showpiece else { return };
        let events = game.advance(seconds, seconds, &|| true);
        scene.react(&game.scene_view(), &events, seconds);
        scene.advance(&game.scene_view(), seconds);
        self.rested = if game.mode() == ModeName::Run { 0.0 } else { self.rested + seconds };
        if game.mode() == ModeName::Build && self.rested > DRAWING {
            game.apply(&Action::Run);
        } else if self.rested > APPLAUSE {
            (self.turn, self.rested) = (self.turn + 1, 0.0);
            self.showpiece = self.showpiece_for(host);
        }
    }

    pub(super) fn showpiece(&self) -> Option<&Game> {
        self.showpiece.as_ref().map(|exhibit| &exhibit.game)
    }

    /// Returns whether there was one to draw.
    pub(super) fn draw_showpiece(
        &mut self,
        list: &mut DisplayList,
        fonts: &mut dyn MeasureText,
    ) -> bool {
        self.showpiece.as_mut().map(|exhibit| exhibit.draw(list, fonts)).is_some()
    }

    /// A level's site, with the player's best bridge on it.
    pub(super) fn draw_picture(
        &mut self,
        host: &Game,
        list: &mut DisplayList,
        fonts: &mut dyn MeasureText,
        id: &str,
        rect: Rect,
    ) {
        let is_seen = rect.overlaps(list.bounds()) && rect.size().x.min(rect.size().y) >= 1.0;
        let Some(level) = host.stage.content.level(id).filter(|_| is_seen) else { return };
        let (design, pixels) = (
            host.stage.saves.best(level).map_or("", |best| &best.design),
            rect.size() * list.scale(),
        );
        let is_it = |(known, drawn, size): &(String, String, Point)| {
            known == id && drawn == design && (*size - pixels).length() < 0.5
        };
        let index = self.pictures.iter().position(|(key, _)| is_it(key)).unwrap_or_else(|| {
            let size = pixels * (PICTURE_WIDTH / pixels.x);
            let mut picture = DisplayList::new(size, pixels.x / PICTURE_WIDTH);
            let mut exhibit = Exhibit::new(host, level, &Vec::from_iter(design.parse()));
            exhibit.game.stage.saves.change_settings(|settings| settings.plain = Some(false));
            exhibit.game.update_appearance();
            exhibit.shows_loads = false;
            exhibit.start();
            exhibit.game.stage.camera.fit(level, Framing { size, ..Framing::default() });
            exhibit.draw(&mut picture, fonts);
            self.pictures.drain(..self.pictures.len().saturating_sub(MOST_PICTURES));
            self.pictures.push(((id.to_owned(), design.to_owned(), pixels), Arc::new(picture)));
            self.pictures.len() - 1
        });
        list.picture(&self.pictures[index].1, rect);
    }
}
