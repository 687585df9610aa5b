//! Reads each widget's merged keys, and decides what kind of widget it is.

use super::WidgetKind;
use super::gather::{Definition, Definitions, Role, kind_keys};
use super::spec::NodeSpec;
use skewback_files::{Read, Report, Span, Value};
use std::collections::{BTreeMap, BTreeSet};

/// A widget whose keys have been read, but whose bindings have not.
pub(super) struct Declared {
    /// Boxed, since it is large and maps move what they hold.
    pub(super) spec: Box<NodeSpec>,
    /// Absent where its keys give no kind, or two. That has been reported.
    pub(super) kind: Option<WidgetKind>,
    pub(super) role: Role,
    /// Where its id was last declared.
    pub(super) span: Span,
    pub(super) is_locked: bool,
    /// The list that replaced one which held it.
    pub(super) displaced_by: Option<Span>,
    order: usize,
}

/// Widgets by id.
pub(super) type Widgets = BTreeMap<String, Declared>;

/// Reads every definition. `ids` are theirs, from which to suggest one for a misspelt id.
pub(super) fn declare(
    mut definitions: Definitions,
    ids: &BTreeSet<String>,
    report: &mut Report,
) -> Widgets {
    let mut widgets = Widgets::new();
    for (id, definition) in std::mem::take(&mut definitions.widgets) {
        let kind = kind_of(&id, &definition, ids, report);
        let Definition { table, role, span, order } = definition;
        if let Some(spec) = NodeSpec::read(&Value::table(table, &span), report) {
            let is_locked = definitions.is_locked(&id);
            let displaced_by = definitions.displaced.remove(&id);
            widgets.insert(
                id,
                Declared { spec: Box::new(spec), kind, role, span, is_locked, displaced_by, order },
            );
        }
    }
    widgets
}

/// Each id and its widget, in the order that content first names them.
pub(super) fn in_written_order(widgets: &Widgets) -> Vec<(&String, &Declared)> {
    let mut ordered: Vec<_> = widgets.iter().collect();
    ordered.sort_by_key(|(_, widget)| widget.order);
    ordered
}

fn kind_of(
    id: &str,
    definition: &Definition,
    ids: &BTreeSet<String>,
    report: &mut Report,
) -> Option<WidgetKind> {
    let Definition { table, role, span, .. } = definition;
    let mut given =
        WidgetKind::ALL.into_iter().filter_map(|(kind, key)| Some((kind, table.get(key)?)));
    let Some((kind, _)) = given.next() else {
        if *role == Role::Change {
            // It changes a widget that nothing declares.
            return report.unknown(span, "widget id", id, ids.iter().filter(|other| *other != id));
        }
        let keys = kind_keys().collect::<Vec<_>>().join(", ");
        let message = format!("`{id}` needs one of these keys, to say what it is: {keys}, icon");
        return report.fail(span, message);
    };
    if let Some((second, value)) = given.next()
        && second != WidgetKind::Icon
    {
        let message = format!("`{id}` cannot be both a {} and a {}", kind.name(), second.name());
        return report.fail(&value.span, message);
    }
    Some(kind)
}
