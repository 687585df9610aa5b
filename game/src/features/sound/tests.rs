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
    let held: Vec<String> = player.held_sounds().iter().map(|cue| sound_id(cue, &player)).collect();
    assert_eq!(held, ["music-harbour", "music-harbour-tune"]);
}

#[test]
fn each_biome_has_its_own_quiet_music_with_no_click_in_it() {
    let content = Player::new().context().content.clone();
    let mut heard = Vec::new();
    for biome in content.definitions.biomes.iter().flatten() {
        let [bed, tune] =
            ["", "-tune"].map(|part| content.sounds[&format!("music-{biome}{part}")].render(true));
        let mix: Vec<f32> = bed.iter().zip(&tune).map(|(bed, tune)| bed + tune).collect();
        // From −40 to −28 dB.
        assert!(
            (0.01..0.04).contains(&root_mean_square(&mix)),
            "{biome}: {}",
            root_mean_square(&mix)
        );
        let steps =
            mix.iter().zip(mix.iter().cycle().skip(1)).map(|(now, next)| (next - now).abs());
        assert!(steps.fold(0.0, f32::max) < 0.02, "{biome}");
        assert!(!heard.contains(&tune), "{biome}");
        heard.push(tune);
    }
}

#[test]
fn the_tune_gives_way_to_a_rising_load_and_the_music_has_its_own_volume() {
    let mut player = Player::on("first-timber");
    player.act(WEAK_TRUSS);
    let calm = player.held_sounds();
    player.act("run");
    player.advance_until(0.02, |player| player.number("run.load") > 0.85);
    let strained = player.held_sounds();
    assert_eq!(strained[0], calm[0]);
    assert!(strained[1].volume < calm[1].volume / 100.0);
    player.act("stop volume:music:0");
    assert_eq!(player.held_sounds(), []);
}

#[test]
fn a_mods_music_is_heard_in_place_of_the_games() {
    for id in ["music", "music-morning"] {
        let mut player = Player::on("first-timber");
        let layers = "seconds = 1\nlayers = [{ pitch = 440, pulse = 2, notes = '0 . 7' }]";
        player.save("sounds/mine.toml", &format!("[{id}]\n{layers}"));
        let held: Vec<String> =
            player.held_sounds().iter().map(|cue| sound_id(cue, &player)).collect();
        assert_eq!(held, [id]);
    }
}
