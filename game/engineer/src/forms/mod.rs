//! The forms that an engineer knows. Each is drawn to fit the site, with its proportions left to
//! chance. Whatever has no place there is left out, and bracing makes up for it.

mod decks;
mod ground_structure;
mod hung;
mod machines;
mod propped;
mod recognise;
mod trusses;

use crate::dice::Dice;
use crate::palette::{Palette, is_plain, is_strut};
use crate::site::Site;
use crate::sketch::{Bar, Habits, Role, Sketch};
use crate::spot::Spot;
use skewback_physics::Vec2;
use skewback_rules::Material;

pub(crate) use recognise::recognise;

/// A kind of bridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// No bridge at all.
    Nothing,
    /// The design that the search was given to start from.
    Given,
    /// A truss that zigzags.
    Warren,
    /// A truss with uprights.
    Pratt,
    /// A truss whose chord curves over the deck.
    Bowstring,
    /// A truss whose chord hangs under the deck.
    Underslung,
    /// An arch of struts or stone, with the deck on posts.
    Arch,
    /// A deck on struts from below.
    Propped,
    /// A deck on straight cables from above.
    Stayed,
    /// A deck that hangs from a curved cable.
    Suspended,
    /// A deck that spans by itself.
    Girder,
    /// A deck on piles.
    Trestle,
    /// Leaves that swing open.
    Bascule,
    /// A span that is raised whole.
    Lift,
    /// A frame of no named kind, such as the lightest of all the members that could be built.
    Layout,
    /// A few members between the level's own joints.
    Ties,
}

impl Form {
    /// All of them.
    pub const ALL: &[Self] = &[
        Self::Nothing,
        Self::Given,
        Self::Warren,
        Self::Pratt,
        Self::Bowstring,
        Self::Underslung,
        Self::Arch,
        Self::Propped,
        Self::Stayed,
        Self::Suspended,
        Self::Girder,
        Self::Trestle,
        Self::Bascule,
        Self::Lift,
        Self::Layout,
        Self::Ties,
    ];

    /// The word for it in files.
    pub fn id(self) -> &'static str {
        match self {
            Self::Nothing => "nothing",
            Self::Given => "given",
            Self::Warren => "warren",
            Self::Pratt => "pratt",
            Self::Bowstring => "bowstring",
            Self::Underslung => "underslung",
            Self::Arch => "arch",
            Self::Propped => "propped",
            Self::Stayed => "stayed",
            Self::Suspended => "suspended",
            Self::Girder => "girder",
            Self::Trestle => "trestle",
            Self::Bascule => "bascule",
            Self::Lift => "lift",
            Self::Layout => "layout",
            Self::Ties => "ties",
        }
    }

    /// The form that has this word.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|form| form.id() == id)
    }
}

/// The forms and the materials that one search may use.
pub(crate) struct Repertoire {
    pub(crate) palette: Palette,
    /// Each with how often it is drawn.
    pub(crate) forms: Vec<(Form, f64)>,
}

impl Repertoire {
    pub(crate) fn new(site: &Site, is_allowed: impl Fn(&Material) -> bool) -> Self {
        let palette = Palette::of(site, is_allowed);
        let has = |is_wanted: fn(&Material) -> bool| palette.has(site, is_wanted);
        let has_deck = !site.ways.is_empty();
        let heights = site.ways.iter().flat_map(|way| &way.corners).map(|corner| corner.y);
        let (low, high) =
            heights.fold((f64::MAX, f64::MIN), |(low, high), y| (low.min(y), high.max(y)));
        let has_footing = has_deck && site.supports.iter().any(|spot| spot.place().y < high - 0.5);
        let has_top = site.supports.iter().any(|spot| spot.place().y > low + 0.5)
            || hung::backstay_anchors(site).next().is_some();
        let can_hang = has_deck && has_top;
        let can_open =
            has_deck && !site.level.phases.is_empty() && has(|material| material.winch.is_some());
        let has_stone = has(|material| material.stone.is_some());

        let forms = [
            (Form::Warren, 2.0, has_deck),
            (Form::Pratt, 1.0, has_deck),
            (Form::Bowstring, 1.0, has_deck),
            (Form::Underslung, 1.0, has_deck),
            (Form::Arch, if has_stone { 4.0 } else { 1.0 }, has_footing),
            (Form::Propped, 2.0, has_footing),
            (Form::Stayed, 3.0, can_hang),
            (Form::Suspended, 2.0, can_hang && has(|material| material.cable)),
            (Form::Girder, 1.5, has_deck && has(|material| material.welds && material.road)),
            (Form::Trestle, 3.0, has_deck && has(|material| material.is_pile)),
            (Form::Bascule, 8.0, can_open),
            (Form::Lift, 5.0, can_open),
            (Form::Layout, 2.0, has_deck || site.level.all_loads().next().is_some()),
            (Form::Ties, if has_deck { 0.3 } else { 6.0 }, true),
        ];
        let fitting = forms.into_iter().filter(|&(_, _, fits)| fits);
        Self { palette, forms: fitting.map(|(form, weight, _)| (form, weight)).collect() }
    }

    pub(crate) fn choose(&self, dice: &mut Dice) -> Option<Form> {
        dice.weighted(&self.forms)
    }

    /// Until something has won, or where a level has rules of its own, some designs break the
    /// symmetry or do without a material.
    pub(crate) fn habits(&self, site: &Site, has_won: bool, dice: &mut Dice) -> Habits {
        let mut palette = self.palette;
        while !site.level.requirements.is_empty()
            && dice.chance(0.4)
            && let Some(material) = dice.pick(palette.indices())
        {
            palette = palette.without(material);
        }
        let is_mirrored = site.is_symmetric() && (has_won || dice.chance(0.9));
        Habits { palette, is_mirrored, ..Habits::default() }
    }
}

pub(crate) fn draw(site: &Site, form: Form, mut habits: Habits, dice: &mut Dice) -> Option<Sketch> {
    habits.opens = matches!(form, Form::Bascule | Form::Lift);
    let mut drafter = Drafter { site, sketch: Sketch::new(habits), dice, decks: Vec::new() };
    drafter.lay_decks(form == Form::Girder)?;
    match form {
        Form::Nothing | Form::Given => {}
        Form::Warren | Form::Pratt | Form::Bowstring | Form::Underslung => drafter.trusses(form),
        Form::Arch => drafter.arches(),
        Form::Propped => drafter.props(),
        Form::Stayed => drafter.stays(),
        Form::Suspended => drafter.suspend(),
        Form::Girder => drafter.help_girder(),
        Form::Trestle => drafter.trestle(),
        Form::Bascule | Form::Lift => drafter.open(form)?,
        Form::Layout => drafter.lay_out(),
        Form::Ties => drafter.ties(),
    }
    Some(drafter.sketch)
}

/// A form on the drawing board.
struct Drafter<'a> {
    site: &'a Site,
    sketch: Sketch,
    dice: &'a mut Dice,
    /// The joints of each deck, from left to right.
    decks: Vec<Vec<Spot>>,
}

impl Drafter<'_> {
    /// A mirrored design's right half follows from its left.
    fn put(&mut self, bar: Bar) -> bool {
        let is_implied = self.sketch.habits.is_mirrored && self.site.is_right_half(bar.ends);
        is_implied || (bar.ends[0] != bar.ends[1] && self.sketch.add(self.site, bar))
    }

    fn join(&mut self, a: Spot, b: Spot) -> bool {
        self.put(Bar::new(a, b, Role::Web))
    }

    fn material(&mut self, is_wanted: impl Fn(&Material) -> bool + Clone) -> Option<usize> {
        self.dice.pick(self.sketch.habits.palette.that(self.site, is_wanted))
    }

    /// One that can push, if there is any.
    fn strut(&mut self) -> Option<usize> {
        self.material(is_strut).or_else(|| self.material(is_plain))
    }

    /// One that only pulls, if there is any.
    fn tie(&mut self) -> Option<usize> {
        self.material(|material| is_plain(material) && material.cable).or_else(|| self.strut())
    }

    /// Joins two joints with as many pieces as a material needs, and returns the joints between.
    fn line(&mut self, from: Spot, to: Spot, material: usize) -> Vec<Spot> {
        let site = self.site;
        let pieces =
            (from.distance(to) / site.material(material).longest).ceil().clamp(1.0, 40.0) as usize;
        let joints: Vec<Spot> = (0..=pieces)
            .map(|piece| from.place().lerp(to.place(), piece as f64 / pieces as f64))
            .map(|place| site.spot(place))
            .collect();
        for &[a, b] in joints.array_windows() {
            self.put(Bar::new(a, b, Role::Web).of(material));
        }
        joints[1..pieces].to_vec()
    }

    fn deck_joints(&self) -> Vec<Spot> {
        self.decks.concat()
    }

    /// Those that need holding up.
    fn unsupported_joints(&self) -> Vec<Spot> {
        self.deck_joints().into_iter().filter(|&joint| !self.site.is_support(joint)).collect()
    }

    /// Metres that a joint is above the nearest part of the deck.
    fn height_of(&self, joint: Spot) -> f64 {
        let nearest = self.decks.iter().flatten().min_by_key(|other| other.x.abs_diff(joint.x));
        nearest.map_or(0.0, |other| joint.place().y - other.place().y)
    }

    /// The place on the grid that is so many metres above a joint, and just as far along.
    fn above(&self, joint: Spot, height: f64) -> Spot {
        let y = self.site.grid_spot(joint.place() + Vec2::new(0.0, height)).place().y;
        self.site.spot(Vec2::new(joint.place().x, y))
    }

    fn ties(&mut self) {
        let site = self.site;
        for _ in 0..1 + self.dice.early(8) {
            let ends = [(); 2].map(|()| self.dice.pick(site.given()));
            if let ([Some(a), Some(b)], Some(material)) = (ends, self.material(is_plain)) {
                self.sketch.add(site, Bar::new(a, b, Role::Web).of(material));
            }
        }
    }
}

/// How high a parabola is at a share of its span, as a share of its rise.
fn parabola(share: f64) -> f64 {
    4.0 * share * (1.0 - share)
}

/// The share of the way from one joint to another, left to right, at which a third is.
fn share_along([from, to]: [Spot; 2], joint: Spot) -> f64 {
    f64::from(joint.x - from.x) / f64::from(to.x - from.x).max(1.0)
}
