//! Figures written on the scene, each on a patch of paper.

use super::Painter;
use skewback_paint::{Color, Point, Rect, Text, TextAlign, TextStyle, Tile};
use skewback_ui::Argument;
use std::sync::Arc;

/// Pixels by which two captions may overlap and both be drawn.
const MAX_OVERLAP: f32 = 2.0;

/// A text, and the patch that holds it.
struct Label {
    text: Arc<str>,
    font: TextStyle,
    rect: Rect,
}

impl Painter<'_> {
    /// Draws the message `key` about `value`, centred on a pixel. A caption that would run into an
    /// earlier one waits for a closer view.
    pub(super) fn draw_caption(&mut self, key: &str, value: f64, centre: Point) {
        let Some(label) = self.lay_out_label(key, value, centre) else { return };
        let core = label.rect.grown(-MAX_OVERLAP);
        if self.captions.iter().any(|earlier| earlier.overlaps(core)) {
            return;
        }
        self.captions.push(label.rect);
        self.draw_label(label, self.theme.color("paper"), self.theme.color("ink"));
    }

    /// Draws a caption that gives way to no other. An alarming one has the colours of a refusal.
    pub(super) fn draw_badge(&mut self, key: &str, value: f64, centre: Point, is_alarming: bool) {
        let Some(label) = self.lay_out_label(key, value, centre) else { return };
        let paper = self.theme.color("paper");
        if is_alarming {
            self.draw_label(label, self.theme.color("refused"), paper);
        } else {
            self.draw_label(label, paper, self.theme.color("ink"));
        }
    }

    /// A theme with no font for the scene has no labels.
    fn lay_out_label(&mut self, key: &str, value: f64, centre: Point) -> Option<Label> {
        let font = self.theme.text_style("scene")?;
        let catalog = &self.view.appearance.catalog;
        let text: Arc<str> = catalog.say(key, &[("value", Argument::Number(value))]).into();
        let padding = Point::new(font.size, font.size / 4.0);
        let size = self.fonts.measure_styled(&text, &font, None) + padding;
        Some(Label { text, font, rect: Rect::around(centre, size) })
    }

    fn draw_label(&mut self, label: Label, background: Color, color: Color) {
        let Label { text, font, rect } = label;
        self.list.tile(Tile::new(rect, background).rounded(font.size));
        self.list
            .styled_text(Text { text, font: *font, color, rect, align: TextAlign::Centre }, &font);
    }
}
