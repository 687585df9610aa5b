//! The solver against closed forms and its own invariants.

mod determinism;
mod scenes;
mod steadiness;
mod truth;
mod vehicle;
