//! What `cargo install` leaves out: shell completions and a place in the desktop's menu.

use super::arguments::Arguments;
use super::{CommandResult, Output};
use crate::platform::association;
use clap::CommandFactory;
use serde_json::json;
use std::path::PathBuf;

/// Gives a script that completes the commands in a shell.
pub(super) fn completions(shell: clap_complete::Shell) -> Output {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "skewback", &mut script);
    let text = String::from_utf8_lossy(&script).into_owned();
    Output { json: json!({"script": text}), text }
}

/// Makes the game known to the desktop, or writes a Linux desktop's files into a folder.
pub(super) fn desktop(folder: Option<PathBuf>) -> CommandResult {
    let written = match folder {
        Some(folder) => association::write_desktop_files(&folder)?,
        None => association::associate()?,
    };
    Ok(Output { text: format!("Wrote {}.", written.join(", ")), json: json!({"written": written}) })
}
