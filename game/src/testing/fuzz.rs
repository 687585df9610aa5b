//! Feeds a reader with mutations of good input.

use super::setting;
use fastrand::Rng;
use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};

const HEADER_BYTES: usize = 128;
const NUMBERS: &str = "0 0 1 -1 2 3 0.001 0.05 0.2 1e-320 -0.0 30 99 1000 -1000 3600 1e6 1e9 1e12 \
    1e308 nan inf 4294967295 4294967296";
const SCRAPS: &str = "[ ] { } \" ' = , . : ; $ # @ ( ) ? - \\ é \u{202e} \0 \n [] {} true not and \
    count( item. state. load: {value} '' 100%";

/// Gives `read` mutations of named samples, for a `share` of the usual rounds. It says whether it
/// accepted the text. Some must be accepted and some refused, or the test has shown nothing.
pub(crate) fn fuzz<Name: Debug>(
    samples: &[(Name, String)],
    share: f64,
    mut read: impl FnMut(&Name, &str) -> bool,
) {
    let mut random = Rng::with_seed(setting("SEED", 1));
    let rounds = (setting("ROUNDS", 200) as f64 * share) as u64;
    let mut accepted = 0;
    for _ in 0..rounds {
        let (name, sample) = random.choice(samples).unwrap();
        let text = mutated(sample, &mut random);
        match catch_unwind(AssertUnwindSafe(|| read(name, &text))) {
            Ok(true) => accepted += 1,
            Ok(false) => {}
            Err(_) => panic!("{name:?} with {:#?}", changed_lines(sample, &text)),
        }
    }
    assert!(accepted > 0, "all {rounds} were refused");
    assert!(accepted < rounds, "all {rounds} were accepted");
}

/// The same for files that are no text. Half of the changes fall near an end, where the sizes and
/// the tables are.
pub(crate) fn fuzz_bytes<Name: Debug>(
    samples: &[(Name, Vec<u8>)],
    share: f64,
    mut read: impl FnMut(&Name, Vec<u8>) -> bool,
) {
    let mut random = Rng::with_seed(setting("SEED", 1));
    let rounds = (setting("ROUNDS", 200) as f64 * share) as u64;
    let mut accepted = 0;
    for round in 0..rounds {
        let (name, sample) = random.choice(samples).unwrap();
        let mut bytes = sample.clone();
        for _ in 0..random.usize(1..4) {
            let from_an_end = random.usize(..bytes.len().min(HEADER_BYTES));
            let index = match random.u8(..4) {
                0 => from_an_end,
                1 => bytes.len() - 1 - from_an_end,
                _ => random.usize(..bytes.len()),
            };
            match random.u8(..10) {
                0 => bytes.truncate(index + 1),
                1 => bytes.insert(index, 0),
                2..6 => bytes[index] = random.choice([0, 1, 0x7f, 0x80, 0xff]).unwrap(),
                _ => bytes[index] ^= 1 << random.u8(..8),
            }
        }
        match catch_unwind(AssertUnwindSafe(|| read(name, bytes))) {
            Ok(is_accepted) => accepted += u64::from(is_accepted),
            Err(_) => panic!("{name:?} in round {round}"),
        }
    }
    assert!(accepted > 0, "all {rounds} were refused");
    assert!(accepted < rounds, "all {rounds} were accepted");
}

fn changed_lines<'a>(sample: &str, text: &'a str) -> Vec<&'a str> {
    text.lines().filter(|line| !sample.lines().any(|known| known == *line)).collect()
}

/// Most changes keep the syntax, so that they reach past the parser.
fn mutated(text: &str, random: &mut Rng) -> String {
    let mut tokens = tokenize(text);
    for _ in 0..random.usize(1..4) {
        let [number, other_number] = pick_two(&tokens, random, is_number);
        let [word, other_word] = pick_two(&tokens, random, is_word);
        let [line_end, _] = pick_two(&tokens, random, |token| token == "\n");
        let [any, _] = pick_two(&tokens, random, |_| true);
        match random.u8(..12) {
            0..5 => tokens[number] = pick_from(NUMBERS, random),
            5 | 6 => tokens[number] = tokens[other_number],
            7 | 8 => tokens[word] = tokens[other_word],
            9 => erase_line(&mut tokens[line_end + 1..]),
            10 => tokens.insert(any, pick_from(SCRAPS, random)),
            _ => tokens[any] = "",
        }
    }
    tokens.concat()
}

/// Words and numbers, and each mark between them.
fn tokenize(text: &str) -> Vec<&str> {
    let is_in_word = |letter: char| letter.is_alphanumeric() || "-._".contains(letter);
    let mut starts = Vec::new();
    for (at, letter) in text.char_indices() {
        if !is_in_word(letter) || !text[..at].ends_with(is_in_word) {
            starts.push(at);
        }
    }
    starts.push(text.len());
    starts.windows(2).map(|pair| &text[pair[0]..pair[1]]).collect()
}

fn is_number(token: &str) -> bool {
    token.parse::<f64>().is_ok()
}

fn is_word(token: &str) -> bool {
    token.starts_with(char::is_alphabetic)
}

/// The places of two wanted tokens. With none to be had, the first token stands in.
fn pick_two(tokens: &[&str], random: &mut Rng, is_wanted: fn(&str) -> bool) -> [usize; 2] {
    let places: Vec<usize> = (0..tokens.len()).filter(|&place| is_wanted(tokens[place])).collect();
    let mut pick = || random.choice(&places).copied().unwrap_or(0);
    [pick(), pick()]
}

/// One of the items that stand between spaces.
fn pick_from(list: &'static str, random: &mut Rng) -> &'static str {
    let items: Vec<&str> = list.split(' ').collect();
    random.choice(items).unwrap()
}

/// Empties the tokens up to the first line end.
fn erase_line(tokens: &mut [&str]) {
    for token in tokens {
        if *token == "\n" {
            break;
        }
        *token = "";
    }
}
