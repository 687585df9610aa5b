//! Shapes text, once for layout and drawing alike.

use glyphon::cosmic_text::{Align, FeatureTag, FontFeatures};
use glyphon::{Attrs, Buffer, Family, FontSystem, Metrics, Shaping, Weight, fontdb};
use skewback_paint::{Font, MeasureText, Point, Text, TextAlign};
use std::collections::HashMap;
use std::sync::Arc;

/// Shaped texts kept before those not used lately are dropped.
const CACHE_SIZE: usize = 1024;
/// A longer text is cut short.
const MAX_CHARACTERS: usize = 4000;
/// Logical pixels by which a line may overrun its box, so that rounding does not wrap it.
const WRAP_TOLERANCE: f32 = 0.5;
/// The glyph that a font gives for a character that it lacks.
const MISSING_GLYPH: u16 = 0;

/// Everything that decides how a text is shaped.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TextKey {
    text: Arc<str>,
    /// The font's size, in a form that can be hashed.
    size_bits: u32,
    weight: u16,
    /// Set only where the text has several lines.
    paragraph: Option<Paragraph>,
}

/// The box in which the shaper wraps and aligns lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Paragraph {
    width: u32,
    align: TextAlign,
}

pub(crate) struct ShapedText {
    pub(crate) buffer: Buffer,
    /// In logical pixels.
    size: Point,
    used_since_trim: bool,
}

/// A shaped text, and where it goes.
pub(crate) struct PlacedText {
    pub(crate) key: TextKey,
    /// In logical pixels.
    pub(crate) top_left: Point,
}

/// The embedded font, and the system's once some text needs them. It needs no adapter.
pub struct Fonts {
    pub(crate) system: FontSystem,
    pub(crate) shaped: HashMap<TextKey, ShapedText>,
    /// The name of the embedded font.
    family: String,
    has_system_fonts: bool,
}

impl Default for Fonts {
    fn default() -> Self {
        let mut database = fontdb::Database::new();
        database.load_font_source(fontdb::Source::Binary(Arc::new(ttf_inter::REGULAR)));
        let family = database
            .faces()
            .flat_map(|face| &face.families)
            .map(|(name, _)| name.clone())
            .next()
            .unwrap_or_default();
        let system = FontSystem::new_with_locale_and_db("en-US".to_owned(), database);
        Self { system, shaped: HashMap::new(), family, has_system_fonts: false }
    }
}

impl Fonts {
    /// Shapes a text, aligns it across its rectangle, and centres it from top to bottom.
    pub(crate) fn place(&mut self, text: &Text) -> PlacedText {
        let (key, size) = self.fit(&text.text, text.font, Some(text.rect.size().x), text.align);
        let spare = text.rect.size() - size;
        let share_on_left = match text.align {
            // The shaper has aligned its lines.
            _ if key.paragraph.is_some() => 0.0,
            TextAlign::Start => 0.0,
            TextAlign::Centre => 0.5,
            TextAlign::End => 1.0,
        };
        let top_left = text.rect.min + Point::new(spare.x * share_on_left, spare.y / 2.0);
        PlacedText { key, top_left }
    }

    /// Once the cache is full, drops the texts not used since it last did. Call between frames.
    pub(crate) fn trim(&mut self) {
        if self.shaped.len() > CACHE_SIZE {
            self.shaped.retain(|_, shaped| std::mem::take(&mut shaped.used_since_trim));
        }
    }

    /// Shapes a text as one line if that fits, and else as a paragraph. Returns its key and size.
    fn fit(
        &mut self,
        text: &Arc<str>,
        font: Font,
        width: Option<f32>,
        align: TextAlign,
    ) -> (TextKey, Point) {
        let mut key = TextKey {
            text: text.clone(),
            size_bits: font.size.to_bits(),
            weight: font.weight,
            paragraph: None,
        };
        let mut size = self.shaped_size(&key, font);
        if let Some(width) = width
            && (size.x > width + WRAP_TOLERANCE || size.y > font.line_height())
        {
            key.paragraph = Some(Paragraph { width: (width + WRAP_TOLERANCE) as u32, align });
            size = self.shaped_size(&key, font);
        }
        (key, size)
    }

    /// The size of a text, which is in the cache afterwards.
    fn shaped_size(&mut self, key: &TextKey, font: Font) -> Point {
        if let Some(shaped) = self.shaped.get_mut(key) {
            shaped.used_since_trim = true;
            return shaped.size;
        }
        let mut buffer = self.shape(key, font);
        if !self.has_system_fonts && lacks_glyphs(&buffer) {
            self.has_system_fonts = true;
            self.system.db_mut().load_system_fonts();
            buffer = self.shape(key, font);
        }
        let size = size_of_lines(&buffer, font);
        self.shaped.insert(key.clone(), ShapedText { buffer, size, used_since_trim: true });
        size
    }

    fn shape(&mut self, key: &TextKey, font: Font) -> Buffer {
        let mut features = FontFeatures::new();
        // Digits of one width keep a changing number still.
        if !key.text.contains('-') {
            features.enable(FeatureTag::new(b"tnum"));
        }
        let attributes = Attrs::new()
            .family(Family::Name(&self.family))
            .weight(Weight(font.weight))
            .font_features(features);
        let align = match key.paragraph.map(|paragraph| paragraph.align) {
            Some(TextAlign::Centre) => Some(Align::Center),
            Some(TextAlign::End) => Some(Align::End),
            Some(TextAlign::Start) | None => None,
        };
        let mut buffer = Buffer::new_empty(Metrics::new(font.size.max(1.0), font.line_height()));
        buffer.set_size(key.paragraph.map(|paragraph| paragraph.width as f32), None);
        buffer.set_text(&sanitize(&key.text), &attributes, Shaping::Advanced, align);
        buffer.shape_until_scroll(&mut self.system, false);
        buffer
    }
}

impl MeasureText for Fonts {
    fn measure(&mut self, text: &Arc<str>, font: Font, width: Option<f32>) -> Point {
        let (_, size) = self.fit(text, font, width, TextAlign::Start);
        size
    }
}

/// The shaper panics on mixed directions split by the rarer paragraph separators.
fn sanitize(text: &str) -> String {
    let letters = text.chars().take(MAX_CHARACTERS).map(|letter| match letter {
        '\n' | '\u{2029}' | '\u{85}' => '\n',
        _ if letter.is_control() => ' ',
        _ => letter,
    });
    letters.collect()
}

fn lacks_glyphs(buffer: &Buffer) -> bool {
    buffer.layout_runs().flat_map(|run| run.glyphs).any(|glyph| glyph.glyph_id == MISSING_GLYPH)
}

/// An empty text is still one line high.
fn size_of_lines(buffer: &Buffer, font: Font) -> Point {
    let mut width = 0.0;
    let mut lines = 0;
    for run in buffer.layout_runs() {
        width = run.line_w.max(width);
        lines += 1;
    }
    Point::new(width.ceil(), lines.max(1) as f32 * font.line_height())
}

#[cfg(test)]
mod tests {
    use super::*;

    const FONT: Font = Font { size: 14.0, weight: 400 };

    #[test]
    fn awkward_text_is_shaped() {
        let mut fonts = Fonts::default();
        for separator in ['\u{2029}', '\u{85}', '\u{1c}', '\r', '\0'] {
            let text = format!("abc{separator}אבג").into();
            assert!(fonts.measure(&text, FONT, Some(200.0)).x > 0.0, "{separator:?}");
        }
    }

    #[test]
    fn text_wraps_and_bold_is_wider() {
        let mut fonts = Fonts::default();
        let text = "Warren truss".into();
        let line = fonts.measure(&text, FONT, None);
        assert_eq!(fonts.measure(&text, FONT, Some(line.x)), line);
        assert_eq!(fonts.measure(&text, FONT, Some(line.x - 5.0)).y, 2.0 * line.y);
        assert!(fonts.measure(&text, Font { weight: 700, ..FONT }, None).x > line.x);
    }
}
