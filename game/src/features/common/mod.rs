//! What every feature is given, and what it gives back.
//!
//! A feature reads the game through a [`Context`], and changes nothing but its own state. For
//! anything else it puts a [`Request`] in an [`Outbox`]. It hears of what others have done through
//! a [`SessionEvent`]. Content reaches it by its tables of [`Verb`]s and [`Value`]s.

mod consultation;
mod context;
mod demonstration;
mod detector;
mod device;
mod help;
mod mode_name;
mod names;
mod picking;
mod playback;
mod request;
mod trial;
mod value;
mod verb;

pub(crate) use consultation::Consultation;
pub(crate) use context::{BuildStatus, Context, Pointer};
pub(crate) use demonstration::Demonstration;
pub(crate) use detector::EventDetector;
pub(crate) use device::{Device, Make};
pub(crate) use help::{Likeness, Members, is_helped, note_bridge_shown, note_shown};
pub(crate) use mode_name::ModeName;
pub(crate) use names::{GUEST_MARK, is_steering, plain_name, plain_text, typed_path};
pub(crate) use picking::{may_reach, nearest};
pub(crate) use playback::{Pace, Playable, Playback, ReplaySource, ShownReplay};
pub(crate) use request::{Outbox, Request, SessionEvent};
pub(crate) use trial::{Trial, TrialResult};
pub(crate) use value::{ID_AND_NAME, Value};
pub(crate) use verb::{Switch, Takes, Verb};
