//! Looking into the live UI, for the inspector, the state file and tests.

use super::Ui;
use crate::document::{BindingSource, WidgetKind};
use crate::style::Origin;
use crate::{Datum, Model};
use skewback_files::Span;
use skewback_paint::{DisplayList, MeasureText, Point, Rect};
use std::sync::Arc;

/// A widget on the screen.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Visible {
    /// Its id in content, followed by `[key]` for each list row that it is in.
    pub id: Arc<str>,
    /// The id of the widget that holds it, unless it is a panel or a window.
    pub parent: Option<Arc<str>>,
    /// What it says. A container that is a button has its first label's text.
    pub text: Arc<str>,
    /// The first action that pressing it sends, which is empty if there is none.
    pub action: String,
    /// Its box in the window, in logical pixels.
    pub rect: Rect,
    /// The part of the window that it can be seen in.
    pub clip: Rect,
    /// How far its text runs over its box, in logical pixels.
    pub overflow: f32,
    /// Whether it and all that hold it are enabled.
    pub enabled: bool,
    /// Whether it has the selected look.
    pub selected: bool,
    /// Whether it has the keyboard.
    pub focused: bool,
    /// Whether its parent scrolls, or lays children over one another.
    pub loosely_held: bool,
}

/// What makes one widget the way it is.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Inspection {
    /// The widget's id in content.
    pub id: String,
    /// The key that says what it is, such as `button`.
    pub kind: &'static str,
    /// Where it is declared, as `file:line`.
    pub place: String,
    /// Its box in the window, in logical pixels.
    pub rect: Rect,
    /// The box inside its padding.
    inner: Rect,
    /// Its bindings and then its style keys. Each row has the key, its value, its place, and
    /// whether a later one overrides it.
    pub rows: Vec<(String, String, String, bool)>,
}

/// One of [`Inspection::rows`].
type Row = (String, String, String, bool);

impl Ui {
    /// The widgets that can be seen, from back to front.
    pub fn visible(&self, model: &dyn Model, fonts: &mut dyn MeasureText) -> Vec<Visible> {
        let mut seen = Vec::new();
        for (index, widget) in self.widgets.iter().enumerate() {
            // Both are grown, so that a widget with no area counts too.
            if widget.clip.grown(1.0).overlaps(widget.rect.grown(0.5)) {
                seen.push(self.describe(index, model, fonts));
            }
        }
        seen
    }

    /// The widget that the pointer or the keyboard is on, unless it is in the root named `except`.
    pub fn inspect(&self, except: &str, model: &dyn Model) -> Option<Inspection> {
        let index = if self.using_keyboard && self.focus.is_some() {
            self.focused_widget()?
        } else {
            let point = self.pointer?;
            (0..self.widgets.len()).rfind(|&index| self.is_at(index, point))?
        };
        let widget = &self.widgets[index];
        if *self.widgets[widget.root].id == *except {
            return None;
        }
        let node = self.node(index);
        let mut rows = self.binding_rows(index, model);
        rows.extend(self.style_rows(index));
        Some(Inspection {
            id: node.id.to_string(),
            kind: node.kind.name(),
            place: short_place(&node.span),
            rect: widget.rect,
            inner: self.content_rect(index),
            rows,
        })
    }

    /// Outlines an inspected widget's box, and the box inside its padding.
    pub fn draw_inspection(&self, list: &mut DisplayList, inspection: &Inspection) {
        let look = self.skin.part_look(&self.skin.parts.inspected);
        self.draw_panel(list, inspection.rect, &look);
        self.draw_panel(list, inspection.inner, &look);
    }

    fn describe(&self, index: usize, model: &dyn Model, fonts: &mut dyn MeasureText) -> Visible {
        let widget = &self.widgets[index];
        let text = if self.node(index).is_control() {
            self.texts(index).into_iter().next().unwrap_or_default()
        } else {
            widget.text.clone()
        };
        Visible {
            id: widget.id.clone(),
            parent: widget.parent.map(|parent| self.widgets[parent].id.clone()),
            text,
            action: self.press_actions(index, model).into_iter().next().unwrap_or_default(),
            rect: widget.screen_rect(),
            clip: widget.clip,
            overflow: self.text_overflow(index, fonts),
            enabled: widget.enabled,
            selected: widget.selected,
            focused: self.focus.as_ref() == Some(&widget.id),
            loosely_held: widget.parent.is_some_and(|parent| {
                self.widgets[parent].can_scroll() || self.node(parent).kind == WidgetKind::Stack
            }),
        }
    }

    fn text_overflow(&self, index: usize, fonts: &mut dyn MeasureText) -> f32 {
        let widget = &self.widgets[index];
        if widget.text.is_empty() || self.node(index).kind == WidgetKind::Input {
            return 0.0;
        }
        let room =
            self.content_rect(index).size() - Point::new(self.adornments(index).width(), 0.0);
        let excess = fonts.measure_styled(&widget.text, &widget.font, Some(room.x)) - room;
        excess.x.max(excess.y).max(0.0)
    }

    fn binding_rows(&self, index: usize, model: &dyn Model) -> Vec<Row> {
        let widget = &self.widgets[index];
        let node = self.node(index);
        let mut rows = Vec::new();
        for BindingSource { key, span } in &node.sources {
            let value = match *key {
                "enabled" => Datum::Bool(widget.enabled),
                "selected" => Datum::Bool(widget.selected),
                "visible" => Datum::Bool(true),
                "each" => {
                    let built = widget.children.len() / node.children.len().max(1);
                    Datum::Number((built + widget.skipped.total()) as f64)
                }
                "text" => Datum::Text(widget.text.clone()),
                "action" => Datum::text(self.press_actions(index, model).join(", ")),
                _ => widget.value.clone(),
            };
            let value = format!("{} → {value}", span.text());
            rows.push((key.to_string(), value, short_place(span), false));
        }
        rows
    }

    fn style_rows(&self, index: usize) -> Vec<Row> {
        let origins = &self.style(index).origins;
        let mut rows = Vec::new();
        for (order, Origin { state, key, span }) in origins.iter().enumerate() {
            let place = short_place(span);
            let overriders: Vec<&Origin> = origins[order + 1..]
                .iter()
                .filter(|later| later.state == *state && later.key == *key)
                .collect();
            // A mod's own keys are applied again after the theme's, and are listed only there.
            if overriders.iter().any(|later| short_place(&later.span) == place) {
                continue;
            }
            let key = match state {
                Some(state) => format!("{}.{key}", state.name()),
                None => key.to_string(),
            };
            rows.push((key, self.describe_style_value(span), place, !overriders.is_empty()));
        }
        rows
    }

    /// A value as it is written and, if it names a colour token, that token's colour and place.
    fn describe_style_value(&self, span: &Span) -> String {
        let written = span.text();
        match self.skin.theme.color_origin(written.trim_matches(['"', '\''])) {
            Some(token) => format!("{written} → {} {}", token.value, short_place(&token.span)),
            None => written.to_owned(),
        }
    }
}

/// `folder/file:line`, and before that the folder of the mod if it is in one.
fn short_place(span: &Span) -> String {
    let kept_parts = if span.layer() > 0 { 3 } else { 2 };
    let mut parts: Vec<&str> = span.source.name.rsplit(['/', '\\']).take(kept_parts).collect();
    parts.reverse();
    format!("{}:{}", parts.join("/"), span.line())
}
