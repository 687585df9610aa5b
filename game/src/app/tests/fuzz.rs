//! Mutations of good input through every reader. Whatever one accepts is then played and drawn.
//! `ROUNDS=5000 SEED=2 cargo test fuzz` makes a long run.

use super::formats;
use crate::app::App;
use crate::content::{EMBEDDED, Level};
use crate::features::sharing::{ReplayFile, watch};
use crate::testing::{Player, fuzz, start_game};
use skewback_files::{Report, Severity, Source, write_atomically};
use skewback_rules::Action;
use std::rc::Rc;

const SCRIPT: &str = "\
road:0:1
arc:stone:2:4:3:12
mirror:15
steel:0:2,2; rope:2,2:4,0;
move:2,2:2.5,1
change:wood:0:2.5,1
erase:4,0
girder(hinge=a):0:4,4
hinge:2,2:on
spring(preload=0.5):0:1,3
damper:0:1,3:0.3
undo
load: road:0:2,0 ram:2:2,0 winch:5:2,0
@3 pedal:on
speed:2
ui-scale:100
magnify:10
volume:all:50
chapter:2
run
seek:0.5
stop
site:edit
site-add:rock:3,4
site-move:ground/2:1,-2
site-set:traffic/0/at:2
site-text:name:A
site-remove
site:play";
/// How many lines of the script are for the rules.
const RULES_ACTIONS: usize = 16;
/// Enough of a solution to give a level a bridge, without taking long.
const MAX_SOLUTION_ACTIONS: usize = 60;

/// The path and the text of each built-in file whose path has one of these beginnings.
fn built_in_files(prefixes: &[&str]) -> Vec<(&'static str, String)> {
    let mut files = Vec::new();
    for &(path, text) in EMBEDDED {
        if prefixes.iter().any(|prefix| path.starts_with(prefix)) {
            files.push((path, text.to_owned()));
        }
    }
    files
}

/// A refusal must say what is wrong, and where.
#[track_caller]
fn assert_explained(report: &Report) {
    let is_explained = report
        .of(Severity::Error)
        .any(|fault| fault.line > 0 && !fault.file.is_empty() && !fault.message.is_empty());
    assert!(is_explained, "{report:?}");
}

#[test]
fn actions_of_the_rules_and_of_the_game() {
    let mut player = Player::on("sandbox");
    fuzz(&[("script", SCRIPT.to_owned())], 0.5, |_, text| {
        player.act("stop level:sandbox");
        for line in text.lines() {
            player.app.act(line);
        }
        player.draw();
        let actions: Vec<Action> = text.lines().filter_map(|line| line.parse().ok()).collect();
        for action in &actions {
            assert_eq!(action.to_string().parse().as_ref(), Ok(action));
        }
        actions.len() >= RULES_ACTIONS
    });
}

#[test]
fn levels() {
    let mut player = Player::new();
    let content = player.context().content.clone();
    fuzz(&built_in_files(&["levels"]), 2.0, |path, text| {
        let mut report = Report::default();
        let source = Source::new(*path, text, 1);
        let level = match Level::load("fuzzed", &source, &content.definitions, &mut report) {
            Some(level) if !report.has_errors() => level,
            _ => {
                assert_explained(&report);
                return false;
            }
        };
        player.app.replace_content(content.with_level(Rc::new(level)));
        player.act("level:fuzzed clear");
        let id = path.trim_start_matches("levels/").trim_end_matches(".toml");
        if let Some(solution) = content.solutions.get(id) {
            for action in solution.iter().take(MAX_SOLUTION_ACTIONS) {
                player.app.game.apply(action);
            }
        }
        player.try_out();
        true
    });
}

#[test]
fn interface_files_with_their_bindings_and_all_other_content() {
    let mut player = Player::on("first-timber");
    player.build_solution();
    let samples = built_in_files(&[
        "ui",
        "keys",
        "pointer",
        "themes",
        "biomes/storm",
        "text/en",
        "materials",
        "vehicles",
        "sounds/effects",
    ]);
    fuzz(&samples, 0.5, |path, text| {
        player.save(path, text);
        std::fs::remove_file(player.path(path)).unwrap();
        if player.report().has_errors() {
            assert_explained(player.report());
            return false;
        }
        player.try_out();
        for window in ["levels", "settings", "controls"] {
            player.act(&format!("open:{window}"));
            player.draw();
            player.act(&format!("close:{window}"));
        }
        if path.starts_with("sounds") {
            for (id, patch) in &player.context().content.sounds {
                let samples = patch.render(true);
                assert!(samples.iter().all(|sample| sample.abs() < 1.001), "{} clips", id);
            }
        }
        true
    });
}

#[test]
fn replays() {
    let mut player = Player::new();
    let mut samples = Vec::new();
    for level in ["own-two-wheels", "drawbridge", "keystone"] {
        player.act(&format!("level:{level}"));
        player.build_solution();
        let cx = player.context();
        samples.push((level, ReplayFile::write_so_far(cx.level, cx.session)));
    }
    fuzz(&samples, 2.0, |name, text| {
        let mut report = Report::default();
        if let Some(file) = ReplayFile::read(&Source::new(*name, text, 1), &mut report)
            && let Some(level) = file.level(&mut report)
        {
            let game = &mut player.app.game;
            game.with_features(|_, cx, outbox| watch(&file, Rc::new(level), cx, outbox));
            for _ in 0..200 {
                game.step();
            }
            player.advance(0.0);
            player.draw();
            return true;
        }
        assert_explained(&report);
        false
    });
}

#[test]
fn saves() {
    let content = Player::new().context().content.clone();
    let samples = ["progress.toml", "settings.toml", "designs/first-timber.toml"]
        .map(|name| (name, std::fs::read_to_string(formats::samples().join(name)).unwrap()));
    fuzz(&samples, 1.0, |name, text| {
        let folder = tempfile::tempdir().unwrap();
        write_atomically(&folder.path().join(name), text.as_bytes(), false).unwrap();
        let mut game = start_game(content.clone(), "first-timber", folder.path());
        let troubles = game.stage.saves.advance(10.0);
        for trouble in &troubles {
            assert_eq!(std::fs::read_to_string(&trouble.file).unwrap(), text, "it is kept whole");
        }
        let mut player =
            Player { app: App::new(game, [800, 600], 1.0), folder, pad: Default::default() };
        player.act("load-best");
        player.try_out();
        troubles.is_empty()
    });
}
