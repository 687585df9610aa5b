//! A level with the materials and vehicles that it uses, as plain TOML. It is what a replay carries.

use skewback_files::{Data, Value};

/// The keys that decide no result. The stars are worked out from one afterwards.
const LOOKS: [&str; 22] = [
    "follow",
    "name",
    "goal",
    "hint",
    "prompts",
    "chapter",
    "order",
    "biome",
    "view",
    "grid",
    "look",
    "about",
    "width",
    "color",
    "texture",
    "parts",
    "spoked",
    "sound",
    "par",
    "target-load",
    "on-title",
    "version",
];

#[derive(Clone, Debug)]
pub(crate) struct Definition {
    pub(crate) level: Value,
    /// Each holds every one that there is.
    pub(crate) materials: std::sync::Arc<Value>,
    pub(crate) vehicles: std::sync::Arc<Value>,
}

fn plain(value: &Value) -> toml::Value {
    match &value.data {
        Data::Bool(flag) => (*flag).into(),
        Data::Number(number) if number.fract() == 0.0 && number.abs() < 1e7 => {
            (*number as i64).into()
        }
        Data::Number(number) => (*number).into(),
        Data::Text(text) => text.as_str().into(),
        Data::List(items) => toml::Value::Array(items.iter().map(plain).collect()),
        Data::Table(table) => toml::Value::Table(
            table.iter().map(|(key, value)| (key.value.clone(), plain(value))).collect(),
        ),
    }
}

pub(crate) fn items(list: Option<&Value>) -> &[Value] {
    if let Some(Value { data: Data::List(items), .. }) = list { items } else { &[] }
}

fn name(value: Option<&Value>) -> Option<String> {
    Some(value?.as_text()?.trim().to_lowercase())
}

/// The same text however the file was laid out. A traffic's `goal` is a number, and so is kept.
fn canonical(value: &toml::Value, is_named: bool) -> String {
    match value {
        toml::Value::Table(table) => {
            let decides = |(key, value): &(&String, &toml::Value)| {
                is_named || !LOOKS.contains(&key.as_str()) || (*key == "goal" && !value.is_str())
            };
            let mut entries = Vec::from_iter(
                table
                    .iter()
                    .filter(decides)
                    .map(|(key, value)| format!("{key}={}", canonical(value, false))),
            );
            entries.sort();
            format!("{{{}}}", entries.join(","))
        }
        toml::Value::Array(items) => {
            let solid = items
                .iter()
                .filter(|item| item.get("solid").and_then(toml::Value::as_bool) != Some(false));
            format!("[{}]", Vec::from_iter(solid.map(|item| canonical(item, false))).join(","))
        }
        toml::Value::String(text) => text.trim().to_lowercase(),
        other => format!(
            "{:x}",
            other
                .as_float()
                .or(other.as_integer().map(|whole| whole as f64))
                .map_or((other.as_bool() == Some(true)).into(), f64::to_bits)
        ),
    }
}

impl Definition {
    /// The level, its materials and its vehicles.
    pub(crate) fn tables(&self) -> [toml::Value; 3] {
        let named = |list: &str, key: &'static str| {
            items(self.level.get(list)).iter().filter_map(move |item| name(item.get(key)))
        };
        let materials = Vec::from_iter(
            items(self.level.get("materials"))
                .iter()
                .filter_map(|item| name(Some(item)))
                .chain(named("members", "material")),
        );
        let towed = |id| {
            std::iter::successors(Some(id), |id: &String| {
                name(self.vehicles.get(id)?.get("tow")?.get("vehicle"))
            })
            .take(16)
        };
        let vehicles = Vec::from_iter(
            named("traffic", "vehicle").chain(named("boats", "vehicle")).flat_map(towed),
        );
        let used = |all: &Value, ids: Option<Vec<String>>| {
            let entries = all
                .as_table()
                .into_iter()
                .flat_map(|table| table.iter())
                .filter(|(id, _)| ids.as_ref().is_none_or(|ids| ids.contains(id)));
            toml::Value::Table(
                entries.map(|(id, value)| (id.value.clone(), plain(value))).collect(),
            )
        };
        let is_sandbox =
            matches!(self.level.get("sandbox"), Some(Value { data: Data::Bool(true), .. }));
        [
            plain(&self.level),
            used(&self.materials, (!is_sandbox).then_some(materials)),
            used(&self.vehicles, Some(vehicles)),
        ]
    }

    /// Changes with anything that decides a result. It is FNV-1a, since saves keep it for good.
    pub(crate) fn fingerprint(&self) -> String {
        let text = String::from_iter(
            self.tables()
                .iter()
                .zip([false, true, true])
                .map(|(table, is_named)| canonical(table, is_named)),
        );
        format!(
            "{:016x}",
            text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte))
                .wrapping_mul(0x100_0000_01b3))
        )
    }
}
