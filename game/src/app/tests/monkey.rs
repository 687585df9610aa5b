//! Random input of every kind, with a failing disk and restarts, held against a model of what the
//! player has made. `EVENTS=100000 SEED=2 cargo test monkey` makes a long run.

use super::model::Model;
use crate::content::embedded_text;
use crate::testing::{Button, FlakyDisk, Input, PAD_BUTTONS, Player, setting};
use fastrand::Rng;
use skewback_paint::Point;
use skewback_ui::Event;
use std::collections::BTreeSet;
use std::sync::Arc;

const KEYS: &str = "Space Space Enter Enter Escape Escape Escape Tab Shift+Tab Left Right Up Down \
    Ctrl+Left Ctrl+Up Shift+Right Delete Backspace Ctrl+Z Ctrl+Y Ctrl+A Ctrl+C Ctrl+X Ctrl+V \
    Ctrl+S Ctrl+R Alt+Left Alt+Up Shift Shift+H Home End 1 2 3 4 9 a b c d d e f g h i j k l m n o p q r s t u v w x z \
    [ ] , . + - é F1 F3 F10 F11 F12";
const SIZES: [[u32; 2]; 7] =
    [[0, 0], [1, 1], [1, 900], [3000, 2], [320, 200], [800, 600], [3840, 2160]];
const SLOT_NAMES: [&str; 4] = [
    "a",
    "b",
    "a-name-that-is-longer-than-thirty-two-letters-1",
    "a-name-that-is-longer-than-thirty-two-letters-2",
];
const EDITS: [Edit; 11] = [
    Edit { file: "levels/first-timber.toml", old: "anchors = [", new: "anchors = [[-3, 0], " },
    Edit { file: "levels/short-span.toml", old: "budget =", new: "budget = 5000 #" },
    Edit { file: "levels/first-timber.toml", old: "[8, 0]]", new: "[7, 1]]" },
    Edit { file: "levels/first-timber.toml", old: "\"wood\"]", new: "\"rope\"]" },
    Edit { file: "levels/short-span.toml", old: "[11, 2.4],", new: "" },
    Edit { file: "levels/drawbridge.toml", old: "budget =", new: "budget = 90 #" },
    Edit { file: "materials/building.toml", old: "longest = 4", new: "longest = 1" },
    Edit { file: "themes/default.toml", old: "size = 14", new: "size = 31" },
    Edit { file: "ui/hud.toml", old: "anchor = \"bottom\"", new: "anchor = \"right\"" },
    Edit { file: "ui/menus.toml", old: "column = [", new: "column = [[[" },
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

struct Monkey {
    player: Player,
    disk: Arc<FlakyDisk>,
    random: Rng,
}

impl Monkey {
    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.random.usize(..items.len())].clone()
    }

    fn level(&self) -> String {
        self.player.context().level.id.clone()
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
        let slot = self.pick(&SLOT_NAMES);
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
            28 if amount > 0.0 => player.act(&format!("save-slot:{slot}")),
            28 if amount > -0.3 => player.act(&format!("load-slot:{slot}")),
            29 if amount > 0.8 && has_solution => {
                player.act("stop clear");
                player.build_solution();
                player.act("run");
                player.advance_frames(60, 1.0);
            }
            30 if amount > 0.7 => player.act("site:edit"),
            30 if amount < -0.8 => player.act("replay"),
            29 if amount < -0.8 => player.act("open:controls rebind:undo"),
            30 if amount < -0.7 => player.act("open:levels open:notebook"),
            30 => player.advance_frames(20, 1.0),
            _ => player.point_at(to),
        }
    }

    /// The same with a gamepad or a finger.
    fn use_other_device(&mut self) {
        let from = self.place();
        let to = self.place();
        let button = format!("{:?}", self.pick(&PAD_BUTTONS));
        let tilt = [self.random.f32(), self.random.f32()].map(|share| share * 2.0 - 1.0);
        let side = self.random.usize(..2);
        let player = &mut self.player;
        match self.random.u8(..16) {
            0..5 => player.buttons(&button),
            5..7 => player.buttons("A"),
            7 => player.buttons("B"),
            8 => {
                player.set_pad_button(&button, true);
                player.tilt(side, tilt, 0.5);
                player.set_pad_button(&button, false);
            }
            9 | 10 => player.tilt(side, tilt, 0.2),
            11 => player.touch(from, to),
            12 | 13 => {
                player.touch(from, to);
                player.lift_finger();
            }
            _ => {
                player.touch(from, from);
                player.lift_finger();
            }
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
            10 | 11 => self.edit_content(),
            12 => self.disk.set_full(self.random.bool()),
            _ => {
                let seconds = self.pick(&[0.0, 0.016, 0.1, 3.0]);
                self.player.advance(seconds);
            }
        }
    }

    /// Ends the game in one of three ways, and starts it again.
    fn restart(mut self) -> Self {
        self.disk.set_full(false);
        let way = self.random.u8(..3);
        if way == 0 {
            // It is killed, but has had time to try again.
            self.player.advance(2.0);
        } else {
            assert_eq!(self.player.game().save_all(), None);
        }
        if way == 2 {
            self.damage_a_save();
        }
        self.mend_content();
        Self { player: self.player.restart_on(self.disk.clone()), ..self }
    }

    /// Cuts one short, or changes a byte of it.
    fn damage_a_save(&mut self) {
        let designs = format!("designs/{}.toml", self.level());
        let name = self.pick(&["progress.toml", designs.as_str()]).to_owned();
        let Ok(mut bytes) = std::fs::read(self.player.path(&name)) else { return };
        let index = self.random.usize("version = 2\n".len()..bytes.len() - 1);
        if self.random.bool() {
            bytes.truncate(index);
        } else {
            bytes[index] ^= 1;
        }
        std::fs::write(self.player.path(&name), bytes).unwrap();
    }

    fn mend_content(&self) {
        for broken in BROKEN_FILES {
            let path = self.player.path(broken);
            if path.exists() {
                std::fs::remove_file(path).unwrap();
            }
        }
    }

    /// Edits a file or puts it back. Broken content is always mended.
    fn edit_content(&mut self) {
        let Edit { file, old, new } = self.pick(&EDITS);
        let text = embedded_text(file).unwrap();
        assert!(text.contains(old), "{file}");
        let is_edited = !self.player.report().has_errors() && self.random.bool();
        self.mend_content();
        if is_edited {
            self.player.save(file, &text.replace(old, new));
        } else {
            self.player.save(file, text);
        }
    }
}

#[test]
fn a_monkey_neither_panics_the_game_nor_loses_any_work() {
    let disk = Arc::new(FlakyDisk::default());
    let player = Player::with_disk(disk.clone());
    let mut monkey = Monkey { player, disk, random: Rng::with_seed(setting("SEED", 1)) };
    let mut model = Model::default();
    let mut modes = BTreeSet::new();
    let events = setting("EVENTS", 4000);
    for event in 1..=events {
        let case = format!("event {event}");
        if event == events || monkey.random.u16(..300) == 0 {
            monkey = monkey.restart();
            model.check_all(&mut monkey.player, &case);
        } else if monkey.random.u8(..4) == 0 {
            monkey.disturb();
            model.check(&monkey.player, &case);
        } else {
            if monkey.random.u8(..4) == 0 {
                monkey.use_other_device();
            } else {
                monkey.use_hands();
            }
            model.learn(&monkey.player, &case);
        }
        for tile in monkey.player.draw().tiles() {
            let is_placed = tile.numbers[0].iter().all(|length| length.is_finite());
            assert!(is_placed, "{case} drew something nowhere");
        }
        monkey.player.held_sounds();
        modes.insert(monkey.player.mode());
    }
    assert!(modes.len() >= 5, "it got no further than {modes:?}");
    model.assert_is_rich();
}
