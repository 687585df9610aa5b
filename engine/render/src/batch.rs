//! Groups a display list into as few draw calls as its order allows.

use skewback_paint::{Color, DisplayList, Fill, Item, Point, Rect, Shape, Text, Tile};
use std::ops::Range;
use std::sync::Arc;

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
    Picture(&'a Arc<DisplayList>, u32),
    Clip(Rect),
}

/// A plain tile over everything costs far less as the colour that a pass starts from. Returns that, and the rest.
pub(crate) fn ground<'a>(list: &DisplayList, items: &'a [Item]) -> Option<(Color, &'a [Item])> {
    let (Item::Tile(first), rest) = items.split_first()? else { return None };
    let color = first.fill.colors[0];
    (color.alpha() == 1.0 && *first == Tile::new(list.bounds(), color)).then_some((color, rest))
}

/// Text is held back until something would cover it, so that a HUD's labels share one draw.
pub(crate) fn batch<'a>(list: &DisplayList, items: &'a [Item], instances: &mut Vec<Instance>) -> Vec<Draw<'a>> {
    let (scale, mut clip) = (list.scale(), list.bounds());
    let (mut draws, mut held) = (Vec::new(), Vec::<(&Text, Rect)>::new());
    for item in items {
        let bounds = match item {
            Item::Tile(_) if held.is_empty() => Rect::default(),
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
            Item::Picture { rect, .. } => *rect,
            _ => continue,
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
            (Item::Picture { picture, .. }, _) => draws.push(Draw::Picture(picture, next)),
            _ => draws.push(Draw::Tiles(next..next + 1)),
        }
        instances.extend(instance(item, list));
    }
    draws.extend((!held.is_empty()).then_some(Draw::Texts(held)));
    draws
}

#[inline]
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
                colors: [colors[0].bytes(), colors[1].bytes(), border.0.bytes(), pattern.1.bytes()],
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
        Item::Picture { rect, opacity, .. } => Some(Instance {
            numbers: [pair(rect.min * scale, rect.max * scale), [opacity; 4], [0.0; 4], [0.0; 4]],
            colors: [[0; 4]; 4],
        }),
        _ => None,
    }
}
