//! Building, as a player meets it.

mod forecast;
mod free_joints;
mod given_joints;
mod machines;
mod settings;
