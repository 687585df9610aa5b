//! What `cargo install` leaves out: shell completions and a place in the desktop's menu.

use super::arguments::Arguments;
use super::loading::platform_data_folder;
use super::{CommandResult, Output, write};
use clap::CommandFactory;
use serde_json::json;
use std::path::PathBuf;

const ENTRY: &str = include_str!("../../desktop/skewback.desktop");
const ICON: &str = include_str!("../../desktop/skewback.svg");

/// Gives a script that completes the commands in a shell.
pub(super) fn completions(shell: clap_complete::Shell) -> Output {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "skewback", &mut script);
    let text = String::from_utf8_lossy(&script).into_owned();
    Output { json: json!({"script": text}), text }
}

/// Writes a desktop entry and its icon, by default into the platform's data folder.
pub(super) fn desktop(folder: Option<PathBuf>) -> CommandResult {
    let folder = match folder {
        Some(folder) => folder,
        None if cfg!(any(windows, target_os = "macos")) => {
            return Err("a desktop entry is for Linux; here, make a shortcut to the program".into());
        }
        None => platform_data_folder()?,
    };
    // A desktop seldom has Cargo's folder on its path, so the entry names this very program.
    let program = quote_for_exec(&std::env::current_exe()?.to_string_lossy());
    let entry = ENTRY.replace("Exec=skewback", &format!("Exec={program}"));
    let files = [
        ("applications/skewback.desktop", entry.as_str()),
        ("icons/hicolor/scalable/apps/skewback.svg", ICON),
    ];
    let mut written = Vec::new();
    for (name, text) in files {
        let path = folder.join(name);
        write(&path, text.as_bytes())?;
        written.push(path.display().to_string());
    }
    Ok(Output {
        text: format!("Wrote {}.", written.join(" and ")),
        json: json!({"written": written}),
    })
}

/// An entry's `Exec` is unescaped twice: once as a string, and once as a command line.
fn quote_for_exec(program: &str) -> String {
    let mut escaped = String::new();
    for letter in program.chars() {
        match letter {
            '"' | '`' | '$' => {
                escaped.push_str(r"\\");
                escaped.push(letter);
            }
            '\\' => escaped.push_str(r"\\\\"),
            '%' => escaped.push_str("%%"),
            '\n' => escaped.push_str(r"\n"),
            _ => escaped.push(letter),
        }
    }
    format!("\"{escaped}\"")
}
