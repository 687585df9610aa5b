//! The game's actions: what each is called, what it takes, and what it does.

mod editing;
mod sharing;
mod siting;
mod testing;

use super::App;
use super::game::{HIGH_CONTRAST, UI_SCALES};
use skewback_files::Files;
use skewback_paint::Point;
use skewback_rules::Action;
use skewback_ui::ActionSpec;

/// How far one key press moves the view, in pixels, and by what factor it zooms.
const PAN_STEP: f32 = 60.0;
const ZOOM_STEP: f32 = 1.2;
const DIRECTIONS: [(&str, Point); 4] = [
    ("left", Point::new(-1.0, 0.0)),
    ("right", Point::new(1.0, 0.0)),
    ("up", Point::new(0.0, -1.0)),
    ("down", Point::new(0.0, 1.0)),
];
const SWITCH: Takes = Takes::Word("on|off|toggle");

enum Takes {
    Nothing,
    Word(&'static str),
    Anything(&'static str),
    /// A number, or else one of these words.
    Number(&'static str, &'static [&'static str]),
    /// The name of a file in this content folder.
    File(&'static str, &'static str),
    Material,
}

/// A command may answer with another action, which is then carried out in the same way.
type Command = (&'static str, Takes, &'static str, fn(&mut App, &str) -> Option<String>);

/// The actions that the rules read for themselves.
const OF_THE_RULES: [(&str, &str); 5] = [
    ("run", "Start the test."),
    ("stop", "Leave a test, a replay or a result, and go back to building."),
    ("clear", "Take away every member."),
    ("undo", "Take back the last change to the bridge."),
    ("redo", "Make it again."),
];

const EDITS: [(&str, &str); 5] = [
    ("load:MEMBERS", "Replace the bridge with these members, parted by spaces."),
    ("erase:A:B", "Take away the member between two joints."),
    ("move:A:B", "Move a joint of the player's own, with its members."),
    ("change:MATERIAL:A:B", "Change a member's material."),
    ("arc:MATERIAL:A:B:RISE", "Lay a curve of members, or of stones."),
];

fn commands() -> impl Iterator<Item = &'static Command> {
    [editing::COMMANDS, testing::COMMANDS, sharing::COMMANDS, siting::COMMANDS, COMMANDS]
        .into_iter()
        .flatten()
}

fn direction(word: &str) -> Point {
    DIRECTIONS
        .iter()
        .find(|(name, _)| *name == word)
        .map_or(Point::ZERO, |&(_, direction)| direction)
}

fn switched(word: &str, now: bool) -> bool {
    if word == "toggle" { !now } else { word == "on" }
}

const COMMANDS: &[Command] = &[
    (
        "level",
        Takes::File("LEVEL", "levels"),
        "Go to a level. Each keeps its bridge.",
        |app, id| {
            app.game.open_level(id);
            None
        },
    ),
    ("next-level", Takes::Nothing, "Go to the level after this one.", |app, _| {
        Some(format!("level:{}", app.game.next_level()?.id))
    }),
    ("title", SWITCH, "Go to the title screen, or from it to the level.", |app, word| {
        if switched(word, app.game.mode() == crate::features::common::ModeName::Title) {
            app.game.show_title();
        } else {
            app.game.enter(app.game.level.clone());
        }
        None
    }),
    ("chapter", Takes::Number("NUMBER", &[]), "Open the map at a chapter.", |app, number| {
        app.game.chapter = number.trim().parse().ok()?;
        None
    }),
    (
        "prompts",
        Takes::Word("on|off|toggle|dismiss"),
        "Show levels' prompts or not, or put away this level's.",
        |app, word| {
            if word == "dismiss" {
                app.game.taught = usize::MAX;
            } else {
                app.game.saves.change_settings(|settings| {
                    settings.no_prompts = !switched(word, !settings.no_prompts)
                });
            }
            None
        },
    ),
    ("fullscreen", SWITCH, "Fill the screen.", |app, word| {
        let on = switched(word, app.game.saves.settings().fullscreen);
        app.game.saves.change_settings(|settings| settings.fullscreen = on);
        None
    }),
    (
        "volume",
        Takes::Anything("KIND:PERCENT"),
        "Set how loud `all`, `effects` or `ambience` is.",
        |app, words| {
            let (kind, percent) = words.split_once(':')?;
            let percent = (percent.trim().parse::<f64>().ok()? as u32).min(100);
            app.game.saves.change_settings(|settings| match kind.trim().to_lowercase().as_str() {
                "all" => settings.volume.all = percent,
                "effects" => settings.volume.effects = percent,
                "ambience" => settings.volume.ambience = percent,
                _ => {}
            });
            app.game.events.push(crate::view::GameEvent::Pressed);
            None
        },
    ),
    ("pan", Takes::Word("left|right|up|down"), "Move the view.", |app, way| {
        app.game.camera.pan(direction(way) * -PAN_STEP);
        None
    }),
    (
        "zoom",
        Takes::Word("in|out|fit"),
        "Zoom, or fit the level to the window again.",
        |app, way| {
            match way {
                "fit" => app.game.camera.reset(),
                _ => app
                    .game
                    .camera
                    .zoom(if way == "in" { ZOOM_STEP } else { 1.0 / ZOOM_STEP }, None),
            }
            None
        },
    ),
    ("theme", Takes::File("THEME", "themes"), "Choose a theme.", |app, id| {
        app.game.theme_override = None;
        app.game.saves.change_settings(|settings| settings.theme = Some(id.to_owned()));
        None
    }),
    ("contrast", SWITCH, "Choose the high-contrast theme, or the default one.", |app, word| {
        Some(format!(
            "theme:{}",
            if switched(word, app.game.theme_name() == HIGH_CONTRAST) {
                HIGH_CONTRAST
            } else {
                "default"
            }
        ))
    }),
    ("reduced-motion", SWITCH, "Still everything that is only decoration.", |app, word| {
        let on = switched(word, app.game.reduced_motion());
        app.game.saves.change_settings(|settings| settings.reduced_motion = Some(on));
        None
    }),
    (
        "safe-gauge",
        SWITCH,
        "Show load in colours that do not rely on red and green.",
        |app, word| {
            app.game.saves.change_settings(|settings| {
                settings.safe_gauge = switched(word, settings.safe_gauge)
            });
            None
        },
    ),
    ("language", Takes::File("LANGUAGE", "text"), "Choose a language.", |app, id| {
        app.game.saves.change_settings(|settings| settings.language = Some(id.to_owned()));
        None
    }),
    (
        "ui-scale",
        Takes::Number("PERCENT", &[]),
        "Set the size of the interface, from 75 to 200.",
        |app, percent| {
            let percent = (percent.trim().parse::<f64>().ok()? as u32)
                .clamp(*UI_SCALES.start(), *UI_SCALES.end());
            app.game.saves.change_settings(|settings| settings.ui_scale = Some(percent));
            None
        },
    ),
    ("inspector", SWITCH, "Show where each widget's look comes from.", |app, word| {
        app.game.inspecting = switched(word, app.game.inspecting);
        None
    }),
    ("frames", SWITCH, "Show the graph of frame times.", |app, word| {
        app.game.shows_frames = switched(word, app.game.shows_frames);
        None
    }),
    (
        "scenery",
        Takes::Word("auto|full|plain"),
        "Keep all the decoration, leave the costly part out, or let the frame rate decide.",
        |app, word| {
            app.game.saves.change_settings(|settings| {
                settings.plain = (word != "auto").then_some(word == "plain")
            });
            app.game.pace = Default::default();
            None
        },
    ),
    ("rescue", Takes::Nothing, "Set every mod's interface aside, or bring it back.", |app, _| {
        app.toggle_rescue();
        None
    }),
    ("quit", Takes::Nothing, "Close the game.", |app, _| {
        app.wants_to_quit = true;
        None
    }),
];

pub(super) fn specs<'a>(
    files: &Files,
    materials: impl Iterator<Item = &'a str>,
) -> Vec<ActionSpec> {
    let materials = Vec::from_iter(materials.map(str::to_owned));
    let spec = |verb: &str, arguments, doc| ActionSpec { verb: verb.to_owned(), arguments, doc };
    let ends = || vec![("A", Vec::new()), ("B", Vec::new())];
    let mut specs = Vec::from_iter(
        materials
            .iter()
            .map(|id| spec(id, ends(), "Add a member of this material between two joints.")),
    );
    specs.extend(EDITS.map(|(form, doc)| {
        let mut parts = form.split(':');
        spec(parts.next().unwrap_or_default(), parts.map(|name| (name, Vec::new())).collect(), doc)
    }));
    specs.extend(OF_THE_RULES.map(|(verb, doc)| spec(verb, Vec::new(), doc)));
    specs.extend(commands().map(|&(verb, ref takes, doc, _)| {
        let argument = match *takes {
            Takes::Nothing => None,
            Takes::Word(words) => Some((words, words.split('|').map(str::to_owned).collect())),
            Takes::Anything(name) => Some((name, Vec::new())),
            Takes::Number(name, words) => Some((
                name,
                words.iter().chain([&ActionSpec::NUMBER]).map(|&word| word.to_owned()).collect(),
            )),
            Takes::File(name, kind) => {
                Some((name, files.layered(kind).map(|(id, _)| id.to_owned()).collect()))
            }
            Takes::Material => Some((
                "MATERIAL",
                materials.iter().cloned().chain((1..=9).map(|place| place.to_string())).collect(),
            )),
        };
        spec(verb, Vec::from_iter(argument), doc)
    }));
    specs
}

impl App {
    /// Pointer, key, button and script all come through here.
    pub(crate) fn act(&mut self, action: &str) {
        if self.ui.act(action, &self.game) {
            return;
        }
        let (verb, argument) = action.split_once(':').unwrap_or((action, ""));
        match commands().find(|command| command.0.eq_ignore_ascii_case(verb.trim())) {
            Some((_, takes, _, run)) => {
                // Names and paths are the player's own text.
                let argument = if matches!(takes, Takes::Anything(_)) {
                    argument.to_owned()
                } else {
                    argument.trim().to_lowercase()
                };
                run(self, &argument).into_iter().for_each(|next| self.act(&next));
            }
            None => match action.parse() {
                Ok(step @ (Action::Undo | Action::Redo)) if self.game.is_editing_level() => {
                    let stepped = self.game.workshop.as_mut().map(|workshop| {
                        workshop.step(step == Action::Undo, &self.game.content.definitions)
                    });
                    stepped.into_iter().for_each(|stepped| self.adopt_draft(stepped));
                }
                Ok(action) => self.game.build(&action),
                Err(fault) => self.game.tell(fault.to_string()),
            },
        }
        self.game.update_editor();
    }
}
