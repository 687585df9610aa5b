//! Whatever a release offered goes on working, and whatever it stored goes on opening.
//!
//! Each folder of `data/releases` holds what one release promised. Its README describes the files.
//! Every test here goes through all the folders, and none fails on an addition.

mod json_keys;
mod names;
mod release;
mod stored_data;
