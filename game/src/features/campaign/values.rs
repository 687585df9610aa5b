//! The bindings for the level, its best result, the map and the prompts.

use super::{Campaign, journey, next_level};
use crate::content::{Chapter, Level, Needs};
use crate::features::common::{Context, Value};
use skewback_engineer::Twist;
use skewback_paint::Point;
use skewback_ui::{Argument, Datum, Type};
use std::rc::Rc;

const STARS_A_LEVEL: f64 = 3.0;

const LEVEL: &[(&str, Type)] = &[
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
    ("medal", Type::Bool),
    ("open", Type::Bool),
    ("needs-stars", Type::Number),
    ("needs-medals", Type::Number),
    ("suggested", Type::Bool),
    ("challenges", Type::Number),
    ("challenges-met", Type::Number),
];

const CHAPTER: &[(&str, Type)] = &[
    ("id", Type::Text),
    ("name", Type::Text),
    ("stars", Type::Number),
    ("most", Type::Number),
    ("levels", Type::Number),
    ("won", Type::Number),
    ("suggested", Type::Bool),
];

const IDEA: &[(&str, Type)] =
    &[("id", Type::Text), ("name", Type::Text), ("level", Type::Text), ("met", Type::Bool)];

const PAINT: &[(&str, Type)] = &[
    ("id", Type::Text),
    ("name", Type::Text),
    ("color", Type::Color),
    ("open", Type::Bool),
    ("needs-stars", Type::Number),
    ("needs-medals", Type::Number),
];

pub(crate) const VALUES: &[Value<Campaign>] = &[
    Value::text("level.id", "The level's file name, without its ending.", |_, cx| {
        cx.level.id.clone()
    }),
    Value::text("level.file", "Where it is written.", |_, cx| {
        cx.level.definition.level.span.source.name.clone()
    }),
    Value::text("level.name", "Its name.", |_, cx| match &cx.level.daily {
        Some(daily) => {
            cx.catalog().say("daily-name", &[("date", Argument::Text(daily.date.to_string()))])
        }
        None => cx.translated("level", &cx.level.id, &cx.level.name),
    }),
    Value::text("level.goal", "Its task, in one line.", |_, cx| match &cx.level.daily {
        Some(daily) => cx
            .catalog()
            .say("daily-twist", &[("twist", Argument::Text(Twist::on(daily.date).id().into()))]),
        None => cx.translated("goal", &cx.level.id, &cx.level.goal),
    }),
    Value::text("level.hint", "Its hint, or nothing.", |_, cx| {
        cx.translated("hint", &cx.level.id, &cx.level.hint)
    }),
    Value::text("level.story", "What is told of the place, or nothing.", |_, cx| {
        cx.translated("story", &cx.level.id, &cx.level.story)
    }),
    Value::text("level.biome", "Its biome's id, or nothing.", |_, cx| cx.level.biome.clone()),
    Value::bool("level.sandbox", "Whether it has no budget.", |_, cx| cx.level.sandbox),
    Value::bool("level.free-joints", "Whether the player may add joints.", |_, cx| {
        cx.level.rules.free
    }),
    Value::bool("level.ridden", "Whether the player rides its vehicle.", |_, cx| {
        cx.level.rules.is_ridden()
    }),
    Value::number("level.budget", "The most that may be spent.", |_, cx| {
        cx.level.rules.budget.into()
    }),
    Value::number("level.par", "The cost that earns the second star.", |_, cx| {
        cx.level.rules.par.into()
    }),
    Value::number("level.target-load", "The peak load to stay under for the third.", |_, cx| {
        cx.level.rules.target_ratio
    }),
    Value::number("level.sag-limit", "In metres, or 0 if there is none.", |_, cx| {
        cx.level.rules.sag_limit.unwrap_or_default()
    }),
    Value::bool("level.has-next", "Whether another level follows.", |_, cx| {
        next_level(cx).is_some()
    }),
    Value::bool(
        "level.ends-chapter",
        "Whether it is the last of several in its chapter.",
        |_, cx| matches!(this_chapter(cx), [_, .., last] if last.id == cx.level.id),
    ),
    Value::bool("best.exists", "Whether the level has been beaten.", |_, cx| {
        cx.saves.best(cx.level).is_some()
    }),
    Value::number("best.cost", "The cost of its best result.", |_, cx| {
        cx.saves.best(cx.level).map_or(0.0, |best| best.cost.into())
    }),
    Value::number("best.sag", "The sag of its best result.", |_, cx| {
        cx.saves.best(cx.level).map_or(0.0, |best| best.sag)
    }),
    Value::bool("best.helped", "Whether the Engineer helped with it.", |_, cx| {
        cx.saves.best(cx.level).is_some_and(|best| best.helped)
    }),
    Value::bool("best.medal", "Whether the level's medal has been earned.", |_, cx| {
        cx.saves.has_medal(cx.level)
    }),
    Value::bool(
        "best.outdated",
        "Whether it has a best result only under rules that it no longer has.",
        |_, cx| cx.saves.best(cx.level).is_none() && cx.saves.any_best(&cx.level.id).is_some(),
    ),
    Value::bool(
        "result.new-best",
        "Whether the last test beat the level's best.",
        |campaign, cx| campaign.is_new_best && cx.replay.is_none(),
    ),
    Value::list("levels", "Every level, in order. `best` is a cost.", LEVEL, |_, cx| {
        level_rows(cx)
    }),
    Value::list(
        "chapters",
        "Every chapter, with the stars earned and the `most` there are. It is named by \
         `content-chapter-ID`.",
        CHAPTER,
        |_, cx| chapter_rows(cx),
    ),
    Value::text("chapter.name", "That of the level's own chapter.", |_, cx| {
        cx.content
            .chapter_of(&cx.level.id)
            .map(|chapter| chapter_name(chapter, cx))
            .unwrap_or_default()
    }),
    Value::number("chapter.stars", "The stars earned in it.", |_, cx| stars(this_chapter(cx), cx)),
    Value::number("chapter.most", "How many it has.", |_, cx| {
        STARS_A_LEVEL * this_chapter(cx).len() as f64
    }),
    Value::text(
        "map.names",
        "The names of all the levels, one on each line, for a search to look in.",
        |_, cx| {
            let names = cx
                .content
                .levels
                .iter()
                .map(|level| cx.translated("level", &level.id, &level.name));
            names.collect::<Vec<_>>().join("\n")
        },
    ),
    Value::text("map.chapter", "The id of the chapter that the map is open at.", |campaign, _| {
        campaign.chapter.clone()
    }),
    Value::number("map.stars", "The stars earned on all levels.", |_, cx| {
        stars(&cx.content.levels, cx)
    }),
    Value::number(
        "map.own-stars",
        "Those of the game's own levels, which alone open anything.",
        |_, cx| journey::earned(cx.content, cx.saves).stars.into(),
    ),
    Value::number("map.medals", "The medals earned on those.", |_, cx| {
        journey::earned(cx.content, cx.saves).medals.into()
    }),
    Value::text("map.next", "The id of the level that is suggested, or nothing.", |_, cx| {
        journey::suggestion(cx.content, cx.saves).map(|level| level.id.clone()).unwrap_or_default()
    }),
    Value::text("map.next-name", "Its name.", |_, cx| {
        journey::suggestion(cx.content, cx.saves)
            .map(|level| level_name(level, cx))
            .unwrap_or_default()
    }),
    Value::number("map.next-stars", "The stars that it has so far.", |_, cx| {
        journey::suggestion(cx.content, cx.saves).map_or(0.0, |level| cx.saves.stars(level).into())
    }),
    Value::list(
        "ideas",
        "The notebook's pages, by their levels' ids. One is `met` once its level is won.",
        IDEA,
        |_, cx| idea_rows(cx),
    ),
    Value::text(
        "idea.id",
        "The level whose page is open, or nothing if none has been met.",
        |campaign, cx| open_page(campaign, cx).map(|level| level.id.clone()).unwrap_or_default(),
    ),
    Value::text("idea.name", "Its idea.", |campaign, cx| {
        open_page(campaign, cx).map(|level| idea_name(level, cx)).unwrap_or_default()
    }),
    Value::text("idea.about", "What is said of it.", |campaign, cx| {
        let Some(level) = open_page(campaign, cx) else { return String::new() };
        cx.translated("lesson", &level.id, level.idea.as_ref().map_or("", |idea| &idea.about))
    }),
    Value::text(
        "result.new-idea",
        "The idea that the win on show has added to the notebook, or nothing.",
        |campaign, cx| {
            let is_new =
                campaign.earned_before.is_some() && campaign.is_first_win && cx.replay.is_none();
            if is_new { idea_name(cx.level, cx) } else { String::new() }
        },
    ),
    Value::text(
        "result.opened",
        "The names of the levels and paints that it has earned, or nothing.",
        opened,
    ),
    Value::list("paints", "The paints for vehicles.", PAINT, |_, cx| paint_rows(cx)),
    Value::text("settings.paint", "The id of the one in use, or nothing.", |_, cx| {
        cx.settings().paint.clone()
    }),
    Value::bool("settings.prompts", "Whether levels show their prompts.", |_, cx| {
        !cx.settings().no_prompts
    }),
    Value::text("prompt.text", "The level's lesson on show, or nothing.", prompt_text),
    Value::text("prompt.key", "The key that it names, on the device in use.", prompt_key),
    Value::bool("prompt.placed", "Whether it has a place in the scene.", |campaign, cx| {
        prompt_place(campaign, cx).is_some()
    }),
    Value::point("prompt.point", "That place, kept clear of the HUD.", prompt_point),
];

fn stars(levels: &[Rc<Level>], cx: &Context) -> f64 {
    levels.iter().map(|level| f64::from(cx.saves.stars(level))).sum()
}

fn level_name(level: &Level, cx: &Context) -> String {
    cx.translated("level", &level.id, &level.name)
}

fn idea_name(level: &Level, cx: &Context) -> String {
    level.idea.as_ref().map(|idea| cx.translated("idea", &level.id, &idea.name)).unwrap_or_default()
}

/// The page that the player has turned to, or else the last that has been met.
fn open_page<'a>(campaign: &Campaign, cx: &Context<'a>) -> Option<&'a Rc<Level>> {
    let mut met =
        cx.content.levels.iter().filter(|level| level.idea.is_some() && cx.saves.stars(level) > 0);
    met.clone().find(|level| level.id == campaign.idea).or(met.next_back())
}

fn idea_rows(cx: &Context) -> Vec<Vec<Datum>> {
    let levels = cx.content.levels.iter().filter(|level| level.idea.is_some());
    let row = |level: &Rc<Level>| {
        vec![
            Datum::text(&level.id),
            Datum::text(idea_name(level, cx)),
            Datum::text(level_name(level, cx)),
            Datum::Bool(cx.saves.stars(level) > 0),
        ]
    };
    levels.map(row).collect()
}

fn paint_rows(cx: &Context) -> Vec<Vec<Datum>> {
    let earned = journey::earned(cx.content, cx.saves);
    let mut rows = Vec::new();
    for (id, paint) in &cx.content.paints.0 {
        rows.push(vec![
            Datum::text(&id.value),
            Datum::text(cx.translated("paint", id, &paint.name)),
            Datum::Color(cx.theme().color(&paint.color)),
            Datum::Bool(paint.needs.is_met_by(earned)),
            Datum::Number(paint.needs.stars.into()),
            Datum::Number(paint.needs.medals.into()),
        ]);
    }
    rows
}

fn opened(campaign: &Campaign, cx: &Context) -> String {
    let Some(before) = campaign.earned_before.filter(|_| cx.replay.is_none()) else {
        return String::new();
    };
    let now = journey::earned(cx.content, cx.saves);
    let is_new = |needs: Needs| needs.is_met_by(now) && !needs.is_met_by(before);
    let levels = cx.content.levels.iter().filter(|level| is_new(level.needs));
    let mut names: Vec<String> = levels.map(|level| level_name(level, cx)).collect();
    for (id, paint) in cx.content.paints.0.iter().filter(|(_, paint)| is_new(paint.needs)) {
        let name = Argument::Text(cx.translated("paint", id, &paint.name));
        names.push(cx.catalog().say("paint-earned", &[("name", name)]));
    }
    names.join(", ")
}

fn level_rows(cx: &Context) -> Vec<Vec<Datum>> {
    let earned = journey::earned(cx.content, cx.saves);
    let suggested = journey::suggestion(cx.content, cx.saves);
    let mut rows = Vec::new();
    let chapters =
        cx.content.chapters.iter().flat_map(|chapter| chapter.levels.clone().map(move |_| chapter));
    for ((level, chapter), number) in cx.content.levels.iter().zip(chapters).zip(1_u32..) {
        let best = cx.saves.best(level);
        rows.push(vec![
            Datum::text(&level.id),
            Datum::text(cx.translated("level", &level.id, &level.name)),
            Datum::text(&chapter.id),
            Datum::Number(number.into()),
            Datum::Number(level.rules.budget.into()),
            Datum::Number(best.map_or(0.0, |best| best.cost.into())),
            Datum::Number(cx.saves.stars(level).into()),
            Datum::Bool(best.is_some()),
            Datum::Bool(level.id == cx.level.id),
            Datum::Bool(level.sandbox),
            Datum::Bool(cx.saves.has_medal(level)),
            Datum::Bool(journey::is_open(level, earned, cx.saves)),
            Datum::Number(level.needs.stars.into()),
            Datum::Number(level.needs.medals.into()),
            Datum::Bool(suggested.is_some_and(|next| next.id == level.id)),
            Datum::Number(level.challenges.len() as f64),
            Datum::Number(journey::challenges_met(level, cx.saves) as f64),
        ]);
    }
    rows
}

fn this_chapter<'a>(cx: &Context<'a>) -> &'a [Rc<Level>] {
    let chapter = cx.content.chapter_of(&cx.level.id);
    chapter.map_or(&[], |chapter| &cx.content.levels[chapter.levels.clone()])
}

/// Two mods may each name a chapter of one number, so its own mod is asked first.
fn chapter_name(chapter: &Chapter, cx: &Context) -> String {
    let stem = chapter.id.split('~').next().unwrap_or_default();
    if let Some(name) = cx.catalog().said_by(chapter.layer, &format!("content-chapter-{stem}")) {
        return name.to_owned();
    }
    let number = Argument::Number(chapter.number.into());
    let name =
        chapter.name.clone().unwrap_or_else(|| cx.catalog().say("chapter", &[("number", number)]));
    if stem == chapter.id { cx.translated("chapter", stem, &name) } else { name }
}

fn chapter_rows(cx: &Context) -> Vec<Vec<Datum>> {
    let suggested = journey::suggestion(cx.content, cx.saves);
    let mut rows = Vec::new();
    for chapter in &cx.content.chapters {
        let levels = &cx.content.levels[chapter.levels.clone()];
        rows.push(vec![
            Datum::text(&chapter.id),
            Datum::text(chapter_name(chapter, cx)),
            Datum::Number(stars(levels, cx)),
            Datum::Number(STARS_A_LEVEL * levels.len() as f64),
            Datum::Number(levels.len() as f64),
            Datum::Number(levels.iter().filter(|level| cx.saves.stars(level) > 0).count() as f64),
            Datum::Bool(
                suggested.is_some_and(|next| levels.iter().any(|level| level.id == next.id)),
            ),
        ]);
    }
    rows
}

fn prompt_key(campaign: &Campaign, cx: &Context) -> String {
    let action = campaign.prompts.shown(cx).and_then(|shown| shown.prompt.key_for.as_ref());
    action.and_then(|action| cx.key_for(action)).unwrap_or_default()
}

fn prompt_text(campaign: &Campaign, cx: &Context) -> String {
    let Some(shown) = campaign.prompts.shown(cx) else { return String::new() };
    cx.translated("prompt", &format!("{}-{}", cx.level.id, shown.number), &shown.prompt.text)
}

fn prompt_place(campaign: &Campaign, cx: &Context) -> Option<[f64; 2]> {
    campaign.prompts.shown(cx)?.prompt.place
}

fn prompt_point(campaign: &Campaign, cx: &Context) -> Point {
    let place = prompt_place(campaign, cx).unwrap_or_default();
    cx.camera.clear_of_hud(cx.camera.to_screen(place.into()))
}
