//! The Engineer's audit of the level being edited. It begins again whenever the level changes.

use super::LevelEditor;
use crate::features::common::{Consultation, Context, Demonstration, ModeName, Outbox, Value};
use skewback_engineer::{self as engineer, Audit, fair_par};
use skewback_ui::{Argument, Datum, Type};

const TRIES: u64 = 144;
/// The budget that is offered, as a multiple of par, where nothing wins within the present one.
const BUDGET_PER_PAR: f64 = 1.5;

const BYPASS_FIELDS: &[(&str, Type)] =
    &[("id", Type::Number), ("name", Type::Text), ("cost", Type::Number), ("stars", Type::Number)];

pub(crate) const VALUES: &[Value<LevelEditor>] = &[
    Value::word(
        "audit.state",
        "The Engineer's audit in the level editor: `off`, `working`, `winnable`, `dear` if what it \
         found is over the budget, or `stumped`.",
        || &["off", "working", "winnable", "dear", "stumped"],
        |editor, _| match &editor.auditor.audit {
            Some(audit) if audit.is_winnable => "winnable",
            Some(audit) if audit.cheapest.is_some() => "dear",
            Some(_) => "stumped",
            None if editor.auditor.job.is_some() => "working",
            None => "off",
        },
    ),
    Value::number("audit.progress", "How far it has got, from 0 to 1.", |editor, _| {
        editor.auditor.job.as_ref().map_or(0.0, Consultation::share_done)
    }),
    Value::number(
        "audit.cheapest",
        "The cost of its cheapest proper bridge, or 0.",
        |editor, _| editor.auditor.cheapest().unwrap_or_default().into(),
    ),
    Value::number("audit.par", "A fair par, or 0.", |editor, _| editor.auditor.par().into()),
    Value::number("audit.budget", "A budget to go with that.", |editor, _| {
        (f64::from(editor.auditor.par()) * BUDGET_PER_PAR).round()
    }),
    Value::list(
        "audit.bypasses",
        "Whatever wins too cheaply, counted from 0.",
        BYPASS_FIELDS,
        bypass_rows,
    ),
];

#[derive(Default)]
pub(super) struct Auditor {
    /// What the job or the audit is of.
    subject: Option<Subject>,
    job: Option<Consultation<Audit>>,
    audit: Option<Audit>,
    /// The player has stopped it, and it does not begin again unasked.
    is_stopped: bool,
    demonstration: Option<Demonstration>,
}

/// All that an audit depends on.
#[derive(PartialEq)]
struct Subject {
    fingerprint: String,
    par: u32,
    target_ratio: f64,
    grid: f64,
    teaches: Vec<String>,
}

impl Subject {
    fn of(cx: &Context) -> Self {
        let level = cx.level;
        Self {
            fingerprint: level.fingerprint().to_owned(),
            par: level.rules.par,
            target_ratio: level.rules.target_ratio,
            grid: level.grid,
            teaches: level.teaches.clone(),
        }
    }
}

impl Auditor {
    pub(super) fn start(&mut self, cx: &Context) {
        let teaches = cx.level.teaches.clone();
        let job = Consultation::start(TRIES, cx, move |brief, watcher| {
            Some(engineer::audit(&brief, &teaches, watcher))
        });
        *self = Self { subject: Some(Subject::of(cx)), job: Some(job), ..Self::default() };
    }

    pub(super) fn stop(&mut self) {
        *self = Self { is_stopped: true, ..Self::default() };
    }

    pub(super) fn watch(&mut self, index: usize, cx: &Context) {
        let bypass = self.audit.as_ref().and_then(|audit| audit.bypasses.get(index));
        self.demonstration = bypass.map(|bypass| Demonstration::start(bypass.actions.clone(), cx));
    }

    pub(super) fn update(&mut self, cx: &Context, outbox: &mut Outbox) {
        if cx.mode != ModeName::LevelEditor {
            self.demonstration = None;
            self.subject.take_if(|_| self.job.take().is_some());
            return;
        }
        if self.subject != Some(Subject::of(cx)) {
            *self = Self { is_stopped: self.is_stopped, ..Self::default() };
            if !self.is_stopped && !cx.level.sandbox && cx.services.jobs.spare_threads() > 0 {
                self.start(cx);
            }
        }
        if let Some(audit) = Consultation::take_ending(&mut self.job) {
            self.audit = Some(audit.unwrap_or_default());
        }
        self.demonstration.take_if(|demonstration| demonstration.update(cx, outbox));
    }

    pub(super) fn is_working(&self) -> bool {
        self.job.is_some() || self.demonstration.is_some()
    }

    fn cheapest(&self) -> Option<u32> {
        Some(self.audit.as_ref()?.cheapest.as_ref()?.cost)
    }

    fn par(&self) -> u32 {
        let suggested = self.audit.as_ref().and_then(|audit| audit.suggested_par);
        suggested.or(self.cheapest().map(fair_par)).unwrap_or_default()
    }
}

fn bypass_rows(editor: &LevelEditor, cx: &Context) -> Vec<Vec<Datum>> {
    let mut rows = Vec::new();
    for (bypass, index) in
        editor.auditor.audit.iter().flat_map(|audit| &audit.bypasses).zip(0_u32..)
    {
        let without: Vec<String> = bypass.without.iter().map(|id| cx.material_name(id)).collect();
        let arguments = [
            ("kind", Argument::Text(bypass.kind.id().into())),
            ("without", Argument::Text(without.join(", "))),
        ];
        rows.push(vec![
            Datum::Number(index.into()),
            Datum::text(cx.catalog().say("audit-trick", &arguments)),
            Datum::Number(bypass.cost.into()),
            Datum::Number(bypass.stars.into()),
        ]);
    }
    rows
}
