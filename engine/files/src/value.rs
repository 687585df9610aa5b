//! TOML values that remember where they were written, and how layers of them merge.

use crate::{At, Span};
use std::collections::BTreeMap;

/// A TOML value that remembers where it was written.
#[derive(Clone, Debug)]
pub struct Value {
    /// What was written.
    pub data: Data,
    /// Where it was written.
    pub span: Span,
}

/// The sorts of TOML value that content uses.
#[derive(Clone, Debug)]
pub enum Data {
    /// `true` or `false`.
    Bool(bool),
    /// A finite number. `1200` and `1200.0` are the same.
    Number(f64),
    /// A string.
    Text(String),
    /// An array.
    List(Vec<Value>),
    /// A table, inline or under a heading.
    Table(Table),
}

/// Keys and their values, in the order written. Parsing puts keys in lower case.
#[derive(Clone, Debug, Default)]
pub struct Table {
    entries: Vec<(At<String>, Value)>,
    /// Where each key is in `entries`.
    indices: BTreeMap<String, usize>,
}

impl Value {
    /// Makes a text value, as if written at `span`.
    pub fn text(text: impl Into<String>, span: &Span) -> Self {
        Self { data: Data::Text(text.into()), span: span.clone() }
    }

    /// Makes a table value, as if written at `span`.
    pub fn table(table: Table, span: &Span) -> Self {
        Self { data: Data::Table(table), span: span.clone() }
    }

    /// The table, if it is one.
    pub fn as_table(&self) -> Option<&Table> {
        if let Data::Table(table) = &self.data { Some(table) } else { None }
    }

    /// The text, if it is text.
    pub fn as_text(&self) -> Option<&str> {
        if let Data::Text(text) = &self.data { Some(text) } else { None }
    }

    /// The value of a key, if this is a table that has it.
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.as_table()?.get(key)
    }

    /// Lays `over` on top: tables merge key by key, and anything else replaces.
    pub fn merge(&mut self, over: Value) {
        match (&mut self.data, over.data) {
            (Data::Table(table), Data::Table(over)) => table.merge(over),
            (_, data) => *self = Self { data, span: over.span },
        }
    }

    /// What a message calls it, as in "but found the number 3".
    pub(crate) fn describe(&self) -> String {
        match &self.data {
            Data::Bool(value) => format!("`{value}`"),
            Data::Number(value) => format!("the number {value}"),
            Data::Text(text) => format!("the text {text:?}"),
            Data::List(items) => format!("a list of {}", items.len()),
            Data::Table(_) => "a table".to_owned(),
        }
    }
}

impl Table {
    /// The value of a key.
    pub fn get(&self, key: &str) -> Option<&Value> {
        let (_, value) = &self.entries[*self.indices.get(key)?];
        Some(value)
    }

    /// Each key and its value, in the order written.
    pub fn iter(&self) -> impl Iterator<Item = (&At<String>, &Value)> {
        self.entries.iter().map(|(key, value)| (key, value))
    }

    /// Adds a key, or merges into the value that it has.
    pub fn insert(&mut self, key: At<String>, value: Value) {
        if let Some(&index) = self.indices.get(&key.value) {
            let (_, existing) = &mut self.entries[index];
            existing.merge(value);
        } else {
            self.indices.insert(key.value.clone(), self.entries.len());
            self.entries.push((key, value));
        }
    }

    /// As [`Self::insert`], for a key that was not written anywhere.
    pub fn set(&mut self, key: &str, value: Value) {
        self.insert(At { value: key.to_owned(), span: value.span.clone() }, value);
    }

    /// Takes a key out and returns its value. The rest keep their order.
    pub fn remove(&mut self, key: &str) -> Option<Value> {
        let index = self.indices.remove(key)?;
        for other in self.indices.values_mut() {
            if *other > index {
                *other -= 1;
            }
        }
        let (_, value) = self.entries.remove(index);
        Some(value)
    }

    /// Lays `over` on top, key by key, as [`Value::merge`] does.
    pub fn merge(&mut self, over: Table) {
        for (key, value) in over.entries {
            self.insert(key, value);
        }
    }
}

impl IntoIterator for Table {
    type Item = (At<String>, Value);
    type IntoIter = std::vec::IntoIter<Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.entries.into_iter()
    }
}
