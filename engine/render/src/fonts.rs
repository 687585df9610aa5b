//! Shapes text, once for layout and drawing alike.

use glyphon::cosmic_text::{Align, FeatureTag, FontFeatures};
use glyphon::{Attrs, Buffer, Family, FontSystem, Metrics, Shaping, Weight, fontdb};
use skewback_paint::{Font, MeasureText, Point, Text, TextAlign};
use std::collections::HashMap;
use std::sync::Arc;

/// Shaped texts kept before those not used lately are dropped.
const CACHE_SIZE: usize = 1024;
const MOST_CHARACTERS: usize = 4000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Key {
    text: Arc<str>,
    size: u32,
    weight: u16,
    /// Set only where the text has several lines.
    block: Option<(u32, TextAlign)>,
}

pub(crate) struct Shaped {
    pub(crate) buffer: Buffer,
    pub(crate) size: Point,
    used: bool,
}

/// The embedded font, and the system's once some text needs them. It needs no adapter.
pub struct Fonts {
    pub(crate) system: FontSystem,
    pub(crate) shaped: HashMap<Key, Shaped>,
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
    /// The shaped text's key, and its top left corner.
    pub(crate) fn place(&mut self, text: &Text) -> (Key, Point) {
        let (key, size) = self.fit(&text.text, text.font, Some(text.rect.size().x), text.align);
        let spare = text.rect.size() - size;
        let share = match text.align {
            _ if key.block.is_some() => 0.0,
            TextAlign::Start => 0.0,
            TextAlign::Centre => 0.5,
            TextAlign::End => 1.0,
        };
        (key, text.rect.min + Point::new(spare.x * share, spare.y / 2.0))
    }

    /// Call between frames.
    pub(crate) fn trim(&mut self) {
        if self.shaped.len() > CACHE_SIZE {
            self.shaped.retain(|_, shaped| std::mem::take(&mut shaped.used));
        }
    }

    fn fit(
        &mut self,
        text: &Arc<str>,
        font: Font,
        width: Option<f32>,
        align: TextAlign,
    ) -> (Key, Point) {
        let mut key =
            Key { text: text.clone(), size: font.size.to_bits(), weight: font.weight, block: None };
        let mut size = self.size(&key, font);
        if let Some(width) =
            width.filter(|&width| size.x > width + 0.5 || size.y > font.line_height())
        {
            key.block = Some(((width + 0.5) as u32, align));
            size = self.size(&key, font);
        }
        (key, size)
    }

    fn size(&mut self, key: &Key, font: Font) -> Point {
        if let Some(shaped) = self.shaped.get_mut(key) {
            shaped.used = true;
            return shaped.size;
        }
        let mut buffer = self.shape(key, font);
        let lacks_glyphs =
            buffer.layout_runs().flat_map(|run| run.glyphs).any(|glyph| glyph.glyph_id == 0);
        if lacks_glyphs && !std::mem::replace(&mut self.has_system_fonts, true) {
            self.system.db_mut().load_system_fonts();
            buffer = self.shape(key, font);
        }
        let (width, lines) = buffer
            .layout_runs()
            .fold((0.0, 0), |(width, lines), run| (run.line_w.max(width), lines + 1));
        let size = Point::new(width.ceil(), lines.max(1) as f32 * font.line_height());
        self.shaped.insert(key.clone(), Shaped { buffer, size, used: true });
        size
    }

    fn shape(&mut self, key: &Key, font: Font) -> Buffer {
        // The shaper panics on mixed directions split by the rarer paragraph separators.
        let tamed = key.text.chars().take(MOST_CHARACTERS).map(|letter| match letter {
            '\n' | '\u{2029}' | '\u{85}' => '\n',
            _ if letter.is_control() => ' ',
            _ => letter,
        });
        let mut features = FontFeatures::new();
        // Digits of one width keep a changing number still.
        if !key.text.contains('-') {
            features.enable(FeatureTag::new(b"tnum"));
        }
        let attributes = Attrs::new()
            .family(Family::Name(&self.family))
            .weight(Weight(font.weight))
            .font_features(features);
        let align = match key.block {
            Some((_, TextAlign::Centre)) => Some(Align::Center),
            Some((_, TextAlign::End)) => Some(Align::End),
            _ => None,
        };
        let mut buffer = Buffer::new_empty(Metrics::new(font.size.max(1.0), font.line_height()));
        buffer.set_size(key.block.map(|(width, _)| width as f32), None);
        buffer.set_text(&tamed.collect::<String>(), &attributes, Shaping::Advanced, align);
        buffer.shape_until_scroll(&mut self.system, false);
        buffer
    }
}

impl MeasureText for Fonts {
    fn measure(&mut self, text: &Arc<str>, font: Font, width: Option<f32>) -> Point {
        self.fit(text, font, width, TextAlign::Start).1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn awkward_text_is_shaped() {
        let (mut fonts, font) = (Fonts::default(), Font { size: 14.0, weight: 400 });
        for separator in ['\u{2029}', '\u{85}', '\u{1c}', '\r', '\0'] {
            assert!(fonts.measure(&format!("abc{separator}אבג").into(), font, Some(200.0)).x > 0.0);
        }
    }

    #[test]
    fn text_wraps_and_bold_is_wider() {
        let (mut fonts, font, text) =
            (Fonts::default(), Font { size: 14.0, weight: 400 }, "Warren truss".into());
        let line = fonts.measure(&text, font, None);
        assert_eq!(fonts.measure(&text, font, Some(line.x)), line);
        assert_eq!(fonts.measure(&text, font, Some(line.x - 5.0)).y, 2.0 * line.y);
        assert!(fonts.measure(&text, Font { weight: 700, ..font }, None).x > line.x);
    }
}
