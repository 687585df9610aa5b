//! The level editor. The file on disk is the only copy: each edit reads it, changes it in place and
//! writes it back, so comments, order and whatever a text editor has done meanwhile are all kept.

mod audit;
mod commands;
mod draft;
mod file;
mod gesture;
mod guest;
mod handles;
mod panel;
mod property;
mod solution;
mod starters;
#[cfg(test)]
mod tests;
mod values;

use super::common::{Context, GUEST_MARK, Outbox, Request, SessionEvent};
use crate::content::Level;
use audit::Auditor;
use draft::{Draft, EditError};
use file::{Edited, LevelFile};
use handles::{Handle, Kind, handles};
use panel::Panel;
use solution::Solutions;
use std::path::PathBuf;
use std::rc::Rc;

pub(crate) use audit::VALUES as AUDIT_VALUES;
pub(crate) use commands::{Command, VERBS};
pub(crate) use panel::VALUES as PANEL_VALUES;
pub(crate) use values::VALUES;

const NEW_LEVEL: &str = include_str!("../../../starter/new-level.toml");
const NEW_LEVEL_ID: &str = "my-level";
/// A copy has no place in the campaign, and no lessons.
const LEFT_OUT_OF_COPIES: [&str; 3] = ["chapter", "order", "prompts"];
/// Nor does a stranger choose where their level is listed.
const LEFT_OUT_OF_GIFTS: [&str; 3] = ["chapter", "order", "on-title"];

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
    panel: Panel,
    solutions: Solutions,
    auditor: Auditor,
}

impl LevelEditor {
    pub(crate) fn new(folder: PathBuf) -> Self {
        Self { folder, ..Self::default() }
    }

    pub(crate) fn react(&mut self, event: &SessionEvent, cx: &Context, outbox: &mut Outbox) {
        match event {
            SessionEvent::ResultRecorded { .. } => {
                if let Some(path) = self.own_file(cx.level) {
                    self.solutions.offer(&path, cx, outbox);
                }
            }
            SessionEvent::ContentReplaced(earlier) => {
                for level in &cx.content.levels {
                    if let Some(path) = self.own_file(level) {
                        solution::follow_joints(&path, level, earlier, cx, outbox);
                    }
                }
            }
            SessionEvent::LevelRefreshed => {
                self.solutions.check(self.own_file(cx.level).as_deref(), cx);
            }
            _ => {}
        }
    }

    /// Takes the answers that jobs have found.
    pub(crate) fn update(&mut self, cx: &Context, outbox: &mut Outbox) {
        self.solutions.update(outbox);
        self.auditor.update(cx, outbox);
    }

    pub(crate) fn is_auditing(&self) -> bool {
        self.auditor.is_working()
    }

    /// Whether a level's solution is still being tried.
    pub(crate) fn is_waiting(&self) -> bool {
        self.solutions.is_waiting()
    }

    /// Takes back the last edit of the level.
    pub(crate) fn undo(&mut self, cx: &Context, outbox: &mut Outbox) {
        if let Some(file) = &mut self.file {
            adopt(file.undo(cx), outbox);
        }
    }

    pub(crate) fn redo(&mut self, cx: &Context, outbox: &mut Outbox) {
        if let Some(file) = &mut self.file {
            adopt(file.redo(cx), outbox);
        }
    }

    /// Puts a shared level on the map, unless it is there already, and goes to it.
    pub(crate) fn install(&self, gift: &Level, cx: &Context, outbox: &mut Outbox) {
        if let Some(known) = cx.content.levels.iter().find(|known| known.is_same_puzzle(gift)) {
            outbox.push(Request::OpenLevel(known.id.clone()));
            outbox.say("level-known");
            return;
        }
        let id = gift.id.trim_start_matches(GUEST_MARK);
        let text = guest::text_of(gift, &cx.content.definitions);
        match LevelFile::create(&self.folder, id, &text, &LEFT_OUT_OF_GIFTS, cx) {
            Ok((file, edited)) => {
                adopt(Ok(edited), outbox);
                outbox.push(Request::OpenLevel(file.level_id));
                outbox.say("level-installed");
            }
            Err(error) => adopt(Err(error), outbox),
        }
    }

    /// The level's file, if it is in the player's own content folder.
    fn own_file(&self, level: &Level) -> Option<PathBuf> {
        let span = &level.definition.level.span;
        if span.layer() == 0
            || level.id.starts_with(GUEST_MARK)
            || self.folder.as_os_str().is_empty()
        {
            return None;
        }
        std::path::absolute(&span.source.name).ok().filter(|path| path.starts_with(&self.folder))
    }

    /// Edits the level where it is if it is the player's own, and otherwise a copy.
    fn open_this_level(&mut self, cx: &Context, outbox: &mut Outbox) {
        let Some(path) = self.own_file(cx.level) else {
            let id = cx.level.id.trim_start_matches(GUEST_MARK);
            let text = if cx.is_guest() {
                guest::text_of(cx.level, &cx.content.definitions)
            } else {
                cx.level.definition.level.span.source.text.clone()
            };
            // A daily bridge is no part of the content, so its id would seem to be free.
            let id = if cx.level.daily.is_some() { &format!("{id}-copy") } else { id };
            self.open_copy(id, &text, cx, outbox);
            return;
        };
        if self.file.as_ref().is_none_or(|file| file.level_id != cx.level.id) {
            self.take_up(LevelFile::open(&cx.level.id, path));
        }
        outbox.push(Request::OpenLevelEditor);
    }

    fn open_copy(&mut self, id: &str, text: &str, cx: &Context, outbox: &mut Outbox) {
        match LevelFile::create(&self.folder, id, text, &LEFT_OUT_OF_COPIES, cx) {
            Ok((file, edited)) => {
                adopt(Ok(edited), outbox);
                outbox.push(Request::OpenLevel(file.level_id.clone()));
                outbox.push(Request::OpenLevelEditor);
                self.take_up(file);
            }
            Err(error) => adopt(Err(error), outbox),
        }
    }

    fn take_up(&mut self, file: LevelFile) {
        self.file = Some(file);
        self.adding = None;
        self.selected = None;
        self.is_dragging = false;
        self.panel = Panel::default();
    }

    fn edit(
        &mut self,
        cx: &Context,
        outbox: &mut Outbox,
        change: impl FnOnce(&mut Draft) -> Result<(), EditError>,
    ) {
        if let Some(file) = &mut self.file {
            adopt(file.edit(cx, change), outbox);
        }
    }

    /// The property panel turns to what holds the handle.
    fn select(&mut self, handle: Option<String>, outbox: &mut Outbox) {
        if let Some(path) = &handle {
            self.panel.open(path.clone(), outbox);
        }
        self.selected = handle;
    }

    fn selected_handle(&self, cx: &Context) -> Option<Handle> {
        let path = self.selected.as_ref()?;
        handles(cx.level).into_iter().find(|handle| handle.path == *path)
    }
}

/// Puts an edited level in play and has it saved, or says why there is none.
fn adopt(edited: Result<Edited, EditError>, outbox: &mut Outbox) {
    match edited {
        Ok(Edited { level, write }) => {
            outbox.push(Request::WriteFile(write));
            outbox.push(Request::AddLevel(Rc::new(level)));
        }
        Err(EditError::NoChange) => {}
        Err(EditError::ChangedMeanwhile) => outbox.say("site-changed"),
        Err(EditError::Refused(reason)) => outbox.say_why("site-refused", reason),
    }
}
