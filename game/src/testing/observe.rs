//! What a [`Player`] can see and hear, and what content could read of their game.

use super::{Player, manifest};
use crate::app::Game;
use crate::features::common::{Context, ModeName};
use skewback_files::{Files, Report};
use skewback_paint::{DisplayList, Item, Point};
use skewback_sound::Cue;
use skewback_ui::{Datum, Model, Visible};

impl Player {
    /// The game as every feature sees it.
    pub(crate) fn context(&self) -> Context<'_> {
        self.app.game.context()
    }

    /// For a feature's tests to reach what it publishes no value for.
    pub(crate) fn game(&self) -> &Game {
        &self.app.game
    }

    /// What the game is doing.
    pub(crate) fn mode(&self) -> ModeName {
        self.app.game.mode()
    }

    /// The faults of the content on disk.
    pub(crate) fn report(&self) -> &Report {
        &self.app.game.features.mods.report
    }

    /// What content would get by binding to a name.
    #[track_caller]
    pub(crate) fn value(&self, name: &str) -> Datum {
        let values = manifest(&Files::default(), &[]).values;
        let index = values.iter().position(|value| value.name == name).expect(name);
        self.app.game.value(index)
    }

    /// The same for a value that is a number.
    #[track_caller]
    pub(crate) fn number(&self, name: &str) -> f64 {
        match self.value(name) {
            Datum::Number(number) => number,
            other => panic!("`{name}` is {other}"),
        }
    }

    /// The same for a value that is true or false.
    #[track_caller]
    pub(crate) fn flag(&self, name: &str) -> bool {
        match self.value(name) {
            Datum::Bool(flag) => flag,
            other => panic!("`{name}` is {other}"),
        }
    }

    /// The passing line for the player, or nothing.
    pub(crate) fn notice(&self) -> String {
        self.value("notice").to_string()
    }

    /// Every widget on show.
    pub(crate) fn widgets(&mut self) -> Vec<Visible> {
        self.app.ui.visible(&self.app.game, &mut self.app.fonts)
    }

    /// Whether a widget is on show.
    pub(crate) fn sees(&mut self, id: &str) -> bool {
        self.widgets().iter().any(|widget| *widget.id == *id)
    }

    /// A widget that must be on show.
    #[track_caller]
    pub(crate) fn widget(&mut self, id: &str) -> Visible {
        match self.widgets().into_iter().find(|widget| *widget.id == *id) {
            Some(widget) => widget,
            None => panic!("no `{id}` on show; {:?}", self.report()),
        }
    }

    /// What a widget says.
    #[track_caller]
    pub(crate) fn text(&mut self, id: &str) -> String {
        self.widget(id).text.to_string()
    }

    /// The id of the widget that has the keyboard, or nothing.
    pub(crate) fn focus(&mut self) -> String {
        let focused = self.widgets().into_iter().find(|widget| widget.focused);
        focused.map(|widget| widget.id.to_string()).unwrap_or_default()
    }

    /// Where a place in metres is, in logical pixels.
    pub(crate) fn at(&self, x: f64, y: f64) -> Point {
        self.context().camera.to_screen([x, y].into())
    }

    /// Where one of the level's own joints is, in logical pixels.
    pub(crate) fn joint(&self, joint: usize) -> Point {
        let cx = self.context();
        cx.camera.to_screen(cx.level.rules.joints[joint].at)
    }

    /// The bridge's members, each as the numbers of its two joints.
    pub(crate) fn members(&self) -> Vec<[usize; 2]> {
        let cx = self.context();
        let geometry = cx.geometry();
        let number_of = |end| geometry.joints.iter().position(|joint| joint.end == end).unwrap();
        cx.session.design().members().map(|member| member.ends.map(number_of)).collect()
    }

    /// This frame's picture.
    pub(crate) fn draw(&mut self) -> DisplayList {
        self.app.draw()
    }

    /// Every text in this frame's picture.
    pub(crate) fn drawn_texts(&mut self) -> Vec<String> {
        let mut texts = Vec::new();
        for item in self.draw().items() {
            if let Item::Text(text) = item {
                texts.push(text.text.to_string());
            }
        }
        texts
    }

    /// The sounds that repeat just now.
    pub(crate) fn held_sounds(&self) -> Vec<Cue> {
        self.app.held_sounds()
    }

    /// Seconds until the picture changes with no further input, if it will.
    pub(crate) fn next_change(&self) -> Option<f32> {
        self.app.next_change()
    }
}
