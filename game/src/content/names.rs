//! The names by which one piece of content refers to another.

use skewback_files::{At, Map, Report};
use std::collections::BTreeMap;
use std::ops::Deref;

/// A [`Map`] that finds a name without a pass over all of them.
#[derive(Clone)]
pub(crate) struct Named<T> {
    map: Map<T>,
    /// Where each name is in `map`.
    indices: BTreeMap<String, usize>,
}

impl<T> Named<T> {
    pub(super) fn new(map: Map<T>) -> Self {
        let indices = map.names().map(str::to_owned).zip(0..).collect();
        Self { map, indices }
    }

    /// The value under a name.
    pub(crate) fn get(&self, name: &str) -> Option<&T> {
        let (_, value) = &self.map.0[*self.indices.get(name)?];
        Some(value)
    }

    pub(super) fn into_map(self) -> Map<T> {
        self.map
    }
}

impl<T> Deref for Named<T> {
    type Target = Map<T>;

    fn deref(&self) -> &Map<T> {
        &self.map
    }
}

/// The form in which names are compared, where letter case and outer spaces do not count.
pub(super) fn normalize(name: &str) -> String {
    name.trim().to_lowercase()
}

/// Finds what a name refers to, or reports it as an unknown `what`, such as "material".
pub(super) fn look_up<'a, T>(
    known: &'a Named<T>,
    what: &str,
    name: &At<String>,
    report: &mut Report,
) -> Option<&'a T> {
    match known.get(&normalize(name)) {
        Some(found) => Some(found),
        None => report.unknown(&name.span, what, name, known.names()),
    }
}
