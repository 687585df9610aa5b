//! TOML text to located values, with plain words for the mistakes that people make.

use crate::{At, Data, Report, Source, Span, Table, Value};
use std::collections::BTreeSet;
use std::sync::Arc;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// The newest content format that this build reads.
const VERSION: f64 = 1.0;
/// Lists and tables inside one another. It keeps the readers, which recurse, well inside the stack.
const MAX_DEPTH: usize = 48;
/// How many of the parser's errors are looked at.
const MAX_SYNTAX_ERRORS: usize = 1000;
const CURLY_QUOTES: &str = "“”‘’„«»";
/// No-break, narrow no-break and zero-width.
const INVISIBLE_SPACES: [char; 3] = ['\u{a0}', '\u{202f}', '\u{200b}'];

/// Returns the file's top table without its `version`, or nothing if it cannot be trusted.
pub fn parse(source: &Arc<Source>, report: &mut Report) -> Option<Value> {
    let (table, errors) = DeTable::parse_recoverable(&source.text);
    if !errors.is_empty() {
        report_syntax_errors(&errors, source, report);
        return None;
    }
    let mut table = convert_table(table.get_ref(), source, 0, report)?;
    if let Some(version) = table.remove("version")
        && let Err(message) = check_version(&version)
    {
        return report.fail(&version.span, message);
    }
    Some(Value::table(table, &source.start()))
}

fn check_version(version: &Value) -> Result<(), String> {
    match version.data {
        Data::Number(VERSION) => Ok(()),
        Data::Number(number) if number > VERSION => {
            Err(format!("this file is in format {number}, which needs a newer Skewback"))
        }
        _ => Err(format!("`version` is the file's format, and must be {VERSION}")),
    }
}

/// Reports one error a line, since one mistake often trips the parser several times.
fn report_syntax_errors(errors: &[toml::de::Error], source: &Arc<Source>, report: &mut Report) {
    let mut reported_lines = BTreeSet::new();
    for error in errors.iter().take(MAX_SYNTAX_ERRORS) {
        let span = source.span(error.span().unwrap_or(0..0));
        if reported_lines.insert(span.line_start()) {
            report.syntax_error(&span, explain(&span, error.message()));
        }
    }
}

/// Names a common mistake on the line, or else gives the parser's own message.
fn explain(span: &Span, message: &str) -> String {
    let line = span.line_text();
    if let Some(quote) = line.chars().find(|&letter| CURLY_QUOTES.contains(letter)) {
        format!("curly quote {quote} found; TOML needs straight quotes, like \"this\"")
    } else if has_comma_in_number(line, span.offset_in_line()) {
        "comma in a number; write a decimal point, like 1.5, and no thousands separator".to_owned()
    } else if let Some(color) = unquoted_color(line) {
        format!("# begins a comment, so put the colour in quotes: \"{color}\"")
    } else if line.contains(INVISIBLE_SPACES) {
        "this line holds a no-break or zero-width space; type an ordinary one".to_owned()
    } else {
        message.to_owned()
    }
}

/// Such as `#ff8800`, where it follows an equals sign.
fn unquoted_color(line: &str) -> Option<&str> {
    let mut values = line.split('=').skip(1).map(str::trim_start);
    let value = values.find(|value| value.starts_with('#'))?;
    let digits = value[1..].bytes().take_while(u8::is_ascii_hexdigit).count();
    (digits >= 3).then(|| &value[..=digits])
}

/// Whether a comma between two digits lies at a byte offset, or just before it.
fn has_comma_in_number(line: &str, offset: usize) -> bool {
    let around = offset.saturating_sub(2)..(offset + 2).min(line.len());
    let bytes = line.as_bytes().get(around).unwrap_or_default();
    bytes.windows(3).any(|three| matches!(three, [b'0'..=b'9', b',', b'0'..=b'9']))
}

/// Puts keys in lower case. Goes on past a faulty value, so as to report them all.
fn convert_table(
    table: &DeTable,
    source: &Arc<Source>,
    depth: usize,
    report: &mut Report,
) -> Option<Table> {
    let mut converted = Table::default();
    let mut is_complete = true;
    for (key, value) in table {
        let key = At { value: key.get_ref().to_lowercase(), span: source.span(key.span()) };
        if converted.get(&key).is_some() {
            let message =
                format!("`{}` is given twice; letter case does not tell keys apart", key.value);
            report.error(&key.span, message);
        }
        match convert_value(value, source, depth + 1, report) {
            Some(value) => converted.insert(key, value),
            None => is_complete = false,
        }
    }
    is_complete.then_some(converted)
}

fn convert_value(
    value: &Spanned<DeValue>,
    source: &Arc<Source>,
    depth: usize,
    report: &mut Report,
) -> Option<Value> {
    let span = source.span(value.span());
    if depth > MAX_DEPTH && matches!(value.get_ref(), DeValue::Array(_) | DeValue::Table(_)) {
        return report.fail(&span, format!("nested more than {MAX_DEPTH} deep"));
    }
    let data = match value.get_ref() {
        DeValue::Boolean(value) => Data::Bool(*value),
        DeValue::String(text) => Data::Text(text.to_string()),
        DeValue::Integer(integer) => {
            let integer = i64::from_str_radix(integer.as_str(), integer.radix()).ok();
            finite_number(integer.map(|integer| integer as f64), &span, report)?
        }
        DeValue::Float(float) => finite_number(float.as_str().parse().ok(), &span, report)?,
        DeValue::Datetime(_) => {
            return report.fail(&span, "a date or time has no use here; put it in quotes");
        }
        DeValue::Array(items) => {
            let converted: Vec<Value> = items
                .iter()
                .filter_map(|item| convert_value(item, source, depth + 1, report))
                .collect();
            if converted.len() < items.len() {
                return None;
            }
            Data::List(converted)
        }
        DeValue::Table(table) => Data::Table(convert_table(table, source, depth, report)?),
    };
    Some(Value { data, span })
}

fn finite_number(parsed: Option<f64>, span: &Span, report: &mut Report) -> Option<Data> {
    match parsed {
        Some(number) if number.is_finite() => Some(Data::Number(number)),
        _ => report.fail(span, format!("`{}` is not a number that can be used", span.text())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Severity;

    fn errors(text: &str) -> Vec<String> {
        let mut report = Report::default();
        parse(&Source::new("a.toml", text, 0), &mut report);
        report.of(Severity::Error).map(|error| error.message.clone()).collect()
    }

    #[test]
    fn keys_lose_their_case_and_the_version_is_taken_out() {
        let source = Source::new("a.toml", "version = 1\nName = 'Ab'", 0);
        let file = parse(&source, &mut Report::default()).unwrap();
        assert_eq!(file.get("name").unwrap().as_text(), Some("Ab"));
        assert!(file.get("version").is_none());
    }

    #[test]
    fn each_common_mistake_gets_one_plain_message() {
        let cases = [
            ("a = “b”", "curly quote “"),
            ("a = 1,5", "comma in a number"),
            ("a =\u{a0}1", "no-break or zero-width space"),
            ("a = 2020-01-01", "a date or time"),
            ("a = 1\nA = 2", "`a` is given twice"),
            ("version = 2", "needs a newer Skewback"),
            ("version = 'one'", "must be 1"),
        ];
        for (text, expected) in cases {
            let errors = errors(text);
            assert_eq!(errors.len(), 1, "{errors:?}");
            assert!(errors[0].contains(expected), "{errors:?}");
        }
    }

    #[test]
    fn every_unusable_number_is_reported() {
        assert_eq!(errors("a = [nan, 1, inf]\nb = 99999999999999999999").len(), 3);
    }
}
