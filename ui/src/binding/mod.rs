//! Bindings: small typed expressions over the game's values, and texts and actions made of them.

mod action;
mod expression;
#[cfg(test)]
mod fixture;
mod label;
mod scope;
mod template;
#[cfg(test)]
mod tests;

pub(crate) use expression::{Context, Expression, Typed, UiState};
pub(crate) use label::Label;
pub(crate) use scope::{Binding, Scope};
pub(crate) use template::Template;
