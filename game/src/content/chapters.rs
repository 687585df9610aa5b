//! Sorts levels into chapters. Only the game's first chapters are shared, so that packs do not collide.

use super::library::BUILT_IN_RANK;
use super::names::normalize;
use super::{Level, Mod};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::Path;
use std::rc::Rc;

/// That of a level which gives no number. The player's own levels are listed there.
pub(crate) const LAST_CHAPTER: u32 = 99;
/// It is listed after the game's other chapters. Mods have always had the numbers past it to
/// themselves, so they share none of those with the game.
pub(crate) const PLAYGROUNDS: u32 = 7;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chapter {
    /// Its number or its name, with a count after it if another has that too.
    pub(crate) id: String,
    pub(crate) number: u32,
    pub(crate) name: Option<String>,
    /// The layer whose levels it holds, which is the one to say what its number is called.
    pub(crate) layer: usize,
    /// Among the content's levels.
    pub(crate) levels: Range<usize>,
}

/// In the order of the map.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    follows_campaign: bool,
    number: u32,
    is_unnamed: bool,
    layer: usize,
    name: Option<String>,
}

/// Sorts the levels, and returns their chapters. A level that gives none is listed under the name of
/// its mod, if that is one of these. `own` are the ids of the game's own.
pub(super) fn arrange(
    levels: &mut [Rc<Level>],
    own: &BTreeSet<String>,
    mods: &[Mod],
) -> Vec<Chapter> {
    let layer_of = |level: &Level| level.definition.level.span.layer();
    let built_in = levels.iter().filter(|level| layer_of(level) == BUILT_IN_RANK);
    let shared: BTreeSet<u32> = built_in.map(|level| level.chapter).chain([LAST_CHAPTER]).collect();
    // A level that the editor has just written has no true layer yet, but it has a folder.
    let mut layers: BTreeMap<&Path, usize> = BTreeMap::new();
    for level in levels.iter() {
        let layer = layers.entry(folder_of(level)).or_default();
        *layer = layer_of(level).max(*layer);
    }
    let key_of = |level: &Level| {
        let source = &level.definition.level.span.source.name;
        let pack = mods.iter().find(|pack| level.chapter == LAST_CHAPTER && pack.holds(source));
        let name = level.chapter_name.clone().or(pack.map(|pack| pack.name.clone()));
        let number = level.chapter;
        let is_in_sequel =
            own.contains(&level.id) && (PLAYGROUNDS + 1..LAST_CHAPTER).contains(&number);
        let is_open_to_all = number <= PLAYGROUNDS || number == LAST_CHAPTER;
        let is_shared =
            name.is_none() && (is_in_sequel || (is_open_to_all && shared.contains(&number)));
        let layer = if is_shared { BUILT_IN_RANK } else { layers[folder_of(level)] };
        let follows_campaign = number >= PLAYGROUNDS && !is_in_sequel;
        (
            level.id.clone(),
            Key { follows_campaign, number, is_unnamed: name.is_none(), layer, name },
        )
    };
    let keys: BTreeMap<String, Key> = levels.iter().map(|level| key_of(level)).collect();
    let place = |level: &Level| {
        let key = &keys[&level.id];
        Key { name: key.name.as_deref().map(normalize), ..key.clone() }
    };
    levels.sort_by_cached_key(|level| (place(level), level.order, level.id.clone()));

    let mut chapters: Vec<Chapter> = Vec::new();
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for run in levels.chunk_by(|a, b| place(a) == place(b)) {
        let Key { number, layer, name, .. } = keys[&run[0].id].clone();
        let stem = name.as_deref().map_or(number.to_string(), slug);
        let count = counts.entry(stem.clone()).or_default();
        *count += 1;
        let id = if *count == 1 { stem } else { format!("{stem}~{count}") };
        let start = chapters.last().map_or(0, |last| last.levels.end);
        chapters.push(Chapter { id, number, name, layer, levels: start..start + run.len() });
    }
    chapters
}

fn folder_of(level: &Level) -> &Path {
    Path::new(&level.definition.level.span.source.name).parent().unwrap_or(Path::new(""))
}

/// A name as part of a text key.
fn slug(name: &str) -> String {
    normalize(name).replace(|letter: char| !letter.is_alphanumeric(), "-")
}
