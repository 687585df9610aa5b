use super::{Get, Value};
use crate::app::Game;
use crate::app::probe::Probe;
use crate::wording::{self, Explanation};
use skewback_rules::{Control, Outcome, SETTLING_STEPS, Timeline};

fn of_result<T: Default>(game: &Game, read: impl FnOnce(&Outcome) -> T) -> T {
    game.shown().last_outcome().map(read).unwrap_or_default()
}

fn of_timeline<T: Default>(game: &Game, read: impl FnOnce(&Timeline) -> T) -> T {
    game.shown().timeline().map(read).unwrap_or_default()
}

fn of_probe<T: Default>(game: &Game, read: impl FnOnce(&Probe) -> T) -> T {
    game.rest.probe.as_ref().map(read).unwrap_or_default()
}

fn load(game: &Game) -> f64 {
    of_timeline(game, |timeline| timeline.shown().world().peak_ratio())
}

fn why(game: &Game) -> Explanation {
    game.outcome_so_far().map(|outcome| game.explain(outcome)).unwrap_or_default()
}

fn share(timeline: &Timeline, tick: u32) -> f32 {
    tick as f32 / timeline.head().ticks().max(1) as f32
}

pub(super) const VALUES: &[Value] = &[
    (
        "run.settling",
        "Whether the bridge is still taking its own weight.",
        Get::Bool(|game| game.shown().crossing().is_some_and(|crossing| crossing.is_settling())),
    ),
    (
        "run.seconds",
        "Since the traffic started.",
        Get::Number(|game| {
            game.shown()
                .crossing()
                .map_or(0.0, |crossing| f64::from(crossing.steps()) * skewback_physics::STEP)
        }),
    ),
    ("run.load", "The greatest load on any member now, where 1 breaks it.", Get::Number(load)),
    (
        "run.load-color",
        "The gauge's colour for that load.",
        Get::Color(|game| crate::scene::gauge(&game.stage.appearance, load(game) as f32)),
    ),
    (
        "run.loads",
        "That load over the whole test so far.",
        Get::Series(|game| of_timeline(game, |timeline| timeline.history(None))),
    ),
    (
        "run.breaks",
        "When things broke, as shares of the test so far.",
        Get::Series(|game| {
            of_timeline(game, |timeline| {
                let mut shares = Vec::from_iter(
                    timeline
                        .head()
                        .marks()
                        .iter()
                        .map(|mark| share(timeline, mark.step + SETTLING_STEPS)),
                );
                shares.dedup_by(|later, earlier| *later - *earlier < 0.01);
                shares
            })
        }),
    ),
    (
        "run.place",
        "The moment on show, as such a share.",
        Get::Number(|game| {
            of_timeline(game, |timeline| share(timeline, timeline.shown().ticks()).into())
        }),
    ),
    ("run.paused", "Whether it is held still.", Get::Bool(|game| game.context().is_paused())),
    (
        "run.speed",
        "How many times faster than life it plays.",
        Get::Number(|game| game.rest.speed.unwrap_or(1.0).into()),
    ),
    (
        "run.vehicle-speed",
        "The first vehicle's, in metres a second.",
        Get::Number(|game| {
            of_timeline(game, |timeline| {
                timeline
                    .shown()
                    .structure()
                    .vehicles
                    .first()
                    .map_or(0.0, |&body| timeline.shown().world().body(body).velocity.length())
            })
        }),
    ),
    (
        "run.has-masonry",
        "Whether there is stonework in it.",
        Get::Bool(|game| {
            of_timeline(game, |timeline| !timeline.shown().structure().beds.is_empty())
        }),
    ),
    (
        "ride.pedal",
        "Whether a key or a button holds the pedal down.",
        Get::Bool(|game| game.rest.held[Control::Pedal as usize] > 0),
    ),
    (
        "ride.brake",
        "The same for the brake.",
        Get::Bool(|game| game.rest.held[Control::Brake as usize] > 0),
    ),
    (
        "ride.boost",
        "The same for the boost.",
        Get::Bool(|game| game.rest.held[Control::Boost as usize] > 0),
    ),
    (
        "view.tension",
        "Whether members show pull against push.",
        Get::Bool(|game| game.rest.overlays.tension),
    ),
    (
        "view.thrust",
        "Whether the line of thrust is shown.",
        Get::Bool(|game| game.rest.overlays.thrust),
    ),
    (
        "view.magnify",
        "How many times larger deflection is drawn.",
        Get::Number(|game| game.stage.appearance.magnification.into()),
    ),
    (
        "probe.visible",
        "Whether a member is pointed at.",
        Get::Bool(|game| game.rest.probe.is_some()),
    ),
    (
        "probe.point",
        "Its middle, or lower where the aim is.",
        Get::Point(|game| {
            of_probe(game, |probe| {
                let middle = probe.line[0].lerp(probe.line[1], 0.5);
                let aim = game.raw_aim().filter(|_| game.rest.probed.is_none()).unwrap_or(middle);
                game.stage.camera.to_screen([middle.x, middle.y.min(aim.y)].into())
            })
        }),
    ),
    (
        "probe.material",
        "Its material's name.",
        Get::Text(|game| of_probe(game, |probe| probe.material.clone())),
    ),
    ("probe.length", "In metres.", Get::Number(|game| of_probe(game, |probe| probe.length))),
    (
        "probe.loaded",
        "Whether its load is known, from a test or the forecast.",
        Get::Bool(|game| of_probe(game, |probe| probe.ratio.is_some())),
    ),
    (
        "probe.pulled",
        "Whether that is a pull.",
        Get::Bool(|game| of_probe(game, |probe| probe.ratio >= Some(0.0))),
    ),
    (
        "probe.load",
        "Its load now, or the worst in the forecast.",
        Get::Number(|game| of_probe(game, |probe| probe.ratio.unwrap_or_default().abs())),
    ),
    (
        "probe.force",
        "Its newtons now.",
        Get::Number(|game| of_probe(game, |probe| probe.force.abs())),
    ),
    (
        "probe.history",
        "Its load over the test so far, with a pull positive.",
        Get::Series(|game| of_probe(game, |probe| probe.history.clone())),
    ),
    (
        "why.visible",
        "Whether to call out the first thing that went wrong.",
        Get::Bool(|game| game.callout().is_some()),
    ),
    ("why.point", "Where it did.", Get::Point(|game| game.callout().unwrap_or_default())),
    ("why.title", "What it was, or nothing.", Get::Text(|game| why(game).title)),
    ("why.facts", "The member and the forces.", Get::Text(|game| why(game).facts)),
    ("why.advice", "What would help.", Get::Text(|game| why(game).advice)),
    (
        "result.exists",
        "Whether a test of this level has finished, so that there is something to replay.",
        Get::Bool(|game| game.stage.session.last_outcome().is_some()),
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
        "result.cost",
        "What that bridge cost.",
        Get::Number(|game| of_result(game, |outcome| outcome.cost.into())),
    ),
    (
        "result.sag",
        "Its greatest sag, in metres.",
        Get::Number(|game| of_result(game, |outcome| outcome.sag)),
    ),
    (
        "result.peak-load",
        "Its peak load.",
        Get::Number(|game| of_result(game, |outcome| outcome.peak_ratio)),
    ),
    (
        "result.broken",
        "How many members broke.",
        Get::Number(|game| of_result(game, |outcome| outcome.broken as f64)),
    ),
    (
        "result.stars",
        "From 0 to 3.",
        Get::Number(|game| {
            of_result(game, |outcome| outcome.stars(&game.stage.level.rules).into())
        }),
    ),
    (
        "result.new-best",
        "Whether it beat the level's best.",
        Get::Bool(|game| game.rest.new_best && game.replay().is_none()),
    ),
    (
        "replay.finished",
        "Whether the result on show is a replay's.",
        Get::Bool(|game| game.replay().is_some_and(|replay| replay.identical().is_some())),
    ),
    (
        "replay.identical",
        "Whether it matched the recording bit for bit.",
        Get::Bool(|game| game.replay().and_then(|replay| replay.identical()) == Some(true)),
    ),
];
