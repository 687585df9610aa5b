//! One folder a feature, with its own state, commands, values and tests. A feature may import
//! `common`, and never another feature.

pub(crate) mod build;
pub(crate) mod campaign;
pub(crate) mod common;
pub(crate) mod controls;
pub(crate) mod daily;
pub(crate) mod engineer;
pub(crate) mod goals;
pub(crate) mod level_editor;
pub(crate) mod mods;
pub(crate) mod navigation;
pub(crate) mod run;
pub(crate) mod saved_designs;
pub(crate) mod settings;
pub(crate) mod sharing;
pub(crate) mod sound;
pub(crate) mod status;
