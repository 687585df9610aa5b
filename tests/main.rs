//! Tests of the built program, from outside. They share one binary, since each would link for a while.

mod analyze;
mod campaign;
mod command_line;
mod content_files;
mod docs;
mod explanations;
mod moving_parts;
mod outcomes;
mod pictures;
mod replays;
mod support;
mod window;
