//! The level editor. The file on disk is the only copy: each edit reads it, changes it in place and writes it back,
//! so comments, order and whatever a text editor has done meanwhile are all kept.

mod draft;
mod handles;

use crate::content::{Definitions, Level};
use skewback_files::{Report, Severity, Source, read_source, write_atomically};
use std::path::{Path, PathBuf};

pub(crate) use draft::Draft;
pub(crate) use handles::{Handle, KINDS, handles};

pub(crate) enum Snag {
    /// The file has been saved by something else since the edit that would be taken back.
    ChangedMeanwhile,
    Nothing,
    /// Why the level would not load, or the file would not be written.
    Fault(String),
}

pub(crate) struct Workshop {
    pub(crate) level: String,
    path: PathBuf,
    /// The file's text before and after each edit.
    undo: Vec<[String; 2]>,
    redo: Vec<[String; 2]>,
    /// What a click adds. With none, it takes hold of a handle.
    pub(crate) adding: Option<&'static str>,
    pub(crate) selected: Option<String>,
    pub(crate) is_dragging: bool,
}

fn first_error(report: &Report) -> Snag {
    Snag::Fault(
        report.of(Severity::Error).next().map(|fault| fault.message.clone()).unwrap_or_default(),
    )
}

impl Workshop {
    pub(crate) fn open(level: &str, path: PathBuf) -> Self {
        Self {
            level: level.to_owned(),
            path,
            undo: Vec::new(),
            redo: Vec::new(),
            adding: None,
            selected: None,
            is_dragging: false,
        }
    }

    /// Writes a copy of a level under the first free name, outside the campaign.
    pub(crate) fn create(
        folder: &Path,
        id: &str,
        text: &str,
        is_taken: impl Fn(&str) -> bool,
        definitions: &Definitions,
    ) -> Result<(Self, Level), Snag> {
        let path = |id: &str| folder.join("levels").join(format!("{id}.toml"));
        let mut ids =
            (1..).map(|count| if count == 1 { id.to_owned() } else { format!("{id}-{count}") });
        let id = ids.find(|id| !is_taken(id) && !path(id).exists()).unwrap_or_default();
        let mut draft = Draft::new(text)?;
        ["chapter", "order", "prompts"].into_iter().for_each(|key| _ = draft.remove(key));
        let workshop = Self::open(&id, path(&id));
        workshop.write(&draft.to_string(), definitions).map(|level| (workshop, level))
    }

    fn read(&self) -> Result<String, Snag> {
        let mut report = Report::default();
        read_source(&self.path, 1, &mut report)
            .map(|source| source.text.clone())
            .ok_or_else(|| first_error(&report))
    }

    /// Only a level that loads is ever written.
    fn write(&self, text: &str, definitions: &Definitions) -> Result<Level, Snag> {
        let mut report = Report::default();
        let level = Level::load(
            &self.level,
            &Source::new(self.path.display().to_string(), text, 1),
            definitions,
            &mut report,
        );
        let level = level.filter(|_| !report.has_errors()).ok_or_else(|| first_error(&report))?;
        let ending = if std::fs::read(&self.path).is_ok_and(|bytes| bytes.contains(&b'\r')) {
            "\r\n"
        } else {
            "\n"
        };
        write_atomically(&self.path, text.replace('\n', ending).as_bytes(), true)
            .map_err(|error| Snag::Fault(error.to_string()))?;
        Ok(level)
    }

    pub(crate) fn edit(
        &mut self,
        definitions: &Definitions,
        change: impl FnOnce(&mut Draft) -> Option<()>,
    ) -> Result<Level, Snag> {
        let before = self.read()?;
        let mut draft = Draft::new(&before)?;
        let after = change(&mut draft)
            .map(|()| draft.to_string())
            .filter(|after| *after != before)
            .ok_or(Snag::Nothing)?;
        let level = self.write(&after, definitions)?;
        self.undo.push([before, after]);
        self.redo.clear();
        Ok(level)
    }

    pub(crate) fn can_step(&self, back: bool) -> bool {
        !if back { &self.undo } else { &self.redo }.is_empty()
    }

    pub(crate) fn step(&mut self, back: bool, definitions: &Definitions) -> Result<Level, Snag> {
        let [wanted, left] =
            if back { &mut self.undo } else { &mut self.redo }.pop().ok_or(Snag::Nothing)?;
        if self.read()? != left {
            (self.undo, self.redo) = Default::default();
            return Err(Snag::ChangedMeanwhile);
        }
        let level = self.write(&wanted, definitions)?;
        if back { &mut self.redo } else { &mut self.undo }.push([left, wanted]);
        Ok(level)
    }
}
