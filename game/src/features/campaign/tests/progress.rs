//! The prompts of the first minutes, the map, and best results.

use crate::content::Prompt;
use crate::features::common::ModeName;
use crate::testing::{Player, edited_text};
use crate::view::ShownPrompt;
use skewback_paint::Item;

fn prompt_on_show(player: &Player) -> Option<ShownPrompt<'_>> {
    player.game().features.campaign.prompts.shown(&player.context())
}

/// Does what a prompt shows, and no more.
fn follow(prompt: &Prompt, player: &mut Player) {
    for leg in prompt.drag.windows(2) {
        player.stroke(leg[0], leg[1]);
    }
    if prompt.members == 0
        && let Some(material) = &prompt.material
    {
        player.click(&format!("material[{}]", material.value));
    } else if prompt.drag.is_empty() {
        player.click("test");
        player.play_out(0.2);
        player.act("stop");
    }
}

#[test]
fn doing_just_what_a_tutorial_shows_earns_three_stars() {
    let mut player = Player::on("first-step");
    player.act("title:on");
    player.click("title-play");
    for level in ["first-step", "one-triangle", "first-timber", "flat-out", "catch"] {
        player.act(&format!("level:{level}"));
        for _ in 0..player.context().level.prompts.len() {
            let Some(shown) = prompt_on_show(&player) else { break };
            let number = shown.number;
            let prompt = shown.prompt.clone();
            assert!(player.drawn_texts().contains(&prompt.text));
            follow(&prompt, &mut player);
            assert_ne!(prompt_on_show(&player).map(|shown| shown.number), Some(number), "{level}");
        }
        assert!(prompt_on_show(&player).is_none(), "{level}");
        player.click("test");
        player.play_out(0.2);
        assert!(player.sees("result-next"), "{level}");
        assert_eq!(player.number("result.stars"), 3.0, "{level}");
    }
}

#[test]
fn every_guide_can_be_dragged() {
    let mut player = Player::new();
    let mut guides = 0;
    for level in player.context().content.levels.clone() {
        player.enter(&level.id);
        for prompt in &level.prompts {
            if let Some(material) = &prompt.material {
                player.act(&format!("material:{}", material.value));
            }
            let before = player.number("design.members");
            for leg in prompt.drag.windows(2) {
                player.stroke(leg[0], leg[1]);
                assert_eq!(player.notice(), "", "{}: {leg:?}", level.id);
            }
            if !prompt.arc.is_empty() {
                player.act("tool:arc");
                for &[x, y] in &prompt.arc {
                    player.tap(x, y);
                }
                player.act("tool:draw");
            }
            if !prompt.drag.is_empty() || !prompt.arc.is_empty() {
                assert!(player.number("design.members") > before, "{}: {}", level.id, prompt.text);
                guides += 1;
            }
        }
    }
    assert!(guides > 15);
}

#[test]
fn every_level_is_open_from_the_start() {
    let mut player = Player::new();
    player.act("beam:0:1 title:on");
    player.advance_frames(20, 0.05);
    assert!(!player.sees("test"));

    player.click("title-levels");
    player.click("chapter[6]");
    let centre = player.widget("level-picture[gale]").rect.centre();
    let is_its_preview = |item: &Item| match item {
        Item::Picture { picture, rect, .. } => rect.contains(centre) && picture.tiles().len() > 20,
        _ => false,
    };
    assert!(player.draw().items().iter().any(is_its_preview));

    player.click("level[gale]");
    assert_eq!(player.mode(), ModeName::Build);
    assert_eq!(player.context().level.id, "gale");
    player.act("level:short-span");
    assert_eq!(player.members(), [[0, 1]]);
}

#[test]
fn a_best_result_belongs_to_the_rules_that_it_was_played_under() {
    let mut player = Player::new();
    player.win();
    let level = "levels/short-span.toml";
    for (old, new, counts) in [
        ("Short span", "Renamed", true),
        ("mass = 1000", "mass = 9000", false),
        ("1200", "1200.0", true),
    ] {
        player.save(level, &edited_text(level, old, new));
        assert_eq!(player.sees("best"), counts, "{new}");
    }

    player.save("materials/a.toml", "beam.color = '#f00'\nwood.ea = 5");
    assert!(player.sees("best"), "neither a colour nor another level's material is a rule");
    player.save("materials/a.toml", "beam.ea = 3e5");
    assert!(!player.sees("best"));
}

#[test]
fn a_best_that_leaned_on_a_hole_stops_counting_but_keeps_its_stars() {
    let player = Player::new();
    player.write(
        "progress.toml",
        "version = 1\n[best.first-timber.d5e95d7fdc7971c3]\ncost = 80\nsag = 0.1\nstars = 3\n\
         design = 'load: road:0:2,0'",
    );
    let mut player = player.restart();
    player.act("level:first-timber");
    player.advance_frames(3, 1.0);
    assert!(!player.flag("best.exists"));
    assert_eq!(player.number("map.stars"), 3.0);

    let mut player = player.restart();
    player.act("level:first-timber");
    assert_eq!(player.number("map.stars"), 3.0);
    assert!(player.read("progress.toml").contains("tried-on = "));
}
