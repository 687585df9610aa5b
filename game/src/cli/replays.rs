use super::arguments::{self, Common};
use super::{Failure, Outcome, Output, find_theme, load, write};
use crate::app::outcome_json;
use crate::content::Level;
use crate::features::sharing::{Board, Entry, Ranking, ReplayFile};
use crate::platform::{Disk, Film};
use crate::wording;
use serde_json::{Map, Value, json};
use skewback_files::Report;
use skewback_rules::RULES_VERSION;
use std::io::IsTerminal;
use std::path::Path;
use std::rc::Rc;

fn open(path: &Path) -> Result<(Level, ReplayFile), Failure> {
    let mut report = Report::default();
    ReplayFile::open(path, &Disk, &mut report)
        .and_then(|file| Some((file.level(&mut report)?, file)))
        .ok_or(Failure::Report(report))
}

pub(super) fn verify(common: &Common, path: &Path) -> Outcome {
    let (content, (level, file), mut report) =
        (load(&common.library(None)?.0)?, open(path)?, Report::default());
    let (outcome, catalog) = (
        file.simulate(level.rules.clone(), || true, &mut report).ok_or(Failure::Report(report))?,
        content.interface.catalog("").1,
    );
    let (identical, other_rules) = (outcome.claim() == file.claim, file.rules != RULES_VERSION);
    let is_installed =
        content.level(&file.level_id).is_some_and(|real| real.fingerprint() == level.fingerprint());
    let mut json = outcome_json(&outcome, &level.rules, catalog);
    (json["identical"], json["other_rules"], json["installed_level"]) =
        (identical.into(), other_rules.into(), is_installed.into());
    let notes = [
        (identical, "replay-same"),
        (!identical, "replay-differs"),
        (other_rules, "replay-other-rules"),
        (!is_installed, "replay-guest"),
    ];
    let lines = notes.iter().filter(|(holds, _)| *holds).map(|(_, key)| catalog.say(key, &[]));
    let text =
        Vec::from_iter([wording::result(catalog, &outcome)].into_iter().chain(lines)).join("\n");
    if identical {
        return Ok(Output { json, text });
    }
    json["errors"] = json!([{"file": path, "line": null, "column": null, "message": catalog.say("replay-differs", &[])}]);
    Err(Failure::Verdict(Output { json, text }))
}

pub(super) fn board(common: &Common, folder: &Path) -> Outcome {
    if !folder.is_dir() {
        return Err(format!("{} is not a folder", folder.display()).into());
    }
    let content = load(&common.library(None)?.0)?;
    let (board, work) = Board::scan(
        folder.to_owned(),
        Some(common.data_folder()?.join("verified.json")),
        &content,
        std::sync::Arc::new(Disk),
    );
    work();
    let (found, catalog) = (board.read(Clone::clone), content.interface.catalog("").1);
    let (mut levels, mut apart, mut text) = (
        Map::new(),
        Vec::new(),
        found.trouble_in_words(catalog).map(|trouble| trouble + "\n\n").unwrap_or_default(),
    );
    let row = |entry: &&Entry| json!({"file": entry.file.to_string_lossy(), "player": entry.player, "cost": entry.cost, "peak_load": entry.load, "broken": entry.broken});
    for level in content
        .levels
        .iter()
        .filter(|level| !Ranking::Cost.of(&found.entries, &level.id).is_empty())
    {
        let rankings =
            Ranking::ALL.map(|ranking| (ranking.name(), ranking.of(&found.entries, &level.id)));
        levels.insert(
            level.id.clone(),
            rankings
                .iter()
                .map(|(name, ranked)| (*name, Value::from_iter(ranked.iter().map(row))))
                .collect(),
        );
        for (name, ranked) in rankings {
            text += &format!("{}: {}\n", level.name, catalog.say(&format!("ranking-{name}"), &[]));
            text.extend(ranked.iter().zip(1..).map(|(entry, rank)| {
                format!(
                    "{rank:>4} {:>8} {:>4.0}% {:>3} broken  {}  ({})\n",
                    entry.cost,
                    entry.load * 100.0,
                    entry.broken,
                    entry.player,
                    entry.file_name()
                )
            }));
            text += "\n";
        }
    }
    for (entry, reason) in found
        .entries
        .iter()
        .filter_map(|entry| Some((entry, entry.fault.as_ref()?.in_words(catalog))))
    {
        text += &format!("{}: {reason}\n", entry.file_name());
        apart.push(
            json!({"file": entry.file.to_string_lossy(), "level": entry.level, "reason": reason}),
        );
    }
    text += &format!("{} files, of which {} were new.", found.files, found.examined);
    Ok(Output {
        json: json!({"levels": levels, "apart": apart, "files": found.files, "examined": found.examined}),
        text,
    })
}

pub(super) fn film(common: &Common, arguments: &arguments::Film) -> Outcome {
    let (content, (level, file)) = (load(&common.library(None)?.0)?, open(&arguments.replay)?);
    let theme = find_theme(&content, arguments.theme.as_deref())?;
    let (mut film, mut frames) =
        (Film::new(Rc::new(content), Rc::new(level), &file, theme, arguments.size)?, 1);
    while film.add_frame()? {
        frames += 1;
        if std::io::stderr().is_terminal() {
            eprint!("{:>3.0}%\r", film.progress() * 100.0);
        }
    }
    let (bytes, path) = (film.finish()?, arguments.out.display().to_string());
    write(&arguments.out, &bytes)?;
    Ok(Output {
        text: format!("Wrote {path}: {frames} frames, {} kB.", bytes.len() / 1000),
        json: json!({"file": path, "frames": frames, "bytes": bytes.len()}),
    })
}
