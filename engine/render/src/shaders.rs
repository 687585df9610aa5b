//! The shaders, which are content, and so are checked without an adapter.

use crate::error::message_with_causes;
use std::ops::Range;
use wgpu::naga;
use wgpu::naga::valid::{Capabilities, ValidationFlags, Validator};

/// The names of the shaders' files, in the order in which [`Shaders::new`] takes them.
pub const SHADER_NAMES: [&str; 2] = ["tile", "shape"];
/// The place of the tile shader in [`SHADER_NAMES`].
pub(crate) const TILE_SHADER: usize = 0;
/// The place of the shape shader in [`SHADER_NAMES`].
pub(crate) const SHAPE_SHADER: usize = 1;

pub(crate) const VERTEX_ENTRY_POINT: &str = "vertex";
pub(crate) const FRAGMENT_ENTRY_POINT: &str = "fragment";

/// The WGSL source of every shader, each known to be valid on its own.
#[derive(Clone, Debug, PartialEq)]
pub struct Shaders {
    sources: [String; 2],
}

/// A fault in one shader.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ShaderError {
    /// The shader's place in [`SHADER_NAMES`].
    pub shader: usize,
    /// The bytes of its source that are at fault, or `0..0` if the fault has no place.
    pub range: Range<usize>,
    /// What is wrong, in English.
    pub message: String,
}

impl Shaders {
    /// Checks sources given in the order of [`SHADER_NAMES`]. Each faulty one gives one error.
    pub fn new(sources: [&str; 2]) -> Result<Self, Vec<ShaderError>> {
        let mut errors = Vec::new();
        for (shader, source) in sources.into_iter().enumerate() {
            if let Err(error) = validate(shader, source) {
                errors.push(error);
            }
        }
        if !errors.is_empty() {
            return Err(errors);
        }
        Ok(Self { sources: sources.map(str::to_owned) })
    }

    /// The source of the shader at this place in [`SHADER_NAMES`].
    pub(crate) fn source(&self, shader: usize) -> &str {
        &self.sources[shader]
    }
}

impl ShaderError {
    pub(crate) fn new(
        shader: usize,
        location: Option<naga::SourceLocation>,
        message: String,
    ) -> Self {
        let range = match location {
            Some(place) => place.offset as usize..(place.offset + place.length) as usize,
            None => 0..0,
        };
        Self { shader, range, message }
    }
}

fn validate(shader: usize, source: &str) -> Result<(), ShaderError> {
    let module = naga::front::wgsl::parse_str(source).map_err(|error| {
        ShaderError::new(shader, error.location(source), error.message().to_owned())
    })?;
    let mut validator = Validator::new(ValidationFlags::all(), Capabilities::default());
    validator.validate(&module).map_err(|error| {
        ShaderError::new(shader, error.location(source), message_with_causes(error.as_inner()))
    })?;
    for name in [VERTEX_ENTRY_POINT, FRAGMENT_ENTRY_POINT] {
        if !module.entry_points.iter().any(|entry| entry.name == name) {
            let message = format!("this shader needs an entry point `@{name} fn {name}`");
            return Err(ShaderError::new(shader, None, message));
        }
    }
    Ok(())
}
