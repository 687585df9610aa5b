//! Makes buffers and textures on the device.

use wgpu::{BufferUsages, Texture, TextureUsages};

/// A buffer of `size` bytes, which can also be written to.
pub(crate) fn create_buffer(
    device: &wgpu::Device,
    size: usize,
    usage: BufferUsages,
) -> wgpu::Buffer {
    device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: size as u64,
        usage: usage | BufferUsages::COPY_DST,
        mapped_at_creation: false,
    })
}

/// A texture that can be drawn into, sampled, and copied either way.
pub(crate) fn create_texture(
    device: &wgpu::Device,
    [width, height]: [u32; 2],
    format: wgpu::TextureFormat,
) -> Texture {
    device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: TextureUsages::RENDER_ATTACHMENT
            | TextureUsages::TEXTURE_BINDING
            | TextureUsages::COPY_SRC
            | TextureUsages::COPY_DST,
        view_formats: &[],
    })
}

/// Its width and height in pixels.
pub(crate) fn texture_size(texture: &Texture) -> [u32; 2] {
    [texture.width(), texture.height()]
}
