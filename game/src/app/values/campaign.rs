use super::{Get, Value};
use crate::app::Game;
use crate::content::Level;
use crate::wording::translated;
use skewback_ui::{Argument, Datum, Type};
use std::rc::Rc;

fn stars(game: &Game, levels: &[Rc<Level>]) -> f64 {
    levels
        .iter()
        .filter_map(|level| game.stage.saves.best(level))
        .map(|best| f64::from(best.stars))
        .sum()
}

fn level_row(game: &Game, level: &Level, number: u32) -> Vec<Datum> {
    let best = game.stage.saves.best(level);
    let texts = [
        level.id.clone(),
        translated(game.catalog(), "level", &level.id, &level.name),
        level.chapter.to_string(),
    ];
    let numbers = [
        number,
        level.rules.budget,
        best.map_or(0, |best| best.cost),
        best.map_or(0, |best| best.stars.into()),
    ];
    let flags = [best.is_some(), level.id == game.stage.level.id, level.sandbox].map(Datum::Bool);
    texts
        .into_iter()
        .map(Datum::text)
        .chain(numbers.map(|number| Datum::Number(number.into())))
        .chain(flags)
        .collect()
}

fn chapter_name(game: &Game, chapter: u32) -> String {
    let numbered = game.catalog().say("chapter", &[("number", Argument::Number(chapter.into()))]);
    translated(game.catalog(), "chapter", &chapter.to_string(), &numbered)
}

/// The levels of the chapter that is being played.
fn this_chapter(game: &Game) -> &[Rc<Level>] {
    let mut chapters = game.stage.content.levels.chunk_by(|a, b| a.chapter == b.chapter);
    chapters.find(|levels| levels[0].chapter == game.stage.level.chapter).unwrap_or_default()
}

fn chapter_row(game: &Game, levels: &[Rc<Level>]) -> Vec<Datum> {
    let texts = [levels[0].chapter.to_string(), chapter_name(game, levels[0].chapter)];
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
            |game| {
                game.stage
                    .content
                    .levels
                    .iter()
                    .zip(1..)
                    .map(|(level, number)| level_row(game, level, number))
                    .collect()
            },
        ),
    ),
    (
        "chapters",
        "Every chapter, with the stars earned and the `most` there are. It is named by `content-chapter-ID`.",
        Get::List(
            &[
                ("id", Type::Text),
                ("name", Type::Text),
                ("stars", Type::Number),
                ("most", Type::Number),
            ],
            |game| {
                game.stage
                    .content
                    .levels
                    .chunk_by(|a, b| a.chapter == b.chapter)
                    .map(|levels| chapter_row(game, levels))
                    .collect()
            },
        ),
    ),
    (
        "chapter.name",
        "That of the level's own chapter.",
        Get::Text(|game| chapter_name(game, game.stage.level.chapter)),
    ),
    (
        "chapter.stars",
        "The stars earned in it.",
        Get::Number(|game| stars(game, this_chapter(game))),
    ),
    ("chapter.most", "How many it has.", Get::Number(|game| 3.0 * this_chapter(game).len() as f64)),
    (
        "level.ends-chapter",
        "Whether it is the last of several in its chapter.",
        Get::Bool(
            |game| matches!(this_chapter(game), [_, .., last] if last.id == game.stage.level.id),
        ),
    ),
    (
        "map.chapter",
        "The id of the chapter that the map is open at.",
        Get::Text(|game| game.rest.chapter.to_string()),
    ),
    (
        "map.stars",
        "The stars earned on all levels.",
        Get::Number(|game| stars(game, &game.stage.content.levels)),
    ),
    (
        "prompt.text",
        "The level's lesson on show, or nothing.",
        Get::Text(|game| game.prompt_text().unwrap_or_default()),
    ),
    (
        "prompt.placed",
        "Whether it has a place in the scene.",
        Get::Bool(|game| game.prompt().is_some_and(|(_, prompt)| prompt.place.is_some())),
    ),
    (
        "prompt.point",
        "That place, kept clear of the HUD.",
        Get::Point(|game| {
            let place = game.prompt().and_then(|(_, prompt)| prompt.place).unwrap_or_default();
            game.stage.camera.clear_of_hud(game.stage.camera.to_screen(place.into()))
        }),
    ),
];
