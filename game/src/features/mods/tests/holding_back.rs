//! A fault holds back as little as it can, and a reload remakes only what has changed.

use super::installed::install;
use crate::testing::{Player, assert_contains};
use skewback_files::Severity;
use std::rc::Rc;

const LEVEL: &str = include_str!("../../../../starter/new-level.toml");

fn error_files(player: &Player) -> String {
    player.report().of(Severity::Error).map(|fault| format!("{} ", fault.file)).collect()
}

#[test]
fn while_one_mod_is_at_fault_it_stays_as_it_was_and_the_others_go_on_reloading() {
    let mut player = Player::new();
    player.save("mods/a/ui/a.toml", "widget.test.button = 'Go!'");
    player.save("mods/a/ui/a.toml", "widget.test.button = ");
    player.save("mods/b/levels/b.toml", LEVEL);
    player.save("levels/own.toml", LEVEL);
    assert_eq!(player.text("test"), "Go!");
    assert!(["b", "own"].iter().all(|id| player.context().content.level(id).is_some()));
    assert_contains(&error_files(&player), "a.toml");
    assert!(player.sees("errors"));

    player.act("mod:off:a");
    assert!(!player.sees("errors"));
}

#[test]
fn a_change_that_breaks_another_mod_is_what_waits() {
    let mut player = Player::new();
    player.save("mods/a/ui/a.toml", "panel.base = { anchor = 'left', row = [] }");
    player.save("mods/b/ui/b.toml", "widget.extra = { inside = 'base', label = 'Extra' }");
    player.save("mods/a/ui/a.toml", "");
    assert!(player.sees("extra"));
    assert_contains(&error_files(&player), "mods/a ");

    // With the first gone for good, the second must give way.
    player.act("mod:off:a");
    assert!(!player.sees("extra"));
    assert!(player.sees("test"));
}

#[test]
fn a_mod_that_breaks_only_the_built_in_files_is_found_among_the_others() {
    let mut player = Player::new();
    install(&mut player, "culprit", &[("ui/a.toml", "state.level-search = true")]);
    install(&mut player, "innocent", &[("text/en.ftl", "test = Fine")]);
    player.game().save_all();
    let mut player = player.restart();
    assert_eq!(player.text("test"), "Fine");
    assert_contains(&error_files(&player), "culprit.zip");
    assert!(!error_files(&player).contains("innocent"));
}

#[test]
fn a_reload_keeps_whatever_has_not_changed() {
    let mut player = Player::new();
    player.save("levels/a.toml", LEVEL);
    let before = player.context().content.clone();
    player.save("levels/a.toml", &format!("order = 1\n{LEVEL}"));
    let after = player.context().content;
    let is_kept = |id| Rc::ptr_eq(before.level(id).unwrap(), after.level(id).unwrap());
    assert!(is_kept("short-span") && !is_kept("a"));
    assert!(Rc::ptr_eq(before.interface.theme("", ""), after.interface.theme("", "")));
    assert!(!player.app.reload());
}
