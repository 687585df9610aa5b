//! A design as one line of text: its `load` action, deflated with a checksum, in URL-safe base 64.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use skewback_rules::{Action, Design};

/// The digit is the format's version.
const PREFIX: &str = "SKB1-";
const MOST_BYTES: usize = 2 << 20;

pub(crate) fn encode(design: &Design) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(
        Action::Load(design.listed()).to_string().as_bytes(),
        9,
    );
    format!("{PREFIX}{}", BASE64_URL_SAFE_NO_PAD.encode(packed))
}

/// Line breaks, and whatever stands before the code or after its last letter, do not matter.
pub(crate) fn decode(text: &str) -> Option<Action> {
    let letters = text.split_once(PREFIX)?.1.chars().filter(|letter| !letter.is_whitespace());
    let code = String::from_iter(
        letters
            .take_while(|&letter| letter.is_ascii_alphanumeric() || "-_".contains(letter))
            .take(MOST_BYTES),
    );
    let unpacked = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(
        &BASE64_URL_SAFE_NO_PAD.decode(code).ok()?,
        MOST_BYTES,
    )
    .ok()?;
    String::from_utf8(unpacked)
        .ok()?
        .parse()
        .ok()
        .filter(|action| matches!(action, Action::Load(_)))
}
