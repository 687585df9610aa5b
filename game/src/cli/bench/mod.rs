//! `skewback bench`: times real scenes through the game's own path, off screen.
//! `docs/performance.md` has the figures.

mod engineer;
mod frames;
mod growth;
mod memory;
mod tasks;

use super::arguments::Bench;
use super::loading::load;
use super::{CommandResult, Failure, Output};
use crate::app::{App, Game, Input, Setup};
use crate::content::{Content, Library};
use crate::features::common::ModeName;
use crate::platform;
use crate::saves::Saves;
use serde_json::json;
use skewback_render::Offscreen;
use skewback_rules::{Action, End};
use std::rc::Rc;
use std::time::Instant;

const GIANT_MEMBERS: usize = 10_000;
const GIANT_COLUMNS: i32 = 120;
/// The width and the height of a cell of the giant lattice, in millimetres.
const CELL_WIDTH: i32 = 250;
const CELL_HEIGHT: i32 = 300;

/// One line of the results.
struct Figure {
    name: String,
    value: f64,
    unit: &'static str,
}

impl Figure {
    /// The median of some times in milliseconds.
    fn median_time(name: String, mut times: Vec<f64>) -> Self {
        times.sort_by(f64::total_cmp);
        let value = times.get(times.len() / 2).copied().unwrap_or_default();
        Self { name, value, unit: "ms" }
    }
}

/// What every measurement needs, and the figures so far.
struct Harness {
    content: Rc<Content>,
    offscreen: Offscreen,
    /// In device pixels.
    size: [u32; 2],
    /// Device pixels to a logical pixel.
    scale: f32,
    figures: Vec<Figure>,
}

/// Measures every part, or the one that `--only` names.
pub(super) fn bench(arguments: &Bench) -> CommandResult {
    let mut harness = Harness::new(arguments)?;
    let is_wanted = |part: &str| arguments.only.as_ref().is_none_or(|only| only == part);
    // Memory goes first, before the giant bridge has been in it.
    if is_wanted("memory") {
        harness.measure_memory()?;
    }
    if is_wanted("frames") {
        harness.time_level_frames()?;
    }
    if is_wanted("giant") {
        harness.time_giant_frames()?;
    }
    if is_wanted("tasks") {
        harness.time_tasks()?;
    }
    if is_wanted("growth") {
        harness.time_growth()?;
    }
    if is_wanted("engineer") {
        harness.time_engineer()?;
    }
    Ok(harness.output())
}

impl Harness {
    fn new(arguments: &Bench) -> Result<Self, Failure> {
        let content = Rc::new(load(&Library::embedded())?);
        Ok(Self {
            offscreen: Offscreen::new(&content.shaders.of_theme(content.interface.theme("", "")))?,
            content,
            size: arguments.size,
            scale: arguments.scale as f32,
            figures: Vec::new(),
        })
    }

    fn output(&self) -> Output {
        let adapter = self.offscreen.adapter();
        let [width, height] = self.size;
        let mut text = format!("{adapter}, {width}×{height}");
        let mut rows = Vec::new();
        for Figure { name, value, unit } in &self.figures {
            text += &format!("\n{name:<58}{value:>9.2} {unit}");
            rows.push(json!({"name": name, "value": value, "unit": unit}));
        }
        Output { json: json!({"adapter": adapter, "figures": rows}), text }
    }

    fn app(&self, level: &str, design: &[Action], saves: Saves) -> App {
        let setup = Setup::new(self.content.clone(), platform::services());
        let mut game = Game::new(Setup { level: Some(level.to_owned()), saves, ..setup });
        for action in design {
            game.apply(action);
        }
        let mut app = App::new(game, self.size, self.scale);
        app.settle();
        app
    }

    /// A level with its own solution built.
    fn solved_app(&self, level: &str) -> App {
        let solution = self.content.solutions.get(level).map(Vec::as_slice).unwrap_or_default();
        self.app(level, solution, Saves::default())
    }

    /// The sandbox with the giant lattice built.
    fn giant_app(&self, saves: Saves) -> App {
        self.app("sandbox", &[Action::Load(lattice(GIANT_MEMBERS))], saves)
    }
}

/// Loads a lattice of steel on a deck of road, over the sandbox's whole gorge and all in sight.
fn lattice(size: usize) -> Vec<(String, [End; 2])> {
    let joint = |column: i32, row: i32| End::Point([CELL_WIDTH * column, CELL_HEIGHT * row]);
    let mut members = Vec::new();
    let mut row = 0;
    while members.len() < size {
        let chord_material = if row == 0 { "road" } else { "steel" };
        for column in 0..GIANT_COLUMNS {
            let corner = || joint(column, row);
            members.push((chord_material.to_owned(), [corner(), joint(column + 1, row)]));
            members.push(("steel".to_owned(), [corner(), joint(column, row + 1)]));
            members.push(("steel".to_owned(), [corner(), joint(column + 1, row + 1)]));
        }
        row += 1;
    }
    members.truncate(size);
    members
}

fn milliseconds_since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1e3
}

/// Moves the pointer to a place in the world, in metres.
fn point_at(app: &mut App, x: f64, y: f64) {
    let on_screen = app.game.context().camera.to_screen([x, y].into());
    app.input(Input::Moved(on_screen * app.scale()));
}

/// Starts a test, and plays it to its end.
fn run_to_end(app: &mut App) {
    app.game.apply(&Action::Run);
    while app.game.mode() == ModeName::Run {
        app.advance(1.0);
    }
}
