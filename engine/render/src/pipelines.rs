//! Compiles shaders into render pipelines, without risking a panic.
//!
//! Mods bring their own shaders, so the bindings and locations here must not change.

use crate::error::message_with_causes;
use crate::gpu::Gpu;
use crate::mesh::Vertex;
use crate::resources::create_buffer;
use crate::shaders::{FRAGMENT_ENTRY_POINT, VERTEX_ENTRY_POINT};
use crate::{Shader, ShaderError, ShaderRole, Shaders};
use skewback_paint::{DisplayList, Instance};
use wgpu::{PrimitiveTopology, VertexBufferLayout};

/// Locations 0 to 7, which every shader reads from an [`Instance`].
pub(crate) const INSTANCE_LAYOUT: VertexBufferLayout = VertexBufferLayout {
    array_stride: size_of::<Instance>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![
        0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4,
        4 => Unorm8x4, 5 => Unorm8x4, 6 => Unorm8x4, 7 => Unorm8x4,
    ],
};

/// Locations 8 and 9, which the shape shader reads from a [`Vertex`].
const VERTEX_LAYOUT: VertexBufferLayout = VertexBufferLayout {
    array_stride: size_of::<Vertex>() as u64,
    step_mode: wgpu::VertexStepMode::Vertex,
    attributes: &wgpu::vertex_attr_array![8 => Float32x4, 9 => Float32],
};

/// The buffers that a shader's vertex stage reads.
pub(crate) fn vertex_buffers(role: ShaderRole) -> &'static [Option<VertexBufferLayout<'static>>] {
    match role {
        ShaderRole::Tile => &[Some(INSTANCE_LAYOUT)],
        ShaderRole::Shape => &[Some(INSTANCE_LAYOUT), Some(VERTEX_LAYOUT)],
        ShaderRole::Post => &[],
    }
}

/// Every shader's `screen`, at group 0 and binding 0: the target's width and height in pixels, the
/// time in seconds, and the device pixels to a logical one.
pub(crate) struct ScreenUniform {
    pub(crate) layout: wgpu::BindGroupLayout,
    pub(crate) bind_group: wgpu::BindGroup,
    buffer: wgpu::Buffer,
}

impl ScreenUniform {
    /// The bytes of a `vec4<f32>`.
    pub(crate) const SIZE: usize = size_of::<[f32; 4]>();

    pub(crate) fn new(device: &wgpu::Device) -> Self {
        let layout = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: None,
            entries: &[wgpu::BindGroupLayoutEntry {
                binding: 0,
                visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
                ty: wgpu::BindingType::Buffer {
                    ty: wgpu::BufferBindingType::Uniform,
                    has_dynamic_offset: false,
                    min_binding_size: wgpu::BufferSize::new(Self::SIZE as u64),
                },
                count: None,
            }],
        });
        let buffer = create_buffer(device, Self::SIZE, wgpu::BufferUsages::UNIFORM);
        let bind_group = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &layout,
            entries: &[wgpu::BindGroupEntry { binding: 0, resource: buffer.as_entire_binding() }],
        });
        Self { layout, bind_group, buffer }
    }

    pub(crate) fn write(&self, gpu: &Gpu, [width, height]: [u32; 2], list: &DisplayList) {
        let value = [width as f32, height as f32, list.time, list.scale()];
        gpu.queue.write_buffer(&self.buffer, 0, bytemuck::bytes_of(&value));
    }
}

/// The pipelines whose shaders are content.
pub(crate) struct Pipelines {
    pub(crate) tile: wgpu::RenderPipeline,
    pub(crate) shape: wgpu::RenderPipeline,
    pub(crate) post: Option<wgpu::RenderPipeline>,
    /// What they were compiled from.
    pub(crate) shaders: Shaders,
}

impl Pipelines {
    pub(crate) fn new(
        device: &wgpu::Device,
        screen: &ScreenUniform,
        texture_layout: &wgpu::BindGroupLayout,
        format: wgpu::TextureFormat,
        shaders: &Shaders,
    ) -> Result<Self, ShaderError> {
        let layouts = [Some(&screen.layout), Some(texture_layout)];
        let compile = |shader: &Shader| {
            let spec = PipelineSpec {
                source: &shader.source,
                bind_groups: if shader.role == ShaderRole::Post { &layouts } else { &layouts[..1] },
                buffers: vertex_buffers(shader.role),
                topology: match shader.role {
                    ShaderRole::Shape => PrimitiveTopology::TriangleList,
                    _ => PrimitiveTopology::TriangleStrip,
                },
                format,
            };
            spec.compile(device).map_err(|cause| ShaderError {
                shader: shader.role as usize,
                range: 0..0,
                message: format!("this shader does not fit the game: {cause}"),
            })
        };
        Ok(Self {
            tile: compile(&shaders.tile)?,
            shape: compile(&shaders.shape)?,
            post: shaders.post.as_ref().map(compile).transpose()?,
            shaders: shaders.clone(),
        })
    }
}

/// What differs from one pipeline to another.
pub(crate) struct PipelineSpec<'a> {
    /// WGSL, with both entry points.
    pub(crate) source: &'a str,
    pub(crate) bind_groups: &'a [Option<&'a wgpu::BindGroupLayout>],
    pub(crate) buffers: &'a [Option<VertexBufferLayout<'a>>],
    pub(crate) topology: PrimitiveTopology,
    /// The format of the textures that it draws into.
    pub(crate) format: wgpu::TextureFormat,
}

impl PipelineSpec<'_> {
    /// The error is wgpu's reason for refusing it.
    pub(crate) fn compile(&self, device: &wgpu::Device) -> Result<wgpu::RenderPipeline, String> {
        let validation_scope = device.push_error_scope(wgpu::ErrorFilter::Validation);
        let internal_scope = device.push_error_scope(wgpu::ErrorFilter::Internal);
        let pipeline = self.create(device);
        let internal_error = pollster::block_on(internal_scope.pop());
        let validation_error = pollster::block_on(validation_scope.pop());

        let Some(error) = internal_error.or(validation_error) else { return Ok(pipeline) };
        match std::error::Error::source(&error) {
            Some(cause) => Err(message_with_causes(cause)),
            None => Err(error.to_string()),
        }
    }

    fn create(&self, device: &wgpu::Device) -> wgpu::RenderPipeline {
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: self.bind_groups,
            ..Default::default()
        });
        let module = device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: None,
            source: wgpu::ShaderSource::Wgsl(self.source.into()),
        });
        let target = wgpu::ColorTargetState {
            format: self.format,
            blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            write_mask: wgpu::ColorWrites::ALL,
        };
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: &module,
                entry_point: Some(VERTEX_ENTRY_POINT),
                buffers: self.buffers,
                compilation_options: Default::default(),
            },
            fragment: Some(wgpu::FragmentState {
                module: &module,
                entry_point: Some(FRAGMENT_ENTRY_POINT),
                targets: &[Some(target)],
                compilation_options: Default::default(),
            }),
            primitive: wgpu::PrimitiveState { topology: self.topology, ..Default::default() },
            depth_stencil: None,
            multisample: wgpu::MultisampleState::default(),
            multiview_mask: None,
            cache: None,
        })
    }
}
