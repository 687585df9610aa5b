//! The level editor. The file on disk is the only copy: each edit reads it, changes it in place and
//! writes it back, so comments, order and whatever a text editor has done meanwhile are all kept.

mod commands;
mod draft;
mod file;
mod gesture;
mod handles;
#[cfg(test)]
mod tests;
mod values;

use super::common::{Context, GUEST_MARK, Outbox, Request, SessionEvent};
use crate::content::Level;
use draft::{Draft, EditError};
use file::LevelFile;
use handles::{Handle, Kind, handles};
use skewback_rules::{Action, Design, End};
use std::path::PathBuf;
use std::rc::Rc;

pub(crate) use commands::{Command, VERBS};
pub(crate) use values::VALUES;

const NEW_LEVEL: &str = include_str!("../../../starter/new-level.toml");
const NEW_LEVEL_ID: &str = "my-level";

/// It keeps its file's history, and what is selected, while the level is played.
#[derive(Default)]
pub(crate) struct LevelEditor {
    /// The player's own content folder. With none, no level is theirs.
    folder: PathBuf,
    file: Option<LevelFile>,
    /// What a click adds. With nothing, it takes hold of a handle.
    adding: Option<Kind>,
    /// The path of a handle.
    selected: Option<String>,
    is_dragging: bool,
}

impl LevelEditor {
    pub(crate) fn new(folder: PathBuf) -> Self {
        Self { folder, ..Self::default() }
    }

    pub(crate) fn react(&self, event: &SessionEvent, cx: &Context, outbox: &mut Outbox) {
        if let SessionEvent::ResultRecorded { is_best } = *event {
            self.keep_solution(is_best, cx, outbox);
        }
    }

    /// Takes back the last edit of the level.
    pub(crate) fn undo(&mut self, cx: &Context, outbox: &mut Outbox) {
        if let Some(file) = &mut self.file {
            adopt(file.undo(cx), cx, outbox);
        }
    }

    pub(crate) fn redo(&mut self, cx: &Context, outbox: &mut Outbox) {
        if let Some(file) = &mut self.file {
            adopt(file.redo(cx), cx, outbox);
        }
    }

    /// The level's file, if it is in the player's own content folder.
    fn own_file(&self, cx: &Context) -> Option<PathBuf> {
        let span = &cx.level.definition.level.span;
        if span.layer() == 0 || cx.is_guest() || self.folder.as_os_str().is_empty() {
            return None;
        }
        std::path::absolute(&span.source.name).ok().filter(|path| path.starts_with(&self.folder))
    }

    /// Edits the level where it is if it is the player's own, and otherwise a copy.
    fn open_this_level(&mut self, cx: &Context, outbox: &mut Outbox) {
        let Some(path) = self.own_file(cx) else {
            let id = cx.level.id.trim_start_matches(GUEST_MARK);
            self.open_copy(id, &text_of_level(cx), cx, outbox);
            return;
        };
        if self.file.as_ref().is_none_or(|file| file.level_id != cx.level.id) {
            self.take_up(LevelFile::open(&cx.level.id, path));
        }
        outbox.push(Request::OpenLevelEditor);
    }

    fn open_copy(&mut self, id: &str, text: &str, cx: &Context, outbox: &mut Outbox) {
        match LevelFile::create(&self.folder, id, text, cx) {
            Ok((file, level)) => {
                outbox.push(Request::AddLevel(Rc::new(level)));
                outbox.push(Request::OpenLevel(file.level_id.clone()));
                outbox.push(Request::OpenLevelEditor);
                self.take_up(file);
            }
            Err(error) => adopt(Err(error), cx, outbox),
        }
    }

    fn take_up(&mut self, file: LevelFile) {
        let folder = std::mem::take(&mut self.folder);
        *self = Self { file: Some(file), ..Self::new(folder) };
    }

    fn edit(
        &mut self,
        cx: &Context,
        outbox: &mut Outbox,
        change: impl FnOnce(&mut Draft) -> Result<(), EditError>,
    ) {
        if let Some(file) = &mut self.file {
            adopt(file.edit(cx, change), cx, outbox);
        }
    }

    fn selected_handle(&self, cx: &Context) -> Option<Handle> {
        let path = self.selected.as_ref()?;
        handles(cx.level).into_iter().find(|handle| handle.path == *path)
    }

    /// A win on one of the player's own levels becomes its solution, unless it has a better.
    fn keep_solution(&self, is_best: bool, cx: &Context, outbox: &mut Outbox) {
        let Some(level_file) = self.own_file(cx) else { return };
        let Some(levels) = level_file.parent() else { return };
        let Some((actions, _)) = cx.session.recording().last_crossing() else { return };
        let path = levels.with_file_name("solutions").join(format!("{}.actions", cx.level.id));
        if is_best || !cx.services.storage.exists(&path) {
            let edits = actions.iter().filter(|&action| *action != Action::Run);
            let text: String = edits.map(|action| format!("{action}\n")).collect();
            outbox.push(Request::WriteFile { path, bytes: text.into(), key: "solution-saved" });
        }
    }
}

/// A guest's file is a replay, so its level has to be written out afresh.
fn text_of_level(cx: &Context) -> String {
    let definition = &cx.level.definition;
    if !cx.is_guest() {
        return definition.level.span.source.text.clone();
    }
    let [level, ..] = definition.tables();
    level.as_table().map(ToString::to_string).unwrap_or_default()
}

/// Puts an edited level in play, or says why there is none.
fn adopt(edited: Result<Level, EditError>, cx: &Context, outbox: &mut Outbox) {
    match edited {
        Ok(level) => {
            let carried = carried_design(&level, cx);
            outbox.push(Request::AddLevel(Rc::new(level)));
            if let Some(design) = carried {
                outbox.push(Request::ReplaceDesign(design));
            }
        }
        Err(EditError::NoChange) => {}
        Err(EditError::ChangedMeanwhile) => outbox.say("site-changed"),
        Err(EditError::Refused(reason)) => outbox.say_why("site-refused", reason),
    }
}

/// Joints are renumbered when one comes or goes, so then the bridge is carried over by its places.
fn carried_design(edited: &Level, cx: &Context) -> Option<Design> {
    let old = &cx.level.rules;
    if edited.rules.joints.len() == old.joints.len() {
        return None;
    }
    let mut members = cx.session.design().listed();
    for (_, ends) in &mut members {
        *ends = ends.map(|end| old.place(end).map_or(end, End::at));
    }
    Design::of(&edited.rules, &members).ok()
}
