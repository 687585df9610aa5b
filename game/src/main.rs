//! Skewback, the game. One frame runs one way:
//!
//! input → UI or tool → command → rules → physics → values and scene → display list → render

// Otherwise Windows opens a console beside the window.
#![cfg_attr(not(test), windows_subsystem = "windows")]

mod app;
mod cli;
mod content;
mod features;
mod platform;
mod saves;
mod scene;
mod services;

#[cfg(test)]
mod testing;
mod view;

mod wording;

fn main() -> std::process::ExitCode {
    platform::dialog::attach_console();
    cli::main()
}
