//! One theme: its file, and the values of its tokens.

use super::decoration::{Cursor, Cursors, ShaderNames};
use super::{Backdrop, NamedStyle, Prop};
use crate::document::normalize;
use skewback_files::{At, Data, Map, Read, Report, Severity, Shape, Span, Value, record};
use skewback_paint::{Color, Font, TextStyle};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// A chain of tokens that name one another is taken for a cycle at this length.
const MAX_ALIAS_CHAIN: usize = 16;
/// The pixels that a `space` or `radius` token may have.
const SIZE_RANGE: RangeInclusive<f32> = 0.0..=10_000.0;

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
        /// Whether backgrounds, props, backdrops and the post-process shader are drawn.
        decoration: bool = true,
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
        /// What stands on the land, by names of your own.
        prop: Map<Prop>,
        /// What lies behind the level, likewise.
        backdrop: Map<Backdrop>,
        /// Images for the pointer.
        cursor: Option<Cursors>,
        /// The shaders to draw with.
        shaders: Option<ShaderNames>,
    }
}

record! {
    pub(crate) struct FontSpec as "Type token" {
        /// In pixels.
        size: f32 [4, 200],
        /// 400 is regular and 700 bold.
        weight: u32 [100, 900] = 400,
        /// A file under `fonts/`, one of the system's families, `serif` or `monospace`. It is the
        /// built-in font if not given.
        family: Option<String>,
    }
}

/// An entry of a theme's `color` or `scene` table.
#[derive(Clone, Debug)]
pub(crate) enum Token {
    Color(Color),
    Number(f32),
    /// The name of another token.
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
            _ => match value.as_text().and_then(Color::parse) {
                Some(color) => Some(Self::Color(color)),
                None => value.expected("a colour like \"#ffd166\"", report),
            },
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
    /// Holds no aliases.
    scene: BTreeMap<String, Token>,
    /// The built-in base theme, if a mod has had any say in this one.
    pub(super) unmodded: Option<Arc<Theme>>,
}

impl Theme {
    pub(super) fn new(file: ThemeFile, report: &mut Report) -> Self {
        let colors = resolve_color_tokens(&file, report);
        for (_, size) in file.space.0.iter().chain(&file.radius.0) {
            if !SIZE_RANGE.contains(&size.value) {
                report.error(&size.span, "a size must be from 0 to 10000");
            }
        }
        let mut scene = BTreeMap::new();
        let tokens = by_name(&[&file.scene, &file.color]);
        for (name, token) in &file.scene.0 {
            if let Some(token) = follow_aliases(token, &tokens, report) {
                scene.insert(name.value.clone(), token.value.clone());
            }
        }
        Self { file, colors, scene, unmodded: None }
    }

    /// The colour of a scene token or a colour token, or one written as `#rrggbb`.
    /// It is clear for any other name, which loading would have reported.
    pub fn color(&self, name: &str) -> Color {
        self.find_color(name).unwrap_or(Color::CLEAR)
    }

    /// The number that a scene token holds, or 0 if it holds none.
    pub fn number(&self, name: &str) -> f32 {
        match self.scene.get(name) {
            Some(Token::Number(number)) => *number,
            _ => 0.0,
        }
    }

    /// The font that a `font` token stands for.
    pub fn font(&self, name: &str) -> Option<Font> {
        self.file.font.get(name).map(|font| Font { size: font.size, weight: font.weight as u16 })
    }

    /// The same with its family.
    pub fn text_style(&self, name: &str) -> Option<TextStyle> {
        let family = self.file.font.get(name)?.family.as_deref().map(normalize);
        let family = family.filter(|family| !family.is_empty()).map(Into::into);
        Some(TextStyle::new(self.font(name)?, family))
    }

    /// Whether it allows what is only there to please.
    pub fn has_decoration(&self) -> bool {
        self.file.decoration
    }

    /// What stands on the land, with the name of each.
    pub fn props(&self) -> impl Iterator<Item = (&str, &Prop)> {
        let props = self.file.prop.0.iter().filter(|_| self.file.decoration);
        props.map(|(name, prop)| (name.as_str(), prop))
    }

    /// What lies behind the level.
    pub fn backdrops(&self) -> impl Iterator<Item = &Backdrop> {
        self.file.backdrop.0.iter().filter(|_| self.file.decoration).map(|(_, backdrop)| backdrop)
    }

    /// The name of its shader for `tile`, `shape` or `post`. It is empty if there is to be none.
    pub fn shader(&self, role: &str) -> String {
        match (role, &self.file.shaders) {
            ("post", _) if !self.file.decoration => String::new(),
            ("tile", Some(names)) => normalize(&names.tile),
            ("shape", Some(names)) => normalize(&names.shape),
            ("post", Some(names)) => normalize(&names.post),
            _ => role.to_owned(),
        }
    }

    pub(crate) fn cursor(&self, is_on_control: bool) -> Option<&Cursor> {
        let cursors = self.file.cursor.as_ref()?;
        cursors.control.as_ref().filter(|_| is_on_control).or(cursors.default.as_ref())
    }

    /// The colour that `name`, written at `span`, stands for. It is located at whichever of the
    /// name and its token a later layer wrote, since that is the edit to look at.
    pub fn resolve_color(&self, name: &str, span: &Span, report: &mut Report) -> Option<At<Color>> {
        let name = name.trim();
        // This runs for every colour of every widget, and few names need the copy.
        let is_lowercase = name.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase());
        let name = if is_lowercase { name } else { &name.to_lowercase() };
        if let Some(token) = self.colors.get(name) {
            let later = if token.span.layer() > span.layer() { &token.span } else { span };
            return Some(At { value: token.value, span: later.clone() });
        }
        if let Some(value) = self.find_color(name) {
            return Some(At { value, span: span.clone() });
        }
        if name.starts_with('#') {
            return report
                .fail(span, format!("`{name}` is not a colour; write it like \"#ffd166\""));
        }
        report.unknown(span, "colour token", name, self.colors.keys().chain(self.scene.keys()))
    }

    /// A scene token, a colour token, or `#rrggbb`.
    pub fn find_color(&self, name: &str) -> Option<Color> {
        if let Some(Token::Color(color)) = self.scene.get(name) {
            return Some(*color);
        }
        self.colors.get(name).map(|color| color.value).or_else(|| Color::parse(name))
    }

    /// A colour token's value, and where that is written.
    pub(crate) fn color_origin(&self, name: &str) -> Option<&At<Color>> {
        self.colors.get(name)
    }

    /// Whether a mod wrote any of its colour or scene tokens.
    pub(super) fn has_modded_colors(&self) -> bool {
        let mut tokens = self.file.color.0.iter().chain(&self.file.scene.0);
        tokens.any(|(_, token)| token.span.layer() > 0)
    }
}

fn resolve_color_tokens(file: &ThemeFile, report: &mut Report) -> BTreeMap<String, At<Color>> {
    let mut colors = BTreeMap::new();
    let tokens = by_name(&[&file.color]);
    for (name, token) in &file.color.0 {
        let color = match follow_aliases(token, &tokens, report) {
            Some(At { value: Token::Color(color), span }) => {
                At { value: *color, span: span.clone() }
            }
            Some(_) => {
                report.error(&token.span, "expected a colour like \"#ffd166\", but found a number");
                continue;
            }
            // Standing in for it keeps its users from being blamed too.
            None => At { value: Color::CLEAR, span: token.span.clone() },
        };
        colors.insert(name.value.clone(), color);
    }
    colors
}

/// The tokens of some tables. Where two have one name, the later wins.
fn by_name<'a>(tables: &[&'a Map<At<Token>>]) -> BTreeMap<&'a str, &'a At<Token>> {
    tables.iter().flat_map(|table| &table.0).map(|(name, token)| (name.as_str(), token)).collect()
}

/// The colour or number that a token comes to.
fn follow_aliases<'a>(
    start: &'a At<Token>,
    tokens: &BTreeMap<&str, &'a At<Token>>,
    report: &mut Report,
) -> Option<&'a At<Token>> {
    let mut token = start;
    for _ in 0..MAX_ALIAS_CHAIN {
        let Token::Alias(name) = &token.value else { return Some(token) };
        let Some(named) = tokens.get(name.as_str()) else {
            let hint = report.hint(Severity::Error, name, tokens.keys());
            let message =
                format!("`{name}` is neither a colour like \"#ffd166\" nor a token{hint}");
            return report.fail(&token.span, message);
        };
        token = named;
    }
    report.fail(&start.span, "these tokens name one another in a cycle")
}
