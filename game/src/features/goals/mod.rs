//! The level's requirements and challenges as they stand, and the lines that its events show.

#[cfg(test)]
mod tests;

use super::common::{BuildStatus, Context, Value};
use crate::wording;
use skewback_rules::{Condition, Crossing, Outcome};
use skewback_ui::{Datum, Type};

/// Seconds of the test for which an event's prompt is shown.
const PROMPT_SECONDS: f64 = 4.0;

const GOAL: &[(&str, Type)] = &[
    ("id", Type::Text),
    ("text", Type::Text),
    ("required", Type::Bool),
    ("met", Type::Bool),
    ("missed", Type::Bool),
    ("earned", Type::Bool),
];

#[derive(Default)]
pub(crate) struct Goals {
    /// How a test of the bridge on the board will end, if that is known.
    foreseen: Option<Outcome>,
}

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Met,
    Missed,
    /// It is too soon to say.
    Open,
}

pub(crate) const VALUES: &[Value<Goals>] = &[
    Value::list(
        "goals",
        "The level's requirements and challenges. One that is neither `met` nor `missed` is not yet \
         decided. A challenge is `earned` once any win has met it.",
        GOAL,
        Goals::rows,
    ),
    Value::text("event.prompt", "The line that one of the level's events is showing.", |_, cx| {
        cx.crossing().and_then(|crossing| prompt(crossing, cx)).unwrap_or_default()
    }),
];

impl Goals {
    pub(crate) fn update(&mut self, build: &BuildStatus) {
        self.foreseen = build.forecast.map(|forecast| forecast.outcome.clone());
    }

    fn rows(&self, cx: &Context) -> Vec<Vec<Datum>> {
        let row = |id: String, text: String, is_required, standing, is_earned| {
            vec![
                Datum::text(id),
                Datum::text(text),
                Datum::Bool(is_required),
                Datum::Bool(standing == Standing::Met),
                Datum::Bool(standing == Standing::Missed),
                Datum::Bool(is_earned),
            ]
        };
        let level = cx.level;
        let mut rows = Vec::new();
        for (index, condition) in level.rules.requirements.iter().enumerate() {
            let standing = self.standing(condition, |outcome| !outcome.unmet.contains(&index), cx);
            let text = wording::requirement(cx.catalog(), level, index);
            rows.push(row(format!("require-{}", index + 1), text, true, standing, false));
        }
        for (index, (condition, challenge)) in
            level.rules.challenges.iter().zip(&level.challenges).enumerate()
        {
            let id = &challenge.id.value;
            let standing =
                self.standing(condition, |outcome| outcome.challenges.contains(&index), cx);
            let text = cx.translated("challenge", &format!("{}-{id}", level.id), &challenge.text);
            let is_earned = cx.saves.has_met(level, &challenge.key());
            rows.push(row(format!("challenge-{id}"), text, false, standing, is_earned));
        }
        rows
    }

    /// `is_met_by` reads it from a test that has ended.
    fn standing(
        &self,
        condition: &Condition,
        is_met_by: impl Fn(&Outcome) -> bool,
        cx: &Context,
    ) -> Standing {
        let decided = |is_met| if is_met { Standing::Met } else { Standing::Missed };
        let holds_at_first = condition.holds_for(&cx.geometry().usage);
        match cx.crossing() {
            _ if !condition.needs_test() => decided(holds_at_first),
            Some(crossing) if crossing.is_finished() => decided(is_met_by(crossing.so_far())),
            Some(crossing) if condition.holds_in(crossing) => Standing::Met,
            // What was so and no longer is has been lost. Anything else may yet come about.
            Some(_) if holds_at_first => Standing::Missed,
            Some(_) => Standing::Open,
            None => {
                self.foreseen.as_ref().map_or(Standing::Open, |outcome| decided(is_met_by(outcome)))
            }
        }
    }
}

/// That of the latest event that has one, while it is fresh.
fn prompt(crossing: &Crossing, cx: &Context) -> Option<String> {
    let events = cx.level.events.iter().zip(crossing.event_times()).zip(1..);
    let shown =
        events.filter_map(|((event, &time), number)| Some((time?, number, event.prompt.as_ref()?)));
    let (time, number, text) = shown.max_by(|(a, ..), (b, ..)| a.total_cmp(b))?;
    (crossing.seconds() - time < PROMPT_SECONDS)
        .then(|| cx.translated("event", &format!("{}-{number}", cx.level.id), text))
}
