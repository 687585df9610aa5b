use crate::{Color, Point, Rect};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub size: f32,
    /// From 100 to 900, where 400 is regular.
    pub weight: u16,
}

impl Font {
    pub fn line_height(self) -> f32 {
        (self.size * 1.35).round().max(1.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextAlign {
    Start,
    Centre,
    End,
}

/// Plain text, wrapped to the width of `rect` and centred in its height.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub text: Arc<str>,
    pub font: Font,
    pub color: Color,
    pub rect: Rect,
    pub align: TextAlign,
}

/// Gives layout the sizes that the renderer will draw.
pub trait MeasureText {
    /// The width and height of `text`, wrapped to `width` if there is one.
    fn measure(&mut self, text: &Arc<str>, font: Font, width: Option<f32>) -> Point;
}
