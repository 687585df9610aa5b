//! Which widget has the keyboard, and which gets it next.

use super::Ui;
use super::edit::TextCursor;
use skewback_paint::Point;

/// Pixels by which a widget may overlap the focus and still count as beyond it.
const OVERLAP_TOLERANCE: f32 = 1.0;

impl Ui {
    pub(super) fn focus_on(&mut self, index: usize) {
        self.focus = Some(self.widgets[index].id.clone());
        self.tooltip_timer = 0.0;
        self.cursor = TextCursor::at_end();
        self.scroll_into_view(index);
    }

    /// Keeps the focus on something that can take it, as windows come and go.
    pub(super) fn settle_focus(&mut self) {
        if let Some(container) = self.wanted_focus.take().and_then(|id| self.find(&id)) {
            let mut inside = self.focusable().filter(|&index| self.is_within(index, container));
            let marked = inside.clone().find(|&index| self.node(index).autofocus);
            let first = marked.or_else(|| inside.next());
            drop(inside);
            if let Some(first) = first {
                self.using_keyboard = true;
                self.focus_on(first);
            }
        }
        if let Some(focus) = self.focused_widget() {
            if self.reachable().contains(&focus) {
                return;
            }
            self.covered_focus.extend(self.focus.clone());
        }
        self.focus = None;
        let mut next = self.take_uncovered_focus();
        if next.is_none() && self.modal().is_some() {
            next = self.first_focus();
        }
        if self.using_keyboard
            && let Some(next) = next
        {
            self.focus_on(next);
        }
    }

    /// The widget that a modal window took the focus from, once that window has gone.
    fn take_uncovered_focus(&mut self) -> Option<usize> {
        while let Some(id) = self.covered_focus.last() {
            match self.find(id) {
                Some(index) if !self.reachable().contains(&index) => return None,
                Some(index) => {
                    self.covered_focus.pop();
                    return Some(index);
                }
                None => drop(self.covered_focus.pop()),
            }
        }
        None
    }

    /// Whether the arrows, and a gamepad's stick, work the widgets rather than the game.
    pub fn has_focus(&self) -> bool {
        self.focused_widget().is_some() || self.modal().is_some()
    }

    /// Brings the focus to the widgets, as Tab does, or gives it back to the game.
    pub fn set_focused(&mut self, is_focused: bool) {
        if !is_focused {
            self.focus = None;
            self.covered_focus.clear();
        } else if self.focused_widget().is_none()
            && let Some(first) = self.first_focus()
        {
            self.using_keyboard = true;
            self.focus_on(first);
        }
    }

    /// Brings the focus into the widget with this id, if the next update has one.
    pub fn focus_within(&mut self, id: &str) {
        self.wanted_focus = Some(id.into());
    }

    /// The best place to start: a marked control on a panel, the marked or selected one of the
    /// frontmost window, or else the very first.
    pub(super) fn first_focus(&self) -> Option<usize> {
        let is_marked_on_panel = |&index: &usize| {
            self.node(index).autofocus && !self.node(self.widgets[index].root).is_window
        };
        if let Some(marked) = self.focusable().find(is_marked_on_panel) {
            return Some(marked);
        }
        let roots = self.focusable().map(|index| self.widgets[index].root);
        let window = roots.rev().find(|&root| self.node(root).is_window);
        let mut candidates = self
            .focusable()
            .filter(|&index| window.is_none_or(|window| self.widgets[index].root == window));
        if let Some(marked) = candidates.clone().find(|&index| self.node(index).autofocus) {
            return Some(marked);
        }
        if window.is_some()
            && let Some(selected) = candidates.clone().find(|&index| self.widgets[index].selected)
        {
            return Some(selected);
        }
        candidates.next()
    }

    /// The stop after the focus, or before it, going round at the ends.
    pub(super) fn next_tab_stop(&self, is_backward: bool) -> Option<usize> {
        let Some(focus) = self.focused_widget() else { return self.first_focus() };
        if is_backward {
            self.focusable().rfind(|&index| index < focus).or_else(|| self.focusable().next_back())
        } else {
            self.focusable().find(|&index| index > focus).or_else(|| self.focusable().next())
        }
    }

    /// The nearest stop in a direction. It is looked for in each list that holds the focus, then
    /// in its panel or window, and then anywhere.
    pub(super) fn neighbour(&self, focus: usize, direction: Point) -> Option<usize> {
        for group in self.ancestors(focus) {
            let widget = &self.widgets[group];
            if widget.can_scroll() || widget.parent.is_none() {
                let stops = self.focusable().filter(|&index| self.is_within(index, group));
                if let Some(found) = self.nearest_among(stops, focus, direction) {
                    return Some(found);
                }
            }
        }
        self.nearest_among(self.focusable(), focus, direction)
    }

    /// The stop in the same panel or window whose middle is furthest in a direction.
    pub(super) fn furthest(&self, focus: usize, direction: Point) -> usize {
        let root = self.widgets[focus].root;
        let reach = |index: usize| self.widgets[index].rect.centre().dot(direction);
        let stops = self.focusable().filter(|&index| self.widgets[index].root == root);
        stops.max_by(|&a, &b| reach(a).total_cmp(&reach(b))).unwrap_or(focus)
    }

    /// Going sideways, a stop on the same row wins over any other.
    fn nearest_among(
        &self,
        stops: impl Iterator<Item = usize>,
        focus: usize,
        direction: Point,
    ) -> Option<usize> {
        let from = self.widgets[focus].rect;
        let centre = from.centre();
        let to_edge = from.size().dot(direction).abs() / 2.0;
        // Each stop that lies beyond the focus's edge, with its point nearest to the focus.
        let mut beyond = Vec::new();
        for stop in stops.filter(|&stop| stop != focus) {
            let rect = self.widgets[stop].rect;
            let x = centre.x.max(rect.min.x).min(rect.max.x);
            let y = centre.y.max(rect.min.y).min(rect.max.y);
            let nearest = Point::new(x, y);
            if (nearest - centre).dot(direction) >= to_edge - OVERLAP_TOLERANCE {
                beyond.push((stop, nearest));
            }
        }
        if direction.x != 0.0 {
            let same_row = beyond.iter().copied().filter(|(_, nearest)| nearest.y == centre.y);
            if let Some(found) = centre.next_toward(direction, same_row) {
                return Some(found);
            }
        }
        centre.next_toward(direction, beyond.into_iter())
    }

    /// The widgets that can take the focus, in the order of Tab.
    fn focusable(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        self.reachable().filter(|&index| self.is_focusable(index))
    }

    fn is_focusable(&self, index: usize) -> bool {
        let widget = &self.widgets[index];
        if !widget.enabled {
            return false;
        }
        // What scrolls takes the focus itself when it holds no control that could.
        self.node(index).is_control() || (widget.can_scroll() && !self.contains_control(index))
    }

    fn contains_control(&self, index: usize) -> bool {
        self.node(index).is_control()
            || self.widgets[index].children.iter().any(|&child| self.contains_control(child))
    }
}
