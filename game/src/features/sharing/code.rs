//! A design as one line of text: its `load` action, deflated with a checksum, in URL-safe base 64.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use skewback_rules::{Action, Design};

/// The digit is the format's version.
const PREFIX: &str = "SKB1-";
const MAX_BYTES: usize = 2 << 20;
const BEST_COMPRESSION: u8 = 9;

pub(crate) fn encode(design: &Design) -> String {
    let text = Action::Load(design.listed()).to_string();
    let packed = compress_to_vec_zlib(text.as_bytes(), BEST_COMPRESSION);
    format!("{PREFIX}{}", BASE64_URL_SAFE_NO_PAD.encode(packed))
}

/// Line breaks, and whatever stands before the code or after its last letter, do not matter.
pub(crate) fn decode(text: &str) -> Option<Action> {
    let (_, after_prefix) = text.split_once(PREFIX)?;
    let letters: String = after_prefix
        .chars()
        .filter(|letter| !letter.is_whitespace())
        .take_while(|&letter| letter.is_ascii_alphanumeric() || "-_".contains(letter))
        .take(MAX_BYTES)
        .collect();
    let packed = BASE64_URL_SAFE_NO_PAD.decode(letters).ok()?;
    let unpacked = decompress_to_vec_zlib_with_limit(&packed, MAX_BYTES).ok()?;
    let action = String::from_utf8(unpacked).ok()?.parse().ok()?;
    matches!(action, Action::Load(_)).then_some(action)
}
