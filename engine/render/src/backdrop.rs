//! Keeps the picture of a list's backdrop while that stays the same, which spares a software adapter most of its work.

use crate::memory::texture;
use skewback_paint::{DisplayList, Instance, Item};
use wgpu::{Texture, TextureUsages};

#[derive(Default)]
pub(crate) struct Backdrop {
    items: Vec<Item>,
    tiles: Vec<Instance>,
    /// Its scale, and the size of its target.
    frame: (f32, wgpu::Extent3d),
    picture: Option<Texture>,
}

pub(crate) enum Plan {
    /// It has just changed, and may well change again.
    Draw,
    /// Into this, and then copy it.
    Keep(Texture),
    Copy(Texture),
}

impl Backdrop {
    pub(crate) fn plan(
        &mut self,
        list: &DisplayList,
        device: &wgpu::Device,
        format: wgpu::TextureFormat,
        target: &Texture,
    ) -> Plan {
        let (items, tiles, frame) =
            (list.layers().0, list.backdrop_tiles(), (list.scale(), target.size()));
        if !target.usage().contains(TextureUsages::COPY_DST) {
            return Plan::Draw;
        }
        if items.is_empty() || (items, tiles, frame) != (&self.items, &self.tiles, self.frame) {
            *self = Self { items: items.to_vec(), tiles: tiles.to_vec(), frame, picture: None };
            return Plan::Draw;
        }
        match &self.picture {
            Some(picture) => Plan::Copy(picture.clone()),
            None => Plan::Keep(self.picture.insert(texture(device, target.size(), format)).clone()),
        }
    }
}
