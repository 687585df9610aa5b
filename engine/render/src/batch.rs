//! Groups a display list into as few draw calls as its order allows.

use crate::textures::address;
use skewback_paint::{
    Color, DisplayList, Fill, Instance, Item, Point, Rect, Shape, Text, Tile, Transform,
};
use std::ops::Range;
use std::sync::Arc;

/// One step of a render pass. Instances are numbered as they lie in the instance buffer.
pub(crate) enum Draw<'a> {
    Tiles(Range<u32>),
    /// Several copies of one shape.
    Shapes {
        shape: &'a Shape,
        instances: Range<u32>,
        /// The most device pixels to a unit of the shape, among the copies.
        max_scale: f32,
    },
    Texts(Vec<ClippedText<'a>>),
    /// Copies of the bitmap or the picture at this address.
    Textured {
        address: usize,
        instances: Range<u32>,
    },
    /// Sets the scissor rectangle, and is no draw call.
    Clip(Rect),
}

/// A text, with the clip that held at its place in the list.
pub(crate) struct ClippedText<'a> {
    pub(crate) text: &'a Text,
    pub(crate) family: Option<&'a Arc<str>>,
    pub(crate) clip: Rect,
}

/// The colour of the backdrop's first tile, if that is plain, opaque and covers everything.
/// It costs far less as the colour that a pass is cleared to.
pub(crate) fn clear_color(list: &DisplayList) -> Option<Color> {
    let (backdrop, _) = list.layers();
    let Some(Item::Tiles(_)) = backdrop.first() else { return None };
    let first = list.tiles().first()?;
    let color = Color(first.colors[0].map(|byte| f32::from(byte) / 255.0));
    let full_screen = Instance::of(&Tile::new(list.bounds(), color), list.scale());
    if color.alpha() == 1.0 && *first == full_screen { Some(color) } else { None }
}

/// The draws for some of a list's `items`, without the tiles before `first_tile`.
///
/// The instances of shapes and pictures are added to `extra_instances`, which follow the list's
/// tiles in the instance buffer.
pub(crate) fn batch<'a>(
    list: &DisplayList,
    items: &'a [Item],
    first_tile: u32,
    extra_instances: &mut Vec<Instance>,
) -> Vec<Draw<'a>> {
    let mut batcher = Batcher {
        list,
        first_tile,
        extra_instances,
        clip: list.bounds(),
        family: None,
        pending_texts: Vec::new(),
        draws: Vec::new(),
    };
    for item in items {
        batcher.add(item);
    }
    if !batcher.pending_texts.is_empty() {
        batcher.draws.push(Draw::Texts(batcher.pending_texts));
    }
    batcher.draws
}

struct Batcher<'items, 'frame> {
    list: &'frame DisplayList,
    first_tile: u32,
    extra_instances: &'frame mut Vec<Instance>,
    clip: Rect,
    family: Option<&'items Arc<str>>,
    /// Text is held back until something would cover it, so that a HUD's labels share one draw.
    pending_texts: Vec<ClippedText<'items>>,
    draws: Vec<Draw<'items>>,
}

impl<'items> Batcher<'items, '_> {
    fn add(&mut self, item: &'items Item) {
        if self.covers_pending_text(item) {
            self.draws.push(Draw::Texts(std::mem::take(&mut self.pending_texts)));
            // Drawing text resets the scissor rectangle.
            self.draws.push(Draw::Clip(self.clip));
        }
        let scale = self.list.scale();
        match item {
            Item::Text(text) => {
                self.pending_texts.push(ClippedText { text, family: self.family, clip: self.clip })
            }
            Item::Family(family) => self.family = family.as_ref(),
            Item::Clip(rect) => {
                self.clip = *rect;
                self.draws.push(Draw::Clip(*rect));
            }
            Item::Tiles(run) => self.add_tiles(run),
            Item::Shape { shape, transform, fill, hatch } => {
                let instance = self.push_instance(shape_instance(transform, fill, *hatch, scale));
                let stretch = transform.x_axis.length().max(transform.y_axis.length());
                self.add_shape(shape, instance, stretch * scale);
            }
            _ => {
                if let Some(quad) = Quad::of(item) {
                    self.add_quad(&quad);
                }
            }
        }
    }

    fn add_quad(&mut self, quad: &Quad) {
        let instance = self.push_instance(quad.instance(self.list.scale()));
        match self.draws.last_mut() {
            Some(Draw::Textured { address, instances }) if *address == quad.address => {
                instances.end += 1;
            }
            _ => {
                let instances = instance..instance + 1;
                self.draws.push(Draw::Textured { address: quad.address, instances });
            }
        }
    }

    fn covers_pending_text(&self, item: &Item) -> bool {
        if self.pending_texts.is_empty() {
            return false;
        }
        let covers = |bounds: Rect| {
            self.pending_texts.iter().any(|pending| pending.text.rect.overlaps(bounds))
        };
        match item {
            Item::Tiles(run) => {
                let tiles = &self.list.tiles()[run.start as usize..run.end as usize];
                tiles.iter().any(|tile| covers(tile.bounds(self.list.scale())))
            }
            Item::Shape { shape, transform, .. } => covers(transform.bounds_of(shape.bounds())),
            _ => Quad::of(item).is_some_and(|quad| covers(quad.bounds())),
        }
    }

    fn add_tiles(&mut self, run: &Range<u32>) {
        if let Some(Draw::Tiles(last)) = self.draws.last_mut() {
            last.end = run.end;
        } else if run.end > self.first_tile {
            self.draws.push(Draw::Tiles(run.start.max(self.first_tile)..run.end));
        }
    }

    fn add_shape(&mut self, shape: &'items Shape, instance: u32, scale: f32) {
        if let Some(Draw::Shapes { shape: last, instances, max_scale }) = self.draws.last_mut()
            && last.id() == shape.id()
        {
            debug_assert_eq!(instances.end, instance, "one draw needs adjacent instances");
            instances.end += 1;
            *max_scale = max_scale.max(scale);
        } else {
            let instances = instance..instance + 1;
            self.draws.push(Draw::Shapes { shape, instances, max_scale: scale });
        }
    }

    /// Returns its place in the instance buffer.
    fn push_instance(&mut self, instance: Instance) -> u32 {
        let index = self.list.tiles().len() + self.extra_instances.len();
        self.extra_instances.push(instance);
        index as u32
    }
}

/// Laid out as `Input` in `shape.wgsl`.
fn shape_instance(
    transform: &Transform,
    fill: &Fill,
    (hatch_color, hatch_spacing): (Color, f32),
    scale: f32,
) -> Instance {
    let hatch_width = 1.0;
    let axes = pack(transform.x_axis * scale, transform.y_axis * scale);
    let place = pack(transform.origin * scale, Point::new(hatch_spacing, hatch_width) * scale);
    let gradient = pack(fill.ends[0], fill.ends[1]);
    let [color_from, color_to] = fill.colors;
    Instance {
        numbers: [axes, place, gradient, [0.0; 4]],
        colors: [color_from, color_to, hatch_color, hatch_color].map(|color| color.bytes()),
    }
}

/// A texture on the screen.
struct Quad {
    address: usize,
    /// From a square of side 1.
    transform: Transform,
    opacity: f32,
}

impl Quad {
    fn of(item: &Item) -> Option<Self> {
        let (address, transform, size, opacity) = match item {
            Item::Picture { picture, rect, opacity } => {
                (address(picture), Transform::new(rect.min, 1.0), rect.size(), opacity)
            }
            Item::Overlay { picture, transform, opacity } => {
                (address(picture), *transform, picture.bounds().size(), opacity)
            }
            Item::Bitmap { bitmap, transform, opacity } => {
                let [width, height] = bitmap.size().map(|side| side as f32);
                (address(bitmap), *transform, Point::new(width, height), opacity)
            }
            _ => return None,
        };
        Some(Self { address, transform: transform.scaled(size.x, size.y), opacity: *opacity })
    }

    fn bounds(&self) -> Rect {
        self.transform.bounds_of(Rect::new(Point::ZERO, Point::splat(1.0)))
    }

    /// Laid out as the inputs of `texture.wgsl`.
    fn instance(&self, scale: f32) -> Instance {
        let edges = pack(self.transform.x_axis * scale, self.transform.y_axis * scale);
        let place = pack(self.transform.origin * scale, Point::splat(self.opacity));
        Instance { numbers: [edges, place, [0.0; 4], [0.0; 4]], colors: [[0; 4]; 4] }
    }
}

/// Two points as one of a shader's `vec4`s.
fn pack(first: Point, second: Point) -> [f32; 4] {
    [first.x, first.y, second.x, second.y]
}
