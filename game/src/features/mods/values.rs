//! The bindings for the content's faults and for the inspector.

use super::Mods;
use crate::features::common::Value;
use skewback_files::Severity;
use skewback_ui::{Datum, Type};
use std::path::Path;

const PROBLEM: &[(&str, Type)] = &[
    ("id", Type::Text),
    ("number", Type::Number),
    ("place", Type::Text),
    ("message", Type::Text),
    ("source", Type::Text),
];

const INSPECTED: &[(&str, Type)] = &[
    ("id", Type::Text),
    ("key", Type::Text),
    ("value", Type::Text),
    ("place", Type::Text),
    ("overridden", Type::Bool),
];

const MOD: &[(&str, Type)] = &[
    ("id", Type::Text),
    ("name", Type::Text),
    ("release", Type::Text),
    ("author", Type::Text),
    ("about", Type::Text),
    ("number", Type::Number),
    ("enabled", Type::Bool),
    ("has-picture", Type::Bool),
    ("errors", Type::Number),
    ("warnings", Type::Number),
    ("fault", Type::Text),
];

pub(crate) const VALUES: &[Value<Mods>] = &[
    Value::text("content.folder", "The player's own content folder.", |mods, _| {
        mods.folder.display().to_string()
    }),
    Value::list(
        "content.errors",
        "What keeps some of the content on disk from loading.",
        PROBLEM,
        |mods, _| problems(mods, Severity::Error),
    ),
    Value::list("content.warnings", "What loads, but should be looked at.", PROBLEM, |mods, _| {
        problems(mods, Severity::Warning)
    }),
    Value::list(
        "mods",
        "The installed mods, in the order that they load. `fault` is its first.",
        MOD,
        |mods, _| installed(mods),
    ),
    Value::text("mods.folder", "Where they are installed.", |mods, _| {
        mods.mods_folder().unwrap_or_default().display().to_string()
    }),
    Value::bool("content.rescued", "Whether mods' interfaces are set aside.", |mods, _| {
        mods.rescue.is_on
    }),
    Value::bool("inspector.open", "Whether the inspector is on.", |mods, _| mods.is_inspecting),
    Value::text("inspector.id", "The id of the widget inspected.", |mods, _| {
        mods.inspection.id.clone()
    }),
    Value::text("inspector.kind", "Its kind.", |mods, _| mods.inspection.kind.to_owned()),
    Value::text("inspector.place", "The file and line that declare it.", |mods, _| {
        mods.inspection.place.clone()
    }),
    Value::point("inspector.corner", "Its top left corner.", |mods, _| mods.inspection.rect.min),
    Value::point("inspector.size", "Its width and height.", |mods, _| mods.inspection.rect.size()),
    Value::list(
        "inspector.rows",
        "Its bindings and style keys, with where each was written.",
        INSPECTED,
        |mods, _| inspected(mods),
    ),
];

fn installed(mods: &Mods) -> Vec<Vec<Datum>> {
    let mut rows = Vec::new();
    for (found, number) in mods.installed.iter().zip(1_u32..) {
        let report = if found.is_enabled { &mods.report } else { &found.faults };
        let own = |severity| report.of(severity).filter(|fault| found.holds(&fault.file));
        let first = own(Severity::Error).chain(own(Severity::Warning)).next().map(|fault| {
            let file = Path::new(&fault.file).strip_prefix(&found.path).unwrap_or(Path::new(""));
            match file.to_string_lossy().as_ref() {
                "" => fault.message.clone(),
                file => format!("{file}:{}: {}", fault.line, fault.message),
            }
        });
        rows.push(vec![
            Datum::text(&found.id),
            Datum::text(&found.name),
            Datum::text(&found.release),
            Datum::text(&found.author),
            Datum::text(&found.about),
            Datum::Number(number.into()),
            Datum::Bool(found.is_enabled),
            Datum::Bool(found.picture_stamp.is_some()),
            Datum::Number(own(Severity::Error).count() as f64),
            Datum::Number(own(Severity::Warning).count() as f64),
            Datum::text(first.unwrap_or_default()),
        ]);
    }
    rows
}

fn problems(mods: &Mods, severity: Severity) -> Vec<Vec<Datum>> {
    let mut rows = Vec::new();
    for (fault, number) in mods.report.of(severity).zip(1_u32..) {
        rows.push(vec![
            Datum::text(number.to_string()),
            Datum::Number(number.into()),
            Datum::text(format!("{}:{}:{}", fault.file, fault.line, fault.column)),
            Datum::text(&fault.message),
            Datum::text(fault.source_line.trim()),
        ]);
    }
    rows
}

fn inspected(mods: &Mods) -> Vec<Vec<Datum>> {
    let mut rows = Vec::new();
    for (index, (key, value, place, is_overridden)) in mods.inspection.rows.iter().enumerate() {
        rows.push(vec![
            Datum::text(index.to_string()),
            Datum::text(key),
            Datum::text(value),
            Datum::text(place),
            Datum::Bool(*is_overridden),
        ]);
    }
    rows
}
