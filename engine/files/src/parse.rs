//! TOML text to located values, with plain words for the slips that people make.

use crate::{At, Data, Report, Source, Span, Table, Value};
use std::sync::Arc;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// The newest content format that this build reads.
const VERSION: f64 = 1.0;
const DEEPEST: usize = 48;

/// Returns the file's top table without its `version`, or nothing if it cannot be trusted.
pub fn parse(source: &Arc<Source>, report: &mut Report) -> Option<Value> {
    let (table, errors) = DeTable::parse_recoverable(&source.text);
    let mut lines = std::collections::BTreeSet::new();
    for error in errors.iter().take(1000) {
        let span = source.span(error.span().unwrap_or(0..0));
        // One slip often trips the parser several times on its line.
        if lines.insert(span.range.start - span.in_line().1) {
            report.syntax_error(&span, explain(&span, error.message()));
        }
    }
    if !errors.is_empty() {
        return None;
    }
    let mut table = convert_table(table.get_ref(), source, 0, report)?;
    match table.remove("version") {
        None | Some(Value { data: Data::Number(VERSION), .. }) => {
            Some(Value::table(table, &source.start()))
        }
        Some(Value { data: Data::Number(version), span }) if version > VERSION => report
            .fail(&span, format!("this file is in format {version}, which needs a newer Skewback")),
        Some(other) => report
            .fail(&other.span, format!("`version` is the file's format, and must be {VERSION}")),
    }
}

fn explain(span: &Span, message: &str) -> String {
    let (line, offset) = span.in_line();
    let near = line
        .as_bytes()
        .get(offset.saturating_sub(2)..(offset + 2).min(line.len()))
        .unwrap_or_default();
    if let Some(quote) = line.chars().find(|letter| "“”‘’„«»".contains(*letter)) {
        format!("curly quote {quote} found; TOML needs straight quotes, like \"this\"")
    } else if near
        .windows(3)
        .any(|three| three[0].is_ascii_digit() && three[1] == b',' && three[2].is_ascii_digit())
    {
        "comma in a number; write a decimal point, like 1.5, and no thousands separator".to_owned()
    } else if line.contains(['\u{a0}', '\u{202f}', '\u{200b}']) {
        "this line holds a no-break or zero-width space; type an ordinary one".to_owned()
    } else {
        message.to_owned()
    }
}

fn convert_table(
    table: &DeTable,
    source: &Arc<Source>,
    depth: usize,
    report: &mut Report,
) -> Option<Table> {
    let (mut converted, mut whole) = (Table::default(), true);
    for (key, value) in table {
        let key = At { value: key.get_ref().to_lowercase(), span: source.span(key.span()) };
        if converted.get(&key).is_some() {
            report.error(
                &key.span,
                format!("`{}` is given twice; letter case does not tell keys apart", key.value),
            );
        }
        match convert(value, source, depth + 1, report) {
            Some(value) => converted.insert(key, value),
            None => whole = false,
        }
    }
    whole.then_some(converted)
}

fn convert(
    value: &Spanned<DeValue>,
    source: &Arc<Source>,
    depth: usize,
    report: &mut Report,
) -> Option<Value> {
    let span = source.span(value.span());
    if depth > DEEPEST {
        return report.fail(&span, format!("nested more than {DEEPEST} deep"));
    }
    let mut number = |number: Option<f64>| match number.filter(|number| number.is_finite()) {
        Some(number) => Some(Data::Number(number)),
        None => report.fail(&span, format!("`{}` is not a number that can be used", span.text())),
    };
    let data = match value.get_ref() {
        DeValue::Boolean(value) => Data::Bool(*value),
        DeValue::String(text) => Data::Text(text.to_string()),
        DeValue::Integer(whole) => {
            number(i64::from_str_radix(whole.as_str(), whole.radix()).ok().map(|n| n as f64))?
        }
        DeValue::Float(float) => number(float.as_str().parse().ok())?,
        DeValue::Datetime(_) => {
            return report.fail(&span, "a date or time has no use here; put it in quotes");
        }
        DeValue::Array(items) => {
            let items: Vec<_> =
                items.iter().map(|item| convert(item, source, depth + 1, report)).collect();
            Data::List(items.into_iter().collect::<Option<_>>()?)
        }
        DeValue::Table(table) => Data::Table(convert_table(table, source, depth, report)?),
    };
    Some(Value { data, span })
}
