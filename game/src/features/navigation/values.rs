//! The bindings for the pointer.

use crate::features::common::Value;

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
];
