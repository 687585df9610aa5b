//! The camera shows the bridge large and the wreck whole, and no card covers what matters.

use super::with_interface;
use crate::features::common::ModeName;
use crate::testing::{Player, WEAK_TRUSS};
use skewback_physics::Vec2;
use skewback_rules::Action;

const SIZES: [[u32; 2]; 3] = [[960, 540], [1280, 720], [2560, 1440]];
const CARDS: [&str; 14] = [
    "prompt",
    "toolbar-prompt",
    "forecast",
    "hint",
    "toolbar",
    "tools",
    "level-card",
    "menu",
    "cost-card",
    "goals-card",
    "level-hint",
    "results",
    "timeline",
    "views",
];

/// What is wrong if a card covers one of these places, or it is off the screen.
fn covered(player: &mut Player, places: &[Vec2]) -> Vec<String> {
    player.settle();
    let screen = player.draw().bounds();
    player.settle();
    let cards: Vec<_> =
        player.widgets().into_iter().filter(|widget| CARDS.contains(&&*widget.id)).collect();
    let cx = player.context();
    let mut faults = Vec::new();
    for &place in places {
        let pixel = cx.camera.to_screen(place);
        let culprits = cards.iter().filter(|card| card.rect.contains(pixel)).map(|card| &*card.id);
        for culprit in culprits.chain((!screen.contains(pixel)).then_some("the edge")) {
            faults.push(format!("{} at {:?}: {culprit} hides {place:?}", cx.level.id, screen.max));
        }
    }
    faults
}

fn level_ids(player: &Player) -> Vec<String> {
    player.context().content.levels.iter().map(|level| level.id.clone()).collect()
}

#[test]
fn no_card_covers_a_joint_or_a_guide_on_any_level() {
    let mut player = Player::new();
    let mut faults = Vec::new();
    for id in level_ids(&player) {
        player.enter(&id);
        player.act("forecast:on");
        let solution = player.context().content.solutions.get(&id).cloned().unwrap_or_default();
        let mut seen = Vec::new();
        // Building the solution leads through the level's prompts.
        for action in solution
            .iter()
            .filter(|action| **action != Action::Run)
            .take(20)
            .map(ToString::to_string)
            .chain([format!("set:hint-of:{id}")])
        {
            let shown = player
                .game()
                .features
                .campaign
                .prompts
                .shown(&player.context())
                .map(|shown| shown.number);
            if !seen.contains(&shown) {
                seen.push(shown);
                faults.extend(covered_at_every_size(&mut player));
            }
            player.act(&action);
            player.act("forecast:off");
        }
        player.act("forecast:on");
        faults.extend(covered_at_every_size(&mut player));
    }
    assert_eq!(faults, [""; 0]);
}

fn covered_at_every_size(player: &mut Player) -> Vec<String> {
    let cx = player.context();
    let prompt = player.game().features.campaign.prompts.shown(&cx).map(|shown| shown.prompt);
    let guide = prompt
        .into_iter()
        .flat_map(|prompt| prompt.drag.iter().chain(&prompt.arc))
        .map(|&place| place.into());
    let places: Vec<Vec2> =
        cx.level.rules.joints.iter().map(|joint| joint.at).chain(guide).collect();
    let mut faults = Vec::new();
    for size in SIZES {
        player.resize(size, 1.0);
        faults.extend(covered(player, &places));
    }
    faults
}

#[test]
fn no_card_covers_the_wreck_on_any_level() {
    let mut player = Player::new();
    let mut faults = Vec::new();
    let mut wrecks = 0;
    for id in level_ids(&player) {
        player.enter(&id);
        let level = player.context().level.clone();
        let solution = player.context().content.solutions.get(&id).cloned().unwrap_or_default();
        if level.rules.materials.is_empty() || level.rules.traffic.is_empty() {
            continue;
        }
        for action in &solution[..solution.len() / 2] {
            player.act(&action.to_string());
        }
        player.act("run speed:8");
        if level.rules.is_ridden() {
            player.key_down("W");
        }
        player.play_out(0.2);
        let cx = player.context();
        let (pose, crossing) = (cx.pose().unwrap(), cx.crossing().unwrap());
        let vehicles = crossing.structure().vehicles.iter().map(|&body| pose.bodies[body].centre);
        let fallen =
            vehicles.filter(|place| place.y < -1.0 && place.y > level.rules.fall_height - 1.0);
        let places: Vec<Vec2> =
            fallen.chain(crossing.first_break().map(|first| first.place)).collect();
        wrecks += usize::from(!places.is_empty());
        for size in SIZES {
            player.resize(size, 1.0);
            faults.extend(covered(&mut player, &places));
        }
    }
    assert_eq!(faults, [""; 0]);
    assert!(wrecks > 15, "{wrecks}");
}

#[test]
fn a_mods_own_card_can_give_way() {
    for gives_way in [false, true] {
        let mut player = with_interface(&format!(
            "[panel.mine]\nanchor = 'center'\ndock = false\nlabel = 'test'\nstyle = 'card'\nwidth = 300\nheight = 200\ngives-way = {gives_way}"
        ));
        let card = player.widget("mine").rect;
        assert_eq!((0..13).all(|joint| !card.contains(player.joint(joint))), gives_way);
    }
}

fn span_on_screen(player: &Player) -> f32 {
    (player.joint(1).x - player.joint(0).x) / 1280.0
}

#[test]
fn a_test_frames_the_bridge_closes_in_on_a_break_and_draws_back() {
    let mut player = Player::on("first-timber");
    player.act(WEAK_TRUSS);
    let planned = span_on_screen(&player);
    player.act("run");
    let framed = span_on_screen(&player);
    assert!((0.6..0.7).contains(&framed), "{framed}");
    player.advance_until(0.02, |player| player.flag("run.in-trouble"));
    player.advance_frames(50, 0.02);
    assert!(span_on_screen(&player) > 1.3 * framed);
    assert!(!player.sees("callout") && player.text("load-value") != "4%");
    player.play_out(0.02);
    assert!(span_on_screen(&player) < framed);
    player.act("stop");
    assert_eq!(span_on_screen(&player), planned);
}

#[test]
fn the_camera_keeps_still_for_a_player_who_takes_over_or_wants_no_motion() {
    for [before, during] in [["reduced-motion:on", ""], ["", "zoom:out"], ["zoom:out", ""]] {
        let mut player = Player::on("first-timber");
        player.act(&format!("{WEAK_TRUSS} {before} run"));
        player.act(during);
        let joint = player.joint(0);
        player.advance_until(0.02, |player| player.flag("run.in-trouble"));
        player.advance_frames(50, 0.02);
        assert_eq!(player.joint(0), joint, "{before} {during}");
    }
}

#[test]
fn the_result_waits_for_the_lorry_to_land_and_is_the_same_for_that() {
    let mut player = Player::new();
    let level =
        crate::testing::edited_text("levels/first-timber.toml", "water = -3.4", "water = -45");
    player.save("levels/deep.toml", &level.replace("-5.5]", "-50]"));
    player.act("level:deep road:0:2,0 run");
    player.advance_until(0.02, |player| player.context().crossing().unwrap().is_finished());
    let ended = player.context().crossing().unwrap().outcome();
    assert_eq!(player.mode(), ModeName::Run);
    player.play_out(0.02);
    let cx = player.context();
    assert!(cx.pose().unwrap().bodies[0].centre.y < -44.0);
    assert_eq!(cx.session.last_outcome(), Some(&ended));
    assert_eq!(cx.crossing().unwrap().outcome(), ended);
}

#[test]
fn the_wreck_drifts_behind_the_result_and_then_rests() {
    let places = |player: &Player| player.context().pose().unwrap().nodes;
    for motion in ["off", "on"] {
        let mut player = Player::on("first-timber");
        player.act(&format!("reduced-motion:{motion} {WEAK_TRUSS} run"));
        player.play_out(0.05);
        let (landed, outcome) = (places(&player), player.context().crossing().unwrap().outcome());
        player.advance_frames(400, 0.05);
        let rested = places(&player);
        assert_eq!(rested == landed, motion == "on");
        player.advance_frames(5, 0.05);
        assert_eq!(places(&player), rested);
        assert_eq!(player.context().crossing().unwrap().outcome(), outcome);
    }
}

#[test]
fn the_gauge_is_a_key_away_and_the_first_chapter_starts_with_it() {
    let mut player = Player::new();
    assert!(player.flag("view.gauge"));
    player.act("level:first-timber");
    player.build_solution();
    player.act("run");
    let solid = player.draw().tiles().len();
    player.keys("Y");
    assert!(player.flag("view.gauge") && player.draw().tiles().len() < solid);
}

#[test]
fn a_saving_a_loose_member_and_an_empty_search_are_each_told() {
    let mut player = Player::on("first-timber");
    player.act("wood:0:2,2 tool:move");
    player.hold(player.at(2.0, 2.0), player.at(1.0, 1.0));
    player.settle();
    assert!(
        player.text("ghost-cost").ends_with(" −25") || player.text("ghost-cost").ends_with(" −26")
    );
    player.let_go();

    player.act("forecast:on");
    assert!(!player.drawn_texts().contains(&"Loose".to_owned()));
    player.act("wood:4,2:6,2");
    assert!(player.drawn_texts().contains(&"Loose".to_owned()));

    player.act("open:levels set:level-search:PIER");
    assert!(!player.sees("level-none"));
    player.act("set:level-search:zzz");
    assert!(player.sees("level-none"));
}
