//! The values that content can bind to. One table gives each its name, type, meaning and source.

mod building;
mod campaign;
mod sharing;
mod testing;

use super::Game;
use crate::wording::translated;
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

/// The texts that can only be one of a few words.
pub(super) const WORDS: [(&str, &[&str]); 1] =
    [("tool", &["draw", "arc", "move", "erase", "change", "select", "paste"])];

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
        "settings.prompts",
        "Whether levels show their prompts.",
        Get::Bool(|game| !game.stage.saves.settings().no_prompts),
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
