//! Writes out a level that came in a replay or a code, so that it plays here as it did there.

use crate::content::{Definitions, Level};
use skewback_files::{Report, Source};

/// What the level may have to bring along, the least first.
const OWN_KINDS: [&[&str]; 4] = [&[], &["materials"], &["vehicles"], &["materials", "vehicles"]];

/// The text of its file, given the materials, vehicles and biomes that are `known` here.
pub(super) fn text_of(guest: &Level, known: &Definitions) -> String {
    let [level, materials, vehicles] = guest.definition.tables();
    let mut level = level.as_table().cloned().unwrap_or_default();
    if known.biomes.as_ref().is_some_and(|biomes| !biomes.contains(&guest.biome)) {
        level.remove("biome");
    }
    for kinds in OWN_KINDS {
        let mut own = toml::Table::new();
        for (kind, table) in [("materials", &materials), ("vehicles", &vehicles)] {
            if kinds.contains(&kind) {
                own.insert(kind.to_owned(), table.clone());
            }
        }
        if !own.is_empty() {
            level.insert("own".to_owned(), own.into());
        }
        let mut report = Report::default();
        let read = Level::load("", &Source::new("", &level.to_string(), 1), known, &mut report);
        if !report.has_errors()
            && read.is_some_and(|read| read.fingerprint() == guest.fingerprint())
        {
            break;
        }
    }
    level.to_string()
}
