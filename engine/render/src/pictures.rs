//! The textures that pictures inside a list have been painted into.

use crate::Error;
use crate::pipelines::{INSTANCE_LAYOUT, PipelineSpec, ScreenUniform};
use skewback_paint::DisplayList;
use std::sync::{Arc, Weak};

/// Painted pictures, and the pipeline that draws them.
pub(crate) struct PictureCache {
    pub(crate) pipeline: wgpu::RenderPipeline,
    texture_layout: wgpu::BindGroupLayout,
    painted: Vec<PaintedPicture>,
}

struct PaintedPicture {
    /// Identifies the picture by its address, which no other can take while this is held.
    list: Weak<DisplayList>,
    bind_group: wgpu::BindGroup,
}

impl PictureCache {
    pub(crate) fn new(
        device: &wgpu::Device,
        screen: &ScreenUniform,
        format: wgpu::TextureFormat,
    ) -> Result<Self, Error> {
        let texture_layout = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: None,
            entries: &[wgpu::BindGroupLayoutEntry {
                binding: 0,
                visibility: wgpu::ShaderStages::FRAGMENT,
                ty: wgpu::BindingType::Texture {
                    sample_type: wgpu::TextureSampleType::Float { filterable: false },
                    view_dimension: wgpu::TextureViewDimension::D2,
                    multisampled: false,
                },
                count: None,
            }],
        });
        let spec = PipelineSpec {
            source: include_str!("picture.wgsl"),
            bind_groups: &[Some(&screen.layout), Some(&texture_layout)],
            buffers: &[Some(INSTANCE_LAYOUT)],
            topology: wgpu::PrimitiveTopology::TriangleStrip,
            format,
        };
        let pipeline = spec.compile(device).map_err(Error::Device)?;
        Ok(Self { pipeline, texture_layout, painted: Vec::new() })
    }

    /// The bind group of the picture's texture, if it has been painted.
    pub(crate) fn get(&self, picture: &Arc<DisplayList>) -> Option<&wgpu::BindGroup> {
        let address = Arc::as_ptr(picture);
        let painted = self.painted.iter().find(|painted| painted.list.as_ptr() == address)?;
        Some(&painted.bind_group)
    }

    /// Keeps the texture that a picture was painted into, and drops pictures that nobody holds.
    pub(crate) fn insert(
        &mut self,
        device: &wgpu::Device,
        picture: &Arc<DisplayList>,
        texture: &wgpu::Texture,
    ) {
        let view = texture.create_view(&Default::default());
        let bind_group = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.texture_layout,
            entries: &[wgpu::BindGroupEntry {
                binding: 0,
                resource: wgpu::BindingResource::TextureView(&view),
            }],
        });
        self.painted.retain(|painted| painted.list.strong_count() > 0);
        self.painted.push(PaintedPicture { list: Arc::downgrade(picture), bind_group });
    }
}
