//! A compiled binding, and how it is evaluated.

use std::fmt::Display;
use std::sync::Arc;

/// What a binding evaluates to. Its user may have more sorts of value than the language has.
pub trait Value: PartialEq + Display {
    /// True or false.
    fn from_bool(flag: bool) -> Self;
    /// A number.
    fn from_number(number: f64) -> Self;
    /// A text.
    fn from_text(text: &Arc<str>) -> Self;
    /// Anything but true counts as false.
    fn is_true(&self) -> bool;
    /// Anything but a number counts as zero.
    fn number(&self) -> f64;
    /// How many rows it has, if it is a list.
    fn count(&self) -> usize;
}

/// A binding whose types have been checked. `N` stands for one of its names.
#[derive(Clone, Debug, PartialEq)]
pub struct Expression<N> {
    pub(crate) root: Node<N>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Node<N> {
    Bool(bool),
    Number(f64),
    Text(Arc<str>),
    Name(N),
    Count(Box<Self>),
    Call(Function, Box<Self>),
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

/// A function of one number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Function {
    Round,
    Abs,
    /// Of degrees.
    Sin,
    Cos,
}

impl Function {
    /// A level's goals may use these, so each gives the same bits on every machine.
    fn of(self, number: f64) -> f64 {
        match self {
            Self::Round => number.round(),
            Self::Abs => number.abs(),
            Self::Sin => libm::sin(number.to_radians()),
            Self::Cos => libm::cos(number.to_radians()),
        }
    }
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

impl<N> Expression<N> {
    /// Its value, when `read` gives that of each name. A side that cannot matter is not read.
    pub fn evaluate<V: Value>(&self, read: &impl Fn(&N) -> V) -> V {
        self.root.evaluate(read)
    }

    /// Whether it is true, if the few texts that are `known` are enough to say.
    pub fn truth_given<'a>(&self, known: &impl Fn(&N) -> Option<&'a str>) -> Option<bool> {
        self.root.truth_given(known)
    }

    /// The literal texts that it may evaluate to, so that they can be checked as names.
    pub fn possible_texts(&self) -> Vec<&str> {
        self.root.possible_texts()
    }
}

impl<N> Node<N> {
    pub(crate) fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Self::Binary { operator, left: Box::new(left), right: Box::new(right) }
    }

    fn evaluate<V: Value>(&self, read: &impl Fn(&N) -> V) -> V {
        match self {
            Self::Bool(flag) => V::from_bool(*flag),
            Self::Number(number) => V::from_number(*number),
            Self::Text(text) => V::from_text(text),
            Self::Name(name) => read(name),
            Self::Count(list) => V::from_number(list.evaluate(read).count() as f64),
            Self::Call(function, inner) => {
                finite_or_zero(function.of(inner.evaluate(read).number()))
            }
            Self::Not(inner) => V::from_bool(!inner.evaluate(read).is_true()),
            Self::Binary { operator, left, right } => {
                let left = left.evaluate(read);
                if operator.short_circuits(&left) {
                    return left;
                }
                operator.apply(&left, &right.evaluate(read))
            }
            Self::Conditional { condition, if_true, if_false } => {
                if condition.evaluate(read).is_true() {
                    if_true.evaluate(read)
                } else {
                    if_false.evaluate(read)
                }
            }
        }
    }

    fn truth_given<'a>(&self, known: &impl Fn(&N) -> Option<&'a str>) -> Option<bool> {
        match self {
            Self::Bool(flag) => Some(*flag),
            Self::Not(inner) => inner.truth_given(known).map(|truth| !truth),
            Self::Binary { operator: operator @ (Operator::And | Operator::Or), left, right } => {
                let deciding = Some(*operator == Operator::Or);
                let sides = [left.truth_given(known), right.truth_given(known)];
                if sides.contains(&deciding) { deciding } else { sides[0].and(sides[1]) }
            }
            Self::Binary {
                operator: operator @ (Operator::Equal | Operator::NotEqual),
                left,
                right,
            } => match (&**left, &**right) {
                (Self::Name(name), Self::Text(text)) | (Self::Text(text), Self::Name(name)) => {
                    Some((known(name)? == &**text) == (*operator == Operator::Equal))
                }
                _ => None,
            },
            _ => None,
        }
    }

    pub(crate) fn possible_texts(&self) -> Vec<&str> {
        match self {
            Self::Text(text) => vec![text],
            Self::Conditional { if_true, if_false, .. } => {
                [if_true.possible_texts(), if_false.possible_texts()].concat()
            }
            _ => Vec::new(),
        }
    }
}

impl Operator {
    /// Whether the left side is the answer, whatever the right.
    fn short_circuits(self, left: &impl Value) -> bool {
        match self {
            Self::And => !left.is_true(),
            Self::Or => left.is_true(),
            _ => false,
        }
    }

    fn apply<V: Value>(self, left: &V, right: &V) -> V {
        match self {
            Self::Or => V::from_bool(left.is_true() || right.is_true()),
            Self::And => V::from_bool(left.is_true() && right.is_true()),
            Self::Equal => V::from_bool(left == right),
            Self::NotEqual => V::from_bool(left != right),
            Self::Less => V::from_bool(left.number() < right.number()),
            Self::LessOrEqual => V::from_bool(left.number() <= right.number()),
            Self::Greater => V::from_bool(left.number() > right.number()),
            Self::GreaterOrEqual => V::from_bool(left.number() >= right.number()),
            Self::Contains => {
                let haystack = left.to_string().to_lowercase();
                let needle = right.to_string().to_lowercase();
                V::from_bool(haystack.contains(&needle))
            }
            Self::Add => finite_or_zero(left.number() + right.number()),
            Self::Subtract => finite_or_zero(left.number() - right.number()),
            Self::Multiply => finite_or_zero(left.number() * right.number()),
            Self::Divide => finite_or_zero(left.number() / right.number()),
        }
    }
}

fn finite_or_zero<V: Value>(number: f64) -> V {
    V::from_number(if number.is_finite() { number } else { 0.0 })
}
