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
use std::ops::Range;
use std::sync::Arc;
use wgpu::naga;
use wgpu::naga::valid::{Capabilities, ValidationFlags, Validator};

/// The names of the shaders' files, in the order in which [`Shaders::new`] takes them.
pub const SHADER_NAMES: [&str; 2] = ["tile", "shape"];

/// It follows the text of a post-process shader, which has only a fragment stage.
const POST_VERTEX: &str = "
struct PostVertex { @builtin(position) position: vec4<f32>, @location(0) uv: vec2<f32> }
@vertex fn vertex(@builtin(vertex_index) corner: u32) -> PostVertex {
    let uv = vec2(f32(corner & 1u), f32(corner >> 1u));
    return PostVertex(vec4(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv);
}";
/// A shader that has this in its text is taken to change with time.
const TIME: &str = "screen.z";

pub(crate) const VERTEX_ENTRY_POINT: &str = "vertex";
pub(crate) const FRAGMENT_ENTRY_POINT: &str = "fragment";

/// The WGSL source of every shader, each known to fit its pipeline and to finish.
#[derive(Clone, Debug, PartialEq)]
pub struct Shaders {
    pub(crate) tile: Shader,
    pub(crate) shape: Shader,
    pub(crate) post: Option<Shader>,
}

/// What a shader draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum ShaderRole {
    /// Rounded rectangles.
    Tile,
    /// All other shapes.
    Shape,
    /// The scene again, from a picture of it.
    Post,
}

impl ShaderRole {
    /// In the order by which [`ShaderError::shader`] counts.
    pub const ALL: &[Self] = &[Self::Tile, Self::Shape, Self::Post];

    /// That of the file which has the role unless a theme names another.
    pub fn name(self) -> &'static str {
        SHADER_NAMES.get(self as usize).unwrap_or(&"post")
    }
}

/// One shader that is known to fit its pipeline and to finish.
#[derive(Clone, Debug, PartialEq)]
pub struct Shader {
    pub(crate) role: ShaderRole,
    pub(crate) source: Arc<str>,
    is_animated: bool,
}

impl Shader {
    /// Checks WGSL for a role.
    pub fn new(role: ShaderRole, source: &str) -> Result<Self, ShaderError> {
        let whole = format!("{source}{}", if role == ShaderRole::Post { POST_VERTEX } else { "" });
        match check(role, &whole) {
            Ok(()) => Ok(Self { role, is_animated: mentions_time(source), source: whole.into() }),
            Err(Fault { range, message }) => {
                let range = range.start.min(source.len())..range.end.min(source.len());
                Err(ShaderError { shader: role as usize, range, message })
            }
        }
    }
}

fn mentions_time(source: &str) -> bool {
    source.lines().any(|line| line.split("//").next().is_some_and(|code| code.contains(TIME)))
}

/// A fault in one shader.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ShaderError {
    /// The shader's place in [`ShaderRole::ALL`], which begins as [`SHADER_NAMES`] does.
    pub shader: usize,
    /// The bytes of its source that are at fault, or `0..0` if the fault has no place.
    pub range: Range<usize>,
    /// What is wrong, in English.
    pub message: String,
}

impl Shaders {
    /// Checks sources given in the order of [`SHADER_NAMES`]. Each faulty one gives one error.
    pub fn new([tile, shape]: [&str; 2]) -> Result<Self, Vec<ShaderError>> {
        match [Shader::new(ShaderRole::Tile, tile), Shader::new(ShaderRole::Shape, shape)] {
            [Ok(tile), Ok(shape)] => Ok(Self { tile, shape, post: None }),
            results => Err(results.into_iter().filter_map(Result::err).collect()),
        }
    }

    /// The last of each role. Nothing, unless there are a tile shader and a shape shader.
    pub fn of(shaders: &[&Shader]) -> Option<Self> {
        let find = |role| shaders.iter().rfind(|shader| shader.role == role).copied().cloned();
        let post = find(ShaderRole::Post);
        Some(Self { tile: find(ShaderRole::Tile)?, shape: find(ShaderRole::Shape)?, post })
    }

    /// Whether any reads the time, so that frames must go on being drawn.
    pub fn is_animated(&self) -> bool {
        self.animates_backdrop() || self.post.as_ref().is_some_and(|post| post.is_animated)
    }

    pub(crate) fn animates_backdrop(&self) -> bool {
        self.tile.is_animated || self.shape.is_animated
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

fn check(role: ShaderRole, source: &str) -> Result<(), Fault> {
    let tokens = tokens::read(source)?;
    sizes::check(&tokens)?;

    let module = naga::front::wgsl::parse_str(source)
        .map_err(|error| Fault::of_naga(error.location(source), error.message()))?;
    let mut validator = Validator::new(ValidationFlags::all(), Capabilities::default());
    let info = validator.validate(&module).map_err(|error| {
        Fault::of_naga(error.location(source), message_with_causes(error.as_inner()))
    })?;

    let stages = layout::check(&module, &info, &tokens, role)?;
    for stage in stages {
        work::check(&module, &info, stage)?;
    }
    Ok(())
}
