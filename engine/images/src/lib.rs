//! Reads PNG and SVG files into images. No file can make that slow, or make a frame slow.

#![warn(missing_docs)]

mod bitmap;
mod crossings;
mod inks;
mod screening;
mod svg;

use skewback_files::{Asset, Report, Source};
use skewback_paint::Image;

pub use bitmap::MAX_SIDE;
pub use screening::{MAX_ELEMENTS, MAX_SVG_BYTES};
pub use svg::{MAX_SEGMENTS, MAX_SHAPES};

/// The XML parser recurses into elements, and entities can multiply their depth. Only what is used
/// of this is ever mapped.
const PARSER_STACK_BYTES: usize = 256 << 20;

/// Reads a file by its extension, or reports why it cannot.
pub fn read(asset: &Asset, report: &mut Report) -> Option<Image> {
    if !asset.has_extension("svg") {
        return match bitmap::read(&asset.bytes) {
            Ok(bitmap) => Some(Image::of_bitmap(bitmap)),
            Err(reason) => report.fail(&asset.source.start(), reason),
        };
    }
    let source =
        Source::decode(asset.source.name.clone(), &asset.bytes, asset.source.layer, report)?;
    let read = std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(PARSER_STACK_BYTES);
        thread.spawn_scoped(scope, || svg::read(&source, report)).ok()?.join().ok()
    });
    read.unwrap_or_else(|| report.fail(&source.start(), "this SVG cannot be read"))
}
