//! Names that come from players and from strangers' files.

/// Begins the id of a level that came with a replay, and so is no part of the content.
pub(crate) const GUEST_MARK: char = '~';

const MAX_NAME_LETTERS: usize = 32;

/// One short line, with nothing in it that could steer a terminal or turn the text around it.
pub(crate) fn plain_name(name: &str) -> String {
    name.chars().filter(|&letter| !is_steering(letter)).take(MAX_NAME_LETTERS).collect()
}

fn is_steering(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
