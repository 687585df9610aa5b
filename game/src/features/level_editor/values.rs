//! The level editor's bindings.

use super::{Handle, Kind, LevelEditor, LevelFile};
use crate::features::common::{Context, ID_AND_NAME, Value};
use skewback_files::Data;
use skewback_ui::{Datum, Type};

const MATERIAL: &[(&str, Type)] =
    &[("id", Type::Text), ("name", Type::Text), ("offered", Type::Bool)];

pub(crate) const VALUES: &[Value<LevelEditor>] = &[
    Value::bool(
        "level.own",
        "Whether the level is in the player's content folder, and so is edited in place.",
        |editor, cx| editor.own_file(cx.level).is_some(),
    ),
    Value::list("biomes", "Every biome, after one with no id for none.", ID_AND_NAME, |_, cx| {
        biome_rows(cx)
    }),
    Value::list("materials", "Every material.", MATERIAL, |_, cx| material_rows(cx)),
    Value::text("site.tool", "What a click adds in the level editor, or `move`.", |editor, _| {
        editor.adding.map_or("move", Kind::name).to_owned()
    }),
    Value::bool(
        "site.solution-fails",
        "Whether the level has a solution that no longer wins it.",
        |editor, _| editor.solutions.has_stopped_winning,
    ),
    Value::bool("site.can-undo", "Whether it has an edit to take back.", |editor, _| {
        editor.file.as_ref().is_some_and(LevelFile::can_undo)
    }),
    Value::bool("site.can-redo", "Whether it has one to make again.", |editor, _| {
        editor.file.as_ref().is_some_and(LevelFile::can_redo)
    }),
    Value::text(
        "site.kind",
        "What is selected there: a tool's name, `goal`, or nothing.",
        |editor, cx| of_selected(editor, cx, |handle| handle.kind.name().to_owned()),
    ),
    Value::text("site.path", "Its path, for `site-set`.", |editor, cx| {
        of_selected(editor, cx, |handle| handle.owner())
    }),
    Value::text("site.vehicle", "Its vehicle's id.", |editor, cx| {
        of_selected(editor, cx, |handle| {
            let id = handle.value(cx.level, "vehicle").and_then(|id| id.as_text());
            id.unwrap_or_default().to_owned()
        })
    }),
    Value::number(
        "site.at",
        "The second at which it starts, comes or is dropped.",
        |editor, cx| {
            of_selected(editor, cx, |handle| {
                let key = if handle.kind == Kind::Block { "drop" } else { "at" };
                handle.number(cx.level, key)
            })
        },
    ),
    Value::number("site.force", "Its newtons.", |editor, cx| {
        of_selected(editor, cx, |handle| handle.number(cx.level, "force"))
    }),
    Value::bool("site.ridden", "Whether the player rides it.", |editor, cx| {
        of_selected(editor, cx, |handle| {
            let ridden = handle.value(cx.level, "ridden");
            ridden.is_some_and(|ridden| matches!(ridden.data, Data::Bool(true)))
        })
    }),
];

fn of_selected<T: Default>(
    editor: &LevelEditor,
    cx: &Context,
    read: impl FnOnce(Handle) -> T,
) -> T {
    editor.selected_handle(cx).map(read).unwrap_or_default()
}

fn biome_rows(cx: &Context) -> Vec<Vec<Datum>> {
    let mut rows = vec![vec![Datum::text(""), Datum::text(cx.translated("biome", "none", ""))]];
    for id in cx.content.definitions.biomes.iter().flatten() {
        rows.push(vec![Datum::text(id), Datum::text(cx.translated("biome", id, id))]);
    }
    rows
}

fn material_rows(cx: &Context) -> Vec<Vec<Datum>> {
    let mut rows = Vec::new();
    for id in cx.content.definitions.materials.names() {
        let is_offered = cx.level.rules.material(id).is_some();
        rows.push(vec![
            Datum::text(id),
            Datum::text(cx.material_name(id)),
            Datum::Bool(is_offered),
        ]);
    }
    rows
}
