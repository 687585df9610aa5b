//! Times real scenes through the game's own path, off screen. `docs/performance.md` has the figures.

mod frames;
mod tasks;

use super::arguments::Bench;
use super::{Failure, Outcome, Output, load};
use crate::app::{App, Game, Setup};
use crate::content::{Content, Library};
use crate::saves::Saves;
use serde_json::Value;
use skewback_render::Offscreen;
use skewback_rules::{Action, End};
use std::rc::Rc;
use std::time::Instant;

const GIANT: usize = 10_000;

/// What was measured, its figure, and the unit.
type Figure = (String, f64, &'static str);
type Figures = Result<Vec<Figure>, Failure>;

struct Rig {
    content: Rc<Content>,
    offscreen: Offscreen,
    arguments: Bench,
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64() * 1e3
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times.get(times.len() / 2).copied().unwrap_or_default()
}

impl Rig {
    fn app(&self, level: &str, design: &[Action], saves: Saves) -> App {
        let setup = Setup::new(self.content.clone(), crate::platform::services());
        let mut game = Game::new(Setup { level: Some(level.to_owned()), saves, ..setup });
        design.iter().for_each(|action| game.apply(action));
        let mut app = App::new(game, self.arguments.size, self.arguments.scale as f32);
        app.settle();
        app
    }

    fn solved(&self, level: &str) -> App {
        self.app(
            level,
            self.content.solutions.get(level).map_or(&[], Vec::as_slice),
            Saves::default(),
        )
    }

    /// A lattice of steel over the sandbox's whole gorge, all of it in sight.
    fn giant(&self, saves: Saves) -> App {
        let joint = |column: i32, row: i32| End::Point([250 * column, 300 * row]);
        let cells = (0..).flat_map(|row| (0..120).map(move |column| (column, row)));
        let members = cells.flat_map(|(column, row)| {
            [(1, 0), (0, 1), (1, 1)].map(|(across, up)| {
                let material = if row + up == 0 { "road" } else { "steel" };
                (material.to_owned(), [joint(column, row), joint(column + across, row + up)])
            })
        });
        self.app("sandbox", &[Action::Load(members.take(GIANT).collect())], saves)
    }
}

pub(super) fn bench(arguments: &Bench) -> Outcome {
    let content = Rc::new(load(&Library::embedded())?);
    let mut rig =
        Rig { offscreen: Offscreen::new(&content.shaders)?, content, arguments: arguments.clone() };
    // Memory goes first, before the giant bridge has been in it.
    let parts = [
        ("memory", Rig::memory as fn(&mut Rig) -> Figures),
        ("frames", Rig::frames),
        ("giant", Rig::giant_frames),
        ("tasks", Rig::tasks),
    ];
    let mut figures = Vec::new();
    for (_, measure) in parts
        .into_iter()
        .filter(|(name, _)| arguments.only.as_ref().is_none_or(|only| only == name))
    {
        figures.extend(measure(&mut rig)?);
    }
    let (adapter, [width, height]) = (rig.offscreen.adapter(), arguments.size);
    let lines =
        figures.iter().map(|(name, figure, unit)| format!("\n{name:<58}{figure:>9.2} {unit}"));
    let rows = figures.iter().map(
        |(name, figure, unit)| serde_json::json!({"name": name, "value": figure, "unit": unit}),
    );
    Ok(Output {
        json: serde_json::json!({"adapter": adapter, "figures": Value::from_iter(rows)}),
        text: format!("{adapter}, {width}×{height}{}", String::from_iter(lines)),
    })
}
