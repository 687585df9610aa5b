//! A replay file: one crossing's actions, the level as it was played, and the result that it claims.

use crate::content::{Definition, Definitions, Level};
use skewback_files::{At, Read, Report, Shape, Source, Span, Value, parse, read_source, record};
use skewback_rules::{
    self as rules, Action, Claim, Outcome, RULES_VERSION, Replay, SETTLING_STEPS, Session,
};
use std::path::Path;
use std::sync::Arc;

const MOST_ACTIONS: usize = 20_000;
/// Edits are held against the whole design, so only ride input may come in greater numbers than this.
const MOST_EDITS: usize = 2000;
/// Steps times parts, where a body counts as this many links. It comes to about a minute.
const MOST_WORK: u64 = 500_000_000;
const BODY_WORK: usize = 60;
const MOST_NAME_LETTERS: usize = 32;

#[derive(Clone, Debug)]
struct Written(Value);

impl Read for Written {
    fn read(value: &Value, _: &mut Report) -> Option<Self> {
        Some(Self(value.clone()))
    }

    fn shape() -> Shape {
        Shape::Map(Box::new(Shape::Number))
    }
}

record! {
    struct File as "Replay" {
        rules: u32,
        level_id: String,
        player: String = String::new(),
        actions: At<Vec<At<String>>>,
        result: Claimed,
        level: Written,
        materials: Written,
        vehicles: Written,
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

pub(crate) struct ReplayFile {
    pub(crate) rules: u32,
    pub(crate) level_id: String,
    pub(crate) player: String,
    /// They end with the one `run`.
    pub(crate) actions: Vec<Action>,
    pub(crate) claim: Claim,
    pub(crate) definition: Definition,
    actions_span: Span,
}

/// One short line, with nothing in it that could steer a terminal or turn the text around it.
pub(crate) fn plain_name(name: &str) -> String {
    let is_plain = |letter: &char| {
        !letter.is_control()
            && !matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    name.chars().filter(is_plain).take(MOST_NAME_LETTERS).collect()
}

impl ReplayFile {
    /// The text of a replay of a session's last crossing.
    pub(crate) fn write(level: &Level, session: &Session, player: &str) -> Option<String> {
        session
            .recording()
            .last_crossing()
            .map(|(actions, claim)| Self::compose(level, &actions, claim, player))
    }

    /// The same for the bridge as it stands, with what its test has come to, if one is under way.
    pub(crate) fn write_so_far(level: &Level, session: &Session) -> String {
        let head = session.timeline().map(|timeline| timeline.head());
        let inputs = head.into_iter().flat_map(|head| head.input_actions());
        let actions = Vec::from_iter(
            session.design().actions(&level.rules).into_iter().chain(inputs).chain([Action::Run]),
        );
        Self::compose(
            level,
            &actions,
            head.map(|head| head.outcome().claim()).unwrap_or_default(),
            "",
        )
    }

    fn compose(level: &Level, actions: &[Action], claim: Claim, player: &str) -> String {
        let Claim { crossed, cost, sag, peak_ratio, broken, steps, hash, .. } = claim;
        let quoted = |text: &str| toml::Value::from(text).to_string();
        let lines = String::from_iter(
            actions.iter().map(|action| format!("  {},\n", quoted(&action.to_string()))),
        );
        let mut text = format!(
            "version = 1\nrules = {RULES_VERSION}\nlevel-id = {}\nplayer = {}\nactions = [\n{lines}]\n\n[result]\ncrossed = {crossed}\ncost = {cost}\n\
             sag = {sag:?}\npeak-load = {peak_ratio:?}\nbroken = {broken}\nsteps = {steps}\nhash = \"{hash:016x}\"\n",
            quoted(level.id.trim_start_matches('~')),
            quoted(&plain_name(player)),
        );
        let tables = ["level", "materials", "vehicles"]
            .map(String::from)
            .into_iter()
            .zip(level.definition.tables());
        text += &format!("\n{}", toml::Table::from_iter(tables));
        text
    }

    pub(crate) fn open(path: &Path, report: &mut Report) -> Option<Self> {
        if path.exists() && !path.is_file() {
            return report.fail(
                &Source::new(path.display().to_string(), "", 0).start(),
                "this is not an ordinary file",
            );
        }
        Self::read(&read_source(path, 1, report)?, report)
    }

    pub(crate) fn read(source: &Arc<Source>, report: &mut Report) -> Option<Self> {
        let file = File::read(&parse(source, report)?, report)?;
        let parsed =
            file.actions.iter().take(MOST_ACTIONS).filter_map(|text| {
                text.parse().map_err(|fault| report.error(&text.span, fault)).ok()
            });
        let (actions, Claimed { crossed, cost, sag, peak_load, broken, steps, hash }): (
            Vec<Action>,
            _,
        ) = (parsed.collect(), file.result);
        let edits = actions.iter().map(|action| match action {
            Action::Several(edits) => edits.len(),
            Action::Ride { .. } => 0,
            _ => 1,
        });
        if file.actions.len() > MOST_ACTIONS || edits.sum::<usize>() > MOST_EDITS {
            return report.fail(
                &file.actions.span,
                format!(
                    "a replay may have {MOST_ACTIONS} actions, of which {MOST_EDITS} may be edits"
                ),
            );
        }
        if !report.has_errors()
            && actions.iter().position(|action| *action == Action::Run).map(|run| run + 1)
                != Some(actions.len())
        {
            return report
                .fail(&file.actions.span, "a replay's last action, and no other, must be `run`");
        }
        let hash = u64::from_str_radix(hash.trim(), 16)
            .ok()
            .or_else(|| report.fail(&hash.span, "a hash is 16 hexadecimal digits"))?;
        (!report.has_errors()).then(|| Self {
            rules: file.rules,
            level_id: plain_name(&file.level_id).to_lowercase(),
            player: plain_name(&file.player),
            actions,
            claim: rules::filled!(Claim {
                crossed,
                cost,
                sag,
                peak_ratio: peak_load,
                broken,
                steps,
                hash
            }),
            definition: Definition {
                level: file.level.0,
                materials: file.materials.0.into(),
                vehicles: file.vehicles.0.into(),
            },
            actions_span: file.actions.span,
        })
    }

    /// The level that it carries. Its id begins with `~`, which marks it as no part of the content.
    pub(crate) fn level(&self, report: &mut Report) -> Option<Level> {
        let definitions = Definitions::read(
            Value::clone(&self.definition.materials),
            Value::clone(&self.definition.vehicles),
            None,
            report,
        );
        let level = (!report.has_errors()).then(|| {
            Level::read(
                &format!("~{}", self.level_id),
                self.definition.level.clone(),
                &definitions,
                report,
            )
        });
        level.flatten().filter(|_| !report.has_errors())
    }

    pub(crate) fn replay(&self, level: Arc<rules::Level>) -> Replay {
        Replay::claimed(level, self.actions.clone(), self.claim)
    }

    /// Its true result, unless that would take too long to find or is no longer wanted.
    pub(crate) fn simulate(
        &self,
        level: Arc<rules::Level>,
        is_wanted: impl Fn() -> bool,
        report: &mut Report,
    ) -> Option<Outcome> {
        let (mut replay, mut work) = (self.replay(level), 0);
        while replay.identical().is_none() {
            is_wanted().then(|| replay.advance())?;
            let parts = replay
                .session()
                .crossing()
                .map(|crossing| (crossing.structure(), crossing.ticks()));
            if let Some((structure, ticks)) = parts {
                let step = (structure.bars.len()
                    + BODY_WORK * (structure.solids.len() + structure.vehicles.len()))
                    as u64;
                work = step * u64::from(ticks.max(self.claim.steps.saturating_add(SETTLING_STEPS)));
            } else {
                work += 200 * replay.session().design().members().count() as u64;
            }
            if work > MOST_WORK {
                return report.fail(
                    &self.actions_span,
                    "this replay is too long for its size to be simulated",
                );
            }
        }
        replay
            .session()
            .last_outcome()
            .cloned()
            .or_else(|| report.fail(&self.actions_span, "this bridge cannot be simulated"))
    }
}
