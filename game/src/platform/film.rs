//! A replay as a GIF that is made a frame at a time.

use super::image::rgb_pixels;
use super::palette::{Palette, TRANSPARENT};
use crate::app::{App, Game, Setup};
use crate::content::{Content, Level};
use crate::features::common::ModeName;
use crate::features::sharing::{self, ReplayFile};
use crate::scene;
use skewback_paint::{DisplayList, Point, Tile};
use skewback_physics::STEP;
use skewback_render::{Image, Offscreen};
use std::error::Error;
use std::rc::Rc;

/// Twenty frames a second.
const STEPS_PER_FRAME: u32 = 3;
const FRAME_CENTISECONDS: u16 = 5;
const LAST_FRAME_CENTISECONDS: u16 = 150;
/// A longer run is speeded up to fit.
const MAX_FRAMES: u32 = 600;
/// The width of the picture, in radii of a swatch.
const WIDTH_IN_SWATCH_RADII: f32 = 64.0;

/// A GIF in the making, with a game of its own to play the replay in.
pub(crate) struct Film {
    app: App,
    offscreen: Offscreen,
    encoder: gif::Encoder<Vec<u8>>,
    palette: Palette,
    /// The palette index that each pixel shows after the frames so far.
    shown: Vec<u8>,
    steps_per_frame: u32,
    /// How long the replay file says that the crossing takes.
    claimed_steps: u32,
}

impl Film {
    /// Prepares a film of a size in pixels, which begins once the bridge has settled.
    pub(crate) fn new(
        content: Rc<Content>,
        level: Rc<Level>,
        file: &ReplayFile,
        theme: Option<String>,
        size: [u32; 2],
    ) -> Result<Self, Box<dyn Error>> {
        let [width, height] = size;
        let mut game = Game::new(Setup { theme, ..Setup::new(content, super::services()) });
        game.with_features(|_, cx, outbox| sharing::watch(file, level, cx, outbox));
        while game.mode() == ModeName::Replay && !has_settled(&game) {
            game.step();
        }
        let mut app = App::without_hud(game, size);
        app.settle();

        let mut offscreen = Offscreen::new(&app.game.context().shaders())?;
        let mut list = app.draw();
        add_swatches(&mut list, &app.game, width);
        let palette = Palette::learn(&offscreen.draw(&list, &mut app.fonts)?);

        let mut encoder =
            gif::Encoder::new(Vec::new(), width as u16, height as u16, &palette.color_table())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let claimed_steps = file.claim.steps.max(1);
        Ok(Self {
            app,
            offscreen,
            encoder,
            palette,
            shown: vec![TRANSPARENT; (width * height) as usize],
            steps_per_frame: STEPS_PER_FRAME.max(claimed_steps.div_ceil(MAX_FRAMES)),
            claimed_steps,
        })
    }

    /// How much of the replay has been filmed, from 0 to 1.
    pub(crate) fn progress(&self) -> f64 {
        let cx = self.app.game.context();
        let steps = cx.shown().crossing().map_or(0, |crossing| crossing.steps());
        (f64::from(steps) / f64::from(self.claimed_steps)).min(1.0)
    }

    /// Adds a frame, and returns whether more are to come.
    pub(crate) fn add_frame(&mut self) -> Result<bool, Box<dyn Error>> {
        let has_more = self.app.game.mode() == ModeName::Replay && self.progress() < 1.0;
        let image = self.offscreen.draw(&self.app.draw(), &mut self.app.fonts)?;
        let mut frame = self.frame_of_changes(&image);
        frame.delay = if has_more { FRAME_CENTISECONDS } else { LAST_FRAME_CENTISECONDS };
        self.encoder.write_frame(&frame)?;

        for _ in 0..self.steps_per_frame {
            self.app.game.step();
        }
        // Effects keep their usual pace, even in a film that is speeded up.
        self.app.advance((f64::from(STEPS_PER_FRAME) * STEP) as f32);
        Ok(has_more)
    }

    /// The bytes of the GIF file.
    pub(crate) fn finish(self) -> Result<Vec<u8>, Box<dyn Error>> {
        Ok(self.encoder.into_inner()?)
    }

    /// A frame that is transparent wherever the picture has not changed, which compresses well.
    fn frame_of_changes(&mut self, image: &Image) -> gif::Frame<'static> {
        let mut indices = Vec::with_capacity(self.shown.len());
        for (color, shown) in rgb_pixels(image).zip(&mut self.shown) {
            let index = self.palette.index_of(color);
            indices.push(if index == *shown { TRANSPARENT } else { index });
            *shown = index;
        }
        let [width, height] = image.size.map(|side| side as u16);
        let mut frame = gif::Frame::from_indexed_pixels(width, height, indices, Some(TRANSPARENT));
        frame.dispose = gif::DisposalMethod::Keep;
        frame
    }
}

fn has_settled(game: &Game) -> bool {
    game.context().shown().crossing().is_some_and(|crossing| !crossing.is_settling())
}

/// Draws a row of discs in the colours that only later frames may show, for the palette to learn.
fn add_swatches(list: &mut DisplayList, game: &Game, width: u32) {
    let radius = width as f32 / WIDTH_IN_SWATCH_RADII;
    for (index, color) in scene::passing_colors(game.context().appearance).enumerate() {
        let center = Point::new(radius * (1.0 + 2.0 * index as f32), radius);
        list.tile(Tile::disc(center, radius, color));
    }
}
