//! Designs, results and replays, kept and shared from the window.

use super::*;
use crate::content::EMBEDDED;

impl Player {
    fn win(&mut self) {
        self.build_solution();
        self.act("run");
        self.play_out(0.2);
    }
}

#[test]
fn the_design_is_saved_within_two_seconds_and_slots_codes_and_the_best_bring_others_back() {
    let mut player = Player::new();
    player.win();
    player.act("stop clear beam:0:1");
    player.keys("Ctrl+S");
    player.click("slot-name");
    player.keys("A : b");
    ["slot-save", "code-copy"].into_iter().for_each(|id| player.click(id));
    player.act("cable:1:2");
    player.app.advance(1.9);
    let code = player.app.clipboard.read();

    let mut player = Player::starting(player.folder);
    assert_eq!(player.members(), [[0, 1], [1, 2]]);
    for (clipboard, button, members) in [
        ("", "slot-load[A:b]", 1),
        ("", "load-best", 23),
        (&code[..code.len() - 2], "code-paste", 23),
        (&format!("Try {code}!"), "code-paste", 1),
    ] {
        player.app.clipboard.write(clipboard);
        ["designs-button", button].into_iter().for_each(|id| player.click(id));
        assert_eq!(player.members().len(), members, "{button}");
    }
    player.keys("Ctrl+Z");
    assert_eq!(player.members().len(), 23);
}

#[test]
fn a_best_result_belongs_to_the_rules_that_it_was_played_under() {
    let mut player = Player::new();
    player.win();
    let level = EMBEDDED.iter().find(|(path, _)| *path == "levels/short-span.toml").unwrap().1;
    for (old, new, counts) in [
        ("Short span", "Renamed", true),
        ("goal = 14.6", "goal = 14.7", false),
        ("1200", "1200.0", true),
    ] {
        player.save("levels/short-span.toml", &level.replace(old, new));
        assert_eq!(player.find("best").is_some(), counts, "{new}");
    }
    for (material, counts) in [("beam.color = '#f00'\nwood.ea = 5", true), ("beam.ea = 3e6", false)]
    {
        player.save("materials/a.toml", material);
        assert_eq!(player.find("best").is_some(), counts, "{material}");
    }
}

#[test]
fn a_saved_replay_reaches_the_board_is_watched_and_gives_up_its_design() {
    let mut player = Player::new();
    player.win();
    ["result-share", "player-name"].into_iter().for_each(|id| player.click(id));
    player.keys("{ $ x }");
    ["share-replay", "share-board"].into_iter().for_each(|id| player.click(id));

    let row =
        player.widgets().into_iter().find(|widget| widget.id.starts_with("board-row[")).unwrap();
    player.act("stop clear");
    player.click(&row.id);
    assert_eq!(
        (player.app.game.mode().word(), player.text("watching-player")),
        ("replay", "{$x}".into())
    );
    player.play_out(0.2);
    player.widget("replay-same");
    player.click("result-take");
    assert_eq!((player.app.game.mode().word(), player.members().len()), ("build", 23));

    // With the level changed, the replay plays on the one that it carries.
    player.save("materials/a.toml", "beam.tension-strength = 1");
    player.app.input(Input::Dropped(row.id["board-row[".len()..row.id.len() - 1].into()));
    player.widget("watching-guest");
    player.save("materials/a.toml", "beam.tension-strength = 2");
    player.play_out(0.2);
    assert!(player.find("replay-same").is_some() && player.find("result-won").is_some());
}

#[test]
fn enter_keeps_a_bridge_under_the_name_just_typed() {
    let mut player = Player::new();
    player.act("beam:0:1");
    player.keys("Ctrl+S a b Enter c Escape");
    player.app.settle();
    player.keys("Ctrl+S d Enter");
    assert!(player.find("slot-load[ab]").is_some() && player.find("slot-load[d]").is_some());
}
