//! Groups a display list into as few draw calls as its order allows.

use skewback_paint::{Color, DisplayList, Fill, Instance, Item, Point, Rect, Shape, Text, Tile};
use std::ops::Range;
use std::sync::Arc;

pub(crate) enum Draw<'a> {
    Tiles(Range<u32>),
    /// With the greatest scale that any of them is drawn at.
    Shapes(&'a Shape, Range<u32>, f32),
    /// Each with its own clip.
    Texts(Vec<(&'a Text, Rect)>),
    Picture(&'a Arc<DisplayList>, u32),
    Clip(Rect),
}

/// A plain tile over everything costs far less as the colour that a pass starts from.
pub(crate) fn ground(list: &DisplayList) -> Option<Color> {
    let first = list.tiles().first().filter(|_| matches!(list.layers().0, [Item::Tiles(_), ..]))?;
    let color = Color(first.colors[0].map(|byte| f32::from(byte) / 255.0));
    (color.alpha() == 1.0 && *first == Instance::of(&Tile::new(list.bounds(), color), list.scale()))
        .then_some(color)
}

/// Text is held back until something would cover it, so that a HUD's labels share one draw.
/// Tiles before `first_tile` are left out. `others` are the instances that follow the list's tiles.
pub(crate) fn batch<'a>(
    list: &DisplayList,
    items: &'a [Item],
    first_tile: u32,
    others: &mut Vec<Instance>,
) -> Vec<Draw<'a>> {
    let (scale, mut clip) = (list.scale(), list.bounds());
    let (mut draws, mut held) = (Vec::new(), Vec::<(&Text, Rect)>::new());
    for item in items {
        let covers = |bounds: Rect| held.iter().any(|(text, _)| text.rect.overlaps(bounds));
        let is_covering = match item {
            Item::Tiles(run) => {
                !held.is_empty()
                    && run.clone().any(|tile| covers(list.tiles()[tile as usize].bounds(scale)))
            }
            Item::Shape { shape, transform, .. } => covers(transform.bounds_of(shape.bounds())),
            Item::Picture { rect, .. } => covers(*rect),
            _ => false,
        };
        if is_covering {
            draws.extend([Draw::Texts(std::mem::take(&mut held)), Draw::Clip(clip)]);
        }
        let next = (list.tiles().len() + others.len()) as u32;
        match (item, draws.last_mut()) {
            (Item::Text(text), _) => held.push((text, clip)),
            (&Item::Clip(rect), _) => {
                clip = rect;
                draws.push(Draw::Clip(clip));
            }
            (Item::Tiles(run), Some(Draw::Tiles(range))) => range.end = run.end,
            (Item::Tiles(run), _) if run.end > first_tile => {
                draws.push(Draw::Tiles(run.start.max(first_tile)..run.end))
            }
            (Item::Shape { shape, transform, .. }, Some(Draw::Shapes(last, range, most)))
                if last.id() == shape.id() =>
            {
                (range.end, *most) = (range.end + 1, most.max(transform.scale() * scale));
            }
            (Item::Shape { shape, transform, .. }, _) => {
                draws.push(Draw::Shapes(shape, next..next + 1, transform.scale() * scale))
            }
            (Item::Picture { picture, .. }, _) => draws.push(Draw::Picture(picture, next)),
            _ => {}
        }
        others.extend(instance(item, scale));
    }
    draws.extend((!held.is_empty()).then_some(Draw::Texts(held)));
    draws
}

fn instance(item: &Item, scale: f32) -> Option<Instance> {
    let pair = |first: Point, second: Point| [first.x, first.y, second.x, second.y];
    match *item {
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
