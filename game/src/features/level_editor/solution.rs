//! The solution file of each of the player's own levels. It names joints by their places.

use crate::content::{Content, Level, read_actions};
use crate::features::common::{Context, Outbox, Request, Trial, TrialResult};
use crate::saves::{Contents, FileWrite};
use skewback_files::{Report, Source};
use skewback_physics::Vec2;
use skewback_rules::{self as rules, Action, End, JointMap, Outcome, Score};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Decides whether each win becomes its level's solution.
#[derive(Default)]
pub(super) struct Solutions {
    contests: Vec<Contest>,
    /// Of the solution of the level in play, since that level last changed.
    check: Option<Trial>,
    pub(super) has_stopped_winning: bool,
}

/// A win, held while a job tries the solution that there is under the level as it now stands.
struct Contest {
    path: PathBuf,
    old_text: String,
    new_text: String,
    win: Outcome,
    level: Arc<rules::Level>,
    trial: Trial,
}

impl Solutions {
    /// Offers the test that has just been won on the level of this file.
    pub(super) fn offer(&mut self, level_file: &Path, cx: &Context, outbox: &mut Outbox) {
        let Some(path) = solution_path(level_file, cx.level) else { return };
        let Some((actions, _)) = cx.session.recording().last_crossing() else { return };
        let Some(outcome) = cx.session.last_outcome().cloned() else { return };
        let rules = cx.level.rules.clone();
        let mut new_text = String::new();
        for action in actions.into_iter().filter(|action| *action != Action::Run) {
            new_text += &format!("{}\n", with_ends(action, &|end| by_place(end, &rules)));
        }
        if !cx.has_file(&path) {
            save(path, new_text, None, Some("solution-saved"), outbox);
            return;
        }

        // One that cannot be read whole is the player's to mend.
        let Some((old_text, old_actions)) = read(&path, cx) else { return };
        let trial = Trial::start(rules.clone(), old_actions, &*cx.services.jobs);
        self.contests.push(Contest { path, old_text, new_text, win: outcome, level: rules, trial });
    }

    /// Finds out whether the solution beside this file, if any, still wins the level in play.
    pub(super) fn check(&mut self, level_file: Option<&Path>, cx: &Context) {
        let path = level_file.and_then(|file| solution_path(file, cx.level));
        let solution = path.filter(|path| cx.has_file(path)).and_then(|path| read(&path, cx));
        self.check = solution
            .map(|(_, actions)| Trial::start(cx.level.rules.clone(), actions, &*cx.services.jobs));
        self.has_stopped_winning &= self.check.is_some();
    }

    pub(super) fn is_waiting(&self) -> bool {
        !self.contests.is_empty() || self.check.is_some()
    }

    /// Saves the wins that have turned out better.
    pub(super) fn update(&mut self, outbox: &mut Outbox) {
        if let Some(result) = self.check.as_mut().and_then(Trial::take_result) {
            self.has_stopped_winning = matches!(result, TrialResult::Lost);
            self.check = None;
        }
        for mut contest in std::mem::take(&mut self.contests) {
            let replaces = match contest.trial.take_result() {
                None => {
                    self.contests.push(contest);
                    continue;
                }
                Some(TrialResult::Won(old)) if !is_better(&contest.win, &old, &contest.level) => {
                    continue;
                }
                Some(TrialResult::Won(_)) => Some(contest.old_text),
                // It may win again if the level is changed back, so the writer is to keep a copy.
                Some(TrialResult::Lost) => None,
            };
            self.has_stopped_winning = false;
            save(contest.path, contest.new_text, replaces, Some("solution-saved"), outbox);
        }
    }
}

/// The text and the actions of a solution that can be read whole.
fn read(path: &Path, cx: &Context) -> Option<(String, Vec<Action>)> {
    let mut report = Report::default();
    let text = cx.read_text(path, &mut report)?;
    let actions = read_actions(&Source::new("", &text, 1), &mut report);
    if report.has_errors() { None } else { Some((text, actions)) }
}

/// Rewrites a level's solution for joints that have been moved or renumbered since `earlier`.
pub(super) fn follow_joints(
    level_file: &Path,
    level: &Level,
    earlier: &Content,
    cx: &Context,
    outbox: &mut Outbox,
) {
    let Some(old) = earlier.level(&level.id) else { return };
    let old_places = places(&old.rules);
    // A solution that has changed together with its level was written for the new one.
    let has_changed_too = earlier.solutions.get(&level.id) != cx.content.solutions.get(&level.id);
    if old_places == places(&level.rules) || has_changed_too {
        return;
    }
    let Some(path) = solution_path(level_file, level) else { return };
    let Some(old_text) = cx.read_text(&path, &mut Report::default()) else { return };
    let map = JointMap::between(&old_places, &level.rules);
    let follow = |end: End| {
        let joint = old_places.iter().position(|&place| End::at(place) == end);
        let new = map.end(joint.map_or(end, End::Joint));
        if new == end { end } else { by_place(new, &level.rules) }
    };
    let new_text: String =
        old_text.split_inclusive('\n').map(|line| rewrite_line(line, &follow)).collect();
    if new_text != old_text {
        save(path, new_text, Some(old_text), None, outbox);
    }
}

/// Its comment and spacing stay, and so does a line that is no action.
fn rewrite_line(line: &str, change: &dyn Fn(End) -> End) -> String {
    let written = line.split('#').next().unwrap_or_default().trim();
    let Ok(action) = written.parse::<Action>() else { return line.to_owned() };
    let changed = with_ends(action.clone(), change);
    if changed == action {
        line.to_owned()
    } else {
        line.replacen(written, &changed.to_string(), 1)
    }
}

fn with_ends(mut action: Action, change: &dyn Fn(End) -> End) -> Action {
    match &mut action {
        Action::Add { ends, .. }
        | Action::Arc { ends, .. }
        | Action::Change { ends, .. }
        | Action::Set { ends, .. }
        | Action::Machine { ends, .. }
        | Action::Half { ends, .. }
        | Action::Erase(ends)
        | Action::Move(ends) => *ends = ends.map(change),
        Action::EraseJoint(end)
        | Action::Hinge { joint: end, .. }
        | Action::Split { joint: end, .. }
        | Action::Parts { joint: end, .. } => *end = change(*end),
        Action::Load(members) => {
            for (_, ends) in members {
                *ends = ends.map(change);
            }
        }
        Action::MoveAll(moves) => {
            for ends in moves {
                *ends = ends.map(change);
            }
        }
        Action::Several(edits) => {
            *edits = edits.drain(..).map(|edit| with_ends(edit, change)).collect();
        }
        _ => {}
    }
    action
}

fn by_place(end: End, level: &rules::Level) -> End {
    level.place(end).map_or(end, End::at)
}

fn places(level: &rules::Level) -> Vec<Vec2> {
    level.joints.iter().map(|joint| joint.at).collect()
}

fn solution_path(level_file: &Path, level: &Level) -> Option<PathBuf> {
    Some(level_file.parent()?.with_file_name("solutions").join(format!("{}.actions", level.id)))
}

fn save(
    path: PathBuf,
    text: String,
    replaces: Option<String>,
    done_key: Option<&'static str>,
    outbox: &mut Outbox,
) {
    let contents = Contents::Text { text, replaces };
    outbox.push(Request::WriteFile(FileWrite { path, contents, done_key }));
}

/// More stars are better, and of equals the cheaper.
fn is_better(new: &Outcome, old: &Outcome, level: &rules::Level) -> bool {
    let score = |outcome: &Outcome| Score { cost: outcome.cost, sag: outcome.sag };
    if new.stars(level) == old.stars(level) {
        score(new).beats(score(old))
    } else {
        new.stars(level) > old.stars(level)
    }
}
