//! Draws shaped text from a glyph atlas, with glyphon.

use crate::Fonts;
use crate::batch::ClippedText;
use crate::fonts::PlacedText;
use crate::gpu::Gpu;
use glyphon::{
    ColorMode, Resolution, SwashCache, TextArea, TextAtlas, TextBounds, TextRenderer, Viewport,
};
use skewback_paint::Rect;

/// The text of a frame. Each of its draws of text is one layer, and they share an atlas.
pub(crate) struct TextLayers {
    atlas: TextAtlas,
    glyph_cache: SwashCache,
    viewport: Viewport,
    layers: Vec<TextRenderer>,
}

impl TextLayers {
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let Gpu { device, queue, .. } = gpu;
        let cache = glyphon::Cache::new(device);
        Self {
            atlas: TextAtlas::with_color_mode(device, queue, &cache, format, ColorMode::Web),
            glyph_cache: SwashCache::new(),
            viewport: Viewport::new(device, &cache),
            layers: Vec::new(),
        }
    }

    pub(crate) fn set_target_size(&mut self, gpu: &Gpu, [width, height]: [u32; 2]) {
        self.viewport.update(&gpu.queue, Resolution { width, height });
    }

    /// Uploads the glyphs of one layer. A frame prepares its layers in order, from 0.
    pub(crate) fn prepare(
        &mut self,
        gpu: &Gpu,
        layer: usize,
        texts: &[ClippedText],
        scale: f32,
        fonts: &mut Fonts,
    ) {
        debug_assert!(layer <= self.layers.len(), "a layer was skipped");
        if layer == self.layers.len() {
            let renderer =
                TextRenderer::new(&mut self.atlas, &gpu.device, Default::default(), None);
            self.layers.push(renderer);
        }
        let placed: Vec<PlacedText> =
            texts.iter().map(|each| fonts.place(each.text, each.family)).collect();
        let areas =
            texts.iter().zip(&placed).filter_map(|(ClippedText { text, clip, .. }, placed)| {
                let [red, green, blue, alpha] = text.color.bytes();
                Some(TextArea {
                    buffer: &fonts.shaped.get(&placed.key)?.buffer,
                    left: (placed.top_left.x * scale).round(),
                    top: (placed.top_left.y * scale).round(),
                    scale,
                    bounds: pixel_bounds(*clip, scale),
                    default_color: glyphon::Color::rgba(red, green, blue, alpha),
                    custom_glyphs: &[],
                })
            });
        let prepared = self.layers[layer].prepare(
            &gpu.device,
            &gpu.queue,
            &mut fonts.families.system,
            &mut self.atlas,
            &self.viewport,
            areas,
            &mut self.glyph_cache,
        );
        // A full atlas loses some text for a frame, which is better than losing the game.
        prepared.ok();
    }

    /// Draws a layer that has been prepared in this frame.
    pub(crate) fn render(&self, layer: usize, pass: &mut wgpu::RenderPass) {
        self.layers[layer].render(&self.atlas, &self.viewport, pass).ok();
    }

    /// Lets the atlas reuse the room of this frame's glyphs. Call between frames.
    pub(crate) fn trim(&mut self) {
        self.atlas.trim();
    }
}

/// A rectangle in logical pixels, rounded to whole device pixels.
pub(crate) fn pixel_bounds(rect: Rect, scale: f32) -> TextBounds {
    let to_pixel = |edge: f32| (edge * scale).round() as i32;
    TextBounds {
        left: to_pixel(rect.min.x),
        top: to_pixel(rect.min.y),
        right: to_pixel(rect.max.x),
        bottom: to_pixel(rect.max.y),
    }
}
