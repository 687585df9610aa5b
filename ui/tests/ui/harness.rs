//! Loads inline content, and drives a [`Ui`] as a game would.

use crate::player::{BUILT_IN, Player, manifest};
use skewback_files::{Files, Layer, Report};
use skewback_paint::{Color, DisplayList, Font, Item, MeasureText, Point, Rect, Text};
use skewback_ui::{Clipboard, Event, Interface, Key, Ui, View, Visible};
use std::rc::Rc;
use std::sync::Arc;

/// Every letter of every font is this many pixels wide.
const LETTER_WIDTH: f32 = 10.0;
const FILE_KINDS: [(&str, &str); 6] = [
    ("images", "svg"),
    ("ui", "toml"),
    ("themes", "toml"),
    ("biomes", "toml"),
    ("keys", "toml"),
    ("text", "ftl"),
];

/// What an input that does nothing sends.
pub(crate) const NOTHING: [&str; 0] = [];

/// A path such as `ui/test.toml`, and the text of that file.
pub(crate) type File = (&'static str, &'static str);

/// Letters of one width, wrapped wherever a line is full.
pub(crate) struct FixedWidth;

impl MeasureText for FixedWidth {
    fn measure(&mut self, text: &Arc<str>, font: Font, width: Option<f32>) -> Point {
        let letters = text.chars().count() as f32;
        let per_line = width.map_or(letters, |width| (width / LETTER_WIDTH).floor()).max(1.0);
        let lines = (letters / per_line).ceil().max(1.0);
        Point::new(letters.min(per_line) * LETTER_WIDTH, lines * font.line_height())
    }
}

#[derive(Default)]
pub(crate) struct FakeClipboard {
    pub(crate) text: String,
}

impl Clipboard for FakeClipboard {
    fn read(&mut self) -> String {
        self.text.clone()
    }

    fn write(&mut self, text: &str) {
        self.text = text.to_owned();
    }
}

/// Loads `built_in` beside the player's own files, and `modded` as a mod over them.
pub(crate) fn try_load(built_in: &[File], modded: &[File], report: &mut Report) -> Interface {
    let layers = [
        (0, Layer::Embedded(BUILT_IN)),
        (0, Layer::Embedded(built_in.to_vec().leak())),
        (1, Layer::Embedded(modded.to_vec().leak())),
    ];
    let files = Files::read(&layers, &FILE_KINDS, report);
    Interface::load(&files, &manifest(), None, report).expect("the base theme is usable")
}

/// Loads content that must have no error and no warning.
pub(crate) fn load(built_in: &[File], modded: &[File]) -> Rc<Interface> {
    let mut report = Report::default();
    let interface = try_load(built_in, modded, &mut report);
    assert_eq!(report, Report::default());
    Rc::new(interface)
}

pub(crate) fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect::new(Point::new(x, y), Point::new(width, height))
}

pub(crate) fn color(hex: &str) -> Color {
    Color::parse(hex).unwrap()
}

/// A UI on a screen of 800 by 600. Each input returns the actions that reached the game.
pub(crate) struct Harness {
    pub(crate) ui: Ui,
    pub(crate) interface: Rc<Interface>,
    pub(crate) player: Player,
    pub(crate) clipboard: FakeClipboard,
    pub(crate) size: Point,
    pub(crate) theme: &'static str,
    pub(crate) biome: &'static str,
    pub(crate) language: &'static str,
    pub(crate) reduced_motion: bool,
    pub(crate) plain: bool,
    /// Whether the UI took the last event.
    pub(crate) taken: bool,
}

impl Harness {
    pub(crate) fn new(ui: &'static str) -> Self {
        Self::with_files(&[("ui/test.toml", ui)], &[])
    }

    pub(crate) fn with_keys(ui: &'static str, keys: &'static str) -> Self {
        Self::with_files(&[("ui/test.toml", ui), ("keys/test.toml", keys)], &[])
    }

    pub(crate) fn with_files(built_in: &[File], modded: &[File]) -> Self {
        let interface = load(built_in, modded);
        let mut harness = Self {
            ui: Ui::new(interface.clone()),
            interface,
            player: Player::default(),
            clipboard: FakeClipboard::default(),
            size: Point::new(800.0, 600.0),
            theme: "default",
            biome: "",
            language: "en",
            reduced_motion: false,
            plain: false,
            taken: false,
        };
        harness.update();
        harness
    }

    pub(crate) fn reload(&mut self, ui: &'static str) {
        self.interface = load(&[("ui/test.toml", ui)], &[]);
        self.ui.reload(self.interface.clone());
        self.update();
    }

    pub(crate) fn update(&mut self) {
        self.wait(0.0);
    }

    pub(crate) fn wait(&mut self, seconds: f32) {
        let theme = self.interface.theme(self.theme, self.biome);
        let (_, catalog) = self.interface.catalog(self.language);
        let mut view = View::new(self.size, theme, catalog, seconds);
        view.reduced_motion = self.reduced_motion;
        view.plain = self.plain;
        self.ui.update(view, &self.player, &mut FixedWidth);
    }

    /// Changes the game's values, and lets the UI see them.
    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Player)) {
        change(&mut self.player);
        self.update();
    }

    pub(crate) fn send(&mut self, event: Event) -> Vec<String> {
        let reaction = self.ui.handle(&event, &self.player, &mut FixedWidth, &mut self.clipboard);
        self.taken = reaction.taken;
        self.carry_out(reaction.actions)
    }

    pub(crate) fn act(&mut self, action: &str) -> Vec<String> {
        self.carry_out(vec![action.to_owned()])
    }

    fn carry_out(&mut self, mut actions: Vec<String>) -> Vec<String> {
        actions.retain(|action| !self.ui.act(action, &self.player));
        actions.extend(self.ui.take_pending());
        for action in &actions {
            self.player.apply(action);
        }
        self.update();
        actions
    }

    pub(crate) fn move_to(&mut self, x: f32, y: f32) -> Vec<String> {
        self.send(Event::PointerMoved(Point::new(x, y)))
    }

    pub(crate) fn point_at(&mut self, id: &str) -> Vec<String> {
        self.send(Event::PointerMoved(self.rect(id).centre()))
    }

    pub(crate) fn click(&mut self, id: &str) -> Vec<String> {
        [self.point_at(id), self.send(Event::PointerDown), self.send(Event::PointerUp)].concat()
    }

    pub(crate) fn key_down(&mut self, key: &str) -> Vec<String> {
        let key = Key::parse(key).unwrap();
        self.send(Event::KeyDown { key, text: String::new(), repeat: false })
    }

    pub(crate) fn key_repeat(&mut self, key: &str) -> Vec<String> {
        let key = Key::parse(key).unwrap();
        self.send(Event::KeyDown { key, text: String::new(), repeat: true })
    }

    pub(crate) fn key_up(&mut self, key: &str) -> Vec<String> {
        self.send(Event::KeyUp(Key::parse(key).unwrap()))
    }

    /// Presses a key such as `Shift+Tab`, and lets it go.
    pub(crate) fn press(&mut self, key: &str) -> Vec<String> {
        [self.key_down(key), self.key_up(key)].concat()
    }

    pub(crate) fn type_text(&mut self, text: &str) -> Vec<String> {
        let mut actions = Vec::new();
        for letter in text.chars() {
            let key = Key { name: letter.to_lowercase().collect(), ..Key::default() };
            actions.extend(self.send(Event::KeyDown { key, text: letter.into(), repeat: false }));
        }
        actions
    }

    pub(crate) fn visible(&self) -> Vec<Visible> {
        self.ui.visible(&self.player, &mut FixedWidth)
    }

    pub(crate) fn shows(&self, id: &str) -> bool {
        self.visible().iter().any(|widget| *widget.id == *id)
    }

    #[track_caller]
    pub(crate) fn widget(&self, id: &str) -> Visible {
        let found = self.visible().into_iter().find(|widget| *widget.id == *id);
        found.unwrap_or_else(|| panic!("`{id}` is not on the screen"))
    }

    #[track_caller]
    pub(crate) fn rect(&self, id: &str) -> Rect {
        self.widget(id).rect
    }

    /// The id of the widget that has the keyboard.
    pub(crate) fn focus(&self) -> Option<String> {
        let focused = self.visible().into_iter().find(|widget| widget.focused);
        focused.map(|widget| widget.id.to_string())
    }

    pub(crate) fn draw(&self) -> DisplayList {
        let mut list = DisplayList::new(self.size, 1.0);
        self.ui.draw(&mut list, &mut FixedWidth, &mut |_, _, _, _, _| {});
        list
    }

    /// The texts that are drawn, from back to front.
    pub(crate) fn texts(&self) -> Vec<String> {
        self.text_items().iter().map(|item| item.text.to_string()).collect()
    }

    #[track_caller]
    pub(crate) fn text_item(&self, text: &str) -> Text {
        let found = self.text_items().into_iter().find(|item| *item.text == *text);
        found.unwrap_or_else(|| panic!("\"{text}\" is not drawn"))
    }

    fn text_items(&self) -> Vec<Text> {
        let mut texts = Vec::new();
        for item in self.draw().items() {
            if let Item::Text(text) = item {
                texts.push(text.clone());
            }
        }
        texts
    }

    /// The bounds of each tile that is filled with a colour.
    pub(crate) fn filled_with(&self, hex: &str) -> Vec<Rect> {
        let list = self.draw();
        let tiles = list.tiles().iter().filter(|tile| tile.colors[0] == color(hex).bytes());
        tiles.map(|tile| tile.bounds(1.0)).collect()
    }
}
