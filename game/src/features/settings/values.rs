//! The bindings for the settings and the graph of frame times.

use super::{Settings, ui_scale};
use crate::features::common::{Context, ID_AND_NAME, Value};
use skewback_ui::Datum;

pub(crate) const VALUES: &[Value<Settings>] = &[
    Value::text("settings.theme", "The theme's id.", |_, cx| cx.appearance.theme_id.clone()),
    Value::text("settings.language", "The language's id.", |_, cx| {
        cx.appearance.language_id.clone()
    }),
    Value::number("settings.ui-scale", "In percent.", |_, cx| ui_scale(cx.settings()).into()),
    Value::bool("settings.reduced-motion", "Whether decoration is stilled.", |_, cx| {
        cx.appearance.reduced_motion
    }),
    Value::bool("settings.safe-gauge", "Whether the colour-blind-safe gauge is on.", |_, cx| {
        cx.appearance.safe_gauge
    }),
    Value::bool("settings.fullscreen", "Whether the window fills the screen.", |_, cx| {
        cx.settings().fullscreen
    }),
    Value::word(
        "settings.scenery",
        "`auto`, `full` or `plain`.",
        || &["auto", "full", "plain"],
        |_, cx| match cx.settings().plain {
            None => "auto",
            Some(false) => "full",
            Some(true) => "plain",
        },
    ),
    Value::number("volume.all", "In percent.", |_, cx| cx.settings().volume.all.into()),
    Value::number("volume.effects", "In percent of that.", |_, cx| {
        cx.settings().volume.effects.into()
    }),
    Value::number("volume.ambience", "In percent of that.", |_, cx| {
        cx.settings().volume.ambience.into()
    }),
    Value::number("volume.music", "In percent of that.", |_, cx| cx.settings().volume.music.into()),
    Value::bool("music.exists", "Whether the content has any music.", |_, cx| {
        cx.content.sounds.keys().any(|id| id.starts_with("music"))
    }),
    Value::list("themes", "Every theme.", ID_AND_NAME, |_, cx| themes(cx)),
    Value::list("languages", "Every language, under its own name.", ID_AND_NAME, |_, cx| {
        languages(cx)
    }),
    Value::bool("frames.open", "Whether the graph of frame times is on.", |settings, _| {
        settings.shows_frames
    }),
    Value::series(
        "frames.times",
        "The milliseconds from each recent frame to the next, while things moved.",
        |settings, _| settings.frames.times(),
    ),
    Value::number("frames.median", "Their median.", |settings, _| settings.frames.median().into()),
    Value::number("frames.draw-calls", "Of the last of them.", |settings, _| {
        settings.frames.draw_calls() as f64
    }),
    Value::bool("frames.plain", "Whether the costly decoration is left out.", |_, cx| {
        cx.appearance.is_plain
    }),
];

fn themes(cx: &Context) -> Vec<Vec<Datum>> {
    let row = |(id, name)| vec![Datum::text(id), Datum::text(cx.translated("theme", id, name))];
    cx.content.interface.themes().map(row).collect()
}

fn languages(cx: &Context) -> Vec<Vec<Datum>> {
    let mut rows = Vec::new();
    for (id, catalog) in cx.content.interface.catalogs() {
        rows.push(vec![Datum::text(id), Datum::text(catalog.say("language-name", &[]))]);
    }
    rows
}
