//! A design or a level as one line of text: deflated with a checksum, in URL-safe base 64.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use skewback_rules::{Action, Design};

/// The digit is the format's version.
const DESIGN_PREFIX: &str = "SKB1-";
pub(super) const LEVEL_PREFIX: &str = "SKL1-";
const MAX_BYTES: usize = 2 << 20;
const BEST_COMPRESSION: u8 = 9;
/// Words after a code run into it, and may end anywhere in a byte. zlib knows where it stops.
const BASE_64: GeneralPurpose =
    GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

/// It holds the design's `load` action.
pub(crate) fn encode(design: &Design) -> String {
    pack(DESIGN_PREFIX, &Action::Load(design.listed()).to_string())
}

pub(crate) fn decode(text: &str) -> Option<Action> {
    let action = unpack(DESIGN_PREFIX, text)?.parse().ok()?;
    matches!(action, Action::Load(_)).then_some(action)
}

pub(super) fn pack(prefix: &str, text: &str) -> String {
    let packed = compress_to_vec_zlib(text.as_bytes(), BEST_COMPRESSION);
    format!("{prefix}{}", BASE_64.encode(packed))
}

/// Line breaks, and whatever stands before the code or after it, do not matter.
pub(super) fn unpack(prefix: &str, text: &str) -> Option<String> {
    let (_, after_prefix) = text.split_once(prefix)?;
    let mut letters: String = after_prefix
        .chars()
        .filter(|letter| !letter.is_whitespace())
        .take_while(|&letter| letter.is_ascii_alphanumeric() || "-_".contains(letter))
        .take(MAX_BYTES)
        .collect();
    // One letter more than a multiple of four is less than a byte.
    if letters.len() % 4 == 1 {
        letters.pop();
    }
    let packed = BASE_64.decode(letters).ok()?;
    String::from_utf8(decompress_to_vec_zlib_with_limit(&packed, MAX_BYTES).ok()?).ok()
}
