//! Lifts every widget out to its id, and merges the layers there.
//!
//! So a mod reaches any widget by id, however deep it was written.

use super::spec::{UiFile, Widget};
use super::{WidgetKind, normalize};
use crate::style::NamedStyle;
use skewback_files::{At, Data, Map, Read, Report, Source, Span, Table, Value, parse};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

const MAX_WIDGETS: usize = 5000;
/// The kinds of control whose key holds their text.
const CONTROLS_WITH_TEXT: [&str; 4] = ["button", "hold", "toggle", "input"];
const SECTIONS: [(&str, Role); 4] = [
    ("panel", Role::Panel),
    ("window", Role::Window),
    ("message", Role::Message),
    ("widget", Role::Change),
];

/// The section that a widget was written under.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    /// Written under `[panel]`, or inside a container.
    Panel,
    Window,
    Message,
    /// Written under `[widget]`, so it may be only a change to one declared elsewhere.
    Change,
}

impl Role {
    /// A message box is a window too.
    pub(super) fn is_window(self) -> bool {
        matches!(self, Self::Window | Self::Message)
    }
}

/// All that the layers say of one id, merged but not yet read.
#[derive(Debug)]
pub(super) struct Definition {
    pub(super) table: Table,
    pub(super) role: Role,
    /// Where its id was last declared.
    pub(super) span: Span,
    /// How many ids were met before this one.
    pub(super) order: usize,
}

/// Every widget's definition.
#[derive(Debug, Default)]
pub(super) struct Definitions {
    pub(super) widgets: BTreeMap<String, Definition>,
    /// The ids that have not been expanded yet.
    pub(super) unexpanded: Vec<String>,
    /// The built-in widgets that are `locked`, and those that they hold.
    pub(super) locked: BTreeSet<String>,
    /// Each child of a list that was replaced, with the list that replaced it.
    pub(super) displaced: BTreeMap<String, Span>,
    pub(super) built_in_styles: Map<NamedStyle>,
}

/// Returns the widgets, and the files' other sections merged key by key.
pub(super) fn gather(
    sources: &[Arc<Source>],
    report: &mut Report,
) -> (Definitions, Option<UiFile>) {
    let mut definitions = Definitions::default();
    let Some(first) = sources.first() else { return (definitions, None) };
    let mut other_sections = Table::default();
    let (built_in, modded) = sources.split_at(sources.partition_point(|source| source.layer == 0));
    definitions.take_files(built_in, &mut other_sections, report);
    definitions.find_locked();
    let styles =
        other_sections.get("style").and_then(|styles| Map::read(styles, &mut Report::default()));
    definitions.built_in_styles = styles.unwrap_or_default();
    definitions.take_files(modded, &mut other_sections, report);
    let file = UiFile::read(&Value::table(other_sections, &first.start()), report);
    (definitions, file)
}

/// The keys that say what a widget is. `icon` is not one, since it may adorn the others.
pub(super) fn kind_keys() -> impl Iterator<Item = &'static str> {
    WidgetKind::ALL
        .into_iter()
        .filter(|&(kind, _)| kind != WidgetKind::Icon)
        .map(|(_, key)| key)
        .chain(["choice", "component"])
}

fn has_kind(table: &Table) -> bool {
    kind_keys().any(|key| table.get(key).is_some())
}

/// Merges a widget's keys over earlier ones. If they give a kind, it replaces the earlier kind.
pub(super) fn overlay(table: &mut Table, over: Table) {
    if has_kind(&over) {
        for key in kind_keys() {
            table.remove(key);
        }
    }
    table.merge(over);
}

impl Definitions {
    fn take_files(
        &mut self,
        sources: &[Arc<Source>],
        other_sections: &mut Table,
        report: &mut Report,
    ) {
        for source in sources {
            if let Some(Value { data: Data::Table(mut file), .. }) = parse(source, report) {
                self.take_widgets(&mut file, report);
                other_sections.merge(file);
            }
        }
    }

    fn find_locked(&mut self) {
        let has_key = |table: &Table| {
            matches!(table.get("locked"), Some(Value { data: Data::Bool(true), .. }))
        };
        let roots = self.widgets.iter().filter(|(_, widget)| has_key(&widget.table));
        let mut waiting: Vec<&str> = roots.map(|(id, _)| id.as_str()).collect();
        while let Some(id) = waiting.pop() {
            if self.locked.insert(id.to_owned())
                && let Some(widget) = self.widgets.get(id)
            {
                waiting.extend(children(&widget.table));
            }
        }
    }

    /// The parts of a locked widget are locked too.
    pub(super) fn is_locked(&self, id: &str) -> bool {
        self.locked.contains(id.split('.').next().unwrap_or_default())
    }

    fn take_widgets(&mut self, file: &mut Table, report: &mut Report) {
        for (section, role) in SECTIONS {
            let Some(section) = file.remove(section) else { continue };
            let Some(Map(widgets)) = Map::<Widget>::read(&section, report) else { continue };
            for (id, widget) in widgets {
                self.define(id, widget.raw, role, None, report);
            }
        }
    }

    /// Adds a widget and those written inside it, or merges it with the one that has its id.
    ///
    /// One with an `owner` is a part that expanding the owner has made.
    pub(super) fn define(
        &mut self,
        id: At<String>,
        value: Value,
        role: Role,
        owner: Option<&str>,
        report: &mut Report,
    ) {
        let Data::Table(mut table) = value.data else {
            value.expected::<()>("a table", report);
            return;
        };
        if id.span.layer() > 0 && self.is_locked(&id) {
            // A copy of the built-in file declares it again, and means no change.
            if role == Role::Change {
                warn_of_lock(&id, &id.span, report);
            }
            return;
        }
        self.lift_children(&mut table, owner, report);
        rename_selected_look(&mut table);

        if self.widgets.len() >= MAX_WIDGETS && !self.widgets.contains_key(id.as_str()) {
            let message = format!(
                "there are more than {MAX_WIDGETS} widgets, counting those that components make"
            );
            report.error(&id.span, message);
            return;
        }
        let order = self.widgets.len();
        let Some(existing) = self.widgets.get_mut(id.as_str()) else {
            self.unexpanded.push(id.value.clone());
            self.widgets.insert(id.value, Definition { table, role, span: id.span, order });
            return;
        };
        if owner.is_some() {
            // Whatever content says of a part's id goes on top of the part.
            let written = std::mem::replace(&mut existing.table, table);
            existing.merge(written, role, id.span);
            self.unexpanded.push(id.value);
        } else {
            if let Some(list) = WidgetKind::CONTAINERS.iter().find_map(|key| table.get(key)) {
                let displaced =
                    children(&existing.table).map(|id| (id.to_owned(), list.span.clone()));
                self.displaced.extend(displaced);
            }
            existing.redefine(id, table, role, report);
        }
    }

    /// Defines the widgets written in a container's list, and leaves only ids there.
    pub(super) fn lift_children(
        &mut self,
        table: &mut Table,
        owner: Option<&str>,
        report: &mut Report,
    ) {
        for key in WidgetKind::CONTAINERS {
            let Some(list) = table.remove(key) else { continue };
            let mut ids = Vec::new();
            if let Data::List(children) = list.data {
                for child in children {
                    if let Some(id) = self.lift_child(child, owner, report) {
                        ids.push(id);
                    }
                }
            } else {
                list.expected::<()>("a list of children in [ ]", report);
            }
            table.set(key, Value { data: Data::List(ids), span: list.span });
        }
    }

    /// Returns the child's id.
    fn lift_child(
        &mut self,
        child: Value,
        owner: Option<&str>,
        report: &mut Report,
    ) -> Option<Value> {
        let table = match &child.data {
            Data::Text(id) => return Some(Value::text(normalize(id), &child.span)),
            Data::Table(table) => table,
            _ => return child.expected("an id, or a widget in { }", report),
        };
        let Some(written) = table.get("id") else {
            let message = "every widget needs an `id`, so that a mod can change it";
            return report.fail(&child.span, message);
        };
        let mut id = At::<String>::read(written, report)?;
        id.value = match owner {
            Some(owner) => format!("{owner}.{}", normalize(&id)),
            None => normalize(&id),
        };
        let reference = Value::text(id.as_str(), &id.span);
        self.define(id, child, Role::Panel, owner, report);
        Some(reference)
    }
}

/// The ids in a container's list, once its children have been lifted out.
fn children(table: &Table) -> impl Iterator<Item = &str> {
    let lists = WidgetKind::CONTAINERS.iter().filter_map(|key| match &table.get(key)?.data {
        Data::List(ids) => Some(ids),
        _ => None,
    });
    lists.flatten().filter_map(Value::as_text)
}

pub(super) fn warn_of_lock(id: &str, span: &Span, report: &mut Report) {
    report.warning(span, format!("this has no effect, since no mod can change `{id}`"));
}

/// A table under `selected` is a look, as it is in a style, rather than a binding.
fn rename_selected_look(table: &mut Table) {
    if table.get("selected").and_then(Value::as_table).is_some()
        && let Some(look) = table.remove("selected")
    {
        table.set("when-selected", look);
    }
}

impl Definition {
    /// Takes in what another place in the content says of the same id.
    fn redefine(&mut self, id: At<String>, mut table: Table, role: Role, report: &mut Report) {
        let At { value: id, span } = id;
        let is_declared_twice = role != Role::Change && self.role != Role::Change;
        if is_declared_twice && self.span.layer() == span.layer() {
            let message = format!(
                "the id `{id}` is already used at {}; to change that widget, write [widget.{id}]",
                location(&self.span)
            );
            report.error(&span, message);
            return;
        }
        if is_declared_twice && has_kind(&table) && file_name(&self.span) != file_name(&span) {
            let message = format!(
                "this takes over the `{id}` of {}; \
                 choose another id, or to change that one write [widget.{id}]",
                location(&self.span)
            );
            report.warning(&span, message);
        }
        self.warn_of_overridden_keys(&table, report);

        // A new `label` for a control changes its text, and leaves it a control.
        if role == Role::Change
            && let Some(key) = self.control_key()
            && let Some(text) = table.remove("label")
        {
            table.set(key, text);
        }
        self.merge(table, role, span);
    }

    fn control_key(&self) -> Option<&'static str> {
        CONTROLS_WITH_TEXT.into_iter().find(|key| self.table.get(key).is_some())
    }

    fn merge(&mut self, over: Table, role: Role, span: Span) {
        overlay(&mut self.table, over);
        if role != Role::Change {
            self.span = span;
            if !self.role.is_window() {
                self.role = role;
            }
        }
    }

    /// Two files of one mod that set the same key are seldom meant to.
    fn warn_of_overridden_keys(&self, over: &Table, report: &mut Report) {
        for (key, new) in over.iter() {
            if new.as_table().is_none()
                && new.span.layer() > 0
                && let Some(old) = self.table.get(key)
                && old.span.layer() == new.span.layer()
                && file_name(&old.span) != file_name(&new.span)
            {
                let winner = location(&new.span);
                let message = format!("this has no effect, since {winner} comes later by name");
                report.warning(&old.span, message);
            }
        }
    }
}

/// In lower case, and without its folder.
fn file_name(span: &Span) -> String {
    span.source.name.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase()
}

/// As `FILE:LINE`.
pub(super) fn location(span: &Span) -> String {
    format!("{}:{}", span.source.name, span.line())
}
