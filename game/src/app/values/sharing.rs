use super::{Get, ID_AND_NAME, Value};
use crate::app::Game;

use crate::wording;
use crate::workshop::Handle;
use skewback_files::Data;
use skewback_ui::{Datum, Type};

fn of_selected<T: Default>(game: &Game, read: impl FnOnce(Handle) -> T) -> T {
    game.selected_handle().map(read).unwrap_or_default()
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
