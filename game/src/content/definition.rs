//! A level as it is written, with the materials and vehicles that it uses. A replay carries one.

use super::fingerprint::fingerprint;
use super::names::normalize;
use skewback_files::{Data, Value};
use std::collections::BTreeSet;
use std::sync::Arc;

/// How many vehicles of a train are followed. It bounds the walk where a vehicle tows itself.
const MAX_TRAIN_WALK: usize = 16;
/// Whole numbers below this size are written as integers, and all others as floats.
const INTEGER_LIMIT: f64 = 1e7;

/// The TOML that a level is made from.
#[derive(Clone, Debug)]
pub(crate) struct Definition {
    /// The table of the level's file.
    pub(crate) level: Value,
    /// The table of all materials, whether or not the level uses them.
    pub(crate) materials: Arc<Value>,
    /// The table of all vehicles, whether or not the level uses them.
    pub(crate) vehicles: Arc<Value>,
}

impl Definition {
    /// Three plain TOML tables: the level, the materials that it uses, and the vehicles.
    pub(crate) fn tables(&self) -> [toml::Value; 3] {
        let mut level = to_toml(&self.level);
        if let Some(keys) = level.as_table_mut() {
            // The other two tables hold what it has.
            keys.remove("own");
        }
        [level, self.used_materials(), self.used_vehicles()]
    }

    /// A hash that changes with anything that decides a result. Saves keep it for good.
    pub(crate) fn fingerprint(&self) -> String {
        fingerprint(self.tables())
    }

    fn used_materials(&self) -> toml::Value {
        if self.is_sandbox() {
            return entries_where(&self.materials, |_| true);
        }
        let offered = items(self.level.get("materials"));
        let mut ids: BTreeSet<String> = offered.iter().filter_map(as_id).collect();
        ids.extend(self.ids_in("members", "material"));
        entries_where(&self.materials, |id| ids.contains(id))
    }

    fn used_vehicles(&self) -> toml::Value {
        let mut leaders = self.ids_in("traffic", "vehicle");
        leaders.extend(self.ids_in("boats", "vehicle"));
        leaders.extend(self.ids_in("aircraft", "vehicle"));
        let mut ids = BTreeSet::new();
        for leader in leaders {
            let train = std::iter::successors(Some(leader), |id| self.trailer_of(id));
            ids.extend(train.take(MAX_TRAIN_WALK));
        }
        entries_where(&self.vehicles, |id| ids.contains(id))
    }

    fn is_sandbox(&self) -> bool {
        matches!(self.level.get("sandbox"), Some(Value { data: Data::Bool(true), .. }))
    }

    /// The id under `key` in each table of one of the level's lists.
    fn ids_in(&self, list: &str, key: &str) -> Vec<String> {
        let tables = items(self.level.get(list));
        tables.iter().filter_map(|table| table.get(key)).filter_map(as_id).collect()
    }

    fn trailer_of(&self, vehicle: &str) -> Option<String> {
        as_id(self.vehicles.get(vehicle)?.get("tow")?.get("vehicle")?)
    }
}

/// The items of a list. There are none if the value is missing or is no list.
pub(crate) fn items(list: Option<&Value>) -> &[Value] {
    match list {
        Some(Value { data: Data::List(items), .. }) => items,
        _ => &[],
    }
}

fn as_id(value: &Value) -> Option<String> {
    value.as_text().map(normalize)
}

/// A plain TOML table of those entries of `all` whose ids pass a test.
fn entries_where(all: &Value, is_wanted: impl Fn(&String) -> bool) -> toml::Value {
    let mut wanted = toml::Table::new();
    if let Some(table) = all.as_table() {
        for (id, value) in table.iter() {
            if is_wanted(id) {
                wanted.insert(id.value.clone(), to_toml(value));
            }
        }
    }
    toml::Value::Table(wanted)
}

/// A value without the places where its parts were written.
pub(crate) fn to_toml(value: &Value) -> toml::Value {
    match &value.data {
        Data::Bool(flag) => toml::Value::Boolean(*flag),
        Data::Number(number) if number.fract() == 0.0 && number.abs() < INTEGER_LIMIT => {
            toml::Value::Integer(*number as i64)
        }
        Data::Number(number) => toml::Value::Float(*number),
        Data::Text(text) => toml::Value::String(text.clone()),
        Data::List(items) => toml::Value::Array(items.iter().map(to_toml).collect()),
        Data::Table(table) => {
            let entries = table.iter().map(|(key, value)| (key.value.clone(), to_toml(value)));
            toml::Value::Table(entries.collect())
        }
    }
}
