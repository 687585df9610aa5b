//! Shapes text, once for layout and drawing alike.

use crate::Typeface;
use crate::families::{Face, Families};
use glyphon::cosmic_text::{Align, FeatureTag, FontFeatures};
use glyphon::{Attrs, Buffer, Family, LayoutGlyph, Metrics, Shaping, Weight};
use skewback_paint::{Font, MeasureText, Point, Text, TextAlign, TextStyle};
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

/// Shaped texts kept before those not used lately are dropped.
const CACHE_SIZE: usize = 1024;
/// A longer text is cut short.
const MAX_CHARACTERS: usize = 4000;
/// Logical pixels by which a line may overrun its box, so that rounding does not wrap it.
const WRAP_TOLERANCE: f32 = 0.5;
/// The glyph that a font gives for a character that it lacks.
const MISSING_GLYPH: u16 = 0;
/// The only weights that a font for another script can be counted on to have.
const REGULAR: u16 = 400;
const BOLD: u16 = 700;
/// At the start of a paragraph, each sets its direction.
const LEFT_TO_RIGHT_MARK: char = '\u{200e}';
const RIGHT_TO_LEFT_MARK: char = '\u{200f}';

/// Everything that decides how a text is shaped.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TextKey {
    text: Arc<str>,
    /// The font's size, in a form that can be hashed.
    size_bits: u32,
    weight: u16,
    family: Option<Arc<str>>,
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

/// The embedded font, those given, and the system's once some text needs them. It needs no adapter.
#[derive(Default)]
pub struct Fonts {
    pub(crate) families: Families,
    pub(crate) shaped: HashMap<TextKey, ShapedText>,
    language: String,
    is_right_to_left: bool,
}

impl Fonts {
    /// Makes each typeface the family of its name, in place of those given before.
    pub fn set_typefaces(&mut self, typefaces: &BTreeMap<String, Typeface>) {
        if self.families.set_typefaces(typefaces) {
            self.shaped.clear();
        }
    }

    /// The language picks the fonts for scripts that a family lacks. Its direction is that of every
    /// paragraph which mixes the two, and decides at which edge lines start.
    pub fn set_language(&mut self, tag: &str, is_right_to_left: bool) {
        if self.language != tag || self.is_right_to_left != is_right_to_left {
            tag.clone_into(&mut self.language);
            self.is_right_to_left = is_right_to_left;
            self.families.set_language(tag);
            self.shaped.clear();
        }
    }

    /// Whether a name stands for a typeface that was given, or for one of the system's families.
    pub fn has_family(&mut self, name: &str) -> bool {
        self.families.find(name).is_some()
    }

    /// The share of a line's spare room that lies on its left.
    fn share_on_left(&self, align: TextAlign) -> f32 {
        match align {
            TextAlign::Centre => 0.5,
            _ if (align == TextAlign::End) == self.is_right_to_left => 0.0,
            _ => 1.0,
        }
    }

    /// Shapes a text, aligns it across its rectangle, and centres it from top to bottom.
    pub(crate) fn place(&mut self, text: &Text, family: Option<&Arc<str>>) -> PlacedText {
        let style = TextStyle::new(text.font, family.cloned());
        let (key, size) = self.fit(&text.text, &style, Some(text.rect.size().x), text.align);
        let spare = text.rect.size() - size;
        // The shaper has aligned the lines of a paragraph.
        let share_on_left =
            if key.paragraph.is_some() { 0.0 } else { self.share_on_left(text.align) };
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
        style: &TextStyle,
        width: Option<f32>,
        align: TextAlign,
    ) -> (TextKey, Point) {
        let font = style.font;
        let mut key = TextKey {
            text: text.clone(),
            size_bits: font.size.to_bits(),
            weight: font.weight,
            family: style.family.clone(),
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
        let face = self.families.choose(key.family.as_ref(), key.weight);
        let mut buffer = self.shape(key, font, &face);
        if glyphs(&buffer)
            .any(|glyph| glyph.glyph_id == MISSING_GLYPH || Some(glyph.font_id) != face.id)
        {
            self.families.load_system_fonts();
            let weight = if key.weight > (REGULAR + BOLD) / 2 { BOLD } else { REGULAR };
            let face = self.families.choose(key.family.as_ref(), weight);
            buffer = self.shape(key, font, &face);
        }
        let size = size_of_lines(&buffer, font);
        self.shaped.insert(key.clone(), ShapedText { buffer, size, used_since_trim: true });
        size
    }

    fn shape(&mut self, key: &TextKey, font: Font, face: &Face) -> Buffer {
        let mut features = FontFeatures::new();
        // Digits of one width keep a changing number still.
        if !key.text.contains('-') {
            features.enable(FeatureTag::new(b"tnum"));
        }
        let attributes = Attrs::new()
            .family(Family::Name(&face.family))
            .weight(Weight(face.weight))
            .font_features(features);
        let align = match key.paragraph.map(|paragraph| self.share_on_left(paragraph.align)) {
            None | Some(0.0) => Align::Left,
            Some(1.0) => Align::Right,
            Some(_) => Align::Center,
        };
        let mut buffer = Buffer::new_empty(Metrics::new(font.size.max(1.0), font.line_height()));
        buffer.set_size(key.paragraph.map(|paragraph| paragraph.width as f32), None);
        let text = with_direction(sanitize(&key.text), self.is_right_to_left);
        buffer.set_text(&text, &attributes, Shaping::Advanced, Some(align));
        buffer.shape_until_scroll(&mut self.families.system, false);
        buffer
    }
}

impl MeasureText for Fonts {
    fn measure(&mut self, text: &Arc<str>, font: Font, width: Option<f32>) -> Point {
        self.measure_styled(text, &TextStyle::new(font, None), width)
    }

    fn measure_styled(&mut self, text: &Arc<str>, style: &TextStyle, width: Option<f32>) -> Point {
        let (_, size) = self.fit(text, style, width, TextAlign::Start);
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

/// Text with no letter that runs from right to left, such as a figure or a line that is not yet
/// translated, is left as it is.
fn with_direction(text: String, is_right_to_left: bool) -> String {
    let runs_leftward = |letter| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    if !text.contains(runs_leftward) {
        return text;
    }
    let mark = if is_right_to_left { RIGHT_TO_LEFT_MARK } else { LEFT_TO_RIGHT_MARK };
    format!("{mark}{}", text.replace('\n', &format!("\n{mark}")))
}

fn glyphs(buffer: &Buffer) -> impl Iterator<Item = &LayoutGlyph> {
    buffer.layout_runs().flat_map(|run| run.glyphs)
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

    /// Each glyph's byte in the text and the family that drew it, from left to right.
    fn drawn(fonts: &mut Fonts, text: &str, style: &TextStyle) -> Vec<(usize, String)> {
        let (key, _) = fonts.fit(&text.into(), style, None, TextAlign::Start);
        let mut glyphs: Vec<_> = glyphs(&fonts.shaped[&key].buffer).filter(|g| g.w > 0.0).collect();
        glyphs.sort_by(|a, b| a.x.total_cmp(&b.x));
        let family = |id| fonts.families.system.db().face(id).unwrap().families[0].0.clone();
        glyphs.into_iter().map(|glyph| (glyph.start, family(glyph.font_id))).collect()
    }

    #[test]
    fn the_language_sets_the_direction_and_not_the_first_letter() {
        let mut fonts = Fonts::default();
        let style = TextStyle::new(FONT, None);
        let mut first_letter_is_leftmost = |tag, is_right_to_left, text| {
            fonts.set_language(tag, is_right_to_left);
            let glyphs = drawn(&mut fonts, text, &style);
            glyphs.iter().min() == glyphs.first()
        };
        assert!(!first_letter_is_leftmost("he", true, "S אב"));
        assert!(first_letter_is_leftmost("he", true, "834 / 900"));
        assert!(first_letter_is_leftmost("en", false, "א won"));
    }

    #[test]
    #[ignore = "needs the Noto fonts"]
    fn the_language_picks_the_font_at_every_weight() {
        let mut fonts = Fonts::default();
        for (tag, text, family) in [
            ("ja-JP", "直", "Noto Sans CJK JP"),
            ("zh-hant", "直", "Noto Sans CJK TC"),
            ("zh", "直", "Noto Sans CJK SC"),
            ("ar", "ض", "Noto Sans Arabic"),
        ] {
            fonts.set_language(tag, false);
            for weight in [400, 500, 600, 700, 800] {
                let style = TextStyle::new(Font { weight, ..FONT }, None);
                assert_eq!(drawn(&mut fonts, text, &style)[0].1, family, "{tag} {weight}");
            }
        }
    }

    #[test]
    fn a_typeface_is_used_by_its_name_until_it_is_taken_away() {
        let mut fonts = Fonts::default();
        let typeface = Typeface::new(ttf_inter::REGULAR.into()).unwrap();
        let style = TextStyle::new(Font { weight: 600, ..FONT }, Some("mine".into()));
        fonts.set_typefaces(&[("mine".to_owned(), typeface)].into());
        assert_eq!(drawn(&mut fonts, "a", &style)[0].1, "fonts/mine");
        fonts.set_typefaces(&BTreeMap::new());
        assert!(drawn(&mut fonts, "a", &style)[0].1.starts_with("Inter"));
        assert!(Typeface::new(ttf_inter::REGULAR[..9000].into()).is_err());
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
