//! A small game for the tests of bindings to name.

use super::{Context, Scope, UiState};
use crate::{Catalog, Datum, Manifest, Model, Type, ValueSpec};
use skewback_files::{At, Report, Severity, Source};
use std::cell::Cell;
use std::collections::BTreeSet;

pub(super) const LEVEL_FIELDS: &[(&str, Type)] = &[("id", Type::Text), ("stars", Type::Number)];

const ENGLISH: &str = "\
number-group = ,
number-decimal = .
build = Build it
price = Costs { $price }
";

/// All that a [`Scope`] and a [`Context`] borrow.
pub(super) struct Fixture {
    pub(super) manifest: Manifest,
    pub(super) catalog: Catalog,
    /// How many times the model has been asked for a value.
    pub(super) values_read: Cell<usize>,
    ui_state: UiState,
    windows: BTreeSet<String>,
}

impl Fixture {
    pub(super) fn new() -> Self {
        let manifest = Manifest {
            values: vec![
                ValueSpec { name: "mode", kind: Type::Text, doc: "" },
                ValueSpec { name: "design.cost", kind: Type::Number, doc: "" },
                ValueSpec { name: "levels", kind: Type::List(LEVEL_FIELDS), doc: "" },
            ],
            words: vec![("mode", &["build", "run"])],
            ..Manifest::default()
        };
        let mut ui_state = UiState::default();
        ui_state.values.insert("shown".to_owned(), Datum::Bool(true));
        ui_state.values.insert("tab".to_owned(), Datum::text("one"));
        let english = Source::new("en.ftl", ENGLISH, 0);
        Self {
            manifest,
            catalog: Catalog::load("en", &[english], None, &mut Report::default()),
            values_read: Cell::new(0),
            ui_state,
            windows: BTreeSet::from(["settings".to_owned()]),
        }
    }

    pub(super) fn scope(&self) -> Scope<'_> {
        Scope {
            manifest: &self.manifest,
            ui_state: &self.ui_state,
            windows: &self.windows,
            catalogs: &[],
            item: &[],
        }
    }

    pub(super) fn context(&self) -> Context<'_> {
        Context { model: self, ui_state: &self.ui_state, catalog: &self.catalog, item: &[] }
    }

    #[track_caller]
    pub(super) fn evaluate(&self, binding: &str) -> Datum {
        self.scope().parse(binding).expect(binding).expression.evaluate(self.context())
    }
}

impl Model for Fixture {
    fn value(&self, index: usize) -> Datum {
        self.values_read.set(self.values_read.get() + 1);
        let level = |id| vec![Datum::text(id), Datum::Number(0.0)];
        match self.manifest.values[index].name {
            "mode" => Datum::text("build"),
            "design.cost" => Datum::Number(1234.5),
            _ => Datum::List([level("first"), level("second")].into()),
        }
    }
}

/// Text as if read from a file.
pub(super) fn located(text: &str) -> At<String> {
    At { value: text.to_owned(), span: Source::new("a.toml", text, 0).start() }
}

/// The errors, and then the warnings.
pub(super) fn messages(report: &Report) -> Vec<String> {
    let all = report.of(Severity::Error).chain(report.of(Severity::Warning));
    all.map(|diagnostic| diagnostic.message.clone()).collect()
}
