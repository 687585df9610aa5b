//! A hash of all that decides a level's results, which ignores looks and the layout of the files.
//!
//! Saves keep fingerprints for good, so neither the canonical text nor the hash may ever change.

use super::names::normalize;
use toml::{Table, Value};

const FNV_OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x100_0000_01b3;

/// The keys that decide no result. The stars are worked out from one afterwards.
const COSMETIC_KEYS: [&str; 22] = [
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

/// What the keys of a table are.
#[derive(Clone, Copy, PartialEq)]
enum Keys {
    /// The fields of a record, of which some are cosmetic.
    Fields,
    /// Ids that content chose. All of them count, even one that is spelled like a cosmetic key.
    Ids,
}

/// Sixteen hexadecimal digits for a level and the materials and vehicles that it uses.
pub(super) fn fingerprint(level: &Value, materials: &Value, vehicles: &Value) -> String {
    let mut text = canonical(level, Keys::Fields);
    text += &canonical(materials, Keys::Ids);
    text += &canonical(vehicles, Keys::Ids);
    format!("{:016x}", fnv1a(text.as_bytes()))
}

fn fnv1a(bytes: &[u8]) -> u64 {
    let mut hash = FNV_OFFSET_BASIS;
    for &byte in bytes {
        hash = (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
    }
    hash
}

/// A value as text that is the same however its file was laid out.
fn canonical(value: &Value, keys: Keys) -> String {
    match value {
        Value::Table(table) => canonical_table(table, keys),
        Value::Array(items) => canonical_list(items),
        Value::String(text) => normalize(text),
        Value::Float(number) => format!("{:x}", number.to_bits()),
        Value::Integer(number) => format!("{:x}", (*number as f64).to_bits()),
        Value::Boolean(true) => "1".to_owned(),
        Value::Boolean(false) | Value::Datetime(_) => "0".to_owned(),
    }
}

fn canonical_table(table: &Table, keys: Keys) -> String {
    let mut entries = Vec::new();
    for (key, value) in table {
        if keys == Keys::Ids || decides_results(key, value) {
            entries.push(format!("{key}={}", canonical(value, Keys::Fields)));
        }
    }
    entries.sort();
    format!("{{{}}}", entries.join(","))
}

fn canonical_list(items: &[Value]) -> String {
    let texts: Vec<String> = items
        .iter()
        .filter(|item| !is_scenery(item))
        .map(|item| canonical(item, Keys::Fields))
        .collect();
    format!("[{}]", texts.join(","))
}

fn decides_results(key: &str, value: &Value) -> bool {
    // A level's `goal` is a sentence, but a traffic's is the x that it must reach.
    let is_traffic_goal = key == "goal" && !value.is_str();
    is_traffic_goal || !COSMETIC_KEYS.contains(&key)
}

/// Whether this is a rock that nothing can touch.
fn is_scenery(item: &Value) -> bool {
    item.get("solid").and_then(Value::as_bool) == Some(false)
}
