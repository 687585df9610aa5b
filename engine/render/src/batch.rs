//! Groups a display list into as few draw calls as its order allows.

use skewback_paint::{DisplayList, Fill, Item, Point, Rect, Shape, Text, Tile};
use std::ops::Range;

/// One tile or shape, laid out as the shaders' inputs 0 to 7.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub(crate) struct Instance {
    numbers: [[f32; 4]; 4],
    colors: [[u8; 4]; 4],
}

pub(crate) enum Draw<'a> {
    Tiles(Range<u32>),
    /// With the greatest scale that any of them is drawn at.
    Shapes(&'a Shape, Range<u32>, f32),
    /// Each with its own clip.
    Texts(Vec<(&'a Text, Rect)>),
    Clip(Rect),
}

/// Text is held back until something would cover it, so that a HUD's labels share one draw.
pub(crate) fn batch<'a>(list: &'a DisplayList, instances: &mut Vec<Instance>) -> Vec<Draw<'a>> {
    let (scale, mut clip) = (list.scale(), list.bounds());
    let (mut draws, mut held) = (Vec::new(), Vec::<(&Text, Rect)>::new());
    instances.clear();
    for item in list.items() {
        let bounds = match item {
            Item::Tile(tile) => tile.bounds(),
            Item::Shape { shape, transform, .. } => transform.bounds_of(shape.bounds()),
            Item::Text(text) => {
                held.push((text, clip));
                continue;
            }
            Item::Clip(rect) => {
                clip = *rect;
                draws.push(Draw::Clip(clip));
                continue;
            }
        };
        if held.iter().any(|(text, _)| text.rect.overlaps(bounds)) {
            draws.extend([Draw::Texts(std::mem::take(&mut held)), Draw::Clip(clip)]);
        }
        let next = instances.len() as u32;
        match (item, draws.last_mut()) {
            (Item::Tile(_), Some(Draw::Tiles(range))) => range.end += 1,
            (Item::Shape { shape, transform, .. }, Some(Draw::Shapes(last, range, most)))
                if last.id() == shape.id() =>
            {
                (range.end, *most) = (range.end + 1, most.max(transform.scale() * scale));
            }
            (Item::Shape { shape, transform, .. }, _) => {
                draws.push(Draw::Shapes(shape, next..next + 1, transform.scale() * scale))
            }
            _ => draws.push(Draw::Tiles(next..next + 1)),
        }
        instances.extend(instance(item, list));
    }
    draws.extend((!held.is_empty()).then_some(Draw::Texts(held)));
    draws
}

fn instance(item: &Item, list: &DisplayList) -> Option<Instance> {
    let scale = list.scale();
    let pair = |first: Point, second: Point| [first.x, first.y, second.x, second.y];
    match *item {
        Item::Tile(Tile { centre, half_size, axis, radius, fill: Fill { colors, ends }, border, blur, pattern }) => {
            Some(Instance {
                numbers: [
                    pair(centre * scale, half_size * scale),
                    pair(axis, Point::new(radius, border.1) * scale),
                    pair(ends[0] * scale, ends[1] * scale),
                    [blur * scale, f32::from(pattern.0 as u8), pattern.2 * scale, 0.0],
                ],
                colors: [colors[0], colors[1], border.0, pattern.1].map(|color| color.bytes()),
            })
        }
        Item::Shape { transform, fill: Fill { colors, ends }, hatch, .. } => Some(Instance {
            numbers: [
                pair(transform.x_axis * scale, transform.y_axis * scale),
                pair(transform.origin * scale, Point::new(hatch.1, 1.0) * scale),
                pair(ends[0], ends[1]),
                [0.0; 4],
            ],
            colors: [colors[0], colors[1], hatch.0, hatch.0].map(|color| color.bytes()),
        }),
        Item::Text(_) | Item::Clip(_) => None,
    }
}
