//! The player's choices of look, language and sound, and what the system asks for until they
//! choose.

mod commands;
mod frame_stats;
#[cfg(test)]
mod tests;
mod values;

use crate::content::{Content, Level};
use crate::saves;
use crate::view::Appearance;
use frame_stats::FrameStats;

pub(crate) use commands::{Command, VERBS};
pub(crate) use frame_stats::FrameTime;
pub(crate) use values::VALUES;

const DEFAULT_THEME: &str = "default";
const HIGH_CONTRAST: &str = "high-contrast";
/// The interface's size, in percent.
const MIN_UI_SCALE: u32 = 75;
const MAX_UI_SCALE: u32 = 200;
const MAX_MAGNIFICATION: u32 = 1000;

/// What the system asks for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Preferences {
    pub(crate) high_contrast: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) language: String,
}

/// All that decides the appearance, besides what is saved.
#[derive(Default)]
pub(crate) struct Settings {
    pub(crate) system: Preferences,
    /// From the command line, until the player picks another.
    theme_override: Option<String>,
    frames: FrameStats,
    shows_frames: bool,
}

impl Settings {
    pub(crate) fn new(system: Preferences, theme_override: Option<String>) -> Self {
        Self { system, theme_override, ..Self::default() }
    }

    pub(crate) fn appearance(
        &self,
        content: &Content,
        level: &Level,
        saved: &saves::Settings,
    ) -> Appearance {
        let theme_id = self.theme_id(content, saved);
        let language = saved.language.as_ref().unwrap_or(&self.system.language);
        let (language_id, catalog) = content.interface.catalog(language);
        Appearance {
            theme_id: theme_id.to_owned(),
            theme: content.interface.theme(theme_id, &level.biome).clone(),
            language_id: language_id.to_owned(),
            catalog: catalog.clone(),
            interface: content.interface.clone(),
            reduced_motion: saved.reduced_motion.unwrap_or(self.system.reduced_motion),
            is_plain: saved.plain.unwrap_or(self.frames.is_behind()),
            safe_gauge: saved.safe_gauge,
            paint: content.paints.get(&saved.paint).map(|paint| paint.color.value.clone()),
            magnification: saved.magnify.unwrap_or(1).clamp(1, MAX_MAGNIFICATION),
        }
    }

    /// The first that is wanted and installed.
    fn theme_id<'a>(&'a self, content: &Content, saved: &'a saves::Settings) -> &'a str {
        let by_system = self.system.high_contrast.then_some(HIGH_CONTRAST);
        let wanted = [self.theme_override.as_deref(), saved.theme.as_deref(), by_system];
        let is_installed = |wanted: &&str| content.interface.themes().any(|(id, _)| id == *wanted);
        wanted.into_iter().flatten().find(is_installed).unwrap_or(DEFAULT_THEME)
    }

    /// For a frame that followed straight on another.
    pub(crate) fn record_frame(&mut self, frame: FrameTime) {
        self.frames.record(frame);
    }
}

/// The size of the interface, in percent.
pub(crate) fn ui_scale(saved: &saves::Settings) -> u32 {
    saved.ui_scale.unwrap_or(100).clamp(MIN_UI_SCALE, MAX_UI_SCALE)
}
