//! One key of a level, as the description that also gives the schema has it, and as text to edit.

use super::draft::quoted;
use crate::content::{Level, items, level_shape, to_toml};
use skewback_files::{Data, Field, Shape, Value};

/// A list whose text is longer than this, or that has more items, is edited an item at a time.
const MAX_TEXT_BYTES: usize = 800;
const MAX_TEXT_ITEMS: usize = 100;

pub(super) struct Property<'a> {
    /// Such as `traffic/0/start`. The whole level's is empty.
    pub(super) path: String,
    /// An item of a list has that of the list, with its own shape.
    pub(super) field: Field,
    pub(super) value: Option<&'a Value>,
    pub(super) is_item: bool,
}

impl<'a> Property<'a> {
    /// Nothing if a level has no such key, or this one lacks what would hold it.
    pub(super) fn at(path: &str, level: &'a Level) -> Option<Self> {
        let field = Field {
            key: String::new(),
            doc: "",
            shape: level_shape(),
            required: true,
            default: None,
            range: None,
        };
        let mut property = Self {
            path: String::new(),
            field,
            value: Some(&level.definition.level),
            is_item: false,
        };
        for step in path.split('/').filter(|step| !step.is_empty()) {
            property = property.children().into_iter().find(|child| child.name() == step)?;
        }
        Some(property)
    }

    /// The last step of its path.
    pub(super) fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    pub(super) fn children(&self) -> Vec<Self> {
        let path = |step: &str| {
            if self.path.is_empty() { step.to_owned() } else { format!("{}/{step}", self.path) }
        };
        match (&self.field.shape, self.value) {
            (Shape::Record(_, fields), Some(record)) => {
                let child = |field: Field| Self {
                    path: path(&field.key),
                    value: record.get(&field.key),
                    field,
                    is_item: false,
                };
                fields().into_iter().map(child).collect()
            }
            (Shape::List(shape), _) => {
                let field = Field {
                    shape: Shape::clone(shape),
                    required: false,
                    default: None,
                    ..self.field.clone()
                };
                let child = |(index, item): (usize, _)| Self {
                    path: path(&index.to_string()),
                    field: field.clone(),
                    value: Some(item),
                    is_item: true,
                };
                items(self.value).iter().enumerate().map(child).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Whether it has a page of its own, on which its children are listed.
    pub(super) fn has_page(&self) -> bool {
        match &self.field.shape {
            Shape::Record(..) => self.value.is_some(),
            Shape::List(item) => !is_scalar(item) || self.text().is_none(),
            _ => false,
        }
    }

    pub(super) fn is_on(&self) -> bool {
        match self.value {
            Some(value) => matches!(value.data, Data::Bool(true)),
            None => self.field.default.is_some(),
        }
    }

    /// Its value with no quotes or brackets around it, if it is edited as a line of text.
    pub(super) fn text(&self) -> Option<String> {
        let shape = &self.field.shape;
        let has_records = matches!(shape, Shape::List(item) if matches!(**item, Shape::Record(..)));
        if has_records
            || matches!(shape, Shape::Bool | Shape::Record(..))
            || items(self.value).len() > MAX_TEXT_ITEMS
        {
            return None;
        }
        let text = self.value.map(bare_text).unwrap_or_default();
        (is_scalar(shape) || text.len() <= MAX_TEXT_BYTES).then_some(text)
    }

    /// The same for what it is when it is left out.
    pub(super) fn default_text(&self) -> &str {
        self.field.default.as_deref().unwrap_or_default().trim_matches(['"', '[', ']'])
    }

    /// The TOML that such a text stands for. Nothing, if the key is to be left out. `group` is what
    /// the player's language writes between thousands.
    pub(super) fn to_toml(&self, text: &str, group: &str) -> Option<String> {
        let trimmed = text.trim();
        if trimmed.is_empty() && !self.field.required && !self.is_item {
            return None;
        }
        Some(match &self.field.shape {
            Shape::Text(_) | Shape::Words(_) => quoted(text),
            Shape::Number | Shape::Whole | Shape::Either(_) => match self.number(trimmed, group) {
                Some(number) => number.to_string(),
                // The level's own reader says best what is wrong with it.
                None => quoted(trimmed),
            },
            Shape::List(item) if matches!(**item, Shape::Text(_)) => {
                let words = text.split(',').map(str::trim).filter(|word| !word.is_empty());
                format!("[{}]", words.map(quoted).collect::<Vec<_>>().join(", "))
            }
            Shape::Map(_) => format!("{{ {trimmed} }}"),
            shape if opening_brackets(trimmed) == depth(shape) => trimmed.to_owned(),
            _ => format!("[{trimmed}]"),
        })
    }

    /// A comma is a decimal one, unless it stands where the player would part thousands.
    fn number(&self, text: &str, group: &str) -> Option<f64> {
        let is_whole = matches!(self.field.shape, Shape::Whole);
        let parts_thousands = |letter: char| {
            letter.is_whitespace()
                || (letter == ',' && (is_whole || group == ","))
                || (letter == '.' && is_whole)
        };
        let is_grouped = !text.trim_start_matches('-').starts_with('0')
            && text
                .split(parts_thousands)
                .skip(1)
                .all(|part| part.bytes().take_while(u8::is_ascii_digit).count() == 3);
        let digits = if is_grouped { text.replace(parts_thousands, "") } else { text.to_owned() };
        digits.replace(',', ".").parse().ok()
    }

    /// The gist of a record, or the length of a list.
    pub(super) fn summary(&self) -> String {
        match self.value.map(|value| &value.data) {
            Some(Data::Table(table)) => {
                let is_brief = |value: &Value| {
                    items(Some(value)).iter().all(|item| matches!(item.data, Data::Number(_)))
                };
                let brief =
                    table.iter().filter(|(_, value)| is_brief(value) && value.as_table().is_none());
                let parts = brief.map(|(key, value)| match value.as_text() {
                    Some(text) => text.to_owned(),
                    None => format!("{} {}", key.value, bare_text(value)),
                });
                parts.collect::<Vec<_>>().join(" · ")
            }
            _ => items(self.value).len().to_string(),
        }
    }
}

fn is_scalar(shape: &Shape) -> bool {
    matches!(
        shape,
        Shape::Bool
            | Shape::Number
            | Shape::Whole
            | Shape::Text(_)
            | Shape::Words(_)
            | Shape::Either(_)
    )
}

fn bare_text(value: &Value) -> String {
    match &value.data {
        Data::Text(text) => text.clone(),
        Data::List(items) if items.iter().all(|item| item.as_text().is_some()) => {
            items.iter().map(bare_text).collect::<Vec<_>>().join(", ")
        }
        Data::List(_) | Data::Table(_) => {
            let text = to_toml(value).to_string();
            text[1..text.len() - 1].trim().to_owned()
        }
        _ => to_toml(value).to_string(),
    }
}

/// How many brackets open a value of this shape.
fn depth(shape: &Shape) -> usize {
    match shape {
        Shape::List(item) | Shape::Pair(item) => 1 + depth(item),
        _ => 0,
    }
}

fn opening_brackets(text: &str) -> usize {
    text.chars()
        .filter(|letter| !letter.is_whitespace())
        .take_while(|&letter| letter == '[')
        .count()
}
