//! The live UI. Its widgets are built afresh from the document at each update. What must last, such as focus
//! and scrolling, is kept by widget id, and so also outlasts a reload.

mod access;
mod build;
mod draw;
mod edit;
mod inspect;
mod keyboard;
mod layout;
mod pointer;

use crate::binding::{Context, Memory, Template};
use crate::document::{Document, Node};
use crate::style::{Layout, Look, Skin, States, Width};
use crate::{Catalog, Datum, Interface, Key, Model, Rows, Theme};
use skewback_files::Report;
use skewback_paint::{Font, MeasureText, Point, Rect};
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

pub use edit::Clipboard;
pub use inspect::Inspection;

/// Seconds of pointing before a tooltip shows.
const TOOLTIP_DELAY: f32 = 0.5;
/// The keyboard cannot always move away as the pointer can, so its tooltip goes at this second.
const TOOLTIP_END: f32 = 4.0;

type Id = Arc<str>;

/// Positions are logical pixels.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Event {
    PointerMoved(Point),
    PointerDown,
    PointerUp,
    /// The pointer has left or been taken away: whatever it held is let go.
    PointerGone,
    /// Pixels by which to scroll toward the top.
    Wheel(f32),
    /// `text` is what the key types, if anything.
    KeyDown {
        key: Key,
        text: String,
        repeat: bool,
    },
    KeyUp(Key),
    /// Text from an input method: still being composed, or finished.
    Composing(String),
    Composed(String),
    FocusLost,
    Access(accesskit::ActionRequest),
}

#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Reaction {
    /// The event was the UI's, so the scene should not act on it.
    pub taken: bool,
    /// Give each to [`Ui::act`], and then to the game if the UI does not know it.
    pub actions: Vec<String>,
}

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

/// A widget on the screen.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Visible {
    pub id: Arc<str>,
    pub parent: Option<Arc<str>>,
    /// For a container that is a button, its first label's.
    pub text: Arc<str>,
    pub action: String,
    pub rect: Rect,
    /// The part of the window that it can be seen in.
    pub clip: Rect,
    /// How far its text runs over its box.
    pub overflow: f32,
    pub enabled: bool,
    pub selected: bool,
    pub focused: bool,
    /// Its parent scrolls, or lays children over one another.
    pub loosely_held: bool,
}

/// One node, as it stands now; a list makes several of each.
#[derive(Clone, Debug)]
struct Widget {
    node: usize,
    id: Id,
    parent: Option<usize>,
    children: Vec<usize>,
    root: usize,
    /// The list row that it shows.
    item: Option<(Rows, usize)>,
    text: Arc<str>,
    icon: Option<String>,
    value: Datum,
    mark: Option<f64>,
    rings: Option<Datum>,
    follow: Option<Point>,
    enabled: bool,
    selected: bool,
    /// Its own or its control's.
    states: States,
    font: Font,
    look: Look,
    /// Rows of a long list that were not built, before and after those that were.
    skipped: [usize; 2],
    rect: Rect,
    clip: Rect,
    /// How far it can scroll.
    max_scroll: f32,
}

/// A look on its way to another.
#[derive(Clone, Copy, Debug)]
struct Fade {
    from: Look,
    to: Look,
    progress: f32,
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
    /// What to send when each held key comes up.
    held_keys: Vec<(String, Vec<String>)>,
    tooltip: Option<(Rect, Arc<str>)>,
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
            if !self.lay_out(fonts) {
                break;
            }
        }
        let (hovered, tooltip_timer) = (self.hovered.clone(), self.tooltip_timer);
        self.point_at(self.pointer);
        // What comes to lie under a resting pointer has not been asked about.
        if hovered != self.hovered {
            self.tooltip_timer = if self.using_keyboard { tooltip_timer } else { f32::MIN };
        }
        self.settle_focus();
        self.update_looks(view, model);
        self.tooltip = self.find_tooltip(model);
    }

    pub fn handle(
        &mut self,
        event: &Event,
        model: &dyn Model,
        fonts: &mut dyn MeasureText,
        clipboard: &mut dyn Clipboard,
    ) -> Reaction {
        let mut reaction = Reaction::default();
        match event {
            Event::PointerMoved(point) => self.pointer_moved(*point, model, fonts, &mut reaction),
            Event::PointerDown => self.pointer_down(model, fonts, &mut reaction),
            Event::PointerUp => self.pointer_up(model, &mut reaction),
            Event::PointerGone => self.pointer_gone(&mut reaction),
            Event::Wheel(pixels) => reaction.taken = self.wheel(*pixels),
            Event::KeyDown { key, text, repeat } => {
                self.using_keyboard = true;
                reaction.taken = self.edit_key(key, text, model, clipboard, &mut reaction.actions)
                    || self.navigate(key, *repeat, model, &mut reaction.actions)
                    || self.shortcut(key, *repeat, model, &mut reaction.actions);
            }
            Event::KeyUp(key) => reaction.actions.extend(
                self.held_keys
                    .extract_if(.., |(name, _)| *name == key.name)
                    .flat_map(|(_, release)| release),
            ),
            Event::Composing(text) => self.cursor.composing.clone_from(text),
            Event::Composed(text) => self.type_text(text, model, &mut reaction.actions),
            Event::FocusLost => {
                self.pointer_gone(&mut reaction);
                reaction.actions.extend(self.held_keys.drain(..).flat_map(|(_, release)| release));
            }
            Event::Access(request) => self.access_request(request, model, &mut reaction.actions),
        }
        reaction
    }

    /// Carries out `open`, `close`, `toggle` or `set`, and returns false for any other action.
    pub fn act(&mut self, action: &str, model: &dyn Model) -> bool {
        let mut parts = action.splitn(3, ':');
        let [verb, name] = [(); 2].map(|()| parts.next().unwrap_or_default().trim().to_lowercase());
        let (value, is_open) = (parts.next().unwrap_or_default(), self.memory.open.contains(&name));
        match (verb.as_str(), self.memory.state.get_mut(&name)) {
            ("toggle", Some(Datum::Bool(flag))) => *flag = !*flag,
            ("set", Some(Datum::Bool(flag))) => {
                *flag = ["true", "on"].contains(&value.trim().to_lowercase().as_str())
            }
            ("set", Some(Datum::Number(number))) => {
                *number =
                    value.trim().parse().ok().filter(|new: &f64| new.is_finite()).unwrap_or(*number)
            }
            ("set", Some(text)) => *text = Datum::text(value),
            ("close" | "toggle", _) if is_open => {
                self.memory.open.remove(&name);
                let window = self.document().nodes.iter().find(|node| *node.id == name);
                let closing = window
                    .map(|window| fill_actions(&window.release, self.context(model, None), ""))
                    .unwrap_or_default();
                self.pending.extend(closing);
            }
            ("open" | "toggle", _) if self.interface.document.windows.contains(&name) => {
                self.memory.open.extend([name])
            }
            ("open" | "close" | "toggle" | "set", _) => {}
            _ => return false,
        }
        true
    }

    /// The actions that [`Self::act`] has set off since the last call.
    pub fn take_pending(&mut self) -> Vec<String> {
        std::mem::take(&mut self.pending)
    }

    /// But for those that show by a binding.
    pub fn close_modal_windows(&mut self) {
        for node in
            self.interface.document.nodes.iter().filter(|node| node.modal && node.visible.is_none())
        {
            self.memory.open.remove(&*node.id);
        }
    }

    pub fn has_modal_window(&self) -> bool {
        self.modal().is_some()
    }

    /// Seconds until it will look different with no further input, if it will.
    pub fn next_change(&self) -> Option<f32> {
        if self.fades.values().any(|fade| fade.progress < 1.0) {
            return Some(0.0);
        }
        let moments = [TOOLTIP_DELAY].into_iter().chain(self.using_keyboard.then_some(TOOLTIP_END));
        self.tooltip_owner().and(
            moments
                .map(|moment| moment - self.tooltip_timer)
                .find(|&wait| wait > 0.0 && self.tooltip_timer >= 0.0),
        )
    }

    /// The text input that has the keyboard, for placing an input method's window.
    pub fn editing(&self) -> Option<Rect> {
        self.focused_input().map(|index| self.widgets[index].rect)
    }

    fn document(&self) -> &Document {
        &self.interface.document
    }

    fn node(&self, widget: usize) -> &Node {
        &self.document().nodes[self.widgets[widget].node]
    }

    fn layout(&self, widget: usize) -> &Layout {
        &self.skin.styles[self.widgets[widget].node].layout
    }

    fn find(&self, id: Option<&Id>) -> Option<usize> {
        id.and_then(|id| self.widgets.iter().position(|widget| widget.id == *id))
    }

    /// The widget and those that hold it, from the inside out.
    fn ancestors(&self, widget: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(widget), |&widget| self.widgets[widget].parent)
    }

    /// The root of the frontmost modal window. Nothing behind it takes input.
    fn modal(&self) -> Option<usize> {
        (0..self.widgets.len()).rfind(|&index| self.node(index).modal)
    }

    fn context<'a>(&'a self, model: &'a dyn Model, item: Option<&'a (Rows, usize)>) -> Context<'a> {
        Context {
            model,
            memory: &self.memory,
            catalog: &self.catalog,
            item: item.map_or(&[], |(rows, row)| &rows[*row]),
        }
    }

    fn value_actions(&self, widget: usize, model: &dyn Model, value: &str) -> Vec<String> {
        fill_actions(
            &self.node(widget).actions,
            self.context(model, self.widgets[widget].item.as_ref()),
            value,
        )
    }

    /// What pressing a control sends.
    fn press_actions(&self, widget: usize, model: &dyn Model) -> Vec<String> {
        self.value_actions(widget, model, if self.widgets[widget].selected { "off" } else { "on" })
    }

    fn release_actions(&self, widget: usize, model: &dyn Model) -> Vec<String> {
        fill_actions(
            &self.node(widget).release,
            self.context(model, self.widgets[widget].item.as_ref()),
            "",
        )
    }
}

fn fill_actions(actions: &[Template], context: Context, value: &str) -> Vec<String> {
    actions.iter().map(|action| action.fill(context, value)).collect()
}
