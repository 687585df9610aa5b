//! The tooltip of the widget that the pointer or the keyboard rests on.

use super::Ui;
use super::actions::fill_actions;
use super::layout::kept_within;
use super::pointer::Grab;
use crate::style::Size;
use crate::{Argument, Model};
use skewback_paint::{DisplayList, MeasureText, Point, Rect, Text, TextAlign};
use std::sync::Arc;

/// Seconds of pointing before a tooltip shows.
const TOOLTIP_DELAY: f32 = 0.5;
/// The keyboard cannot always move away as the pointer can, so its tooltip goes at this second.
const KEYBOARD_TOOLTIP_END: f32 = 4.0;
/// A value of `Ui::tooltip_timer` that never counts up to a tooltip.
pub(super) const TOOLTIP_SUPPRESSED: f32 = f32::MIN;

/// A tooltip that is showing.
pub(super) struct Tooltip {
    /// The rectangle of the widget that it describes.
    owner: Rect,
    text: Arc<str>,
}

impl Ui {
    pub(super) fn find_tooltip(&self, model: &dyn Model) -> Option<Tooltip> {
        let owner = self.tooltip_owner()?;
        let is_due = self.tooltip_timer >= TOOLTIP_DELAY;
        let has_expired = self.using_keyboard && self.tooltip_timer >= KEYBOARD_TOOLTIP_END;
        if !is_due || has_expired {
            return None;
        }
        let mut text = self.tooltip_text(owner, model)?;
        if !self.is_touch
            && let Some(key) = self.shortcut_name(owner, model)
        {
            let arguments =
                [("text", Argument::Text(text.to_string())), ("key", Argument::Text(key))];
            text = self.catalog.say("tooltip-with-key", &arguments).into();
        }
        Some(Tooltip { owner: self.widgets[owner].screen_rect(), text })
    }

    /// Seconds until a tooltip comes or goes by itself, if one will.
    pub(super) fn next_tooltip_change(&self) -> Option<f32> {
        let timer = self.tooltip_timer;
        if timer < 0.0 || self.tooltip_owner().is_none() {
            None
        } else if timer < TOOLTIP_DELAY {
            Some(TOOLTIP_DELAY - timer)
        } else if self.using_keyboard && timer < KEYBOARD_TOOLTIP_END {
            Some(KEYBOARD_TOOLTIP_END - timer)
        } else {
            None
        }
    }

    /// The widget whose tooltip shows once it is due.
    fn tooltip_owner(&self) -> Option<usize> {
        // A finger cannot point without pressing.
        let is_resting_finger = self.is_touch && matches!(self.grab, Some(Grab::Control { .. }));
        if self.grab.is_some() && !is_resting_finger {
            return None;
        }
        let target =
            if self.using_keyboard { self.focused_widget() } else { self.hovered_widget() };
        self.ancestors(target?).find(|&index| self.node(index).tooltip.is_some())
    }

    pub(super) fn tooltip_text(&self, index: usize, model: &dyn Model) -> Option<Arc<str>> {
        let label = self.node(index).tooltip.as_ref()?;
        Some(label.text(self.context_of(index, model)))
    }

    /// The name of the key that does what a control does, on the device in use.
    pub(super) fn shortcut_name(&self, index: usize, model: &dyn Model) -> Option<String> {
        let actions = self.press_actions(index, model);
        let wanted = actions.first()?;
        let context = self.context(model, None);
        let active = self.keymap.shortcuts.iter().filter(|shortcut| shortcut.is_active(context));
        let mut alike = active.filter(|shortcut| {
            let sent = fill_actions(&shortcut.actions, context, "");
            sent.first().is_some_and(|action| action.eq_ignore_ascii_case(wanted))
        });
        let key = alike.find_map(|shortcut| shortcut.first_key(self.gamepad.is_some()))?;
        Some(self.key_label(key))
    }

    /// Draws it over or under its owner, on the side that has more room.
    pub(super) fn draw_tooltip(&self, list: &mut DisplayList, fonts: &mut dyn MeasureText) {
        let Some(Tooltip { owner, text }) = &self.tooltip else { return };
        let style = &self.skin.parts.tooltip;
        let look = self.skin.part_look(style);
        let font = style.layout.font.clone().unwrap_or(self.skin.root_font());
        let padding = style.layout.padding;
        let gap = style.layout.margin.top;

        let max_width = style.layout.max_width.and_then(Size::fixed).unwrap_or(self.size.x);
        let size = fonts.measure_styled(text, &font, Some(max_width))
            + Point::new(padding.left + padding.right, padding.top + padding.bottom);
        let is_above = owner.centre().y > self.size.y / 2.0;
        let top = if is_above { owner.min.y - gap - size.y } else { owner.max.y + gap };
        let wanted = Rect::new(Point::new(owner.centre().x - size.x / 2.0, top), size);
        let rect = kept_within(wanted, list.bounds().grown(-gap));

        self.draw_panel(list, rect, &look);
        let rect = padding.inset(rect);
        list.styled_text(
            Text {
                text: text.clone(),
                font: *font,
                color: look.text,
                rect,
                align: TextAlign::Start,
            },
            &font,
        );
    }
}
