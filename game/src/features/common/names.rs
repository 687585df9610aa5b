//! Names that come from players and from strangers' files.

/// Begins the id of a level that came with a replay, and so is no part of the content.
pub(crate) const GUEST_MARK: char = '~';

const MAX_NAME_LETTERS: usize = 32;

/// One line, with nothing in it that could steer a terminal or turn the text around it.
pub(crate) fn plain_text(text: &str) -> String {
    text.chars().filter(|&letter| !is_steering(letter)).collect()
}

/// The same, cut short.
pub(crate) fn plain_name(name: &str) -> String {
    plain_text(name).chars().take(MAX_NAME_LETTERS).collect()
}

/// Whether it is a control character, or an unseen one that can turn the text around it.
pub(crate) fn is_steering(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(letter, '\u{2066}'..='\u{2069}')
}

/// Windows puts quotes round a path that it copies.
pub(crate) fn typed_path(text: &str) -> std::path::PathBuf {
    text.trim().trim_matches('"').into()
}
