//! Trusses over or under a deck.

use super::{Drafter, Form, parabola, share_along};
use crate::site::nearest;
use crate::sketch::{Bar, Role};
use crate::spot::Spot;
use skewback_physics::Vec2;

/// The least and the greatest depth, in bays.
const DEPTHS: [f64; 2] = [0.3, 1.6];

/// How deep a truss is along its length.
#[derive(Clone, Copy)]
pub(super) struct Outline {
    /// In metres, and negative under the deck.
    pub(super) depth: f64,
    /// From 0 for parallel chords to 1 for a parabola.
    pub(super) curve: f64,
}

impl Outline {
    fn depth_at(self, share: f64) -> f64 {
        self.depth * (1.0 - self.curve + self.curve * parabola(share))
    }
}

impl Drafter<'_> {
    pub(super) fn trusses(&mut self, form: Form) {
        let is_curved = matches!(form, Form::Bowstring | Form::Underslung);
        let has_uprights = form == Form::Pratt || (is_curved && self.dice.chance(0.6));
        let side = match form {
            Form::Bowstring => 1.0,
            Form::Underslung => -1.0,
            _ => self.dice.sign(),
        };
        let depth = side * self.depth() * if is_curved { 1.4 } else { 1.0 };
        let curve =
            if is_curved { self.dice.between(0.6, 1.0) } else { self.dice.one_of([0.0, 0.0, 0.3]) };
        let piers = self.footings();
        for deck in self.decks.clone() {
            // A curved chord comes back to the deck over each pier.
            let over_piers: Vec<Spot> =
                piers.iter().filter_map(|&pier| nearest(deck.iter().copied(), pier)).collect();
            let is_end = |joint: &Spot| {
                self.site.is_support(*joint) || (is_curved && over_piers.contains(joint))
            };
            let mut ends: Vec<usize> = (0..deck.len()).filter(|&at| is_end(&deck[at])).collect();
            ends.insert(0, 0);
            ends.push(deck.len().saturating_sub(1));
            for &[first, last] in ends.array_windows().filter(|[first, last]| last - first > 1) {
                if has_uprights {
                    self.pratt(&deck[first..=last], Outline { depth, curve });
                } else {
                    self.warren(&deck[first..=last], Outline { depth, curve });
                }
            }
        }
        if self.dice.chance(0.75) {
            self.stand_on(&piers);
        }
    }

    /// In metres, to suit the deck's bays.
    pub(super) fn depth(&mut self) -> f64 {
        let bays = self.decks.iter().flat_map(|deck| deck.array_windows());
        let bay = bays.map(|[a, b]| a.distance(*b)).fold(1.0, f64::max);
        bay * self.dice.scale(DEPTHS[0], DEPTHS[1])
    }

    /// Returns the joints of its chord.
    pub(super) fn warren(&mut self, deck: &[Spot], outline: Outline) -> Vec<Spot> {
        let ends = [deck[0], deck[deck.len() - 1]];
        let mut peaks: Vec<Spot> = Vec::new();
        for &[a, b] in deck.array_windows() {
            let middle = a.place().lerp(b.place(), 0.5);
            let depth = outline.depth_at(share_along(ends, Spot::at(middle)));
            let peak = self.site.grid_spot(middle + Vec2::new(0.0, depth));
            self.join(a, peak);
            self.join(peak, b);
            if let Some(&last) = peaks.last() {
                self.join(last, peak);
            }
            peaks.push(peak);
        }
        peaks
    }

    fn pratt(&mut self, deck: &[Spot], outline: Outline) {
        let ends = [deck[0], deck[deck.len() - 1]];
        let chord: Vec<Spot> = deck
            .iter()
            .map(|&joint| {
                let depth = outline.depth_at(share_along(ends, joint));
                if ends.contains(&joint) { joint } else { self.above(joint, depth) }
            })
            .collect();
        for &[a, b] in chord.array_windows() {
            self.join(a, b);
        }
        self.web(deck, &chord);
    }

    /// An upright from each joint of a deck to its fellow in a chord, and diagonals between them.
    /// Those that are cables are crossed.
    pub(super) fn web(&mut self, deck: &[Spot], chord: &[Spot]) {
        for (&joint, &fellow) in deck.iter().zip(chord) {
            self.join(joint, fellow);
        }
        let crossed = self.dice.chance(0.3).then(|| self.tie()).flatten();
        let leans_in = self.dice.chance(0.5);
        let alternates = self.dice.chance(0.3);
        for bay in 1..deck.len().min(chord.len()) {
            let diagonals = [[deck[bay - 1], chord[bay]], [chord[bay - 1], deck[bay]]];
            if let Some(material) = crossed {
                for [a, b] in diagonals {
                    self.put(Bar::new(a, b, Role::Web).of(material));
                }
            } else {
                let is_first = if alternates { bay % 2 == 0 } else { 2 * bay <= deck.len() };
                let [a, b] = diagonals[usize::from(is_first == leans_in)];
                self.join(a, b);
            }
        }
    }
}
