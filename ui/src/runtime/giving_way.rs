//! Moves the widgets that give way off whatever must stay in sight.

use super::layout::kept_within;
use super::{Ui, View};
use crate::Model;
use crate::style::States;
use skewback_paint::{Point, Rect};

/// Pixels between the places that are tried, and how many are tried in each direction.
const STEP: f32 = 12.0;
const MAX_STEPS: u8 = 50;
/// Of places that are equally far, the first of these is taken.
const DIRECTIONS: [[f32; 2]; 8] = [
    [0.0, 1.0],
    [0.0, -1.0],
    [1.0, 0.0],
    [-1.0, 0.0],
    [1.0, -1.0],
    [-1.0, -1.0],
    [1.0, 1.0],
    [-1.0, 1.0],
];
/// Any more than so many stay where they are.
const MAX_GIVING_WAY: usize = 8;
const MAX_OBSTACLES: usize = 400;

impl Ui {
    /// Each also keeps clear of those that gave way before it.
    pub(super) fn give_way(&mut self, view: View, model: &dyn Model) {
        let giving = (0..self.widgets.len()).filter(|&index| self.node(index).gives_way);
        let giving: Vec<usize> = giving.take(MAX_GIVING_WAY).collect();
        if giving.is_empty() {
            return;
        }
        // What lies on a layer over them all, as a tool's window may, is meant to cover things.
        let top = giving.iter().map(|&index| self.layer_of(index)).fold(0.0, f64::max);
        let panels = (0..self.widgets.len())
            .filter(|&index| self.layer_of(index) <= top)
            .filter(|&index| self.is_fixed_panel(index, view, model));
        let mut panels: Vec<Rect> =
            panels.map(|index| self.widgets[index].rect).take(MAX_OBSTACLES).collect();
        for index in giving {
            let wanted = self.widgets[index].rect;
            let spots = &view.keep_clear[..view.keep_clear.len().min(MAX_OBSTACLES)];
            let screen = Rect::new(Point::ZERO, self.size);
            let place = nearest_clear_place(wanted, &panels, spots, screen);
            panels.push(place);
            self.shift(index, place.min - wanted.min);
        }
    }

    /// Whether it is a card that stays put: a root with a fill, or such a child of a root with none.
    fn is_fixed_panel(&self, index: usize, view: View, model: &dyn Model) -> bool {
        // Looks follow the pointer, and so are not worked out until everything is in place.
        let is_filled = |index: usize| {
            self.target_look(index, States::default(), view, model).fill.alpha() > 0.0
        };
        let parent = self.widgets[index].parent;
        let root = parent.unwrap_or(index);
        let floats = |index: usize| {
            self.node(index).gives_way
                || self.node(index).modal
                || self.widgets[index].follow.is_some()
        };
        self.widgets[root].parent.is_none()
            && is_filled(index)
            && !floats(index)
            && !floats(root)
            && !parent.is_some_and(is_filled)
    }

    fn layer_of(&self, mut index: usize) -> f64 {
        while let Some(parent) = self.widgets[index].parent {
            index = parent;
        }
        self.node(index).layer
    }

    fn shift(&mut self, index: usize, by: Point) {
        self.widgets[index].rect = self.widgets[index].rect.moved(by);
        for child in self.widgets[index].children.clone() {
            self.shift(child, by);
        }
    }
}

/// Where none is clear, it is the one that covers least of the panels, and then fewest spots.
fn nearest_clear_place(wanted: Rect, panels: &[Rect], spots: &[Rect], screen: Rect) -> Rect {
    let covered = |place: Rect| {
        let under = panels.iter().filter(|panel| panel.overlaps(place));
        let sizes = under.map(|panel| panel.clipped(place).size());
        let area: f32 = sizes.map(|size| size.x * size.y).sum();
        [area as usize, spots.iter().filter(|spot| spot.overlaps(place)).count()]
    };
    let mut best = (covered(wanted), wanted);
    for steps in 1..=MAX_STEPS {
        for [x, y] in DIRECTIONS {
            if best.0 == [0, 0] {
                return best.1;
            }
            let place = kept_within(
                wanted.moved(Point::new(x, y).unit() * (STEP * f32::from(steps))),
                screen,
            );
            if covered(place) < best.0 {
                best = (covered(place), place);
            }
        }
    }
    best.1
}
