//! Colours: reading and writing them, blending them, and measuring their contrast.

use std::fmt;

/// 2²³. Added to a smaller `f32`, it leaves that number, rounded, in the lowest bits of the sum.
const ROUNDING_BIAS: f32 = 8_388_608.0;
/// The light that WCAG takes a screen to reflect, as a share of white.
const FLARE: f32 = 0.05;

/// A colour in sRGB with straight alpha.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Color(
    /// Red, green, blue and alpha, each from 0 to 1.
    pub [f32; 4],
);

impl Color {
    /// Wholly transparent.
    pub const CLEAR: Self = Self([0.0; 4]);

    /// Reads `#rgb`, `#rgba`, `#rrggbb` or `#rrggbbaa`, in either letter case.
    pub fn parse(text: &str) -> Option<Self> {
        let hex = text.trim().strip_prefix('#')?;
        let digits: Vec<u32> =
            hex.chars().map(|digit| digit.to_digit(16)).collect::<Option<_>>()?;
        let bytes: Vec<u32> = match digits.len() {
            3 | 4 => digits.iter().map(|digit| digit * 0x11).collect(),
            6 | 8 => digits.chunks(2).map(|pair| pair[0] * 0x10 + pair[1]).collect(),
            _ => return None,
        };
        // It is opaque unless it gives an alpha.
        let mut channels = [1.0; 4];
        for (channel, byte) in channels.iter_mut().zip(bytes) {
            *channel = byte as f32 / 255.0;
        }
        Some(Self(channels))
    }

    /// Red, green, blue and alpha, each clamped and rounded to a byte.
    #[inline]
    pub fn bytes(self) -> [u8; 4] {
        // This is several times faster than rounding and casting.
        self.0.map(|channel| (channel.clamp(0.0, 1.0) * 255.0 + ROUNDING_BIAS).to_bits() as u8)
    }

    /// Its opacity, from 0 to 1.
    pub fn alpha(self) -> f32 {
        let Self([.., alpha]) = self;
        alpha
    }

    /// The same colour with its alpha multiplied by `opacity`.
    pub fn faded(self, opacity: f32) -> Self {
        let Self([red, green, blue, alpha]) = self;
        Self([red, green, blue, alpha * opacity])
    }

    /// The colour a `share` of the way to `other`. It is weighted by alpha, so that fading from
    /// clear does not pass through black.
    #[inline]
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self::blend(self, self.alpha() * (1.0 - share), other, other.alpha() * share)
    }

    /// The colour that is seen when this is painted on `below`.
    pub fn over(self, below: Self) -> Self {
        Self::blend(self, self.alpha(), below, below.alpha() * (1.0 - self.alpha()))
    }

    /// The weighted mean of two colours, with the sum of the weights as its alpha.
    #[inline]
    fn blend(Self(first): Self, first_weight: f32, Self(second): Self, second_weight: f32) -> Self {
        let alpha = first_weight + second_weight;
        let mean = |channel: usize| {
            (first[channel] * first_weight + second[channel] * second_weight) / alpha
        };
        if alpha > 0.0 { Self([mean(0), mean(1), mean(2), alpha]) } else { Self::CLEAR }
    }

    /// The WCAG contrast ratio of two opaque colours, from 1 to 21.
    pub fn contrast(self, other: Self) -> f32 {
        let first = self.relative_luminance() + FLARE;
        let second = other.relative_luminance() + FLARE;
        first.max(second) / first.min(second)
    }

    /// As WCAG defines it: 0 for black, and 1 for white.
    fn relative_luminance(self) -> f32 {
        let Self([red, green, blue, _]) = self;
        0.2126 * srgb_to_linear(red)
            + 0.7152 * srgb_to_linear(green)
            + 0.0722 * srgb_to_linear(blue)
    }
}

/// The sRGB transfer function.
fn srgb_to_linear(channel: f32) -> f32 {
    if channel <= 0.04045 { channel / 12.92 } else { ((channel + 0.055) / 1.055).powf(2.4) }
}

impl fmt::Display for Color {
    /// Writes `#rrggbb`, or `#rrggbbaa` unless it is opaque.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue, alpha] = self.bytes();
        write!(f, "#{red:02x}{green:02x}{blue:02x}")?;
        if alpha != u8::MAX {
            write!(f, "{alpha:02x}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RED: Color = Color([1.0, 0.0, 0.0, 1.0]);
    const BLUE: Color = Color([0.0, 0.0, 1.0, 1.0]);

    #[test]
    fn short_and_long_forms_agree() {
        assert_eq!(Color::parse("#FFF"), Color::parse("#ffffff"));
        assert_eq!(Color::parse("#1a28").unwrap().bytes(), [0x11, 0xaa, 0x22, 0x88]);
        assert_eq!(["fff", "#ff", "#ggg", "#ééé"].map(Color::parse), [None; 4]);
    }

    #[test]
    fn a_colour_is_written_as_it_was_read() {
        for text in ["#0a7fe3", "#0a7fe380", "#00000000"] {
            assert_eq!(Color::parse(text).unwrap().to_string(), text);
        }
    }

    #[test]
    fn bytes_are_rounded_and_clamped() {
        for byte in 0..=u8::MAX {
            let level = |offset: f32| (f32::from(byte) + offset) / 255.0;
            assert_eq!(Color([level(-0.4), level(0.4), -3.0, 3.0]).bytes(), [byte, byte, 0, 255]);
        }
    }

    #[test]
    fn painting_over_follows_porter_and_duff() {
        assert_eq!(RED.faded(0.25).over(BLUE), Color([0.25, 0.0, 0.75, 1.0]));
        assert_eq!(RED.faded(0.5).over(BLUE.faded(0.5)), Color([2.0 / 3.0, 0.0, 1.0 / 3.0, 0.75]));
        assert_eq!(Color::CLEAR.over(Color::CLEAR), Color::CLEAR);
    }

    #[test]
    fn fading_in_from_clear_does_not_darken() {
        assert_eq!(Color::CLEAR.mix(RED, 0.25), Color([1.0, 0.0, 0.0, 0.25]));
    }

    #[test]
    fn contrast_matches_the_published_figures() {
        let against_white = |text| Color::parse(text).unwrap().contrast(Color([1.0; 4]));
        assert!((against_white("#000") - 21.0).abs() < 0.01);
        assert!((against_white("#767676") - 4.54).abs() < 0.01);
    }
}
