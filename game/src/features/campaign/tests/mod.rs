//! The levels, and a player's way through them.

mod fairness;
mod overspending;
mod progress;
