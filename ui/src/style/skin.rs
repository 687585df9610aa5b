//! A document's styles with one theme's tokens filled in. A widget takes the style named for its kind, then its
//! named styles, then its own values, then the theme's for its id; and then the look of each state that it is in.

use super::spec::{ColorName, Length, Rules};
use super::{Align, Anchor, Direction, Justify, LookSpec, NamedStyle, Style, Theme};
use crate::document::{Document, Several};
use skewback_files::{At, Map, Report, Span};
use skewback_paint::{Color, Font};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Width {
    Narrow,
    Usual,
    Wide,
}

/// In the order in which their looks are laid on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Hover,
    Selected,
    Focused,
    Pressed,
    Disabled,
}

impl State {
    pub(crate) const ALL: [(Self, &str); 5] = [
        (Self::Hover, "hover"),
        (Self::Selected, "selected"),
        (Self::Focused, "focused"),
        (Self::Pressed, "pressed"),
        (Self::Disabled, "disabled"),
    ];
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    pub(crate) anchor: Option<Anchor>,
    /// Width and height, then the least of each, then the greatest. A share is negative.
    pub(crate) sizes: [Option<f32>; 6],
    /// Top, right, bottom, left.
    pub(crate) padding: [f32; 4],
    pub(crate) margin: [f32; 4],
    pub(crate) gap: f32,
    pub(crate) grow: f32,
    pub(crate) align: Option<Align>,
    pub(crate) justify: Option<Justify>,
    pub(crate) wrap: bool,
    pub(crate) direction: Option<Direction>,
    pub(crate) columns: u32,
    pub(crate) font: Option<Font>,
    pub(crate) text_align: Option<Justify>,
    pub(crate) icon_size: f32,
    pub(crate) transition: f32,
    pub(crate) hidden: bool,
}

/// The look keys that are set: colours by [`Look`]'s constants, and numbers likewise.
#[derive(Clone, Debug, Default)]
pub(crate) struct Coat {
    pub(crate) colors: [Option<At<Color>>; 6],
    numbers: [Option<f32>; 4],
}

/// How a widget looks at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Look {
    pub(crate) colors: [Color; 6],
    pub(crate) numbers: [f32; 4],
}

impl Look {
    pub(crate) const FILL: usize = 0;
    pub(crate) const INK: usize = 1;
    pub(crate) const BORDER: usize = 2;
    pub(crate) const ACCENT: usize = 3;
    pub(crate) const TRACK: usize = 4;
    pub(crate) const SHADOW: usize = 5;
    pub(crate) const BORDER_WIDTH: usize = 0;
    pub(crate) const SHADOW_SIZE: usize = 1;
    pub(crate) const RADIUS: usize = 2;
    pub(crate) const OPACITY: usize = 3;

    pub(crate) fn inheriting(ink: Color) -> Self {
        let mut look = Self::default();
        (look.colors[Self::INK], look.numbers[Self::OPACITY]) = (ink, 1.0);
        look
    }

    pub(crate) fn coated(self, coat: &Coat) -> Self {
        Self {
            colors: std::array::from_fn(|index| {
                coat.colors[index].as_ref().map_or(self.colors[index], |color| color.value)
            }),
            numbers: std::array::from_fn(|index| {
                coat.numbers[index].unwrap_or(self.numbers[index])
            }),
        }
    }

    pub(crate) fn mix(self, other: Self, share: f32) -> Self {
        Self {
            colors: std::array::from_fn(|index| self.colors[index].mix(other.colors[index], share)),
            numbers: std::array::from_fn(|index| {
                self.numbers[index] + (other.numbers[index] - self.numbers[index]) * share
            }),
        }
    }
}

/// Everything that styling gives one widget.
#[derive(Clone, Debug, Default)]
pub(crate) struct Dress {
    pub(crate) layout: Layout,
    pub(crate) base: Coat,
    pub(crate) states: [Coat; 5],
    /// Each key that was applied, in order, for the inspector: its state or "", its name, and where it stands.
    pub(crate) origins: Vec<(&'static str, &'static str, Span)>,
}

#[derive(Debug)]
pub(crate) struct Skin {
    pub(crate) theme: Rc<Theme>,
    pub(crate) width: Width,
    /// One for each node of the document.
    pub(crate) dresses: Vec<Dress>,
    /// What the runtime draws by itself, in the order of [`Skin::PARTS`].
    parts: Vec<Dress>,
}

impl Skin {
    pub(crate) const PARTS: [&str; 6] =
        ["screen", "tooltip", "focus-ring", "scrollbar", "backdrop", "inspected"];

    pub(crate) fn new(
        document: &Document,
        theme: &Rc<Theme>,
        width: Width,
        report: &mut Report,
    ) -> Self {
        let mut tailor = Tailor { theme, width, report, dress: Dress::default(), from_layer: 0 };
        let dresses = Vec::from_iter(document.nodes.iter().map(|node| {
            for name in
                [node.kind.name()].into_iter().chain(node.styles.iter().map(|name| name.as_str()))
            {
                tailor.named(name, &document.styles);
            }
            tailor.style(&node.style, node.when_selected.as_ref());
            if let Some(named) = theme.file.widget.get(&node.id) {
                tailor.style(&named.style, named.selected.as_ref());
                // What a mod wrote on the widget itself is never hidden by a theme or a biome.
                tailor.from_layer = 1;
                tailor.style(&node.style, node.when_selected.as_ref());
                tailor.from_layer = 0;
            }
            std::mem::take(&mut tailor.dress)
        }));
        let parts = Vec::from_iter(Self::PARTS.map(|name| {
            tailor.named(name, &document.styles);
            std::mem::take(&mut tailor.dress)
        }));
        Self { theme: theme.clone(), width, dresses, parts }
    }

    /// Reports the faults of every named style, also of those that no widget uses yet.
    pub(crate) fn check_styles(
        document: &Document,
        theme: &Theme,
        width: Width,
        report: &mut Report,
    ) {
        let mut tailor = Tailor { theme, width, report, dress: Dress::default(), from_layer: 0 };
        document
            .styles
            .names()
            .chain(theme.file.style.names())
            .for_each(|name| tailor.named(name, &document.styles));
    }

    pub(crate) fn part(&self, name: &str) -> &Dress {
        &self.parts[Self::PARTS.iter().position(|part| *part == name).unwrap_or_default()]
    }

    /// What every widget inherits from.
    pub(crate) fn screen(&self) -> (Color, Font) {
        let screen = self.part("screen");
        (
            Look::default().coated(&screen.base).colors[Look::INK],
            screen.layout.font.unwrap_or(Font { size: 1.0, weight: 400 }),
        )
    }
}

struct Tailor<'a> {
    theme: &'a Theme,
    width: Width,
    report: &'a mut Report,
    dress: Dress,
    /// Keys from lower layers are passed over.
    from_layer: usize,
}

impl Tailor<'_> {
    fn named(&mut self, name: &str, styles: &Map<NamedStyle>) {
        for named in
            [styles, &self.theme.file.style].into_iter().filter_map(|styles| styles.get(name))
        {
            self.style(&named.style, named.selected.as_ref());
        }
    }

    fn style(&mut self, style: &Style, selected: Option<&LookSpec>) {
        self.rules(&style.rules);
        match (self.width, &style.narrow, &style.wide) {
            (Width::Narrow, Some(rules), _) | (Width::Wide, _, Some(rules)) => self.rules(rules),
            _ => {}
        }
        let looks = [
            style.hover.as_ref(),
            selected,
            style.focused.as_ref(),
            style.pressed.as_ref(),
            style.disabled.as_ref(),
        ];
        for (index, look) in
            looks.into_iter().enumerate().filter_map(|(index, look)| Some((index, look?)))
        {
            let coat = std::mem::take(&mut self.dress.states[index]);
            self.dress.states[index] = self.coat(coat, State::ALL[index].1, look);
        }
    }

    /// The value of a key, if it is set, with a note of where.
    fn take<'v, T>(
        &mut self,
        state: &'static str,
        key: &'static str,
        value: &'v Option<At<T>>,
    ) -> Option<&'v At<T>> {
        let value = value.as_ref().filter(|value| value.span.layer() >= self.from_layer)?;
        self.dress.origins.push((state, key, value.span.clone()));
        Some(value)
    }

    fn rules(&mut self, rules: &Rules) {
        let mut layout = std::mem::take(&mut self.dress.layout);
        macro_rules! copy {
            ($($field:ident $key:literal),*) => {$(
                if let Some(given) = self.take("", $key, &rules.$field) {
                    layout.$field = given.value.into();
                }
            )*};
        }
        copy!(anchor "anchor", grow "grow", align "align", justify "justify", wrap "wrap", direction "direction");
        copy!(columns "columns", text_align "text-align", icon_size "icon-size", transition "transition", hidden "hidden");
        let sizes = [
            ("width", &rules.width),
            ("height", &rules.height),
            ("min-width", &rules.min_width),
            ("min-height", &rules.min_height),
            ("max-width", &rules.max_width),
            ("max-height", &rules.max_height),
        ];
        for (size, (key, length)) in layout.sizes.iter_mut().zip(sizes) {
            if let Some(length) = self.take("", key, length) {
                *size = match length.value {
                    Length::Auto => None,
                    Length::Share(share) => Some(-share),
                    _ => self.pixels(length, &length.span, "space"),
                };
            }
        }
        for (sides, key, given) in [
            (&mut layout.padding, "padding", &rules.padding),
            (&mut layout.margin, "margin", &rules.margin),
        ] {
            *sides =
                self.take("", key, given).and_then(|given| self.sides(given)).unwrap_or(*sides);
        }
        layout.gap = self
            .take("", "gap", &rules.gap)
            .and_then(|gap| self.pixels(gap, &gap.span, "space"))
            .unwrap_or(layout.gap);
        if let Some(name) = self.take("", "font", &rules.font) {
            let known = self.theme.file.font.names();
            layout.font = self
                .theme
                .font(&name.to_lowercase())
                .or_else(|| self.report.unknown(&name.span, "font token", name, known));
        }
        let base = std::mem::take(&mut self.dress.base);
        (self.dress.layout, self.dress.base) = (layout, self.coat(base, "", &rules.look));
    }

    fn coat(&mut self, mut coat: Coat, state: &'static str, look: &LookSpec) -> Coat {
        let colors = [
            ("fill", &look.fill),
            ("color", &look.color),
            ("border", &look.border),
            ("accent", &look.accent),
            ("track", &look.track),
            ("shadow", &look.shadow),
        ];
        for (color, (key, name)) in coat.colors.iter_mut().zip(colors) {
            if let Some(At { value: ColorName(name), span }) = self.take(state, key, name) {
                *color = self.theme.resolve_color(name, span, self.report).or(color.take());
            }
        }
        let numbers = [
            self.take(state, "border-width", &look.border_width).map(|width| width.value),
            self.take(state, "shadow-size", &look.shadow_size).map(|size| size.value),
            self.take(state, "radius", &look.radius)
                .and_then(|radius| self.pixels(radius, &radius.span, "radius")),
            self.take(state, "opacity", &look.opacity).map(|opacity| opacity.value),
        ];
        coat.numbers = std::array::from_fn(|index| numbers[index].or(coat.numbers[index]));
        coat
    }

    fn pixels(&mut self, length: &Length, span: &Span, table: &str) -> Option<f32> {
        let tokens =
            if table == "radius" { &self.theme.file.radius } else { &self.theme.file.space };
        match length {
            Length::Pixels(pixels) => Some(*pixels),
            Length::Token(name) => tokens.get(name).map(|size| size.value).or_else(|| {
                self.report.unknown(span, &format!("{table} token"), name, tokens.names())
            }),
            Length::Share(_) | Length::Auto => {
                self.report.fail(span, format!("this must be pixels or a `{table}` token"))
            }
        }
    }

    fn sides(&mut self, given: &At<Several<Length>>) -> Option<[f32; 4]> {
        let lengths: Vec<f32> = given
            .0
            .iter()
            .map(|length| self.pixels(length, &given.span, "space"))
            .collect::<Option<_>>()?;
        match lengths.len() {
            1 | 2 | 4 => Some(std::array::from_fn(|side| lengths[side % lengths.len()])),
            _ => self.report.fail(
                &given.span,
                "give one length, [vertical, horizontal], or [top, right, bottom, left]",
            ),
        }
    }
}
