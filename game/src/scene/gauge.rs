//! The colours that show how near a member is to breaking.

use crate::view::Appearance;
use skewback_paint::Color;

/// The colours of things that a test may bring into sight.
const PASSING_TOKENS: [&str; 9] = [
    "break",
    "break-edge",
    "spark",
    "foam",
    "load",
    "wood",
    "vehicle-cargo",
    "vehicle-paint",
    "vehicle-stripe",
];

/// A gradient from no load, through half, to the load that breaks a member.
pub(super) struct Gradient {
    /// The colour of no load.
    pub(super) low: Color,
    /// The colour of half the breaking load.
    pub(super) middle: Color,
    /// The colour of the breaking load.
    pub(super) high: Color,
}

impl Gradient {
    /// The gradient that the theme and the player's settings ask for.
    pub(super) fn new(appearance: &Appearance) -> Self {
        let [low, middle, high] = if appearance.safe_gauge {
            ["safe-gauge-low", "safe-gauge-middle", "safe-gauge-high"]
        } else {
            ["gauge-low", "gauge-middle", "gauge-high"]
        };
        let theme = &appearance.theme;
        Self { low: theme.color(low), middle: theme.color(middle), high: theme.color(high) }
    }

    /// The colour of a pull or a push, where 1 breaks the member.
    pub(super) fn color(&self, ratio: f32) -> Color {
        let ratio = ratio.abs().min(1.0);
        if ratio < 0.5 {
            self.low.mix(self.middle, 2.0 * ratio)
        } else {
            self.middle.mix(self.high, 2.0 * ratio - 1.0)
        }
    }
}

/// The colour of a load, where 1 breaks the member.
pub(crate) fn gauge(appearance: &Appearance, ratio: f32) -> Color {
    Gradient::new(appearance).color(ratio)
}

/// Colours that may come into a test after its first frame, for a film to keep in its palette.
pub(crate) fn passing_colors(appearance: &Appearance) -> impl Iterator<Item = Color> {
    let loads = (0..=10).map(|tenth| gauge(appearance, tenth as f32 / 10.0));
    loads.chain(PASSING_TOKENS.map(|token| appearance.theme.color(token)))
}
