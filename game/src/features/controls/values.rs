//! The bindings for the device in use, the page of keys, and the keys on the screen.

use super::Controls;
use super::rebinding::is_for_gamepad;
use crate::features::common::{Context, Device, ID_AND_NAME, Value};
use skewback_paint::Point;
use skewback_ui::{Datum, Type};

/// More keys than this on one line are parted by spaces alone.
const MAX_SLASHED_KEYS: usize = 4;
/// A mod's layout of keys is cut short here.
const MAX_SCREEN_KEYS: usize = 200;

const CONTROL: &[(&str, Type)] = &[
    ("id", Type::Text),
    ("keys", Type::Text),
    ("fixed", Type::Bool),
    ("bindings", Type::List(ID_AND_NAME)),
];

pub(crate) const VALUES: &[Value<Controls>] = &[
    Value::word(
        "device",
        "What the player last used: `mouse`, which takes in the keyboard, `touch` or `gamepad`.",
        || &["mouse", "touch", "gamepad"],
        |_, cx| match cx.pointer.device {
            Device::Mouse => "mouse",
            Device::Touch => "touch",
            Device::Gamepad => "gamepad",
        },
    ),
    Value::list(
        "gamepad.prompts",
        "What its buttons do at this moment, as the `prompt` of each binding says.",
        &[("id", Type::Text), ("keys", Type::List(&[("id", Type::Text)]))],
        |controls, _| prompts(controls),
    ),
    Value::bool("loupe.visible", "Whether a finger is hiding what it builds.", |controls, _| {
        controls.observed.hidden.is_some()
    }),
    Value::point(
        "loupe.point",
        "A place for the slot `loupe`, clear of the hand.",
        |controls, cx| loupe_point(controls.observed.hidden.unwrap_or_default(), cx),
    ),
    Value::list(
        "controls",
        "What the keys do, as the `about` of each binding says. Each of a line's `bindings` has \
         the `id` that `rebind` takes, and the `name` of its key.",
        CONTROL,
        page,
    ),
    Value::word(
        "controls.page",
        "Whose keys those are: `keyboard` or `gamepad`.",
        || &["keyboard", "gamepad"],
        |controls, cx| if controls.gamepad_on_page(cx).is_some() { "gamepad" } else { "keyboard" },
    ),
    Value::bool(
        "controls.changed",
        "Whether the player has changed any of them.",
        |controls, cx| controls.is_page_changed(cx),
    ),
    Value::bool(
        "controls.usual-keys",
        "Whether the keyboard's are as content has them.",
        |_, cx| cx.settings().keys.values().all(|keys| is_for_gamepad(keys)),
    ),
    Value::text(
        "rebind.about",
        "The line of the binding that waits for a key, if any.",
        |controls, _| {
            controls.capture.as_ref().map(|capture| capture.about.clone()).unwrap_or_default()
        },
    ),
    Value::text("rebind.key", "The key that it has now.", |controls, _| {
        controls.capture.as_ref().map(|capture| capture.label.clone()).unwrap_or_default()
    }),
    Value::bool(
        "typing.on",
        "Whether a gamepad or a finger has chosen an input.",
        |controls, _| controls.observed.typed.is_some(),
    ),
    Value::text("typing.caption", "What that input is for.", |controls, _| {
        controls.observed.typed.as_ref().map(|typed| typed.caption.to_string()).unwrap_or_default()
    }),
    Value::text("typing.text", "What it holds.", |controls, _| {
        controls.observed.typed.as_ref().map(|typed| typed.text.clone()).unwrap_or_default()
    }),
    Value::list(
        "typing.keys",
        "The keys to show: the letters of the text `screen-letters`, or of `screen-symbols`.",
        ID_AND_NAME,
        screen_keys,
    ),
    Value::bool("typing.shift", "Whether they are capitals.", |controls, _| controls.is_shifted),
    Value::bool("typing.symbols", "Whether they are the symbols.", |controls, _| {
        controls.shows_symbols
    }),
];

/// Above the finger, or beside it where there is no room above.
fn loupe_point(finger: Point, cx: &Context) -> Point {
    let size = cx.theme().number("loupe-size");
    let distance = size / 2.0 + cx.theme().number("touch-target");
    if finger.y > distance + size / 2.0 {
        return finger - Point::new(0.0, distance);
    }
    let has_room_at_left = finger.x > distance + size / 2.0;
    finger + Point::new(if has_room_at_left { -distance } else { distance }, 0.0)
}

fn prompts(controls: &Controls) -> Vec<Vec<Datum>> {
    let mut rows = Vec::new();
    for prompt in &controls.observed.prompts {
        let keys = prompt.keys.iter().map(|key| vec![Datum::text(key)]).collect();
        rows.push(vec![Datum::text(&prompt.text), Datum::List(keys)]);
    }
    rows
}

fn page(controls: &Controls, cx: &Context) -> Vec<Vec<Datum>> {
    let mut rows = Vec::new();
    for line in controls.lines(cx) {
        let labels: Vec<&str> = line.keys.iter().map(|key| key.label.as_str()).collect();
        let separator = if labels.len() > MAX_SLASHED_KEYS { " " } else { " / " };
        let bindings =
            line.keys.iter().map(|key| vec![Datum::text(&key.binding), Datum::text(&key.label)]);
        rows.push(vec![
            Datum::text(&line.about),
            Datum::text(labels.join(separator)),
            Datum::Bool(line.keys.iter().all(|key| key.is_fixed)),
            Datum::List(bindings.collect()),
        ]);
    }
    rows
}

/// Each is known by its place, so that the focus stays on it when the letters change.
fn screen_keys(controls: &Controls, cx: &Context) -> Vec<Vec<Datum>> {
    let layout = if controls.shows_symbols { "screen-symbols" } else { "screen-letters" };
    let layout = cx.catalog().say(layout, &[]);
    let letters = layout.chars().filter(|letter| !letter.is_whitespace()).take(MAX_SCREEN_KEYS);
    let mut rows = Vec::new();
    for (place, letter) in letters.enumerate() {
        let typed: String =
            if controls.is_shifted { letter.to_uppercase().collect() } else { letter.into() };
        rows.push(vec![Datum::text(place.to_string()), Datum::text(typed)]);
    }
    rows
}
