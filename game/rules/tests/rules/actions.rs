//! Actions come back the same from their text.

use fastrand::Rng;
use skewback_rules::{Action, End};

/// Pieces of ids: the words of the syntax, and letters whose case is awkward.
const PIECES: &str = "load pay heavy arc erase move change mirror off undo run on - _ 0 1e5 inf \
    é ß ı ς σ ǆ ŉ ﬁ ж 橋 جسر ٣ ª ⅷ";
/// These start other actions, so content may not name a material by them.
const VERBS: [&str; 3] = ["load", "erase", "move"];

fn random_id(random: &mut Rng) -> String {
    let pieces: Vec<&str> = PIECES.split_whitespace().collect();
    let mut id = String::new();
    for _ in 0..random.usize(1..4) {
        let letter = random.char('0'..'\u{1f000}');
        if random.bool() && letter.is_alphanumeric() && letter.to_lowercase().eq([letter]) {
            id.push(letter);
        } else {
            id.push_str(pieces[random.usize(..pieces.len())]);
        }
    }
    id
}

fn random_end(random: &mut Rng) -> End {
    if random.bool() {
        End::Joint(random.usize(..3000))
    } else {
        End::Point([(); 2].map(|()| random.i32(-100_000_000..=100_000_000)))
    }
}

#[test]
fn any_material_id_comes_back_from_every_action() {
    let mut random = Rng::with_seed(1);
    let mut ids = vec!["payload".to_owned(), "heavy-load".to_owned()];
    ids.extend((0..3000).map(|_| random_id(&mut random)).filter(|id| !VERBS.contains(&&**id)));
    for id in ids {
        let ends = [random_end(&mut random), random_end(&mut random)];
        let rise = random.f64() * 20.0 - 10.0;
        let edits = vec![
            Action::Add { material: id.clone(), ends },
            Action::Change { material: id.clone(), ends },
            Action::Arc { material: id.clone(), ends, rise, pieces: None },
            Action::Arc { material: id.clone(), ends, rise, pieces: Some(random.u32(..)) },
        ];
        let wholes = [Action::Several(edits.clone()), Action::Load(vec![(id, ends); 2])];
        for action in edits.into_iter().chain(wholes) {
            assert_eq!(action.to_string().parse(), Ok(action));
        }
    }
}

#[test]
fn a_load_takes_any_case_and_only_members() {
    let members = vec![("payload".to_owned(), [End::Joint(0), End::Joint(1)])];
    assert_eq!("LOAD: load:PayLoad:0:1".parse(), Ok(Action::Load(members)));
    for text in ["load: undo", "load: erase:0:1", "load: a:0:1;b:1:2", "load: @0"] {
        assert!(text.parse::<Action>().is_err(), "{text}");
    }
}
