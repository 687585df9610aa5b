//! Rewrites components, choices, windows and message boxes as plain widgets, each with an id of its own.

use super::Kind;
use super::gather::{Definitions, Role, overlay};
use super::spec::{OptionSpec, Widget};
use skewback_files::{At, Data, Map, Read, Report, Span, Table, Value};

const DEEPEST_COMPONENT: usize = 16;
/// Keeps a parameter that doubles at each level from filling memory.
const MOST_PARAMETER_BYTES: usize = 4096;
/// The keys of a window that concern its contents rather than its frame.
const BODY_KEYS: [&str; 8] =
    ["gap", "align", "justify", "wrap", "columns", "direction", "each", "filter"];

impl Definitions {
    pub(super) fn expand(&mut self, components: &Map<Widget>, report: &mut Report) {
        while let Some(id) = self.waiting.pop() {
            let Some(definition) = self.widgets.get_mut(&id) else { continue };
            let (mut table, role, span) =
                (std::mem::take(&mut definition.table), definition.role, definition.span.clone());
            let mut nesting = id.matches('.').count();
            while let Some(name) = table.remove("component") {
                nesting += 1;
                if nesting > DEEPEST_COMPONENT {
                    report.error(
                        &name.span,
                        format!("components nest more than {DEEPEST_COMPONENT} deep; one may hold itself, in a cycle"),
                    );
                    table.set("column", list(Vec::new(), &span));
                    break;
                }
                let mut made = instantiate(&name, table.remove("with"), components, report)
                    .unwrap_or_else(|| widget(&span, [("column", list(Vec::new(), &span))]));
                self.lift_children(&mut made, Some(&id), report);
                overlay(&mut made, table);
                table = made;
            }
            if let Some(options) = table.remove("choice") {
                self.expand_choice(&id, &mut table, &options, report);
            }
            if matches!(role, Role::Window | Role::Message)
                && !self
                    .widgets
                    .get(&format!("{id}.body"))
                    .is_some_and(|body| body.role != Role::Change)
            {
                self.expand_window(&id, &mut table, role, &span, report);
            }
            if let Some(definition) = self.widgets.get_mut(&id) {
                definition.table = table;
            }
        }
    }

    /// Defines a part of `owner`, and returns a reference to it.
    fn part(
        &mut self,
        owner: &str,
        name: &str,
        table: Table,
        span: &Span,
        report: &mut Report,
    ) -> Value {
        let id = At { value: format!("{owner}.{name}"), span: span.clone() };
        let reference = Value::text(id.as_str(), span);
        self.define(id, Value::table(table, span), Role::Panel, Some(owner), report);
        reference
    }

    fn expand_choice(&mut self, id: &str, table: &mut Table, options: &Value, report: &mut Report) {
        let span = &options.span;
        let (Some(value), Some(action)) = (table.remove("value"), table.remove("action")) else {
            table.set("row", list(Vec::new(), span));
            return report
                .error(span, "a choice needs a `value`, and an `action` with {value} in it");
        };
        let mut button =
            |name: &str, text: Value, binding: &str, in_action: &str, report: &mut Report| {
                let selected = format!(
                    "({}) == {binding}",
                    value.as_text().unwrap_or_default().trim_start_matches('$')
                );
                let chosen = substituted(
                    &action,
                    &widget(span, [("value", Value::text(in_action, span))]),
                    report,
                );
                let keys = [
                    ("button", text),
                    ("selected", Value::text(selected, &value.span)),
                    ("action", chosen),
                    ("style", Value::text("option", span)),
                ];
                self.part(id, name, widget(span, keys), span, report)
            };
        let buttons = if options.as_text().is_some() {
            table.set("each", options.clone());
            vec![button("option", Value::text("$item.name", span), "item.id", "{item.id}", report)]
        } else {
            let written = Vec::<OptionSpec>::read(options, report).unwrap_or_default();
            let buttons = written.iter().map(|OptionSpec { id, name }| {
                button(
                    &id.to_lowercase(),
                    Value::text(name.as_str(), &name.span),
                    &format!("'{}'", id.value),
                    id,
                    report,
                )
            });
            buttons.collect()
        };
        table.set("row", list(buttons, span));
        add_style(table, "choice", span);
    }

    fn expand_window(
        &mut self,
        id: &str,
        table: &mut Table,
        role: Role,
        span: &Span,
        report: &mut Report,
    ) {
        let text = |text: &str| Value::text(text, span);
        let yes = Value { data: Data::Bool(true), span: span.clone() };
        let arguments = table.get("args").cloned();
        let label = |words: Value, style: &str| {
            let mut label = widget(span, [("label", words), ("style", text(style))]);
            arguments.iter().for_each(|arguments| label.set("args", arguments.clone()));
            label
        };
        let (mut header, mut parts) = (Vec::new(), Vec::new());
        if let Some(title) = table.remove("title") {
            header.push(self.part(id, "title", label(title, "window-title"), span, report));
        }
        if matches!(table.get("closable"), Some(Value { data: Data::Bool(true), .. })) {
            let keys = [
                ("button", ""),
                ("icon", "close"),
                ("tooltip", "close"),
                ("action", &format!("close:{id}")),
                ("style", "window-close"),
            ];
            header.push(self.part(
                id,
                "close",
                widget(span, keys.map(|(key, value)| (key, text(value)))),
                span,
                report,
            ));
        }
        if !header.is_empty() {
            let keys = [("row", list(header, span)), ("style", text("window-header"))];
            parts.push(self.part(id, "header", widget(span, keys), span, report));
        }
        if let Some(words) = table.remove("text") {
            let mut said = label(words, "message-text");
            said.set("announce", yes.clone());
            parts.push(self.part(id, "text", said, span, report));
        }

        let mut body = widget(
            span,
            [
                ("scrolls", yes.clone()),
                (
                    "style",
                    text(if role == Role::Message { "message-buttons" } else { "window-body" }),
                ),
            ],
        );
        for key in Kind::CONTAINERS.into_iter().chain(BODY_KEYS) {
            table.remove(key).into_iter().for_each(|value| body.set(key, value));
        }
        if Kind::CONTAINERS.iter().all(|key| body.get(key).is_none()) {
            body.set("column", list(Vec::new(), span));
        }
        parts.push(self.part(id, "body", body, span, report));
        table.set("column", list(parts, span));
        if role == Role::Message && table.get("modal").is_none() {
            table.set("modal", yes);
        }
        add_style(table, "window", span);
    }
}

fn instantiate(
    name: &Value,
    given: Option<Value>,
    components: &Map<Widget>,
    report: &mut Report,
) -> Option<Table> {
    let wanted = String::read(name, report)?.trim().to_lowercase();
    let Widget(component) = components
        .get(&wanted)
        .or_else(|| report.unknown(&name.span, "component", &wanted, components.names()))?;
    let table_of = |value: &Value, report: &mut Report| {
        value.as_table().cloned().or_else(|| value.expected("a table", report))
    };
    let mut body = table_of(component, report)?;
    let mut parameters = body
        .remove("params")
        .map_or(Some(Table::default()), |declared| table_of(&declared, report))?;
    for (key, value) in given.map_or(Some(Table::default()), |given| table_of(&given, report))? {
        if parameters.get(&key).is_none() {
            report.unknown::<()>(
                &key.span,
                "parameter",
                &key,
                parameters.iter().map(|(key, _)| key.as_str()),
            );
        }
        parameters.insert(key, value);
    }
    if let Some((_, value)) =
        parameters.iter().find(|(_, value)| weight(value) > MOST_PARAMETER_BYTES)
    {
        return report.fail(
            &value.span,
            format!("a parameter may be at most {MOST_PARAMETER_BYTES} characters long"),
        );
    }
    table_of(&substituted(&Value::table(body, &component.span), &parameters, report), report)
}

fn weight(value: &Value) -> usize {
    1 + match &value.data {
        Data::Text(text) => text.len(),
        Data::List(items) => items.iter().map(weight).sum(),
        Data::Table(table) => table.iter().map(|(_, value)| weight(value)).sum(),
        Data::Bool(_) | Data::Number(_) => 0,
    }
}

/// With each `{name}` replaced. Alone in a string, it brings the parameter's own type and place.
fn substituted(value: &Value, parameters: &Table, report: &mut Report) -> Value {
    let data = match &value.data {
        Data::Text(text) => {
            if let Some(whole) =
                text.strip_prefix('{').and_then(|rest| parameters.get(rest.strip_suffix('}')?))
            {
                return whole.clone();
            }
            let mut text = text.clone();
            for (name, given) in parameters.iter() {
                let (hole, words) =
                    (format!("{{{}}}", name.value), given.as_text().unwrap_or(given.span.text()));
                if text.len() + text.matches(&hole).count() * words.len() > 4 * MOST_PARAMETER_BYTES
                {
                    report.error(
                        &value.span,
                        "this text grows too long when its parameters are filled in",
                    );
                    break;
                }
                text = text.replace(&hole, words);
            }
            Data::Text(text)
        }
        Data::List(items) => {
            Data::List(items.iter().map(|item| substituted(item, parameters, report)).collect())
        }
        Data::Table(table) => {
            let mut filled = Table::default();
            table.iter().for_each(|(key, value)| {
                filled.insert(key.clone(), substituted(value, parameters, report))
            });
            Data::Table(filled)
        }
        other => other.clone(),
    };
    Value { data, span: value.span.clone() }
}

fn widget<const N: usize>(span: &Span, keys: [(&str, Value); N]) -> Table {
    let mut table = Table::default();
    keys.into_iter().for_each(|(key, value)| {
        table.insert(At { value: key.to_owned(), span: span.clone() }, value)
    });
    table
}

fn list(items: Vec<Value>, span: &Span) -> Value {
    Value { data: Data::List(items), span: span.clone() }
}

/// Puts a style under those that the widget names.
fn add_style(table: &mut Table, name: &str, span: &Span) {
    let mut styles = vec![Value::text(name, span)];
    match table.remove("style") {
        Some(Value { data: Data::List(named), .. }) => styles.extend(named),
        named => styles.extend(named),
    }
    table.set("style", list(styles, span));
}
