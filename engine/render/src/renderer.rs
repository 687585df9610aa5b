//! Draws one frame into a texture: batch the list, upload what it needs, and encode the passes.

use crate::backdrop::{BackdropCache, BackdropPlan};
use crate::batch::{Draw, batch, clear_color};
use crate::gpu::Gpu;
use crate::mesh::Mesh;
use crate::pictures::PictureCache;
use crate::pipelines::{Pipelines, ScreenUniform};
use crate::resources::{create_buffer, create_texture, texture_size};
use crate::text::{TextLayers, pixel_bounds};
use crate::{Error, Fonts, ShaderError, Shaders};
use skewback_paint::{Color, DisplayList, Instance, Item, Rect, Shape};
use std::collections::HashMap;
use std::ops::Range;
use wgpu::{BufferUsages, CommandEncoder, LoadOp, RenderPass, Texture};

/// The instance buffer starts with this many bytes, and grows by powers of two.
const INITIAL_INSTANCE_BYTES: usize = 1 << 16;
/// The vertices of a rectangle drawn as a triangle strip. Its shader finds their places.
const QUAD_VERTICES: Range<u32> = 0..4;

/// Everything that lives on one device.
///
/// Colours blend in sRGB, as they do in the tools that themes are made with.
pub(crate) struct Renderer {
    pub(crate) gpu: Gpu,
    format: wgpu::TextureFormat,
    screen: ScreenUniform,
    pipelines: Pipelines,
    /// The instances of shapes and pictures, which follow the list's tiles in the buffer.
    extra_instances: Vec<Instance>,
    instance_buffer: wgpu::Buffer,
    /// By the id of their shape.
    meshes: HashMap<u64, Mesh>,
    backdrop: BackdropCache,
    pictures: PictureCache,
    text: TextLayers,
}

/// A display list, batched.
struct Frame<'a> {
    draws: Vec<Draw<'a>>,
    /// The draws before this one are the backdrop's.
    foreground_start: usize,
    clear_color: wgpu::Color,
    /// Device pixels to a logical pixel.
    scale: f32,
}

impl Renderer {
    pub(crate) fn new(
        adapter: &wgpu::Adapter,
        format: wgpu::TextureFormat,
        shaders: &Shaders,
    ) -> Result<Self, Error> {
        let gpu = Gpu::new(adapter)?;
        let device = &gpu.device;
        let screen = ScreenUniform::new(device);
        Ok(Self {
            pipelines: Pipelines::new(device, &screen, format, shaders).map_err(Error::Shader)?,
            extra_instances: Vec::new(),
            instance_buffer: create_buffer(device, INITIAL_INSTANCE_BYTES, BufferUsages::VERTEX),
            meshes: HashMap::new(),
            backdrop: BackdropCache::default(),
            pictures: PictureCache::new(device, &screen, format)?,
            text: TextLayers::new(&gpu, format),
            gpu,
            format,
            screen,
        })
    }

    /// Keeps the present shaders if the new ones fail.
    pub(crate) fn set_shaders(&mut self, shaders: &Shaders) -> Result<(), ShaderError> {
        if *shaders != self.pipelines.shaders {
            self.pipelines = Pipelines::new(&self.gpu.device, &self.screen, self.format, shaders)?;
            self.backdrop = BackdropCache::default();
        }
        Ok(())
    }

    /// Submits a frame, and returns how many draw calls it took.
    pub(crate) fn draw(
        &mut self,
        list: &DisplayList,
        fonts: &mut Fonts,
        target: &Texture,
    ) -> Result<usize, Error> {
        self.gpu.check()?;
        self.paint_new_pictures(list, fonts)?;

        let plan = self.backdrop.plan(list, &self.gpu.device, self.format, target);
        let frame = self.batch_frame(list, &plan);
        self.upload_instances(list);
        self.screen.write(&self.gpu, texture_size(target));
        self.text.set_target_size(&self.gpu, texture_size(target));
        self.upload_meshes_and_text(&frame, fonts);
        self.gpu.queue.submit([self.encode_frame(&frame, &plan, target)]);

        self.text.trim();
        fonts.trim();
        self.meshes.retain(|_, mesh| mesh.shape.is_shared());
        self.gpu.check()?;
        Ok(frame.draws.iter().filter(|draw| !matches!(draw, Draw::Clip(_))).count())
    }

    /// Each picture is drawn once, as a frame of its own.
    fn paint_new_pictures(&mut self, list: &DisplayList, fonts: &mut Fonts) -> Result<(), Error> {
        for item in list.items() {
            if let Item::Picture { picture, .. } = item
                && self.pictures.get(picture).is_none()
            {
                let size = picture.device_size().map(|side| side.min(self.gpu.max_texture_side()));
                let texture = create_texture(&self.gpu.device, size, self.format);
                self.draw(picture, fonts, &texture)?;
                self.pictures.insert(&self.gpu.device, picture, &texture);
            }
        }
        Ok(())
    }

    fn batch_frame<'a>(&mut self, list: &'a DisplayList, plan: &BackdropPlan) -> Frame<'a> {
        let (backdrop, foreground) = list.layers();
        let clear_color = clear_color(list);
        // Clearing the target stands in for the first tile.
        let first_tile = if clear_color.is_some() { 1 } else { 0 };

        self.extra_instances.clear();
        let mut draws = match plan {
            BackdropPlan::Copy(_) => Vec::new(),
            _ => batch(list, backdrop, first_tile, &mut self.extra_instances),
        };
        let foreground_start = draws.len();
        draws.push(Draw::Clip(list.bounds()));
        draws.extend(batch(list, foreground, 0, &mut self.extra_instances));

        let Color(channels) = clear_color.unwrap_or(Color::CLEAR);
        let [r, g, b, _] = channels.map(f64::from);
        let clear_color = wgpu::Color { r, g, b, a: 1.0 };
        Frame { draws, foreground_start, clear_color, scale: list.scale() }
    }

    fn upload_instances(&mut self, list: &DisplayList) {
        let tiles: &[u8] = bytemuck::cast_slice(list.tiles());
        let extras: &[u8] = bytemuck::cast_slice(&self.extra_instances);
        let size = tiles.len() + extras.len();
        if size as u64 > self.instance_buffer.size() {
            self.instance_buffer =
                create_buffer(&self.gpu.device, size.next_power_of_two(), BufferUsages::VERTEX);
        }
        self.gpu.queue.write_buffer(&self.instance_buffer, 0, tiles);
        self.gpu.queue.write_buffer(&self.instance_buffer, tiles.len() as u64, extras);
    }

    fn upload_meshes_and_text(&mut self, frame: &Frame, fonts: &mut Fonts) {
        let mut text_layer = 0;
        for draw in &frame.draws {
            match draw {
                Draw::Shapes { shape, max_scale, .. } => self.upload_mesh(shape, *max_scale),
                Draw::Texts(texts) => {
                    self.text.prepare(&self.gpu, text_layer, texts, frame.scale, fonts);
                    text_layer += 1;
                }
                _ => {}
            }
        }
    }

    /// Tessellates a shape that is new, or whose mesh would show facets at this scale.
    fn upload_mesh(&mut self, shape: &Shape, scale: f32) {
        let new_mesh = || Mesh::new(&self.gpu, shape, scale);
        let mesh = self.meshes.entry(shape.id()).or_insert_with(new_mesh);
        if scale > mesh.max_scale {
            *mesh = new_mesh();
        }
    }

    fn encode_frame(
        &self,
        frame: &Frame,
        plan: &BackdropPlan,
        target: &Texture,
    ) -> wgpu::CommandBuffer {
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let clear = LoadOp::Clear(frame.clear_color);
        let end = frame.draws.len();
        if let BackdropPlan::DrawAndCache(cache) = plan {
            self.encode_pass(&mut encoder, cache, clear, frame, 0..frame.foreground_start);
        }
        match plan {
            BackdropPlan::Draw => self.encode_pass(&mut encoder, target, clear, frame, 0..end),
            BackdropPlan::DrawAndCache(cache) | BackdropPlan::Copy(cache) => {
                let size = target.size();
                encoder.copy_texture_to_texture(
                    cache.as_image_copy(),
                    target.as_image_copy(),
                    size,
                );
                let foreground = frame.foreground_start..end;
                self.encode_pass(&mut encoder, target, LoadOp::Load, frame, foreground);
            }
        }
        encoder.finish()
    }

    /// One render pass, of a `part` of the frame's draws.
    fn encode_pass(
        &self,
        encoder: &mut CommandEncoder,
        target: &Texture,
        load: LoadOp<wgpu::Color>,
        frame: &Frame,
        part: Range<usize>,
    ) {
        let mut pass = self.begin_pass(encoder, target, load);
        let earlier_draws = frame.draws[..part.start].iter();
        let mut text_layer = earlier_draws.filter(|draw| matches!(draw, Draw::Texts(_))).count();
        for draw in &frame.draws[part] {
            match draw {
                Draw::Tiles(instances) => {
                    self.bind(&mut pass, &self.pipelines.tile, instances.start);
                    pass.draw(QUAD_VERTICES, 0..instances.len() as u32);
                }
                Draw::Shapes { shape, instances, .. } => {
                    self.draw_shapes(&mut pass, shape, instances);
                }
                Draw::Picture { picture, instance } => {
                    self.bind(&mut pass, &self.pictures.pipeline, *instance);
                    pass.set_bind_group(1, self.pictures.get(picture), &[]);
                    pass.draw(QUAD_VERTICES, 0..1);
                }
                Draw::Texts(_) => {
                    // Each text has been cut to its own clip.
                    pass.set_scissor_rect(0, 0, target.width(), target.height());
                    self.text.render(text_layer, &mut pass);
                    text_layer += 1;
                }
                Draw::Clip(rect) => set_clip(&mut pass, *rect, frame.scale, target),
            }
        }
    }

    fn begin_pass<'a>(
        &self,
        encoder: &'a mut CommandEncoder,
        target: &Texture,
        load: LoadOp<wgpu::Color>,
    ) -> RenderPass<'a> {
        let view = target.create_view(&wgpu::TextureViewDescriptor {
            format: Some(self.format),
            ..Default::default()
        });
        let attachment = wgpu::RenderPassColorAttachment {
            view: &view,
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations { load, store: wgpu::StoreOp::Store },
        };
        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        })
    }

    fn draw_shapes(&self, pass: &mut RenderPass, shape: &Shape, instances: &Range<u32>) {
        let Some(mesh) = self.meshes.get(&shape.id()) else { return };
        if mesh.index_count == 0 {
            return;
        }
        self.bind(pass, &self.pipelines.shape, instances.start);
        pass.set_vertex_buffer(1, mesh.vertices.slice(..));
        pass.set_index_buffer(mesh.indices.slice(..), wgpu::IndexFormat::Uint32);
        pass.draw_indexed(0..mesh.index_count, 0, 0..instances.len() as u32);
    }

    /// Readies a draw, in which `first_instance` of the buffer is instance 0.
    fn bind(&self, pass: &mut RenderPass, pipeline: &wgpu::RenderPipeline, first_instance: u32) {
        let offset = u64::from(first_instance) * size_of::<Instance>() as u64;
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &self.screen.bind_group, &[]);
        pass.set_vertex_buffer(0, self.instance_buffer.slice(offset..));
    }
}

/// A scissor rectangle must lie within its target, and may not be inside out.
fn set_clip(pass: &mut RenderPass, rect: Rect, scale: f32, target: &Texture) {
    let bounds = pixel_bounds(rect, scale);
    let width = target.width() as i32;
    let height = target.height() as i32;
    let left = bounds.left.clamp(0, width);
    let top = bounds.top.clamp(0, height);
    let right = bounds.right.clamp(left, width);
    let bottom = bounds.bottom.clamp(top, height);
    pass.set_scissor_rect(left as u32, top as u32, (right - left) as u32, (bottom - top) as u32);
}
