//! The building tools on a level with free joints.

use super::*;

impl Player {
    fn design(&self) -> String {
        let members = self.app.game.context().session.design().members();
        Vec::from_iter(
            members
                .map(|member| format!("{}:{}:{}", member.material, member.ends[0], member.ends[1])),
        )
        .join(" ")
    }
}

#[test]
fn a_stroke_snaps_to_joints_the_grid_even_angles_and_members_unless_shift_is_held() {
    let mut player = Player::on("first-timber");
    player.keys("2");
    player.hold(player.at(0.1, 0.1), player.at(2.06, 1.46));
    assert_eq!(player.text("ghost-cost"), "2.5 m   37°   +45");
    player.let_go();
    player.stroke([8.0, 0.0], [7.25, 1.3]);
    player.stroke([1.04, 2.5], [1.04, 0.8]);
    assert_eq!(
        player.design(),
        "wood:1:7.25,1.299 wood:0:1,0.75 wood:1,0.75:2,1.5 wood:1,0.75:1,2.5"
    );
    player.act("clear");
    player.key("Shift", true);
    player.stroke([0.0, 0.0], [2.06, 1.46]);
    assert_eq!(player.design(), "wood:0:2.06,1.46");
}

#[test]
fn joints_move_and_one_sweep_erases_or_changes_as_one_gesture() {
    let mut player = Player::on("first-timber");
    player.keys("2 X");
    [[0.0, 0.0], [1.0, 1.0], [2.0, 0.0], [2.0, 0.0]]
        .into_iter()
        .for_each(|[x, y]| player.tap(x, y));
    player.keys("V");
    player.stroke([1.0, 1.0], [1.0, 1.5]);
    let moved = player.design();
    assert_eq!(moved, "wood:0:1,1.5 wood:1,1.5:2,0 wood:1:7,1.5 wood:6,0:7,1.5");
    player.keys("X E");
    player.stroke([-0.5, 0.8], [3.0, 0.8]);
    assert_eq!(player.design(), "wood:1:7,1.5 wood:6,0:7,1.5");
    player.keys("Ctrl+Z P 1");
    assert_eq!(player.design(), moved);
    player.tap(0.5, 0.75);
    assert!(player.design().ends_with("road:0:1,1.5"));
}

#[test]
fn a_box_of_members_is_copied_flipped_and_pasted() {
    let mut player = Player::on("first-timber");
    player.act("wood:0:1,1 wood:1,1:3,0 road:6,0:1 tool:select");
    player.stroke([-1.0, 2.0], [4.0, -1.0]);
    player.keys("Ctrl+C Ctrl+V H");
    player.tap(3.0, 0.0);
    assert!(player.design().ends_with("wood:5,1:6,0 wood:3,0:5,1"), "{}", player.design());
    player.keys("Escape Ctrl+Z Ctrl+A Shift+H");
    assert_eq!(player.design(), "wood:0,1:1,0 wood:1,0:3,1 road:6,1:8,1");
    player.keys("Delete");
    assert_eq!(player.design(), "");
}

#[test]
fn a_stone_arch_is_three_clicks_and_a_whole_bridge_needs_only_the_keyboard() {
    let mut player = Player::on("first-arch");
    player.keys("2 A");
    [[1.0, -3.0], [9.0, -3.0], [5.0, -0.5]].into_iter().for_each(|[x, y]| player.tap(x, y));
    assert!(
        player.design().matches("stone").count() == 10 && player.design().contains(":5,-0.5"),
        "{}",
        player.design()
    );

    let mut player = Player::on("first-timber");
    player.save(
        "levels/first-timber.toml",
        &include_str!("../../../../content/levels/first-timber.toml")
            .replace("budget =", "budget = 900 #"),
    );
    let (up, down) = ("Right Right Up Up Enter", "Right Right Down Down Enter");
    player.keys(&format!(
        "Enter Enter Ctrl+Right Enter Escape X 2 {} Enter {up} {down} {up} {down} Escape",
        "Left ".repeat(16)
    ));
    player.keys(&format!(
        "{} Up Up Enter {} Enter Escape Space",
        "Left ".repeat(6),
        "Right ".repeat(12)
    ));
    player.play_out(0.2);
    assert!(
        player
            .app
            .game
            .context()
            .session
            .last_outcome()
            .is_some_and(|outcome| outcome.members == 15),
        "{}",
        player.design()
    );
}

#[test]
fn an_undo_or_a_reload_in_the_middle_of_a_drag_is_safe() {
    let mut player = Player::on("first-timber");
    player.act("wood:0:1,1 tool:move");
    player.hold(player.at(1.0, 1.0), player.at(2.0, 1.0));
    player.keys("Ctrl+Z");
    player.let_go();
    assert_eq!(player.design(), "");
    player.keys("Ctrl+Y D 2");
    player.hold(player.at(8.0, 0.0), player.at(7.0, 1.0));
    player.save(
        "levels/first-timber.toml",
        &include_str!("../../../../content/levels/first-timber.toml").replace(", [8, 0]]\n", "]\n"),
    );
    player.let_go();
    assert_eq!(player.design(), "wood:0:1,1");
}

#[test]
fn drawing_over_a_member_changes_its_material_and_a_new_material_ends_the_arcs() {
    let mut player = Player::on("sandbox");
    for material in ["wood", "steel"] {
        player.act(&format!("material:{material}"));
        player.stroke([2.0, 2.0], [4.0, 3.0]);
    }
    let listed = player.app.game.context().session.design().listed();
    assert_eq!(Vec::from_iter(listed.iter().map(|(material, _)| material)), ["steel"]);

    player.act("tool:arc material:rope");
    [[6.0, 4.0], [14.0, 4.0], [10.0, 2.0]].into_iter().for_each(|[x, y]| player.tap(x, y));
    assert!(player.members().len() > 2 && player.widget("tool-arc").selected);
    player.act("material:road");
    assert!(player.widget("tool-draw").selected);
}
