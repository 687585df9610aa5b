//! The live UI. Its widgets are built afresh from the document at each update. What must last,
//! such as focus and scrolling, is kept by widget id, and so also outlasts a reload.

mod access;
mod actions;
mod build;
mod docks;
mod draw;
mod edit;
mod event;
mod flex;
mod focus;
mod gamepad;
mod gauges;
mod giving_way;
mod history;
mod inspect;
mod keyboard;
mod layout;
mod long_list;
mod looks;
mod on_screen;
mod pictures;
mod pointer;
mod scroll;
mod stacking;
mod tooltip;
mod widget;

use crate::binding::UiState;
use crate::style::{Motion, Skin, WidthClass};
use crate::{Catalog, Interface, KeyChoices, Keymap, Model, Theme};
use edit::TextCursor;
use history::History;
use keyboard::HeldKey;
use long_list::ListMeasures;
use looks::Fade;
use pointer::Grab;
use skewback_files::Report;
use skewback_paint::{DisplayList, MeasureText, Point, Rect};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;
use tooltip::{TOOLTIP_SUPPRESSED, Tooltip};
use widget::{Id, Widget};

pub use edit::Clipboard;
pub use event::{Event, Reaction};
pub use gamepad::Prompt;
pub use inspect::{Inspection, Visible};
pub use on_screen::{OnScreenKey, TypedInput};

/// A long list learns its rows' height from one layout and its own from the next, and then builds
/// the right rows.
const MAX_LAYOUT_PASSES: usize = 3;

/// The circumstances of one update.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct View<'a> {
    /// The size of the window, in logical pixels.
    pub size: Point,
    /// The theme that gives tokens their values.
    pub theme: &'a Rc<Theme>,
    /// The words of the player's language.
    pub catalog: &'a Rc<Catalog>,
    /// Makes looks change at once, with no fading.
    pub reduced_motion: bool,
    /// Leaves out shadows, which cost a software adapter more than their panels.
    pub plain: bool,
    /// Seconds since the last update.
    pub elapsed: f32,
    /// What widgets that give way must not cover, in logical pixels.
    pub keep_clear: &'a [Rect],
    /// The make of the gamepad, such as `xbox`, while that is what the player uses.
    pub gamepad: Option<&'a str>,
    /// The pointer is a finger, which drags lists and types on the screen.
    pub touch: bool,
    /// The least width and height of a control, in logical pixels.
    pub min_target: f32,
}

impl<'a> View<'a> {
    /// A view with fades and shadows.
    pub fn new(size: Point, theme: &'a Rc<Theme>, catalog: &'a Rc<Catalog>, elapsed: f32) -> Self {
        Self {
            size,
            theme,
            catalog,
            reduced_motion: false,
            plain: false,
            elapsed,
            keep_clear: &[],
            gamepad: None,
            touch: false,
            min_target: 0.0,
        }
    }
}

/// The widgets of an [`Interface`] as they stand now, and the state of the player's input to them.
pub struct Ui {
    interface: Rc<Interface>,
    keymap: Keymap,
    catalog: Rc<Catalog>,
    skin: Skin,
    /// The skin was made for the content before the last reload.
    is_skin_stale: bool,
    ui_state: UiState,
    /// Of the window, in logical pixels.
    size: Point,
    /// These three are as the last [`View`] had them.
    gamepad: Option<String>,
    is_touch: bool,
    min_target: f32,

    /// A parent comes before its children, and the back of the screen before the front.
    widgets: Vec<Widget>,
    /// Each widget's rectangle, relative to its parent.
    local_rects: Vec<Rect>,
    /// Each root's share of `local_rects`, by a hash of what they were worked out from.
    layout_cache: HashMap<u64, Vec<Rect>>,

    fades: HashMap<Id, Fade>,
    /// Of the widgets that have any.
    motions: HashMap<Id, Motion>,
    /// What each widget that is scaled or turned was last drawn as, so that it is painted once.
    overlays: RefCell<HashMap<Id, Arc<DisplayList>>>,
    /// Of each graph of a number.
    histories: HashMap<Id, History>,
    /// The windows on show, in the batches in which they were opened.
    opened: Vec<Vec<Id>>,
    /// All the room that each docked root has taken since it appeared.
    docks: Vec<(Id, Rect)>,
    /// Pixels by which each list is scrolled down.
    scroll_offsets: HashMap<Id, f32>,
    /// What the last layout found of each long list.
    list_measures: HashMap<Id, ListMeasures>,
    /// How far each window has been dragged from its anchor.
    window_offsets: HashMap<Id, Point>,

    pointer: Option<Point>,
    hovered: Option<Id>,
    grab: Option<Grab>,
    /// Where the pointer last went down.
    pressed_at: Point,

    focus: Option<Id>,
    /// Where the focus was before each modal window took it, the latest last.
    covered_focus: Vec<Id>,
    /// A widget that is to get the focus at the next update, by when it may have appeared.
    wanted_focus: Option<Id>,
    /// The last input was by keyboard, so a window that opens takes the focus.
    using_keyboard: bool,
    cursor: TextCursor,
    /// The input that keys on the screen type into.
    typed_input: Option<Id>,
    held_keys: Vec<HeldKey>,

    /// Seconds for which the pointer has rested on a widget, or the keyboard on the focus.
    tooltip_timer: f32,
    tooltip: Option<Tooltip>,

    /// Actions that no event caused, such as a window's `on-close`.
    pending: Vec<String>,
}

impl Ui {
    /// A UI that has no widgets until its first [`Self::update`].
    pub fn new(interface: Rc<Interface>) -> Self {
        let (_, catalog) = interface.catalog("");
        let theme = interface.theme("", "");
        Self {
            catalog: catalog.clone(),
            skin: Skin::new(&interface.document, theme, WidthClass::Usual, &mut Report::default()),
            is_skin_stale: false,
            ui_state: interface.document.ui_state.clone(),
            keymap: Keymap::new(&interface, &KeyChoices::new()),
            interface,
            size: Point::ZERO,
            gamepad: None,
            is_touch: false,
            min_target: 0.0,
            widgets: Vec::new(),
            local_rects: Vec::new(),
            layout_cache: HashMap::new(),
            fades: HashMap::new(),
            motions: HashMap::new(),
            overlays: RefCell::default(),
            histories: HashMap::new(),
            opened: Vec::new(),
            docks: Vec::new(),
            scroll_offsets: HashMap::new(),
            list_measures: HashMap::new(),
            window_offsets: HashMap::new(),
            pointer: None,
            hovered: None,
            grab: None,
            pressed_at: Point::ZERO,
            focus: None,
            covered_focus: Vec::new(),
            wanted_focus: None,
            typed_input: None,
            using_keyboard: false,
            cursor: TextCursor::default(),
            held_keys: Vec::new(),
            tooltip_timer: 0.0,
            tooltip: None,
            pending: Vec::new(),
        }
    }

    /// Swaps the content. State and windows stay as they are, unless their starting values were
    /// edited.
    pub fn reload(&mut self, interface: Rc<Interface>) {
        self.ui_state = self.reloaded_state(&interface);
        self.keymap = Keymap::new(&interface, self.keymap.choices());
        self.interface = interface;
        self.is_skin_stale = true;
        self.widgets.clear();
        self.layout_cache.clear();
        self.tooltip = None;
    }

    /// Puts the player's own keys in place of the content's.
    pub fn choose_keys(&mut self, choices: &KeyChoices) {
        if self.keymap.choices() != choices {
            self.keymap = Keymap::new(&self.interface, choices);
            self.ui_state.key_names.clear();
        }
    }

    /// The bindings that are in force.
    pub fn keymap(&self) -> &Keymap {
        &self.keymap
    }

    /// Brings the widgets up to date with the game. Call it before drawing, and after anything
    /// changes.
    pub fn update(&mut self, view: View, model: &dyn Model, fonts: &mut dyn MeasureText) {
        self.update_skin(view);
        if self.size != view.size || !Rc::ptr_eq(&self.catalog, view.catalog) {
            self.docks.clear();
        }
        let is_same_wording =
            Rc::ptr_eq(&self.catalog, view.catalog) && self.gamepad.as_deref() == view.gamepad;
        if !is_same_wording || self.ui_state.key_names.is_empty() {
            self.ui_state.key_names = self.keymap.key_names(view.catalog, view.gamepad);
        }
        self.size = view.size;
        self.catalog = view.catalog.clone();
        self.gamepad = view.gamepad.map(str::to_owned);
        self.is_touch = view.touch;
        self.tooltip_timer += view.elapsed;
        for _ in 0..MAX_LAYOUT_PASSES {
            self.build(model);
            self.lay_out(fonts);
            if !self.update_list_measures() {
                break;
            }
        }
        self.give_way(view, model);
        self.update_hover();
        self.settle_focus();
        self.settle_typed_input();
        self.update_looks(view, model);
        self.update_motions();
        self.update_histories(view.elapsed);
        self.update_docks();
        self.tooltip = self.find_tooltip(model);
    }

    /// Seconds until it will look different with no further input, if it will.
    pub fn next_change(&self) -> Option<f32> {
        if self.fades.values().any(Fade::is_running) {
            return Some(0.0);
        }
        [self.next_tooltip_change(), self.next_history_change()]
            .into_iter()
            .flatten()
            .reduce(f32::min)
    }

    /// The starting state of new content, with the present value of whatever it starts the same.
    fn reloaded_state(&self, interface: &Interface) -> UiState {
        let old = self.document();
        let new = &interface.document;
        let mut ui_state = new.ui_state.clone();
        for (name, datum) in &mut ui_state.values {
            let is_edited = old.ui_state.values.get(name) != Some(datum);
            if !is_edited && let Some(present) = self.ui_state.values.get(name) {
                *datum = present.clone();
            }
        }
        for id in old.windows.intersection(&new.windows) {
            let is_edited =
                old.ui_state.open_windows.contains(id) != new.ui_state.open_windows.contains(id);
            if is_edited {
                continue;
            }
            if self.ui_state.open_windows.contains(id) {
                ui_state.open_windows.insert(id.clone());
            } else {
                ui_state.open_windows.remove(id);
            }
        }
        ui_state
    }

    fn update_skin(&mut self, view: View) {
        let width = WidthClass::of(view.size.x, view.theme);
        let is_same_theme = Rc::ptr_eq(view.theme, &self.skin.theme);
        let is_same_size = width == self.skin.width && view.min_target == self.min_target;
        if self.is_skin_stale || !is_same_size || !is_same_theme {
            self.min_target = view.min_target;
            self.skin = Skin::new(self.document(), view.theme, width, &mut Report::default());
            self.is_skin_stale = false;
            self.docks.clear();
            self.list_measures.values_mut().for_each(ListMeasures::outdate);
            self.layout_cache.clear();
        }
    }

    /// Looks come after layout, and may move widgets from where that put them.
    fn update_motions(&mut self) {
        let moved = self.widgets.iter().filter(|widget| widget.look.motion != Motion::default());
        let motions = moved.map(|widget| (widget.id.clone(), widget.look.motion)).collect();
        if self.motions != motions {
            self.motions = motions;
            self.place_all();
        }
    }

    /// Finds what lies under the pointer, now that the widgets may have moved.
    fn update_hover(&mut self) {
        let hovered = self.find_hovered();
        if hovered == self.hovered {
            return;
        }
        self.hovered = hovered;
        // What comes to lie under a resting pointer has not been asked about.
        if !self.using_keyboard {
            self.tooltip_timer = TOOLTIP_SUPPRESSED;
        }
    }
}
