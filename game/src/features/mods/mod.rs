//! Content that changes while the game runs: the mods, their faults, setting them aside, and the
//! inspector.

mod manage;
#[cfg(test)]
mod tests;
mod values;

use super::common::{Context, Outbox, Request, Switch, Takes, Verb, typed_path};
use crate::content::{
    Content, DescribeGame, Level, Library, Loaded, Loader, Mod, ModChoices, built_in_key,
};
use manage::{Change, Installer, Pictures};
use skewback_files::Report;
use skewback_render::Fonts;
use skewback_ui::{Inspection, Key};
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub(crate) use values::VALUES;

/// The id of the inspector's own window, which it does not inspect.
pub(crate) const INSPECTOR: &str = "inspector";

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    Add(PathBuf),
    Change(String, Change),
    Inspector(Switch),
    Rescue,
}

pub(crate) const VERBS: &[Verb<Command>] = &[
    Verb {
        name: "add-mod",
        takes: Takes::Text("PATH"),
        doc: "Install a folder or a zip.",
        parse: |path| Some(Command::Add(typed_path(path))),
    },
    Verb {
        name: "mod",
        takes: Takes::Text("CHANGE:ID"),
        doc: "Turn an installed mod `on` or `off`, load it `earlier` or `later`, or `remove` it.",
        parse: parse_change,
    },
    Verb {
        name: "inspector",
        takes: Switch::TAKES,
        doc: "Show where each widget's look comes from.",
        parse: |word| Some(Command::Inspector(Switch::parse(word))),
    },
    Verb {
        name: "rescue",
        takes: Takes::Nothing,
        doc: "Set every mod's interface aside, or bring it back.",
        parse: |_| Some(Command::Rescue),
    },
];

fn parse_change(text: &str) -> Option<Command> {
    let text = text.to_lowercase();
    let (word, id) = text.split_once(':')?;
    let change = match word.trim() {
        "on" => Change::On,
        "off" => Change::Off,
        "earlier" => Change::Earlier,
        "later" => Change::Later,
        "remove" => Change::Remove,
        _ => return None,
    };
    Some(Command::Change(id.trim().to_owned(), change))
}

pub(crate) struct Mods {
    /// The player's own content folder.
    pub(crate) folder: PathBuf,
    /// The last good content, with the mods' interface also while that is set aside.
    loaded: Rc<Content>,
    /// With none, the content never changes.
    loader: Option<Loader>,
    installed: Vec<Mod>,
    /// Those that the last load heeded.
    choices: ModChoices,
    /// The folder of mods has been changed since.
    is_stale: bool,
    installer: Installer,
    pictures: Pictures,
    /// The faults of the content on disk, some of which is held back if there are errors.
    pub(crate) report: Report,
    /// Those without the slower checks, until these have been made. They wait for the next frame.
    unaudited: Option<Report>,
    /// What the slower checks last found. It stays on show meanwhile, or its window would open again.
    audit_report: Report,
    /// Knows the system's font families.
    fonts: Fonts,
    reloads: u32,
    rescue: Rescue,
    is_inspecting: bool,
    inspection: Inspection,
}

/// The way back from a mod that has made the game unusable.
struct Rescue {
    /// It comes from the built-in content, so that no mod can take it away.
    key: Option<Key>,
    is_on: bool,
    /// Read when it is first needed.
    built_in: Option<Content>,
    manifest: DescribeGame,
}

impl Mods {
    pub(crate) fn new(loaded: Rc<Content>, folder: PathBuf, manifest: DescribeGame) -> Self {
        Self {
            folder,
            loaded,
            loader: None,
            installed: Vec::new(),
            choices: ModChoices::default(),
            is_stale: false,
            installer: Installer::default(),
            pictures: Pictures::default(),
            report: Report::default(),
            unaudited: None,
            audit_report: Report::default(),
            fonts: Fonts::default(),
            reloads: 0,
            rescue: Rescue { key: built_in_key("rescue"), is_on: false, built_in: None, manifest },
            is_inspecting: false,
            inspection: Inspection::default(),
        }
    }

    /// Goes on from the load that gave the content.
    pub(crate) fn follow(&mut self, loader: Loader, first: Loaded, choices: ModChoices) {
        self.loader = Some(loader);
        self.choices = choices;
        self.installed = first.mods;
        self.set_report(first.report);
    }

    pub(crate) fn execute(&mut self, command: Command, cx: &Context, outbox: &mut Outbox) {
        match command {
            Command::Add(path) => self.add(path, cx, outbox),
            Command::Change(id, change) => self.change(id, change, cx, outbox),
            Command::Inspector(switch) => {
                self.is_inspecting = switch.applied_to(self.is_inspecting)
            }
            Command::Rescue => {
                self.rescue.is_on = !self.rescue.is_on;
                self.use_loaded(outbox);
            }
        }
    }

    /// Takes up whatever the player has just installed, switched or moved.
    pub(crate) fn update(&mut self, cx: &Context, outbox: &mut Outbox) {
        if self.is_stale || self.choices != cx.settings().mods {
            self.reload(cx, outbox);
        }
        self.go_on_installing(cx, outbox);
    }

    /// Takes what is on the disk, and returns whether that has changed.
    pub(crate) fn reload(&mut self, cx: &Context, outbox: &mut Outbox) -> bool {
        self.is_stale = false;
        self.choices = cx.settings().mods.clone();
        let loaded = self.loader.as_mut().and_then(|loader| loader.load(&self.choices));
        let Some(Loaded { content, report, mods }) = loaded else { return false };
        self.installed = mods;
        self.set_report(report);
        if let Some(content) = content {
            self.replace_content(content, cx, outbox);
        }
        true
    }

    /// They stand until the next load.
    pub(crate) fn add_faults(&mut self, faults: &Report) {
        self.report.extend(faults);
        if let Some(report) = &mut self.unaudited {
            report.extend(faults);
        }
    }

    fn set_report(&mut self, report: Report) {
        self.report = report.clone();
        self.report.extend(&self.audit_report);
        self.unaudited = Some(report);
    }

    pub(crate) fn replace_content(
        &mut self,
        mut content: Content,
        cx: &Context,
        outbox: &mut Outbox,
    ) {
        for level in &self.loaded.levels {
            // The disk is behind the level editor.
            if cx.saves.is_writing(Path::new(&level.definition.level.span.source.name)) {
                content = content.with_level(level.clone());
            }
        }
        self.loaded = Rc::new(content);
        self.reloads += 1;
        self.use_loaded(outbox);
    }

    /// Adds or replaces a level ahead of the reload that will bring it.
    pub(crate) fn add_level(&mut self, level: Rc<Level>, outbox: &mut Outbox) {
        self.loaded = Rc::new(self.loaded.with_level(level));
        self.use_loaded(outbox);
    }

    /// Adds the slower checks to the report, once. Returns whether they were due.
    pub(crate) fn audit(&mut self) -> bool {
        let Some(mut report) = self.unaudited.take() else { return false };
        self.audit_report = Report::default();
        if let Some(loader) = &self.loader {
            loader.audit(&self.loaded, &mut self.fonts, &mut self.audit_report);
        }
        report.extend(&self.audit_report);
        report.sort();
        self.report = report;
        true
    }

    /// How many times good content has been taken in since the start.
    pub(crate) fn reloads(&self) -> u32 {
        self.reloads
    }

    pub(crate) fn is_rescue_key(&self, key: &Key) -> bool {
        self.rescue.key.as_ref() == Some(key)
    }

    /// What the inspector has found, while it is on.
    pub(crate) fn inspection(&self) -> Option<&Inspection> {
        self.is_inspecting.then_some(&self.inspection)
    }

    pub(crate) fn set_inspection(&mut self, inspection: Inspection) {
        self.inspection = inspection;
    }

    fn use_loaded(&mut self, outbox: &mut Outbox) {
        let content = match self.rescue.content() {
            Some(built_in) => Rc::new(self.loaded.with_interface_of(built_in)),
            None => self.loaded.clone(),
        };
        outbox.push(Request::UseContent(content));
    }
}

impl Rescue {
    /// The content that no mod has touched, while its interface is to be used.
    fn content(&mut self) -> Option<&Content> {
        if !self.is_on {
            return None;
        }
        if self.built_in.is_none() {
            self.built_in =
                Content::read(&Library::embedded(), self.manifest, &mut Report::default());
        }
        self.built_in.as_ref()
    }
}
