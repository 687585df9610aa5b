//! A hash of all that decides a level's results, which ignores looks and the layout of the files.
//!
//! Saves keep fingerprints for good, so neither the canonical text nor the hash may ever change.

use super::names::normalize;
use toml::{Table, Value};

const FNV_OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x100_0000_01b3;

/// The keys of a level that decide no result. The stars are worked out from one afterwards.
const LEVEL_LOOKS: [&str; 21] = [
    "version",
    "name",
    "goal",
    "hint",
    "prompts",
    "on-title",
    "chapter",
    "order",
    "biome",
    "view",
    "follow",
    "grid",
    "par",
    "overspend",
    "challenges",
    "target-load",
    "teaches",
    "gauge",
    "story",
    "idea",
    "needs",
];
const MATERIAL_LOOKS: [&str; 7] = ["name", "about", "width", "color", "texture", "image", "sound"];
const VEHICLE_LOOKS: [&str; 8] =
    ["parts", "spoked", "sound", "flies", "image", "image-box", "wheel-image", "driver"];

/// Sixteen hexadecimal digits for a level and the materials and vehicles that it uses.
pub(super) fn fingerprint(mut tables: [Value; 3]) -> String {
    let [level, materials, vehicles] = &mut tables;
    remove_keys(level, &LEVEL_LOOKS);
    if let Some(Value::Array(rocks)) = level.get_mut("rocks") {
        rocks.retain(|rock| !is_scenery(rock));
    }
    for list in ["rocks", "blocks"] {
        if let Some(records) = level.get_mut(list) {
            remove_keys_of_each(records, &["look"]);
        }
    }
    keep_deciding_goals(level);
    remove_keys_of_each(materials, &MATERIAL_LOOKS);
    remove_keys_of_each(vehicles, &VEHICLE_LOOKS);

    let text: String = tables.iter().map(canonical).collect();
    format!("{:016x}", fnv1a(text.as_bytes()))
}

/// Leaves the conditions of requirements, and the events that load the bridge.
fn keep_deciding_goals(level: &mut Value) {
    if let Some(Value::Array(events)) = level.get_mut("events") {
        events.retain(|event| event.get("load").or(event.get("gust")).is_some());
    }
    for list in ["require", "events"] {
        let Some(Value::Array(records)) = level.get_mut(list) else { continue };
        for record in records.iter_mut() {
            remove_keys(record, &["text", "prompt", "sound"]);
            if let Some(Value::String(condition)) = record.get_mut("when") {
                *condition = skewback_binding::normalize(condition);
            }
        }
        if records.is_empty() {
            remove_keys(level, &[list]);
        }
    }
}

fn remove_keys(record: &mut Value, keys: &[&str]) {
    if let Value::Table(fields) = record {
        fields.retain(|key, _| !keys.contains(&key));
    }
}

/// The records are the items of a list, or the values of a table of ids.
fn remove_keys_of_each(records: &mut Value, keys: &[&str]) {
    match records {
        Value::Array(items) => {
            for record in items {
                remove_keys(record, keys);
            }
        }
        Value::Table(ids) => {
            for (_, record) in ids.iter_mut() {
                remove_keys(record, keys);
            }
        }
        _ => {}
    }
}

fn fnv1a(bytes: &[u8]) -> u64 {
    let mut hash = FNV_OFFSET_BASIS;
    for &byte in bytes {
        hash = (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
    }
    hash
}

/// A value as text that is the same however its file was laid out.
fn canonical(value: &Value) -> String {
    match value {
        Value::Table(table) => canonical_table(table),
        Value::Array(items) => canonical_list(items),
        Value::String(text) => normalize(text),
        Value::Float(number) => format!("{:x}", number.to_bits()),
        Value::Integer(number) => format!("{:x}", (*number as f64).to_bits()),
        Value::Boolean(true) => "1".to_owned(),
        Value::Boolean(false) | Value::Datetime(_) => "0".to_owned(),
    }
}

fn canonical_table(table: &Table) -> String {
    let mut entries: Vec<String> =
        table.iter().map(|(key, value)| format!("{key}={}", canonical(value))).collect();
    entries.sort();
    format!("{{{}}}", entries.join(","))
}

fn canonical_list(items: &[Value]) -> String {
    let texts: Vec<String> = items.iter().map(canonical).collect();
    format!("[{}]", texts.join(","))
}

/// Whether this is a rock that nothing can touch.
fn is_scenery(item: &Value) -> bool {
    item.get("solid").and_then(Value::as_bool) == Some(false)
}
