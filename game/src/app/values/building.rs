use super::{Get, Value};
use crate::app::{Game, Tool};
use crate::wording;
use skewback_paint::Point;
use skewback_physics::Vec2;

fn ghost_line(game: &Game) -> Vec2 {
    game.rest.editor.ghost.as_ref().map_or(Vec2::ZERO, |ghost| ghost.line[1] - ghost.line[0])
}

fn forecast_line(game: &Game) -> Option<String> {
    let outcome = &game.rest.forecaster.answer()?.outcome;
    let (verdict, why) = (
        wording::verdict(game.catalog(), outcome),
        wording::explain(game.catalog(), outcome, |id| game.material_name(id)).title,
    );
    Some(match why {
        _ if outcome.crossed && outcome.broken == 0 => game.catalog().say("forecast-holds", &[]),
        why if why.is_empty() => verdict,
        why => why,
    })
}

pub(super) const VALUES: &[Value] = &[
    ("design.cost", "What the bridge costs.", Get::Number(|game| game.geometry().cost.into())),
    (
        "design.members",
        "How many members it has.",
        Get::Number(|game| game.geometry().members as f64),
    ),
    (
        "design.set-aside",
        "How many no longer fit, since the level changed.",
        Get::Number(|game| game.geometry().set_aside as f64),
    ),
    (
        "design.set-aside-reason",
        "Why the first of them does not.",
        Get::Text(|game| {
            game.stage
                .session
                .design()
                .set_aside()
                .find_map(|member| member.set_aside.as_ref())
                .map(|why| wording::refusal(game.catalog(), why))
                .unwrap_or_default()
        }),
    ),
    (
        "design.can-undo",
        "Whether there is a change to take back.",
        Get::Bool(|game| game.stage.session.design().can_undo()),
    ),
    (
        "design.can-redo",
        "Whether there is one to make again.",
        Get::Bool(|game| game.stage.session.design().can_redo()),
    ),
    (
        "design.mirrored",
        "Whether edits are made on both sides.",
        Get::Bool(|game| game.stage.session.design().mirror().is_some()),
    ),
    (
        "tool",
        "`draw`, `arc`, `move`, `erase`, `change`, `select` or `paste`.",
        Get::Text(|game| Tool::ALL[game.rest.editor.tool as usize].1.to_owned()),
    ),
    (
        "selection.count",
        "How many members are selected.",
        Get::Number(|game| game.rest.editor.selection.len() as f64),
    ),
    (
        "selection.copied",
        "How many there are to paste.",
        Get::Number(|game| game.rest.copied.len() as f64),
    ),
    (
        "ghost.drawing",
        "Whether a gesture has been begun.",
        Get::Bool(|game| game.rest.editor.origin().is_some()),
    ),
    (
        "ghost.visible",
        "Whether finishing it here would do anything.",
        Get::Bool(|game| game.rest.editor.ghost.is_some()),
    ),
    (
        "ghost.point",
        "Its free end, or the top of what is being pasted.",
        Get::Point(|game| {
            game.raw_aim().map_or(Point::ZERO, |at| {
                let carried =
                    game.carried(at).take_while(|_| game.rest.editor.tool == Tool::Paste).flatten();
                game.stage
                    .camera
                    .to_screen(Vec2::new(at.x, carried.fold(at.y, |top, end| top.max(end.y))))
            })
        }),
    ),
    ("ghost.loose", "Whether it still lacks a joint to end on.", Get::Bool(Game::is_loose)),
    ("ghost.length", "Its length in metres.", Get::Number(|game| ghost_line(game).length())),
    (
        "ghost.angle",
        "Its slope in degrees, from 0 to 90.",
        Get::Number(|game| {
            ghost_line(game).y.abs().atan2(ghost_line(game).x.abs()).to_degrees().round()
        }),
    ),
    (
        "ghost.cost",
        "What it would add to the cost.",
        Get::Number(|game| game.rest.editor.ghost.as_ref().map_or(0.0, |ghost| ghost.cost())),
    ),
    (
        "ghost.refusal",
        "Why it would be refused, or nothing.",
        Get::Text(|game| {
            let refusal =
                game.rest.editor.ghost.as_ref().and_then(|ghost| ghost.change.as_ref().err());
            refusal.map(|why| wording::refusal(game.catalog(), why)).unwrap_or_default()
        }),
    ),
    (
        "forecast.on",
        "Whether the crossing is simulated after each edit.",
        Get::Bool(Game::wants_forecast),
    ),
    (
        "forecast.untried",
        "Whether the player has never turned it on or off.",
        Get::Bool(|game| game.stage.saves.settings().forecast.is_none()),
    ),
    (
        "forecast.ready",
        "Whether it has an answer for the bridge as it is.",
        Get::Bool(|game| game.rest.forecaster.answer().is_some()),
    ),
    (
        "forecast.crossed",
        "Whether the test will succeed.",
        Get::Bool(|game| {
            game.rest.forecaster.answer().is_some_and(|forecast| forecast.outcome.crossed)
        }),
    ),
    (
        "forecast.line",
        "What will go wrong first, or else the verdict.",
        Get::Text(|game| forecast_line(game).unwrap_or_default()),
    ),
    (
        "forecast.peak-load",
        "The peak load that it will see.",
        Get::Number(|game| {
            game.rest.forecaster.answer().map_or(0.0, |forecast| forecast.outcome.peak_ratio)
        }),
    ),
];
