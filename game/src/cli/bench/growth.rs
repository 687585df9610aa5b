//! Times jobs at one and at ten times their size. None should take much over ten times as long.

use super::{Failure, Figure, Harness, load, milliseconds_since, point_at, run_to_end};
use crate::app::{App, Input};
use crate::content::Library;
use crate::features::sharing::ReplayFile;
use crate::saves::Saves;
use skewback_files::{Layer, write_atomically};
use skewback_paint::Point;
use skewback_rules::{Action, Session};
use std::path::Path;
use std::time::{Duration, Instant};

const SIZES: [usize; 2] = [1000, 10_000];
const MOVES: usize = 15;
const MATERIAL: &str = "{ name = 'A', price = 1, longest = 3, ea = 1e6, tension-strength = 1e4, \
    width = 0.1, color = 'wood' }";

impl Harness {
    pub(super) fn time_growth(&mut self) -> Result<(), Failure> {
        let folder = std::env::temp_dir().join(format!("skewback-growth-{}", std::process::id()));
        for size in SIZES {
            let times = [
                ("action lines", vec![self.time_action_lines(size)]),
                ("materials, loading", vec![time_materials(size, &folder)?]),
                ("members being pasted, a move", self.time_pasting(size)),
                ("rows on a board, a move", self.time_board(size, &folder)?),
            ];
            for (name, times) in times {
                self.figures.push(Figure::median_time(format!("{size} {name}"), times));
            }
            std::fs::remove_dir_all(&folder)?;
        }
        Ok(())
    }

    fn time_action_lines(&self, size: usize) -> f64 {
        let mut session =
            Session::bounded(self.solved_app("sandbox").game.context().level.rules.clone());
        let began = Instant::now();
        for (material, ends) in super::lattice(size) {
            session.act(&Action::Add { material, ends }).ok();
        }
        milliseconds_since(began)
    }

    /// Each move is to another point of the grid, which is the worst case.
    fn time_pasting(&self, size: usize) -> Vec<f64> {
        let mut app = self.app("sandbox", &[Action::Load(super::lattice(size))], Saves::default());
        for action in ["select-all", "copy", "clear", "tool:paste"] {
            app.act(action);
        }
        time_moves(&mut app, |app, index| point_at(app, index as f64, 4.0))
    }

    /// The files are all alike, so only one is simulated.
    fn time_board(&self, size: usize, folder: &Path) -> Result<Vec<f64>, Failure> {
        let mut app = self.solved_app("first-step");
        run_to_end(&mut app);
        let cx = app.game.context();
        let replay = ReplayFile::write(cx.level, cx.session, "").unwrap_or_default();
        let replays = folder.join("replays");
        for index in 0..size {
            write_atomically(&replays.join(format!("{index}.toml")), replay.as_bytes(), false)?;
        }
        app.act(&format!("board-folder:{}", replays.display()));
        app.act("open:board");
        while app.game.features.sharing.is_waiting() {
            std::thread::sleep(Duration::from_millis(10));
        }
        app.settle();
        let middle = Point::new(self.size[0] as f32, self.size[1] as f32) * 0.5;
        Ok(time_moves(&mut app, |app, index| {
            app.input(Input::Moved(middle + Point::new(0.0, 5.0 * index as f32)))
        }))
    }
}

fn time_materials(size: usize, folder: &Path) -> Result<f64, Failure> {
    let text: String = (0..size).map(|index| format!("m{index} = {MATERIAL}\n")).collect();
    write_atomically(&folder.join("materials/many.toml"), text.as_bytes(), false)?;
    let mut library = Library::embedded();
    library.add(Layer::Folder(folder.to_owned()));
    let began = Instant::now();
    load(&library)?;
    Ok(milliseconds_since(began))
}

/// Each time is that of a move of the pointer and of the display list after it.
fn time_moves(app: &mut App, move_pointer: impl Fn(&mut App, usize)) -> Vec<f64> {
    let mut times = Vec::new();
    for index in 0..MOVES {
        let began = Instant::now();
        move_pointer(app, index);
        app.advance(0.0);
        app.spare = Some(app.draw());
        times.push(milliseconds_since(began));
    }
    times
}
