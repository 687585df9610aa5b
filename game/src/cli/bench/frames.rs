use super::{Figures, Rig, median, milliseconds};
use crate::app::{App, Input};
use crate::content::Level;
use crate::saves::Saves;
use skewback_paint::Point;
use skewback_physics::STEP;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// For each scene, whichever comes first.
const FRAMES: usize = 200;
const PATIENCE: Duration = Duration::from_secs(4);
const ROWS: usize = 1000;

impl Rig {
    /// `change` is not timed. The processor's part ends once the frame is handed to the adapter.
    fn time_frames(
        &mut self,
        name: &str,
        app: &mut App,
        elapsed: f32,
        mut change: impl FnMut(&mut App, usize),
    ) -> Figures {
        let (mut processor, mut whole, mut calls) = (Vec::new(), Vec::new(), Ok(0));
        let began = Instant::now();
        for frame in (0..FRAMES).take_while(|_| began.elapsed() < PATIENCE) {
            change(app, frame);
            let handed_over = milliseconds(|| {
                app.advance(elapsed);
                let list = app.draw();
                calls = self.offscreen.submit(&list, &mut app.fonts);
                app.spare = Some(list);
            });
            processor.push(handed_over);
            whole.push(handed_over + milliseconds(|| _ = self.offscreen.wait()));
        }
        Ok(vec![
            (format!("{name}: processor"), median(processor), "ms"),
            (format!("{name}: whole frame"), median(whole), "ms"),
            (format!("{name}: draw calls"), calls? as f64, ""),
        ])
    }

    fn running(mut app: App, scenery: &str) -> App {
        [scenery, "run"].into_iter().for_each(|action| app.act(action));
        app.settle();
        app
    }

    pub(super) fn frames(&mut self) -> Figures {
        let mut figures = Vec::new();
        for (level, scenery) in [
            ("the-pier", "full"),
            ("the-pier", "plain"),
            ("viaduct", "plain"),
            ("high-water", "plain"),
            ("the-strait", "full"),
            ("the-strait", "plain"),
        ] {
            let mut app = Self::running(self.solved(level), &format!("scenery:{scenery}"));
            figures.extend(self.time_frames(
                &format!("{level}, {scenery}"),
                &mut app,
                STEP as f32,
                |_, _| {},
            )?);
        }
        figures.extend(self.time_frames(
            "the-pier, blueprint",
            &mut self.solved("the-pier"),
            0.0,
            |_, _| {},
        )?);

        let mut content = (*self.content).clone();
        let copies = content.levels.iter().cycle().zip(0..ROWS).map(|(level, row)| {
            let mut copy = Level::clone(level);
            (copy.id, copy.chapter) = (format!("level-{row}"), 1);
            Rc::new(copy)
        });
        content.levels = copies.collect();
        let mut app = self.solved("the-pier");
        app.reload(Some(content), Default::default());
        app.act("open:levels");
        app.input(Input::Moved(
            Point::new(self.arguments.size[0] as f32, self.arguments.size[1] as f32) * 0.5,
        ));
        figures.extend(self.time_frames(
            "scrolling 1,000 levels",
            &mut app,
            STEP as f32,
            |app, _| app.input(Input::Wheel(-40.0)),
        )?);
        Ok(figures)
    }

    pub(super) fn giant_frames(&mut self) -> Figures {
        let mut app = self.giant(Saves::default());
        let building =
            self.time_frames("10,000 members, blueprint", &mut app, 0.0, |app, frame| {
                app.input(Input::Moved(
                    app.game.context().camera.to_screen([frame as f64 / 10.0, 4.0].into())
                        * app.scale(),
                ));
            })?;
        // Some way into settling, where members carry load and none has broken.
        let step = |app: &mut App, frame| {
            if frame < 20 {
                app.game.step();
            }
        };
        Ok([
            building,
            self.time_frames(
                "10,000 members, physics aside",
                &mut Self::running(app, "scenery:full"),
                0.0,
                step,
            )?,
        ]
        .concat())
    }
}
