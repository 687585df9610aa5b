//! Bindings: small typed expressions over the game's values, and texts and actions made of them.

mod action;
mod expression;
#[cfg(test)]
mod fixture;
mod label;
mod parse;
mod scope;
mod template;
mod token;

pub(crate) use expression::{Context, Expression, UiState};
pub(crate) use label::Label;
pub(crate) use parse::Typed;
pub(crate) use scope::{Binding, Scope};
pub(crate) use template::Template;
