//! `skewback solve`: has the Engineer search for the cheapest bridge that wins.

use super::arguments::{Common, Solve};
use super::run::read_actions_file;
use super::timekeeper::Timekeeper;
use super::{CommandResult, Failure, Output};
use crate::app::outcome_json;
use crate::content::{Level, Study};
use crate::wording;
use skewback_engineer::{self as engineer, Proposal};
use skewback_files::did_you_mean;
use skewback_rules::{Action, Design, Outcome, Session};
use skewback_ui::Catalog;
use std::path::Path;

pub(super) fn solve(common: &Common, arguments: &Solve) -> CommandResult {
    let (content, level) = common.load_level(&arguments.search.level)?;
    let (_, catalog) = content.interface.catalog("");
    let mut brief = arguments.search.brief(&level);
    for name in &arguments.without {
        brief.without.push(offered_material(name, &level)?);
    }
    if let Some(path) = &arguments.from {
        brief.from = Some(given_design(path, &level, catalog)?);
    }
    check_outputs(arguments, &level)?;
    let study = engineer::solve(&brief, &Timekeeper::start(&arguments.search, common.json)?);

    let best = study.designs.first();
    let outcome = best.and_then(|best| test(best, &level)).unwrap_or_default();
    let mut json = outcome_json(&outcome, &level, catalog);
    json["tried"] = study.tried.into();
    json["form"] = best.map(|best| best.form.id()).into();
    let lines: Vec<String> =
        best.iter().flat_map(|best| &best.actions).map(Action::to_string).collect();
    json["actions"] = lines.clone().into();
    let Some(best) = best else {
        let text =
            format!("In {} tries, nothing was found that wins within the budget.", study.tried);
        json["message"] = text.clone().into();
        return Ok(Output { json, text });
    };

    let mut summary = format!(
        "{}\nForm: {}. Tries: {}.",
        wording::result(catalog, &outcome, &level),
        best.form.id(),
        study.tried
    );
    let file: String = lines.iter().map(|line| format!("{line}\n")).collect();
    if let Some(path) = &arguments.study {
        super::write(path, Study::of(&level, &study).to_text().as_bytes())?;
        summary += &format!("\nWrote {}.", path.display());
    }
    let text = match &arguments.out {
        Some(path) => {
            super::write(path, file.as_bytes())?;
            format!("{summary}\nWrote {}.", path.display())
        }
        None => format!("{file}# {}", summary.replace('\n', "\n# ")),
    };
    Ok(Output { json, text })
}

/// It is better to be told before the search than after it.
fn check_outputs(arguments: &Solve, level: &Level) -> Result<(), Failure> {
    let real = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    let mut taken = vec![real(Path::new(&level.definition.level.span.source.name))];
    for path in [&arguments.out, &arguments.study].into_iter().flatten() {
        if path.is_dir() {
            return Err(format!("{} is a folder", path.display()).into());
        }
        if taken.contains(&real(path)) {
            return Err(format!(
                "the level, --out and --study must be three files, but {} is two of them",
                path.display()
            )
            .into());
        }
        taken.push(real(path));
    }
    Ok(())
}

fn offered_material(name: &str, level: &Level) -> Result<String, Failure> {
    let id = name.trim().to_lowercase();
    if level.materials.get(&id).is_none() {
        let hint = did_you_mean(&id, level.materials.names());
        return Err(format!("unknown material `{id}`{hint}").into());
    }
    Ok(id)
}

/// The bridge that a file leaves, whatever that costs.
fn given_design(path: &Path, level: &Level, catalog: &Catalog) -> Result<Design, Failure> {
    let mut session = Session::bounded(level.rules.clone());
    session.act(&Action::Overspend(true)).ok();
    let is_edit = |action: &Action| {
        !matches!(action, Action::Run | Action::Stop | Action::Ride { .. } | Action::Overspend(_))
    };
    for action in read_actions_file(path)?.into_iter().filter(is_edit) {
        if let Err(refusal) = session.act(&action) {
            eprintln!(
                "warning: {}",
                super::output::one_line(&format!(
                    "{action}: {}",
                    wording::refusal(catalog, &refusal)
                ))
            );
        }
    }
    Ok(session.design().bare())
}

/// As `skewback run` would.
fn test(proposal: &Proposal, level: &Level) -> Option<Outcome> {
    let mut session = Session::bounded(level.rules.clone());
    for action in proposal.actions.iter().chain([&Action::Run]) {
        session.act(action).ok()?;
    }
    while session.is_running() {
        session.step();
    }
    session.last_outcome().cloned()
}
