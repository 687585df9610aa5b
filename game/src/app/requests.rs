//! Carries out what features ask for. Every change of level, design or mode is made here.

use super::Game;
use super::mode::{Mode, ReplayMode};
use crate::content::{Content, Level};
use crate::features::campaign::TitleDemo;
use crate::features::common::{Outbox, Playback, Request, SessionEvent, ShownReplay};
use crate::saves::StoredDesign;
use crate::services::Task;
use crate::view::GameEvent;
use crate::wording;
use skewback_rules::{Action, Crossing, Refusal};
use skewback_ui::Argument;

use std::rc::Rc;

/// Members of one edit whose joints pop.
const MAX_POPS: usize = 30;

impl Game {
    pub(super) fn carry_out(&mut self, outbox: Outbox) {
        for request in outbox.into_requests() {
            self.request(request);
        }
    }

    pub(crate) fn request(&mut self, request: Request) {
        let stage = &mut self.stage;
        match request {
            Request::Apply(action) => self.apply(&action),
            Request::OpenLevel(id) => {
                if let Some(level) = stage.content.level(&id).cloned() {
                    self.enter_level(level);
                }
            }
            Request::EnterLevel(level) => self.enter_level(level),
            Request::ShowTitle => self.show_title(),
            Request::ShowReplay(shown) => self.show_replay(*shown),
            Request::OpenLevelEditor => self.open_level_editor(),
            Request::CloseLevelEditor => match &mut self.mode {
                Mode::LevelEditor { .. } => self.set_mode(Mode::Build),
                Mode::Replay(mode) => mode.returns_to_editor = false,
                _ => {}
            },
            Request::UseContent(content) => self.use_content(content),
            Request::AddLevel(level) => {
                self.with_features(|features, _, outbox| features.mods.add_level(level, outbox))
            }
            Request::InstallLevel(level) => {
                self.with_level_editor(|editor, cx, outbox| editor.install(&level, cx, outbox));
            }
            Request::CancelGesture => {
                self.with_features(|features, _, outbox| features.build.tools.cancel(outbox));
            }
            Request::SetPanning(is_panning) => stage.pointer.is_panning = is_panning,
            Request::ChangeSettings(change) => {
                stage.saves.change_settings(change);
                self.update_appearance();
            }
            Request::SaveDesign => {
                let design = StoredDesign::of(stage.session.design(), &stage.level.rules);
                stage.saves.set_current(&stage.level.id, design);
            }
            Request::SetSlot { name, design } => {
                stage.saves.set_slot(&stage.level.id, &name, design)
            }
            Request::RestoreSlot => stage.saves.restore_slot(&stage.level.id),
            Request::NoteTest(design) => stage.saves.note_test(&stage.level.id, &design),
            Request::RecordResult(result) => {
                let is_best =
                    stage.saves.record(&stage.level.id, stage.level.fingerprint(), &result);
                self.announce(SessionEvent::ResultRecorded { is_best });
            }
            Request::AwardMedal => stage.saves.award_medal(&stage.level),
            Request::RecordDay(date) => stage.saves.record_day(date),
            Request::AddHelp(help) => stage.saves.add_help(&stage.level, &help),
            Request::CarryOver { level, key, result } => {
                stage.saves.carry_over(&level, &key, result.as_ref());
            }
            Request::WriteFile(file) => stage.saves.write_file(file),
            Request::Say { key, arguments } => self.say(key, &arguments),
            Request::Emit(event) => self.events.push(event),
        }
    }

    /// Gives an action to the rules, and says why if they refuse it.
    pub(crate) fn apply(&mut self, action: &Action) {
        let is_replaying = self.mode.replay().is_some_and(|shown| !shown.has_ended());
        if is_replaying && *action != Action::Stop {
            return;
        }
        let members_before = self.stage.session.design().members().count();
        match self.stage.session.act(action) {
            Ok(()) => self.follow_action(action, members_before),
            // Keys for building are easily pressed during a test, and need no scolding.
            Err(Refusal::Running) => {}
            Err(refusal) => self.refuse(&refusal),
        }
    }

    /// As applying [`Action::Run`], but a large world is built in the background.
    pub(super) fn start_test(&mut self) {
        let session = &self.stage.session;
        if !session.is_large() || session.is_running() || self.mode.replay().is_some() {
            self.apply(&Action::Run);
        } else if self.starting.is_none() {
            let level = session.level().clone();
            let design = session.design().bare();
            let build = move || Crossing::new(level, &design);
            self.starting = Some(Task::spawn(&*self.stage.services.jobs, build));
            self.say("test-starting", &[]);
            self.start_test_once_built();
        }
    }

    pub(super) fn start_test_once_built(&mut self) {
        match Task::take_answer(&mut self.starting) {
            Some(Ok(crossing)) => {
                self.stage.session.start(crossing);
                self.follow_action(&Action::Run, 0);
            }
            Some(Err(refusal)) => self.refuse(&refusal),
            None => {}
        }
    }

    fn refuse(&mut self, refusal: &Refusal) {
        self.events.push(GameEvent::Refused);
        self.tell(wording::refusal(&self.stage.appearance.catalog, refusal));
    }

    /// Brings the mode and the features in step with an action that the rules have accepted.
    fn follow_action(&mut self, action: &Action, members_before: usize) {
        if matches!(action, Action::Ride { .. }) {
            return;
        }
        self.starting = None;
        self.follow_session();
        self.announce(SessionEvent::Accepted);
        match action {
            Action::Stop | Action::Mirror(_) | Action::Overspend(_) => {}
            Action::Run => {
                self.events.push(GameEvent::Started);
                self.announce(SessionEvent::TestStarted);
            }
            _ => {
                self.events.push(self.describe_edit(members_before));
                self.announce(SessionEvent::Edited);
            }
        }
    }

    fn describe_edit(&self, members_before: usize) -> GameEvent {
        let members = self.stage.session.design().members();
        // An edit that only changes members has put them last.
        let is_change = members.clone().count() == members_before;
        let added =
            members.skip(members_before.saturating_sub(usize::from(is_change))).take(MAX_POPS);
        let lines = added.filter_map(|member| self.stage.level.rules.places(member.ends));
        let joints: Vec<_> = lines.flatten().collect();
        match joints[..] {
            [.., a, b] => GameEvent::Placed { length: (b - a).length(), joints },
            _ => GameEvent::Erased,
        }
    }

    /// Puts the mode in step with a session that has just begun or dropped a crossing.
    fn follow_session(&mut self) {
        if self.stage.session.crossing().is_some() {
            self.set_mode(Mode::Test(Playback::default()));
        } else if self.mode.belongs_to_editor() {
            self.open_level_editor();
        } else if self.mode.playback().is_some() {
            self.set_mode(Mode::Build);
        }
    }

    /// What must outlast the old mode goes back to its feature.
    fn set_mode(&mut self, mode: Mode) {
        self.starting = None;
        match std::mem::replace(&mut self.mode, mode) {
            Mode::Title(demo) => self.features.campaign.demos_played = demo.played(),
            Mode::LevelEditor(editor) => self.features.level_editor = *editor,
            Mode::Build | Mode::Test(_) | Mode::Replay(_) => {}
        }
    }

    fn show_title(&mut self) {
        self.apply(&Action::Stop);
        if !matches!(self.mode, Mode::Title(_)) {
            let demo = TitleDemo::after(self.features.campaign.demos_played);
            self.set_mode(Mode::Title(Box::new(demo)));
        }
        self.announce(SessionEvent::LevelRefreshed);
    }

    fn show_replay(&mut self, shown: ShownReplay) {
        let returns_to_editor = self.mode.belongs_to_editor();
        let mode = ReplayMode { shown, playback: Playback::default(), returns_to_editor };
        self.set_mode(Mode::Replay(Box::new(mode)));
    }

    fn open_level_editor(&mut self) {
        if !matches!(self.mode, Mode::LevelEditor(_)) {
            let editor = std::mem::take(&mut self.features.level_editor);
            self.set_mode(Mode::LevelEditor(Box::new(editor)));
        }
    }

    fn enter_level(&mut self, level: Rc<Level>) {
        self.apply(&Action::Stop);
        self.set_mode(Mode::Build);
        if level.id != self.stage.level.id {
            self.stage.switch_level(level.clone());
            self.announce(SessionEvent::LevelOpened);
        }
        self.refresh_level(level);
    }

    /// Takes a new reading of the level in play. The bridge, the view and a drag under way are
    /// kept.
    fn refresh_level(&mut self, level: Rc<Level>) {
        if level.rules != *self.stage.session.level() {
            self.starting = None;
            self.stage.session.change_level(level.rules.clone());
            self.follow_session();
        }
        self.stage.level = level;
        self.update_appearance();
        self.announce(SessionEvent::LevelRefreshed);
    }

    fn use_content(&mut self, content: Rc<Content>) {
        let earlier = std::mem::replace(&mut self.stage.content, content.clone());
        self.update_appearance();
        self.announce(SessionEvent::ContentReplaced(earlier));
        if self.stage.level.daily.is_some() {
            return;
        }
        if let Some(level) = content.level(&self.stage.level.id) {
            self.refresh_level(level.clone());
        } else if !self.context().is_guest() {
            let name = Argument::Text(self.stage.level.name.clone());
            self.enter_level(content.levels[0].clone());
            self.say("level-gone", &[("level", name)]);
        }
    }
}
