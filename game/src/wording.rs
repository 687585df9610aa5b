//! Puts the rules' reasons and verdicts into the player's language. The sentences are in
//! `content/text/`.

use crate::content::Level;
use crate::saves::Message;
use skewback_physics::{Error, STEP};
use skewback_rules::{Cause, Failure, FirstBreak, Flaw, Outcome, Refusal, vehicle_letter};
use skewback_ui::Argument::{Number, Text};
use skewback_ui::{Argument, Catalog};

/// Why the rules would not take an action.
pub(crate) fn refusal(catalog: &Catalog, refusal: &Refusal) -> String {
    match refusal {
        Refusal::SameJoint => catalog.say("refused-same-joint", &[]),
        Refusal::NoSuchJoint(joint) => {
            catalog.say("refused-no-joint", &[("joint", Text(joint.to_string()))])
        }
        Refusal::NoFreeJoints => catalog.say("refused-free-joint", &[]),
        Refusal::NoSuchMaterial(id) => {
            catalog.say("refused-material", &[("material", Text(id.clone()))])
        }
        Refusal::AlreadyThere => catalog.say("refused-already-there", &[]),
        Refusal::TooLong { length, longest } => {
            let lengths = [("length", Number(*length)), ("longest", Number(*longest))];
            catalog.say("refused-too-long", &lengths)
        }
        Refusal::OverBudget { cost, left } => {
            let amounts = [("cost", Number(f64::from(*cost))), ("left", Number(f64::from(*left)))];
            catalog.say("refused-over-budget", &amounts)
        }
        Refusal::GivenJoint => catalog.say("refused-given-joint", &[]),
        Refusal::OutOfStock { stock } => catalog.say("refused-stock", &[("stock", Number(*stock))]),
        Refusal::Underground => catalog.say("refused-underground", &[]),
        Refusal::InZone => catalog.say("refused-zone", &[]),
        Refusal::InsideStone => catalog.say("refused-inside-stone", &[]),
        Refusal::TooMuchWork => catalog.say("refused-too-much-work", &[]),
        Refusal::TooManyCrossings => catalog.say("refused-too-many-tests", &[]),
        Refusal::TooMany { most } => {
            catalog.say("refused-too-many", &[("most", Number(*most as f64))])
        }
        Refusal::NoOverspending => catalog.say("refused-overspending", &[]),
        Refusal::NoMachine => catalog.say("refused-no-machine", &[]),
        Refusal::StrokeTooLong { most } => {
            catalog.say("refused-stroke", &[("most", Number(*most))])
        }
        Refusal::NoSuchPhase(phase) => {
            catalog.say("refused-no-phase", &[("number", Number(*phase as f64 + 1.0))])
        }
        Refusal::NotSplit => catalog.say("refused-not-split", &[]),
        Refusal::CannotSplit => catalog.say("refused-cannot-split", &[]),
        Refusal::NoFooting => catalog.say("refused-no-footing", &[]),
        Refusal::NoGirder => catalog.say("refused-no-girder", &[]),
        Refusal::NoSpring => catalog.say("refused-no-spring", &[]),
        Refusal::NoSuchMember => catalog.say("refused-no-member", &[]),
        Refusal::NothingToUndo => catalog.say("refused-undo", &[]),
        Refusal::NothingToRedo => catalog.say("refused-redo", &[]),
        Refusal::NothingToRide => catalog.say("refused-ride", &[]),
        Refusal::Running => catalog.say("refused-running", &[]),
        Refusal::CannotSimulate(Error::TooDense) => catalog.say("refused-too-dense", &[]),
        Refusal::CannotSimulate(Error::TooCrowded) => catalog.say("refused-too-crowded", &[]),
        Refusal::CannotSimulate(Error::TooBusy) => catalog.say("refused-too-busy", &[]),
        Refusal::CannotSimulate(Error::TooLong) => catalog.say("refused-too-slow", &[]),
        Refusal::CannotSimulate(error) => {
            catalog.say("refused-physics", &[("reason", Text(error.to_string()))])
        }
        _ => catalog.say("refused", &[]),
    }
}

/// Why a crossing ended as it did, and then each requirement that it did not meet.
pub(crate) fn verdict(catalog: &Catalog, outcome: &Outcome, level: &Level) -> String {
    let mut text = ending(catalog, outcome, level);
    for &index in &outcome.unmet {
        let goal = Text(requirement(catalog, level, index).trim_end_matches('.').to_owned());
        text += &format!(" {}", catalog.say("verdict-requirement", &[("goal", goal)]));
    }
    text
}

/// The text of one of a level's requirements.
pub(crate) fn requirement(catalog: &Catalog, level: &Level, index: usize) -> String {
    let original = level.requirements.get(index).map_or("", |goal| &goal.text);
    translated(catalog, "require", &format!("{}-{}", level.id, index + 1), original)
}

fn ending(catalog: &Catalog, outcome: &Outcome, level: &Level) -> String {
    let about_vehicle = |key, vehicle, value| {
        let letter = if level.has_letters() { vehicle_letter(vehicle) } else { "none".to_owned() };
        let name = catalog.say("vehicle-name", &[("letter", Text(letter))]);
        catalog.say(key, &[("vehicle", Text(name)), ("value", Number(value))])
    };
    match outcome.failure {
        None if outcome.broke_afterwards() && !outcome.over_budget => {
            catalog.say("verdict-broke-afterwards", &[])
        }
        None if outcome.crossed && outcome.over_budget => catalog.say("verdict-over-budget", &[]),
        None if outcome.crossed && outcome.has_yielded => catalog.say("verdict-bent", &[]),
        None if outcome.crossed => catalog.say("verdict-crossed", &[]),
        None => catalog.say("verdict-unfinished", &[]),
        Some(Failure::Fell { vehicle }) => about_vehicle("verdict-fell", vehicle, 0.0),
        Some(Failure::Stuck { vehicle }) => about_vehicle("verdict-stuck", vehicle, 0.0),
        Some(Failure::MissedCheckpoint { vehicle, checkpoint }) => {
            about_vehicle("verdict-checkpoint", vehicle, checkpoint as f64 + 1.0)
        }
        Some(Failure::Jolted { vehicle, limit }) => about_vehicle("verdict-jolted", vehicle, limit),
        Some(Failure::Unmet) => catalog.say("verdict-unmet", &[]),
        Some(Failure::Clipped) => catalog.say("verdict-clipped", &[]),
        Some(Failure::Sagged { limit }) => {
            catalog.say("verdict-sagged", &[("limit", Number(limit))])
        }
        Some(Failure::OutOfTime { limit }) => {
            catalog.say("verdict-out-of-time", &[("limit", Number(limit))])
        }
        Some(Failure::Missed { vehicle }) => about_vehicle("verdict-missed", vehicle, 0.0),
        Some(Failure::CameDown) => catalog.say("verdict-came-down", &[]),
        Some(Failure::Rammed) => catalog.say("verdict-rammed", &[]),
        Some(Failure::Collapsed) => catalog.say("verdict-collapsed", &[]),
        Some(Failure::AnchorLost) => catalog.say("verdict-anchor-lost", &[]),
        Some(Failure::TooBusy) => catalog.say("verdict-too-busy", &[]),
        Some(Failure::TooLong) => catalog.say("verdict-too-slow", &[]),
        Some(_) => catalog.say("verdict-failed", &[]),
    }
}

/// The name that JSON and text keys give to the cause of a break.
pub(crate) fn cause(cause: Cause) -> &'static str {
    match cause {
        Cause::Pulled => "tension",
        Cause::Buckled => "buckling",
        Cause::Cracked => "mortar-pull",
        Cause::Sheared => "mortar-shear",
        Cause::Struck => "boat",
        Cause::Snapped => "blocked",
        Cause::Bent => "bending",
        Cause::Torn => "tearing",
        Cause::Crumbled => "crushing",
        Cause::GaveWay => "support",
        _ => "compression",
    }
}

/// The name that JSON and text keys give to a flaw.
pub(crate) fn flaw(flaw: Flaw) -> &'static str {
    match flaw {
        Flaw::Gap => "gap",
        Flaw::ShortJump => "jump",
        Flaw::Steep => "steep",
        Flaw::SlackCable => "slack",
        Flaw::Folded => "folded",
        Flaw::Hinged => "hinged",
        Flaw::Bumpy => "bump",
        Flaw::Yielded => "bent",
        _ => "soft",
    }
}

/// What went wrong first. All of it is empty if nothing did.
#[derive(Default)]
pub(crate) struct Explanation {
    /// A heading, with no full stop.
    pub(crate) title: String,
    /// What happened, with its figures.
    pub(crate) facts: String,
    /// What would help.
    pub(crate) advice: String,
}

impl Explanation {
    fn from_key(catalog: &Catalog, key: &str, arguments: &[(&str, Argument)]) -> Self {
        Self {
            title: catalog.say(key, arguments),
            facts: catalog.say(&format!("{key}-facts"), arguments),
            advice: catalog.say(&format!("{key}-advice"), arguments),
        }
    }
}

/// Explains the design's flaw, or else the first break. `material_name` is given a material's id.
pub(crate) fn explain(
    catalog: &Catalog,
    outcome: &Outcome,
    material_name: impl Fn(&str) -> String,
) -> Explanation {
    let broken = outcome.first_break.as_ref();
    let broken = broken.map(|first| explain_break(catalog, outcome, first, material_name));
    let Some((found, _)) = outcome.flaw else { return broken.unwrap_or_default() };
    let mut explanation = Explanation::from_key(catalog, &format!("flaw-{}", flaw(found)), &[]);
    if let Some(broken) = broken
        && matches!(found, Flaw::Folded | Flaw::Yielded)
    {
        explanation.facts += &format!(" {}.", broken.title);
    }
    explanation
}

fn explain_break(
    catalog: &Catalog,
    outcome: &Outcome,
    first: &FirstBreak,
    material_name: impl Fn(&str) -> String,
) -> Explanation {
    let figures = break_figures(first, material_name(&first.material));
    let is_aircraft = first.cause == Cause::Struck && outcome.failure == Some(Failure::Clipped);
    let cause = if is_aircraft { "aircraft" } else { cause(first.cause) };
    let mut explanation = Explanation::from_key(catalog, &format!("break-{cause}"), &figures);
    if outcome.broke_afterwards() {
        // The level may have asked for just that.
        explanation.advice.clear();
    }
    explanation
}

fn break_figures(first: &FirstBreak, material: String) -> [(&'static str, Argument); 5] {
    let seconds = f64::from(first.step) * STEP;
    // The force is rounded up and the limit down, so that the one is seen to pass the other.
    let force_kilonewtons = (first.force / 100.0).ceil() / 10.0;
    let limit_kilonewtons = (first.limit / 100.0).floor() / 10.0;
    [
        ("material", Text(material)),
        ("length", Number(round_to_tenths(first.length))),
        ("seconds", Number(round_to_tenths(seconds))),
        ("force", Number(force_kilonewtons)),
        ("limit", Number(limit_kilonewtons)),
    ]
}

fn round_to_tenths(number: f64) -> f64 {
    (number * 10.0).round() / 10.0
}

/// The whole result in one paragraph: the verdict, the figures, and what went wrong first.
pub(crate) fn result(catalog: &Catalog, outcome: &Outcome, level: &Level) -> String {
    let arguments = [
        ("cost", Number(f64::from(outcome.cost))),
        ("sag", Number(outcome.sag)),
        ("load", Number(outcome.peak_ratio)),
        ("broken", Number(outcome.broken as f64)),
    ];
    let figures = catalog.say("result-figures", &arguments);
    let mut text = format!("{} {figures}", verdict(catalog, outcome, level));
    let Explanation { title, facts, advice } = explain(catalog, outcome, str::to_owned);
    if !title.is_empty() {
        text += &format!(" {title}. {facts} {advice}");
    }
    text
}

/// A name from a content file, unless the language has its own for it.
pub(crate) fn translated(catalog: &Catalog, kind: &str, id: &str, original: &str) -> String {
    catalog.try_say(&format!("content-{kind}-{id}"), &[]).unwrap_or_else(|| original.to_owned())
}

/// What has become of a save or another file.
pub(crate) fn about_file(catalog: &Catalog, message: &Message) -> String {
    let file = Argument::Text(message.file.display().to_string());
    catalog.say(message.key, &[("file", file), ("cause", Argument::Text(message.cause.clone()))])
}
