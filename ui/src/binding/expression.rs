use crate::{Catalog, Datum, Model};
use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

/// Already type-checked, so evaluation cannot fail.
#[derive(Clone, Debug)]
pub(crate) enum Expression {
    Constant(Datum),
    Game(usize),
    Item(usize),
    State(String),
    Open(String),
    Count(Box<Self>),
    Round(Box<Self>),
    Not(Box<Self>),
    Binary(Operator, Box<[Self; 2]>),
    Choose(Box<[Self; 3]>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Contains,
    Add,
    Subtract,
    Multiply,
    Divide,
}

/// The state that content keeps for itself.
#[derive(Clone, Debug, Default)]
pub(crate) struct Memory {
    pub(crate) state: BTreeMap<String, Datum>,
    /// The windows that are not closed. One still needs its `visible` to hold.
    pub(crate) open: BTreeSet<String>,
}

#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) model: &'a dyn Model,
    pub(crate) memory: &'a Memory,
    pub(crate) catalog: &'a Catalog,
    pub(crate) item: &'a [Datum],
}

impl Expression {
    pub(crate) fn evaluate(&self, context: Context) -> Datum {
        match self {
            Self::Constant(datum) => datum.clone(),
            Self::Game(index) => context.model.value(*index),
            Self::Item(field) => context.item.get(*field).cloned().unwrap_or(Datum::Bool(false)),
            Self::State(name) => {
                context.memory.state.get(name).cloned().unwrap_or(Datum::Bool(false))
            }
            Self::Open(window) => Datum::Bool(context.memory.open.contains(window)),
            Self::Count(list) => Datum::Number(if let Datum::List(rows) = list.evaluate(context) {
                rows.len() as f64
            } else {
                0.0
            }),
            Self::Round(inner) => Datum::Number(inner.evaluate(context).number().round()),
            Self::Not(inner) => Datum::Bool(!inner.evaluate(context).is_true()),
            Self::Binary(operator, sides) => match (operator, sides[0].evaluate(context)) {
                (Operator::And, settled @ Datum::Bool(false))
                | (Operator::Or, settled @ Datum::Bool(true)) => settled,
                (_, left) => operator.apply(&left, &sides[1].evaluate(context)),
            },
            Self::Choose(parts) => {
                parts[if parts[0].evaluate(context).is_true() { 1 } else { 2 }].evaluate(context)
            }
        }
    }

    /// The texts written in it that it may come to, so that they can be checked as names.
    pub(crate) fn possible_texts(&self) -> Vec<&str> {
        match self {
            Self::Constant(Datum::Text(text)) => vec![text],
            Self::Choose(parts) => parts[1..].iter().flat_map(Self::possible_texts).collect(),
            _ => Vec::new(),
        }
    }
}

impl Operator {
    fn apply(self, left: &Datum, right: &Datum) -> Datum {
        let (a, b) = (left.number(), right.number());
        let number = |number: f64| Datum::Number(if number.is_finite() { number } else { 0.0 });
        let ordered =
            |wanted: fn(Ordering) -> bool| Datum::Bool(a.partial_cmp(&b).is_some_and(wanted));
        match self {
            Self::Or => Datum::Bool(left.is_true() || right.is_true()),
            Self::And => Datum::Bool(left.is_true() && right.is_true()),
            Self::Equal => Datum::Bool(left == right),
            Self::Unequal => Datum::Bool(left != right),
            Self::Less => ordered(Ordering::is_lt),
            Self::AtMost => ordered(Ordering::is_le),
            Self::Greater => ordered(Ordering::is_gt),
            Self::AtLeast => ordered(Ordering::is_ge),
            Self::Contains => Datum::Bool(
                left.to_string().to_lowercase().contains(&right.to_string().to_lowercase()),
            ),
            Self::Add => number(a + b),
            Self::Subtract => number(a - b),
            Self::Multiply => number(a * b),
            Self::Divide => number(a / b),
        }
    }
}
