//! Style keys as content writes them.

use crate::document::OneOrMany;
use skewback_files::{At, Data, Read, Report, Shape, Value, record, words};

words!(
    pub(crate) enum Anchor {
        TopLeft = "top-left",
        Top = "top",
        TopRight = "top-right",
        Left = "left",
        Centre = "center",
        Right = "right",
        BottomLeft = "bottom-left",
        Bottom = "bottom",
        BottomRight = "bottom-right",
    }
);
words!(
    pub(crate) enum Align {
        Start = "start",
        Centre = "center",
        End = "end",
        Stretch = "stretch",
    }
);
words!(
    pub(crate) enum Justify {
        Start = "start",
        Centre = "center",
        End = "end",
        Spread = "spread",
    }
);
words!(
    pub(crate) enum Direction {
        Row = "row",
        Column = "column",
    }
);

/// Where an [`Anchor`] lies along one axis.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Place {
    Start,
    Centre,
    End,
}

impl Anchor {
    pub(crate) fn horizontal(self) -> Place {
        match self {
            Self::TopLeft | Self::Left | Self::BottomLeft => Place::Start,
            Self::Top | Self::Centre | Self::Bottom => Place::Centre,
            Self::TopRight | Self::Right | Self::BottomRight => Place::End,
        }
    }

    pub(crate) fn vertical(self) -> Place {
        match self {
            Self::TopLeft | Self::Top | Self::TopRight => Place::Start,
            Self::Left | Self::Centre | Self::Right => Place::Centre,
            Self::BottomLeft | Self::Bottom | Self::BottomRight => Place::End,
        }
    }
}

/// Logical pixels, a share of the parent, or a token's name.
#[derive(Clone, Debug)]
pub(crate) enum Length {
    Pixels(f32),
    /// From 0 to 1.
    Share(f32),
    Auto,
    Token(String),
    /// `"$binding"`.
    Bound(String),
}

impl Read for Length {
    fn read(value: &Value, report: &mut Report) -> Option<Self> {
        let text = match &value.data {
            Data::Number(pixels) => return Some(Self::Pixels(*pixels as f32)),
            Data::Text(text) if text.starts_with('$') => return Some(Self::Bound(text.clone())),
            Data::Text(text) => text.trim().to_lowercase(),
            _ => return value.expected("pixels, a share like \"50%\", or a token's name", report),
        };
        if let Some(percent) = text.strip_suffix('%') {
            return match percent.trim().parse::<f32>() {
                Ok(percent @ 0.0..=100.0) => Some(Self::Share(percent / 100.0)),
                _ => value.expected(
                    "a share from \"0%\" to \"100%\", with a decimal point and no comma",
                    report,
                ),
            };
        }
        if text.starts_with(|first: char| first.is_ascii_digit()) && text.ends_with("px") {
            return value.expected("pixels as a plain number, like 200", report);
        }
        Some(if text == "auto" { Self::Auto } else { Self::Token(text) })
    }

    fn shape() -> Shape {
        Shape::Either(vec![Shape::Number, Shape::Text("token or share")])
    }
}

/// A number, or `"$binding"`.
#[derive(Clone, Debug)]
pub(crate) enum Amount {
    Fixed(f64),
    Bound(String),
}

impl Read for Amount {
    fn read(value: &Value, report: &mut Report) -> Option<Self> {
        match &value.data {
            Data::Number(number) => Some(Self::Fixed(*number)),
            Data::Text(text) if text.starts_with('$') => Some(Self::Bound(text.clone())),
            _ => value.expected("a number, or a binding like \"$design.cost\"", report),
        }
    }

    fn shape() -> Shape {
        Shape::Either(vec![Shape::Number, Shape::Text("binding")])
    }
}

/// `#rrggbb` or a colour token's name.
#[derive(Clone, Debug)]
pub(crate) struct ColorName(pub(crate) String);

impl ColorName {
    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

impl Read for ColorName {
    fn read(value: &Value, report: &mut Report) -> Option<Self> {
        String::read(value, report).map(Self)
    }

    fn shape() -> Shape {
        Shape::Text("colour")
    }
}

record! {
    pub(crate) struct LookSpec as "Look" {
        /// The background. On a widget itself, this and the next three colours may be `"$binding"`.
        fill: Option<At<ColorName>>,
        /// Of text and icons. Children inherit it.
        color: Option<At<ColorName>>,
        /// Of the outline.
        border: Option<At<ColorName>>,
        /// Of a bar's filling, a switch that is on, a slider's knob, a graph's line or a caret.
        accent: Option<At<ColorName>>,
        /// Of what the accent runs along.
        track: Option<At<ColorName>>,
        /// Of the shadow.
        shadow: Option<At<ColorName>>,
        /// The outline's width.
        border_width: Option<At<f32>> [0, 100],
        /// How far the shadow spreads.
        shadow_size: Option<At<f32>> [0, 200],
        /// Of the corners: pixels, or a `radius` token.
        radius: Option<At<Length>> [0, 10_000],
        /// An image that is drawn in place of the fill, which becomes its `currentColor`. With `""`
        /// there is none.
        background: Option<At<String>>,
        /// How much of each edge of that image, in its own units, is a border that is not stretched.
        slice: Option<At<f32>> [0, 10_000],
        /// How wide that border is drawn. It is `slice` if not given.
        slice_width: Option<At<f32>> [0, 1000],
        /// From 0 to 1, children included. On a widget itself, this and the next four may be
        /// `"$binding"`.
        opacity: Option<At<Amount>> [0, 1],
        /// Pixels by which it is moved to the right, with its children. Nothing else makes way.
        offset_x: Option<At<Amount>> [-10_000, 10_000],
        /// The same, down.
        offset_y: Option<At<Amount>> [-10_000, 10_000],
        /// How many times larger it is drawn, about its middle.
        scale: Option<At<Amount>> [0, 10],
        /// Degrees by which it is turned clockwise, about its middle.
        rotation: Option<At<Amount>> [-100_000, 100_000],
    }
}

record! {
    pub(crate) struct Rules as "Style for one width" {
        /// Where a panel or window sits on the screen, or a child in a stack.
        anchor: Option<At<Anchor>>,
        /// Pixels, `"50%"` of the parent, `"auto"`, a `space` token, or on a widget itself
        /// `"$binding"`; likewise the five below.
        width: Option<At<Length>> [0, 10_000],
        /// The height.
        height: Option<At<Length>> [0, 10_000],
        /// The least width.
        min_width: Option<At<Length>> [0, 10_000],
        /// The least height.
        min_height: Option<At<Length>> [0, 10_000],
        /// The greatest width.
        max_width: Option<At<Length>> [0, 10_000],
        /// The greatest height.
        max_height: Option<At<Length>> [0, 10_000],
        /// Space inside: one length, `[vertical, horizontal]`, or `[top, right, bottom, left]`.
        padding: Option<At<OneOrMany<Length>>> [0, 10_000],
        /// Space outside, written like `padding`.
        margin: Option<At<OneOrMany<Length>>> [0, 10_000],
        /// Between children, or between an icon and its text.
        gap: Option<At<Length>> [0, 10_000],
        /// Its share of the parent's spare room.
        grow: Option<At<f32>> [0, 1000],
        /// Where children sit across the container.
        align: Option<At<Align>>,
        /// Where children sit along it.
        justify: Option<At<Justify>>,
        /// Start a new line when children do not fit.
        wrap: Option<At<bool>>,
        /// Turns a row into a column, or back.
        direction: Option<At<Direction>>,
        /// How many equal columns a grid has.
        columns: Option<At<u32>> [1, 100],
        /// A `font` token. Children inherit it.
        font: Option<At<String>>,
        /// Where text sits in its box.
        text_align: Option<At<Justify>>,
        /// The side of an icon, or the height of a switch or a slider's knob.
        icon_size: Option<At<f32>> [1, 1000],
        /// Seconds over which it fades in, and from one state's look to another's.
        transition: Option<At<f32>> [0, 10],
        /// Leave it out. Meant for `narrow` and `wide`.
        hidden: Option<At<bool>>,
        ..look: LookSpec,
    }
}

record! {
    pub(crate) struct Style as "Style" {
        /// The look under the pointer.
        hover: Option<LookSpec>,
        /// The look while held down.
        pressed: Option<LookSpec>,
        /// The look while it has the keyboard. The focus ring is drawn as well.
        focused: Option<LookSpec>,
        /// The look while `enabled` is false.
        disabled: Option<LookSpec>,
        /// The look that it appears with, and leaves over its `transition`.
        enter: Option<LookSpec>,
        /// Changes for a window under the theme's `narrow` width.
        narrow: Option<Rules>,
        /// Changes for a window over the theme's `wide` width.
        wide: Option<Rules>,
        ..rules: Rules,
    }
}

record! {
    pub(crate) struct NamedStyle as "Named style" {
        /// The look while the widget's `selected` is true.
        selected: Option<LookSpec>,
        ..style: Style,
    }
}
