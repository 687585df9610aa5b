//! The values that content can bind to. One table gives each its name, type, meaning and source.

use super::Game;
use crate::wording::{self, translated};
use skewback_files::Severity;
use skewback_paint::Point;
use skewback_rules::Outcome;
use skewback_ui::{Datum, Model, Type, ValueSpec};

enum Get {
    Bool(fn(&Game) -> bool),
    Number(fn(&Game) -> f64),
    Text(fn(&Game) -> String),
    Point(fn(&Game) -> Point),
    Color(fn(&Game) -> skewback_paint::Color),
    Series(fn(&Game) -> &[f32]),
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

fn of_result<T: Default>(game: &Game, read: impl FnOnce(&Outcome) -> T) -> T {
    game.shown().last_outcome().map(read).unwrap_or_default()
}

fn problems(game: &Game, severity: Severity) -> Vec<Vec<Datum>> {
    let rows = game.report.of(severity).zip(1..).map(|(fault, number)| {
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

const VALUES: &[(&str, &str, Get)] = &[
    ("mode", "`build`, `run`, `replay`, or `result` once a test has ended.", Get::Text(|game| game.mode().to_owned())),
    (
        "notice",
        "A passing line for the player, such as why a member was refused.",
        Get::Text(|game| game.notice.clone().unwrap_or_default().0),
    ),
    ("level.id", "The level's file name, without its ending.", Get::Text(|game| game.level.id.clone())),
    (
        "level.name",
        "Its name.",
        Get::Text(|game| translated(game.catalog(), "level", &game.level.id, &game.level.name)),
    ),
    (
        "level.goal",
        "Its task, in one line.",
        Get::Text(|game| translated(game.catalog(), "goal", &game.level.id, &game.level.goal)),
    ),
    ("level.budget", "The most that may be spent.", Get::Number(|game| game.level.rules.budget.into())),
    ("level.par", "The cost that earns the second star.", Get::Number(|game| game.level.rules.par.into())),
    (
        "level.target-load",
        "The peak load to stay under for the third.",
        Get::Number(|game| game.level.rules.target_ratio),
    ),
    (
        "level.sag-limit",
        "In metres, or 0 if there is none.",
        Get::Number(|game| game.level.rules.sag_limit.unwrap_or_default()),
    ),
    ("level.has-next", "Whether another level follows.", Get::Bool(|game| game.next_level().is_some())),
    (
        "level.materials",
        "What the level offers to build with.",
        Get::List(
            &[
                ("id", Type::Text),
                ("name", Type::Text),
                ("number", Type::Number),
                ("price", Type::Number),
                ("longest", Type::Number),
                ("cable", Type::Bool),
                ("active", Type::Bool),
            ],
            |game| {
                let rows = game.level.rules.materials.iter().zip(1..).map(|(material, number)| {
                    let (id, name) =
                        (&material.id, game.content.materials.get(&material.id).map_or("", |material| &material.name));
                    let numbers = [f64::from(number), material.price, material.longest].map(Datum::Number);
                    let texts = [Datum::text(id), Datum::text(translated(game.catalog(), "material", id, name))];
                    [&texts[..], &numbers, &[material.cable, *id == game.material].map(Datum::Bool)].concat()
                });
                rows.collect()
            },
        ),
    ),
    (
        "levels",
        "Every level, in order. `best` is a cost.",
        Get::List(
            &[
                ("id", Type::Text),
                ("name", Type::Text),
                ("number", Type::Number),
                ("budget", Type::Number),
                ("best", Type::Number),
                ("stars", Type::Number),
                ("beaten", Type::Bool),
                ("active", Type::Bool),
            ],
            |game| {
                let rows = game.content.levels.iter().zip(1..).map(|(level, number)| {
                    let best = game.saves.best(&level.id);
                    let numbers = [
                        number,
                        level.rules.budget,
                        best.map_or(0, |best| best.cost),
                        best.map_or(0, |best| best.stars.into()),
                    ];
                    let texts = [
                        Datum::text(&level.id),
                        Datum::text(translated(game.catalog(), "level", &level.id, &level.name)),
                    ];
                    [
                        &texts[..],
                        &numbers.map(|number| Datum::Number(number.into())),
                        &[best.is_some(), level.id == game.level.id].map(Datum::Bool),
                    ]
                    .concat()
                });
                rows.collect()
            },
        ),
    ),
    ("design.cost", "What the bridge costs.", Get::Number(|game| game.shown().design().cost().into())),
    ("design.members", "How many members it has.", Get::Number(|game| game.shown().design().members().count() as f64)),
    (
        "design.set-aside",
        "How many no longer fit, since the level changed.",
        Get::Number(|game| game.session.design().set_aside().count() as f64),
    ),
    (
        "design.set-aside-reason",
        "Why the first of them does not.",
        Get::Text(|game| {
            game.session
                .design()
                .set_aside()
                .find_map(|member| member.set_aside.as_ref())
                .map(|why| wording::refusal(game.catalog(), why))
                .unwrap_or_default()
        }),
    ),
    ("design.can-undo", "Whether there is a change to take back.", Get::Bool(|game| game.session.design().can_undo())),
    ("design.can-redo", "Whether there is one to make again.", Get::Bool(|game| game.session.design().can_redo())),
    ("ghost.drawing", "Whether a member has been started.", Get::Bool(|game| game.tool.origin().is_some())),
    ("ghost.visible", "Whether it reaches anywhere yet.", Get::Bool(|game| game.ghost().is_some())),
    (
        "ghost.point",
        "Its free end.",
        Get::Point(|game| game.ghost().map_or(Point::ZERO, |ghost| game.camera.to_screen(ghost.to))),
    ),
    ("ghost.length", "Its length in metres.", Get::Number(|game| game.ghost().map_or(0.0, |ghost| ghost.length))),
    (
        "ghost.cost",
        "What it would cost.",
        Get::Number(|game| game.ghost().and_then(|ghost| ghost.quote.ok()).unwrap_or(0).into()),
    ),
    (
        "ghost.refusal",
        "Why it would be refused, or nothing.",
        Get::Text(|game| {
            game.ghost()
                .and_then(|ghost| ghost.quote.err())
                .map(|why| wording::refusal(game.catalog(), &why))
                .unwrap_or_default()
        }),
    ),
    (
        "run.settling",
        "Whether the bridge is still taking its own weight.",
        Get::Bool(|game| game.shown().crossing().is_some_and(|crossing| crossing.is_settling())),
    ),
    (
        "run.seconds",
        "Since the traffic started.",
        Get::Number(|game| {
            game.shown().crossing().map_or(0.0, |crossing| f64::from(crossing.steps()) * skewback_physics::STEP)
        }),
    ),
    (
        "run.load",
        "The greatest load on any member now, where 1 breaks it.",
        Get::Number(|game| game.playback.loads.last().copied().unwrap_or_default().into()),
    ),
    (
        "run.load-color",
        "The gauge's colour for that load.",
        Get::Color(|game| crate::scene::gauge(game, game.playback.loads.last().copied().unwrap_or_default())),
    ),
    ("run.loads", "That load at each step so far.", Get::Series(|game| &game.playback.loads)),
    (
        "result.exists",
        "Whether a test of this level has finished, so that there is something to replay.",
        Get::Bool(|game| game.session.last_outcome().is_some()),
    ),
    (
        "result.crossed",
        "Whether the last test succeeded.",
        Get::Bool(|game| of_result(game, |outcome| outcome.crossed)),
    ),
    (
        "result.verdict",
        "Why it ended as it did.",
        Get::Text(|game| of_result(game, |outcome| wording::verdict(game.catalog(), outcome))),
    ),
    (
        "result.first-break",
        "What broke first, or nothing.",
        Get::Text(|game| of_result(game, |outcome| wording::first_break(game.catalog(), outcome))),
    ),
    ("result.cost", "What that bridge cost.", Get::Number(|game| of_result(game, |outcome| outcome.cost.into()))),
    ("result.sag", "Its greatest sag, in metres.", Get::Number(|game| of_result(game, |outcome| outcome.sag))),
    ("result.load", "Its peak load.", Get::Number(|game| of_result(game, |outcome| outcome.peak_ratio))),
    ("result.broken", "How many members broke.", Get::Number(|game| of_result(game, |outcome| outcome.broken as f64))),
    (
        "result.stars",
        "From 0 to 3.",
        Get::Number(|game| of_result(game, |outcome| outcome.stars(&game.level.rules).into())),
    ),
    (
        "result.new-best",
        "Whether it beat the level's best.",
        Get::Bool(|game| game.new_best && game.playback.replay().is_none()),
    ),
    (
        "replay.finished",
        "Whether the result on show is a replay's.",
        Get::Bool(|game| game.playback.replay().is_some_and(|replay| replay.identical().is_some())),
    ),
    (
        "replay.identical",
        "Whether it matched the recording bit for bit.",
        Get::Bool(|game| game.playback.replay().and_then(|replay| replay.identical()) == Some(true)),
    ),
    ("best.exists", "Whether the level has been beaten.", Get::Bool(|game| game.saves.best(&game.level.id).is_some())),
    (
        "best.cost",
        "The cost of its best result.",
        Get::Number(|game| game.saves.best(&game.level.id).map_or(0.0, |best| best.cost.into())),
    ),
    (
        "best.sag",
        "The sag of its best result.",
        Get::Number(|game| game.saves.best(&game.level.id).map_or(0.0, |best| best.sag)),
    ),
    ("settings.theme", "The theme's id.", Get::Text(|game| game.theme_name().to_owned())),
    ("settings.language", "The language's id.", Get::Text(|game| game.language().0.to_owned())),
    ("settings.ui-scale", "In percent.", Get::Number(|game| game.ui_scale().into())),
    ("settings.reduced-motion", "Whether decoration is stilled.", Get::Bool(Game::reduced_motion)),
    (
        "settings.safe-gauge",
        "Whether the colour-blind-safe gauge is on.",
        Get::Bool(|game| game.saves.settings().safe_gauge),
    ),
    (
        "themes",
        "Every theme.",
        Get::List(ID_AND_NAME, |game| {
            game.content
                .interface
                .themes()
                .map(|(id, name)| vec![Datum::text(id), Datum::text(translated(game.catalog(), "theme", id, name))])
                .collect()
        }),
    ),
    (
        "languages",
        "Every language, under its own name.",
        Get::List(ID_AND_NAME, |game| {
            game.content
                .interface
                .catalogs()
                .map(|(id, catalog)| vec![Datum::text(id), Datum::text(catalog.say("language-name", &[]))])
                .collect()
        }),
    ),
    ("content.folder", "The player's own content folder.", Get::Text(|game| game.content_folder.display().to_string())),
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
    ("content.rescued", "Whether mods' interfaces are set aside.", Get::Bool(|game| game.rescued)),
    ("inspector.open", "Whether the inspector is on.", Get::Bool(|game| game.inspecting)),
    ("inspector.id", "The id of the widget inspected.", Get::Text(|game| game.inspection.id.clone())),
    ("inspector.kind", "Its kind.", Get::Text(|game| game.inspection.kind.to_owned())),
    ("inspector.place", "The file and line that declare it.", Get::Text(|game| game.inspection.place.clone())),
    ("inspector.corner", "Its top left corner.", Get::Point(|game| game.inspection.rect.min)),
    ("inspector.size", "Its width and height.", Get::Point(|game| game.inspection.rect.size())),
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
                let rows = game.inspection.rows.iter().enumerate().map(|(number, (key, value, place, overridden))| {
                    vec![
                        Datum::text(number.to_string()),
                        Datum::text(key),
                        Datum::text(value),
                        Datum::text(place),
                        Datum::Bool(*overridden),
                    ]
                });
                rows.collect()
            },
        ),
    ),
];

pub(super) fn specs() -> Vec<ValueSpec> {
    let specs = VALUES.iter().map(|&(name, doc, ref get)| {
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

impl Model for Game {
    fn value(&self, index: usize) -> Datum {
        match VALUES[index].2 {
            Get::Bool(get) => Datum::Bool(get(self)),
            Get::Number(get) => Datum::Number(get(self)),
            Get::Text(get) => Datum::text(get(self)),
            Get::Point(get) => Datum::Point(get(self)),
            Get::Color(get) => Datum::Color(get(self)),
            Get::Series(get) => Datum::Series(get(self).into()),
            Get::List(_, get) => Datum::List(get(self).into()),
        }
    }
}
