//! Times frames through the game's own path. `docs/performance.md` has the figures.

use super::{Outcome, Output, load};
use crate::app::{App, Game, Input};
use crate::content::{Content, Level, Library};
use crate::saves::Saves;
use skewback_paint::Point;
use skewback_physics::STEP;
use std::rc::Rc;
use std::time::Instant;

const FRAMES: usize = 200;

/// In milliseconds.
fn median(mut work: impl FnMut()) -> f64 {
    let mut times = Vec::from_iter((0..FRAMES).map(|_| {
        let began = Instant::now();
        work();
        began.elapsed()
    }));
    times.sort_unstable();
    times[FRAMES / 2].as_secs_f64() * 1e3
}

fn app(content: Content) -> App {
    App::new(Game::new(Rc::new(content), None, Saves::default()), [1280, 720], 1.0)
}

fn scrolling(content: &Content, rows: usize) -> f64 {
    let copies = content.levels.iter().cycle().zip(0..rows);
    let levels = copies.map(|(level, row)| {
        let mut copy = Level::clone(level);
        copy.id = format!("level-{row}");
        Rc::new(copy)
    });
    let mut content = content.clone();
    content.levels = levels.collect();
    let mut app = app(content);
    app.act("open:levels");
    app.input(Input::Moved(Point::new(640.0, 360.0)));
    median(|| {
        app.input(Input::Wheel(-40.0));
        app.advance(STEP as f32);
        app.draw();
    })
}

pub(super) fn bench() -> Outcome {
    let content = load(&Library::embedded())?;
    let figures = [
        ("loading all content", median(|| drop(load(&Library::embedded())))),
        ("scrolling a list of 1,000 rows", scrolling(&content, 1000)),
    ];
    Ok(Output {
        json: figures.iter().copied().collect(),
        text: figures.map(|(name, time)| format!("{name:<50}{time:>8.2} ms")).join("\n"),
    })
}
