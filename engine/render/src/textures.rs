//! The textures of bitmaps, and of the pictures inside a list once they have been painted.

use crate::Error;
use crate::gpu::Gpu;
use crate::pipelines::{INSTANCE_LAYOUT, PipelineSpec, ScreenUniform};
use skewback_paint::Bitmap;
use std::any::Any;
use std::collections::HashMap;
use std::sync::{Arc, Weak};
use wgpu::{BindGroup, BindingType, FilterMode, Texture};

/// Textures by what they show, and the pipeline that draws them.
pub(crate) struct TextureCache {
    pub(crate) pipeline: wgpu::RenderPipeline,
    /// A texture at binding 0, and a sampler at binding 1.
    pub(crate) layout: wgpu::BindGroupLayout,
    sampler: wgpu::Sampler,
    /// By the address of their owner.
    kept: HashMap<usize, Kept>,
}

struct Kept {
    /// While this is held, nothing else can take its address.
    owner: Weak<dyn Any + Send + Sync>,
    bind_group: BindGroup,
}

/// Tells a bitmap or a picture from every other.
pub(crate) fn address<T>(owner: &Arc<T>) -> usize {
    Arc::as_ptr(owner).addr()
}

impl TextureCache {
    pub(crate) fn new(
        device: &wgpu::Device,
        screen: &ScreenUniform,
        format: wgpu::TextureFormat,
    ) -> Result<Self, Error> {
        let entry = |binding, ty| wgpu::BindGroupLayoutEntry {
            binding,
            visibility: wgpu::ShaderStages::FRAGMENT,
            ty,
            count: None,
        };
        let texture = BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Float { filterable: true },
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let layout = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: None,
            entries: &[
                entry(0, texture),
                entry(1, BindingType::Sampler(wgpu::SamplerBindingType::Filtering)),
            ],
        });
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: FilterMode::Linear,
            min_filter: FilterMode::Linear,
            mipmap_filter: wgpu::MipmapFilterMode::Linear,
            ..Default::default()
        });
        let spec = PipelineSpec {
            source: include_str!("texture.wgsl"),
            bind_groups: &[Some(&screen.layout), Some(&layout)],
            buffers: &[Some(INSTANCE_LAYOUT)],
            topology: wgpu::PrimitiveTopology::TriangleStrip,
            format,
        };
        let pipeline = spec.compile(device).map_err(Error::Device)?;
        Ok(Self { pipeline, layout, sampler, kept: HashMap::new() })
    }

    pub(crate) fn get(&self, address: usize) -> Option<&BindGroup> {
        self.kept.get(&address).map(|kept| &kept.bind_group)
    }

    /// Keeps a texture for as long as its owner lives.
    pub(crate) fn insert<T: Any + Send + Sync>(
        &mut self,
        gpu: &Gpu,
        owner: &Arc<T>,
        texture: &Texture,
    ) {
        let kept = Kept { owner: Arc::<T>::downgrade(owner), bind_group: self.bind(gpu, texture) };
        self.kept.insert(address(owner), kept);
    }

    /// Drops the textures whose owners have gone. Call between frames.
    pub(crate) fn trim(&mut self) {
        self.kept.retain(|_, kept| kept.owner.strong_count() > 0);
    }

    pub(crate) fn clear(&mut self) {
        self.kept.clear();
    }

    pub(crate) fn bind(&self, gpu: &Gpu, texture: &Texture) -> BindGroup {
        let view = texture.create_view(&Default::default());
        let resources = [
            wgpu::BindingResource::TextureView(&view),
            wgpu::BindingResource::Sampler(&self.sampler),
        ];
        let entries: Vec<_> = (0..)
            .zip(resources)
            .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource })
            .collect();
        let descriptor =
            wgpu::BindGroupDescriptor { label: None, layout: &self.layout, entries: &entries };
        gpu.device.create_bind_group(&descriptor)
    }
}

/// A texture with the bitmap's whole mipmap, less the levels that are too large for the device.
pub(crate) fn upload(gpu: &Gpu, bitmap: &Bitmap) -> Texture {
    let smaller: Vec<Bitmap> = std::iter::successors(bitmap.halved(), Bitmap::halved).collect();
    let fits = |level: &&Bitmap| level.size().iter().all(|&side| side <= gpu.max_texture_side());
    let levels: Vec<&Bitmap> = std::iter::once(bitmap).chain(&smaller).filter(fits).collect();
    let extent = |level: &Bitmap| {
        let [width, height] = level.size();
        wgpu::Extent3d { width, height, depth_or_array_layers: 1 }
    };
    let texture = gpu.device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: extent(levels[0]),
        mip_level_count: levels.len() as u32,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: wgpu::TextureFormat::Rgba8Unorm,
        usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
        view_formats: &[],
    });
    for (mip_level, level) in (0..).zip(levels) {
        let target = wgpu::TexelCopyTextureInfo { mip_level, ..texture.as_image_copy() };
        let bytes_per_row = Some(4 * extent(level).width);
        let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row, rows_per_image: None };
        gpu.queue.write_texture(target, level.pixels().as_flattened(), layout, extent(level));
    }
    texture
}
