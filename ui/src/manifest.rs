use skewback_paint::{Color, Point};
use std::sync::Arc;

/// Everything that content may bind to or send.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Manifest {
    pub values: Vec<ValueSpec>,
    /// What content may send. Several may share a verb, with one another or with the UI's own
    /// actions, and content is right if it fits any of them.
    pub actions: Vec<ActionSpec>,
    /// Values that are always one of a few words, so that comparing one with any other is a slip.
    pub words: Vec<(&'static str, &'static [&'static str])>,
    /// The pictures that the game can draw into a widget.
    pub slots: Vec<&'static str>,
    /// Scene tokens for the colours that may lie behind a widget.
    pub backdrops: Vec<&'static str>,
}

#[derive(Clone, Debug)]
pub struct ValueSpec {
    pub name: &'static str,
    pub kind: Type,
    pub doc: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ActionSpec {
    pub verb: String,
    /// The parts after the verb: each one's name, and the words allowed there, if only some are.
    pub arguments: Vec<(&'static str, Vec<String>)>,
    pub doc: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Type {
    Bool,
    Number,
    Text,
    Color,
    /// A place in the window.
    Point,
    Series,
    /// Rows with these fields. The first is a text that tells rows apart.
    List(&'static [(&'static str, Type)]),
}

pub type Rows = Arc<[Vec<Datum>]>;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Datum {
    Bool(bool),
    Number(f64),
    Text(Arc<str>),
    Color(Color),
    Point(Point),
    Series(Arc<[f32]>),
    List(Rows),
}

/// The game's state, as the UI sees it.
pub trait Model {
    /// The value at this place in [`Manifest::values`].
    fn value(&self, index: usize) -> Datum;
}

impl Type {
    pub fn name(self) -> &'static str {
        match self {
            Self::Bool => "true or false",
            Self::Number => "a number",
            Self::Text => "text",
            Self::Color => "a colour",
            Self::Point => "a point",
            Self::Series => "a series",
            Self::List(_) => "a list",
        }
    }
}

impl Datum {
    pub fn text(text: impl AsRef<str>) -> Self {
        Self::Text(text.as_ref().into())
    }

    pub(crate) fn is_true(&self) -> bool {
        *self == Self::Bool(true)
    }

    pub(crate) fn number(&self) -> f64 {
        if let Self::Number(number) = *self { number } else { 0.0 }
    }
}

impl std::fmt::Display for Datum {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Bool(value) => value.fmt(f),
            Self::Number(number) => ((number * 1e6).round() / 1e6).fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::Color(color) => color.fmt(f),
            Self::Point(point) => write!(f, "{:.0},{:.0}", point.x, point.y),
            Self::Series(series) => write!(f, "[{}]", series.len()),
            Self::List(rows) => write!(f, "[{}]", rows.len()),
        }
    }
}
