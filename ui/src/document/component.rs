//! Makes an instance of a component, by filling in its parameters.

use super::normalize;
use super::spec::Widget;
use skewback_files::{Data, Map, Read, Report, Span, Table, Value};

/// Keeps a parameter that doubles at each level from filling memory.
const MAX_PARAMETER_BYTES: usize = 4096;
/// The longest that a text may grow as its parameters are filled in.
const MAX_TEXT_BYTES: usize = 4 * MAX_PARAMETER_BYTES;

/// The keys of the component called `name`, with the arguments given under `with`.
pub(super) fn instantiate(
    name: &Value,
    arguments: Option<Value>,
    components: &Map<Widget>,
    report: &mut Report,
) -> Option<Table> {
    let wanted = normalize(&String::read(name, report)?);
    let Some(component) = components.get(&wanted) else {
        return report.unknown(&name.span, "component", &wanted, components.names());
    };
    let mut body = into_table(component.raw.clone(), report)?;
    let mut parameters = match body.remove("params") {
        Some(defaults) => into_table(defaults, report)?,
        None => Table::default(),
    };
    if let Some(arguments) = arguments {
        for (key, value) in into_table(arguments, report)? {
            if parameters.get(&key).is_none() {
                let known = parameters.iter().map(|(known, _)| known.as_str());
                report.unknown::<()>(&key.span, "parameter", &key, known);
            }
            parameters.insert(key, value);
        }
    }
    for (_, value) in parameters.iter() {
        if size(value) > MAX_PARAMETER_BYTES {
            let message = format!("a parameter may be at most {MAX_PARAMETER_BYTES} bytes long");
            return report.fail(&value.span, message);
        }
    }
    Some(substitute_in_table(&body, &parameters, report))
}

/// The value with each `{name}` in it replaced by that parameter.
pub(super) fn substitute(value: &Value, parameters: &Table, report: &mut Report) -> Value {
    let data = match &value.data {
        Data::Text(text) => return substitute_in_text(text, &value.span, parameters, report),
        Data::List(items) => {
            Data::List(items.iter().map(|item| substitute(item, parameters, report)).collect())
        }
        Data::Table(table) => Data::Table(substitute_in_table(table, parameters, report)),
        Data::Bool(_) | Data::Number(_) => value.data.clone(),
    };
    Value { data, span: value.span.clone() }
}

fn substitute_in_table(table: &Table, parameters: &Table, report: &mut Report) -> Table {
    let mut filled = Table::default();
    for (key, value) in table.iter() {
        filled.insert(key.clone(), substitute(value, parameters, report));
    }
    filled
}

fn substitute_in_text(text: &str, span: &Span, parameters: &Table, report: &mut Report) -> Value {
    // Alone in a string, a parameter keeps its own type and place.
    if let Some(name) = text.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'))
        && let Some(parameter) = parameters.get(name)
    {
        return parameter.clone();
    }
    let mut text = text.to_owned();
    for (name, parameter) in parameters.iter() {
        let hole = format!("{{{}}}", name.value);
        let replacement = parameter.as_text().unwrap_or(parameter.span.text());
        let growth = text.matches(&hole).count() * replacement.len();
        if text.len() + growth > MAX_TEXT_BYTES {
            report.error(span, "this text grows too long when its parameters are filled in");
            break;
        }
        text = text.replace(&hole, replacement);
    }
    Value::text(text, span)
}

fn into_table(value: Value, report: &mut Report) -> Option<Table> {
    match value.data {
        Data::Table(table) => Some(table),
        _ => value.expected("a table", report),
    }
}

/// The bytes of text in a value. Any other value, and an empty text, counts as one.
fn size(value: &Value) -> usize {
    match &value.data {
        Data::Text(text) => text.len().max(1),
        Data::List(items) => 1 + items.iter().map(size).sum::<usize>(),
        Data::Table(table) => 1 + table.iter().map(|(_, value)| size(value)).sum::<usize>(),
        Data::Bool(_) | Data::Number(_) => 1,
    }
}
