//! Goals on the HUD, in the saves, and in a level's fingerprint.

use crate::content::embedded_text;
use crate::testing::Player;
use skewback_ui::Datum;

const LEVEL: &str = "levels/first-timber.toml";
const GOALS: &str = "
require = [{ when = 'design.top <= 3', text = 'Stay low' }]
challenges = [
  { id = 'stiff', when = 'result.sag < 0.2', text = 'Stiff' },
  { id = 'rigid', when = 'result.sag < 0.0001', text = 'Rigid' },
]
events = [{ when = 'vehicle.a.x > 2', prompt = 'Halfway', sound = 'horn' }]
";

fn save_level(player: &mut Player, goals: &str) {
    let level = embedded_text(LEVEL).unwrap().replace("challenges =", "#");
    player.save(LEVEL, &format!("{level}\n{goals}"));
    assert!(!player.report().has_errors(), "{:?}", player.report());
}

fn with_goals() -> Player {
    let mut player = Player::on("first-timber");
    save_level(&mut player, GOALS);
    player
}

/// One letter for each goal: met, missed or open. An earned one has a star after it.
fn ticks(player: &Player) -> String {
    let Datum::List(rows) = player.value("goals") else { panic!("it is no list") };
    let mut ticks = String::new();
    for row in rows.iter() {
        let [met, missed, earned] = [3, 4, 5].map(|field| row[field] == Datum::Bool(true));
        ticks += if met {
            "y"
        } else if missed {
            "n"
        } else {
            "?"
        };
        ticks += if earned { "*" } else { "" };
    }
    ticks
}

#[test]
fn ticks_follow_the_design_the_forecast_and_the_test() {
    let mut player = with_goals();
    player.build_solution();
    assert_eq!(ticks(&player), "y??");
    player.act("wood:-1,0:-1,3.5");
    assert_eq!(ticks(&player), "n??");
    player.act("undo forecast:on");
    assert_eq!(ticks(&player), "yyn");

    player.act("forecast:off run");
    assert_eq!(ticks(&player), "yyy");
    player.advance_frames(90, 1.0 / 60.0);
    assert_eq!(ticks(&player), "yyn");
    player.play_out(0.2);
    assert_eq!(ticks(&player), "yy*n");
    assert_eq!(player.text("goal-text[challenge-stiff]"), "Stiff");
}

#[test]
fn a_challenge_stays_earned_until_its_condition_changes() {
    let mut player = with_goals();
    player.win();
    player.advance(1.0);
    let mut player = player.restart();
    player.act("level:first-timber clear");
    assert_eq!(ticks(&player), "y?*?");
    save_level(
        &mut player,
        &GOALS.replace("result.sag < 0.2", "result.sag<0.2").replace("Stiff", "Firm"),
    );
    assert_eq!(ticks(&player), "y?*?");
    save_level(&mut player, &GOALS.replace("< 0.2", "< 0.1"));
    assert_eq!(ticks(&player), "y??");
    assert!(player.flag("best.exists"));
}

#[test]
fn an_event_is_shown_and_heard_once() {
    let mut player = with_goals();
    player.build_solution();
    player.act("run");
    let horn = player.context().content.sounds.get("horn").unwrap().clone();
    let mut horns = 0;
    let mut was_shown = false;
    for _ in 0..600 {
        horns += player.advance(1.0 / 60.0).iter().filter(|cue| cue.patch == horn).count();
        let is_shown = player.value("event.prompt") == Datum::text("Halfway");
        assert!(!is_shown || horns == 1);
        was_shown |= is_shown;
    }
    assert_eq!(horns, 1);
    assert!(was_shown);
}

#[test]
fn only_what_decides_a_result_is_in_the_fingerprint() {
    let mut player = Player::on("first-timber");
    let mut fingerprint = |goals: &str| {
        save_level(&mut player, goals);
        player.context().level.fingerprint().to_owned()
    };
    let plain = fingerprint("");
    assert_eq!(fingerprint(&GOALS[GOALS.find("challenges").unwrap()..]), plain);
    assert_eq!(fingerprint("overspend = false"), plain);
    assert_ne!(fingerprint("events = [{ at = 1, gust = { speed = 9 } }]"), plain);

    let required = fingerprint(GOALS);
    assert_ne!(required, plain);
    assert_eq!(fingerprint(&GOALS.replace("top <= 3", "TOP<=3").replace("Stay", "Keep")), required);
    assert_ne!(fingerprint(&GOALS.replace("<= 3", "<= 4")), required);
}
