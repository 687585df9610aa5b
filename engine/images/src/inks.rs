//! Carries `currentColor` and `var(--token)` through usvg, which knows only plain colours. Each is
//! swapped for a colour that stands in for it.

use skewback_paint::{Color, Ink};

/// The red and the green of every stand-in. Its blue is the ink's number.
const STAND_IN: [u8; 2] = [1, 254];
const BLACK: Color = Color([0.0, 0.0, 0.0, 1.0]);

/// The inks of one file.
pub(crate) struct Inks {
    inks: Vec<Ink>,
}

impl Inks {
    /// Also returns the text with the stand-ins.
    pub(crate) fn take_from(text: &str) -> (Self, String) {
        let mut inks = Self { inks: Vec::new() };
        let current = inks.stand_in(Ink::Current);
        let text = text.replace("currentColor", &current).replace("currentcolor", &current);
        let mut pieces = text.split("var(--");
        let mut swapped = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let Some((inside, rest)) = split_at_closing_bracket(piece) else {
                swapped += piece;
                continue;
            };
            let (name, otherwise) = inside.split_once(',').unwrap_or((inside, ""));
            let otherwise = Color::parse(otherwise).unwrap_or(BLACK);
            swapped += &inks.stand_in(Ink::Token(name.trim().to_lowercase(), otherwise));
            swapped += rest;
        }
        (inks, swapped)
    }

    pub(crate) fn of(&self, usvg::Color { red, green, blue }: usvg::Color) -> Ink {
        match self.inks.get(usize::from(blue)) {
            Some(ink) if [red, green] == STAND_IN => ink.clone(),
            _ => Ink::Fixed(Color([red, green, blue, u8::MAX].map(|byte| f32::from(byte) / 255.0))),
        }
    }

    /// Past 256 of them, the last is used again.
    fn stand_in(&mut self, ink: Ink) -> String {
        if !self.inks.contains(&ink) && self.inks.len() <= u8::MAX.into() {
            self.inks.push(ink.clone());
        }
        let number = self.inks.iter().position(|known| *known == ink).unwrap_or(u8::MAX.into());
        let [red, green] = STAND_IN;
        format!("#{red:02x}{green:02x}{number:02x}")
    }
}

/// For text that begins inside one bracket.
fn split_at_closing_bracket(text: &str) -> Option<(&str, &str)> {
    let mut depth = 0;
    for (at, bracket) in text.match_indices(['(', ')']) {
        depth += if bracket == "(" { 1 } else { -1 };
        if depth < 0 {
            return Some((&text[..at], &text[at + 1..]));
        }
    }
    None
}
