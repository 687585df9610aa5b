//! Times whole frames, of real levels and of the giant bridge.

use super::{Failure, Figure, Harness, milliseconds_since, point_at};
use crate::app::{App, Input};
use crate::content::{Content, Level};
use crate::saves::Saves;
use skewback_paint::Point;
use skewback_physics::STEP;
use skewback_rules::Action;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// Each scene is drawn this many times, or for `MAX_SCENE_TIME` if that comes first.
const MAX_FRAMES: usize = 200;
const MAX_SCENE_TIME: Duration = Duration::from_secs(4);
const LISTED_LEVELS: usize = 1000;
/// In logical pixels.
const SCROLL_PER_FRAME: f32 = -40.0;
/// Some way into settling, where the giant bridge's members carry load and none has broken.
const GIANT_STEPS: usize = 20;

impl Harness {
    /// Times tests under way, a blueprint, and a long list.
    pub(super) fn time_level_frames(&mut self) -> Result<(), Failure> {
        self.time_test("the-pier", "full")?;
        self.time_test("the-pier", "plain")?;
        self.time_test("viaduct", "plain")?;
        self.time_test("high-water", "plain")?;
        self.time_test("the-strait", "full")?;
        self.time_test("the-strait", "plain")?;
        self.time_blueprint()?;
        self.time_scrolling()
    }

    /// Times the giant bridge under a moving pointer, and then under load.
    pub(super) fn time_giant_frames(&mut self) -> Result<(), Failure> {
        let mut app = self.giant_app(Saves::default());
        self.time_frames("10,000 members, blueprint", &mut app, 0.0, |app, frame| {
            point_at(app, frame as f64 / 10.0, 4.0);
        })?;
        start_test(&mut app, "full");
        self.time_frames("10,000 members, physics aside", &mut app, 0.0, |app, frame| {
            if frame < GIANT_STEPS {
                app.game.step();
            }
        })
    }

    fn time_test(&mut self, level: &str, scenery: &str) -> Result<(), Failure> {
        let mut app = self.solved_app(level);
        start_test(&mut app, scenery);
        self.time_frames(&format!("{level}, {scenery}"), &mut app, STEP as f32, |_, _| {})
    }

    fn time_blueprint(&mut self) -> Result<(), Failure> {
        let mut app = self.solved_app("the-pier");
        self.time_frames("the-pier, blueprint", &mut app, 0.0, |_, _| {})
    }

    fn time_scrolling(&mut self) -> Result<(), Failure> {
        let content = with_many_levels(&self.content);
        let mut app = self.solved_app("the-pier");
        app.replace_content(content);
        app.act("open:levels");
        let [width, height] = self.size;
        app.input(Input::Moved(Point::new(width as f32, height as f32) * 0.5));
        self.time_frames("scrolling 1,000 levels", &mut app, STEP as f32, |app, _| {
            app.input(Input::Wheel(SCROLL_PER_FRAME));
        })
    }

    /// `before_frame` is given the frame's number, and is not timed. The processor's part ends once
    /// the frame is handed to the adapter.
    fn time_frames(
        &mut self,
        name: &str,
        app: &mut App,
        seconds_per_frame: f32,
        mut before_frame: impl FnMut(&mut App, usize),
    ) -> Result<(), Failure> {
        let mut processor_times = Vec::new();
        let mut whole_times = Vec::new();
        let mut draw_calls = Ok(0);
        let scene_began = Instant::now();
        for frame in 0..MAX_FRAMES {
            if scene_began.elapsed() >= MAX_SCENE_TIME {
                break;
            }
            before_frame(app, frame);
            let frame_began = Instant::now();
            app.advance(seconds_per_frame);
            let list = app.draw();
            draw_calls = self.offscreen.submit(&list, &mut app.fonts);
            app.spare = Some(list);
            processor_times.push(milliseconds_since(frame_began));
            self.offscreen.wait().ok();
            whole_times.push(milliseconds_since(frame_began));
        }
        self.figures.extend([
            Figure::median_time(format!("{name}: processor"), processor_times),
            Figure::median_time(format!("{name}: whole frame"), whole_times),
            Figure { name: format!("{name}: draw calls"), value: draw_calls? as f64, unit: "" },
        ]);
        Ok(())
    }
}

fn start_test(app: &mut App, scenery: &str) {
    app.act(&format!("scenery:{scenery}"));
    app.game.apply(&Action::Run);
    app.settle();
}

/// The same content, with its levels copied over and over into one long chapter.
fn with_many_levels(original: &Content) -> Content {
    let mut content = original.clone();
    content.levels.clear();
    for (row, level) in original.levels.iter().cycle().take(LISTED_LEVELS).enumerate() {
        let mut copy = Level::clone(level);
        copy.id = format!("level-{row}");
        copy.chapter = 1;
        content.levels.push(Rc::new(copy));
    }
    content.arrange(&[]);
    content
}
