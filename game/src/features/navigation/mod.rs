//! Moving about the level: panning, zooming, and the keyboard's cursor.

#[cfg(test)]
mod tests;
mod values;

use super::common::{Context, ModeName, Pointer, Switch, Takes, Verb, nearest};
use crate::view::Camera;
use skewback_paint::Point;
use skewback_physics::Vec2;

pub(crate) use values::VALUES;

/// How far one key press moves the view, in pixels, and by what factor it zooms.
const PAN_STEP: f32 = 60.0;
const ZOOM_STEP: f32 = 1.2;
/// The share of its speed that a gliding cursor keeps over a joint, so that it is easy to stop there.
const SPEED_OVER_JOINTS: f32 = 0.5;
const DIRECTIONS: Takes = Takes::OneOf("left|right|up|down");

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    /// Move the scene by so many logical pixels.
    Pan(Point),
    /// Whatever is at `about`, or else in the middle, stays there.
    Zoom {
        factor: f32,
        about: Option<Point>,
    },
    Fit,
    Snap(Switch),
    Cursor(CursorMove),
    /// Move the cursor by so many logical pixels, with no heed to the grid.
    Glide(Point),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct CursorMove {
    /// On the screen, so y is down.
    direction: Point,
    /// To the next joint, even where there is a grid to step along.
    jumps: bool,
}

pub(crate) const VERBS: &[Verb<Command>] = &[
    Verb {
        name: "pan",
        takes: DIRECTIONS,
        doc: "Move the view.",
        parse: |word| Some(Command::Pan(direction(word) * -PAN_STEP)),
    },
    Verb {
        name: "zoom",
        takes: Takes::OneOf("in|out|fit"),
        doc: "Zoom, or fit the level to the window again.",
        parse: |word| match word {
            "fit" => Some(Command::Fit),
            "in" => Some(Command::Zoom { factor: ZOOM_STEP, about: None }),
            _ => Some(Command::Zoom { factor: 1.0 / ZOOM_STEP, about: None }),
        },
    },
    Verb {
        name: "cursor",
        takes: DIRECTIONS,
        doc: "Move the keyboard's cursor by one square, or where joints are given to the next one.",
        parse: |word| {
            Some(Command::Cursor(CursorMove { direction: direction(word), jumps: false }))
        },
    },
    Verb {
        name: "jump",
        takes: DIRECTIONS,
        doc: "Move it to the next joint.",
        parse: |word| Some(Command::Cursor(CursorMove { direction: direction(word), jumps: true })),
    },
    Verb {
        name: "snap",
        takes: Switch::TAKES,
        doc: "Snap to the grid and to even angles.",
        parse: |word| Some(Command::Snap(Switch::parse(word))),
    },
];

fn direction(word: &str) -> Point {
    match word {
        "left" => Point::new(-1.0, 0.0),
        "right" => Point::new(1.0, 0.0),
        "up" => Point::new(0.0, -1.0),
        "down" => Point::new(0.0, 1.0),
        _ => Point::ZERO,
    }
}

impl CursorMove {
    /// Where the cursor goes. It jumps between `stops`, and first appears at the `start` of the
    /// gesture under way, or else at the first of them.
    pub(crate) fn destination(self, stops: &[Vec2], start: Option<Vec2>, cx: &Context) -> Vec2 {
        let Some(at) = cx.pointer.cursor else {
            return start.or(stops.first().copied()).unwrap_or_default();
        };
        let has_grid = cx.level.rules.free || cx.mode == ModeName::LevelEditor;
        if has_grid && !self.jumps {
            let step = Vec2::new(self.direction.x.into(), (-self.direction.y).into());
            return cx.on_grid(at) + step * cx.level.grid;
        }
        let on_screen = stops.iter().map(|&stop| (stop, cx.camera.to_screen(stop)));
        // A stick leaves the cursor only near the joint that it stands for.
        let distances = stops.iter().map(|&stop| (stop, (stop - at).length()));
        let at = nearest(distances, cx.joint_reach()).unwrap_or(at);
        cx.camera.to_screen(at).next_toward(self.direction, on_screen).unwrap_or(at)
    }
}

/// Puts the cursor somewhere, and keeps it in sight.
pub(crate) fn place_cursor(place: Vec2, camera: &mut Camera, pointer: &mut Pointer) {
    pointer.cursor = Some(place);
    camera.keep_in_sight(place);
}

/// Moves the cursor freely. At the edge of the view it takes that along, as far as it goes.
pub(crate) fn glide_cursor(pixels: Point, camera: &mut Camera, pointer: &mut Pointer) {
    let Some(place) = pointer.cursor else { return };
    let pixel = camera.push_edge(camera.to_screen(place) + pixels);
    pointer.cursor = Some(camera.to_world(pixel));
}

/// The share of a glide that is left, once any of the `stops` under the cursor has slowed it.
pub(crate) fn friction(stops: &[Vec2], cx: &Context) -> f32 {
    let Some(at) = cx.pointer.cursor else { return 1.0 };
    let reach = cx.joint_reach();
    if stops.iter().any(|&stop| (stop - at).length() <= reach) { SPEED_OVER_JOINTS } else { 1.0 }
}
