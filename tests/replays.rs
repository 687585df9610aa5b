//! Replays, boards and films from the command line.

use crate::support::{Site, list, number, replaced, source, text, warren};
use serde_json::{Value, json};

impl Site {
    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }
}

#[test]
fn every_kind_of_level_replays_on_a_machine_without_its_mod() {
    let (maker, other) = (Site::new(), Site::new());
    maker.write("mod/materials/a.toml", "wood.ea = 1.234567e8\nroad.color = 'mine'");
    maker.write("mod/vehicles/a.toml", "trailer.mass = 5000.5");
    maker.write("mod/themes/default.toml", "color.mine = '#123'");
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
        other.write("a.toml", maker.read("a.toml").replace('\n', "\r\n"));
        let verified = other.json("verify a.toml", 0);
        assert!(
            verified["identical"] == true
                && verified["hash"] == ran["hash"]
                && maker.read("a.toml").len() < 12_000,
            "{level}"
        );
    }
}

#[test]
fn a_false_claim_differs_and_other_rules_still_play() {
    let site = Site::new();
    site.json("run short-span --solution --record a.toml", 0);
    let honest = site.read("a.toml");
    for (old, new) in [
        ("cost = 834", "cost = 833"),
        ("crossed = true", "crossed = false"),
        ("mass = 1000", "mass = 900"),
        ("\"cable:", "\"beam:"),
    ] {
        site.write("b.toml", replaced(&honest, old, new));
        assert_eq!(site.json("verify b.toml", 1)["identical"], false, "{new}");
    }
    site.write("b.toml", replaced(&honest, "rules = 1", "rules = 2"));
    assert_eq!(site.json("verify b.toml", 0)["other_rules"], true);
    for (old, new, cause) in [
        ("\"run\"", "\"run\", \"run\"", "no other"),
        ("\nsteps = ", "\nsteps = 99999", "too long"),
        ("version = 1", "version = 2", "newer"),
    ] {
        site.write("b.toml", replaced(&honest, old, new));
        assert!(
            text(&site.json("verify b.toml", 1)["errors"][0]["message"]).contains(cause),
            "{new}"
        );
    }
}

#[test]
fn a_board_ranks_what_it_has_proved_and_proves_each_file_once() {
    let site = Site::new();
    site.json("run short-span --solution --record class/cheap.toml --player Cheap", 0);
    site.run(
        "short-span --record class/warren.TOML --player Warren\u{1b}[2J",
        &warren(6, |_| false),
    );
    site.script("short-span --record class/fell.toml", "");
    site.write(
        "easy/levels/short-span.toml",
        replaced(&source("content/levels/short-span.toml"), "mass = 1000", "mass = 10"),
    );
    site.json("run short-span --solution --content easy --record class/modded.toml", 0);
    site.write(
        "class/liar.toml",
        replaced(&site.read("class/cheap.toml"), "cost = 834", "cost = 1"),
    );
    site.write(
        "class/future.toml",
        replaced(&site.read("class/cheap.toml"), "rules = 1", "rules = 7"),
    );
    site.write("class/junk.toml", "[[[");
    // Other names and looks are the same level.
    site.write(
        "pretty/levels/short-span.toml",
        replaced(
            &source("content/levels/short-span.toml"),
            "name = \"Short span\"",
            "biome = 'dusk'\nNAME = 'X'",
        ),
    );

    let board = site.json("board class --content pretty", 0);
    let players = |ranking: &str| {
        Value::from_iter(
            list(&board["levels"]["short-span"][ranking]).iter().map(|row| row["player"].clone()),
        )
    };
    assert_eq!(
        (players("cost"), players("load")),
        (json!(["Cheap", "Warren[2J"]), json!(["Cheap", "Warren[2J"]))
    );
    let reasons = [
        "crossing fails",
        "another version",
        "cannot be used",
        "does not give",
        "differ from the real",
    ];
    assert!(
        list(&board["apart"]).len() == 5
            && list(&board["apart"])
                .iter()
                .zip(reasons)
                .all(|(row, reason)| text(&row["reason"]).contains(reason)),
        "{board}"
    );
    let again = site.json("board class", 0);
    assert!(board["examined"] == 7 && again["examined"] == 0 && again["levels"] == board["levels"]);
    assert_eq!(
        list(&site.json("board class --content easy", 0)["levels"]["short-span"]["cost"]).len(),
        1
    );
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_film_is_a_small_gif_in_which_the_vehicle_moves() {
    let site = Site::new();
    let steps = number(&site.json("run wide-gorge --solution --record a.toml", 0)["steps"]);
    site.json("film a.toml --out a.gif", 0);
    let bytes = std::fs::read(site.path("a.gif")).unwrap();
    let mut decoder = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
    assert!(bytes.len() < 5_000_000 && (decoder.width(), decoder.height()) == (640, 360));
    let mut changed = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        changed
            .push(frame.buffer.iter().filter(|&&entry| Some(entry) != frame.transparent).count());
    }
    assert!(
        changed[0] == 640 * 360
            && changed.len() as f64 >= steps / 3.0
            && changed[10..190].iter().all(|&pixels| pixels > 100)
    );
}
