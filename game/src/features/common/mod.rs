//! What every feature is given.

mod mode_name;
mod playback;

pub(crate) use mode_name::ModeName;
pub(crate) use playback::{Pace, Playable, Playback, ReplaySource, ShownReplay};
