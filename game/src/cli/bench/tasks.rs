use super::{Figures, Rig, load, median, milliseconds};
use crate::app::{App, Input};
use crate::content::Library;
use crate::features::common::ModeName;
use crate::platform::Disk;
use crate::saves::Saves;
use std::sync::Arc;

const REPEATS: usize = 15;
const ROUNDS: usize = 1000;

/// In megabytes, on systems that say.
fn resident_memory() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    Some(status.split_once("VmRSS:")?.1.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}

impl Rig {
    pub(super) fn memory(&mut self) -> Figures {
        let (mut app, mut figures) = (self.solved("the-pier"), Vec::new());
        for task in ["reloads", "retries"] {
            for round in 1..=ROUNDS {
                if task == "reloads" {
                    app.reload(Some(load(&Library::embedded())?), Default::default());
                } else {
                    ["stop", "run"].into_iter().for_each(|action| app.act(action));
                    while app.game.mode() == ModeName::Run {
                        app.advance(1.0);
                    }
                }
                self.offscreen.submit(&app.draw(), &mut app.fonts)?;
                self.offscreen.wait()?;
                let memory = resident_memory().filter(|_| [ROUNDS / 10, ROUNDS].contains(&round));
                figures.extend(
                    memory.map(|memory| (format!("memory after {round} {task}"), memory, "MB")),
                );
            }
        }
        Ok(figures)
    }

    pub(super) fn tasks(&mut self) -> Figures {
        let folder = std::env::temp_dir().join(format!("skewback-bench-{}", std::process::id()));
        std::fs::create_dir(&folder)?;
        let (mut app, mut figures) = (self.giant(Saves::open(&folder, Arc::new(Disk))), Vec::new());
        let mut time = |name: &str,
                        app: &mut App,
                        before: &str,
                        task: &dyn Fn(&mut App, usize),
                        after: &str| {
            let times = (0..REPEATS).map(|repeat| {
                before.split_whitespace().for_each(|action| app.act(action));
                let time = milliseconds(|| task(app, repeat));
                after.split_whitespace().for_each(|action| app.act(action));
                time
            });
            figures.push((name.to_owned(), median(times.collect()), "ms"));
        };
        let point = |app: &mut App, repeat| {
            app.input(Input::Moved(
                app.game.context().camera.to_screen([repeat as f64, 4.1].into()) * app.scale(),
            ))
        };
        time("10,000 members: picking", &mut app, "", &point, "");
        for (name, before, action, after) in [
            ("adding one", "", "steel:5,3:8,9.5", "undo"),
            ("undoing that", "steel:5,3:8,9.5", "undo", ""),
            ("erasing them all", "select-all", "erase-pointed", "undo"),
            ("flipping them all", "select-all", "flip:across", "undo tool:draw"),
        ] {
            time(
                &format!("10,000 members: {name}"),
                &mut app,
                before,
                &|app, _| app.act(action),
                after,
            );
        }
        let save = |app: &mut App, repeat: usize| {
            app.act(&format!("steel:{repeat},12:{repeat},13"));
            app.game.save_design();
        };
        time("10,000 members: adding one and saving", &mut app, "", &save, "");
        std::fs::remove_dir_all(folder)?;

        for level in ["the-pier", "viaduct", "the-strait"] {
            let mut app = self.solved(level);
            app.act("run");
            while app.game.mode() == ModeName::Run {
                app.advance(1.0);
            }
            let seek = |app: &mut App, repeat: usize| {
                app.act(&format!("seek:{}", 0.99 - 0.0637 * repeat as f64))
            };
            time(&format!("{level}: seeking"), &mut app, "", &seek, "");
        }
        time("loading all content", &mut app, "", &|_, _| drop(load(&Library::embedded())), "");
        Ok(figures)
    }
}
