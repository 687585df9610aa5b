//! The values that content can bind to. One table gives each its name, type, meaning and source.

mod building;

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
    VALUES.iter().chain(building::VALUES)
}

const VALUES: &[Value] = &[(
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
                        (stock - game.stage.session.design().metres(&game.stage.level.rules, id))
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
)];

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
