//! Pausing, stepping and seeking, which mean something only during a test or a replay.

use crate::features::common::{Playable, Playback, Switch, Takes, Verb};
use skewback_rules::{Outcome, SETTLING_STEPS};

/// Steps shown before the first thing went wrong.
const LEAD_IN: u32 = 45;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Transport {
    Pause(Switch),
    StepForward,
    StepBack,
    /// To a share of the test so far.
    Seek(f64),
    Review,
}

pub(crate) const TRANSPORT_VERBS: &[Verb<Transport>] = &[
    Verb {
        name: "pause",
        takes: Switch::TAKES,
        doc: "Hold the test still.",
        parse: |word| Some(Transport::Pause(Switch::parse(word))),
    },
    Verb {
        name: "step",
        takes: Takes::OneOf("forward|back"),
        doc: "Pause one step forward, or one back.",
        parse: |word| {
            Some(if word == "back" { Transport::StepBack } else { Transport::StepForward })
        },
    },
    Verb {
        name: "seek",
        takes: Takes::Number { name: "SHARE", words: &[] },
        doc: "Pause at this share of the test so far, from 0 to 1.",
        parse: |share| share.parse().ok().map(Transport::Seek),
    },
    Verb {
        name: "review",
        takes: Takes::Nothing,
        doc: "Pause just before the first thing went wrong, or else at the start.",
        parse: |_| Some(Transport::Review),
    },
];

impl Transport {
    /// Returns the outcome if a step has ended the player's own test.
    pub(crate) fn execute(
        self,
        playback: &mut Playback,
        played: &mut dyn Playable,
    ) -> Option<Outcome> {
        let timeline = played.session().timeline()?;
        let shown = timeline.shown();
        let tick = match self {
            Self::Pause(switch) => {
                playback.set_paused(played, switch.applied_to(playback.is_paused()));
                return None;
            }
            Self::StepForward => shown.ticks(),
            Self::StepBack => shown.ticks().saturating_sub(1),
            Self::Seek(share) => (f64::from(timeline.head().ticks()) * share).round() as u32,
            Self::Review => step_of_trouble(timeline.head().so_far()) + SETTLING_STEPS - LEAD_IN,
        };
        let steps_on = self == Self::StepForward && !shown.is_finished();
        playback.seek(played, tick);
        if steps_on { played.step() } else { None }
    }
}

fn step_of_trouble(outcome: &Outcome) -> u32 {
    match &outcome.first_break {
        Some(first) if outcome.flaw.is_none() || first.step < outcome.failed_at => first.step,
        _ => outcome.failed_at,
    }
}
