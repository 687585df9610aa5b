//! The bindings for the design, the tools and the forecast.

use super::tools::{self, Handling};
use super::{Build, forecast};
use crate::features::common::{Context, Value};
use crate::wording;
use skewback_paint::Point;
use skewback_physics::Vec2;
use skewback_rules::{Material, Member, Outcome, Refusal, Spring};
use skewback_ui::{Datum, Type};

const USED: &[(&str, Type)] = &[
    ("id", Type::Text),
    ("name", Type::Text),
    ("count", Type::Number),
    ("length", Type::Number),
    ("cost", Type::Number),
];

const MATERIAL: &[(&str, Type)] = &[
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
];

pub(crate) const VALUES: &[Value<Build>] = &[
    Value::list(
        "level.materials",
        "What the level offers to build with. `left` is in metres, if it is `limited`.",
        MATERIAL,
        offered_materials,
    ),
    Value::bool("level.has-girders", "Whether any of them welds.", |_, cx| {
        cx.level.rules.materials.iter().any(|material| material.welds)
    }),
    Value::number("design.cost", "What the bridge costs.", |_, cx| cx.geometry().cost.into()),
    Value::list("design.materials", "How much it has of each material on offer.", USED, |_, cx| {
        used_materials(cx)
    }),
    Value::number("design.members", "How many members it has.", |_, cx| {
        cx.geometry().members as f64
    }),
    Value::number(
        "design.set-aside",
        "How many no longer fit, since the level changed.",
        |_, cx| cx.geometry().set_aside as f64,
    ),
    Value::text("design.set-aside-reason", "Why the first of them does not.", |_, cx| {
        let mut members = cx.session.design().set_aside();
        in_words(members.find_map(|member| member.set_aside.as_ref()), cx)
    }),
    Value::bool("design.can-undo", "Whether there is a change to take back.", |_, cx| {
        cx.session.design().can_undo()
    }),
    Value::bool("design.can-redo", "Whether there is one to make again.", |_, cx| {
        cx.session.design().can_redo()
    }),
    Value::bool("design.mirrored", "Whether edits are made on both sides.", |_, cx| {
        cx.session.design().mirror().is_some()
    }),
    Value::word(
        "tool",
        "The building tool in hand, by the word that the action `tool` takes.",
        tools::names,
        |build, _| build.tools.name(),
    ),
    Value::number("selection.count", "How many members are selected.", |build, _| {
        build.tools.state.selection.len() as f64
    }),
    Value::number("selection.springs", "How many of them are springs.", |build, cx| {
        build.tools.state.selected_springs(cx).len() as f64
    }),
    Value::number(
        "spring.preload",
        "The share of its preload that the last of those has.",
        |build, cx| of_spring(build, cx, |member, _| member.settings.preload),
    ),
    Value::number("spring.preload-force", "That in newtons, with a pull positive.", |build, cx| {
        of_spring(build, cx, |member, material| material.preload_and_damper(member.settings).0)
    }),
    Value::number("spring.damper", "The share of its damping that it has.", |build, cx| {
        of_spring(build, cx, |member, _| member.settings.damper.unwrap_or(Spring::USUAL_DAMPER))
    }),
    Value::number("selection.copied", "How many there are to paste.", |build, _| {
        build.tools.state.copied.len() as f64
    }),
    Value::bool("ghost.drawing", "Whether a gesture has been begun.", |build, _| {
        build.tools.state.origin.is_some()
    }),
    Value::bool("ghost.visible", "Whether finishing it here would do anything.", |build, _| {
        build.tools.state.ghost.is_some()
    }),
    Value::point("ghost.point", "Its free end, or the top of what is being pasted.", ghost_point),
    Value::bool("ghost.loose", "Whether it still lacks a joint to end on.", |build, cx| {
        build.tools.tool.is_loose(&build.tools.state, cx)
    }),
    Value::bool("ghost.hinged", "Whether it is on a joint that is a hinge.", |build, cx| {
        let geometry = cx.geometry();
        build
            .tools
            .state
            .aim
            .and_then(|aim| geometry.joint(aim))
            .is_some_and(|joint| joint.is_hinge)
    }),
    Value::text(
        "ghost.caption",
        "What it would do, for a tool that adds no members.",
        |build, cx| {
            let key = build.tools.tool.caption(&build.tools.state, cx);
            key.map(|key| cx.catalog().say(key, &[])).unwrap_or_default()
        },
    ),
    Value::number("ghost.length", "Its length in metres.", |build, _| ghost_span(build).length()),
    Value::number("ghost.angle", "Its slope in degrees, from 0 to 90.", |build, _| {
        let span = ghost_span(build);
        span.y.abs().atan2(span.x.abs()).to_degrees().round()
    }),
    Value::number("ghost.cost", "What it would add to the cost.", |build, _| {
        build.tools.state.ghost.as_ref().map_or(0.0, |ghost| ghost.cost)
    }),
    Value::text("ghost.refusal", "Why it would be refused, or nothing.", |build, cx| {
        let ghost = build.tools.state.ghost.as_ref();
        in_words(ghost.and_then(|ghost| ghost.refusal.as_ref()), cx)
    }),
    Value::bool("forecast.on", "Whether the crossing is simulated after each edit.", |_, cx| {
        forecast::is_wanted(cx)
    }),
    Value::bool(
        "forecast.untried",
        "Whether the player has never turned it on or off.",
        |_, cx| cx.settings().forecast.is_none(),
    ),
    Value::bool(
        "forecast.ready",
        "Whether it has an answer for the bridge as it is.",
        |build, _| foreseen(build).is_some(),
    ),
    Value::bool("forecast.crossed", "Whether the test will succeed.", |build, _| {
        foreseen(build).is_some_and(|outcome| outcome.crossed)
    }),
    Value::text("forecast.line", "What will go wrong first, or else the verdict.", forecast_line),
    Value::number("forecast.peak-load", "The peak load that it will see.", |build, _| {
        foreseen(build).map_or(0.0, |outcome| outcome.peak_ratio)
    }),
];

fn used_materials(cx: &Context) -> Vec<Vec<Datum>> {
    let usage = skewback_rules::Usage::of(&cx.level.rules, cx.shown().design());
    let mut rows = Vec::new();
    for (material, totals) in cx.level.rules.materials.iter().zip(usage.by_material()) {
        rows.push(vec![
            Datum::text(&material.id),
            Datum::text(cx.material_name(&material.id)),
            Datum::Number(totals.count as f64),
            Datum::Number(totals.length),
            Datum::Number(totals.cost.round()),
        ]);
    }
    rows
}

fn offered_materials(build: &Build, cx: &Context) -> Vec<Vec<Datum>> {
    let rules = &cx.level.rules;
    let mut rows = Vec::new();
    for (material, number) in rules.materials.iter().zip(1_u32..) {
        let id = &material.id;
        let about = cx.level.materials.get(id).map_or("", |material| &material.about);
        let left = material
            .stock
            .map_or(0.0, |stock| (stock - cx.session.design().metres(rules, id)).max(0.0));
        rows.push(vec![
            Datum::text(id),
            Datum::text(cx.material_name(id)),
            Datum::text(cx.translated("about", id, about)),
            Datum::Number(number.into()),
            Datum::Number(material.price),
            Datum::Number(material.longest),
            Datum::Number(left),
            Datum::Bool(material.stock.is_some()),
            Datum::Bool(material.cable),
            Datum::Bool(*id == build.tools.state.material),
        ]);
    }
    rows
}

fn of_spring(build: &Build, cx: &Context, read: fn(&Member, &Material) -> f64) -> f64 {
    let springs = build.tools.state.selected_springs(cx);
    springs.last().map_or(0.0, |(member, material)| read(member, material))
}

fn in_words(refusal: Option<&Refusal>, cx: &Context) -> String {
    refusal.map(|refusal| wording::refusal(cx.catalog(), refusal)).unwrap_or_default()
}

fn ghost_point(build: &Build, cx: &Context) -> Point {
    let Some(mut place) = cx.raw_aim() else { return Point::ZERO };
    if build.tools.tool.handling() == Handling::Stamp {
        let copied = &build.tools.state.copied;
        for end in copied.lines(copied.offset_to(place)).flatten() {
            place.y = place.y.max(end.y);
        }
    }
    cx.camera.to_screen(place)
}

fn ghost_span(build: &Build) -> Vec2 {
    build
        .tools
        .state
        .ghost
        .as_ref()
        .map_or(build.tools.state.last_span, |ghost| ghost.line[1] - ghost.line[0])
}

fn foreseen(build: &Build) -> Option<&Outcome> {
    build.forecaster.answer().map(|forecast| &forecast.outcome)
}

fn forecast_line(build: &Build, cx: &Context) -> String {
    let Some(outcome) = foreseen(build) else { return String::new() };
    if outcome.crossed && outcome.over_budget {
        return cx.catalog().say("forecast-over-budget", &[]);
    }
    if outcome.crossed && outcome.broken == 0 {
        let key = if outcome.has_yielded { "forecast-bends" } else { "forecast-holds" };
        return cx.catalog().say(key, &[]);
    }
    let trouble = wording::explain(cx.catalog(), outcome, |id| cx.material_name(id)).title;
    if trouble.is_empty() { wording::verdict(cx.catalog(), outcome, cx.level) } else { trouble }
}
