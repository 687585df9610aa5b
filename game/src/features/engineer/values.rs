//! The bindings for the Engineer's mark, designs, hints and trimming.

use super::trimming::{CUT_FIELDS, can_trim};
use super::{Engineer, Step, is_at_hand};
use crate::features::common::{Context, Value};
use skewback_ui::{Argument, Datum, Type};

const DESIGN_FIELDS: &[(&str, Type)] = &[
    ("id", Type::Text),
    ("name", Type::Text),
    ("yours", Type::Bool),
    ("cost", Type::Number),
    ("members", Type::Number),
    ("share", Type::Number),
];

pub(crate) const VALUES: &[Value<Engineer>] = &[
    Value::bool("engineer.at-hand", "Whether the Engineer works on this level.", |_, cx| {
        is_at_hand(cx)
    }),
    Value::word(
        "engineer.state",
        "`idle` until it has studied the level, `working`, `ready`, or `stumped` if it found no win.",
        || &["idle", "working", "ready", "stumped"],
        |engineer, _| match engineer.portfolio.designs() {
            Some([]) => "stumped",
            Some(_) => "ready",
            None if engineer.portfolio.share_done().is_some() => "working",
            None => "idle",
        },
    ),
    Value::number("engineer.progress", "How far its study has got, from 0 to 1.", |engineer, _| {
        engineer.portfolio.share_done().unwrap_or_default()
    }),
    Value::number("engineer.mark", "The cost of its cheapest design, or 0.", |engineer, _| {
        engineer.portfolio.mark().unwrap_or_default().into()
    }),
    Value::number(
        "engineer.count",
        "How many designs it has, each of another form.",
        |engineer, _| engineer.portfolio.designs().unwrap_or_default().len() as f64,
    ),
    Value::number(
        "engineer.dearer",
        "How many of them cost more than the last test's bridge.",
        |engineer, cx| {
            let cost = cx.shown().last_outcome().map_or(u32::MAX, |outcome| outcome.cost);
            engineer
                .portfolio
                .designs()
                .unwrap_or_default()
                .iter()
                .filter(|design| design.cost > cost)
                .count() as f64
        },
    ),
    Value::list(
        "engineer.designs",
        "Once the level has been won, its designs and the player's best, the cheapest first. `id` is the \
         form, and `share` is of the dearest.",
        DESIGN_FIELDS,
        design_rows,
    ),
    Value::number(
        "engineer.hint-step",
        "0, 1 for a sentence, 2 for members, or 3 for a bridge.",
        |engineer, _| match engineer.hints.step {
            Step::None => 0.0,
            Step::Sentence => 1.0,
            Step::Members => 2.0,
            Step::Bridge => 3.0,
        },
    ),
    Value::text("engineer.sentence", "The first of those.", |engineer, cx| {
        engineer.hints.sentence(cx)
    }),
    Value::number(
        "engineer.ghosts",
        "How many members it is showing that are not yet built.",
        |engineer, _| engineer.hints.ghost_count() as f64,
    ),
    Value::text("engineer.ghost-materials", "What they are made of.", |engineer, cx| {
        engineer.hints.ghost_materials(cx)
    }),
    Value::bool("engineer.has-more", "Whether it has more members to show.", |engineer, cx| {
        engineer.hints.has_more(cx)
    }),
    Value::bool(
        "engineer.showing",
        "Whether the replay on show is of one of its own bridges.",
        |_, cx| {
            cx.replay
                .and_then(|shown| shown.source.as_ref())
                .is_some_and(|source| source.is_engineers)
        },
    ),
    Value::bool(
        "result.helped",
        "Whether the Engineer had a hand in the last test's bridge.",
        |_, cx| cx.is_result_helped(),
    ),
    Value::bool(
        "result.medal",
        "Whether that test beat its mark without its help.",
        |engineer, cx| cx.replay.is_none() && engineer.last_test_earns_medal(cx),
    ),
    Value::bool("trim.possible", "Whether the bridge on the board has crossed.", |_, cx| {
        can_trim(cx)
    }),
    Value::word(
        "trim.state",
        "`off`, `working` or `done`.",
        || &["off", "working", "done"],
        |engineer, _| match engineer.trimming.answer {
            Some(_) => "done",
            None if engineer.trimming.share_done().is_some() => "working",
            None => "off",
        },
    ),
    Value::number("trim.progress", "About how far it has got, from 0 to 1.", |engineer, _| {
        engineer.trimming.share_done().unwrap_or_default()
    }),
    Value::list(
        "trim.cuts",
        "The members that can go or be cheaper, by their numbers on the blueprint.",
        CUT_FIELDS,
        |engineer, cx| engineer.trimming.rows(cx),
    ),
    Value::number("trim.cost", "What the bridge would then cost.", |engineer, _| {
        engineer.trimming.answer.as_ref().map_or(0.0, |trim| trim.cost.into())
    }),
    Value::bool("trim.cut-short", "Whether it stopped with more to look at.", |engineer, _| {
        engineer.trimming.answer.as_ref().is_some_and(|trim| trim.is_cut_short)
    }),
];

struct Row {
    id: &'static str,
    name: String,
    cost: u32,
    members: usize,
}

fn design_rows(engineer: &Engineer, cx: &Context) -> Vec<Vec<Datum>> {
    const YOURS: &str = "yours";
    let Some(best) = cx.saves.best(cx.level) else { return Vec::new() };
    let mut rows = Vec::new();
    for design in engineer.portfolio.designs().unwrap_or_default() {
        let id = design.form.id();
        let name = cx.catalog().say("engineer-form", &[("form", Argument::Text(id.into()))]);
        rows.push(Row { id, name, cost: design.cost, members: design.members.len() });
    }
    let name =
        cx.catalog().say(if best.helped { "engineer-yours-helped" } else { "engineer-yours" }, &[]);
    rows.push(Row { id: YOURS, name, cost: best.cost, members: best.design.member_count() });
    rows.sort_by_key(|row| row.cost);
    let dearest = rows.iter().map(|row| row.cost).fold(1, u32::max);
    let data = |Row { id, name, cost, members }| {
        vec![
            Datum::text(id),
            Datum::text(name),
            Datum::Bool(id == YOURS),
            Datum::Number(cost.into()),
            Datum::Number(members as f64),
            Datum::Number(f64::from(cost) / f64::from(dearest)),
        ]
    };
    rows.into_iter().map(data).collect()
}
