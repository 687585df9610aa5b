//! Puts the rules' reasons and verdicts into the player's language. The sentences are in `content/text/`.

use skewback_rules::{Failure, Outcome, Refusal};
use skewback_ui::Argument::{Number, Text};
use skewback_ui::Catalog;

pub(crate) fn refusal(catalog: &Catalog, refusal: &Refusal) -> String {
    let (key, arguments) = match refusal {
        Refusal::SameJoint => ("refused-same-joint", vec![]),
        Refusal::NoSuchJoint(joint) => ("refused-no-joint", vec![("joint", Text(joint.to_string()))]),
        Refusal::NoFreeJoints => ("refused-free-joint", vec![]),
        Refusal::NoSuchMaterial(id) => ("refused-material", vec![("material", Text(id.clone()))]),
        Refusal::AlreadyThere => ("refused-already-there", vec![]),
        Refusal::TooLong { length, longest } => {
            ("refused-too-long", vec![("length", Number(*length)), ("longest", Number(*longest))])
        }
        Refusal::OverBudget { cost, left } => {
            ("refused-over-budget", vec![("cost", Number((*cost).into())), ("left", Number((*left).into()))])
        }
        Refusal::NoSuchMember => ("refused-no-member", vec![]),
        Refusal::NothingToUndo => ("refused-undo", vec![]),
        Refusal::NothingToRedo => ("refused-redo", vec![]),
        Refusal::NothingToRide => ("refused-ride", vec![]),
        Refusal::Running => ("refused-running", vec![]),
        Refusal::CannotSimulate(error) => ("refused-physics", vec![("reason", Text(error.to_string()))]),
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
        Some(Failure::OutOfTime { limit }) => ("verdict-out-of-time", vec![("limit", Number(limit))]),
        Some(_) => ("verdict-failed", vec![]),
    };
    catalog.say(key, &arguments)
}

/// What broke first, or nothing.
pub(crate) fn first_break(catalog: &Catalog, outcome: &Outcome) -> String {
    outcome.first_break.map_or(String::new(), |first| {
        let key = if first.force > 0.0 { "first-break-pulled" } else { "first-break-crushed" };
        let seconds = f64::from(first.step) * skewback_physics::STEP;
        catalog.say(
            key,
            &[
                ("seconds", Number(seconds)),
                ("force", Number(first.force.abs() / 1e3)),
                ("limit", Number(first.limit / 1e3)),
            ],
        )
    })
}

/// The whole result.
pub(crate) fn result(catalog: &Catalog, outcome: &Outcome) -> String {
    let figures = [
        ("cost", f64::from(outcome.cost)),
        ("sag", outcome.sag),
        ("load", outcome.peak_ratio),
        ("broken", outcome.broken as f64),
    ];
    let figures = catalog.say("result-figures", &figures.map(|(name, figure)| (name, Number(figure))));
    format!("{} {figures} {}", verdict(catalog, outcome), first_break(catalog, outcome)).trim_end().to_owned()
}

/// A name from a content file, unless the language has its own for it.
pub(crate) fn translated(catalog: &Catalog, kind: &str, id: &str, original: &str) -> String {
    catalog.try_say(&format!("content-{kind}-{id}"), &[]).unwrap_or_else(|| original.to_owned())
}
