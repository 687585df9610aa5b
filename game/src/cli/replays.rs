//! `skewback verify` and `skewback film`: the commands that take one replay file.

use super::arguments::{self, Common};
use super::loading::find_theme;
use super::{CommandResult, Failure, Output, write};
use crate::app::outcome_json;
use crate::content::Level;
use crate::features::sharing::{Limits, ReplayFile, Simulated};
use crate::platform::{Disk, Film};
use crate::wording;
use serde_json::json;
use skewback_files::Report;
use skewback_rules::{Edition, RULES_VERSION};
use skewback_ui::Argument;
use std::io::IsTerminal;
use std::path::Path;
use std::rc::Rc;

/// A replay file, and the level that it carries.
struct OpenedReplay {
    file: ReplayFile,
    level: Level,
}

fn open(path: &Path) -> Result<OpenedReplay, Failure> {
    let mut report = Report::default();
    if let Some(file) = ReplayFile::open(path, &Disk, &mut report)
        && let Some(level) = file.level(&mut report)
    {
        return Ok(OpenedReplay { file, level });
    }
    Err(Failure::Report(report))
}

/// Simulates a replay again, and fails unless its result is the one claimed.
pub(super) fn verify(common: &Common, path: &Path) -> CommandResult {
    let content = common.load_content()?;
    let (_, catalog) = content.interface.catalog("");
    let OpenedReplay { file, level } = open(path)?;
    // Par and challenges are no part of the fingerprint, so the replay's own could be anything.
    let installed =
        content.level(&file.level_id).filter(|real| real.fingerprint() == level.fingerprint());
    let is_installed = installed.is_some();
    // One from earlier rules is scored as it was then, and again as it would be today.
    let (level, has_own_par) = match installed {
        Some(real) if file.rules >= RULES_VERSION => (&**real, false),
        _ => (&level, true),
    };
    let mut report = Report::default();
    let Simulated::Done(played) = file.simulate(&level.rules, Limits::NONE, &mut report) else {
        return Err(Failure::Report(report));
    };

    let outcome = &played.outcome;
    let is_identical = outcome.claim() == file.claim;
    let has_other_rules = file.rules != RULES_VERSION;
    let is_earlier = has_other_rules && Edition::of(file.rules).is_some();
    let verdict = catalog.say(if is_identical { "replay-same" } else { "replay-differs" }, &[]);
    let mut lines = vec![wording::result(catalog, outcome, level), verdict.clone()];
    if has_other_rules {
        let earlier = Argument::Text(is_earlier.to_string());
        lines.push(catalog.say("replay-other-rules", &[("earlier", earlier)]));
    }
    let mut today = None;
    if is_earlier {
        let real = content.level(&file.level_id).map_or(level, |real| real);
        if let Simulated::Done(again) =
            file.simulate_today(&played, &real.rules, Limits::NONE, &mut report)
        {
            let result = Argument::Text(wording::result(catalog, &again.outcome, real));
            lines.push(catalog.say("replay-today", &[("result", result)]));
            today = Some(outcome_json(&again.outcome, real, catalog));
        }
    }
    if !is_installed {
        lines.push(catalog.say("replay-guest", &[]));
    }
    if has_own_par {
        lines.push(catalog.say("replay-own-par", &[]));
    }
    let text = lines.join("\n");

    let mut json = outcome_json(outcome, level, catalog);
    json["identical"] = is_identical.into();
    json["other_rules"] = has_other_rules.into();
    json["today"] = today.into();
    json["installed_level"] = is_installed.into();
    json["own_par"] = has_own_par.into();
    if is_identical {
        return Ok(Output { json, text });
    }
    json["errors"] = json!([{"file": path, "line": null, "column": null, "message": verdict}]);
    Err(Failure::Verdict(Output { json, text }))
}

/// Saves a replay as a GIF, and shows its progress on a terminal.
pub(super) fn film(common: &Common, arguments: &arguments::Film) -> CommandResult {
    let content = common.load_content()?;
    let OpenedReplay { file, level } = open(&arguments.replay)?;
    let theme = find_theme(&content, arguments.theme.as_deref())?;

    let mut film = Film::new(Rc::new(content), Rc::new(level), &file, theme, arguments.size)?;
    let mut frames = 0;
    loop {
        let has_more = film.add_frame()?;
        frames += 1;
        if !has_more {
            break;
        }
        if std::io::stderr().is_terminal() {
            eprint!("{:>3.0}%\r", film.progress() * 100.0);
        }
    }
    let bytes = film.finish()?;
    write(&arguments.out, &bytes)?;

    let path = arguments.out.display().to_string();
    Ok(Output {
        json: json!({"file": path, "frames": frames, "bytes": bytes.len()}),
        text: format!("Wrote {path}: {frames} frames, {} kB.", bytes.len() / 1000),
    })
}
