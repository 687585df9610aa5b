//! Tests of the built program, from outside. They share one binary, since linking is slow.

mod analyze;
mod campaign;
mod command_line;
mod content_files;
mod desktop;
mod docs;
#[cfg(unix)]
mod durability;
mod engineer;
mod explanations;
#[cfg(target_os = "linux")]
mod gamepad;
mod girders;
mod goals;
mod image;
mod layers;
mod loopholes;
mod mods;
mod moving_parts;
mod outcomes;
mod pictures;
mod promises;
mod replays;
mod routes;
mod snapshots;
mod support;
mod window;
