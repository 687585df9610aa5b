//! Sound and effects.

use super::*;
use crate::view::GameEvent;
use skewback_sound::Cue;
use std::collections::BTreeMap;
use std::sync::Arc;

impl Player {
    fn name_of(&self, cue: &Cue) -> String {
        self.app
            .game
            .context()
            .content
            .sounds
            .0
            .iter()
            .find(|(_, patch)| Arc::ptr_eq(patch, &cue.patch))
            .unwrap()
            .0
            .value
            .clone()
    }

    /// Runs a test, and returns each sound in it with the least load at which it was heard.
    fn listen(&mut self) -> BTreeMap<String, f64> {
        self.act("run");
        let mut heard = BTreeMap::new();
        while self.app.game.mode() == ModeName::Run {
            for cue in [self.app.advance(0.05), self.app.held_sounds()].concat() {
                let load = self.app.game.context().session.crossing().unwrap().world().peak_ratio();
                heard
                    .entry(self.name_of(&cue))
                    .and_modify(|least: &mut f64| *least = least.min(load))
                    .or_insert(load);
            }
        }
        heard
    }
}

#[test]
fn every_sound_is_audible_and_does_not_clip() {
    let content = Player::new().app.game.context().content.clone();
    for (id, patch) in &content.sounds.0 {
        let samples = patch.render(id.starts_with("ambience"));
        let loudness = |window: &[f32]| {
            (window.iter().map(|sample| sample * sample).sum::<f32>() / window.len() as f32).sqrt()
        };
        let loudest = samples.chunks(2000).map(loudness).fold(0.0, f32::max);
        assert!(
            loudest > 0.01 && samples.iter().all(|sample| sample.abs() < 0.9),
            "{}: {loudest}",
            id.value
        );
    }
    assert!(
        content
            .definitions
            .biomes
            .iter()
            .flatten()
            .all(|biome| content.sounds.get(&format!("ambience-{biome}")).is_some())
    );
}

#[test]
fn a_longer_member_clicks_lower_and_the_volumes_are_obeyed() {
    let mut player = Player::new();
    let mut click = |actions| {
        player.act(actions);
        player.app.advance(0.0).pop()
    };
    let [short, long, quiet] = ["beam:0:1", "beam:1:3", "volume:effects:50 beam:3:4"]
        .map(|actions| click(actions).unwrap());
    assert!(
        (short.rate / long.rate - 2.0_f32.sqrt()).abs() < 1e-3
            && quiet.volume == short.volume / 4.0
    );
    assert_eq!(click("volume:all:0 beam:4:5"), None);
}

#[test]
fn a_test_is_heard_as_it_goes() {
    let mut player = Player::on("first-timber");
    player.act("road:0:1 mirror:4 wood:0:1,0.5 wood:1,0.5:2,0 wood:2,0:3,0.5 wood:3,0.5:4,0 wood:1,0.5:7,0.5");
    let heard = player.listen();
    for sound in ["ambience-morning", "diesel", "crack", "splash", "lost"] {
        assert!(heard.contains_key(sound), "{sound}: {heard:?}");
    }
    assert!((0.7..0.9).contains(&heard["creak"]), "{heard:?}");
    player.act("level:drawbridge");
    player.build_solution();
    let heard = player.listen();
    assert!(
        ["ratchet", "horn", "won"].iter().all(|sound| heard.contains_key(*sound))
            && !heard.contains_key("splash"),
        "{heard:?}"
    );
    player.act("stop");
    assert_eq!(player.app.held_sounds(), []);
}

#[test]
fn reduced_motion_and_high_contrast_leave_the_effects_out() {
    for (setting, is_shown) in
        [("contrast:off", true), ("reduced-motion:on", false), ("contrast:on", false)]
    {
        let mut player = Player::new();
        player.act(&format!("{setting} run pause:on"));
        player.app.advance(0.0);
        let before = player.app.draw().tiles().len();
        player
            .app
            .game
            .events
            .extend([GameEvent::Won, GameEvent::Splashed { place: [6.0, -4.2].into(), size: 1.0 }]);
        player.app.advance(0.0);
        assert_eq!(player.app.draw().tiles().len() > before, is_shown, "{setting}");
    }
}
