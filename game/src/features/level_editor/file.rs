//! The file of the level being edited, and the history of its edits.

use super::draft::{Draft, EditError};
use crate::content::Level;
use crate::features::common::Context;
use crate::saves::{Contents, FileWrite};
use skewback_files::{Report, Severity, Source};
use std::path::{Path, PathBuf};

/// Of the name of a new file. At four bytes each, it fits on every file system.
const MAX_STEM_LETTERS: usize = 48;
/// Windows takes these for devices, whatever follows the dot.
const DEVICE_NAMES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

pub(super) struct LevelFile {
    pub(super) level_id: String,
    path: PathBuf,
    undo: Vec<Revision>,
    redo: Vec<Revision>,
    /// The last edit is part of a run that may go on.
    is_in_run: bool,
}

/// A level after an edit, and its file as it is to be.
pub(super) struct Edited {
    pub(super) level: Level,
    pub(super) write: FileWrite,
}

/// The file's whole text on each side of an edit.
struct Revision {
    before: String,
    after: String,
}

impl LevelFile {
    pub(super) fn open(level_id: &str, path: PathBuf) -> Self {
        Self {
            level_id: level_id.to_owned(),
            path,
            undo: Vec::new(),
            redo: Vec::new(),
            is_in_run: false,
        }
    }

    /// Writes a copy of a level into a content folder, under the first name like `id` that is free.
    pub(super) fn create(
        folder: &Path,
        id: &str,
        text: &str,
        left_out: &[&str],
        cx: &Context,
    ) -> Result<(Self, Edited), EditError> {
        let stem = file_stem(id);
        let path_of = |id: &str| folder.join("levels").join(format!("{id}.toml"));
        let mut id = stem.clone();
        let mut count = 1;
        while cx.content.level(&id).is_some() || cx.has_file(&path_of(&id)) {
            count += 1;
            id = format!("{stem}-{count}");
        }
        let mut draft = Draft::new(text)?;
        for key in left_out {
            draft.remove_if_present(key);
        }
        let file = Self::open(&id, path_of(&id));
        let edited = file.revise(None, &draft.to_string(), cx)?;
        Ok((file, edited))
    }

    pub(super) fn edit(
        &mut self,
        cx: &Context,
        change: impl FnOnce(&mut Draft) -> Result<(), EditError>,
    ) -> Result<Edited, EditError> {
        let before = self.read(cx)?;
        let mut draft = Draft::new(&before)?;
        change(&mut draft)?;
        let after = draft.to_string();
        if after == before {
            return Err(EditError::NoChange);
        }
        let edited = self.revise(Some(&before), &after, cx)?;
        self.undo.push(Revision { before, after });
        self.redo.clear();
        self.is_in_run = false;
        Ok(edited)
    }

    /// The same for one of a run of edits, which are undone together.
    pub(super) fn edit_in_run(
        &mut self,
        cx: &Context,
        change: impl FnOnce(&mut Draft) -> Result<(), EditError>,
    ) -> Result<Edited, EditError> {
        let was_in_run = self.is_in_run;
        let edited = self.edit(cx, change)?;
        if let [.., earlier, last] = &mut self.undo[..]
            && was_in_run
            && earlier.after == last.before
        {
            earlier.after = std::mem::take(&mut last.after);
            self.undo.pop();
        }
        self.is_in_run = true;
        Ok(edited)
    }

    pub(super) fn end_run(&mut self) {
        self.is_in_run = false;
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub(super) fn undo(&mut self, cx: &Context) -> Result<Edited, EditError> {
        let revision = self.undo.pop().ok_or(EditError::NoChange)?;
        let edited = self.replace(&revision.after, &revision.before, cx)?;
        self.redo.push(revision);
        Ok(edited)
    }

    pub(super) fn redo(&mut self, cx: &Context) -> Result<Edited, EditError> {
        let revision = self.redo.pop().ok_or(EditError::NoChange)?;
        let edited = self.replace(&revision.before, &revision.after, cx)?;
        self.undo.push(revision);
        Ok(edited)
    }

    /// If the file is not as `expected`, a text editor has saved it and the history is void.
    fn replace(&mut self, expected: &str, text: &str, cx: &Context) -> Result<Edited, EditError> {
        self.end_run();
        if self.read(cx)? != expected {
            self.undo.clear();
            self.redo.clear();
            return Err(EditError::ChangedMeanwhile);
        }
        self.revise(Some(expected), text, cx)
    }

    fn read(&self, cx: &Context) -> Result<String, EditError> {
        let mut report = Report::default();
        cx.read_text(&self.path, &mut report).ok_or_else(|| first_error(&report))
    }

    /// Only a level that loads is ever written.
    fn revise(&self, before: Option<&str>, text: &str, cx: &Context) -> Result<Edited, EditError> {
        let mut report = Report::default();
        let source = Source::new(self.path.display().to_string(), text, 1);
        let level = match Level::load(&self.level_id, &source, &cx.content.definitions, &mut report)
        {
            Some(level) if !report.has_errors() => level,
            _ => return Err(first_error(&report)),
        };
        let contents =
            Contents::Text { text: text.to_owned(), replaces: before.map(str::to_owned) };
        Ok(Edited { level, write: FileWrite { path: self.path.clone(), contents, done_key: None } })
    }
}

fn file_stem(id: &str) -> String {
    let letters = id.chars().map(|letter| if letter.is_alphanumeric() { letter } else { '-' });
    let stem: String = letters.take(MAX_STEM_LETTERS).collect();
    if stem.is_empty() || DEVICE_NAMES.contains(&stem.trim_end_matches(char::is_numeric)) {
        return format!("{stem}-level");
    }
    stem
}

fn first_error(report: &Report) -> EditError {
    let first = report.of(Severity::Error).next();
    EditError::Refused(first.map(|fault| fault.message.clone()).unwrap_or_default())
}
