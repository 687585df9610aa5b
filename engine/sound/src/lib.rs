//! Sounds synthesised from a few numbers or read from recordings, mixed by kira, and played if there is a device to play
//! them on.
#![warn(missing_docs)]

#[cfg(target_os = "linux")]
mod alsa;
mod mixer;
mod patch;
mod recording;
mod speaker;

pub use mixer::Cue;
pub use patch::{Layer, Patch, SAMPLE_RATE, Wave};
pub use speaker::Speaker;
