//! The game under the widgets: the stage, the mode and the features, and how they are called.

use super::features::Features;
use super::mode::Mode;
use super::stage::Stage;
use crate::content::Content;
use crate::features::build::Build;
use crate::features::campaign::{self, Campaign};
use crate::features::common::{Context, ModeName, Outbox, Pace, SessionEvent, is_helped};
use crate::features::controls::Controls;
use crate::features::daily::Daily;
use crate::features::engineer::Engineer;
use crate::features::goals::Goals;
use crate::features::level_editor::LevelEditor;
use crate::features::mods::Mods;
use crate::features::run::Run;

use crate::features::settings::{Preferences, Settings};
use crate::features::sharing::Sharing;
use crate::features::status::Status;
use crate::saves::{Message, Saves};
use crate::services::{Services, Task};
use crate::view::GameEvent;
use crate::wording;
use skewback_rules::{Crossing, Refusal};
use skewback_ui::Argument;
use std::path::PathBuf;
use std::rc::Rc;

/// What a game starts from.
pub(crate) struct Setup {
    pub(crate) content: Rc<Content>,
    pub(crate) services: Services,
    pub(crate) saves: Saves,
    /// With none, it is where the player left off.
    pub(crate) level: Option<String>,
    /// Used until the player picks another.
    pub(crate) theme: Option<String>,
    pub(crate) system: Preferences,
    /// The player's own content folder.
    pub(crate) content_folder: PathBuf,
}

impl Setup {
    /// For a game that reads and writes none of the player's files.
    pub(crate) fn new(content: Rc<Content>, services: Services) -> Self {
        Self {
            content,
            services,
            saves: Saves::default(),
            level: None,
            theme: None,
            system: Preferences::default(),
            content_folder: PathBuf::new(),
        }
    }
}

pub(crate) struct Game {
    pub(super) stage: Stage,
    pub(super) mode: Mode,
    pub(crate) features: Features,
    /// What is to be heard and seen when time next passes.
    pub(super) events: Vec<GameEvent>,
    /// A large test that has been asked for, while a job builds its world.
    pub(super) starting: Option<Task<Result<Crossing, Refusal>>>,
}

impl Game {
    pub(crate) fn new(setup: Setup) -> Self {
        let Setup { content, services, saves, level, theme, system, content_folder } = setup;
        let wanted = level.and_then(|id| content.level(&id));
        let level = wanted.unwrap_or_else(|| campaign::level_to_resume(&content, &saves)).clone();
        let features = Features {
            build: Build::default(),
            campaign: Campaign::default(),
            controls: Controls::default(),
            daily: Daily::default(),
            engineer: Engineer::default(),
            goals: Goals::default(),
            level_editor: LevelEditor::new(content_folder.clone()),
            mods: Mods::new(content.clone(), content_folder, super::manifest),
            run: Run::default(),
            settings: Settings::new(system, theme),
            sharing: Sharing::default(),
            status: Status::default(),
        };
        let appearance = features.settings.appearance(&content, &level, saves.settings());
        let stage = Stage::new(content, level, appearance, saves, services);
        let mut game =
            Self { stage, mode: Mode::Build, features, events: Vec::new(), starting: None };
        game.announce(SessionEvent::LevelOpened);
        game.announce(SessionEvent::LevelRefreshed);
        game
    }

    pub(crate) fn context(&self) -> Context<'_> {
        self.stage.context(&self.mode)
    }

    pub(crate) fn mode(&self) -> ModeName {
        self.mode.name(&self.stage.session)
    }

    /// Lets features work, and then carries out what they have asked for.
    pub(crate) fn with_features<T>(
        &mut self,
        work: impl FnOnce(&mut Features, &Context, &mut Outbox) -> T,
    ) -> T {
        let mut outbox = Outbox::default();
        let answer = work(&mut self.features, &self.stage.context(&self.mode), &mut outbox);
        self.carry_out(outbox);
        answer
    }

    /// The same for the level editor, open or not.
    pub(super) fn with_level_editor(
        &mut self,
        work: impl FnOnce(&mut LevelEditor, &Context, &mut Outbox),
    ) {
        if let Mode::LevelEditor(editor) = &mut self.mode {
            let mut outbox = Outbox::default();
            work(editor, &self.stage.context_in(ModeName::LevelEditor), &mut outbox);
            self.carry_out(outbox);
        } else {
            self.with_features(|features, cx, outbox| work(&mut features.level_editor, cx, outbox));
        }
    }

    pub(super) fn level_editor(&self) -> &LevelEditor {
        match &self.mode {
            Mode::LevelEditor(editor) => editor,
            _ => &self.features.level_editor,
        }
    }

    pub(super) fn announce(&mut self, event: SessionEvent) {
        if let SessionEvent::TestEnded(_) = event {
            let id = self.stage.level.id.clone();
            if is_helped(&self.context()) {
                self.stage.helped_levels.insert(id);
            } else {
                self.stage.helped_levels.remove(&id);
            }
        }
        self.with_features(|features, cx, outbox| features.react(&event, cx, outbox));
        self.with_level_editor(|editor, cx, outbox| editor.react(&event, cx, outbox));
    }

    /// Lets time pass, and returns what has happened since the last call. A test moves on by
    /// `test_seconds`, and slows down once `has_time` says no.
    pub(super) fn advance(
        &mut self,
        seconds: f32,
        test_seconds: f32,
        has_time: &dyn Fn() -> bool,
    ) -> Vec<GameEvent> {
        let is_lively = !self.stage.appearance.reduced_motion;
        let pace = Pace { speed: self.features.run.speed(), is_lively, has_time };
        let was_replaying = self.mode() == ModeName::Replay;
        if let Some((playback, played)) = self.mode.playing(&mut self.stage.session)
            && let Some(outcome) = playback.advance(played, test_seconds, pace)
        {
            self.announce(SessionEvent::TestEnded(Box::new(outcome)));
        }
        if was_replaying
            && let Some(refusal) = self.mode.replay().and_then(|shown| shown.replay.refusal())
        {
            self.tell(wording::refusal(&self.stage.appearance.catalog, refusal));
        }
        let detected = self.features.run.detect_events(&self.stage.context(&self.mode));
        self.events.extend(detected);
        self.features.status.advance(seconds);
        for message in self.stage.saves.advance(seconds) {
            self.tell(wording::about_file(&self.stage.appearance.catalog, &message));
        }
        if self.stage.saves.unsaved().is_none() {
            self.features.status.forget_held_quit();
        }
        std::mem::take(&mut self.events)
    }

    /// Moves a test or a replay on by exactly one step, in place of the time that next passes.
    pub(crate) fn step(&mut self) {
        let Some((playback, played)) = self.mode.playing(&mut self.stage.session) else { return };
        playback.skip_wait();
        if let Some(outcome) = played.step() {
            self.announce(SessionEvent::TestEnded(Box::new(outcome)));
        }
    }

    /// Brings up to date whatever the features work out once a frame.
    pub(super) fn update(&mut self) {
        self.start_test_once_built();
        self.with_features(|features, cx, outbox| {
            features.sharing.update(cx, outbox);
            features.campaign.carry_over.update(cx, outbox);
            features.engineer.update(cx, outbox);
            features.daily.update(outbox);
        });
        self.with_level_editor(|editor, cx, outbox| editor.update(cx, outbox));
        let cx = self.stage.context(&self.mode);
        let features = &mut self.features;
        features.build.update(&cx);
        let build = features.build.status(&cx);
        features.run.update(&build, &cx);
        features.goals.update(&build);
        features.campaign.prompts.update(&build, &cx);
    }

    pub(super) fn update_appearance(&mut self) {
        let stage = &mut self.stage;
        let saved = stage.saves.settings();
        stage.appearance = self.features.settings.appearance(&stage.content, &stage.level, saved);
    }

    /// Waits until all is written. Returns why something could not be.
    pub(crate) fn save_all(&self) -> Option<Message> {
        self.stage.saves.flush()
    }

    /// Shows the player one of the content's texts for a while.
    pub(crate) fn say(&mut self, key: &str, arguments: &[(&str, Argument)]) {
        self.tell(self.stage.appearance.catalog.say(key, arguments));
    }

    pub(super) fn tell(&mut self, text: String) {
        self.features.status.tell(text, &self.stage.context(&self.mode));
    }
}
