//! What is heard, when, and how loud.

use crate::features::common::ModeName;
use crate::testing::{Player, WEAK_TRUSS};
use skewback_sound::Cue;
use std::collections::BTreeMap;
use std::sync::Arc;

/// More than any test of a bridge takes.
const MAX_FRAMES: u32 = 5000;
/// Samples over which loudness is measured.
const WINDOW: usize = 2000;

/// The id in the content of the sound that a cue plays.
fn sound_id(cue: &Cue, player: &Player) -> String {
    let mut sounds = player.context().content.sounds.iter();
    let (id, _) = sounds.find(|(_, patch)| Arc::ptr_eq(patch, &cue.patch)).unwrap();
    id.clone()
}

/// Runs a test, and returns each sound in it with the least load at which it was heard.
fn listen(player: &mut Player) -> BTreeMap<String, f64> {
    player.act("run");
    let mut heard = BTreeMap::new();
    for _ in 0..MAX_FRAMES {
        if player.mode() != ModeName::Run {
            return heard;
        }
        let mut cues = player.advance(0.05);
        cues.extend(player.held_sounds());
        let load = player.context().crossing().unwrap().world().peak_ratio();
        for cue in cues {
            let least = heard.entry(sound_id(&cue, player)).or_insert(load);
            *least = load.min(*least);
        }
    }
    panic!("the test never ends");
}

/// The last sound that some actions make.
fn sound_of(actions: &str, player: &mut Player) -> Option<Cue> {
    player.act(actions);
    player.advance(0.0).pop()
}

fn root_mean_square(samples: &[f32]) -> f32 {
    let squares: f32 = samples.iter().map(|sample| sample * sample).sum();
    (squares / samples.len() as f32).sqrt()
}

#[test]
fn every_sound_is_audible_and_does_not_clip() {
    let content = Player::new().context().content.clone();
    for (id, patch) in &content.sounds {
        let samples = patch.render(id.starts_with("ambience"));
        let loudest = samples.chunks(WINDOW).map(root_mean_square).fold(0.0, f32::max);
        assert!(loudest > 0.01, "{} is only {loudest}", id);
        assert!(samples.iter().all(|sample| sample.abs() < 0.9), "{} clips", id);
    }
    for biome in content.definitions.biomes.iter().flatten() {
        assert!(content.sounds.contains_key(&format!("ambience-{biome}")), "{biome} is silent");
    }
}

#[test]
fn a_longer_member_clicks_lower_and_the_volumes_are_obeyed() {
    let mut player = Player::new();
    let short = sound_of("beam:0:1", &mut player).unwrap();
    let twice_as_long = sound_of("beam:1:3", &mut player).unwrap();
    assert!((short.rate / twice_as_long.rate - 2.0_f32.sqrt()).abs() < 1e-3);

    let quiet = sound_of("volume:effects:50 beam:3:4", &mut player).unwrap();
    assert_eq!(quiet.volume, short.volume / 4.0);
    assert_eq!(sound_of("volume:all:0 beam:4:5", &mut player), None);
}

#[test]
fn a_test_is_heard_as_it_goes() {
    let mut player = Player::on("first-timber");
    player.act(WEAK_TRUSS);
    let heard = listen(&mut player);
    for sound in ["ambience-morning", "diesel", "crack", "splash", "lost"] {
        assert!(heard.contains_key(sound), "{sound}: {heard:?}");
    }
    assert!((0.7..0.9).contains(&heard["creak"]), "{heard:?}");

    player.act("level:drawbridge");
    player.build_solution();
    let heard = listen(&mut player);
    for sound in ["ratchet", "horn", "won"] {
        assert!(heard.contains_key(sound), "{sound}: {heard:?}");
    }
    assert!(!heard.contains_key("splash"), "{heard:?}");

    player.act("stop");
    assert_eq!(player.held_sounds(), []);
}
