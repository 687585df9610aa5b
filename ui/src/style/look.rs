//! The colours and shape that a widget is painted with, and the states that change them.

use skewback_files::At;
use skewback_paint::{Color, Point};

/// How a widget looks at one moment. Lengths are logical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Look {
    pub(crate) fill: Color,
    /// The `color` key, which children inherit.
    pub(crate) text: Color,
    pub(crate) border: Color,
    pub(crate) accent: Color,
    pub(crate) track: Color,
    pub(crate) shadow: Color,
    pub(crate) border_width: f32,
    pub(crate) shadow_size: f32,
    pub(crate) radius: f32,
    pub(crate) opacity: f32,
    pub(crate) background: Background,
    pub(crate) motion: Motion,
}

/// The image behind a widget.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Background {
    /// Its place among the document's images.
    pub(crate) image: Option<usize>,
    pub(crate) slice: f32,
    pub(crate) slice_width: Option<f32>,
}

/// How a widget is moved from where layout put it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Motion {
    pub(crate) offset: Point,
    pub(crate) scale: f32,
    pub(crate) degrees: f32,
}

impl Default for Motion {
    fn default() -> Self {
        Self { offset: Point::ZERO, scale: 1.0, degrees: 0.0 }
    }
}

impl Motion {
    /// Whether it does more than shift.
    pub(crate) fn is_warped(self) -> bool {
        self.scale != 1.0 || self.degrees != 0.0
    }
}

/// The keys of a [`Look`] that a style sets. Colours keep their places, for the contrast check.
#[derive(Clone, Debug, Default)]
pub(crate) struct StyleOverride {
    pub(crate) fill: Option<At<Color>>,
    pub(crate) text: Option<At<Color>>,
    pub(super) border: Option<At<Color>>,
    pub(super) accent: Option<At<Color>>,
    pub(super) track: Option<At<Color>>,
    pub(super) shadow: Option<At<Color>>,
    pub(super) border_width: Option<f32>,
    pub(super) shadow_size: Option<f32>,
    pub(super) radius: Option<f32>,
    pub(super) opacity: Option<f32>,
    pub(crate) background: Option<Option<usize>>,
    pub(super) slice: Option<f32>,
    pub(super) slice_width: Option<f32>,
    pub(super) offset_x: Option<f32>,
    pub(super) offset_y: Option<f32>,
    pub(super) scale: Option<f32>,
    pub(super) rotation: Option<f32>,
}

impl Look {
    /// The look before any style, which has only the parent's text colour.
    pub(crate) fn inheriting(text: Color) -> Self {
        Self { text, opacity: 1.0, ..Self::default() }
    }

    pub(crate) fn overridden_by(self, style: &StyleOverride) -> Self {
        let color = |given: &Option<At<Color>>, own| given.as_ref().map_or(own, |at| at.value);
        Self {
            fill: color(&style.fill, self.fill),
            text: color(&style.text, self.text),
            border: color(&style.border, self.border),
            accent: color(&style.accent, self.accent),
            track: color(&style.track, self.track),
            shadow: color(&style.shadow, self.shadow),
            border_width: style.border_width.unwrap_or(self.border_width),
            shadow_size: style.shadow_size.unwrap_or(self.shadow_size),
            radius: style.radius.unwrap_or(self.radius),
            opacity: style.opacity.unwrap_or(self.opacity),
            background: Background {
                image: style.background.unwrap_or(self.background.image),
                slice: style.slice.unwrap_or(self.background.slice),
                slice_width: style.slice_width.or(self.background.slice_width),
            },
            motion: Motion {
                offset: Point::new(
                    style.offset_x.unwrap_or(self.motion.offset.x),
                    style.offset_y.unwrap_or(self.motion.offset.y),
                ),
                scale: style.scale.unwrap_or(self.motion.scale),
                degrees: style.rotation.unwrap_or(self.motion.degrees),
            },
        }
    }

    /// This look at a `share` of 0, and `other` at 1.
    pub(crate) fn mix(self, other: Self, share: f32) -> Self {
        let lerp = |from: f32, to: f32| from + (to - from) * share;
        Self {
            fill: self.fill.mix(other.fill, share),
            text: self.text.mix(other.text, share),
            border: self.border.mix(other.border, share),
            accent: self.accent.mix(other.accent, share),
            track: self.track.mix(other.track, share),
            shadow: self.shadow.mix(other.shadow, share),
            border_width: lerp(self.border_width, other.border_width),
            shadow_size: lerp(self.shadow_size, other.shadow_size),
            radius: lerp(self.radius, other.radius),
            opacity: lerp(self.opacity, other.opacity),
            background: other.background,
            motion: Motion {
                offset: self.motion.offset.lerp(other.motion.offset, share),
                scale: lerp(self.motion.scale, other.motion.scale),
                degrees: lerp(self.motion.degrees, other.motion.degrees),
            },
        }
    }
}

impl StyleOverride {
    pub(super) fn sets_a_color(&self) -> bool {
        let colors =
            [&self.fill, &self.text, &self.border, &self.accent, &self.track, &self.shadow];
        colors.iter().any(|color| color.is_some())
    }
}

/// A condition of a widget that has a look of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Hover,
    Selected,
    Focused,
    Pressed,
    Disabled,
}

impl State {
    /// In the order in which their looks are applied, so that the last wins.
    pub(crate) const ALL: [Self; 5] =
        [Self::Hover, Self::Selected, Self::Focused, Self::Pressed, Self::Disabled];

    /// The key that content writes its look under.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Hover => "hover",
            Self::Selected => "selected",
            Self::Focused => "focused",
            Self::Pressed => "pressed",
            Self::Disabled => "disabled",
        }
    }
}

/// The states that a widget is in.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct States {
    pub(crate) hover: bool,
    pub(crate) selected: bool,
    pub(crate) focused: bool,
    pub(crate) pressed: bool,
    pub(crate) disabled: bool,
}

impl States {
    pub(crate) fn contains(self, state: State) -> bool {
        match state {
            State::Hover => self.hover,
            State::Selected => self.selected,
            State::Focused => self.focused,
            State::Pressed => self.pressed,
            State::Disabled => self.disabled,
        }
    }
}
