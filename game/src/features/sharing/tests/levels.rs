//! Sharing a level, between two players.

use crate::app::Input;
use crate::features::sharing::code::{LEVEL_PREFIX, pack, unpack};
use crate::testing::{Player, assert_contains, assert_starts_with};

const CREEK: &str = r#"
# The trick is a low truss.
name = "Creek"
chapter = 1
on-title = true
budget = 900
par = 600
materials = ["road", "wood"]
ground = [[0, 0], [1, -5], [3, -5], [4, 0]]
anchors = [[0, 0], [4, 0]]
traffic = [{ vehicle = "car", start = [-3, 0], goal = 7 }]
"#;
const BRIDGE: &str =
    "road:0,0:4,0 wood:0,0:1,1 wood:1,1:2,0 wood:2,0:3,1 wood:3,1:4,0 wood:1,1:3,1";

fn author_of(level: &str) -> Player {
    let mut author = Player::new();
    author.save("levels/creek.toml", level);
    author.act("level:creek");
    author
}

fn win_and_share(author: &mut Player) -> String {
    author.act(BRIDGE);
    author.act("run");
    author.play_out(0.2);
    author.act("stop share-level");
    author.settle();
    author.clipboard()
}

fn friend_given(text: &str) -> Player {
    let mut friend = Player::new();
    friend.set_clipboard(text);
    friend.keys("L");
    friend.click("level-paste");
    friend.settle();
    friend
}

fn tampered(code: &str, old: &str, new: &str) -> String {
    let replay = unpack(LEVEL_PREFIX, code).unwrap();
    assert_contains(&replay, old);
    pack(LEVEL_PREFIX, &replay.replace(old, new))
}

#[test]
fn a_level_reaches_a_friends_map_for_good_and_its_solution_does_not() {
    let mut author = author_of(CREEK);
    let code = win_and_share(&mut author);
    let friend = friend_given(&format!("Try this!\r\n{code}\r\nGood luck"));
    assert_starts_with(&friend.notice(), "This level is now on your map");

    let friend = friend.restart();
    let cx = friend.context();
    let level = cx.content.level("creek").unwrap();
    assert_eq!(level.fingerprint(), author.context().level.fingerprint());
    assert_eq!((level.rules.par, level.chapter, level.on_title), (600, 99, false));
    assert!(!cx.content.solutions.contains_key("creek"));
    assert!(cx.saves.any_best("creek").is_none());
    assert_eq!(cx.session.design().members().count(), 0);
    let file = friend.read("levels/creek.toml");
    assert!(!["trick", "wood:", "own"].iter().any(|secret| file.contains(secret)), "{file}");
}

#[test]
fn its_file_may_be_dropped_on_the_window_and_twice_makes_one_level() {
    let mut author = author_of(CREEK);
    win_and_share(&mut author);
    author.game().save_all();
    let mut friend = Player::new();
    let levels = friend.context().content.levels.len();
    for _ in 0..2 {
        friend.input(Input::Dropped(author.path("shared/creek.skl")));
        friend.settle();
        assert_eq!(friend.context().level.id, "creek");
        assert_eq!(friend.context().content.levels.len(), levels + 1);
    }
    assert_eq!(friend.notice(), "You have this level already.");
}

#[test]
fn a_level_that_has_not_been_won_as_it_now_stands_is_not_shared() {
    let mut author = author_of(CREEK);
    author.act("share-level");
    author.settle();
    assert_starts_with(&author.notice(), "Win this level first");
    assert_eq!(author.clipboard(), "");

    win_and_share(&mut author);
    author.set_clipboard("");
    author.save("levels/creek.toml", &CREEK.replace("\"car\"", "\"tank\""));
    author.act("share-level");
    author.settle();
    assert_eq!(author.clipboard(), "");
}

#[test]
fn a_win_from_an_earlier_day_is_proof_too() {
    let mut author = author_of(CREEK);
    win_and_share(&mut author);
    let mut author = author.restart();
    author.act("level:creek clear share-level");
    author.settle();
    assert_eq!(friend_given(&author.clipboard()).context().level.id, "creek");
}

#[test]
fn a_code_whose_proof_fails_installs_nothing() {
    let code = win_and_share(&mut author_of(CREEK));
    let dear = tampered(&code, "budget = 900", "budget = 10");
    let dear = tampered(&dear, "par = 600", "par = 10");
    let cases = [
        (tampered(&code, "budget = 900", "budget = 900\ntime-limit = 1"), "does not win"),
        (tampered(&dear, "actions = [", "actions = ['overspend:on',"), "does not win"),
        (tampered(&code, "budget = 900", "budget = 'lots'"), "cannot be read"),
        (code[..code.len() - 20].to_owned(), "cut short"),
    ];
    for (code, notice) in cases {
        let friend = friend_given(&code);
        assert_contains(&friend.notice(), notice);
        assert!(friend.context().content.level("creek").is_none());
    }
}

#[test]
fn it_brings_the_materials_and_vehicles_that_the_friend_lacks_and_changes_no_other_level() {
    let mut author = Player::new();
    author.save("materials/mine.toml", "wood.price = 1");
    author.save("vehicles/mine.toml", "car.mass = 500");
    author.save("biomes/moon.toml", "");
    author.save("levels/creek.toml", &format!("biome = 'moon'\n{CREEK}"));
    author.act("level:creek");
    let code = win_and_share(&mut author);

    let mut friend = friend_given(&code).restart();
    assert!(!friend.report().has_errors());
    assert!(friend.context().content.definitions.materials.get("wood").unwrap().price > 1.0);
    friend.act("level:creek");
    assert_eq!(friend.context().level.fingerprint(), author.context().level.fingerprint());
    assert_eq!(friend.context().level.rules, author.context().level.rules);

    let third = friend_given(&win_and_share(&mut friend));
    assert_eq!(third.context().level.rules, author.context().level.rules);
}

#[test]
fn no_id_replaces_a_level_or_leads_out_of_the_folder() {
    let code = win_and_share(&mut author_of(CREEK));
    let long = "橋".repeat(255);
    for (sent, kept) in [
        ("short-span", "short-span-2".to_owned()),
        ("../../up", "------up".to_owned()),
        ("", "-level".to_owned()),
        ("COM1", "com1-level".to_owned()),
        (&long, "橋".repeat(48)),
    ] {
        let code = tampered(&code, "level-id = \"creek\"", &format!("level-id = \"{sent}\""));
        let friend = friend_given(&code).restart();
        assert_eq!(friend.context().content.level(&kept).unwrap().name, "Creek");
    }
}

#[test]
fn words_after_a_code_do_not_spoil_it() {
    for text in ["a", "ab", "abc"] {
        for words in ["", " x", " ok", " try", " nice", " thank you"] {
            let message = pack(LEVEL_PREFIX, text) + words;
            assert_eq!(unpack(LEVEL_PREFIX, &message).as_deref(), Some(text), "{message}");
        }
    }
}
