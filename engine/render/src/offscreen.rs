//! Draws frames to an image in memory, with no window.

use crate::gpu::{Gpu, request_adapter};
use crate::renderer::Renderer;
use crate::resources::{create_buffer, create_texture, texture_size};
use crate::{Error, Fonts, Shaders};
use skewback_paint::DisplayList;

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
const BYTES_PER_PIXEL: u32 = 4;
/// The longest side, in pixels, of an image that fits the read-back buffer on every adapter.
const MAX_SIDE: u32 = 8192;

/// A frame, read back from the adapter.
#[non_exhaustive]
pub struct Image {
    /// The width and height, in pixels.
    pub size: [u32; 2],
    /// Rows of RGBA bytes, from the top.
    pub pixels: Vec<u8>,
}

/// A renderer that draws into a texture of its own.
pub struct Offscreen {
    renderer: Renderer,
    adapter: String,
    /// Kept from one frame to the next while their size stays the same.
    target: Option<wgpu::Texture>,
}

impl Offscreen {
    /// Opens a device, and compiles the shaders for it. It needs no display.
    pub fn new(shaders: &Shaders) -> Result<Self, Error> {
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let adapter = request_adapter(&instance)?;
        let wgpu::AdapterInfo { name, backend, .. } = adapter.get_info();
        Ok(Self {
            renderer: Renderer::new(&adapter, FORMAT, shaders)?,
            adapter: format!("{name}, {backend}"),
            target: None,
        })
    }

    /// The name and the back end of the adapter in use.
    pub fn adapter(&self) -> &str {
        &self.adapter
    }

    /// Hands a frame to the adapter, and returns how many draw calls it took.
    pub fn submit(&mut self, list: &DisplayList, fonts: &mut Fonts) -> Result<usize, Error> {
        let target = self.target_of_size(list.device_size())?;
        self.renderer.draw(list, fonts, &target)
    }

    /// Blocks until the adapter has drawn all that it was given.
    pub fn wait(&self) -> Result<(), Error> {
        let device = &self.renderer.gpu.device;
        device.poll(wgpu::PollType::wait_indefinitely()).map_err(Error::device)?;
        Ok(())
    }

    /// Draws a frame, waits for it, and returns its pixels.
    pub fn draw(&mut self, list: &DisplayList, fonts: &mut Fonts) -> Result<Image, Error> {
        let target = self.target_of_size(list.device_size())?;
        self.renderer.draw(list, fonts, &target)?;
        self.read_back(&target)
    }

    fn target_of_size(&mut self, size: [u32; 2]) -> Result<wgpu::Texture, Error> {
        let gpu = &self.renderer.gpu;
        let max_side = gpu.max_texture_side().min(MAX_SIDE);
        if size.iter().any(|&side| side > max_side) {
            return Err(Error::TooLarge { size, most: max_side });
        }
        if self.target.as_ref().is_some_and(|target| texture_size(target) != size) {
            self.target = None;
        }
        Ok(self.target.get_or_insert_with(|| create_texture(&gpu.device, size, FORMAT)).clone())
    }

    fn read_back(&self, texture: &wgpu::Texture) -> Result<Image, Error> {
        let Gpu { device, queue, .. } = &self.renderer.gpu;
        let [width, height] = texture_size(texture);
        let row_bytes = BYTES_PER_PIXEL * width;
        let stride = row_bytes.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer =
            create_buffer(device, (stride * height) as usize, wgpu::BufferUsages::MAP_READ);
        let layout = wgpu::TexelCopyBufferLayout {
            offset: 0,
            bytes_per_row: Some(stride),
            rows_per_image: None,
        };
        let mut encoder = device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            texture.size(),
        );
        queue.submit([encoder.finish()]);

        // If mapping fails, `get_mapped_range` says so.
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        self.wait()?;
        let padded_rows = buffer.get_mapped_range(..).map_err(Error::device)?;
        let mut pixels = Vec::with_capacity((row_bytes * height) as usize);
        for row in padded_rows.chunks(stride as usize) {
            pixels.extend_from_slice(&row[..row_bytes as usize]);
        }
        Ok(Image { size: [width, height], pixels })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use skewback_paint::{Color, Point, Shape, Tile, Transform};

    const WHITE: Color = Color([1.0; 4]);

    fn offscreen() -> Offscreen {
        Offscreen::new(&built_in_shaders()).unwrap()
    }

    fn built_in_shaders() -> Shaders {
        let [tile, shape] = crate::SHADER_NAMES.map(|name| {
            let path = format!("{}/../../shaders/{name}.wgsl", env!("CARGO_MANIFEST_DIR"));
            std::fs::read_to_string(path).unwrap()
        });
        Shaders::new([&tile, &shape]).unwrap()
    }

    /// Where a disc lies in each layer, along the diagonal.
    struct Discs {
        backdrop: f32,
        foreground: f32,
    }

    impl Discs {
        fn list(&self, marks_backdrop: bool) -> DisplayList {
            let mut list = DisplayList::new(Point::splat(32.0), 1.0);
            list.tile(Tile::new(list.bounds(), Color([0.2, 0.4, 0.6, 1.0])));
            list.tile(Tile::disc(Point::splat(self.backdrop), 9.0, WHITE));
            if marks_backdrop {
                list.end_backdrop();
            }
            list.tile(Tile::disc(Point::splat(self.foreground), 5.0, Color([1.0, 0.0, 0.0, 0.5])));
            list
        }
    }

    fn pixel(image: &Image, x: usize, y: usize) -> &[u8] {
        &image.pixels[4 * (y * image.size[0] as usize + x)..][..4]
    }

    #[test]
    #[ignore = "needs a graphics adapter"]
    fn a_post_process_pass_is_given_the_scene_and_the_time_and_leaves_the_rest_alone() {
        let source = "@group(0) @binding(0) var<uniform> screen: vec4<f32>;
            @group(1) @binding(0) var scene: texture_2d<f32>;
            @group(1) @binding(1) var smoothly: sampler;
            @fragment fn fragment(@location(0) uv: vec2<f32>) -> @location(0) vec4<f32> {
                return vec4(screen.z, textureSample(scene, smoothly, uv).rg, 1.0);
            }";
        let post = Some(crate::Shader::new(crate::ShaderRole::Post, source).unwrap());
        let mut offscreen = offscreen();
        let shaders = Shaders { post, ..built_in_shaders() };
        assert!(shaders.is_animated());
        offscreen.renderer.set_shaders(&shaders).unwrap();
        let red = Color([1.0, 0.0, 0.0, 1.0]);
        let mut list = DisplayList::new(Point::splat(32.0), 1.0);
        list.time = 0.2;
        list.tile(Tile::disc(Point::splat(8.0), 5.0, red));
        list.end_scene();
        list.tile(Tile::disc(Point::splat(24.0), 5.0, red));
        let image = offscreen.draw(&list, &mut Fonts::default()).unwrap();
        assert_eq!(pixel(&image, 8, 8), [51, 255, 0, 255]);
        assert_eq!(pixel(&image, 8, 24), [51, 0, 0, 255]);
        assert_eq!(pixel(&image, 24, 24), [255, 0, 0, 255]);
    }

    #[test]
    #[ignore = "needs a graphics adapter"]
    fn bitmaps_and_overlays_are_turned_and_show_what_is_behind_them() {
        let pixels = [[[255, 0, 0, 255]; 8], [[0, 255, 0, 0]; 8]].concat();
        let bitmap = std::sync::Arc::new(skewback_paint::Bitmap::new([4, 4], pixels).unwrap());
        let mut inner = DisplayList::new(Point::splat(32.0), 1.0);
        inner.bitmap(&bitmap, Transform::new(Point::ZERO, 8.0));
        let mut list = DisplayList::new(Point::splat(32.0), 1.0);
        list.tile(Tile::new(list.bounds(), WHITE));
        let quarter_turn = Transform::turned(Point::new(32.0, 0.0), std::f32::consts::FRAC_PI_2);
        list.overlay(&inner.into(), quarter_turn);
        let image = offscreen().draw(&list, &mut Fonts::default()).unwrap();
        assert_eq!(pixel(&image, 28, 16), [255, 0, 0, 255]);
        assert_eq!(pixel(&image, 4, 16), [255; 4]);
    }

    #[test]
    #[ignore = "needs a graphics adapter"]
    fn a_cached_backdrop_changes_no_pixel() {
        let mut offscreen = offscreen();
        let mut fonts = Fonts::default();
        let frames = [
            Discs { backdrop: 9.0, foreground: 3.0 },
            Discs { backdrop: 9.0, foreground: 9.0 },
            Discs { backdrop: 9.0, foreground: 20.0 },
            Discs { backdrop: 15.0, foreground: 20.0 },
            Discs { backdrop: 15.0, foreground: 4.0 },
        ];
        let mut draw_all = |marks_backdrop| -> Vec<Vec<u8>> {
            let lists = frames.iter().map(|discs| discs.list(marks_backdrop));
            lists.map(|list| offscreen.draw(&list, &mut fonts).unwrap().pixels).collect()
        };
        let cached = draw_all(true);
        let uncached = draw_all(false);
        assert_eq!(cached, uncached);
        assert_ne!(cached[1], cached[2]);

        // The backdrop is drawn, then drawn and cached, and then only copied.
        for draw_calls in [2, 2, 1] {
            assert_eq!(offscreen.submit(&frames[0].list(true), &mut fonts).unwrap(), draw_calls);
        }
    }

    /// Eight pixels square, all under one white triangle whose mesh is new to the renderer.
    fn white_frame() -> DisplayList {
        let mut list = DisplayList::new(Point::splat(8.0), 1.0);
        let triangle = Shape::polygon([Point::ZERO, Point::new(1.0, 0.0), Point::new(0.0, 1.0)]);
        list.shape(&triangle, Transform::new(Point::splat(-4.0), 40.0), WHITE);
        list
    }

    #[test]
    #[ignore = "needs a graphics adapter"]
    fn a_lost_device_is_an_error_and_a_new_one_draws_the_same_frame() {
        let mut fonts = Fonts::default();
        let mut lost = offscreen();
        assert_eq!(lost.draw(&white_frame(), &mut fonts).unwrap().pixels, [255; 256]);

        lost.renderer.gpu.device.destroy();
        for _ in 0..2 {
            assert!(matches!(lost.draw(&white_frame(), &mut fonts), Err(Error::Device(_))));
        }
        assert_eq!(offscreen().draw(&white_frame(), &mut fonts).unwrap().pixels, [255; 256]);
    }
}
