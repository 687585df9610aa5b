//! The bindings for the pointer and the cursor.

use crate::features::common::{Context, Value, nearest};
use skewback_rules::End;

pub(crate) const VALUES: &[Value<()>] = &[
    Value::point("pointer.position", "Where the pointer is in the window.", |_, cx| {
        cx.pointer.in_window
    }),
    Value::point(
        "pointer.pressed-at",
        "Where it was when a button last went down over the scene.",
        |_, cx| cx.pointer.pressed_at,
    ),
    Value::number("pointer.x", "Its pixels from the left.", |_, cx| cx.pointer.in_window.x.into()),
    Value::number("pointer.y", "Its pixels from the top.", |_, cx| cx.pointer.in_window.y.into()),
    Value::number("pointer.level-x", "Its x in the level, in metres.", |_, cx| {
        cx.camera.to_world(cx.pointer.in_window).x
    }),
    Value::number("pointer.level-y", "Its y there.", |_, cx| {
        cx.camera.to_world(cx.pointer.in_window).y
    }),
    Value::bool("pointer.left", "Whether its left button is down.", |_, cx| cx.pointer.buttons[0]),
    Value::bool("pointer.right", "Whether its right one is.", |_, cx| cx.pointer.buttons[1]),
    Value::bool("pointer.middle", "Whether its middle one is.", |_, cx| cx.pointer.buttons[2]),
    Value::bool("snap.on", "Whether the aim snaps to the grid.", |_, cx| !cx.pointer.is_free_hand),
    Value::bool("cursor.visible", "Whether keys or a gamepad have brought it out.", |_, cx| {
        cx.pointer.cursor.is_some()
    }),
    Value::point("cursor.point", "Where it is in the window.", |_, cx| {
        cx.camera.to_screen(cx.pointer.cursor.unwrap_or_default())
    }),
    Value::number("cursor.x", "Its x in the level, in metres.", |_, cx| {
        cx.pointer.cursor.unwrap_or_default().x
    }),
    Value::number("cursor.y", "Its y there.", |_, cx| cx.pointer.cursor.unwrap_or_default().y),
    Value::word(
        "cursor.on",
        "What it stands on: an `anchor`, another `joint` or `nothing`.",
        || &["anchor", "joint", "nothing"],
        |_, cx| match joint_at_cursor(cx).map(|end| cx.level.rules.is_anchor(end)) {
            Some(true) => "anchor",
            Some(false) => "joint",
            None => "nothing",
        },
    ),
    Value::number("cursor.members", "How many members meet there.", |_, cx| {
        let Some(joint) = joint_at_cursor(cx) else { return 0.0 };
        cx.geometry().lines.iter().filter(|line| line.ends.contains(&joint)).count() as f64
    }),
];

fn joint_at_cursor(cx: &Context) -> Option<End> {
    let at = cx.pointer.cursor?;
    let geometry = cx.geometry();
    let distances = geometry.joints.iter().map(|joint| (joint.end, (joint.place - at).length()));
    nearest(distances, cx.joint_reach())
}
