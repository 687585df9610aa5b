//! The bindings for a test, the probe and the result.

use super::Run;
use super::probe::Reading;
use super::trouble::explanation;
use crate::features::common::{Context, ShownReplay, Value};
use crate::{scene, wording};
use skewback_paint::Point;
use skewback_physics::{STEP, Vec2};
use skewback_rules::{Control, Outcome, SETTLING_STEPS, Timeline};

/// Breaks nearer together than this share of the test get one mark.
const MIN_BREAK_GAP: f32 = 0.01;

pub(crate) const VALUES: &[Value<Run>] = &[
    Value::bool("run.settling", "Whether the bridge is still taking its own weight.", |_, cx| {
        cx.crossing().is_some_and(|crossing| crossing.is_settling())
    }),
    Value::number("run.seconds", "Since the traffic started.", |_, cx| {
        cx.crossing().map_or(0.0, |crossing| f64::from(crossing.steps()) * STEP)
    }),
    Value::number(
        "run.load",
        "The greatest load on any member now, where 1 breaks it.",
        |_, cx| load(cx),
    ),
    Value::number("run.peak-load", "The greatest so far.", |_, cx| {
        cx.crossing().map_or(0.0, |crossing| crossing.so_far().peak_ratio)
    }),
    Value::bool(
        "run.in-trouble",
        "Whether anything has broken, or the test has failed.",
        |_, cx| {
            cx.crossing().is_some_and(|crossing| {
                crossing.so_far().broken > 0 || crossing.so_far().failure.is_some()
            })
        },
    ),
    Value::color(
        "run.load-color",
        "The gauge's colour for the load now, or for a break once there is one.",
        |_, cx| {
            let has_broken = cx.crossing().is_some_and(|crossing| crossing.so_far().broken > 0);
            scene::gauge(cx.appearance, if has_broken { 1.0 } else { load(cx) as f32 })
        },
    ),
    Value::series("run.loads", "That load over the whole test so far.", |_, cx| {
        of_timeline(cx, |timeline| timeline.history(None))
    }),
    Value::series("run.breaks", "When things broke, as shares of the test so far.", |_, cx| {
        of_timeline(cx, breaks)
    }),
    Value::number("run.place", "The moment on show, as such a share.", |_, cx| {
        of_timeline(cx, |timeline| share(timeline, timeline.shown().ticks()).into())
    }),
    Value::bool("run.paused", "Whether it is held still.", |_, cx| cx.is_paused()),
    Value::number("run.speed", "How many times faster than life it plays.", |run, _| {
        run.speed.into()
    }),
    Value::number("run.vehicle-speed", "The first vehicle's, in metres a second.", |_, cx| {
        of_timeline(cx, vehicle_speed)
    }),
    Value::bool("run.has-masonry", "Whether there is stonework in it.", |_, cx| {
        cx.crossing().is_some_and(|crossing| !crossing.structure().beds.is_empty())
    }),
    Value::bool("ride.pedal", "Whether a key or a button holds the pedal down.", |run, _| {
        run.held.is_held(Control::Pedal)
    }),
    Value::bool("ride.brake", "The same for the brake.", |run, _| run.held.is_held(Control::Brake)),
    Value::bool("ride.boost", "The same for the boost.", |run, _| run.held.is_held(Control::Boost)),
    Value::bool("view.gauge", "Whether members take the gauge's colours.", |run, cx| {
        run.overlays(cx).gauge
    }),
    Value::bool("view.tension", "Whether members show pull against push.", |run, _| {
        run.overlays.tension
    }),
    Value::bool("view.thrust", "Whether the line of thrust is shown.", |run, _| {
        run.overlays.thrust
    }),
    Value::bool("view.moments", "Whether the moment diagram is shown.", |run, _| {
        run.overlays.moments
    }),
    Value::number("view.magnify", "How many times larger deflection is drawn.", |_, cx| {
        cx.appearance.magnification.into()
    }),
    Value::bool("probe.visible", "Whether a member is pointed at.", |run, _| {
        run.probe.reading.is_some()
    }),
    Value::point("probe.point", "Its middle, or lower where the aim is.", probe_point),
    Value::text("probe.material", "Its material's name.", |run, _| {
        of_probe(run, |reading| reading.material.clone())
    }),
    Value::number("probe.length", "In metres.", |run, _| of_probe(run, |reading| reading.length)),
    Value::bool(
        "probe.loaded",
        "Whether its load is known, from a test or the forecast.",
        |run, _| of_probe(run, |reading| reading.ratio.is_some()),
    ),
    Value::bool("probe.pulled", "Whether that is a pull.", |run, _| {
        of_probe(run, |reading| reading.ratio.is_some_and(|ratio| ratio >= 0.0))
    }),
    Value::number("probe.load", "Its load now, or the worst in the forecast.", |run, _| {
        of_probe(run, |reading| reading.ratio.unwrap_or_default().abs())
    }),
    Value::number("probe.force", "Its newtons now.", |run, _| {
        of_probe(run, |reading| reading.force.abs())
    }),
    Value::bool("probe.bent", "Whether most of that load is bending.", |run, _| {
        of_probe(run, |reading| reading.is_bent)
    }),
    Value::number("probe.moment", "Its greatest newton metres of bending now.", |run, _| {
        of_probe(run, |reading| reading.moment)
    }),
    Value::bool("probe.yielded", "Whether it has been bent for good.", |run, _| {
        of_probe(run, |reading| reading.has_yielded)
    }),
    Value::series(
        "probe.history",
        "Its load over the test so far, with a pull positive.",
        |run, _| of_probe(run, |reading| reading.history.clone()),
    ),
    Value::bool("why.visible", "Whether to call out the first thing that went wrong.", |run, _| {
        run.trouble.callout.is_some()
    }),
    Value::point("why.point", "Where it did.", |run, _| run.trouble.callout.unwrap_or_default()),
    Value::text("why.title", "What it was, or nothing.", |_, cx| explanation(cx).title),
    Value::text("why.facts", "The member and the forces.", |_, cx| explanation(cx).facts),
    Value::text("why.advice", "What would help.", |_, cx| explanation(cx).advice),
    Value::bool(
        "result.exists",
        "Whether a test of this level has finished, so that there is something to replay.",
        |_, cx| cx.session.last_outcome().is_some(),
    ),
    Value::bool("result.crossed", "Whether the last test succeeded.", |_, cx| {
        of_result(cx, |outcome| outcome.crossed)
    }),
    Value::bool("result.over-budget", "Whether its bridge cost more than the budget.", |_, cx| {
        of_result(cx, |outcome| outcome.over_budget)
    }),
    Value::bool("result.won", "Whether it succeeded within the budget.", |_, cx| {
        of_result(cx, Outcome::is_win)
    }),
    Value::text("result.verdict", "Why it ended as it did.", |_, cx| {
        of_result(cx, |outcome| wording::verdict(cx.catalog(), outcome, cx.level))
    }),
    Value::number("result.cost", "What that bridge cost.", |_, cx| {
        of_result(cx, |outcome| outcome.cost.into())
    }),
    Value::number("result.sag", "Its greatest sag, in metres.", |_, cx| {
        of_result(cx, |outcome| outcome.sag)
    }),
    Value::number("result.peak-load", "Its peak load.", |_, cx| {
        of_result(cx, |outcome| outcome.peak_ratio)
    }),
    Value::number("result.broken", "How many members broke.", |_, cx| {
        of_result(cx, |outcome| outcome.broken as f64)
    }),
    Value::number("result.stars", "From 0 to 3.", |_, cx| {
        of_result(cx, |outcome| outcome.stars(&cx.level.rules).into())
    }),
    Value::bool("replay.finished", "Whether the result on show is a replay's.", |_, cx| {
        cx.replay.is_some_and(ShownReplay::has_ended)
    }),
    Value::bool("replay.identical", "Whether it matched the recording bit for bit.", |_, cx| {
        cx.replay.is_some_and(|shown| shown.replay.identical() == Some(true))
    }),
];

fn of_result<T: Default>(cx: &Context, read: impl FnOnce(&Outcome) -> T) -> T {
    cx.shown().last_outcome().map(read).unwrap_or_default()
}

fn of_timeline<T: Default>(cx: &Context, read: impl FnOnce(&Timeline) -> T) -> T {
    cx.shown().timeline().map(read).unwrap_or_default()
}

fn of_probe<T: Default>(run: &Run, read: impl FnOnce(&Reading) -> T) -> T {
    run.probe.reading.as_ref().map(read).unwrap_or_default()
}

fn load(cx: &Context) -> f64 {
    cx.crossing().map_or(0.0, |crossing| crossing.peak_ratio())
}

fn share(timeline: &Timeline, tick: u32) -> f32 {
    tick as f32 / timeline.head().ticks().max(1) as f32
}

fn breaks(timeline: &Timeline) -> Vec<f32> {
    let marks = timeline.head().marks().iter();
    let mut shares: Vec<f32> =
        marks.map(|mark| share(timeline, mark.step + SETTLING_STEPS)).collect();
    shares.dedup_by(|later, earlier| *later - *earlier < MIN_BREAK_GAP);
    shares
}

fn vehicle_speed(timeline: &Timeline) -> f64 {
    let crossing = timeline.shown();
    let Some(&body) = crossing.structure().vehicles.first() else { return 0.0 };
    crossing.world().body(body).velocity.length()
}

/// Under the pointer, so that the card never covers it.
fn probe_point(run: &Run, cx: &Context) -> Point {
    let Some(reading) = &run.probe.reading else { return Point::ZERO };
    let middle = reading.line[0].lerp(reading.line[1], 0.5);
    let lowest = match cx.raw_aim() {
        Some(aim) if run.probe.stepped_to.is_none() => middle.y.min(aim.y),
        _ => middle.y,
    };
    cx.camera.to_screen(Vec2::new(middle.x, lowest))
}
