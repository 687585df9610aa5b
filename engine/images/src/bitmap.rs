//! PNG files.

use png::{Decoder, DecodingError, Transformations};
use skewback_paint::Bitmap;
use std::io::Cursor;

/// The greatest width or height of a PNG, in pixels.
pub const MAX_SIDE: u32 = 4096;

/// An error is a message for the user.
pub(crate) fn read(bytes: &[u8]) -> Result<Bitmap, String> {
    let unreadable = |error: DecodingError| format!("this is not a whole PNG file: {error}");
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8() | Transformations::ALPHA);
    let (width, height) = decoder.read_header_info().map_err(unreadable)?.size();
    if width.max(height) > MAX_SIDE {
        return Err(format!("this is {width} × {height} pixels, and a side may have {MAX_SIDE}"));
    }
    let mut reader = decoder.read_info().map_err(unreadable)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut samples).map_err(unreadable)?;
    let pixels = samples[..frame.buffer_size()].chunks(frame.color_type.samples());
    let pixels = pixels.filter_map(|pixel| match *pixel {
        [grey, alpha] => Some([grey, grey, grey, alpha]),
        _ => pixel.try_into().ok(),
    });
    Bitmap::new([frame.width, frame.height], pixels.collect()).ok_or("this PNG is empty".to_owned())
}
