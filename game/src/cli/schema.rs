//! JSON Schemas, made from the same declarations that read the files.

use super::{Outcome, Output};
use crate::content::{EMBEDDED, file_shapes};
use serde_json::{Map, Value, json};
use skewback_files::Shape;
use std::path::Path;

pub(super) fn schema(folder: Option<&Path>) -> Outcome {
    let Some(folder) = folder else {
        let json =
            Value::Object(schemas().map(|(kind, schema)| (kind.to_owned(), schema)).collect());
        return Ok(Output { text: format!("{json:#}"), json });
    };
    let mut written = Vec::new();
    for (name, text) in files() {
        super::write(&folder.join(&name), text.as_bytes())?;
        written.push(name);
    }
    Ok(Output {
        text: format!("Wrote {} into {}.", written.join(", "), folder.display()),
        json: json!({"written": written}),
    })
}

pub(super) fn files() -> Vec<(String, String)> {
    schemas().map(|(kind, schema)| (format!("{kind}.json"), format!("{schema:#}\n"))).collect()
}

fn schemas() -> impl Iterator<Item = (&'static str, Value)> {
    file_shapes().into_iter().map(|(kind, shape)| {
        // A level replaces its namesake whole. Every other file may be a patch, so none of its keys is required.
        let mut writer = Writer {
            definitions: Map::new(),
            requires: kind == "levels",
            has_parameters: kind == "ui",
        };
        let mut schema = if let Shape::Record(_, fields) = shape {
            writer.record(&fields())
        } else {
            writer.describe(&shape)
        };
        schema["properties"]["version"] = json!({"enum": [1], "description": "The file's format."});
        if ["themes", "biomes"].contains(&kind) {
            name_tokens(&mut schema["properties"]);
        }
        schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
        schema["title"] = format!("Skewback {kind}").into();
        schema["definitions"] = writer.definitions.into();
        (kind, schema)
    })
}

/// So that an editor completes the built-in theme's tokens.
fn name_tokens(sections: &mut Value) -> Option<()> {
    let theme: toml::Table =
        EMBEDDED.iter().find(|(path, _)| *path == "themes/default.toml")?.1.parse().ok()?;
    for (name, tokens) in theme.iter().filter_map(|(name, tokens)| Some((name, tokens.as_table()?)))
    {
        let any = sections[name]["additionalProperties"].clone();
        sections[name]["properties"] =
            tokens.keys().map(|token| (token.clone(), any.clone())).collect();
    }
    Some(())
}

struct Writer {
    definitions: Map<String, Value>,
    requires: bool,
    /// In a component, `"{name}"` may stand for any value.
    has_parameters: bool,
}

impl Writer {
    fn describe(&mut self, shape: &Shape) -> Value {
        match shape {
            Shape::Bool => json!({"type": "boolean"}),
            Shape::Number => json!({"type": "number"}),
            Shape::Whole => json!({"type": "integer", "minimum": 0}),
            Shape::Words(words) => json!({"enum": words}),
            Shape::List(item) => json!({"type": "array", "items": self.describe(item)}),
            Shape::Pair(item) => {
                json!({"type": "array", "items": self.describe(item), "minItems": 2, "maxItems": 2})
            }
            Shape::Map(value) => {
                json!({"type": "object", "additionalProperties": self.describe(value)})
            }
            Shape::Either(shapes) => {
                json!({"anyOf": Vec::from_iter(shapes.iter().map(|shape| self.describe(shape)))})
            }
            Shape::Record(name, fields) => {
                let name = name.to_lowercase().replace(' ', "-");
                if !self.definitions.contains_key(&name) {
                    // Held in place first, since a record may hold itself.
                    self.definitions.insert(name.clone(), Value::Null);
                    self.definitions[&name] = self.record(&fields());
                }
                json!({"$ref": format!("#/definitions/{name}")})
            }
            _ => json!({"type": "string"}),
        }
    }

    fn record(&mut self, fields: &[skewback_files::Field]) -> Value {
        let properties = Map::from_iter(fields.iter().map(|field| {
            let mut property = self.describe(&field.shape);
            if self.has_parameters
                && matches!(
                    field.shape,
                    Shape::Bool | Shape::Number | Shape::Whole | Shape::Words(_)
                )
            {
                property =
                    json!({"anyOf": [property, {"type": "string", "pattern": "^\\{.+\\}$"}]});
            }
            property["description"] = field.doc.into();
            if let Some(default) =
                field.default.as_ref().and_then(|default| serde_json::from_str(default).ok())
            {
                property["default"] = default;
            }
            if let Some(range) = &field.range {
                (property["minimum"], property["maximum"]) =
                    ((*range.start()).into(), (*range.end()).into());
            }
            (field.key.clone(), property)
        }));
        let required = Vec::from_iter(
            fields.iter().filter(|field| self.requires && field.required).map(|field| &field.key),
        );
        json!({"type": "object", "properties": properties, "required": required, "additionalProperties": false})
    }
}
