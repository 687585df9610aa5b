//! Writes `docs/reference.md` from the declarations that read content. `UPDATE_REFERENCE=1 cargo test` refreshes it.

use crate::content::file_shapes;
use skewback_files::{Field, Files, Shape};
use skewback_ui::{ActionSpec, Type};

fn anchor(name: &str) -> String {
    format!("[{}](#{})", name.to_lowercase(), name.to_lowercase().replace(' ', "-"))
}

/// Records that are met go on the end of `records`.
fn describe(shape: &Shape, records: &mut Vec<(&'static str, Vec<Field>)>) -> String {
    match shape {
        Shape::Bool => "true or false".into(),
        Shape::Whole => "whole number".into(),
        Shape::Text(name) => (*name).into(),
        Shape::Words(words) => format!("`{}`", words.join("`, `")),
        Shape::List(item) => format!("list of {}", describe(item, records)),
        Shape::Pair(item) => format!("pair of {}", describe(item, records)),
        Shape::Map(item) => format!("named {}", describe(item, records)),
        Shape::Either(shapes) => {
            Vec::from_iter(shapes.iter().map(|shape| describe(shape, records))).join(", or ")
        }
        Shape::Record(name, fields) => {
            if records.iter().all(|(known, _)| known != name) {
                records.push((name, fields()));
            }
            anchor(name)
        }
        _ => "number".into(),
    }
}

fn table(title: &str, heads: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let line = |cells: Vec<String>| {
        format!(
            "| {} |\n",
            Vec::from_iter(cells.iter().map(|cell| cell.replace('|', "\\|"))).join(" | ")
        )
    };
    let top =
        [heads.iter().map(|head| head.to_string()).collect(), vec!["---".to_owned(); heads.len()]];
    format!("\n{title}\n\n{}", String::from_iter(top.into_iter().chain(rows).map(line)))
}

fn reference() -> String {
    let manifest = crate::app::manifest(&Files::default(), &["MATERIAL"]);
    let mut page =
        "# Content reference\n\nGenerated from the code. [Modding](modding.md) shows how the parts fit. A switch is false if not given,\nunless it says otherwise. Tokens are listed in [the default theme](../content/themes/default.toml).\n".to_owned();
    let values = manifest.values.iter().map(|value| {
        let kind = match value.kind {
            Type::List(fields) => {
                format!(
                    "rows of `{}`",
                    Vec::from_iter(fields.iter().map(|field| field.0)).join("`, `")
                )
            }
            other => other.name().to_owned(),
        };
        vec![format!("`{}`", value.name), kind, value.doc.to_owned()]
    });
    page += &table("## Bindings", &["Name", "Type", "Meaning"], values);
    let actions = manifest.actions.iter().cloned().chain(ActionSpec::of_the_ui(&[], &[]));
    let actions = actions.map(|action| vec![format!("`{}`", action.form()), action.doc.to_owned()]);
    page += &table("## Actions", &["Action", "Effect"], actions);
    page += &format!("\n## Slots\n\n`{}`\n", manifest.slots.join("`, `"));

    let mut records = Vec::new();
    let folders = file_shapes()
        .into_iter()
        .map(|(kind, shape)| vec![format!("`{kind}/`"), describe(&shape, &mut records)]);
    page += &table("## Files", &["Folder", "Each file holds"], Vec::from_iter(folders));
    let mut done = 0;
    while let Some((name, fields)) = records.get(done).cloned() {
        // Styles share most of their keys, which are given once.
        let is_shared = |(_, other): &&(&str, Vec<Field>)| {
            (4..fields.len()).contains(&other.len())
                && other.iter().all(|key| {
                    fields.iter().any(|field| (&field.key, field.doc) == (&key.key, key.doc))
                })
        };
        fields.iter().for_each(|field| drop(describe(&field.shape, &mut records)));
        let shared = records.iter().filter(is_shared).max_by_key(|(_, other)| other.len()).cloned();
        let own = fields.iter().filter(|field| {
            shared.iter().flat_map(|(_, other)| other).all(|key| key.key != field.key)
        });
        let rows = own.map(|field| {
            let range =
                field.range.as_ref().map(|range| format!(", {} to {}", range.start(), range.end()));
            let key = format!("`{}`{}", field.key, if field.required { " (needed)" } else { "" });
            let default =
                field.default.as_ref().map(|default| format!("; `{default}` if not given"));
            let value = describe(&field.shape, &mut records)
                + &range.unwrap_or_default()
                + &default.unwrap_or_default();
            vec![key, value, field.doc.to_owned()]
        });
        page += &table(&format!("### {name}"), &["Key", "Value", "Meaning"], Vec::from_iter(rows));
        page.extend(
            shared.map(|(other, _)| format!("\nIt also takes the keys of a {}.\n", anchor(other))),
        );
        done += 1;
    }
    page
}

#[test]
fn the_reference_matches_the_code() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/reference.md");
    if std::env::var_os("UPDATE_REFERENCE").is_some() {
        std::fs::write(path, reference()).unwrap();
    }
    let written = std::fs::read_to_string(path).unwrap().replace('\r', "");
    assert!(written == reference(), "run this test again with UPDATE_REFERENCE=1");
}
