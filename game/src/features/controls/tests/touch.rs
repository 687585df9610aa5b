//! No test here uses a mouse or a key.

use crate::features::common::ModeName;
use crate::testing::{Input, Player};
use skewback_paint::{Item, Point};

#[test]
fn the_first_tap_lands_on_what_was_seen_and_then_controls_grow() {
    let mut player = Player::on("first-timber");
    let before = player.widget("forecast-switch").rect;
    assert!(before.size().y < 44.0);
    player.finger("forecast-switch");
    assert!(player.flag("forecast.on"));
    assert_eq!(player.widget("forecast-switch").rect.size(), Point::splat(44.0));

    // X11 moves the pointer to where the next finger lands, before it reports the finger.
    player.input(Input::Moved(Point::splat(300.0)));
    assert_eq!(player.value("device").to_string(), "touch");
}

#[test]
fn a_loupe_shows_the_work_under_a_finger_from_clear_of_it() {
    let mut player = Player::on("first-timber");
    let from = player.at(0.0, 0.0);
    for finger in [player.at(2.0, 1.0), Point::new(500.0, 60.0), Point::new(30.0, 30.0)] {
        player.touch(from, finger);
        let loupe = player.widget("loupe").rect;
        assert!(!loupe.grown(30.0).contains(finger), "{finger:?}");
        let list = player.draw();
        let picture = list.items().iter().find_map(|item| match item {
            Item::Picture { picture, rect, .. } if loupe.contains(rect.centre()) => Some(picture),
            _ => None,
        });
        assert_eq!(picture.unwrap().device_size(), [132, 132], "a pixel for each of the screen's");
        player.lift_finger();
        assert!(!player.sees("loupe"));
    }
    player.touch(player.at(-4.0, -3.0), player.at(-3.0, -3.0));
    assert!(!player.sees("loupe"), "a pan hides nothing that matters");
}

#[test]
fn a_bridge_is_built_by_a_finger_that_misses_a_little() {
    let mut player = Player::on("first-step");
    let miss = Point::new(20.0, 18.0);
    player.touch(player.joint(0) + miss, player.joint(1) - miss);
    player.lift_finger();
    player.finger("test");
    player.play_out(0.2);
    assert!(player.flag("result.won"));
    player.finger("result-next");
    assert_eq!(player.mode(), ModeName::Build);
}

#[test]
fn a_list_is_dragged_and_what_the_finger_came_down_on_is_not_pressed() {
    let mut player = Player::new();
    player.finger("levels-button");
    let chapter = player.value("map.chapter");
    let row = player.widget("chapter[4]").rect.centre();
    player.touch(row, row - Point::new(0.0, 60.0));
    player.lift_finger();
    assert_eq!(player.widget("chapter[4]").rect.centre().y, row.y - 60.0);
    assert_eq!(player.value("map.chapter"), chapter);
}

#[test]
fn a_tapped_input_brings_up_keys_in_the_players_language() {
    let mut player = Player::new();
    player.act("language:fr open:levels");
    player.finger("level-search");
    for id in ["screen-key[12]", "screen-symbols", "screen-key[12]", "screen-erase"] {
        player.finger(id);
    }
    assert_eq!(player.value("typing.text").to_string(), "a");
    player.set_clipboard("r\nc");
    player.finger("screen-paste");
    assert_eq!(player.value("typing.text").to_string(), "ar c");
    player.finger("screen-done");
    assert!(!player.sees("screen-keys"));
    assert!(player.sees("levels"));
}

#[test]
fn a_resting_finger_shows_a_tooltip_that_names_no_key() {
    let mut player = Player::new();
    let button = player.widget("mirror").rect.centre();
    player.touch(button, button);
    player.advance(0.6);
    assert!(player.drawn_texts().contains(&"Mirror every edit".to_owned()));
}
