//! The values that content can bind to. One table gives each its name, type, meaning and source.

mod building;
mod campaign;
mod sharing;
mod testing;

use super::Game;
use crate::wording::translated;
use skewback_files::Severity;
use skewback_paint::Point;
use skewback_ui::{Datum, Type, ValueSpec};

enum Get {
    Bool(fn(&Game) -> bool),
    Number(fn(&Game) -> f64),
    Text(fn(&Game) -> String),
    Point(fn(&Game) -> Point),
    Color(fn(&Game) -> skewback_paint::Color),
    Series(fn(&Game) -> Vec<f32>),
    List(&'static [(&'static str, Type)], fn(&Game) -> Vec<Vec<Datum>>),
}

const ID_AND_NAME: &[(&str, Type)] = &[("id", Type::Text), ("name", Type::Text)];
const PROBLEM: &[(&str, Type)] = &[
    ("id", Type::Text),
    ("number", Type::Number),
    ("place", Type::Text),
    ("message", Type::Text),
    ("source", Type::Text),
];

fn problems(game: &Game, severity: Severity) -> Vec<Vec<Datum>> {
    let rows = game.rest.report.of(severity).zip(1..).map(|(fault, number)| {
        let place = format!("{}:{}:{}", fault.file, fault.line, fault.column);
        vec![
            Datum::text(format!("{number}")),
            Datum::Number(f64::from(number)),
            Datum::text(place),
            Datum::text(&fault.message),
            Datum::text(fault.source_line.trim()),
        ]
    });
    rows.collect()
}

/// The texts that can only be one of a few words.
pub(super) const WORDS: [(&str, &[&str]); 3] = [
    ("tool", &["draw", "arc", "move", "erase", "change", "select", "paste"]),
    ("settings.scenery", &["auto", "full", "plain"]),
    ("board.ranking", &["cost", "unbroken", "load"]),
];

type Value = (&'static str, &'static str, Get);

fn values() -> impl Iterator<Item = &'static Value> {
    VALUES
        .iter()
        .chain(campaign::VALUES)
        .chain(building::VALUES)
        .chain(testing::VALUES)
        .chain(sharing::VALUES)
}

const VALUES: &[Value] = &[
    (
        "level.id",
        "The level's file name, without its ending.",
        Get::Text(|game| game.stage.level.id.clone()),
    ),
    (
        "level.file",
        "Where it is written.",
        Get::Text(|game| game.stage.level.definition.level.span.source.name.clone()),
    ),
    (
        "level.name",
        "Its name.",
        Get::Text(|game| {
            translated(game.catalog(), "level", &game.stage.level.id, &game.stage.level.name)
        }),
    ),
    (
        "level.goal",
        "Its task, in one line.",
        Get::Text(|game| {
            translated(game.catalog(), "goal", &game.stage.level.id, &game.stage.level.goal)
        }),
    ),
    (
        "level.hint",
        "Its hint, or nothing.",
        Get::Text(|game| {
            translated(game.catalog(), "hint", &game.stage.level.id, &game.stage.level.hint)
        }),
    ),
    (
        "level.free-joints",
        "Whether the player may add joints.",
        Get::Bool(|game| game.stage.level.rules.free),
    ),
    (
        "level.ridden",
        "Whether the player rides its vehicle.",
        Get::Bool(|game| game.stage.level.rules.is_ridden()),
    ),
    (
        "level.budget",
        "The most that may be spent.",
        Get::Number(|game| game.stage.level.rules.budget.into()),
    ),
    (
        "level.par",
        "The cost that earns the second star.",
        Get::Number(|game| game.stage.level.rules.par.into()),
    ),
    (
        "level.target-load",
        "The peak load to stay under for the third.",
        Get::Number(|game| game.stage.level.rules.target_ratio),
    ),
    (
        "level.sag-limit",
        "In metres, or 0 if there is none.",
        Get::Number(|game| game.stage.level.rules.sag_limit.unwrap_or_default()),
    ),
    (
        "level.has-next",
        "Whether another level follows.",
        Get::Bool(|game| game.next_level().is_some()),
    ),
    (
        "level.materials",
        "What the level offers to build with. `left` is in metres, if it is `limited`.",
        Get::List(
            &[
                ("id", Type::Text),
                ("name", Type::Text),
                ("about", Type::Text),
                ("number", Type::Number),
                ("price", Type::Number),
                ("longest", Type::Number),
                ("left", Type::Number),
                ("limited", Type::Bool),
                ("cable", Type::Bool),
                ("active", Type::Bool),
            ],
            |game| {
                let rows =
                    game.stage.level.rules.materials.iter().zip(1..).map(|(material, number)| {
                        let (id, about) = (
                            &material.id,
                            game.stage
                                .level
                                .materials
                                .get(&material.id)
                                .map_or("", |material| &material.about),
                        );
                        let left = material.stock.map_or(0.0, |stock| {
                            (stock
                                - game.stage.session.design().metres(&game.stage.level.rules, id))
                            .max(0.0)
                        });
                        let numbers = [f64::from(number), material.price, material.longest, left]
                            .map(Datum::Number);
                        let texts = [
                            id.clone(),
                            game.material_name(id),
                            translated(game.catalog(), "about", id, about),
                        ]
                        .map(Datum::text);
                        [
                            &texts[..],
                            &numbers,
                            &[material.stock.is_some(), material.cable, *id == game.rest.material]
                                .map(Datum::Bool),
                        ]
                        .concat()
                    });
                rows.collect()
            },
        ),
    ),
    (
        "best.exists",
        "Whether the level has been beaten.",
        Get::Bool(|game| game.stage.saves.best(&game.stage.level).is_some()),
    ),
    (
        "best.cost",
        "The cost of its best result.",
        Get::Number(|game| {
            game.stage.saves.best(&game.stage.level).map_or(0.0, |best| best.cost.into())
        }),
    ),
    (
        "best.sag",
        "The sag of its best result.",
        Get::Number(|game| game.stage.saves.best(&game.stage.level).map_or(0.0, |best| best.sag)),
    ),
    (
        "settings.theme",
        "The theme's id.",
        Get::Text(|game| game.stage.appearance.theme_id.as_str().to_owned()),
    ),
    (
        "settings.language",
        "The language's id.",
        Get::Text(|game| game.stage.appearance.language_id.as_str().to_owned()),
    ),
    ("settings.ui-scale", "In percent.", Get::Number(|game| game.ui_scale().into())),
    (
        "settings.reduced-motion",
        "Whether decoration is stilled.",
        Get::Bool(|game| game.stage.appearance.reduced_motion),
    ),
    (
        "settings.safe-gauge",
        "Whether the colour-blind-safe gauge is on.",
        Get::Bool(|game| game.stage.saves.settings().safe_gauge),
    ),
    (
        "settings.fullscreen",
        "Whether the window fills the screen.",
        Get::Bool(|game| game.stage.saves.settings().fullscreen),
    ),
    (
        "settings.prompts",
        "Whether levels show their prompts.",
        Get::Bool(|game| !game.stage.saves.settings().no_prompts),
    ),
    (
        "volume.all",
        "In percent.",
        Get::Number(|game| game.stage.saves.settings().volume.all.into()),
    ),
    (
        "volume.effects",
        "In percent of that.",
        Get::Number(|game| game.stage.saves.settings().volume.effects.into()),
    ),
    (
        "volume.ambience",
        "In percent of that.",
        Get::Number(|game| game.stage.saves.settings().volume.ambience.into()),
    ),
    (
        "controls",
        "What the keys do, as the `about` of each binding says.",
        Get::List(&[("id", Type::Text), ("keys", Type::Text)], |game| {
            let lines = game.stage.content.interface.controls(game.catalog());
            lines
                .into_iter()
                .map(|(about, keys)| {
                    vec![
                        Datum::text(about),
                        Datum::text(keys.join(if keys.len() > 4 { " " } else { " / " })),
                    ]
                })
                .collect()
        }),
    ),
    (
        "themes",
        "Every theme.",
        Get::List(ID_AND_NAME, |game| {
            game.stage
                .content
                .interface
                .themes()
                .map(|(id, name)| {
                    vec![
                        Datum::text(id),
                        Datum::text(translated(game.catalog(), "theme", id, name)),
                    ]
                })
                .collect()
        }),
    ),
    (
        "languages",
        "Every language, under its own name.",
        Get::List(ID_AND_NAME, |game| {
            game.stage
                .content
                .interface
                .catalogs()
                .map(|(id, catalog)| {
                    vec![Datum::text(id), Datum::text(catalog.say("language-name", &[]))]
                })
                .collect()
        }),
    ),
    (
        "content.folder",
        "The player's own content folder.",
        Get::Text(|game| game.rest.content_folder.display().to_string()),
    ),
    (
        "content.errors",
        "What keeps the content on disk from loading.",
        Get::List(PROBLEM, |game| problems(game, Severity::Error)),
    ),
    (
        "content.warnings",
        "What loads, but should be looked at.",
        Get::List(PROBLEM, |game| problems(game, Severity::Warning)),
    ),
    (
        "content.rescued",
        "Whether mods' interfaces are set aside.",
        Get::Bool(|game| game.rest.rescued),
    ),
    (
        "settings.scenery",
        "`auto`, `full` or `plain`.",
        Get::Text(|game| {
            game.stage
                .saves
                .settings()
                .plain
                .map_or("auto", |plain| if plain { "plain" } else { "full" })
                .to_owned()
        }),
    ),
    (
        "frames.open",
        "Whether the graph of frame times is on.",
        Get::Bool(|game| game.rest.shows_frames),
    ),
    (
        "frames.times",
        "The milliseconds from each recent frame to the next, while things moved.",
        Get::Series(|game| game.rest.pace.times()),
    ),
    ("frames.median", "Their median.", Get::Number(|game| game.rest.pace.median().into())),
    (
        "frames.draw-calls",
        "Of the last of them.",
        Get::Number(|game| game.rest.pace.draw_calls as f64),
    ),
    (
        "frames.plain",
        "Whether the costly decoration is left out.",
        Get::Bool(|game| game.stage.appearance.is_plain),
    ),
    ("inspector.open", "Whether the inspector is on.", Get::Bool(|game| game.rest.inspecting)),
    (
        "inspector.id",
        "The id of the widget inspected.",
        Get::Text(|game| game.rest.inspection.id.clone()),
    ),
    ("inspector.kind", "Its kind.", Get::Text(|game| game.rest.inspection.kind.to_owned())),
    (
        "inspector.place",
        "The file and line that declare it.",
        Get::Text(|game| game.rest.inspection.place.clone()),
    ),
    ("inspector.corner", "Its top left corner.", Get::Point(|game| game.rest.inspection.rect.min)),
    (
        "inspector.size",
        "Its width and height.",
        Get::Point(|game| game.rest.inspection.rect.size()),
    ),
    (
        "inspector.rows",
        "Its bindings and style keys, with where each was written.",
        Get::List(
            &[
                ("id", Type::Text),
                ("key", Type::Text),
                ("value", Type::Text),
                ("place", Type::Text),
                ("overridden", Type::Bool),
            ],
            |game| {
                let rows = game.rest.inspection.rows.iter().enumerate().map(
                    |(number, (key, value, place, overridden))| {
                        vec![
                            Datum::text(number.to_string()),
                            Datum::text(key),
                            Datum::text(value),
                            Datum::text(place),
                            Datum::Bool(*overridden),
                        ]
                    },
                );
                rows.collect()
            },
        ),
    ),
];

pub(super) fn specs() -> Vec<ValueSpec> {
    let specs = values().map(|&(name, doc, ref get)| {
        let kind = match get {
            Get::Bool(_) => Type::Bool,
            Get::Number(_) => Type::Number,
            Get::Text(_) => Type::Text,
            Get::Point(_) => Type::Point,
            Get::Color(_) => Type::Color,
            Get::Series(_) => Type::Series,
            Get::List(fields, _) => Type::List(fields),
        };
        ValueSpec { name, kind, doc }
    });
    specs.collect()
}

pub(super) fn value(game: &Game, index: usize) -> Datum {
    let Some((.., get)) = values().nth(index) else { return Datum::Bool(false) };
    match *get {
        Get::Bool(get) => Datum::Bool(get(game)),
        Get::Number(get) => Datum::Number(get(game)),
        Get::Text(get) => Datum::text(get(game)),
        Get::Point(get) => Datum::Point(get(game)),
        Get::Color(get) => Datum::Color(get(game)),
        Get::Series(get) => Datum::Series(get(game).into()),
        Get::List(_, get) => Datum::List(get(game).into()),
    }
}
