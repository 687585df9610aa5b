//! A UI runtime: TOML becomes a widget tree, a layout and a display list, and input becomes action
//! strings.
//!
//! It knows nothing of the game. The game publishes a [`Manifest`], against which all content is
//! checked, and answers for its values through a [`Model`].

#![warn(missing_docs)]

mod binding;
mod catalog;
mod document;
mod images;
mod interface;
mod keys;
mod languages;
mod manifest;
mod runtime;
mod style;

pub use catalog::{Argument, Catalog};
pub use interface::{Interface, file_shapes};
pub use keys::{BoundKey, Key, KeyChoices, KeyLine, Keymap};
pub use manifest::{ActionSpec, Datum, Manifest, Model, Rows, Type, ValueSpec};
pub use runtime::{
    Clipboard, Event, Inspection, OnScreenKey, Prompt, Reaction, TypedInput, Ui, View, Visible,
};
pub use style::{Backdrop, Prop, Theme};
