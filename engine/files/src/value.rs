use crate::{At, Span};
use std::collections::BTreeMap;

/// A TOML value that remembers where it was written.
#[derive(Clone, Debug)]
pub struct Value {
    pub data: Data,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Data {
    Bool(bool),
    /// Always finite. `1200` and `1200.0` are the same.
    Number(f64),
    Text(String),
    List(Vec<Value>),
    Table(Table),
}

/// Keys in the order written.
#[derive(Clone, Debug, Default)]
pub struct Table {
    entries: Vec<(At<String>, Value)>,
    places: BTreeMap<String, usize>,
}

impl Value {
    pub fn text(text: impl Into<String>, span: &Span) -> Self {
        Self { data: Data::Text(text.into()), span: span.clone() }
    }

    pub fn table(table: Table, span: &Span) -> Self {
        Self { data: Data::Table(table), span: span.clone() }
    }

    pub fn as_table(&self) -> Option<&Table> {
        if let Data::Table(table) = &self.data { Some(table) } else { None }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Data::Text(text) = &self.data { Some(text) } else { None }
    }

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
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.places.get(key).map(|&place| &self.entries[place].1)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&At<String>, &Value)> {
        self.entries.iter().map(|(key, value)| (key, value))
    }

    /// Adds a key, or merges into the value that it has.
    pub fn insert(&mut self, key: At<String>, value: Value) {
        match self.places.get(&key.value) {
            Some(&place) => self.entries[place].1.merge(value),
            None => {
                self.places.insert(key.value.clone(), self.entries.len());
                self.entries.push((key, value));
            }
        }
    }

    /// As [`Self::insert`], for a key that was not written anywhere.
    pub fn set(&mut self, key: &str, value: Value) {
        self.insert(At { value: key.to_owned(), span: value.span.clone() }, value);
    }

    pub fn remove(&mut self, key: &str) -> Option<Value> {
        let place = self.places.remove(key)?;
        self.places.values_mut().filter(|later| **later > place).for_each(|later| *later -= 1);
        Some(self.entries.remove(place).1)
    }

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
