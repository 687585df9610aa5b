//! Themes and biomes. Tokens come from the built-in base theme, then the biome, then what a mod changed in the
//! base theme, then the chosen theme and those it inherits from.

use super::NamedStyle;
use skewback_files::{
    At, Data, Files, Map, Read, Report, Shape, Span, Table, Value, did_you_mean, parse, record,
};
use skewback_paint::{Color, Font};
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::rc::Rc;

const BASE: &str = "default";

record! {
    pub(crate) struct ThemeFile as "Theme or biome file" {
        /// Shown in Settings.
        name: Option<String>,
        /// The theme that supplies whatever this one leaves out. It is `default` if not given.
        inherits: Option<At<String>>,
        /// The least contrast that text must have.
        contrast: f32 [1, 21] = 4.5,
        /// Whether a level's biome applies.
        biomes: bool = true,
        /// Windows narrower than this use the `narrow` rules.
        narrow: f32 [0, 100_000] = 0.0,
        /// Windows wider than this use the `wide` rules.
        wide: f32 [0, 100_000] = 100_000.0,
        /// Colour tokens: `"#rrggbb"`, `"#rrggbbaa"`, or another token's name.
        color: Map<At<Token>>,
        /// Type tokens.
        font: Map<FontSpec>,
        /// Spacing tokens, in pixels.
        space: Map<At<f32>>,
        /// Radius tokens, in pixels.
        radius: Map<At<f32>>,
        /// The colours and sizes of the scene.
        scene: Map<At<Token>>,
        /// Changes to named styles.
        style: Map<NamedStyle>,
        /// Changes to single widgets, by id.
        widget: Map<NamedStyle>,
    }
}

record! {
    pub(crate) struct FontSpec as "Type token" {
        /// In pixels.
        size: f32 [4, 200],
        /// 400 is regular and 700 bold.
        weight: u32 [100, 900] = 400,
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Token {
    Color(Color),
    Number(f32),
    Alias(String),
}

impl Read for Token {
    fn read(value: &Value, report: &mut Report) -> Option<Self> {
        match &value.data {
            Data::Number(number @ 0.0..=10_000.0) => Some(Self::Number(*number as f32)),
            Data::Number(_) => value.expected("a number from 0 to 10000", report),
            Data::Text(text) if !text.trim().starts_with('#') => {
                Some(Self::Alias(text.trim().to_lowercase()))
            }
            _ => value
                .as_text()
                .and_then(Color::parse)
                .map(Self::Color)
                .or_else(|| value.expected("a colour like \"#ffd166\"", report)),
        }
    }

    fn shape() -> Shape {
        Shape::Either(vec![Shape::Text("colour"), Shape::Number])
    }
}

/// A theme with one biome applied, and every token given its value.
#[derive(Debug)]
pub struct Theme {
    pub(crate) file: ThemeFile,
    colors: BTreeMap<String, At<Color>>,
    scene: BTreeMap<String, Token>,
}

impl Theme {
    fn new(file: ThemeFile, report: &mut Report) -> Self {
        let mut colors = BTreeMap::new();
        for (name, token) in &file.color.0 {
            match follow(token, &[&file.color], report) {
                Some(At { value: Token::Color(color), span }) => {
                    colors.extend([(name.value.clone(), At { value: *color, span: span.clone() })])
                }
                Some(_) => report
                    .error(&token.span, "expected a colour like \"#ffd166\", but found a number"),
                // Standing in for it keeps its users from being blamed too.
                None => colors.extend([(
                    name.value.clone(),
                    At { value: Color::CLEAR, span: token.span.clone() },
                )]),
            }
        }
        for (_, size) in file
            .space
            .0
            .iter()
            .chain(&file.radius.0)
            .filter(|(_, size)| !(0.0..=10_000.0).contains(&size.value))
        {
            report.error(&size.span, "a size must be from 0 to 10000");
        }
        let scene = file.scene.0.iter().filter_map(|(name, token)| {
            Some((
                name.value.clone(),
                follow(token, &[&file.color, &file.scene], report)?.value.clone(),
            ))
        });
        Self { scene: scene.collect(), colors, file }
    }

    /// A scene token, a colour token, or `#rrggbb`.
    pub(crate) fn find_color(&self, name: &str) -> Option<Color> {
        match self.scene.get(name) {
            Some(Token::Color(color)) => Some(*color),
            _ => self.colors.get(name).map(|color| color.value).or_else(|| Color::parse(name)),
        }
    }

    /// A token's colour, or one written out. Loading has checked the name.
    pub fn color(&self, name: &str) -> Color {
        self.find_color(name).unwrap_or(Color::CLEAR)
    }

    pub(crate) fn color_origin(&self, name: &str) -> Option<&At<Color>> {
        self.colors.get(name)
    }

    /// A number among the scene tokens.
    pub fn number(&self, name: &str) -> f32 {
        if let Some(Token::Number(number)) = self.scene.get(name) { *number } else { 0.0 }
    }

    pub fn font(&self, name: &str) -> Option<Font> {
        self.file.font.get(name).map(|font| Font { size: font.size, weight: font.weight as u16 })
    }

    /// The colour that `name`, written at `span`, stands for. It is located at whichever of the two a later
    /// layer wrote, since that is the edit to look at.
    pub fn resolve_color(&self, name: &str, span: &Span, report: &mut Report) -> Option<At<Color>> {
        let name = name.trim();
        let name = if name.is_ascii() && !name.contains(|letter: char| letter.is_ascii_uppercase())
        {
            name
        } else {
            &name.to_lowercase()
        };
        let token = self.colors.get(name);
        match (token, token.map(|token| token.value).or_else(|| self.find_color(name))) {
            (Some(token), _) if token.span.layer() > span.layer() => Some(token.clone()),
            (_, Some(value)) => Some(At { value, span: span.clone() }),
            _ if name.starts_with('#') => {
                report.fail(span, format!("`{name}` is not a colour; write it like \"#ffd166\""))
            }
            _ => report.unknown(
                span,
                "colour token",
                name,
                self.colors.keys().chain(self.scene.keys()),
            ),
        }
    }
}

fn follow<'a>(
    start: &'a At<Token>,
    tables: &[&'a Map<At<Token>>],
    report: &mut Report,
) -> Option<&'a At<Token>> {
    let mut token = start;
    for _ in 0..16 {
        let Token::Alias(name) = &token.value else { return Some(token) };
        let known = tables.iter().flat_map(|table| table.names());
        token = tables.iter().find_map(|table| table.get(name)).or_else(|| {
            let hint = did_you_mean(name, known);
            report.fail(
                &token.span,
                format!("`{name}` is neither a colour like \"#ffd166\" nor a token{hint}"),
            )
        })?;
    }
    report.fail(&start.span, "these tokens name one another in a cycle")
}

/// Every theme. One with a biome is put together when it is first wanted, since there are so many pairs.
#[derive(Debug)]
pub(crate) struct Themes {
    pub(crate) plain: BTreeMap<String, Rc<Theme>>,
    built_in: Value,
    /// What goes over the biome in each theme.
    layers: BTreeMap<String, Vec<Value>>,
    /// Each with its pairings by theme.
    biomes: BTreeMap<String, (Value, Pairings)>,
}

type Pairings = BTreeMap<String, OnceCell<Option<Rc<Theme>>>>;

impl Themes {
    pub(crate) fn load(files: &Files, report: &mut Report) -> Option<Self> {
        let mut merged = |kind| -> BTreeMap<&str, Value> {
            files
                .layered(kind)
                .filter_map(|(name, sources)| Some((name, Files::merge(sources, report)?)))
                .collect()
        };
        let (themes, biomes) = (merged("themes"), merged("biomes"));
        let built_in = files
            .layered("themes")
            .find(|(name, _)| *name == BASE)
            .and_then(|(_, sources)| parse(sources.first()?, report));
        let (built_in, base) = (built_in?, themes.get(BASE)?);
        for value in themes.values().chain(biomes.values()) {
            check_scene_keys(value, &built_in, report);
            check_other_keys(value, &built_in, files, report);
        }

        let modded = changes(base, &built_in);
        let layers = themes.keys().filter_map(|&name| {
            let chain = lineage(name, &themes, report)?;
            Some((name.to_owned(), modded.iter().chain(chain.into_iter().rev()).cloned().collect()))
        });
        let mut all = Self {
            layers: layers.collect(),
            built_in,
            plain: BTreeMap::new(),
            biomes: BTreeMap::new(),
        };
        for name in all.layers.keys() {
            let Some(mut theme) = all.compose(name, None, report) else { continue };
            theme.file.name =
                themes[name.as_str()].get("name").and_then(Value::as_text).map(str::to_owned);
            all.plain.insert(name.clone(), theme.into());
        }
        for (name, biome) in biomes {
            let pairings = all
                .plain
                .iter()
                .filter(|(_, theme)| theme.file.biomes)
                .map(|(name, _)| (name.clone(), OnceCell::new()));
            all.biomes.insert(name.to_owned(), (biome, pairings.collect()));
        }
        Some(all)
    }

    fn compose(&self, name: &str, biome: Option<&Value>, report: &mut Report) -> Option<Theme> {
        let mut value = self.built_in.clone();
        biome
            .into_iter()
            .chain(self.layers.get(name)?)
            .for_each(|layer| value.merge(layer.clone()));
        Some(Theme::new(ThemeFile::read(&value, report)?, report))
    }

    /// The faults of a pairing are reported only the first time.
    pub(crate) fn paired(
        &self,
        name: &str,
        biome: &str,
        report: &mut Report,
    ) -> Option<&Rc<Theme>> {
        let (value, pairings) = self.biomes.get(biome)?;
        pairings
            .get(name)?
            .get_or_init(|| self.compose(name, Some(value), report).map(Rc::new))
            .as_ref()
    }

    /// A theme at each width, and under each biome that restyles it.
    pub(crate) fn variants<'a>(
        &'a self,
        name: &str,
        theme: &'a Rc<Theme>,
        report: &mut Report,
    ) -> Vec<(&'a Rc<Theme>, super::Width)> {
        use super::Width::{Narrow, Usual, Wide};
        let restyled = self
            .biomes()
            .filter(|&(_, restyles)| restyles)
            .filter_map(|(biome, _)| self.paired(name, biome, report));
        [Usual, Narrow, Wide]
            .map(|width| (theme, width))
            .into_iter()
            .chain(restyled.map(|theme| (theme, Usual)))
            .collect()
    }

    /// Each biome's name, and whether it changes more than the scene.
    pub(crate) fn biomes(&self) -> impl Iterator<Item = (&str, bool)> {
        let restyles = |biome: &Value| {
            ["color", "font", "space", "radius", "style", "widget"]
                .iter()
                .any(|key| biome.get(key).is_some())
        };
        self.biomes.iter().map(move |(name, (biome, _))| (name.as_str(), restyles(biome)))
    }
}

/// The theme and those it inherits from, short of the base.
fn lineage<'a>(
    name: &str,
    themes: &'a BTreeMap<&str, Value>,
    report: &mut Report,
) -> Option<Vec<&'a Value>> {
    let (mut chain, mut name) = (Vec::new(), name.to_owned());
    while name != BASE {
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

/// What differs from the original, so that a whole copy of the base theme does not hide every biome.
fn changes(value: &Value, original: &Value) -> Option<Value> {
    let Some(table) = value.as_table() else {
        return (value.span.text() != original.span.text()).then(|| value.clone());
    };
    let mut changed = Table::default();
    for (key, inner) in table.iter() {
        if let Some(change) =
            original.get(key).map_or_else(|| Some(inner.clone()), |before| changes(inner, before))
        {
            changed.insert(key.clone(), change);
        }
    }
    Some(Value::table(changed, &value.span))
}

/// The game reads the scene tokens that the built-in theme has, so any other is a slip.
fn check_scene_keys(theme: &Value, built_in: &Value, report: &mut Report) {
    let [Some(scene), Some(known)] =
        [theme, built_in].map(|value| value.get("scene").and_then(Value::as_table))
    else {
        return;
    };
    for (key, value) in scene.iter() {
        match known.get(key) {
            None => {
                let hint = did_you_mean(key, known.iter().map(|(key, _)| key.as_str()));
                report.fail(
                    &key.span,
                    format!(
                        "unknown scene token `{}` (your own go under [color]){hint}",
                        key.value
                    ),
                )
            }
            Some(usual) if usual.as_text().is_some() == value.as_text().is_some() => Some(()),
            Some(usual) => value
                .expected(if usual.as_text().is_some() { "a colour" } else { "a number" }, report),
        };
    }
}

fn check_other_keys(theme: &Value, built_in: &Value, files: &Files, report: &mut Report) {
    fn keys<'a>(theme: &'a Value, section: &str) -> impl Iterator<Item = &'a At<String>> {
        theme
            .get(section)
            .and_then(Value::as_table)
            .into_iter()
            .flat_map(Table::iter)
            .map(|(key, _)| key)
    }
    let is_known =
        |section, key: &At<String>| keys(built_in, section).any(|known| known.value == key.value);
    let is_astray = |key: &&At<String>| is_known("scene", key) && !is_known("color", key);
    for section in ["color", "font", "space", "radius"] {
        let known = Vec::from_iter(keys(built_in, section).map(|key| key.as_str()));
        files.warn_of_slips(keys(theme, section).filter(|key| !is_astray(key)), &known, report);
    }
    for key in keys(theme, "color").filter(is_astray) {
        report.warning(
            &key.span,
            format!("`{}` is a scene token, so it belongs under [scene]", key.value),
        );
    }
}
