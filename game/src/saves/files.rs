//! Files that are written whole: levels, solutions, replays and pictures.

use super::writer::{Failure, Message, Pending, Writer, set_aside};
use crate::services::{Durability, lock};
use skewback_files::Report;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// A file for the writer.
pub(crate) struct FileWrite {
    pub(crate) path: PathBuf,
    pub(crate) contents: Contents,
    /// The text that tells the player once it is written.
    pub(crate) done_key: Option<&'static str>,
}

#[derive(Clone)]
pub(crate) enum Contents {
    /// Something that can be made again, such as a picture. Where the place will never take it,
    /// the player is told once.
    Export(Vec<u8>),
    /// A file that the player may also edit by hand. Unless it still holds the text `replaces`, it
    /// is copied first. It keeps its kind of line end.
    Text { text: String, replaces: Option<String> },
}

/// A file on its way. The game can change it again until the writer has got to it.
pub(super) struct QueuedFile {
    state: Mutex<State>,
}

struct State {
    contents: Contents,
    done_key: Option<&'static str>,
    /// How often it has been changed, and how many of those changes the writer is done with.
    changes: u64,
    finished: u64,
}

impl QueuedFile {
    pub(super) fn new(contents: Contents, done_key: Option<&'static str>) -> Self {
        Self { state: Mutex::new(State { contents, done_key, changes: 1, finished: 0 }) }
    }

    pub(super) fn change(&self, mut contents: Contents, done_key: Option<&'static str>) {
        let mut state = lock(&self.state);
        // The disk still has what the earlier text was to replace.
        if let Contents::Text { replaces: on_disk, .. } = &state.contents
            && let Contents::Text { replaces, .. } = &mut contents
        {
            replaces.clone_from(on_disk);
        }
        state.contents = contents;
        state.done_key = done_key;
        state.changes += 1;
    }

    pub(super) fn text(&self) -> Option<String> {
        match &lock(&self.state).contents {
            Contents::Text { text, .. } => Some(text.clone()),
            Contents::Export(_) => None,
        }
    }

    pub(super) fn is_finished(&self) -> bool {
        let state = lock(&self.state);
        state.finished == state.changes
    }
}

impl Pending for QueuedFile {
    fn write(&self, path: &Path, writer: &Writer) -> Result<(), Failure> {
        let (contents, done_key, changes) = {
            let state = lock(&self.state);
            (state.contents.clone(), state.done_key, state.changes)
        };
        let written = match &contents {
            Contents::Export(bytes) => {
                writer.storage.write(path, bytes, Durability::Synced).map(|()| None)
            }
            Contents::Text { text, replaces } => {
                write_text(path, text, replaces.as_deref(), writer)
            }
        };
        let message = match written {
            Ok(Some(kept)) => Some(Message::about("file-replaced", &kept)),
            Ok(None) => done_key.map(|key| Message::about(key, path)),
            Err(error) if matches!(contents, Contents::Export(_)) && is_hopeless(&error) => {
                Some(Message::failure(path, &error))
            }
            Err(error) => return Err(Failure::Unsaved(Message::failure(path, &error))),
        };
        if let Some(message) = message {
            writer.tell(message);
        }
        let mut state = lock(&self.state);
        state.finished = changes;
        if let Contents::Text { text, .. } = contents
            && let Contents::Text { replaces, .. } = &mut state.contents
        {
            *replaces = Some(text);
        }
        Ok(())
    }
}

/// Returns where the old file was copied to, if it was not as expected.
fn write_text(
    path: &Path,
    text: &str,
    replaces: Option<&str>,
    writer: &Writer,
) -> io::Result<Option<PathBuf>> {
    let storage = &*writer.storage;
    let mut kept = None;
    let mut has_returns = false;
    if storage.exists(path) {
        has_returns = storage.read(path)?.contains(&b'\r');
        let found = storage.read_source(path, 1, &mut Report::default());
        if found.is_none_or(|found| found.text != text && Some(found.text.as_str()) != replaces) {
            kept = Some(set_aside(path, "replaced", storage)?);
        }
    }
    let text = if has_returns { text.replace('\n', "\r\n") } else { text.to_owned() };
    storage.write(path, text.as_bytes(), Durability::Synced)?;
    Ok(kept)
}

/// Whether the fault is in the place that was chosen, rather than in the disk's state.
fn is_hopeless(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::PermissionDenied
            | ErrorKind::ReadOnlyFilesystem
            | ErrorKind::NotFound
            | ErrorKind::NotADirectory
            | ErrorKind::IsADirectory
            | ErrorKind::AlreadyExists
            | ErrorKind::InvalidFilename
            | ErrorKind::InvalidInput
    )
}
