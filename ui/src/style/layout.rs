//! The style keys that decide a widget's size and place, with their tokens filled in.

use super::{Align, Anchor, Direction, Justify};
use skewback_paint::{Point, Rect, TextStyle};

/// Lengths are logical pixels. A size that is `None` is left to the contents.
#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    pub(crate) anchor: Option<Anchor>,
    pub(crate) width: Option<Size>,
    pub(crate) height: Option<Size>,
    pub(crate) min_width: Option<Size>,
    pub(crate) min_height: Option<Size>,
    pub(crate) max_width: Option<Size>,
    pub(crate) max_height: Option<Size>,
    pub(crate) padding: Sides,
    pub(crate) margin: Sides,
    pub(crate) gap: f32,
    pub(crate) grow: f32,
    pub(crate) align: Option<Align>,
    pub(crate) justify: Option<Justify>,
    pub(crate) wrap: bool,
    pub(crate) direction: Option<Direction>,
    pub(crate) columns: u32,
    pub(crate) font: Option<TextStyle>,
    pub(crate) text_align: Option<Justify>,
    pub(crate) icon_size: f32,
    /// Seconds that a change of look takes.
    pub(crate) transition: f32,
    pub(crate) hidden: bool,
}

/// A width or a height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Size {
    Pixels(f32),
    /// A fraction of the parent's, above 0 and at most 1.
    Share(f32),
}

impl Size {
    /// The pixels, unless this is a share or zero.
    pub(crate) fn fixed(self) -> Option<f32> {
        match self {
            Self::Pixels(pixels) if pixels > 0.0 => Some(pixels),
            _ => None,
        }
    }
}

/// Padding or margins.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sides {
    pub(crate) top: f32,
    pub(crate) right: f32,
    pub(crate) bottom: f32,
    pub(crate) left: f32,
}

impl Sides {
    /// What is left of `rect` inside these.
    pub(crate) fn inset(self, rect: Rect) -> Rect {
        Rect {
            min: rect.min + Point::new(self.left, self.top),
            max: rect.max - Point::new(self.right, self.bottom),
        }
    }
}
