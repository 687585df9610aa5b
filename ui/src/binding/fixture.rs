//! A small game for the tests of bindings to name.

use super::{Memory, Scope};
use crate::{Datum, Manifest, Type, ValueSpec};
use skewback_files::{At, Report, Severity, Source};
use std::collections::BTreeSet;

/// All that a [`Scope`] borrows.
pub(crate) struct Fixture {
    pub(crate) manifest: Manifest,
    memory: Memory,
    windows: BTreeSet<String>,
}

impl Fixture {
    pub(crate) fn new() -> Self {
        let mut manifest = Manifest::default();
        manifest.values.push(ValueSpec { name: "mode", kind: Type::Text, doc: "" });
        let mut memory = Memory::default();
        memory.state.insert("shown".to_owned(), Datum::Bool(true));
        memory.state.insert("tab".to_owned(), Datum::text("one"));
        Self { manifest, memory, windows: BTreeSet::from(["settings".to_owned()]) }
    }

    pub(crate) fn scope(&self) -> Scope<'_> {
        Scope {
            manifest: &self.manifest,
            memory: &self.memory,
            windows: &self.windows,
            catalogs: &[],
            item: &[],
        }
    }
}

/// Text as if read from a file.
pub(crate) fn located(text: &str) -> At<String> {
    At { value: text.to_owned(), span: Source::new("a.toml", text, 0).start() }
}

/// The errors, and then the warnings.
pub(crate) fn messages(report: &Report) -> Vec<String> {
    let all = report.of(Severity::Error).chain(report.of(Severity::Warning));
    all.map(|diagnostic| diagnostic.message.clone()).collect()
}
