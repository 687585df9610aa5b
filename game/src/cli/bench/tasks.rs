//! Times single tasks: editing the giant bridge, seeking in a test, and loading the content.

use super::{Failure, Figure, Harness, load, milliseconds_since, point_at, run_to_end};
use crate::app::App;
use crate::content::Library;
use crate::saves::Saves;
use std::time::Instant;

const REPEATS: usize = 15;
/// The first place to seek, and how far back each later one is, as shares of the test.
const FIRST_SEEK: f64 = 0.99;
const SEEK_STRIDE: f64 = 0.0637;

/// An action to time on the giant bridge, between others that are not timed.
struct Edit {
    name: &'static str,
    before: &'static [&'static str],
    action: &'static str,
    /// These put the bridge back as it was.
    after: &'static [&'static str],
}

const ADD_MEMBER: &str = "steel:5,3:8,9.5";
const EDITS: [Edit; 4] = [
    Edit { name: "adding one", before: &[], action: ADD_MEMBER, after: &["undo"] },
    Edit { name: "undoing that", before: &[ADD_MEMBER], action: "undo", after: &[] },
    Edit {
        name: "erasing them all",
        before: &["select-all"],
        action: "erase-pointed",
        after: &["undo"],
    },
    Edit {
        name: "flipping them all",
        before: &["select-all"],
        action: "flip:across",
        after: &["undo", "tool:draw"],
    },
];

impl Harness {
    /// Times every task. Saving is to the real disk, in a temporary folder.
    pub(super) fn time_tasks(&mut self) -> Result<(), Failure> {
        let folder = std::env::temp_dir().join(format!("skewback-bench-{}", std::process::id()));
        std::fs::create_dir(&folder)?;
        let mut giant = self.giant_app(Saves::open(&folder, &crate::platform::services()));
        self.time_editing(&mut giant);
        std::fs::remove_dir_all(folder)?;

        for level in ["the-pier", "viaduct", "the-strait"] {
            self.time_seeking(level);
        }
        self.time_task("loading all content", |_| {
            load(&Library::embedded()).ok();
        });
        Ok(())
    }

    fn time_editing(&mut self, giant: &mut App) {
        self.time_task("10,000 members: picking", |repeat| point_at(giant, repeat as f64, 4.1));
        for edit in &EDITS {
            self.time_edit(giant, edit);
        }
        self.time_task("10,000 members: adding one and saving", |repeat| {
            giant.act(&format!("steel:{repeat},12:{repeat},13"));
            giant.game.save_all();
        });
    }

    fn time_edit(&mut self, giant: &mut App, edit: &Edit) {
        let mut times = Vec::new();
        for _ in 0..REPEATS {
            for action in edit.before {
                giant.act(action);
            }
            let began = Instant::now();
            giant.act(edit.action);
            times.push(milliseconds_since(began));
            for action in edit.after {
                giant.act(action);
            }
        }
        self.figures.push(Figure::median_time(format!("10,000 members: {}", edit.name), times));
    }

    fn time_seeking(&mut self, level: &str) {
        let mut app = self.solved_app(level);
        run_to_end(&mut app);
        self.time_task(&format!("{level}: seeking"), |repeat| {
            app.act(&format!("seek:{}", FIRST_SEEK - SEEK_STRIDE * repeat as f64));
        });
    }

    /// `task` is given the number of the repeat, from 0.
    fn time_task(&mut self, name: &str, mut task: impl FnMut(usize)) {
        let mut times = Vec::new();
        for repeat in 0..REPEATS {
            let began = Instant::now();
            task(repeat);
            times.push(milliseconds_since(began));
        }
        self.figures.push(Figure::median_time(name.to_owned(), times));
    }
}
