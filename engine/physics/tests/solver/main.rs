//! The solver against closed forms and its own invariants.

mod bending;
mod blocks;
mod determinism;
mod landing;
mod machinery;
mod refusals;
mod scenes;
mod springs;
mod steadiness;
mod support;
mod truth;
mod vehicle;
mod work;
