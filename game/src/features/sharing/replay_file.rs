//! A replay file: one crossing's actions, the level as it was played, and the result that it
//! claims.

use crate::content::{Definition, Definitions, Level};
use crate::features::common::{GUEST_MARK, plain_name};
use crate::saves::StoredDesign;
use crate::services::Storage;
use skewback_files::{At, Read, Report, Shape, Source, Span, Value, parse, record};
use skewback_physics::{Error, MAX_WORK};
use skewback_rules::{self as rules, Action, Claim, Edition, Outcome, Refusal, Replay, Session};
use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

/// A level's id is the name of its file, and no system allows a longer one.
const MAX_ID_LETTERS: usize = 255;
const MAX_ACTIONS: usize = 20_000;
/// Edits are held against the whole design, so only ride input may come in greater numbers.
const MAX_EDITS: usize = 2000;

/// What came of simulating a replay within an allowance of work.
pub(crate) enum Simulated {
    /// Its true result.
    Done(Box<Played>),
    /// The allowance was too small. Nothing has been reported.
    NeedsMore,
    /// It stopped being wanted. Nothing has been reported.
    Unwanted,
    /// No allowance would do, and the report says why.
    Refused,
}

/// A replay that has been simulated to its end.
pub(crate) struct Played {
    pub(crate) outcome: Outcome,
    design: StoredDesign,
    pub(crate) work: u64,
}

/// How long a simulation may go on.
#[derive(Clone, Copy)]
pub(crate) struct Limits<'a> {
    pub(crate) allowance: u64,
    pub(crate) is_wanted: &'a dyn Fn() -> bool,
}

impl Limits<'_> {
    /// But for those of the rules themselves.
    pub(crate) const NONE: Self = Self { allowance: u64::MAX, is_wanted: &|| true };
}

/// A table that is kept as it is written, to be read later as content is.
#[derive(Clone, Debug)]
struct Unread {
    value: Value,
}

impl Read for Unread {
    fn read(value: &Value, _: &mut Report) -> Option<Self> {
        Some(Self { value: value.clone() })
    }

    fn shape() -> Shape {
        Shape::Map(Box::new(Shape::Number))
    }
}

record! {
    struct File as "Replay" {
        rules: u32,
        level_id: At<String>,
        player: String = String::new(),
        helped: bool = false,
        actions: At<Vec<At<String>>>,
        result: Claimed,
        level: Unread,
        materials: Unread,
        vehicles: Unread,
    }
}

record! {
    struct Claimed as "Result" {
        crossed: bool,
        cost: u32,
        sag: f64,
        peak_load: f64,
        broken: u32,
        steps: u32,
        hash: At<String>,
    }
}

/// Who built a replay's bridge.
#[derive(Clone, Copy, Default)]
pub(crate) struct Author<'a> {
    pub(crate) player: &'a str,
    pub(crate) is_helped: bool,
}

pub(crate) struct ReplayFile {
    /// The version of the rules that it was made under.
    pub(crate) rules: u32,
    /// It is whole, so that it finds its level, and so is not fit to be shown.
    pub(crate) level_id: String,
    pub(crate) player: String,
    /// Whether the Engineer had a hand in its bridge. Like the name, this is on trust.
    pub(crate) is_helped: bool,
    /// They end with the one `run`.
    pub(crate) actions: Vec<Action>,
    pub(crate) claim: Claim,
    pub(crate) definition: Definition,
    actions_span: Span,
}

impl ReplayFile {
    /// The text of a replay of a session's last crossing.
    pub(crate) fn write(level: &Level, session: &Session, player: &str) -> Option<String> {
        Self::write_by(level, session, Author { player, is_helped: false })
    }

    pub(crate) fn write_by(level: &Level, session: &Session, author: Author) -> Option<String> {
        let (actions, claim) = session.recording().last_crossing()?;
        Some(compose(level, session.level().edition, &actions, claim, author))
    }

    /// The same for the bridge as it stands, with what its test has come to, if one is under way.
    pub(crate) fn write_so_far(level: &Level, session: &Session) -> String {
        let mut actions = session.design().actions(session.level());
        let mut claim = Claim::default();
        if let Some(timeline) = session.timeline() {
            actions.extend(timeline.head().input_actions());
            claim = timeline.head().outcome().claim();
        }
        actions.push(Action::Run);
        compose(level, session.level().edition, &actions, claim, Author::default())
    }

    pub(crate) fn open(path: &Path, storage: &dyn Storage, report: &mut Report) -> Option<Self> {
        Self::read(&storage.read_source(path, 1, report)?, report)
    }

    pub(crate) fn read(source: &Arc<Source>, report: &mut Report) -> Option<Self> {
        let file = File::read(&parse(source, report)?, report)?;
        let actions = read_actions(&file.actions, report)?;
        let claim = read_claim(file.result, report)?;
        if file.level_id.chars().count() > MAX_ID_LETTERS {
            let message = format!("a level's id may have at most {MAX_ID_LETTERS} letters");
            report.error(&file.level_id.span, message);
        }
        if report.has_errors() {
            return None;
        }
        Some(Self {
            rules: file.rules,
            level_id: file.level_id.to_lowercase(),
            player: plain_name(&file.player),
            is_helped: file.helped,
            actions,
            claim,
            definition: Definition {
                level: file.level.value,
                materials: file.materials.value.into(),
                vehicles: file.vehicles.value.into(),
            },
            actions_span: file.actions.span,
        })
    }

    /// The level that it carries, marked as a guest.
    pub(crate) fn level(&self, report: &mut Report) -> Option<Level> {
        let materials = Value::clone(&self.definition.materials);
        let vehicles = Value::clone(&self.definition.vehicles);
        let definitions = Definitions::read(materials, vehicles, None, report);
        if report.has_errors() {
            return None;
        }
        let id = format!("{GUEST_MARK}{}", self.level_id.replace(char::is_control, ""));
        let level = Level::read(&id, self.definition.level.clone(), &definitions, report)?;
        if report.has_errors() { None } else { Some(level) }
    }

    /// Under the rules that it was made by, or the present ones if those are unknown.
    pub(crate) fn replay(&self, level: &rules::Level) -> Replay {
        let edition = Edition::of(self.rules).unwrap_or_default();
        Replay::claimed(Arc::new(level.under(edition)), self.actions.clone(), self.claim)
    }

    /// Its true result on a level, unless that takes over an allowance of work, by one step at most.
    /// A unit is about a nanosecond, and is counted alike on every machine.
    pub(crate) fn simulate(
        &self,
        level: &rules::Level,
        limits: Limits,
        report: &mut Report,
    ) -> Simulated {
        self.play_out(self.replay(level), limits, report)
    }

    /// How a bridge that was played earlier does on the real level, under the present rules. What
    /// that has no place for is left out.
    pub(crate) fn simulate_today(
        &self,
        played: &Played,
        level: &Arc<rules::Level>,
        limits: Limits,
        report: &mut Report,
    ) -> Simulated {
        let mut actions = vec![Action::Load(played.design.members_on(level))];
        if level.is_ridden() {
            let inputs = self.actions.iter().filter(|action| matches!(action, Action::Ride { .. }));
            actions.extend(inputs.cloned());
        }
        actions.push(Action::Run);
        self.play_out(Replay::claimed(level.clone(), actions, self.claim), limits, report)
    }

    fn play_out(&self, mut replay: Replay, limits: Limits, report: &mut Report) -> Simulated {
        while replay.identical().is_none() {
            if !(limits.is_wanted)() {
                return Simulated::Unwanted;
            }
            let claimed_work = replay.session().crossing().map_or(0, |crossing| {
                crossing.world().calm_step_work().saturating_mul(self.claim.steps.into())
            });
            if claimed_work > MAX_WORK {
                return self.refuse(Error::TooLong, report);
            }
            if replay.work().max(claimed_work) > limits.allowance {
                return Simulated::NeedsMore;
            }
            replay.advance();
        }

        let session = replay.session();
        // A crossing that was cut short when it was recorded, too, has been verified.
        let is_settled = replay.identical() == Some(true) || !replay.is_cut_short();
        if let Some(outcome) = session.last_outcome()
            && is_settled
        {
            let design = StoredDesign::of(session.design(), session.level());
            let played = Played { outcome: outcome.clone(), design, work: replay.work() };
            return Simulated::Done(Box::new(played));
        }
        let overrun = session.crossing().and_then(|crossing| crossing.world().overrun());
        match (overrun, replay.refusal()) {
            (Some(error), _) | (_, Some(Refusal::CannotSimulate(error))) => {
                self.refuse(error, report)
            }
            (_, Some(Refusal::InsideStone)) => {
                self.refuse("its stones lie inside one another", report)
            }
            _ => self.refuse("its edits would take too long", report),
        }
    }

    fn refuse(&self, reason: impl Display, report: &mut Report) -> Simulated {
        report.error(&self.actions_span, format!("this replay cannot be simulated: {reason}"));
        Simulated::Refused
    }
}

fn read_actions(written: &At<Vec<At<String>>>, report: &mut Report) -> Option<Vec<Action>> {
    let mut actions = Vec::new();
    for text in written.iter().take(MAX_ACTIONS) {
        match text.parse() {
            Ok(action) => actions.push(action),
            Err(fault) => report.error(&text.span, fault),
        }
    }
    let edits = actions.iter().map(|action| match action {
        Action::Several(edits) => edits.len(),
        Action::Ride { .. } | Action::Run => 0,
        _ => 1,
    });
    if written.len() > MAX_ACTIONS || edits.sum::<usize>() > MAX_EDITS {
        let message =
            format!("a replay may have {MAX_ACTIONS} actions, of which {MAX_EDITS} may be edits");
        return report.fail(&written.span, message);
    }
    let first_run = actions.iter().position(|action| *action == Action::Run);
    if !report.has_errors() && first_run.is_none_or(|index| index + 1 != actions.len()) {
        return report.fail(&written.span, "a replay's last action, and no other, must be `run`");
    }
    Some(actions)
}

fn read_claim(claimed: Claimed, report: &mut Report) -> Option<Claim> {
    let Claimed { crossed, cost, sag, peak_load: peak_ratio, broken, steps, hash } = claimed;
    let Ok(hash) = u64::from_str_radix(hash.trim(), 16) else {
        return report.fail(&hash.span, "a hash is 16 hexadecimal digits");
    };
    Some(rules::filled!(Claim { crossed, cost, sag, peak_ratio, broken, steps, hash }))
}

pub(super) fn compose(
    level: &Level,
    edition: Edition,
    actions: &[Action],
    claim: Claim,
    author: Author,
) -> String {
    let Claim { crossed, cost, sag, peak_ratio, broken, steps, hash, .. } = claim;
    let rules = edition.version();
    let quoted = |text: &str| toml::Value::from(text).to_string();
    let level_id = quoted(level.id.trim_start_matches(GUEST_MARK));
    let player = quoted(&plain_name(author.player));
    let helped = if author.is_helped { "helped = true\n" } else { "" };
    let lines: String =
        actions.iter().map(|action| format!("  {},\n", quoted(&action.to_string()))).collect();
    let names = ["level", "materials", "vehicles"].map(String::from);
    let tables: toml::Table = names.into_iter().zip(level.definition.tables()).collect();
    format!(
        "version = 1\n\
         rules = {rules}\n\
         level-id = {level_id}\n\
         player = {player}\n\
         {helped}actions = [\n{lines}]\n\
         \n\
         [result]\n\
         crossed = {crossed}\n\
         cost = {cost}\n\
         sag = {sag:?}\n\
         peak-load = {peak_ratio:?}\n\
         broken = {broken}\n\
         steps = {steps}\n\
         hash = \"{hash:016x}\"\n\
         \n\
         {tables}"
    )
}
