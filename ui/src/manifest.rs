//! What a game tells the UI: the values that content may bind to, and the actions it may send.

use skewback_paint::{Color, Point};
use std::sync::Arc;

/// Everything that content may bind to or send.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Manifest {
    /// The values that bindings may name. [`Model::value`] is asked for them by index.
    pub values: Vec<ValueSpec>,
    /// What content may send. Several may share a verb, with one another or with the UI's own
    /// actions, and content is right if it fits any of them.
    pub actions: Vec<ActionSpec>,
    /// Values that are always one of a few words, by name. Comparing one with any other word is
    /// an error.
    pub words: Vec<(&'static str, &'static [&'static str])>,
    /// The pictures that the game can draw into a widget.
    pub slots: Vec<&'static str>,
    /// Scene tokens for the colours that may lie behind a widget.
    pub backdrops: Vec<&'static str>,
}

/// [`Manifest::words`], by the index of each value.
pub(crate) type Words = Vec<(usize, &'static [&'static str])>;

impl Manifest {
    pub(crate) fn indexed_words(&self) -> Words {
        let index_of = |name| self.values.iter().position(|value| value.name == name);
        self.words.iter().filter_map(|&(name, words)| Some((index_of(name)?, words))).collect()
    }
}

/// One value that the game publishes.
#[derive(Clone, Debug)]
pub struct ValueSpec {
    /// What bindings call it, in lower case, such as `design.cost`.
    pub name: &'static str,
    /// The type that it always has.
    pub kind: Type,
    /// What it means, for the reference.
    pub doc: &'static str,
}

/// One form of action that content may send, written `verb:argument:argument`.
#[derive(Clone, Debug, PartialEq)]
pub struct ActionSpec {
    /// The part before the first colon, in lower case.
    pub verb: String,
    /// The parts after the verb: each one's name, and the words allowed there, if only some are.
    pub arguments: Vec<(&'static str, Vec<String>)>,
    /// What it does, for the reference.
    pub doc: &'static str,
}

/// The type of a value or a binding.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Type {
    /// True or false.
    Bool,
    /// A number, whole or not.
    Number,
    /// A string.
    Text,
    /// A colour, with its opacity.
    Color,
    /// A place in the window.
    Point,
    /// A sequence of numbers, for a graph.
    Series,
    /// Rows with these fields. The first is a text that tells rows apart.
    List(&'static [(&'static str, Type)]),
}

/// The rows of a list. Each has one datum for every field of its [`Type::List`].
pub type Rows = Arc<[Vec<Datum>]>;

/// A value at one moment. It is cheap to clone.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Datum {
    /// A value of [`Type::Bool`].
    Bool(bool),
    /// A value of [`Type::Number`].
    Number(f64),
    /// A value of [`Type::Text`].
    Text(Arc<str>),
    /// A value of [`Type::Color`].
    Color(Color),
    /// A value of [`Type::Point`], in logical pixels.
    Point(Point),
    /// A value of [`Type::Series`].
    Series(Arc<[f32]>),
    /// A value of [`Type::List`].
    List(Rows),
}

/// The game's state, as the UI sees it.
pub trait Model {
    /// The value at this place in [`Manifest::values`].
    fn value(&self, index: usize) -> Datum;
}

impl Type {
    /// What messages and the reference call it, such as "a number".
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
    /// Makes a [`Datum::Text`] from any string.
    pub fn text(text: impl AsRef<str>) -> Self {
        Self::Text(text.as_ref().into())
    }

    /// Anything but a true [`Datum::Bool`] counts as false.
    pub(crate) fn is_true(&self) -> bool {
        *self == Self::Bool(true)
    }

    /// Anything but a [`Datum::Number`] counts as zero.
    pub(crate) fn number(&self) -> f64 {
        if let Self::Number(number) = *self { number } else { 0.0 }
    }
}

impl std::fmt::Display for Datum {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Bool(value) => value.fmt(f),
            // Rounding to millionths hides the noise in sums such as 0.1 + 0.2.
            Self::Number(number) => ((number * 1e6).round() / 1e6).fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::Color(color) => color.fmt(f),
            Self::Point(point) => write!(f, "{:.0},{:.0}", point.x, point.y),
            Self::Series(series) => write!(f, "[{}]", series.len()),
            Self::List(rows) => write!(f, "[{}]", rows.len()),
        }
    }
}
