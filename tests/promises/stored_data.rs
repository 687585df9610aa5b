//! A release's replays, and its whole content used as a mod.

use super::release::{Release, copy_folder};
use crate::image::{Image, Pixel};
use crate::support::{TestDir, list, text};
use serde_json::Value;

/// The pixels that a colour must cover, at 1280×720, to count as drawn.
const MIN_AREA: usize = 1000;

#[test]
fn every_replay_verifies_with_the_same_result() {
    for release in Release::all() {
        let dir = release.test_dir();
        let results: Value = serde_json::from_str(&release.read("results.json")).unwrap();
        let mut broken = Vec::new();
        for level in release.names_in("content/solutions") {
            let verdict = dir.json_of_any_status(&format!("verify replays/{level}.toml"));
            if verdict["identical"] != true {
                broken.push(format!("{level} is identical, but: {verdict}"));
                continue;
            }
            let Some(result) = results[&level].as_object() else {
                panic!("results.json has no `{level}`");
            };
            for (key, expected) in result {
                if verdict[key] != *expected {
                    broken.push(format!("{level} has {key} {expected}, but: {}", verdict[key]));
                }
            }
        }
        release.assert_kept("replays", &broken);
    }
}

/// What `skewback check` finds wrong with a mod. A later release is free to add warnings.
fn errors_in(dir: &TestDir, folder: &str) -> Vec<String> {
    let report = dir.json_of_any_status(&format!("check {folder}"));
    let errors = list(&report["errors"]).iter();
    errors
        .map(|error| format!("{}:{}: {}", error["file"], error["line"], error["message"]))
        .collect()
}

#[test]
fn the_content_loads_as_a_mod() {
    for release in Release::all() {
        release.assert_kept("content", &errors_in(&release.test_dir(), "content"));
    }
}

/// Alone, a folder relies on the game for what it names: materials, vehicles, text, tokens, sounds.
#[test]
fn each_folder_of_the_content_loads_as_a_mod_of_its_own() {
    for release in Release::all() {
        let dir = release.test_dir();
        let mut broken = Vec::new();
        for kind in release.names_in("content") {
            let only = format!("only-{kind}");
            copy_folder(&dir.path("content").join(&kind), &dir.path(&only).join(&kind));
            broken.extend(errors_in(&dir, &only));
        }
        release.assert_kept("content", &broken);
    }
}

#[test]
fn the_solutions_of_the_content_win() {
    for release in Release::all() {
        let dir = release.test_dir();
        let mut broken = Vec::new();
        for level in release.names_in("content/solutions") {
            let result =
                dir.json_of_any_status(&format!("run {level} --solution --content content"));
            if result["crossed"] != true || !list(&result["refused"]).is_empty() {
                broken.push(format!("{level} is won with nothing refused, but: {result}"));
            }
        }
        release.assert_kept("content/solutions", &broken);
    }
}

/// Reads `#rrggbb`.
fn parse_color(color: &str) -> Pixel {
    [1, 3, 5].map(|start| u8::from_str_radix(&color[start..start + 2], 16).unwrap())
}

/// The scenery may be redrawn in any release, so this looks for the theme's colours alone.
#[test]
#[ignore = "needs a graphics adapter"]
fn the_content_draws_with_its_own_shaders() {
    for release in Release::all() {
        let dir = release.test_dir();
        let read = |file: &str| -> Value {
            toml::from_str(&release.read(&format!("content/{file}.toml"))).unwrap()
        };
        let theme = read("themes/default");
        let landscape = match read("levels/short-span")["biome"].as_str() {
            Some(biome) => read(&format!("biomes/{biome}")),
            None => theme.clone(),
        };
        let blueprint = Image::shot(&dir, "short-span --solution --content content");
        let running = Image::shot(&dir, "short-span --solution --content content --at 2");
        let subjects = [
            ("the Test button is drawn", &blueprint, &theme["color"]["accent"]),
            ("the ground is drawn", &blueprint, &theme["scene"]["paper-ground"]),
            ("the grass is drawn", &running, &landscape["scene"]["grass"]),
        ];
        let mut broken = Vec::new();
        for (subject, image, color) in subjects {
            let area = image.count(parse_color(text(color)));
            if area < MIN_AREA {
                broken.push(format!("{subject}, but only {area} pixels are {color}"));
            }
        }
        release.assert_kept("content/shaders", &broken);
    }
}
