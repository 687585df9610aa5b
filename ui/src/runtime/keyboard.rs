//! Focus and key bindings. Tab brings the keyboard into the UI and Escape gives it back to the game.

use super::Ui;
use super::actions::fill_actions;
use crate::document::Kind;
use crate::{Key, Model};
use skewback_paint::{Point, Rect};

/// Of an arrow, to run a slider from end to end. With Shift it goes by single steps.
const MOST_PRESSES: f64 = 50.0;

impl Ui {
    fn focusable(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        let is_stop = |index: usize| {
            // What scrolls takes the focus itself when it holds no control that could.
            let is_plain = || {
                (index..self.widgets.len()).all(|inner| {
                    !self.node(inner).is_control()
                        || self.ancestors(inner).all(|holder| holder != index)
                })
            };
            self.widgets[index].enabled
                && (self.node(index).is_control()
                    || (self.widgets[index].max_scroll > 0.0 && is_plain()))
        };
        (self.modal().unwrap_or(0)..self.widgets.len()).filter(move |&index| is_stop(index))
    }

    /// The best place to start: the marked or selected control of the frontmost window, or else the very first.
    fn first_focus(&self) -> Option<usize> {
        let window = self
            .focusable()
            .map(|index| self.widgets[index].root)
            .rfind(|&root| self.node(root).is_window);
        let inside = self
            .focusable()
            .filter(|&index| window.is_none_or(|window| self.widgets[index].root == window));
        let wanted = inside.clone().find(|&index| self.node(index).autofocus);
        wanted
            .or_else(|| {
                inside.clone().find(|&index| window.is_some() && self.widgets[index].selected)
            })
            .or(inside.clone().next())
    }

    /// Keeps the focus on something that can take it, as windows come and go.
    pub(super) fn settle_focus(&mut self) {
        let (focus, modal) = (self.focused_widget(), self.modal());
        if focus.is_some_and(|focus| focus >= modal.unwrap_or(0)) {
            return;
        }
        if focus.is_some() {
            self.focus_behind_modal = self.focus.clone();
        }
        self.focus = None;
        let next = if modal.is_some() {
            self.first_focus()
        } else {
            let behind = self.focus_behind_modal.take();
            behind.and_then(|id| self.find(&id))
        };
        if let Some(next) = next.filter(|_| self.using_keyboard) {
            self.focus_on(next);
        }
    }

    pub(super) fn focus_on(&mut self, index: usize) {
        (self.focus, self.tooltip_timer) = (Some(self.widgets[index].id.clone()), 0.0);
        self.cursor = super::edit::TextCursor::at_end();
        let Rect { min, max } = self.widgets[index].rect.grown(self.widgets[index].font.size);
        let scrolling =
            self.ancestors(index).skip(1).find(|&holder| self.widgets[holder].max_scroll > 0.0);
        if let Some(holder) = scrolling {
            let view = self.widgets[holder].rect;
            self.scroll_by(holder, (min.y - view.min.y).min((max.y - view.max.y).max(0.0)));
        }
    }

    /// Returns whether the key was used.
    pub(super) fn navigate(
        &mut self,
        key: &Key,
        repeat: bool,
        model: &dyn Model,
        actions: &mut Vec<String>,
    ) -> bool {
        let focus = self.focused_widget();
        let direction = match key.name.as_str() {
            _ if key.ctrl || key.alt => return false,
            "left" => Point::new(-1.0, 0.0),
            "right" => Point::new(1.0, 0.0),
            "up" => Point::new(0.0, -1.0),
            "down" => Point::new(0.0, 1.0),
            "tab" => return self.tab(focus, key.shift),
            "escape" => return self.escape(focus, actions),
            "enter" | "space" => {
                let Some(control) = focus.or_else(|| self.modal().and(self.first_focus())) else {
                    return false;
                };
                if self.node(control).kind == Kind::Input && key.name == "enter" && !repeat {
                    actions.extend(self.release_actions(control, model));
                } else if !repeat
                    && self.widgets[control].enabled
                    && !matches!(self.node(control).kind, Kind::Slider | Kind::Input)
                {
                    actions.extend(self.press_actions(control, model));
                    self.held_keys.push((key.name.clone(), self.release_actions(control, model)));
                }
                return true;
            }
            _ => return false,
        };
        let Some(focus) = focus else { return self.modal().is_some() && self.tab(None, false) };
        let widget = &self.widgets[focus];
        if self.node(focus).kind == Kind::Slider && direction.x != 0.0 {
            let [least, most, step] = self.node(focus).range;
            let stride = if key.shift { step } else { step.max((most - least) / MOST_PRESSES) };
            actions.extend(self.slider_actions(
                focus,
                widget.value.number() + stride * f64::from(direction.x),
                model,
            ));
        } else if widget.max_scroll > 0.0 && direction.y != 0.0 {
            self.scroll_by(focus, 3.0 * widget.font.line_height() * direction.y);
        } else if let Some(next) = self.neighbour(focus, direction) {
            self.focus_on(next);
        }
        true
    }

    /// The nearest control in a direction, looking first among those that scroll or sit together with this one.
    fn neighbour(&self, focus: usize, direction: Point) -> Option<usize> {
        let from = self.widgets[focus].rect;
        let among = |holder: Option<usize>, in_line: bool| {
            let others = self.focusable().filter(|&other| {
                other != focus
                    && holder
                        .is_none_or(|holder| self.ancestors(other).any(|index| index == holder))
            });
            from.centre().next_toward(
                direction,
                others.filter_map(|other| {
                    let rect = self.widgets[other].rect;
                    let nearest = Point::new(
                        from.centre().x.max(rect.min.x).min(rect.max.x),
                        from.centre().y.max(rect.min.y).min(rect.max.y),
                    );
                    let is_beyond = (nearest - from.centre()).dot(direction)
                        >= from.size().dot(direction).abs() / 2.0 - 1.0;
                    (is_beyond && (!in_line || nearest.y == from.centre().y))
                        .then_some((other, nearest))
                }),
            )
        };
        let groups = self.ancestors(focus).filter(|&index| {
            self.widgets[index].max_scroll > 0.0 || self.widgets[index].parent.is_none()
        });
        let on_its_row = |holder| (direction.x != 0.0).then(|| among(holder, true)).flatten();
        groups
            .map(Some)
            .chain([None])
            .find_map(|holder| on_its_row(holder).or_else(|| among(holder, false)))
    }

    fn tab(&mut self, focus: Option<usize>, backward: bool) -> bool {
        let next = match focus {
            None => self.first_focus(),
            Some(focus) if backward => {
                self.focusable().rfind(|&index| index < focus).or(self.focusable().next_back())
            }
            Some(focus) => {
                self.focusable().find(|&index| index > focus).or(self.focusable().next())
            }
        };
        next.map(|next| self.focus_on(next)).is_some()
    }

    fn escape(&mut self, focus: Option<usize>, actions: &mut Vec<String>) -> bool {
        let closable = (self.modal().unwrap_or(0)..self.widgets.len())
            .rfind(|&index| self.node(index).closable);
        actions.extend(closable.map(|window| format!("close:{}", self.widgets[window].id)));
        if closable.is_none() {
            self.focus = None;
        }
        closable.or(focus).is_some()
    }

    pub(super) fn release_key(&mut self, key: &Key, actions: &mut Vec<String>) {
        for (_, release) in self.held_keys.extract_if(.., |(name, _)| *name == key.name) {
            actions.extend(release);
        }
    }

    pub(super) fn release_all_keys(&mut self, actions: &mut Vec<String>) {
        for (_, release) in self.held_keys.drain(..) {
            actions.extend(release);
        }
    }

    pub(super) fn shortcut(
        &mut self,
        key: &Key,
        repeat: bool,
        model: &dyn Model,
        actions: &mut Vec<String>,
    ) -> bool {
        let (context, is_modal) = (self.context(model, None), self.modal().is_some());
        let found = self.interface.shortcuts.iter().find(|shortcut| {
            shortcut.has_key(key) && (shortcut.always || !is_modal) && shortcut.is_active(context)
        });
        let Some(shortcut) = found.filter(|shortcut| shortcut.repeat || !repeat) else {
            return false;
        };
        actions.extend(fill_actions(&shortcut.actions, context, ""));
        let release = fill_actions(&shortcut.release, context, "");
        self.held_keys.extend((!repeat).then(|| (key.name.clone(), release)));
        true
    }
}
