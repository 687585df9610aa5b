//! The levels, and a player's way through them.

mod fairness;
mod journey;
mod overspending;
mod progress;
