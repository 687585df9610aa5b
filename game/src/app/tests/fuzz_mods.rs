//! Mutations of what a stranger's mod or level brings: zips, images, fonts, recordings and goals.

use super::source_path;
use crate::content::{Level, embedded_text};
use crate::testing::{Player, fuzz, fuzz_bytes};
use skewback_files::{Asset, Package, Report, Source};
use std::path::PathBuf;
use std::rc::Rc;

const GOALS: &str = r#"
require = [{ when = "used.wood.count <= 30 and design.cost / (design.members - 3) > 0.5", text = "A" }]
challenges = [
  { id = "a", when = "result.sag < 0.02 * used.road.length or not (result.broken == 0)", text = "B" },
  { id = "b", when = "abs(round(result.peak-load * 100) - 50) < 9 ? true : used.wood.cost > 1", text = "C" },
]
"#;

fn example(name: &'static str) -> (&'static str, Vec<u8>) {
    (name, std::fs::read(source_path("examples/moonrail").join(name)).unwrap())
}

/// Returns whether it was taken.
fn show_image(player: &mut Player, name: &str, bytes: &[u8]) -> bool {
    let mut report = Report::default();
    let is_read = skewback_images::read(&Asset::new(name, bytes, 1), &mut report).is_some();
    assert_eq!(report.has_errors(), !is_read, "{report:?}");
    let (_, ending) = name.split_once('.').unwrap();
    is_read && try_file(player, &format!("images/fuzzed.{ending}"), bytes)
}

/// Loads it as a file of the player's own, and returns whether it was taken.
fn try_file(player: &mut Player, name: &str, bytes: &[u8]) -> bool {
    let path = player.path(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(&path, bytes).unwrap();
    player.reload();
    player.draw();
    player.held_sounds();
    std::fs::remove_file(path).unwrap();
    !player.report().has_errors()
}

fn player_who_shows_the_image() -> Player {
    let player = Player::new();
    player.write("ui/a.toml", "panel.a = { anchor = 'center', image = 'fuzzed', width = 90 }");
    player
}

/// Otherwise nearly every change would stop at a checksum.
fn mend_png_checksums(bytes: &mut [u8]) {
    let mut start = 8;
    while let Some(length) = bytes.get(start..start + 4) {
        let end = start + 8 + u32::from_be_bytes(length.try_into().unwrap()) as usize;
        if end + 4 > bytes.len() {
            return;
        }
        let checksum = crc32fast::hash(&bytes[start + 4..end]);
        bytes[end..end + 4].copy_from_slice(&checksum.to_be_bytes());
        start = end + 4;
    }
}

#[test]
fn zips() {
    let mut player = Player::new();
    let mut report = Report::default();
    let files = ["mod.toml", "text/en.ftl", "images/dial.svg"].map(PathBuf::from);
    let zip = Package::folder(&source_path("examples/moonrail")).pack(&files, &mut report);
    fuzz_bytes(&[("mods/a.zip", zip.unwrap())], 0.3, |name, bytes| {
        try_file(&mut player, name, &bytes)
    });
}

#[test]
fn pngs() {
    let mut player = player_who_shows_the_image();
    let icon = std::fs::read(source_path("game/desktop/skewback.png")).unwrap();
    fuzz_bytes(&[("images/icon.png", icon)], 1.0, |name, mut bytes| {
        mend_png_checksums(&mut bytes);
        show_image(&mut player, name, &bytes)
    });
}

#[test]
fn svgs() {
    let mut player = player_who_shows_the_image();
    let names = ["images/dial.svg", "images/earth.svg", "images/hauler.svg", "images/panel.svg"];
    let samples = names.map(example).map(|(name, bytes)| (name, String::from_utf8(bytes).unwrap()));
    fuzz(&samples, 0.3, |name, text| show_image(&mut player, name, text.as_bytes()));
}

#[test]
fn fonts_and_recordings() {
    let mut player = Player::new();
    player.write("themes/default.toml", "font.body = { size = 14, family = 'hack' }");
    let samples = ["fonts/hack.ttf", "sounds/place.wav", "sounds/music.ogg"].map(example);
    fuzz_bytes(&samples, 0.15, |name, bytes| try_file(&mut player, name, &bytes));
}

#[test]
fn goals() {
    let mut player = Player::new();
    let content = player.context().content.clone();
    let plain = embedded_text("levels/first-timber.toml").unwrap().lines();
    let plain: Vec<&str> = plain.filter(|line| !line.starts_with("challenges")).collect();
    fuzz(&[("goals", GOALS.to_owned())], 0.5, |_, goals| {
        let mut report = Report::default();
        let source = Source::new("a", &format!("{goals}\n{}", plain.join("\n")), 1);
        let level = Level::load("first-timber", &source, &content.definitions, &mut report);
        let Some(level) = level else { return false };
        if report.has_errors() {
            return false;
        }
        player.app.replace_content(content.with_level(Rc::new(level)));
        player.act("stop level:first-timber speed:8");
        player.win();
        player.draw();
        true
    });
}
