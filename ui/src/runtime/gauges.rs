//! Paints the widgets that show numbers: bars, sliders and graphs.

use super::Ui;
use super::widget::ValueRange;
use crate::Datum;
use crate::document::WidgetKind;
use skewback_paint::{Color, DisplayList, Pattern, Point, Rect, Tile};

/// A slider's knob is this many times as high as its track.
const KNOB_TO_TRACK: f32 = 3.0;
/// How far the mark of a bar sticks out, in heights of the bar.
const MARK_OVERHANG: f32 = 0.3;
/// A bar is this many times as high as its mark is wide.
const BAR_TO_MARK: f32 = 4.0;

/// A graph's font size is this many times the width of its pen.
const FONT_TO_PEN: f32 = 8.0;
/// A graph has at most one point for this many pixels of its width.
const PIXELS_PER_POINT: f32 = 3.0;
// These three are in widths of the pen.
const DASH_SPACING: f32 = 4.0;
const RING_RADIUS: f32 = 3.0;
const RING_WIDTH: f32 = 1.2;

impl Ui {
    /// What the centre of a slider's knob runs along.
    pub(super) fn slider_track(&self, index: usize) -> Rect {
        let content = self.content_rect(index);
        let knob = self.layout(index).icon_size;
        let length = (content.size().x - knob).max(1.0);
        Rect::around(content.centre(), Point::new(length, knob / KNOB_TO_TRACK))
    }

    /// Draws a bar or a slider.
    pub(super) fn draw_gauge(&self, list: &mut DisplayList, index: usize) {
        let widget = &self.widgets[index];
        let look = &widget.look;
        let is_slider = self.node(index).kind == WidgetKind::Slider;
        let track = if is_slider { self.slider_track(index) } else { self.content_rect(index) };
        let track = list.snapped(track);
        list.tile(Tile::new(track, look.track).rounded(look.radius));

        let share = self.share_of_range(index, widget.value.number());
        if share > 0.0 {
            let filled = Rect { min: track.min, max: track.at(share, 1.0) };
            list.tile(Tile::new(filled, look.accent).rounded(look.radius));
        }
        if let Some(mark) = widget.mark {
            let x = self.share_of_range(index, mark);
            let top = track.at(x, -MARK_OVERHANG);
            let bottom = track.at(x, 1.0 + MARK_OVERHANG);
            list.tile(list.rule(top, bottom, track.size().y / BAR_TO_MARK, look.text));
        }
        if is_slider {
            let radius = self.layout(index).icon_size / 2.0;
            list.tile(Tile::disc(track.at(share, 0.5), radius, look.accent));
        }
    }

    pub(super) fn draw_graph(&self, list: &mut DisplayList, index: usize) {
        let widget = &self.widgets[index];
        let look = &widget.look;
        let area = self.content_rect(index);
        let pen = widget.font.size / FONT_TO_PEN;
        let mark_y = 1.0 - self.share_of_range(index, widget.mark.unwrap_or_default());
        if widget.mark.is_some() {
            let line =
                list.rule(area.at(0.0, mark_y), area.at(1.0, mark_y), pen / 2.0, Color::CLEAR);
            list.tile(line.patterned(Pattern::Dashes, look.track, DASH_SPACING * pen));
        }
        let Datum::Series(series) = &widget.value else { return };
        for pair in self.graph_points(index, series).windows(2) {
            list.tile(Tile::line(pair[0], pair[1], pen, look.accent));
        }
        if let Some(Datum::Series(shares)) = &widget.rings {
            for &x in shares.iter() {
                let centre = area.at(x, mark_y);
                list.tile(Tile::ring(centre, RING_RADIUS * pen, look.track, RING_WIDTH * pen));
            }
        }
    }

    /// Peaks are what matter, so each point shows the sample furthest from zero of those that it
    /// stands for.
    fn graph_points(&self, index: usize, series: &[f32]) -> Vec<Point> {
        let area = self.content_rect(index);
        let max_points = (area.size().x / PIXELS_PER_POINT).max(1.0) as usize;
        let groups = series.chunks(series.len() / max_points + 1);
        let last = (groups.len().max(2) - 1) as f32;
        let mut points = Vec::with_capacity(groups.len());
        for (place, samples) in groups.enumerate() {
            let peak = samples.iter().copied().max_by(|a, b| a.abs().total_cmp(&b.abs()));
            let y = 1.0 - self.share_of_range(index, peak.unwrap_or_default().into());
            points.push(area.at(place as f32 / last, y));
        }
        points
    }

    /// Where a number lies in a widget's range, from 0 to 1.
    fn share_of_range(&self, index: usize, number: f64) -> f32 {
        let ValueRange { min, max, .. } = self.widgets[index].range;
        ((number - min) / (max - min)).clamp(0.0, 1.0) as f32
    }
}
