//! Draws a display list with wgpu, lyon and glyphon, to a window or an image.

mod backdrop;
mod batch;
mod error;
mod fonts;
mod memory;
mod mesh;
mod pictures;
mod pipelines;
mod renderer;
mod target;

pub use error::Error;
pub use fonts::Fonts;
pub use pipelines::{SHADER_NAMES, ShaderError, Shaders};
pub use target::{Image, Offscreen, Screen};
