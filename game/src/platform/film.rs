//! Pictures: one frame as a PNG, and a run as a GIF that is made a frame at a time.

use crate::app::{App, Game, Setup};
use crate::content::{Content, Level};
use crate::features::common::ModeName;
use crate::features::sharing::{self, ReplayFile};

use skewback_paint::Point;
use skewback_physics::STEP;
use skewback_render::{Image, Offscreen};
use std::error::Error;
use std::rc::Rc;

/// Twenty frames a second.
const STEPS_A_FRAME: u32 = 3;
const CENTISECONDS: u16 = 5;
const LAST_CENTISECONDS: u16 = 150;
/// A longer run is speeded up to fit.
const MOST_FRAMES: u32 = 600;
/// The palette's last entry means "as in the frame before".
const UNCHANGED: u8 = 255;

pub(crate) fn png(image: &Image) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.size[0], image.size[1]);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&Vec::from_iter(
        image.pixels.chunks(4).flat_map(|pixel| &pixel[..3]).copied(),
    ))?;
    writer.finish()?;
    Ok(bytes)
}

/// Six bits of each of red, green and blue.
fn cell(pixel: &[u8]) -> usize {
    pixel[..3].iter().fold(0, |cell, &part| cell << 6 | usize::from(part >> 2))
}

pub(crate) struct Film {
    app: App,
    offscreen: Offscreen,
    encoder: gif::Encoder<Vec<u8>>,
    palette: color_quant::NeuQuant,
    /// The palette's entry for each cell of colour, once it has been looked up.
    entries: Vec<u8>,
    shown: Vec<u8>,
    stride: u32,
    claimed_steps: u32,
}

impl Film {
    pub(crate) fn new(
        content: Rc<Content>,
        level: Rc<Level>,
        file: &ReplayFile,
        theme: Option<String>,
        size: [u32; 2],
    ) -> Result<Self, Box<dyn Error>> {
        let mut offscreen = Offscreen::new(&content.shaders)?;
        let mut game =
            Game::new(Setup { theme, ..Setup::new(content, crate::platform::services()) });
        game.with_features(|_, cx, outbox| sharing::watch(file, level, cx, outbox));
        while game.mode() == ModeName::Replay
            && game.context().shown().crossing().is_none_or(|crossing| crossing.is_settling())
        {
            game.step();
        }
        let mut app = App::without_hud(game, size);
        app.settle();

        // Rare colours count for more than their share, or thin members would be lost to the sky.
        let (mut counts, mut random) = (vec![0_u32; 1 << 18], fastrand::Rng::with_seed(0));
        let (mut list, reach) = (app.draw(), size[0] as f32 / 64.0);
        for (index, color) in
            crate::scene::passing_colors(app.game.context().appearance).enumerate()
        {
            list.tile(skewback_paint::Tile::disc(
                Point::new(reach * (1.0 + 2.0 * index as f32), reach),
                reach,
                color,
            ));
        }
        offscreen
            .draw(&list, &mut app.fonts)?
            .pixels
            .chunks(4)
            .for_each(|pixel| counts[cell(pixel)] += 1);
        let colors = counts.iter().enumerate().map(|(cell, count)| {
            ([12, 6, 0, 0].map(|shift| ((cell >> shift & 63) << 2 | 2) as u8), count.isqrt())
        });
        let mut samples = Vec::from_iter(colors.flat_map(|([red, green, blue, _], count)| {
            std::iter::repeat_n([red, green, blue, 255], 4 * count as usize)
        }));
        random.shuffle(&mut samples);
        let palette = color_quant::NeuQuant::new(1, UNCHANGED.into(), samples.as_flattened());

        let mut encoder = gif::Encoder::new(
            Vec::new(),
            size[0] as u16,
            size[1] as u16,
            &[palette.color_map_rgb(), vec![0; 3]].concat(),
        )?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let (entries, shown, claimed_steps) = (
            vec![UNCHANGED; 1 << 18],
            vec![UNCHANGED; (size[0] * size[1]) as usize],
            file.claim.steps.max(1),
        );
        Ok(Self {
            app,
            offscreen,
            encoder,
            palette,
            entries,
            shown,
            stride: STEPS_A_FRAME.max(claimed_steps.div_ceil(MOST_FRAMES)),
            claimed_steps,
        })
    }

    /// From 0 to 1.
    pub(crate) fn progress(&self) -> f64 {
        (f64::from(
            self.app.game.context().shown().crossing().map_or(0, |crossing| crossing.steps()),
        ) / f64::from(self.claimed_steps))
        .min(1.0)
    }

    /// Adds a frame, and returns whether more are to come.
    pub(crate) fn shoot(&mut self) -> Result<bool, Box<dyn Error>> {
        let goes_on = self.app.game.mode() == ModeName::Replay && self.progress() < 1.0;
        let Image { size, pixels, .. } =
            self.offscreen.draw(&self.app.draw(), &mut self.app.fonts)?;
        let changes = pixels.chunks(4).zip(&mut self.shown).map(|(pixel, shown)| {
            let entry = &mut self.entries[cell(pixel)];
            if *entry == UNCHANGED {
                *entry = self.palette.index_of(&[
                    pixel[0] & !3 | 2,
                    pixel[1] & !3 | 2,
                    pixel[2] & !3 | 2,
                    255,
                ]) as u8;
            }
            if std::mem::replace(shown, *entry) == *entry { UNCHANGED } else { *entry }
        });
        let mut frame = gif::Frame::from_indexed_pixels(
            size[0] as u16,
            size[1] as u16,
            Vec::from_iter(changes),
            Some(UNCHANGED),
        );
        (frame.delay, frame.dispose) =
            (if goes_on { CENTISECONDS } else { LAST_CENTISECONDS }, gif::DisposalMethod::Keep);
        self.encoder.write_frame(&frame)?;
        for _ in 0..self.stride {
            self.app.game.step();
        }
        self.app.advance((f64::from(STEPS_A_FRAME) * STEP) as f32);
        Ok(goes_on)
    }

    pub(crate) fn finish(self) -> Result<Vec<u8>, Box<dyn Error>> {
        Ok(self.encoder.into_inner()?)
    }
}
