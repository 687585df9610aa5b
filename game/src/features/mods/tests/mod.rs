//! Content that changes or breaks while the game runs, the rescue key, and the inspector.

mod assets;
mod holding_back;
mod installed;

use crate::content::embedded_text;
use crate::testing::{Player, assert_starts_with, edited_text};
use skewback_files::{Report, Severity};

const SHORT_SPAN: &str = "levels/short-span.toml";

#[test]
fn members_that_stop_fitting_are_set_aside_and_come_back() {
    let mut player = Player::new();
    player.act("beam:0:1 beam:1:2 beam:6:12");
    player.hold(player.joint(2), player.joint(3));
    let poorer = edited_text(SHORT_SPAN, "budget = 1200", "budget = 50\noverspend = false");
    player.save(SHORT_SPAN, &poorer.replace("[11, 2.4],", ""));
    assert_eq!(player.members(), [[0, 1]]);
    assert_starts_with(&player.text("set-aside"), "2 members");

    player.save(SHORT_SPAN, embedded_text(SHORT_SPAN).unwrap());
    player.let_go();
    assert_eq!(player.members(), [[0, 1], [1, 2], [6, 12], [2, 3]]);
}

#[test]
fn a_crossing_starts_again_only_when_the_rules_change() {
    let mut player = Player::new();
    player.build_solution();
    player.act("run");
    player.advance_frames(90, 1.0 / 60.0);

    player.save(SHORT_SPAN, &edited_text(SHORT_SPAN, "Short span", "Renamed"));
    assert!(!player.context().crossing().unwrap().is_settling());
    assert_eq!(player.text("level-name"), "Renamed");

    player.save(SHORT_SPAN, &edited_text(SHORT_SPAN, "mass = 1000", "mass = 2000"));
    assert!(player.context().crossing().unwrap().is_settling());
}

#[test]
fn no_mod_can_lock_the_player_out() {
    let mut player = Player::new();
    player.save(
        "ui/mod.toml",
        "[widget]\nbuild-bar.remove = true\nerrors.remove = true\n\
         [window.trap]\nmodal = true\nopen = true",
    );
    assert!(!player.report().has_errors(), "{:?}", player.report());
    player.save(
        "keys/mod.toml",
        "[key]\nrescue.press = []\nother = { press = 'F10', action = 'clear', always = true }",
    );
    assert!(player.sees("trap"));
    assert!(!player.sees("test"));

    player.keys("F10");
    assert!(!player.sees("trap"));
    assert!(player.sees("test"));
    assert!(player.sees("rescued"));

    player.keys("F10");
    assert!(!player.sees("test"));
}

#[test]
fn a_broken_file_waits_until_it_is_mended_and_the_others_do_not() {
    let mut player = Player::new();
    player.save("ui/mod.toml", "\nwidget.test.fill = 'mine'");
    player.save("text/en.ftl", "test = Go");
    assert_eq!(player.text("test"), "Go");
    assert_eq!(player.report().of(Severity::Error).count(), 1);
    let place = player.text("error.place[1]");
    assert!(place.ends_with("mod.toml:2:20"), "{place}");
    assert_eq!(player.text("error.source[1]"), "widget.test.fill = 'mine'");

    player.save("themes/default.toml", "color.mine = '#fc0'");
    assert_eq!(player.text("test"), "Go");
    assert!(!player.sees("errors"));
}

#[test]
fn the_inspector_shows_what_overrides_what() {
    let mut player = Player::new();
    player.save("ui/mod.toml", "\nwidget.test.fill = '#fff'");
    assert!(!player.report().has_errors(), "{:?}", player.report());
    player.keys("F12");
    player.hover("test");
    player.advance(0.0);
    assert_eq!(player.text("inspector-id"), "test");

    let mut places = Vec::new();
    let mut overridden = Vec::new();
    for (key, _, place, is_overridden) in &player.game().features.mods.inspection().unwrap().rows {
        if key == "fill" {
            places.push(place);
            overridden.push(*is_overridden);
        }
    }
    assert_eq!(overridden, [true, true, false], "{places:?}");
    assert!(places[2].ends_with("ui/mod.toml:2"), "{places:?}");
}

#[test]
fn a_start_leaves_out_only_the_files_at_fault() {
    let level = include_str!("../../../../starter/new-level.toml");
    let mut player = Player::new();
    player.save("levels/sound.toml", level);
    player.save("materials/a.toml", "[bamboo");
    player.save("levels/needy.toml", &level.replace("\"wood\"", "\"bamboo\""));

    let player = player.restart();
    let content = player.context().content;
    assert!(content.level("sound").is_some());
    assert!(content.level("needy").is_none());
    assert!(content.level("short-span").is_some());
}

#[test]
fn widgets_are_checked_again_when_only_what_they_name_has_changed() {
    let mut player = Player::new();
    player.save("themes/mine.toml", "name = 'Mine'");
    player.save("ui/a.toml", "widget.test.action = 'theme:mine'");
    assert_eq!(*player.report(), Report::default());

    std::fs::remove_file(player.path("themes/mine.toml")).unwrap();
    player.save("themes/other.toml", "name = 'Other'");
    assert!(player.report().has_errors());
}
