//! Looking into the live UI, for the inspector, the state file and tests.

use super::draw::{draw_panel, inset};
use super::{Ui, Visible};
use crate::document::Kind;
use crate::style::Origin;
use crate::{Datum, Model};
use skewback_files::Span;
use skewback_paint::{DisplayList, MeasureText, Point, Rect};

/// What makes one widget the way it is.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Inspection {
    pub id: String,
    pub kind: &'static str,
    /// As `file:line`.
    pub place: String,
    pub rect: Rect,
    inner: Rect,
    /// Its bindings and then its style keys: the key, its value, its place, and whether a later one overrides it.
    pub rows: Vec<(String, String, String, bool)>,
}

fn place(span: &Span) -> String {
    let parts = Vec::from_iter(span.source.name.rsplit(['/', '\\']).take(if span.layer() > 0 {
        3
    } else {
        2
    }));
    format!("{}:{}", Vec::from_iter(parts.into_iter().rev()).join("/"), span.line())
}

impl Ui {
    pub fn visible(&self, model: &dyn Model, fonts: &mut dyn MeasureText) -> Vec<Visible> {
        let seen = self
            .widgets
            .iter()
            .enumerate()
            .filter(|(_, widget)| widget.clip.grown(1.0).overlaps(widget.rect.grown(0.5)));
        let described = seen.map(|(index, widget)| {
            let room = inset(widget.rect, self.layout(index).padding).size()
                - Point::new(self.adornments(index).width(), 0.0);
            let has_words = !widget.text.is_empty() && self.node(index).kind != Kind::Input;
            let over = if has_words {
                fonts.measure(&widget.text, widget.font, Some(room.x)) - room
            } else {
                Point::ZERO
            };
            Visible {
                id: widget.id.clone(),
                parent: widget.parent.map(|parent| self.widgets[parent].id.clone()),
                text: if self.node(index).is_control() {
                    self.texts(index).into_iter().next().unwrap_or_default()
                } else {
                    widget.text.clone()
                },
                action: self.press_actions(index, model).into_iter().next().unwrap_or_default(),
                rect: widget.rect,
                clip: widget.clip,
                overflow: over.x.max(over.y).max(0.0),
                enabled: widget.enabled,
                selected: widget.selected,
                focused: self.focus.as_ref() == Some(&widget.id),
                loosely_held: widget.parent.is_some_and(|parent| {
                    self.widgets[parent].max_scroll > 0.0 || self.node(parent).kind == Kind::Stack
                }),
            }
        });
        described.collect()
    }

    /// The widget that the pointer or the keyboard is on, unless it is in the root named `except`.
    pub fn inspect(&self, except: &str, model: &dyn Model) -> Option<Inspection> {
        let index = if self.using_keyboard && self.focus.is_some() {
            self.focused_widget()
        } else {
            let point = self.pointer?;
            (0..self.widgets.len()).rfind(|&index| self.is_at(index, point))
        };
        let index = index.filter(|&index| *self.widgets[self.widgets[index].root].id != *except)?;
        let (widget, node) = (&self.widgets[index], self.node(index));
        let bindings = node.sources.iter().map(|(key, span)| {
            let now = match *key {
                "enabled" => Datum::Bool(widget.enabled),
                "selected" => Datum::Bool(widget.selected),
                "visible" => Datum::Bool(true),
                "each" => Datum::Number(
                    (widget.children.len() / node.children.len().max(1)
                        + widget.skipped.above
                        + widget.skipped.below) as f64,
                ),
                "text" => Datum::Text(widget.text.clone()),
                "action" => Datum::text(self.press_actions(index, model).join(", ")),
                _ => widget.value.clone(),
            };
            (key.to_string(), format!("{} → {now}", span.text()), place(span), false)
        });
        let origins = &self.skin.styles[widget.node].origins;
        // A mod's own keys are applied again after the theme's.
        let is_last = |&(order, origin): &(usize, &Origin)| {
            origins[order + 1..].iter().all(|later| {
                (later.state, later.key, place(&later.span))
                    != (origin.state, origin.key, place(&origin.span))
            })
        };
        let styles = origins.iter().enumerate().filter(is_last).map(
            |(order, Origin { state, key, span })| {
                let overridden = origins[order + 1..]
                    .iter()
                    .any(|later| (later.state, later.key) == (*state, *key));
                let token = self.skin.theme.color_origin(span.text().trim_matches(['"', '\'']));
                let value = token.map_or(span.text().to_owned(), |token| {
                    format!("{} → {} {}", span.text(), token.value, place(&token.span))
                });
                (
                    state.map_or(key.to_string(), |state| format!("{}.{key}", state.name())),
                    value,
                    place(span),
                    overridden,
                )
            },
        );
        Some(Inspection {
            id: node.id.to_string(),
            kind: node.kind.name(),
            place: place(&node.span),
            rect: widget.rect,
            inner: inset(widget.rect, self.layout(index).padding),
            rows: bindings.chain(styles).collect(),
        })
    }

    /// Outlines an inspected widget's box, and the box inside its padding.
    pub fn draw_inspection(&self, list: &mut DisplayList, inspection: &Inspection) {
        [inspection.rect, inspection.inner].into_iter().for_each(|rect| {
            draw_panel(list, rect, &self.skin.part_look(&self.skin.parts.inspected))
        });
    }
}
