//! `skewback run`: builds and tests a bridge from a script, without a window.

use super::arguments::{Common, Run, Script};
use super::{CommandResult, Failure, Output};
use crate::app::outcome_json;
use crate::content::{Content, Level, read_actions};
use crate::wording;
use serde_json::{Value, json};
use skewback_files::{Report, read_source};
use skewback_rules::{Action, Crossing, Outcome, Session};
use std::path::Path;

/// An action that the rules would not take.
#[derive(PartialEq)]
struct RefusedAction {
    action: String,
    reason: String,
}

/// A crossing that has been played as far as was asked.
struct PlayedCrossing {
    outcome: Outcome,
    /// With `--trace`, the vehicles' state at every step after settling.
    trace: Vec<Value>,
}

/// Plays a script, and gives the result of its last crossing.
pub(super) fn run(common: &Common, arguments: &Run) -> CommandResult {
    let (content, level) = common.load_level(&arguments.script.level)?;
    let (_, catalog) = content.interface.catalog("");
    let mut actions = arguments.script.read(&content, &level)?;
    if !actions.contains(&Action::Run) {
        actions.push(Action::Run);
    }
    move_rider_input_before_run(&mut actions);

    let mut session = Session::bounded(level.rules.clone());
    let mut refused = Vec::new();
    let mut last_crossing = None;
    for action in actions {
        if let Err(refusal) = session.act(&action) {
            let reason = wording::refusal(catalog, &refusal);
            refused.push(RefusedAction { action: action.to_string(), reason });
        } else if action == Action::Run {
            last_crossing = play_crossing(&mut session, arguments);
        }
    }
    let Some(PlayedCrossing { outcome, trace }) = last_crossing else {
        let reason = refused.pop().map(|last| last.reason).unwrap_or_default();
        return Err(Failure::Message(reason));
    };

    if let Some(path) = &arguments.record
        && let Some(text) =
            crate::features::sharing::ReplayFile::write(&level, &session, &arguments.player)
    {
        super::write(path, text.as_bytes())?;
    }

    let mut json = outcome_json(&outcome, &level, catalog);
    json["refused"] = refused.iter().map(RefusedAction::to_json).collect();
    if arguments.trace {
        json["trace"] = trace.into();
    }
    let mut text = String::new();
    for alike in refused.chunk_by(|a, b| a == b) {
        let RefusedAction { action, reason } = &alike[0];
        let times =
            if alike.len() > 1 { format!(" ({} times)", alike.len()) } else { String::new() };
        text += &format!("{action}{times}: {reason}\n");
    }
    text += &wording::result(catalog, &outcome, &level);
    Ok(Output { json, text })
}

/// Input written straight after `run` belongs to that crossing, so it must be given first.
fn move_rider_input_before_run(actions: &mut [Action]) {
    for index in 1..actions.len() {
        if actions[index - 1] == Action::Run && matches!(actions[index], Action::Ride { .. }) {
            actions.swap(index - 1, index);
        }
    }
}

/// Steps the crossing under way until it ends or reaches `--steps`, and then stops it.
fn play_crossing(session: &mut Session, arguments: &Run) -> Option<PlayedCrossing> {
    let mut trace = Vec::new();
    loop {
        let crossing = session.crossing()?;
        let has_settled = !crossing.is_settling();
        if arguments.trace && has_settled {
            trace.push(vehicles_json(crossing));
        }
        let is_at_step_limit = has_settled && arguments.steps == Some(crossing.steps());
        if crossing.is_finished() || is_at_step_limit {
            let outcome = crossing.outcome();
            session.act(&Action::Stop).ok();
            return Some(PlayedCrossing { outcome, trace });
        }
        session.step();
    }
}

fn vehicles_json(crossing: &Crossing) -> Value {
    let mut states = Vec::new();
    for &body in &crossing.structure().vehicles {
        let pose = crossing.world().body(body);
        states.push(json!({
            "x": pose.position.x,
            "y": pose.position.y,
            "speed": pose.velocity.length(),
            "tilt": pose.angle,
        }));
    }
    json!({"vehicles": states})
}

impl RefusedAction {
    fn to_json(&self) -> Value {
        json!({"action": self.action, "reason": self.reason})
    }
}

impl Script {
    /// The actions of the level's solution or of the file named. With neither, there are none.
    pub(super) fn read(&self, content: &Content, level: &Level) -> Result<Vec<Action>, Failure> {
        if self.solution {
            return match content.solutions.get(&level.id) {
                Some(actions) => Ok(actions.clone()),
                None => Err(format!("there is no solutions/{}.actions", level.id).into()),
            };
        }
        self.actions.as_deref().map_or(Ok(Vec::new()), read_actions_file)
    }
}

pub(super) fn read_actions_file(path: &Path) -> Result<Vec<Action>, Failure> {
    let mut report = Report::default();
    let Some(source) = read_source(path, 0, &mut report) else {
        return Err(Failure::Report(report));
    };
    let actions = read_actions(&source, &mut report);
    if report.has_errors() {
        return Err(Failure::Report(report));
    }
    Ok(actions)
}
