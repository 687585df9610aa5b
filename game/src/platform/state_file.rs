//! The file that `--state-file` keeps up to date with what is on the screen.

use skewback_files::write_atomically;
use std::path::PathBuf;

/// A file that is written whenever the game's state changes.
pub(super) struct StateFile {
    path: PathBuf,
    /// What the file holds, once a write has succeeded.
    written: Option<String>,
}

impl StateFile {
    /// Writes nothing until the first update.
    pub(super) fn new(path: PathBuf) -> Self {
        Self { path, written: None }
    }

    /// Writes the state if it has changed. Only a file that has never been written gives an error:
    /// a later failure may pass, so the next update tries again.
    pub(super) fn update(&mut self, state: String) -> Result<(), String> {
        if self.written.as_ref() == Some(&state) {
            return Ok(());
        }
        match write_atomically(&self.path, state.as_bytes(), false) {
            Ok(()) => self.written = Some(state),
            Err(error) if self.written.is_none() => {
                return Err(format!("{} cannot be written: {error}", self.path.display()));
            }
            Err(_) => {}
        }
        Ok(())
    }
}
