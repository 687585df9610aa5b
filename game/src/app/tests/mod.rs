//! Tests of the game as a whole. What is about one feature is tested in that feature's folder.

mod clear_view;
mod durability;
mod formats;
mod frames;
mod fuzz;
mod fuzz_mods;
mod ids;
mod input;
mod interface;
mod large_bridges;
mod layout;
mod model;
mod monkey;
mod reference;

use crate::testing::Player;
use skewback_files::Report;
use std::path::{Path, PathBuf};

/// A place in the source tree.
fn source_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

/// A player whose mod is one file of the interface, which must load.
#[track_caller]
fn with_interface(text: &str) -> Player {
    let mut player = Player::new();
    player.save("ui/mod.toml", text);
    assert!(!player.report().has_errors(), "{:?}", player.report());
    player
}

/// A player whose mod is a folder, which must pass every check without a warning.
#[track_caller]
fn with_mod(folder: &Path) -> Player {
    let mut player = Player::new();
    player.load(folder);
    player.app.game.features.mods.audit();
    assert_eq!(*player.report(), Report::default());
    player
}
