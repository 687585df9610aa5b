//! The ride, the timeline, the forecast and the explanations, as a player meets them.

use super::*;
use skewback_rules::Control;

impl Player {
    fn frames(&mut self, count: u32) {
        (0..count).for_each(|_| drop(self.app.advance(1.001 / 60.0)));
    }

    fn ticks(&self) -> u32 {
        self.app.game.context().shown().crossing().unwrap().ticks()
    }

    fn pedals(&mut self) -> bool {
        self.frames(2);
        self.app.game.context().session.crossing().unwrap().is_pressed(Control::Pedal)
    }

    /// A truss that is too shallow for its lorry.
    fn doomed() -> Self {
        let mut player = Self::on("first-timber");
        player.act("road:0:1 mirror:4 wood:0:1,0.5 wood:1,0.5:2,0 wood:2,0:3,0.5 wood:3,0.5:4,0 wood:1,0.5:7,0.5");
        player
    }
}

#[test]
fn keys_and_buttons_share_the_pedal_nothing_sticks_and_the_ride_replays() {
    let mut player = Player::on("test-ride");
    player.keys("Space");
    player.key("W", true);
    player.frames(70);
    let button = player.widget("pedal").rect.centre();
    player.hold(button, button);
    player.key("W", false);
    assert!(player.pedals());
    player.app.input(Input::Ui(Event::PointerGone));
    assert!(!player.pedals());
    player.key("Up", true);
    assert!(player.pedals());
    player.app.input(Input::Ui(Event::FocusLost));
    assert!(!player.pedals());

    player.keys("Space Shift+Left");
    player.key("W", true);
    let seen = [(); 2].map(|()| {
        player.frames(120);
        player
            .app
            .game
            .context()
            .camera
            .to_screen(crate::features::run::followed_vehicle(&player.app.game.context()).unwrap())
            .x
    });
    assert!(
        seen.iter().all(|x| (x - 700.0).abs() < 1.0),
        "the view follows, and keeps the pan: {seen:?}"
    );
    player.play_out(0.2);
    player.keys("R");
    player.play_out(0.2);
    assert!(player.find("replay-same").is_some() && player.find("result-won").is_some());
}

#[test]
fn speed_pausing_and_scrubbing_never_change_the_result() {
    let mut straight = Player::doomed();
    straight.act("run");
    straight.play_out(0.2);

    let mut player = Player::doomed();
    player.keys("Space ] ] ] ]");
    player.frames(11);
    assert_eq!((player.ticks(), player.text("speed")), (80, "8×".into()));
    player.keys("P . . , [ [ [ [ [ [ [");
    player.frames(9);
    assert_eq!((player.ticks(), player.text("speed")), (81, "⅛×".into()));
    player.click("seek");
    assert!((40..=41).contains(&player.ticks()));
    player.act("speed:3 pause:off");
    player.play_out(0.05);
    assert_eq!(
        player.app.game.context().session.last_outcome(),
        straight.app.game.context().session.last_outcome()
    );
}

#[test]
fn the_first_break_is_slowed_called_out_and_marked_on_the_blueprint() {
    let mut player = Player::doomed();
    player.keys("Space");
    while player.find("callout").is_none() {
        player.frames(1);
    }
    let broke = player.ticks();
    player.frames(30);
    assert!(player.ticks() - broke <= 7 && player.text("callout-facts").contains("kN against its"));
    let title = player.text("callout-title");
    player.play_out(0.2);
    player.click("result-review");
    assert!(player.ticks() < broke && player.find("callout").is_none());

    player.point_at(player.at(2.0, 0.5));
    assert!(
        player.text("probe-name") == "Wood, 2 m"
            && player.text("probe-force").starts_with("Pushed with")
    );
    player.keys("Space");
    let marker = player.app.game.features.run.trouble_mark().unwrap().place;
    player.point_at(player.at(marker.x, marker.y));
    assert_eq!(player.text("callout-title"), title);
}

#[test]
fn the_forecast_is_offered_after_a_failure_and_follows_each_edit() {
    let mut player = Player::doomed();
    assert!(player.find("forecast").is_none());
    player.keys("Space");
    player.play_out(0.2);
    let told = player.text("first-break");
    player.click("result-forecast");

    assert!(told.starts_with(player.text("forecast-line").strip_prefix("Forecast: ").unwrap()));
    player.act("clear");
    player.build_solution();

    assert!(
        player.text("forecast-line").contains("will hold")
            && player.app.game.context().saves.settings().forecast == Some(true)
    );
    player.act("level:own-two-wheels");

    assert!(player.text("forecast-line").contains("pedal held down"));
}

#[test]
fn magnifying_moves_only_the_picture() {
    let mut player = Player::on("first-timber");
    player.build_solution();
    player.keys("Space");
    player.frames(200);
    player.keys("P");
    let lowest = |player: &Player| {
        let (pose, structure) = (
            player.app.game.context().pose().unwrap(),
            player.app.game.context().session.crossing().unwrap().structure(),
        );
        pose.nodes
            .iter()
            .zip(&structure.nodes)
            .map(|(now, built)| built.y - now.y)
            .fold(0.0, f64::max)
    };
    let (real, hash) =
        (lowest(&player), player.app.game.context().session.crossing().unwrap().world().hash());
    player.keys("Z");
    assert!(
        (9.0..10.0).contains(&(lowest(&player) / real))
            && player.text("magnified").contains("10 times")
    );
    assert_eq!(player.app.game.context().session.crossing().unwrap().world().hash(), hash);
}

#[test]
fn keys_go_through_the_members_and_along_the_timeline() {
    let mut player = Player::new();
    player.build_solution();
    player.act("run");
    (0..12).for_each(|_| _ = player.app.advance(0.25));
    player.keys("p Ctrl+Right");
    let (hardest, crossing) =
        (player.number("probe.load"), player.app.game.context().shown().crossing().unwrap());
    assert_eq!(hardest, crossing.world().peak_ratio());
    let (count, ticks) = (player.members().len(), crossing.ticks());
    let middles = Vec::from_iter((0..count).map(|_| {
        player.keys("Ctrl+Right");
        player
            .app
            .game
            .features
            .run
            .test_view(&player.app.game.context())
            .unwrap()
            .probed
            .map(|line| format!("{line:.1?}"))
    }));
    assert_eq!(std::collections::BTreeSet::from_iter(middles).len(), count);

    while !player.widget("seek").focused {
        player.keys("Tab");
    }
    player.keys("Left Left Left Right");
    let moved = ticks - player.app.game.context().shown().crossing().unwrap().ticks();
    assert!((5..10).contains(&moved), "two fiftieths of {ticks} steps came to {moved}");
}
