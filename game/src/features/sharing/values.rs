//! The bindings for replays from files, the board and films.

use super::board::{APART_FIELDS, RANKED_FIELDS};
use super::{Ranking, Sharing, board_folder, source};
use crate::features::common::{Context, GUEST_MARK, Value};
use skewback_rules::{Edition, RULES_VERSION};

pub(crate) const VALUES: &[Value<Sharing>] = &[
    Value::bool("replay.from-file", "Whether the replay on show came from a file.", |_, cx| {
        source(cx).is_some()
    }),
    Value::text("replay.player", "The name in that file.", |_, cx| {
        source(cx).map(|source| source.player.clone()).unwrap_or_default()
    }),
    Value::bool(
        "replay.other-rules",
        "Whether it was made by another version of the rules.",
        |_, cx| source(cx).is_some_and(|source| source.rules != RULES_VERSION),
    ),
    Value::bool(
        "replay.earlier-rules",
        "Whether that is an earlier one, by which it is then played.",
        |_, cx| cx.shown().level().edition != Edition::default(),
    ),
    Value::bool(
        "level.guest",
        "Whether the level came with a replay, and differs from any installed.",
        |_, cx| cx.is_guest(),
    ),
    Value::text("settings.player", "The name that goes in replays.", |_, cx| {
        cx.settings().player.clone()
    }),
    Value::text(
        "settings.board-folder",
        "The folder chosen for the board, or nothing.",
        |_, cx| cx.settings().board_folder.clone(),
    ),
    Value::text("board.folder", "The folder in use.", |_, cx| {
        board_folder(cx).unwrap_or_default().display().to_string()
    }),
    Value::text("board.trouble", "Why it cannot be read in full, or nothing.", |sharing, cx| {
        sharing.board.read(|found| found.trouble_in_words(cx.catalog()).unwrap_or_default())
    }),
    Value::word(
        "board.ranking",
        "`cost`, `unbroken` or `load`.",
        || &Ranking::NAMES,
        |sharing, _| sharing.ranking.name(),
    ),
    Value::number("board.waiting", "How many files are still to be checked.", |sharing, _| {
        sharing.board.read(|found| (found.files - found.entries.len()) as f64)
    }),
    Value::kept_list(
        "board.rows",
        "This level's proven crossings, the best first. `id` is the file.",
        RANKED_FIELDS,
        |sharing, cx| sharing.board.ranked_rows(sharing.ranking, level_id(cx)),
    ),
    Value::kept_list(
        "board.apart",
        "Files that do not count, for this level or for none that is known.",
        APART_FIELDS,
        |sharing, cx| sharing.board.apart_rows(level_id(cx), cx.content, &cx.appearance.catalog),
    ),
    Value::bool("film.busy", "Whether a GIF is being made.", |sharing, _| {
        sharing.film_progress.is_some()
    }),
    Value::number("film.progress", "How far it has got, from 0 to 1.", |sharing, _| {
        sharing.film_progress.unwrap_or_default()
    }),
    Value::bool(
        "files.can-associate",
        "Whether `associate-files` has work to do. On macOS the app declares its files itself.",
        |_, _| !cfg!(target_os = "macos"),
    ),
];

fn level_id<'a>(cx: &Context<'a>) -> &'a str {
    cx.level.id.trim_start_matches(GUEST_MARK)
}
