//! The order of a frame. Input and time go in, and display lists and sounds come out. The window,
//! `skewback shot` and the tests all drive this.

mod command;
mod dispatch;
mod features;
mod game;
mod gamepad;
mod input;
mod json;
mod loupe;
mod mode;
mod picture;
mod requests;
mod stage;
#[cfg(test)]
mod tests;

use crate::content::Content;
use crate::features::campaign::{LivePicture, Previews};
use crate::features::common::{Device, ModeName};
use crate::features::controls::Observed;
use crate::features::mods::INSPECTOR;
use crate::features::sound::Sounds;
use crate::features::{run, settings};
use crate::scene::{self, Scene};
use crate::view::{BridgeView, Directed, Director, Docks, Followed, Framing, Margins};
use gamepad::Gamepad;
use mode::Mode;
use skewback_paint::{DisplayList, Point, Rect};
use skewback_render::Fonts;
use skewback_sound::Cue;
use skewback_ui::{Clipboard, Event, Interface, Key, Ui, View};
use std::rc::Rc;

pub(crate) use command::Command;
pub(crate) use features::manifest;
pub(crate) use game::{Game, Setup};
pub(crate) use gamepad::{PadButton, PadState};
pub(crate) use input::{Button, Input};
pub(crate) use json::{diagnostics_json, outcome_json};

/// Seconds between looks at what a background job is doing.
const WAITING_FRAME: f32 = 0.012;
/// The same for the Engineer's jobs, which are long, and need the processor more than the picture does.
const CONSULTING_FRAME: f32 = 0.15;
/// Closing a window may send actions that close another, and a mod could make that endless.
const MAX_CLOSING_ROUNDS: usize = 8;
/// Widgets may show what others have just become, as prompts do, and so be built this many times.
const MAX_WIDGET_ROUNDS: usize = 3;
/// Longer than any fade.
const SETTLING_SECONDS: f32 = 60.0;
/// The time of shaders starts again after this, before an `f32` loses its precision.
const SHADER_TIME_WRAP: f32 = 3600.0;

/// The game, its widgets and its scene, in a window of some size.
pub(crate) struct App {
    pub(crate) game: Game,
    pub(crate) ui: Ui,
    pub(crate) fonts: Fonts,
    pub(crate) clipboard: Box<dyn Clipboard>,
    pub(crate) wants_to_quit: bool,
    /// A list that has been drawn, whose memory the next can use.
    pub(crate) spare: Option<DisplayList>,
    /// What the widgets were made from.
    interface: Rc<Interface>,
    scene: Scene,
    previews: Previews,
    live_picture: LivePicture,
    display: Display,
    docks: Docks,
    director: Director,
    /// The seconds that shaders are told, while any of them heeds that.
    shader_time: Option<f32>,
    /// Those that are held, for a button of the pointer. It has no name.
    modifiers: Key,
    /// The button that works widgets or tools is down.
    is_pressed: bool,
    /// A finger is on the screen.
    is_touching: bool,
    /// Controls are a finger's size. That changes only once the hand is lifted.
    has_large_targets: bool,
    gamepad: Gamepad,
    /// A background job has an answer on the way.
    is_waiting: bool,
    is_consulting: bool,
    has_hud: bool,
}

#[derive(Clone, Copy)]
struct Display {
    /// In device pixels.
    size: Point,
    system_scale: f32,
    /// The player's own. It waits while the pointer is down, or its slider would move under the
    /// hand.
    player_scale: f32,
    /// Device pixels to one of the interface's: those two together, as far as there is room.
    scale: f32,
}

impl Display {
    fn logical_size(self) -> Point {
        self.size * (1.0 / self.scale)
    }
}

/// A clipboard that only this program sees.
#[derive(Default)]
struct OwnClipboard {
    text: String,
}

impl Clipboard for OwnClipboard {
    fn read(&mut self) -> String {
        self.text.clone()
    }

    fn write(&mut self, text: &str) {
        text.clone_into(&mut self.text);
    }
}

impl App {
    /// `size` is in device pixels.
    pub(crate) fn new(game: Game, size: [u32; 2], system_scale: f32) -> Self {
        let interface = game.stage.content.interface.clone();
        let mut app = Self {
            ui: Ui::new(interface.clone()),
            fonts: Fonts::default(),
            clipboard: Box::new(OwnClipboard::default()),
            wants_to_quit: false,
            spare: None,
            scene: Scene::default(),
            previews: Previews::default(),
            live_picture: LivePicture::default(),
            docks: Docks::default(),
            director: Director::default(),
            shader_time: None,
            modifiers: Key::default(),
            display: Display { size: Point::ZERO, system_scale, player_scale: 1.0, scale: 1.0 },
            is_pressed: false,
            is_touching: false,
            has_large_targets: false,
            gamepad: Gamepad::default(),
            is_waiting: false,
            is_consulting: false,
            has_hud: true,
            interface,
            game,
        };
        app.resize(size, system_scale);
        app
    }

    pub(crate) fn without_hud(game: Game, size: [u32; 2]) -> Self {
        Self { has_hud: false, ..Self::new(game, size, 1.0) }
    }

    pub(crate) fn resize(&mut self, [width, height]: [u32; 2], system_scale: f32) {
        self.display.size = Point::new(width.max(1) as f32, height.max(1) as f32);
        self.display.system_scale = system_scale;
        self.refresh(0.0);
    }

    /// Device pixels to one of the interface's.
    pub(crate) fn scale(&self) -> f32 {
        self.display.scale
    }

    /// Takes what is on the disk, and returns whether that has changed.
    pub(crate) fn reload(&mut self) -> bool {
        let has_changed =
            self.game.with_features(|features, cx, outbox| features.mods.reload(cx, outbox));
        if has_changed {
            self.refresh(0.0);
        }
        has_changed
    }

    /// Takes content that was made some other way.
    pub(crate) fn replace_content(&mut self, content: Content) {
        self.game.with_features(|features, cx, outbox| {
            features.mods.replace_content(content, cx, outbox)
        });
        self.refresh(0.0);
    }

    /// Lets time pass, and returns the sounds to play once.
    pub(crate) fn advance(&mut self, seconds: f32) -> Vec<Cue> {
        self.advance_within(seconds, &|| true)
    }

    /// The same. Once `has_time` says no, a test slows down rather than take longer over this
    /// frame.
    pub(crate) fn advance_within(&mut self, seconds: f32, has_time: &dyn Fn() -> bool) -> Vec<Cue> {
        self.steer(seconds);
        // A test waits while a window is in front of it.
        let test_seconds = if self.ui.has_modal_window() { 0.0 } else { seconds };
        let events = self.game.advance(seconds, test_seconds, has_time);
        self.scene.react(&self.game.scene_view(), &events, seconds);
        self.refresh(seconds);
        let sounds = self.sounds();
        events.iter().filter_map(|event| sounds.of_event(event)).collect()
    }

    /// The sounds that repeat just now.
    pub(crate) fn held_sounds(&self) -> Vec<Cue> {
        let mut sounds = self.sounds();
        let mut crossing = self.game.context().crossing();
        if let Mode::Title(demo) = &self.game.mode
            && let Some(level) = demo.level()
        {
            sounds.level = level;
            crossing = demo.crossing();
        }
        let load = crossing.map_or(0.0, |crossing| match crossing.so_far() {
            outcome if outcome.failure.is_some() => 1.0,
            outcome if outcome.crossed => 0.0,
            _ => crossing.peak_ratio(),
        });
        let mut cues = sounds.music(self.game.mode(), load);
        if let Some(crossing) = crossing {
            cues.extend(sounds.held(crossing, self.is_testing()));
        }
        cues
    }

    /// Brings the view and the widgets up to date with the game.
    pub(crate) fn refresh(&mut self, elapsed: f32) {
        for _ in 0..MAX_CLOSING_ROUNDS {
            for action in self.ui.take_pending() {
                self.act(&action);
            }
        }
        for key in std::mem::take(&mut self.game.features.controls.pressed) {
            self.offer(&Event::OnScreen(key));
        }
        self.game.with_features(|features, cx, outbox| features.mods.update(cx, outbox));
        self.follow_interface();
        self.ui.choose_keys(&self.game.context().settings().keys);
        self.game.update_appearance();
        self.follow_appearance(elapsed);
        self.fit_scale();
        self.scene.advance(&self.game.scene_view(), elapsed);
        self.previews.update(&self.game.context());
        self.live_picture.advance(elapsed, &self.game.context());
        if let Mode::Title(demo) = &mut self.game.mode {
            let cx = self.game.stage.context_in(ModeName::Title);
            demo.advance(elapsed, self.display.logical_size(), &cx);
        }
        self.fit_camera(elapsed);
        if self.game.stage.pointer.device == Device::Gamepad {
            self.game.bring_out_cursor();
        }
        self.game.update();
        if let Some(code) = self.game.features.sharing.copied.take()
            && let Err(cause) = self.clipboard.try_write(&code)
        {
            self.game.say("clipboard-failed", &[("cause", skewback_ui::Argument::Text(cause))]);
        }
        // Asked before the widgets are built, so that an answer is never missed between the two.
        let features = &self.game.features;
        self.is_waiting = features.build.is_waiting()
            || features.sharing.is_waiting()
            || features.mods.is_waiting()
            || features.campaign.carry_over.is_waiting()
            || self.game.starting.is_some()
            || self.game.level_editor().is_waiting();
        self.is_consulting = features.engineer.is_working()
            || features.daily.is_working()
            || self.game.level_editor().is_auditing();
        if self.has_hud {
            self.update_widgets(elapsed);
            self.find_docks();
        }
    }

    /// Lets every fade run to its end, and then whatever that has begun.
    pub(crate) fn settle(&mut self) {
        self.refresh(SETTLING_SECONDS);
        self.refresh(SETTLING_SECONDS);
    }

    pub(crate) fn draw(&mut self) -> DisplayList {
        let spare = self.spare.take().unwrap_or(DisplayList::new(Point::ZERO, 1.0));
        let mut list = spare.reused(self.display.logical_size(), self.display.scale);
        if let Mode::Title(demo) = &mut self.game.mode
            && demo.level().is_some()
        {
            demo.draw(&mut list, &mut self.fonts);
        } else {
            let mut bridge = self.game.bridge_view();
            if let BridgeView::Test(test) = &mut bridge {
                test.panel = self.docks.largest_panel().filter(|_| self.has_hud);
            }
            self.scene.draw(&self.game.scene_view(), &bridge, &mut list, &mut self.fonts);
        }
        list.end_scene();
        list.time = self.shader_time.unwrap_or_default();
        if self.has_hud {
            self.draw_widgets(&mut list);
        }
        list
    }

    /// Seconds until the picture changes with no further input, if it will.
    pub(crate) fn next_change(&self) -> Option<f32> {
        let game = &self.game;
        let has_demo = matches!(&game.mode, Mode::Title(demo) if demo.level().is_some());
        let is_moving = self.is_testing()
            || game
                .context()
                .playback
                .is_some_and(|playback| playback.is_seeking() || playback.is_drifting())
            || (has_demo && !game.stage.appearance.reduced_motion)
            || game.features.sharing.film_progress.is_some()
            || self.shader_time.is_some()
            || self.is_steering()
            || self.docks.is_moving()
            || self.live_picture.is_moving(&game.context())
            || self.director.is_moving()
            || self.scene.is_moving(&game.scene_view());
        let changes = [
            is_moving.then_some(0.0),
            self.is_waiting.then_some(WAITING_FRAME),
            self.is_consulting.then_some(CONSULTING_FRAME),
            game.stage.saves.next_change(),
            game.features.status.next_change(),
            self.ui.next_change(),
        ];
        changes.into_iter().flatten().reduce(f32::min)
    }

    fn is_testing(&self) -> bool {
        let cx = self.game.context();
        matches!(cx.mode, ModeName::Run | ModeName::Replay)
            && !cx.is_paused()
            && !self.ui.has_modal_window()
    }

    fn sounds(&self) -> Sounds<'_> {
        let cx = self.game.context();
        Sounds { content: cx.content, level: cx.level, volumes: cx.settings().volume }
    }

    /// Gives the widgets the content's interface, if that is another than before.
    fn follow_interface(&mut self) {
        let interface = &self.game.stage.content.interface;
        if !Rc::ptr_eq(interface, &self.interface) {
            self.interface = interface.clone();
            self.ui.reload(interface.clone());
        }
    }

    fn follow_appearance(&mut self, elapsed: f32) {
        let cx = self.game.context();
        self.fonts.set_typefaces(&cx.content.typefaces);
        self.fonts.set_language(&cx.appearance.language_id, cx.catalog().is_right_to_left());
        let is_animated = !cx.appearance.reduced_motion && cx.shaders().is_animated();
        let time = (self.shader_time.unwrap_or_default() + elapsed) % SHADER_TIME_WRAP;
        self.shader_time = is_animated.then_some(time);
    }

    /// The view holds still under a hand that is at work.
    fn find_docks(&mut self) {
        if !self.is_pressed {
            let size = self.display.logical_size();
            let cx = self.game.context();
            self.docks.aim(self.ui.docked(), size, Margins::of(cx.theme()), cx.camera);
        }
    }

    fn fit_scale(&mut self) {
        let cx = self.game.context();
        let display = &mut self.display;
        if !self.is_pressed {
            display.player_scale = settings::ui_scale(cx.settings()) as f32 / 100.0;
        }
        let across = display.size.x / cx.theme().number("least-width").max(1.0);
        let down = display.size.y / cx.theme().number("least-height").max(1.0);
        display.scale = (display.system_scale * display.player_scale).min(across.min(down));
    }

    fn fit_camera(&mut self, elapsed: f32) {
        let cx = self.game.context();
        self.docks.advance(if cx.appearance.reduced_motion { f32::INFINITY } else { elapsed });
        let mut framing = Framing { size: self.display.logical_size(), ..Framing::default() };
        if cx.mode == ModeName::LevelEditor {
            framing.holds_still = true;
        } else if let Some(place) = run::followed_vehicle(&cx) {
            framing.followed = Some(Followed { place, share: self.scene.presence() });
        }
        if cx.appearance.reduced_motion || framing.holds_still {
            self.director = Director::default();
        } else if framing.followed.is_some() {
            self.director = Director::taking_over(cx.crossing().map(|_| cx.camera.subject()));
        } else if cx.camera.is_steered() {
            self.director.hold(cx.crossing().is_some());
        } else {
            self.director.advance(
                cx.level,
                cx.pictured_crossing(),
                cx.camera.level_bounds(),
                elapsed,
            );
        }
        framing.directed = self
            .director
            .shot()
            .filter(|_| framing.followed.is_none())
            .map(|shot| Directed { shot, share: self.scene.presence() });
        if self.has_hud {
            let theme = cx.theme();
            framing.margins = Margins::of(theme);
            framing.docks = self.docks.margins();
            framing.lift = theme.number("results-lift") * self.scene.retreat();
        }
        self.game.stage.camera.fit(&self.game.stage.level, framing);
    }

    fn update_widgets(&mut self, elapsed: f32) {
        if self.game.features.mods.inspection().is_some()
            && let Some(inspection) = self.ui.inspect(INSPECTOR, &self.game)
        {
            self.game.features.mods.set_inspection(inspection);
        }
        let mut keep_clear = self.game.places_to_keep_clear();
        keep_clear.extend(self.scene.captions(&self.game.scene_view()));
        if !self.is_pressed && !self.is_touching {
            self.has_large_targets = self.game.stage.pointer.device == Device::Touch;
        }
        for round in 0..MAX_WIDGET_ROUNDS {
            self.build_widgets(if round == 0 { elapsed } else { 0.0 }, &keep_clear);
            let has_prompts = self.game.stage.pointer.device == Device::Gamepad;
            let observed = Observed {
                prompts: if has_prompts { self.ui.prompts(&self.game) } else { Vec::new() },
                typed: self.ui.typed_input(&self.game),
                hidden: self.hidden_point(),
            };
            if !self.game.features.controls.observe(observed) {
                break;
            }
        }
    }

    fn build_widgets(&mut self, elapsed: f32, keep_clear: &[Rect]) {
        let cx = self.game.context();
        let appearance = cx.appearance;
        let size = self.display.logical_size();
        let mut view = View::new(size, &appearance.theme, &appearance.catalog, elapsed);
        view.reduced_motion = appearance.reduced_motion;
        view.plain = appearance.is_plain;
        view.keep_clear = keep_clear;
        view.gamepad = cx.gamepad();
        view.touch = cx.pointer.device == Device::Touch;
        if self.has_large_targets {
            view.min_target = cx.theme().number("touch-target");
        }
        self.ui.update(view, &self.game, &mut self.fonts);
    }

    fn draw_widgets(&mut self, list: &mut DisplayList) {
        let loupe = self.loupe_picture();
        let game = &self.game;
        self.live_picture.hide();
        self.ui.draw(list, &mut self.fonts, &mut |list, fonts, slot, id, rect| match slot {
            "level" => self.previews.draw_level(id, rect, list, fonts, &game.context()),
            "design" => self.previews.draw_slot(id, rect, list, fonts, &game.context()),
            "chapter" => self.previews.draw_cover(id, rect, list, fonts, &game.context()),
            "idea" => self.live_picture.draw(id, rect, list, fonts, &game.context()),
            "mod" => game.features.mods.draw_picture(id, rect, list, &game.context()),
            "loupe" => {
                if let Some(picture) = &loupe {
                    list.picture(picture, rect);
                }
            }
            "phases" => game.draw_phase_strip(list, fonts, rect),
            _ => scene::draw_sample(&game.scene_view(), list, id, rect),
        });
        if let Some(inspection) = game.features.mods.inspection() {
            self.ui.draw_inspection(list, inspection);
        }
    }
}
