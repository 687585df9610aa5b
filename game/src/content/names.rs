//! The names by which one piece of content refers to another.

use skewback_files::{At, Map, Report};

/// The form in which names are compared, where letter case and outer spaces do not count.
pub(super) fn normalize(name: &str) -> String {
    name.trim().to_lowercase()
}

/// Finds what a name refers to, or reports it as an unknown `what`, such as "material".
pub(super) fn look_up<'a, T>(
    known: &'a Map<T>,
    what: &str,
    name: &At<String>,
    report: &mut Report,
) -> Option<&'a T> {
    match known.get(&normalize(name)) {
        Some(found) => Some(found),
        None => report.unknown(&name.span, what, name, known.names()),
    }
}
