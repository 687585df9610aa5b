//! The level editor.

use super::*;

#[test]
fn a_level_is_made_played_and_solved_without_leaving_the_game() {
    let mut player = Player::new();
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
    player.tap(5.0, -4.0);
    player.keys("Delete");
    [
        "site-rules-button",
        "site-material[steel-cable]",
        "site-material[rope]",
        "site-biome.option[storm]",
        "site-name",
    ]
    .into_iter()
    .for_each(|id| player.click(id));
    player.keys("End \" Escape Space");
    let level = player.app.game.context().level.clone();
    let counts = [
        level.rules.joints.len(),
        level.rules.zones.len(),
        level.rules.boats.len(),
        level.rules.loads.len(),
        level.rules.ground[0].len(),
    ];
    assert_eq!(
        (counts, level.rules.climate.water, &*level.biome, &*level.name),
        ([4, 1, 0, 1, 9], Some(-4.0), "storm", "My level\"")
    );
    assert!(
        level.rules.free
            && level.rules.material("steel-cable").is_some()
            && level.rules.material("rope").is_none()
    );

    player.act("road:0,0:8,0 steel:0,0:1,1 steel:1,1:2,0 steel:2,0:3,1 steel:3,1:4,0 steel:4,0:5,1 steel:5,1:6,0 steel:6,0:7,1 steel:7,1:8,0 steel:1,1:7,1 run");
    player.play_out(0.2);
    let mut player = Player::starting(player.folder);
    player.act("level:my-level clear");
    player.build_solution();
    assert_eq!(
        (player.members().len(), player.app.game.context().level.fingerprint()),
        (15, level.fingerprint())
    );
}

#[test]
fn a_file_written_by_hand_keeps_its_comments_its_order_and_what_is_typed_meanwhile() {
    let written = include_str!("../../../starter/levels/my-level.toml")
        .replace("budget = 700", "Budget = 700 # tight");
    let mut player = Player::new();
    player.save("levels/mine.toml", &written.replace('\n', "\r\n"));
    player.act("level:mine beam:2:3 site:edit site-set:budget:800 site-move:traffic/0/goal:10,0");
    let mut expected = written.replace("700", "800").replace("goal = 9", "goal = 10");
    assert_eq!(player.read("levels/mine.toml"), expected.replace('\n', "\r\n"));

    // The game has not seen this save yet.
    expected = expected.replace("water = -4", "water = -3 # typed");
    std::fs::write(player.folder.path().join("levels/mine.toml"), &expected).unwrap();
    player.keys("Ctrl+Z");
    assert!(player.text("site-notice").contains("edited elsewhere"));
    player.tap(2.0, 0.0);
    player.keys("Delete");
    let fewer = expected
        .replace("[2, 0], ", "")
        .replace("[0, 3]", "[0, 2]")
        .replace("[0, 1, 2, 3]", "[0, 1, 2]");
    assert_eq!((player.read("levels/mine.toml"), player.members()), (fewer, vec![[1, 2]]));
    player.act("undo site-set:budget:-5");
    assert!(
        player.read("levels/mine.toml") == expected
            && player.text("site-notice").contains("left as it was")
    );
}

#[test]
fn the_sandbox_has_every_material_and_a_built_in_level_is_edited_as_a_copy() {
    let mut player = Player::on("sandbox");
    player.act("steel:0,50:900,50");
    assert!(
        player.text("cost") == "45,000"
            && player.app.game.context().level.rules.materials.len()
                == player.app.game.context().content.definitions.materials.0.len()
    );
    player.click("site-button");
    assert_eq!(
        (player.app.game.mode().word(), &*player.app.game.context().level.id),
        ("site", "sandbox-2")
    );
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
    assert_eq!(player.app.game.mode(), ModeName::Replay);
    player.stroke([0.0, 0.0], [1.0, 1.0]);
    player.act("site-set:budget:5");
    assert_eq!(player.read("levels/first-timber-2.toml"), before);

    player.act("stop");
    assert_eq!(player.app.game.mode(), ModeName::LevelEditor);
}
