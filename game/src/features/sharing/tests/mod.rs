//! What players hand to one another.

mod fuzz;
mod levels;
mod replays;
