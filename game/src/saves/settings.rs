//! What the player has chosen.

use super::document::Document;
use crate::content::ModChoices;
use serde::{Deserialize, Serialize};
use skewback_ui::KeyChoices;
use toml::{Table, Value};

/// What the player has chosen. Whatever is not set follows the system.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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
    /// The id of the vehicles' paint.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) paint: String,
    /// The last one built on.
    pub(crate) level: String,
    pub(crate) volume: Volumes,
    /// As it was last closed.
    pub(crate) window: Option<WindowPlace>,
    #[serde(skip_serializing_if = "ModChoices::is_empty")]
    pub(crate) mods: ModChoices,
    #[serde(skip_serializing_if = "KeyChoices::is_empty")]
    pub(crate) keys: KeyChoices,
    /// Keys that mean nothing to this game are kept as they are.
    #[serde(flatten)]
    unknown: Table,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct WindowPlace {
    /// In logical pixels.
    pub(crate) size: [u32; 2],
    /// Its top left on the desktop, in device pixels.
    pub(crate) corner: Option<[i32; 2]>,
    #[serde(default)]
    pub(crate) maximized: bool,
}

/// In percent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Volumes {
    pub(crate) all: u32,
    pub(crate) effects: u32,
    pub(crate) ambience: u32,
    pub(crate) music: u32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { all: 80, effects: 100, ambience: 100, music: 100 }
    }
}

impl Document for Settings {
    const VERSION: i64 = 1;
    const HAS_CHECKSUM: bool = false;

    fn take_unread(&mut self) -> Option<String> {
        None
    }

    fn merge_changes(&mut self, base: &Self, mine: &Self) {
        let [mut merged, base, mine] =
            [&*self, base, mine].map(|settings| Table::try_from(settings).unwrap_or_default());
        merge_keys(&mut merged, &base, &mine);
        if let Ok(merged) = merged.try_into() {
            *self = merged;
        }
    }

    /// Another window's theme or volume is no reason to change this one's.
    fn seen_by(self, mine: &Self) -> Self {
        mine.clone()
    }
}

/// Sets or removes each key that differs between `base` and `mine`.
fn merge_keys(merged: &mut Table, base: &Table, mine: &Table) {
    for key in base.keys().chain(mine.keys()) {
        match (merged.get_mut(key), base.get(key), mine.get(key)) {
            (_, before, now) if before == now => {}
            (Some(Value::Table(merged)), Some(Value::Table(base)), Some(Value::Table(mine))) => {
                merge_keys(merged, base, mine)
            }
            (_, _, Some(now)) => {
                merged.insert(key.clone(), now.clone());
            }
            (_, _, None) => {
                merged.remove(key);
            }
        }
    }
}
