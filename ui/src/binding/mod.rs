//! Bindings: small typed expressions over the game's values, and the texts and actions built from them.

mod action;
mod expression;
#[cfg(test)]
mod fixture;
mod parse;
mod template;

pub(crate) use expression::{Context, Expression, Memory};
pub(crate) use parse::{Binding, Scope};
pub(crate) use template::{Label, Template};
