//! What `cargo install` leaves out: shell completions and a place in the desktop's menu.

use super::arguments::Arguments;
use super::{Outcome, Output, platform_data_folder, write};
use clap::CommandFactory;
use serde_json::json;
use std::path::PathBuf;

const ENTRY: &str = include_str!("../../desktop/skewback.desktop");
const ICON: &str = include_str!("../../desktop/skewback.svg");

pub(super) fn completions(shell: clap_complete::Shell) -> Output {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "skewback", &mut script);
    let text = String::from_utf8_lossy(&script).into_owned();
    Output { json: json!({"script": text}), text }
}

/// An entry's `Exec` is unescaped twice: once as a string, and once as a command line.
fn quoted(program: &str) -> String {
    let escaped = program.chars().map(|letter| match letter {
        '"' | '`' | '$' => format!(r"\\{letter}"),
        '\\' => r"\\\\".to_owned(),
        '%' => "%%".to_owned(),
        '\n' => r"\n".to_owned(),
        _ => letter.to_string(),
    });
    format!("\"{}\"", String::from_iter(escaped))
}

/// A desktop seldom has Cargo's folder on its path, so the entry names this very program.
pub(super) fn desktop(folder: Option<PathBuf>) -> Outcome {
    let folder = folder.map_or_else(platform_data_folder, Ok)?;
    let entry = ENTRY.replace(
        "Exec=skewback",
        &format!("Exec={}", quoted(&std::env::current_exe()?.to_string_lossy())),
    );
    let files = [
        ("applications/skewback.desktop", entry.as_str()),
        ("icons/hicolor/scalable/apps/skewback.svg", ICON),
    ];
    files.iter().try_for_each(|(name, text)| write(&folder.join(name), text.as_bytes()))?;
    let written = files.map(|(name, _)| folder.join(name).display().to_string());
    Ok(Output {
        text: format!("Wrote {}.", written.join(" and ")),
        json: json!({"written": written}),
    })
}
