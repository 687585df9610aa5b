use super::{Command, Takes};
use crate::app::Request;
use crate::share::{self, Ranking, plain_name};
use skewback_rules::Action;
use std::path::Path;

pub(super) const COMMANDS: &[Command] = &[
    ("save-slot", Takes::Anything("NAME"), "Keep the bridge under a name.", |app, name| {
        let (game, name) = (&mut app.game, plain_name(name.trim()));
        let design = Action::Load(game.stage.session.design().listed()).to_string();
        (!name.is_empty() && !game.context().is_guest())
            .then(|| game.stage.saves.set_slot(&game.stage.level.id, &name, Some(&design)));
        None
    }),
    (
        "load-slot",
        Takes::Anything("NAME"),
        "Put the bridge of that name on the board. It can be undone.",
        |app, name| {
            let design = app
                .game
                .stage
                .saves
                .slots(&app.game.stage.level.id)
                .find(|(known, _)| *known == name)?
                .1
                .clone();
            app.game.load(&design)
        },
    ),
    ("delete-slot", Takes::Anything("NAME"), "Forget it.", |app, name| {
        app.game.stage.saves.set_slot(&app.game.stage.level.id, name, None);
        None
    }),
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
    ("load-best", Takes::Nothing, "Put the bridge of the best result on the board.", |app, _| {
        let design = app
            .game
            .stage
            .saves
            .best(&app.game.stage.level)
            .or(app.game.stage.saves.any_best(&app.game.stage.level.id))?
            .design
            .clone();
        app.game.load(&design)
    }),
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
