//! "Trim my bridge": what a bridge that has crossed can do without.

use crate::features::common::{Consultation, Context, Outbox, note_shown};
use crate::view::CutMark;
use skewback_engineer::{self as engineer, Cut, Trim};
use skewback_rules::Action;
use skewback_ui::{Argument, Datum, Type};

/// Each try is a whole crossing.
const TRIES: u64 = 600;
/// About how many a member takes.
const TRIES_A_MEMBER: f64 = 3.0;
/// A member at less than this share of its strength does next to nothing.
const IDLE_RATIO: f64 = 0.05;

pub(super) const CUT_FIELDS: &[(&str, Type)] = &[
    ("id", Type::Number),
    ("goes", Type::Bool),
    ("what", Type::Text),
    ("why", Type::Text),
    ("saving", Type::Number),
];

#[derive(Default)]
pub(super) struct Trimming {
    job: Option<Consultation<Trim>>,
    members: usize,
    pub(super) answer: Option<Trim>,
    marks: Vec<CutMark>,
}

impl Trimming {
    pub(super) fn start(&mut self, cx: &Context, outbox: &mut Outbox) {
        if !can_trim(cx) {
            outbox.say("trim-untested");
            return;
        }
        let design = cx.session.design().bare();
        let members = design.members().count();
        let (ride, _) = cx.session.recording().last_crossing().unwrap_or_default();
        let job = Consultation::start(TRIES, cx, move |brief, watcher| {
            engineer::trim(&brief, &design, &ride, watcher)
        });
        *self = Self { job: Some(job), members, ..Self::default() };
        outbox.apply(Action::Stop);
    }

    pub(super) fn update(&mut self, cx: &Context, outbox: &mut Outbox) {
        let Some(ending) = Consultation::take_ending(&mut self.job) else { return };
        let Some(trim) = ending else {
            outbox.say("trim-untested");
            return;
        };
        let mark = |cut: &Cut| {
            Some(CutMark { line: cx.level.rules.places(cut.ends)?, can_go: cut.instead.is_none() })
        };
        self.marks = trim.cuts.iter().filter_map(mark).collect();
        if !trim.cuts.is_empty() {
            note_shown(trim.members.clone(), cx, outbox);
        }
        self.answer = Some(trim);
    }

    /// It can be undone.
    pub(super) fn apply(&self, outbox: &mut Outbox) {
        if let Some(trim) = self.answer.as_ref().filter(|trim| !trim.cuts.is_empty()) {
            outbox.load(Action::Load(trim.members.clone()));
        }
    }

    /// While it is at work. Most bridges need only a few of the tries.
    pub(super) fn share_done(&self) -> Option<f64> {
        let expected = (TRIES_A_MEMBER * self.members as f64).clamp(1.0, TRIES as f64);
        self.job.as_ref().map(|job| (job.share_done() * TRIES as f64 / expected).min(1.0))
    }

    pub(super) fn marks(&self) -> &[CutMark] {
        &self.marks
    }

    pub(super) fn rows(&self, cx: &Context) -> Vec<Vec<Datum>> {
        let cuts = self.answer.iter().flat_map(|trim| &trim.cuts);
        cuts.zip(1_u32..).map(|(cut, number)| row(cut, number, cx)).collect()
    }
}

pub(super) fn can_trim(cx: &Context) -> bool {
    let has_crossed = cx.session.outcome_of_design().is_some_and(|outcome| outcome.crossed);
    has_crossed && cx.replay.is_none() && super::is_at_hand(cx)
}

fn row(cut: &Cut, number: u32, cx: &Context) -> Vec<Datum> {
    let instead = cut.instead.as_deref().and_then(|id| cx.level.rules.material(id));
    let was_cable = cx.level.rules.material(&cut.material).is_some_and(|material| material.cable);
    let (what, why) = match instead {
        None if cut.ratio.abs() < IDLE_RATIO => ("trim-remove", "trim-why-idle"),
        None => ("trim-remove", "trim-why-spare"),
        Some(material) if material.cable && !was_cable && cut.ratio > 0.0 => {
            ("trim-change", "trim-why-pulled")
        }
        Some(_) => ("trim-change", "trim-why-strong"),
    };
    let arguments = [
        ("material", Argument::Text(cx.material_name(&cut.material))),
        (
            "instead",
            Argument::Text(
                instead.map(|material| cx.material_name(&material.id)).unwrap_or_default(),
            ),
        ),
        ("load", Argument::Number(cut.ratio.abs())),
    ];
    vec![
        Datum::Number(number.into()),
        Datum::Bool(instead.is_none()),
        Datum::text(cx.catalog().say(what, &arguments)),
        Datum::text(cx.catalog().say(why, &arguments)),
        Datum::Number(cut.saving.round()),
    ]
}
