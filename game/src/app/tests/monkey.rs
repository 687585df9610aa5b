//! Random input of every kind. `EVENTS=100000 SEED=2 cargo test monkey` makes a long run.

use super::*;
use crate::content::EMBEDDED;
use fastrand::Rng;
use skewback_rules::End;
use std::collections::{BTreeMap, BTreeSet};

const KEYS: &str = "Space Space Enter Enter Escape Escape Escape Tab Shift+Tab Left Right Up Down Ctrl+Left Ctrl+Up Shift+Right \
    Delete Backspace Ctrl+Z Ctrl+Y Ctrl+A Ctrl+C Ctrl+X Ctrl+V Ctrl+S Shift Shift+H Home End 1 2 3 4 9 a b c d d e f g h i j k \
    l m o p r s t v w x z [ ] , . + - é F1 F3 F10 F11 F12";
const SIZES: [[u32; 2]; 7] =
    [[0, 0], [1, 1], [1, 900], [3000, 2], [320, 200], [800, 600], [3840, 2160]];
/// Each is a file of the built-in content, and an edit to it. Some break it.
const EDITS: [(&str, &str, &str); 9] = [
    ("levels/first-timber.toml", "[8, 0]]", "[7, 1]]"),
    ("levels/first-timber.toml", "\"wood\"]", "\"rope\"]"),
    ("levels/short-span.toml", "[11, 2.4],", ""),
    ("levels/drawbridge.toml", "budget =", "budget = 90 #"),
    ("materials/building.toml", "longest = 4", "longest = 1"),
    ("themes/default.toml", "size = 14", "size = 31"),
    ("ui/hud.toml", "anchor = \"bottom\"", "anchor = \"right\""),
    ("ui/menus.toml", "row = [", "row = [[["),
    ("text/en.ftl", "test = Test", "test = { oops"),
];
const LEVELS: [&str; 9] = [
    "first-timber",
    "short-span",
    "drawbridge",
    "first-arch",
    "own-two-wheels",
    "sandbox",
    "keystone",
    "gale",
    "three-winches",
];

type Bridge = BTreeSet<(String, [End; 2])>;

struct Monkey {
    player: Player,
    random: Rng,
}

impl Monkey {
    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.random.usize(..items.len())].clone()
    }

    fn bridge(&self) -> Bridge {
        self.player.app.game.context().session.design().listed().into_iter().collect()
    }

    /// Mostly a joint or a control, since those are where things happen.
    fn place(&mut self) -> Point {
        let (game, screen) =
            (&self.player.app.game, self.player.app.display.size * (1.0 / self.player.app.scale()));
        let joints = Vec::from_iter(
            self.player.joints().into_iter().map(|(_, at)| game.context().camera.to_screen(at)),
        );
        let controls = self.player.widgets().into_iter().filter(|widget| !widget.action.is_empty());
        let controls = Vec::from_iter(controls.map(|widget| widget.rect.centre()));
        let anywhere = Point::new(
            screen.x * (1.2 * self.random.f32() - 0.1),
            screen.y * (1.2 * self.random.f32() - 0.1),
        );
        match self.random.u8(..10) {
            0..4 if !joints.is_empty() => self.pick(&joints),
            4..7 if !controls.is_empty() => self.pick(&controls),
            _ => anywhere,
        }
    }

    fn use_hands(&mut self) {
        let (from, to, button) =
            (self.place(), self.place(), self.pick(&[Button::Left, Button::Right, Button::Middle]));
        let (key, amount) =
            (self.pick(&Vec::from_iter(KEYS.split_whitespace())), self.random.f32() * 2.0 - 1.0);
        let (level, player) = (self.pick(&LEVELS), &mut self.player);
        match self.random.u8(..31) {
            // Left to chance, it would spend its life behind one window or another.
            0..10 if player.app.ui.has_modal_window() => player.keys("Escape"),
            30 if amount > 0.7 => player.act("site:edit"),
            30 => (0..20).for_each(|_| drop(player.app.advance(1.0))),
            0..6 => player.drag(from, to),
            6..11 => player.drag(from, from),
            11..20 => player.keys(key),
            20 => player.key(key, amount > 0.0),
            21 => player.hold(from, to),
            22 => {
                player.app.input(if amount > 0.0 { Input::Down(button) } else { Input::Up(button) })
            }
            // As a finger taps.
            23 => {
                player.drag(from, from);
                player.app.input(Input::Ui(Event::PointerGone));
            }
            24 => [Input::Swipe(to - from), Input::Pinch(1.0 + amount)]
                .into_iter()
                .for_each(|input| player.app.input(input)),
            25 => player.app.input(Input::Wheel(600.0 * amount)),
            26 => player.app.input(Input::Ui(Event::Composed("橋 {$x}\u{202e}\"".into()))),
            27 if amount > 0.0 => player.act(&format!("level:{level}")),
            27 if player
                .app
                .game
                .context()
                .content
                .solutions
                .contains_key(&player.app.game.context().level.id) =>
            {
                player.build_solution()
            }
            _ => player.point_at(to),
        }
    }

    /// None of this may change the bridge.
    fn disturb(&mut self) {
        match self.random.u8(..40) {
            0..4 => self.player.app.resize([1280, 720], 1.0),
            4..6 => {
                let (size, scale) = (self.pick(&SIZES), self.pick(&[0.5, 1.0, 1.25, 2.0, 3.0]));
                self.player.app.resize(size, scale);
            }
            6..10 => self.player.app.input(Input::Ui(Event::FocusLost)),
            10 => {
                let (file, old, new) = self.pick(&EDITS);
                let text = EMBEDDED.iter().find(|(path, _)| *path == file).unwrap().1;
                assert!(text.contains(old), "{file}");
                let is_edited =
                    !self.player.app.game.features.mods.report.has_errors() && self.random.bool();
                ["ui/menus.toml", "text/en.ftl"].iter().for_each(|file| {
                    _ = std::fs::remove_file(self.player.folder.path().join(file))
                });
                self.player.save(file, &text.replace(old, if is_edited { new } else { old }));
            }
            _ => {
                let seconds = self.pick(&[0.0, 0.016, 0.1, 3.0]);
                self.player.app.advance(seconds);
            }
        }
    }
}

#[test]
fn a_monkey_neither_panics_the_game_nor_loses_a_design() {
    let mut monkey = Monkey { player: Player::new(), random: Rng::with_seed(setting("SEED", 1)) };
    let (mut left, mut modes) = (BTreeMap::<String, Bridge>::new(), BTreeSet::new());
    for event in 0..setting("EVENTS", 4000) {
        let (level, before) = (monkey.player.app.game.context().level.id.clone(), monkey.bridge());
        left.insert(level.clone(), before.clone());
        if monkey.random.u8(..4) == 0 {
            monkey.disturb();
            assert!(monkey.bridge() == before, "event {event} changed the bridge on {level}");
        } else {
            monkey.use_hands();
        }
        let now = monkey.player.app.game.context().level.id.clone();
        assert!(
            now == level || left.get(&now).is_none_or(|bridge| *bridge == monkey.bridge()),
            "event {event} lost {now}"
        );
        let list = monkey.player.app.draw();
        assert!(
            list.tiles().iter().all(|tile| tile.numbers[0].iter().all(|length| length.is_finite())),
            "event {event} drew something nowhere"
        );
        monkey.player.app.held_sounds();
        modes.insert(monkey.player.app.game.mode());
    }
    left.insert(monkey.player.app.game.context().level.id.clone(), monkey.bridge());
    monkey.player.app.game.save_design();
    let mut saves = open_saves(monkey.player.folder.path());
    for (level, bridge) in left.iter().filter(|(level, _)| !level.starts_with('~')) {
        let stored =
            if let Ok(skewback_rules::Action::Load(members)) = saves.visit(level).current.parse() {
                members
            } else {
                Vec::new()
            };
        assert!(*bridge == Bridge::from_iter(stored), "{level} was not saved");
    }
    assert!(
        modes.len() >= 5 && left.values().filter(|bridge| !bridge.is_empty()).count() >= 4,
        "it got no further than {modes:?}"
    );
}
