//! Lifts every widget out to its id, and merges the layers there. So a mod reaches any widget by id, however
//! deep it was written.

use super::Kind;
use super::spec::{UiFile, Widget};
use skewback_files::{At, Data, Map, Read, Report, Source, Span, Table, Value, parse};
use std::collections::BTreeMap;
use std::sync::Arc;

pub(super) const MOST_WIDGETS: usize = 5000;
const WORDED: [&str; 4] = ["button", "hold", "toggle", "input"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Panel,
    Window,
    Message,
    /// Written under `[widget]`, so it may be only a change to one declared elsewhere.
    Change,
}

#[derive(Debug)]
pub(super) struct Definition {
    pub(super) table: Table,
    pub(super) role: Role,
    /// Where its id was last declared.
    pub(super) span: Span,
    pub(super) order: usize,
}

#[derive(Debug, Default)]
pub(super) struct Definitions {
    pub(super) widgets: BTreeMap<String, Definition>,
    /// Ids that have not been expanded yet.
    pub(super) waiting: Vec<String>,
}

/// The keys that say what a widget is. A later layer's replaces an earlier one's.
pub(super) fn kind_keys() -> impl Iterator<Item = &'static str> {
    Kind::ALL
        .into_iter()
        .filter(|&(kind, _)| kind != Kind::Icon)
        .map(|(_, key)| key)
        .chain(["choice", "component"])
}

pub(super) fn overlay(table: &mut Table, over: Table) {
    if kind_keys().any(|key| over.get(key).is_some()) {
        kind_keys().for_each(|key| drop(table.remove(key)));
    }
    table.merge(over);
}

/// Returns the widgets, and the files' other sections merged key by key.
pub(super) fn gather(
    sources: &[Arc<Source>],
    report: &mut Report,
) -> (Definitions, Option<UiFile>) {
    let (mut definitions, mut rest) = (Definitions::default(), Table::default());
    for source in sources {
        let Some(Value { data: Data::Table(mut file), .. }) = parse(source, report) else {
            continue;
        };
        for (section, role) in [
            ("panel", Role::Panel),
            ("window", Role::Window),
            ("message", Role::Message),
            ("widget", Role::Change),
        ] {
            let widgets =
                file.remove(section).and_then(|widgets| Map::<Widget>::read(&widgets, report));
            for (id, Widget(value)) in widgets.unwrap_or_default().0 {
                definitions.define(id, value, role, None, report);
            }
        }
        rest.merge(file);
    }
    (
        definitions,
        sources
            .first()
            .and_then(|source| UiFile::read(&Value::table(rest, &source.start()), report)),
    )
}

impl Definition {
    /// Merging is silent, but these two cases are seldom meant.
    fn warn_of_clash(&self, id: &At<String>, over: &Table, role: Role, report: &mut Report) {
        let file = |span: &Span| {
            span.source.name.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase()
        };
        let place = |span: &Span| format!("{}:{}", span.source.name, span.line());
        let is_declared_again = role != Role::Change
            && self.role != Role::Change
            && kind_keys().any(|key| over.get(key).is_some());
        if is_declared_again && file(&self.span) != file(&id.span) {
            let message = format!(
                "this takes over the `{0}` of {1}; choose another id, or to change that one write [widget.{0}]",
                id.value,
                place(&self.span)
            );
            report.warning(&id.span, message);
        }
        for (key, new) in
            over.iter().filter(|(_, new)| new.as_table().is_none() && new.span.layer() > 0)
        {
            let is_rival = |old: &&Value| {
                old.span.layer() == new.span.layer() && file(&old.span) != file(&new.span)
            };
            if let Some(old) = self.table.get(key).filter(is_rival) {
                report.warning(
                    &old.span,
                    format!("this has no effect, since {} comes later by name", place(&new.span)),
                );
            }
        }
    }
}

impl Definitions {
    /// Within an `owner`, the widget is made by shorthand, and whatever content says of its id goes on top.
    pub(super) fn define(
        &mut self,
        id: At<String>,
        value: Value,
        role: Role,
        owner: Option<&str>,
        report: &mut Report,
    ) {
        let Data::Table(mut table) = value.data else {
            return value.expected("a table", report).unwrap_or_default();
        };
        if self.widgets.len() >= MOST_WIDGETS {
            return report.error(
                &id.span,
                format!("there are more than {MOST_WIDGETS} widgets, counting those that components make"),
            );
        }
        self.lift_children(&mut table, owner, report);
        // As in a style.
        if let Some(look) =
            table.get("selected").filter(|selected| selected.as_table().is_some()).cloned()
        {
            table.remove("selected");
            table.set("when-selected", look);
        }
        let order = self.widgets.len();
        let Some(known) = self.widgets.get_mut(&id.value) else {
            self.waiting.push(id.value.clone());
            self.widgets.insert(id.value, Definition { table, role, span: id.span, order });
            return;
        };
        if owner.is_some() {
            std::mem::swap(&mut known.table, &mut table);
            self.waiting.push(id.value.clone());
        } else if role != Role::Change
            && known.role != Role::Change
            && known.span.layer() == id.span.layer()
        {
            let (file, line) = (&known.span.source.name, known.span.line());
            return report.error(
                &id.span,
                format!(
                    "the id `{0}` is already used at {file}:{line}; to change that widget, write [widget.{0}]",
                    id.value
                ),
            );
        }
        if owner.is_none() {
            known.warn_of_clash(&id, &table, role, report);
        }
        // New words for a control leave it a control.
        if role == Role::Change
            && let Some(kind) = WORDED.into_iter().find(|kind| known.table.get(kind).is_some())
            && let Some(words) = table.remove("label")
        {
            table.set(kind, words);
        }
        overlay(&mut known.table, table);
        if role != Role::Change {
            known.span = id.span;
            known.role =
                if matches!(known.role, Role::Window | Role::Message) { known.role } else { role };
        }
    }

    /// Leaves only ids in a container's list.
    pub(super) fn lift_children(
        &mut self,
        table: &mut Table,
        owner: Option<&str>,
        report: &mut Report,
    ) {
        for key in Kind::CONTAINERS {
            let Some(list) = table.remove(key) else { continue };
            let children = match list.data {
                Data::List(children) => children,
                _ => list.expected("a list of children in [ ]", report).unwrap_or_default(),
            };
            let ids = children.into_iter().filter_map(|child| {
                if let Some(id) = child.as_text() {
                    return Some(Value::text(id.trim().to_lowercase(), &child.span));
                }
                child.as_table().or_else(|| child.expected("an id, or a widget in { }", report))?;
                let written = child.get("id").or_else(|| {
                    report.fail(
                        &child.span,
                        "every widget needs an `id`, so that a mod can change it",
                    )
                })?;
                let id = String::read(written, report)?.trim().to_lowercase();
                let id = At {
                    value: owner.map_or(id.clone(), |owner| format!("{owner}.{id}")),
                    span: written.span.clone(),
                };
                let reference = Value::text(id.as_str(), &id.span);
                self.define(id, child, Role::Panel, owner, report);
                Some(reference)
            });
            let data = Data::List(ids.collect());
            table.set(key, Value { data, span: list.span });
        }
    }
}
