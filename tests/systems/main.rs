//! The game on other systems. `tests/platforms` installs and builds what these need, and runs them.
#![allow(dead_code, reason = "the helpers are shared with the everyday tests")]

#[path = "../desktop.rs"]
mod desktop;
#[path = "../support.rs"]
mod support;

mod arm;
mod bus;
mod dialogs;
mod download;
mod keyboards;
mod play;
mod screen_reader;
mod sound;
mod wayland;
mod windows;
