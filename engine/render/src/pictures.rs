//! The textures that pictures inside a list have been painted into.

use crate::Error;
use crate::pipelines::{INSTANCES, pipeline};
use skewback_paint::DisplayList;
use std::sync::{Arc, Weak};

pub(crate) struct Pictures {
    pub(crate) pipeline: wgpu::RenderPipeline,
    layout: wgpu::BindGroupLayout,
    painted: Vec<(Weak<DisplayList>, wgpu::BindGroup)>,
}

impl Pictures {
    pub(crate) fn new(
        device: &wgpu::Device,
        screen: &wgpu::BindGroupLayout,
        format: wgpu::TextureFormat,
    ) -> Result<Self, Error> {
        let sample_type = wgpu::TextureSampleType::Float { filterable: false };
        let ty = wgpu::BindingType::Texture {
            sample_type,
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let entries = &[wgpu::BindGroupLayoutEntry {
            binding: 0,
            visibility: wgpu::ShaderStages::FRAGMENT,
            ty,
            count: None,
        }];
        let layout = device
            .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries });
        let bind_group_layouts = &[Some(screen), Some(&layout)];
        let both = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts,
            ..Default::default()
        });
        let (source, topology) =
            (include_str!("picture.wgsl"), wgpu::PrimitiveTopology::TriangleStrip);
        let pipeline = pipeline(device, &both, format, source, &[Some(INSTANCES)], topology)
            .map_err(Error::Device)?;
        Ok(Self { pipeline, layout, painted: Vec::new() })
    }

    pub(crate) fn find(&self, picture: &Arc<DisplayList>) -> Option<&wgpu::BindGroup> {
        self.painted
            .iter()
            .find(|(known, _)| known.as_ptr() == Arc::as_ptr(picture))
            .map(|(_, bindings)| bindings)
    }

    /// Also lets go of those that nobody holds any more.
    pub(crate) fn keep(
        &mut self,
        device: &wgpu::Device,
        picture: &Arc<DisplayList>,
        texture: &wgpu::Texture,
    ) {
        let view = texture.create_view(&Default::default());
        let entries = &[wgpu::BindGroupEntry {
            binding: 0,
            resource: wgpu::BindingResource::TextureView(&view),
        }];
        let bindings = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.layout,
            entries,
        });
        self.painted.retain(|(known, _)| known.strong_count() > 0);
        self.painted.push((Arc::downgrade(picture), bindings));
    }
}
