//! Paints icons, images, the backgrounds of panels, and the cursor.

use super::Ui;
use crate::document::{Document, normalize};
use crate::style::Look;
use skewback_paint::{Color, DisplayList, Image, Palette, Point, Rect, Tile, Transform};

impl Ui {
    /// Whether [`Self::draw`] paints a cursor, so that the system's should be hidden.
    pub fn draws_cursor(&self) -> bool {
        self.placed_cursor().is_some()
    }

    pub(super) fn draw_cursor(&self, list: &mut DisplayList) {
        if let Some((image, transform)) = self.placed_cursor() {
            self.draw_image(list, image, transform, self.skin.root_text_color());
        }
    }

    fn placed_cursor(&self) -> Option<(&Image, Transform)> {
        let cursor = self.skin.theme.cursor(self.is_over_control())?;
        let image = self.interface.image(&normalize(&cursor.image))?;
        let size = image.size() * (cursor.size / image.size().x.max(image.size().y));
        let [across, down] = cursor.hotspot;
        let corner = self.pointer? - Point::new(size.x * across, size.y * down);
        Some((image, image.stretched(Rect::new(corner, size))))
    }

    /// Draws a box with the shadow, the fill or background, and the border of a look.
    pub(super) fn draw_panel(&self, list: &mut DisplayList, rect: Rect, look: &Look) {
        let rect = list.snapped(rect);
        let spread = look.shadow_size;
        if spread > 0.0 {
            let shadow = Tile::new(rect.moved(Point::new(0.0, spread / 3.0)), look.shadow);
            list.tile(shadow.rounded(look.radius + spread / 2.0).blurred(spread));
        }
        let mut fill = look.fill;
        let background = look.background;
        let name = background.image.and_then(|index| self.document().images.get(index));
        if let Some(image) = name.and_then(|name| self.interface.image(name)) {
            let widths = [background.slice, background.slice_width.unwrap_or(background.slice)];
            let tokens = &|name: &str| self.skin.theme.find_color(name);
            image.draw_sliced(list, rect, widths, Palette { current: fill, tokens });
            fill = Color::CLEAR;
        }
        let border_width = list.hairline(look.border_width);
        list.tile(Tile::new(rect, fill).rounded(look.radius).bordered(look.border, border_width));
    }

    pub(super) fn draw_icon(&self, list: &mut DisplayList, name: &str, square: Rect, color: Color) {
        let icon = self.document().icons.get(name);
        let mut facing = Transform::new(Point::ZERO, 1.0);
        if icon.is_some_and(|icon| icon.mirrors) && self.catalog.is_right_to_left() {
            facing =
                Transform::new(Point::new(2.0 * square.centre().x, 0.0), 1.0).scaled(-1.0, 1.0);
        }
        let image = icon.map_or(Some(name), |icon| icon.image.as_deref());
        if let Some(image) = image.and_then(|name| self.interface.image(name)) {
            self.draw_image(list, image, facing.after(image.fitted(square)), color);
        } else if let Some(shape) = icon.and_then(|icon| icon.shape.as_ref()) {
            let transform = Transform::new(square.min, square.size().x / Document::ICON_SIDE);
            list.shape(shape, facing.after(transform), color);
        }
    }

    /// Draws an image widget.
    pub(super) fn draw_fitted_image(&self, list: &mut DisplayList, index: usize) {
        let widget = &self.widgets[index];
        if let Some(image) = &widget.image {
            let transform = image.fitted(list.snapped(self.content_rect(index)));
            self.draw_image(list, image, transform, widget.look.text);
        }
    }

    fn draw_image(
        &self,
        list: &mut DisplayList,
        image: &Image,
        transform: Transform,
        current: Color,
    ) {
        let tokens = &|name: &str| self.skin.theme.find_color(name);
        image.draw(list, &[transform], Palette { current, tokens });
    }
}
