use super::{Get, Value};
use crate::app::Game;
use crate::content::Level;
use crate::wording::translated;
use skewback_ui::{Argument, Datum, Type};
use std::rc::Rc;

fn stars(game: &Game, levels: &[Rc<Level>]) -> f64 {
    levels.iter().filter_map(|level| game.saves.best(level)).map(|best| f64::from(best.stars)).sum()
}

fn level_row(game: &Game, level: &Level, number: u32) -> Vec<Datum> {
    let best = game.saves.best(level);
    let texts =
        [level.id.clone(), translated(game.catalog(), "level", &level.id, &level.name), level.chapter.to_string()];
    let numbers =
        [number, level.rules.budget, best.map_or(0, |best| best.cost), best.map_or(0, |best| best.stars.into())];
    let flags = [best.is_some(), level.id == game.level.id, level.sandbox].map(Datum::Bool);
    texts.into_iter().map(Datum::text).chain(numbers.map(|number| Datum::Number(number.into()))).chain(flags).collect()
}

fn chapter_row(game: &Game, levels: &[Rc<Level>]) -> Vec<Datum> {
    let chapter = levels[0].chapter;
    let numbered = game.catalog().say("chapter", &[("number", Argument::Number(chapter.into()))]);
    let texts = [chapter.to_string(), translated(game.catalog(), "chapter", &chapter.to_string(), &numbered)];
    texts
        .into_iter()
        .map(Datum::text)
        .chain([stars(game, levels), 3.0 * levels.len() as f64].map(Datum::Number))
        .collect()
}

pub(super) const VALUES: &[Value] = &[
    (
        "levels",
        "Every level, in order. `best` is a cost.",
        Get::List(
            &[
                ("id", Type::Text),
                ("name", Type::Text),
                ("chapter", Type::Text),
                ("number", Type::Number),
                ("budget", Type::Number),
                ("best", Type::Number),
                ("stars", Type::Number),
                ("beaten", Type::Bool),
                ("active", Type::Bool),
                ("sandbox", Type::Bool),
            ],
            |game| game.content.levels.iter().zip(1..).map(|(level, number)| level_row(game, level, number)).collect(),
        ),
    ),
    (
        "chapters",
        "Every chapter, with the stars earned and the `most` there are. It is named by `content-chapter-ID`.",
        Get::List(
            &[("id", Type::Text), ("name", Type::Text), ("stars", Type::Number), ("most", Type::Number)],
            |game| {
                game.content
                    .levels
                    .chunk_by(|a, b| a.chapter == b.chapter)
                    .map(|levels| chapter_row(game, levels))
                    .collect()
            },
        ),
    ),
    ("map.chapter", "The id of the chapter that the map is open at.", Get::Text(|game| game.chapter.to_string())),
    ("map.stars", "The stars earned on all levels.", Get::Number(|game| stars(game, &game.content.levels))),
    (
        "prompt.text",
        "The level's lesson on show, or nothing.",
        Get::Text(|game| game.prompt_text().unwrap_or_default()),
    ),
    (
        "prompt.placed",
        "Whether it has a place in the scene.",
        Get::Bool(|game| game.prompt().is_some_and(|(_, prompt)| prompt.at.is_some())),
    ),
    (
        "prompt.point",
        "That place.",
        Get::Point(|game| {
            game.camera.to_screen(game.prompt().and_then(|(_, prompt)| prompt.at).unwrap_or_default().into())
        }),
    ),
];
