//! The actions that change a setting.

use super::{DEFAULT_THEME, FrameStats, HIGH_CONTRAST, MAX_UI_SCALE, MIN_UI_SCALE, Settings};
use crate::features::common::{Context, Outbox, Request, Switch, Takes, Verb};
use crate::view::GameEvent;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    Theme(String),
    HighContrast(Switch),
    Language(String),
    /// In percent.
    UiScale(u32),
    ReducedMotion(Switch),
    SafeGauge(Switch),
    Fullscreen(Switch),
    Volume {
        channel: Channel,
        percent: u32,
    },
    /// With no choice, the frame rate decides.
    Scenery {
        is_plain: Option<bool>,
    },
    FrameGraph(Switch),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Channel {
    All,
    Effects,
    Ambience,
    Music,
}

pub(crate) const VERBS: &[Verb<Command>] = &[
    Verb {
        name: "theme",
        takes: Takes::File { name: "THEME", folder: "themes" },
        doc: "Choose a theme.",
        parse: |id| Some(Command::Theme(id.to_owned())),
    },
    Verb {
        name: "contrast",
        takes: Switch::TAKES,
        doc: "Choose the high-contrast theme, or the default one.",
        parse: |word| Some(Command::HighContrast(Switch::parse(word))),
    },
    Verb {
        name: "language",
        takes: Takes::File { name: "LANGUAGE", folder: "text" },
        doc: "Choose a language.",
        parse: |id| Some(Command::Language(id.to_owned())),
    },
    Verb {
        name: "ui-scale",
        takes: Takes::Number { name: "PERCENT", words: &[] },
        doc: "Set the size of the interface, from 75 to 200.",
        parse: |text| percent(text).map(Command::UiScale),
    },
    Verb {
        name: "reduced-motion",
        takes: Switch::TAKES,
        doc: "Still everything that is only decoration.",
        parse: |word| Some(Command::ReducedMotion(Switch::parse(word))),
    },
    Verb {
        name: "safe-gauge",
        takes: Switch::TAKES,
        doc: "Show load in colours that do not rely on red and green.",
        parse: |word| Some(Command::SafeGauge(Switch::parse(word))),
    },
    Verb {
        name: "fullscreen",
        takes: Switch::TAKES,
        doc: "Fill the screen.",
        parse: |word| Some(Command::Fullscreen(Switch::parse(word))),
    },
    Verb {
        name: "volume",
        takes: Takes::Text("KIND:PERCENT"),
        doc: "Set how loud `all`, `effects`, `ambience` or `music` is.",
        parse: parse_volume,
    },
    Verb {
        name: "scenery",
        takes: Takes::OneOf("auto|full|plain"),
        doc: "Keep all the decoration, leave the costly part out, or let the frame rate decide.",
        parse: |word| match word {
            "auto" => Some(Command::Scenery { is_plain: None }),
            _ => Some(Command::Scenery { is_plain: Some(word == "plain") }),
        },
    },
    Verb {
        name: "frames",
        takes: Switch::TAKES,
        doc: "Show the graph of frame times.",
        parse: |word| Some(Command::FrameGraph(Switch::parse(word))),
    },
];

/// A slider may send a fraction.
fn percent(text: &str) -> Option<u32> {
    text.trim().parse::<f64>().ok().map(|percent| percent as u32)
}

fn parse_volume(text: &str) -> Option<Command> {
    let (channel, level) = text.split_once(':')?;
    let channel = match channel.trim().to_lowercase().as_str() {
        "all" => Channel::All,
        "effects" => Channel::Effects,
        "ambience" => Channel::Ambience,
        "music" => Channel::Music,
        _ => return None,
    };
    Some(Command::Volume { channel, percent: percent(level)?.min(100) })
}

impl Settings {
    pub(crate) fn execute(&mut self, command: Command, cx: &Context, outbox: &mut Outbox) {
        match command {
            Command::Theme(id) => self.choose_theme(id, outbox),
            Command::HighContrast(switch) => {
                let is_on = switch.applied_to(cx.appearance.theme_id == HIGH_CONTRAST);
                let id = if is_on { HIGH_CONTRAST } else { DEFAULT_THEME };
                self.choose_theme(id.to_owned(), outbox);
            }
            Command::Language(id) => {
                outbox.change_settings(move |saved| saved.language = Some(id.clone()))
            }
            Command::UiScale(percent) => {
                let percent = percent.clamp(MIN_UI_SCALE, MAX_UI_SCALE);
                outbox.change_settings(move |saved| saved.ui_scale = Some(percent));
            }
            Command::ReducedMotion(switch) => {
                let is_on = switch.applied_to(cx.appearance.reduced_motion);
                outbox.change_settings(move |saved| saved.reduced_motion = Some(is_on));
            }
            Command::SafeGauge(switch) => {
                let is_on = switch.applied_to(cx.settings().safe_gauge);
                outbox.change_settings(move |saved| saved.safe_gauge = is_on);
            }
            Command::Fullscreen(switch) => {
                let is_on = switch.applied_to(cx.settings().fullscreen);
                outbox.change_settings(move |saved| saved.fullscreen = is_on);
            }
            Command::Volume { channel, percent } => {
                outbox.change_settings(move |saved| match channel {
                    Channel::All => saved.volume.all = percent,
                    Channel::Effects => saved.volume.effects = percent,
                    Channel::Ambience => saved.volume.ambience = percent,
                    Channel::Music => saved.volume.music = percent,
                });
                // So that the new volume is heard.
                outbox.push(Request::Emit(GameEvent::Pressed));
            }
            Command::Scenery { is_plain } => {
                self.frames = FrameStats::default();
                outbox.change_settings(move |saved| saved.plain = is_plain);
            }
            Command::FrameGraph(switch) => self.shows_frames = switch.applied_to(self.shows_frames),
        }
    }

    fn choose_theme(&mut self, id: String, outbox: &mut Outbox) {
        self.theme_override = None;
        outbox.change_settings(move |saved| saved.theme = Some(id.clone()));
    }
}
