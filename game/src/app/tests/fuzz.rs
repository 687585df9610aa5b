//! Mutations of good input through every reader. Whatever one accepts is then played and drawn.
//! `ROUNDS=5000 SEED=2 cargo test fuzz` makes a long run.

use super::*;
use crate::content::{EMBEDDED, Level};
use crate::features::sharing::code::{decode, encode};
use crate::features::sharing::{ReplayFile, watch};
use fastrand::Rng;
use skewback_files::{Severity, Source};
use skewback_rules::Action;

const NUMBERS: &str = "0 0 1 -1 2 3 0.001 0.05 0.2 1e-320 -0.0 30 99 1000 -1000 3600 1e6 1e9 1e12 1e308 nan inf 4294967295 4294967296";
const SCRAPS: &str = "[ ] { } \" ' = , . : ; $ # @ ( ) ? - \\ é \u{202e} \0 \n [] {} true not and count( item. state. load: {value} '' 100%";

/// Words and numbers, and each mark between them.
fn tokens(text: &str) -> Vec<&str> {
    let is_word = |letter: char| letter.is_alphanumeric() || "-._".contains(letter);
    let starts = text
        .char_indices()
        .filter(|&(at, letter)| !is_word(letter) || !text[..at].ends_with(is_word));
    Vec::from_iter(starts.map(|(at, _)| at).chain([text.len()]))
        .windows(2)
        .map(|pair| &text[pair[0]..pair[1]])
        .collect()
}

/// Most changes keep the syntax, so that they reach past the parser.
fn mutated(text: &str, random: &mut Rng) -> String {
    let mut parts = tokens(text);
    for _ in 0..random.usize(1..4) {
        let mut among = |wanted: fn(&str) -> bool| {
            let places = Vec::from_iter((0..parts.len()).filter(|&place| wanted(parts[place])));
            [(); 2].map(|()| random.choice(places.iter().copied()).unwrap_or(0))
        };
        let (numbers, words) = (
            among(|part| part.parse::<f64>().is_ok()),
            among(|part| part.starts_with(char::is_alphabetic)),
        );
        let (lines, any) = (among(|part| part == "\n"), among(|_| true));
        match random.u8(..12) {
            0..5 => parts[numbers[0]] = random.choice(Vec::from_iter(NUMBERS.split(' '))).unwrap(),
            5 | 6 => parts[numbers[0]] = parts[numbers[1]],
            7 | 8 => parts[words[0]] = parts[words[1]],
            9 => parts
                .iter_mut()
                .skip(lines[0] + 1)
                .take_while(|part| **part != "\n")
                .for_each(|part| *part = ""),
            10 => parts.insert(any[0], random.choice(Vec::from_iter(SCRAPS.split(' '))).unwrap()),
            _ => parts[any[0]] = "",
        }
    }
    parts.concat()
}

/// `read` says whether it accepted the text. Some must be accepted and some refused, or the test has shown nothing.
fn fuzz<Name: std::fmt::Debug>(
    samples: &[(Name, String)],
    share: f64,
    mut read: impl FnMut(&Name, &str) -> bool,
) {
    let (mut random, mut answers) = (Rng::with_seed(setting("SEED", 1)), [0; 2]);
    for _ in 0..(setting("ROUNDS", 200) as f64 * share) as u64 {
        let (name, sample) = random.choice(samples).unwrap();
        let text = mutated(sample, &mut random);
        let answer = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| read(name, &text)));
        let changed = || {
            Vec::from_iter(text.lines().filter(|line| !sample.lines().any(|known| known == *line)))
        };
        answers
            [usize::from(answer.unwrap_or_else(|_| panic!("{name:?} with {:#?}", changed())))] += 1;
    }
    assert!(answers.iter().all(|&count| count > 0), "{answers:?} refused and accepted");
}

fn embedded(folders: &[&str]) -> Vec<(&'static str, String)> {
    let files =
        EMBEDDED.iter().filter(|(path, _)| folders.iter().any(|folder| path.starts_with(folder)));
    files.map(|&(path, text)| (path, text.to_owned())).collect()
}

fn is_explained(report: &Report) -> bool {
    report
        .of(Severity::Error)
        .any(|fault| fault.line > 0 && !fault.file.is_empty() && !fault.message.is_empty())
}

impl Player {
    /// Looks at the blueprint and the start of a test.
    fn try_out(&mut self) {
        self.app.draw();
        self.act("run speed:8");
        for _ in 0..8 {
            self.app.advance(0.05);
            self.app.held_sounds();
            self.app.draw();
        }
        self.act("stop");
    }
}

#[test]
fn actions_of_the_rules_and_of_the_game() {
    let mut player = Player::on("sandbox");
    let script = "road:0:1\narc:stone:2:4:3:12\nmirror:15\nsteel:0:2,2; rope:2,2:4,0;\nmove:2,2:2.5,1\nchange:wood:0:2.5,1\nerase:4,0\nundo\n\
        load: road:0:2,0 ram:2:2,0 winch:5:2,0\n@3 pedal:on\nspeed:2\nui-scale:100\nmagnify:10\nvolume:all:50\nchapter:2\nrun\nseek:0.5\nstop\n\
        site:edit\nsite-add:rock:3,4\nsite-move:ground/2:1,-2\nsite-set:traffic/0/at:2\nsite-text:name:A\nsite-remove\nsite:play";
    fuzz(&[("script", script.to_owned())], 0.5, |_, text| {
        player.act("stop level:sandbox");
        text.lines().for_each(|line| player.app.act(line));
        player.app.draw();
        let read = Vec::from_iter(text.lines().flat_map(str::parse::<Action>));
        assert!(read.iter().all(|action| action.to_string().parse().as_ref() == Ok(action)));
        read.len() >= 12
    });
}

#[test]
fn levels() {
    let mut player = Player::new();
    let content = player.app.game.context().content.clone();
    fuzz(&embedded(&["levels"]), 2.0, |path, text| {
        let (id, mut report) =
            (&path["levels/".len()..path.len() - ".toml".len()], Report::default());
        let Some(level) =
            Level::load("fuzzed", &Source::new(*path, text, 1), &content.definitions, &mut report)
                .filter(|_| !report.has_errors())
        else {
            assert!(is_explained(&report));
            return false;
        };
        player.app.reload(Some(content.with_level(Rc::new(level))), report);
        player.act("level:fuzzed clear");
        content
            .solutions
            .get(id)
            .into_iter()
            .flatten()
            .take(60)
            .for_each(|action| player.app.game.apply(action));
        player.try_out();
        true
    });
}

#[test]
fn interface_files_with_their_bindings_and_all_other_content() {
    let mut player = Player::on("first-timber");
    player.build_solution();
    let samples = embedded(&[
        "ui",
        "keys",
        "themes",
        "biomes/storm",
        "text/en",
        "materials",
        "vehicles",
        "sounds/effects",
    ]);
    fuzz(&samples, 0.5, |path, text| {
        player.save(path, text);
        std::fs::remove_file(player.folder.path().join(path)).unwrap();
        if player.app.game.features.mods.report.has_errors() {
            assert!(is_explained(&player.app.game.features.mods.report));
            return false;
        }
        player.try_out();
        for window in ["levels", "settings", "controls"] {
            player.act(&format!("open:{window}"));
            player.app.draw();
            player.act(&format!("close:{window}"));
        }
        let mut sounds = player
            .app
            .game
            .context()
            .content
            .sounds
            .0
            .iter()
            .filter(|_| path.starts_with("sounds"));
        assert!(
            sounds.all(|(_, patch)| patch.render(true).iter().all(|sample| sample.abs() < 1.001))
        );
        true
    });
}

#[test]
fn replays() {
    let mut player = Player::new();
    let samples = ["own-two-wheels", "drawbridge", "keystone"].map(|level| {
        player.act(&format!("level:{level}"));
        player.build_solution();
        (
            level,
            ReplayFile::write_so_far(
                player.app.game.context().level,
                player.app.game.context().session,
            ),
        )
    });
    fuzz(&samples, 2.0, |name, text| {
        let mut report = Report::default();
        let Some((level, file)) = ReplayFile::read(&Source::new(*name, text, 1), &mut report)
            .and_then(|file| Some((file.level(&mut report)?, file)))
        else {
            assert!(is_explained(&report));
            return false;
        };
        player.app.game.with_features(|_, cx, outbox| watch(&file, Rc::new(level), cx, outbox));
        (0..200).for_each(|_| player.app.game.step());
        player.app.advance(0.0);
        player.app.draw();
        true
    });
}

#[test]
fn design_codes() {
    use base64::Engine;
    let mut player = Player::on("first-timber");
    player.build_solution();
    let design = player.app.game.context().session.design().clone();
    let (code, listed) = (encode(&design), Action::Load(design.listed()));
    let spaced = String::from_iter(
        code.chars()
            .enumerate()
            .flat_map(|(at, letter)| [letter].into_iter().chain((at > 3).then_some(' '))),
    );
    fuzz(&[("code", spaced)], 5.0, |_, text| {
        decode(text).inspect(|read| assert_eq!(*read, listed, "the checksum let it by")).is_some()
    });
    fuzz(&[("contents", listed.to_string())], 1.0, |_, text| {
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 1);
        let code = format!("SKB1-{}", base64::prelude::BASE64_URL_SAFE_NO_PAD.encode(packed));
        player.app.clipboard.write(&code);
        player.act("paste-code");
        player.try_out();
        decode(&code).is_some()
    });
}

#[test]
fn saves() {
    let content = Player::new().app.game.context().content.clone();
    let read = |name: &str| std::fs::read_to_string(formats::samples().join(name)).unwrap();
    let samples = ["progress.toml", "settings.toml", "designs/first-timber.toml"]
        .map(|name| (name, read(name)));
    fuzz(&samples, 1.0, |name, text| {
        let folder = tempfile::tempdir().unwrap();
        skewback_files::write_atomically(&folder.path().join(name), text.as_bytes(), false)
            .unwrap();
        let mut game = start_game(content.clone(), "first-timber", folder.path());
        let troubles = game.stage.saves.take_troubles();
        assert!(
            troubles.iter().all(|trouble| std::fs::read_to_string(&trouble.file).unwrap() == text)
        );
        let mut player = Player { app: App::new(game, [800, 600], 1.0), folder };
        player.act("load-best");
        player.try_out();
        troubles.is_empty()
    });
}
