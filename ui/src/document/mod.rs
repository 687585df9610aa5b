//! From the files under `ui/` to one checked tree: gather by id, expand shorthand, place, and compile.

mod compile;
mod component;
mod expand;
mod gather;
mod place;
mod spec;

use crate::binding::{Expression, Label, Memory, Template};
use crate::style::{LookSpec, NamedStyle, State, Style};
use skewback_files::{At, Map, Span};
use skewback_paint::Shape;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub(crate) use spec::{Several, UiFile};

#[derive(Debug, Default)]
pub(crate) struct Document {
    /// A parent comes before its children.
    pub(crate) nodes: Vec<Node>,
    /// From back to front.
    pub(crate) roots: Vec<usize>,
    pub(crate) styles: Map<NamedStyle>,
    /// Each on a square of [`Document::ICON_SIDE`].
    pub(crate) icons: BTreeMap<String, Shape>,
    /// As it is at the start.
    pub(crate) memory: Memory,
    pub(crate) windows: BTreeSet<String>,
    /// Also those of widgets that are not shown.
    pub(crate) ids: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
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
    Icon,
}

impl Kind {
    /// By the key that declares each. `icon` is last, since it may also adorn the others.
    pub(crate) const ALL: [(Self, &str); 15] = [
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
        (Self::Icon, "icon"),
    ];
    pub(crate) const CONTAINERS: [&str; 5] = ["row", "column", "grid", "stack", "scroll"];

    pub(crate) fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub(crate) fn is_container(self) -> bool {
        (self as usize) < Self::CONTAINERS.len()
    }
}

#[derive(Debug)]
pub(crate) struct Node {
    pub(crate) id: Arc<str>,
    pub(crate) span: Span,
    pub(crate) kind: Kind,
    pub(crate) parent: Option<usize>,
    pub(crate) children: Vec<usize>,
    pub(crate) styles: Vec<String>,
    pub(crate) style: Style,
    pub(crate) when_selected: Option<LookSpec>,
    /// Bound colours, by the first four of `Look`'s constants.
    pub(crate) colors: [Option<At<Expression>>; 4],
    pub(crate) label: Option<Label>,
    pub(crate) tooltip: Option<Label>,
    pub(crate) icon: Option<Template>,
    pub(crate) slot: String,
    pub(crate) actions: Vec<Template>,
    /// Sent when a hold-button is let go, a window is closed, or an input takes Enter.
    pub(crate) release: Vec<Template>,
    pub(crate) visible: Option<Expression>,
    pub(crate) enabled: Option<Expression>,
    pub(crate) selected: Option<Expression>,
    pub(crate) value: Option<Expression>,
    pub(crate) mark: Option<Expression>,
    pub(crate) rings: Option<Expression>,
    pub(crate) follow: Option<Expression>,
    pub(crate) each: Option<Expression>,
    pub(crate) filter: Option<Expression>,
    /// The least and greatest value, and the step.
    pub(crate) range: [f64; 3],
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
    pub(crate) sources: Vec<(&'static str, Span)>,
}

impl Node {
    pub(crate) fn is_control(&self) -> bool {
        !self.actions.is_empty()
            || matches!(
                self.kind,
                Kind::Button | Kind::Hold | Kind::Toggle | Kind::Slider | Kind::Input
            )
    }

    pub(crate) fn has_text(&self) -> bool {
        self.label.is_some() || self.icon.is_some()
    }
}

impl Document {
    pub(crate) const ICON_SIDE: f32 = 24.0;

    /// Whether a node can ever be in a state. Children share the states of the control that holds them.
    pub(crate) fn can_be(&self, index: usize, state: State) -> bool {
        let mut chain = std::iter::successors(Some(&self.nodes[index]), |node| {
            node.parent.map(|parent| &self.nodes[parent])
        });
        chain.any(|node| match state {
            State::Selected => node.selected.is_some(),
            State::Disabled => node.enabled.is_some(),
            State::Hover | State::Focused | State::Pressed => node.is_control(),
        })
    }
}

/// An id or a name as it is looked up: content may write it in any case, with spaces around it.
fn normalize(name: &str) -> String {
    name.trim().to_lowercase()
}
