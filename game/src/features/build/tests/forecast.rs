//! The forecast of a test.

use crate::testing::{Player, WEAK_TRUSS, assert_contains, assert_starts_with};

#[test]
fn the_forecast_is_offered_after_a_failure_and_follows_each_edit() {
    let mut player = Player::on("first-timber");
    player.act(WEAK_TRUSS);
    assert!(!player.sees("forecast"));

    player.keys("Space");
    player.play_out(0.2);
    let first_break = player.text("first-break");
    player.click("result-forecast");
    let forecast = player.text("forecast-line");
    assert_starts_with(&first_break, forecast.strip_prefix("Forecast: ").unwrap());

    player.act("clear mirror:off");
    player.build_solution();
    assert_contains(&player.text("forecast-line"), "will hold");
    assert_eq!(player.context().settings().forecast, Some(true));

    player.act("level:own-two-wheels");
    assert_contains(&player.text("forecast-line"), "pedal held down");
}
