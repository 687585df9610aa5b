//! Draws the content's images in the scene, within a limit on the work of one frame.

use crate::view::Appearance;
use skewback_paint::{Color, DisplayList, Image, Palette, Point, Transform};

/// Once a list is this long, no more images are added to it.
const MAX_ITEMS: usize = 30_000;

/// The image of this name, in any letter case.
pub(super) fn find<'a>(appearance: &'a Appearance, name: &str) -> Option<&'a Image> {
    appearance.interface.image(&name.trim().to_lowercase()).map(|image| &**image)
}

/// Returns whether there was room for the copies. `current` is the image's `currentColor`.
pub(super) fn draw(
    list: &mut DisplayList,
    appearance: &Appearance,
    image: &Image,
    copies: &[Transform],
    current: Color,
) -> bool {
    let fits = list.items().len() + copies.len() * image.parts().len().max(1) <= MAX_ITEMS;
    if fits {
        image.draw(
            list,
            copies,
            Palette { current, tokens: &|name| appearance.theme.find_color(name) },
        );
    }
    fits
}

/// From an image to one that is a unit high with y up, and stands with the middle of its bottom edge
/// on the origin.
pub(super) fn standing(image: &Image) -> Transform {
    let size = image.size();
    let corner = Point::new(-size.x / size.y / 2.0, 1.0);
    Transform::new(corner, 1.0 / size.y).scaled(1.0, -1.0)
}
