//! The live UI. Its widgets are built afresh from the document at each update. What must last, such as focus
//! and scrolling, is kept by widget id, and so also outlasts a reload.

mod access;
mod actions;
mod build;
mod draw;
mod edit;
mod event;
mod flex;
mod focus;
mod gauges;
mod inspect;
mod keyboard;
mod layout;
mod looks;
mod pointer;
mod scroll;
mod tooltip;
mod widget;

use crate::binding::Memory;
use crate::style::{Skin, Width};
use crate::{Catalog, Interface, Model, Theme};
use looks::Fade;
use skewback_files::Report;
use skewback_paint::{MeasureText, Point, Rect};
use std::collections::HashMap;
use std::rc::Rc;
use tooltip::{TOOLTIP_SUPPRESSED, Tooltip};
use widget::{Id, Widget};

pub use edit::Clipboard;
pub use event::{Event, Reaction};
pub use inspect::{Inspection, Visible};

/// The circumstances of one update.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct View<'a> {
    pub size: Point,
    pub theme: &'a Rc<Theme>,
    pub catalog: &'a Rc<Catalog>,
    pub reduced_motion: bool,
    /// Leaves out shadows, which cost a software adapter more than their panels.
    pub plain: bool,
    /// Seconds since the last update.
    pub elapsed: f32,
}

impl<'a> View<'a> {
    pub fn new(size: Point, theme: &'a Rc<Theme>, catalog: &'a Rc<Catalog>, elapsed: f32) -> Self {
        Self { size, theme, catalog, reduced_motion: false, plain: false, elapsed }
    }
}

pub struct Ui {
    interface: Rc<Interface>,
    catalog: Rc<Catalog>,
    skin: Skin,
    memory: Memory,
    size: Point,
    /// A parent comes before its children, and the back of the screen before the front.
    widgets: Vec<Widget>,
    /// Each widget's, relative to its parent.
    local_rects: Vec<Rect>,
    /// Each root's boxes, by a digest of what they were worked out from.
    layout_cache: HashMap<u64, Vec<Rect>>,
    fades: HashMap<Id, Fade>,
    scroll_offsets: HashMap<Id, f32>,
    row_pitches: HashMap<Id, f32>,
    window_offsets: HashMap<Id, Point>,
    pointer: Option<Point>,
    hovered: Option<Id>,
    /// Seconds for which the pointer has rested on it, or the keyboard on the focus.
    tooltip_timer: f32,
    grab: Option<pointer::Grab>,
    focus: Option<Id>,
    /// Where the focus was before a modal window took it.
    focus_behind_modal: Option<Id>,
    /// The last input was by keyboard, so a window that opens takes the focus.
    using_keyboard: bool,
    cursor: edit::TextCursor,
    held_keys: Vec<keyboard::HeldKey>,
    tooltip: Option<Tooltip>,
    /// Actions that no event caused, such as a window's `on-close`.
    pending: Vec<String>,
}

impl Ui {
    pub fn new(interface: Rc<Interface>) -> Self {
        Self {
            catalog: interface.catalog("").1.clone(),
            skin: Skin::new(
                &interface.document,
                interface.theme("", ""),
                Width::Usual,
                &mut Report::default(),
            ),
            memory: interface.document.memory.clone(),
            interface,
            size: Point::ZERO,
            widgets: Vec::new(),
            local_rects: Vec::new(),
            layout_cache: HashMap::new(),
            fades: HashMap::new(),
            scroll_offsets: HashMap::new(),
            row_pitches: HashMap::new(),
            window_offsets: HashMap::new(),
            pointer: None,
            hovered: None,
            tooltip_timer: 0.0,
            grab: None,
            focus: None,
            focus_behind_modal: None,
            using_keyboard: false,
            cursor: edit::TextCursor::default(),
            held_keys: Vec::new(),
            tooltip: None,
            pending: Vec::new(),
        }
    }

    /// Swaps the content. State and windows stay as they are, unless their starting values were edited.
    pub fn reload(&mut self, interface: Rc<Interface>) {
        let (before, mut memory) = (self.document(), interface.document.memory.clone());
        for (name, datum) in &mut memory.state {
            if let Some(kept) =
                self.memory.state.get(name).filter(|_| before.memory.state.get(name) == Some(datum))
            {
                *datum = kept.clone();
            }
        }
        for id in before.windows.intersection(&interface.document.windows) {
            let starts_open = memory.open.remove(id);
            let edited = starts_open != before.memory.open.contains(id);
            if if edited { starts_open } else { self.memory.open.contains(id) } {
                memory.open.insert(id.clone());
            }
        }
        (self.interface, self.memory, self.layout_cache, self.tooltip) =
            (interface, memory, Default::default(), None);
        self.widgets.clear();
        self.skin.styles.clear();
    }

    /// Brings the widgets up to date with the game. Call it before drawing, and after anything changes.
    pub fn update(&mut self, view: View, model: &dyn Model, fonts: &mut dyn MeasureText) {
        let width = Width::of(view.size.x, view.theme);
        if self.skin.styles.is_empty()
            || width != self.skin.width
            || !Rc::ptr_eq(view.theme, &self.skin.theme)
        {
            self.skin = Skin::new(self.document(), view.theme, width, &mut Report::default());
            self.layout_cache.clear();
        }
        (self.size, self.catalog) = (view.size, view.catalog.clone());
        self.tooltip_timer += view.elapsed;
        // A long list learns its rows' height from one layout, and builds the right rows in the next.
        for _ in 0..2 {
            self.build(model);
            self.lay_out(fonts);
            if !self.update_row_pitches() {
                break;
            }
        }
        self.update_hover();
        self.settle_focus();
        self.update_looks(view, model);
        self.tooltip = self.find_tooltip(model);
    }

    /// Seconds until it will look different with no further input, if it will.
    pub fn next_change(&self) -> Option<f32> {
        if self.fades.values().any(Fade::is_running) {
            return Some(0.0);
        }
        self.next_tooltip_change()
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
