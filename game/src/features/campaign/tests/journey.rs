//! What stars earn, what the map suggests, and what outlasts a change to a level.

use crate::testing::{Player, assert_contains, edited_text};
use skewback_paint::{Item, Point};

fn win(player: &mut Player, levels: &str) {
    for level in levels.split(' ') {
        player.act(&format!("level:{level}"));
        player.win();
    }
}

fn text(player: &Player, name: &str) -> String {
    player.value(name).to_string()
}

#[test]
fn an_extra_level_opens_with_the_star_that_earns_it() {
    let mut player = Player::new();
    let extra = edited_text("levels/moon-hop.toml", "stars = 30", "stars = 6");
    player.save("levels/moon-hop.toml", &extra);
    win(&mut player, "first-step");
    player.act("level:piano next-level");
    assert_eq!(text(&player, "level.id"), "test-ride", "what is shut is passed over");
    player.act("level:moon-hop");
    assert_eq!(text(&player, "level.id"), "test-ride");
    assert_contains(&player.notice(), "Needs 6 stars");
    player.act("open:levels chapter:14");
    assert!(!player.widget("level[moon-hop]").enabled);

    player.act("close:levels level:one-triangle");
    player.win();
    assert_eq!(player.text("result-opened"), "Earned: Moon hop");
    player.act("open:levels chapter:14");
    player.click("level[moon-hop]");
    assert_eq!(text(&player, "level.id"), "moon-hop");
}

#[test]
fn a_level_of_the_players_own_earns_nothing() {
    let mut player = Player::new();
    player.save("paints/mine.toml", "sky.needs.stars = 1");
    player.save("levels/gift.toml", &edited_text("levels/first-step.toml", "First step", "Gift"));
    player.act("level:gift beam:0:1 run");
    player.play_out(0.2);
    assert_eq!(player.number("map.stars"), 3.0);
    player.act("vehicle-paint:sky open:levels");
    assert_eq!(text(&player, "settings.paint"), "");
    assert_eq!(player.text("map-totals"), "Stars: 0 · Medals: 0");
}

#[test]
fn an_earned_paint_is_on_the_vehicles_after_a_restart_but_not_in_high_contrast() {
    let is_painted = |player: &mut Player| {
        player.act("stop level:first-step run");
        player.settle();
        let with = format!("{:?}", player.draw().items());
        player.act("vehicle-paint:none");
        let without = format!("{:?}", player.draw().items());
        player.act("vehicle-paint:sky");
        with != without
    };
    let mut player = Player::new();
    player.act("open:paints");
    assert!(!player.widget("paint-choice[sky]").enabled);
    player.act("close:paints");
    win(&mut player, "first-step one-triangle hanging-point");
    player.act("open:paints");
    player.click("paint-choice[sky]");
    player.advance(2.0);
    let mut player = player.restart();
    assert_eq!(text(&player, "settings.paint"), "sky");
    player.act("reduced-motion:on");
    assert!(is_painted(&mut player));
    player.act("theme:high-contrast");
    assert!(!is_painted(&mut player));
}

#[test]
fn the_map_suggests_the_next_level_that_has_not_been_won() {
    let mut player = Player::on("first-step");
    assert_eq!(text(&player, "map.next"), "first-step");
    win(&mut player, "one-triangle first-step");
    player.act("open:levels");
    assert_eq!(player.text("map-next"), "Next: Pull or push");
    player.click("map-next");
    assert_eq!(text(&player, "level.id"), "hanging-point");
}

#[test]
fn the_notebook_gains_a_live_page_with_a_win() {
    let mut player = Player::on("one-triangle");
    player.act("open:notebook idea:one-triangle");
    assert!(player.sees("idea-none") && !player.sees("idea-picture"));
    player.act("close:notebook");
    player.win();
    player.click("result-idea");
    assert_eq!(player.text("idea-name"), "Triangles");
    assert!(player.sees("idea-unmet[first-timber]"));

    let centre = player.widget("idea-picture").rect.centre();
    let first = picture_at(&mut player, centre);
    player.advance_frames(30, 0.05);
    assert_ne!(picture_at(&mut player, centre), first);
}

fn picture_at(player: &mut Player, place: Point) -> String {
    let list = player.draw();
    let picture = list.items().iter().find_map(|item| match item {
        Item::Picture { picture, rect, .. } if rect.contains(place) => Some(picture),
        _ => None,
    });
    format!("{:?}", picture.unwrap().tiles())
}

#[test]
fn stars_and_the_bridge_outlast_a_change_to_a_level_and_a_best_that_still_wins_counts() {
    let level = "levels/first-timber.toml";
    for (mass, still_wins) in [("mass = 5100", true), ("mass = 15000", false)] {
        let mut player = Player::on("first-timber");
        player.win();
        let members = player.number("design.members");
        player.write(level, &edited_text(level, "mass = 5000", mass));
        let mut player = player.restart();
        player.act("level:first-timber");
        player.advance_frames(3, 1.0);
        assert_eq!(player.flag("best.exists"), still_wins);
        assert_eq!(player.number("map.stars"), 3.0);
        assert_eq!(player.number("design.members"), members);
    }
}

#[test]
fn a_change_to_a_level_neither_washes_help_away_nor_takes_a_medal() {
    let player = Player::new();
    player.write(
        "progress.toml",
        "version = 2\n[best.first-step.0123456789abcdef-2]\ncost = 80\nsag = 0.1\nstars = 3\n\
         helped = true\nmedal = true\ndesign = 'load: beam:0:1'",
    );
    let mut player = player.restart();
    player.act("level:first-step");
    player.advance_frames(3, 1.0);
    assert!(player.flag("best.exists"));
    assert!(player.flag("best.helped"));
    assert!(player.flag("best.medal"));
}

#[test]
fn a_mods_eighth_chapter_is_still_its_own_and_comes_last() {
    let mut player = Player::new();
    player.save(
        "levels/mine.toml",
        &edited_text("levels/first-step.toml", "chapter = 1", "chapter = 8"),
    );
    let content = player.context().content.clone();
    assert_eq!(content.chapter_of("mine").unwrap().levels.len(), 1);
    assert_eq!(content.levels.last().unwrap().id, "mine");
    assert_eq!(content.levels[content.levels.len() - 2].id, "sandbox");
}
