//! How a feature declares the values that content can bind to.

use super::Context;
use skewback_paint::{Color, Point};
use skewback_ui::{Datum, Rows, Type, ValueSpec};

/// The names and types of the fields in a list's rows.
type Fields = &'static [(&'static str, Type)];

/// Reads something from a feature's state `F` and from the rest of the game.
type Getter<F, T> = fn(&F, &Context) -> T;

pub(crate) const ID_AND_NAME: Fields = &[("id", Type::Text), ("name", Type::Text)];

/// One binding: its name, its line in the reference, and where it comes from.
pub(crate) struct Value<F> {
    name: &'static str,
    doc: &'static str,
    source: Source<F>,
}

enum Source<F> {
    Bool(Getter<F, bool>),
    Number(Getter<F, f64>),
    Text(Getter<F, String>),
    Word { choices: fn() -> &'static [&'static str], get: Getter<F, &'static str> },
    Point(Getter<F, Point>),
    Color(Getter<F, Color>),
    Series(Getter<F, Vec<f32>>),
    List { fields: Fields, get: Getter<F, Vec<Vec<Datum>>> },
    KeptList { fields: Fields, get: Getter<F, Rows> },
}

impl<F> Value<F> {
    pub(crate) const fn bool(name: &'static str, doc: &'static str, get: Getter<F, bool>) -> Self {
        Self { name, doc, source: Source::Bool(get) }
    }

    pub(crate) const fn number(name: &'static str, doc: &'static str, get: Getter<F, f64>) -> Self {
        Self { name, doc, source: Source::Number(get) }
    }

    pub(crate) const fn text(
        name: &'static str,
        doc: &'static str,
        get: Getter<F, String>,
    ) -> Self {
        Self { name, doc, source: Source::Text(get) }
    }

    /// A text that is always one of the `choices`, so that content is warned of any other.
    pub(crate) const fn word(
        name: &'static str,
        doc: &'static str,
        choices: fn() -> &'static [&'static str],
        get: Getter<F, &'static str>,
    ) -> Self {
        Self { name, doc, source: Source::Word { choices, get } }
    }

    /// A place in the window, in logical pixels.
    pub(crate) const fn point(
        name: &'static str,
        doc: &'static str,
        get: Getter<F, Point>,
    ) -> Self {
        Self { name, doc, source: Source::Point(get) }
    }

    pub(crate) const fn color(
        name: &'static str,
        doc: &'static str,
        get: Getter<F, Color>,
    ) -> Self {
        Self { name, doc, source: Source::Color(get) }
    }

    pub(crate) const fn series(
        name: &'static str,
        doc: &'static str,
        get: Getter<F, Vec<f32>>,
    ) -> Self {
        Self { name, doc, source: Source::Series(get) }
    }

    /// Rows, each with a datum for each of the `fields`.
    pub(crate) const fn list(
        name: &'static str,
        doc: &'static str,
        fields: Fields,
        get: Getter<F, Vec<Vec<Datum>>>,
    ) -> Self {
        Self { name, doc, source: Source::List { fields, get } }
    }

    /// A list that may be long, and so is kept by its feature from one read to the next.
    pub(crate) const fn kept_list(
        name: &'static str,
        doc: &'static str,
        fields: Fields,
        get: Getter<F, Rows>,
    ) -> Self {
        Self { name, doc, source: Source::KeptList { fields, get } }
    }

    pub(crate) fn spec(&self) -> ValueSpec {
        let kind = match self.source {
            Source::Bool(_) => Type::Bool,
            Source::Number(_) => Type::Number,
            Source::Text(_) | Source::Word { .. } => Type::Text,
            Source::Point(_) => Type::Point,
            Source::Color(_) => Type::Color,
            Source::Series(_) => Type::Series,
            Source::List { fields, .. } | Source::KeptList { fields, .. } => Type::List(fields),
        };
        ValueSpec { name: self.name, kind, doc: self.doc }
    }

    /// The words that it can be, if it is one of a few.
    pub(crate) fn choices(&self) -> Option<&'static [&'static str]> {
        match self.source {
            Source::Word { choices, .. } => Some(choices()),
            _ => None,
        }
    }

    pub(crate) fn read(&self, feature: &F, cx: &Context) -> Datum {
        match self.source {
            Source::Bool(get) => Datum::Bool(get(feature, cx)),
            Source::Number(get) => Datum::Number(get(feature, cx)),
            Source::Text(get) => Datum::text(get(feature, cx)),
            Source::Word { get, .. } => Datum::text(get(feature, cx)),
            Source::Point(get) => Datum::Point(get(feature, cx)),
            Source::Color(get) => Datum::Color(get(feature, cx)),
            Source::Series(get) => Datum::Series(get(feature, cx).into()),
            Source::List { fields, get } => {
                let rows = get(feature, cx);
                debug_assert!(rows.iter().all(|row| row.len() == fields.len()), "{}", self.name);
                Datum::List(rows.into())
            }
            Source::KeptList { get, .. } => Datum::List(get(feature, cx)),
        }
    }
}
