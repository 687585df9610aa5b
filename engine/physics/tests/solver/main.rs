//! The solver against closed forms and its own invariants.

mod blocks;
mod determinism;
mod machinery;
mod scenes;
mod steadiness;
mod truth;
mod vehicle;
