//! Draws one frame into a texture: batch the list, upload what it needs, and encode the passes.

use crate::backdrop::{BackdropCache, BackdropPlan};
use crate::batch::{Draw, batch, clear_color};
use crate::gpu::Gpu;
use crate::mesh::Mesh;
use crate::pipelines::{Pipelines, ScreenUniform};
use crate::resources::{create_buffer, create_texture, texture_size};
use crate::text::{TextLayers, pixel_bounds};
use crate::textures::{self, TextureCache, address};
use crate::{Error, Fonts, ShaderError, Shaders};
use skewback_paint::{Color, DisplayList, Instance, Item, Rect, Shape};
use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;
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
    textures: TextureCache,
    /// What the scene is drawn into, while there is a post-process pass.
    scene: Option<Texture>,
    text: TextLayers,
}

/// A display list, batched.
struct Frame<'a> {
    draws: Vec<Draw<'a>>,
    /// The draws before this one are the backdrop's.
    foreground_start: usize,
    /// Those from this one on are left alone by the post-process pass.
    scene_end: usize,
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
        let textures = TextureCache::new(device, &screen, format)?;
        let pipelines = Pipelines::new(device, &screen, &textures.layout, format, shaders);
        Ok(Self {
            pipelines: pipelines.map_err(Error::Shader)?,
            extra_instances: Vec::new(),
            instance_buffer: create_buffer(device, INITIAL_INSTANCE_BYTES, BufferUsages::VERTEX),
            meshes: HashMap::new(),
            backdrop: BackdropCache::default(),
            textures,
            scene: None,
            text: TextLayers::new(&gpu, format),
            gpu,
            format,
            screen,
        })
    }

    /// Keeps the present shaders if the new ones fail.
    pub(crate) fn set_shaders(&mut self, shaders: &Shaders) -> Result<(), ShaderError> {
        if *shaders != self.pipelines.shaders {
            let Self { gpu, screen, textures, format, .. } = &*self;
            self.pipelines =
                Pipelines::new(&gpu.device, screen, &textures.layout, *format, shaders)?;
            self.backdrop = BackdropCache::default();
            self.textures.clear();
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
        self.make_new_textures(list, fonts);

        let scene = self.scene_texture(target);
        let canvas = scene.as_ref().unwrap_or(target);
        let time = if self.pipelines.shaders.animates_backdrop() { list.time } else { 0.0 };
        let plan = self.backdrop.plan(list, time, &self.gpu.device, self.format, canvas);
        let frame = self.upload_frame(list, &plan, fonts, target);
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let end = if scene.is_some() { frame.scene_end } else { frame.draws.len() };
        self.encode_scene(&mut encoder, &frame, &plan, canvas, end);
        if let Some(scene) = &scene {
            self.encode_post_process(&mut encoder, scene, target);
            self.encode_pass(&mut encoder, target, LoadOp::Load, &frame, end..frame.draws.len());
        }
        self.gpu.queue.submit([encoder.finish()]);

        self.text.trim();
        fonts.trim();
        self.meshes.retain(|_, mesh| mesh.shape.is_shared());
        self.textures.trim();
        self.gpu.check()?;
        Ok(frame.draws.iter().filter(|draw| !matches!(draw, Draw::Clip(_))).count())
    }

    fn scene_texture(&mut self, target: &Texture) -> Option<Texture> {
        let size = texture_size(target);
        self.scene.take_if(|scene| self.pipelines.post.is_none() || texture_size(scene) != size);
        if self.pipelines.post.is_some() && self.scene.is_none() {
            self.scene = Some(create_texture(&self.gpu.device, size, self.format));
        }
        self.scene.clone()
    }

    fn make_new_textures(&mut self, list: &DisplayList, fonts: &mut Fonts) {
        for item in list.items() {
            match item {
                Item::Bitmap { bitmap, .. } if self.textures.get(address(bitmap)).is_none() => {
                    self.textures.insert(&self.gpu, bitmap, &textures::upload(&self.gpu, bitmap));
                }
                Item::Picture { picture, .. } => self.paint_once(picture, 1.0, fonts),
                Item::Overlay { picture, .. } => self.paint_once(picture, 0.0, fonts),
                _ => {}
            }
        }
    }

    /// Draws a picture into a texture of its own, which starts with this alpha.
    fn paint_once(&mut self, picture: &Arc<DisplayList>, alpha: f64, fonts: &mut Fonts) {
        if self.textures.get(address(picture)).is_some() {
            return;
        }
        self.make_new_textures(picture, fonts);
        let size = picture.device_size().map(|side| side.min(self.gpu.max_texture_side()));
        let texture = create_texture(&self.gpu.device, size, self.format);
        let mut frame = self.upload_frame(picture, &BackdropPlan::Draw, fonts, &texture);
        frame.clear_color.a = alpha;
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        self.encode_scene(&mut encoder, &frame, &BackdropPlan::Draw, &texture, frame.draws.len());
        self.gpu.queue.submit([encoder.finish()]);
        self.textures.insert(&self.gpu, picture, &texture);
    }

    fn upload_frame<'a>(
        &mut self,
        list: &'a DisplayList,
        plan: &BackdropPlan,
        fonts: &mut Fonts,
        target: &Texture,
    ) -> Frame<'a> {
        let frame = self.batch_frame(list, plan);
        self.upload_instances(list);
        self.screen.write(&self.gpu, texture_size(target), list);
        self.text.set_target_size(&self.gpu, texture_size(target));
        self.upload_meshes_and_text(&frame, fonts);
        frame
    }

    fn batch_frame<'a>(&mut self, list: &'a DisplayList, plan: &BackdropPlan) -> Frame<'a> {
        let (backdrop, _) = list.layers();
        let (scene, rest) = list.foreground();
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
        draws.extend(batch(list, scene, 0, &mut self.extra_instances));
        let scene_end = draws.len();
        draws.push(Draw::Clip(list.bounds()));
        draws.extend(batch(list, rest, 0, &mut self.extra_instances));

        let Color(channels) = clear_color.unwrap_or(Color::CLEAR);
        let [r, g, b, _] = channels.map(f64::from);
        let clear_color = wgpu::Color { r, g, b, a: 1.0 };
        Frame { draws, foreground_start, scene_end, clear_color, scale: list.scale() }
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

    /// The frame's draws up to `end`.
    fn encode_scene(
        &self,
        encoder: &mut CommandEncoder,
        frame: &Frame,
        plan: &BackdropPlan,
        target: &Texture,
        end: usize,
    ) {
        let clear = LoadOp::Clear(frame.clear_color);
        if let BackdropPlan::DrawAndCache(cache) = plan {
            self.encode_pass(encoder, cache, clear, frame, 0..frame.foreground_start);
        }
        match plan {
            BackdropPlan::Draw => self.encode_pass(encoder, target, clear, frame, 0..end),
            BackdropPlan::DrawAndCache(cache) | BackdropPlan::Copy(cache) => {
                let size = target.size();
                encoder.copy_texture_to_texture(
                    cache.as_image_copy(),
                    target.as_image_copy(),
                    size,
                );
                self.encode_pass(encoder, target, LoadOp::Load, frame, frame.foreground_start..end);
            }
        }
    }

    fn encode_post_process(&self, encoder: &mut CommandEncoder, scene: &Texture, target: &Texture) {
        let Some(pipeline) = &self.pipelines.post else { return };
        let mut pass = self.begin_pass(encoder, target, LoadOp::Clear(wgpu::Color::BLACK));
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &self.screen.bind_group, &[]);
        pass.set_bind_group(1, &self.textures.bind(&self.gpu, scene), &[]);
        pass.draw(QUAD_VERTICES, 0..1);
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
                Draw::Textured { address, instances } => {
                    self.bind(&mut pass, &self.textures.pipeline, instances.start);
                    pass.set_bind_group(1, self.textures.get(*address), &[]);
                    pass.draw(QUAD_VERTICES, 0..instances.len() as u32);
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
