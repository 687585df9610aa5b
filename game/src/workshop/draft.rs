//! A level's text, changed by paths such as `traffic/0/start` and otherwise left as it was written.

use super::Snag;
use toml_edit::{Array, DocumentMut, Item, Value};

pub(crate) struct Draft(DocumentMut);

impl std::fmt::Display for Draft {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

/// A key as the file spells it.
fn spelling(holder: &Item, key: &str) -> String {
    let keys =
        holder.as_table_like().into_iter().flat_map(|table| table.iter().map(|(known, _)| known));
    keys.into_iter().find(|known| known.eq_ignore_ascii_case(key)).unwrap_or(key).to_owned()
}

fn child<'a>(holder: &'a mut Item, step: &str) -> Option<&'a mut Item> {
    match step.parse::<usize>() {
        Ok(index) => holder.get_mut(index),
        Err(_) => {
            let key = spelling(holder, step);
            holder.as_table_like_mut()?.get_mut(&key)
        }
    }
}

/// Gives joints their new numbers, and drops those that have none.
fn renumber(numbers: &mut Array, new: &dyn Fn(i64) -> Option<i64>) {
    numbers.retain(|value| value.as_integer().is_none_or(|number| new(number).is_some()));
    for value in numbers.iter_mut() {
        if let Some(number) = value.as_integer().and_then(new) {
            replace(value, number.into());
        }
        value.as_array_mut().into_iter().for_each(|run| renumber(run, new));
    }
}

fn replace(value: &mut Value, mut new: Value) {
    *new.decor_mut() = value.decor().clone();
    *value = new;
}

impl Draft {
    pub(super) fn new(text: &str) -> Result<Self, Snag> {
        text.parse()
            .map(Self)
            .map_err(|error: toml_edit::TomlError| Snag::Fault(error.message().to_owned()))
    }

    fn item(&mut self, path: &str) -> Option<&mut Item> {
        path.split('/').filter(|step| !step.is_empty()).try_fold(self.0.as_item_mut(), child)
    }

    pub(crate) fn count(&mut self, path: &str) -> usize {
        self.item(path)
            .and_then(|list| {
                list.as_array()
                    .map(Array::len)
                    .or(list.as_array_of_tables().map(|tables| tables.len()))
            })
            .unwrap_or(0)
    }

    /// `value` is TOML.
    pub(crate) fn set(&mut self, path: &str, value: &str) -> Option<()> {
        let (value, (holder, key)) =
            (value.parse::<Value>().ok()?, path.rsplit_once('/').unwrap_or(("", path)));
        match self.item(path).and_then(Item::as_value_mut) {
            Some(old) => replace(old, value),
            None => _ = self.item(holder)?.as_table_like_mut()?.insert(key, Item::Value(value)),
        }
        Some(())
    }

    /// Puts a value into a list, which is made if need be, laid out like its neighbour.
    pub(crate) fn insert(&mut self, list: &str, index: usize, value: &str) -> Option<()> {
        if self.item(list).is_none() {
            self.set(list, "[]")?;
        }
        let (mut value, list) = (value.parse::<Value>().ok()?, self.item(list)?);
        if let Some(tables) = list.as_array_of_tables_mut() {
            tables.push(value.as_inline_table()?.clone().into_table());
            return Some(());
        }
        let items = list.as_array_mut()?;
        let before = items
            .get(index.min(items.len().saturating_sub(1)))
            .and_then(|neighbour| neighbour.decor().prefix()?.as_str());
        let indent = before
            .and_then(|space| space.rsplit_once('\n'))
            .map(|(_, indent)| format!("\n{indent}"));
        let space = indent
            .filter(|_| value.is_inline_table())
            .unwrap_or(" ".repeat(usize::from(index > 0)));
        value.decor_mut().set_prefix(space);
        items.insert_formatted(index.min(items.len()), value);
        Some(())
    }

    pub(crate) fn remove(&mut self, path: &str) -> Option<()> {
        let (holder, key) = path.rsplit_once('/').unwrap_or(("", path));
        let index = key.parse().ok().filter(|&index| index < self.count(holder));
        match (self.item(holder)?, index) {
            (Item::ArrayOfTables(tables), Some(index)) => _ = tables.remove(index),
            (Item::Value(Value::Array(items)), Some(index)) => {
                // What stands before an item may hold a comment on the one above it.
                let gone = items.remove(index);
                let before = gone
                    .decor()
                    .prefix()
                    .and_then(|prefix| prefix.as_str())
                    .filter(|prefix| index == 0 || prefix.contains('\n'));
                match (items.get_mut(index), before) {
                    (Some(next), Some(before))
                        if !next
                            .decor()
                            .prefix()
                            .and_then(|prefix| prefix.as_str())
                            .is_some_and(|own| own.contains('#')) =>
                    {
                        next.decor_mut().set_prefix(before)
                    }
                    (None, Some(before)) if before.contains('#') => {
                        items.set_trailing(before.trim_end_matches(' '))
                    }
                    _ => {}
                }
            }
            (table, _) => {
                let key = spelling(table, key);
                table.as_table_like_mut()?.remove(&key)?;
            }
        }
        Some(())
    }

    pub(crate) fn renumber_joints(&mut self, new: &dyn Fn(i64) -> Option<i64>) {
        let members = (0..self.count("members")).map(|index| format!("members/{index}/joints"));
        for path in ["fixed", "latches", "roads"].map(String::from).into_iter().chain(members) {
            self.item(&path)
                .and_then(Item::as_array_mut)
                .into_iter()
                .for_each(|numbers| renumber(numbers, new));
        }
    }
}
