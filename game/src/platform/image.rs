//! One frame as a PNG file.

use skewback_render::Image;

/// The red, green and blue of each of an image's pixels, without its alpha.
pub(super) fn rgb_pixels(image: &Image) -> impl Iterator<Item = [u8; 3]> {
    image.pixels.chunks(4).map(|pixel| [pixel[0], pixel[1], pixel[2]])
}

/// The bytes of an opaque PNG file of an image.
pub(crate) fn encode_png(image: &Image) -> Result<Vec<u8>, png::EncodingError> {
    let [width, height] = image.size;
    let rgb: Vec<u8> = rgb_pixels(image).flatten().collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    writer.finish()?;
    Ok(bytes)
}
