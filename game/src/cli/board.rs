//! `skewback board`: ranks the replays in a folder.

use super::arguments::Common;
use super::loading::require_folder;
use super::output::one_line;
use super::{CommandResult, Output};
use crate::content::Level;
use crate::features::sharing::{Board, Entry, Ranking};
use crate::platform::Disk;
use serde_json::{Map, Value, json};
use skewback_ui::Catalog;
use std::path::Path;
use std::sync::Arc;

/// Gives each level's rankings, and then the files that do not count, each with its reason.
pub(super) fn board(common: &Common, folder: &Path) -> CommandResult {
    require_folder(folder)?;
    let content = common.load_content()?;
    let (_, catalog) = content.interface.catalog("");
    let cache = common.data_folder()?.join("verified.json");
    let (board, scan) = Board::scan(folder.to_owned(), Some(cache), &content, Arc::new(Disk));
    scan();
    let findings = board.read(Clone::clone);

    let mut text = String::new();
    if let Some(trouble) = findings.trouble_in_words(catalog) {
        text += &format!("{trouble}\n\n");
    }

    let mut levels = Map::new();
    for level in &content.levels {
        if Ranking::Cost.of(&findings.entries, &level.id).is_empty() {
            continue;
        }
        let output = rank_level(level, &findings.entries, catalog);
        levels.insert(level.id.clone(), output.json);
        text += &output.text;
    }

    let mut apart = Vec::new();
    for entry in &findings.entries {
        let Some(fault) = &entry.fault else { continue };
        let reason = fault.in_words(catalog);
        let file = entry.file.to_string_lossy();
        apart.push(json!({"file": file, "level": entry.level, "reason": reason}));
        text += &format!("{}: {reason}\n", entry.file_name());
    }

    text += &format!("{} files, of which {} were new.", findings.files, findings.examined);
    let json = json!({
        "levels": levels,
        "apart": apart,
        "files": findings.files,
        "examined": findings.examined,
    });
    Ok(Output { json, text })
}

/// A table for each way of ranking one level's entries.
fn rank_level(level: &Level, entries: &[Entry], catalog: &Catalog) -> Output {
    let mut tables = Map::new();
    let mut text = String::new();
    for ranking in Ranking::ALL {
        let ranked = ranking.of(entries, &level.id);
        let rows = ranked.iter().map(|entry| entry_json(entry)).collect();
        tables.insert(ranking.name().to_owned(), rows);

        let heading = catalog.say(&format!("ranking-{}", ranking.name()), &[]);
        text += &format!("{}: {heading}\n", one_line(&level.name));
        for (index, entry) in ranked.iter().enumerate() {
            text += &entry_line(index + 1, entry);
        }
        text += "\n";
    }
    Output { json: tables.into(), text }
}

fn entry_json(entry: &Entry) -> Value {
    json!({
        "file": entry.file.to_string_lossy(),
        "player": entry.player,
        "cost": entry.cost,
        "peak_load": entry.load,
        "broken": entry.broken,
    })
}

fn entry_line(rank: usize, entry: &Entry) -> String {
    let Entry { cost, broken, player, .. } = entry;
    let percent = entry.load * 100.0;
    let file = entry.file_name();
    format!("{rank:>4} {cost:>8} {percent:>4.0}% {broken:>3} broken  {player}  ({file})\n")
}
