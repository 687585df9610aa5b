//! Editing one line of text. The text itself lives in the input's binding; only the caret is kept here.

use super::Ui;
use super::draw::inset;
use crate::document::Kind;

use crate::{Key, Model};
use skewback_paint::{DisplayList, MeasureText, Point, Rect, Text, TextAlign, Tile};
use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;

const MOST_BYTES: usize = 1000;

pub trait Clipboard {
    fn read(&mut self) -> String;
    fn write(&mut self, text: &str);
}

#[derive(Clone, Debug, Default)]
pub(super) struct TextCursor {
    /// Byte offsets, which may lie past the end if the text has changed under them.
    caret: usize,
    anchor: usize,
    pub(super) composing: String,
}

impl TextCursor {
    pub(super) fn at_end() -> Self {
        Self { caret: usize::MAX, anchor: usize::MAX, composing: String::new() }
    }

    fn selection(&self, text: &str) -> Range<usize> {
        text.floor_char_boundary(self.caret.min(self.anchor))
            ..text.floor_char_boundary(self.caret.max(self.anchor))
    }
}

/// Where the caret may stand: between graphemes, or between words.
fn stops(text: &str, by_word: bool) -> Vec<usize> {
    let starts = if by_word {
        Vec::from_iter(text.unicode_word_indices())
    } else {
        Vec::from_iter(text.grapheme_indices(true))
    };
    [0].into_iter().chain(starts.into_iter().map(|(start, _)| start)).chain([text.len()]).collect()
}

impl Ui {
    pub(super) fn focused_input(&self) -> Option<usize> {
        self.focused_widget()
            .filter(|&index| self.node(index).kind == Kind::Input && self.widgets[index].enabled)
    }

    /// Returns whether the key was used.
    pub(super) fn edit_key(
        &mut self,
        key: &Key,
        typed: &str,
        model: &dyn Model,
        clipboard: &mut dyn Clipboard,
        actions: &mut Vec<String>,
    ) -> bool {
        let Some(input) = self.focused_input() else { return false };
        let text = self.widgets[input].value.to_string();
        let (selection, caret, stops) = (
            self.cursor.selection(&text),
            self.cursor.caret.min(text.len()),
            stops(&text, key.ctrl),
        );
        let before = stops.iter().copied().rfind(|&stop| stop < caret).unwrap_or(0);
        let after = stops.iter().copied().find(|&stop| stop > caret).unwrap_or(text.len());
        let collapses = !selection.is_empty() && !key.shift;
        // AltGr arrives as Ctrl and Alt together, and types.
        let is_command = key.ctrl && !key.alt;
        match key.name.as_str() {
            name @ ("left" | "right" | "home" | "end") => {
                self.cursor.caret = match name {
                    "left" if collapses => selection.start,
                    "right" if collapses => selection.end,
                    "left" => before,
                    "right" => after,
                    "home" => 0,
                    _ => text.len(),
                };
                self.cursor.anchor = if key.shift { self.cursor.anchor } else { self.cursor.caret };
            }
            name @ ("backspace" | "delete") => {
                if selection.is_empty() {
                    self.cursor.anchor = if name == "delete" { after } else { before };
                }
                self.type_text("", model, actions);
            }
            "a" if is_command => (self.cursor.anchor, self.cursor.caret) = (0, text.len()),
            name @ ("c" | "x") if is_command && !selection.is_empty() => {
                clipboard.write(&text[selection]);
                if name == "x" {
                    self.type_text("", model, actions);
                }
            }
            "v" if is_command => self.type_text(&clipboard.read(), model, actions),
            _ if !is_command && typed.contains(|letter: char| !letter.is_control()) => {
                self.type_text(typed, model, actions)
            }
            _ => return false,
        }
        true
    }

    /// Replaces the selection.
    pub(super) fn type_text(&mut self, typed: &str, model: &dyn Model, actions: &mut Vec<String>) {
        let Some(input) = self.focused_input() else { return };
        let mut text = self.widgets[input].value.to_string();
        let selection = self.cursor.selection(&text);
        let typed = typed
            [..typed.floor_char_boundary(MOST_BYTES.saturating_sub(text.len() - selection.len()))]
            .replace(char::is_control, " ");
        let caret = selection.start + typed.len();
        text.replace_range(selection, &typed);
        self.cursor = TextCursor { caret, anchor: caret, composing: String::new() };
        actions.extend(self.value_actions(input, model, &text));
    }

    /// The x at which each prefix of `text` ends. Long text is moved left to keep `caret` in sight.
    fn text_ends(
        &self,
        index: usize,
        text: &str,
        caret: usize,
        offsets: &[usize],
        fonts: &mut dyn MeasureText,
    ) -> Vec<f32> {
        let (widget, inner) =
            (&self.widgets[index], inset(self.widgets[index].rect, self.layout(index).padding));
        // A closing mark makes trailing spaces count.
        let mut width = |end: usize| {
            fonts
                .measure(
                    &format!("{}|", &text[..text.floor_char_boundary(end)]).into(),
                    widget.font,
                    None,
                )
                .x
        };
        let start = inner.min.x - width(0) - (width(caret) - inner.size().x).max(0.0);
        offsets.iter().map(|&offset| start + width(offset)).collect()
    }

    pub(super) fn place_caret(
        &mut self,
        index: usize,
        point: Point,
        fonts: &mut dyn MeasureText,
        extend: bool,
    ) {
        let text = self.widgets[index].value.to_string();
        let stops = stops(&text, false);
        let ends = self.text_ends(index, &text, self.cursor.caret, &stops, fonts);
        let nearest = stops
            .into_iter()
            .zip(ends)
            .min_by(|a, b| (a.1 - point.x).abs().total_cmp(&(b.1 - point.x).abs()));
        self.cursor.caret = nearest.map_or(0, |(stop, _)| stop);
        self.cursor.anchor = if extend { self.cursor.anchor } else { self.cursor.caret };
    }

    pub(super) fn draw_input(
        &self,
        list: &mut DisplayList,
        fonts: &mut dyn MeasureText,
        index: usize,
        inner: Rect,
    ) {
        let (widget, is_focused) = (&self.widgets[index], self.focused_input() == Some(index));
        let (mut text, colors, font) = (widget.value.to_string(), widget.look, widget.font);
        let (mut marked, mut caret) = (0..0, 0);
        if is_focused {
            (marked, caret) = (self.cursor.selection(&text), self.cursor.caret);
            if !self.cursor.composing.is_empty() {
                text.replace_range(marked.clone(), &self.cursor.composing);
                marked.end = marked.start + self.cursor.composing.len();
                caret = marked.end;
            }
        }
        let ends =
            self.text_ends(index, &text, caret, &[0, marked.start, marked.end, caret], fonts);
        let line =
            |x: f32, y: f32| Point::new(x, inner.centre().y + (y - 0.5) * font.line_height());
        list.clip(widget.clip.clipped(inner.grown(1.0)));
        if !marked.is_empty() {
            let top = if self.cursor.composing.is_empty() { 0.0 } else { 0.9 };
            list.tile(Tile::new(
                Rect { min: line(ends[1], top), max: line(ends[2], 1.0) },
                colors.accent.faded(0.35 + top / 2.0),
            ));
        }
        let (text, color) = if text.is_empty() {
            (widget.text.clone(), colors.track)
        } else {
            (text.into(), colors.text)
        };
        let width = fonts.measure(&text, font, None).x;
        list.text(Text {
            text,
            font,
            color,
            rect: Rect { min: line(ends[0], 0.0), max: line(ends[0] + width, 1.0) },
            align: TextAlign::Start,
        });
        if is_focused {
            list.tile(list.rule(
                line(ends[3], 0.1),
                line(ends[3], 0.9),
                font.size / 10.0,
                colors.accent,
            ));
        }
    }
}
