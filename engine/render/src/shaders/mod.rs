//! The shaders, which are content, and so are checked without an adapter.
//!
//! naga recurses over the text and expands constants as it reads, so `tokens` and `sizes` bound
//! both before it is called. `layout` and `work` then judge the module that it gives.

mod layout;
mod loops;
mod sizes;
#[cfg(test)]
mod tests;
mod tokens;
mod work;

use crate::error::message_with_causes;
use crate::pipelines::VERTEX_BUFFERS;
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

/// The WGSL source of every shader, each known to fit its pipeline and to finish.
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
            if let Err(Fault { range, message }) = check(shader, source) {
                errors.push(ShaderError { shader, range, message });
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

/// A [`ShaderError`] before it is known which shader it is in.
#[derive(Clone, Debug)]
struct Fault {
    range: Range<usize>,
    message: String,
}

impl Fault {
    fn new(range: Range<usize>, message: impl Into<String>) -> Self {
        Self { range, message: message.into() }
    }

    fn at(span: naga::Span, message: impl Into<String>) -> Self {
        Self::new(span.to_range().unwrap_or_default(), message)
    }

    fn of_naga(location: Option<naga::SourceLocation>, message: impl Into<String>) -> Self {
        let span = location.map(|place| naga::Span::new(place.offset, place.offset + place.length));
        Self::at(span.unwrap_or_default(), message)
    }
}

fn check(shader: usize, source: &str) -> Result<(), Fault> {
    let tokens = tokens::read(source)?;
    sizes::check(&tokens)?;

    let module = naga::front::wgsl::parse_str(source)
        .map_err(|error| Fault::of_naga(error.location(source), error.message()))?;
    let mut validator = Validator::new(ValidationFlags::all(), Capabilities::default());
    let info = validator.validate(&module).map_err(|error| {
        Fault::of_naga(error.location(source), message_with_causes(error.as_inner()))
    })?;

    let stages = layout::check(&module, &info, &tokens, VERTEX_BUFFERS[shader])?;
    for stage in stages {
        work::check(&module, &info, stage)?;
    }
    Ok(())
}
