use super::arguments::{Common, Run, Script};
use super::{Failure, Outcome, Output};
use crate::app::outcome_json;
use crate::content::{Content, Level, read_actions};
use crate::wording;
use serde_json::{Value, json};
use skewback_files::{Report, read_source};
use skewback_rules::{Action, Crossing, Session};

impl Script {
    pub(super) fn read(&self, content: &Content, level: &Level) -> Result<Vec<Action>, Failure> {
        if self.solution {
            return content
                .solutions
                .get(&level.id)
                .cloned()
                .ok_or_else(|| format!("there is no solutions/{}.actions", level.id).into());
        }
        let mut report = Report::default();
        let source = self.actions.as_ref().and_then(|path| read_source(path, 0, &mut report));
        let actions = source.map(|source| read_actions(&source, &mut report)).unwrap_or_default();
        if report.has_errors() { Err(Failure::Report(report)) } else { Ok(actions) }
    }
}

/// The result is that of the script's last crossing.
pub(super) fn run(common: &Common, arguments: &Run) -> Outcome {
    let (content, level) = common.load_level(&arguments.script.level)?;
    let catalog = content.interface.catalog("").1;
    let mut actions = arguments.script.read(&content, &level)?;
    if !actions.contains(&Action::Run) {
        actions.push(Action::Run);
    }
    // Input written straight after `run` belongs to that crossing, so it goes in first.
    for index in 1..actions.len() {
        if actions[index - 1] == Action::Run && matches!(actions[index], Action::Ride { .. }) {
            actions.swap(index - 1, index);
        }
    }

    let mut session = Session::new(level.rules.clone());
    let (mut refused, mut trace, mut outcome) = (Vec::new(), Vec::new(), None);
    for action in actions {
        match session.act(&action) {
            Err(refusal) => refused.push((action.to_string(), wording::refusal(catalog, &refusal))),
            Ok(()) if action == Action::Run => trace.clear(),
            Ok(()) => {}
        }
        while let Some(crossing) = session.crossing().filter(|_| action == Action::Run) {
            if arguments.trace && !crossing.is_settling() {
                trace.push(vehicles(crossing));
            }
            if crossing.is_finished()
                || (!crossing.is_settling() && Some(crossing.steps()) == arguments.steps)
            {
                outcome = Some(crossing.outcome());
                session.act(&Action::Stop).ok();
            }
            session.step();
        }
    }

    let outcome = outcome
        .ok_or_else(|| refused.last().map(|(_, reason)| reason.clone()).unwrap_or_default())?;
    if let Some(path) = &arguments.record
        && let Some(text) = crate::share::ReplayFile::write(&level, &session, &arguments.player)
    {
        super::write(path, text.as_bytes())?;
    }
    let mut json = outcome_json(&outcome, &level.rules, catalog);
    json["refused"] = refused
        .iter()
        .map(|(action, reason)| json!({"action": action, "reason": reason}))
        .collect();
    if arguments.trace {
        json["trace"] = trace.into();
    }
    let refusals = refused.iter().map(|(action, reason)| format!("{action}: {reason}\n"));
    Ok(Output { json, text: refusals.chain([wording::result(catalog, &outcome)]).collect() })
}

fn vehicles(crossing: &Crossing) -> Value {
    let bodies = crossing.structure().vehicles.iter().map(|&body| crossing.world().body(body));
    let states = bodies.map(
        |body| json!({"x": body.position.x, "y": body.position.y, "speed": body.velocity.length(), "tilt": body.angle}),
    );
    json!({"vehicles": Vec::from_iter(states)})
}
