//! Rewrites components, choices, windows and message boxes as plain widgets.
//!
//! Each part that this makes has an id of its own, `OWNER.PART`, so that a mod can change it.

use super::WidgetKind;
use super::component::{instantiate, substitute};
use super::gather::{Definitions, Role, overlay};
use super::spec::{OptionSpec, Widget};
use skewback_files::{At, Data, Map, Read, Report, Span, Table, Value};

const MAX_COMPONENT_DEPTH: usize = 16;
/// The keys of a window that concern its contents rather than its frame.
const BODY_KEYS: [&str; 8] =
    ["gap", "align", "justify", "wrap", "columns", "direction", "each", "filter"];

impl Definitions {
    /// Expands every widget, and in turn the parts that doing so makes.
    pub(super) fn expand(&mut self, components: &Map<Widget>, report: &mut Report) {
        while let Some(id) = self.unexpanded.pop() {
            let Some(definition) = self.widgets.get_mut(&id) else { continue };
            let table = std::mem::take(&mut definition.table);
            let role = definition.role;
            let span = definition.span.clone();

            let mut expander = Expander { id: &id, table, definitions: self, report };
            expander.expand_components(components, &span);
            if let Some(options) = expander.table.remove("choice") {
                expander.expand_choice(&options);
            }
            if role.is_window() && !expander.has_body() {
                expander.expand_window(role, &span);
            }
            let table = expander.table;
            if let Some(definition) = self.widgets.get_mut(&id) {
                definition.table = table;
            }
        }
    }
}

/// One widget while it is rewritten.
struct Expander<'a> {
    id: &'a str,
    /// The widget's keys, which are out of `definitions` meanwhile.
    table: Table,
    definitions: &'a mut Definitions,
    report: &'a mut Report,
}

/// What the buttons of a choice have in common.
struct Choice<'a> {
    /// The binding that says which option is selected.
    value: Value,
    /// What to send, with `{value}` for the option's id.
    action: Value,
    span: &'a Span,
}

/// One button of a choice.
struct OptionButton {
    part_name: String,
    text: Value,
    /// The option's id, as a binding.
    id_binding: String,
    /// The option's id, as part of an action.
    id_in_action: String,
}

impl Expander<'_> {
    /// Lays the widget's keys over those of its component, which may itself be a component.
    fn expand_components(&mut self, components: &Map<Widget>, span: &Span) {
        // Each component that it lies within has added a dot to its id.
        let mut depth = self.id.matches('.').count();
        while let Some(name) = self.table.remove("component") {
            depth += 1;
            if depth > MAX_COMPONENT_DEPTH {
                let message = format!(
                    "components nest more than {MAX_COMPONENT_DEPTH} deep; \
                     one may hold itself, in a cycle"
                );
                self.report.error(&name.span, message);
                self.table.set("column", empty_list(span));
                return;
            }
            let arguments = self.table.remove("with");
            let mut instance = instantiate(&name, arguments, components, self.report)
                .unwrap_or_else(|| table_of(span, [("column", empty_list(span))]));
            self.definitions.lift_children(&mut instance, Some(self.id), self.report);
            let own_keys = std::mem::replace(&mut self.table, instance);
            overlay(&mut self.table, own_keys);
        }
    }

    /// Makes it a row of buttons: one for each option written out, or one repeated over a list.
    fn expand_choice(&mut self, options: &Value) {
        let span = &options.span;
        let value = self.table.remove("value");
        let action = self.table.remove("action");
        let (Some(value), Some(action)) = (value, action) else {
            self.table.set("row", empty_list(span));
            self.report.error(span, "a choice needs a `value`, and an `action` with {value} in it");
            return;
        };
        let choice = Choice { value, action, span };
        let buttons = if options.as_text().is_some() {
            self.table.set("each", options.clone());
            vec![OptionButton::for_each_row(span)]
        } else {
            let written = Vec::<OptionSpec>::read(options, self.report).unwrap_or_default();
            written.iter().map(OptionButton::written).collect()
        };
        let ids = buttons.into_iter().map(|button| self.add_option(&choice, button)).collect();
        self.table.set("row", list(ids, span));
        self.add_base_style("choice", span);
    }

    fn add_option(&mut self, choice: &Choice, button: OptionButton) -> Value {
        let span = choice.span;
        let current = choice.value.as_text().unwrap_or_default().trim_start_matches('$');
        let is_selected = format!("({current}) == {}", button.id_binding);
        let parameters = table_of(span, [("value", Value::text(button.id_in_action, span))]);
        let keys = [
            ("button", button.text),
            ("selected", Value::text(is_selected, &choice.value.span)),
            ("action", substitute(&choice.action, &parameters, self.report)),
            ("style", Value::text("option", span)),
        ];
        self.add_part(&button.part_name, table_of(span, keys), span)
    }

    /// Whether `ID.body` is declared, and not merely changed.
    fn has_body(&self) -> bool {
        let body = self.definitions.widgets.get(&format!("{}.body", self.id));
        body.is_some_and(|body| body.role != Role::Change)
    }

    /// Makes it a column of a header, a message's text, and a body that holds its children.
    fn expand_window(&mut self, role: Role, span: &Span) {
        let mut parts = Vec::new();
        if let Some(header) = self.add_header(span) {
            parts.push(header);
        }
        if let Some(text) = self.table.remove("text") {
            let mut label = self.label(text, "message-text", span);
            label.set("announce", true_at(span));
            parts.push(self.add_part("text", label, span));
        }
        parts.push(self.add_body(role, span));
        self.table.set("column", list(parts, span));
        if role == Role::Message && self.table.get("modal").is_none() {
            self.table.set("modal", true_at(span));
        }
        self.add_base_style("window", span);
    }

    /// Adds a row of the title and the close button, if the window has either.
    fn add_header(&mut self, span: &Span) -> Option<Value> {
        let mut children = Vec::new();
        if let Some(title) = self.table.remove("title") {
            let label = self.label(title, "window-title", span);
            children.push(self.add_part("title", label, span));
        }
        if matches!(self.table.get("closable"), Some(Value { data: Data::Bool(true), .. })) {
            let keys = [
                ("button", Value::text("", span)),
                ("icon", Value::text("close", span)),
                ("tooltip", Value::text("close", span)),
                ("action", Value::text(format!("close:{}", self.id), span)),
                ("style", Value::text("window-close", span)),
            ];
            children.push(self.add_part("close", table_of(span, keys), span));
        }
        if children.is_empty() {
            return None;
        }
        let keys = [("row", list(children, span)), ("style", Value::text("window-header", span))];
        Some(self.add_part("header", table_of(span, keys), span))
    }

    fn add_body(&mut self, role: Role, span: &Span) -> Value {
        let style = if role == Role::Message { "message-buttons" } else { "window-body" };
        let mut body =
            table_of(span, [("scrolls", true_at(span)), ("style", Value::text(style, span))]);
        for key in WidgetKind::CONTAINERS.into_iter().chain(BODY_KEYS) {
            if let Some(value) = self.table.remove(key) {
                body.set(key, value);
            }
        }
        if WidgetKind::CONTAINERS.iter().all(|key| body.get(key).is_none()) {
            body.set("column", empty_list(span));
        }
        self.add_part("body", body, span)
    }

    /// The keys of a label that shares the widget's `args`.
    fn label(&self, text: Value, style: &str, span: &Span) -> Table {
        let mut label = table_of(span, [("label", text), ("style", Value::text(style, span))]);
        if let Some(arguments) = self.table.get("args") {
            label.set("args", arguments.clone());
        }
        label
    }

    /// Defines `ID.NAME`, and returns that id for a list of children.
    fn add_part(&mut self, name: &str, keys: Table, span: &Span) -> Value {
        let id = At { value: format!("{}.{name}", self.id), span: span.clone() };
        let reference = Value::text(id.as_str(), span);
        let part = Value::table(keys, span);
        self.definitions.define(id, part, Role::Panel, Some(self.id), self.report);
        reference
    }

    /// Puts a style under those that the widget names.
    fn add_base_style(&mut self, name: &str, span: &Span) {
        let mut styles = vec![Value::text(name, span)];
        match self.table.remove("style") {
            Some(Value { data: Data::List(several), .. }) => styles.extend(several),
            Some(one) => styles.push(one),
            None => {}
        }
        self.table.set("style", list(styles, span));
    }
}

impl OptionButton {
    fn for_each_row(span: &Span) -> Self {
        Self {
            part_name: "option".to_owned(),
            text: Value::text("$item.name", span),
            id_binding: "item.id".to_owned(),
            id_in_action: "{item.id}".to_owned(),
        }
    }

    fn written(OptionSpec { id, name }: &OptionSpec) -> Self {
        Self {
            part_name: id.to_lowercase(),
            text: Value::text(name.as_str(), &name.span),
            id_binding: format!("'{}'", id.value),
            id_in_action: id.value.clone(),
        }
    }
}

/// A table whose keys are as if written at `span`.
fn table_of<const N: usize>(span: &Span, entries: [(&str, Value); N]) -> Table {
    let mut table = Table::default();
    for (key, value) in entries {
        table.insert(At { value: key.to_owned(), span: span.clone() }, value);
    }
    table
}

fn list(items: Vec<Value>, span: &Span) -> Value {
    Value { data: Data::List(items), span: span.clone() }
}

fn empty_list(span: &Span) -> Value {
    list(Vec::new(), span)
}

fn true_at(span: &Span) -> Value {
    Value { data: Data::Bool(true), span: span.clone() }
}
