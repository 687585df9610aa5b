//! Writes `docs/reference.md` from the declarations that read content.
//! `UPDATE_REFERENCE=1 cargo test reference` refreshes it.

use super::source_path;
use crate::app::manifest;
use crate::content::file_shapes;
use skewback_files::{Field, Files, Shape};
use skewback_ui::{ActionSpec, Manifest, Type};

const INTRODUCTION: &str = "# Content reference\n\n\
    Generated from the code. [Modding](modding.md) shows how the parts fit. \
    A switch is false if not given,\nunless it says otherwise. \
    Tokens are listed in [the default theme](../content/themes/default.toml).\n";
/// Fewer keys than this are repeated, and not referred to.
const MIN_SHARED_KEYS: usize = 4;
/// More than content has.
const MAX_RECORDS: usize = 1000;

/// A kind of table in a content file, which gets a section of its own.
#[derive(Clone)]
struct Record {
    name: &'static str,
    fields: Vec<Field>,
}

impl Record {
    /// Whether it has all of a smaller record's keys, with the same meanings.
    fn extends(&self, other: &Record) -> bool {
        let is_here = |theirs: &Field| {
            self.fields.iter().any(|field| field.key == theirs.key && field.doc == theirs.doc)
        };
        (MIN_SHARED_KEYS..self.fields.len()).contains(&other.fields.len())
            && other.fields.iter().all(is_here)
    }

    fn has_key_of(&self, other: &Field) -> bool {
        self.fields.iter().any(|field| field.key == other.key)
    }
}

fn link(name: &str) -> String {
    let name = name.to_lowercase();
    format!("[{name}](#{})", name.replace(' ', "-"))
}

/// A shape in words. Records that are met go on the end of `records`.
fn describe(shape: &Shape, records: &mut Vec<Record>) -> String {
    match shape {
        Shape::Bool => "true or false".into(),
        Shape::Whole => "whole number".into(),
        Shape::Text(name) => (*name).into(),
        Shape::Words(words) => format!("`{}`", words.join("`, `")),
        Shape::List(item) => format!("list of {}", describe(item, records)),
        Shape::Pair(item) => format!("pair of {}", describe(item, records)),
        Shape::Map(item) => format!("named {}", describe(item, records)),
        Shape::Either(shapes) => {
            let choices: Vec<_> = shapes.iter().map(|shape| describe(shape, records)).collect();
            choices.join(", or ")
        }
        Shape::Record(name, fields) => {
            if records.iter().all(|known| known.name != *name) {
                records.push(Record { name, fields: fields() });
            }
            link(name)
        }
        _ => "number".into(),
    }
}

/// The title and the first two lines of a table.
fn table_head(title: &str, columns: &[&str]) -> String {
    format!("\n{title}\n\n{}{}", table_row(columns), table_row(&vec!["---"; columns.len()]))
}

fn table_row(cells: &[&str]) -> String {
    let escaped: Vec<String> = cells.iter().map(|cell| cell.replace('|', "\\|")).collect();
    format!("| {} |\n", escaped.join(" | "))
}

fn bindings_section(manifest: &Manifest) -> String {
    let mut section = table_head("## Bindings", &["Name", "Type", "Meaning"]);
    for value in &manifest.values {
        let kind = match value.kind {
            Type::List(fields) => {
                let names: Vec<&str> = fields.iter().map(|&(name, _)| name).collect();
                format!("rows of `{}`", names.join("`, `"))
            }
            other => other.name().to_owned(),
        };
        section += &table_row(&[&format!("`{}`", value.name), &kind, value.doc]);
    }
    section
}

fn actions_section(manifest: &Manifest) -> String {
    let mut section = table_head("## Actions", &["Action", "Effect"]);
    for action in manifest.actions.iter().cloned().chain(ActionSpec::of_the_ui(&[], &[])) {
        section += &table_row(&[&format!("`{}`", action.form()), action.doc]);
    }
    section
}

fn files_section(records: &mut Vec<Record>) -> String {
    let mut section = table_head("## Files", &["Folder", "Each file holds"]);
    for (kind, shape) in file_shapes() {
        let place = if kind == "mod" { "`mod.toml`".to_owned() } else { format!("`{kind}/`") };
        section += &table_row(&[&place, &describe(&shape, records)]);
    }
    section
}

fn field_row(field: &Field, records: &mut Vec<Record>) -> String {
    let mut key = format!("`{}`", field.key);
    if field.required {
        key += " (needed)";
    }
    let mut value = describe(&field.shape, records);
    if let Some(range) = &field.range {
        value += &format!(", {} to {}", range.start(), range.end());
    }
    if let Some(default) = &field.default {
        value += &format!("; `{default}` if not given");
    }
    table_row(&[&key, &value, field.doc])
}

fn record_section(record: &Record, records: &mut Vec<Record>) -> String {
    // Every row is made first, since the record that this one extends may be met in one of them.
    let rows: Vec<String> = record.fields.iter().map(|field| field_row(field, records)).collect();
    // Styles share most of their keys, which are given once.
    let extended = records.iter().filter(|other| record.extends(other));
    let base = extended.max_by_key(|other| other.fields.len());

    let mut section = table_head(&format!("### {}", record.name), &["Key", "Value", "Meaning"]);
    for (field, row) in record.fields.iter().zip(&rows) {
        if !base.is_some_and(|base| base.has_key_of(field)) {
            section += row;
        }
    }
    if let Some(base) = base {
        section += &format!("\nIt also takes the keys of a {}.\n", link(base.name));
    }
    section
}

fn reference() -> String {
    let manifest = manifest(&Files::default(), &["MATERIAL"]);
    let mut page = INTRODUCTION.to_owned();
    page += &bindings_section(&manifest);
    page += &actions_section(&manifest);
    page += &format!("\n## Slots\n\n`{}`\n", manifest.slots.join("`, `"));

    let mut records = Vec::new();
    page += &files_section(&mut records);
    // The list grows as each section meets the records inside it.
    for index in 0..MAX_RECORDS {
        let Some(record) = records.get(index).cloned() else { return page };
        page += &record_section(&record, &mut records);
    }
    panic!("the records never end");
}

#[test]
fn the_reference_matches_the_code() {
    let path = source_path("docs/reference.md");
    if std::env::var_os("UPDATE_REFERENCE").is_some() {
        std::fs::write(&path, reference()).unwrap();
    }
    let written = std::fs::read_to_string(path).unwrap().replace('\r', "");
    assert!(written == reference(), "run this test again with UPDATE_REFERENCE=1");
}
