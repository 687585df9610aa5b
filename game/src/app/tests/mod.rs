//! The whole game, driven without a window.

mod building;
mod campaign;
mod formats;
mod fuzz;
mod interface;
mod layout;
mod monkey;
mod pointer;
mod reference;

use super::{App, Button, Input};
use crate::content::{Content, Library};
use crate::features::common::ModeName;
use crate::testing::{open_saves, start_game};
use skewback_files::{Layer, Report};
use skewback_paint::{Item, Point};
use skewback_ui::{Event, Key, Visible};
use std::rc::Rc;

/// A seeded test's size or seed, which a long run sets from outside.
fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |given| given.parse().expect(name))
}

struct Player {
    app: App,
    folder: tempfile::TempDir,
}

impl Player {
    fn new() -> Self {
        Self::starting(tempfile::tempdir().unwrap())
    }

    /// The folder is both the data folder and the player's content.
    fn starting(folder: tempfile::TempDir) -> Self {
        let mut library = Library::embedded();
        library.add(Layer::Folder(folder.path().to_owned()));
        let content =
            Content::read(&library, crate::app::manifest, &mut Report::default()).unwrap();
        let mut app =
            App::new(start_game(Rc::new(content), "short-span", folder.path()), [1280, 720], 1.0);

        app.ui.close_modal_windows();
        app.settle();
        Self { app, folder }
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    fn stroke(&mut self, from: [f64; 2], to: [f64; 2]) {
        self.drag(self.at(from[0], from[1]), self.at(to[0], to[1]));
    }

    fn tap(&mut self, x: f64, y: f64) {
        self.stroke([x, y], [x, y]);
    }

    /// Writes a file of the player's mod, and reloads.
    fn save(&mut self, name: &str, text: &str) {
        let path = self.folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
        self.load(self.folder.path().to_owned());
    }

    fn load(&mut self, folder: std::path::PathBuf) {
        let (mut library, mut report) = (Library::embedded(), Report::default());
        library.add(Layer::Folder(folder));
        let content = Content::load(
            &library.read(&mut report),
            crate::app::manifest,
            Some(self.app.game.context().content),
            &mut report,
        );
        self.app.reload(content, report);
        self.app.settle();
    }

    fn act(&mut self, actions: &str) {
        actions.split_whitespace().for_each(|action| self.app.act(action));
        self.app.settle();
    }

    fn build_solution(&mut self) {
        let solution =
            self.app.game.context().content.solutions[&self.app.game.context().level.id].clone();
        solution.iter().for_each(|action| self.act(&action.to_string()));
    }

    fn play_out(&mut self, frame_seconds: f32) {
        while matches!(self.app.game.mode(), ModeName::Run | ModeName::Replay) {
            self.app.advance(frame_seconds);
        }
    }

    fn widgets(&mut self) -> Vec<Visible> {
        self.app.ui.visible(&self.app.game, &mut self.app.fonts)
    }

    fn find(&mut self, id: &str) -> Option<Visible> {
        self.widgets().into_iter().find(|widget| *widget.id == *id)
    }

    #[track_caller]
    fn widget(&mut self, id: &str) -> Visible {
        self.find(id).unwrap_or_else(|| {
            panic!("no `{id}` on show; {:?}", self.app.game.features.mods.report)
        })
    }

    fn joint(&self, joint: usize) -> Point {
        self.app
            .game
            .context()
            .camera
            .to_screen(self.app.game.context().level.rules.joints[joint].at)
    }

    fn on(level: &str) -> Self {
        let mut player = Self::new();
        player.act(&format!("level:{level}"));
        player
    }

    /// A place in metres, on the screen.
    fn at(&self, x: f64, y: f64) -> Point {
        self.app.game.context().camera.to_screen([x, y].into())
    }

    fn text(&mut self, id: &str) -> String {
        self.widget(id).text.to_string()
    }

    fn key(&mut self, name: &str, down: bool) {
        let (key, text) =
            (Key::parse(name).unwrap(), if name.chars().count() == 1 { name } else { "" });
        self.app.input(Input::Ui(if down {
            Event::KeyDown { key, text: text.to_owned(), repeat: false }
        } else {
            Event::KeyUp(key)
        }));
    }

    fn point_at(&mut self, point: Point) {
        self.app.input(Input::Moved(point * self.app.scale()));
    }

    fn hold(&mut self, from: Point, to: Point) {
        self.point_at(from);
        self.app.input(Input::Down(Button::Left));
        self.point_at(to);
    }

    fn let_go(&mut self) {
        self.app.input(Input::Up(Button::Left));
    }

    fn drag(&mut self, from: Point, to: Point) {
        self.hold(from, to);
        self.let_go();
    }

    fn click(&mut self, id: &str) {
        let centre = self.widget(id).rect.centre();
        self.drag(centre, centre);
    }

    fn keys(&mut self, keys: &str) {
        keys.split_whitespace()
            .for_each(|name| [true, false].into_iter().for_each(|down| self.key(name, down)));
    }

    fn joints(&self) -> Vec<(skewback_rules::End, skewback_physics::Vec2)> {
        let geometry = self.app.game.context().geometry();
        geometry.joints.iter().map(|joint| (joint.end, joint.place)).collect()
    }

    /// What content would get by binding to it.
    fn value(&self, name: &str) -> skewback_ui::Datum {
        let values = super::manifest(&Default::default(), &[]).values;
        skewback_ui::Model::value(
            &self.app.game,
            values.iter().position(|value| value.name == name).unwrap(),
        )
    }

    fn number(&self, name: &str) -> f64 {
        match self.value(name) {
            skewback_ui::Datum::Number(number) => number,
            other => panic!("`{name}` is {other}"),
        }
    }

    fn members(&self) -> Vec<[usize; 2]> {
        let joints = self.joints();
        self.app
            .game
            .context()
            .session
            .design()
            .members()
            .map(|member| {
                member.ends.map(|end| joints.iter().position(|&(joint, _)| joint == end).unwrap())
            })
            .collect()
    }

    fn drawn_texts(&mut self) -> Vec<String> {
        let list = self.app.draw();
        list.items()
            .iter()
            .filter_map(|item| {
                if let Item::Text(text) = item { Some(text.text.to_string()) } else { None }
            })
            .collect()
    }
}
