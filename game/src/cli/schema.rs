//! `skewback schema`: JSON Schemas, made from the same declarations that read the files.

use super::{CommandResult, Output};
use crate::content::{embedded_text, file_shapes};
use serde_json::{Map, Value, json};
use skewback_files::{Field, Shape};
use std::path::Path;

/// The schema of one kind of content, as a file.
pub(super) struct SchemaFile {
    /// A file name such as `levels.json`.
    pub(super) name: String,
    /// The schema as indented JSON.
    pub(super) text: String,
}

/// Writes every schema into a folder, or with no folder gives them as one JSON object.
pub(super) fn schema(folder: Option<&Path>) -> CommandResult {
    let Some(folder) = folder else {
        let json = Value::Object(schemas_by_kind());
        return Ok(Output { text: format!("{json:#}"), json });
    };
    let mut written = Vec::new();
    for file in files() {
        super::write(&folder.join(&file.name), file.text.as_bytes())?;
        written.push(file.name);
    }
    Ok(Output {
        text: format!("Wrote {} into {}.", written.join(", "), folder.display()),
        json: json!({"written": written}),
    })
}

/// A schema for each kind of TOML file.
pub(super) fn files() -> Vec<SchemaFile> {
    let mut files = Vec::new();
    for (kind, schema) in schemas_by_kind() {
        files.push(SchemaFile { name: format!("{kind}.json"), text: format!("{schema:#}\n") });
    }
    files
}

fn schemas_by_kind() -> Map<String, Value> {
    let mut schemas = Map::new();
    for (kind, shape) in file_shapes() {
        schemas.insert(kind.to_owned(), schema_of_kind(kind, &shape));
    }
    schemas
}

fn schema_of_kind(kind: &str, shape: &Shape) -> Value {
    let mut writer = SchemaWriter {
        definitions: Map::new(),
        // A level or a study replaces its namesake whole. Every other file may be a patch, and leave keys out.
        has_required_keys: matches!(kind, "levels" | "studies"),
        has_parameters: kind == "ui",
    };
    let mut schema = match shape {
        Shape::Record(_, fields) => writer.describe_record(&fields()),
        _ => writer.describe(shape),
    };
    schema["properties"]["version"] = json!({"enum": [1], "description": "The file's format."});
    if kind == "themes" || kind == "biomes" {
        list_theme_tokens(&mut schema["properties"]);
    }
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = format!("Skewback {kind}").into();
    schema["definitions"] = writer.definitions.into();
    schema
}

/// Lists the built-in theme's tokens in the schema of each section, so that editors complete them.
fn list_theme_tokens(sections: &mut Value) {
    let Some(text) = embedded_text("themes/default.toml") else { return };
    let Ok(theme) = text.parse::<toml::Table>() else { return };
    for (name, section) in &theme {
        let Some(tokens) = section.as_table() else { continue };
        let token_schema = sections[name]["additionalProperties"].clone();
        sections[name]["properties"] =
            tokens.keys().map(|token| (token.clone(), token_schema.clone())).collect();
    }
}

/// Turns the shapes of one kind of file into JSON Schema.
struct SchemaWriter {
    /// The records met so far, by the names under which `$ref` finds them.
    definitions: Map<String, Value>,
    /// Whether a key with no default must be given.
    has_required_keys: bool,
    /// Whether `"{name}"` may stand for any value, as it may in a component.
    has_parameters: bool,
}

impl SchemaWriter {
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
                let choices: Vec<Value> = shapes.iter().map(|shape| self.describe(shape)).collect();
                json!({"anyOf": choices})
            }
            Shape::Record(title, fields) => self.refer_to_record(title, *fields),
            _ => json!({"type": "string"}),
        }
    }

    /// A reference to a record's definition, which is written when the record is first met.
    fn refer_to_record(&mut self, title: &str, fields: fn() -> Vec<Field>) -> Value {
        let name = title.to_lowercase().replace(' ', "-");
        if !self.definitions.contains_key(&name) {
            // The name is taken first, since a record may hold itself.
            self.definitions.insert(name.clone(), Value::Null);
            self.definitions[&name] = self.describe_record(&fields());
        }
        json!({"$ref": format!("#/definitions/{name}")})
    }

    fn describe_record(&mut self, fields: &[Field]) -> Value {
        let mut properties = Map::new();
        let mut required = Vec::new();
        for field in fields {
            properties.insert(field.key.clone(), self.describe_field(field));
            if self.has_required_keys && field.required {
                required.push(&field.key);
            }
        }
        json!({
            "type": "object",
            "properties": properties,
            "required": required,
            "additionalProperties": false,
        })
    }

    fn describe_field(&mut self, field: &Field) -> Value {
        let mut property = self.describe(&field.shape);
        let is_scalar =
            matches!(field.shape, Shape::Bool | Shape::Number | Shape::Whole | Shape::Words(_));
        if self.has_parameters && is_scalar {
            let parameter = json!({"type": "string", "pattern": r"^\{.+\}$"});
            property = json!({"anyOf": [property, parameter]});
        }
        property["description"] = field.doc.into();
        if let Some(written) = &field.default
            && let Ok(default) = serde_json::from_str(written)
        {
            property["default"] = default;
        }
        if let Some(range) = &field.range {
            property["minimum"] = json!(range.start());
            property["maximum"] = json!(range.end());
        }
        property
    }
}
