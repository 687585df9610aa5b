//! Gives each widget its look for the states that it is in, and fades from one look to the next.

use super::pointer::Grab;
use super::widget::Widget;
use super::{Ui, View};
use crate::binding::Expression;
use crate::document::NumberKey;
use crate::style::{Look, Motion, State, States};
use crate::{Datum, Model};
use skewback_paint::Color;
use std::collections::HashMap;

/// A look on its way to another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fade {
    from: Look,
    to: Look,
    /// It starts at 0, and is done at 1 or more.
    progress: f32,
}

impl Fade {
    pub(super) fn is_running(&self) -> bool {
        self.progress < 1.0
    }

    fn look(&self) -> Look {
        if self.progress >= 1.0 {
            return self.to;
        }
        // A quadratic ease-out: 1 − (1 − t)² = t (2 − t).
        self.from.mix(self.to, self.progress * (2.0 - self.progress))
    }
}

impl Ui {
    /// Goes from parents to children, which inherit from them.
    pub(super) fn update_looks(&mut self, view: View, model: &dyn Model) {
        let mut fades = HashMap::with_capacity(self.fades.len());
        for index in 0..self.widgets.len() {
            let states = self.states_of(index);
            let mut look = self.target_look(index, states, view, model);
            let transition = self.layout(index).transition;
            if transition > 0.0 && !view.reduced_motion {
                let widget = &self.widgets[index];
                let fade = self.advanced_fade(index, look, view.elapsed / transition);
                fades.insert(widget.id.clone(), fade);
                look = fade.look();
            }
            self.widgets[index].states = states;
            self.widgets[index].look = look;
        }
        self.fades = fades;
    }

    fn states_of(&self, index: usize) -> States {
        let widget = &self.widgets[index];
        let mut states =
            widget.parent.map(|parent| self.widgets[parent].states).unwrap_or_default();
        if self.node(index).is_control() {
            let is_grabbed =
                matches!(&self.grab, Some(Grab::Control { id, .. }) if *id == widget.id);
            states.hover = widget.enabled && self.hovered.as_ref() == Some(&widget.id);
            states.focused = widget.enabled && self.focus.as_ref() == Some(&widget.id);
            states.pressed = states.hover && is_grabbed;
        }
        states.selected = widget.selected;
        states.disabled = !widget.enabled;
        states
    }

    /// The look that a widget has once any fade is done.
    pub(super) fn target_look(
        &self,
        index: usize,
        states: States,
        view: View,
        model: &dyn Model,
    ) -> Look {
        let style = self.style(index);
        let inherited = match self.widgets[index].parent {
            Some(parent) => self.widgets[parent].look.text,
            None => self.skin.root_text_color(),
        };
        let mut look = Look::inheriting(inherited).overridden_by(&style.base);
        self.apply_bound_colors(&mut look, index, model);
        apply_bound_numbers(&mut look, &self.widgets[index]);
        for state in State::ALL {
            if states.contains(state) {
                look = look.overridden_by(style.in_state(state));
            }
        }
        if view.plain {
            look.shadow_size = 0.0;
        }
        look
    }

    /// A binding gives a colour, or the name of one.
    fn apply_bound_colors(&self, look: &mut Look, index: usize, model: &dyn Model) {
        let apply = |binding: Option<&Expression>, color: &mut Color| {
            let Some(binding) = binding else { return };
            let bound = match binding.evaluate(self.context_of(index, model)) {
                Datum::Color(bound) => Some(bound),
                name => self.skin.theme.find_color(&name.to_string().to_lowercase()),
            };
            if let Some(bound) = bound {
                *color = bound;
            }
        };
        let colors = &self.node(index).colors;
        apply(colors.fill.as_deref(), &mut look.fill);
        apply(colors.text.as_deref(), &mut look.text);
        apply(colors.border.as_deref(), &mut look.border);
        apply(colors.accent.as_deref(), &mut look.accent);
    }

    /// A widget's fade toward `to`, `step` further on, or a new one if it was heading elsewhere.
    fn advanced_fade(&self, index: usize, to: Look, step: f32) -> Fade {
        let widget = &self.widgets[index];
        match self.fades.get(&widget.id) {
            Some(fade) if fade.to == to => Fade { progress: fade.progress + step, ..*fade },
            // A bound value may give it a new end in every frame, and it must get on even so.
            Some(fade) if fade.is_running() => Fade { from: fade.look(), to, progress: step },
            Some(fade) => Fade { from: fade.look(), to, progress: 0.0 },
            None => {
                // A new root fades in, and takes its children with it.
                let mut from =
                    if widget.parent.is_none() { Look { opacity: 0.0, ..to } } else { to };
                if let Some(enter) = &self.style(index).enter {
                    from = from.overridden_by(enter);
                }
                Fade { from, to, progress: if from == to { 1.0 } else { 0.0 } }
            }
        }
    }
}

/// Each is kept within the limits of a number that is written.
fn apply_bound_numbers(look: &mut Look, widget: &Widget) {
    let Motion { offset, scale, degrees } = &mut look.motion;
    for (key, number, min, max) in [
        (NumberKey::Opacity, &mut look.opacity, 0.0, 1.0),
        (NumberKey::OffsetX, &mut offset.x, -1e4, 1e4),
        (NumberKey::OffsetY, &mut offset.y, -1e4, 1e4),
        (NumberKey::Scale, scale, 0.0, 10.0),
        (NumberKey::Rotation, degrees, -1e5, 1e5),
    ] {
        *number = widget.number(key, min, max).unwrap_or(*number);
    }
}
