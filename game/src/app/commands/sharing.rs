use super::{Command, Takes};
use crate::app::Request;
use crate::share::{self, Ranking, plain_name};
use std::path::Path;

pub(super) const COMMANDS: &[Command] = &[
    (
        "show-folder",
        Takes::Word("content|pictures|replays"),
        "Open it in the system's file manager.",
        |app, name| {
            let folder = match name {
                "replays" => app.game.board_folder(),
                "pictures" => app.game.stage.saves.path(name),
                _ => app.game.stage.saves.path("content"),
            };
            app.game.rest.requests.extend(folder.map(Request::ShowFolder));
            None
        },
    ),
    (
        "copy-code",
        Takes::Nothing,
        "Copy the bridge to the clipboard as a line of text.",
        |app, _| {
            app.clipboard.write(&share::encode(app.game.shown().design()));
            app.game.say("code-copied", &[]);
            None
        },
    ),
    (
        "paste-code",
        Takes::Nothing,
        "Put the bridge whose code is on the clipboard on the board.",
        |app, _| {
            let Some(design) = share::decode(&app.clipboard.read()) else {
                app.game.say("code-unreadable", &[]);
                return None;
            };
            app.game.load(&design.to_string())
        },
    ),
    ("player", Takes::Anything("NAME"), "Set the name that goes in replays.", |app, name| {
        app.game.stage.saves.change_settings(|settings| settings.player = plain_name(name));
        None
    }),
    ("save-replay", Takes::Nothing, "Write the last test to the board's folder.", |app, _| {
        let (text, name) = app.game.last_replay()?;
        app.game.keep(
            app.game.board_folder().map(|folder| folder.join(format!("{name}.toml"))),
            text.as_bytes(),
            "file-saved",
        );
        None
    }),
    ("watch", Takes::Anything("PATH"), "Play a replay file.", |app, path| {
        app.game.open_replay(Path::new(path.trim().trim_matches('"')));
        None
    }),
    (
        "take-design",
        Takes::Nothing,
        "Put the bridge of the replay on show on the board.",
        |app, _| app.game.take_design().and(None),
    ),
    (
        "board",
        Takes::Word("refresh|cost|unbroken|load"),
        "Read the board's folder again, or choose its ranking.",
        |app, word| {
            match Ranking::ALL.iter().find(|(_, name)| *name == word) {
                Some(&(ranking, _)) => app.game.rest.ranking = ranking,
                None => app.game.survey()?,
            }
            None
        },
    ),
    (
        "board-folder",
        Takes::Anything("PATH"),
        "Choose that folder. With no path it is `replays` in the data folder.",
        |app, path| {
            app.game
                .stage
                .saves
                .change_settings(|settings| path.clone_into(&mut settings.board_folder));
            Some("board:refresh".to_owned())
        },
    ),
    ("film", Takes::Nothing, "Save the last test as a GIF.", |app, _| {
        app.game.request_film().and(None)
    }),
    ("screenshot", Takes::Nothing, "Save the window as a PNG.", |app, _| {
        app.game.request_screenshot().and(None)
    }),
];
