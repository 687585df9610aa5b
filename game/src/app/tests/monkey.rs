//! Random input of every kind. `EVENTS=100000 SEED=2 cargo test monkey` makes a long run.

use crate::content::embedded_text;
use crate::features::common::GUEST_MARK;
use crate::saves::Saves;
use crate::testing::{Button, Input, Player, open_saves, setting};
use fastrand::Rng;
use skewback_paint::Point;
use skewback_rules::{Action, End};
use skewback_ui::Event;
use std::collections::{BTreeMap, BTreeSet};

const KEYS: &str = "Space Space Enter Enter Escape Escape Escape Tab Shift+Tab Left Right Up Down \
    Ctrl+Left Ctrl+Up Shift+Right Delete Backspace Ctrl+Z Ctrl+Y Ctrl+A Ctrl+C Ctrl+X Ctrl+V \
    Ctrl+S Shift Shift+H Home End 1 2 3 4 9 a b c d d e f g h i j k l m o p r s t v w x z \
    [ ] , . + - é F1 F3 F10 F11 F12";
const SIZES: [[u32; 2]; 7] =
    [[0, 0], [1, 1], [1, 900], [3000, 2], [320, 200], [800, 600], [3840, 2160]];
const EDITS: [Edit; 9] = [
    Edit { file: "levels/first-timber.toml", old: "[8, 0]]", new: "[7, 1]]" },
    Edit { file: "levels/first-timber.toml", old: "\"wood\"]", new: "\"rope\"]" },
    Edit { file: "levels/short-span.toml", old: "[11, 2.4],", new: "" },
    Edit { file: "levels/drawbridge.toml", old: "budget =", new: "budget = 90 #" },
    Edit { file: "materials/building.toml", old: "longest = 4", new: "longest = 1" },
    Edit { file: "themes/default.toml", old: "size = 14", new: "size = 31" },
    Edit { file: "ui/hud.toml", old: "anchor = \"bottom\"", new: "anchor = \"right\"" },
    Edit { file: "ui/menus.toml", old: "row = [", new: "row = [[[" },
    Edit { file: "text/en.ftl", old: "test = Test", new: "test = { oops" },
];
/// The files whose edit keeps the content from loading.
const BROKEN_FILES: [&str; 2] = ["ui/menus.toml", "text/en.ftl"];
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

/// A change to a file of the built-in content.
#[derive(Clone, Copy)]
struct Edit {
    file: &'static str,
    old: &'static str,
    new: &'static str,
}

/// The material and the ends of each member, in no order.
type Bridge = BTreeSet<(String, [End; 2])>;

struct Monkey {
    player: Player,
    random: Rng,
}

impl Monkey {
    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.random.usize(..items.len())].clone()
    }

    fn level(&self) -> String {
        self.player.context().level.id.clone()
    }

    fn bridge(&self) -> Bridge {
        self.player.context().session.design().listed().into_iter().collect()
    }

    /// Mostly a joint or a control, since those are where things happen.
    fn place(&mut self) -> Point {
        let cx = self.player.context();
        let joints: Vec<Point> =
            cx.geometry().joints.iter().map(|joint| cx.camera.to_screen(joint.place)).collect();
        let widgets = self.player.widgets();
        let controls = widgets.iter().filter(|widget| !widget.action.is_empty());
        let controls: Vec<Point> = controls.map(|widget| widget.rect.centre()).collect();
        let screen = self.player.app.display.logical_size();
        // Up to a tenth beyond each edge.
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

    /// Does one thing that a player might.
    fn use_hands(&mut self) {
        let from = self.place();
        let to = self.place();
        let button = self.pick(&[Button::Left, Button::Right, Button::Middle]);
        let keys: Vec<&str> = KEYS.split_whitespace().collect();
        let key = self.pick(&keys);
        let amount = self.random.f32() * 2.0 - 1.0;
        let level = self.pick(&LEVELS);
        let has_solution = self.player.context().content.solutions.contains_key(&self.level());
        let player = &mut self.player;
        match self.random.u8(..31) {
            // Left to chance, it would spend its life behind one window or another.
            0..10 if player.app.ui.has_modal_window() => player.keys("Escape"),
            0..6 => player.drag(from, to),
            6..11 => player.drag(from, from),
            11..20 => player.keys(key),
            20 if amount > 0.0 => player.key_down(key),
            20 => player.key_up(key),
            21 => player.hold(from, to),
            22 if amount > 0.0 => player.input(Input::Down(button)),
            22 => player.input(Input::Up(button)),
            // As a finger taps.
            23 => {
                player.drag(from, from);
                player.input(Input::Ui(Event::PointerGone));
            }
            24 => {
                player.input(Input::Swipe(to - from));
                player.input(Input::Pinch(1.0 + amount));
            }
            25 => player.input(Input::Wheel(600.0 * amount)),
            26 => player.input(Input::Ui(Event::Composed("橋 {$x}\u{202e}\"".into()))),
            27 if amount > 0.0 => player.act(&format!("level:{level}")),
            27 if has_solution => player.build_solution(),
            30 if amount > 0.7 => player.act("site:edit"),
            30 => player.advance_frames(20, 1.0),
            _ => player.point_at(to),
        }
    }

    /// Lets one thing happen to the game. None of this may change the bridge.
    fn disturb(&mut self) {
        match self.random.u8(..40) {
            0..4 => self.player.resize([1280, 720], 1.0),
            4..6 => {
                let size = self.pick(&SIZES);
                let scale = self.pick(&[0.5, 1.0, 1.25, 2.0, 3.0]);
                self.player.resize(size, scale);
            }
            6..10 => self.player.input(Input::Ui(Event::FocusLost)),
            10 => self.edit_content(),
            _ => {
                let seconds = self.pick(&[0.0, 0.016, 0.1, 3.0]);
                self.player.advance(seconds);
            }
        }
    }

    /// Edits a file or puts it back. Broken content is always mended.
    fn edit_content(&mut self) {
        let Edit { file, old, new } = self.pick(&EDITS);
        let text = embedded_text(file).unwrap();
        assert!(text.contains(old), "{file}");
        let is_edited = !self.player.report().has_errors() && self.random.bool();
        for broken in BROKEN_FILES {
            let path = self.player.path(broken);
            if path.exists() {
                std::fs::remove_file(path).unwrap();
            }
        }
        if is_edited {
            self.player.save(file, &text.replace(old, new));
        } else {
            self.player.save(file, text);
        }
    }
}

fn saved_bridge(saves: &mut Saves, level: &str) -> Bridge {
    match saves.visit(level).current.parse() {
        Ok(Action::Load(members)) => members.into_iter().collect(),
        _ => Bridge::new(),
    }
}

#[test]
fn a_monkey_neither_panics_the_game_nor_loses_a_design() {
    let mut monkey = Monkey { player: Player::new(), random: Rng::with_seed(setting("SEED", 1)) };
    // As each level was last seen.
    let mut bridges = BTreeMap::<String, Bridge>::new();
    let mut modes = BTreeSet::new();
    for event in 0..setting("EVENTS", 4000) {
        let level = monkey.level();
        bridges.insert(level.clone(), monkey.bridge());
        if monkey.random.u8(..4) == 0 {
            monkey.disturb();
            assert_eq!(monkey.bridge(), bridges[&level], "event {event} changed {level}");
        } else {
            monkey.use_hands();
        }
        if monkey.level() != level
            && let Some(left) = bridges.get(&monkey.level())
        {
            assert_eq!(monkey.bridge(), *left, "event {event} lost {}", monkey.level());
        }
        for tile in monkey.player.draw().tiles() {
            let is_placed = tile.numbers[0].iter().all(|length| length.is_finite());
            assert!(is_placed, "event {event} drew something nowhere");
        }
        monkey.player.held_sounds();
        modes.insert(monkey.player.mode());
    }

    bridges.insert(monkey.level(), monkey.bridge());
    monkey.player.app.game.save_design();
    let mut saves = open_saves(monkey.player.folder.path());
    for (level, bridge) in &bridges {
        if !level.starts_with(GUEST_MARK) {
            assert_eq!(saved_bridge(&mut saves, level), *bridge, "{level} was not saved");
        }
    }

    assert!(modes.len() >= 5, "it got no further than {modes:?}");
    let built = bridges.values().filter(|bridge| !bridge.is_empty()).count();
    assert!(built >= 4, "it built on only {built} levels");
}
