//! Themes and biomes. Tokens come from the built-in base theme, then the biome, then what a mod changed in the
//! base theme, then the chosen theme and those it inherits from.

use super::NamedStyle;
use skewback_files::{At, Data, Files, Map, Read, Report, Shape, Span, Table, Value, parse, record};
use skewback_paint::{Color, Font};
use std::collections::BTreeMap;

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
            Data::Text(text) if !text.trim().starts_with('#') => Some(Self::Alias(text.trim().to_lowercase())),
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
                Some(_) => report.error(&token.span, "expected a colour like \"#ffd166\", but found a number"),
                None => {}
            }
        }
        for (_, size) in
            file.space.0.iter().chain(&file.radius.0).filter(|(_, size)| !(0.0..=10_000.0).contains(&size.value))
        {
            report.error(&size.span, "a size must be from 0 to 10000");
        }
        let scene = file.scene.0.iter().filter_map(|(name, token)| {
            Some((name.value.clone(), follow(token, &[&file.color, &file.scene], report)?.value.clone()))
        });
        Self { scene: scene.collect(), colors, file }
    }

    /// A scene token, a colour token, or `#rrggbb`.
    pub fn find_color(&self, name: &str) -> Option<Color> {
        match self.scene.get(name) {
            Some(Token::Color(color)) => Some(*color),
            _ => self.colors.get(name).map(|color| color.value).or_else(|| Color::parse(name)),
        }
    }

    /// As [`Self::find_color`], for a name that loading has checked.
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
        let name = name.trim().to_lowercase();
        match (self.colors.get(&name), self.find_color(&name)) {
            (Some(token), _) if token.span.layer() > span.layer() => Some(token.clone()),
            (Some(&At { value, .. }), _) | (None, Some(value)) => Some(At { value, span: span.clone() }),
            _ if name.starts_with('#') => {
                report.fail(span, format!("`{name}` is not a colour; write it like \"#ffd166\""))
            }
            _ => report.unknown(span, "colour token", &name, self.colors.keys().chain(self.scene.keys())),
        }
    }
}

fn follow<'a>(start: &'a At<Token>, tables: &[&'a Map<At<Token>>], report: &mut Report) -> Option<&'a At<Token>> {
    let mut token = start;
    for _ in 0..16 {
        let Token::Alias(name) = &token.value else { return Some(token) };
        let known = tables.iter().flat_map(|table| table.names());
        token = tables
            .iter()
            .find_map(|table| table.get(name))
            .or_else(|| report.unknown(&token.span, "colour token", name, known))?;
    }
    report.fail(&start.span, "these tokens name one another in a cycle")
}

/// Every theme, with each biome and with none.
#[derive(Debug, Default)]
pub(crate) struct Themes(pub(crate) BTreeMap<(String, String), std::rc::Rc<Theme>>);

impl Themes {
    pub(crate) fn load(files: &Files, report: &mut Report) -> Self {
        let mut merged = |kind| -> BTreeMap<&str, Value> {
            files.layered(kind).filter_map(|(name, sources)| Some((name, Files::merge(sources, report)?))).collect()
        };
        let (themes, biomes) = (merged("themes"), merged("biomes"));
        let built_in = files
            .layered("themes")
            .find(|(name, _)| *name == BASE)
            .and_then(|(_, sources)| parse(sources.first()?, report));
        let (Some(built_in), Some(base)) = (built_in, themes.get(BASE)) else { return Self::default() };
        for value in themes.values().chain(biomes.values()) {
            check_scene_keys(value, &built_in, report);
        }

        let mut all = Self::default();
        for &name in themes.keys() {
            let Some(chain) = lineage(name, &themes, report) else { continue };
            for (biome_name, biome) in biomes.iter().map(|(name, biome)| (*name, Some(biome))).chain([("", None)]) {
                let wants_biome = chain
                    .iter()
                    .chain([&base])
                    .find_map(|theme| theme.get("biomes"))
                    .is_none_or(|flag| !matches!(flag.data, Data::Bool(false)));
                if biome.is_some() && !wants_biome {
                    continue;
                }
                let mut value = built_in.clone();
                let layers = biome
                    .cloned()
                    .into_iter()
                    .chain(changes(base, &built_in))
                    .chain(chain.iter().rev().map(|&theme| theme.clone()));
                layers.for_each(|layer| value.merge(layer));
                let Some(mut file) = ThemeFile::read(&value, report) else { continue };
                file.name = themes[name].get("name").and_then(Value::as_text).map(str::to_owned);
                all.0.insert((name.to_owned(), biome_name.to_owned()), Theme::new(file, report).into());
            }
        }
        all
    }
}

/// The theme and those it inherits from, short of the base.
fn lineage<'a>(name: &str, themes: &'a BTreeMap<&str, Value>, report: &mut Report) -> Option<Vec<&'a Value>> {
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
        if let Some(change) = original.get(key).map_or_else(|| Some(inner.clone()), |before| changes(inner, before)) {
            changed.insert(key.clone(), change);
        }
    }
    Some(Value::table(changed, &value.span))
}

/// The game reads the scene tokens that the built-in theme has, so any other is a slip.
fn check_scene_keys(theme: &Value, built_in: &Value, report: &mut Report) {
    let [Some(scene), Some(known)] = [theme, built_in].map(|value| value.get("scene").and_then(Value::as_table)) else {
        return;
    };
    for (key, value) in scene.iter() {
        match known.get(key) {
            None => report.unknown(&key.span, "scene token", key, known.iter().map(|(key, _)| key.as_str())),
            Some(usual) if usual.as_text().is_some() == value.as_text().is_some() => Some(()),
            Some(usual) => value.expected(if usual.as_text().is_some() { "a colour" } else { "a number" }, report),
        };
    }
}
