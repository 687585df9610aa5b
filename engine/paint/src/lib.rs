//! The display list: what to draw, as plain data, in logical pixels with y down.
#![warn(missing_docs)]

mod color;
mod geometry;
mod image;
mod list;
mod shape;
mod text;
mod tile;

pub use color::Color;
pub use geometry::{Point, Rect, Transform};
pub use image::{Bitmap, Image, ImagePart, Ink, Palette};
pub use list::{DisplayList, Item};
pub use shape::{Segment, Shape};
pub use text::{Font, MeasureText, Text, TextAlign, TextStyle};
pub use tile::{Fill, Instance, Pattern, Tile};
