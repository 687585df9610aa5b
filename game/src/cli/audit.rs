//! `skewback audit`: has the Engineer play against a level.

use super::arguments::{Common, Search};
use super::timekeeper::Timekeeper;
use super::{CommandResult, Output};
use serde_json::{Value, json};
use skewback_engineer::{self as engineer, Audit, Bypass, fair_par};
use skewback_rules::{Action, Design, Level, Session};
use std::sync::Arc;

pub(super) fn audit(common: &Common, arguments: &Search) -> CommandResult {
    let (content, level) = common.load_level(&arguments.level)?;
    let mut brief = arguments.brief(&level);
    brief.from =
        content.solutions.get(&level.id).map(|solution| design_left_by(solution, &level.rules));
    let audit =
        engineer::audit(&brief, &level.teaches, &Timekeeper::start(arguments, common.json)?);
    let json = json!({
        "winnable": audit.is_winnable,
        "suggested_par": audit.suggested_par,
        "cheapest": audit.cheapest.as_ref().map(|cheapest| cheapest.cost),
        "tried": audit.tried,
        "bypasses": audit.bypasses.iter().map(bypass_json).collect::<Value>(),
    });
    Ok(Output { json, text: in_words(&audit, &level.rules) })
}

/// What no longer fits the level is left out.
fn design_left_by(solution: &[Action], level: &Arc<Level>) -> Design {
    let mut session = Session::bounded(level.clone());
    for action in solution.iter().take_while(|action| **action != Action::Run) {
        session.act(action).ok();
    }
    session.design().bare()
}

fn lines(bypass: &Bypass) -> Vec<String> {
    bypass.actions.iter().map(Action::to_string).collect()
}

fn bypass_json(bypass: &Bypass) -> Value {
    json!({
        "kind": bypass.kind.id(),
        "cost": bypass.cost,
        "stars": bypass.stars,
        "without": bypass.without,
        "actions": lines(bypass),
    })
}

fn in_words(audit: &Audit, level: &Level) -> String {
    let mut text = match (&audit.cheapest, audit.suggested_par) {
        (Some(cheapest), Some(par)) => {
            format!(
                "It can be won for {}. A fair par is {par}; it is now {}.",
                cheapest.cost, level.par
            )
        }
        _ if audit.is_winnable => {
            "It can be won by a trick, but no proper bridge was found.".to_owned()
        }
        (Some(cheapest), None) => {
            format!(
                "The cheapest bridge that was found costs {}, which is over the budget of {}.",
                cheapest.cost, level.budget
            )
        }
        (None, _) => format!("In {} tries, nothing was found that crosses.", audit.tried),
    };
    if audit
        .cheapest
        .as_ref()
        .is_some_and(|cheapest| audit.is_winnable && fair_par(cheapest.cost) > level.budget)
    {
        text += "\nThe budget leaves a player next to no room.";
    }
    if audit.bypasses.is_empty() && audit.tried > 0 {
        text += "\nNo bypass was found.";
    }
    for bypass in &audit.bypasses {
        let Bypass { kind, cost, stars, without, .. } = bypass;
        let lacking =
            if without.is_empty() { String::new() } else { format!(" ({})", without.join(", ")) };
        text += &format!("\n\nBypass: {}{lacking}, for {cost}. Stars: {stars}.", kind.id());
        for line in lines(bypass) {
            text += &format!("\n  {line}");
        }
    }
    text
}
