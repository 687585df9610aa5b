//! Lengths, angles and distances that the player types.

use skewback_physics::Vec2;

/// In metres or degrees. No level is wider.
const MAX_SIZE: f64 = 4000.0;

/// The fields of a form, in order. Each may be left empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Typed {
    Numbers([Option<f64>; 3]),
    Unreadable,
}

impl Typed {
    /// Fields are parted by colons. A decimal comma, and a unit after the number, are understood.
    pub(super) fn parse(text: &str) -> Self {
        let mut numbers = [None; 3];
        for (index, field) in text.split(':').enumerate() {
            let field = field.trim().trim_end_matches(['m', '°']).trim_end();
            let number = field.replace(',', ".").replace('−', "-").parse::<f64>();
            match (numbers.get_mut(index), number) {
                (Some(_), _) if field.is_empty() => {}
                (Some(slot), Ok(number)) if number.abs() <= MAX_SIZE => *slot = Some(number),
                _ => return Self::Unreadable,
            }
        }
        Self::Numbers(numbers)
    }
}

/// A stroke of this length and slope, which keeps what is not given from `aimed`. It goes the way
/// that `aimed` does, to the left or right and up or down, unless the slope is negative.
pub(super) fn span(aimed: Vec2, length: Option<f64>, slope_degrees: Option<f64>) -> Vec2 {
    let slope = slope_degrees.map_or_else(|| aimed.y.abs().atan2(aimed.x.abs()), f64::to_radians);
    let sign = |metres: f64| if metres < 0.0 { -1.0 } else { 1.0 };
    Vec2::new(slope.cos() * sign(aimed.x), slope.sin() * sign(aimed.y))
        * length.unwrap_or(aimed.length())
}
