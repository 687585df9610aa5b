//! Puts the rules' reasons and verdicts into the player's language. The sentences are in `content/text/`.

use skewback_rules::{Cause, Failure, FirstBreak, Flaw, Outcome, Refusal};
use skewback_ui::Argument::{Number, Text};
use skewback_ui::{Argument, Catalog};

pub(crate) fn refusal(catalog: &Catalog, refusal: &Refusal) -> String {
    let (key, arguments) = match refusal {
        Refusal::SameJoint => ("refused-same-joint", vec![]),
        Refusal::NoSuchJoint(joint) => {
            ("refused-no-joint", vec![("joint", Text(joint.to_string()))])
        }
        Refusal::NoFreeJoints => ("refused-free-joint", vec![]),
        Refusal::NoSuchMaterial(id) => ("refused-material", vec![("material", Text(id.clone()))]),
        Refusal::AlreadyThere => ("refused-already-there", vec![]),
        Refusal::TooLong { length, longest } => {
            ("refused-too-long", vec![("length", Number(*length)), ("longest", Number(*longest))])
        }
        Refusal::OverBudget { cost, left } => (
            "refused-over-budget",
            vec![("cost", Number((*cost).into())), ("left", Number((*left).into()))],
        ),
        Refusal::GivenJoint => ("refused-given-joint", vec![]),
        Refusal::OutOfStock { stock } => ("refused-stock", vec![("stock", Number(*stock))]),
        Refusal::Underground => ("refused-underground", vec![]),
        Refusal::InZone => ("refused-zone", vec![]),
        Refusal::TooMany { most } => ("refused-too-many", vec![("most", Number(*most as f64))]),
        Refusal::NoSuchMember => ("refused-no-member", vec![]),
        Refusal::NothingToUndo => ("refused-undo", vec![]),
        Refusal::NothingToRedo => ("refused-redo", vec![]),
        Refusal::NothingToRide => ("refused-ride", vec![]),
        Refusal::Running => ("refused-running", vec![]),
        Refusal::CannotSimulate(error) => {
            ("refused-physics", vec![("reason", Text(error.to_string()))])
        }
        _ => ("refused", vec![]),
    };
    catalog.say(key, &arguments)
}

/// Why it ended as it did, in one sentence.
pub(crate) fn verdict(catalog: &Catalog, outcome: &Outcome) -> String {
    let (key, arguments) = match outcome.failure {
        None if outcome.crossed => ("verdict-crossed", vec![]),
        None => ("verdict-unfinished", vec![]),
        Some(Failure::Fell { .. }) => ("verdict-fell", vec![]),
        Some(Failure::Stuck { .. }) => ("verdict-stuck", vec![]),
        Some(Failure::Sagged { limit }) => ("verdict-sagged", vec![("limit", Number(limit))]),
        Some(Failure::OutOfTime { limit }) => {
            ("verdict-out-of-time", vec![("limit", Number(limit))])
        }
        Some(Failure::Rammed) => ("verdict-rammed", vec![]),
        Some(Failure::Collapsed) => ("verdict-collapsed", vec![]),
        Some(_) => ("verdict-failed", vec![]),
    };
    catalog.say(key, &arguments)
}

/// Its name in JSON and in text keys.
pub(crate) fn cause(cause: Cause) -> &'static str {
    match cause {
        Cause::Pulled => "tension",
        Cause::Buckled => "buckling",
        Cause::Cracked => "mortar-pull",
        Cause::Sheared => "mortar-shear",
        Cause::Struck => "boat",
        Cause::Snapped => "blocked",
        _ => "compression",
    }
}

pub(crate) fn flaw(flaw: Flaw) -> &'static str {
    match flaw {
        Flaw::Gap => "gap",
        Flaw::ShortJump => "jump",
        Flaw::Steep => "steep",
        Flaw::SlackCable => "slack",
        Flaw::Folded => "folded",
        Flaw::Hinged => "hinged",
        _ => "soft",
    }
}

/// What went wrong first: a title, the facts, and what would help.
#[derive(Default)]
pub(crate) struct Explanation {
    pub(crate) title: String,
    pub(crate) facts: String,
    pub(crate) advice: String,
}

/// `name` gives a material's name from its id.
pub(crate) fn explain(
    catalog: &Catalog,
    outcome: &Outcome,
    name: impl Fn(&str) -> String,
) -> Explanation {
    let (key, arguments) = match (&outcome.first_break, outcome.flaw) {
        (_, Some((found, _))) => (format!("flaw-{}", flaw(found)), Vec::new()),
        (Some(first), None) => {
            (format!("break-{}", cause(first.cause)), break_figures(first, name(&first.material)))
        }
        (None, None) => return Explanation::default(),
    };
    let [title, facts, advice] =
        ["", "-facts", "-advice"].map(|part| catalog.say(&format!("{key}{part}"), &arguments));
    Explanation { title, facts, advice }
}

fn break_figures(first: &FirstBreak, material: String) -> Vec<(&'static str, Argument)> {
    let tenths = |number: f64| Number((number * 10.0).round() / 10.0);
    let seconds = f64::from(first.step) * skewback_physics::STEP;
    // The force is rounded up and the limit down, so that the one is seen to pass the other.
    let [force, limit] = [(first.force / 100.0).ceil(), (first.limit / 100.0).floor()]
        .map(|hundreds| Number(hundreds / 10.0));
    vec![
        ("material", Text(material)),
        ("length", tenths(first.length)),
        ("seconds", tenths(seconds)),
        ("force", force),
        ("limit", limit),
    ]
}

/// The whole result.
pub(crate) fn result(catalog: &Catalog, outcome: &Outcome) -> String {
    let figures = [
        ("cost", f64::from(outcome.cost)),
        ("sag", outcome.sag),
        ("load", outcome.peak_ratio),
        ("broken", outcome.broken as f64),
    ];
    let figures =
        catalog.say("result-figures", &figures.map(|(name, figure)| (name, Number(figure))));
    let Explanation { title, facts, advice } = explain(catalog, outcome, str::to_owned);
    let why = if title.is_empty() { title } else { format!(" {title}. {facts} {advice}") };
    format!("{} {figures}{why}", verdict(catalog, outcome))
}

/// A name from a content file, unless the language has its own for it.
pub(crate) fn translated(catalog: &Catalog, kind: &str, id: &str, original: &str) -> String {
    catalog.try_say(&format!("content-{kind}-{id}"), &[]).unwrap_or_else(|| original.to_owned())
}
