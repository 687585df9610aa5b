//! Loads themes and biomes, and layers them. Tokens come from the built-in base theme, then the
//! biome, then what a mod changed in the base theme, then the chosen theme and its ancestors.

use super::theme_checks::{check_scene_keys, check_token_names};
use super::{Theme, ThemeFile, WidthClass};
use crate::document::normalize;
use skewback_files::{At, Files, Read, Report, Table, Value, parse};
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

/// The theme that has every token, and that every other inherits from.
pub(crate) const BASE_THEME: &str = "default";
/// The tables of a biome that change widgets, and not only the scene.
const WIDGET_TABLES: [&str; 6] = ["color", "font", "space", "radius", "style", "widget"];
const IMAGE_TABLES: [&str; 3] = ["prop", "backdrop", "cursor"];
/// A mod's base theme is taken for a copy if most of its tokens, and at least this many, repeat the
/// built-in ones.
const MIN_COPIED_TOKENS: usize = 10;

/// Every theme, with and without each biome.
#[derive(Debug)]
pub(crate) struct Themes {
    /// Each theme with no biome, by its id.
    pub(crate) without_biome: BTreeMap<String, Rc<Theme>>,
    /// The base theme with no mod's changes.
    built_in: Value,
    /// What mods have changed in that.
    modded_base: Option<Value>,
    /// What each theme lays over all else, the lowest first.
    layers: BTreeMap<String, Vec<Value>>,
    biomes: BTreeMap<String, Biome>,
    /// The theme that `built_in` gives.
    unmodded: Option<Arc<Theme>>,
    /// The names of other content that the files give, which is checked by whoever has it.
    pub(crate) images: Vec<At<String>>,
    pub(crate) families: Vec<At<String>>,
    pub(crate) shaders: Vec<(String, At<String>)>,
}

#[derive(Debug)]
struct Biome {
    file: Value,
    /// Whether the game has one of this name.
    is_built_in: bool,
    /// By the id of each theme that takes biomes. There are many pairs, so each is put together
    /// when it is first wanted.
    pairings: BTreeMap<String, OnceCell<Option<Rc<Theme>>>>,
}

/// What can be told of a biome without putting it under a theme.
pub(crate) struct BiomeInfo<'a> {
    pub(crate) name: &'a str,
    /// It changes widgets, and not only the scene.
    restyles_widgets: bool,
}

/// One of the ways in which a theme can come to style the widgets.
pub(crate) struct Variant<'a> {
    /// With or without a biome.
    pub(crate) theme: &'a Rc<Theme>,
    pub(crate) width: WidthClass,
}

impl Themes {
    /// Returns nothing if there is no base theme to read.
    pub(crate) fn load(files: &Files, report: &mut Report) -> Option<Self> {
        let theme_files = merge_layers(files, "themes", report);
        let biome_files = merge_layers(files, "biomes", report);
        let (_, base_sources) = files.layered("themes").find(|(name, _)| *name == BASE_THEME)?;
        let built_in = parse(base_sources.first()?, report)?;
        let base = theme_files.get(BASE_THEME)?;
        for file in theme_files.values().chain(biome_files.values()) {
            check_scene_keys(file, &built_in, report);
            check_token_names(file, &built_in, files, report);
        }

        let modded_base = changes_to_base(base, &built_in);
        let mut layers = BTreeMap::new();
        for &name in theme_files.keys() {
            let Some(chain) = inheritance_chain(name, &theme_files, report) else { continue };
            layers.insert(name.to_owned(), chain.into_iter().rev().cloned().collect());
        }

        let unmodded = ThemeFile::read(&built_in, report).map(|file| Theme::new(file, report));
        let all_files = || theme_files.values().chain(biome_files.values());
        let names_in = |table, key| all_files().flat_map(move |file| names_under(file, table, key));
        let shaders = all_files().flat_map(|file| entries(file, "shaders"));
        let mut themes = Self {
            without_biome: BTreeMap::new(),
            built_in,
            modded_base,
            layers,
            biomes: BTreeMap::new(),
            unmodded: unmodded.map(Arc::new),
            images: IMAGE_TABLES.iter().flat_map(|table| names_in(table, "image")).collect(),
            families: names_in("font", "family").collect(),
            shaders: shaders
                .filter_map(|(role, name)| Some((role.value.clone(), as_name(name)?)))
                .collect(),
        };
        for name in themes.layers.keys() {
            let Some(mut theme) = themes.compose(name, None, report) else { continue };
            // A name is not inherited.
            let own_name = theme_files[name.as_str()].get("name").and_then(Value::as_text);
            theme.file.name = own_name.map(str::to_owned);
            themes.without_biome.insert(name.clone(), Rc::new(theme));
        }
        for (name, file) in biome_files {
            let takers = themes.without_biome.iter().filter(|(_, theme)| theme.file.biomes);
            let pairings = takers.map(|(id, _)| (id.clone(), OnceCell::new())).collect();
            let is_built_in = files.layered("biomes").any(|(other, sources)| {
                other == name && sources.iter().any(|source| source.start().layer() == 0)
            });
            themes.biomes.insert(name.to_owned(), Biome { file, is_built_in, pairings });
        }
        Some(themes)
    }

    /// A theme under a biome. The faults of the pair are reported only the first time.
    pub(crate) fn with_biome(
        &self,
        name: &str,
        biome: &str,
        report: &mut Report,
    ) -> Option<&Rc<Theme>> {
        let biome = self.biomes.get(biome)?;
        let pairing = biome.pairings.get(name)?;
        pairing.get_or_init(|| self.compose(name, Some(biome), report).map(Rc::new)).as_ref()
    }

    /// A theme at each width, and under each biome that restyles it.
    pub(crate) fn variants<'a>(
        &'a self,
        name: &str,
        theme: &'a Rc<Theme>,
        report: &mut Report,
    ) -> Vec<Variant<'a>> {
        let mut variants = vec![
            Variant { theme, width: WidthClass::Usual },
            Variant { theme, width: WidthClass::Narrow },
            Variant { theme, width: WidthClass::Wide },
        ];
        for biome in self.biomes() {
            if biome.restyles_widgets
                && let Some(theme) = self.with_biome(name, biome.name, report)
            {
                variants.push(Variant { theme, width: WidthClass::Usual });
            }
        }
        variants
    }

    /// Every biome, in order of name.
    pub(crate) fn biomes(&self) -> impl Iterator<Item = BiomeInfo<'_>> {
        self.biomes.iter().map(|(name, biome)| {
            let restyles_widgets =
                WIDGET_TABLES.iter().any(|table| biome.file.get(table).is_some());
            BiomeInfo { name, restyles_widgets }
        })
    }

    fn compose(&self, name: &str, biome: Option<&Biome>, report: &mut Report) -> Option<Theme> {
        let mut merged = self.built_in.clone();
        if let Some(biome) = biome {
            merged.merge(biome.file.clone());
        }
        if let Some(modded_base) = &self.modded_base {
            merged.merge(modded_base.clone());
        }
        // A mod that changes the base theme may vary that in biomes of its own making.
        if let Some(Biome { file: biome, is_built_in: false, .. }) = biome {
            let is_of_one_mod = &mut |token: &Value, base: Option<&Value>| {
                base.is_some_and(|base| base.span.layer() == token.span.layer())
            };
            if let Some(variations) = keep_tokens(biome, self.modded_base.as_ref(), is_of_one_mod) {
                merged.merge(variations);
            }
        }
        for layer in self.layers.get(name)? {
            merged.merge(layer.clone());
        }
        let file = ThemeFile::read(&merged, report)?;
        let mut theme = Theme::new(file, report);
        if is_modded(&merged) {
            theme.unmodded.clone_from(&self.unmodded);
        }
        Some(theme)
    }
}

fn is_modded(value: &Value) -> bool {
    match value.as_table() {
        Some(table) => table.iter().any(|(_, inner)| is_modded(inner)),
        None => value.span.layer() > 0,
    }
}

fn entries<'a>(
    file: &'a Value,
    table: &str,
) -> impl Iterator<Item = (&'a At<String>, &'a Value)> + use<'a> {
    file.get(table).and_then(Value::as_table).into_iter().flat_map(Table::iter)
}

/// What each record of a table gives for a key.
fn names_under<'a>(
    file: &'a Value,
    table: &str,
    key: &'a str,
) -> impl Iterator<Item = At<String>> + use<'a> {
    entries(file, table).filter_map(move |(_, record)| as_name(record.get(key)?))
}

fn as_name(value: &Value) -> Option<At<String>> {
    Some(At { value: normalize(value.as_text()?), span: value.span.clone() })
}

/// Each file of a kind by its name, with the changes of every mod merged in.
fn merge_layers<'a>(files: &'a Files, kind: &str, report: &mut Report) -> BTreeMap<&'a str, Value> {
    let mut merged = BTreeMap::new();
    for (name, sources) in files.layered(kind) {
        if let Some(file) = Files::merge(sources, report) {
            merged.insert(name, file);
        }
    }
    merged
}

/// A theme and then those that it inherits from, short of the base.
fn inheritance_chain<'a>(
    name: &str,
    themes: &'a BTreeMap<&str, Value>,
    report: &mut Report,
) -> Option<Vec<&'a Value>> {
    let mut chain = Vec::new();
    let mut name = name.to_owned();
    while name != BASE_THEME {
        let theme = themes.get(name.as_str())?;
        chain.push(theme);
        let Some(parent) = theme.get("inherits") else { break };
        name = String::read(parent, report)?.trim().to_lowercase();
        if !themes.contains_key(name.as_str()) {
            return report.unknown(&parent.span, "theme", &name, themes.keys());
        }
        if chain.len() > themes.len() {
            return report.fail(&parent.span, "these themes inherit from one another in a cycle");
        }
    }
    Some(chain)
}

/// What mods have set in the base theme. What a copy of it only repeats is left out, or it would
/// hide every biome.
fn changes_to_base(base: &Value, built_in: &Value) -> Option<Value> {
    let mut repeated: BTreeMap<usize, usize> = BTreeMap::new();
    let mut changed = repeated.clone();
    keep_tokens(base, Some(built_in), &mut |token, original| {
        let counts = if is_repeat(token, original) { &mut repeated } else { &mut changed };
        *counts.entry(token.span.layer()).or_default() += 1;
        false
    });
    let is_copy = |layer| {
        let [repeated, changed] = [&repeated, &changed].map(|counts| counts.get(&layer).copied());
        layer == 0 || (repeated >= Some(MIN_COPIED_TOKENS) && repeated > changed)
    };
    keep_tokens(base, Some(built_in), &mut |token, original| {
        !(is_repeat(token, original) && is_copy(token.span.layer()))
    })
}

fn is_repeat(token: &Value, original: Option<&Value>) -> bool {
    original.is_some_and(|original| token.span.text() == original.span.text())
}

/// Those tokens of a file that `is_kept` picks, given each with the same token of an `other` file.
fn keep_tokens(
    value: &Value,
    other: Option<&Value>,
    is_kept: &mut dyn FnMut(&Value, Option<&Value>) -> bool,
) -> Option<Value> {
    let Some(table) = value.as_table() else {
        return is_kept(value, other).then(|| value.clone());
    };
    let mut kept = Table::default();
    for (key, inner) in table.iter() {
        if let Some(inner) = keep_tokens(inner, other.and_then(|other| other.get(key)), is_kept) {
            kept.insert(key.clone(), inner);
        }
    }
    Some(Value::table(kept, &value.span))
}
