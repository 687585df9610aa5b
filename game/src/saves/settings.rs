//! What the player has chosen.

use serde::{Deserialize, Serialize};

/// What the player has chosen. Whatever is not set follows the system.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Settings {
    pub(crate) theme: Option<String>,
    pub(crate) language: Option<String>,
    pub(crate) ui_scale: Option<u32>,
    pub(crate) reduced_motion: Option<bool>,
    pub(crate) safe_gauge: bool,
    /// Nothing until the player has tried it.
    pub(crate) forecast: Option<bool>,
    pub(crate) magnify: Option<u32>,
    pub(crate) player: String,
    pub(crate) board_folder: String,
    pub(crate) fullscreen: bool,
    /// Leaves the costly decoration out, or keeps it however slow the frames are.
    pub(crate) plain: Option<bool>,
    pub(crate) no_prompts: bool,
    /// The last one built on.
    pub(crate) level: String,
    pub(crate) volume: Volumes,
}

/// In percent.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Volumes {
    pub(crate) all: u32,
    pub(crate) effects: u32,
    pub(crate) ambience: u32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { all: 80, effects: 100, ambience: 100 }
    }
}
