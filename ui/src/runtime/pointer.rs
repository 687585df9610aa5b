//! Pointing, pressing, dragging and scrolling.

use super::{Id, Reaction, Ui};
use crate::document::Kind;

use crate::Model;
use skewback_paint::{MeasureText, Point};

/// What the pointer went down on.
#[derive(Clone, Debug)]
pub(super) enum Grab {
    /// With what to send when it is let go, worked out beforehand in case the widget is gone by then.
    Control {
        id: Id,
        release: Vec<String>,
    },
    Window(Id),
    Scrollbar(Id),
    /// Some part of the UI that does nothing.
    Inert,
}

impl Ui {
    /// The frontmost widget at a point, whether or not it takes the pointer.
    pub(super) fn widget_at(&self, point: Point, accept: impl Fn(usize) -> bool) -> Option<usize> {
        (0..self.widgets.len()).rfind(|&index| {
            self.widgets[index].rect.clipped(self.widgets[index].clip).contains(point)
                && accept(index)
        })
    }

    fn under_pointer(&self) -> Option<usize> {
        let modal = self.modal().unwrap_or(0);
        self.widget_at(self.pointer?, |index| {
            // The gaps of a bare container belong to the scene.
            let (node, dress) = (self.node(index), &self.skin.styles[self.widgets[index].node]);
            let is_solid = node.is_control()
                || node.is_window
                || !node.kind.is_container()
                || dress.base.fill.is_some();
            index >= modal
                && is_solid
                && !self
                    .ancestors(index)
                    .take(if node.is_control() { 1 } else { usize::MAX })
                    .any(|index| self.node(index).click_through)
        })
    }

    /// Whether the pointer is the UI's business rather than the scene's.
    pub fn has_pointer(&self) -> bool {
        self.grab.is_some() || self.modal().is_some() || self.under_pointer().is_some()
    }

    pub fn is_over_control(&self) -> bool {
        self.hovered_widget()
            .is_some_and(|index| self.node(index).is_control() && self.widgets[index].enabled)
    }

    pub(super) fn point_at(&mut self, point: Option<Point>) {
        self.pointer = point;
        let under = self.under_pointer();
        let hovered = under
            .and_then(|under| self.ancestors(under).find(|&index| self.node(index).is_control()))
            .or(under);
        let hovered = hovered.map(|index| self.widgets[index].id.clone());
        if hovered != self.hovered {
            (self.hovered, self.tooltip_timer) = (hovered, 0.0);
        }
    }

    pub(super) fn pointer_moved(
        &mut self,
        point: Point,
        model: &dyn Model,
        fonts: &mut dyn MeasureText,
        reaction: &mut Reaction,
    ) {
        let moved = point - self.pointer.unwrap_or(point);
        self.using_keyboard &= moved == Point::ZERO;
        self.point_at(Some(point));
        reaction.taken = self.grab.is_some();
        match self.grab.clone() {
            Some(Grab::Window(id)) => {
                let offset = self.window_offsets.entry(id).or_default();
                *offset = *offset + moved;
            }
            Some(Grab::Scrollbar(id)) => {
                let Some((index, thumb)) =
                    self.find(&id).and_then(|index| Some((index, self.scroll_thumb(index)?)))
                else {
                    return;
                };
                let travel = (self.widgets[index].rect.size().y - thumb.size().y).max(1.0);
                self.scroll_by(index, moved.y * self.widgets[index].max_scroll / travel);
            }
            Some(Grab::Control { id, release }) => {
                match self.find(&id).map(|index| (index, self.node(index).kind)) {
                    Some((index, Kind::Slider)) => {
                        reaction.actions.extend(self.slide_to(index, point, model))
                    }
                    Some((index, Kind::Input)) => self.place_caret(index, point, fonts, true),
                    Some((_, Kind::Hold)) if self.hovered != Some(id) => {
                        (reaction.actions, self.grab) = (release, Some(Grab::Inert))
                    }
                    _ => {}
                }
            }
            Some(Grab::Inert) | None => {}
        }
    }

    pub(super) fn pointer_down(
        &mut self,
        model: &dyn Model,
        fonts: &mut dyn MeasureText,
        reaction: &mut Reaction,
    ) {
        (self.using_keyboard, self.focus) = (false, None);
        reaction.taken = self.has_pointer();
        self.grab = reaction.taken.then_some(Grab::Inert);
        let (Some(under), Some(point)) = (self.under_pointer(), self.pointer) else { return };
        let id = |index: usize| self.widgets[index].id.clone();
        let on_scrollbar = |&index: &usize| {
            self.scroll_thumb(index)
                .is_some_and(|thumb| thumb.grown(thumb.size().x / 2.0).contains(point))
        };
        let scrolling = (self.widgets[under].root..self.widgets.len())
            .take_while(|&index| self.widgets[index].root == self.widgets[under].root)
            .find(on_scrollbar);
        if let Some(scrolling) = scrolling {
            self.grab = Some(Grab::Scrollbar(id(scrolling)));
        } else if let Some(control) =
            self.hovered_widget().filter(|&index| self.node(index).is_control())
        {
            if !self.widgets[control].enabled {
                return;
            }
            let is_input = self.node(control).kind == Kind::Input;
            let release = if is_input { Vec::new() } else { self.release_actions(control, model) };
            self.grab = Some(Grab::Control { id: id(control), release });
            match self.node(control).kind {
                Kind::Hold => reaction.actions = self.press_actions(control, model),
                Kind::Slider => reaction.actions = self.slide_to(control, point, model),
                Kind::Input => {
                    self.focus_on(control);
                    self.place_caret(control, point, fonts, false);
                }
                _ => {}
            }
        } else if self.node(self.widgets[under].root).draggable {
            self.grab = Some(Grab::Window(id(self.widgets[under].root)));
        }
    }

    pub(super) fn pointer_up(&mut self, model: &dyn Model, reaction: &mut Reaction) {
        reaction.taken = self.grab.is_some();
        if let Some(Grab::Control { id, release }) = self.grab.take() {
            let clicked = self
                .find(&id)
                .filter(|&index| self.hovered == Some(id.clone()) && self.widgets[index].enabled);
            let sends_on_click = |&index: &usize| {
                !matches!(self.node(index).kind, Kind::Hold | Kind::Slider | Kind::Input)
            };
            reaction.actions = clicked
                .filter(sends_on_click)
                .map_or(release, |index| self.press_actions(index, model));
            // A tooltip would only be in the way of what the click did.
            self.tooltip_timer = f32::MIN;
        }
    }

    pub(super) fn pointer_gone(&mut self, reaction: &mut Reaction) {
        if let Some(Grab::Control { release, .. }) = self.grab.take() {
            reaction.actions.extend(release);
        }
        self.point_at(None);
    }

    pub(super) fn wheel(&mut self, pixels: f32) -> bool {
        if let Some(index) = self.under_pointer().and_then(|under| {
            self.ancestors(under).find(|&index| self.widgets[index].max_scroll > 0.0)
        }) {
            self.scroll_by(index, -pixels);
        }
        self.has_pointer()
    }

    /// Pixels by which a widget is scrolled down.
    pub(super) fn scroll_offset(&self, id: &Id) -> f32 {
        self.scroll_offsets.get(id).copied().unwrap_or_default()
    }

    pub(super) fn scroll_by(&mut self, index: usize, pixels: f32) {
        let widget = &self.widgets[index];
        let scroll = self.scroll_offsets.entry(widget.id.clone()).or_default();
        *scroll = (*scroll + pixels).max(0.0).min(widget.max_scroll);
    }

    fn slide_to(&self, index: usize, point: Point, model: &dyn Model) -> Vec<String> {
        let (track, [least, most, _]) = (self.slider_track(index), self.node(index).range);
        self.slider_actions(
            index,
            least + (most - least) * f64::from((point.x - track.min.x) / track.size().x),
            model,
        )
    }
}
