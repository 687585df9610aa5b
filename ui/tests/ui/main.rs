//! Tests of the UI through its public interface, with a made-up music player for a game.

mod accessibility;
mod bindings;
mod drawing;
mod errors;
mod focus;
mod harness;
mod images;
mod inspector;
mod languages;
mod layout;
mod limits;
mod long_lists;
mod mods;
mod motion;
mod player;
mod pointer;
mod reloading;
mod scrolling;
mod shortcuts;
mod styles;
mod text_fields;
mod tooltips;
mod windows;
