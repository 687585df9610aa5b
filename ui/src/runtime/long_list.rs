//! Long lists, which build only the lines that are in sight. Each layout measures them for the
//! next build.

use super::Ui;
use super::widget::{Id, Widget};
use std::ops::Range;

/// The lines that a long list builds above and below those in sight, for the keyboard to move to.
const SPARE_LINES: usize = 3;

/// What a layout found of a long list, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct ListMeasures {
    /// The least yet seen from one line to the next. A line that is not built takes this much.
    pitch: f32,
    /// Of the list's own box.
    height: f32,
    /// Of the list's own box, while the pitch holds good: it decides how the lines wrap.
    width: Option<f32>,
}

impl ListMeasures {
    /// Has the next layout find the pitch afresh. Until then it keeps the list's place.
    pub(super) fn outdate(&mut self) {
        self.width = None;
    }
}

impl Ui {
    /// The lines of a long list that may be in sight.
    pub(super) fn lines_to_build(&self, list: &Widget, line_count: usize) -> Range<usize> {
        let (pitch, height) = match self.list_measures.get(&list.id) {
            Some(known) => (known.pitch, known.height.min(self.size.y)),
            None => (list.font.line_height(), self.size.y),
        };
        let in_sight = (height / pitch) as usize + 1;
        let scrolled_past = (self.scroll_offset(&list.id) / pitch) as usize;
        let first = scrolled_past.min(line_count.saturating_sub(in_sight));
        first.saturating_sub(SPARE_LINES)..(first + in_sight + SPARE_LINES).min(line_count)
    }

    /// Measures each long list. Returns whether any was built for other measures.
    pub(super) fn update_list_measures(&mut self) -> bool {
        let mut has_changed = false;
        for index in 0..self.widgets.len() {
            let Some(measures) = self.measure_list(index) else { continue };
            let old = self.list_measures.insert(self.widgets[index].id.clone(), measures);
            has_changed |= old != Some(measures);
        }
        has_changed
    }

    /// Pixels from one line of a long list to the next, or 0 before they have been measured.
    pub(super) fn row_pitch(&self, id: &Id) -> f32 {
        self.list_measures.get(id).map_or(0.0, |known| known.pitch)
    }

    fn measure_list(&self, index: usize) -> Option<ListMeasures> {
        let widget = &self.widgets[index];
        if widget.skipped.total() == 0 {
            return None;
        }
        let tops = self.line_tops(index);
        let pitches = tops.windows(2).map(|pair| (pair[1] - pair[0]).round().max(1.0));
        let mut pitch = pitches.reduce(f32::min)?;
        let size = self.local_rects[index].size();
        // Were the pitch to follow lines of unlike heights, it would choose other lines to build,
        // which would change it again, and the list would never come to rest.
        if let Some(known) = self.list_measures.get(&widget.id)
            && known.width == Some(size.x)
        {
            pitch = pitch.min(known.pitch);
        }
        Some(ListMeasures { pitch, height: size.y, width: Some(size.x) })
    }

    /// Where each line that was built begins.
    fn line_tops(&self, list: usize) -> Vec<f32> {
        let row_of = |child: usize| self.widgets[child].item.as_ref().map(|item| item.index);
        let rows = self.widgets[list].children.chunk_by(|&a, &b| row_of(a) == row_of(b));
        let first_in_line = rows.step_by(self.column_count(self.widgets[list].node));
        first_in_line.map(|row| self.local_rects[row[0]].min.y).collect()
    }
}
