//! Text to draw, and the way that layout learns its size.

use crate::{Color, Point, Rect};
use std::sync::Arc;

/// The height of a line, in sizes of its font.
const LINE_SPACING: f32 = 1.35;

/// How text is lettered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    /// The size of the em square, in logical pixels.
    pub size: f32,
    /// How bold it is, from 100 to 900, where 400 is regular.
    pub weight: u16,
}

impl Font {
    /// The distance from one line to the next, in whole logical pixels.
    pub fn line_height(self) -> f32 {
        (self.size * LINE_SPACING).round().max(1.0)
    }
}

/// A [`Font`] in a family of letters.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TextStyle {
    /// Its size and weight.
    pub font: Font,
    /// The name of a font that the renderer has been given, or of one of the system's families.
    /// With none, it is the built-in one.
    pub family: Option<Arc<str>>,
}

impl TextStyle {
    /// A font in a family, or in the built-in one.
    pub fn new(font: Font, family: Option<Arc<str>>) -> Self {
        Self { font, family }
    }
}

impl std::ops::Deref for TextStyle {
    type Target = Font;

    fn deref(&self) -> &Font {
        &self.font
    }
}

/// Where each line of text sits in the width of its rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextAlign {
    /// Against the edge at which lines start.
    Start,
    /// In the middle.
    Centre,
    /// Against the edge at which lines end.
    End,
}

/// Plain text, wrapped to the width of `rect` and centred in its height.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    /// The characters to draw.
    pub text: Arc<str>,
    /// The size and weight of the letters.
    pub font: Font,
    /// The colour of the letters.
    pub color: Color,
    /// The rectangle that it is set in.
    pub rect: Rect,
    /// Where each line sits in the rectangle's width.
    pub align: TextAlign,
}

/// Gives layout the sizes that the renderer will draw.
pub trait MeasureText {
    /// The width and height of `text` in logical pixels, wrapped to `width` if there is one.
    fn measure(&mut self, text: &Arc<str>, font: Font, width: Option<f32>) -> Point;

    /// The same in a family.
    fn measure_styled(&mut self, text: &Arc<str>, style: &TextStyle, width: Option<f32>) -> Point {
        self.measure(text, style.font, width)
    }
}
