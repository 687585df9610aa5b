//! The first minutes, the menus, and whether the levels are fair.

use super::*;
use crate::content::Level;
use skewback_physics::Vec2;
use skewback_rules::{Action, End, Session};

fn crosses(level: &Level, actions: impl IntoIterator<Item = Action>) -> bool {
    let mut session = Session::new(level.rules.clone());
    actions.into_iter().chain([Action::Run]).for_each(|action| _ = session.act(&action));
    while session.is_running() && session.crossing().unwrap().so_far().failure.is_none() {
        session.step();
    }
    session.last_outcome().is_some_and(|outcome| outcome.crossed)
}

fn prompt_on_show(player: &Player) -> Option<crate::view::ShownPrompt<'_>> {
    player.app.game.features.campaign.prompts.shown(&player.app.game.context())
}

fn free_levels(content: &Content) -> impl Iterator<Item = &Rc<Level>> {
    content.levels.iter().filter(|level| level.rules.free && level.chapter <= 6)
}

#[test]
fn a_solution_usually_still_crosses_with_its_joints_nudged() {
    let (content, mut random) =
        (Player::new().app.game.context().content.clone(), fastrand::Rng::with_seed(1));
    for level in free_levels(&content) {
        let solution = &content.solutions[&level.id];
        let ends = solution.iter().filter_map(|action| {
            if let Action::Add { ends, .. } = action { Some(*ends) } else { None }
        });
        let own = std::collections::BTreeSet::from_iter(
            ends.flatten().filter(|end| matches!(end, End::Point(_))),
        );
        let wins = (0..5).filter(|_| {
            let nudges = own.iter().map(|&end| {
                let nudge = Vec2::new(random.f64() - 0.5, random.f64() - 0.5) * 0.06;
                Action::Move([end, End::at(level.rules.place(end).unwrap() + nudge)])
            });
            crosses(level, solution.iter().cloned().chain(nudges))
        });
        assert!(!own.is_empty() && wins.take(3).count() == 3, "{}", level.id);
    }
}

#[test]
fn no_level_gives_way_to_a_bare_road_a_bare_rope_or_a_jump() {
    let content = Player::new().app.game.context().content.clone();
    for level in free_levels(&content).filter(|level| !level.rules.traffic.is_empty()) {
        let land = &level.rules.ground[0];
        let (near, far) = (land[1], land[land.len() - 2]);
        let [a, b, run_up, lip] =
            [near, far, near - Vec2::new(1.5, 0.0), near + Vec2::new(0.0, 0.5)].map(End::at);
        for road in ["road", "heavy-road"] {
            let slung = [0.0, -0.3, -1.0].map(|rise| format!("arc:{road}:{a}:{b}:{rise}"));
            let roped = ["rope", "steel-cable"]
                .map(|rope| format!("{road}:{a}:{b} arc:{rope}:{a}:{b}:-0.3"));
            for cheat in slung
                .into_iter()
                .chain(roped)
                .chain([format!("{road}:{run_up}:{lip} wood:{a}:{lip} wood:{a}:{run_up}")])
            {
                let actions = cheat
                    .split(' ')
                    .chain(["@0 pedal:on", "@0 boost:on"])
                    .map(|action| action.parse().unwrap());
                assert!(!crosses(level, actions), "{}: {cheat}", level.id);
            }
        }
    }
}

#[test]
fn doing_just_what_the_prompts_show_wins_the_first_levels() {
    let mut player = Player::on("first-step");
    player.act("title:on");
    player.click("title-play");
    for level in ["first-step", "one-triangle", "first-timber"] {
        player.act(&format!("level:{level}"));
        while let Some((number, prompt)) =
            prompt_on_show(&player).map(|shown| (shown.number, shown.prompt.clone()))
        {
            assert!(player.drawn_texts().contains(&prompt.text));
            prompt.drag.windows(2).for_each(|leg| player.stroke(leg[0], leg[1]));
            if let Some(material) = prompt.material.filter(|_| prompt.members == 0) {
                player.click(&format!("material[{}]", material.value));
            } else if prompt.drag.is_empty() {
                player.click("test");
                player.play_out(0.2);
                player.act("stop");
            }
            assert_ne!(prompt_on_show(&player).map(|shown| shown.number), Some(number), "{level}");
        }
        player.click("test");
        player.play_out(0.2);
        assert!(player.find("result-next").is_some(), "{level}");
    }
}

#[test]
fn the_title_has_a_live_bridge_and_every_level_is_open_from_the_start() {
    let mut player = Player::new();
    player.act("beam:0:1 title:on");
    let seconds = |player: &Player| match &player.app.game.mode {
        crate::app::Mode::Title(demo) => demo.crossing().unwrap().seconds(),
        _ => panic!("the title is not up"),
    };
    let before = seconds(&player);
    (0..20).for_each(|_| drop(player.app.advance(0.05)));
    assert!(seconds(&player) > before + 0.9 && player.find("test").is_none());
    ["title-levels", "chapter[6]"].into_iter().for_each(|id| player.click(id));
    let picture = player.widget("level-picture[gale]").rect;
    let is_its_picture = |item: &Item| matches!(item, Item::Picture { picture: drawn, rect, .. } if rect.contains(picture.centre()) && drawn.tiles().len() > 20);
    assert!(player.app.draw().items().iter().any(is_its_picture));
    player.click("level[gale]");
    assert_eq!(
        (player.app.game.mode().word(), &*player.app.game.context().level.id),
        ("build", "gale")
    );
    player.act("level:short-span");
    assert_eq!(player.members(), [[0, 1]]);
}

#[test]
fn the_pause_menu_holds_a_test_still_and_lists_the_keys_that_content_binds() {
    let mut player = Player::new();
    player.save(
        "keys/a.toml",
        "key.mine = { press = 'Ctrl+B', action = 'clear', about = 'Bulldoze' }",
    );
    player.keys("Space Escape");
    (0..9).for_each(|_| drop(player.app.advance(0.1)));
    assert_eq!(player.app.game.context().session.crossing().unwrap().ticks(), 0);
    player.click("pause-controls");
    assert_eq!(player.text("control-keys[Bulldoze]"), "Ctrl+B");
    player.keys("Escape Escape");
    player.play_out(0.2);
}
