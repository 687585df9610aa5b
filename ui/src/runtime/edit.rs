//! Editing one line of text. The text itself lives in the input's binding; only the caret is kept
//! here.

use super::Ui;
use crate::document::WidgetKind;
use crate::{Key, Model};
use skewback_paint::{DisplayList, MeasureText, Point, Rect, Text, TextAlign, TextStyle, Tile};
use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;

/// Typing and pasting stop when a text is this long.
pub(super) const MAX_TEXT_BYTES: usize = 1000;
/// The font's size is this many times the width of the caret.
const FONT_TO_CARET: f32 = 10.0;
// These three are shares of the line's height, from its top.
const CARET_TOP: f32 = 0.1;
const CARET_BOTTOM: f32 = 0.9;
const UNDERLINE_TOP: f32 = 0.9;
const SELECTION_OPACITY: f32 = 0.35;
/// An underline is thin, so it is stronger than a selection.
const UNDERLINE_OPACITY: f32 = SELECTION_OPACITY + 0.45;

/// Where text inputs cut and copy to, and paste from.
pub trait Clipboard {
    /// The text that it holds, which is empty if it holds none.
    fn read(&mut self) -> String;
    /// Replaces what it holds.
    fn write(&mut self, text: &str);
    /// The same, but says why if it could not.
    fn try_write(&mut self, text: &str) -> Result<(), String> {
        self.write(text);
        Ok(())
    }
}

/// The caret and selection of the input that has the keyboard. Its offsets are in bytes, and may
/// lie past the end or inside a character if the text has changed under them.
#[derive(Clone, Debug, Default)]
pub(super) struct TextCursor {
    caret: usize,
    /// The other end of the selection.
    anchor: usize,
    /// What an input method is composing. It shows in place of the selection.
    pub(super) composing: String,
}

impl TextCursor {
    /// After the end of any text.
    pub(super) fn at_end() -> Self {
        Self::at(usize::MAX)
    }

    fn at(offset: usize) -> Self {
        Self { caret: offset, anchor: offset, composing: String::new() }
    }

    /// Where the selection began, and the caret.
    pub(super) fn ends(&self, text: &str) -> [usize; 2] {
        [self.anchor, self.caret].map(|offset| text.floor_char_boundary(offset))
    }

    fn selection(&self, text: &str) -> Range<usize> {
        let start = text.floor_char_boundary(self.caret.min(self.anchor));
        let end = text.floor_char_boundary(self.caret.max(self.anchor));
        start..end
    }

    fn move_to(&mut self, offset: usize, extends_selection: bool) {
        self.caret = offset;
        if !extends_selection {
            self.anchor = offset;
        }
    }

    fn previous_stop(&self, text: &str, by_word: bool) -> usize {
        let caret = self.caret.min(text.len());
        caret_stops(text, by_word).into_iter().rfind(|&stop| stop < caret).unwrap_or(0)
    }

    fn next_stop(&self, text: &str, by_word: bool) -> usize {
        caret_stops(text, by_word).into_iter().find(|&stop| stop > self.caret).unwrap_or(text.len())
    }

    /// Where a key moves the caret, if it is one that does.
    fn destination(&self, key: &Key, text: &str) -> Option<usize> {
        let selection = self.selection(text);
        let collapses = !selection.is_empty() && !key.shift;
        match key.name.as_str() {
            "left" if collapses => Some(selection.start),
            "right" if collapses => Some(selection.end),
            "left" => Some(self.previous_stop(text, key.ctrl)),
            "right" => Some(self.next_stop(text, key.ctrl)),
            "home" => Some(0),
            "end" => Some(text.len()),
            _ => None,
        }
    }
}

/// Where the caret may stand: at each end, and before each grapheme or each word.
fn caret_stops(text: &str, by_word: bool) -> Vec<usize> {
    let mut stops = vec![0];
    if by_word {
        stops.extend(text.unicode_word_indices().map(|(start, _)| start));
    } else {
        stops.extend(text.grapheme_indices(true).map(|(start, _)| start));
    }
    stops.push(text.len());
    stops
}

/// A line of text as it lies in its input.
struct Line<'a> {
    text: &'a str,
    font: &'a TextStyle,
    /// The x from which [`prefix_width`] is measured.
    origin_x: f32,
    centre_y: f32,
}

impl<'a> Line<'a> {
    /// Long text is moved left to keep `caret` in sight.
    fn new(
        text: &'a str,
        font: &'a TextStyle,
        area: Rect,
        caret: usize,
        fonts: &mut dyn MeasureText,
    ) -> Self {
        let mark_width = prefix_width(text, 0, font, fonts);
        let scrolled = (prefix_width(text, caret, font, fonts) - area.size().x).max(0.0);
        Self { text, font, origin_x: area.min.x - mark_width - scrolled, centre_y: area.centre().y }
    }

    /// Where a caret at this byte offset stands.
    fn x_at(&self, offset: usize, fonts: &mut dyn MeasureText) -> f32 {
        self.origin_x + prefix_width(self.text, offset, self.font, fonts)
    }

    /// The point at `x` and a share of the line's height, from its top.
    fn point(&self, x: f32, share: f32) -> Point {
        Point::new(x, self.centre_y + (share - 0.5) * self.font.line_height())
    }
}

/// The width of `text` as far as `end` and of a closing mark, which makes trailing spaces count.
fn prefix_width(text: &str, end: usize, font: &TextStyle, fonts: &mut dyn MeasureText) -> f32 {
    let prefix = &text[..text.floor_char_boundary(end)];
    fonts.measure_styled(&format!("{prefix}|").into(), font, None).x
}

impl Ui {
    /// The box of the text input that has the keyboard, for placing an input method's window.
    pub fn editing(&self) -> Option<Rect> {
        self.focused_input().map(|index| self.widgets[index].rect)
    }

    fn focused_input(&self) -> Option<usize> {
        self.focused_widget().filter(|&index| {
            self.node(index).kind == WidgetKind::Input && self.widgets[index].enabled
        })
    }

    /// Gives a key to the input that has the keyboard. Returns whether it was used.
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
        if let Some(offset) = self.cursor.destination(key, &text) {
            self.cursor.move_to(offset, key.shift);
            return true;
        }
        let selection = self.cursor.selection(&text);
        // AltGr arrives as Ctrl and Alt together, and types.
        let is_command = key.ctrl && !key.alt;
        let is_typing = !is_command && typed.contains(|letter: char| !letter.is_control());
        match key.name.as_str() {
            "backspace" => {
                if selection.is_empty() {
                    self.cursor.anchor = self.cursor.previous_stop(&text, key.ctrl);
                }
                self.type_text("", model, actions);
            }
            "delete" => {
                if selection.is_empty() {
                    self.cursor.anchor = self.cursor.next_stop(&text, key.ctrl);
                }
                self.type_text("", model, actions);
            }
            "a" if is_command => {
                self.cursor.anchor = 0;
                self.cursor.caret = text.len();
            }
            "c" if is_command && !selection.is_empty() => clipboard.write(&text[selection]),
            "x" if is_command && !selection.is_empty() => {
                clipboard.write(&text[selection]);
                self.type_text("", model, actions);
            }
            "v" if is_command => self.type_text(&clipboard.read(), model, actions),
            _ if is_typing => self.type_text(typed, model, actions),
            _ => return false,
        }
        true
    }

    /// Sends the focused input's text with its selection replaced by `typed`.
    pub(super) fn type_text(&mut self, typed: &str, model: &dyn Model, actions: &mut Vec<String>) {
        let Some(input) = self.focused_input() else { return };
        let mut text = self.widgets[input].value.to_string();
        let selection = self.cursor.selection(&text);
        let room = MAX_TEXT_BYTES.saturating_sub(text.len() - selection.len());
        let typed = typed[..typed.floor_char_boundary(room)].replace(char::is_control, " ");
        self.cursor = TextCursor::at(selection.start + typed.len());
        text.replace_range(selection, &typed);
        actions.extend(self.value_actions(input, model, &text));
    }

    /// Moves the caret to the stop nearest a point.
    pub(super) fn place_caret(
        &mut self,
        index: usize,
        point: Point,
        fonts: &mut dyn MeasureText,
        extends_selection: bool,
    ) {
        let widget = &self.widgets[index];
        let text = widget.value.to_string();
        let line =
            Line::new(&text, &widget.font, self.content_rect(index), self.cursor.caret, fonts);
        let point = Rect::new(widget.to_screen.unapply(point), Point::ZERO);
        let point = self.in_line(point, &text, self.content_rect(index)).min;
        let mut nearest = 0;
        let mut min_distance = f32::INFINITY;
        for stop in caret_stops(&text, false) {
            let distance = (line.x_at(stop, fonts) - point.x).abs();
            if distance < min_distance {
                nearest = stop;
                min_distance = distance;
            }
        }
        self.cursor.move_to(nearest, extends_selection);
    }

    /// A line is worked out from left to right. It is mirrored with the language, unless it holds
    /// only what is written from left to right in any case, such as a path or a number.
    fn in_line(&self, rect: Rect, text: &str, area: Rect) -> Rect {
        if text.is_ascii() && !text.is_empty() { rect } else { self.mirrored(rect, area) }
    }

    pub(super) fn draw_input(
        &self,
        list: &mut DisplayList,
        fonts: &mut dyn MeasureText,
        index: usize,
    ) {
        let widget = &self.widgets[index];
        let look = &widget.look;
        let font = &widget.font;
        let area = self.content_rect(index);
        let is_focused = self.focused_input() == Some(index);
        let cursor = if is_focused { &self.cursor } else { &TextCursor::default() };
        let is_composing = !cursor.composing.is_empty();

        let mut text = widget.value.to_string();
        let mut marked = cursor.selection(&text);
        let mut caret = cursor.caret;
        if is_composing {
            text.replace_range(marked.clone(), &cursor.composing);
            marked.end = marked.start + cursor.composing.len();
            caret = marked.end;
        }
        let line = Line::new(&text, font, area, caret, fonts);

        list.clip(widget.clip.clipped(area.grown(1.0)));
        if !marked.is_empty() {
            let top = if is_composing { UNDERLINE_TOP } else { 0.0 };
            let opacity = if is_composing { UNDERLINE_OPACITY } else { SELECTION_OPACITY };
            let min = line.point(line.x_at(marked.start, fonts), top);
            let max = line.point(line.x_at(marked.end, fonts), 1.0);
            list.tile(Tile::new(
                self.in_line(Rect { min, max }, &text, area),
                look.accent.faded(opacity),
            ));
        }

        let shown = if text.is_empty() { widget.text.clone() } else { text.as_str().into() };
        let color = if text.is_empty() { look.track } else { look.text };
        let left = line.x_at(0, fonts);
        let right = left + fonts.measure_styled(&shown, font, None).x;
        let rect = Rect { min: line.point(left, 0.0), max: line.point(right, 1.0) };
        let rect = self.in_line(rect, &text, area);
        list.styled_text(
            Text { text: shown, font: **font, color, rect, align: TextAlign::Start },
            font,
        );

        if is_focused {
            let caret = Rect::new(line.point(line.x_at(caret, fonts), 0.0), Point::ZERO);
            let x = self.in_line(caret, &text, area).min.x;
            let top = line.point(x, CARET_TOP);
            let bottom = line.point(x, CARET_BOTTOM);
            list.tile(list.rule(top, bottom, font.size / FONT_TO_CARET, look.accent));
        }
    }
}
