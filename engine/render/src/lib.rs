//! Draws a display list with wgpu, lyon and glyphon, to a window or an image.

#![warn(missing_docs)]

mod backdrop;
mod batch;
mod error;
mod families;
mod fonts;
mod gpu;
mod mesh;
mod offscreen;
mod pipelines;
mod renderer;
mod resources;
mod screen;
mod shaders;
mod swapchain;
mod text;
mod textures;
mod typeface;

pub use error::Error;
pub use fonts::Fonts;
pub use offscreen::{Image, Offscreen};
pub use screen::Screen;
pub use shaders::{SHADER_NAMES, Shader, ShaderError, ShaderRole, Shaders};
pub use typeface::Typeface;
