//! Packing and installing mods, and checking them, from the command line.

use crate::support::{TestDir, assert_contains, list, source};
use serde_json::json;

fn with_mod() -> TestDir {
    let dir = TestDir::new();
    dir.write("work/mod.toml", "id = 'brass'\nname = 'Brassworks'");
    dir.write("work/levels/cove.toml", source("content/levels/first-step.toml"));
    dir.write("work/fonts/OFL.txt", "A licence");
    dir.write("work/.git/config", "A secret");
    dir
}

fn has_cove(dir: &TestDir, arguments: &str) -> bool {
    list(&dir.json(&format!("levels {arguments}"), 0)).iter().any(|level| level["id"] == "cove")
}

#[test]
fn a_mod_is_packed_checked_used_installed_switched_and_removed() {
    let dir = with_mod();
    dir.json("pack work --out a.zip", 0);
    let zip = String::from_utf8_lossy(&std::fs::read(dir.path("a.zip")).unwrap()).into_owned();
    assert!(zip.contains("fonts/OFL.txt") && !zip.contains(".git"));
    assert_eq!(dir.json("check a.zip", 0), json!({"errors": [], "warnings": []}));
    assert!(has_cove(&dir, "--content a.zip") && !has_cove(&dir, ""));

    for (command, is_on) in [("add a.zip", true), ("disable Brass", false), ("enable brass", true)]
    {
        let listed = dir.json(&format!("mods {command}"), 0);
        assert_eq!(listed, json!([{"id": "brass", "name": "Brassworks", "enabled": is_on}]));
        assert_eq!(has_cove(&dir, ""), is_on);
    }
    assert_contains(
        &dir.json("mods remove bras", 1)["errors"][0]["message"],
        "did you mean `brass`",
    );
    assert_eq!(dir.json("mods remove brass", 0), json!([]));
}

#[test]
fn a_faulty_mod_is_not_packed_and_once_installed_stops_no_command() {
    let dir = with_mod();
    dir.write("work/ui/a.toml", "\n[widget");
    assert_eq!(dir.json("pack work --out a.zip", 1)["errors"][0]["line"], 2);
    assert!(!dir.path("a.zip").exists());

    dir.json("mods add work", 0);
    assert!(has_cove(&dir, ""));
    assert_contains(&dir.json("check", 1)["errors"][0]["file"], "brass.zip");
    dir.json("levels --content work", 1);
}

#[test]
fn check_warns_of_what_would_do_nothing() {
    for (file, text, words) in [
        ("images/photo.jpg", "", "end in .png or .svg"),
        ("levels/a.toml.txt", "", "end in .toml"),
        ("mods.toml", "", "did you mean `mod.toml`"),
        ("solutions/cove.actions", "", "does not win its level"),
        ("solutions/cave.actions", "", "there is no level `cave`"),
        ("shaders/glow.wgsl", "", "no theme names this"),
        ("themes/a.toml", "font.body = { size = 14, family = 'No Such Sans' }", "nor this system"),
        ("text/en.ftl", "tset = Go", "did you mean `test`"),
    ] {
        let dir = with_mod();
        dir.write(&format!("work/{file}"), text);
        assert_contains(&dir.json("check work", 0)["warnings"][0]["message"], words);
    }
}

#[test]
fn a_damaged_asset_is_named() {
    for file in ["fonts/a.ttf", "images/a.png", "images/a.svg", "sounds/a.ogg", "mod.png"] {
        let dir = with_mod();
        dir.write(&format!("work/{file}"), "RIFF of nothing");
        assert_contains(&dir.json("check work", 1)["errors"][0]["file"], file);
    }
}

#[test]
fn check_lists_what_a_translation_lacks() {
    let dir = with_mod();
    dir.write("work/text/nl.ftl", "test = Testen");
    let checked = dir.json("check work", 0);
    let lacking = list(&checked["untranslated"]["nl"]);
    assert!(lacking.contains(&json!("undo")) && lacking.contains(&json!("content-level-cove")));
    assert!(!lacking.contains(&json!("test")));
}
