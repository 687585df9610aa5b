//! A compiled binding, and how it is evaluated.

use crate::{Catalog, Datum, Model};
use std::collections::{BTreeMap, BTreeSet};

/// A binding's syntax tree. Its types are already checked, so evaluation cannot fail.
#[derive(Clone, Debug)]
pub(crate) enum Expression {
    Constant(Datum),
    /// One of the game's values, by its index in the manifest.
    Game(usize),
    /// `item.NAME`, by the index of the field in the current row.
    Item(usize),
    /// `state.NAME`.
    State(String),
    /// `open.WINDOW`.
    Open(String),
    Count(Box<Self>),
    Round(Box<Self>),
    Not(Box<Self>),
    Binary {
        operator: Operator,
        left: Box<Self>,
        right: Box<Self>,
    },
    /// `condition ? if_true : if_false`.
    Conditional {
        condition: Box<Self>,
        if_true: Box<Self>,
        if_false: Box<Self>,
    },
}

/// An operator that stands between two values.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Operator {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Contains,
    Add,
    Subtract,
    Multiply,
    Divide,
}

/// The state that content keeps for itself.
#[derive(Clone, Debug, Default)]
pub(crate) struct UiState {
    /// The values declared under `[state]`, by name.
    pub(crate) values: BTreeMap<String, Datum>,
    /// The windows that are not closed. One still needs its `visible` to hold.
    pub(crate) open_windows: BTreeSet<String>,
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

impl Expression {
    pub(super) fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Self::Binary { operator, left: Box::new(left), right: Box::new(right) }
    }

    /// Its present value.
    pub(crate) fn evaluate(&self, context: Context) -> Datum {
        match self {
            Self::Constant(datum) => datum.clone(),
            Self::Game(index) => context.model.value(*index),
            Self::Item(field) => context.item.get(*field).cloned().unwrap_or(Datum::Bool(false)),
            Self::State(name) => {
                context.ui_state.values.get(name).cloned().unwrap_or(Datum::Bool(false))
            }
            Self::Open(window) => Datum::Bool(context.ui_state.open_windows.contains(window)),
            Self::Count(list) => match list.evaluate(context) {
                Datum::List(rows) => Datum::Number(rows.len() as f64),
                _ => Datum::Number(0.0),
            },
            Self::Round(inner) => Datum::Number(inner.evaluate(context).number().round()),
            Self::Not(inner) => Datum::Bool(!inner.evaluate(context).is_true()),
            Self::Binary { operator, left, right } => {
                let left = left.evaluate(context);
                if operator.short_circuits(&left) {
                    return left;
                }
                operator.apply(&left, &right.evaluate(context))
            }
            Self::Conditional { condition, if_true, if_false } => {
                if condition.evaluate(context).is_true() {
                    if_true.evaluate(context)
                } else {
                    if_false.evaluate(context)
                }
            }
        }
    }

    /// The literal texts that it may evaluate to, so that they can be checked as names.
    pub(crate) fn possible_texts(&self) -> Vec<&str> {
        match self {
            Self::Constant(Datum::Text(text)) => vec![text],
            Self::Conditional { if_true, if_false, .. } => {
                [if_true.possible_texts(), if_false.possible_texts()].concat()
            }
            _ => Vec::new(),
        }
    }
}

impl Operator {
    /// Whether the left side is the answer, whatever the right.
    fn short_circuits(self, left: &Datum) -> bool {
        matches!((self, left), (Self::And, Datum::Bool(false)) | (Self::Or, Datum::Bool(true)))
    }

    fn apply(self, left: &Datum, right: &Datum) -> Datum {
        match self {
            Self::Or => Datum::Bool(left.is_true() || right.is_true()),
            Self::And => Datum::Bool(left.is_true() && right.is_true()),
            Self::Equal => Datum::Bool(left == right),
            Self::NotEqual => Datum::Bool(left != right),
            Self::Less => Datum::Bool(left.number() < right.number()),
            Self::LessOrEqual => Datum::Bool(left.number() <= right.number()),
            Self::Greater => Datum::Bool(left.number() > right.number()),
            Self::GreaterOrEqual => Datum::Bool(left.number() >= right.number()),
            Self::Contains => {
                let haystack = left.to_string().to_lowercase();
                let needle = right.to_string().to_lowercase();
                Datum::Bool(haystack.contains(&needle))
            }
            Self::Add => finite_or_zero(left.number() + right.number()),
            Self::Subtract => finite_or_zero(left.number() - right.number()),
            Self::Multiply => finite_or_zero(left.number() * right.number()),
            Self::Divide => finite_or_zero(left.number() / right.number()),
        }
    }
}

fn finite_or_zero(number: f64) -> Datum {
    Datum::Number(if number.is_finite() { number } else { 0.0 })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::binding::fixture::Fixture;

    #[test]
    fn each_operator_gives_its_result() {
        let cases = [
            ("7 + 2", "9"),
            ("7 - 2", "5"),
            ("7 * 2", "14"),
            ("7 / 2", "3.5"),
            ("round 2.5", "3"),
            ("count levels", "2"),
            ("1 < 2", "true"),
            ("2 < 2", "false"),
            ("2 <= 2", "true"),
            ("3 <= 2", "false"),
            ("3 > 2", "true"),
            ("2 > 2", "false"),
            ("2 >= 2", "true"),
            ("1 >= 2", "false"),
            ("'a' == 'A'", "false"),
            ("'a' != 'A'", "true"),
            ("'Short Span' contains 'SPAN'", "true"),
            ("'Span' contains 'short span'", "false"),
            ("true and false", "false"),
            ("false or true", "true"),
            ("not false", "true"),
        ];
        let fixture = Fixture::new();
        for (binding, expected) in cases {
            assert_eq!(fixture.evaluate(binding).to_string(), expected, "{binding}");
        }
    }

    #[test]
    fn dividing_by_zero_gives_zero() {
        assert_eq!(Fixture::new().evaluate("1 / 0"), Datum::Number(0.0));
        assert_eq!(Fixture::new().evaluate("0 / 0"), Datum::Number(0.0));
    }

    #[test]
    fn a_side_that_cannot_matter_is_not_asked_for() {
        let fixture = Fixture::new();
        fixture.evaluate("false and design.cost > 0");
        fixture.evaluate("true or design.cost > 0");
        fixture.evaluate("true ? 1 : design.cost");
        assert_eq!(fixture.values_read.get(), 0);
        fixture.evaluate("true and design.cost > 0");
        assert_eq!(fixture.values_read.get(), 1);
    }

    #[test]
    fn possible_texts_are_the_literals_in_every_branch() {
        let fixture = Fixture::new();
        let typed = fixture.scope().parse("mode == 'run' ? 'a' : true ? mode : 'b'").unwrap();
        assert_eq!(typed.expression.possible_texts(), ["a", "b"]);
    }
}
