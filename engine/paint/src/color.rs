/// sRGB with straight alpha, each part from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Color(pub [f32; 4]);

impl Color {
    pub const CLEAR: Self = Self([0.0; 4]);

    /// Reads `#rgb`, `#rgba`, `#rrggbb` or `#rrggbbaa`, in either letter case.
    pub fn parse(text: &str) -> Option<Self> {
        let digits: Vec<u32> = text
            .trim()
            .strip_prefix('#')?
            .chars()
            .map(|digit| digit.to_digit(16))
            .collect::<Option<_>>()?;
        let parts: Vec<u32> = match digits.len() {
            3 | 4 => digits.iter().map(|digit| digit * 17).collect(),
            6 | 8 => digits.chunks(2).map(|pair| pair[0] * 16 + pair[1]).collect(),
            _ => return None,
        };
        Some(Self(std::array::from_fn(|index| {
            parts.get(index).map_or(1.0, |&part| part as f32 / 255.0)
        })))
    }

    #[inline]
    pub fn bytes(self) -> [u8; 4] {
        // Adding 2²³ leaves the rounded number in the lowest bits, which is several times faster than a cast.
        self.0.map(|part| (part.clamp(0.0, 1.0) * 255.0 + 8_388_608.0).to_bits() as u8)
    }

    pub fn alpha(self) -> f32 {
        self.0[3]
    }

    pub fn faded(mut self, opacity: f32) -> Self {
        self.0[3] *= opacity;
        self
    }

    /// Weighted by alpha, so that fading from clear does not pass through black.
    #[inline]
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self::blend(self, self.alpha() * (1.0 - share), other, other.alpha() * share)
    }

    /// As it looks when painted on `below`.
    pub fn over(self, below: Self) -> Self {
        Self::blend(self, self.alpha(), below, below.alpha() * (1.0 - self.alpha()))
    }

    #[inline]
    fn blend(first: Self, first_weight: f32, second: Self, second_weight: f32) -> Self {
        let alpha = first_weight + second_weight;
        let part = |index: usize| {
            (first.0[index] * first_weight + second.0[index] * second_weight) / alpha
        };
        if alpha > 0.0 { Self([part(0), part(1), part(2), alpha]) } else { Self::CLEAR }
    }

    /// The WCAG contrast ratio of two opaque colours, from 1 to 21.
    pub fn contrast(self, other: Self) -> f32 {
        let [first, second] = [self, other].map(|Self([red, green, blue, _])| {
            let linear = |part: f32| {
                if part <= 0.04045 { part / 12.92 } else { ((part + 0.055) / 1.055).powf(2.4) }
            };
            0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
        });
        first.max(second) / first.min(second)
    }
}

impl std::fmt::Display for Color {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let bytes = self.bytes();
        f.write_str("#")?;
        bytes[..if bytes[3] == 255 { 3 } else { 4 }]
            .iter()
            .try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_and_long_forms_agree() {
        assert_eq!(Color::parse("#FFF"), Color::parse("#ffffff"));
        assert_eq!(Color::parse("#1a28").unwrap().bytes(), [0x11, 0xaa, 0x22, 0x88]);
        assert_eq!(["fff", "#ff", "#ggg", "#ééé"].map(Color::parse), [None; 4]);
    }

    #[test]
    fn contrast_matches_the_published_figures() {
        let against_white = |text| Color::parse(text).unwrap().contrast(Color([1.0; 4]));
        assert!((against_white("#000") - 21.0).abs() < 0.01);
        assert!((against_white("#767676") - 4.54).abs() < 0.01);
    }
}
