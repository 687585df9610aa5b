//! The game played with a gamepad alone, with a finger alone, and with keys of the player's own.

mod gamepad;
mod rebinding;
mod touch;
