//! Makes this moment's widgets from the document, and gives each its look.

use super::pointer::Grab;
use super::{Fade, Id, TOOLTIP_DELAY, TOOLTIP_END, Ui, View, Widget, fill_actions};
use crate::binding::{Context, Expression};
use crate::style::{Look, State, States};
use crate::{Datum, Model, Rows};
use skewback_paint::{Font, Rect};
use std::collections::HashMap;
use std::sync::Arc;

/// A scrolling list longer than this builds only the rows in sight, and this many on each side of them.
const SHORT_LIST: usize = 40;
const SPARE_ROWS: usize = 3;
/// Lists inside lists multiply, so the total is bounded.
const MOST_WIDGETS: usize = 20_000;

fn holds(condition: &Option<Expression>, context: Context) -> Option<bool> {
    condition.as_ref().map(|condition| condition.evaluate(context).is_true())
}

impl Ui {
    pub(super) fn build(&mut self, model: &dyn Model) {
        let interface = self.interface.clone();
        let mut widgets = Vec::with_capacity(self.widgets.len());
        for &root in &interface.document.roots {
            let node = &interface.document.nodes[root];
            // A window that the player dismissed comes back the next time that its `visible` turns true.
            if node.is_window && holds(&node.visible, self.context(model, None)) == Some(false) {
                self.memory.open.insert(node.id.to_string());
            }
            if !node.is_window || self.memory.open.contains(&*node.id) {
                if node.covers && holds(&node.visible, self.context(model, None)) != Some(false) {
                    widgets.clear();
                }
                self.add(&mut widgets, root, None, None, "", model);
            }
        }
        self.widgets = widgets;
    }

    fn add(
        &self,
        widgets: &mut Vec<Widget>,
        index: usize,
        parent: Option<usize>,
        item: Option<&(Rows, usize)>,
        suffix: &str,
        model: &dyn Model,
    ) {
        let (node, layout, context) = (
            &self.document().nodes[index],
            &self.skin.styles[index].layout,
            self.context(model, item),
        );
        if layout.hidden
            || holds(&node.visible, context) == Some(false)
            || widgets.len() >= MOST_WIDGETS
        {
            return;
        }
        let evaluate = |binding: &Option<Expression>| {
            binding.as_ref().map(|binding| binding.evaluate(context))
        };
        let (own, holder) = (widgets.len(), parent.map(|parent| &widgets[parent]));
        let id: Id =
            if suffix.is_empty() { node.id.clone() } else { format!("{}{suffix}", node.id).into() };
        let font: Font = layout
            .font
            .or(holder.map(|holder| holder.font))
            .unwrap_or_else(|| self.skin.root_font());
        widgets.push(Widget {
            node: index,
            id: id.clone(),
            parent,
            children: Vec::new(),
            root: holder.map_or(own, |holder| holder.root),
            item: item.cloned(),
            text: node.label.as_ref().map(|label| label.say(context)).unwrap_or_default(),
            icon: node.icon.as_ref().map(|icon| icon.fill(context, "").to_lowercase()),
            value: evaluate(&node.value).unwrap_or_else(|| Datum::Text(Arc::default())),
            mark: evaluate(&node.mark).map(|mark| mark.number()),
            rings: evaluate(&node.rings),
            follow: evaluate(&node.follow)
                .and_then(|point| if let Datum::Point(point) = point { Some(point) } else { None }),
            enabled: holder.is_none_or(|holder| holder.enabled)
                && holds(&node.enabled, context) != Some(false),
            selected: holds(&node.selected, context)
                .unwrap_or(!node.is_control() && holder.is_some_and(|holder| holder.selected)),
            states: States::default(),
            font,
            look: Look::default(),
            skipped: [0; 2],
            rect: Rect::default(),
            clip: Rect::default(),
            max_scroll: 0.0,
        });
        parent.into_iter().for_each(|parent| widgets[parent].children.push(own));

        let Some(Datum::List(rows)) = evaluate(&node.each) else {
            return node
                .children
                .iter()
                .for_each(|&child| self.add(widgets, child, Some(own), item, suffix, model));
        };
        let kept = Vec::from_iter((0..rows.len()).filter(|&row| {
            holds(&node.filter, Context { item: &rows[row], ..context }) != Some(false)
        }));
        let lines = Vec::from_iter(kept.chunks(self.column_count(index)));
        let mut shown = 0..lines.len();
        if node.scrolls && kept.len() > SHORT_LIST {
            let pitch = self.row_pitches.get(&id).copied().unwrap_or(font.line_height());
            let in_sight = (self.size.y / pitch) as usize + 1;
            let first = ((self.scroll_offsets.get(&id).unwrap_or(&0.0) / pitch) as usize)
                .min(lines.len().saturating_sub(in_sight));
            shown =
                first.saturating_sub(SPARE_ROWS)..(first + in_sight + SPARE_ROWS).min(lines.len());
        }
        widgets[own].skipped = [shown.start, lines.len() - shown.end];
        for row in lines[shown].concat() {
            let (suffix, item) = (format!("{suffix}[{}]", rows[row][0]), (rows.clone(), row));
            node.children.iter().for_each(|&child| {
                self.add(widgets, child, Some(own), Some(&item), &suffix, model)
            });
        }
    }

    /// How many of a node's rows share a line.
    pub(super) fn column_count(&self, node: usize) -> usize {
        let is_grid = self.document().nodes[node].kind == crate::document::Kind::Grid;
        if is_grid { self.skin.styles[node].layout.columns.max(1) as usize } else { 1 }
    }

    pub(super) fn update_looks(&mut self, view: View, model: &dyn Model) {
        let mut fades = HashMap::with_capacity(self.fades.len());
        let pressed = match &self.grab {
            Some(Grab::Control { id, .. }) => Some(id.clone()),
            _ => None,
        };
        for index in 0..self.widgets.len() {
            let (widget, node) = (&self.widgets[index], self.node(index));
            let (dress, holder) =
                (&self.skin.styles[widget.node], widget.parent.map(|parent| &self.widgets[parent]));
            let mut states = holder.map_or(States::default(), |holder| holder.states);
            if node.is_control() {
                let is = |id: &Option<Id>| widget.enabled && id.as_ref() == Some(&widget.id);
                states.hover = is(&self.hovered);
                states.focused = is(&self.focus);
                states.pressed = is(&pressed) && is(&self.hovered);
            }
            (states.selected, states.disabled) = (widget.selected, !widget.enabled);

            let mut look = Look::inheriting(
                holder.map_or_else(|| self.skin.root_text_color(), |holder| holder.look.text),
            )
            .overridden_by(&dress.base);
            let colors = [&mut look.fill, &mut look.text, &mut look.border, &mut look.accent];
            for (color, binding) in colors.into_iter().zip(&node.colors) {
                match binding
                    .as_ref()
                    .map(|binding| binding.evaluate(self.context(model, widget.item.as_ref())))
                {
                    Some(Datum::Color(bound)) => *color = bound,
                    Some(name) => {
                        *color = view
                            .theme
                            .find_color(&name.to_string().to_lowercase())
                            .unwrap_or(*color)
                    }
                    None => {}
                }
            }
            for state in State::ALL {
                if states.contains(state) {
                    look = look.overridden_by(dress.in_state(state));
                }
            }

            look.shadow_size *= f32::from(!view.plain);
            if dress.layout.transition > 0.0 && !view.reduced_motion {
                let mut unseen = look;
                unseen.opacity *= f32::from(holder.is_some());
                let fade = match self.fades.get(&widget.id) {
                    Some(fade) if fade.to == look => Fade {
                        progress: fade.progress + view.elapsed / dress.layout.transition,
                        ..*fade
                    },
                    Some(fade) => Fade { from: fade.look(), to: look, progress: 0.0 },
                    None => Fade { from: unseen, to: look, progress: f32::from(unseen == look) },
                };
                fades.insert(widget.id.clone(), fade);
                look = fade.look();
            }
            (self.widgets[index].states, self.widgets[index].look) = (states, look);
        }
        self.fades = fades;
    }

    pub(super) fn tooltip_owner(&self) -> Option<usize> {
        let attended = self.find(if self.using_keyboard {
            self.focus.as_ref()
        } else {
            self.hovered.as_ref()
        })?;
        self.ancestors(attended)
            .find(|&index| self.node(index).tooltip.is_some())
            .filter(|_| self.grab.is_none())
    }

    pub(super) fn find_tooltip(&self, model: &dyn Model) -> Option<(Rect, Arc<str>)> {
        let owner = self.tooltip_owner().filter(|_| {
            self.tooltip_timer >= TOOLTIP_DELAY
                && (self.tooltip_timer < TOOLTIP_END || !self.using_keyboard)
        })?;
        let words = self.tooltip_text(owner, model)?;
        let text = match self.shortcut_name(owner, model) {
            Some(key) => self
                .catalog
                .say(
                    "tooltip-with-key",
                    &[
                        ("text", crate::Argument::Text(words.to_string())),
                        ("key", crate::Argument::Text(key)),
                    ],
                )
                .into(),
            None => words,
        };
        Some((self.widgets[owner].rect, text))
    }

    pub(super) fn tooltip_text(&self, widget: usize, model: &dyn Model) -> Option<Arc<str>> {
        Some(
            self.node(widget)
                .tooltip
                .as_ref()?
                .say(self.context(model, self.widgets[widget].item.as_ref())),
        )
    }

    /// The key that does what a control does.
    pub(super) fn shortcut_name(&self, widget: usize, model: &dyn Model) -> Option<String> {
        let (actions, context) = (self.press_actions(widget, model), self.context(model, None));
        let shortcut = self.interface.shortcuts.iter().find(|shortcut| {
            let same = |ours: &String| {
                actions.first().is_some_and(|theirs| ours.eq_ignore_ascii_case(theirs))
            };
            shortcut.is_active(context)
                && fill_actions(&shortcut.actions, context, "").first().is_some_and(same)
        });
        Some(shortcut?.keys.first()?.localised(&self.catalog))
    }
}

impl Fade {
    fn look(&self) -> Look {
        if self.progress >= 1.0 {
            self.to
        } else {
            self.from.mix(self.to, self.progress * (2.0 - self.progress))
        }
    }
}
