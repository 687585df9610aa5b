use crate::backdrop::{Backdrop, Plan};
use crate::batch::{Draw, batch, ground};
use crate::memory::{buffer, texture};
use crate::mesh::Mesh;
use crate::pictures::Pictures;
use crate::pipelines::Pipelines;
use crate::{Error, Fonts, ShaderError, Shaders};
use glyphon::{
    ColorMode, Resolution, SwashCache, TextArea, TextAtlas, TextBounds, TextRenderer, Viewport,
};
use skewback_paint::{Color, DisplayList, Instance, Item, Rect, Text};
use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Mutex};

/// Everything that lives on one device. Colours blend in sRGB, as they do in the tools that themes are made with.
pub(crate) struct Renderer {
    pub(crate) device: wgpu::Device,
    pub(crate) queue: wgpu::Queue,
    format: wgpu::TextureFormat,
    /// The first error that no scope caught. wgpu would otherwise panic on it.
    fault: Arc<Mutex<Option<String>>>,
    layout: wgpu::PipelineLayout,
    pipelines: Pipelines,
    screen_size: wgpu::Buffer,
    bindings: wgpu::BindGroup,
    /// Those of shapes and pictures, which follow the list's tiles in the buffer.
    instances: Vec<Instance>,
    instance_buffer: wgpu::Buffer,
    meshes: HashMap<u64, Mesh>,
    backdrop: Backdrop,
    pictures: Pictures,
    atlas: TextAtlas,
    glyphs: SwashCache,
    viewport: Viewport,
    text_layers: Vec<TextRenderer>,
}

impl Renderer {
    pub(crate) fn new(
        adapter: &wgpu::Adapter,
        format: wgpu::TextureFormat,
        shaders: &Shaders,
    ) -> Result<Self, Error> {
        let required_limits =
            wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let wanted = wgpu::DeviceDescriptor {
            required_limits,
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) =
            pollster::block_on(adapter.request_device(&wanted)).map_err(Error::device)?;
        let fault = Arc::new(Mutex::new(None));
        let noted = fault.clone();
        let note =
            move |cause: String| _ = noted.lock().map(|mut fault| _ = fault.get_or_insert(cause));
        let on_loss = note.clone();
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| note(error.to_string())));
        device.set_device_lost_callback(move |_, detail| {
            on_loss(format!("the device was lost. {detail}"))
        });

        let ty = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: wgpu::BufferSize::new(16),
        };
        let entries = &[wgpu::BindGroupLayoutEntry {
            binding: 0,
            visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
            ty,
            count: None,
        }];
        let group = device
            .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries });
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&group)],
            ..Default::default()
        });
        let screen_size = buffer(&device, 16, wgpu::BufferUsages::UNIFORM);
        let entries =
            &[wgpu::BindGroupEntry { binding: 0, resource: screen_size.as_entire_binding() }];
        let cache = glyphon::Cache::new(&device);
        Ok(Self {
            pipelines: Pipelines::new(&device, &layout, format, shaders).map_err(Error::Shader)?,
            bindings: device.create_bind_group(&wgpu::BindGroupDescriptor {
                label: None,
                layout: &group,
                entries,
            }),
            instances: Vec::new(),
            instance_buffer: buffer(&device, 1 << 16, wgpu::BufferUsages::VERTEX),
            meshes: HashMap::new(),
            pictures: Pictures::new(&device, &group, format)?,
            backdrop: Backdrop::default(),
            atlas: TextAtlas::with_color_mode(&device, &queue, &cache, format, ColorMode::Web),
            glyphs: SwashCache::new(),
            viewport: Viewport::new(&device, &cache),
            text_layers: Vec::new(),
            device,
            queue,
            format,
            fault,
            layout,
            screen_size,
        })
    }

    /// Keeps the present shaders if the new ones fail.
    pub(crate) fn set_shaders(&mut self, shaders: &Shaders) -> Result<(), ShaderError> {
        if *shaders != self.pipelines.shaders {
            self.pipelines = Pipelines::new(&self.device, &self.layout, self.format, shaders)?;
            self.backdrop = Backdrop::default();
        }
        Ok(())
    }

    pub(crate) fn largest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    /// Returns how many draw calls it took.
    pub(crate) fn draw(
        &mut self,
        list: &DisplayList,
        fonts: &mut Fonts,
        target: &wgpu::Texture,
    ) -> Result<usize, Error> {
        self.check()?;
        for item in list.items() {
            if let Item::Picture { picture, .. } = item
                && self.pictures.find(picture).is_none()
            {
                let [width, height] =
                    picture.device_size().map(|side| side.min(self.largest_side()));
                let texture = texture(
                    &self.device,
                    wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
                    self.format,
                );
                self.draw(picture, fonts, &texture)?;
                self.pictures.keep(&self.device, picture, &texture);
            }
        }
        let (plan, (behind, before)) =
            (self.backdrop.plan(list, &self.device, self.format, target), list.layers());
        let ground = ground(list);
        self.instances.clear();
        let mut draws = batch(
            list,
            if matches!(plan, Plan::Copy(_)) { &[] } else { behind },
            ground.is_some().into(),
            &mut self.instances,
        );
        let split = draws.len();
        draws.push(Draw::Clip(list.bounds()));
        draws.extend(batch(list, before, 0, &mut self.instances));
        self.upload(&draws, list, fonts, [target.width(), target.height()]);

        let [r, g, b, _] = ground.unwrap_or(Color::CLEAR).0.map(f64::from);
        let (clear, mut encoder) = (
            wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 }),
            self.device.create_command_encoder(&Default::default()),
        );
        if let Plan::Keep(picture) = &plan {
            self.encode(&mut encoder, picture, clear, (&draws, 0..split), list.scale());
        }
        match &plan {
            Plan::Draw => {
                self.encode(&mut encoder, target, clear, (&draws, 0..draws.len()), list.scale())
            }
            Plan::Keep(picture) | Plan::Copy(picture) => {
                encoder.copy_texture_to_texture(
                    picture.as_image_copy(),
                    target.as_image_copy(),
                    target.size(),
                );
                self.encode(
                    &mut encoder,
                    target,
                    wgpu::LoadOp::Load,
                    (&draws, split..draws.len()),
                    list.scale(),
                );
            }
        }
        self.queue.submit([encoder.finish()]);

        self.atlas.trim();
        fonts.trim();
        self.meshes.retain(|_, mesh| mesh.shape.is_shared());
        self.check().map(|()| draws.iter().filter(|draw| !matches!(draw, Draw::Clip(_))).count())
    }

    /// One pass, of a part of the frame's draws.
    fn encode(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::Texture,
        load: wgpu::LoadOp<wgpu::Color>,
        (draws, part): (&[Draw], Range<usize>),
        scale: f32,
    ) {
        let (width, height) = (target.width(), target.height());
        let view = &target.create_view(&wgpu::TextureViewDescriptor {
            format: Some(self.format),
            ..Default::default()
        });
        let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
        let color_attachments = &[Some(wgpu::RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: None,
            ops,
        })];
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments,
            ..Default::default()
        });
        let mut text_layers = self
            .text_layers
            .iter()
            .skip(draws[..part.start].iter().filter(|draw| matches!(draw, Draw::Texts(_))).count());
        for draw in &draws[part] {
            match draw {
                Draw::Tiles(range) => {
                    self.bind(&mut pass, &self.pipelines.tile, range.start);
                    pass.draw(0..4, 0..range.len() as u32);
                }
                Draw::Shapes(shape, range, _) => {
                    let Some(mesh) =
                        self.meshes.get(&shape.id()).filter(|mesh| mesh.index_count > 0)
                    else {
                        continue;
                    };
                    self.bind(&mut pass, &self.pipelines.shape, range.start);
                    pass.set_vertex_buffer(1, mesh.vertices.slice(..));
                    pass.set_index_buffer(mesh.indices.slice(..), wgpu::IndexFormat::Uint32);
                    pass.draw_indexed(0..mesh.index_count, 0, 0..range.len() as u32);
                }
                Draw::Picture(picture, instance) => {
                    self.bind(&mut pass, &self.pictures.pipeline, *instance);
                    pass.set_bind_group(1, self.pictures.find(picture), &[]);
                    pass.draw(0..4, 0..1);
                }
                Draw::Texts(_) => {
                    pass.set_scissor_rect(0, 0, width, height);
                    text_layers.next().and_then(|layer| {
                        layer.render(&self.atlas, &self.viewport, &mut pass).ok()
                    });
                }
                Draw::Clip(rect) => {
                    let TextBounds { left, top, right, bottom } = pixels(*rect, scale);
                    let [left, right] =
                        [left, right.max(left)].map(|x| x.clamp(0, width as i32) as u32);
                    let [top, bottom] =
                        [top, bottom.max(top)].map(|y| y.clamp(0, height as i32) as u32);
                    pass.set_scissor_rect(left, top, right - left, bottom - top);
                }
            }
        }
    }

    fn check(&self) -> Result<(), Error> {
        self.fault
            .lock()
            .ok()
            .and_then(|fault| fault.clone())
            .map_or(Ok(()), |fault| Err(Error::Device(fault)))
    }

    fn bind(
        &self,
        pass: &mut wgpu::RenderPass,
        pipeline: &wgpu::RenderPipeline,
        first_instance: u32,
    ) {
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &self.bindings, &[]);
        pass.set_vertex_buffer(
            0,
            self.instance_buffer.slice(u64::from(first_instance) * size_of::<Instance>() as u64..),
        );
    }

    fn upload(
        &mut self,
        draws: &[Draw],
        list: &DisplayList,
        fonts: &mut Fonts,
        [width, height]: [u32; 2],
    ) {
        let [tiles, others] = [list.tiles(), &self.instances].map(bytemuck::cast_slice::<_, u8>);
        let size = tiles.len() + others.len();
        if size as u64 > self.instance_buffer.size() {
            self.instance_buffer =
                buffer(&self.device, size.next_power_of_two(), wgpu::BufferUsages::VERTEX);
        }
        self.queue.write_buffer(&self.instance_buffer, 0, tiles);
        self.queue.write_buffer(&self.instance_buffer, tiles.len() as u64, others);
        self.queue.write_buffer(
            &self.screen_size,
            0,
            bytemuck::bytes_of(&[width as f32, height as f32, 0.0, 0.0]),
        );
        self.viewport.update(&self.queue, Resolution { width, height });
        let mut text_layer = 0;
        for draw in draws {
            if let Draw::Shapes(shape, _, scale) = *draw {
                let mesh = self
                    .meshes
                    .entry(shape.id())
                    .or_insert_with(|| Mesh::new(&self.device, &self.queue, shape, scale));
                if scale > mesh.good_until {
                    *mesh = Mesh::new(&self.device, &self.queue, shape, scale);
                }
            } else if let Draw::Texts(texts) = draw {
                self.upload_text(text_layer, texts, list.scale(), fonts);
                text_layer += 1;
            }
        }
    }

    fn upload_text(
        &mut self,
        layer: usize,
        texts: &[(&Text, Rect)],
        scale: f32,
        fonts: &mut Fonts,
    ) {
        if layer == self.text_layers.len() {
            self.text_layers.push(TextRenderer::new(
                &mut self.atlas,
                &self.device,
                Default::default(),
                None,
            ));
        }
        let placed: Vec<_> = texts.iter().map(|(text, _)| fonts.place(text)).collect();
        let areas = texts.iter().zip(&placed).filter_map(|((text, clip), (key, corner))| {
            let [red, green, blue, alpha] = text.color.bytes();
            Some(TextArea {
                buffer: &fonts.shaped.get(key)?.buffer,
                left: (corner.x * scale).round(),
                top: (corner.y * scale).round(),
                scale,
                bounds: pixels(*clip, scale),
                default_color: glyphon::Color::rgba(red, green, blue, alpha),
                custom_glyphs: &[],
            })
        });
        // A full atlas loses some text for a frame, which is better than losing the game.
        let (system, atlas) = (&mut fonts.system, &mut self.atlas);
        self.text_layers[layer]
            .prepare(
                &self.device,
                &self.queue,
                system,
                atlas,
                &self.viewport,
                areas,
                &mut self.glyphs,
            )
            .ok();
    }
}

fn pixels(rect: Rect, scale: f32) -> TextBounds {
    let [left, top, right, bottom] =
        [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(|edge| (edge * scale).round() as i32);
    TextBounds { left, top, right, bottom }
}
