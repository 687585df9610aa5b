//! Draws frames to a window.

use crate::gpu::{Gpu, adapters_in_order};
use crate::renderer::Renderer;
use crate::swapchain::{Acquired, Surface, Swapchain};
use crate::{Error, Fonts, ShaderError, Shaders};
use skewback_paint::DisplayList;
use wgpu::rwh::{HasDisplayHandle, HasWindowHandle};
use wgpu::{CurrentSurfaceTexture, TextureFormat, TextureUsages};

/// A renderer that shows its frames in a window.
pub struct Screen {
    renderer: Renderer,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    swapchain: Swapchain,
}

impl Screen {
    /// Opens a device that can draw to `window`, and compiles the shaders for it. Hardware is tried
    /// before software.
    pub fn new<Window>(window: Window, shaders: &Shaders) -> Result<Self, Error>
    where
        Window:
            HasWindowHandle + HasDisplayHandle + std::fmt::Debug + Clone + Send + Sync + 'static,
    {
        let display = Box::new(window.clone());
        let descriptor = wgpu::InstanceDescriptor::new_with_display_handle_from_env(display);
        let instance = wgpu::Instance::new(descriptor);
        let surface = instance.create_surface(window).map_err(Error::no_adapter)?;
        let mut first_error = None;
        for adapter in adapters_in_order(&instance, &surface) {
            let opened = surface_config(&surface, &adapter).and_then(|config| {
                Ok((Renderer::new(&adapter, config.format.remove_srgb_suffix(), shaders)?, config))
            });
            match opened {
                Ok((renderer, config)) => {
                    return Ok(Self { renderer, surface, config, swapchain: Swapchain::default() });
                }
                // That is no reason to settle for a slower adapter.
                Err(error @ Error::Shader(_)) => return Err(error),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        Err(first_error.unwrap_or_else(|| Error::no_adapter("none can draw to this window")))
    }

    /// Draws later frames with these shaders. If they fail to compile, the present ones stay.
    pub fn set_shaders(&mut self, shaders: &Shaders) -> Result<(), ShaderError> {
        self.renderer.set_shaders(shaders)
    }

    /// Shows a frame in a window of `size` device pixels, and returns how many draw calls it took.
    ///
    /// With `None` the frame was not shown, so try again soon. After an error, make a new screen.
    pub fn draw(
        &mut self,
        list: &DisplayList,
        fonts: &mut Fonts,
        size: [u32; 2],
    ) -> Result<Option<usize>, Error> {
        self.draw_announced(list, fonts, size, || {})
    }

    /// The same, and calls `announce` just before the frame is presented, and only if it is. On
    /// Wayland, a window that announces a frame and then shows none gets no more.
    pub fn draw_announced(
        &mut self,
        list: &DisplayList,
        fonts: &mut Fonts,
        size: [u32; 2],
        announce: impl FnOnce(),
    ) -> Result<Option<usize>, Error> {
        let gpu = &self.renderer.gpu;
        let size = size.map(|side| side.min(gpu.max_texture_side()));
        let mut surface = WindowSurface { surface: &self.surface, config: &mut self.config, gpu };
        let Some(frame) = self.swapchain.next_frame(&mut surface, size)? else { return Ok(None) };
        let draw_calls = self.renderer.draw(list, fonts, &frame.texture)?;
        announce();
        self.renderer.gpu.queue.present(frame);
        Ok(Some(draw_calls))
    }
}

struct WindowSurface<'a> {
    surface: &'a wgpu::Surface<'static>,
    config: &'a mut wgpu::SurfaceConfiguration,
    gpu: &'a Gpu,
}

impl Surface for WindowSurface<'_> {
    type Frame = wgpu::SurfaceTexture;

    fn configure(&mut self, size: [u32; 2]) -> Result<(), Error> {
        [self.config.width, self.config.height] = size;
        self.surface.configure(&self.gpu.device, self.config);
        self.gpu.check()
    }

    fn acquire(&mut self) -> Acquired<Self::Frame> {
        match self.surface.get_current_texture() {
            CurrentSurfaceTexture::Success(frame) => Acquired::Frame(frame),
            CurrentSurfaceTexture::Suboptimal(frame) => Acquired::Suboptimal(frame),
            CurrentSurfaceTexture::Outdated => Acquired::Outdated,
            CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => Acquired::Lost,
            _ => Acquired::Later,
        }
    }
}

fn surface_config(
    surface: &wgpu::Surface,
    adapter: &wgpu::Adapter,
) -> Result<wgpu::SurfaceConfiguration, Error> {
    let Some(mut config) = surface.get_default_config(adapter, 1, 1) else {
        return Err(Error::device("it cannot draw to this window"));
    };
    config.present_mode = wgpu::PresentMode::AutoVsync;

    // Where the surface allows it, a cached backdrop is copied in.
    let capabilities = surface.get_capabilities(adapter);
    config.usage |= capabilities.usages & TextureUsages::COPY_DST;

    // Colours blend in sRGB, so the format, or else a view of it, must not convert them.
    let mut formats = capabilities.formats.into_iter();
    let plain_formats = [TextureFormat::Bgra8Unorm, TextureFormat::Rgba8Unorm];
    match formats.find(|format| plain_formats.contains(format)) {
        Some(format) => config.format = format,
        None => config.view_formats = vec![config.format.remove_srgb_suffix()],
    }
    Ok(config)
}
