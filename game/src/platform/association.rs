//! Makes the game known to the desktop, so that its files open by double click. It touches only
//! what is the player's own, and needs no administrator.

use std::path::Path;
use std::process::{Command, Stdio};

const ENTRY: &str = include_str!("../../desktop/skewback.desktop");
const ICON: &str = include_str!("../../desktop/skewback.svg");
const FILE_TYPES: &str = include_str!("../../desktop/skewback.xml");

/// Returns the files or the registry's keys that it has written. An error is for the player.
#[cfg(not(windows))]
pub(crate) fn associate() -> Result<Vec<String>, String> {
    if cfg!(target_os = "macos") {
        return Err("on macOS, Skewback.app declares its files itself".to_owned());
    }
    let folders = etcetera::choose_base_strategy().map_err(|error| error.to_string())?;
    write_desktop_files(&etcetera::BaseStrategy::data_dir(&folders))
}

/// A Linux desktop's entry, icon and file types.
pub(crate) fn write_desktop_files(folder: &Path) -> Result<Vec<String>, String> {
    // A desktop seldom has Cargo's folder on its path, so the entry names this very program.
    let entry = ENTRY.replace("Exec=skewback", &format!("Exec={}", quote_for_exec(&program()?)));
    let files = [
        ("applications/skewback.desktop", entry.as_str()),
        ("icons/hicolor/scalable/apps/skewback.svg", ICON),
        ("mime/packages/skewback.xml", FILE_TYPES),
    ];
    let mut written = Vec::new();
    for (name, text) in files {
        let path = folder.join(name);
        skewback_files::write_atomically(&path, text.as_bytes(), false)
            .map_err(|error| format!("{} cannot be written: {error}", path.display()))?;
        written.push(path.display().to_string());
    }
    // A desktop that lacks these programs keeps no such indexes.
    for (indexer, part) in
        [("update-mime-database", "mime"), ("update-desktop-database", "applications")]
    {
        Command::new(indexer).arg(folder.join(part)).stdin(Stdio::null()).output().ok();
    }
    Ok(written)
}

/// The same on Windows.
#[cfg(windows)]
pub(crate) fn associate() -> Result<Vec<String>, String> {
    let program = program()?;
    let mut written = Vec::new();
    for (ending, class, name) in [
        (".skreplay", "Skewback.Replay", "Skewback replay"),
        (".skl", "Skewback.Level", "Skewback level"),
    ] {
        for (key, value) in [
            (class.to_owned(), name.to_owned()),
            (format!(r"{class}\DefaultIcon"), format!("\"{program}\",0")),
            (format!(r"{class}\shell\open\command"), format!("\"{program}\" \"%1\"")),
            (ending.to_owned(), class.to_owned()),
        ] {
            let key = format!(r"Software\Classes\{key}");
            let made = windows_registry::CURRENT_USER.create(&key);
            made.and_then(|made| made.set_string("", value))
                .map_err(|error| format!("{key} cannot be written: {error}"))?;
            written.push(format!(r"HKEY_CURRENT_USER\{key}"));
        }
    }
    Ok(written)
}

fn program() -> Result<String, String> {
    let path = std::env::current_exe().map_err(|error| error.to_string())?;
    Ok(path.to_string_lossy().into_owned())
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
