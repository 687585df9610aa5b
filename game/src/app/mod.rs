//! The whole game but for the platform: input and time go in, and display lists come out.
//! The window, `skewback shot` and the tests all drive this.

mod commands;
mod editor;
mod exhibits;
mod forecaster;
mod game;
mod input;
mod lookout;
mod mode;
mod pace;
mod picture;

mod probe;
mod report;
mod sharing;
mod siting;
mod sounds;
mod teaching;
#[cfg(test)]
mod tests;
mod values;

use crate::content::{Content, Library, built_in_key};
use crate::features::common::ModeName;
use crate::scene::Scene;
use crate::view::{Followed, Framing, Margins};
use skewback_files::{Files, Report, Severity};
use skewback_paint::{DisplayList, Point};
use skewback_render::Fonts;
use skewback_rules::filled;
use skewback_sound::Cue;
use skewback_ui::{Clipboard, Key, Manifest, Ui, View};
use std::rc::Rc;

pub(crate) use editor::Tool;
pub(crate) use game::{Game, Preferences};
pub(crate) use input::{Button, Input};

pub(crate) use report::{diagnostics_json, outcome_json};
pub(crate) use sharing::Request;

/// The id of the inspector's own window, which it does not inspect.
const INSPECTOR: &str = "inspector";
/// Seconds between looks at what another thread is doing.
const WAITING_FRAME: f32 = 0.012;

pub(crate) fn manifest(files: &Files, materials: &[&str]) -> Manifest {
    filled!(Manifest {
        values: values::specs(),
        actions: commands::specs(files, materials.iter().copied()),
        words: values::WORDS.into(),
        slots: vec!["material", "level"],
        backdrops: crate::scene::BACKDROPS.into(),
    })
}

/// A clipboard that only this program sees.
#[derive(Default)]
struct OwnClipboard(String);

impl Clipboard for OwnClipboard {
    fn read(&mut self) -> String {
        self.0.clone()
    }

    fn write(&mut self, text: &str) {
        text.clone_into(&mut self.0);
    }
}

pub(crate) struct App {
    pub(crate) game: Game,
    pub(crate) ui: Ui,
    pub(crate) fonts: Fonts,
    pub(crate) clipboard: Box<dyn Clipboard>,
    pub(crate) wants_to_quit: bool,
    /// A list that has been drawn, whose memory the next can use.
    pub(crate) spare: Option<DisplayList>,
    scene: Scene,
    exhibits: exhibits::Exhibits,
    /// The content as loaded, with the mods' interface also while that is set aside.
    loaded: Rc<Content>,
    /// The key that sets mods aside, which none of them can take away.
    rescue_key: Option<Key>,
    reloads: u32,
    /// The report has had the slower checks, which otherwise wait until the content has been shown.
    is_audited: bool,
    /// In device pixels.
    size: Point,
    display_scale: f32,
    /// Device pixels to one of the interface's: the display's scale and the player's together.
    scale: f32,
    /// The player's scale waits while the pointer is down, or its slider would move under the hand.
    is_pressed: bool,
    /// Another thread has an answer on the way.
    is_waiting: bool,
    has_hud: bool,
    ui_scale: f32,
}

impl App {
    pub(crate) fn new(game: Game, size: [u32; 2], display_scale: f32) -> Self {
        let mut app = Self {
            ui: Ui::new(game.content.interface.clone()),
            fonts: Fonts::default(),
            clipboard: Box::new(OwnClipboard::default()),
            wants_to_quit: false,
            spare: None,
            scene: Scene::default(),
            exhibits: Default::default(),
            loaded: game.content.clone(),
            rescue_key: built_in_key("rescue"),
            reloads: 0,
            is_audited: false,
            size: Point::ZERO,
            display_scale,
            scale: display_scale,
            is_pressed: false,
            is_waiting: false,
            has_hud: true,
            ui_scale: 1.0,
            game,
        };
        app.resize(size, display_scale);
        app
    }

    pub(crate) fn without_hud(game: Game, size: [u32; 2]) -> Self {
        Self { has_hud: false, ..Self::new(game, size, 1.0) }
    }

    pub(crate) fn resize(&mut self, [width, height]: [u32; 2], display_scale: f32) {
        (self.size, self.display_scale) =
            (Point::new(width.max(1) as f32, height.max(1) as f32), display_scale);
        self.refresh(0.0);
    }

    pub(crate) fn scale(&self) -> f32 {
        self.scale
    }

    /// Takes what was found on disk. With no content, the last good content goes on, under the report.
    pub(crate) fn reload(&mut self, content: Option<Content>, report: Report) {
        let before = std::mem::replace(&mut self.game.report, report);
        self.is_audited = false;
        if let Some(content) = content {
            self.loaded = Rc::new(content);
            self.reloads += 1;
            self.use_loaded();
            // Warnings that went away until the audit would open their window again.
            if before.of(Severity::Warning).next().is_some() {
                self.audit();
            }
        }
        self.refresh(0.0);
    }

    /// Adds the slower checks of the content in use to its report, once. Returns whether they were due.
    pub(crate) fn audit(&mut self) -> bool {
        let is_due = !std::mem::replace(&mut self.is_audited, true);
        if is_due && !self.game.report.has_errors() {
            self.loaded.interface.check_contrast(&mut self.game.report);
        }
        is_due
    }

    fn toggle_rescue(&mut self) {
        self.game.rescued = !self.game.rescued;
        self.use_loaded();
    }

    fn use_loaded(&mut self) {
        let mut content = self.loaded.clone();
        if self.game.rescued
            && let Some(built_in) =
                Content::read(&Library::embedded(), manifest, &mut Report::default())
        {
            content = Rc::new(content.with_interface_of(&built_in));
        }
        self.ui.reload(content.interface.clone());
        self.game.set_content(content);
    }

    /// Returns the sounds to play once. A test waits while a window is in front of it.
    pub(crate) fn advance(&mut self, seconds: f32) -> Vec<Cue> {
        self.advance_within(seconds, &|| true)
    }

    /// The same. Once `has_time` says no, a test slows down rather than take longer over this frame.
    pub(crate) fn advance_within(&mut self, seconds: f32, has_time: &dyn Fn() -> bool) -> Vec<Cue> {
        let events = self.game.advance(seconds, !self.ui.has_modal_window(), has_time);
        self.scene.react(&self.game.scene_view(&self.game.appearance()), &events, seconds);
        self.refresh(seconds);
        events.iter().filter_map(|event| self.game.sound_of(event)).collect()
    }

    fn is_testing(&self) -> bool {
        matches!(self.game.mode(), ModeName::Run | ModeName::Replay)
            && !self.game.is_paused()
            && !self.ui.has_modal_window()
    }

    /// The sounds that repeat just now.
    pub(crate) fn held_sounds(&self) -> Vec<Cue> {
        match self.exhibits.showpiece() {
            Some(showpiece) => showpiece.held_sounds(false),
            None => self.game.held_sounds(self.is_testing()),
        }
    }

    /// Brings the view and the widgets up to date with the game.
    pub(crate) fn refresh(&mut self, elapsed: f32) {
        // Closing a window may send actions that close another; a mod could make that endless.
        for _ in 0..8 {
            self.ui.take_pending().iter().for_each(|action| self.act(action));
        }
        if !self.is_pressed {
            self.ui_scale = self.game.ui_scale() as f32 / 100.0;
        }
        let theme = self.game.theme().clone();
        let roomiest = (self.size.x / theme.number("least-width").max(1.0))
            .min(self.size.y / theme.number("least-height").max(1.0));
        self.scale = (self.display_scale * self.ui_scale).min(roomiest);
        let size = self.size * (1.0 / self.scale);
        self.scene.advance(&self.game.scene_view(&self.game.appearance()), elapsed);
        self.exhibits.advance(&self.game, size, elapsed);
        self.fit_camera(size);
        self.game.update_editor();
        self.game.update_forecast();
        self.game.update_probe();
        self.game.update_teaching();
        // Asked before the widgets are built, so that an answer is never missed between the two.
        self.is_waiting = self.game.forecaster.is_working() || self.game.board.is_working();
        if !self.has_hud {
            return;
        }

        if let Some(inspection) =
            self.game.inspecting.then(|| self.ui.inspect(INSPECTOR, &self.game)).flatten()
        {
            self.game.inspection = inspection;
        }
        let mut view = View::new(size, &theme, self.game.catalog(), elapsed);
        (view.reduced_motion, view.plain) = (self.game.reduced_motion(), self.game.is_plain());
        self.ui.update(view, &self.game, &mut self.fonts);
    }

    fn fit_camera(&mut self, size: Point) {
        let mut framing =
            Framing { size, holds_still: self.game.is_editing_level(), ..Framing::default() };
        if !framing.holds_still {
            let share = self.scene.presence();
            framing.followed = self.game.followed().map(|place| Followed { place, share });
        }
        if self.has_hud {
            let theme = self.game.theme();
            framing.margins = Margins {
                top: theme.number("margin-top"),
                right: theme.number("margin-right"),
                bottom: theme.number("margin-bottom"),
                left: theme.number("margin-left"),
            };
            framing.lift = theme.number("results-lift") * self.scene.retreat();
        }
        self.game.camera.fit(&self.game.level, framing);
    }

    /// Lets every fade run to its end.
    pub(crate) fn settle(&mut self) {
        (0..2).for_each(|_| self.refresh(60.0));
    }

    pub(crate) fn draw(&mut self) -> DisplayList {
        let mut list = self
            .spare
            .take()
            .unwrap_or(DisplayList::new(Point::ZERO, 1.0))
            .reused(self.size * (1.0 / self.scale), self.scale);
        let appearance = self.game.appearance();
        let view = self.game.scene_view(&appearance);
        if !self.exhibits.draw_showpiece(&mut list, &mut self.fonts) {
            self.scene.draw(&view, &self.game.bridge_view(), &mut list, &mut self.fonts);
        }
        if !self.has_hud {
            return list;
        }
        self.ui.draw(
            &mut list,
            &mut self.fonts,
            &mut |list, fonts, slot, value, rect| match slot {
                "level" => self.exhibits.draw_picture(&self.game, list, fonts, value, rect),
                _ => crate::scene::draw_sample(&view, list, value, rect),
            },
        );
        if self.game.inspecting {
            self.ui.draw_inspection(&mut list, &self.game.inspection);
        }
        list
    }

    /// Seconds until the picture changes with no further input, if it will.
    pub(crate) fn next_change(&self) -> Option<f32> {
        let is_moving = self.is_testing()
            || (self.exhibits.showpiece().is_some() && !self.game.reduced_motion())
            || self.game.film_progress.is_some()
            || self.scene.is_moving(&self.game.scene_view(&self.game.appearance()));
        let changes = [
            is_moving.then_some(0.0),
            self.is_waiting.then_some(WAITING_FRAME),
            self.game.unsaved,
            self.ui.next_change(),
            self.game.notice.as_ref().map(|(_, left)| *left),
        ];
        changes.into_iter().flatten().reduce(f32::min)
    }
}
