//! Installing, switching, ordering and removing mods, and what two of them may do to one another.

use crate::testing::{FlakyDisk, Input, Player, assert_contains};
use skewback_files::Severity;
use skewback_ui::Datum;
use std::path::PathBuf;
use std::sync::Arc;

const LEVEL: &str = include_str!("../../../../starter/new-level.toml");

/// Writes a mod outside the folder of mods.
fn download(player: &Player, name: &str, files: &[(&str, &str)]) -> PathBuf {
    for (file, text) in files {
        player.write(&format!("downloads/{name}/{file}"), text);
    }
    player.path(&format!("downloads/{name}"))
}

pub(super) fn install(player: &mut Player, name: &str, files: &[(&str, &str)]) {
    player.load(&download(player, name, files));
}

/// Some fields of each row of a list, parted by spaces.
fn rows(player: &Player, list: &str, fields: &[usize]) -> Vec<String> {
    let Datum::List(rows) = player.value(list) else { panic!("{list} is no list") };
    let line =
        |row: &Vec<Datum>| fields.iter().map(|&field| row[field].to_string()).collect::<Vec<_>>();
    rows.iter().map(|row| line(row).join(" ")).collect()
}

fn with_two_mods() -> Player {
    let mut player = Player::new();
    install(&mut player, "zinc", &[("text/en.ftl", "test = Zinc")]);
    install(&mut player, "brass", &[("text/en.ftl", "test = Brass")]);
    player
}

#[test]
fn a_switch_and_an_order_act_at_once_and_outlast_a_restart() {
    let mut player = with_two_mods();
    assert_eq!(player.text("test"), "Brass");
    player.act("open:mods");
    player.click("mod-earlier[brass]");
    assert_eq!(player.text("test"), "Zinc");
    player.click("mod-switch[zinc]");
    assert_eq!(player.text("test"), "Brass");

    player.game().save_all();
    let mut player = player.restart();
    assert_eq!(rows(&player, "mods", &[0, 6]), ["brass true", "zinc false"]);
    player.act("mod:off:brass");
    assert_eq!(player.text("test"), "Test");
}

#[test]
fn two_mods_that_set_one_thing_are_both_named_unless_one_says_it_comes_after() {
    let mut player = with_two_mods();
    let warnings = |player: &mut Player| {
        player.app.game.features.mods.audit();
        let warnings = player.report().of(Severity::Warning);
        warnings.map(|fault| format!("{}: {}", fault.file, fault.message)).collect::<Vec<_>>()
    };
    let [warning] = &warnings(&mut player)[..] else { panic!("{:?}", player.report()) };
    assert_contains(warning, "zinc.zip");
    assert_contains(warning, "brass.zip");

    install(&mut player, "zinc", &[("mod.toml", "after = ['Brass']")]);
    assert_eq!(player.text("test"), "Zinc");
    assert_eq!(warnings(&mut player), [""; 0]);
}

#[test]
fn a_widget_that_another_mods_list_has_displaced_names_that_mod() {
    let mut player = Player::new();
    let list = |id| format!("widget.settings-play.column = [{{ id = '{id}', label = 'A note' }}]");
    install(&mut player, "first", &[("ui/a.toml", &list("a-note"))]);
    install(&mut player, "second", &[("ui/a.toml", &list("b-note"))]);
    let warning = player.report().of(Severity::Warning).next().unwrap();
    assert_contains(&warning.file, "first.zip");
    assert_contains(&warning.message, "second.zip");
}

#[test]
fn neither_replacing_nor_removing_a_mod_deletes_anything() {
    let mut player = Player::new();
    player.save("mods/work/mod.toml", "id = 'brass'\nrelease = 'mine'");
    install(&mut player, "theirs", &[("mod.toml", "id = 'Brass'\nrelease = '2'")]);
    assert_eq!(rows(&player, "mods", &[0, 2]), ["brass 2"]);
    assert_contains(&player.read("removed-mods/work/mod.toml"), "mine");

    for _ in 0..2 {
        install(&mut player, "theirs", &[]);
        player.act("mod:remove:brass");
    }
    assert_eq!(rows(&player, "mods", &[0]), [""; 0]);
    assert_eq!(std::fs::read_dir(player.path("removed-mods")).unwrap().count(), 4);
}

#[test]
fn a_bridge_on_a_mods_level_is_there_when_the_mod_comes_back() {
    let mut player = Player::new();
    install(&mut player, "pack", &[("levels/cove.toml", LEVEL)]);
    player.act("level:cove road:0,0:2,0 mod:off:pack");
    assert_ne!(player.context().level.id, "cove");
    player.act("mod:on:pack");
    player.act("level:cove");
    assert_eq!(player.members().len(), 1);
}

#[test]
fn what_is_no_mod_is_refused_with_the_reason() {
    let mut player = Player::new();
    player.write("downloads/cut.zip", "PK");
    for (path, reason) in [
        (download(&player, "photos", &[("cat.jpg", "")]), "not one mod"),
        (player.path("downloads/cut.zip"), "not a whole zip"),
        (player.path("downloads/gone.zip"), "no such"),
        (download(&player, "odd", &[("mod.toml", "id = '../up'")]), "letters, digits and hyphens"),
    ] {
        player.input(Input::Dropped(path));
        assert_contains(&player.notice(), reason);
    }
    assert_eq!(rows(&player, "mods", &[0]), [""; 0]);
}

#[test]
fn each_pack_keeps_its_own_chapters() {
    let mut player = Player::new();
    let level = |keys: &str| format!("{keys}\n{LEVEL}");
    for (pack, name) in [("a", "Pirates"), ("b", "Robots")] {
        install(
            &mut player,
            pack,
            &[
                (&format!("levels/{pack}1.toml"), &level("chapter = 8\norder = 10")),
                (&format!("levels/{pack}2.toml"), &level("chapter = 8\norder = 20")),
                (&format!("levels/{pack}3.toml"), &level("chapter = 'The End'")),
                (&format!("levels/{pack}4.toml"), &level("chapter = 1")),
                (&format!("levels/{pack}5.toml"), LEVEL),
                ("text/en.ftl", &format!("content-chapter-8 = {name}")),
            ],
        );
    }
    player.act("site:new");
    let chapters = rows(&player, "chapters", &[1, 3]);
    assert_eq!(chapters[0], "Triangles 24");
    assert_eq!(
        chapters[14..],
        ["Pirates 6", "Robots 6", "a 3", "The End 3", "b 3", "The End 3", "Your levels 3"]
    );
    let levels = rows(&player, "levels", &[0]);
    assert_eq!(levels[levels.len() - 9..][..4], ["a1", "a2", "b1", "b2"]);
}

#[test]
fn a_full_disk_leaves_the_installed_release_in_place() {
    let disk = Arc::new(FlakyDisk::default());
    let mut player = Player::with_disk(disk.clone());
    install(&mut player, "brass", &[("mod.toml", "release = '1'")]);
    disk.set_full(true);
    install(&mut player, "brass", &[("mod.toml", "release = '2'")]);
    assert_eq!(rows(&player, "mods", &[0, 2]), ["brass 1"]);
}
