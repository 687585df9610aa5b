//! One folder a feature.

pub(crate) mod common;
