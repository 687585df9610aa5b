//! The binding language: small typed expressions such as `design.cost / 2 < level.par`.
//!
//! Its user supplies the names, their types and their values. Types are checked as a binding is
//! read, so evaluating one cannot fail.

#![warn(missing_docs)]

mod expression;
mod parse;
mod token;

pub use expression::{Expression, Value};
pub use parse::{Kind, Typed, Vocabulary, parse};
pub use token::{MAX_TOKENS, normalize};
