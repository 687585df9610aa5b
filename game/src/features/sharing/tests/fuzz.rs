//! Mutations of a design code, and of what is packed in one.

use crate::features::sharing::code::{decode, encode};
use crate::testing::{Player, fuzz};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use skewback_rules::Action;

/// With a space after each letter past the prefix, so that each is mutated by itself.
fn spaced_out(code: &str) -> String {
    let mut spaced = String::new();
    for (index, letter) in code.chars().enumerate() {
        spaced.push(letter);
        if index >= "SKB1".len() {
            spaced.push(' ');
        }
    }
    spaced
}

#[test]
fn design_codes() {
    let mut player = Player::on("first-timber");
    player.build_solution();
    let design = player.context().session.design().clone();
    let load = Action::Load(design.listed());

    fuzz(&[("code", spaced_out(&encode(&design)))], 5.0, |_, text| {
        let Some(decoded) = decode(text) else { return false };
        assert_eq!(decoded, load, "the checksum let it by");
        true
    });

    fuzz(&[("contents", load.to_string())], 1.0, |_, text| {
        let packed = compress_to_vec_zlib(text.as_bytes(), 1);
        let code = format!("SKB1-{}", BASE64_URL_SAFE_NO_PAD.encode(packed));
        player.set_clipboard(&code);
        player.act("paste-code");
        player.try_out();
        decode(&code).is_some()
    });
}
