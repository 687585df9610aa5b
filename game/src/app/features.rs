//! The list of features, and of the values that they publish.

use super::Game;
use crate::features::build::{self, Build};
use crate::features::campaign::{self, Campaign};
use crate::features::common::Outbox;
use crate::features::common::{Context, SessionEvent, Value};
use crate::features::controls::{self, Controls};
use crate::features::daily::{self, Daily};
use crate::features::engineer::{self, Engineer};
use crate::features::goals::{self, Goals};
use crate::features::level_editor::{self, LevelEditor};
use crate::features::mods::{self, Mods};
use crate::features::navigation;
use crate::features::run::{self, Run};
use crate::features::saved_designs;
use crate::features::settings::{self, Settings};
use crate::features::sharing::{self, Sharing};
use crate::features::status::{self, Status};
use skewback_files::Files;
use skewback_rules::filled;
use skewback_ui::{Datum, Manifest, Model, ValueSpec};
use std::sync::LazyLock;

/// The state of each feature that has any.
pub(crate) struct Features {
    pub(crate) build: Build,
    pub(crate) campaign: Campaign,
    pub(crate) controls: Controls,
    pub(crate) daily: Daily,
    pub(crate) engineer: Engineer,
    pub(crate) goals: Goals,
    /// While it is closed. An open one is in the mode.
    pub(super) level_editor: LevelEditor,
    pub(crate) mods: Mods,
    pub(crate) run: Run,
    pub(crate) settings: Settings,
    pub(crate) sharing: Sharing,
    pub(crate) status: Status,
}

impl Features {
    pub(super) fn react(&mut self, event: &SessionEvent, cx: &Context, outbox: &mut Outbox) {
        self.status.react(event);
        self.build.react(event, cx, outbox);
        self.run.react(event, cx, outbox);
        saved_designs::react(event, cx, outbox);
        self.campaign.react(event, cx, outbox);
        self.engineer.react(event, cx);
        self.daily.react(event, cx, outbox);
    }
}

static VALUES: LazyLock<ValueTable> = LazyLock::new(|| {
    let mut table = ValueTable::default();
    table.add(status::VALUES, |game| &game.features.status);
    table.add(campaign::VALUES, |game| &game.features.campaign);
    table.add(build::VALUES, |game| &game.features.build);
    table.add(build::MACHINE_VALUES, |game| &game.features.build);
    table.add(run::VALUES, |game| &game.features.run);
    table.add(goals::VALUES, |game| &game.features.goals);
    table.add(engineer::VALUES, |game| &game.features.engineer);
    table.add(daily::VALUES, |game| &game.features.daily);
    table.add(saved_designs::VALUES, |_| &());
    table.add(navigation::VALUES, |_| &());
    table.add(sharing::VALUES, |game| &game.features.sharing);
    table.add(level_editor::VALUES, Game::level_editor);
    table.add(level_editor::PANEL_VALUES, Game::level_editor);
    table.add(level_editor::AUDIT_VALUES, Game::level_editor);
    table.add(settings::VALUES, |game| &game.features.settings);
    table.add(controls::VALUES, |game| &game.features.controls);
    table.add(mods::VALUES, |game| &game.features.mods);
    table
});

/// Every feature's values, as values of the whole game.
#[derive(Default)]
struct ValueTable {
    specs: Vec<ValueSpec>,
    /// One for each spec.
    readers: Vec<Box<Reader>>,
    words: Vec<(&'static str, &'static [&'static str])>,
}

type Reader = dyn Fn(&Game, &Context) -> Datum + Send + Sync;

impl ValueTable {
    fn add<F>(&mut self, values: &'static [Value<F>], feature: fn(&Game) -> &F) {
        for value in values {
            let spec = value.spec();
            if let Some(choices) = value.choices() {
                self.words.push((spec.name, choices));
            }
            self.specs.push(spec);
            self.readers.push(Box::new(move |game, cx| value.read(feature(game), cx)));
        }
    }
}

impl Model for Game {
    fn value(&self, index: usize) -> Datum {
        VALUES.readers[index](self, &self.context())
    }
}

/// All that content may bind to and send.
pub(crate) fn manifest(files: &Files, materials: &[&str]) -> Manifest {
    filled!(Manifest {
        values: VALUES.specs.clone(),
        actions: super::command::specs(files, materials),
        words: VALUES.words.clone(),
        slots: vec!["material", "level", "design", "phases", "mod", "chapter", "idea", "loupe"],
        backdrops: crate::scene::BACKDROPS.into(),
    })
}
