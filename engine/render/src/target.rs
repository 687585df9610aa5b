//! Where frames go: a window's surface, or an image in memory.

use crate::memory::{buffer, texture};
use crate::renderer::Renderer;
use crate::{Error, Fonts, ShaderError, Shaders};
use skewback_paint::DisplayList;
use wgpu::rwh::{HasDisplayHandle, HasWindowHandle};
use wgpu::{CurrentSurfaceTexture, TextureFormat, TextureUsages};

fn adapter(
    instance: &wgpu::Instance,
    compatible_surface: Option<&wgpu::Surface>,
) -> Result<wgpu::Adapter, Error> {
    let options = wgpu::RequestAdapterOptions { compatible_surface, ..Default::default() };
    pollster::block_on(instance.request_adapter(&options))
        .map_err(|error| Error::NoAdapter(error.to_string()))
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
        Window:
            HasWindowHandle + HasDisplayHandle + std::fmt::Debug + Clone + Send + Sync + 'static,
    {
        let instance = wgpu::Instance::new(
            wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(window.clone())),
        );
        let surface =
            instance.create_surface(window).map_err(|error| Error::NoAdapter(error.to_string()))?;
        let adapter = adapter(&instance, Some(&surface))?;
        let mut config = surface
            .get_default_config(&adapter, 1, 1)
            .ok_or(Error::device("it cannot draw to this window"))?;
        let wgpu::SurfaceCapabilities { formats, usages, .. } = surface.get_capabilities(&adapter);
        config.usage |= usages & TextureUsages::COPY_DST;
        match formats
            .into_iter()
            .find(|format| matches!(format, TextureFormat::Bgra8Unorm | TextureFormat::Rgba8Unorm))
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

    /// `size` is in device pixels. Returns its draw calls if the frame was shown; if not, try again soon.
    /// After an error, make a new screen.
    pub fn draw(
        &mut self,
        list: &DisplayList,
        fonts: &mut Fonts,
        size: [u32; 2],
    ) -> Result<Option<usize>, Error> {
        let size = size.map(|side| side.clamp(1, self.renderer.largest_side()));
        if !self.configured || size != [self.config.width, self.config.height] {
            [self.config.width, self.config.height] = size;
            self.surface.configure(&self.renderer.device, &self.config);
        }
        let acquired = self.surface.get_current_texture();
        // The surface may not be configured while a frame is alive, so that waits for the next call.
        self.configured = !matches!(
            acquired,
            CurrentSurfaceTexture::Suboptimal(_) | CurrentSurfaceTexture::Outdated
        );
        match acquired {
            CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame) => {
                let calls = self.renderer.draw(list, fonts, &frame.texture)?;
                self.renderer.queue.present(frame);
                Ok(Some(calls))
            }
            CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => {
                Err(Error::device("the window's surface was lost"))
            }
            _ => Ok(None),
        }
    }
}

/// Rows of RGBA bytes, from the top.
#[non_exhaustive]
pub struct Image {
    pub size: [u32; 2],
    pub pixels: Vec<u8>,
}

pub struct Offscreen {
    renderer: Renderer,
    adapter: String,
    texture: Option<wgpu::Texture>,
}

impl Offscreen {
    const FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;

    pub fn new(shaders: &Shaders) -> Result<Self, Error> {
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let adapter = adapter(&instance, None)?;
        let wgpu::AdapterInfo { name, backend, .. } = adapter.get_info();
        Ok(Self {
            renderer: Renderer::new(&adapter, Self::FORMAT, shaders)?,
            adapter: format!("{name}, {backend}"),
            texture: None,
        })
    }

    /// Its name and back end.
    pub fn adapter(&self) -> &str {
        &self.adapter
    }

    fn texture_for(&mut self, list: &DisplayList) -> Result<wgpu::Texture, Error> {
        let size @ [width, height] = list.device_size();
        // The read-back buffer holds 8,192 on a side on every adapter.
        let most = self.renderer.largest_side().min(8192);
        if width.max(height) > most {
            return Err(Error::TooLarge { size, most });
        }
        self.texture.take_if(|texture| [texture.width(), texture.height()] != size);
        let extent = wgpu::Extent3d { width, height, depth_or_array_layers: 1 };
        Ok(self
            .texture
            .get_or_insert_with(|| texture(&self.renderer.device, extent, Self::FORMAT))
            .clone())
    }

    /// Hands a frame to the adapter, and returns how many draw calls it took.
    pub fn submit(&mut self, list: &DisplayList, fonts: &mut Fonts) -> Result<usize, Error> {
        let texture = self.texture_for(list)?;
        self.renderer.draw(list, fonts, &texture)
    }

    /// Until the adapter has drawn all that it was given.
    pub fn wait(&self) -> Result<(), Error> {
        self.renderer
            .device
            .poll(wgpu::PollType::wait_indefinitely())
            .map(drop)
            .map_err(Error::device)
    }

    pub fn draw(&mut self, list: &DisplayList, fonts: &mut Fonts) -> Result<Image, Error> {
        self.submit(list, fonts)?;
        let texture = self.texture_for(list)?;
        let (size @ [width, height], Renderer { device, queue, .. }) =
            ([texture.width(), texture.height()], &self.renderer);
        let stride = (4 * width).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = &buffer(device, (stride * height) as usize, wgpu::BufferUsages::MAP_READ);
        let layout = wgpu::TexelCopyBufferLayout {
            offset: 0,
            bytes_per_row: Some(stride),
            rows_per_image: None,
        };
        let mut encoder = device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer, layout },
            texture.size(),
        );
        queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        self.wait()?;
        let rows = buffer.get_mapped_range(..).map_err(Error::device)?;
        let pixels = rows.chunks(stride as usize).map(|row| &row[..4 * width as usize]);
        Ok(Image { size, pixels: Vec::from_iter(pixels).concat() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use skewback_paint::{Color, Point, Shape, Tile, Transform};

    fn shaders() -> Shaders {
        let read = |name| {
            std::fs::read_to_string(format!(
                "{}/../../shaders/{name}.wgsl",
                env!("CARGO_MANIFEST_DIR")
            ))
            .unwrap()
        };
        Shaders::new(crate::SHADER_NAMES.map(read).each_ref().map(String::as_str)).unwrap()
    }

    #[test]
    #[ignore = "needs a graphics adapter"]
    fn a_kept_backdrop_changes_no_pixel() {
        let (mut offscreen, mut fonts) = (Offscreen::new(&shaders()).unwrap(), Fonts::default());
        let frame = |(behind, before): (f32, f32), is_marked: bool| {
            let mut list = DisplayList::new(Point::splat(32.0), 1.0);
            list.tile(Tile::new(list.bounds(), Color([0.2, 0.4, 0.6, 1.0])));
            list.tile(Tile::disc(Point::splat(behind), 9.0, Color([1.0; 4])));
            is_marked.then(|| list.end_backdrop());
            list.tile(Tile::disc(Point::splat(before), 5.0, Color([1.0, 0.0, 0.0, 0.5])));
            list
        };
        let places = [(9.0, 3.0), (9.0, 9.0), (9.0, 20.0), (15.0, 20.0), (15.0, 4.0)];
        let [kept, drawn] = [true, false].map(|is_marked| {
            places
                .map(|places| offscreen.draw(&frame(places, is_marked), &mut fonts).unwrap().pixels)
        });
        assert!(kept == drawn && kept[1] != kept[2]);
        assert_eq!(
            [(); 3].map(|()| offscreen.submit(&frame(places[0], true), &mut fonts).unwrap()),
            [2, 2, 1]
        );
    }

    #[test]
    #[ignore = "needs a graphics adapter"]
    fn a_lost_device_is_an_error_and_a_new_one_draws_the_same_frame() {
        let (shaders, mut fonts) = (shaders(), Fonts::default());
        let frame = || {
            let mut list = DisplayList::new(Point::splat(8.0), 1.0);
            let corners = [Point::ZERO, Point::new(1.0, 0.0), Point::new(0.0, 1.0)];
            list.shape(
                &Shape::polygon(corners),
                Transform::new(Point::splat(-4.0), 40.0),
                Color([1.0; 4]),
            );
            list
        };
        let mut offscreen = Offscreen::new(&shaders).unwrap();
        assert_eq!(offscreen.draw(&frame(), &mut fonts).unwrap().pixels, [255; 256]);
        offscreen.renderer.device.destroy();
        assert!(
            (0..2).all(|_| matches!(offscreen.draw(&frame(), &mut fonts), Err(Error::Device(_))))
        );
        assert_eq!(
            Offscreen::new(&shaders).unwrap().draw(&frame(), &mut fonts).unwrap().pixels,
            [255; 256]
        );
    }
}
