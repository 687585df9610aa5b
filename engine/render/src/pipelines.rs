//! The shaders, which are content: checked without an adapter, and compiled without risking a panic.

use crate::mesh::Vertex;
use skewback_paint::Instance;
use std::ops::Range;
use wgpu::naga;

/// The names of the files, in the order of [`Shaders`].
pub const SHADER_NAMES: [&str; 2] = ["tile", "shape"];

/// WGSL source, known to be valid on its own.
#[derive(Clone, Debug, PartialEq)]
pub struct Shaders([String; 2]);

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ShaderError {
    /// Its place in [`SHADER_NAMES`].
    pub shader: usize,
    /// In bytes of its source.
    pub range: Range<usize>,
    pub message: String,
}

impl Shaders {
    pub fn new(sources: [&str; 2]) -> Result<Self, Vec<ShaderError>> {
        let errors: Vec<_> = sources
            .iter()
            .enumerate()
            .filter_map(|(shader, source)| validate(shader, source).err())
            .collect();
        if errors.is_empty() { Ok(Self(sources.map(str::to_owned))) } else { Err(errors) }
    }
}

fn validate(shader: usize, source: &str) -> Result<(), ShaderError> {
    let error = |place: Option<naga::SourceLocation>, message| {
        let range = place
            .map_or(0..0, |place| place.offset as usize..(place.offset + place.length) as usize);
        ShaderError { shader, range, message }
    };
    let module = naga::front::wgsl::parse_str(source)
        .map_err(|bad| error(bad.location(source), bad.message().to_owned()))?;
    naga::valid::Validator::new(
        naga::valid::ValidationFlags::all(),
        naga::valid::Capabilities::default(),
    )
    .validate(&module)
    .map_err(|bad| error(bad.location(source), with_causes(bad.as_inner())))?;
    match ["vertex", "fragment"]
        .into_iter()
        .find(|name| module.entry_points.iter().all(|entry| entry.name != *name))
    {
        Some(name) => {
            Err(error(None, format!("this shader needs an entry point `@{name} fn {name}`")))
        }
        None => Ok(()),
    }
}

fn with_causes(error: &dyn std::error::Error) -> String {
    error
        .source()
        .map_or_else(|| error.to_string(), |cause| format!("{error}: {}", with_causes(cause)))
}

pub(crate) const INSTANCES: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Instance>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![
        0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4,
        4 => Unorm8x4, 5 => Unorm8x4, 6 => Unorm8x4, 7 => Unorm8x4,
    ],
};

pub(crate) struct Pipelines {
    pub(crate) tile: wgpu::RenderPipeline,
    pub(crate) shape: wgpu::RenderPipeline,
    pub(crate) shaders: Shaders,
}

impl Pipelines {
    pub(crate) fn new(
        device: &wgpu::Device,
        layout: &wgpu::PipelineLayout,
        format: wgpu::TextureFormat,
        shaders: &Shaders,
    ) -> Result<Self, ShaderError> {
        let corners = Some(wgpu::VertexBufferLayout {
            array_stride: size_of::<Vertex>() as u64,
            step_mode: wgpu::VertexStepMode::Vertex,
            attributes: &wgpu::vertex_attr_array![8 => Float32x4, 9 => Float32],
        });
        let compile = |shader: usize, layout, buffers: &[_], topology| {
            pipeline(device, layout, format, &shaders.0[shader], buffers, topology).map_err(
                |cause| ShaderError {
                    shader,
                    range: 0..0,
                    message: format!("this shader does not fit the game: {cause}"),
                },
            )
        };
        Ok(Self {
            tile: compile(0, layout, &[Some(INSTANCES)], wgpu::PrimitiveTopology::TriangleStrip)?,
            shape: compile(
                1,
                layout,
                &[Some(INSTANCES), corners],
                wgpu::PrimitiveTopology::TriangleList,
            )?,
            shaders: shaders.clone(),
        })
    }
}

pub(crate) fn pipeline(
    device: &wgpu::Device,
    layout: &wgpu::PipelineLayout,
    format: wgpu::TextureFormat,
    source: &str,
    buffers: &[Option<wgpu::VertexBufferLayout>],
    topology: wgpu::PrimitiveTopology,
) -> Result<wgpu::RenderPipeline, String> {
    let scopes = [wgpu::ErrorFilter::Validation, wgpu::ErrorFilter::Internal]
        .map(|kind| device.push_error_scope(kind));
    let (label, source) = (None, wgpu::ShaderSource::Wgsl(source.into()));
    let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor { label, source });
    let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
    let targets =
        &[Some(wgpu::ColorTargetState { format, blend, write_mask: wgpu::ColorWrites::ALL })];
    let compilation_options = wgpu::PipelineCompilationOptions::default;
    let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label,
        layout: Some(layout),
        vertex: wgpu::VertexState {
            module,
            entry_point: Some("vertex"),
            buffers,
            compilation_options: compilation_options(),
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some("fragment"),
            targets,
            compilation_options: compilation_options(),
        }),
        primitive: wgpu::PrimitiveState { topology, ..Default::default() },
        depth_stencil: None,
        multisample: wgpu::MultisampleState::default(),
        multiview_mask: None,
        cache: None,
    });
    let errors: Vec<_> =
        scopes.into_iter().rev().filter_map(|scope| pollster::block_on(scope.pop())).collect();
    errors.first().map_or(Ok(pipeline), |error| {
        Err(std::error::Error::source(error).map_or_else(|| error.to_string(), with_causes))
    })
}
