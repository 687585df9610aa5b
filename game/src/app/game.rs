//! The state of play: everything that the UI's values and the scene are read from.

use super::Request;
use super::editor::{Copied, Editor};
use super::forecaster::Forecaster;
use super::lookout::Lookout;
use super::mode::{Mode, ReplayMode};
use super::probe::Probe;
use crate::content::{Content, Level};
use crate::features::common::ModeName;
use crate::features::common::{Pace, Playable, Playback, ReplaySource, ShownReplay};
use crate::saves::{Best, Saves, Trouble};
use crate::services::Services;
use crate::share::{Board, Ranking};
use crate::view::{Camera, DesignGeometry, GameEvent, GeometryCache, Pose};
use crate::wording;
use crate::workshop::Workshop;
use skewback_files::Report;
use skewback_rules::{Action, Control, Design, Outcome, Refusal, Session};
use skewback_ui::{Argument, Catalog, Inspection, Theme};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::rc::Rc;

pub(super) const HIGH_CONTRAST: &str = "high-contrast";
pub(super) const UI_SCALES: RangeInclusive<u32> = 75..=200;
const SAVE_DELAY: f32 = 1.0;
/// Members of one edit whose joints pop.
const MOST_POPS: usize = 30;
const CONTROLS: [Control; 3] = [Control::Pedal, Control::Brake, Control::Boost];

/// What the system asks for, until the player chooses.
#[derive(Clone, Debug, Default)]
pub(crate) struct Preferences {
    pub(crate) high_contrast: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) language: String,
}

pub(crate) struct Game {
    pub(crate) content: Rc<Content>,
    pub(crate) level: Rc<Level>,
    pub(crate) session: Session,
    /// The bridges of the other levels visited.
    parked: BTreeMap<String, Session>,
    pub(crate) material: String,
    pub(super) mode: Mode,
    pub(super) speed: f32,
    pub(crate) editor: Editor,
    geometry: GeometryCache,
    pub(super) copied: Copied,
    pub(crate) probe: Option<Probe>,
    /// The bar that the keyboard has stepped to in a test.
    pub(super) probed: Option<usize>,
    /// An arrow, Tab or Enter was used since the pointer last moved.
    pub(super) by_keyboard: bool,
    pub(crate) forecaster: Forecaster,
    /// How many keys and buttons hold each of the ride's controls down.
    pub(super) held: [u32; 3],
    /// Members show pull against push, rather than load.
    pub(crate) shows_tension: bool,
    pub(crate) shows_thrust: bool,
    pub(crate) shows_loads: bool,
    /// The chapter that the map is open at.
    pub(super) chapter: u32,
    /// How many of the level's prompts are done with.
    pub(super) taught: usize,
    /// Since time last passed.
    pub(super) events: Vec<GameEvent>,
    lookout: Lookout,
    pub(crate) pace: super::pace::Pace,
    pub(super) shows_frames: bool,
    pub(crate) camera: Camera,
    pub(crate) saves: Saves,
    pub(crate) services: Services,
    /// Seconds until the design is saved, once it has been edited.
    pub(super) unsaved: Option<f32>,
    pub(crate) board: Board,
    pub(super) ranking: Ranking,
    pub(crate) requests: Vec<Request>,
    pub(crate) film_progress: Option<f64>,
    /// Kept with its history while the level is played.
    pub(crate) workshop: Option<Workshop>,
    pub(crate) system: Preferences,
    /// From the command line, until the player picks another.
    pub(crate) theme_override: Option<String>,
    pub(crate) content_folder: PathBuf,
    /// The faults of the content on disk, which is not the content in use if there are errors.
    pub(crate) report: Report,
    pub(super) new_best: bool,
    /// The bridge is no longer the one that was last tested.
    pub(crate) is_reworked: bool,
    /// A line for the player, and the seconds for which it stays.
    pub(super) notice: Option<(String, f32)>,
    pub(super) rescued: bool,
    pub(super) inspecting: bool,
    pub(super) inspection: Inspection,
}

impl Game {
    pub(crate) fn new(
        content: Rc<Content>,
        level: Option<&str>,
        saves: Saves,
        services: Services,
    ) -> Self {
        let last =
            content.levels.iter().position(|level| level.id == saves.settings().level).unwrap_or(0);
        let unbeaten =
            content.levels[last..].iter().find(|level| saves.any_best(&level.id).is_none());
        let level = level
            .and_then(|id| content.level(id))
            .or(unbeaten)
            .unwrap_or(&content.levels[last])
            .clone();
        let mut game = Self {
            session: Session::new(level.rules.clone()),
            parked: BTreeMap::new(),
            material: String::new(),
            mode: Mode::Build,
            speed: 1.0,
            editor: Editor::default(),
            geometry: GeometryCache::default(),
            copied: Copied::new(),
            unsaved: None,
            board: Board::default(),
            ranking: Ranking::default(),
            requests: Vec::new(),
            film_progress: None,
            workshop: None,
            probe: None,
            probed: None,
            by_keyboard: false,
            forecaster: Forecaster::default(),
            held: [0; 3],
            shows_tension: false,
            shows_thrust: false,
            shows_loads: true,
            chapter: level.chapter,
            taught: 0,
            events: Vec::new(),
            lookout: Lookout::default(),
            pace: Default::default(),
            shows_frames: false,
            camera: Camera::default(),
            system: Preferences::default(),
            theme_override: None,
            content_folder: PathBuf::new(),
            report: Report::default(),
            new_best: false,
            is_reworked: false,
            notice: None,
            rescued: false,
            inspecting: false,
            inspection: Inspection::default(),
            content,
            level,
            saves,
            services,
        };
        game.session = game.resume(&game.level.clone());
        game.choose_material("");
        game
    }

    /// Keeps the bridge, the view and a drag under way.
    pub(super) fn set_content(&mut self, content: Rc<Content>) {
        self.content = content;
        match self.content.level(&self.level.id).cloned() {
            Some(level) => self.adopt(level),
            None if self.is_guest() => {}
            None => {
                let name = Argument::Text(self.level.name.clone());
                self.open_level(&self.content.levels[0].id.clone());
                self.say("level-gone", &[("level", name)]);
            }
        }
    }

    pub(super) fn open_level(&mut self, id: &str) {
        self.content.level(id).cloned().into_iter().for_each(|level| self.enter(level));
    }

    pub(super) fn enter(&mut self, level: Rc<Level>) {
        self.build(&Action::Stop);
        self.mode = Mode::Build;
        if level.id != self.level.id {
            self.save_design();
            (self.chapter, self.taught) = (level.chapter, 0);
            let session = self.parked.remove(&level.id).unwrap_or_else(|| self.resume(&level));
            self.parked
                .insert(self.level.id.clone(), std::mem::replace(&mut self.session, session));
            (self.editor, self.notice, self.material) = (Editor::default(), None, String::new());
            self.camera.reset();
        }
        self.adopt(level);
    }

    /// With the design that was under way when the level was last left.
    fn resume(&mut self, level: &Level) -> Session {
        let saved =
            (!level.id.starts_with('~')).then(|| self.saves.visit(&level.id).current.parse());
        let design = if let Some(Ok(Action::Load(members))) = saved {
            Design::of(&level.rules, &members).ok()
        } else {
            None
        };
        Session::starting_from(level.rules.clone(), design.unwrap_or_default())
    }

    pub(crate) fn save_design(&mut self) {
        if self.unsaved.take().is_some() && !self.is_guest() {
            let design = Action::Load(self.session.design().listed()).to_string();
            let displaced = self.catalog().say("slot-other-window", &[]);
            self.saves.set_current(&self.level.id, design, &displaced);
            if self.saves.settings().level != self.level.id {
                self.saves.change_settings(|settings| settings.level.clone_from(&self.level.id));
            }
        }
    }

    pub(super) fn note_edit(&mut self) {
        self.unsaved.get_or_insert(SAVE_DELAY);
        self.is_reworked = true;
        self.forecaster.forget();
    }

    /// Leaves any test, and puts a stored design on the board.
    pub(super) fn load(&mut self, design: &str) -> Option<String> {
        let design @ Action::Load(_) = design.parse().ok()? else { return None };
        [Action::Stop, design].iter().for_each(|action| self.build(action));
        None
    }

    pub(crate) fn say(&mut self, key: &str, arguments: &[(&str, Argument)]) {
        self.tell(self.catalog().say(key, arguments));
    }

    fn adopt(&mut self, level: Rc<Level>) {
        if level.rules != *self.session.level() {
            self.session.change_level(level.rules.clone());
            self.follow_session();
        }
        if self.editor.origin().is_some_and(|origin| level.rules.place(origin).is_none()) {
            self.editor.cancel();
        }
        self.forecaster.forget();
        self.level = level;
        self.choose_material("");
    }

    pub(super) fn next_level(&self) -> Option<&Rc<Level>> {
        self.content
            .levels
            .iter()
            .skip_while(|level| level.id != self.level.id)
            .skip(1)
            .find(|level| !level.sandbox)
    }

    /// By id or by place from 1. Anything else leaves the choice as it is, if the level offers that.
    pub(super) fn choose_material(&mut self, wanted: &str) {
        let offered = &self.level.rules;
        let by_place = wanted
            .parse()
            .ok()
            .and_then(|place: usize| offered.materials.get(place.checked_sub(1)?));
        let chosen = offered
            .material(wanted)
            .or(by_place)
            .or(offered.material(&self.material))
            .or(offered.materials.first());
        self.material = chosen.map(|material| material.id.clone()).unwrap_or_default();
    }

    /// Gives an action to the rules, and says why if they refuse it.
    pub(crate) fn build(&mut self, action: &Action) {
        if self.mode() == ModeName::Replay && *action != Action::Stop {
            return;
        }
        let (is_input, members) =
            (matches!(action, Action::Ride { .. }), self.session.design().members().count());
        match self.session.act(action) {
            Ok(()) if is_input => {}
            Ok(()) => {
                self.follow_session();
                (self.notice, self.new_best) = (None, false);
                if self.session.is_running() {
                    self.is_reworked = false;
                    self.events.push(GameEvent::Started);
                    self.editor.cancel();
                    CONTROLS
                        .into_iter()
                        .filter(|&control| self.held[control as usize] > 0)
                        .for_each(|control| {
                            self.session
                                .act(&Action::Ride { step: 0, control, pressed: true })
                                .ok();
                        });
                } else if !matches!(action, Action::Stop | Action::Mirror(_)) {
                    self.events.push(self.edit_since(members));
                    self.note_edit();
                }
            }
            Err(Refusal::Running) => {}
            Err(refusal) => {
                self.events.push(GameEvent::Refused);
                self.tell(wording::refusal(self.catalog(), &refusal));
            }
        }
    }

    /// What an edit did to a bridge that had so many members.
    fn edit_since(&self, members: usize) -> GameEvent {
        let design = self.session.design();
        let added = design
            .members()
            .skip(members)
            .take(MOST_POPS)
            .filter_map(|member| self.level.rules.places(member.ends));
        match Vec::from_iter(added).as_flattened() {
            joints @ &[.., a, b] => {
                GameEvent::Placed { length: (b - a).length(), joints: joints.to_vec() }
            }
            _ => GameEvent::Erased,
        }
    }

    /// Keys and buttons share each control, which stays down until the last of them lets go.
    pub(super) fn hold(&mut self, control: Control, pressed: bool) {
        let count = &mut self.held[control as usize];
        *count = if pressed { *count + 1 } else { count.saturating_sub(1) };
        if *count == u32::from(pressed) && self.session.is_running() && self.level.rules.is_ridden()
        {
            self.build(&Action::Ride { step: 0, control, pressed });
        }
    }

    fn record(&mut self, outcome: Option<Outcome>) {
        if let Some(outcome) = outcome.filter(|outcome| outcome.crossed && !self.is_guest()) {
            let design = Action::Load(self.session.design().listed()).to_string();
            let result = Best {
                cost: outcome.cost,
                sag: outcome.sag,
                stars: outcome.stars(&self.level.rules),
                design,
            };
            self.new_best = self.saves.record(&self.level.id, self.level.fingerprint(), result);
            self.keep_solution();
        }
    }

    /// Moves a test or a replay on by exactly one step, in place of the time that next passes.
    pub(crate) fn step(&mut self) {
        let Some((playback, played)) = self.mode.playing(&mut self.session) else { return };
        playback.skip_wait();
        let outcome = played.step();
        self.record(outcome);
    }

    pub(super) fn wants_forecast(&self) -> bool {
        self.saves.settings().forecast == Some(true)
    }

    pub(super) fn update_forecast(&mut self) {
        if !self.wants_forecast() {
            self.forecaster.forget();
        } else if self.mode() == ModeName::Build {
            self.forecaster.start(&self.session, &*self.services.jobs);
        }
    }

    pub(super) fn magnification(&self) -> u32 {
        self.saves.settings().magnify.unwrap_or(1).clamp(1, 1000)
    }

    pub(crate) fn pose(&self) -> Option<Pose> {
        self.mode.playback()?.pose(self.shown(), self.magnification())
    }

    pub(super) fn material_name(&self, id: &str) -> String {
        wording::translated(
            self.catalog(),
            "material",
            id,
            self.level.materials.get(id).map_or(id, |material| &material.name),
        )
    }

    /// A test moves on only while `is_watched`. Returns what has happened since the last call.
    pub(super) fn advance(
        &mut self,
        seconds: f32,
        is_watched: bool,
        has_time: &dyn Fn() -> bool,
    ) -> Vec<GameEvent> {
        let pace = Pace { speed: self.speed, has_time };
        let outcome = self.mode.playing(&mut self.session).and_then(|(playback, played)| {
            playback.advance(played, seconds * f32::from(is_watched), pace)
        });
        self.record(outcome);
        let shown = self.mode.replay().map_or(&self.session, |shown| shown.replay.session());
        let is_paused = self.is_paused();
        self.events.extend(self.lookout.look(shown, is_paused));
        self.notice = self
            .notice
            .take()
            .map(|(text, left)| (text, left - seconds))
            .filter(|(_, left)| *left > 0.0);
        self.unsaved = self.unsaved.map(|left| left - seconds);
        if self.unsaved.is_some_and(|left| left <= 0.0) {
            self.save_design();
        }
        for Trouble { key, file, cause } in self.saves.take_troubles() {
            self.say(
                key,
                &[
                    ("file", Argument::Text(file.display().to_string())),
                    ("cause", Argument::Text(cause)),
                ],
            );
        }
        std::mem::take(&mut self.events)
    }

    /// A longer line stays longer.
    pub(super) fn tell(&mut self, text: String) {
        let seconds =
            self.theme().number("notice-seconds") * (text.chars().count() as f32 / 50.0).max(1.0);
        self.notice = Some((text, seconds));
    }

    pub(crate) fn geometry(&self) -> Rc<DesignGeometry> {
        self.geometry.get(&self.level, self.shown().design())
    }

    /// The replay's while one is on show, and otherwise the player's.
    pub(crate) fn shown(&self) -> &Session {
        self.mode.replay().map_or(&self.session, |replay| replay.session())
    }

    pub(crate) fn mode(&self) -> ModeName {
        self.mode.name(&self.session)
    }

    pub(super) fn is_editing_level(&self) -> bool {
        matches!(self.mode, Mode::LevelEditor)
    }

    pub(super) fn is_paused(&self) -> bool {
        self.mode.playback().is_some_and(Playback::is_paused)
    }

    pub(super) fn replay(&self) -> Option<&skewback_rules::Replay> {
        self.mode.replay().map(|shown| &shown.replay)
    }

    pub(super) fn source(&self) -> Option<&ReplaySource> {
        self.mode.replay()?.source.as_ref()
    }

    pub(super) fn seek(&mut self, tick: u32) {
        if let Some((playback, played)) = self.mode.playing(&mut self.session) {
            playback.seek(played, tick);
        }
    }

    pub(crate) fn show_title(&mut self) {
        self.build(&Action::Stop);
        self.mode = Mode::Title;
    }

    pub(super) fn show_replay(&mut self, shown: ShownReplay) {
        let returns_to_editor = self.mode.belongs_to_editor();
        let mode = ReplayMode { shown, playback: Playback::default(), returns_to_editor };
        self.mode = Mode::Replay(Box::new(mode));
    }

    /// Puts the mode in step with a session that has just begun or dropped a crossing.
    fn follow_session(&mut self) {
        if self.session.crossing().is_some() {
            self.mode = Mode::Test(Playback::default());
        } else if self.mode.belongs_to_editor() {
            self.mode = Mode::LevelEditor;
        } else if self.mode.playback().is_some() {
            self.mode = Mode::Build;
        }
    }

    pub(crate) fn theme_name(&self) -> &str {
        let by_system = self.system.high_contrast.then_some(HIGH_CONTRAST);
        let wanted =
            [self.theme_override.as_deref(), self.saves.settings().theme.as_deref(), by_system];
        wanted
            .into_iter()
            .flatten()
            .find(|name| self.content.interface.themes().any(|(id, _)| id == *name))
            .unwrap_or("default")
    }

    pub(crate) fn theme(&self) -> &Rc<Theme> {
        self.content.interface.theme(self.theme_name(), &self.level.biome)
    }

    pub(super) fn language(&self) -> (&str, &Rc<Catalog>) {
        self.content
            .interface
            .catalog(self.saves.settings().language.as_ref().unwrap_or(&self.system.language))
    }

    pub(crate) fn catalog(&self) -> &Rc<Catalog> {
        self.language().1
    }

    pub(crate) fn reduced_motion(&self) -> bool {
        self.saves.settings().reduced_motion.unwrap_or(self.system.reduced_motion)
    }

    /// Whether the costly decoration is left out.
    pub(crate) fn is_plain(&self) -> bool {
        self.saves.settings().plain.unwrap_or(self.pace.is_behind)
    }

    /// In percent.
    pub(super) fn ui_scale(&self) -> u32 {
        self.saves.settings().ui_scale.unwrap_or(100).clamp(*UI_SCALES.start(), *UI_SCALES.end())
    }
}
