//! Content that changes while the game runs: its faults, setting it aside, and the inspector.

#[cfg(test)]
mod tests;
mod values;

use super::common::{Context, Outbox, Request, Switch, Takes, Verb};
use crate::content::{Content, DescribeGame, Level, Library, built_in_key};
use skewback_files::{Report, Severity};
use skewback_ui::{Inspection, Key};
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub(crate) use values::VALUES;

/// The id of the inspector's own window, which it does not inspect.
pub(crate) const INSPECTOR: &str = "inspector";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    Inspector(Switch),
    Rescue,
}

pub(crate) const VERBS: &[Verb<Command>] = &[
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

pub(crate) struct Mods {
    /// The player's own content folder.
    folder: PathBuf,
    /// The last good content, with the mods' interface also while that is set aside.
    loaded: Rc<Content>,
    /// The faults of the content on disk, which is not the content in use if there are errors.
    pub(crate) report: Report,
    /// The report has had the slower checks, which otherwise wait until the content has been shown.
    is_audited: bool,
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
    pub(crate) fn new(
        loaded: Rc<Content>,
        report: Report,
        folder: PathBuf,
        manifest: DescribeGame,
    ) -> Self {
        Self {
            folder,
            loaded,
            report,
            is_audited: false,
            reloads: 0,
            rescue: Rescue { key: built_in_key("rescue"), is_on: false, built_in: None, manifest },
            is_inspecting: false,
            inspection: Inspection::default(),
        }
    }

    pub(crate) fn execute(&mut self, command: Command, outbox: &mut Outbox) {
        match command {
            Command::Inspector(switch) => {
                self.is_inspecting = switch.applied_to(self.is_inspecting)
            }
            Command::Rescue => {
                self.rescue.is_on = !self.rescue.is_on;
                self.use_loaded(outbox);
            }
        }
    }

    /// Takes what was found on disk. With no content, the last good one goes on, under the report.
    pub(crate) fn reload(
        &mut self,
        content: Option<Content>,
        report: Report,
        cx: &Context,
        outbox: &mut Outbox,
    ) {
        let had_warnings = self.report.of(Severity::Warning).next().is_some();
        self.report = report;
        self.is_audited = false;
        let Some(mut content) = content else { return };
        for level in &self.loaded.levels {
            // The disk is behind the level editor.
            if cx.saves.is_writing(Path::new(&level.definition.level.span.source.name)) {
                content = content.with_level(level.clone());
            }
        }
        self.loaded = Rc::new(content);
        self.reloads += 1;
        self.use_loaded(outbox);
        // Warnings that went away until the audit would open their window again.
        if had_warnings {
            self.audit();
        }
    }

    /// Adds or replaces a level ahead of the reload that will bring it.
    pub(crate) fn add_level(&mut self, level: Rc<Level>, outbox: &mut Outbox) {
        self.loaded = Rc::new(self.loaded.with_level(level));
        self.use_loaded(outbox);
    }

    /// Adds the slower checks to the report, once. Returns whether they were due.
    pub(crate) fn audit(&mut self) -> bool {
        if self.is_audited {
            return false;
        }
        self.is_audited = true;
        if !self.report.has_errors() {
            self.loaded.interface.check_contrast(&mut self.report);
        }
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
