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

/// A stroke of this length, at this angle anticlockwise from the right. It keeps what is not given
/// from `aimed`.
pub(super) fn span(aimed: Vec2, length: Option<f64>, degrees: Option<f64>) -> Vec2 {
    let angle = degrees.map_or_else(|| aimed.y.atan2(aimed.x), f64::to_radians);
    Vec2::new(angle.cos(), angle.sin()) * length.unwrap_or(aimed.length())
}
