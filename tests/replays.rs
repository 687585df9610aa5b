//! Replays, boards and films from the command line.

use crate::support::{TestDir, assert_contains, list, number, replaced, source, text, warren};
use serde_json::Value;

#[test]
fn every_kind_of_level_replays_on_a_machine_without_its_mod() {
    let maker = TestDir::new();
    maker.write("mod/materials/a.toml", "wood.ea = 1.234567e8\nroad.color = 'mine'");
    maker.write("mod/vehicles/a.toml", "trailer.mass = 5000.5");
    maker.write("mod/themes/default.toml", "color.mine = '#123'");
    let watcher = TestDir::new();
    for level in [
        "short-span",
        "rush-hour",
        "first-arch",
        "drawbridge",
        "own-two-wheels",
        "three-winches",
        "gale",
    ] {
        let ran = maker.json(&format!("run {level} --solution --content mod --record a.toml"), 0);
        let replay = maker.read("a.toml");
        assert!(replay.len() < 12_000, "{level} takes {} bytes", replay.len());

        watcher.write("a.toml", replay.replace('\n', "\r\n"));
        let verified = watcher.json("verify a.toml", 0);
        assert_eq!(verified["identical"], true, "{level}");
        assert_eq!(verified["hash"], ran["hash"], "{level}");
    }
}

#[test]
fn a_false_claim_differs_and_other_rules_still_play() {
    let dir = TestDir::new();
    dir.json("run short-span --solution --record honest.toml", 0);
    let honest = dir.read("honest.toml");
    let verify_changed = |old, new, status| {
        dir.write("changed.toml", replaced(&honest, old, new));
        dir.json("verify changed.toml", status)
    };

    for (old, new) in [
        ("cost = 944", "cost = 943"),
        ("crossed = true", "crossed = false"),
        ("mass = 1000", "mass = 900"),
        ("\"cable:", "\"beam:"),
    ] {
        assert_eq!(verify_changed(old, new, 1)["identical"], false, "{new}");
    }

    assert_eq!(verify_changed("rules = 2", "rules = 3", 0)["other_rules"], true);

    for (old, new, cause) in [
        ("\"run\"", "\"run\", \"run\"", "no other"),
        ("\nsteps = ", "\nsteps = 99999", "too long"),
        ("version = 1", "version = 2", "newer"),
    ] {
        assert_contains(&verify_changed(old, new, 1)["errors"][0]["message"], cause);
    }
}

/// Fills `class` with two replays that count and five that do not. One of those needs `easy`.
fn write_class_folder(dir: &TestDir) {
    dir.json("run short-span --solution --record class/cheap.toml --player Cheap", 0);
    dir.run(
        "short-span --record class/warren.TOML --player Warren\u{1b}[2J",
        &warren(6, |_| false),
    );
    dir.script("short-span --record class/fell.toml", "");

    let level = source("content/levels/short-span.toml");
    dir.write("easy/levels/short-span.toml", replaced(&level, "mass = 1000", "mass = 10"));
    dir.json("run short-span --solution --content easy --record class/modded.toml", 0);

    let cheap = dir.read("class/cheap.toml");
    dir.write("class/liar.toml", replaced(&cheap, "cost = 944", "cost = 1"));
    dir.write("class/future.toml", replaced(&cheap, "rules = 2", "rules = 7"));
    dir.write("class/junk.toml", "[[[");
}

fn ranked_players<'a>(board: &'a Value, ranking: &str) -> Vec<&'a str> {
    list(&board["levels"]["short-span"][ranking]).iter().map(|row| text(&row["player"])).collect()
}

#[test]
fn a_board_ranks_what_it_has_proved_and_proves_each_file_once() {
    let dir = TestDir::new();
    write_class_folder(&dir);
    // Other names and looks are the same level.
    let level = source("content/levels/short-span.toml");
    let restyled = replaced(&level, "name = \"Short span\"", "NAME = 'X'");
    let restyled = replaced(&restyled, "alpine", "dusk");
    dir.write("pretty/levels/short-span.toml", restyled);

    let board = dir.json("board class --content pretty", 0);
    assert_eq!(board["examined"], 7);
    assert_eq!(ranked_players(&board, "cost"), ["Cheap", "Warren[2J"]);
    assert_eq!(ranked_players(&board, "load"), ["Cheap", "Warren[2J"]);
    let reasons = [
        "crossing fails",
        "another version",
        "cannot be used",
        "does not give",
        "differ from the real",
    ];
    let apart = list(&board["apart"]);
    assert_eq!(apart.len(), reasons.len(), "{board}");
    for (row, reason) in apart.iter().zip(reasons) {
        assert_contains(&row["reason"], reason);
    }

    let again = dir.json("board class", 0);
    assert_eq!(again["examined"], 0);
    assert_eq!(again["levels"], board["levels"]);

    let modded = dir.json("board class --content easy", 0);
    assert_eq!(ranked_players(&modded, "cost").len(), 1);
}

#[test]
fn a_replay_under_the_first_rules_verifies_but_ranks_only_if_it_still_wins() {
    let dir = TestDir::new();
    let honest = source("tests/data/releases/1/replays/viaduct.toml");
    dir.write("class/honest.toml", replaced(&honest, "player = \"\"", "player = 'Honest'"));

    let mut cheat: toml::Table = honest.parse().unwrap();
    cheat["actions"] = vec!["arc:stone:0:1:1", "run"].into();
    dir.write("class/cheat.toml", cheat.to_string());
    let result = dir.json("verify class/cheat.toml", 1);
    for key in ["cost", "sag", "peak-load", "broken", "steps", "hash"] {
        cheat["result"][key] = toml::Value::try_from(&result[key.replace('-', "_")]).unwrap();
    }
    dir.write("class/cheat.toml", cheat.to_string());
    let result = dir.json("verify class/cheat.toml", 0);
    assert_eq!(result["crossed"], true, "{result}");
    assert_eq!(result["identical"], true, "{result}");
    assert_eq!(result["today"]["crossed"], false, "{result}");
    assert_eq!(result["own_par"], true, "its stars are its own word: {result}");
    dir.json("run first-step --solution --record today.skreplay", 0);
    assert_eq!(dir.json("verify today.skreplay", 0)["own_par"], false);

    let board = dir.json("board class", 0);
    let ranked = list(&board["levels"]["viaduct"]["cost"]);
    assert_eq!(ranked.len(), 1, "{board}");
    assert_eq!(ranked[0]["player"], "Honest");
    assert_contains(&board["apart"][0]["file"], "cheat");
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_film_is_a_small_gif_in_which_the_vehicle_moves() {
    let dir = TestDir::new();
    let steps = number(&dir.json("run wide-gorge --solution --record a.toml", 0)["steps"]);
    dir.json("film a.toml --out a.gif", 0);
    let bytes = std::fs::read(dir.path("a.gif")).unwrap();
    assert!(bytes.len() < 5_000_000, "{} bytes", bytes.len());

    let mut decoder = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
    assert_eq!([decoder.width(), decoder.height()], [640, 360]);
    // A pixel that has not changed since the last frame is transparent.
    let mut changed_pixels = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let opaque = frame.buffer.iter().filter(|&&index| Some(index) != frame.transparent);
        changed_pixels.push(opaque.count());
    }
    assert_eq!(changed_pixels[0], 640 * 360);
    assert!(changed_pixels.len() as f64 >= steps / 3.0, "{} frames", changed_pixels.len());
    assert!(changed_pixels[10..190].iter().all(|&count| count > 100), "{changed_pixels:?}");
}
