use crate::features::common::Request;
use crate::services::Services;
use crate::testing::{NOON, Player, assert_starts_with, built_in_content, services};
use skewback_engineer::Date;
use std::cell::Cell;
use std::rc::Rc;

const DAY: u64 = 86_400;

fn player_with_a_clock() -> (Player, Rc<Cell<u64>>) {
    let now = Rc::new(Cell::new(NOON));
    let clock = now.clone();
    let services = Services { unix_time: Rc::new(move || clock.get()), ..services() };
    (Player::as_installed(Rc::new(built_in_content()), services), now)
}

#[test]
fn todays_level_is_played_from_the_title_and_survives_a_reload() {
    let mut player = Player::new();
    player.act("title:on");
    player.click("title-daily");
    player.settle();
    assert_eq!(player.text("level-name"), "Daily 2027-01-01");
    assert_eq!(player.text("level-goal"), player.context().level.goal);
    player.act("engineer-hint:bridge engineer-hint:place");
    player.save("themes/default.toml", "color.accent = '#ffcc00'");
    player.act("run");
    player.play_out(0.5);
    player.settle();
    player.click("result-daily");
    assert_starts_with(&player.clipboard(), "Skewback 2027-01-01 ★★★ ");
    assert!(player.clipboard().ends_with("helped · streak 1"));

    player.game().save_all();
    let mut player = player.restart();
    player.act("title:on");
    assert_eq!(player.text("title-daily"), "Daily bridge · streak 1");
    player.act("daily:play");
    player.act("site:edit");
    assert_eq!(player.context().level.id, "daily-2027-01-01-copy");
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let (mut player, now) = player_with_a_clock();
    for days_ago in [0, 1, 2, 4] {
        player.request(Request::RecordDay(Date::at_unix_time(NOON - days_ago * DAY)));
    }
    for (days_later, streak) in [(0, 3.0), (1, 3.0), (2, 0.0)] {
        now.set(NOON + days_later * DAY);
        assert_eq!(player.number("daily.streak"), streak);
    }
}

#[test]
fn a_file_named_after_the_day_earns_no_streak() {
    let mut player = Player::new();
    player.save(
        "levels/daily-2027-01-01.toml",
        crate::content::embedded_text("levels/first-step.toml").unwrap(),
    );
    player.act("level:daily-2027-01-01");
    for action in player.context().content.solutions["first-step"].clone() {
        player.act(&action.to_string());
    }
    player.act("run");
    player.play_out(0.5);
    assert!(player.flag("result.won") && !player.flag("daily.won"));
}
