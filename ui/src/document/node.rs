//! One compiled widget, and the kinds that there are.

use crate::binding::{Expression, Label, Template};
use crate::style::{LookSpec, Style};
use skewback_files::{At, Span};
use std::sync::Arc;

/// What a widget is, once components, choices and windows have been expanded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WidgetKind {
    Row,
    Column,
    Grid,
    Stack,
    Scroll,
    Label,
    Button,
    Hold,
    Toggle,
    Slider,
    Bar,
    Input,
    Graph,
    Slot,
    Image,
    Icon,
}

impl WidgetKind {
    /// Each with the key that declares it. `icon` is last, since it may also adorn the others.
    pub(crate) const ALL: [(Self, &str); 16] = [
        (Self::Row, "row"),
        (Self::Column, "column"),
        (Self::Grid, "grid"),
        (Self::Stack, "stack"),
        (Self::Scroll, "scroll"),
        (Self::Label, "label"),
        (Self::Button, "button"),
        (Self::Hold, "hold"),
        (Self::Toggle, "toggle"),
        (Self::Slider, "slider"),
        (Self::Bar, "bar"),
        (Self::Input, "input"),
        (Self::Graph, "graph"),
        (Self::Slot, "slot"),
        (Self::Image, "image"),
        (Self::Icon, "icon"),
    ];
    /// The keys that take a list of children.
    pub(crate) const CONTAINERS: [&str; 5] = ["row", "column", "grid", "stack", "scroll"];

    /// The key that declares it.
    pub(crate) fn name(self) -> &'static str {
        let (kind, key) = Self::ALL[self as usize];
        debug_assert_eq!(kind, self, "`ALL` is in the order of the variants");
        key
    }

    pub(crate) fn is_container(self) -> bool {
        matches!(self, Self::Row | Self::Column | Self::Grid | Self::Stack | Self::Scroll)
    }
}

/// The colours that a widget gives as `"$binding"`, which go over those of its style.
#[derive(Debug)]
pub(crate) struct BoundColors {
    pub(crate) fill: Option<At<Expression>>,
    pub(crate) text: Option<At<Expression>>,
    pub(crate) border: Option<At<Expression>>,
    pub(crate) accent: Option<At<Expression>>,
}

impl BoundColors {
    /// Those that are given.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &At<Expression>> {
        [&self.fill, &self.text, &self.border, &self.accent].into_iter().flatten()
    }
}

/// A key that takes a number, and may take `"$binding"`.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) enum NumberKey {
    Width,
    Height,
    MinWidth,
    MinHeight,
    MaxWidth,
    MaxHeight,
    Opacity,
    OffsetX,
    OffsetY,
    Scale,
    Rotation,
    Min,
    Max,
}

impl NumberKey {
    /// Whether layout depends on it.
    pub(crate) fn is_size(self) -> bool {
        self as u8 <= Self::MaxHeight as u8
    }
}

/// The range of a slider, a bar or a graph, as far as it is written in numbers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WrittenRange {
    pub(crate) min: Option<f64>,
    pub(crate) max: Option<f64>,
    pub(crate) step: Option<f64>,
}

/// Where one of a widget's bindings was written.
#[derive(Debug)]
pub(crate) struct BindingSource {
    /// What the inspector lists it as, such as `visible`.
    pub(crate) key: &'static str,
    pub(crate) span: Span,
}

/// A widget with its bindings compiled. Most fields are the `NodeSpec` key of the same name.
#[derive(Debug)]
pub(crate) struct Node {
    pub(crate) id: Arc<str>,
    /// Where its id was last declared.
    pub(crate) span: Span,
    pub(crate) kind: WidgetKind,
    /// An index into the document's nodes, as each of `children` is.
    pub(crate) parent: Option<usize>,
    pub(crate) children: Vec<usize>,
    /// The named styles that it takes, later ones winning.
    pub(crate) styles: Vec<String>,
    /// The style keys written on the widget itself.
    pub(crate) style: Style,
    pub(crate) when_selected: Option<LookSpec>,
    pub(crate) colors: BoundColors,
    pub(crate) label: Option<Label>,
    pub(crate) tooltip: Option<Label>,
    pub(crate) icon: Option<Template>,
    pub(crate) image: Option<Template>,
    /// The name of the picture that the game draws in it, or empty.
    pub(crate) slot: String,
    pub(crate) actions: Vec<Template>,
    /// Sent when a hold-button is let go, a window is closed, or an input takes Enter.
    pub(crate) finish_actions: Vec<Template>,
    pub(crate) visible: Option<Expression>,
    pub(crate) enabled: Option<Expression>,
    pub(crate) selected: Option<Expression>,
    /// What a slider, bar, graph, input or slot shows.
    pub(crate) value: Option<Expression>,
    pub(crate) mark: Option<Expression>,
    pub(crate) rings: Option<Expression>,
    pub(crate) follow: Option<Expression>,
    pub(crate) each: Option<Expression>,
    pub(crate) filter: Option<Expression>,
    pub(crate) range: WrittenRange,
    pub(crate) numbers: Vec<(NumberKey, Expression)>,
    pub(crate) seconds: f32,
    pub(crate) dock: Option<bool>,
    pub(crate) gives_way: bool,
    pub(crate) is_locked: bool,
    /// Its `layer` was written, and so holds whatever opens after it.
    pub(crate) has_own_layer: bool,
    pub(crate) is_window: bool,
    pub(crate) modal: bool,
    pub(crate) covers: bool,
    pub(crate) closable: bool,
    pub(crate) draggable: bool,
    pub(crate) scrolls: bool,
    pub(crate) click_through: bool,
    pub(crate) announce: bool,
    pub(crate) autofocus: bool,
    pub(crate) layer: f64,
    /// Its bindings as written, for the inspector.
    pub(crate) sources: Vec<BindingSource>,
}

impl Node {
    /// Whether it takes the pointer and the keyboard.
    pub(crate) fn is_control(&self) -> bool {
        !self.actions.is_empty()
            || matches!(
                self.kind,
                WidgetKind::Button
                    | WidgetKind::Hold
                    | WidgetKind::Toggle
                    | WidgetKind::Slider
                    | WidgetKind::Input
            )
    }

    /// Whether it draws anything in its text colour.
    pub(crate) fn has_text(&self) -> bool {
        self.label.is_some() || self.icon.is_some()
    }
}
