//! Where frames go: a window's surface, or an image in memory.

use crate::renderer::{Renderer, buffer};
use crate::{Error, Fonts, ShaderError, Shaders};
use skewback_paint::DisplayList;
use wgpu::rwh::{HasDisplayHandle, HasWindowHandle};
use wgpu::{CurrentSurfaceTexture, TextureFormat, TextureUsages};

fn adapter(instance: &wgpu::Instance, compatible_surface: Option<&wgpu::Surface>) -> Result<wgpu::Adapter, Error> {
    let options = wgpu::RequestAdapterOptions { compatible_surface, ..Default::default() };
    pollster::block_on(instance.request_adapter(&options)).map_err(|error| Error::NoAdapter(error.to_string()))
}

pub struct Screen {
    renderer: Renderer,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    configured: bool,
}

impl Screen {
    pub fn new<Window>(window: Window, shaders: &Shaders) -> Result<Self, Error>
    where
        Window: HasWindowHandle + HasDisplayHandle + std::fmt::Debug + Clone + Send + Sync + 'static,
    {
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(window.clone())));
        let surface = instance.create_surface(window).map_err(|error| Error::NoAdapter(error.to_string()))?;
        let adapter = adapter(&instance, Some(&surface))?;
        let mut config =
            surface.get_default_config(&adapter, 1, 1).ok_or(Error::device("it cannot draw to this window"))?;
        let formats = surface.get_capabilities(&adapter).formats;
        match formats.into_iter().find(|format| matches!(format, TextureFormat::Bgra8Unorm | TextureFormat::Rgba8Unorm))
        {
            Some(plain) => config.format = plain,
            None => config.view_formats = vec![config.format.remove_srgb_suffix()],
        }
        config.present_mode = wgpu::PresentMode::AutoVsync;
        let renderer = Renderer::new(&adapter, config.format.remove_srgb_suffix(), shaders)?;
        Ok(Self { renderer, surface, config, configured: false })
    }

    pub fn set_shaders(&mut self, shaders: &Shaders) -> Result<(), ShaderError> {
        self.renderer.set_shaders(shaders)
    }

    /// `size` is in device pixels. Returns whether the frame was shown; if not, it is worth trying again soon.
    /// After an error, make a new screen.
    pub fn draw(&mut self, list: &DisplayList, fonts: &mut Fonts, size: [u32; 2]) -> Result<bool, Error> {
        let size = size.map(|side| side.clamp(1, self.renderer.largest_side()));
        if !self.configured || size != [self.config.width, self.config.height] {
            [self.config.width, self.config.height] = size;
            self.surface.configure(&self.renderer.device, &self.config);
        }
        let acquired = self.surface.get_current_texture();
        // The surface may not be configured while a frame is alive, so that waits for the next call.
        self.configured = !matches!(acquired, CurrentSurfaceTexture::Suboptimal(_) | CurrentSurfaceTexture::Outdated);
        match acquired {
            CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame) => {
                self.renderer.draw(list, fonts, &frame.texture)?;
                self.renderer.queue.present(frame);
                Ok(true)
            }
            CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => {
                Err(Error::device("the window's surface was lost"))
            }
            _ => Ok(false),
        }
    }
}

/// Rows of RGBA bytes, from the top.
pub struct Image {
    pub size: [u32; 2],
    pub pixels: Vec<u8>,
}

pub struct Offscreen(Renderer);

impl Offscreen {
    const FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;

    pub fn new(shaders: &Shaders) -> Result<Self, Error> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        Renderer::new(&adapter(&instance, None)?, Self::FORMAT, shaders).map(Self)
    }

    pub fn draw(&mut self, list: &DisplayList, fonts: &mut Fonts) -> Result<Image, Error> {
        let corner = list.bounds().max * list.scale();
        let size @ [width, height] = [corner.x, corner.y].map(|side| (side.round() as u32).max(1));
        // The read-back buffer holds 8,192 on a side on every adapter.
        let most = self.0.largest_side().min(8192);
        if width.max(height) > most {
            return Err(Error::TooLarge { size, most });
        }
        let texture = self.0.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: Self::FORMAT,
            usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC,
            view_formats: &[],
        });
        self.0.draw(list, fonts, &texture)?;

        let stride = (4 * width).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = &buffer(&self.0.device, (stride * height) as usize, wgpu::BufferUsages::MAP_READ);
        let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(stride), rows_per_image: None };
        let mut encoder = self.0.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer, layout },
            texture.size(),
        );
        self.0.queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        self.0.device.poll(wgpu::PollType::wait_indefinitely()).map_err(Error::device)?;
        let rows = buffer.get_mapped_range(..).map_err(Error::device)?;
        Ok(Image {
            size,
            pixels: rows.chunks(stride as usize).flat_map(|row| &row[..4 * width as usize]).copied().collect(),
        })
    }
}
