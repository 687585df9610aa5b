//! Skewback, the game. One frame runs one way:
//!
//! input → UI or tool → command → rules → physics → values and scene → display list → render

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
    cli::main()
}
