//! Pointing, pressing and dragging.

use super::Ui;
use super::tooltip::TOOLTIP_SUPPRESSED;
use super::widget::{Id, ValueRange};
use crate::Model;
use crate::document::WidgetKind;
use skewback_paint::{MeasureText, Point};

/// Pixels that a finger moves before it drags a list rather than presses what is in it.
const TOUCH_SLOP: f32 = 10.0;

/// What the pointer went down on, and holds until it comes up.
#[derive(Clone, Debug)]
pub(super) enum Grab {
    Control {
        id: Id,
        /// What to send when it is let go, worked out beforehand in case it is gone by then.
        release: Vec<String>,
    },
    Window(Id),
    /// With the id of the widget that it scrolls.
    Scrollbar(Id),
    /// A list that a finger is dragging.
    List(Id),
    /// Some part of the UI that does nothing.
    Inert,
}

impl Ui {
    /// Whether the pointer is the UI's business rather than the scene's.
    pub fn has_pointer(&self) -> bool {
        self.grab.is_some() || self.modal().is_some() || self.under_pointer().is_some()
    }

    /// Whether the pointer is on a control that is enabled.
    pub fn is_over_control(&self) -> bool {
        self.hovered_control().is_some_and(|index| self.widgets[index].enabled)
    }

    /// Whether a point is on the part of a widget that can be seen.
    pub(super) fn is_at(&self, index: usize, point: Point) -> bool {
        let widget = &self.widgets[index];
        widget.rect.clipped(widget.clip).contains(widget.to_screen.unapply(point))
    }

    /// The frontmost widget under the pointer that takes it.
    pub(super) fn under_pointer(&self) -> Option<usize> {
        let point = self.pointer?;
        self.reachable().rfind(|&index| self.is_at(index, point) && self.takes_pointer(index))
    }

    fn takes_pointer(&self, index: usize) -> bool {
        let node = self.node(index);
        if node.is_control() {
            return !node.click_through;
        }
        // The gaps of a bare container belong to the scene.
        let is_solid = node.is_window
            || !node.kind.is_container()
            || self.style(index).base.fill.is_some()
            || self.style(index).base.background.flatten().is_some();
        is_solid && !self.ancestors(index).any(|ancestor| self.node(ancestor).click_through)
    }

    /// The control that the pointer is in, or else whatever widget is under it.
    pub(super) fn find_hovered(&self) -> Option<Id> {
        let under = self.under_pointer()?;
        let control = self.ancestors(under).find(|&index| self.node(index).is_control());
        Some(self.widgets[control.unwrap_or(under)].id.clone())
    }

    fn hovered_control(&self) -> Option<usize> {
        self.hovered_widget().filter(|&index| self.node(index).is_control())
    }

    fn set_pointer(&mut self, point: Option<Point>) {
        self.pointer = point;
        let hovered = self.find_hovered();
        if hovered != self.hovered {
            self.hovered = hovered;
            self.tooltip_timer = 0.0;
        }
    }

    /// Returns whether the pointer is holding any of the UI.
    pub(super) fn pointer_moved(
        &mut self,
        point: Point,
        model: &dyn Model,
        fonts: &mut dyn MeasureText,
        actions: &mut Vec<String>,
    ) -> bool {
        let movement = point - self.pointer.unwrap_or(point);
        if movement != Point::ZERO {
            self.using_keyboard = false;
        }
        self.set_pointer(Some(point));
        if let Some(list) = self.list_to_drag(point) {
            if let Some(Grab::Control { release, .. }) = self.grab.take() {
                actions.extend(release);
            }
            self.grab = Some(Grab::List(self.widgets[list].id.clone()));
        }
        let Some(grab) = self.grab.clone() else { return false };
        match grab {
            Grab::List(id) => {
                if let Some(index) = self.find(&id) {
                    self.scroll_by(index, -movement.y);
                }
            }
            Grab::Window(id) => {
                let offset = self.window_offsets.entry(id).or_default();
                *offset = *offset + movement;
            }
            Grab::Scrollbar(id) => {
                if let Some(index) = self.find(&id) {
                    self.drag_scrollbar(index, movement.y);
                }
            }
            Grab::Control { id, release } => {
                let Some(index) = self.find(&id) else { return true };
                match self.node(index).kind {
                    WidgetKind::Slider => actions.extend(self.slide_to(index, point, model)),
                    WidgetKind::Input => self.place_caret(index, point, fonts, true),
                    WidgetKind::Hold if self.hovered != Some(id) => {
                        actions.extend(release);
                        self.grab = Some(Grab::Inert);
                    }
                    _ => {}
                }
            }
            Grab::Inert => {}
        }
        true
    }

    /// The list that a finger went down in, once it has moved far enough up or down.
    fn list_to_drag(&self, point: Point) -> Option<usize> {
        let travel = point - self.pressed_at;
        let is_drag = self.is_touch && travel.y.abs() > TOUCH_SLOP.max(travel.x.abs());
        let is_free =
            matches!(self.grab, Some(Grab::Control { .. } | Grab::Window(_) | Grab::Inert));
        if !is_drag || !is_free {
            return None;
        }
        self.reachable()
            .rfind(|&index| self.widgets[index].can_scroll() && self.is_at(index, self.pressed_at))
    }

    /// Returns whether the press was the UI's.
    pub(super) fn pointer_down(
        &mut self,
        model: &dyn Model,
        fonts: &mut dyn MeasureText,
        actions: &mut Vec<String>,
    ) -> bool {
        self.using_keyboard = false;
        self.focus = None;
        if !self.has_pointer() {
            return false;
        }
        self.grab = Some(Grab::Inert);
        let Some(point) = self.pointer else { return true };
        self.pressed_at = point;
        let Some(under) = self.under_pointer() else { return true };
        let root = self.widgets[under].root;
        if let Some(list) = self.scrollbar_at(root, point) {
            self.grab = Some(Grab::Scrollbar(self.widgets[list].id.clone()));
        } else if let Some(control) = self.hovered_control() {
            self.grab_control(control, point, model, fonts, actions);
        } else if self.node(root).draggable {
            self.grab = Some(Grab::Window(self.widgets[root].id.clone()));
        }
        true
    }

    fn grab_control(
        &mut self,
        index: usize,
        point: Point,
        model: &dyn Model,
        fonts: &mut dyn MeasureText,
        actions: &mut Vec<String>,
    ) {
        if !self.widgets[index].enabled {
            return;
        }
        let kind = self.node(index).kind;
        // An input finishes on Enter, and not when the pointer lets go.
        let release =
            if kind == WidgetKind::Input { Vec::new() } else { self.finish_actions(index, model) };
        self.grab = Some(Grab::Control { id: self.widgets[index].id.clone(), release });
        match kind {
            WidgetKind::Hold => actions.extend(self.press_actions(index, model)),
            WidgetKind::Slider => actions.extend(self.slide_to(index, point, model)),
            WidgetKind::Input if self.is_touch => {}
            WidgetKind::Input => {
                self.focus_on(index);
                self.place_caret(index, point, fonts, false);
            }
            _ => {}
        }
    }

    /// Returns whether the pointer was holding any of the UI.
    pub(super) fn pointer_up(&mut self, model: &dyn Model, actions: &mut Vec<String>) -> bool {
        let Some(grab) = self.grab.take() else { return false };
        if let Grab::Control { id, release } = grab {
            match self.find(&id) {
                Some(index) if self.is_touch && self.node(index).kind == WidgetKind::Input => {
                    self.begin_typing(index);
                }
                Some(index) if self.is_clicked(index) => {
                    actions.extend(self.press_actions(index, model));
                }
                _ => actions.extend(release),
            }
            // A tooltip would only be in the way of what the click did.
            self.tooltip_timer = TOOLTIP_SUPPRESSED;
        }
        true
    }

    /// Whether letting go of a grabbed control now is a click on it.
    fn is_clicked(&self, index: usize) -> bool {
        let widget = &self.widgets[index];
        let acts_on_press = matches!(
            self.node(index).kind,
            WidgetKind::Hold | WidgetKind::Slider | WidgetKind::Input
        );
        !acts_on_press && widget.enabled && self.hovered.as_ref() == Some(&widget.id)
    }

    pub(super) fn pointer_gone(&mut self, actions: &mut Vec<String>) {
        if let Some(Grab::Control { release, .. }) = self.grab.take() {
            actions.extend(release);
        }
        self.set_pointer(None);
    }

    fn slide_to(&self, index: usize, point: Point, model: &dyn Model) -> Vec<String> {
        let track = self.slider_track(index);
        let point = self.widgets[index].to_screen.unapply(point);
        let share = f64::from((point.x - track.min.x) / track.size().x);
        let ValueRange { min, max, .. } = self.widgets[index].range;
        self.slider_actions(index, min + (max - min) * share, model)
    }
}
