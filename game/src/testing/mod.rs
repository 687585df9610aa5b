//! What the tests of every part share.

mod services;

pub(crate) use services::{FlakyDisk, open_saves, services};
