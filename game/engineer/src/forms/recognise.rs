//! Names a finished design by what it is, since refining may have made one form into another.

use super::Form;
use crate::site::Site;
use crate::sketch::{Bar, Sketch};
use crate::spot::Spot;
use skewback_rules::Material;

/// A joint within this many millimetres of the deck's height is level with it.
const LEVEL: i32 = 300;
/// And one that is this many above it, and tied back to the bank, is the head of a mast.
const MAST: i32 = 1500;

pub(crate) fn recognise(site: &Site, sketch: &Sketch) -> Form {
    let has = |is_it: fn(&Material) -> bool| {
        sketch.bars.iter().any(|bar| is_it(site.material(bar.material)))
    };
    let mut deck: Vec<Spot> =
        sketch.bars.iter().filter(|bar| bar.is_deck()).flat_map(|bar| bar.ends).collect();
    deck.sort();
    deck.dedup();
    if sketch.bars.is_empty() {
        Form::Nothing
    } else if has(|material| material.winch.is_some()) {
        let is_free_at = |end: Option<&Spot>| {
            end.is_some_and(|&end| {
                site.level.is_latch(site.end(end))
                    || sketch
                        .bars_at(end)
                        .any(|bar| bar.settings.splits[usize::from(bar.ends[1] == end)].is_some())
            })
        };
        if is_free_at(deck.first()) && is_free_at(deck.last()) { Form::Lift } else { Form::Bascule }
    } else if has(|material| material.stone.is_some()) {
        Form::Arch
    } else if has(|material| material.is_pile) {
        Form::Trestle
    } else if has(|material| material.welds && material.road) {
        Form::Girder
    } else if site.ways.iter().any(|way| way.is_shield) {
        Form::Layout
    } else if deck.is_empty() {
        Form::Ties
    } else {
        Frame { site, sketch, deck }.form()
    }
}

/// A deck, and plain members that hold it.
struct Frame<'a> {
    site: &'a Site,
    sketch: &'a Sketch,
    deck: Vec<Spot>,
}

impl Frame<'_> {
    /// Millimetres above the nearest joint of the deck.
    fn height(&self, joint: Spot) -> i32 {
        let nearest = self.deck.iter().min_by_key(|other| other.x.abs_diff(joint.x));
        nearest.map_or(0, |other| joint.y - other.y)
    }

    fn is_cable(&self, bar: &Bar) -> bool {
        self.site.material(bar.material).cable
    }

    fn form(&self) -> Form {
        let Self { site, sketch, deck } = self;
        let (supports, mut loose): (Vec<Spot>, Vec<Spot>) = sketch
            .joints()
            .filter(|joint| !deck.contains(joint))
            .partition(|&joint| site.is_support(joint));
        loose.sort();
        loose.dedup();
        let (above, below): (Vec<Spot>, Vec<Spot>) =
            loose.iter().partition(|&&joint| self.height(joint) > 0);

        let holds_a_mast = |support: Spot| {
            sketch.bars_at(support).any(|bar| self.height(bar.far_end(support)) > MAST)
        };
        let is_top = |&support: &Spot| {
            self.height(support) > LEVEL || (self.height(support) > -LEVEL && holds_a_mast(support))
        };
        if supports.iter().any(is_top) {
            let is_clamp = |&joint: &Spot| sketch.bars_at(joint).all(|bar| self.is_cable(bar));
            return if above.iter().any(is_clamp) { Form::Suspended } else { Form::Stayed };
        }
        if supports.iter().any(|&support| self.height(support) <= -LEVEL) {
            return Form::Propped;
        }
        if loose.is_empty() {
            return Form::Layout;
        }
        if below.len() > above.len() {
            return Form::Underslung;
        }
        let heights = || above.iter().map(|&joint| self.height(joint));
        let is_curved =
            above.len() > 2 && heights().max() > heights().min().map(|least| least + LEVEL);
        let uprights = sketch.bars.iter().filter(|bar| bar.ends[0].x == bar.ends[1].x).count();
        if is_curved {
            Form::Bowstring
        } else if 2 * uprights > above.len() {
            Form::Pratt
        } else {
            Form::Warren
        }
    }
}
