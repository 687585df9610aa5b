//! The PNG files that the game writes, as pixels.

use crate::support::TestDir;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

/// Red, green and blue.
pub(crate) type Pixel = [u8; 3];

pub(crate) struct Image {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// Row by row, from the top.
    pub(crate) pixels: Vec<Pixel>,
}

impl Image {
    /// What `skewback shot` draws with these arguments.
    pub(crate) fn shot(dir: &TestDir, arguments: &str) -> Self {
        dir.json(&format!("shot {arguments} --out shot.png"), 0);
        Self::read(&dir.path("shot.png"))
    }

    pub(crate) fn read(path: &Path) -> Self {
        let file = File::open(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        let mut reader = png::Decoder::new(BufReader::new(file)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        assert_eq!(frame.color_type, png::ColorType::Rgb, "{}", path.display());
        let (pixels, _) = bytes.as_chunks();
        Self { width: frame.width as usize, height: frame.height as usize, pixels: pixels.to_vec() }
    }

    /// How many pixels have exactly this colour.
    pub(crate) fn count(&self, color: Pixel) -> usize {
        self.pixels.iter().filter(|&&pixel| pixel == color).count()
    }

    /// How many pixels differ from the other image's by more than `tolerance` in some channel.
    pub(crate) fn count_differing(&self, other: &Self, tolerance: u8) -> usize {
        assert_eq!([self.width, self.height], [other.width, other.height], "the sizes differ");
        let pairs = self.pixels.iter().zip(&other.pixels);
        pairs.filter(|(a, b)| (0..3).any(|index| a[index].abs_diff(b[index]) > tolerance)).count()
    }
}
