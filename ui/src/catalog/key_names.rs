//! `KEY("undo")` in a message, which stands for the key that the player has for that binding.

use fluent_bundle::{FluentArgs, FluentValue};
use std::collections::BTreeMap;

/// A Fluent function cannot see the player, so it leaves the name between two of this noncharacter.
const MARK: char = '\u{fdd2}';

pub(super) fn mark<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::String(binding)] => format!("{MARK}{binding}{MARK}").into(),
        _ => FluentValue::Error,
    }
}

/// A binding that has no key is shown by its name.
pub(super) fn fill_in(text: String, key_names: &BTreeMap<String, String>) -> String {
    if !text.contains(MARK) {
        return text;
    }
    let mut filled = String::new();
    for (index, part) in text.split(MARK).enumerate() {
        match key_names.get(part) {
            Some(key) if index % 2 == 1 => filled += key,
            _ => filled += part,
        }
    }
    filled
}
