//! `skewback pack` and `skewback mods`.

use super::arguments::{Common, ModChange};
use super::output::one_line;
use super::{CommandResult, Failure, Output, check, write};
use crate::content::{Mod, install, installed};
use crate::platform::{self, Disk};
use crate::saves::Saves;
use serde_json::json;
use skewback_files::{Report, did_you_mean};
use std::path::Path;

/// Nothing is written unless the mod passes `check`.
pub(super) fn pack(common: &Common, folder: &Path, out: &Path) -> CommandResult {
    super::loading::require_mod(folder)?;
    let Output { mut json, text } = check::check(common, Some(folder))?;
    let mut report = Report::default();
    let zip = install::pack(folder, &mut report).ok_or(Failure::Report(report))?;
    write(out, &zip)?;
    json["file"] = out.display().to_string().into();
    json["bytes"] = zip.len().into();
    Ok(Output { json, text: format!("{text}\nWrote {}.", out.display()) })
}

pub(super) fn mods(common: &Common, change: Option<ModChange>) -> CommandResult {
    let data_folder = common.data_folder()?;
    let folder = common.mods_folder()?;
    let list =
        || installed(&folder, &Saves::peek_mod_choices(&data_folder), &mut Report::default());
    if let Some(change) = change {
        let mut saves = Saves::open(&data_folder, &platform::services());
        make_change(change, &folder, &list(), &mut saves)?;
        if let Some(unsaved) = saves.flush() {
            return Err(
                format!("{} cannot be written: {}", unsaved.file.display(), unsaved.cause).into()
            );
        }
    }

    let mods = list();
    let rows = mods
        .iter()
        .map(|found| json!({"id": found.id, "name": found.name, "enabled": found.is_enabled}));
    let lines = mods.iter().map(|found| {
        let state = if found.is_enabled { "on " } else { "off" };
        one_line(&format!("{state}  {:24} {} {}", found.id, found.name, found.release))
            .trim_end()
            .to_owned()
    });
    let mut text = lines.collect::<Vec<_>>().join("\n");
    if mods.is_empty() {
        text = format!("No mods are installed in {}.", folder.display());
    }
    Ok(Output { json: rows.collect(), text })
}

fn make_change(
    change: ModChange,
    folder: &Path,
    mods: &[Mod],
    saves: &mut Saves,
) -> Result<(), Failure> {
    match &change {
        ModChange::Add { path } => {
            let mut report = Report::default();
            let new = install::add(path, folder, mods, &Disk, &mut report)
                .ok_or(Failure::Report(report))?;
            saves.change_settings(|saved| saved.mods.welcome(&new.id, mods));
        }
        ModChange::Enable { id } | ModChange::Disable { id } => {
            let found = find(id, mods)?;
            let is_on = matches!(change, ModChange::Enable { .. });
            saves.change_settings(|saved| saved.mods.switch(&found.id, is_on));
        }
        ModChange::Remove { id } => {
            install::remove(&find(id, mods)?.path, &Disk)?;
        }
    }
    Ok(())
}

fn find<'a>(id: &str, mods: &'a [Mod]) -> Result<&'a Mod, Failure> {
    let id = id.trim().to_lowercase();
    let hint = || did_you_mean(&id, mods.iter().map(|found| &found.id));
    mods.iter()
        .find(|found| found.id == id)
        .ok_or_else(|| format!("unknown mod `{id}`{}", hint()).into())
}
