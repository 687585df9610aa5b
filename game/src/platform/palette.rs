//! Quantises colours to the 255 that a GIF has room for.
//!
//! Colours are first sorted into cells by the top six bits of each of red, green and blue. A cell
//! stands for the colour at its centre.

use super::image::rgb_pixels;
use color_quant::NeuQuant;
use skewback_render::Image;

/// The index after those of the colours. A pixel that has it shows the frame before.
pub(super) const TRANSPARENT: u8 = 255;

const CELL_BITS: u32 = 6;
const DROPPED_BITS: u32 = 8 - CELL_BITS;
const CELL_COUNT: usize = 1 << (3 * CELL_BITS);
/// A cell of `n` pixels gives this many times `√n` samples to learn from.
const SAMPLE_WEIGHT: usize = 4;
/// NeuQuant learns from every sample, which is its best quality.
const SAMPLING_FACTOR: i32 = 1;

/// The colours of one film.
pub(super) struct Palette {
    quantizer: NeuQuant,
    /// The index of the colour nearest to each cell, once it has been looked up.
    nearest: Vec<Option<u8>>,
}

impl Palette {
    /// Learns the colours of an image. The same image always gives the same palette.
    pub(super) fn learn(image: &Image) -> Self {
        let mut histogram = vec![0_u32; CELL_COUNT];
        for color in rgb_pixels(image) {
            histogram[cell_of(color)] += 1;
        }
        // Rare colours count for more than their share, or thin members would be lost to the sky.
        let mut samples = Vec::new();
        for (cell, count) in histogram.iter().enumerate() {
            let copies = SAMPLE_WEIGHT * count.isqrt() as usize;
            samples.extend(std::iter::repeat_n(center_of(cell), copies));
        }
        fastrand::Rng::with_seed(0).shuffle(&mut samples);
        let color_count = usize::from(TRANSPARENT);
        Self {
            quantizer: NeuQuant::new(SAMPLING_FACTOR, color_count, samples.as_flattened()),
            nearest: vec![None; CELL_COUNT],
        }
    }

    /// The red, green and blue of each index in turn, with black for the transparent one.
    pub(super) fn color_table(&self) -> Vec<u8> {
        let mut table = self.quantizer.color_map_rgb();
        table.extend([0, 0, 0]);
        table
    }

    /// The index of the nearest colour, which is never the transparent one.
    pub(super) fn index_of(&mut self, color: [u8; 3]) -> u8 {
        let cell = cell_of(color);
        *self.nearest[cell].get_or_insert_with(|| self.quantizer.index_of(&center_of(cell)) as u8)
    }
}

fn cell_of(color: [u8; 3]) -> usize {
    let [red, green, blue] = color.map(|channel| usize::from(channel >> DROPPED_BITS));
    (red << (2 * CELL_BITS)) | (green << CELL_BITS) | blue
}

/// As opaque RGBA.
fn center_of(cell: usize) -> [u8; 4] {
    let channel = |shift: u32| {
        let top_bits = (cell >> shift) & ((1 << CELL_BITS) - 1);
        let half_cell = 1 << (DROPPED_BITS - 1);
        ((top_bits << DROPPED_BITS) | half_cell) as u8
    };
    [channel(2 * CELL_BITS), channel(CELL_BITS), channel(0), u8::MAX]
}
