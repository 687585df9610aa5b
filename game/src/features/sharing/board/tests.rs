//! Boards of real files in a real folder.

use super::cache::key_of;
use super::scan::{ALLOWANCES, Scan};
use super::{Board, Entry, Fault, Findings, Ranking};
use crate::content::{Content, Level, Library};
use crate::features::sharing::ReplayFile;
use crate::testing::services;
use skewback_files::{Layer, Report, Severity, Source};
use skewback_rules::{Action, RULES_VERSION, Session};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::{Arc, Mutex};

const LEVEL: &str = "first-step";
const LONG_ID: &str = "a-level-whose-id-has-forty-letters-in-it";

/// The built-in content, and a copy of `LEVEL` called `LONG_ID`.
fn content() -> Rc<Content> {
    content_with_copy(crate::content::embedded_text(&format!("levels/{LEVEL}.toml")).unwrap())
}

fn content_with_copy(text: &str) -> Rc<Content> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("levels")).unwrap();
    std::fs::write(folder.path().join(format!("levels/{LONG_ID}.toml")), text).unwrap();
    let mut library = Library::embedded();
    library.add(Layer::Folder(folder.path().to_owned()));
    Rc::new(Content::read(&library, crate::app::manifest, &mut Report::default()).unwrap())
}

/// A replay of `LEVEL`'s solution, on that level or its copy.
fn replay(content: &Content, level: &str) -> String {
    let level: &Level = content.level(level).unwrap();
    let mut session = Session::new(level.rules.clone());
    for action in content.solutions[LEVEL].iter().chain([&Action::Run]) {
        session.act(action).unwrap();
    }
    while session.is_running() {
        session.step();
    }
    ReplayFile::write(level, &session, "Ada").unwrap()
}

/// The replay with an action put `count` times before its own.
fn padded(replay: &str, action: &str, count: usize) -> String {
    replay.replacen(
        "actions = [",
        &format!("actions = [{}", format!("'{action}',").repeat(count)),
        1,
    )
}

/// The file, or its first error.
fn read(text: &str) -> Result<ReplayFile, String> {
    let mut report = Report::default();
    ReplayFile::read(&Source::new("a.toml", text, 1), &mut report)
        .ok_or_else(|| report.of(Severity::Error).next().unwrap().message.clone())
}

fn folder_of(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn start_scan(folder: &Path, content: &Content) -> (Board, impl FnOnce() + use<>) {
    Board::scan(folder.to_owned(), Some(folder.join("verified.json")), content, services().storage)
}

fn scan(folder: &Path, content: &Content) -> Findings {
    let (board, job) = start_scan(folder, content);
    job();
    board.read(Clone::clone)
}

fn names(found: &Findings) -> Vec<String> {
    found.entries.iter().map(Entry::file_name).collect()
}

#[test]
fn a_level_with_a_long_id_ranks_and_hidden_files_are_skipped() {
    let content = content();
    let text = replay(&content, LONG_ID);
    let folder = folder_of(&[("a.toml", &text), ("._a.toml", "\0\u{5}"), (".#a.toml", &text)]);
    let found = scan(folder.path(), &content);
    assert_eq!(names(&found), ["a.toml"]);
    assert_eq!(Ranking::Cost.of(&found.entries, LONG_ID).len(), 1);
}

#[test]
fn a_guest_keeps_its_whole_id_but_nothing_that_steers_a_terminal() {
    let text = replay(&content(), LONG_ID).replace(LONG_ID, &format!("\\u001b{LONG_ID}"));
    let guest = read(&text).unwrap().level(&mut Report::default()).unwrap();
    assert_eq!(guest.id, format!("~{LONG_ID}"));
}

#[test]
fn a_replay_is_read_at_each_limit_and_refused_one_past_it() {
    let text = replay(&content(), LONG_ID);
    let own_actions = read(&text).unwrap().actions.len();
    let with_actions = |count| read(&padded(&text, "@1 pedal:on", count - own_actions));
    // Its `run` is no edit.
    let with_edits = |count| read(&padded(&text, "beam:0:1", count - (own_actions - 1)));
    let with_id = |letters| read(&text.replace(LONG_ID, &"é".repeat(letters)));
    let too_many = "a replay may have 20000 actions, of which 2000 may be edits";

    assert_eq!(with_actions(20_000).unwrap().actions.len(), 20_000);
    assert_eq!(with_actions(20_001).err().unwrap(), too_many);
    assert_eq!(with_edits(2000).unwrap().actions.len(), 2001);
    assert_eq!(with_edits(2001).err().unwrap(), too_many);
    assert_eq!(with_id(255).unwrap().level_id.chars().count(), 255);
    assert_eq!(with_id(256).err().unwrap(), "a level's id may have at most 255 letters");
}

#[test]
fn a_board_takes_10000_files_and_says_so_of_one_more() {
    let content = content();
    let catalog = content.interface.catalog("en").1;
    let folder = folder_of(&[(".hidden.toml", "")]);
    for number in 0..10_000 {
        std::fs::write(folder.path().join(format!("{number}.toml")), "").unwrap();
    }
    let found = scan(folder.path(), &content);
    assert_eq!((found.entries.len(), found.trouble_in_words(catalog)), (10_000, None));

    std::fs::write(folder.path().join("more.toml"), "").unwrap();
    let found = scan(folder.path(), &content);
    assert_eq!(found.entries.len(), 10_000);
    assert!(found.trouble_in_words(catalog).unwrap().contains("10,000"));
}

#[test]
fn the_key_of_a_verdict_is_siphash() {
    // The first of the reference implementation's 128-bit test vectors.
    assert_eq!(key_of(""), format!("{RULES_VERSION}-a3817f04ba25a8e66df67214c7550293"));
}

#[test]
fn verdicts_are_kept_but_not_from_an_earlier_cache() {
    let content = content();
    let folder = folder_of(&[("a.toml", &replay(&content, LEVEL))]);
    let first = scan(folder.path(), &content);
    let second = scan(folder.path(), &content);
    assert_eq!((first.examined, second.examined), (1, 0));
    assert_eq!(first.entries, second.entries);

    let path = folder.path().join("verified.json");
    let earlier = std::fs::read_to_string(&path).unwrap().replace("\"version\":2", "\"version\":1");
    std::fs::write(path, earlier).unwrap();
    assert_eq!(scan(folder.path(), &content).examined, 1);
}

#[test]
fn rows_are_kept_until_what_they_are_made_from_changes() {
    let content = content();
    let folder = folder_of(&[("a.toml", &replay(&content, LEVEL)), ("b.toml", "")]);
    let (board, job) = start_scan(folder.path(), &content);
    let apart = |language| board.apart_rows(LEVEL, &content, content.interface.catalog(language).1);
    assert_eq!((board.ranked_rows(Ranking::Cost, LEVEL).len(), apart("en").len()), (0, 0));
    job();

    let ranked = board.ranked_rows(Ranking::Cost, LEVEL);
    assert_eq!((ranked.len(), apart("en").len()), (1, 1));
    assert!(Arc::ptr_eq(&ranked, &board.ranked_rows(Ranking::Cost, LEVEL)));
    assert!(!Arc::ptr_eq(&ranked, &board.ranked_rows(Ranking::Load, LEVEL)));
    assert!(board.ranked_rows(Ranking::Load, LONG_ID).is_empty());
    assert!(Arc::ptr_eq(&apart("en"), &apart("en")));
    assert_ne!(apart("en"), apart("fr"));
}

#[test]
fn a_slow_file_waits_for_the_next_round_and_a_panic_ends_only_its_own_check() {
    let findings = Arc::new(Mutex::new(Findings::default()));
    let scan =
        Scan::new(PathBuf::new(), None, &content(), services().storage, Arc::downgrade(&findings));
    let files = ["a-slow", "b-panics", "c-quick"].map(PathBuf::from).to_vec();
    let waiting = scan.run_round(files, |file| match file.to_str().unwrap() {
        "a-slow" => None,
        "b-panics" => panic!("a fault in the solver"),
        _ => Some(Entry::default()),
    });
    assert_eq!(names(&findings.lock().unwrap()), ["b-panics", "c-quick"]);

    assert!(scan.run_round(waiting, |_| Some(Entry::default())).is_empty());
    let found = findings.lock().unwrap();
    assert_eq!(names(&found), ["a-slow", "b-panics", "c-quick"]);
    assert_eq!(found.entries[1].fault, Some(Fault::Crashed));
}

#[test]
fn an_hour_long_replay_waits_while_a_quick_one_gets_its_verdict() {
    let level = crate::content::embedded_text(&format!("levels/{LEVEL}.toml")).unwrap();
    let content = content_with_copy(&format!("duration = 3600\n{level}"));
    let [slow, quick] = [LONG_ID, LEVEL].map(|level| replay(&content, level));
    let folder = folder_of(&[("a.toml", &slow), ("b.toml", &quick)]);
    let findings = Arc::new(Mutex::new(Findings::default()));
    let storage = services().storage;
    let mut cache = super::cache::Cache::load(None, &*storage);
    let scan = Scan::new(PathBuf::new(), None, &content, storage, Arc::downgrade(&findings));

    let mut waiting = ["a.toml", "b.toml"].map(|name| folder.path().join(name)).to_vec();
    for (allowance, judged) in ALLOWANCES.into_iter().zip([&["b.toml"][..], &["a.toml", "b.toml"]])
    {
        waiting = scan.run_round(waiting, |file| scan.verdict_on(file, allowance, &mut cache));
        assert_eq!(names(&findings.lock().unwrap()), judged);
    }
}
