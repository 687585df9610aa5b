//! The whole game without a window: starting it, its files, its actions and its time.

use super::{FlakyDisk, library_with, manifest, services, start_game_with};
use crate::app::{App, Game, Input, PadState, Setup};
use crate::content::{Content, Loader};
use crate::features::common::{ModeName, Request};
use crate::features::settings::Preferences;
use crate::saves::Saves;
use crate::services::Services;
use skewback_sound::Cue;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use tempfile::TempDir;

/// More than any test of a bridge takes, at any frame rate that is tried.
const MAX_FRAMES: u32 = 10_000;

/// Someone at the game, on `short-span` in a window of 1280 by 720 until they change that.
pub(crate) struct Player {
    /// For the tests of `app`. A feature's tests go through the methods.
    pub(crate) app: App,
    /// Both the data folder and the player's own content.
    pub(crate) folder: TempDir,
    /// What their hands hold on a gamepad.
    pub(crate) pad: PadState,
}

impl Player {
    /// One who has never played before.
    pub(crate) fn new() -> Self {
        Self::starting(tempfile::tempdir().unwrap())
    }

    /// A new player who has opened a level.
    pub(crate) fn on(level: &str) -> Self {
        let mut player = Self::new();
        player.act(&format!("level:{level}"));
        player
    }

    /// A new player whose game writes to a disk that the test can fill.
    pub(crate) fn with_disk(storage: Arc<FlakyDisk>) -> Self {
        Self::starting_with(tempfile::tempdir().unwrap(), Services { storage, ..services() })
    }

    /// The folder is both the data folder and the player's content.
    pub(crate) fn starting(folder: TempDir) -> Self {
        Self::starting_with(folder, services())
    }

    fn starting_with(folder: TempDir, services: Services) -> Self {
        let mut library = library_with(folder.path());
        library.mods_folder = Some(folder.path().join("mods"));
        let choices = Saves::peek_mod_choices(folder.path());
        let mut loader = Loader::new(library, manifest);
        let mut loaded = loader.load(&choices).unwrap();
        let content = Rc::new(loaded.content.take().unwrap());
        let mut game = start_game_with(content, "short-span", folder.path(), services);
        game.features.mods.follow(loader, loaded, choices);
        Self::playing(game, folder)
    }

    /// A new player whose own content is in `content`, within the data folder, as a real one's is.
    pub(crate) fn as_installed(content: Rc<Content>, services: Services) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let game = Game::new(Setup {
            level: Some("short-span".to_owned()),
            saves: Saves::open(folder.path(), &services),
            content_folder: folder.path().join("content"),
            ..Setup::new(content, services)
        });
        Self::playing(game, folder)
    }

    fn playing(game: Game, folder: TempDir) -> Self {
        let mut app = App::new(game, [1280, 720], 1.0);
        app.ui.close_modal_windows();
        app.settle();
        Self { app, folder, pad: PadState::default() }
    }

    /// Starts the game again from what is on disk, with no chance to save first.
    pub(crate) fn restart(self) -> Self {
        Self::starting(self.folder)
    }

    /// The same, on a disk that the test can fill.
    pub(crate) fn restart_on(self, storage: Arc<FlakyDisk>) -> Self {
        Self::starting_with(self.folder, Services { storage, ..services() })
    }

    /// A place in the player's folder.
    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The text of a file in the player's folder.
    #[track_caller]
    pub(crate) fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).expect(name)
    }

    /// Writes a file of the player's mod, which the game does not see until it reloads.
    pub(crate) fn write(&self, name: &str, text: &str) {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }

    /// Writes a file of the player's mod, and reloads.
    pub(crate) fn save(&mut self, name: &str, text: &str) {
        self.write(name, text);
        self.reload();
    }

    pub(crate) fn reload(&mut self) {
        self.app.reload();
        self.app.settle();
    }

    /// Installs a mod.
    pub(crate) fn load(&mut self, folder: &Path) {
        self.input(Input::Dropped(folder.to_owned()));
        self.app.settle();
    }

    /// Sends the actions that stand between spaces, and lets every fade end.
    pub(crate) fn act(&mut self, actions: &str) {
        for action in actions.split_whitespace() {
            self.app.act(action);
        }
        self.app.settle();
    }

    /// Asks of the game what a feature might.
    pub(crate) fn request(&mut self, request: Request) {
        self.app.game.request(request);
    }

    /// Changes what the system asks for.
    pub(crate) fn set_system(&mut self, system: Preferences) {
        self.app.game.features.settings.system = system;
    }

    /// Goes to a level, even one that has yet to be earned.
    pub(crate) fn enter(&mut self, id: &str) {
        let level = self.context().content.level(id).unwrap().clone();
        self.request(Request::EnterLevel(level));
        self.settle();
    }

    /// Builds the bridge that the content gives for this level.
    pub(crate) fn build_solution(&mut self) {
        let cx = self.context();
        let solution = cx.content.solutions[&cx.level.id].clone();
        for action in solution {
            self.act(&action.to_string());
        }
    }

    /// Builds the level's solution, and tests it to the end.
    pub(crate) fn win(&mut self) {
        self.build_solution();
        self.act("run");
        self.play_out(0.2);
    }

    /// Looks at the blueprint, and watches and hears the start of a test.
    pub(crate) fn try_out(&mut self) {
        self.draw();
        self.act("run speed:8");
        for _ in 0..8 {
            self.advance(0.05);
            self.held_sounds();
            self.draw();
        }
        self.act("stop");
    }

    /// Lets one frame pass, and returns the sounds that it begins.
    pub(crate) fn advance(&mut self, seconds: f32) -> Vec<Cue> {
        self.app.advance(seconds)
    }

    /// Lets several frames of one length pass.
    pub(crate) fn advance_frames(&mut self, count: u32, frame_seconds: f32) {
        for _ in 0..count {
            self.advance(frame_seconds);
        }
    }

    /// Lets every fade end.
    pub(crate) fn settle(&mut self) {
        self.app.settle();
    }

    /// Lets frames pass until something is so, and fails if it never is.
    #[track_caller]
    pub(crate) fn advance_until(&mut self, frame_seconds: f32, is_so: fn(&mut Self) -> bool) {
        for _ in 0..MAX_FRAMES {
            if is_so(self) {
                return;
            }
            self.advance(frame_seconds);
        }
        panic!("still waiting in {:?} after {MAX_FRAMES} frames", self.mode());
    }

    /// Lets frames pass until the test or the replay has ended.
    #[track_caller]
    pub(crate) fn play_out(&mut self, frame_seconds: f32) {
        self.advance_until(frame_seconds, |player| {
            !matches!(player.mode(), ModeName::Run | ModeName::Replay)
        });
    }
}
