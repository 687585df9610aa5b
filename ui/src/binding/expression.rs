//! The binding language as widgets use it: what its names stand for, and where they get values.

use crate::{Catalog, Datum, Model, Type};
use skewback_binding::{self as binding, Kind};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// A compiled binding.
#[derive(Clone, Debug)]
pub(crate) struct Expression(pub(super) binding::Expression<Name>);

/// An expression, and the type of its value.
#[derive(Debug)]
pub(crate) struct Typed {
    pub(crate) expression: Expression,
    pub(crate) kind: Type,
}

#[derive(Clone, Debug)]
pub(crate) enum Name {
    /// One of the game's values, by its index in the manifest.
    Game(usize),
    /// `item.NAME`, by the index of the field in the current row.
    Item(usize),
    /// `state.NAME`.
    State(String),
    /// `open.WINDOW`.
    Open(String),
}

/// The state that content keeps for itself.
#[derive(Clone, Debug, Default)]
pub(crate) struct UiState {
    /// The values declared under `[state]`, by name.
    pub(crate) values: BTreeMap<String, Datum>,
    /// The windows that are not closed. One still needs its `visible` to hold.
    pub(crate) open_windows: BTreeSet<String>,
    /// The first key of each key binding, as the player's language writes it.
    pub(crate) key_names: BTreeMap<String, String>,
}

/// Where the names in a binding get their values.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) model: &'a dyn Model,
    pub(crate) ui_state: &'a UiState,
    pub(crate) catalog: &'a Catalog,
    /// The current row of the nearest `each`. It is empty outside one.
    pub(crate) item: &'a [Datum],
}

impl Context<'_> {
    fn read(&self, name: &Name) -> Datum {
        match name {
            Name::Game(index) => self.model.value(*index),
            Name::Item(field) => self.item.get(*field).cloned().unwrap_or(Datum::Bool(false)),
            Name::State(name) => {
                self.ui_state.values.get(name).cloned().unwrap_or(Datum::Bool(false))
            }
            Name::Open(window) => Datum::Bool(self.ui_state.open_windows.contains(window)),
        }
    }
}

impl Expression {
    /// Its present value.
    pub(crate) fn evaluate(&self, context: Context) -> Datum {
        self.0.evaluate(&|name| context.read(name))
    }

    /// Whether it is true while the game's value at this index is this word, if that is enough to say.
    pub(crate) fn truth_given(&self, value: usize, word: &str) -> Option<bool> {
        let known = |name: &Name| match name {
            Name::Game(index) if *index == value => Some(word),
            _ => None,
        };
        self.0.truth_given(&known)
    }

    /// The literal texts that it may evaluate to, so that they can be checked as names.
    pub(crate) fn possible_texts(&self) -> Vec<&str> {
        self.0.possible_texts()
    }
}

impl Kind for Type {
    const BOOL: Self = Self::Bool;
    const NUMBER: Self = Self::Number;
    const TEXT: Self = Self::Text;

    fn name(self) -> &'static str {
        Type::name(self)
    }

    fn is_list(self) -> bool {
        matches!(self, Self::List(_))
    }
}

impl binding::Value for Datum {
    fn from_bool(flag: bool) -> Self {
        Self::Bool(flag)
    }

    fn from_number(number: f64) -> Self {
        Self::Number(number)
    }

    fn from_text(text: &Arc<str>) -> Self {
        Self::Text(text.clone())
    }

    fn is_true(&self) -> bool {
        Datum::is_true(self)
    }

    fn number(&self) -> f64 {
        Datum::number(self)
    }

    fn count(&self) -> usize {
        if let Self::List(rows) = self { rows.len() } else { 0 }
    }
}
