//! Caches the picture of a list's backdrop, which spares a software adapter most of its work.

use crate::resources::{create_texture, texture_size};
use skewback_paint::{DisplayList, Instance, Item};
use wgpu::{Texture, TextureUsages};

/// The last frame's backdrop, and its picture once it has been the same for two frames.
#[derive(Default)]
pub(crate) struct BackdropCache {
    items: Vec<Item>,
    tiles: Vec<Instance>,
    scale: f32,
    time: f32,
    target_size: [u32; 2],
    texture: Option<Texture>,
}

/// How one frame gets its backdrop.
pub(crate) enum BackdropPlan {
    /// Draw it straight into the target. It has just changed, and may well change again.
    Draw,
    /// Draw it into this texture, and copy that.
    DrawAndCache(Texture),
    /// Copy this texture, which holds it already.
    Copy(Texture),
}

impl BackdropCache {
    /// Compares the list's backdrop with the last one, and remembers it for the next frame. `time`
    /// is that which its shaders heed.
    pub(crate) fn plan(
        &mut self,
        list: &DisplayList,
        time: f32,
        device: &wgpu::Device,
        format: wgpu::TextureFormat,
        target: &Texture,
    ) -> BackdropPlan {
        if !target.usage().contains(TextureUsages::COPY_DST) {
            return BackdropPlan::Draw;
        }
        let (items, _) = list.layers();
        let tiles = list.backdrop_tiles();
        let scale = list.scale();
        let target_size = texture_size(target);
        let is_unchanged = items == self.items
            && tiles == self.tiles
            && scale == self.scale
            && time == self.time
            && target_size == self.target_size;
        if items.is_empty() || !is_unchanged {
            *self = Self {
                items: items.to_vec(),
                tiles: tiles.to_vec(),
                scale,
                time,
                target_size,
                texture: None,
            };
            return BackdropPlan::Draw;
        }
        if let Some(texture) = &self.texture {
            return BackdropPlan::Copy(texture.clone());
        }
        let texture = create_texture(device, target_size, format);
        self.texture = Some(texture.clone());
        BackdropPlan::DrawAndCache(texture)
    }
}
