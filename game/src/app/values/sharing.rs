use super::{Get, ID_AND_NAME, Value};
use crate::app::Game;
use crate::share::{Entry, Ranking};
use crate::wording;
use crate::workshop::Handle;
use skewback_files::Data;
use skewback_ui::{Datum, Type};

fn of_selected<T: Default>(game: &Game, read: impl FnOnce(Handle) -> T) -> T {
    game.selected_handle().map(read).unwrap_or_default()
}

fn path(entry: &Entry) -> Datum {
    Datum::text(entry.file.display().to_string())
}

fn level_id(game: &Game) -> &str {
    game.stage.level.id.trim_start_matches('~')
}

pub(super) const VALUES: &[Value] = &[
    (
        "best.outdated",
        "Whether it has a best result only under rules that it no longer has.",
        Get::Bool(|game| {
            game.stage.saves.best(&game.stage.level).is_none()
                && game.stage.saves.any_best(&game.stage.level.id).is_some()
        }),
    ),
    (
        "replay.from-file",
        "Whether the replay on show came from a file.",
        Get::Bool(|game| game.source().is_some()),
    ),
    (
        "replay.player",
        "The name in that file.",
        Get::Text(|game| game.source().map(|source| source.player.clone()).unwrap_or_default()),
    ),
    (
        "replay.other-rules",
        "Whether it was made by another version of the rules.",
        Get::Bool(|game| game.source().is_some_and(|source| source.has_other_rules)),
    ),
    (
        "level.guest",
        "Whether the level came with a replay, and differs from any installed.",
        Get::Bool(|game| game.context().is_guest()),
    ),
    (
        "settings.player",
        "The name that goes in replays.",
        Get::Text(|game| game.stage.saves.settings().player.clone()),
    ),
    (
        "settings.board-folder",
        "The folder chosen for the board, or nothing.",
        Get::Text(|game| game.stage.saves.settings().board_folder.clone()),
    ),
    (
        "board.folder",
        "The folder in use.",
        Get::Text(|game| game.board_folder().unwrap_or_default().display().to_string()),
    ),
    (
        "board.trouble",
        "Why it cannot be read in full, or nothing.",
        Get::Text(|game| game.rest.board.read(|found| found.trouble.clone().unwrap_or_default())),
    ),
    (
        "board.ranking",
        "`cost`, `unbroken` or `load`.",
        Get::Text(|game| Ranking::ALL[game.rest.ranking as usize].1.to_owned()),
    ),
    (
        "board.waiting",
        "How many files are still to be checked.",
        Get::Number(|game| {
            game.rest.board.read(|found| (found.files - found.entries.len()) as f64)
        }),
    ),
    (
        "board.rows",
        "This level's proven crossings, the best first. `id` is the file.",
        Get::List(
            &[
                ("id", Type::Text),
                ("player", Type::Text),
                ("rank", Type::Number),
                ("cost", Type::Number),
                ("load", Type::Number),
                ("broken", Type::Number),
            ],
            |game| {
                game.rest.board.read(|found| {
                    let rows = game
                        .rest
                        .ranking
                        .of(&found.entries, level_id(game))
                        .into_iter()
                        .zip(1..)
                        .map(|(entry, rank)| {
                            let numbers = [
                                f64::from(rank),
                                entry.cost.into(),
                                entry.load,
                                entry.broken.into(),
                            ]
                            .map(Datum::Number);
                            [path(entry), Datum::text(&entry.player)]
                                .into_iter()
                                .chain(numbers)
                                .collect()
                        });
                    rows.collect()
                })
            },
        ),
    ),
    (
        "board.apart",
        "Files that do not count, for this level or for none that is known.",
        Get::List(&[("id", Type::Text), ("name", Type::Text), ("reason", Type::Text)], |game| {
            game.rest.board.read(|found| {
                let ours = found.entries.iter().filter(|entry| {
                    entry.level == level_id(game)
                        || game.stage.content.level(&entry.level).is_none()
                });
                ours.filter_map(|entry| {
                    Some(vec![
                        path(entry),
                        Datum::text(entry.file_name()),
                        Datum::text(wording::fault(game.catalog(), entry.fault.as_ref()?)),
                    ])
                })
                .collect()
            })
        }),
    ),
    (
        "film.busy",
        "Whether a GIF is being made.",
        Get::Bool(|game| game.rest.film_progress.is_some()),
    ),
    (
        "film.progress",
        "How far it has got, from 0 to 1.",
        Get::Number(|game| game.rest.film_progress.unwrap_or_default()),
    ),
    (
        "level.own",
        "Whether it is in the player's content folder, and so is edited in place.",
        Get::Bool(|game| game.own_file().is_some()),
    ),
    ("level.sandbox", "Whether it has no budget.", Get::Bool(|game| game.stage.level.sandbox)),
    (
        "level.biome",
        "Its biome's id, or nothing.",
        Get::Text(|game| game.stage.level.biome.clone()),
    ),
    (
        "biomes",
        "Every biome, after one with no id for none.",
        Get::List(ID_AND_NAME, |game| {
            let ids = [""]
                .into_iter()
                .chain(game.stage.content.definitions.biomes.iter().flatten().map(String::as_str));
            ids.map(|id| {
                vec![
                    Datum::text(id),
                    Datum::text(wording::translated(
                        game.catalog(),
                        "biome",
                        if id.is_empty() { "none" } else { id },
                        id,
                    )),
                ]
            })
            .collect()
        }),
    ),
    (
        "materials",
        "Every material.",
        Get::List(&[("id", Type::Text), ("name", Type::Text), ("offered", Type::Bool)], |game| {
            let row = |id| {
                vec![
                    Datum::text(id),
                    Datum::text(game.material_name(id)),
                    Datum::Bool(game.stage.level.rules.material(id).is_some()),
                ]
            };
            game.stage.content.definitions.materials.names().map(row).collect()
        }),
    ),
    (
        "site.tool",
        "What a click adds in the level editor, or `move`.",
        Get::Text(|game| {
            game.rest
                .workshop
                .as_ref()
                .and_then(|workshop| workshop.adding)
                .unwrap_or("move")
                .to_owned()
        }),
    ),
    (
        "site.can-undo",
        "Whether it has an edit to take back.",
        Get::Bool(|game| {
            game.rest.workshop.as_ref().is_some_and(|workshop| workshop.can_step(true))
        }),
    ),
    (
        "site.can-redo",
        "Whether it has one to make again.",
        Get::Bool(|game| {
            game.rest.workshop.as_ref().is_some_and(|workshop| workshop.can_step(false))
        }),
    ),
    (
        "site.kind",
        "What is selected there: a tool's name, `goal`, or nothing.",
        Get::Text(|game| of_selected(game, |handle| handle.kind.to_owned())),
    ),
    (
        "site.path",
        "Its path, for `site-set`.",
        Get::Text(|game| of_selected(game, |handle| handle.owner())),
    ),
    (
        "site.vehicle",
        "Its vehicle's id.",
        Get::Text(|game| {
            of_selected(game, |handle| {
                handle
                    .value(&game.stage.level, "vehicle")
                    .and_then(|id| id.as_text())
                    .unwrap_or_default()
                    .to_owned()
            })
        }),
    ),
    (
        "site.at",
        "The second at which it starts, comes or is dropped.",
        Get::Number(|game| {
            of_selected(game, |handle| {
                handle.number(&game.stage.level, if handle.kind == "block" { "drop" } else { "at" })
            })
        }),
    ),
    (
        "site.force",
        "Its newtons.",
        Get::Number(|game| of_selected(game, |handle| handle.number(&game.stage.level, "force"))),
    ),
    (
        "site.ridden",
        "Whether the player rides it.",
        Get::Bool(|game| {
            of_selected(game, |handle| {
                handle
                    .value(&game.stage.level, "ridden")
                    .is_some_and(|ride| matches!(ride.data, Data::Bool(true)))
            })
        }),
    ),
];
