//! Which binding a key means, on any keyboard: the character first, and then the key's place.

use winit::keyboard::{Key, KeyCode, PhysicalKey};

/// The name that bindings know a key by, such as `z` or `left`. `is_bound` says whether any has a name.
///
/// A Latin letter is always itself. So is any other character that is bound. Otherwise it is what
/// the key in that place types on a US keyboard, so that French digits need no Shift, and a Russian
/// keyboard needs no switching.
pub(super) fn name(
    key: &Key,
    place: PhysicalKey,
    is_bound: &dyn Fn(&str) -> bool,
) -> Option<String> {
    match key {
        Key::Named(named) => Some(format!("{named:?}").trim_start_matches("Arrow").to_lowercase()),
        Key::Character(typed) => {
            let typed = typed.to_lowercase();
            let is_itself =
                typed.starts_with(|first: char| first.is_ascii_alphabetic()) || is_bound(&typed);
            // A sign where the US has a letter, like the French `;`, must not stand for that letter.
            let is_mistaken =
                |name: &str| typed.is_ascii() && name.starts_with(char::is_alphabetic);
            let by_place = on_us_keyboard(place).filter(|name| !is_itself && !is_mistaken(name));
            Some(by_place.unwrap_or(typed))
        }
        Key::Dead(_) => on_us_keyboard(place),
        Key::Unidentified(_) => None,
    }
}

fn on_us_keyboard(place: PhysicalKey) -> Option<String> {
    let PhysicalKey::Code(code) = place else { return None };
    let sign = match code {
        KeyCode::Backquote => "`",
        KeyCode::Minus => "-",
        KeyCode::Equal => "=",
        KeyCode::BracketLeft => "[",
        KeyCode::BracketRight => "]",
        KeyCode::Backslash => "\\",
        KeyCode::Semicolon => ";",
        KeyCode::Quote => "'",
        KeyCode::Comma => ",",
        KeyCode::Period => ".",
        KeyCode::Slash => "/",
        _ => {
            let name = format!("{code:?}");
            return name.strip_prefix("Digit").or(name.strip_prefix("Key")).map(str::to_lowercase);
        }
    };
    Some(sign.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::built_in_content;

    #[test]
    fn french_german_and_russian_keys_reach_the_games_bindings() {
        let interface = built_in_content().interface;
        for (typed, place, meant) in [
            // French.
            ("-", KeyCode::Digit6, "-"),
            ("6", KeyCode::Digit6, "6"),
            ("&", KeyCode::Digit1, "1"),
            ("é", KeyCode::Digit2, "2"),
            ("[", KeyCode::Digit5, "["),
            ("a", KeyCode::KeyQ, "a"),
            (",", KeyCode::KeyM, ","),
            ("?", KeyCode::KeyM, "?"),
            // German.
            ("[", KeyCode::Digit8, "["),
            ("]", KeyCode::Digit9, "]"),
            ("Z", KeyCode::KeyY, "z"),
            ("+", KeyCode::BracketRight, "+"),
            // Russian.
            ("б", KeyCode::Comma, ","),
            ("ю", KeyCode::Period, "."),
            ("х", KeyCode::BracketLeft, "["),
            ("Ъ", KeyCode::BracketRight, "]"),
            ("я", KeyCode::KeyZ, "z"),
        ] {
            let found = name(&Key::Character(typed.into()), place.into(), &|name| {
                interface.binds_key(name)
            });
            assert_eq!(found.as_deref(), Some(meant), "{typed}");
        }
    }
}
