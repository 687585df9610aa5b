//! The level editor, as a player meets it.

mod audit;
mod kept_work;
mod panel;

use crate::features::common::ModeName;
use crate::testing::{Player, assert_contains};

/// Makes a level with something of every kind, by pointer and keys, and leaves the editor.
fn make_level(player: &mut Player) {
    player.keys("L");
    player.click("site-new");
    player.stroke([12.0, 0.0], [8.0, 0.0]);
    for (tool, x, y) in [
        ("anchor", 0.5, -2.0),
        ("joint", 4.0, 3.0),
        ("ground", 6.0, -5.0),
        ("zone", 4.0, 4.5),
        ("water", 5.0, -4.0),
        ("boat", 5.0, -4.0),
        ("load", 4.0, 3.0),
    ] {
        player.click(&format!("site-{tool}"));
        player.tap(x, y);
    }
    // The boat goes again.
    player.tap(5.0, -4.0);
    player.keys("Delete");

    player.click("site-rules-button");
    player.click("site-material[steel-cable]");
    player.click("site-material[rope]");
    player.click("site-biome.option[storm]");
    player.click("site-name");
    player.keys("End \" Escape Space");
}

#[test]
fn a_level_is_made_played_and_solved_without_leaving_the_game() {
    let mut player = Player::new();
    make_level(&mut player);
    let level = player.context().level.clone();
    assert_eq!(level.name, "My level\"");
    assert_eq!(level.biome, "storm");
    let rules = &level.rules;
    assert_eq!(rules.joints.len(), 4);
    assert_eq!(rules.zones.len(), 1);
    assert_eq!(rules.boats.len(), 0);
    assert_eq!(rules.loads.len(), 1);
    assert_eq!(rules.ground[0].len(), 9);
    assert_eq!(rules.climate.water, Some(-4.0));
    assert!(rules.free);
    assert!(rules.material("steel-cable").is_some());
    assert!(rules.material("rope").is_none());

    player.act(
        "road:0,0:8,0 steel:0,0:1,1 steel:1,1:2,0 steel:2,0:3,1 steel:3,1:4,0 steel:4,0:5,1 \
         steel:5,1:6,0 steel:6,0:7,1 steel:7,1:8,0 steel:1,1:7,1 run",
    );
    player.play_out(0.2);
    let mut player = player.restart();
    player.act("level:my-level clear");
    player.build_solution();
    assert_eq!(player.members().len(), 15);
    assert_eq!(player.context().level.fingerprint(), level.fingerprint());
}

#[test]
fn a_file_written_by_hand_keeps_its_comments_its_order_and_what_is_typed_meanwhile() {
    let file = "levels/mine.toml";
    let written = include_str!("../../../../starter/levels/my-level.toml")
        .replace("budget = 700", "Budget = 700 # tight");
    let mut player = Player::new();
    player.save(file, &written.replace('\n', "\r\n"));
    player.act("level:mine beam:2:3 site:edit site-set:budget:800 site-move:traffic/0/goal:10,0");
    let edited = written.replace("700", "800").replace("goal = 9", "goal = 10");
    assert_eq!(player.read(file), edited.replace('\n', "\r\n"));

    let typed = edited.replace("water = -4", "water = -3 # typed");
    player.write(file, &typed);
    player.keys("Ctrl+Z");
    assert_contains(&player.text("site-notice"), "edited elsewhere");

    player.tap(2.0, 0.0);
    player.keys("Delete");
    let with_a_joint_less = typed
        .replace("[2, 0], ", "")
        .replace("[0, 3]", "[0, 2]")
        .replace("[0, 1, 2, 3]", "[0, 1, 2]");
    assert_eq!(player.read(file), with_a_joint_less);
    assert_eq!(player.members(), [[1, 2]]);

    player.act("undo site-set:budget:-5");
    assert_eq!(player.read(file), typed);
    assert_contains(&player.text("site-notice"), "left as it was");
}

#[test]
fn the_sandbox_has_every_material_and_a_built_in_level_is_edited_as_a_copy() {
    let mut player = Player::on("sandbox");
    player.act("steel:0,50:900,50");
    assert_eq!(player.text("cost"), "45,000");
    let cx = player.context();
    assert_eq!(cx.level.rules.materials.len(), cx.content.definitions.materials.names().count());

    player.click("site-button");
    assert_eq!(player.value("mode").to_string(), "site");
    assert_eq!(player.context().level.id, "sandbox-2");
}

#[test]
fn the_editor_is_not_live_during_a_replay_and_comes_back_after_it() {
    let mut player = Player::on("first-timber");
    player.act("site:edit site:play");
    player.act("run");
    player.play_out(1.0);
    player.act("site:edit");
    let before = player.read("levels/first-timber-2.toml");

    player.keys("R");
    assert_eq!(player.mode(), ModeName::Replay);
    player.stroke([0.0, 0.0], [1.0, 1.0]);
    player.act("site-set:budget:5");
    assert_eq!(player.read("levels/first-timber-2.toml"), before);

    player.act("stop");
    assert_eq!(player.mode(), ModeName::LevelEditor);
}

#[test]
fn a_support_stays_with_its_anchor_when_joints_are_renumbered() {
    let mut player = Player::on("first-arch");
    let limited = |player: &Player| -> Vec<_> {
        let joints = player.context().level.rules.joints.iter();
        joints.filter(|joint| joint.thrust_limit.is_some()).map(|joint| joint.at).collect()
    };
    let before = limited(&player);
    assert_eq!(before.len(), 2);
    player.act("site:edit site-add:joint:3,3");
    assert_eq!(limited(&player), before);
}
