//! Draws frames to a window.

use crate::gpu::request_adapter;
use crate::renderer::Renderer;
use crate::{Error, Fonts, ShaderError, Shaders};
use skewback_paint::DisplayList;
use wgpu::rwh::{HasDisplayHandle, HasWindowHandle};
use wgpu::{CurrentSurfaceTexture, TextureFormat, TextureUsages};

/// A renderer that shows its frames in a window.
pub struct Screen {
    renderer: Renderer,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    is_configured: bool,
}

impl Screen {
    /// Opens a device that can draw to `window`, and compiles the shaders for it.
    pub fn new<Window>(window: Window, shaders: &Shaders) -> Result<Self, Error>
    where
        Window:
            HasWindowHandle + HasDisplayHandle + std::fmt::Debug + Clone + Send + Sync + 'static,
    {
        let display = Box::new(window.clone());
        let descriptor = wgpu::InstanceDescriptor::new_with_display_handle_from_env(display);
        let instance = wgpu::Instance::new(descriptor);
        let surface = instance.create_surface(window).map_err(Error::no_adapter)?;
        let adapter = request_adapter(&instance, Some(&surface))?;
        let config = surface_config(&surface, &adapter)?;
        let renderer = Renderer::new(&adapter, config.format.remove_srgb_suffix(), shaders)?;
        Ok(Self { renderer, surface, config, is_configured: false })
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
        self.configure(size);
        let acquired = self.surface.get_current_texture();
        // The surface may not be configured while a frame is alive, so that waits for the next.
        self.is_configured = !matches!(
            acquired,
            CurrentSurfaceTexture::Suboptimal(_) | CurrentSurfaceTexture::Outdated
        );
        match acquired {
            CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame) => {
                let draw_calls = self.renderer.draw(list, fonts, &frame.texture)?;
                self.renderer.gpu.queue.present(frame);
                Ok(Some(draw_calls))
            }
            CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => {
                Err(Error::device("the window's surface was lost"))
            }
            _ => Ok(None),
        }
    }

    /// Configures the surface if it is out of date, or of another size.
    fn configure(&mut self, size: [u32; 2]) {
        let gpu = &self.renderer.gpu;
        let [width, height] = size.map(|side| side.clamp(1, gpu.max_texture_side()));
        if self.is_configured && width == self.config.width && height == self.config.height {
            return;
        }
        self.config.width = width;
        self.config.height = height;
        self.surface.configure(&gpu.device, &self.config);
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
