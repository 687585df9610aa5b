//! A level's text, changed by paths such as `traffic/0/start` and otherwise left as it was written.

use toml_edit::{Array, DocumentMut, Item, TomlError, Value};

/// Why a level was not changed.
#[derive(Debug, PartialEq)]
pub(super) enum EditError {
    /// There is no such thing in it, or it is already so.
    NoChange,
    /// The file has been saved by something else since the edit that would be taken back.
    ChangedMeanwhile,
    /// Why the level would not load, or the file would not be written.
    Refused(String),
}

/// A joint's number after an edit, or nothing if it has gone.
type Renumbering<'a> = &'a dyn Fn(i64) -> Option<i64>;

pub(super) struct Draft {
    document: DocumentMut,
}

impl std::fmt::Display for Draft {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.document.fmt(f)
    }
}

/// A text as a TOML value.
pub(super) fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

impl Draft {
    pub(super) fn new(text: &str) -> Result<Self, EditError> {
        Ok(Self { document: text.parse().map_err(refused)? })
    }

    /// How many items a list has.
    pub(super) fn count(&mut self, list: &str) -> usize {
        match self.item(list) {
            Ok(Item::Value(Value::Array(items))) => items.len(),
            Ok(Item::ArrayOfTables(tables)) => tables.len(),
            _ => 0,
        }
    }

    /// `value` is TOML.
    pub(super) fn set(&mut self, path: &str, value: &str) -> Result<(), EditError> {
        let value = parse_value(value)?;
        if let Ok(Item::Value(old)) = self.item(path) {
            replace(old, value);
            return Ok(());
        }
        let (holder, key) = split_last(path);
        let table = self.item(holder)?.as_table_like_mut().ok_or(EditError::NoChange)?;
        table.insert(key, Item::Value(value));
        Ok(())
    }

    /// Puts a value into a list, which is made if need be.
    pub(super) fn insert(
        &mut self,
        list: &str,
        index: usize,
        value: &str,
    ) -> Result<(), EditError> {
        if self.item(list).is_err() {
            self.set(list, "[]")?;
        }
        match (self.item(list)?, parse_value(value)?) {
            (Item::ArrayOfTables(tables), Value::InlineTable(table)) => {
                tables.push(table.into_table())
            }
            (Item::Value(Value::Array(items)), value) => insert_item(items, index, value),
            _ => return Err(EditError::NoChange),
        }
        Ok(())
    }

    pub(super) fn remove(&mut self, path: &str) -> Result<(), EditError> {
        let (holder, key) = split_last(path);
        let index = key.parse().ok().filter(|&index| index < self.count(holder));
        match (self.item(holder)?, index) {
            (Item::ArrayOfTables(tables), Some(index)) => {
                tables.remove(index);
            }
            (Item::Value(Value::Array(items)), Some(index)) => remove_item(items, index),
            (holder, _) => {
                let key = spelling(holder, key);
                let table = holder.as_table_like_mut().ok_or(EditError::NoChange)?;
                table.remove(&key).ok_or(EditError::NoChange)?;
            }
        }
        Ok(())
    }

    pub(super) fn remove_if_present(&mut self, path: &str) {
        self.remove(path).ok();
    }

    /// Changes every list that names joints by number.
    pub(super) fn renumber_joints(&mut self, renumbering: Renumbering) {
        let mut paths = Vec::from(["fixed", "latches", "roads"].map(String::from));
        for list in ["members", "supports"] {
            paths.extend((0..self.count(list)).map(|index| format!("{list}/{index}/joints")));
        }
        for path in paths {
            if let Ok(Item::Value(Value::Array(numbers))) = self.item(&path) {
                renumber(numbers, renumbering);
            }
        }
    }

    fn item(&mut self, path: &str) -> Result<&mut Item, EditError> {
        let mut item = self.document.as_item_mut();
        for step in path.split('/').filter(|step| !step.is_empty()) {
            item = child(item, step).ok_or(EditError::NoChange)?;
        }
        Ok(item)
    }
}

fn refused(error: TomlError) -> EditError {
    EditError::Refused(error.message().to_owned())
}

fn parse_value(text: &str) -> Result<Value, EditError> {
    text.parse().map_err(refused)
}

/// The path of what holds something, and its key or index there.
fn split_last(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

fn child<'a>(holder: &'a mut Item, step: &str) -> Option<&'a mut Item> {
    if let Ok(index) = step.parse::<usize>() {
        return holder.get_mut(index);
    }
    let key = spelling(holder, step);
    holder.as_table_like_mut()?.get_mut(&key)
}

/// A key as the file spells it.
fn spelling(holder: &Item, key: &str) -> String {
    let Some(table) = holder.as_table_like() else { return key.to_owned() };
    let mut keys = table.iter().map(|(known, _)| known);
    keys.find(|known| known.eq_ignore_ascii_case(key)).unwrap_or(key).to_owned()
}

/// Keeps the spaces and comments around it.
fn replace(value: &mut Value, mut new: Value) {
    *new.decor_mut() = value.decor().clone();
    *value = new;
}

/// The spaces and comments that stand before a value.
fn prefix(value: &Value) -> Option<&str> {
    value.decor().prefix()?.as_str()
}

/// A table gets a line of its own if its neighbour has one.
fn insert_item(items: &mut Array, index: usize, mut value: Value) {
    let neighbour = items.get(index.min(items.len().saturating_sub(1)));
    let space = match neighbour.and_then(prefix).and_then(|space| space.rsplit_once('\n')) {
        Some((_, indent)) if value.is_inline_table() => format!("\n{indent}"),
        _ if index > 0 => " ".to_owned(),
        _ => String::new(),
    };
    value.decor_mut().set_prefix(space);
    items.insert_formatted(index.min(items.len()), value);
}

/// What stands before an item may hold a comment on the one above it, which must stay.
fn remove_item(items: &mut Array, index: usize) {
    let gone = items.remove(index);
    let Some(before) = prefix(&gone) else { return };
    if index > 0 && !before.contains('\n') {
        return;
    }
    match items.get_mut(index) {
        Some(next) if !prefix(next).is_some_and(|own| own.contains('#')) => {
            next.decor_mut().set_prefix(before)
        }
        None if before.contains('#') => items.set_trailing(before.trim_end_matches(' ')),
        _ => {}
    }
}

/// Gives joints their new numbers, in lists within lists too, and drops those that have none.
fn renumber(numbers: &mut Array, renumbering: Renumbering) {
    numbers.retain(|value| value.as_integer().is_none_or(|number| renumbering(number).is_some()));
    for value in numbers.iter_mut() {
        if let Some(number) = value.as_integer().and_then(renumbering) {
            replace(value, number.into());
        } else if let Some(inner) = value.as_array_mut() {
            renumber(inner, renumbering);
        }
    }
}
