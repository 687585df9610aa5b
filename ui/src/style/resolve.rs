//! Works out one widget's style. It takes the style named for its kind, then its named styles,
//! then its own keys, then the theme's for its id.

use super::look::StyleOverride;
use super::spec::{Amount, ColorName, Length, Rules};
use super::{Layout, LookSpec, NamedStyle, Sides, Size, State, Style, Theme, WidthClass};
use crate::document::{Document, Node, OneOrMany, normalize};
use skewback_files::{At, Map, Report, Span};
use skewback_paint::{Color, TextStyle};

/// Layer 0 is the built-in content.
const FIRST_MOD_LAYER: usize = 1;
const UNBINDABLE: &str =
    "only a widget's own sizes, opacity, offset, scale and rotation can be bound";

/// Everything that styling gives one widget.
#[derive(Clone, Debug, Default)]
pub(crate) struct ResolvedStyle {
    pub(crate) layout: Layout,
    /// Its look in no state.
    pub(crate) base: StyleOverride,
    states: [StyleOverride; State::ALL.len()],
    /// What it appears with, if that is written. It is boxed since few widgets have one.
    pub(crate) enter: Option<Box<StyleOverride>>,
    /// Each key that was applied, in order.
    pub(crate) origins: Vec<Origin>,
}

impl ResolvedStyle {
    /// What a state changes in its look.
    pub(crate) fn in_state(&self, state: State) -> &StyleOverride {
        &self.states[state as usize]
    }
}

/// Where a style key was written, for the inspector.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub(crate) state: Option<State>,
    pub(crate) key: &'static str,
    pub(crate) span: Span,
}

/// The table of the theme in which a length's token is looked up.
#[derive(Clone, Copy)]
enum TokenTable {
    Space,
    Radius,
}

/// Applies styles one over another, and reports the tokens that the theme lacks.
pub(super) struct Resolver<'a> {
    document: &'a Document,
    named_styles: &'a Map<NamedStyle>,
    theme: &'a Theme,
    width: WidthClass,
    report: &'a mut Report,
    /// The keys applied so far to the style being worked out.
    origins: Vec<Origin>,
    /// The state whose look is being applied.
    state: Option<State>,
    /// Keys from lower layers are passed over.
    min_layer: usize,
}

impl<'a> Resolver<'a> {
    pub(super) fn new(
        document: &'a Document,
        theme: &'a Theme,
        width: WidthClass,
        report: &'a mut Report,
    ) -> Self {
        Self {
            document,
            named_styles: &document.styles,
            theme,
            width,
            report,
            origins: Vec::new(),
            state: None,
            min_layer: 0,
        }
    }

    pub(super) fn resolve_node(&mut self, node: &Node) -> ResolvedStyle {
        if !node.is_locked {
            return self.resolve_with_mods(node);
        }
        let theme = self.theme.unmodded.as_deref().unwrap_or(self.theme);
        let mut unmodded = Resolver::new(self.document, theme, self.width, self.report);
        unmodded.named_styles = &self.document.built_in_styles;
        unmodded.resolve_with_mods(node)
    }

    fn resolve_with_mods(&mut self, node: &Node) -> ResolvedStyle {
        let mut resolved = ResolvedStyle::default();
        self.apply_named(&mut resolved, node.kind.name());
        for name in &node.styles {
            self.apply_named(&mut resolved, name);
        }
        self.apply_style(&mut resolved, &node.style, node.when_selected.as_ref());
        if let Some(themed) = self.theme.file.widget.get(&node.id) {
            self.apply_style(&mut resolved, &themed.style, themed.selected.as_ref());
            // What a mod wrote on the widget itself is never hidden by a theme or a biome.
            self.min_layer = FIRST_MOD_LAYER;
            self.apply_style(&mut resolved, &node.style, node.when_selected.as_ref());
            self.min_layer = 0;
        }
        resolved.origins = std::mem::take(&mut self.origins);
        resolved
    }

    pub(super) fn resolve_named(&mut self, name: &str) -> ResolvedStyle {
        let mut resolved = ResolvedStyle::default();
        self.apply_named(&mut resolved, name);
        resolved.origins = std::mem::take(&mut self.origins);
        resolved
    }

    /// Applies the document's style of this name, and then the theme's changes to it.
    fn apply_named(&mut self, resolved: &mut ResolvedStyle, name: &str) {
        for styles in [self.named_styles, &self.theme.file.style] {
            if let Some(named) = styles.get(name) {
                self.apply_style(resolved, &named.style, named.selected.as_ref());
            }
        }
    }

    fn apply_style(
        &mut self,
        resolved: &mut ResolvedStyle,
        style: &Style,
        selected: Option<&LookSpec>,
    ) {
        self.apply_rules(resolved, &style.rules);
        let for_width = match self.width {
            WidthClass::Narrow => style.narrow.as_ref(),
            WidthClass::Usual => None,
            WidthClass::Wide => style.wide.as_ref(),
        };
        if let Some(rules) = for_width {
            self.apply_rules(resolved, rules);
        }
        if let Some(look) = &style.enter {
            // The inspector lists only what a widget keeps.
            let listed = self.origins.len();
            self.apply_look(resolved.enter.get_or_insert_default(), look);
            self.origins.truncate(listed);
        }
        for state in State::ALL {
            let look = match state {
                State::Hover => style.hover.as_ref(),
                State::Selected => selected,
                State::Focused => style.focused.as_ref(),
                State::Pressed => style.pressed.as_ref(),
                State::Disabled => style.disabled.as_ref(),
            };
            if let Some(look) = look {
                self.state = Some(state);
                self.apply_look(&mut resolved.states[state as usize], look);
                self.state = None;
            }
        }
    }

    fn apply_rules(&mut self, resolved: &mut ResolvedStyle, rules: &Rules) {
        let layout = &mut resolved.layout;
        self.set(&mut layout.anchor, "anchor", &rules.anchor);
        self.set(&mut layout.grow, "grow", &rules.grow);
        self.set(&mut layout.align, "align", &rules.align);
        self.set(&mut layout.justify, "justify", &rules.justify);
        self.set(&mut layout.wrap, "wrap", &rules.wrap);
        self.set(&mut layout.direction, "direction", &rules.direction);
        self.set(&mut layout.columns, "columns", &rules.columns);
        self.set(&mut layout.text_align, "text-align", &rules.text_align);
        self.set(&mut layout.icon_size, "icon-size", &rules.icon_size);
        self.set(&mut layout.transition, "transition", &rules.transition);
        self.set(&mut layout.hidden, "hidden", &rules.hidden);
        self.set_size(&mut layout.width, "width", &rules.width);
        self.set_size(&mut layout.height, "height", &rules.height);
        self.set_size(&mut layout.min_width, "min-width", &rules.min_width);
        self.set_size(&mut layout.min_height, "min-height", &rules.min_height);
        self.set_size(&mut layout.max_width, "max-width", &rules.max_width);
        self.set_size(&mut layout.max_height, "max-height", &rules.max_height);
        self.set_sides(&mut layout.padding, "padding", &rules.padding);
        self.set_sides(&mut layout.margin, "margin", &rules.margin);
        self.set_length(&mut layout.gap, "gap", &rules.gap, TokenTable::Space);
        self.set_font(&mut layout.font, "font", &rules.font);
        self.apply_look(&mut resolved.base, &rules.look);
    }

    fn apply_look(&mut self, look: &mut StyleOverride, spec: &LookSpec) {
        self.set_color(&mut look.fill, "fill", &spec.fill);
        self.set_color(&mut look.text, "color", &spec.color);
        self.set_color(&mut look.border, "border", &spec.border);
        self.set_color(&mut look.accent, "accent", &spec.accent);
        self.set_color(&mut look.track, "track", &spec.track);
        self.set_color(&mut look.shadow, "shadow", &spec.shadow);
        self.set(&mut look.border_width, "border-width", &spec.border_width);
        self.set(&mut look.shadow_size, "shadow-size", &spec.shadow_size);
        self.set_length(&mut look.radius, "radius", &spec.radius, TokenTable::Radius);
        self.set(&mut look.slice, "slice", &spec.slice);
        self.set(&mut look.slice_width, "slice-width", &spec.slice_width);
        self.set_amount(&mut look.opacity, "opacity", &spec.opacity);
        self.set_amount(&mut look.offset_x, "offset-x", &spec.offset_x);
        self.set_amount(&mut look.offset_y, "offset-y", &spec.offset_y);
        self.set_amount(&mut look.scale, "scale", &spec.scale);
        self.set_amount(&mut look.rotation, "rotation", &spec.rotation);
        if let Some(name) = self.take("background", &spec.background) {
            let is_image = self.document.images.contains(&normalize(name));
            if !is_image && self.theme.find_color(&normalize(name)).is_some() {
                self.report.error(&name.span, "`background` names an image; did you mean `fill`?");
                return;
            }
            let image = self.document.find_image(name, self.report);
            look.background = Some(image.filter(|_| self.theme.file.decoration));
        }
    }

    fn set_amount(
        &mut self,
        field: &mut Option<f32>,
        key: &'static str,
        given: &Option<At<Amount>>,
    ) {
        let Some(given) = self.take(key, given) else { return };
        match given.value {
            Amount::Fixed(number) => *field = Some(number as f32),
            Amount::Bound(_) => self.report.error(&given.span, UNBINDABLE),
        }
    }

    /// The value of a key, if it is written and applies. Its origin is recorded.
    fn take<'v, T>(&mut self, key: &'static str, given: &'v Option<At<T>>) -> Option<&'v At<T>> {
        let given = given.as_ref()?;
        if given.span.layer() < self.min_layer {
            return None;
        }
        self.origins.push(Origin { state: self.state, key, span: given.span.clone() });
        Some(given)
    }

    fn set<T: Copy>(&mut self, field: &mut impl From<T>, key: &'static str, given: &Option<At<T>>) {
        if let Some(given) = self.take(key, given) {
            *field = given.value.into();
        }
    }

    fn set_size(
        &mut self,
        field: &mut Option<Size>,
        key: &'static str,
        given: &Option<At<Length>>,
    ) {
        let Some(given) = self.take(key, given) else { return };
        *field = match given.value {
            Length::Auto => None,
            Length::Share(share) if share > 0.0 => Some(Size::Share(share)),
            // This is known even where the parent's size is not.
            Length::Share(_) => Some(Size::Pixels(0.0)),
            Length::Pixels(_) | Length::Token(_) | Length::Bound(_) => {
                self.pixels(given, &given.span, TokenTable::Space).map(Size::Pixels)
            }
        };
    }

    fn set_length(
        &mut self,
        field: &mut impl From<f32>,
        key: &'static str,
        given: &Option<At<Length>>,
        table: TokenTable,
    ) {
        let Some(given) = self.take(key, given) else { return };
        if let Some(pixels) = self.pixels(given, &given.span, table) {
            *field = pixels.into();
        }
    }

    fn set_sides(
        &mut self,
        field: &mut Sides,
        key: &'static str,
        given: &Option<At<OneOrMany<Length>>>,
    ) {
        let Some(At { value: OneOrMany { items: lengths }, span }) = self.take(key, given) else {
            return;
        };
        let pixels: Option<Vec<f32>> =
            lengths.iter().map(|length| self.pixels(length, span, TokenTable::Space)).collect();
        let Some(pixels) = pixels else { return };
        match pixels[..] {
            [all] => *field = Sides { top: all, right: all, bottom: all, left: all },
            [y, x] => *field = Sides { top: y, right: x, bottom: y, left: x },
            [top, right, bottom, left] => *field = Sides { top, right, bottom, left },
            _ => self.report.error(
                span,
                "give one length, [vertical, horizontal], or [top, right, bottom, left]",
            ),
        }
    }

    fn set_font(
        &mut self,
        field: &mut Option<TextStyle>,
        key: &'static str,
        given: &Option<At<String>>,
    ) {
        let Some(name) = self.take(key, given) else { return };
        *field = self.theme.text_style(&name.to_lowercase());
        if field.is_none() {
            self.report.unknown::<()>(&name.span, "font token", name, self.theme.file.font.names());
        }
    }

    fn set_color(
        &mut self,
        field: &mut Option<At<Color>>,
        key: &'static str,
        given: &Option<At<ColorName>>,
    ) {
        let Some(At { value: ColorName(name), span }) = self.take(key, given) else { return };
        if let Some(color) = self.theme.resolve_color(name, span, self.report) {
            *field = Some(color);
        }
    }

    fn pixels(&mut self, length: &Length, span: &Span, table: TokenTable) -> Option<f32> {
        let (table_name, tokens) = match table {
            TokenTable::Space => ("space", &self.theme.file.space),
            TokenTable::Radius => ("radius", &self.theme.file.radius),
        };
        match length {
            Length::Pixels(pixels) => Some(*pixels),
            Length::Token(name) => match tokens.get(name) {
                Some(size) => Some(size.value),
                None => {
                    self.report.unknown(span, &format!("{table_name} token"), name, tokens.names())
                }
            },
            Length::Bound(_) => self.report.fail(span, UNBINDABLE),
            Length::Share(_) | Length::Auto => {
                self.report.fail(span, format!("this must be pixels or a `{table_name}` token"))
            }
        }
    }
}
